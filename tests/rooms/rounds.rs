//! Who wins a round, and what its log refuses.

use lianliankan_core::rules::round::{
    Action, ActionError, BoardId, ConfigError, Edit, EntryError, Exit, Level, LogEntry, LogEvent, Options, PlayerId,
    Round, RoundConfig, Situation, TimedAction,
};
use lianliankan_core::rules::tile_game::Attack;

use crate::field::*;

#[test]
fn the_first_to_clear_wins_and_the_others_rank_by_tiles_and_then_by_who_got_there_first() {
    let mut round = round_of(4, 1);
    assert!((0..4).all(|seat| round.board_of(seat).game().board() == round.config().deal(BoardId(0)).board()));
    for (seat, pairs) in [(3, 5), (0, 5), (1, 9), (2, 39)] {
        take_pairs(&mut round, seat, 100, pairs);
    }
    assert!(!round.is_over());
    take_pairs(&mut round, 2, 200, 1);
    assert_eq!((round.standings(), round.has_won(2), round.has_won(1)), (vec![2, 1, 3, 0], true, false));
    let pair = round.board_of(0).game().winning_pair().unwrap();
    assert_eq!(append_action(&mut round, 0, 300, Action::Match(pair)), Err(EntryError::RoundOver));
    assert!(round.next_automatic_entry(&Situation::default()).is_none());
}

#[test]
fn thirty_seconds_without_a_match_are_out_and_the_last_one_in_wins() {
    let mut round = round_of(3, 1);
    take_pairs(&mut round, 1, 1000, 20);
    take_pairs(&mut round, 2, 29_000, 1);
    wait_until(&mut round, 29_999);
    assert!(round.is_in(0));
    wait_until(&mut round, 30_999);
    assert_eq!((round.seats()[0].exit, round.is_over()), (Some(Exit::Idle), false));
    wait_until(&mut round, 31_000);
    assert_eq!((round.standings(), round.has_won(2)), (vec![2, 1, 0], true));
}

#[test]
fn a_team_wins_with_any_member_and_is_never_its_own_target() {
    let mut lineup = people(4, Options { teams: true, ..Options::default() });
    let mut round = Round::new(RoundConfig::of_next_round(&lineup, 1)).unwrap();
    take_pairs(&mut round, 2, 0, 39);
    take_pairs(&mut round, 3, 0, 1);
    assert_eq!([None, Some(2), Some(1), Some(99)].map(|wanted| round.target_of(0, wanted)), [3, 3, 1, 3].map(Some));
    let mut without_a_pair = round.clone();
    take_pairs(&mut without_a_pair, 2, 0, 1);
    assert_eq!([0, 1, 2, 3].map(|seat| without_a_pair.has_won(seat)), [false, false, true, false]);
    take_pairs(&mut round, 0, 0, 1);
    take_pairs(&mut round, 2, 0, 1);
    assert_eq!([0, 1, 2, 3].map(|seat| round.has_won(seat)), [true, false, true, false]);

    lineup.edit(Edit::ChangeTeam(PlayerId(2)));
    lineup.edit(Edit::ChangeTeam(PlayerId(4)));
    assert_eq!(Round::new(RoundConfig::of_next_round(&lineup, 1)).err(), Some(ConfigError::TooFewSeats));
}

#[test]
fn the_last_one_in_wins_only_with_a_pair_and_never_by_a_lost_connection() {
    for (pairs, exit, winner) in
        [(1, Exit::Left, Some(0)), (0, Exit::Left, None), (0, Exit::Idle, None), (1, Exit::Gone, None)]
    {
        let mut round = round_of(2, 1);
        take_pairs(&mut round, 0, 1000, pairs);
        take_pairs(&mut round, 1, 1000, 8);
        round.append(LogEntry { at: 2000, seat: 1, event: LogEvent::Out(exit) }).unwrap();
        assert!(round.is_over());
        assert_eq!((round.winner(), round.standings()[0]), (winner, winner.unwrap_or(1)));
    }
}

#[test]
fn a_seat_that_left_in_the_countdown_or_lost_its_connection_has_not_raced() {
    let mut round = round_of(5, 1);
    for (at, seat, exit) in [(0, 1, Exit::Left), (500, 2, Exit::Left), (900, 3, Exit::Gone)] {
        round.append(LogEntry { at, seat, event: LogEvent::Out(exit) }).unwrap();
    }
    assert_eq!([0, 1, 2, 3, 4].map(|seat| round.has_raced(seat)), [true, false, true, false, true]);
}

