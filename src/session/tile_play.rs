//! Playing the tile game: commands, what the player hears of them, and the solver at its side.

use std::time::Duration;

use super::notice::Notice;
use super::search::Search;
use super::switching::Choice;
use super::tile_table::TileTable;
use super::{Page, Session};
use crate::audio::Effect;
use crate::game::{Command, Ending, Event, Game, Outlook, Phase, Refusal};
use crate::tiles::{self, Cell, DealCode};

/// The longest that a hint waits for the solver.
const QUICK_LOOK: Duration = Duration::from_millis(100);
/// A board that the quick look left open gets this too, for the lamp and Rewind.
const LONG_LOOK: Duration = Duration::from_millis(1500);

impl Session {
    pub fn can_play(&self, command: Command) -> bool {
        self.game().is_some_and(|game| game.check(command).is_ok())
    }

    pub fn play(&mut self, command: Command) {
        let Some(table) = &mut self.tiles else { return };
        if command == Command::Hint && table.game.check(command).is_ok() && table.game.outlook().is_none() {
            table.hint_wanted = true;
            return;
        }
        let clock_was_started = table.game.clock().started;
        let events = table.game.apply(command);
        table.show(&events);
        if !events.is_empty() {
            table.lit_face = None;
        }
        let changed = table.game.clock().started != clock_was_started || events.iter().any(changes_stored_game);
        self.unsaved |= changed || matches!(command, Command::TimePassed { .. });
        events.iter().for_each(|event| self.react(event));
        if changed {
            self.think_ahead();
            self.autosave();
        }
    }

    pub fn select_at_cursor(&mut self) {
        if let Some(cursor) = self.tiles.as_ref().map(|table| table.cursor) {
            self.play(Command::Select(cursor));
        }
    }

    pub fn move_cursor(&mut self, down: i8, right: i8, jump: bool) {
        if let Some(table) = self.table_in_play() {
            table.move_cursor(down, right, jump);
        }
    }

    /// Lights every tile with the face of the one at `cell`, or puts that light out.
    pub fn light_face(&mut self, cell: Cell) {
        if let Some(table) = self.table_in_play() {
            table.lit_face = table.game.board().face(cell).filter(|&face| table.lit_face != Some(face));
        }
    }

    /// Says whether anything was selected or lit.
    pub fn deselect(&mut self) -> bool {
        let Some(table) = self.table_in_play() else { return false };
        let had_any = table.lit_face.take().is_some() || table.game.selected().is_some();
        self.play(Command::Deselect);
        had_any
    }

    /// The code of the level on screen.
    pub fn deal_code(&self) -> Option<DealCode> {
        self.game().filter(|_| self.page == Page::Tiles).and_then(|game| game.setup().code_of(game.level()))
    }

    pub fn start_replay(&mut self) {
        self.tiles.iter_mut().for_each(TileTable::start_replay);
    }

    pub fn stop_replay(&mut self) {
        self.tiles.iter_mut().for_each(TileTable::stop_replay);
    }

    /// A clock that has stopped must not let the player study the board.
    pub fn tiles_are_hidden(&self) -> bool {
        let hides = |started| self.paused || started && self.is_stopped();
        self.game().is_some_and(|game| game.phase() == Phase::Playing && hides(game.clock().started))
    }

    pub fn lamp_is_lit(&self) -> bool {
        let has_lamp = self.game().is_some_and(|game| game.setup().mode.is_single_board() && !game.is_over());
        has_lamp && self.profile.settings.lamp
    }

    pub(super) fn count_lamp_as_help(&mut self) {
        if self.page == Page::Tiles && self.lamp_is_lit() && self.game().is_some_and(Game::sets_record) {
            self.tiles.iter_mut().for_each(|table| table.game.mark_helped());
            self.unsaved = true;
        }
    }

    fn table_in_play(&mut self) -> Option<&mut TileTable> {
        self.tiles.as_mut().filter(|table| table.game.check(Command::Deselect).is_ok())
    }

    pub(super) fn pass_in_tiles(&mut self, ms: u64) {
        let stopped = self.is_stopped() || self.page != Page::Tiles;
        let Some(table) = self.tiles.as_mut().filter(|_| !stopped) else { return };
        if table.is_waiting() {
            table.wait_ms = table.wait_ms.saturating_sub(ms);
            match (table.wait_ms, table.is_replaying()) {
                (0, true) if table.step_replay() => self.profile.sound(Effect::Match),
                (0, false) => self.play(Command::NextLevel),
                _ => {}
            }
        } else if table.game.clock_is_running() {
            let before = table.game.clock().shown_seconds();
            self.play(Command::TimePassed { ms });
            let clock = self.game().filter(|game| !game.is_over()).map(Game::clock);
            if clock.is_some_and(|clock| clock.is_nearly_out() && clock.shown_seconds() != before) {
                self.profile.sound(Effect::Tick);
            }
        }
    }

