//! The controller of a review: which position shows, whether it plays, and what the analysis has found.

use std::slice;

use super::analyst::Analyst;
use super::playback::{Playback, SPEEDS};
use crate::events::{Event, OWN_SEAT, SeatEvent, Topic};
use crate::games::context::Context;
use crate::games::controller::{Change, Controller, GameStatus, Input, PausePolicy};
use crate::games::environment::fresh_id;
use crate::games::review_input::ReviewInput;
use crate::games::seat::{Attention, Seat};
use crate::rules::review::{Findings, Loss};
use crate::rules::tile_game::{Move, PastBoard, Summary, Wait};
use crate::storage::Contents;

pub(super) const NAME: &str = "review";
const WAITS_SHOWN: usize = 3;

pub struct Review {
    pub summary: Summary,
    pub findings: Findings,
    pub waits: Vec<Wait>,
    pub is_playing: bool,
    /// The speed, in per cent of the player's own.
    pub speed: u32,
    pub(super) own_line: Playback,
    /// The way that would have won, while that is on show in place of the player's own game.
    pub(super) better_line: Option<Playback>,
    /// The number of the losing move that the player has chosen. Until then the last one counts.
    chosen_loss: Option<usize>,
    /// Whether the review goes to the losing move by itself, as it does until the player takes over.
    follows_findings: bool,
    analyst: Option<Analyst>,
    attention: Attention,
    seat: Seat,
}

impl Review {
    pub(super) fn new(PastBoard { summary, timeline }: PastBoard, is_playing: bool) -> Review {
        Review {
            summary,
            findings: Findings::default(),
            waits: timeline.longest_waits(WAITS_SHOWN),
            is_playing: is_playing && !timeline.moves.is_empty(),
            speed: 100,
            seat: Seat::showing(timeline.dealt.clone(), timeline.shift, fresh_id()),
            own_line: Playback::new(timeline),
            better_line: None,
            chosen_loss: None,
            follows_findings: !is_playing,
            analyst: None,
            attention: Attention::Away,
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.analyst.is_some()
    }

    /// The loss that is explained now.
    pub fn loss(&self) -> Option<&Loss> {
        let losses = &self.findings.losses;
        losses.iter().find(|loss| Some(loss.move_number) == self.chosen_loss).or(losses.first())
    }

    pub(super) fn line(&self) -> &Playback {
        self.better_line.as_ref().unwrap_or(&self.own_line)
    }

    fn line_mut(&mut self) -> &mut Playback {
        self.better_line.as_mut().unwrap_or(&mut self.own_line)
    }

    fn apply(&mut self, input: ReviewInput) -> Vec<SeatEvent> {
        self.follows_findings &= matches!(input, ReviewInput::SetSpeed(_));
        self.is_playing &= matches!(input, ReviewInput::SetSpeed(_) | ReviewInput::Seek(_));
        let mut events = Vec::new();
        match input {
            ReviewInput::Seek(position) => events.extend(self.show_own(position)),
            ReviewInput::StepForward => events.extend(self.step_forward()),
            ReviewInput::StepBack => events.extend(self.step_back()),
            ReviewInput::SetPlaying(is_playing) => {
                if is_playing && self.line().next_move().is_none() {
                    self.line_mut().seek(0);
                    events.extend(self.show_line());
                }
                self.is_playing = is_playing;
            }
            ReviewInput::SetSpeed(speed) if SPEEDS.contains(&speed) => self.speed = speed,
            ReviewInput::SetSpeed(_) => {}
            ReviewInput::ShowLoss(index) => {
                self.chosen_loss = self.findings.losses.get(index).map(|loss| loss.move_number);
                events.extend(self.show_loss());
            }
            ReviewInput::PlayLosingMove => {
                events.extend(self.show_loss());
                if self.loss().is_some_and(|loss| loss.move_number > 0) {
                    events.extend(self.step_forward());
                }
            }
            ReviewInput::PlayBetterLine => {
                events.extend(self.show_loss());
                if let Some(proof) = self.loss().and_then(|loss| loss.proof.as_ref()) {
                    let board = self.own_line.board().clone();
                    self.better_line = Some(Playback::of_matches(board, self.own_line.timeline.shift, &proof.way_on));
                    self.is_playing = true;
                }
            }
            ReviewInput::ShowWait(index) => {
                if let Some(wait) = self.waits.get(index) {
                    events.extend(self.show_own(wait.position));
                }
            }
        }
        self.is_playing &= self.line().next_move().is_some();
        events
    }

    fn show_loss(&mut self) -> Option<SeatEvent> {
        self.show_own(self.loss()?.move_number.saturating_sub(1))
    }

    fn show_own(&mut self, position: usize) -> Option<SeatEvent> {
        self.better_line = None;
        self.own_line.seek(position);
        self.show_line()
    }

    /// Brings the seat to the position of the line.
    fn show_line(&mut self) -> Option<SeatEvent> {
        let board = self.line().board().clone();
        (board != *self.seat.game.board()).then(|| self.seat.jump_to(board))
    }

    fn step_forward(&mut self) -> Option<SeatEvent> {
        let made = self.line().next_move()?.clone();
        let line = self.line_mut();
        line.seek(line.position + 1);
        match made.pair() {
            Some(pair) => Some(self.seat.replay_pair(pair, matches!(made, Move::Bomb(_)))),
            None => self.show_line(),
        }
    }

    /// Goes one move back. From the start of the better line, that leads back into the player's own game.
    fn step_back(&mut self) -> Option<SeatEvent> {
        self.better_line.take_if(|line| line.position == 0);
        let line = self.line_mut();
        line.seek(line.position.saturating_sub(1));
        self.show_line()
    }

    /// Takes in the analyst's report. Returns `None` if there is none.
    fn collect_findings(&mut self) -> Option<Vec<SeatEvent>> {
        let report = self.analyst.as_ref()?.take_report()?;
        self.findings = report.findings;
        if report.is_final {
            self.analyst = None;
        }
        let is_settled = report.is_final || self.findings.is_conclusive();
        Some(if self.follows_findings && is_settled { self.show_loss().into_iter().collect() } else { Vec::new() })
    }
}

fn emit(events: Vec<SeatEvent>, context: &mut Context) {
    for event in events {
        context.emit(Event::Seat(OWN_SEAT, event));
    }
    context.emit(Event::Changed(Topic::Review));
}

impl Controller for Review {
    fn mode(&self) -> &'static str {
        NAME
    }

