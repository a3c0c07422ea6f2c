//! Together in a session: the shared board on show, two people at one window, and what is stored.

use lianliankan_core::games::room::{RoomGame, RoomStart, Stage};
use lianliankan_core::games::{RoomInput, SeatInput};
use lianliankan_core::rules::board::{Cell, Random};
use lianliankan_core::rules::round::{Edit, Kind, PlayerId};
use lianliankan_core::rules::tile_game::{Ending, Phase};

use crate::duel::{ask, in_one_room, start_round, until};
use crate::home::{Home, put};
use crate::run::*;

const TOGETHER: &str = "together";

fn game(run: &Run) -> &RoomGame {
    run.game().unwrap().of_kind().unwrap()
}

fn host_and_guest(homes: &[Home; 2]) -> [Run; 2] {
    let mut runs = in_one_room(homes);
    ask(&mut runs[0], RoomInput::Edit(Edit::SetKind(Kind::Together)));
    start_round(&mut runs);
    runs
}

fn clear_board(run: &mut Run) {
    while game(run).stage() == Stage::Playing {
        for cell in run.present().pair_to_hint().unwrap() {
            run.select(cell);
        }
        run.pass(400);
    }
}

fn select_by_keys(run: &mut Run, cell: Cell) {
    while run.own_seat().pointer.cursor != cell {
        let cursor = run.own_seat().pointer.cursor;
        let (down, right) = (cell.row.cmp(&cursor.row) as i8, cell.column.cmp(&cursor.column) as i8);
        run.input(SeatInput::MoveCursor { down, right, jump: false });
    }
    run.input(SeatInput::SelectAtCursor);
}

#[test]
fn both_windows_show_the_rounds_board_whatever_their_players_do_at_once() {
    for seed in 0..4 {
        let homes = [Home::new(), Home::new()];
        let mut runs = host_and_guest(&homes);
        let mut random = Random::new(seed);
        while runs.iter().any(|run| game(run).stage() == Stage::Playing) {
            let run = &mut runs[random.below(2)];
            let pairs = run.present().board().removable_pairs();
            match (random.below(8), pairs.get(random.below(pairs.len().min(2)))) {
                (0..3, Some(pair)) => {
                    run.select(pair[0]);
                    run.select(pair[1]);
                }
                (3, _) => {
                    run.input(SeatInput::Use(run.present().props()[random.below(4)]));
                }
                _ => run.pass(random.below(200) as u64),
            }
            let local = game(run).room().state().local.as_ref().unwrap();
            let truth = local.board(0).game();
            assert_eq!(run.present().board(), truth.board());
            assert!(
                run.present().is_over()
                    || truth.props().iter().all(|&it| run.present().in_hand(it) == truth.in_hand(it))
            );
            run.assert_shows(truth.board());
        }
        assert!(runs.iter().all(|run| run.present().phase() == Phase::Over(Ending::Victory)));
    }
}

#[test]
fn a_partners_match_leaves_the_players_selection_unless_it_takes_that_tile() {
    let homes = [Home::new(), Home::new()];
    let mut runs = host_and_guest(&homes);
    let pairs = runs[0].present().board().removable_pairs();
    let own = pairs[0];
    let other = *pairs.iter().find(|pair| !pair.iter().any(|cell| own.contains(cell))).unwrap();
    runs[1].select(own[0]);
    until(&mut runs, |runs| game(&runs[0]).seat_view(1).unwrap().selected == Some(own[0]));
    for (pair, selected, count) in [(other, Some(own[0]), 1), (own, None, 2)] {
        runs[0].take(pair);
        until(&mut runs, |runs| game(&runs[1]).seat_view(1).unwrap().pairs == count);
        assert_eq!((runs[1].own_seat().pointer.selected, game(&runs[1]).last_matcher()), (selected, Some(1)));
    }
}

