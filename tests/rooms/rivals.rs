//! How the computer plays.

use lianliankan_core::rules::round::{Action, Level, Options, TimedAction};
use lianliankan_core::rules::tile_game::Attack;
use strum::VariantArray;

use crate::field::*;

const WITHOUT_PROPS: Options = Options { teams: false, props: false, map: None };

#[test]
fn each_level_keeps_its_pace_unevenly() {
    for &level in Level::VARIANTS {
        let rounds: Vec<_> = (0..40).map(|seed| play_rivals(&[level; 2], WITHOUT_PROPS, seed)).collect();
        let mean = rounds.iter().map(|round| pace(round, 0) + pace(round, 1)).sum::<f64>() / 80.0;
        assert!((mean / level.pace_ms() as f64 - 1.0).abs() < 0.06, "{level:?}: {mean}");
        let gaps: Vec<_> = rounds[0].board_of(0).actions().windows(2).map(|acts| acts[1].ms - acts[0].ms).collect();
        assert!(*gaps.iter().max().unwrap() > 3 * gaps.iter().min().unwrap());
    }
}

#[test]
fn each_level_mostly_beats_the_one_below() {
    for levels in Level::VARIANTS.windows(2) {
        let wins = (0..40).filter(|&seed| play_rivals(levels, Options::default(), seed).has_won(1)).count();
        assert!(wins >= 36, "{levels:?}: {wins}");
    }
}

#[test]
fn an_attack_slows_a_rival() {
    let round = round_of(2, 5);
    let next_ms = |attack: Option<Attack>| {
        let mut board = round.board_of(0).clone();
        if let Some(attack) = attack {
            board.apply(TimedAction { ms: 0, action: Action::Land(attack) }).unwrap();
        }
        round.next_action_in_duel(0, &board, None, Some(2000)).unwrap().ms
    };
    assert_eq!([Attack::Fog, Attack::Extra].map(|attack| next_ms(Some(attack)) - next_ms(None)), [3000, 500]);
    assert!(next_ms(Some(Attack::Mirror)) > next_ms(None));
}
