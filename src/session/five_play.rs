//! Playing Five & Snake: its pace, its sounds, and the opponent on a thread of its own.

use std::time::Duration;

use super::five_table::{FiveGame, FiveTable};
use super::search::Search;
use super::switching::Choice;
use super::{Page, Session};
use crate::audio::Effect;
use crate::five_snake::{Command, Ending, Event, Game, Phase, Setup, choose_move};

/// Leaves room, within a second, to stop the search and show the stone.
const THINKING_TIME: Duration = Duration::from_millis(900);

impl Session {
    pub fn play_five(&mut self, command: Command) {
        let Some(five) = self.five_in_play() else { return };
        let events = five.game.rules.apply(command);
        if events.is_empty() {
            return;
        }
        five.start_waiting();
        self.unsaved = true;
        for &event in &events {
            effect_of(event).into_iter().for_each(|effect| self.profile.sound(effect));
            if let Event::Entered(Phase::Over(_)) = event {
                self.enter_in_hall(Choice::FiveSnake);
            }
        }
        if events != [Event::SnakeMoved] {
            self.let_opponent_think();
            self.autosave();
        }
    }

    pub(super) fn begin_five(&mut self, seed: Option<u64>, id: u64) {
        let settings = &self.profile.settings;
        let setup = Setup { variant: settings.variant, opponent: settings.opponent, speed: settings.snake_speed };
        let rules = Game::new(setup, seed.unwrap_or_else(|| self.world.fresh_seed()));
        self.five = Some(FiveTable::new(FiveGame { id, known: seed.is_some(), rules }));
        self.paused = false;
    }

    pub(super) fn pass_in_five(&mut self, ms: u64) {
        let Some(five) = self.five_in_play() else { return };
        // However late this is, it is one step: the snake never runs ahead of what the player saw.
        five.due_ms = five.due_ms.map(|due| due.saturating_sub(ms)).filter(|&due| due > 0);
        if five.due_ms.is_some() {
            return;
        }
        let command = match five.game.rules.phase() {
            Phase::OpponentTurn => five.thinking.as_ref().and_then(Search::answer).flatten().map(Command::Answer),
            Phase::GomokuWon | Phase::GomokuDrawn | Phase::RoundWon => Some(Command::Proceed),
            Phase::Countdown(_) | Phase::Running => Some(Command::Tick),
            Phase::PlayerTurn | Phase::Over(_) => None,
        };
        command.into_iter().for_each(|command| self.play_five(command));
    }

    /// The opponent thinks only on its turn, and only while its game is being played.
    pub(super) fn let_opponent_think(&mut self) {
        let turn = self.five_in_play().and_then(|five| five.game.rules.opponent_turn());
        let Some(five) = &mut self.five else { return };
        five.thinking = turn.map(|turn| {
            five.thinking.take().unwrap_or_else(|| {
                Search::start(THINKING_TIME, &self.wake, move |should_stop| {
                    choose_move(&turn, turn.opponent.node_budget(), should_stop)
                })
            })
        });
    }

    /// Whether a snake is on show that would run on unsteered if the keyboard went elsewhere.
    pub fn needs_keyboard(&self) -> bool {
        self.page == Page::FiveGame && self.five.as_ref().is_some_and(|five| five.game.rules.tick_interval().is_some())
    }

    /// A snake that was under way goes on only when the player is ready for it.
    pub(super) fn hold_moving_snake(&mut self) {
        let is_moving = self.five.as_ref().is_some_and(|five| five.game.rules.phase() == Phase::Running);
        self.paused |= self.page == Page::FiveGame && is_moving;
    }

    fn five_in_play(&mut self) -> Option<&mut FiveTable> {
        let in_play = self.page == Page::FiveGame && !self.is_stopped();
        self.five.as_mut().filter(|_| in_play)
    }
}

fn effect_of(event: Event) -> Option<Effect> {
    match event {
        Event::StonePlaced(..) => Some(Effect::Stone),
        Event::Ate(_) => Some(Effect::Eat),
        Event::Entered(Phase::GomokuWon | Phase::RoundWon) => Some(Effect::LevelCleared),
        Event::Entered(Phase::Countdown(_)) => Some(Effect::Tick),
        Event::Entered(Phase::Over(Ending::CourseCleared)) => Some(Effect::Victory),
        Event::Entered(Phase::Over(_)) => Some(Effect::GameOver),
        Event::SnakeMoved | Event::Entered(_) => None,
    }
}
