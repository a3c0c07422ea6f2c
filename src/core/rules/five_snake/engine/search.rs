//! Looking ahead: a principal variation search, deepened until its budget is spent.

use std::iter::once_with;

use super::cell::{CELLS, Cell};
use super::moves::{Move, Moves};
use super::noise::Noise;
use super::position::Position;
use super::score::{DECISIVE, Score, WIN, is_decisive};
use super::selectivity::{PLY, cost, hopeless_deficit, max_surprise, reduction, safe_lead};
use super::table::{Bound, Entry, TranspositionTable};
use super::tactics::{Verdict, verdict, win_by_fours};
use crate::rules::five_snake::board::{Board, Stone};
use crate::rules::five_snake::point::Point;

const MAX_DEPTH: i32 = 40 * PLY;
/// Bounds the stack, which holds a position for each ply.
const MAX_PLY: i32 = 60;
const NODES_BETWEEN_POLLS: u64 = 256;

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: Point,
    /// How well the mover stands: 0 is level, and a forced result is far beyond any estimate.
    pub score: Score,
    /// The plies of the last iteration that finished. Forcing lines go further.
    pub depth: i32,
    /// The number of positions that were examined.
    pub nodes: u64,
}

/// The best move for `stone` that the limits allow it to find; `None` on a full board.
pub fn search(
    table: &mut TranspositionTable,
    board: &Board,
    stone: Stone,
    noise: Noise,
    nodes: u64,
    should_stop: &dyn Fn() -> bool,
) -> Option<Analysis> {
    let root = Position::new(board, stone);
    let mut search = Search {
        table,
        noise,
        refutations: [None; _],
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
    /// Counts one more position. Returns `false`, and counts nothing, if the search must end.
    fn try_spend(&mut self) -> bool {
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
    /// The node one move on, from the other side's view.
    fn child(self, cost: i32) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha, depth: self.depth - cost }
    }

    /// A null window asks only whether a move beats `alpha`, which is far cheaper than asking by how much.
    fn null_window(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_null_window(self) -> bool {
        self.beta == self.alpha + 1
    }

    /// What a score that was found here says about the true one.
    fn bound(self, score: Score) -> Bound {
        match score {
            _ if score >= self.beta => Bound::AtLeast,
            _ if score <= self.alpha => Bound::AtMost,
            _ => Bound::Exact,
        }
    }
}

/// The state of one search. Its methods return `None` once the budget is spent, which unwinds the search.
struct Search<'a> {
    table: &'a mut TranspositionTable,
    noise: Noise,
    /// The number of stones at which every line ends.
    horizon: i32,
    /// For each number of stones, the latest move to refute a line. It often refutes the next one too.
    refutations: [Option<Cell>; CELLS + 1],
    budget: Budget<'a>,
}

