//! Earning attacks, their timing, and what they do to a board.

use lianliankan::internals::rules::board::{Board, Layout, Map, Mark, Random, Shift, Verdict, solve};
use lianliankan::internals::rules::duel::{Action, Exit, Level, Options, Round};
use lianliankan::internals::rules::tile_game::{Attack, Command, Event, Prop, Refusal, Setup, TileGame};

use crate::field::*;

const ATTACKS: [Attack; 3] = [Attack::Mirror, Attack::Fog, Attack::Extra];

/// Takes pairs until the seat holds an attack.
fn earn(round: &mut Round, seat: usize, ms: u64) -> Attack {
    loop {
        let holds = |&attack: &Attack| round.racers()[seat].lane.game().in_hand(Prop::Attack(attack)) > Some(0);
        match ATTACKS.into_iter().find(holds) {
            Some(attack) => return attack,
            None => take_pairs(round, seat, ms, 1),
        }
    }
}

pub fn throw(round: &mut Round, seat: usize, ms: u64, target: Option<usize>) -> Attack {
    let attack = earn(round, seat, ms);
    assert!(act(round, seat, ms, Action::Throw { attack, target }));
    attack
}

#[test]
fn every_fifth_link_earns_one_of_six_props_unless_props_are_off() {
    let earned = |has_props, seed| {
        let mut game = TileGame::new(Setup::duel("10x8".parse().unwrap(), has_props, seed), 0);
        let events = Vec::from_iter((0..14).flat_map(|_| game.apply(Command::Match(game.winning_pair().unwrap()))));
        let props =
            events.into_iter().filter_map(|event| if let Event::Earned(prop) = event { Some(prop) } else { None });
        (Vec::from_iter(props), game)
    };
    let all = Vec::from_iter((0..30).flat_map(|seed| earned(true, seed).0));
    assert!(
        all.len() == 60
            && earned(true, 0).1.props().iter().all(|prop| all.contains(prop))
            && !all.contains(&Prop::Freeze)
    );
    let (none, game) = earned(false, 0);
    assert_eq!((none, game.check(Command::Hint)), (vec![], Err(Refusal::NoSuchProp)));
}

#[test]
fn an_attack_goes_to_the_leader_lands_after_a_second_and_leaves_five_safe_ones() {
    let mut round = round_of(4, 3);
    take_pairs(&mut round, 3, 0, 38);
    throw(&mut round, 0, 1000, None);
    throw(&mut round, 1, 1500, None);
    throw(&mut round, 2, 1500, Some(0));
    let due = |seat: usize| {
        Vec::from_iter(round.racers()[seat].strikes.iter().map(|it| (it.from, it.warns_at(), it.lands_at)))
    };
    assert_eq!((due(3), due(0)), (vec![(0, 1000, 2000), (1, 7000, 8000)], vec![(2, 1500, 2500)]));
}

#[test]
fn a_match_that_crosses_an_attack_stands() {
    for seed in 0..12 {
        let mut round = round_of(2, seed);
        take_pairs(&mut round, 1, 0, 6);
        let pair = round.racers()[1].lane.game().winning_pair().unwrap();
        let attack = throw(&mut round, 0, 0, None);
        // The victim has not heard of it, long after it was due.
        assert!(act(&mut round, 1, 9000, Action::Match(pair)) && act(&mut round, 1, 9000, Action::Land(attack)));
        assert!(!act(&mut round, 1, 9000, Action::Land(attack)));
    }
}

#[test]
fn a_seat_that_never_lets_an_attack_land_is_out() {
    let mut round = round_of(2, 3);
    throw(&mut round, 0, 0, None);
    wait_until(&mut round, 21_000);
    assert_eq!((round.racers()[1].exit, round.has_won(0)), (Some(Exit::Foul), true));
}

#[test]
fn mirror_flips_and_extra_fills_the_maps_own_cells_and_the_board_can_still_be_cleared() {
    let mut added = 0;
    for (seed, map) in (0..).zip(Map::ALL) {
        let (mut game, mut random) = (TileGame::new(Setup::duel(Layout::Map(map), true, seed), 0), Random::new(seed));
        let mut dealt = game.board().clone();
        while game.pairs_left() > 0 {
            let before = game.board().clone();
            match random.below(12) {
                0 => {
                    game.apply(Command::ApplyAttack(Attack::Mirror));
                    let flipped =
                        Vec::from_iter(before.spot_rows().into_iter().map(|row| Vec::from_iter(row.into_iter().rev())));
                    assert_eq!(game.board().spot_rows(), flipped);
                    dealt = dealt.mirrored();
                }
                1 => {
                    game.apply(Command::ApplyAttack(Attack::Extra));
                    let new = Vec::from_iter(
                        game.board().tiles().filter(|&(cell, _)| before.spot(cell) != game.board().spot(cell)),
                    );
                    assert!(
                        new.len() <= 4
                            && new
                                .iter()
                                .all(|&(cell, _)| before.spot(cell).mark() == Mark::Gap && dealt.face(cell).is_some())
                    );
                    assert!(new.len() == 4 || dealt.tile_count() - before.tile_count() < 12, "{map}");
                    assert_eq!(Board::from_rows(&game.board().spot_rows()).as_ref(), Ok(game.board()));
                    assert_ne!(solve(game.board(), Shift::None, 500, &|| false), Verdict::Lost);
                    added += new.len();
                }
                _ => drop(game.apply(Command::Match(game.winning_pair().expect("the win is kept")))),
            }
        }
    }
    assert!(added > 500, "{added}");
}

#[test]
fn fog_lifts_after_four_seconds() {
    let mut game = round_of(2, 1).terms().deal();
    game.apply(Command::ApplyAttack(Attack::Fog));
    let left = [3999, 1].map(|ms| (game.apply(Command::TimePassed { ms }), game.clock().fog_ms).1);
    assert_eq!(left, [1, 0]);
}

#[test]
fn rivals_use_every_prop() {
    let rounds = (0..20).map(|seed| rivals(&[Level::Master; 3], Options::default(), seed));
    let log = String::from_iter(rounds.map(|round| serde_json::json!(round.log()).to_string()));
    for word in ["\"hint\"", "\"shuffle\"", "\"bomb\"", "\"land\":\"mirror\"", "\"land\":\"fog\"", "\"land\":\"extra\""]
    {
        assert!(log.contains(word), "{word}");
    }
}
