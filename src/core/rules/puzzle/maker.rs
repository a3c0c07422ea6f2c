//! Makes a puzzle: deals a small board, then swaps two cells at a time, and keeps each swap that does no harm.
//!
//! Puzzle codes promise the same puzzle for ever. Nothing here may change which numbers are drawn, or what is done with
//! them, except under a new version in the code. The chances use only sums, products and quotients, which are the same
//! on every machine.

use super::code::PuzzleCode;
use super::grade::Grade;
use super::tree::{Outcome, Tree};
use crate::rules::board::{self, Board, Cell, Face, MAX_FACES, Mark, Pair, Random, Shape, Shift, Size, Sketch, Spot};

pub const MOST_TILES: usize = 32;

/// A board with more positions than this is too large to think through.
const MOST_POSITIONS: usize = 1500;
/// The search from one deal ends after this many swaps in a row that gain nothing.
const MOST_IDLE_SWAPS: usize = 250;
/// After it has explored this many positions in all, the maker takes the best puzzle that it has.
const POSITIONS_TO_EXPLORE: usize = 300_000;

/// A player who looks ahead as far as the grade asks should clear a puzzle at least this often.
const SURE_ENOUGH: f64 = 0.9;

// The penalties below add up to a board's distance from a good puzzle.
/// For each step of a tenth by which the chance misses the grade's range.
const PER_STEP_OF_CHANCE: u32 = 4;
/// For each move of the solution before the first trap.
const PER_MOVE_BEFORE_A_TRAP: u32 = 10;
const PER_MISSING_TRAP: u32 = 8;
/// For a board that opens with fewer than three moves, and for each winning one beyond two.
const FEW_OPENING_MOVES: u32 = 6;
const PER_SPARE_OPENING: u32 = 2;
/// For a board that is cleared by always taking the pair with the shortest line.
const NEEDS_NO_THOUGHT: u32 = 12;
/// For each step of a tenth by which a player with the grade's `foresight` falls short of `SURE_ENOUGH`.
const PER_STEP_OF_GUESSING: u32 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub code: PuzzleCode,
    pub shift: Shift,
    pub board: Board,
    pub solution: Vec<Pair>,
    /// The exact chance that random legal play clears the board.
    pub chance: f64,
}

/// What the puzzles of one grade are made of.
struct Recipe {
    sizes: &'static [Size],
    shifts: &'static [Shift],
    /// The size and the number of stones for a board with no shift, which would seldom have a trap without stones.
    with_stones: (Size, usize),
    /// How many matches ahead the player should have to look to see that a move fails.
    foresight: u8,
    /// How many different faces should offer a losing move on the way.
    traps: u32,
}

const fn size(columns: u8, rows: u8) -> Size {
    Size { columns, rows }
}

const RECIPES: [Recipe; 5] = {
    use Shift::{Down, GatherHorizontal, GatherVertical, Left, None, ShearHorizontal};
    const SIMPLE: &[Shift] = &[Down, Down, Left, Left, None, None];
    const MIXED: &[Shift] = &[Down, Down, Left, Left, GatherHorizontal, GatherVertical, None, None];
    const ANY: &[Shift] = &[Down, Down, Left, Left, GatherHorizontal, GatherVertical, ShearHorizontal, None];
    [
        Recipe { sizes: &[size(4, 3)], shifts: SIMPLE, with_stones: (size(5, 4), 8), foresight: 1, traps: 1 },
        Recipe {
            sizes: &[size(4, 3), size(4, 4)],
            shifts: SIMPLE,
            with_stones: (size(5, 4), 6),
            foresight: 2,
            traps: 2,
        },
        Recipe {
            sizes: &[size(4, 4), size(6, 3)],
            shifts: MIXED,
            with_stones: (size(6, 4), 8),
            foresight: 3,
            traps: 3,
        },
        Recipe { sizes: &[size(6, 3), size(5, 4)], shifts: ANY, with_stones: (size(6, 5), 10), foresight: 4, traps: 3 },
        Recipe { sizes: &[size(5, 4)], shifts: ANY, with_stones: (size(6, 5), 8), foresight: 5, traps: 4 },
    ]
};

/// A board that can be cleared, and how far it is from a good puzzle.
struct Candidate {
    puzzle: Puzzle,
    is_in_range: bool,
    penalty: u32,
}

struct Maker {
    code: PuzzleCode,
    recipe: &'static Recipe,
    random: Random,
    explored: usize,
}

impl Puzzle {
    /// Makes the puzzle that a code names, unless `should_stop` says so first.
    pub fn make(code: PuzzleCode, should_stop: &dyn Fn() -> bool) -> Option<Puzzle> {
        let random = Random::new(Random::new(code.seed).next_u64() ^ u64::from(code.grade.number()));
        let mut maker = Maker { code, recipe: &RECIPES[code.grade.index()], random, explored: 0 };
        let mut shift = maker.draw(maker.recipe.shifts);
        let mut best: Option<Candidate> = None;
        while best.as_ref().is_none_or(|best| best.penalty > 0 && maker.explored < POSITIONS_TO_EXPLORE) {
            if should_stop() {
                return None;
            }
            // Some shifts seldom reach a grade, so one that has not done so in time gives way.
            if maker.explored >= POSITIONS_TO_EXPLORE {
                shift = maker.draw(maker.recipe.shifts);
            }
            if let Some(found) = maker.improve_one_deal(shift).filter(|found| found.is_in_range)
                && best.as_ref().is_none_or(|best| found.penalty < best.penalty)
            {
                best = Some(found);
            }
        }
        best.map(|best| maker.with_drawn_faces(best.puzzle))
    }
}

