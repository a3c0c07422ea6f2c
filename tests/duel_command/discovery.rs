//! Finding a room, between two network namespaces that the test makes. It never touches the machine's own network.

use std::io::Write;
use std::net::Ipv4Addr;
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use lianliankan_core::net::{FoundRoom, Scout};

use crate::commands::Process;
use crate::patience::eventually;

const TEST: &str = "discovery::a_room_is_found_played_in_and_withdrawn";
const PROGRAM: &str = env!("CARGO_BIN_EXE_lianliankan");

fn shell(script: &str) {
    assert!(Command::new("sh").args(["-ec", script]).status().unwrap().success(), "{script}");
}

#[test]
#[ignore = "it needs root, for the namespaces; .ci/run runs it"]
fn a_room_is_found_played_in_and_withdrawn() {
    let namespace = fs::read_link("/proc/self/ns/net").unwrap();
    if env::var_os("OUTER_NAMESPACE").is_none_or(|outer| outer == namespace) {
        let mut again = Command::new("unshare");
        again.arg("--net").arg(env::current_exe().unwrap()).args(["--ignored", "--exact", TEST]);
        return assert!(again.env("OUTER_NAMESPACE", namespace).status().unwrap().success());
    }
    let script = "echo apart; read joined; ip address add 10.77.0.2/24 dev far; ip link set dev far up; \
        exec \"$0\" duel --host 0.0.0.0:47015 --seats 2 --room 987654 --name 小明.Ming --pace-ms 20";
    let mut host = Process::of(Command::new("unshare").args(["--net", "sh", "-ec", script, PROGRAM]));
    host.line();
    shell(&format!("ip link add name near type veth peer name far netns {}", host.0.id()));
    shell("ip address add 10.77.0.1/24 dev near; ip link set dev near up; ip link set dev lo up");
    writeln!(host.0.stdin.as_mut().unwrap()).unwrap();
    host.line();
    eventually("the cable is in", || {
        if_addrs::get_if_addrs().unwrap().iter().any(|it| it.name == "near" && it.is_oper_up())
    });

    assert!(Scout::start(Ipv4Addr::LOCALHOST.into(), Arc::new(|| ())).is_none());
    let scout = Scout::start(Ipv4Addr::UNSPECIFIED.into(), Arc::new(|| ())).unwrap();
    let found = eventually("the room is found", || scout.rooms().pop());
    assert_eq!(found, FoundRoom { name: "小明.Ming".into(), address: "10.77.0.2:47015".parse().unwrap() });

    // The namespace, and the cable with it, must outlive the host for its farewell to arrive.
    let _far_side = fs::File::open(format!("/proc/{}/ns/net", host.0.id())).unwrap();
    let guest = Process::start("--join 10.77.0.2 --room 987654");
    assert_eq!(guest.finish(), host.finish());
    eventually("the room is withdrawn", || scout.rooms().is_empty());
}
