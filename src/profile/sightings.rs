//! Which boards the player has seen. Here alone it is decided whether a time can be a best time.

use serde::{Deserialize, Serialize};

use crate::rules::board::Random;
use crate::rules::tile_game::TileGame;

/// Older boards come back only through Load, and then count as seen.
const REMEMBERED: usize = 200;

/// The latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sightings(Vec<Sighting>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    /// A digest of the deal, however it was come by.
    board: u64,
    /// The one game that has shown it. `None` once another has, or that one has lost its rank.
    game: Option<u64>,
    /// The furthest that this game's clock has run.
    ms: u64,
    /// It was on show when last heard of, so the clock may have run further.
    open: bool,
}

/// The same in every release. Of 53 bits, so that any JSON tool keeps it exact.
pub(super) fn digest(start: u64, bytes: impl IntoIterator<Item = u8>) -> u64 {
    bytes.into_iter().fold(start, |digest, byte| Random::new(digest ^ u64::from(byte)).next_u64()) >> 11
}

impl Sighting {
    pub fn of(game: &TileGame, is_on_show: bool) -> Sighting {
        let rows = game.dealt().to_rows();
        let board = digest(rows.len() as u64, rows.concat());
        Sighting { board, game: game.sets_record().then_some(game.id()), ms: game.clock().spent_ms, open: is_on_show }
    }
}

impl Sightings {
    /// Whether the game's clock holds all the time for which its board has been seen, by any game in any copy.
    pub fn admit(&self, game: &TileGame) -> bool {
        let now = Sighting::of(game, true);
        let is_whole = match self.of(now.board) {
            Some(seen) => seen.game == now.game && seen.ms <= now.ms,
            None => !game.was_loaded() || now.ms == 0,
        };
        game.sets_record() && is_whole
    }

    /// Whether the board was never put away: its program was killed, or still shows it.
    pub fn is_open(&self, game: &TileGame) -> bool {
        self.of(Sighting::of(game, true).board).is_some_and(|seen| seen.open)
    }

    pub fn note(&mut self, mut now: Sighting) {
        if let Some(seen) = self.of(now.board) {
            (now.game, now.ms) = (now.game.filter(|_| seen.game == now.game), now.ms.max(seen.ms));
        }
        self.0.retain(|seen| seen.board != now.board);
        self.0.push(now);
        self.0.drain(..self.0.len().saturating_sub(REMEMBERED));
    }

    fn of(&self, board: u64) -> Option<&Sighting> {
        self.0.iter().find(|seen| seen.board == board)
    }
}
