//! These tests cover boards, shapes, sizes and the built-in maps, as values and in their stored form.

use lianliankan_core::rules::board::{Board, Cell, Map, Mark, Shape, Shift, Size, SizeError};
use serde_json::{from_value, json, to_value};

use crate::samples::{board, pair};

#[test]
fn removing_anything_but_two_equal_tiles_changes_nothing() {
    let before = board(&vec![vec![1, 2, 0], vec![0, 1, 2]]);
    for places in [[[0, 0], [0, 1]], [[0, 0], [0, 0]], [[0, 2], [1, 0]], [[0, 0], [200, 9]]] {
        let mut after = before.clone();
        assert_eq!(after.remove(pair(places), Shift::Left), []);
        assert_eq!(after, before);
    }
}

#[test]
fn only_a_whole_legal_line_clears_a_board() {
    let board = board(&vec![vec![1, 1, 2, 2]]);
    let [left, right] = [pair([[0, 0], [0, 1]]), pair([[0, 2], [0, 3]])];
    assert!(board.is_cleared_by(&[left, right], Shift::None));
    assert!(board.is_cleared_by(&[left, left], Shift::Left));
    assert!(!board.is_cleared_by(&[left, right], Shift::Left));
    assert!(!board.is_cleared_by(&[left], Shift::None));
    assert!(!board.is_cleared_by(&[left, right, right], Shift::None));
}

#[test]
fn a_board_is_stored_as_rows_of_numbers() {
    let rows = json!([[36, 0, 2], [2, 36, 0]]);
    let board: Board = from_value(rows.clone()).unwrap();
    assert_eq!(board.face(Cell { row: 1, column: 1 }), Some(36));
    assert_eq!((board.size().to_string(), board.tile_count()), ("3x2".to_owned(), 4));
    assert_eq!(to_value(board).unwrap(), rows);
}

#[test]
fn an_impossible_stored_board_or_shape_is_refused() {
    let too_wide = json!([vec![1; 32]]);
    let too_tall = json!(vec![[1, 1]; 17]);
    for rows in [json!([]), json!([[]]), json!([[1, 2]]), json!([[37, 37]]), json!([[1], [1, 0]]), too_wide, too_tall] {
        assert!(from_value::<Board>(rows.clone()).is_err(), "{rows}");
    }
    for rows in [json!([]), json!([".."]), json!(["x."]), json!(["xx", "x"]), json!(["title", "xx"])] {
        assert!(from_value::<Shape>(rows.clone()).is_err(), "{rows}");
    }
}

#[test]
fn the_built_in_maps_are_different_and_can_be_dealt() {
    for (index, map) in Map::ALL.into_iter().enumerate() {
        let shape = map.shape();
        assert!((48..=200).contains(&shape.tile_count()) && map.tile_count() == shape.tile_count(), "{map}");
        assert_eq!(Shape::of_drawing(&map.sketch()).as_ref(), Ok(&shape), "{map}");
        assert_eq!(map.name().to_uppercase().parse(), Ok(map));
        assert_eq!(from_value::<Shape>(to_value(&shape).unwrap()).unwrap(), shape);
        assert!(Map::ALL[..index].iter().all(|other| other.shape() != shape), "{map}");
    }
}

#[test]
fn there_are_maps_of_every_kind_and_each_file_is_one() {
    let count = |wanted: fn(Map) -> bool| Map::ALL.into_iter().filter(|&map| wanted(map)).count();
    let counts =
        [count(|map| map.has(Mark::Stone)), count(|map| map.has(Mark::Ice)), count(|map| map.tile_count() == 80)];
    assert_eq!((Map::ALL.len(), counts), (67, [17, 17, 25]));
    assert_eq!(std::fs::read_dir(concat!(env!("PROJECT_ROOT"), "/resources/maps")).unwrap().count(), Map::ALL.len());
}

#[test]
fn a_size_is_columns_by_rows_within_the_limits() {
    for text in ["16x9", "16X9", " 16 × 9 "] {
        assert_eq!(text.parse(), Ok(Size { columns: 16, rows: 9 }));
    }
    let refusals = [
        (SizeError::Malformed, &["", "16", "x", "16x", "-4x4", "4x4x4", "4.0x4"][..]),
        (SizeError::OutOfRange, &["3x4", "4x3", "0x0", "31x16", "30x17", "260x4"]),
        (SizeError::OddTiles, &["5x5", "29x15"]),
    ];
    for (error, texts) in refusals {
        for text in texts {
            assert_eq!(text.parse::<Size>(), Err(error), "{text}");
        }
    }
}
