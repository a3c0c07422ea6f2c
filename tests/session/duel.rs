//! These tests cover Duel in a session: what is stored and recorded, and what changes in a room with other people.

use lianliankan_core::audio::Effect;
use lianliankan_core::events::{Event, RoomEvent, SeatEvent};
use lianliankan_core::games::room::{RoomGame, RoomStart, Stage};
use lianliankan_core::games::{AccessInput, Context, Controller, Game, Input, RoomInput, SeatInput, Start};
use lianliankan_core::net::{Network, Reach, RoomError};
use lianliankan_core::rules::board::{Board, Random};
use lianliankan_core::rules::round::{Edit, Kind, Level};
use lianliankan_core::storage::Fault;
use serde_json::json;

use crate::home::{Home, json_in, put};
use crate::patience::eventually;
use crate::run::*;

pub const DUEL: &str = "duel";
pub const OPEN: RoomInput = RoomInput::Access(AccessInput::OpenToHomeNetwork);
const SAMPLE: &str = include_str!("../data/stored/v2/duel.json");

pub fn duel(run: &Run) -> &RoomGame {
    run.game_of(mode(DUEL)).unwrap().of_kind().unwrap()
}

pub fn ask(run: &mut Run, input: RoomInput) {
    run.send(Input::Room(input));
}

fn boards(run: &Run) -> Vec<Board> {
    run.game().unwrap().seats().iter().map(|seat| seat.game.board().clone()).collect()
}

/// This start opens a lobby whose deals come from the given seed, and still count for the record.
struct RankedLobby(u64);

impl Start for RankedLobby {
    fn game(&self, _on_show: Option<&dyn Controller>, context: &mut Context) -> Option<Game> {
        Some(Box::new(RoomGame::in_ranked_lobby(Kind::Duel, self.0, context)))
    }
}

/// Starts a ranked round against these rivals, and passes its countdown.
pub fn racing(home: &Home, rivals: &[Level], seed: u64) -> Run {
    put(&home.folders.settings(), json!({"duel": {"rivals": rivals}}).to_string());
    let mut run = Run::open(home, Some(&RankedLobby(seed)));
    ask(&mut run, RoomInput::Ready(true));
    run.pass(3000);
    run
}

/// Wins slowly enough to enter the record. The wait comes first, while no rival has a prop to throw.
pub fn win_at_a_persons_pace(run: &mut Run) {
    run.pass(9000);
    run.take_pairs(run.present().pairs_left());
}

pub fn in_lobby(home: &Home, address: &str) -> Run {
    put(&home.folders.settings(), json!({"room_address": address}).to_string());
    let mut run = Run::start(home);
    run.choose(DUEL);
    run
}

/// Runs both sessions until `holds` is true, passing only as much game time as the network's batches need.
pub fn until(runs: &mut [Run; 2], holds: impl Fn(&[Run; 2]) -> bool) {
    eventually("the other side has heard", || {
        for run in runs.iter_mut() {
            run.pass(5);
        }
        holds(runs)
    });
}

pub fn address_and_code(host: &Run) -> [String; 2] {
    let room = duel(host).room();
    let Some(Reach::HomeNetwork { listening, .. }) = room.reaches().next() else { panic!("the room is not open") };
    [listening.to_string(), room.code().unwrap().as_str().to_owned()]
}

/// Returns a host and a guest, in that order, whose round has just begun.
pub fn host_and_guest(homes: &[Home; 2]) -> [Run; 2] {
    let mut runs = in_one_room(homes);
    start_round(&mut runs);
    runs
}

pub fn in_one_room(homes: &[Home; 2]) -> [Run; 2] {
    let mut runs = homes.each_ref().map(|home| in_lobby(home, "127.0.0.1:0"));
    ask(&mut runs[0], OPEN);
    let [address, code] = address_and_code(&runs[0]);
    ask(&mut runs[1], RoomInput::Access(AccessInput::JoinByCode { address, code }));
    until(&mut runs, |runs| duel(&runs[1]).seated().len() == 2);
    runs
}

