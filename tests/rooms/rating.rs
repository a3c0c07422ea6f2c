//! The rating, its titles, and the rivals that it suggests.

use lianliankan_core::rules::round::{Encounter, Level, Rating};

fn after(rating: Rating, rounds: usize, level: Option<Level>, is_won: bool) -> Rating {
    (0..rounds).fold(rating, |rating, _| rating.after(&[Encounter { level, is_won }]))
}

#[test]
fn a_surprise_moves_the_rating_more_than_what_was_expected() {
    let rating = Rating(1150);
    let wins = [Some(Level::Beginner), Some(Level::Casual), None, Some(Level::Master)];
    assert_eq!(wins.map(|level| after(rating, 1, level, true).0), [1156, 1170, 1170, 1189]);
    assert_eq!(after(rating, 1, Some(Level::Master), false).0, 1149);
    assert_eq!(after(Rating::default(), 100, Some(Level::Beginner), false), Rating(700));
}

#[test]
fn all_ten_titles_can_be_earned_and_the_suggested_level_rises_with_them() {
    let mut rating = Rating::default();
    let mut steps = vec![(rating.title(), rating.suggested_level())];
    for _ in 0..100 {
        rating = after(rating, 1, Some(rating.suggested_level()), true);
        steps.push((rating.title(), rating.suggested_level()));
    }
    assert_eq!((steps[0], steps[100]), ((0, Level::Beginner), (9, Level::Master)));
    assert!((0..10).all(|title| steps.iter().any(|step| step.0 == title)));
    assert!(after(Rating::default(), 200, Some(Level::Beginner), true).title() < 7);
}
