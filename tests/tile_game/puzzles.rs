//! These tests check puzzles against the oracle, and cover their codes and the rating.

use lianliankan_core::rules::board::Shift;
use lianliankan_core::rules::puzzle::{Grade, MOST_TILES, Puzzle, PuzzleCode, PuzzleCodeError, Rating};
use lianliankan_core::rules::tile_game::Challenge;

use crate::oracle;

fn made(code: &str) -> Puzzle {
    Puzzle::make(code.parse().unwrap(), &|| false).unwrap()
}

#[test]
fn each_puzzle_has_the_oracles_chance_within_its_grade_and_a_solution() {
    let bounds = [0.5, 0.2, 0.05, 0.01, 0.001, 0.0];
    let mut shifts = Vec::new();
    for (index, count) in [8, 6, 3, 2, 1].into_iter().enumerate() {
        for seed in 0..count {
            let puzzle = made(&format!("puzzle-{}-{seed}-v1", index + 1));
            let grid = oracle::grid_of(&puzzle.board);
            let chance = oracle::chance(&grid, puzzle.shift.name());
            assert!((chance - puzzle.chance).abs() < 1e-12, "{}", puzzle.code);
            assert!(bounds[index + 1] < chance && chance <= bounds[index], "{}", puzzle.code);
            assert!(puzzle.board.tile_count() <= MOST_TILES);
            let solution: Vec<oracle::Move> = puzzle.solution.iter().map(|pair| pair.map(Into::into)).collect();
            oracle::assert_clears(&grid, &solution, puzzle.shift.name());
            shifts.push(puzzle.shift);
        }
    }
    assert!(2 * shifts.iter().filter(|&&shift| shift == Shift::None).count() < shifts.len());
}

/// These may never change: see the maker's own comment.
#[test]
fn a_code_gives_the_same_puzzle_in_every_release() {
    for line in include_str!("../data/puzzles.txt").lines() {
        let (code, pinned) = line.split_once(' ').unwrap();
        let puzzle = made(code);
        assert_eq!(format!("{} {}", puzzle.shift, serde_json::json!(puzzle.board)), pinned, "{code}");
    }
}

#[test]
fn making_can_be_stopped() {
    assert_eq!(Puzzle::make("puzzle-5-1-v1".parse().unwrap(), &|| true), None);
}

#[test]
fn a_code_is_found_in_a_chat_and_refused_with_its_cause() {
    let code = PuzzleCode { grade: Grade::ALL[2], seed: 77 };
    for line in ["puzzle-3-77-v1", "[12:30] Bo: try “PUZZLE-3-77-V1”!", "puzzle 3 77 v1", "残局puzzle-3-77-v1。"]
    {
        assert_eq!(line.parse(), Ok(Challenge::Puzzle(code)), "{line}");
    }
    let faults = [
        ("puzzle-3-77", PuzzleCodeError::Malformed),
        ("puzzle-3-99999999999999999999-v1", PuzzleCodeError::Malformed),
        ("puzzle-6-77-v1", PuzzleCodeError::UnknownGrade),
        ("puzzle-3-77-v2", PuzzleCodeError::UnknownVersion(2)),
    ];
    for (line, fault) in faults {
        assert_eq!(line.parse::<Challenge>(), Err(fault.into()), "{line}");
    }
}

#[test]
fn the_rating_leads_a_player_to_the_hardest_grade_that_they_can_solve() {
    assert_eq!(Rating::default().next_grade().number(), 1);
    for hardest in 1..=5 {
        let mut rating = Rating::default();
        let mut last_grades = Vec::new();
        for tried in 0..120 {
            let grade = rating.next_grade();
            rating = rating.after(grade, grade.number() <= hardest, tried);
            last_grades.push(grade.number());
        }
        assert!(last_grades[90..].iter().all(|grade| (hardest..=hardest + 1).contains(grade)), "{last_grades:?}");
    }
}
