//! What an attack does to the board that it lands on.

use super::event::Event;
use super::knowledge::Knowledge;
use super::mode::{EXTRA_PAIRS, FOG_MS};
use super::prop::Attack;
use super::record::Action;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Board, Cell, Pair, Random, Spot};

/// Under Fog, the faces show within this many cells of the player's pointer or cursor.
const FOG_RADIUS: f64 = 2.0;
/// Where Fog scales with the board, the faces show in a circle that covers this share of it.
const SHARE_IN_SIGHT: f64 = 0.27;

impl TileGame {
    /// Whether Fog hides a face that lies this many rows and columns from the player's pointer or cursor.
    pub fn is_in_fog(&self, rows: i32, columns: i32) -> bool {
        let radius = if self.setup.round.scales_fog {
            (SHARE_IN_SIGHT * self.board().size().area() as f64 / std::f64::consts::PI).sqrt()
        } else {
            FOG_RADIUS
        };
        self.clock.fog_ms > 0 && f64::from(rows).hypot(columns.into()) > radius
    }

    pub(super) fn apply_attack(&mut self, attack: Attack) -> Vec<Event> {
        match attack {
            Attack::Fog => self.clock.fog_ms = FOG_MS,
            Attack::Mirror => self.mirror(),
            Attack::Extra => {
                let mut random = self.setup.random(Chance::Attack, self.level, self.moves().count() as u32);
                for _ in 0..EXTRA_PAIRS {
                    self.add_pair(&mut random);
                }
            }
        }
        vec![Event::Attacked(attack)]
    }

    fn mirror(&mut self) {
        let size = self.board().size();
        let flip = |pair: Pair| pair.map(|cell| size.mirrored(cell));
        let solution = self.knowledge().solution.as_ref().map(|pairs| pairs.iter().copied().map(flip).collect());
        let hinted = self.hint.map(|hint| flip(hint.pair));
        self.is_mirrored = !self.is_mirrored;
        self.replace_board(self.board().mirrored(), solution, hinted);
    }

    /// Adds a pair if there is room. The pair can be joined at once, so taking it first restores the old board.
    fn add_pair(&mut self, random: &mut Random) {
        let board = self.board();
        let mut dealt: Vec<_> = self.dealt().tiles().collect();
        random.shuffle(&mut dealt);
        let Some(&(_, face)) = dealt.first() else { return };
        let on_map = dealt.iter().map(|&(cell, _)| if self.is_mirrored { board.size().mirrored(cell) } else { cell });
        let free: Vec<Cell> = on_map.filter(|&cell| board.spot(cell) == Spot::EMPTY).collect();
        let mut pairs = free.iter().flat_map(|&first| free.iter().rev().map(move |&second| [first, second]));
        let Some((pair, with_pair)) = pairs.find_map(|pair| Some((pair, board.with_open_pair(pair, face)?))) else {
            return;
        };
        let mut solution = self.knowledge().solution.clone();
        if let Some(solution) = &mut solution {
            solution.insert(0, pair);
        }
        self.replace_board(with_pair, solution, self.hint.map(|hint| hint.pair));
    }

    fn replace_board(&mut self, board: Board, solution: Option<Vec<Pair>>, hinted: Option<Pair>) {
        self.append_move(Action::Attack(board.into()), 0, Knowledge::of(solution));
        self.hint = None;
        if let Some(pair) = hinted {
            self.keep_hint(pair);
        }
    }
}