pub fn start_round(runs: &mut [Run; 2]) {
    for run in runs.iter_mut() {
        ask(run, RoomInput::Ready(true));
    }
    until(runs, |runs| runs.iter().all(|run| matches!(duel(run).stage(), Stage::Countdown(_))));
    for run in runs.iter_mut() {
        run.pass(3000);
    }
}

#[test]
fn the_boards_on_show_are_those_of_the_round_whatever_the_player_does() {
    for seed in 0..12 {
        let home = Home::new();
        let mut random = Random::new(seed);
        let mut run = racing(&home, &[Level::Master, Level::Master, Level::Strong], seed);
        while duel(&run).stage() == Stage::Playing {
            let game = run.present().clone();
            let pairs = game.board().removable_pairs();
            let tiles: Vec<_> = game.board().tiles().collect();
            match random.below(8) {
                0..3 => run.pass(random.below(700) as u64),
                3 | 4 => {
                    for cell in pairs[random.below(pairs.len())] {
                        run.select(cell);
                    }
                }
                5 => run.select(tiles[random.below(tiles.len())].0),
                _ => {
                    run.input(SeatInput::Use(game.props()[random.below(6)]));
                }
            }
            let round = duel(&run).round().unwrap();
            assert_eq!(boards(&run), [0, 1, 2, 3].map(|seat| round.board_of(seat).game().board().clone()));
            assert!(!run.events.contains(&Event::Seat(0, SeatEvent::Rearranged)));
            assert!(
                game.props().iter().all(|&prop| run.present().in_hand(prop) == round.board_of(0).game().in_hand(prop))
            );
            run.assert_shows(run.present().board());
        }
    }
}

#[test]
fn the_start_is_counted_down_with_the_tiles_hidden() {
    let mut run = Run::open(&Home::new(), Some(&RoomStart::Round { kind: Kind::Duel, seed: Some(1) }));
    run.pass(0);
    while duel(&run).stage() != Stage::Playing {
        assert!(run.own_seat().is_hidden());
        run.select(run.present().winning_pair().unwrap()[0]);
        run.pass_until_due();
    }
    assert_eq!(run.effects(), [Effect::Tick, Effect::Tick, Effect::Tick, Effect::Go]);
}

#[test]
fn a_round_is_counted_once_against_each_level_in_it() {
    let home = Home::new();
    let mut run = racing(&home, &[Level::Casual, Level::Casual, Level::Master], 1);
    win_at_a_persons_pace(&mut run);
    assert_eq!(run.autosaved(DUEL), None);
    ask(&mut run, RoomInput::Ready(true));
    run.pass(33_000);
    let tally = ["duel", "duel-casual", "duel-master", "duel-strong", "duel-people"]
        .map(|name| run.profile().statistics.total(name));
    assert_eq!(tally.map(|tally| (tally.games, tally.wins)), [(2, 1), (2, 1), (2, 1), (0, 0), (0, 0)]);
    assert_eq!([0, 3].map(|place| duel(&run).seat_view(place).unwrap().member.wins), [1, 1]);
}

#[test]
fn a_stored_round_opens_whole_and_a_false_log_costs_only_the_round() {
    let home = Home::new();
    put(&home.folders.autosave(DUEL), SAMPLE);
    let mut run = Run::start(&home);
    run.choose(DUEL);
    assert_eq!(boards(&run).iter().map(Board::tile_count).collect::<Vec<_>>(), [40, 14, 12, 46]);
    assert!(
        ["mirror", "extra", "fog", "bomb", "shuffle"].iter().all(|word| SAMPLE.contains(word))
            && run.problems().is_empty()
    );
    drop(run);

    let mut file = json_in(&home.folders.autosave(DUEL));
    file["round"]["log"][3] = file["round"]["log"][2].clone();
    put(&home.folders.autosave(DUEL), file.to_string());
    let mut run = Run::start(&home);
    assert!(matches!(run.problems()[0].fault, Fault::Flawed { .. }));
    assert_eq!((duel(&run).stage(), duel(&run).seated().len()), (Stage::Lobby, 4));
}