#[test]
fn an_entry_that_is_not_legal_changes_nothing() {
    let mut round = round_of(2, 1);
    take_pairs(&mut round, 0, 5000, 1);
    let game = round.board_of(0).game().clone();
    let open = game.winning_pair().unwrap();
    let far = [[200, 200].into(), [0, 255].into()];
    let actions =
        [Action::Match(far), Action::Match([open[0]; 2]), Action::Bomb(open), Action::HintAt(far), Action::Freeze];
    let attacks = [Action::Throw { attack: Attack::Fog, target: None }, Action::Land(Attack::Extra)];
    for action in actions.into_iter().chain(attacks) {
        assert!(append_action(&mut round, 0, 6000, action).is_err(), "{action:?}");
    }
    for event in [LogEvent::Lapsed {}, LogEvent::Back {}, LogEvent::TimeUp {}] {
        assert_eq!(round.append(LogEntry { at: 6000, seat: 0, event }), Err(EntryError::Unexpected));
    }
    let refusals = [
        (6000, 2, 6000, EntryError::SeatNotIn),
        (4000, 0, 6000, EntryError::TimeOutOfRange),
        (6000, 0, 4000, EntryError::Action(ActionError::OutOfOrder)),
        (6000, 0, u64::MAX, EntryError::ClocksDiffer),
        (u64::MAX, 0, u64::MAX, EntryError::TimeOutOfRange),
    ];
    for (at, seat, ms, cause) in refusals {
        let event = LogEvent::Action(TimedAction { ms, action: Action::Match(open) });
        assert_eq!(round.append(LogEntry { at, seat, event }), Err(cause));
    }
    assert_eq!((round.board_of(0).game(), round.log().len()), (&game, 1));
}

#[test]
fn a_combo_goes_by_the_seats_own_clock_however_late_its_acts_come() {
    let mut round = round_of(2, 1);
    for (at, ms) in [(1000, 1000), (12_000, 4000), (12_000, 7000)] {
        let action = Action::Match(round.board_of(1).game().winning_pair().unwrap());
        round.append(LogEntry { at, seat: 1, event: LogEvent::Action(TimedAction { ms, action }) }).unwrap();
    }
    assert_eq!([11_000, 11_001].map(|ms| round.board_of(1).combo_at(ms)), [3, 0]);
}

#[test]
fn a_copy_that_reads_the_log_has_the_same_boards_and_standings() {
    for seed in 0..30 {
        let options =
            Options { teams: seed % 2 == 0, props: true, map: ["snowman", "4x4", ""][seed as usize % 3].parse().ok() };
        let round =
            play_rivals(&[Level::Master, Level::Strong, Level::Master, Level::Casual, Level::Master], options, seed);
        let (config, log): (RoundConfig, Vec<LogEntry>) =
            serde_json::from_value(serde_json::json!((round.config(), round.log()))).unwrap();
        let mut copy = Round::new(config).unwrap();
        for entry in log {
            copy.append(entry).unwrap();
        }
        assert!(copy.is_over());
        let boards = |round: &Round| (0..5).map(|seat| round.board_of(seat).game().board().clone()).collect::<Vec<_>>();
        assert_eq!((boards(&copy), copy.standings()), (boards(&round), round.standings()));
    }
}

#[test]
fn a_line_up_has_six_seats_each_rival_once_and_keeps_its_host() {
    let mut lineup = people(1, Options::default());
    for _ in 0..9 {
        lineup.edit(Edit::AddRival);
    }
    for edit in [1, 3, 99].map(|id| Edit::Remove(PlayerId(id))).into_iter().chain([Edit::AddRival]) {
        lineup.edit(edit);
    }
    let faces: Vec<_> = lineup.members.iter().map(|member| member.rival.map(|rival| rival.persona.face())).collect();
    assert_eq!(faces, [None, Some(13), Some(3), Some(4), Some(18), Some(22)]);
    lineup.add(Default::default());
    assert_eq!(lineup.members.len(), 6);
}

#[test]
fn a_head_start_takes_the_first_pairs_of_the_solution_and_leaves_a_board_that_can_be_cleared() {
    for (map, pairs, tiles_left) in [("10x8", 5, 70), ("10x8", 200, 56), ("4x4", 12, 2)] {
        let mut lineup = people(2, Options { map: map.parse().ok(), ..Options::default() });
        lineup.edit(Edit::SetHeadStart(PlayerId(2), pairs));
        let mut round = Round::new(RoundConfig::of_next_round(&lineup, 1)).unwrap();
        assert_eq!(round.board_of(1).tiles_left(), tiles_left);
        let gone = (round.board_of(0).tiles_left() - tiles_left) / 2;
        take_pairs(&mut round, 0, 0, gone);
        assert_eq!(round.board_of(0).game().board(), round.board_of(1).game().board());
        take_pairs(&mut round, 1, 0, tiles_left / 2);
        assert_eq!(round.winner(), Some(1));
    }
}
