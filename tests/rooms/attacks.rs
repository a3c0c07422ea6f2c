//! Earning attacks, their timing, and what they do to a board.

use lianliankan_core::rules::board::{Board, Cell, Layout, Map, Mark, Random, Shift, Verdict, solve};
use lianliankan_core::rules::round::{Action, BoardId, EntryError, Exit, Level, Options, Round, RoundConfig, RuleSet};
use lianliankan_core::rules::tile_game::{Attack, Command, Event, Prop, Refusal, TileGame};

use crate::field::*;

const ATTACKS: [Attack; 3] = [Attack::Mirror, Attack::Fog, Attack::Extra];

fn deal(layout: Layout, props: bool, seed: u64) -> TileGame {
    RoundConfig::of_next_round(&people(2, Options { teams: false, props, map: Some(layout) }), seed).deal(BoardId(0))
}

/// A round under the rules that stored rounds of 2.0.0 have.
fn first_rules_round(count: usize, seed: u64) -> Round {
    Round::new(RoundConfig { rule_set: RuleSet::First, ..round_of(count, seed).config().clone() }).unwrap()
}

/// Takes pairs until the seat holds an attack.
fn earn(round: &mut Round, seat: usize, ms: u64) -> Attack {
    loop {
        let holds = |&attack: &Attack| round.board_of(seat).game().in_hand(Prop::Attack(attack)) > Some(0);
        match ATTACKS.into_iter().find(holds) {
            Some(attack) => return attack,
            None => take_pairs(round, seat, ms, 1),
        }
    }
}

/// Earns an attack for the seat and throws it.
pub fn throw(round: &mut Round, seat: usize, ms: u64, target: Option<usize>) -> Attack {
    let attack = earn(round, seat, ms);
    append_action(round, seat, ms, Action::Throw { attack, target }).unwrap();
    attack
}

#[test]
fn every_fifth_link_earns_one_of_six_props_unless_props_are_off() {
    let earned = |has_props, seed| {
        let mut game = deal("10x8".parse().unwrap(), has_props, seed);
        let mut props = Vec::new();
        for _ in 0..14 {
            for event in game.apply(Command::Match(game.winning_pair().unwrap())) {
                if let Event::Earned(prop) = event {
                    props.push(prop);
                }
            }
        }
        (props, game)
    };
    let all: Vec<_> = (0..30).flat_map(|seed| earned(true, seed).0).collect();
    assert_eq!(all.len(), 60);
    assert!(earned(true, 0).1.props().iter().all(|prop| all.contains(prop)));
    assert!(!all.contains(&Prop::Freeze));
    let (none, game) = earned(false, 0);
    assert_eq!((none, game.check(Command::Hint)), (vec![], Err(Refusal::NoSuchProp)));
}

#[test]
fn an_attack_goes_to_the_leader_lands_after_a_second_and_leaves_five_safe_ones() {
    let mut round = first_rules_round(4, 3);
    take_pairs(&mut round, 3, 0, 38);
    throw(&mut round, 0, 1000, None);
    throw(&mut round, 1, 1500, None);
    throw(&mut round, 2, 1500, Some(0));
    let due = |seat: usize| {
        round.seats()[seat]
            .attacks
            .iter()
            .map(|pending| (pending.from, pending.warns_at(), pending.lands_at))
            .collect::<Vec<_>>()
    };
    assert_eq!((due(3), due(0)), (vec![(0, 1000, 2000), (1, 7000, 8000)], vec![(2, 1500, 2500)]));
}

#[test]
fn a_match_that_crosses_an_attack_stands() {
    for seed in 0..12 {
        let mut round = round_of(2, seed);
        take_pairs(&mut round, 1, 0, 6);
        let pair = round.board_of(1).game().winning_pair().unwrap();
        let attack = throw(&mut round, 0, 0, None);
        // The victim learns of the attack only long after it was due.
        append_action(&mut round, 1, 9000, Action::Match(pair)).unwrap();
        append_action(&mut round, 1, 9000, Action::Land(attack)).unwrap();
        assert_eq!(append_action(&mut round, 1, 9000, Action::Land(attack)), Err(EntryError::AttackNotDue));
    }
}

#[test]
fn a_seat_that_never_lets_an_attack_land_is_out() {
    let mut round = round_of(2, 3);
    throw(&mut round, 0, 0, None);
    wait_until(&mut round, 21_000);
    assert_eq!((round.seats()[1].exit, round.has_won(0)), (Some(Exit::Foul), true));
}