#[test]
fn two_people_at_one_window_each_have_a_selection_and_their_own_pairs() {
    let home = Home::new();
    let mut run = Run::start(&home);
    run.choose(TOGETHER);
    for edit in [Edit::Remove(PlayerId(2)), Edit::AddKeyboardPlayer] {
        ask(&mut run, RoomInput::Edit(edit));
    }
    ask(&mut run, RoomInput::Ready(true));
    run.pass(3000);
    let pairs = run.present().board().removable_pairs();
    let by_pointer = pairs[0];
    let by_keys = *pairs.iter().find(|pair| !pair.iter().any(|cell| by_pointer.contains(cell))).unwrap();
    run.select(by_pointer[0]);
    select_by_keys(&mut run, by_keys[0]);
    assert_eq!(game(&run).seat_view(1).unwrap().selected, Some(by_keys[0]));
    select_by_keys(&mut run, by_keys[1]);
    run.select(by_pointer[1]);
    assert_eq!([0, 1].map(|place| game(&run).seat_view(place).unwrap().pairs), [1, 1]);

    let board = run.present().board().clone();
    run.quit();
    let mut run = Run::start(&home);
    assert_eq!((run.problems(), run.is_paused(), run.present().board()), (Vec::new(), true, &board));
    assert!(game(&run).seat_view(1).unwrap().member.at_keyboard);
}

#[test]
fn the_best_run_is_kept_through_a_restart_and_a_lost_board() {
    let home = Home::new();
    let mut run = Run::open(&home, Some(&RoomStart::Round { kind: Kind::Together, seed: None }));
    run.pass(3000);
    clear_board(&mut run);
    ask(&mut run, RoomInput::Ready(true));
    run.pass(3500);
    run.quit();
    let mut run = Run::start(&home);
    run.set_paused(false);
    clear_board(&mut run);
    ask(&mut run, RoomInput::Ready(true));
    run.pass(300_000);
    assert_eq!(run.present().phase(), Phase::Over(Ending::TimeUp));
    let tally = run.profile().statistics.total(TOGETHER);
    assert_eq!((run.profile().rooms.best_run, tally.games, tally.wins), (2, 3, 2));
    assert_eq!(game(&run).room().state().lineup.run, 0);
}

#[test]
fn a_seed_or_a_chosen_map_sets_no_best_run() {
    for seed in [Some(1), None] {
        let home = Home::new();
        let mut run = Run::start(&home);
        if seed.is_none() {
            run.change_settings(|settings| settings.together.options.map = "6x4".parse().ok());
        }
        run.wish(RoomStart::Round { kind: Kind::Together, seed });
        run.pass(3000);
        clear_board(&mut run);
        assert_eq!((game(&run).round().unwrap().is_cleared(), run.profile().rooms.best_run), (true, 0));
    }
}

#[test]
fn seeded_boards_do_not_join_the_run_that_follows_a_restart() {
    let home = Home::new();
    let mut run = Run::open(&home, Some(&RoomStart::Round { kind: Kind::Together, seed: Some(5) }));
    run.pass(3000);
    clear_board(&mut run);
    ask(&mut run, RoomInput::ShowLobby);
    run.quit();
    let mut run = Run::start(&home);
    ask(&mut run, RoomInput::Ready(true));
    run.pass(3000);
    clear_board(&mut run);
    assert_eq!((game(&run).room().state().lineup.run, run.profile().rooms.best_run), (2, 1));
}

#[test]
fn a_stored_round_and_the_history_of_rooms_open_whole() {
    let home = Home::new();
    put(&home.folders.autosave(TOGETHER), include_str!("../data/stored/v3/together.json"));
    put(&home.folders.rooms(), include_str!("../data/stored/v3/rooms.json"));
    let mut run = Run::start(&home);
    run.choose(TOGETHER);
    assert_eq!(run.problems(), Vec::new());
    assert_eq!([0, 1, 2].map(|place| game(&run).seat_view(place).unwrap().pairs), [4, 1, 0]);
    let history = &run.profile().rooms;
    assert_eq!((history.rating.0, history.best_run, history.ticket.is_some()), (835, 1, true));
    clear_board(&mut run);
    assert_eq!(run.profile().rooms.best_run, 2);
}
