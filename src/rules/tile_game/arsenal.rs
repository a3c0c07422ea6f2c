//! Earning props, and using them.

use super::event::{Event, Outlook, Refusal};
use super::knowledge::Knowledge;
use super::mode::{FREEZE_MS, LINKS_FOR_A_PROP, MOST_OF_A_PROP};
use super::moves::Move;
use super::prop::Prop;
use super::setup::Chance;
use super::state::TileGame;
use crate::rules::board::{Cell, Pair, solve};

/// For each twin that a bomb might take: about two milliseconds.
const NODES_FOR_A_TWIN: u64 = 2000;

impl TileGame {
    /// Those that can be earned in this mode.
    pub fn props(&self) -> &'static [Prop] {
        if self.setup.bans_props { &[] } else { self.rules().props }
    }

    /// `None` is unlimited.
    pub fn in_hand(&self, prop: Prop) -> Option<u32> {
        self.rules().allowance.map(|_| self.hand.count(prop))
    }

    pub(super) fn check_hand(&self, prop: Prop) -> Result<(), Refusal> {
        let is_usual_help = matches!(prop, Prop::Hint | Prop::Shuffle) && !self.setup.bans_props;
        match self.in_hand(prop) {
            _ if !is_usual_help && !self.props().contains(&prop) => Err(Refusal::NoSuchProp),
            Some(0) => Err(Refusal::NoneLeft(prop)),
            _ => Ok(()),
        }
    }

    pub(super) fn reward_combo(&mut self) -> Option<Event> {
        let is_due = self.combo.length().is_multiple_of(LINKS_FOR_A_PROP);
        is_due.then(|| self.earn_prop(self.match_count() as u32))?
    }

    /// One of which the hand is full is lost. `draw` tells the level's rewards apart.
    pub(super) fn earn_prop(&mut self, draw: u32) -> Option<Event> {
        let prop = *self.props().get(self.setup.random(Chance::Prop, self.level, draw).below(self.props().len()))?;
        let count = Some(self.hand.of(prop)).filter(|count| **count < MOST_OF_A_PROP)?;
        *count += 1;
        Some(Event::Earned(prop))
    }

    pub(super) fn spend(&mut self, prop: Prop) -> Vec<Event> {
        *self.hand.of(prop) = self.hand.count(prop).saturating_sub(1);
        vec![Event::Spent(prop)]
    }

    pub(super) fn freeze(&mut self) -> Vec<Event> {
        self.hand.freezes -= 1;
        self.clock.frozen_ms = FREEZE_MS;
        self.touch();
        vec![Event::Frozen]
    }

    pub(super) fn bomb(&mut self, cell: Cell) -> Vec<Event> {
        self.best_twin(cell).map(|(pair, knowledge)| self.bomb_twins(pair, knowledge)).unwrap_or_default()
    }

    pub(super) fn bomb_twins(&mut self, pair: Pair, knowledge: Knowledge) -> Vec<Event> {
        self.hand.bombs -= 1;
        self.take_pair(Move::Bomb(pair), knowledge)
    }

    /// One that keeps the board winnable, if any is known to or soon proves to.
    fn best_twin(&self, cell: Cell) -> Option<(Pair, Knowledge)> {
        let (board, shift) = (self.board(), self.shift());
        let pairs = board.tiles().map(|(twin, _)| [twin, cell]).filter(|&pair| board.are_twins(pair));
        let outcomes = Vec::from_iter(pairs.map(|pair| {
            let mut after = board.clone();
            after.remove(pair, shift);
            (pair, after)
        }));
        let mut known =
            outcomes.iter().map(|(pair, after)| (*pair, self.history.known().after_bomb(*pair, after, shift)));
        if let Some(winning) = known.find(|(_, knowledge)| knowledge.solution.is_some()) {
            return Some(winning);
        }
        let judge = |after| Knowledge::from(solve(after, shift, NODES_FOR_A_TWIN, &|| false));
        let judged = outcomes.iter().map(|(pair, after)| (*pair, judge(after)));
        let (pair, knowledge) =
            judged.min_by_key(|(_, it)| (it.solution.is_none(), it.outlook() == Some(Outlook::Lost)))?;
        // Where this short look found no win, the solver still has its turn.
        Some((pair, Knowledge::of(knowledge.solution)))
    }
}
