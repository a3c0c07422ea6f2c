//! These tests check that among obstacles, deals and shuffles can still be cleared, and "lost" is still a proof.

use std::collections::HashSet;

use lianliankan_core::rules::board::{
    Board, Cell, Deal, Drawing, Flaw, Map, Mark, Random, Shape, Shift, Size, Sketch, TextError, TextFault, Verdict,
    deal_from_seed, shuffle, solve,
};
use serde_json::json;

use crate::oracle::{self, Grid, ICED, KEYED, LOCKED, STONE, VEILED};
use crate::samples::{after_random_moves, assert_clears, board, dealt, pair, places, random_grid};

fn read(text: &str) -> Board {
    let Ok(Drawing::Board(board)) = Drawing::parse(text.as_bytes()) else { panic!("{text:?} is no board") };
    board
}

fn sketch(rows: &str) -> Sketch {
    Sketch::parse(rows.replace(' ', "\n").as_bytes()).unwrap()
}

/// Returns a random grid in which some empty cells have become stones, and some tiles are iced.
fn grid_with_obstacles(columns: usize, rows: usize, pairs: usize, faces: usize, random: &mut Random) -> Grid {
    let mut grid = random_grid(columns, rows, pairs, faces, random);
    let ice_in_ten = random.below(5);
    for cell in grid.iter_mut().flatten() {
        match *cell {
            0 if random.below(3) > 0 => *cell = STONE,
            1.. if random.below(10) < ice_in_ten => *cell += ICED,
            _ => {}
        }
    }
    grid
}

/// Gives some of the plain tiles keys, and then others locks and veils.
fn with_keys_and_veils(mut grid: Grid, random: &mut Random) -> Grid {
    let mut has_key = false;
    for extra in [KEYED, LOCKED, VEILED] {
        for cell in grid.iter_mut().flatten().filter(|cell| (1..=36).contains(*cell)) {
            if random.below(6) == 0 && (extra != LOCKED || has_key) {
                *cell += extra;
                has_key |= extra == KEYED;
            }
        }
    }
    grid
}

/// Every second grid also has keys, locks and veils.
fn small_grid(random: &mut Random) -> Grid {
    let columns = 3 + random.below(4);
    let rows = 2 + random.below(4);
    let pairs = (columns * rows / 2 - random.below(3)).min(11);
    let grid = grid_with_obstacles(columns, rows, pairs, pairs.div_ceil(1 + random.below(3)), random);
    if random.below(2) == 0 { grid } else { with_keys_and_veils(grid, random) }
}

#[test]
fn moves_and_what_they_free_are_the_oracles() {
    let mut random = Random::new(1);
    for _ in 0..1500 {
        let mut grid = small_grid(&mut random);
        let mut product = board(&grid);
        while let Some(&next) = oracle::moves(&grid).last() {
            assert_eq!(places(&product.removable_pairs()), oracle::moves(&grid), "{product}");
            assert!(product.link(pair(next)).is_some());
            grid = oracle::play(&grid, next, "none");
            product.remove(pair(next), Shift::None);
            assert_eq!(product, board(&grid));
        }
        assert_eq!((product.removable_pairs(), product.is_cleared()), (vec![], oracle::tiles(&grid).is_empty()));
    }
}

#[test]
fn verdicts_equal_an_exhaustive_search() {
    let mut random = Random::new(2);
    let mut lost = 0;
    for round in 0..6000 {
        let grid = if round % 10 == 0 {
            grid_with_obstacles(6, 6, 16, 9 + random.below(5), &mut random)
        } else {
            small_grid(&mut random)
        };
        match solve(&board(&grid), Shift::None, u64::MAX, &|| false) {
            Verdict::Winnable(solution) => assert_clears(&board(&grid), &solution, Shift::None),
            verdict => {
                assert!(verdict == Verdict::Lost && !oracle::is_winnable(&grid, "none"), "{grid:?}");
                lost += 1;
            }
        }
    }
    assert!((1000..5000).contains(&lost), "{lost}");
}

/// A link joins the two iced tiles as well, so the solver might wrongly take the free pair for a move that cannot lose.
#[test]
fn a_pair_is_no_safe_move_while_the_other_pair_of_its_face_is_iced() {
    for text in ["1 . 1 1i 1i", "1i 1i 1 . 1", "1\n.\n1\n1i\n1i"] {
        assert_eq!(solve(&read(text), Shift::None, 99, &|| false), Verdict::Lost, "{text}");
    }
    for text in ["1 1 . 2 2\n. . . . .\n1i 1i 2 . 2", "1 . 1 . .\n1i . . . .\n. . . . .\n1 1i 1 . ."] {
        let board = read(text);
        let is_won = matches!(solve(&board, Shift::None, 999, &|| false), Verdict::Winnable(_));
        assert_eq!(is_won, oracle::is_winnable(&oracle::grid_of(&board), "none"), "{text}");
    }
}

