//! The controller of a puzzle. It judges each move at once, and rates the player's first try.

use serde_json::Value;

use super::supply::Supply;
use crate::events::{Event, OWN_SEAT, SeatEvent};
use crate::games::context::Context;
use crate::games::controller::{Change, Controller, DefaultStart, Game, GameStatus, Input, Mode, PausePolicy, Start};
use crate::games::environment::fresh_id;
use crate::games::seat::{Attention, Response, Seat};
use crate::games::tiles::{change_by, close_long_record};
use crate::profile::{Played, PuzzleHistory, Tally};
use crate::rules::board::solve;
use crate::rules::puzzle::{Grade, PuzzleCode};
use crate::rules::ranking::HelpCost;
use crate::rules::tile_game::{self, Outlook, Setup, TileGame};
use crate::storage::{Contents, Damage, Document, Place};

pub const MODE: Mode =
    Mode { name: "puzzle", has_start_page: false, is_resumed: true, start, version: TileGame::VERSION, parse };

/// A puzzle has far fewer positions than this, so each of its moves is judged at once. Only an edited file has more.
const NODES_FOR_A_VERDICT: u64 = 50_000;

/// A request for a puzzle that the player has chosen, which does not move the rating.
#[derive(Clone, Copy, Debug)]
pub enum PuzzleStart {
    Code(PuzzleCode),
    Grade(Grade),
}

pub struct Puzzles {
    id: u64,
    pub code: PuzzleCode,
    /// Whether the game has chosen the puzzle, so that the first try moves the rating.
    pub is_rated: bool,
    /// The seat is `None` until the puzzle has been made.
    seat: Option<Seat>,
    supply: Supply,
}

fn start(request: DefaultStart, context: &mut Context) -> Game {
    let grade = context.profile.puzzles.rating.next_grade();
    let seed = request.seed.unwrap_or_else(|| context.fresh_seed());
    Puzzles::waiting_for(PuzzleCode { grade, seed }, request.seed.is_none(), Supply::default())
}

fn parse(_mode: Mode, stored: Value, lost: &mut Vec<Place>) -> Result<Game, Damage> {
    let game = TileGame::parse(stored, lost)?;
    let code = game.setup().puzzle.ok_or_else(|| Damage::Value("mode".into()))?;
    let is_rated = !game.setup().known;
    Ok(Box::new(Puzzles { id: game.id(), code, is_rated, seat: Some(Seat::new(game)), supply: Supply::default() }))
}

impl Start for PuzzleStart {
    fn game(&self, _on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        let code = match *self {
            PuzzleStart::Code(code) => code,
            PuzzleStart::Grade(grade) => PuzzleCode { grade, seed: context.fresh_seed() },
        };
        Some(Puzzles::waiting_for(code, false, Supply::default()))
    }
}

impl Puzzles {
    fn waiting_for(code: PuzzleCode, is_rated: bool, supply: Supply) -> Game {
        Box::new(Puzzles { id: fresh_id(), code, is_rated, seat: None, supply })
    }

    /// Whether the rating still waits for the outcome of this puzzle.
    pub fn is_first_try(&self, history: &PuzzleHistory) -> bool {
        self.is_rated && self.seat.is_some() && history.first_try_at(self.code).is_none()
    }

    /// Whether New would bring the next puzzle without a wait.
    pub fn has_next_ready(&self, history: &PuzzleHistory) -> bool {
        self.supply.ready_code(self.next_grade(history, false)).is_some()
    }

    /// The grade of the next puzzle, if this one is left solved or missed.
    fn next_grade(&self, history: &PuzzleHistory, is_solved: bool) -> Grade {
        if self.is_first_try(history) {
            history.rating_after(self.code.grade, is_solved).next_grade()
        } else if self.is_rated {
            history.rating.next_grade()
        } else {
            self.code.grade
        }
    }

    fn note_try(&self, is_solved: bool, context: &mut Context) {
        if self.is_first_try(&context.profile.puzzles) {
            let code = self.code;
            context.profile.puzzles.refresh();
            context.profile.change_puzzles(move |history| history.note_try(code, is_solved));
        }
    }

