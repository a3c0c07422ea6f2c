//! The controller of a tile game for one player. It also writes the results to the player's profile.

use std::slice;

use jiff::civil::Date;

use crate::events::{Event, Notice, OWN_SEAT, SeatEvent};
use crate::games::context::Context;
use crate::games::controller::{Change, Controller, Game, GameStatus, Input, PausePolicy};
use crate::games::environment::fresh_id;
use crate::games::seat::{Attention, Response, Seat};
use crate::profile::{BestTime, Entry, Look, Played, Stop, Tally, TopTen};
use crate::rules::ranking::{AttemptState, Showing, Unranked};
use crate::rules::tile_game::{self, Command, Ending, Phase, Setup, TileGame, TileMode};
use crate::storage::Contents;

pub struct Solo {
    seat: Seat,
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

    /// Applies the commands that the seat has returned.
    fn apply(&mut self, response: Response, context: &mut Context) -> Change {
        let events = self.seat.apply_response(response);
        let change = self.emit(events, context);
        close_long_record(&mut self.seat.game, context);
        change
    }

    /// Emits the seat's events, and notes in the profile what they have earned.
    fn emit(&mut self, events: Vec<SeatEvent>, context: &mut Context) -> Change {
        let mut change = Change::None;
        for event in events {
            if let SeatEvent::Played(played) = &event {
                change = change.max(change_by(played));
                self.note_in_profile(played, context);
            }
            context.emit(Event::Seat(OWN_SEAT, event));
        }
        change
    }

    fn note_in_profile(&mut self, event: &tile_game::Event, context: &mut Context) {
        match event {
            tile_game::Event::LevelCleared(_) => {
                self.record_cleared_level(context);
                self.keep_record(context);
            }
            tile_game::Event::Over(Ending::TimeUp | Ending::NoMoves | Ending::GoalMissed) => self.keep_record(context),
            _ => {}
        }
    }

    fn keep_record(&self, context: &Context) {
        context.profile.keep_ended_board(self.game(), context.today());
    }

    fn record_cleared_level(&mut self, context: &mut Context) {
        let today = context.today();
        let profile = &mut context.profile;
        // The statistics are updated at each level, because a game of many levels may be left unfinished for weeks.
        if let Some(played) = self.played() {
            profile.note_played(self.mode(), played);
        }
        let at_last_match = AttemptState { showing: Showing::Timed, ..self.game().attempt(true) };
        if let Err(reason) = profile.judge_result(&at_last_match) {
            self.seat.game.forfeit(reason);
        }
        if self.keeps_best_times() {
            let game = self.game().clone();
            let best = profile.progress.best_ms(&game);
            let stars = profile.progress.journey.total_stars();
            profile.change_progress(move |progress| progress.note_cleared(&game, &at_last_match));
            self.seat.unlocked_look = Look::unlocked_between(stars, profile.progress.journey.total_stars());
            self.seat.set_best_time = profile.progress.best_ms(self.game()) != best;
            if self.seat.set_best_time {
                profile.keep_best_time(self.game(), today);
            }
            if self.seat.set_best_time && best.is_some() {
                context.emit(Event::NewRecord);
            }
        }
    }

    fn begin_daily(&mut self, day: Date, context: &mut Context) {
        // The first release kept no attempts, only the day of the last try.
        if context.profile.progress.daily.was_tried(day) {
            self.seat.game.forfeit(Unranked::Seen);
        }
        let today = context.today();
        context.profile.change_progress(move |progress| progress.daily.mark_if_late(day, today));
        if day < today {
            self.seat.game.forfeit(Unranked::Late);
        } else if context.profile.progress.daily.is_late(day) {
            context.emit(Notice::DailyIsLate);
        }
    }

    fn keeps_best_times(&self) -> bool {
        self.game().setup().mode.keeps_best_times()
    }

    fn is_ranked(&self) -> bool {
        self.game().sets_record() && !self.game().is_over()
    }
}

/// Keeps the autosave of a board in play from growing without end.
pub fn close_long_record(game: &mut TileGame, context: &Context) {
    if game.phase() == Phase::Playing
        && let Some(record) = game.close_long_record()
    {
        context.profile.keep_long_record(game, record);
    }
}

