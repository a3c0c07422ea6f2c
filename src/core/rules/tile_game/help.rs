//! Hint, Shuffle, Undo, Redo, Rewind, and the question whether the board can still be won.

use super::event::{Event, Hint, Outlook};
use super::knowledge::Knowledge;
use super::moves::Move;
use super::record::Action;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{self, Board, Mark, Pair, Verdict};

impl TileGame {
    /// Takes in the solver's verdict on `board`, unless play has moved on or a better verdict is already known.
    pub fn learn(&mut self, board: &Board, verdict: Verdict) {
        if board == self.board() && matches!(self.outlook(), None | Some(Outlook::Unsure)) {
            let verdict = match verdict {
                Verdict::Winnable(solution) => Verdict::Winnable(self.in_order_of_goal(board, solution)),
                failure => failure,
            };
            self.history.learn(verdict.into());
            if let Some(hint) = self.hint {
                self.keep_hint(hint.pair);
            }
        }
    }

    /// A hint stays while its pair can be joined. It moves to a winning pair if its own is not known to be one.
    pub(super) fn keep_hint(&mut self, pair: Pair) {
        self.hint = self.checked_hint(pair).map(|hint| match self.winning_pair() {
            Some(pair) if hint.outlook != Outlook::Winnable => Hint { pair, outlook: Outlook::Winnable },
            _ => hint,
        });
    }

    /// Returns a hint for the pair with its outlook worked out, or `None` if the pair cannot be joined.
    pub(super) fn checked_hint(&self, pair: Pair) -> Option<Hint> {
        let mut after = self.board().clone();
        Move::Match(pair).make(&mut after, self.shift()).ok()?;
        let outlook = self.knowledge().after_match(pair, &after, self.shift()).outlook();
        Some(Hint { pair, outlook: outlook.unwrap_or(Outlook::Unsure) })
    }

    /// The pair that a hint would show now.
    pub fn pair_to_hint(&self) -> Option<Pair> {
        self.winning_pair().or_else(|| self.board().removable_pairs().first().copied())
    }

    pub(super) fn show_hint(&mut self) -> Vec<Event> {
        let outlook = self.outlook().unwrap_or(Outlook::Unsure);
        self.offer_hint(self.pair_to_hint().map(|pair| Hint { pair, outlook }))
    }

    pub(super) fn show_hint_at(&mut self, pair: Pair) -> Vec<Event> {
        self.offer_hint(self.checked_hint(pair))
    }

    /// Spends a Hint on the new hint, unless one is on show already.
    fn offer_hint(&mut self, new_hint: Option<Hint>) -> Vec<Event> {
        if self.hint.is_none() {
            self.hint = new_hint;
            self.hand.hints = self.hand.hints.saturating_sub(1);
            self.append(Action::Hint);
            self.mark_touched();
        }
        match self.hint {
            Some(hint) => vec![Event::Hinted(hint)],
            None => Vec::new(),
        }
    }

    pub(super) fn ask_outlook(&mut self) -> Vec<Event> {
        self.append(Action::AskOutlook);
        vec![Event::AskedOutlook]
    }

    pub(super) fn shuffle_on_request(&mut self) -> Vec<Event> {
        self.hand.shuffles = self.hand.shuffles.saturating_sub(1);
        self.shuffle(false)
    }

    pub(super) fn shuffle(&mut self, at_dead_end: bool) -> Vec<Event> {
        let mut random = self.setup.random(Chance::Shuffle, self.level, self.shuffles_made);
        self.shuffles_made = self.shuffles_made.wrapping_add(1);
        let deal = board::shuffle(self.board(), self.shift(), &mut random);

        let mut events = vec![Event::Shuffled { at_dead_end }];
        for obstacle in [Mark::Lock, Mark::Ice, Mark::Stone] {
            if self.board().has(obstacle) && !deal.board.has(obstacle) {
                events.push(Event::ObstaclesRemoved(obstacle));
            }
        }
        let solution = self.in_order_of_goal(&deal.board, deal.solution);
        let shuffled = Box::new(deal.board);
        let action = if at_dead_end { Action::Reshuffle(shuffled) } else { Action::Shuffle(shuffled) };
        self.append_move(action, 0, Knowledge::of(Some(solution)));
        events.extend(self.after_board_change());
        events
    }

    pub(super) fn undo(&mut self) -> Vec<Event> {
        self.take_back_match();
        self.with_consequences(Event::Undone)
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        let points = self.history.line().undone.last().map_or(0, |step| step.points);
        self.score = self.score.saturating_add(points);
        self.append_move(Action::Redo, points, Knowledge::default());
        self.with_consequences(Event::Redone)
    }

    /// Undoes to the last position that is proved winnable, or to the first if none is.
    pub(super) fn rewind(&mut self) -> Vec<Event> {
        self.append(Action::Rewind);
        self.combo.end();
        let mut matches = 0;
        while self.outlook() != Some(Outlook::Winnable) && self.match_count() > 0 {
            self.take_back_match();
            matches += 1;
        }
        self.with_consequences(Event::Rewound { matches, to: self.outlook().unwrap_or(Outlook::Unsure) })
    }

    fn take_back_match(&mut self) {
        self.combo.end();
        self.score = self.score.saturating_sub(self.undo_cost());
        // The score may no longer hold all that the match earned, and Redo must not give back more than was taken.
        let points = self.history.line().last_match().map_or(0, |step| step.points).min(self.score);
        self.score -= points;
        self.append_move(Action::Undo, points, Knowledge::default());
    }

    fn with_consequences(&mut self, event: Event) -> Vec<Event> {
        let mut events = vec![event];
        events.extend(self.after_board_change());
        events
    }
}
