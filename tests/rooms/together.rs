//! Together: the shared board and clock, races for a tile, and the computer partner.

use lianliankan_core::room::{COUNTDOWN_MS, Room, person};
use lianliankan_core::rules::board::Pair;
use lianliankan_core::rules::round::{Action, Choices, Edit, EntryError, Kind, Lineup, LogEvent, Round};
use lianliankan_core::rules::tile_game::Prop;

use crate::field::*;
use crate::harness::Party;

fn with_partner(seed: u64) -> Room {
    let mut room = Room::host(Lineup::new(Kind::Together, person("Mei", 0), &Choices::one_partner()), seed);
    room.set_ready(true);
    room.pass(0);
    room.pass(COUNTDOWN_MS);
    room
}

fn round(room: &Room) -> &Round {
    &room.state().local.as_ref().unwrap().round
}

fn open_pairs(round: &Round) -> Vec<Pair> {
    round.board_of(0).game().board().removable_pairs()
}

#[test]
fn the_board_is_larger_for_more_seats_and_for_each_board_in_a_row() {
    let tiles = |seats, run| together_of(seats, run, 1).board_of(0).tiles_left();
    assert!(tiles(2, 0) < tiles(3, 0) && tiles(3, 0) < tiles(6, 0));
    assert!(tiles(2, 0) < tiles(2, 1) && tiles(2, 1) < tiles(2, 3));
    // Past the largest map the time shrinks instead, so every run ends.
    let seconds = |run| together_of(6, run, 1).board_of(0).game().time_limit().unwrap();
    assert!(seconds(8) < seconds(3) && seconds(3) < seconds(0));
}

#[test]
fn two_simulated_players_at_four_seconds_a_pair_clear_three_to_five_boards() {
    let runs: Vec<u32> = (0..20).map(|seed| simulated_run(2, 4000, seed)).collect();
    assert!(runs.iter().all(|run| (3..=5).contains(run)), "{runs:?}");
}

#[test]
fn the_clock_the_combo_and_the_props_are_shared_and_no_one_is_out_for_being_slow() {
    let mut round = together_of(3, 0, 1);
    let deadline = round.board_of(0).deadline().unwrap();
    for (ms, seat) in [(1000, 0), (4000, 1), (7000, 0)] {
        take_pairs(&mut round, seat, ms, 1);
    }
    assert_eq!(round.board_of(2).combo_at(7000), 3);
    append_action(&mut round, 2, 8000, Action::Freeze).unwrap();
    assert_eq!(round.board_of(0).game().in_hand(Prop::Freeze), Some(0));
    wait_until(&mut round, deadline + 7999);
    assert!((0..3).all(|seat| round.is_in(seat)) && !round.is_over());
    let pair = open_pairs(&round)[0];
    assert!(matches!(append_action(&mut round, 2, deadline + 8000, Action::Match(pair)), Err(EntryError::Action(_))));
    wait_until(&mut round, deadline + 8000);
    assert_eq!((round.is_decided(), round.is_cleared(), round.standings()), (true, false, vec![0, 1, 2]));
}

#[test]
fn of_two_matches_for_one_tile_the_first_to_reach_the_host_stands_and_the_other_costs_nothing() {
    let mut party = Party::of(Kind::Together, &["Mei", "Bo"]);
    party.start_round();
    let tiles = party.windows[0].local().board(0).tiles_left();
    let pair = open_pairs(&party.windows[0].local().round)[0];
    party.windows[1].room.act(Action::Match(pair));
    party.windows[2].room.act(Action::Bomb(pair));
    party.windows[2].take_pair();
    assert_eq!(party.windows[2].local().board(2).tiles_left(), tiles - 4);
    party.settle();
    for window in &party.windows {
        let local = window.local();
        let game = local.board(0).game();
        assert_eq!([0, 1, 2].map(|seat| local.pairs_of(seat)), [0, 1, 1]);
        assert_eq!(
            (game.board().tile_count(), game.in_hand(Prop::Bomb), game.combo().length()),
            (tiles - 4, Some(1), 2)
        );
        assert_eq!((local.round.log()[1].event, local.round.is_in(2)), (LogEvent::Lapsed {}, true));
    }
}

#[test]
fn everyone_sees_the_others_selections_and_one_hint() {
    let mut party = Party::of(Kind::Together, &["Mei", "Bo"]);
    party.start_round();
    let pairs = open_pairs(&party.windows[0].local().round);
    party.windows[1].room.select(Some(pairs[0][0]));
    party.windows[1].room.act(Action::HintAt(pairs[1]));
    party.windows[2].room.act(Action::HintAt(pairs[2]));
    party.settle();
    let hint = party.windows[0].local().board(0).game().hint().unwrap();
    for window in &party.windows {
        assert_eq!(window.local().selection_of(1), Some(pairs[0][0]));
        assert_eq!(
            (window.local().board(0).game().hint(), window.local().board(0).game().hints()),
            (Some(hint), Some(0))
        );
    }
}

#[test]
fn a_cleared_board_lengthens_the_run_and_a_lost_one_ends_it() {
    let mut party = Party::of(Kind::Together, &["Mei"]);
    let mut runs = Vec::new();
    for is_played in [true, true, false] {
        party.start_round();
        while party.windows[0].room.state().is_running() {
            if is_played {
                party.windows[0].take_pair();
            }
            party.pass(500);
        }
        runs.push(party.windows[1].lineup().run);
    }
    assert_eq!(runs, [1, 2, 0]);
    assert!(party.windows[1].lineup().members.iter().all(|member| member.wins == 0));
}

#[test]
fn a_computer_partner_keeps_to_about_the_persons_pace() {
    for pace_ms in [2000, 4000, 8000] {
        let mut pairs = [0, 0];
        for seed in 0..6 {
            let mut room = with_partner(seed);
            while let Some(&pair) = open_pairs(round(&room)).first().filter(|_| room.state().is_running()) {
                room.act(Action::Match(pair));
                room.pass(pace_ms);
            }
            pairs = [0, 1].map(|seat| pairs[seat] + round(&room).seats()[seat].pairs);
        }
        let ratio = pairs[1] as f64 / pairs[0] as f64;
        assert!((0.7..1.3).contains(&ratio), "{pace_ms}: {pairs:?}");
    }
}

#[test]
fn a_computer_partner_leaves_a_selected_face_alone_and_clears_no_board_by_itself() {
    for seed in 0..8 {
        let mut room = with_partner(seed);
        let board = round(&room).board_of(0).game().board().clone();
        let cell = open_pairs(round(&room))[0][0];
        let count = |room: &Room| {
            let now = round(room).board_of(0).game().board();
            now.tiles().filter(|&(_, face)| Some(face) == board.face(cell)).count()
        };
        let before = count(&room);
        room.select(Some(cell));
        room.pass(200_000);
        assert_eq!((count(&room), round(&room).is_over()), (before, true));
        assert!((5..25).contains(&round(&room).seats()[1].pairs));
    }
}

#[test]
fn a_second_person_at_the_window_is_for_together_alone() {
    let mut lineup = people(1, Default::default());
    lineup.edit(Edit::AddKeyboardPlayer);
    assert_eq!(lineup.members.len(), 1);
    for edit in [Edit::SetKind(Kind::Together), Edit::AddKeyboardPlayer, Edit::AddKeyboardPlayer] {
        lineup.edit(edit);
    }
    assert_eq!((lineup.members.len(), lineup.can_start()), (2, true));
    lineup.edit(Edit::SetKind(Kind::Duel));
    assert_eq!(lineup.members.len(), 1);
}
