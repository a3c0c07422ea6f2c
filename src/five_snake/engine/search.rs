//! Looking ahead: a principal variation search, deepened until its budget is spent.

use super::cell::Cell;
use super::moves::Moves;
use super::pattern::Threat;
use super::position::Position;
use super::score::{Blur, DECISIVE, Score, WIN, is_decisive};
use super::table::{Bound, Entry, Memory};
use super::tactics::{Verdict, verdict, win_by_fours};
use crate::five_snake::board::{Board, Stone};
use crate::five_snake::point::Point;

/// The depth that an ordinary move uses up. Others use more or less, in fractions of it.
const PLY: i32 = 4;
const MAX_DEPTH: i32 = 40 * PLY;
/// Bounds the stack, which holds a position for each ply.
const MAX_PLY: i32 = 60;
const NODES_BETWEEN_POLLS: u64 = 256;
const DEFENCE_COST: i32 = 2;
const MARGIN: Score = 30;
const WIDTH: i32 = 6;
const WIDTH_GROWTH: i32 = 3;
const REDUCTION: i32 = 4;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Point,
    /// The plies of the last iteration that finished. Forcing lines go further.
    pub depth: i32,
    /// The positions examined.
    pub nodes: u64,
}

/// The best move for `stone` that the limits allow it to find; `None` on a full board.
pub fn search(
    memory: &mut Memory,
    board: &Board,
    stone: Stone,
    blur: Blur,
    nodes: u64,
    should_stop: &dyn Fn() -> bool,
) -> Option<Analysis> {
    let root = Position::new(board, stone);
    let mut search = Search {
        memory,
        blur,
        horizon: root.stones() + MAX_PLY,
        budget: Budget { spent: 0, limit: nodes, should_stop },
    };
    search.deepen(&root)
}

struct Budget<'a> {
    spent: u64,
    limit: u64,
    should_stop: &'a dyn Fn() -> bool,
}

impl Budget<'_> {
    /// Pays for one position, unless the search must end.
    fn spend(&mut self) -> bool {
        if self.spent.is_multiple_of(NODES_BETWEEN_POLLS) && (self.should_stop)() {
            self.limit = self.spent;
        }
        let can_pay = self.spent < self.limit;
        self.spent += u64::from(can_pay);
        can_pay
    }
}

/// Where in the tree a position is searched, and which scores are of interest there.
#[derive(Clone, Copy)]
struct Node {
    alpha: Score,
    beta: Score,
    depth: i32,
}

impl Node {
    /// The other side's view, one move on.
    fn child(self, cost: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost }
    }

    /// Asks only whether a move beats `alpha`, which is far cheaper than asking by how much.
    fn scout(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_scout(self) -> bool {
        self.beta == self.alpha + 1
    }
}

/// Its methods give `None` once the budget is spent, which unwinds the search.
struct Search<'a> {
    memory: &'a mut Memory,
    blur: Blur,
    /// The number of stones at which every line ends.
    horizon: i32,
    budget: Budget<'a>,
}

impl Search<'_> {
    fn deepen(&mut self, root: &Position) -> Option<Analysis> {
        let mut moves: Vec<_> = Moves::new(root, None).collect();
        let mut finished = 0;
        while moves.len() > 1 && finished < MAX_DEPTH {
            let Some(score) = self.rank(root, &mut moves, finished + PLY) else {
                break;
            };
            finished += PLY;
            if is_decisive(score) {
                break;
            }
        }
        Some(Analysis { best: (*moves.first()?).into(), depth: finished / PLY, nodes: self.budget.spent })
    }

    /// Brings each better move to the front at once, so that an unfinished iteration counts too.
    fn rank(&mut self, root: &Position, moves: &mut [Cell], depth: i32) -> Option<Score> {
        let mut node = Node { alpha: -WIN, beta: WIN, depth };
        for index in 0..moves.len() {
            let score = self.try_move(root, moves[index], index as i32, node)?;
            if score > node.alpha {
                node.alpha = score;
                moves[..=index].rotate_right(1);
            }
        }
        Some(node.alpha)
    }

    fn score(&mut self, position: &Position, node: Node) -> Option<Score> {
        self.budget.spend().then_some(())?;
        match verdict(position) {
            Verdict::Decided(score) => Some(score),
            _ if position.stones() >= self.horizon => Some(self.blur.estimate(position)),
            Verdict::Forced(block) => Some(-self.score(&position.after(block), node.child(0))?),
            Verdict::Open if node.alpha >= position.win_in(5) => Some(node.alpha),
            Verdict::Open if node.depth <= 0 => Some(self.score_leaf(position, node)),
            Verdict::Open => self.score_branch(position, node),
        }
    }

    fn score_leaf(&mut self, position: &Position, node: Node) -> Score {
        let estimate = self.blur.estimate(position);
        if estimate >= node.beta {
            return estimate;
        }
        win_by_fours(position, None, &mut || self.budget.spend()).unwrap_or(estimate)
    }

    fn score_branch(&mut self, position: &Position, node: Node) -> Option<Score> {
        let known = self.memory.get(position.key());
        if let Some(entry) = known.filter(|entry| entry.settles(node.alpha, node.beta, node.depth)) {
            return Some(entry.score);
        }
        let is_threatened = position.can_make(position.waiter(), Threat::OpenFour);
        let estimate = self.blur.estimate(position);
        if node.is_scout() && !is_threatened && !is_decisive(node.beta) && estimate - MARGIN * node.depth >= node.beta {
            return Some(estimate);
        }
        if known.is_none()
            && let Some(win) = win_by_fours(position, None, &mut || self.budget.spend())
        {
            return Some(win);
        }

        let width = WIDTH + WIDTH_GROWTH * node.depth / PLY;
        let mut best: Option<(Cell, Score)> = None;
        let mut narrowed = node;
        for (cell, tried) in Moves::new(position, known.map(|entry| entry.best)).zip(0..) {
            let score = self.try_move(position, cell, tried, narrowed)?;
            if best.is_none_or(|(_, best)| score > best) {
                best = Some((cell, score));
                narrowed.alpha = narrowed.alpha.max(score);
            }
            // A loss is believed only when every move has been tried.
            let is_lost = best.is_some_and(|(_, best)| best < -DECISIVE);
            if score >= node.beta || (tried + 1 >= width && !is_lost) {
                break;
            }
        }
        let Some((best, score)) = best else {
            return Some(0); // The board is full.
        };
        let bound = match score {
            _ if score >= node.beta => Bound::AtLeast,
            _ if score <= node.alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        self.memory.put(position.key(), Entry { best, score, bound, depth: node.depth });
        Some(score)
    }

    /// The score of the move that comes after `tried` others.
    fn try_move(&mut self, position: &Position, cell: Cell, tried: i32, node: Node) -> Option<Score> {
        let is_threatened = position.can_make(position.waiter(), Threat::OpenFour);
        let cost = if is_threatened { DEFENCE_COST } else { PLY };
        let next = position.after(cell);
        if tried > 0 {
            let reduction = reduction(tried, node.depth);
            let mut score = -self.score(&next, node.scout().child(cost + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > cost {
                score = -self.score(&next, node.scout().child(cost))?;
            }
            if score <= node.alpha || node.is_scout() {
                return Some(score);
            }
        }
        Some(-self.score(&next, node.child(cost))?)
    }
}

/// The extra depth that a late move loses, until it proves better than those before it.
fn reduction(tried: i32, depth: i32) -> i32 {
    ((tried + 1).ilog2() * depth.ilog2()) as i32 * REDUCTION / 8
}