#[test]
fn mirror_flips_and_extra_fills_the_maps_own_cells_and_the_board_can_still_be_cleared() {
    let mut added = 0;
    for (seed, map) in (0..).zip(Map::ALL) {
        let mut game = deal(Layout::Map(map), true, seed);
        let mut random = Random::new(seed);
        let mut dealt = game.board().clone();
        while game.pairs_left() > 0 {
            let before = game.board().clone();
            match random.below(12) {
                0 => {
                    game.apply(Command::ApplyAttack(Attack::Mirror));
                    let flipped: Vec<Vec<_>> =
                        before.spot_rows().into_iter().map(|row| row.into_iter().rev().collect()).collect();
                    assert_eq!(game.board().spot_rows(), flipped);
                    dealt = dealt.mirrored();
                }
                1 => {
                    game.apply(Command::ApplyAttack(Attack::Extra));
                    let new: Vec<_> = game
                        .board()
                        .tiles()
                        .filter(|&(cell, _)| before.spot(cell) != game.board().spot(cell))
                        .collect();
                    assert!(new.len() <= 4);
                    assert!(
                        new.iter()
                            .all(|&(cell, _)| before.spot(cell).mark() == Mark::Gap && dealt.face(cell).is_some())
                    );
                    assert!(new.len() == 4 || dealt.tile_count() - before.tile_count() < 12, "{map}");
                    assert_eq!(Board::from_rows(&game.board().spot_rows()).as_ref(), Ok(game.board()));
                    assert_ne!(solve(game.board(), Shift::None, 500, &|| false), Verdict::Lost);
                    added += new.len();
                }
                _ => {
                    game.apply(Command::Match(game.winning_pair().expect("the win is kept")));
                }
            }
        }
    }
    assert!(added > 500, "{added}");
}

#[test]
fn fog_lifts_after_four_seconds() {
    let mut game = first_rules_round(2, 1).config().deal(BoardId(0));
    game.apply(Command::ApplyAttack(Attack::Fog));
    game.apply(Command::TimePassed { ms: 3999 });
    assert_eq!(game.clock().fog_ms, 1);
    let offsets = [(0, 0), (-2, 0), (1, 1), (2, 1), (0, -3)];
    assert_eq!(offsets.map(|(rows, columns)| game.is_in_fog(rows, columns)), [false, false, false, true, true]);
    game.apply(Command::TimePassed { ms: 1 });
    assert_eq!((game.clock().fog_ms, game.is_in_fog(5, 5)), (0, false));
}

#[test]
fn rivals_use_every_prop() {
    let rounds = (0..20).map(|seed| play_rivals(&[Level::Master; 3], Options::default(), seed));
    let log: String = rounds.map(|round| serde_json::json!(round.log()).to_string()).collect();
    for word in ["\"hint\"", "\"shuffle\"", "\"bomb\"", "\"land\":\"mirror\"", "\"land\":\"fog\"", "\"land\":\"extra\""]
    {
        assert!(log.contains(word), "{word}");
    }
}

#[test]
fn a_seat_starts_with_a_hint_and_a_shuffle_and_eight_slow_matches_earn_a_prop() {
    let held = |round: &Round| {
        let game = round.board_of(0).game();
        game.props().iter().filter_map(|&prop| game.in_hand(prop)).sum::<u32>()
    };
    for (mut round, expected) in [(round_of(2, 1), [2, 2, 3, 4]), (first_rules_round(2, 1), [0; 4])] {
        let mut counts = vec![held(&round)];
        for number in 1..=16 {
            take_pairs(&mut round, 0, 5000 * number, 1);
            counts.push(held(&round));
        }
        assert_eq!([0, 7, 8, 16].map(|matches| counts[matches]), expected);
    }
    let game = round_of(2, 1).config().deal(BoardId(0));
    assert_eq!((game.hints(), game.shuffles()), (Some(1), Some(1)));
}

#[test]
fn no_attack_lands_twice_in_a_row_and_the_safe_time_follows_the_end_of_fog() {
    let mut after_fog = 0;
    for seed in 0..20 {
        // Every seat earns the same props, so all three throw the same attack.
        let mut round = round_of(4, seed);
        let game = round.config().deal(BoardId(0));
        let mut probe = game.clone();
        while !probe.is_over() && ATTACKS.iter().all(|&attack| probe.in_hand(Prop::Attack(attack)) == Some(0)) {
            probe.apply(Command::Match(probe.winning_pair().unwrap()));
        }
        if probe.is_over() {
            continue;
        }
        for seat in 1..4 {
            throw(&mut round, seat, 0, Some(0));
        }
        for pair in round.seats()[0].attacks.windows(2) {
            assert_ne!(pair[0].attack, pair[1].attack);
            let is_fog = pair[0].attack == Attack::Fog;
            assert_eq!(pair[1].warns_at() - pair[0].lands_at, if is_fog { 9000 } else { 5000 });
            after_fog += u32::from(is_fog);
        }
    }
    assert!(after_fog > 3, "{after_fog}");
}

#[test]
fn fog_hides_about_three_quarters_of_a_board_of_any_size() {
    for size in ["4x4", "6x6", "10x8", "16x9", "30x16"] {
        let mut game = deal(size.parse().unwrap(), true, 1);
        game.apply(Command::ApplyAttack(Attack::Fog));
        let size = game.board().size();
        let from_middle = |place: u8, count: u8| i32::from(place) - i32::from(count / 2);
        let is_hidden =
            |cell: &Cell| game.is_in_fog(from_middle(cell.row, size.rows), from_middle(cell.column, size.columns));
        let share = size.cells().filter(is_hidden).count() as f64 / size.area() as f64;
        assert!((0.68..=0.8).contains(&share), "{size}: {share}");
    }
}
