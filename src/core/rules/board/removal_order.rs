//! Finds an order in which a deal's pairs can be removed, by playing a game with blank tiles.
//!
//! Deal codes promise the same board for ever. Nothing here may change which numbers are drawn, or
//! what is done with them, except under a new version in the code.

use super::cell::{Cell, Pair};
use super::field::Field;
use super::link::can_link;
use super::random::Random;
use super::shift::Shift;

/// For each move, only the links of this many random tiles are weighed. Weighing every pair would cost far more.
const TILES_SAMPLED: usize = 6;

// A pair's weight depends on when its link opened. With equal weights many matches would lie in plain sight, and the
// board would play itself.
const WEIGHT_OPEN_AT_START: usize = 1;
const WEIGHT_OPENED_EARLIER: usize = 100;
const WEIGHT_JUST_OPENED: usize = 400;

/// A game that is stuck among obstacles may take a move back this many times.
const MAX_REPAIRS: usize = 200;
/// After this many repairs all pairs weigh the same, because the only way out may be a pair of low weight.
const WEIGHTED_REPAIRS: usize = 20;

/// A move, and where its two tiles were dealt.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub played: Pair,
    pub dealt: Pair,
}

/// Finds moves that clear the field. The search can fail only among obstacles, and the error then lists the tiles
/// that were left when it came closest.
pub(super) fn find_removal_order(field: &Field, shift: Shift, random: &mut Random) -> Result<Vec<Step>, Vec<Cell>> {
    let mut game = BlankGame::new(field, field.allowed(shift));
    let mut fewest_left: Vec<_> = field.tiles().collect();
    for repairs in 0..=MAX_REPAIRS {
        game.is_weighted = repairs < WEIGHTED_REPAIRS;
        while let Some(pair) = game.pick(random) {
            game.play(pair);
        }
        match game.now.tile_count() {
            0 => return Ok(game.steps),
            count if count < fewest_left.len() => fewest_left = game.now.tiles().collect(),
            _ => {}
        }
        game = game.repaired(random);
    }
    Err(fewest_left)
}

/// The cells in which a tile lay earlier in the game.
#[derive(Clone, Copy)]
struct EarlierCells {
    at_start: Cell,
    before_last_move: Cell,
}

/// A game in progress whose tiles have no faces, so that any two which can be linked are a pair.
struct BlankGame<'a> {
    start: &'a Field,
    shift: Shift,
    before_last_move: Field,
    now: Field,
    /// The earlier cells of the tile that is now in each cell, in reading order.
    earlier_cells: Vec<EarlierCells>,
    steps: Vec<Step>,
    is_weighted: bool,
}

impl<'a> BlankGame<'a> {
    fn new(start: &'a Field, shift: Shift) -> Self {
        let unmoved = |cell| EarlierCells { at_start: cell, before_last_move: cell };
        Self {
            start,
            shift,
            before_last_move: start.clone(),
            now: start.clone(),
            earlier_cells: start.size().cells().map(unmoved).collect(),
            steps: Vec::new(),
            is_weighted: true,
        }
    }

    fn earlier(&self, cell: Cell) -> EarlierCells {
        self.earlier_cells[self.now.size().index(cell)]
    }

    /// Draws the next move.
    ///
    /// Without obstacles every tile has a link: to the nearest tile in its row or, if it is alone there,
    /// along the row and then into any column that holds another tile.
    fn pick(&self, random: &mut Random) -> Option<Pair> {
        let tiles: Vec<Cell> = self.now.free_tiles().collect();
        if tiles.len() < 2 {
            return None;
        }
        let sample: Vec<_> = (0..TILES_SAMPLED).map(|_| tiles[random.below(tiles.len())]).collect();
        self.pick_from(&sample, &tiles, random).or_else(|| self.pick_from(&tiles, &tiles, random))
    }

    /// Draws, by weight, one of the links from a tile of `starts` to one of `tiles`.
    fn pick_from(&self, starts: &[Cell], tiles: &[Cell], random: &mut Random) -> Option<Pair> {
        let mut pairs = Vec::new();
        let mut total = 0;
        for &tile in starts {
            for &other in tiles {
                if other != tile && can_link(self.now.filled(), [tile, other]) {
                    total += self.weight([tile, other]);
                    pairs.push((total, [tile.min(other), tile.max(other)]));
                }
            }
        }
        let drawn = random.below(total);
        pairs.get(pairs.partition_point(|&(weight_so_far, _)| weight_so_far <= drawn)).map(|&(_, pair)| pair)
    }

    fn weight(&self, pair: Pair) -> usize {
        let earlier_cells = pair.map(|cell| self.earlier(cell));
        if !self.is_weighted || self.start.joins(earlier_cells.map(|earlier| earlier.at_start)) {
            WEIGHT_OPEN_AT_START
        } else if self.before_last_move.joins(earlier_cells.map(|earlier| earlier.before_last_move)) {
            WEIGHT_OPENED_EARLIER
        } else {
            WEIGHT_JUST_OPENED
        }
    }

    fn play(&mut self, pair: Pair) {
        let size = self.now.size();
        self.steps.push(Step { played: pair, dealt: pair.map(|cell| self.earlier(cell).at_start) });
        self.before_last_move.clone_from(&self.now);
        if self.shift != Shift::None {
            for cell in self.now.tiles() {
                self.earlier_cells[size.index(cell)].before_last_move = cell;
            }
        }
        self.now.remove(pair, self.shift, |from, to| self.earlier_cells.swap(size.index(from), size.index(to)));
    }

    /// Takes back a move that took a possible partner of a stranded tile, and the moves that depended on it.
    /// Nothing slides among obstacles, so all the other moves still stand.
    fn repaired(self, random: &mut Random) -> Self {
        let stranded: Vec<_> = self.now.tiles().collect();
        let tile = stranded[random.below(stranded.len())];
        let took_partner = |step: &&Step| step.played.iter().any(|&gone| can_link(self.now.filled(), [tile, gone]));
        let mut candidates: Vec<_> = self.steps.iter().filter(took_partner).collect();
        // The move that keeps ice from thawing in time may lie anywhere, so one random move is a candidate too.
        candidates.extend(self.steps.get(random.below(self.steps.len())));
        let taken_back = candidates.get(random.below(candidates.len())).map(|step| step.played);

        let mut replay = Self::new(self.start, self.shift);
        for pair in self.steps.iter().map(|step| step.played).filter(|&pair| Some(pair) != taken_back) {
            if replay.now.joins(pair) {
                replay.play(pair);
            }
        }
        replay
    }
}
