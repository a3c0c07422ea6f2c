//! These tests check the explanation of why no line joins two tiles.

use lianliankan_core::rules::board::{Obstacle, Random};

use crate::oracle::{self, Grid, Move, STONE};
use crate::samples::{any_grid, board, pair};

fn explained(grid: &Grid, places: Move) -> Option<(Obstacle, Vec<[i32; 2]>)> {
    let obstruction = board(grid).obstruction(pair(places))?;
    let points = obstruction.line.points.iter().map(|point| [point.row.into(), point.column.into()]);
    Some((obstruction.cause, points.collect()))
}

/// Lists the places that a line enters, in order.
fn steps_of(points: &[[i32; 2]]) -> Vec<[i32; 2]> {
    let mut steps = Vec::new();
    let mut here = points[0];
    for &corner in &points[1..] {
        assert!((corner[0] == here[0]) != (corner[1] == here[1]), "{points:?} has a slanted or empty leg");
        while here != corner {
            here = [0, 1].map(|axis| here[axis] + (corner[axis] - here[axis]).signum());
            steps.push(here);
        }
    }
    steps
}

/// Says whether a clear line of at most `turns` turns leads from one place to another.
fn is_reached(grid: &Grid, from: [i32; 2], goal: [i32; 2], turns: usize) -> bool {
    for heading in [[0, 1], [1, 0], [0, -1], [-1, 0]] {
        let mut here = from;
        loop {
            here = [here[0] + heading[0], here[1] + heading[1]];
            if here == goal {
                return true;
            }
            if oracle::face_at(grid, here) != Some(0) {
                break;
            }
            if turns > 0 && is_reached(grid, here, goal, turns - 1) {
                return true;
            }
        }
    }
    false
}

#[test]
fn a_line_is_drawn_up_to_its_third_turn() {
    let grid = vec![vec![1, 2, 2], vec![3, 3, 1]];
    let (cause, points) = explained(&grid, [[0, 0], [1, 2]]).unwrap();
    assert_eq!((cause, points), (Obstacle::ThirdTurn, vec![[0, 0], [-1, 0], [-1, 3], [1, 3]]));
}

#[test]
fn a_line_is_drawn_up_to_the_tile_or_stone_in_its_way() {
    for (between, cause) in [(2, Obstacle::Tile), (STONE, Obstacle::Stone)] {
        let corner = if between == STONE { STONE } else { 2 };
        let grid = vec![vec![corner, 3, 3, 3, 3, 4], vec![5, 1, 0, between, 1, 5], vec![6, 6, 6, 6, 4, STONE]];
        assert_eq!(explained(&grid, [[1, 1], [1, 4]]), Some((cause, vec![[1, 1], [1, 3]])));
    }
}

#[test]
fn every_pair_that_cannot_be_joined_has_a_true_explanation_and_no_other_has_one() {
    let mut random = Random::new(22);
    let mut causes = Vec::new();
    for _ in 0..300 {
        let grid = any_grid(7, 6, &mut random);
        let tiles = oracle::tiles(&grid);
        for places in tiles.iter().flat_map(|&from| tiles.iter().map(move |&to| [from, to])) {
            if !board(&grid).are_twins(pair(places)) {
                continue;
            }
            let explanation = explained(&grid, places);
            assert_eq!(explanation.is_none(), oracle::link(&grid, places).is_some(), "{places:?} on {grid:?}");
            let Some((cause, points)) = explanation else { continue };
            let [from, to] = places.map(|place| place.map(i32::from));
            let mut steps = steps_of(&points);
            let end = steps.pop().unwrap();
            assert_eq!(points[0], from);
            assert!(steps.iter().all(|&step| oracle::face_at(&grid, step) == Some(0)), "{points:?} on {grid:?}");
            assert_eq!(cause == Obstacle::ThirdTurn, is_reached(&grid, from, to, 3), "{places:?} on {grid:?}");
            if cause == Obstacle::ThirdTurn {
                assert!(points.len() == 4 && is_reached(&grid, end, to, 0), "{points:?} on {grid:?}");
            } else {
                assert!(
                    points.len() <= 4 && end != to && oracle::face_at(&grid, end) > Some(0),
                    "{points:?} on {grid:?}"
                );
            }
            causes.push(cause);
        }
    }
    assert!(causes.contains(&Obstacle::ThirdTurn) && causes.contains(&Obstacle::Tile));
}
