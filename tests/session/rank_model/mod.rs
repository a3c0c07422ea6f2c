//! This model of a player at two windows keeps its own account of what the player has seen and done.
//!
//! No record may come from a game that is unfair by that account, no game may lose its rank without a cause in it, and
//! the controls' warnings must be true. `random_play.rs` chooses the player's actions and runs the test.

mod random_play;

use std::collections::{BTreeMap, BTreeSet};

use lianliankan_core::events::{Event, Notice, OWN_SEAT};
use lianliankan_core::games::{AUTOSAVE_MS, GameStatus};
use lianliankan_core::profile::{HallOfFame, Progress, Statistics, Stop};
use lianliankan_core::rules::board::Random;
use lianliankan_core::rules::ranking::HelpCost;
use lianliankan_core::rules::tile_game::{Command, JOURNEY_LEVELS, Phase, TileGame, TileMode};
use lianliankan_core::storage::read;
use serde_json::{Value, json};

use crate::home::{Home, put};
use crate::run::*;

const DUEL: &str = "duel";
/// A Load may cost the rank once the board's clock has run on for longer than this since the save.
const SHORT_LOOK_MS: u64 = 10_000;

/// The model knows a game by its id and its seed, because all the rounds of a Duel have one id.
type GameId = (u64, u64);

#[derive(Default)]
struct BoardFacts {
    shown_by: BTreeSet<GameId>,
    actions: u32,
    had_help: bool,
    /// The player has looked at the board for this long while it was timed.
    seen_ms: u64,
    /// No clock has run further than this on the board.
    clock_ms: u64,
    was_in_both_windows: bool,
}

#[derive(Default)]
struct GameFacts {
    /// A game is known if it was started from a seed or a code.
    is_known: bool,
    has_ended: bool,
    /// A level is unfair if it could not have set a record, and then neither can the game's later levels.
    has_unfair_level: bool,
    furthest_level: u32,
    /// A game is suspect once something has happened that may cost it its rank.
    is_suspect: bool,
    /// The program was killed while the game's clock ran, and no window has shown the game since.
    was_killed: bool,
}

/// A view is a snapshot of a game in one window.
#[derive(Clone)]
struct View {
    id: GameId,
    board: String,
    game: TileGame,
    is_in_view: bool,
    is_over: bool,
}

/// These totals show that the random play has reached each kind of check often enough.
#[derive(Default)]
struct Counts {
    records: usize,
    refusals: usize,
    honest_games: usize,
    warnings: usize,
}

struct Model {
    windows: [Run; 2],
    boards: BTreeMap<String, BoardFacts>,
    games: BTreeMap<GameId, GameFacts>,
    /// In these modes, a fair game has come to a result during the present step.
    fair_results: BTreeSet<TileMode>,
    counts: Counts,
    home: Home,
}

impl View {
    fn is_relaxed_for_a_top_ten(&self) -> bool {
        self.game.setup().relaxed && self.mode() != TileMode::Journey
    }

    fn mode(&self) -> TileMode {
        self.game.setup().mode
    }

    fn actions(&self) -> u32 {
        self.game.attempt(true).actions
    }

    fn is_timed(&self) -> bool {
        self.is_in_view && self.game.clock().started
    }
}

fn view_of(run: &Run, name: &str) -> Option<View> {
    let controller = run.game_of(mode(name))?;
    let seat = controller.seats().get(OWN_SEAT)?;
    let is_over = run.status(mode(name)) == Some(GameStatus::Over);
    Some(View {
        id: (controller.id(), seat.game.setup().seed),
        board: seat.game.dealt().to_string(),
        game: seat.game.clone(),
        is_in_view: seat.is_on_show() && !seat.is_hidden() && seat.game.phase() == Phase::Playing && !is_over,
        is_over,
    })
}

