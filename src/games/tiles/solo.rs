//! One seat, and what its play leaves in the player's settings and records.

use std::path::PathBuf;
use std::slice;

use crate::events::{Event, OWN_SEAT, SeatEvent};
use crate::games::context::Context;
use crate::games::controller::{Change, Controller, Game, Input, Pace, Standing};
use crate::games::environment::fresh_id;
use crate::games::seat::{Attention, Seat};
use crate::profile::{Entry, Profile, TopTen};
use crate::rules::tile_game::{self, Ending, Phase, Setup, TileGame, TileMode};
use crate::storage::{Damage, Document, from_json};

pub struct Solo {
    seat: Seat,
}

impl Document for TileGame {
    const VERSION: u64 = 2;
    const INDENTED: bool = false;

    fn parse(json: &str) -> Result<TileGame, Damage> {
        from_json::<TileGame>(json)?.validated().map_err(Damage::content)
    }
}

impl Solo {
    pub fn open(game: TileGame) -> Game {
        Box::new(Solo { seat: Seat::new(game) })
    }

    pub fn deal(setup: Setup) -> Game {
        Solo::open(TileGame::new(setup, fresh_id()))
    }

    pub fn game(&self) -> &TileGame {
        &self.seat.game
    }

    fn pass_on(&mut self, events: Vec<SeatEvent>, context: &mut Context) -> Change {
        let mut change = Change::None;
        for event in events {
            match &event {
                SeatEvent::Played(tile_game::Event::Refused(_)) => {}
                SeatEvent::Played(played) => {
                    change = Change::Move;
                    self.record(played, &mut context.profile);
                }
                _ => {}
            }
            context.emit(Event::Seat(OWN_SEAT, event));
        }
        change
    }

    fn record(&mut self, event: &tile_game::Event, profile: &mut Profile) {
        match event {
            tile_game::Event::Matched(_) => profile.change_settings(|settings| settings.has_matched = true),
            tile_game::Event::LevelCleared(_) if self.entry().is_none() => {
                let (game, best) = (self.game().clone(), profile.progress.best_ms(self.game()));
                profile.change_progress(move |progress| progress.note_cleared(&game));
                self.seat.set_best_time = profile.progress.best_ms(self.game()) != best;
            }
            _ => {}
        }
    }

    /// Whether a board that is played for a best time may have been studied since it was saved.
    fn is_second_try(&self, replaced: Option<&dyn Controller>) -> bool {
        let is_as_saved = |old: &Solo| old.id() == self.id() && old.game().board() == self.game().board();
        let old = replaced.and_then(<dyn Controller>::of_kind::<Solo>);
        self.entry().is_none() && !old.is_some_and(|old| is_as_saved(old) && old.is_ranked())
    }

    fn is_ranked(&self) -> bool {
        self.game().sets_record() && !self.game().is_over()
    }
}

impl Controller for Solo {
    fn mode(&self) -> &'static str {
        self.game().setup().mode.name()
    }

    fn id(&self) -> u64 {
        self.game().id()
    }

    fn standing(&self, context: &Context) -> Standing {
        // The day's one try at a record counts from the deal.
        let is_todays_try = self.is_ranked() && self.game().setup().day.is_some_and(|day| day == context.today());
        match self.game() {
            game if game.is_over() => Standing::Over,
            game if game.is_in_progress() || is_todays_try => Standing::InProgress,
            _ => Standing::Untouched,
        }
    }

    fn pace(&self) -> Pace {
        match self.game() {
            game if !game.clock().started => Pace::Unstarted,
            // Between levels too, because the next one starts by itself.
            game if game.time_limit().is_some() => Pace::CountingDown,
            _ => Pace::Leisurely,
        }
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.seat.ms_until_next_change()
    }

    fn attend(&mut self, attention: Attention, context: &mut Context) -> Change {
        let events = self.seat.attend(attention, context.waker());
        // A lamp that was left on elsewhere must not spend the day's one try.
        if events.contains(&SeatEvent::Shown) && self.game().setup().mode == TileMode::Daily && self.is_ranked() {
            context.profile.change_settings(|settings| settings.lamp = false);
        }
        let change = self.pass_on(events, context);
        if self.seat.has_lamp() && context.profile.settings.lamp && self.is_ranked() {
            self.seat.game.mark_helped();
            return Change::Move;
        }
        change
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        let time = if self.seat.clock_is_running() { Change::Slight } else { Change::None };
        let events = self.seat.pass(ms);
        self.pass_on(events, context).max(time)
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        let Input::Seat(OWN_SEAT, input) = input else { return Change::None };
        let events = self.seat.take(input);
        self.pass_on(events, context)
    }

    fn store(&self, path: PathBuf, profile: &Profile) {
        profile.keep(path, (!self.game().is_over()).then(|| self.game().clone()));
    }

    fn entry(&self) -> Option<Entry> {
        let game = self.game();
        let top_ten = match game.setup().mode {
            TileMode::Classic => TopTen::Classic,
            TileMode::Arcade => TopTen::Arcade(game.setup().difficulty),
            TileMode::Journey | TileMode::Free | TileMode::Daily => return None,
        };
        let (score, level, loaded) = (game.score(), game.level(), game.was_loaded());
        Some(Entry { top_ten, game: game.id(), score, level, loaded, is_ranked: game.sets_record() })
    }

    fn seats(&self) -> &[Seat] {
        slice::from_ref(&self.seat)
    }

    fn can_save(&self) -> bool {
        !self.game().is_over()
    }

    fn begin(&mut self, replaced: Option<&dyn Controller>, context: &mut Context) {
        let (setup, profile) = (self.game().setup(), &mut context.profile);
        // The menus, and the mode's next game, follow the game that begins.
        let (difficulty, map) = (setup.difficulty, setup.map());
        match setup.mode {
            TileMode::Arcade => profile.change_settings(move |settings| settings.difficulty = difficulty),
            TileMode::Classic => profile.change_settings(move |settings| settings.map = map),
            _ => {}
        }
        let is_known = match setup.day {
            _ if self.game().was_loaded() => self.is_second_try(replaced),
            Some(day) => {
                let was_tried = profile.progress.daily.was_tried(day);
                profile.change_progress(move |progress| progress.daily.begin(day));
                was_tried
            }
            None => false,
        };
        if is_known {
            self.seat.game.mark_known();
        }
    }

    fn is_outdated(&self, context: &Context) -> bool {
        let (setup, settings) = (self.game().setup(), &context.profile.settings);
        match setup.mode {
            TileMode::Daily => setup.day != Some(context.today()),
            _ if self.game().is_in_progress() => false,
            // An untouched board gives way to a map or a difficulty that was chosen since.
            TileMode::Classic => setup.map() != settings.map,
            TileMode::Arcade => setup.difficulty != settings.difficulty,
            TileMode::Journey | TileMode::Free => false,
        }
    }

    fn successor(&self, context: &mut Context) -> Option<Game> {
        let (game, seed) = (self.game(), context.fresh_seed());
        Some(Solo::deal(match game.setup().mode {
            TileMode::Journey if game.phase() != Phase::Over(Ending::Victory) => {
                Setup::journey(game.level() + u32::from(game.phase() == Phase::BetweenLevels), seed)
            }
            TileMode::Free => Setup::free(game.setup().source.clone(), game.shift(), seed),
            _ => return None,
        }))
    }
}