/// The solver relies on two consequences of this rule: a move that loses goes on losing,
/// and taking a face's last pair never loses.
#[test]
fn a_match_never_blocks_another() {
    let mut random = Random::new(3);
    for _ in 0..400 {
        let grid = small_grid(&mut random);
        let moves = oracle::moves(&grid);
        for (&first, &second) in moves.iter().flat_map(|first| moves.iter().map(move |second| (first, second))) {
            if !first.iter().any(|place| second.contains(place)) {
                let both = |a, b| oracle::play(&oracle::play(&grid, a, "none"), b, "none");
                assert_eq!(both(first, second), both(second, first));
            }
        }
    }
}

#[test]
fn a_sketch_is_dealt_exactly_if_blank_tiles_on_it_can_be_cleared() {
    let mut random = Random::new(4);
    let mut refused = 0;
    for seed in 0..1500 {
        let columns = 3 + random.below(4);
        let rows = 3 + random.below(3);
        let blank = grid_with_obstacles(columns, rows, 1 + random.below(4), 1, &mut random);
        let blank = if seed % 2 == 0 { blank } else { with_keys_and_veils(blank, &mut random) };
        let marks = board(&blank);
        match Shape::of(&Sketch::new(marks.size(), |cell| marks.spot(cell).mark())) {
            Ok(shape) => {
                let Deal { board, solution } = deal_from_seed(&shape, Shift::Left, seed);
                assert!(board.size().cells().all(|cell| board.spot(cell).mark() == marks.spot(cell).mark()));
                assert_clears(&board, &solution, if shape.has_obstacles() { Shift::None } else { Shift::Left });
            }
            Err(Flaw { cells, .. }) => {
                assert!(!oracle::is_winnable(&blank, "none"), "{marks}");
                assert!(!cells.is_empty() && cells.iter().all(|&cell| marks.face(cell).is_some()));
                refused += 1;
            }
        }
    }
    assert!((200..1300).contains(&refused), "{refused}");
}

#[test]
fn a_refusal_points_at_the_cells() {
    let flaws = [
        ("xx.ii", TextFault::NeverThaws, vec![[0, 3], [0, 4]]),
        ("xxo. xoxo ..o.", TextFault::WalledIn, vec![[1, 2]]),
        ("xxo x..", TextFault::OddTiles { count: 3 }, vec![[1, 0]]),
        ("oo ..", TextFault::NoTiles, vec![]),
        ("xxll", TextFault::NoKey, vec![[0, 2], [0, 3]]),
        ("xlx lkl xlx x..", TextFault::KeyOutOfReach, vec![[1, 1]]),
        ("xi", TextFault::NoDeal, vec![[0, 0], [0, 1]]),
    ];
    for (rows, fault, cells) in flaws {
        let flaw = Flaw { fault, cells: cells.into_iter().map(Cell::from).collect() };
        assert_eq!(Shape::of(&sketch(rows)), Err(flaw.clone()), "{rows}");
        let framed = sketch(rows).resized(Size { columns: 12, rows: 9 });
        let cells = Shape::of_drawing(&framed).unwrap_err().cells;
        assert!(cells.len() == flaw.cells.len() && cells.iter().all(|&cell| framed.mark(cell).is_tile()), "{rows}");
    }
    let error = TextError { line: Some(4), fault: TextFault::NeverThaws };
    assert_eq!(Shape::parse(b"Lake\nxx\n..\nii\n"), Err(error));
}

#[test]
fn every_map_with_stones_or_ice_gives_many_deals_that_can_be_cleared() {
    for map in Map::ALL.into_iter().filter(|map| map.shape().has_obstacles()) {
        let mut orders = HashSet::new();
        for seed in 0..40 {
            let Deal { board, solution } = dealt(map.name(), Shift::None, seed);
            assert!(map.sketch().marks().all(|(cell, mark)| board.spot(cell).mark() == mark));
            assert_clears(&board, &solution, Shift::None);
            assert_ne!(solve(&board, Shift::None, 2000, &|| false), Verdict::Lost);
            orders.insert(solution);
        }
        assert_eq!(orders.len(), 40, "{map}");
    }
}