/// Reads each mode's records from disk. Duel's record is its wins, and Journey's first star does not count as one.
fn records(home: &Home) -> BTreeMap<TileMode, Value> {
    let hall = json!(read::<HallOfFame>(&home.folders.hall_of_fame(), &mut Vec::new()).unwrap_or_default());
    let statistics: Statistics = read(&home.folders.statistics(), &mut Vec::new()).unwrap_or_default();
    let progress: Progress = read(&home.folders.progress(), &mut Vec::new()).unwrap_or_default();
    let levels = (1..=JOURNEY_LEVELS).map(|level| {
        (progress.journey.stars(Stop::Picture(level)).max(1), progress.journey.best_ms(Stop::Picture(level)))
    });
    BTreeMap::from([
        (TileMode::Classic, hall["tables"]["classic"].clone()),
        (TileMode::Rush, hall["tables"]["rush"].clone()),
        (TileMode::Arcade, hall["tables"]["arcade-easy"].clone()),
        (TileMode::Journey, json!(levels.collect::<Vec<_>>())),
        (TileMode::Free, json!(progress.free)),
        (TileMode::Daily, json!(progress.daily.best_ms())),
        (TileMode::Duel, json!(statistics.total(DUEL).wins)),
    ])
}

impl Model {
    fn new(random: &mut Random) -> Model {
        let home = Home::new();
        let settings = json!({"free_layout": "6x4", "duel": {"rivals": ["beginner"], "props": false}});
        put(&home.folders.settings(), settings.to_string());
        set_today(TODAY);
        let mut model = Model {
            windows: [0, 1].map(|_| Run::seeded(&home, random.next_u64())),
            boards: BTreeMap::new(),
            games: BTreeMap::new(),
            fair_results: BTreeSet::new(),
            counts: Counts::default(),
            home,
        };
        model.look();
        model
    }

    fn view(&self, window: usize) -> Option<View> {
        let run = &self.windows[window];
        view_of(run, run.present_mode().name)
    }

    fn facts(&mut self, view: &View) -> (&mut BoardFacts, &mut GameFacts) {
        (self.boards.entry(view.board.clone()).or_default(), self.games.entry(view.id).or_default())
    }

    /// Adds the boards that the two windows show to the model's account.
    fn look(&mut self) {
        let views = [0, 1].map(|window| self.view(window).filter(|view| view.is_in_view));
        let is_same_board = matches!(&views, [Some(first), Some(second)] if first.board == second.board);
        for view in views.iter().flatten() {
            let (board, game) = self.facts(view);
            game.was_killed = false;
            board.shown_by.insert(view.id);
            board.clock_ms = board.clock_ms.max(view.game.clock().spent_ms);
            board.was_in_both_windows |= is_same_board;
            // Each Journey level is an attempt of its own, so an ending that Load took back spoils no unseen level.
            if view.mode() == TileMode::Journey && view.game.level() > game.furthest_level && game.has_ended {
                game.has_ended = false;
                game.is_suspect = true;
            }
            game.furthest_level = game.furthest_level.max(view.game.level());
            game.is_known |= view.game.setup().known;
            if board.shown_by.len() > 1 {
                for id in board.shown_by.clone() {
                    self.games.entry(id).or_default().is_suspect = true;
                }
            }
        }
    }

    /// Returns whether no other game has shown this game's board, and the game holds all that was done on that board.
    fn has_fair_play(&mut self, view: &View) -> bool {
        let (board, game) = self.facts(view);
        let is_first_sight = board.shown_by.iter().all(|&id| id == view.id) && !game.is_known;
        let has_hidden_help = board.had_help && (view.mode().is_single_board() || !view.game.had_help());
        let has_all_play = view.actions() >= board.actions && !game.has_ended && !game.has_unfair_level;
        is_first_sight && has_all_play && !has_hidden_help && !view.is_relaxed_for_a_top_ten()
    }

