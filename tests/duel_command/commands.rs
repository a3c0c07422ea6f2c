//! `lianliankan duel`, run as a script would run it.

use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::patience::eventually;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan");

/// A child process that is killed if the test fails.
pub struct Process(pub Child);

impl Process {
    pub fn start(arguments: &str) -> Process {
        Process::of(Command::new(PROGRAM).arg("duel").args(arguments.split(' ')))
    }

    pub fn of(command: &mut Command) -> Process {
        Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap())
    }

    pub fn host(arguments: &str) -> (Process, SocketAddr) {
        let mut host = Process::start(&format!("--host 127.0.0.1:0 --json {arguments}"));
        let address = serde_json::from_str::<Value>(&host.line()).unwrap()["listening"].as_str().unwrap().parse();
        (host, address.unwrap())
    }

    /// Reads one line of output. Anything that the process has already printed after that line is lost.
    pub fn line(&mut self) -> String {
        BufReader::new(self.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }

    /// Waits for the process to end, and returns its status, standard output and standard error.
    pub fn finish(mut self) -> (i32, String, String) {
        let status = eventually("the process ends", || self.0.try_wait().unwrap());
        let mut output = String::new();
        let mut errors = String::new();
        self.0.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        if let Some(mut stderr) = self.0.stderr.take() {
            stderr.read_to_string(&mut errors).unwrap();
        }
        (status.code().unwrap(), output, errors)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

#[test]
fn a_wrong_code_is_refused_and_two_seats_print_the_same_last_line() {
    let (host, address) = Process::host("--seats 2 --room 123456 --name 慢 --pace-ms 9000 --seed 7");
    let refused = Process::start(&format!("--join {address} --room 654321")).finish();
    assert_eq!(refused, (1, String::new(), format!("lianliankan: {address}: the room code is wrong\n")));

    let guest = Process::start(&format!("--join localhost:{} --room 123456 --name Quick --pace-ms 0", address.port()));
    let standings =
        r#"{"standings":[{"name":"Quick","pairs":40,"tiles_left":0},{"name":"慢","pairs":0,"tiles_left":80}]}"#;
    let in_words = format!("1. Quick, 0 tiles left\n2. 慢, 80 tiles left\n{standings}\n");
    assert_eq!(guest.finish(), (0, in_words, String::new()));
    assert_eq!(host.finish(), (0, format!("{standings}\n"), String::new()));
}

#[test]
fn a_port_in_use_and_one_with_no_room_get_a_line_and_status_1() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    let failure = |cause| (1, String::new(), format!("lianliankan: {address}: {cause}\n"));
    assert_eq!(Process::start(&format!("--host {address} --seats 2 --room 1")).finish(), failure("the port is in use"));
    let guest = Process::start(&format!("--join {address} --room 1"));
    drop(listener.accept());
    assert_eq!(guest.finish(), failure("no room answers at that address"));
}

#[test]
fn wrong_arguments_get_a_line_and_status_2() {
    let host = "--room 1 --host 127.0.0.1:0";
    for arguments in [
        "--room 1",
        host,
        &format!("{host} --seats 7"),
        &format!("{host} --seats 2 --pace-ms 99999"),
        "--join 127.0.0.1:1",
        "--join 127.0.0.1:1 --room 1 --together",
        "--internet --relay http://127.0.0.1:1",
        "--internet --seats 2 --relay ftp://127.0.0.1:1",
        "--invite hello",
        "--invite llk1bfuhi5dq",
    ] {
        let (status, output, errors) = Process::start(arguments).finish();
        assert_eq!((status, output.as_str(), errors.lines().count()), (2, "", 1), "{arguments}: {errors}");
    }
}

#[test]
fn a_computer_player_that_is_killed_and_started_again_gets_its_seat_back() {
    let (host, address) = Process::host("--seats 2 --room 1 --together --pace-ms 300");
    let mut command = Command::new(PROGRAM);
    command.args(format!("duel --join {address} --room 1 --pace-ms 300 --json").split(' '));
    let mut first = Process::of(command.env("RUST_LOG", "lianliankan=debug"));
    let log = BufReader::new(first.0.stderr.take().unwrap());
    let mut lines = log.lines();
    assert!(lines.any(|line| line.unwrap().contains("the first entry")));
    drop(first);
    let end = Process::of(command.env_remove("RUST_LOG")).finish();
    let standings = end.1.parse::<Value>().unwrap()["standings"].take();
    assert_eq!((&end, &standings[1]["tiles_left"]), (&host.finish(), &0.into()));
    assert!(standings[1]["pairs"].as_u64() > Some(3) && standings[2].is_null(), "{standings}");
}

#[test]
#[ignore = "it needs root"]
fn a_relay_setting_that_cannot_be_read_never_leads_to_the_public_relays() {
    let home = tempfile::TempDir::new().unwrap();
    let folder = home.path().join("lianliankan");
    std::fs::create_dir(&folder).unwrap();
    for text in [r#"{"relay": "relay.test"}"#, r#"{"relay": "#] {
        std::fs::write(folder.join("settings.json"), text).unwrap();
        // The namespace keeps even a broken build off the network.
        let mut command = Command::new("unshare");
        command.args(["--net", PROGRAM, "duel", "--internet", "--seats", "2"]).env("XDG_CONFIG_HOME", home.path());
        let (status, _, errors) = Process::of(&mut command).finish();
        assert!(status == 2 && errors.ends_with("mend it, or give --relay\n"), "{errors}");
    }
}
