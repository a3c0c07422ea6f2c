//! Hint, Shuffle, Undo, Redo and Rewind.

use super::event::{Event, Hint, Outlook};
use super::moves::Move;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{self, Board, Mark, Pair, Verdict};

impl TileGame {
    /// Takes the solver's word on `board`, unless play has moved on or better is already known.
    pub fn learn(&mut self, board: &Board, verdict: Verdict) {
        if board == self.board() && matches!(self.outlook(), None | Some(Outlook::Unsure)) {
            self.history.learn(verdict.into());
            self.hint.into_iter().for_each(|hint| self.keep_hint(hint.pair));
        }
    }

    /// A hint stays while its pair can be joined. It moves to a winning pair if its own is not known to be one.
    pub(super) fn keep_hint(&mut self, pair: Pair) {
        self.hint = self.checked_hint(pair).map(|hint| match self.winning_pair() {
            Some(pair) if hint.outlook != Outlook::Winnable => Hint { pair, outlook: Outlook::Winnable },
            _ => hint,
        });
    }

    /// `None` if the pair cannot be joined.
    pub(super) fn checked_hint(&self, pair: Pair) -> Option<Hint> {
        let mut after = self.board().clone();
        Move::Match(pair).make(&mut after, self.shift())?;
        let outlook = self.history.known().after(pair, &after, self.shift()).outlook();
        Some(Hint { pair, outlook: outlook.unwrap_or(Outlook::Unsure) })
    }

    pub(super) fn show_hint(&mut self) -> Vec<Event> {
        if self.hint.is_none() {
            let pair = self.winning_pair().or_else(|| self.board().removable_pairs().first().copied());
            let outlook = self.outlook().unwrap_or(Outlook::Unsure);
            self.hint = pair.map(|pair| Hint { pair, outlook });
            self.hand.hints = self.hand.hints.saturating_sub(1);
            self.helped = true;
            self.touch();
        }
        self.hint.map(Event::Hinted).into_iter().collect()
    }

    pub(super) fn shuffle_on_request(&mut self) -> Vec<Event> {
        self.hand.shuffles = self.hand.shuffles.saturating_sub(1);
        self.helped = true;
        self.shuffle(false)
    }

    pub(super) fn shuffle(&mut self, at_dead_end: bool) -> Vec<Event> {
        let mut random = self.setup.random(Chance::Shuffle, self.level, self.shuffles_made);
        self.shuffles_made = self.shuffles_made.wrapping_add(1);
        let deal = board::shuffle(self.board(), self.shift(), &mut random);
        let lifted =
            [Mark::Ice, Mark::Stone].into_iter().filter(|&mark| self.board().has(mark) && !deal.board.has(mark));
        let events = Vec::from_iter([Event::Shuffled { at_dead_end }].into_iter().chain(lifted.map(Event::Lifted)));
        self.history.shuffle(deal, self.shift());
        [events, self.settle()].concat()
    }

    pub(super) fn undo(&mut self) -> Vec<Event> {
        self.take_back_match();
        self.then_settle(Event::Undone)
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        self.score = self.score.saturating_add(self.history.go_forward(self.shift()));
        self.then_settle(Event::Redone)
    }

    /// Undoes to the last position proved winnable, or to the first if none is.
    pub(super) fn rewind(&mut self) -> Vec<Event> {
        self.helped = true;
        self.combo.end();
        let mut matches = 0;
        while self.outlook() != Some(Outlook::Winnable) && self.match_count() > 0 {
            self.take_back_match();
            matches += 1;
        }
        self.then_settle(Event::Rewound { matches, to: self.outlook().unwrap_or(Outlook::Unsure) })
    }

    fn take_back_match(&mut self) {
        self.helped = true;
        self.combo.end();
        self.score = self.score.saturating_sub(self.undo_cost());
        self.score -= self.history.go_back(self.score, self.shift());
    }

    fn then_settle(&mut self, event: Event) -> Vec<Event> {
        let mut events = vec![event];
        events.extend(self.settle());
        events
    }
}
