//! These tests send the session random commands of the kinds that the window sends, and check what must always hold.

use lianliankan_core::events::OWN_SEAT;
use lianliankan_core::games::DefaultStart;
use lianliankan_core::games::SeatInput;
use lianliankan_core::games::review::{Purpose, ReviewStart};
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::profile::LayoutChoice;
use lianliankan_core::rules::board::{Map, Mark, Random, Shift};
use lianliankan_core::rules::five_snake::{self, Heading, Point};
use lianliankan_core::rules::tile_game::{Command, Difficulty, Phase};
use lianliankan_core::session::Page;
use strum::VariantArray;

use crate::home::Home;
use crate::play::*;
use crate::run::*;

fn pick<T>(items: impl IntoIterator<Item = T>, random: &mut Random) -> T {
    let mut items: Vec<T> = items.into_iter().collect();
    items.swap_remove(random.below(items.len()))
}

fn play_a_move(run: &mut Run, random: &mut Random) {
    let Some(seat) = run.seat(OWN_SEAT) else { return };
    match random_command(&seat.game, random) {
        Command::Match(pair) => {
            for cell in pair {
                run.select(cell);
            }
        }
        command => run.play(command),
    }
    let seat = run.own_seat();
    assert!(seat.pointer.selected.is_none_or(|cell| seat.game.board().face(cell).is_some()));
    run.assert_shows(seat.game.board());
    if random.below(4) > 0 {
        run.input(SeatInput::Deselect);
    }
}

fn act(run: &mut Run, random: &mut Random) {
    match random.below(60) {
        0 => run.choose(pick(all_modes(), random)),
        1 => run.resume(pick(all_modes(), random)),
        2 => run.new_game(),
        3 => run.show(pick([Page::Home, Page::Gallery], random)),
        4 => {
            let difficulty = *pick(Difficulty::VARIANTS, random);
            let relaxed = pick([false, true], random);
            run.change_settings(move |settings| {
                settings.difficulty = difficulty;
                settings.relaxed = relaxed;
            });
            run.wish(DefaultStart { mode: mode(ARCADE), seed: None });
        }
        5 => run.wish(TileStart::Map(Some(pick(Map::ALL, random)))),
        6 => run.wish(TileStart::Free(LayoutChoice::named("4x4"), pick(Shift::ALL, random))),
        7 => run.wish(TileStart::Restart),
        8 => run.save(),
        9 => run.load(),
        10 => run.set_paused(true),
        11..=14 => run.set_paused(false),
        15 => run.dialog_opened(),
        16..=20 => run.dialog_closed(),
        21..=26 => run.answer(random.below(2) == 0),
        27 => run.sign_new_row("Bo"),
        28 => {
            run.start_detour(ReviewStart::OnShow(Purpose::Replay));
            run.pass(random.below(5000) as u64);
            run.end_detour();
        }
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
                let dealt = run.present().dealt();
                let pieces = dealt.tile_count() + dealt.cells_of(Mark::Stone).count();
                assert_eq!(run.own_seat().pieces.all().len(), pieces, "no piece is ever added");
            }
        }
    }
}

#[test]
fn no_sequence_of_actions_lets_a_stopped_clock_show_tiles_or_writes_a_bad_file() {
    let home = Home::new();
    let mut random = Random::new(1);
    for _ in 0..20 {
        let mut run = Run::start(&home);
        for _ in 0..300 {
            act(&mut run, &mut random);
            assert!(!run.is_paused() || run.can_pause());
            let Some(game) = run.seat(OWN_SEAT).map(|seat| &seat.game) else { continue };
            let is_seen = run.page() == Page::Game && !run.own_seat().is_hidden();
            if game.phase() == Phase::Playing && game.clock().started {
                assert_eq!(run.own_seat().clock_is_running(), is_seen);
            }
            assert_eq!(run.profile().settings.mode, game.setup().mode.name());
        }
        let in_progress = |run: &mut Run| {
            run.show(Page::Home);
            all_modes().into_iter().filter(|mode| run.is_in_progress(mode)).collect::<Vec<_>>()
        };
        let left = in_progress(&mut run);
        run.close();
        assert_eq!((run.problems(), in_progress(&mut Run::start(&home))), (vec![], left));
    }
}
