//! What a guest has to tell its host besides its actions. Only the latest wish of each kind matters.

use std::collections::VecDeque;
use std::mem::discriminant;

use crate::net::FromGuest;

#[derive(Default)]
pub(super) struct Wishes {
    /// The wishes that are sent again on a new connection, because whatever was on the wire may be lost.
    standing: Vec<FromGuest>,
    unsent: VecDeque<FromGuest>,
}

impl Wishes {
    pub fn add(&mut self, wish: FromGuest) {
        let is_other_kind = |other: &FromGuest| discriminant(other) != discriminant(&wish);
        self.standing.retain(is_other_kind);
        self.unsent.retain(is_other_kind);
        if !matches!(wish, FromGuest::Say { .. }) {
            self.standing.push(wish.clone());
        }
        self.unsent.push_back(wish);
    }

    pub fn forget_selection(&mut self) {
        let is_other_kind = |wish: &FromGuest| !matches!(wish, FromGuest::Select { .. });
        self.standing.retain(is_other_kind);
        self.unsent.retain(is_other_kind);
    }

    pub fn repeat_all(&mut self) {
        self.unsent = self.standing.iter().cloned().collect();
    }

    pub fn has_unsent(&self) -> bool {
        !self.unsent.is_empty()
    }

    pub fn take_next(&mut self) -> Option<FromGuest> {
        self.unsent.pop_front()
    }
}