    /// Sets the solver to work on the present board, so that a hint is ready before it is asked for.
    pub(super) fn think_ahead(&mut self) {
        self.count_lamp_as_help();
        let Some(table) = self.tiles.as_mut().filter(|table| table.game.phase() == Phase::Playing) else { return };
        let limit = match table.game.outlook() {
            _ if table.solving.is_some() => return,
            None => QUICK_LOOK,
            Some(Outlook::Unsure) if !table.solved_at_length && table.game.setup().mode.is_single_board() => LONG_LOOK,
            Some(_) => return,
        };
        table.solved_at_length = limit == LONG_LOOK;
        let (board, shift) = (table.game.board().clone(), table.game.shift());
        table.solving = Some(Search::start(limit, &self.wake, move |should_stop| {
            let verdict = tiles::solve(&board, shift, u64::MAX, should_stop);
            (board, verdict)
        }));
    }

    pub(super) fn collect_verdict(&mut self) {
        let Some(table) = &mut self.tiles else { return };
        let Some((board, verdict)) = table.solving.as_ref().and_then(Search::answer) else { return };
        table.solving = None;
        table.game.learn(&board, verdict);
        if std::mem::take(&mut table.hint_wanted) {
            self.play(Command::Hint);
        }
        self.think_ahead();
    }

    fn react(&mut self, event: &Event) {
        let Some(game) = self.game() else { return };
        let (mode, pairs_left) = (game.setup().mode, game.board().tile_count() / 2);
        let (effect, notice) = match *event {
            Event::Selected(_) | Event::Deselected => (Some(Effect::Select), None),
            Event::Mismatched(_) => (Some(Effect::Select), Some(Notice::Mismatched)),
            Event::Blocked(_) => (Some(Effect::Miss), Some(Notice::Blocked)),
            Event::Matched(_) => {
                self.change_settings(|settings| settings.has_matched = true);
                (Some(Effect::Match), Some(Notice::Matched { pairs_left }))
            }
            Event::Lucky(luck) => {
                (Some(if luck.is_good() { Effect::Bonus } else { Effect::Penalty }), Some(Notice::Lucky(luck)))
            }
            Event::Hinted(hint) => {
                self.profile.tell(Notice::HintAt(hint.pair));
                let warning = match hint.outlook {
                    Outlook::Winnable => None,
                    Outlook::Lost => Some(Notice::HintOnLostBoard),
                    Outlook::Unsure => Some(Notice::HintIsUnproved),
                };
                (Some(Effect::Hint), warning)
            }
            Event::Shuffled { at_dead_end: true } => (Some(Effect::Shuffle), Some(Notice::ShuffledAtDeadEnd)),
            Event::Shuffled { at_dead_end: false } => (Some(Effect::Shuffle), Some(Notice::Shuffled)),
            Event::Undone => (Some(Effect::Select), Some(Notice::Undone)),
            Event::Redone => (Some(Effect::Select), Some(Notice::Redone)),
            Event::Rewound { matches, to } => (Some(Effect::Shuffle), Some(Notice::Rewound { matches, to })),
            Event::DeadEnd => (Some(Effect::Miss), None),
            Event::LevelCleared(_) => {
                let goes_on = !game.is_over();
                let is_best = self.record_level();
                self.tiles.iter_mut().for_each(|table| table.set_best_time = is_best);
                (goes_on.then_some(Effect::LevelCleared), None)
            }
            Event::Over(ending) => {
                self.enter_in_hall(Choice::Tiles(mode));
                (Some(if ending == Ending::Victory { Effect::Victory } else { Effect::GameOver }), None)
            }
            Event::Dealt | Event::Refused(Refusal::NotPlaying) => (None, None),
            Event::Refused(refusal) => (None, Some(Notice::Refused(refusal))),
        };
        effect.into_iter().for_each(|effect| self.profile.sound(effect));
        notice.into_iter().for_each(|notice| self.profile.tell(notice));
    }
}

fn changes_stored_game(event: &Event) -> bool {
    use Event::{Blocked, Deselected, Mismatched, Refused, Selected};
    !matches!(event, Selected(_) | Deselected | Mismatched(_) | Blocked(_) | Refused(_))
}
