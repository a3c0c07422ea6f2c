//! These tests drive `lianliankan engine` through its pipes, as the manager of a Gomoku tournament would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use lianliankan_core::rules::five_snake::{Board, Point, Stone};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

/// The timeout turns a hang into a failure. No reply is expected to take anywhere near this long.
const REPLY_TIMEOUT: Duration = Duration::from_secs(60);
/// This command allows eleven days a move, so that only another limit can end a search.
const ENDLESS_TURN: &str = "INFO timeout_turn 1000000000";

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    command.arg("engine").args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Gives an engine all of `input` at once, asserts that it ends with no error, and returns its replies.
fn replies(arguments: &[&str], input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut child = spawn(arguments);
    let mut stdin = child.stdin.take().unwrap();
    let input = input.into();
    // The engine may end before it has read everything.
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

/// This engine's input stays open, so that a reply arrives only if the engine flushes it.
struct Engine {
    child: Child,
    replies: Receiver<String>,
}

impl Engine {
    fn new(level: &str) -> Self {
        let mut child = spawn(&["--level", level]);
        let stdout = BufReader::new(child.stdout.take().unwrap());
        let (sender, replies) = mpsc::channel();
        thread::spawn(move || {
            for line in stdout.lines().map_while(Result::ok) {
                if sender.send(line).is_err() {
                    break;
                }
            }
        });
        Self { child, replies }
    }

    /// Starts a Master on a board of this size, with no time to think.
    fn started(size: u8) -> Self {
        let mut engine = Self::new("master");
        assert_eq!(engine.ask(&format!("START {size}\nINFO timeout_turn 0")), "OK");
        engine
    }

    fn ask(&mut self, lines: &str) -> String {
        writeln!(self.child.stdin.as_mut().unwrap(), "{lines}").unwrap();
        self.replies.recv_timeout(REPLY_TIMEOUT).unwrap_or_else(|error| panic!("{lines}: {error}"))
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn point(reply: &str) -> Option<Point> {
    let (x, y) = reply.split_once(',')?;
    Some(Point::new(x.parse().ok()?, y.parse().ok()?))
}

#[test]
fn two_engines_play_a_whole_legal_game_on_each_size() {
    for (size, levels) in [(15, ["master", "casual"]), (20, ["beginner", "strong"])] {
        let mut engines = levels.map(Engine::new);
        for engine in &mut engines {
            assert_eq!(engine.ask(&format!("START {size}\nINFO timeout_turn 10")), "OK");
        }
        let mut board = Board::new(size).unwrap();
        let mut command = "BEGIN".to_owned();
        while board.winning_line().is_none() && !board.is_full() {
            let side = board.stones().len() % 2;
            let reply = engines[side].ask(&command);
            assert_eq!(board.place(point(&reply).expect(&reply), [Stone::Black, Stone::White][side]), Ok(()));
            command = format!("TURN {reply}");
        }
    }
}

#[test]
fn board_tells_own_stones_from_the_opponents_and_replaces_the_position() {
    let position = |top, right| {
        let stones: String = (0..4).map(|step| format!("{step},0,{top}\n19,{},{right}\n", 19 - step)).collect();
        format!("BOARD\n{stones}DONE")
    };
    let mut engine = Engine::started(20);
    assert_eq!(engine.ask(&position(1, 2)), "4,0");
    assert_eq!(engine.ask(&position(2, 1)), "19,15");
    assert_eq!(engine.ask("BOARD\nDONE"), "10,10");
}

#[test]
fn takeback_frees_a_point_and_restart_frees_them_all() {
    let mut engine = Engine::started(15);
    assert_eq!(engine.ask("BEGIN"), "7,7");
    assert_eq!(engine.ask("TURN 7,7"), "ERROR the point is taken");
    assert_eq!(engine.ask("TAKEBACK 7,7"), "OK");
    assert!(point(&engine.ask("TURN 7,7")).is_some());
    assert_eq!(engine.ask("RESTART"), "OK");
    assert_eq!(engine.ask("BEGIN"), "7,7");
    assert_eq!(engine.ask("START 20"), "OK");
    assert_eq!(engine.ask("BEGIN"), "10,10");
}

#[test]
fn about_names_the_engine_and_end_ends_it() {
    let about = format!(r#"name="Lianliankan", version="{}""#, env!("CARGO_PKG_VERSION"));
    assert_eq!(replies(&[], "ABOUT\nEND\nABOUT\n"), [about]);
    assert_eq!(replies(&[], "START 15\nBOARD\n1,1,1\nEND\nDONE\n"), ["OK"]);
}

#[test]
fn crlf_case_spaces_and_a_missing_last_line_break_change_nothing() {
    let input = "\u{feff}start  15\r\n\r\n Board \r\n0, 0, 2\r\n1,0,2\r\n\r\n2,0,2\r\n3 ,0 ,2\r\ndone\r\ntakeback 4, 0";
    assert_eq!(replies(&[], input), ["OK", "4,0", "OK"]);
}

#[test]
fn info_is_never_answered() {
    let input = "INFO folder C:\\a b\nSTART 15\nINFO rule 0\nINFO\nINFO timeout_turn soon\nINFO max_memory 1\nBEGIN\n";
    assert_eq!(replies(&[], input), ["OK", "7,7"]);
}

#[test]
fn each_time_limit_ends_a_search_by_itself() {
    let limits = [
        "INFO timeout_turn 0",
        "INFO timeout_turn 20\nINFO timeout_match 0\nINFO time_left 2147483647",
        "INFO timeout_match 300",
        "INFO time_left 300",
        "INFO time_left 300\nINFO timeout_match 1000000000",
        "INFO timeout_match 1000000000\nINFO time_left 0",
        "INFO timeout_match 1000000000\nINFO time_left -40",
    ];
    for limit in limits {
        let mut engine = Engine::new("master");
        assert_eq!(engine.ask(&format!("START 15\n{ENDLESS_TURN}\n{limit}")), "OK");
        assert!(point(&engine.ask("TURN 0,0")).is_some(), "{limit}");
    }
}

#[test]
fn without_any_limit_master_still_answers() {
    let mut engine = Engine::new("master");
    assert_eq!(engine.ask("START 15"), "OK");
    assert!(point(&engine.ask("TURN 0,0")).is_some());
}

#[test]
fn any_limit_on_memory_leaves_room_to_play() {
    for bytes in [0, 1, 83_886_080, i64::MAX] {
        let reply = Engine::started(20).ask(&format!("INFO max_memory {bytes}\nINFO timeout_turn 30\nTURN 9,9"));
        assert!(point(&reply).is_some(), "{bytes}: {reply}");
    }
}

#[test]
fn play_needs_a_start() {
    let input = "BEGIN\nTURN 1,1\nTAKEBACK 1,1\nRESTART\nBOARD\n1,1,1\nDONE\n";
    assert_eq!(replies(&[], input), ["ERROR START must come first"; 5]);
}

#[test]
fn a_bad_command_gets_one_refusal_and_changes_nothing() {
    let mut engine = Engine::started(15);
    assert_eq!(engine.ask("BEGIN"), "7,7");
    let long_turn = format!("TURN 1,1{}2", " ".repeat(100_000));
    let errors = [
        ["START", "START 0", "START 19", "START 271", "START big", "BEGIN"],
        ["TURN", "TURN 1", "TURN a,b", "TURN 1,2,3", "TURN 99999999999999999999,0", &long_turn],
        ["TURN 15,0", "TURN 0,-1", "TURN 256,0", "TAKEBACK", "TAKEBACK 0,0", "TAKEBACK 40,40"],
    ];
    let listings = ["1,1", "1,1,3", "15,1,1", "1,1,1\n1,1,2", "what\n2,2,1\nelse"];
    let listings = listings.map(|stones| format!("BOARD\n{stones}\nDONE"));
    for command in errors.into_iter().flatten().chain(listings.iter().map(String::as_str)) {
        let reply = engine.ask(command);
        assert!(reply.starts_with("ERROR "), "{command}: {reply}");
    }
    for command in ["RECTSTART 15,20", "SWAP2BOARD", "DONE", "7,7", "连连看"] {
        assert_eq!(engine.ask(command), "UNKNOWN command");
    }
    assert_eq!(engine.ask("TAKEBACK 7,7"), "OK");
    assert_eq!(engine.ask("BEGIN"), "7,7");
}

#[test]
fn a_full_board_is_an_error() {
    let cells = (0..15).flat_map(|y| (0..15).map(move |x| (x, y)));
    let stones: String = cells.map(|(x, y)| format!("{x},{y},{}\n", 1 + (x + 2 * y) % 4 / 2)).collect();
    assert_eq!(Engine::started(15).ask(&format!("BOARD\n{stones}DONE")), "ERROR the board is full");
}

#[test]
fn a_jumble_of_commands_and_bytes_gets_only_replies_of_the_protocol() {
    let words: [&[u8]; 8] = [b"START ", b"TURN ", b"TAKEBACK ", b"BEGIN", b"RESTART", b"INFO ", b"BOARD", b"DONE"];
    let tails: [&[u8]; 10] = [b"", b"", b"15", b"20", b"7,7", b"19,0", b"3,4", b"-1,", b"\xff\0", b"\n5,5,1\nDONE"];
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let lines =
        (0..5_000).flat_map(|_| [*words.choose(&mut random).unwrap(), tails.choose(&mut random).unwrap(), b"\n"]);
    let replies = replies(&["--level", "casual"], lines.collect::<Vec<_>>().concat());
    let (moves, others): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| point(reply).is_some());
    assert!(moves.len() > 50, "only {} moves", moves.len());
    for reply in others {
        assert!(reply == "OK" || reply.starts_with("ERROR ") || reply.starts_with("UNKNOWN "), "{reply}");
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&[]);
    drop(child.stdout.take());
    // A process that another test is starting may hold the pipe for a moment, so ABOUT is sent until the engine ends.
    let mut stdin = child.stdin.take().unwrap();
    while stdin.write_all(b"ABOUT\n").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn an_unknown_level_gets_one_line_and_status_two() {
    let output = spawn(&["--level", "wizard"]).wait_with_output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count(), output.stdout.len()), (Some(2), 1, 0));
    assert!(message.contains("wizard") && message.contains("beginner, casual, strong, master"), "{message}");
}

#[test]
fn a_new_game_ends_an_unfinished_listing() {
    assert_eq!(replies(&[], "START 15\nBOARD\n1,1,1\nRESTART\n"), ["OK", "OK"]);
}

#[test]
fn a_rule_that_it_does_not_play_gets_an_error_at_each_request_for_a_move() {
    for rule in ["1", "2", "4", "8", "-1", "renju"] {
        let replies = replies(
            &[],
            format!(
                "START 15\nINFO timeout_turn 0\nINFO rule {rule}\nBEGIN\nTURN 1,1\nBOARD\nDONE\nINFO rule 0\nBEGIN\n"
            ),
        );
        assert_eq!(replies[1..4], ["ERROR only freestyle is played, which is rule 0"; 3], "{rule}");
        assert!(point(&replies[4]).is_some());
    }
}

#[test]
fn end_stops_a_search_and_a_level_may_have_capitals() {
    let replies =
        replies(&["--level", "Master"], format!("START 15\n{ENDLESS_TURN}\nBOARD\n7,7,2\n8,8,1\n7,9,2\nDONE\nEND\n"));
    assert!(matches!(&replies[..], [_, best_so_far] if point(best_so_far).is_some()), "{replies:?}");
}
