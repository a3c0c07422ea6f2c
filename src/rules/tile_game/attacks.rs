//! What an attack does to the board that it lands on.

use super::event::Event;
use super::history::Step;
use super::knowledge::Knowledge;
use super::mode::{EXTRA_PAIRS, FOG_MS};
use super::moves::Move;
use super::prop::Attack;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Board, Pair, Random, Spot};

impl TileGame {
    pub(super) fn suffer(&mut self, attack: Attack) -> Vec<Event> {
        let (size, solution) = (self.board().size(), self.history.known().solution.clone());
        match attack {
            Attack::Fog => self.clock.fog_ms = FOG_MS,
            Attack::Mirror => {
                let flip = |pair: Pair| pair.map(|cell| size.mirrored(cell));
                let hinted = self.hint.map(|hint| flip(hint.pair));
                self.is_mirrored = !self.is_mirrored;
                self.take_blow(
                    self.board().mirrored(),
                    solution.map(|all| all.into_iter().map(flip).collect()),
                    hinted,
                );
            }
            Attack::Extra => {
                let mut random = self.setup.random(Chance::Attack, self.level, self.history.moves.len() as u32);
                for _ in 0..EXTRA_PAIRS {
                    self.add_pair(&mut random);
                }
            }
        }
        vec![Event::Struck(attack)]
    }

    /// The new pair can be joined at once, so taking it first leads back to the board as it was.
    fn add_pair(&mut self, random: &mut Random) -> Option<()> {
        let (board, size) = (self.board(), self.board().size());
        let mut dealt = Vec::from_iter(self.dealt().tiles());
        random.shuffle(&mut dealt);
        let on_map = dealt.iter().map(|&(cell, _)| if self.is_mirrored { size.mirrored(cell) } else { cell });
        let free = Vec::from_iter(on_map.filter(|&cell| board.spot(cell) == Spot::Empty));
        let (_, face) = *dealt.first()?;
        let mut pairs = free.iter().flat_map(|&first| free.iter().rev().map(move |&second| [first, second]));
        let (pair, fuller) = pairs.find_map(|pair| Some((pair, board.with_open_pair(pair, face)?)))?;
        let solution = self.history.known().solution.clone().map(|rest| [vec![pair], rest].concat());
        self.take_blow(fuller, solution, self.hint.map(|hint| hint.pair));
        Some(())
    }

    fn take_blow(&mut self, board: Board, solution: Option<Vec<Pair>>, hinted: Option<Pair>) {
        let step = Step { made: Move::Blow(board.into()), points: 0, knowledge: Knowledge::of(solution) };
        self.history.play(step, self.shift());
        self.hint = None;
        hinted.into_iter().for_each(|pair| self.keep_hint(pair));
    }
}
