//! The readers of boards, maps, deal codes and pasted results.

use lianliankan_core::rules::board::{DealCode, Drawing, Random, Shape, Shift, TextError};
use lianliankan_core::rules::tile_game::{Challenge, Setup, Source, Splits, TileGame};

use crate::mangle::{fuzz, pick};
use crate::play_on;

/// Plays on a board or map that was read, or checks that its error is one short line. Returns whether it was read.
fn play_source(source: Result<Source, TextError>, random: &mut Random) -> bool {
    match source {
        Ok(Source::OwnBoard(board)) if board.is_cleared() => {}
        Ok(source) => play_on(TileGame::new(Setup::free(source, *pick(&Shift::ALL, random), 1), 1), random),
        Err(error) => {
            assert!(error.to_string().chars().count() < 120 && !error.to_string().contains(char::is_control));
            return false;
        }
    }
    true
}

#[test]
fn boards() {
    let boards = [
        "Title\n1 12 . 36\n36 . 7 7\n. 1 12 .\n",
        "1 o 2i\n2 . 1i\n3 3 o\n",
        "3,,1,2\r\n,,,\r\n2,1,,3\r\n",
        "#4x4-none-1-v1\n1 1\n#4x4-none-2-v1\n2\t2\n",
    ];
    fuzz(&boards.map(Vec::from), 20_000, |bytes, random| {
        assert!(Drawing::parse_all(bytes).is_ok() || Drawing::parse(bytes).is_err());
        play_source(Drawing::parse(bytes).map(Source::from), random)
    });
}

#[test]
fn maps() {
    let maps = [
        "Ring\nxxx\nx.x\nxxx\n",
        "011110\n111111\n011110\n",
        "x,,x\n,x,x\n",
        "1 0 1 1\n0 1 1 1\n",
        "Lake\nxxox\nxiix\noxxx\n",
    ];
    fuzz(&maps.map(Vec::from), 20_000, |bytes, random| play_source(Shape::parse(bytes).map(Source::OwnMap), random));
}

#[test]
fn deal_codes() {
    fuzz(
        &["6x4-down-7-v1", "heart-gatherh-18446744073709551615-v1", "4X5 IN 0 V1", "owl-none-3-v1"].map(Vec::from),
        20_000,
        |bytes, _| {
            let Ok(code) = String::from_utf8_lossy(bytes).parse::<DealCode>() else { return false };
            let deal = code.deal();
            assert!(code.to_string().parse() == Ok(code) && deal.board.is_cleared_by(&deal.solution, code.shift));
            true
        },
    );
}

#[test]
fn pasted_results() {
    let lines = [
        "6x4-down-7-v1 3:42",
        "[12:30] Mei: beat this! heart-gatherh-18446744073709551615-v1 in 10:05",
        "连连看 owl-none-3-v1，用时 0:59",
        "4X5 IN 0 V1",
        "Try “Puzzle-3-7-v1”!",
        &format!("14x8-down-7-v1 · 3:42 · {}", Splits::default()),
    ];
    fuzz(&lines.map(Vec::from), 20_000, |bytes, _| {
        let Ok(challenge) = String::from_utf8_lossy(bytes).parse::<Challenge>() else { return false };
        let written = match &challenge {
            Challenge::Deal { code, seconds, splits } => {
                let time = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
                format!(
                    "{code} {} {}",
                    time.unwrap_or_default(),
                    splits.as_ref().map(Splits::to_string).unwrap_or_default()
                )
            }
            Challenge::Puzzle(code) => code.to_string(),
        };
        assert_eq!(written.parse(), Ok(challenge));
        true
    });
}
