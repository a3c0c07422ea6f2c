//! These tests cover deal codes. Players keep and share the codes, so the boards pinned here may never change.

use lianliankan_core::rules::board::{CodeError, DealCode, Layout, Map, Random, Shift, SizeError};

use crate::oracle;
use crate::samples::dealt;

/// Hashes, with FNV-1a, the size and faces of a layout's boards for each shift and two seeds.
fn digest(layout: &str) -> u64 {
    let boards = Shift::ALL.into_iter().flat_map(|shift| [0, u64::MAX].map(|seed| dealt(layout, shift, seed).board));
    let bytes = boards.flat_map(|board| [vec![board.size().columns], oracle::grid_of(&board).concat()].concat());
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[test]
fn a_code_gives_its_board_for_ever() {
    let code: DealCode = "6x4-down-7-v1".parse().unwrap();
    assert_eq!(
        code.deal().board.to_rows(),
        [[3, 5, 6, 1, 5, 6], [4, 3, 1, 6, 2, 3], [4, 4, 6, 2, 2, 5], [3, 2, 5, 4, 1, 1]]
    );
}

#[test]
fn every_map_and_shift_gives_its_boards_for_ever() {
    let pinned: [(&str, u64); _] = [
        ("4x4", 0x589e_0c73_7562_3cff),
        ("7x6", 0xaebb_273b_679e_fe45),
        ("10x8", 0xd18c_e608_06a6_b1af),
        ("14x8", 0x5023_44d9_a75d_9bf9),
        ("16x9", 0x0294_24ad_35ae_2219),
        ("30x16", 0x3120_0d2b_47e7_126d),
        ("heart", 0xefc8_0776_d0f4_fb65),
        ("lantern", 0xaa3f_43d1_1021_42ff),
        ("pagoda", 0x71a4_c642_d8d8_ced1),
        ("butterfly", 0xb81b_adc7_b4a7_c677),
        ("fish", 0x3de2_83e4_f873_2873),
        ("coin", 0x5c9d_c97e_0314_0b1b),
        ("teapot", 0x0663_e366_10eb_a7dd),
        ("gate", 0x08ee_61f8_2b04_6967),
        ("boat", 0x2716_3c28_e523_dfd7),
        ("cat", 0x9ee5_9624_cbd9_daf5),
    ];
    assert_eq!(pinned.map(|(layout, _)| (layout, digest(layout))), pinned);
    let later = Map::ALL.into_iter().filter(|map| pinned.iter().all(|&(layout, _)| layout != map.name()));
    let lines = later.map(|map| format!("{map} {:016x}\n", digest(map.name())));
    assert_eq!(lines.collect::<String>(), include_str!("../data/map-digests.txt"));
}

#[test]
fn codes_keep_their_spelling() {
    let words = ["none", "down", "left", "splitv", "splith", "gatherv", "gatherh", "shearh", "shearv", "out", "in"];
    for (shift, word) in Shift::ALL.into_iter().zip(words) {
        let code = DealCode { layout: "16x9".parse().unwrap(), shift, seed: 7 };
        assert_eq!(code.to_string(), format!("16x9-{word}-7-v1"));
    }
}

#[test]
fn a_code_is_read_back_whatever_its_case_and_spacing() {
    let sizes = ["4x4", "16x9", "30x16"].map(|size| size.parse().unwrap());
    for layout in Map::ALL.map(Layout::Map).into_iter().chain(sizes) {
        for (shift, seed) in Shift::ALL.into_iter().zip([0, 41, u64::MAX].into_iter().cycle()) {
            let code = DealCode { layout, shift: if layout.allows(shift) { shift } else { Shift::None }, seed };
            let text = code.to_string();
            let spaced: String = text.chars().flat_map(|character| [character, ' ']).collect();
            let pasted = format!(" “{text}”\r\n");
            for form in [text.to_uppercase(), text.replace('-', " "), text.replace('-', "–"), spaced, pasted, text] {
                assert_eq!(form.parse(), Ok(code), "{form}");
            }
        }
    }
}

#[test]
fn a_code_cut_short_never_gives_another_board() {
    let code = "16x9-gatherv-12345-v1";
    for length in 0..code.len() {
        assert!(code[..length].parse::<DealCode>().is_err(), "{}", &code[..length]);
    }
}

#[test]
fn a_wrong_code_is_refused_with_its_cause() {
    let refusals = [
        ("", CodeError::Malformed),
        ("16x9-down-v1", CodeError::Malformed),
        ("16x9-down-18446744073709551616-v1", CodeError::Malformed),
        ("16x9-down-7-v2", CodeError::UnknownVersion(2)),
        ("16x9-up-7-v1", CodeError::UnknownShift),
        ("dragon-down-7-v1", CodeError::UnknownMap),
        ("castle-down-7-v1", CodeError::CannotSlide),
        ("5x5-down-7-v1", CodeError::Size(SizeError::OddTiles)),
        ("40x9-down-7-v1", CodeError::Size(SizeError::OutOfRange)),
    ];
    for (text, error) in refusals {
        assert_eq!(text.parse::<DealCode>(), Err(error), "{text}");
    }
}

#[test]
fn any_text_is_refused_or_names_a_code_that_reads_back() {
    let pieces = ["16x9", "cat", "×", "x", "-", "in", "down", "7", "0", "v1", "v", "连", "İ", "٣", "\0", " "];
    let mut random = Random::new(9);
    let mut accepted = 0;
    for _ in 0..20_000 {
        let mut parts = vec!["16x9", "down", "7", "v1"];
        for _ in 0..=random.below(3) {
            let at = random.below(parts.len());
            parts.splice(at..at + random.below(2), [pieces[random.below(pieces.len())]]);
        }
        if let Ok(code) = parts.concat().parse::<DealCode>() {
            assert_eq!(code.to_string().parse(), Ok(code));
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}

#[test]
fn a_code_may_name_its_shift_in_full() {
    for shift in Shift::ALL {
        assert_eq!(format!("heart-{shift}-7-v1").parse::<DealCode>().map(|code| code.shift), Ok(shift));
    }
}