    fn apply(&mut self, respond: impl FnOnce(&mut Seat) -> Response, context: &mut Context) -> Change {
        let Some(seat) = &mut self.seat else { return Change::None };
        let was_winnable = seat.game.outlook() == Some(Outlook::Winnable);
        let response = respond(seat);
        let mut events = seat.apply_response(response);
        judge(&mut seat.game);
        close_long_record(&mut seat.game, context);
        if was_winnable && seat.game.outlook() == Some(Outlook::Lost) {
            events.push(SeatEvent::LosingMove);
        }
        let mut change = Change::None;
        for event in events {
            self.note_in_profile(&event, context);
            if let SeatEvent::Played(played) = &event {
                change = change.max(change_by(played));
            }
            context.emit(Event::Seat(OWN_SEAT, event));
        }
        change
    }

    fn note_in_profile(&self, event: &SeatEvent, context: &mut Context) {
        match (event, &self.seat) {
            (SeatEvent::LosingMove | SeatEvent::Played(tile_game::Event::Hinted(_)), _) => {
                self.note_try(false, context)
            }
            (SeatEvent::Played(tile_game::Event::LevelCleared(_)), Some(seat)) => {
                self.note_try(true, context);
                context.profile.keep_ended_board(&seat.game, context.today());
            }
            _ => {}
        }
    }
}

fn judge(game: &mut TileGame) {
    if game.outlook().is_none() {
        let board = game.board().clone();
        game.learn(&board, solve(&board, game.shift(), NODES_FOR_A_VERDICT, &|| false));
    }
}

impl Controller for Puzzles {
    fn mode(&self) -> &'static str {
        MODE.name
    }

    fn id(&self) -> u64 {
        self.id
    }

    fn status(&self, context: &Context) -> GameStatus {
        match &self.seat {
            Some(seat) if seat.game.is_over() => GameStatus::Over,
            // Leaving a first try is a miss, so the player is asked.
            _ if self.is_first_try(&context.profile.puzzles) => GameStatus::InProgress,
            _ => GameStatus::Untouched,
        }
    }

    fn pause_policy(&self) -> PausePolicy {
        PausePolicy::Unstarted
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.seat.as_ref()?.ms_until_next_change()
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        let mut change = Change::None;
        self.supply.collect();
        if attention != Attention::Away
            && self.seat.is_none()
            && let Some(puzzle) = self.supply.take(self.code, context)
        {
            let setup = Setup { known: !self.is_rated, ..Setup::puzzle(&puzzle) };
            self.seat = Some(Seat::new(TileGame::new(setup, self.id)));
            change = Change::Major;
        }
        let Some(seat) = &mut self.seat else { return change };
        judge(&mut seat.game);
        let is_lost = seat.game.outlook() == Some(Outlook::Lost);
        for event in seat.set_attention(attention, context.waker()) {
            context.emit(Event::Seat(OWN_SEAT, event));
        }
        // A program that was killed may have stored the losing move, but not yet the miss.
        if is_lost {
            self.note_try(false, context);
        }
        if attention != Attention::Away {
            let grades = [true, false].map(|is_solved| self.next_grade(&context.profile.puzzles, is_solved));
            self.supply.prepare(&grades, context);
        }
        change
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        self.apply(|seat| seat.pass(ms), context)
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        let Input::Seat(OWN_SEAT, input) = input else { return Change::None };
        self.apply(|seat| seat.handle_input(input), context)
    }

    fn contents(&self) -> Option<Contents> {
        Some(Contents::of(&self.seat.as_ref()?.game))
    }

    fn played(&self) -> Option<Played> {
        let game = &self.seat.as_ref()?.game;
        let wins = game.boards_cleared().into();
        let tally = Tally { games: 1, wins, pairs: game.total_pairs(), ms: game.total_ms(), longest_combo: 0 };
        Some(Played { game: self.id, tally, result: None })
    }

    fn seats(&self) -> &[Seat] {
        self.seat.as_slice()
    }

    fn cost_of_help(&self, context: &Context) -> HelpCost {
        if self.is_first_try(&context.profile.puzzles) { HelpCost::Miss } else { HelpCost::Nothing }
    }

    fn begin(&mut self, context: &mut Context) {
        if !self.is_rated {
            let code = self.code;
            context.profile.change_puzzles(move |history| history.note_practised(code));
        }
    }

    fn give_up(&self, context: &mut Context) {
        self.note_try(false, context);
        if let Some(seat) = &self.seat {
            context.profile.keep_ended_board(&seat.game, context.today());
        }
    }

    fn successor(&self, context: &mut Context) -> Option<Game> {
        let grade = self.next_grade(&context.profile.puzzles, false);
        let code = self.supply.ready_code(grade).unwrap_or_else(|| PuzzleCode { grade, seed: context.fresh_seed() });
        Some(Puzzles::waiting_for(code, self.is_rated, self.supply.copy()))
    }
}
