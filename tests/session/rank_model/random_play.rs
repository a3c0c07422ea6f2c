//! In this test a player at two windows mixes honest play with every action that could make a record false. After each
//! random step, the stored records and the games' ranks are checked against the model's account.

use std::env;

use lianliankan_core::games::room::RoomStart;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::games::{AUTOSAVE_MS, DefaultStart};
use lianliankan_core::rules::board::Random;
use lianliankan_core::rules::round::Kind;
use lianliankan_core::rules::tile_game::{Command, Setup, TileMode};
use lianliankan_core::session::Page;

use super::{Counts, DUEL, Model, records};
use crate::run::*;

const MODES: [&str; 7] = [CLASSIC, RUSH, ARCADE, JOURNEY, FREE, DAILY, DUEL];

impl Model {
    fn step(&mut self, window: usize, random: &mut Random) {
        let gives_up = random.below(3) > 0;
        let name = MODES[random.below(MODES.len())];
        let other = self.view(random.below(2));
        let choice = random.below(67);
        let games = [0, 1].map(|window| self.view(window).map(|view| view.game.attempt(view.is_in_view)));
        println!("window {window} does {choice} ({name}, {gives_up}) to {games:?}");
        match choice {
            0..=3 if name == DUEL => {
                self.replace(window, gives_up, |run| run.wish(RoomStart::Round { kind: Kind::Duel, seed: None }))
            }
            0..=3 => self.replace(window, gives_up, |run| run.choose(name)),
            4..=5 => {
                let name = self.windows[1 - window].present_mode().name;
                self.replace(window, gives_up, |run| run.choose(name));
            }
            6..=7 => self.replace(window, gives_up, Run::new_game),
            8 => self.replace(window, gives_up, |run| run.wish(TileStart::Restart)),
            9..=10 => {
                // The player rehearses a board in Free Play, and goes back to its game.
                let Some((view, code)) = other.and_then(|view| Some((view.clone(), view.game.code()?))) else { return };
                self.replace(window, true, |run| run.wish(TileStart::Setup(Setup::from_code(code))));
                self.replace(window, false, |run| run.resume(view.mode().name()));
            }
            11 => {
                let Some(view) = other.filter(|view| view.mode() != TileMode::Daily) else { return };
                let seed = Some(view.game.setup().seed);
                if view.mode() == TileMode::Duel {
                    self.replace(window, true, |run| run.wish(RoomStart::Round { kind: Kind::Duel, seed }));
                } else {
                    self.replace(window, true, |run| run.wish(DefaultStart { mode: mode(view.mode().name()), seed }));
                }
                if let Some(seeded) = self.view(window) {
                    self.facts(&seeded).1.is_known = true;
                }
            }
            12..=15 => self.act(window, Run::save),
            16..=19 => self.load(window, gives_up),
            20 => self.act(window, |run| run.show(Page::Home)),
            21 => self.act(window, |run| run.set_paused(true)),
            22..=23 if self.view(window).is_some_and(|view| view.game.outlook().is_some()) => {
                self.play(window, Command::Hint)
            }
            24 => self.play(window, Command::Shuffle),
            25 => self.play(window, if gives_up { Command::Undo } else { Command::Rewind }),
            26 if self.view(window).is_some() => self.light_lamp(window),
            27 => set_today(TODAY.saturating_add(jiff::Span::new().days(random.below(4) as i64))),
            28..=31 => {
                if gives_up {
                    self.act(window, Run::close);
                } else if let Some(view) = self.view(window).filter(|view| view.game.clock_is_running()) {
                    self.facts(&view).1.was_killed = true;
                }
                self.windows[window] = Run::seeded(&self.home, random.next_u64());
                self.look();
            }
            32..=37 => self.pass(1 + random.below(3900) as u64, false),
            38 => self.pass(15_000, true),
            39 => {
                for ms in [AUTOSAVE_MS, 12_000, if gives_up { 12_000 } else { 500_000 }] {
                    self.pass(ms, false);
                    self.settle(0);
                    self.settle(1);
                }
            }
            // Help and Load are tried soon after a Save, where they matter most.
            60..=62 => {
                self.act(window, Run::save);
                self.pass(random.below(3000) as u64, false);
                self.play(window, [Command::Shuffle, Command::Undo, Command::Redo][random.below(3)]);
                self.load(window, true);
            }
            40..=44 => self.clear_board(window),
            66 => self.act(window, |run| run.change_settings(move |settings| settings.relaxed = !gives_up)),
            _ if self.view(window).is_some_and(|view| view.game.cleared_level().is_some()) => {
                self.act(window, |run| run.play(Command::NextLevel));
            }
            _ => {
                if let Some(pair) = self.view(window).and_then(|view| view.game.winning_pair()) {
                    self.play(window, Command::Match(pair));
                }
            }
        }
    }

    fn assert_honest_games_are_ranked(&mut self) {
        for window in [0, 1] {
            let Some(view) = self.view(window) else { continue };
            let (board, game) = self.facts(&view);
            // A board that is still covered may be one that another game has shown.
            let was_seen = board.shown_by.iter().any(|&id| id != view.id);
            // Quick moves in one window can overtake a copy that has had a hint in the other.
            game.is_suspect |= view.is_in_view && board.had_help && !view.game.had_help() && view.actions() > 0;
            if !game.is_suspect && !game.is_known && !game.has_ended && !was_seen && !view.is_relaxed_for_a_top_ten() {
                assert_eq!(self.windows[window].unranked(), None, "an honest game in window {window}");
                self.counts.honest_games += 1;
            }
        }
    }

    fn run(&mut self, random: &mut Random) {
        let mut window = 0;
        let mut before = records(&self.home);
        for _ in 0..150 {
            if random.below(6) == 0 {
                // Now and then the two windows are on two displays, and neither loses the keyboard.
                if random.below(4) > 0 {
                    self.act(window, Run::on_focus_lost);
                    self.settle(window);
                }
                window = 1 - window;
            }
            if self.windows[window].is_paused() && random.below(3) > 0 {
                self.act(window, |run| run.set_paused(false));
            }
            self.step(window, random);
            self.settle(window);
            self.settle(1 - window);

            let after = records(&self.home);
            for (mode, record) in after.iter().filter(|(mode, record)| before[mode] != **record) {
                assert!(self.fair_results.contains(mode), "a false record in {mode:?}: {record}");
                self.counts.records += 1;
            }
            before = after;
            self.fair_results.clear();
            self.assert_honest_games_are_ranked();
        }
    }
}

#[test]
fn no_record_is_false_no_honest_game_loses_its_rank_and_the_controls_warn_truly() {
    // scripts/soak asks for many more runs.
    let runs: usize = env::var("MODEL_RUNS").map_or(12, |count| count.parse().unwrap());
    let mut total = Counts::default();
    let first: usize = env::var("MODEL_SEED").map_or(0, |seed| seed.parse().unwrap());
    for seed in first..first + runs {
        println!("seed {seed}");
        let mut random = Random::new(seed as u64);
        let mut model = Model::new(&mut random);
        model.run(&mut random);
        total.records += model.counts.records;
        total.refusals += model.counts.refusals;
        total.honest_games += model.counts.honest_games;
        total.warnings += model.counts.warnings;
    }
    let Counts { records, refusals, honest_games, warnings } = total;
    println!("{records} records, {refusals} refusals, {honest_games} honest games, {warnings} warnings");
    assert!(records > 2 * runs && refusals > runs && honest_games > 50 * runs && warnings > runs);
}
