//! These tests cover the relaxed pace, and the help that is given where nothing hurries the player.

use lianliankan_core::events::{Event, OWN_SEAT, SeatEvent};
use lianliankan_core::games::Unranked;
use lianliankan_core::profile::Stop;
use lianliankan_core::rules::tile_game::{Command, Phase};

use crate::home::Home;
use crate::run::*;

const AN_HOUR: u64 = 3_600_000;

fn relaxed(home: &Home, name: &str) -> Run {
    let mut run = Run::start(home);
    run.change_settings(|settings| settings.relaxed = true);
    run.choose(name);
    run
}

#[test]
fn a_relaxed_game_has_no_countdown_no_time_bonus_and_no_place_in_a_top_ten() {
    for name in [CLASSIC, ARCADE] {
        let home = Home::new();
        let mut run = relaxed(&home, name);
        assert_eq!((run.present().time_limit(), run.unranked()), (None, Some(Unranked::Relaxed)));
        run.clear_level_in(AN_HOUR);
        let bonus = run.present().bonus().unwrap();
        assert_eq!(bonus.seconds.points, 0);
        assert!(bonus.total() > 0);

        run.play(Command::NextLevel);
        run.take_pairs(1);
        run.pass(AN_HOUR);
        assert_eq!(run.present().phase(), Phase::Playing);
        run.new_game();
        run.answer(true);
        assert_eq!(run.new_row(), None);
    }
}

#[test]
fn a_game_keeps_its_pace_and_the_choice_is_remembered() {
    let home = Home::new();
    let mut run = relaxed(&home, CLASSIC);
    run.take_pairs(1);
    run.quit();
    let mut run = Run::start(&home);
    assert!(run.profile().settings.relaxed);
    run.change_settings(|settings| settings.relaxed = false);
    run.choose(CLASSIC);
    assert_eq!((run.present().time_limit(), run.present().match_count()), (None, 1));
    run.new_game();
    run.answer(true);
    assert_eq!((run.present().time_limit(), run.unranked()), (Some(240), None));
}

#[test]
fn the_other_modes_keep_their_clocks_and_records() {
    for name in [RUSH, FREE, DAILY] {
        let home = Home::new();
        let run = relaxed(&home, name);
        assert_eq!((run.present().setup().relaxed, run.unranked()), (false, None), "{name}");
    }
}

#[test]
fn a_relaxed_journey_earns_its_picture_and_two_stars_but_no_best_time() {
    let home = Home::new();
    let mut run = relaxed(&home, JOURNEY);
    run.clear_level_in(1000);
    let journey = &run.profile().progress.journey;
    assert_eq!(
        (journey.pictures().count(), journey.stars(Stop::Picture(1)), journey.best_ms(Stop::Picture(1))),
        (1, 2, None)
    );
}

#[test]
fn a_hint_is_offered_once_after_thirty_seconds_without_a_move_and_only_where_there_is_no_hurry() {
    let offers =
        |run: &Run| run.events.iter().filter(|&event| *event == Event::Seat(OWN_SEAT, SeatEvent::Stuck)).count();
    for (name, is_offered) in [(CLASSIC, true), (JOURNEY, true), (FREE, true), (DAILY, false), (RUSH, false)] {
        let home = Home::new();
        let mut run = relaxed(&home, name);
        run.pass(20_000);
        run.take_pairs(1);
        run.set_paused(true);
        run.pass(AN_HOUR);
        run.set_paused(false);
        run.pass(29_999);
        assert_eq!((offers(&run), run.own_seat().offers_hint()), (0, false), "{name}");
        run.pass(1);
        run.pass(40_000);
        assert_eq!((offers(&run), run.own_seat().offers_hint()), (usize::from(is_offered), is_offered), "{name}");
        assert!(!run.present().had_help());
        run.take_pairs(1);
        assert!(!run.own_seat().offers_hint());
    }
}

#[test]
fn open_pairs_are_counted_only_where_no_record_or_star_is_at_stake() {
    for (name, can_count) in [(CLASSIC, true), (ARCADE, true), (JOURNEY, false), (RUSH, false), (DAILY, false)] {
        let home = Home::new();
        assert_eq!(relaxed(&home, name).own_seat().can_count_pairs(), can_count, "{name}");
    }
    let home = Home::new();
    let mut run = relaxed(&home, FREE);
    assert!(!run.own_seat().can_count_pairs());
    run.play(Command::Shuffle);
    assert!(run.own_seat().can_count_pairs());
}