pub fn change_by(event: &tile_game::Event) -> Change {
    use tile_game::Event::{ClockStarted, DeadEnd, Dealt, Over, Refused};
    match event {
        Refused(_) => Change::None,
        ClockStarted | Dealt | DeadEnd | Over(_) => Change::Major,
        _ => Change::Move,
    }
}

impl Controller for Solo {
    fn mode(&self) -> &'static str {
        self.game().setup().mode.name()
    }

    fn id(&self) -> u64 {
        self.game().id()
    }

    fn status(&self, context: &Context) -> GameStatus {
        // The day's one try at a record counts from the deal.
        let is_todays_try = self.is_ranked() && self.game().setup().day.is_some_and(|day| day == context.today());
        match self.game() {
            game if game.is_over() => GameStatus::Over,
            // The Journey keeps each level's result, so between two levels there is nothing to lose.
            game if game.setup().mode == TileMode::Journey && game.phase() == Phase::BetweenLevels => {
                GameStatus::Untouched
            }
            game if game.is_in_progress() || is_todays_try => GameStatus::InProgress,
            _ => GameStatus::Untouched,
        }
    }

    fn pause_policy(&self) -> PausePolicy {
        match self.game() {
            game if !game.clock().started => PausePolicy::Unstarted,
            game if game.setup().relaxed => PausePolicy::Leisurely,
            // This holds between levels too, because Rush's next one starts by itself.
            game if game.time_limit().is_some() || game.sets_record() => PausePolicy::Timed,
            _ => PausePolicy::Leisurely,
        }
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.seat.ms_until_next_change()
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        let events = self.seat.set_attention(attention, context.waker());
        // "Can I Still Win?" counts as help, so having left it on for another board must not switch it on for this one.
        let is_shown_anew = events.contains(&SeatEvent::Shown);
        if is_shown_anew && self.seat.has_lamp() && !self.game().had_help() {
            context.profile.change_settings(|settings| settings.lamp = false);
        }
        if is_shown_anew && self.seat.has_lamp() {
            self.seat.own_ghost = BestTime::of(self.game()).and_then(|best_time| context.profile.ghost_of(&best_time));
        }
        let mut change = self.emit(events, context);
        if self.seat.has_lamp() && context.profile.settings.lamp && !self.game().had_help() {
            change = change.max(self.apply(Response::command(Command::AskOutlook), context));
        }
        change
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        let time = if self.seat.clock_is_running() { Change::Minor } else { Change::None };
        let response = self.seat.pass(ms);
        self.apply(response, context).max(time)
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        match input {
            Input::Seat(OWN_SEAT, input) => {
                let response = self.seat.handle_input(input);
                self.apply(response, context)
            }
            _ => Change::None,
        }
    }

    fn attempt(&self, context: &Context) -> Option<AttemptState> {
        let mut attempt = self.game().attempt(self.seat.is_on_show() && !self.seat.is_hidden());
        // The board of today's Daily is remembered as one, even where a code or a seed has brought it.
        if attempt.is_known && attempt.level == 1 && self.game().setup().deals_daily_of(context.today()) {
            attempt.mode = TileMode::Daily.name();
        }
        Some(attempt)
    }

    fn forfeit(&mut self, reason: Unranked) {
        self.seat.game.forfeit(reason);
    }

    fn count_missed_time(&mut self, ms: u64, context: &mut Context) -> Change {
        // A save from before the first click has a clock that has yet to start.
        let commands = vec![Command::StartClock, Command::TimePassed { ms }];
        self.apply(Response { commands, events: Vec::new() }, context).max(Change::Minor)
    }

    fn contents(&self) -> Option<Contents> {
        Some(Contents::of(self.game()))
    }

    fn entry(&self) -> Option<Entry> {
        let game = self.game();
        let top_ten = match game.setup().mode {
            TileMode::Classic => TopTen::Classic,
            TileMode::Arcade => TopTen::Arcade(game.setup().difficulty),
            TileMode::Rush => TopTen::Rush,
            TileMode::Journey
            | TileMode::Free
            | TileMode::Daily
            | TileMode::Puzzle
            | TileMode::Duel
            | TileMode::Together
            | TileMode::Lesson => return None,
        };
        let combo = (top_ten == TopTen::Rush).then(|| game.combo().longest());
        Some(Entry {
            top_ten,
            game: game.id(),
            score: game.score(),
            level: game.level(),
            combo,
            loaded: game.was_loaded(),
        })
    }

    fn played(&self) -> Option<Played> {
        let game = self.game();
        let wins = game.boards_cleared().into();
        let pairs = game.total_pairs();
        let ms = game.total_ms();
        // Boards differ in size, so the modes that keep best times compare games by the milliseconds for a pair.
        let ms_per_pair = if wins > 0 && pairs > 0 { u32::try_from(ms / pairs).ok() } else { None };
        let result = match game.setup().relaxed {
            // The chart compares games, and one without a countdown has neither a fair time nor a fair score.
            true => None,
            false if self.keeps_best_times() => ms_per_pair,
            false => Some(game.score()),
        };
        let tally = Tally { games: 1, wins, pairs, ms, longest_combo: game.combo().longest() };
        (pairs > 0).then_some(Played { game: game.id(), tally, result })
    }

    fn seats(&self) -> &[Seat] {
        slice::from_ref(&self.seat)
    }

    fn can_save(&self) -> bool {
        !self.game().is_over() && self.game().can_go_back()
    }

    fn begin(&mut self, context: &mut Context) {
        let setup = self.game().setup();
        let profile = &mut context.profile;
        // The menus, and the mode's next game, follow the game that begins.
        let difficulty = setup.difficulty;
        let chosen = setup.clone();
        match setup.mode {
            TileMode::Arcade => profile.change_settings(move |settings| settings.difficulty = difficulty),
            TileMode::Classic => profile.change_settings(move |settings| settings.choose_classic(&chosen)),
            _ => {}
        }
        if let Some(day) = setup.day
            && !self.game().was_loaded()
        {
            self.begin_daily(day, context);
        }
    }

    fn give_up(&self, context: &mut Context) {
        self.keep_record(context);
    }

    fn is_as_far_as(&self, other: &dyn Controller) -> bool {
        let position = |solo: &Solo| (solo.id(), solo.game().level(), solo.game().board().clone());
        other.of_kind::<Solo>().is_some_and(|other| position(other) == position(self))
    }

    fn is_outdated(&self, context: &Context) -> bool {
        let setup = self.game().setup();
        let settings = &context.profile.settings;
        match setup.mode {
            TileMode::Daily => setup.day != Some(context.today()),
            _ if self.game().is_in_progress() => false,
            // An untouched board gives way to a pace, a map or a difficulty that was chosen since.
            mode if mode.can_relax() && setup.relaxed != settings.relaxed => true,
            TileMode::Classic => setup.source != settings.classic(setup.seed).source,
            TileMode::Arcade => setup.difficulty != settings.difficulty,
            TileMode::Journey
            | TileMode::Free
            | TileMode::Rush
            | TileMode::Puzzle
            | TileMode::Duel
            | TileMode::Together
            | TileMode::Lesson => false,
        }
    }

    fn successor(&self, context: &mut Context) -> Option<Game> {
        let game = self.game();
        let seed = context.fresh_seed();
        Some(Solo::deal(match game.setup().mode {
            TileMode::Journey => {
                let stop = match Stop::of(game) {
                    stop if !game.has_met_goal() => stop,
                    Stop::Picture(_) if game.is_over() => return None,
                    Stop::Picture(level) => Stop::Picture(level + 1),
                    stop => stop.next().unwrap_or(stop),
                };
                stop.setup(seed)?.relaxed_if(context.profile.settings.relaxed)
            }
            // A past Daily is tried again, and today's is the mode's usual game.
            TileMode::Daily if game.attempt(false).unranked() == Some(Unranked::Late) => {
                Setup::daily(game.setup().day?)
            }
            TileMode::Free => Setup::free(game.setup().source.clone(), game.shift(), seed),
            _ => return None,
        }))
    }
}