impl Search<'_> {
    /// Searches one ply deeper each time, until the budget is spent or the result is forced.
    fn deepen(&mut self, root: &Position) -> Option<Analysis> {
        let mut moves: Vec<_> = Moves::new(root, None).collect();
        let mut finished_depth = 0;
        let mut score = self.noise.estimate(root);
        while moves.len() > 1 && finished_depth < MAX_DEPTH {
            let Some(deeper_score) = self.search_root(root, &mut moves, finished_depth + PLY) else {
                break;
            };
            finished_depth += PLY;
            score = deeper_score;
            if is_decisive(score) {
                break;
            }
        }
        Some(Analysis {
            best: moves.first()?.cell.into(),
            score,
            depth: finished_depth / PLY,
            nodes: self.budget.spent,
        })
    }

    /// Searches the root's moves to `depth`, and returns the best score. Each better move goes to the front at once, so
    /// that an unfinished iteration counts too.
    fn search_root(&mut self, root: &Position, moves: &mut [Move], depth: i32) -> Option<Score> {
        let mut node = Node { alpha: -WIN, beta: WIN, depth };
        for index in 0..moves.len() {
            let score = self.try_move(root, moves[index], index as u32, node)?;
            if score > node.alpha {
                node.alpha = score;
                moves[..=index].rotate_right(1);
            }
        }
        Some(node.alpha)
    }

    fn score(&mut self, position: &Position, node: Node) -> Option<Score> {
        if !self.budget.try_spend() {
            return None;
        }
        match verdict(position) {
            Verdict::Decided(score) => Some(score),
            _ if position.stones() >= self.horizon => Some(self.noise.estimate(position)),
            Verdict::Forced(block) => {
                let mut next = position.clone();
                next.play(block);
                Some(-self.score(&next, node.child(0))?)
            }
            // An open verdict rules out a win in fewer than five plies, so nothing here can beat `alpha`.
            Verdict::Open if node.alpha >= position.win_in(5) => Some(node.alpha),
            Verdict::Open if node.depth <= 0 => Some(self.score_leaf(position, node)),
            Verdict::Open => self.score_branch(position, node),
        }
    }

    fn score_leaf(&mut self, position: &Position, node: Node) -> Score {
        let estimate = self.noise.estimate(position);
        if estimate >= node.beta {
            return estimate;
        }
        win_by_fours(position, None, &mut || self.budget.try_spend()).unwrap_or(estimate)
    }

    fn score_branch(&mut self, position: &Position, node: Node) -> Option<Score> {
        let known = self.table.get(position.key());
        if let Some(entry) = known.filter(|entry| entry.settles(node.alpha, node.beta, node.depth)) {
            return Some(entry.score);
        }
        let estimate = self.noise.estimate(position);
        let may_prune = node.is_null_window() && !is_decisive(node.beta);
        if may_prune && estimate - safe_lead(position, node.depth) >= node.beta {
            return Some(estimate);
        }
        if known.is_none()
            && let Some(win) = win_by_fours(position, None, &mut || self.budget.try_spend())
        {
            return Some(win);
        }
        if may_prune && estimate + hopeless_deficit(node.depth) <= node.alpha {
            return Some(estimate);
        }
        // Two positions can share a slot and its check, so a remembered move may be another's.
        let table_move = known.map(|entry| entry.best).filter(|&cell| position.candidates().contains(cell));
        self.score_moves(position, table_move, node)
    }

    fn score_moves(&mut self, position: &Position, table_move: Option<Cell>, node: Node) -> Option<Score> {
        let stones = position.stones() as usize;
        let refutation = self.refutations[stones];
        // The move from the table is often enough, and then the others are never listed.
        let others =
            once_with(|| Moves::new(position, refutation)).flatten().filter(|other| Some(other.cell) != table_move);
        let choices = table_move.map(|cell| Move { cell, surprise: 0 }).into_iter().chain(others);

        let mut best: Option<(Cell, Score)> = None;
        let mut narrowed = node;
        for (choice, tried) in choices.zip(0..) {
            // A loss is believed only when every move has been tried.
            let has_way_out = best.is_some_and(|(_, best)| best >= -DECISIVE);
            if has_way_out && choice.surprise > max_surprise(node.depth, !node.is_null_window()) {
                break;
            }
            let score = self.try_move(position, choice, tried, narrowed)?;
            if best.is_none_or(|(_, best)| score > best) {
                best = Some((choice.cell, score));
                narrowed.alpha = narrowed.alpha.max(score);
            }
            if score >= node.beta {
                self.refutations[stones] = Some(choice.cell);
                break;
            }
        }
        let Some((best, score)) = best else {
            return Some(0); // The board is full.
        };
        self.table.put(position.key(), Entry { best, score, bound: node.bound(score), depth: node.depth });
        Some(score)
    }

    /// Scores a move that comes after `tried` others. A later move is first tried with a null window and less depth.
    fn try_move(&mut self, position: &Position, choice: Move, tried: u32, node: Node) -> Option<Score> {
        let mut next = position.clone();
        next.play(choice.cell);
        let cost = cost(position, &next);
        if tried > 0 {
            let reduction = reduction(choice, tried, node.depth);
            let mut score = -self.score(&next, node.null_window().child(cost + reduction))?;
            if score > node.alpha && reduction > 0 && node.depth > cost {
                score = -self.score(&next, node.null_window().child(cost))?;
            }
            if score <= node.alpha || node.is_null_window() {
                return Some(score);
            }
        }
        Some(-self.score(&next, node.child(cost))?)
    }
}