    /// Returns whether the game's clock has counted all the time for which the board was seen, or has run out.
    fn has_fair_clock(&mut self, view: &View) -> bool {
        let board = self.facts(view).0;
        // Two windows on one board learn of each other's time only as often as it is stored.
        let lag_ms = if board.was_in_both_windows { AUTOSAVE_MS } else { 0 };
        view.game.clock().spent_ms + lag_ms >= board.seen_ms || view.game.clock().left_ms == Some(0)
    }

    /// Notes a game that is given up. Its clock is not judged, because it earns no time bonus. Between levels, the
    /// cleared level has already been judged.
    fn note_given_up(&mut self, view: &View) {
        let is_fair = match view.game.phase() {
            Phase::BetweenLevels => !self.facts(view).1.has_unfair_level && !view.is_relaxed_for_a_top_ten(),
            _ => self.has_fair_play(view),
        };
        if is_fair {
            self.fair_results.insert(view.mode());
        }
        self.facts(view).1.has_ended |= !view.game.can_go_back();
    }

    /// Does something in one window, and notes any level or game that this has ended.
    fn act(&mut self, window: usize, act: impl FnOnce(&mut Run)) {
        let before = self.view(window);
        act(&mut self.windows[window]);
        let was_playing = |view: &View| {
            before.as_ref().is_some_and(|old| old.id == view.id && !old.is_over && old.game.phase() == Phase::Playing)
        };
        if let Some(view) = self.view(window).filter(was_playing) {
            let is_cleared = view.game.board().is_cleared() && before.is_some_and(|old| old.is_in_view);
            if is_cleared || view.is_over {
                let is_fair = self.has_fair_play(&view) && self.has_fair_clock(&view);
                if is_fair {
                    self.fair_results.insert(view.mode());
                } else {
                    self.counts.refusals += 1;
                }
                let game = self.facts(&view).1;
                game.has_unfair_level |= !is_fair && view.mode() != TileMode::Journey;
                game.has_ended |= view.is_over;
            }
        }
        self.look();
    }

    /// Lets the window's writes finish, and returns whether it found that the other window had played on.
    fn settle(&mut self, window: usize) -> bool {
        self.act(window, |run| {
            run.wait_for_writes();
            run.pass(0);
            run.wait_for_writes();
        });
        let reloaded = [Notice::PlayedElsewhere, Notice::EndedElsewhere].map(Event::Notice);
        std::mem::take(&mut self.windows[window].events).iter().any(|event| reloaded.contains(event))
    }

    fn pass(&mut self, ms: u64, is_frozen: bool) {
        let timed = [0, 1].map(|window| self.view(window).filter(View::is_timed).map(|view| view.board));
        for board in timed.into_iter().flatten().collect::<BTreeSet<_>>() {
            self.boards.entry(board).or_default().seen_ms += ms;
        }
        for window in [0, 1] {
            let was_running = self.view(window).is_some_and(|view| !view.is_over);
            self.act(window, |run| if is_frozen { run.pass_frozen(ms) } else { run.pass(ms) });
            if was_running && self.view(window).is_some_and(|view| view.is_over) {
                self.settle(window);
            }
        }
    }

    fn play(&mut self, window: usize, command: Command) {
        let run = &self.windows[window];
        let Some(view) = self.view(window) else { return };
        if !run.own_seat().can(command) {
            return;
        }
        let is_help = !matches!(command, Command::Match(_));
        let cost = run.cost_of_help();
        let was_ranked = run.unranked().is_none();
        self.act(window, |run| run.play(command));
        let Some(after) = self.view(window).filter(|after| after.board == view.board) else { return };
        if is_help && was_ranked {
            assert_eq!(self.windows[window].unranked().is_some(), cost == HelpCost::Rank, "{command:?} said {cost:?}");
            self.counts.warnings += usize::from(cost != HelpCost::Nothing);
        }
        let was_taken_back = self.settle(window);
        let (board, game) = self.facts(&view);
        board.had_help |= is_help;
        game.is_suspect |= is_help && (view.mode().is_single_board() || was_taken_back);
        if !was_taken_back {
            board.actions = board.actions.max(after.actions());
        }
    }

