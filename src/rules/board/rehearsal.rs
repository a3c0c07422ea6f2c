//! A game played with blank tiles, which finds the order in which a deal's pairs can go.
//!
//! Deal codes promise the same board for ever. Nothing here may change which numbers are drawn, or
//! what is done with them, except under a new version in the code.

use super::cell::{Cell, Pair};
use super::field::Field;
use super::link::can_link;
use super::random::Random;
use super::shift::Shift;

/// How many tiles offer their links for each move. Weighing every pair would cost far more.
const TILES_SAMPLED: usize = 6;

// Even picks would leave many matches in plain sight, and the board would play itself.
const WEIGHT_OPEN_AT_START: usize = 1;
const WEIGHT_OPENED_EARLIER: usize = 100;
const WEIGHT_JUST_OPENED: usize = 400;

/// How often a rehearsal that stones or ice have brought to a stand may take a move back.
const REPAIRS: usize = 200;
/// After so many, the weights give way to even picks, because the only way out may be a light one.
const WEIGHTED_REPAIRS: usize = 20;

/// A move, and where its two tiles were dealt.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub played: Pair,
    pub dealt: Pair,
}

/// Clears the field, or gives the fewest tiles that it was left with. It cannot fail without stones or ice.
pub(super) fn rehearse(field: &Field, shift: Shift, random: &mut Random) -> Result<Vec<Step>, Vec<Cell>> {
    let mut rehearsal = Rehearsal::new(field, field.allowed(shift));
    let mut fewest_left = Vec::from_iter(field.tiles());
    for repairs in 0..=REPAIRS {
        rehearsal.is_weighted = repairs < WEIGHTED_REPAIRS;
        while let Some(pair) = rehearsal.pick(random) {
            rehearsal.play(pair);
        }
        match rehearsal.now.tile_count() {
            0 => return Ok(rehearsal.steps),
            count if count < fewest_left.len() => fewest_left = rehearsal.now.tiles().collect(),
            _ => {}
        }
        rehearsal = rehearsal.repaired(random);
    }
    Err(fewest_left)
}

/// Where a tile has been.
#[derive(Clone, Copy)]
struct Past {
    at_start: Cell,
    before_last_move: Cell,
}

struct Rehearsal<'a> {
    start: &'a Field,
    shift: Shift,
    before_last_move: Field,
    now: Field,
    /// For each cell in reading order, the past of the tile that is in it now.
    pasts: Vec<Past>,
    steps: Vec<Step>,
    is_weighted: bool,
}

impl<'a> Rehearsal<'a> {
    fn new(start: &'a Field, shift: Shift) -> Self {
        let unmoved = |cell| Past { at_start: cell, before_last_move: cell };
        Self {
            start,
            shift,
            before_last_move: start.clone(),
            now: start.clone(),
            pasts: start.size().cells().map(unmoved).collect(),
            steps: Vec::new(),
            is_weighted: true,
        }
    }

    fn past(&self, cell: Cell) -> Past {
        self.pasts[self.now.size().index(cell)]
    }

    /// Draws the next move.
    ///
    /// Without stones or ice every tile has a link: to the nearest tile in its row or, if it is alone there,
    /// along the row and then into any column that holds another tile.
    fn pick(&self, random: &mut Random) -> Option<Pair> {
        let tiles = Some(Vec::from_iter(self.now.free_tiles())).filter(|tiles| tiles.len() >= 2)?;
        let sample = Vec::from_iter((0..TILES_SAMPLED).map(|_| tiles[random.below(tiles.len())]));
        self.pick_from(&sample, &tiles, random).or_else(|| self.pick_from(&tiles, &tiles, random))
    }

    fn pick_from(&self, offering: &[Cell], tiles: &[Cell], random: &mut Random) -> Option<Pair> {
        let mut pairs = Vec::new();
        let mut total = 0;
        for &tile in offering {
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
        let pasts = pair.map(|cell| self.past(cell));
        if !self.is_weighted || self.start.joins(pasts.map(|past| past.at_start)) {
            WEIGHT_OPEN_AT_START
        } else if self.before_last_move.joins(pasts.map(|past| past.before_last_move)) {
            WEIGHT_OPENED_EARLIER
        } else {
            WEIGHT_JUST_OPENED
        }
    }

    fn play(&mut self, pair: Pair) {
        let size = self.now.size();
        self.steps.push(Step { played: pair, dealt: pair.map(|cell| self.past(cell).at_start) });
        self.before_last_move.clone_from(&self.now);
        if self.shift != Shift::None {
            self.now.tiles().for_each(|cell| self.pasts[size.index(cell)].before_last_move = cell);
        }
        self.now.remove(pair, self.shift, |from, to| self.pasts.swap(size.index(from), size.index(to)));
    }

    /// Takes back a move that took a possible partner of a stranded tile, and the moves that depended on it.
    /// Nothing slides here, so all the others still stand.
    fn repaired(self, random: &mut Random) -> Self {
        let stranded = Vec::from_iter(self.now.tiles());
        let tile = stranded[random.below(stranded.len())];
        let took_partner = |step: &&Step| step.played.iter().any(|&gone| can_link(self.now.filled(), [tile, gone]));
        let mut culprits = Vec::from_iter(self.steps.iter().filter(took_partner));
        // What keeps ice from thawing in time may lie anywhere.
        culprits.extend(self.steps.get(random.below(self.steps.len())));
        let culprit = culprits.get(random.below(culprits.len())).map(|step| step.played);

        let mut again = Self::new(self.start, self.shift);
        for pair in self.steps.iter().map(|step| step.played).filter(|&pair| Some(pair) != culprit) {
            if again.now.joins(pair) {
                again.play(pair);
            }
        }
        again
    }
}
