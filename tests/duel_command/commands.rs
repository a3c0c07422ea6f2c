//! `lianliankan duel`, run as a script would run it.

use std::io::{BufRead, BufReader, Read};
use std::net::{SocketAddr, TcpListener};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use crate::patience::eventually;

/// A child process that is killed if the test fails.
pub struct Process(pub Child);

impl Process {
    pub fn start(arguments: &str) -> Process {
        Process::of(Command::new(env!("CARGO_BIN_EXE_lianliankan")).arg("duel").args(arguments.split(' ')))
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
        self.0.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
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
    let standings = r#"{"standings":[{"name":"Quick","tiles_left":0},{"name":"慢","tiles_left":80}]}"#;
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
    ] {
        let (status, output, errors) = Process::start(arguments).finish();
        assert_eq!((status, output.as_str(), errors.lines().count()), (2, "", 1), "{arguments}: {errors}");
    }
}
