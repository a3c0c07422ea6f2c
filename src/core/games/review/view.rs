//! What a review shows on and beside the board.

use serde::Serialize;

use super::controller::Review;
use crate::rules::board::{Board, Cell, Pair};
use crate::rules::tile_game::{Move, Timeline};

/// Why a move that is proved to have lost did so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    /// On the way that wins, the two tiles go with other twins.
    WrongTwin,
    /// On the way that wins, the two tiles go with each other, but later.
    TooEarly,
    /// The move was no match, but a bomb or an attack.
    Item,
}

/// What is pointed out in the position on show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    /// The pair that is about to lose the board.
    pub played: Option<Pair>,
    /// The pair that would have won, or the next one on the way on from there.
    pub better: Option<Pair>,
    /// The twins that the played tiles should have gone with.
    pub partners: Vec<Cell>,
    /// The tiles that can never go, just after the losing move.
    pub stuck: Vec<Cell>,
    /// The pairs that were open during a long wait.
    pub open: Vec<Pair>,
}

impl Review {
    pub fn timeline(&self) -> &Timeline {
        &self.own_line.timeline
    }

    /// The number of the player's own moves that have been shown.
    pub fn position(&self) -> usize {
        self.own_line.position
    }

    /// The time that the player's clock showed.
    pub fn ms(&self) -> u64 {
        self.own_line.ms()
    }

    /// While the way that would have won is on show, the number of its moves that have been shown, and of all.
    pub fn better_line_progress(&self) -> Option<(usize, usize)> {
        self.better_line.as_ref().map(|line| (line.position, line.timeline.moves.len()))
    }

    pub fn board(&self) -> &Board {
        self.line().board()
    }

    /// The pair that the last move on show has taken, by its cells before that move.
    pub fn taken_pair(&self) -> Option<Pair> {
        self.line().timeline.moves[..self.line().position].last()?.made.pair()
    }

    pub fn can_play_from_here(&self) -> bool {
        !self.board().removable_pairs().is_empty()
    }

    /// The index of the long wait whose position is on show.
    pub fn wait_on_show(&self) -> Option<usize> {
        let is_at_rest = self.better_line.is_none() && !self.is_playing;
        self.waits.iter().position(|wait| is_at_rest && wait.position == self.position())
    }

    pub fn cause(&self) -> Option<Cause> {
        let loss = self.loss()?;
        let proof = loss.proof.as_ref()?;
        Some(match self.timeline().moves[loss.move_number - 1].made {
            Move::Match(_) if proof.partners.is_empty() => Cause::TooEarly,
            Move::Match(_) => Cause::WrongTwin,
            _ => Cause::Item,
        })
    }

    pub fn marks(&self) -> Marks {
        let mut marks = Marks::default();
        if let Some(line) = &self.better_line {
            marks.better = line.next_move().and_then(Move::pair);
            return marks;
        }
        if let Some(loss) = self.loss()
            && let Some(proof) = &loss.proof
        {
            if self.position() + 1 == loss.move_number {
                marks.played = self.own_line.next_move().and_then(Move::pair);
                marks.better = loss.better_pair();
                marks.partners.clone_from(&proof.partners);
            } else if self.position() == loss.move_number {
                marks.stuck.clone_from(&proof.stuck);
            }
        }
        if self.wait_on_show().is_some() && marks.better.is_none() {
            marks.open = self.board().removable_pairs();
        }
        marks
    }
}