    fn id(&self) -> u64 {
        self.seat.game.id()
    }

    fn status(&self, _context: &Context) -> GameStatus {
        GameStatus::Untouched
    }

    fn pause_policy(&self) -> PausePolicy {
        PausePolicy::Unstarted
    }

    fn can_pause(&self) -> bool {
        false
    }

    fn ms_until_next_change(&self) -> Option<u64> {
        self.is_playing.then(|| self.line().ms_until_next_change(self.speed))
    }

    fn set_attention(&mut self, attention: Attention, context: &mut Context) -> Change {
        if attention == Attention::Away {
            self.analyst = None;
        } else if self.attention == Attention::Away && self.summary.can_be_judged() {
            self.analyst = Some(Analyst::start(self.own_line.timeline.clone(), context.waker()));
        }
        self.attention = attention;
        let events = self.seat.set_attention(attention, context.waker());
        if !events.is_empty() {
            emit(events, context);
        }
        Change::None
    }

    fn pass(&mut self, ms: u64, context: &mut Context) -> Change {
        if let Some(events) = self.collect_findings() {
            emit(events, context);
        }
        if self.is_playing && self.attention == Attention::Playing && ms > 0 {
            let speed = self.speed;
            let event = if self.line_mut().pass(ms, speed) { self.step_forward() } else { None };
            self.is_playing = self.line().next_move().is_some();
            emit(event.into_iter().collect(), context);
        }
        Change::None
    }

    fn play(&mut self, input: Input, context: &mut Context) -> Change {
        if let Input::Review(input) = input {
            emit(self.apply(input), context);
        }
        Change::None
    }

    fn contents(&self) -> Option<Contents> {
        None
    }

    fn seats(&self) -> &[Seat] {
        slice::from_ref(&self.seat)
    }
}
