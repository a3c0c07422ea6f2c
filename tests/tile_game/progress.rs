//! These tests cover the player's progress: the Journey, best times and the Daily streak.

use jiff::civil::date;
use lianliankan_core::profile::{Progress, Stop};
use lianliankan_core::rules::board::{Layout, Shift};
use lianliankan_core::rules::tile_game::Source;

#[test]
fn the_journey_goes_on_from_the_first_level_not_cleared() {
    let mut journey = Progress::default().journey;
    assert_eq!((journey.next_level(), journey.pictures().count()), (1, 0));
    for (level, ms) in [(1, Some(900)), (2, None), (1, Some(700)), (1, Some(800)), (1, None), (4, Some(1))] {
        journey.note_won(Stop::Picture(level), 1, ms);
    }
    assert_eq!((journey.next_level(), journey.pictures().collect()), (3, vec![1, 2, 4]));
    assert_eq!([1, 2].map(|level| journey.best_ms(Stop::Picture(level))), [Some(700), None]);
    for level in 1..=15 {
        journey.note_won(Stop::Picture(level), 1, None);
    }
    assert_eq!((journey.next_level(), journey.pictures().count()), (1, 15));
}

#[test]
fn each_layout_and_shift_has_its_own_best_time() {
    let [wide, tall, heart] = ["6x4", "4x6", "heart"].map(|name| name.parse::<Layout>().unwrap());
    let mut free = Progress::default().free;
    for ms in [900, 700, 800] {
        free.record(&Source::Layout(wide), Shift::Left, ms);
    }
    let boards = [(wide, Shift::Left), (wide, Shift::Down), (tall, Shift::Left)];
    assert_eq!(boards.map(|(size, shift)| free.best_ms(&Source::Layout(size), shift)), [Some(700), None, None]);
    free.record(&Source::Layout(heart), Shift::SplitVertical, 5);
    assert_eq!(free.layouts(), [wide, heart]);
}

#[test]
fn the_streak_counts_days_in_a_row_and_waits_for_todays_board() {
    let mut daily = Progress::default().daily;
    for day in [date(2028, 2, 26), date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1), date(2028, 3, 1)] {
        daily.clear(day, None);
    }
    assert_eq!([1, 2, 3].map(|day| daily.streak(date(2028, 3, day))), [3, 3, 0]);
    assert_eq!(daily.best_ms(), None);
}

#[test]
fn a_day_counts_as_tried_if_it_is_cleared_or_an_earlier_release_has_begun_it() {
    let progress: Progress = serde_json::from_str(r#"{"daily": {"last_tried": "2026-05-02"}}"#).unwrap();
    let mut daily = progress.daily;
    daily.clear(date(2026, 5, 1), Some(5000));
    assert_eq!([1, 2, 3].map(|day| daily.was_tried(date(2026, 5, day))), [true, true, false]);
    assert_eq!((daily.was_cleared(date(2026, 5, 2)), daily.best_ms()), (false, Some(5000)));
}