#[test]
fn a_shuffle_lifts_ice_and_then_stones_only_if_it_must() {
    let mut random = Random::new(5);
    let mut lifted = [0; 3];
    for _ in 0..1200 {
        let pairs = 1 + random.below(4);
        let moves = random.below(2);
        let before = after_random_moves(
            board(&grid_with_obstacles(5, 4, pairs, pairs, &mut random)),
            moves,
            Shift::None,
            &mut random,
        );
        let Deal { board: after, solution } = shuffle(&before, Shift::None, &mut random);
        assert_clears(&after, &solution, Shift::None);

        let blank = |change: fn(u8) -> u8| {
            let one_face = |cell: u8| if [0, STONE].contains(&cell) { cell } else { cell / ICED * ICED + 1 };
            oracle::grid_of(&before)
                .iter()
                .map(|row| row.iter().map(|&cell| change(one_face(cell))).collect())
                .collect()
        };
        let stages: [Grid; 3] = [
            blank(|cell| cell),
            blank(|cell| if cell == STONE { cell } else { cell % ICED }),
            blank(|cell| cell % ICED),
        ];
        let stage = stages.iter().position(|grid| oracle::is_winnable(grid, "none")).unwrap();
        let expected = board(&stages[stage]);
        assert!(
            after.size().cells().all(|cell| after.spot(cell).mark() == expected.spot(cell).mark()),
            "{before}\n{after}"
        );
        lifted[stage] += 1;
    }
    assert!(lifted.iter().all(|&count| count > 30), "{lifted:?}");
}

#[test]
fn stones_and_ice_are_written_read_and_stored() {
    let board = read("o,12I,,3\n12,O,3i,\n");
    assert_eq!(board.to_string(), "  o 12i   .   3\n 12   o  3i   .\n");
    assert_eq!(
        (read(&board.to_string()), json!(board)),
        (board.clone(), json!([["o", "12i", 0, 3], [12, "o", "3i", 0]]))
    );
    assert_eq!(board.cells_of(Mark::Ice).collect::<Vec<_>>(), [[0, 1], [1, 2]].map(Cell::from));
    assert_eq!(read("o o o\n1 o 1\n").size().rows, 2);
    for text in ["1 1\n0i .", "1 1\ni .", "1 1\n37i 37", "1 1\n+2i 2"] {
        assert_eq!(Drawing::parse(text.as_bytes()).unwrap_err().line, Some(2), "{text}");
    }
}

#[test]
fn a_title_made_of_the_letters_of_marks_is_still_a_title() {
    for title in ["Ox", "Zoo", "Six", "o", "I", "Box 10", "Look", "Kilo", "Volvo", "Lv", "oil"] {
        assert_eq!(Sketch::parse(format!("{title}\nxxxx\nx..x\n").as_bytes()), Ok(sketch("xxxx x..x")), "{title}");
        assert_eq!(Sketch::parse(format!("{title}\noioi\nxxix\n").as_bytes()), Ok(sketch("oioi xxix")), "{title}");
        assert_eq!(read(&format!("{title}\n1 2 2 1\n")), read("1 2 2 1"), "{title}");
    }
    assert!(matches!(Sketch::parse(b"oooo\nxxxxx\nxxxxx\n"), Err(TextError { line: Some(1), .. })));
    assert_eq!(Drawing::parse(b"oio\nxxx\n"), Ok(Drawing::Map(Shape::of(&sketch("oio xxx")).unwrap())));
}

#[test]
fn keys_locks_and_veils_are_written_read_and_stored() {
    let board = read("1K 2l 3v\n1 2 3V\n");
    assert_eq!(board.to_string(), " 1k  2l  3v\n  1   2  3v\n");
    assert_eq!(json!(board), json!([["1k", "2l", "3v"], [1, 2, "3v"]]));
    assert_eq!(read("1 2l\n1 2"), read("1 2\n1 2"), "with no key left, the locks are open");
    assert_eq!(sketch("vvvv KlLk xxxx").rows(), ["vvvv", "kllk", "xxxx"]);
    assert_eq!(sketch("Xklx xxxx").rows(), ["xklx", "xxxx"]);
}

#[test]
fn ice_beside_only_a_lock_can_still_thaw() {
    assert!(Shape::of(&sketch("kx.li ...li")).is_ok());
}

#[test]
fn a_shuffle_leaves_keys_locks_and_veils_in_place_and_opens_the_locks_before_it_thaws_the_ice() {
    let marks = |text: &str| {
        let Deal { board, solution } = shuffle(&read(text), Shift::None, &mut Random::new(1));
        assert_clears(&board, &solution, Shift::None);
        Sketch::new(board.size(), |cell| board.spot(cell).mark()).rows().join(" ")
    };
    assert_eq!(marks("1k 2 3l 3v\n1i 2 4l 4"), "kxlv ixlx");
    assert_eq!(marks("1k 2l\n1i 2l"), "kx ix");
}
