//! Earning props, and using them.

use super::event::{Event, Outlook, Refusal};
use super::knowledge::Knowledge;
use super::mode::{FREEZE_MS, MATCHES_FOR_A_PROP, MOST_OF_A_PROP, SLOW_MATCHES_FOR_A_PROP, TileMode};
use super::prop::Prop;
use super::record::Action;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Cell, Pair, solve};

/// The solver's budget for each twin that a bomb might take, which is about two milliseconds.
const NODES_FOR_A_TWIN: u64 = 2000;

impl TileGame {
    /// The props that can be earned in this game.
    pub fn props(&self) -> &'static [Prop] {
        if self.setup.round.bans_props { &[] } else { self.rules().props }
    }

    /// How many of a prop the player holds. `None` means that there is no limit.
    pub fn in_hand(&self, prop: Prop) -> Option<u32> {
        self.rules().allowance.map(|_| self.hand.count(prop))
    }

    pub(super) fn check_hand(&self, prop: Prop) -> Result<(), Refusal> {
        let is_usual_help = match prop {
            _ if self.setup.round.bans_props => false,
            Prop::Hint => true,
            Prop::Shuffle => self.setup.mode != TileMode::Puzzle,
            _ => false,
        };
        if !is_usual_help && !self.props().contains(&prop) {
            return Err(Refusal::NoSuchProp);
        }
        if self.in_hand(prop) == Some(0) {
            return Err(Refusal::NoneLeft(prop));
        }
        Ok(())
    }

    pub(super) fn reward_match(&mut self) -> Option<Event> {
        let mut is_rewarded = self.combo.length().is_multiple_of(MATCHES_FOR_A_PROP);
        if self.setup.round.helps_slow_players {
            self.matches_without_prop += 1;
            is_rewarded |= self.matches_without_prop >= SLOW_MATCHES_FOR_A_PROP;
        }
        if !is_rewarded {
            return None;
        }
        self.matches_without_prop = 0;
        self.earn_prop(self.match_count() as u32)
    }

    /// Gives the player a random prop, unless the hand is full of that kind. `draw` tells the level's rewards apart.
    pub(super) fn earn_prop(&mut self, draw: u32) -> Option<Event> {
        let index = self.setup.random(Chance::Prop, self.level, draw).below(self.props().len());
        let prop = *self.props().get(index)?;
        if self.hand.count(prop) >= MOST_OF_A_PROP {
            return None;
        }
        *self.hand.count_mut(prop) += 1;
        Some(Event::Earned(prop))
    }

    pub(super) fn spend(&mut self, prop: Prop) -> Vec<Event> {
        *self.hand.count_mut(prop) = self.hand.count(prop).saturating_sub(1);
        self.append(Action::Spend(prop));
        vec![Event::Spent(prop)]
    }

    pub(super) fn freeze(&mut self) -> Vec<Event> {
        self.hand.freezes -= 1;
        self.clock.frozen_ms = FREEZE_MS;
        self.append(Action::Freeze);
        self.mark_touched();
        vec![Event::Frozen]
    }

    pub(super) fn bomb(&mut self, cell: Cell) -> Vec<Event> {
        match self.best_twin(cell) {
            Some((pair, knowledge)) => self.bomb_twins(pair, knowledge),
            None => Vec::new(),
        }
    }

    pub(super) fn bomb_twins(&mut self, pair: Pair, knowledge: Knowledge) -> Vec<Event> {
        self.hand.bombs -= 1;
        self.take_pair(pair, None, knowledge)
    }

    /// The two tiles that a bomb on this cell would take.
    pub fn pair_to_bomb(&self, cell: Cell) -> Option<Pair> {
        self.best_twin(cell).map(|(pair, _)| pair)
    }

    /// Chooses a twin that keeps the board winnable, if any is known to or is soon proved to.
    fn best_twin(&self, cell: Cell) -> Option<(Pair, Knowledge)> {
        let board = self.board();
        let shift = self.shift();
        let mut outcomes = Vec::new();
        for pair in board.tiles().map(|(twin, _)| [twin, cell]).filter(|&pair| board.are_twins(pair)) {
            let mut after = board.clone();
            after.remove(pair, shift);
            let knowledge = self.knowledge().after_bomb(pair, &after, shift);
            if knowledge.solution.is_some() {
                return Some((pair, knowledge));
            }
            outcomes.push((pair, after));
        }
        let judged = outcomes.iter().map(|(pair, after)| {
            let verdict = solve(after, shift, NODES_FOR_A_TWIN, &|| false);
            (*pair, Knowledge::from(verdict))
        });
        let (pair, knowledge) = judged.min_by_key(|(_, knowledge)| match knowledge.outlook() {
            Some(Outlook::Winnable) => 0,
            Some(Outlook::Unsure) | None => 1,
            Some(Outlook::Lost) => 2,
        })?;
        // Only a solution is kept, so that the solver still gets its full time where this short search found none.
        Some((pair, Knowledge::of(knowledge.solution)))
    }
}
