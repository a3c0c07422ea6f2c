//! These tests cover the order of the top tens, and the names in them.

use std::collections::BTreeSet;

use jiff::civil::date;
use lianliankan_core::profile::{HallOfFame, Row, TopTen, clean_name};
use lianliankan_core::rules::five_snake::{Opponent, Variant};

fn row(game: u64, score: u32) -> Row {
    Row { combo: None, name: format!("player {game}"), score, level: 1, date: date(2026, 1, 1), game, loaded: false }
}

fn hall_of(table: TopTen, rows: impl IntoIterator<Item = Row>) -> HallOfFame {
    let mut hall = HallOfFame::default();
    for row in rows {
        hall.enter(table, &row);
    }
    hall
}

fn games(hall: &HallOfFame, table: TopTen) -> Vec<u64> {
    hall.rows(table).iter().map(|row| row.game).collect()
}

#[test]
fn higher_scores_stand_higher_and_among_equals_the_older() {
    let further = Row { level: 9, ..row(4, 200) };
    let hall = hall_of(TopTen::Classic, [row(1, 200), row(2, 100), row(3, 300), further, row(5, 0)]);
    assert_eq!(games(&hall, TopTen::Classic), [3, 1, 4, 2]);
    assert_eq!([300, 301].map(|score| hall.place_for(TopTen::Classic, &row(6, score))), [Some(1), Some(0)]);
}

#[test]
fn a_full_table_takes_only_a_score_that_beats_its_tenth() {
    let mut hall = hall_of(TopTen::Classic, (1..=10).map(|game| row(game, 100 * game as u32)));
    assert_eq!(hall.place_for(TopTen::Classic, &row(11, 100)), None);
    hall.enter(TopTen::Classic, &row(11, 101));
    assert_eq!(games(&hall, TopTen::Classic), [10, 9, 8, 7, 6, 5, 4, 3, 2, 11]);
}

#[test]
fn one_game_has_one_row_with_its_best_score() {
    let mut hall = hall_of(TopTen::Classic, (1..=10).map(|game| row(game, 100 * game as u32)));
    assert_eq!([400, 500].map(|score| hall.place_for(TopTen::Classic, &row(5, score))), [None, None]);
    let better = Row { loaded: true, ..row(5, 950) };
    hall.enter(TopTen::Classic, &better);
    assert_eq!(games(&hall, TopTen::Classic), [10, 5, 9, 8, 7, 6, 4, 3, 2, 1]);
    assert_eq!(hall.rows(TopTen::Classic)[1], better);
}

#[test]
fn loop_ranks_by_rounds_and_then_by_speed() {
    let rows = [(1, 2, 3), (2, 2, 7), (3, 3, 1)].map(|(game, score, level)| Row { level, ..row(game, score) });
    for (variant, order) in [(Variant::Loop, [3, 2, 1]), (Variant::Score, [3, 1, 2])] {
        let table = TopTen::FiveSnake(variant, Opponent::Master);
        assert_eq!(games(&hall_of(table, rows.clone()), table), order);
    }
}

#[test]
fn each_table_has_its_own_key_and_is_cleared_alone() {
    assert_eq!(TopTen::all().map(TopTen::key).collect::<BTreeSet<_>>().len(), 13);
    let mut hall = HallOfFame::default();
    for table in TopTen::all() {
        hall.enter(table, &row(1, 100));
    }
    hall.clear(TopTen::Classic);
    for table in TopTen::all() {
        assert_eq!(TopTen::with_key(&table.key()), Some(table));
        assert_eq!(hall.rows(table).len(), usize::from(table != TopTen::Classic));
    }
}

#[test]
fn a_name_is_one_short_line_of_whatever_was_typed() {
    let long = "龙".repeat(100);
    let cut = "龙".repeat(24);
    for (typed, kept) in [(" 小\u{3000}明\r\n\0Li ", "小 明 Li"), ("<b>%1</b>", "<b>%1</b>"), ("\t", ""), (&long, &cut)]
    {
        assert_eq!(clean_name(typed), kept);
    }
}

#[test]
fn a_name_is_cut_only_between_characters() {
    for character in ["😀", "👩‍👩‍👧", "e\u{301}", "🇹🇼"] {
        assert_eq!(clean_name(&format!("a{}", character.repeat(20))), format!("a{}", character.repeat(20)));
        assert_eq!(clean_name(&format!("a{}", character.repeat(30))), format!("a{}", character.repeat(23)));
    }
    assert_eq!(clean_name(&format!("Bo{}", "\u{301}".repeat(9000))), "B");
}
