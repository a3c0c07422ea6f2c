//! Finding and reaching a room, between two network namespaces. It never touches the machine's own network.

use std::net::{Ipv4Addr, SocketAddr};
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

use lianliankan_core::net::{AddressKind, FoundRoom, Network, Reach, TransportEvent};
use lianliankan_network::{SystemNetwork, ranked};

use crate::commands::{PROGRAM, Process};
use crate::namespaces::Namespace;
use crate::patience::eventually;

fn shell(script: &str) {
    assert!(Command::new("sh").args(["-ec", script]).status().unwrap().success(), "{script}");
}

/// Runs the named test again in a namespace of its own. Returns whether this is that run.
fn is_in_own_namespace(test: &str) -> bool {
    let namespace = fs::read_link("/proc/self/ns/net").unwrap();
    if env::var_os("OUTER_NAMESPACE").is_some_and(|outer| outer != namespace) {
        shell("ip link set lo up");
        return true;
    }
    let mut again = Command::new("unshare");
    again.arg("--net").arg(env::current_exe().unwrap()).args([
        "--ignored",
        "--exact",
        &format!("home_network::{test}"),
    ]);
    let output = again.env("OUTER_NAMESPACE", namespace).output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    false
}

#[test]
#[ignore = "it needs root"]
fn a_room_is_found_played_in_by_either_protocol_and_withdrawn() {
    if !is_in_own_namespace("a_room_is_found_played_in_by_either_protocol_and_withdrawn") {
        return;
    }
    let browse = |own: Ipv4Addr| SystemNetwork.browse(own.into(), Arc::new(|| ()));
    assert!(browse(Ipv4Addr::UNSPECIFIED).is_none());
    let far = Namespace::new();
    shell(&format!("ip link add name near type veth peer name far netns {}", far.id()));
    shell("ip address add 10.77.0.1/24 dev near; ip address add fd77::1/64 dev near nodad; ip link set near up");
    far.shell("ip address add 10.77.0.2/24 dev far; ip address add fd77::2/64 dev far nodad; ip link set far up");
    eventually("the cable is in", || far.shell("ip link show far").contains("state UP"));
    let arguments = "duel --host 0.0.0.0:47015 --seats 3 --room 987654 --name 小明.Ming --pace-ms 20 --json";
    let mut host = Process::of(far.command(PROGRAM).args(arguments.split(' ')));
    host.line();

    assert!(browse(Ipv4Addr::LOCALHOST).is_none());
    let browser = eventually("a network can carry the search", || browse(Ipv4Addr::UNSPECIFIED));
    let expected = [FoundRoom { name: "小明.Ming".into(), address: "10.77.0.2:47015".parse().unwrap() }];
    eventually("the room is found", || browser.rooms() == expected);
    let guests =
        ["10。77。0。2", "fd77::2"].map(|address| Process::start(&format!("--join {address} --room 987-654 --json")));
    let end = host.finish();
    assert_eq!((end.0, guests.map(Process::finish)), (0, [end.clone(), end.clone()]));
    eventually("the room is withdrawn", || browser.rooms().is_empty());
}

#[test]
#[ignore = "it needs root"]
fn the_addresses_follow_a_change_of_network() {
    if !is_in_own_namespace("the_addresses_follow_a_change_of_network") {
        return;
    }
    let mut host = SystemNetwork.listen("0.0.0.0:47015".parse().unwrap(), "Host", Arc::new(|| ())).unwrap();
    let mut await_addresses = |expected: &[&str]| {
        eventually(&format!("the addresses are {expected:?}"), || {
            host.receive().into_iter().any(|event| {
                let TransportEvent::Listening(Reach::HomeNetwork { addresses, .. }) = event else { return false };
                addresses.iter().map(|local| local.address.to_string()).eq(expected.iter().copied())
            })
        });
    };
    await_addresses(&["127.0.0.1:47015", "[::1]:47015"]);
    shell("ip link add docker0 type veth peer name wlan0; ip link set docker0 up; ip link set wlan0 up");
    shell("ip address add 10.0.0.1/24 dev docker0; ip address add 192.168.1.5/24 dev wlan0");
    await_addresses(&["192.168.1.5:47015", "10.0.0.1:47015"]);
    shell("ip address del 192.168.1.5/24 dev wlan0; ip address add 192.168.8.9/24 dev wlan0");
    await_addresses(&["192.168.8.9:47015", "10.0.0.1:47015"]);
}

#[test]
fn all_addresses_are_named_and_the_likeliest_comes_first() {
    let interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("virbr0", "192.168.122.1"),
        ("br0", "10.1.1.1"),
        ("wg0", "10.8.0.2"),
        ("wlan0", "fe80::1"),
        ("wlan0", "2001:db8::5"),
        ("wlan0", "192.168.1.5"),
    ];
    let addresses = interfaces.map(|(name, ip)| (name.to_owned(), SocketAddr::new(ip.parse().unwrap(), 1)));
    let shown: Vec<_> =
        ranked(addresses).into_iter().map(|local| (local.kind, local.address.ip().to_string())).collect();
    let expected = [
        (AddressKind::Wifi, "192.168.1.5"),
        (AddressKind::Wifi, "2001:db8::5"),
        (AddressKind::Other, "10.1.1.1"),
        (AddressKind::Vpn, "10.8.0.2"),
        (AddressKind::Virtual, "172.17.0.1"),
        (AddressKind::Virtual, "192.168.122.1"),
    ];
    assert_eq!(shown, expected.map(|(kind, ip)| (kind, ip.to_owned())));
}
