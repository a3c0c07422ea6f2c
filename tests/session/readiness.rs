//! These tests check that no clock runs, and no board shows, before the player is ready.

use lianliankan_core::games::SeatInput;
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::tile_game::{Command, Phase};

use crate::home::{Home, put};
use crate::play::*;
use crate::run::*;

const AN_HOUR: u64 = 3_600_000;

#[test]
fn the_next_level_of_classic_and_arcade_is_dealt_but_stays_covered_even_across_a_restart() {
    for (name, new_shift) in [(CLASSIC, None), (ARCADE, Some(Shift::Down))] {
        let home = Home::new();
        let mut run = Run::start(&home);
        run.choose(name);
        run.clear_level_in(10_000);
        let bonus = run.present().bonus();
        run.pass_until_due();
        run.quit();

        let mut run = Run::start(&home);
        let before = stored(run.present());
        assert_eq!(run.ms_until_next_change(), None);
        run.pass(AN_HOUR);
        assert_eq!(run.input(SeatInput::Select(cell(0, 0))), []);
        for command in [Command::Shuffle, Command::Hint, Command::Match(run.present().winning_pair().unwrap())] {
            run.play(command);
        }
        let game = run.present();
        assert_eq!(stored(game), before);
        assert_eq!(
            (game.level(), game.cleared_level(), game.bonus(), game.new_shift()),
            (2, Some(1), bonus, new_shift)
        );
        assert!(run.own_seat().is_hidden() && !run.is_paused());

        run.play(Command::NextLevel);
        run.pass(1000);
        let game = run.present();
        assert_eq!((game.level(), game.clock().spent_ms, game.cleared_level(), game.bonus()), (2, 1000, None, None));
        assert_eq!((run.own_seat().is_hidden(), run.unranked()), (false, None));
    }
}

#[test]
fn journey_waits_on_its_picture() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(JOURNEY);
    run.clear_level_in(10_000);
    run.pass(AN_HOUR);
    assert_eq!((run.present().phase(), run.ms_until_next_change()), (Phase::BetweenLevels, None));
}

#[test]
fn a_board_that_the_start_deals_unasked_is_covered_and_keeps_its_rank() {
    for name in [JOURNEY, FREE, DAILY] {
        let home = Home::new();
        put(&home.folders.settings(), format!(r#"{{"mode": "{name}"}}"#));
        let mut run = Run::start(&home);
        run.pass(AN_HOUR);
        assert!(run.own_seat().is_hidden(), "{name}");
        run.set_paused(false);
        assert_eq!((run.present().clock().spent_ms, run.own_seat().is_hidden(), run.unranked()), (0, false, None));
    }
}
