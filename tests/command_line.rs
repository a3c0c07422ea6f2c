//! These tests run `deal`, `solve`, `puzzle`, `review`, `maps`, `levels`, `--help` and `--version` as a script would run them.

#[path = "support/folders.rs"]
mod folders;
#[path = "support/oracle.rs"]
mod oracle;

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};

use folders::paths_in;
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use oracle::{Grid, Move};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Dealt {
    code: String,
    board: Grid,
    solution: Vec<Move>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Solved {
    verdict: String,
    solution: Vec<Move>,
    ms: f64,
}

/// Returns a command for the program with no display, no sound server and `home` as its home folder.
fn program(home: &TempDir, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lianliankan"));
    command.args(arguments).env_clear().env("HOME", home.path()).current_dir(home);
    command.envs(std::env::var_os("LD_LIBRARY_PATH").map(|path| ("LD_LIBRARY_PATH", path)));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs the program to its end, and asserts that it stored nothing.
fn run(arguments: &[&str], input: &str) -> Output {
    let home = TempDir::new().unwrap();
    let mut child = program(&home, arguments).spawn().unwrap();
    // A run that is refused may end before it has read its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    assert_eq!(paths_in(&home).len(), 0, "{arguments:?} stored something");
    output
}

fn words(arguments: &str) -> Vec<&str> {
    arguments.split(' ').collect()
}

/// Returns the output of a run, and asserts that the run succeeded with nothing on standard error.
fn printed(arguments: &[&str], input: &str) -> String {
    let Output { status, stdout, stderr } = run(arguments, input);
    assert_eq!((status.code(), &*String::from_utf8_lossy(&stderr)), (Some(0), ""), "{arguments:?}");
    String::from_utf8(stdout).unwrap()
}

fn assert_refused(arguments: &[&str], input: &str, cause: &str) {
    let Output { status, stdout, stderr } = run(arguments, input);
    let message = String::from_utf8(stderr).unwrap();
    assert_eq!((status.code(), stdout.len(), message.lines().count()), (Some(2), 0, 1), "{arguments:?}: {message}");
    assert!(message.starts_with("lianliankan: ") && message.contains(cause), "{arguments:?}: {message}");
}

fn deals(arguments: &str) -> Vec<Dealt> {
    let output = printed(&words(&format!("deal --json {arguments}")), "");
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn solved(arguments: &str, board: &str) -> Solved {
    serde_json::from_str(&printed(&words(&format!("solve --json {arguments}")), board)).unwrap()
}

#[test]
fn help_and_version_need_no_display() {
    assert_eq!(printed(&["--version"], ""), concat!("lianliankan ", env!("CARGO_PKG_VERSION"), "\n"));
    let mentions = [
        ("--help", "deal solve engine"),
        ("deal --help", "--size --shift --seed --count --json gather-horizontal"),
        ("solve --help", "--shift --time-ms --json gather-horizontal"),
    ];
    for (arguments, expected) in mentions {
        let help = printed(&words(arguments), "");
        assert!(words(expected).iter().all(|word| help.contains(word)), "{help}");
    }
}

#[test]
fn deal_prints_a_board_and_its_solution_for_each_seed() {
    let three = deals("--size 16x9 --shift inward --seed 7 --count 3");
    assert_eq!(three.len(), 3);
    for (seed, Dealt { code, board, solution }) in (7..).zip(&three) {
        assert_eq!(*code, format!("16x9-in-{seed}-v1"));
        assert_eq!((board[0].len(), board.len(), oracle::tiles(board).len()), (16, 9, 144));
        oracle::assert_clears(board, solution, "inward");
    }
    assert_eq!(deals("--size 16x9 --shift inward --seed 8"), three[1..2]);
}

#[test]
fn deal_without_a_seed_names_the_one_it_drew() {
    let drawn = deals("--size heart");
    let seed = drawn[0].code.strip_prefix("heart-none-").unwrap().strip_suffix("-v1").unwrap();
    assert_eq!(deals(&format!("--size heart --seed {seed}")), drawn);
}

#[test]
fn seeds_wrap_around_after_the_last() {
    assert_eq!(deals(&format!("--size 4x4 --seed {} --count 2", u64::MAX))[1].code, "4x4-none-0-v1");
}

#[test]
fn solve_clears_what_deal_prints_from_a_pipe_or_a_file() {
    let arguments = "--size 10x8 --shift down --seed 3";
    let text = printed(&words(&format!("deal {arguments}")), "");
    assert!(text.starts_with("# 10x8-down-3-v1\n"), "{text}");

    let Solved { verdict, solution, ms } = solved("- --shift down --time-ms 600000", &text);
    assert_eq!(verdict, "winnable");
    assert!(ms > 0.0 && ms < 600_000.0, "{ms}");
    oracle::assert_clears(&deals(arguments)[0].board, &solution, "down");

    let folder = TempDir::new().unwrap();
    let file = folder.path().join("我的 board.txt");
    fs::write(&file, text).unwrap();
    let lines: String = solution.iter().map(|[[a, b], [c, d]]| format!("{a},{b} {c},{d}\n")).collect();
    let output = printed(&["solve", file.to_str().unwrap(), "--shift", "down", "--time-ms", "600000"], "");
    assert_eq!(output, format!("winnable\n{lines}"));
}

#[test]
fn lost_and_unknown_are_answers_too() {
    for (arguments, board, expected) in [("-", "1 2\n2 1\n", "lost"), ("- --time-ms 0", "1 1\n2 2\n", "unknown")] {
        let Solved { verdict, solution, .. } = solved(arguments, board);
        assert_eq!((&*verdict, solution.len()), (expected, 0));
        assert_eq!(printed(&words(&format!("solve {arguments}")), board), format!("{expected}\n"));
    }
}

#[test]
fn wrong_arguments_get_one_line_and_status_2() {
    let refusals = [
        ("shuffle", "shuffle"),
        ("deal", "--size"),
        ("deal --size 16x9 --colour", "--colour"),
        ("deal --size 16", "columns x rows"),
        ("deal --size 5x5", "even number"),
        ("deal --size 31x16", "30x16"),
        ("deal --size dragon", "lists the maps"),
        ("deal --size 16x9 --shift up", "none, down, left"),
        ("deal --size 16x9 --shift up\n\ndown", "none, down, left"),
        ("deal --size 16x9 --seed -1", "--seed"),
        ("deal --size 16x9 --count many", "--count"),
        ("solve", "FILE"),
        ("solve - --time-ms -5", "--time-ms"),
    ];
    for (arguments, cause) in refusals {
        assert_refused(&words(arguments), "", cause);
    }
}

#[test]
fn a_bad_board_gets_one_line_and_status_2() {
    assert_refused(&["solve", "-"], "1 1\n2 2\n3\n", "standard input: line 3: ragged row");
    assert_refused(&["solve", "-"], "# odd\n1 1\n1 .\n", "line 3: face 1 has an odd number of tiles");
    assert_refused(&["solve", "-"], "", "no rows");
    assert_refused(&["solve", "-"], &"1 1\n".repeat(1 << 20), "larger than 1 MiB");
    assert_refused(&["solve", "/dev/zero"], "", "larger than 1 MiB");
    assert_refused(&["solve", "no\nfile"], "", "cannot read no file");
    assert_refused(&["solve", "."], "", "cannot read .");
}

#[test]
fn a_reader_that_leaves_ends_the_deals_quietly() {
    let home = TempDir::new().unwrap();
    for format in ["", " --json"] {
        let arguments = format!("deal --size 4x4 --seed 1 --count {}{format}", u64::MAX);
        let mut child = program(&home, &words(&arguments)).spawn().unwrap();
        let first_line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        assert!(first_line.contains("4x4-none-1-v1"));
        let Output { status, stderr, .. } = child.wait_with_output().unwrap();
        assert_eq!((status.code(), stderr), (Some(0), Vec::new()));
    }
}

#[test]
fn a_closed_pipe_ends_solve_and_help_quietly() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("board.txt"), "1 1\n").unwrap();
    for arguments in ["solve board.txt", "--help", "--version"] {
        let (_, closed) = std::io::pipe().unwrap();
        let Output { status, stderr, .. } = program(&home, &words(arguments)).stdout(closed).output().unwrap();
        assert_eq!((status.code(), stderr), (Some(0), Vec::new()), "{arguments}");
    }
}

#[test]
fn a_full_disk_is_reported() {
    let home = TempDir::new().unwrap();
    let full = fs::File::options().write(true).open("/dev/full").unwrap();
    let Output { status, stderr, .. } = program(&home, &words("deal --size 4x4")).stdout(full).output().unwrap();
    assert_eq!(status.code(), Some(1));
    assert!(String::from_utf8_lossy(&stderr).starts_with("lianliankan: cannot write the output"));
}

#[test]
fn solve_gives_a_verdict_for_each_board_that_deal_printed() {
    let boards = printed(&words("deal --size 4x4 --seed 1 --count 3"), "");
    let verdicts = printed(&words("solve - --json"), &boards);
    let dealt = printed(&words("deal --size 4x4 --seed 1 --count 3 --json"), "");
    assert_eq!(verdicts.lines().count(), 3);
    for (dealt, solved) in dealt.lines().zip(verdicts.lines()) {
        let dealt: Dealt = serde_json::from_str(dealt).unwrap();
        let solved: Solved = serde_json::from_str(solved).unwrap();
        oracle::assert_clears(&dealt.board, &solved.solution, "none");
    }
}

#[test]
fn maps_lists_every_map_with_its_counts() {
    let text = printed(&["maps"], "");
    let json = printed(&["maps", "--json"], "");
    assert_eq!(json.lines().next(), Some(r#"{"name":"heart","columns":13,"rows":10,"tiles":80,"stones":0,"ice":0}"#));
    assert!(text.lines().any(|line| line == "snowman     15x12   96 tiles, 14 stones, 18 iced"), "{text}");
    assert!(text.lines().count() >= 60 && json.lines().count() == text.lines().count());
}

#[test]
fn a_map_with_stones_and_ice_is_dealt_from_a_file_or_by_name_and_solved() {
    let report: serde_json::Value = printed(&words("deal --map - --seed 1 --json"), "xox\nxi.\n").parse().unwrap();
    let places = serde_json::json!([null, 2, [[0, 1]], [[1, 1]], 0]);
    assert_eq!(
        serde_json::json!([
            report["code"],
            report["solution"].as_array().unwrap().len(),
            report["stones"],
            report["ice"],
            report["board"][0][1]
        ]),
        places
    );

    let castle = include_str!("../resources/maps/castle.txt");
    for source in ["--map -", "--size castle"] {
        let boards = printed(&words(&format!("deal {source} --seed 5 --count 3")), castle);
        assert_eq!(printed(&["solve", "-"], &boards).lines().filter(|line| *line == "winnable").count(), 3);
        let sliding = run(&words(&format!("deal {source} --shift down")), castle);
        for refusal in [sliding, run(&words("solve - --shift down"), &boards)] {
            assert!(
                refusal.status.code() == Some(2) && String::from_utf8_lossy(&refusal.stderr).contains("do not slide")
            );
        }
    }
}

fn json_lines(arguments: &str) -> Vec<Value> {
    printed(&words(arguments), "").lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// Returns the oracle's grid and the solution of a line that `deal` or `puzzle` has printed.
fn grid_and_solution(line: &Value) -> (Grid, Vec<Move>) {
    let mut grid: Grid = serde_json::from_value(line["board"].clone()).unwrap();
    let lists = [
        ("stones", oracle::STONE),
        ("ice", oracle::ICED),
        ("keys", oracle::KEYED),
        ("locks", oracle::LOCKED),
        ("veils", oracle::VEILED),
    ];
    for (key, extra) in lists {
        for [row, column] in Option::<Vec<[usize; 2]>>::deserialize(&line[key]).unwrap().unwrap_or_default() {
            grid[row][column] += extra;
        }
    }
    (grid, serde_json::from_value(line["solution"].clone()).unwrap())
}

#[test]
fn puzzles_come_with_their_exact_chance_and_can_be_piped_to_solve() {
    for (seed, line) in json_lines("puzzle --grade 2 --seed 0 --count 4 --json").iter().enumerate() {
        let (grid, solution) = grid_and_solution(line);
        let shift = line["shift"].as_str().unwrap();
        oracle::assert_clears(&grid, &solution, shift);
        assert!((oracle::chance(&grid, shift) - line["chance"].as_f64().unwrap()).abs() < 1e-12);
        assert_eq!((&line["code"], &line["grade"]), (&json!(format!("puzzle-2-{seed}-v1")), &json!(2)));
    }
    let boards = printed(&words("puzzle --grade 1 --seed 0 --count 3"), "");
    assert_eq!(printed(&words("solve - --json"), &boards).lines().count(), 3);
    assert_refused(&words("puzzle --grade 6"), "", "from 1 to 5");
}

#[test]
fn every_listed_level_is_dealt_as_it_is_listed() {
    let levels = json_lines("levels --json");
    assert_eq!((levels.len(), printed(&["levels"], "").lines().count()), (75, 75));
    for level in levels {
        let line = &json_lines(&format!("deal --level {} --seed 9 --json", level["level"].as_str().unwrap()))[0];
        let (grid, solution) = grid_and_solution(line);
        oracle::assert_clears(&grid, &solution, line["shift"].as_str().unwrap());
        assert_eq!(json!(oracle::tiles(&grid).len()), level["tiles"]);
        for key in ["stones", "ice", "keys", "locks", "veils", "marked"] {
            assert_eq!(json!(line[key].as_array().map_or(0, Vec::len)), level[key], "{level}");
        }
        let in_time = &solution[..level["matches"].as_u64().map_or(0, |matches| matches as usize)];
        for marked in line["marked"].as_array().into_iter().flatten() {
            assert!(in_time.iter().flatten().any(|place| json!(place) == *marked), "{level}");
        }
    }
    let boards = printed(&words("deal --level 15-5 --count 2"), "");
    assert_eq!(printed(&words("solve - --json"), &boards).matches("winnable").count(), 2);
    assert_refused(&words("deal --level 16-1"), "", "lianliankan levels");
    assert_refused(&words("deal --map -"), "xlx\nlkl\nxlx\nx..\n", "line 2: a key can never be reached");
}

/// Returns a stored Free Play game on a small board, after these moves.
fn stored_game(moves: &[Move]) -> Value {
    let dealt: Grid = vec![vec![1, 1, 2, 0, 3], vec![1, 2, 1, 0, 3]];
    let board = moves.iter().fold(dealt.clone(), |grid, &pair| oracle::play(&grid, pair, "none"));
    json!({
        "version": 2, "id": 1, "mode": "free", "difficulty": "easy", "source": {"own-board": dealt}, "shift": "none",
        "seed": 1, "first_level": 1, "level": 1, "score": 0, "hints": 0, "shuffles": 0, "phase": "playing",
        "clock": {"started": true, "spent_ms": 0, "left_ms": null}, "fewest_tiles": 0, "touched": true,
        "dealt": dealt, "board": board, "moves": moves.iter().map(|pair| json!({"match": pair})).collect::<Vec<_>>(),
    })
}

#[test]
fn review_names_the_losing_move_and_claims_nothing_without_time() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("free.json");
    let review = |game: Value, options: &str| {
        fs::write(&path, game.to_string()).unwrap();
        printed(&[&["review", path.to_str().unwrap()][..], &words(options)].concat(), "")
    };
    let moves = [[[0, 4], [1, 4]], [[0, 0], [1, 0]]];
    let lost: Value = serde_json::from_str(&review(stored_game(&moves), "--json")).unwrap();
    assert_eq!((&lost["losing_move"], &lost["proved"]), (&json!(2), &json!(true)));
    let before = oracle::grid_of(&stored_game(&moves[..1])["board"]);
    assert!(oracle::is_winnable(&oracle::play(&before, Move::deserialize(&lost["better"]).unwrap(), "none"), "none"));

    assert_eq!(review(stored_game(&moves[..1]), "--json"), "{\"losing_move\":null,\"proved\":true,\"better\":null}\n");
    assert!(review(stored_game(&moves), "--time-ms 9000").starts_with("lost at move 2; "));
    assert_eq!(review(stored_game(&moves), "--time-ms 0"), "unknown\n");
}

#[test]
fn review_refuses_a_damaged_file_with_its_cause_and_leaves_it_alone() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("free.json");
    let with = |key: &str, value: Value| {
        let mut game = stored_game(&[[[0, 4], [1, 4]]]);
        game[key] = value;
        game.to_string()
    };
    let files = [
        ("{\"board\": [".to_owned(), "cut short"),
        ("{\"tables\": {}}".to_owned(), "does not hold"),
        (with("version", json!(99)), "newer version"),
        (with("moves", json!([{"match": [[0, 0], [9, 9]]}])), "`moves`"),
        (
            with(
                "log",
                json!([json!([0, "undo", 0]), json!([0, "redo", 0])].iter().cycle().take(100_000).collect::<Vec<_>>()),
            ),
            "`log`",
        ),
    ];
    for (text, cause) in files {
        fs::write(&path, &text).unwrap();
        assert_refused(&["review", path.to_str().unwrap()], "", cause);
        assert_eq!((paths_in(&folder).len(), fs::read_to_string(&path).unwrap()), (1, text));
    }
    assert_refused(&["review", "missing.json"], "", "cannot read missing.json");
}