impl Maker {
    fn draw<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.random.below(items.len())]
    }

    fn improve_one_deal(&mut self, shift: Shift) -> Option<Candidate> {
        let board = self.deal(shift)?;
        let cells: Vec<Cell> = board.size().cells().collect();
        let mut present = self.judge(board, shift)?;
        let mut idle_swaps = 0;
        while present.penalty > 0 && idle_swaps < MOST_IDLE_SWAPS {
            idle_swaps += 1;
            let swapped = present.puzzle.board.swapped([self.draw(&cells), self.draw(&cells)]);
            if let Some(next) = self.judge(swapped, shift).filter(|next| next.penalty <= present.penalty) {
                if next.penalty < present.penalty {
                    idle_swaps = 0;
                }
                present = next;
            }
        }
        Some(present)
    }

    /// Deals a board on which about half of the faces have four tiles, and the others two.
    fn deal(&mut self, shift: Shift) -> Option<Board> {
        let mut size = self.draw(self.recipe.sizes);
        let mut stones = Vec::new();
        if shift == Shift::None {
            size = self.recipe.with_stones.0;
            stones = size.cells().collect();
            self.random.shuffle(&mut stones);
            stones.truncate(self.recipe.with_stones.1);
        }
        let sketch = Sketch::new(size, |cell| if stones.contains(&cell) { Mark::Stone } else { Mark::Tile });
        let shape = Shape::of(&sketch).ok()?;
        let faces: Vec<Face> = (1..).take(shape.tile_count() / 3).collect();
        Some(board::deal(&shape, &faces, shift, &mut self.random).board)
    }

    /// Returns `None` for a board that has too many positions, or cannot be cleared.
    fn judge(&mut self, board: Board, shift: Shift) -> Option<Candidate> {
        let tree = Tree::of(&board, shift, self.recipe.foresight, MOST_POSITIONS);
        self.explored += tree.as_ref().map_or(MOST_POSITIONS, Tree::position_count);
        let tree = tree?;
        let Outcome { chance, thoughtful_chance, .. } = tree.outcome(&board);
        if chance == 0.0 {
            return None;
        }
        let steps = steps_out_of_range(chance, self.code.grade);
        let (solution, trap_penalty) = self.follow_solution(&tree, &board);
        let mut penalty = PER_STEP_OF_CHANCE * steps + trap_penalty;
        penalty += PER_STEP_OF_GUESSING * steps_up_to(thoughtful_chance, SURE_ENOUGH);
        if board.removable_pairs().len() < 3 {
            penalty += FEW_OPENING_MOVES;
        }
        if is_cleared_by_shortest_lines(&board, shift) {
            penalty += NEEDS_NO_THOUGHT;
        }
        let puzzle = Puzzle { code: self.code, shift, board, solution, chance };
        Some(Candidate { puzzle, is_in_range: steps == 0, penalty })
    }

    /// Takes the first winning move of each position. Returns those moves, and the penalty for the traps on their way.
    fn follow_solution(&self, tree: &Tree, board: &Board) -> (Vec<Pair>, u32) {
        let mut board = board.clone();
        let mut solution = Vec::new();
        let mut penalty = 0;
        let mut traps = 0;
        // A trap that stays open for several moves has to be seen through only once, so each face's counts only once.
        let mut faces_with_traps = Vec::new();
        loop {
            let (winning, losing): (Vec<_>, Vec<_>) =
                tree.moves(&board).into_iter().partition(|(_, after)| tree.outcome(after).chance > 0.0);
            for (pair, _) in &losing {
                let face = board.face(pair[0]);
                if !faces_with_traps.contains(&face) {
                    faces_with_traps.push(face);
                    traps += 1;
                }
            }
            if solution.is_empty() {
                penalty += PER_SPARE_OPENING * winning.len().saturating_sub(2) as u32;
            }
            let Some((pair, next)) = winning.into_iter().next() else { break };
            if traps == 0 {
                penalty += PER_MOVE_BEFORE_A_TRAP;
            }
            solution.push(pair);
            board = next;
        }
        (solution, penalty + PER_MISSING_TRAP * self.recipe.traps.saturating_sub(traps))
    }

    /// Gives the puzzle other faces than the first few, so that no two puzzles look alike.
    fn with_drawn_faces(&mut self, puzzle: Puzzle) -> Puzzle {
        let mut faces: Vec<Face> = (1..=MAX_FACES).collect();
        self.random.shuffle(&mut faces);
        let mut rows = puzzle.board.spot_rows();
        for spot in rows.iter_mut().flatten() {
            if let Some(face) = spot.face() {
                *spot = Spot::new(spot.mark(), faces[usize::from(face)]);
            }
        }
        Puzzle { board: Board::from_rows(&rows).expect("the faces are still paired"), ..puzzle }
    }
}

/// How many steps of a tenth take the chance into the grade's range. A chance that is on a bound, as far as rounding
/// can tell, is outside.
fn steps_out_of_range(chance: f64, grade: Grade) -> u32 {
    const ROUNDING: f64 = 1e-12;
    let (least, most) = grade.chances();
    steps_up_to(chance, least + ROUNDING) + steps_up_to(most - ROUNDING, chance)
}

/// How many steps of a tenth raise a positive number to at least `goal`.
fn steps_up_to(mut number: f64, goal: f64) -> u32 {
    let mut steps = 0;
    while number < goal {
        number *= 1.1;
        steps += 1;
    }
    steps
}

fn is_cleared_by_shortest_lines(board: &Board, shift: Shift) -> bool {
    let mut board = board.clone();
    while let Some(pair) =
        board.removable_pairs().into_iter().min_by_key(|&pair| board.link(pair).map(|link| link.steps()))
    {
        board.remove(pair, shift);
    }
    board.is_cleared()
}
