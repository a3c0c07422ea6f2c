//! These tests cover the race against a ghost, and the Daily's past days.

use lianliankan_core::games::Unranked;
use lianliankan_core::games::tiles::TileStart;
use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::ranking::{AttemptState, Attempts};
use lianliankan_core::rules::tile_game::{Challenge, Setup, Splits};

use crate::home::Home;
use crate::play::*;
use crate::run::*;

/// The player's pairs, the ghost's pairs, and the player's lead in seconds.
fn standing(run: &Run) -> Option<(usize, usize, i32)> {
    run.own_seat().ghost_race(true).map(|race| (race.own_pairs, race.ghost_pairs, race.lead_seconds))
}

#[test]
fn the_best_time_on_a_size_runs_beside_the_next_board_at_its_own_pace() {
    let home = Home::new();
    let mut run = Run::on(&home, Setup::free(rectangle(4, 4), Shift::None, 1));
    assert_eq!(standing(&run), None);
    for ms in [3000, 3000, 3000, 3000, 3000, 3000, 3000, 30_000] {
        run.pass(ms);
        run.take_pairs(1);
    }
    run.wait_for_writes();

    run.wish(TileStart::Setup(Setup::free(rectangle(4, 4), Shift::None, 2)));
    run.take_pairs(2);
    assert_eq!(standing(&run), Some((2, 0, 6)));
    run.pass(22_000);
    assert_eq!((standing(&run), run.own_seat().ghost_race(false)), (Some((2, 7, -13)), None));
    run.take_pairs(6);
    assert_eq!(standing(&run), Some((8, 7, 29)), "a new best time does not change the race that set it");
}

#[test]
fn a_friends_ghost_comes_from_a_pasted_result_and_survives_a_restart() {
    let mut game = free(4, 4, Shift::Left, 5);
    for ms in [44_000, 1000, 1000, 1000, 1000, 1000, 1000, 1000] {
        pass(&mut game, ms);
        take_winning_pair(&mut game);
    }
    for (pace, ghost_pairs) in [(Splits::of(&game.timeline()).to_string(), 0), (String::new(), 4)] {
        let home = Home::new();
        let mut run = Run::start(&home);
        run.wish(format!("Lianliankan · 4x4-left-5-v1 · 0:51 · {pace}").parse::<Challenge>().unwrap());
        run.pass(26_000);
        run.quit();
        let race = Run::start(&home).own_seat().ghost_race(false).unwrap();
        assert_eq!((race.is_friends, race.ghost_ms, race.ghost_pairs), (true, 51_000, ghost_pairs));
    }
}

#[test]
fn a_past_daily_is_late_and_mends_no_streak_and_a_future_one_cannot_be_played() {
    let home = Home::new();
    let yesterday = TODAY.yesterday().unwrap();
    let mut run = Run::start(&home);
    run.wish(TileStart::Daily(TODAY.tomorrow().unwrap()));
    assert_eq!(run.present_mode().name, CLASSIC);

    run.wish(TileStart::Daily(yesterday));
    assert_eq!((run.present().dealt(), run.unranked()), (daily(&yesterday.to_string()).dealt(), Some(Unranked::Late)));
    run.clear_level_in(1000);
    run.wish(TileStart::Daily(TODAY));
    run.clear_level_in(9000);
    let daily = &run.profile().progress.daily;
    assert_eq!((daily.was_cleared(yesterday), daily.is_late(yesterday)), (true, true));
    assert_eq!((daily.streak(TODAY), daily.best_ms()), (1, Some(9000)));

    // Playing a day again takes nothing from the streak.
    set_today(TODAY.tomorrow().unwrap());
    run.wish(TileStart::Daily(TODAY));
    assert_eq!(run.profile().progress.daily.streak(TODAY), 1);
}

#[test]
fn past_dailies_do_not_make_the_game_forget_that_todays_was_seen() {
    let mut seen = Attempts::default();
    let todays = daily(&TODAY.to_string()).attempt(true);
    seen.note(&todays);
    for board in 0..300 {
        seen.note(&AttemptState { board, game: board + 10, forfeit: Some(Unranked::Late), ..todays });
    }
    assert_eq!(seen.judge(&AttemptState { game: 2, ..todays }), Err(Unranked::Seen));
}