#[test]
fn a_stored_round_that_leaves_out_a_rivals_acts_is_reported_and_keeps_its_line_up() {
    let home = Home::new();
    let mut file = SAMPLE.parse::<serde_json::Value>().unwrap();
    let members = file["round"]["terms"]["members"].as_array_mut().unwrap();
    members.push(members[1].clone());
    put(&home.folders.autosave(DUEL), file.to_string());
    let mut run = Run::start(&home);
    run.choose(DUEL);
    assert!(matches!(run.problems()[..], [ref problem] if matches!(problem.fault, Fault::Flawed { .. })));
    assert_eq!((duel(&run).stage(), duel(&run).seated().len()), (Stage::Lobby, 4));
}

#[test]
fn a_round_with_people_neither_pauses_nor_is_kept_and_runs_behind_another_game() {
    let homes = [Home::new(), Home::new()];
    let mut runs = host_and_guest(&homes);
    let [host, guest] = &mut runs;
    host.take_pairs(2);
    host.set_paused(true);
    host.on_focus_lost();
    assert!(!host.is_paused() && host.autosaved(DUEL).unwrap()["round"].is_null());
    host.choose(CLASSIC);
    host.events.clear();
    host.pass(9000);
    guest.pass(9000);
    guest.take_pairs(40);
    until(&mut runs, |runs| runs.iter().all(|run| duel(run).stage() == Stage::Result));
    assert!(!runs[0].events.iter().any(|event| matches!(event, Event::Seat(..))));
    assert_eq!(runs.each_ref().map(|run| run.profile().statistics.total("duel-people").wins), [0, 1]);

    runs[0].choose(DUEL);
    assert_eq!(boards(&runs[0]).into_iter().rev().collect::<Vec<_>>(), boards(&runs[1]));
    start_round(&mut runs);
    assert_eq!((duel(&runs[1]).seat_view(0).unwrap().member.wins, runs[1].present().pairs_left()), (1, 40));
    runs[0].new_game();
    assert_eq!(runs[0].asked_about(), Some(DUEL));
    runs[0].answer(true);
    until(&mut runs, |runs| duel(&runs[1]).error == Some(RoomError::Closed));
    assert_eq!((duel(&runs[1]).stage(), duel(&runs[1]).room().is_live()), (Stage::Lobby, false));
}

#[test]
fn a_port_in_use_gives_the_room_another_and_nothing_listens_before() {
    let home = Home::new();
    let address = "127.0.0.1:47015".parse().unwrap();
    let _taken = network().listen(address, "", std::sync::Arc::new(|| ())).unwrap();
    let mut run = in_lobby(&home, &address.to_string());
    assert!(network().transport_count() == 1 && run.ms_until_next_change().is_none());
    ask(&mut run, OPEN);
    assert!(run.events.contains(&RoomEvent::PortTaken(address.port()).into()) && duel(&run).room().is_live());
    ask(&mut run, RoomInput::Edit(Edit::AddRival));
    assert_eq!((duel(&run).seated().len(), run.profile().settings.duel.rivals.len()), (2, 3));
}

#[test]
fn a_room_leaves_the_players_own_rivals_and_rounds_as_they_were() {
    let home = Home::new();
    let mut run = in_lobby(&home, "127.0.0.1:0");
    for _ in 0..2 {
        for input in [OPEN, RoomInput::Leave, RoomInput::Ready(true)] {
            ask(&mut run, input);
        }
        run.pass(3000);
        win_at_a_persons_pace(&mut run);
    }
    ask(&mut run, OPEN);
    run.quit();
    let mut run = Run::start(&home);
    assert_eq!((duel(&run).seated().len(), run.profile().statistics.total(DUEL).wins), (4, 2));

    run.new_game();
    run.pass(3000);
    run.take_pairs(1);
    run.new_game();
    run.answer(true);
    assert_eq!(run.profile().statistics.total("duel-casual").games, 3);
}
