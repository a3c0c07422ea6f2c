//! Random use of everything that the window can ask for.

use lianliankan::internals::five_snake::{self, Heading, Point};
use lianliankan::internals::game::{Difficulty, Phase};
use lianliankan::internals::session::{Choice, Page};
use lianliankan::internals::store::LayoutChoice;
use lianliankan::internals::tiles::{Map, Random, Shift};

use crate::home::Home;
use crate::play::*;
use crate::run::*;

fn pick<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> T {
    let mut items: Vec<T> = items.into_iter().collect();
    items.swap_remove(random.below(items.len()))
}

fn play_a_move(run: &mut Run, random: &mut Random) {
    for command in run.game().map(|game| random_commands(game, random)).unwrap_or_default() {
        run.play(command);
        if !run.table().is_replaying() {
            run.assert_shows(run.present().board());
        }
    }
}

fn act(run: &mut Run, random: &mut Random) {
    match random.below(60) {
        0 => run.choose(pick(Choice::all(), random)),
        1 => run.resume(pick(Choice::all(), random)),
        2 => run.new_game(),
        3 => run.show(pick([Page::Home, Page::Gallery], random)),
        4 => run.choose_difficulty(pick(Difficulty::ALL, random)),
        5 => run.choose_map(Some(pick(Map::ALL, random))),
        6 => run.play_free(LayoutChoice::named("4x4"), pick(Shift::ALL, random)),
        7 => run.restart_board(),
        8 => run.save(),
        9 => run.load(),
        10 => run.set_paused(true),
        11..=14 => run.set_paused(false),
        15 => run.dialog_opened(),
        16..=20 => run.dialog_closed(),
        21..=26 => run.answer(random.below(2) == 0),
        27 => run.sign_new_row("Bo"),
        28 => run.start_replay(),
        29 => run.play_five(five_snake::Command::Place(Point::new(random.below(16) as u8, random.below(16) as u8))),
        30 => run.play_five(five_snake::Command::Steer(pick(Heading::ALL, random))),
        31..=35 => run.pass(random.below(20_000) as u64),
        _ => play_a_move(run, random),
    }
}

#[test]
fn the_pieces_equal_the_board_after_every_command_in_every_mode() {
    for seed in 0..4 {
        let mut random = Random::new(seed);
        for game in every_mode(seed) {
            let home = Home::new();
            let mut run = Run::resuming(&home, &game);
            for _ in 0..250 {
                play_a_move(&mut run, &mut random);
                assert_eq!(run.table().pieces.all().len(), game.board().tile_count(), "no piece is ever added");
            }
        }
    }
}

#[test]
fn no_sequence_of_actions_lets_a_stopped_clock_show_tiles_or_writes_a_bad_file() {
    let (home, mut random) = (Home::new(), Random::new(1));
    for _ in 0..20 {
        let mut run = Run::start(&home);
        for _ in 0..300 {
            act(&mut run, &mut random);
            let Some(game) = run.game() else { continue };
            let is_seen = run.page() == Page::Tiles && !run.tiles_are_hidden();
            if game.phase() == Phase::Playing && game.clock().started {
                assert_eq!(game.clock_is_running(), is_seen);
            }
            assert!(run.page() != Page::Tiles || run.last_choice() == Choice::Tiles(game.setup().mode));
            assert!(!run.is_paused() || run.can_pause());
        }
        let in_progress =
            |run: &mut Run| Choice::all().filter(|&choice| run.is_in_progress(choice)).collect::<Vec<_>>();
        let left = in_progress(&mut run);
        run.close();
        assert_eq!((run.problems(), in_progress(&mut Run::start(&home))), (vec![], left));
    }
}