    /// Pauses the other window, and clears this window's board at a person's pace.
    fn clear_board(&mut self, window: usize) {
        self.act(1 - window, |run| run.set_paused(true));
        self.settle(1 - window);
        self.pass(AUTOSAVE_MS, false);
        self.settle(window);
        let start = self.view(window);
        while let Some(view) = self.view(window).filter(|view| view.is_in_view) {
            let Some(pair) = view.game.winning_pair() else { break };
            if start.as_ref().is_none_or(|start| start.board != view.board)
                || !self.windows[window].own_seat().can(Command::Match(pair))
            {
                break;
            }
            self.act(window, |run| run.play(Command::Match(pair)));
            let board = self.facts(&view).0;
            board.actions = board.actions.max(view.actions() + 1);
            self.pass(250, false);
        }
    }

    /// Does something that may replace a game, and answers any question.
    fn replace(&mut self, window: usize, gives_up: bool, act: impl FnOnce(&mut Run)) {
        let before = self.view(window);
        act(&mut self.windows[window]);
        // A Journey between levels is replaced with no question, and the other window may hold the level unfinished.
        if let Some(old) = before.filter(|old| old.game.phase() == Phase::BetweenLevels) {
            let holds_it = |run| view_of(run, old.mode().name()).is_some_and(|view| view.id == old.id);
            let is_only_elsewhere = !holds_it(&self.windows[window]) && holds_it(&self.windows[1 - window]);
            self.facts(&old).1.is_suspect |= is_only_elsewhere;
        }
        if let Some(asked) = self.windows[window].question() {
            if gives_up && let Some(view) = view_of(&self.windows[window], asked.name) {
                self.note_given_up(&view);
                // The other window may hold the game as it was earlier, with no autosave left to catch up from.
                let is_elsewhere =
                    view_of(&self.windows[1 - window], asked.name).is_some_and(|other| other.id == view.id);
                self.facts(&view).1.is_suspect |= is_elsewhere;
            }
            self.windows[window].answer(gives_up);
        }
        self.look();
    }

    fn load(&mut self, window: usize, gives_up: bool) {
        self.act(window, Run::look_at_save);
        self.settle(window);
        let Some(saved) = read::<TileGame>(&self.home.folders.save(), &mut Vec::new()) else { return };
        let is_warned = self.windows[window].load_costs_rank();
        let is_elsewhere =
            view_of(&self.windows[1 - window], saved.setup().mode.name()).is_some_and(|view| view.id.0 == saved.id());
        let was_killed = self.games.iter().any(|(id, game)| id.0 == saved.id() && game.was_killed);
        self.replace(window, gives_up, Run::load);
        if !self.windows[window].events.contains(&Notice::Loaded.into()) {
            return;
        }
        let view = self.view(window).unwrap();
        let is_ranked = self.windows[window].unranked().is_none();
        // Load's warning is checked only if the other window cannot have played on since the warning was given.
        if saved.sets_record() && saved.phase() == Phase::Playing && !is_elsewhere {
            assert_eq!(is_warned, !is_ranked, "Load said otherwise");
            self.counts.warnings += usize::from(is_warned);
        }
        let (board, game) = self.facts(&view);
        let went_back =
            board.actions > view.actions() || board.had_help != saved.had_help() || game.furthest_level > saved.level();
        let was_studied = board.clock_ms > saved.clock().spent_ms + SHORT_LOOK_MS;
        game.is_suspect |= went_back || was_studied || game.has_ended || is_elsewhere || was_killed;
    }

    fn light_lamp(&mut self, window: usize) {
        self.act(window, |run| run.change_settings(|settings| settings.lamp = true));
        if let Some(view) = self.view(window)
            && self.windows[window].lamp_is_lit()
        {
            let (board, game) = self.facts(&view);
            board.had_help = true;
            game.is_suspect = true;
        }
    }
}
