//! Rooms over the internet, between two homes in network namespaces and through a relay of the test's own.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Instant;

use lianliankan_core::net::Invite;
use serde_json::Value;

use crate::commands::{PROGRAM, Process};
use crate::namespaces::{Internet, Routers, Server};
use crate::patience::eventually;
use crate::privacy::holds;

const HOST: usize = 0;
const GUEST: usize = 1;
/// At these paces a round lasts long enough for the network to break in it, and to mend.
const DUEL: [&str; 2] = ["", "--pace-ms 450"];
const TOGETHER: [&str; 2] = ["--together", "--pace-ms 800"];

/// A `duel` command in one of the homes, with its log in a file.
struct Player {
    process: Process,
    log: PathBuf,
}

impl Player {
    fn start(internet: &Internet, home: usize, arguments: &str) -> Player {
        let log = tempfile::Builder::new().tempfile_in(&internet.folder).unwrap().keep().unwrap().1;
        let mut command = internet.homes[home].command(PROGRAM);
        command.args(["duel", "--json"]).args(arguments.split_whitespace());
        command.env_clear().env("PATH", "/usr/bin:/bin").env("HOME", internet.folder.path());
        command.env("SSL_CERT_FILE", internet.certificate()).env("RUST_LOG", "lianliankan=debug");
        command.stdout(Stdio::piped()).stderr(File::create(&log).unwrap());
        Player { process: Process(command.spawn().unwrap()), log }
    }

    /// Returns the host, and its invite.
    fn host(internet: &Internet, arguments: &str) -> (Player, String) {
        let arguments = format!("--internet --seats 2 --seed 1 --relay {} {arguments}", internet.relay_url());
        let mut host = Player::start(internet, HOST, &arguments);
        let line: Value = host.process.line().parse().unwrap();
        (host, line["invite"].as_str().unwrap().to_owned())
    }

    fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    #[track_caller]
    fn await_log(&self, text: &str) {
        eventually(&format!("the log says {text:?}"), || self.log().contains(text));
    }

    /// Returns the status, the output and the log.
    fn finish(self) -> (i32, String, String) {
        let (status, output, _) = self.process.finish();
        (status, output, fs::read_to_string(&self.log).unwrap())
    }
}

/// Starts a round, and returns once the guest has heard of its first match.
fn start_round(internet: &Internet, [kind, pace]: [&str; 2]) -> [Player; 2] {
    let (host, invite) = Player::host(internet, &format!("{kind} {pace}"));
    let pasted = Instant::now();
    let guest = Player::start(internet, GUEST, &format!("--invite {invite} --name Guest-Mei {pace}"));
    guest.await_log("is in the room");
    println!("{} ms from the invite to the lobby, through {}", pasted.elapsed().as_millis(), internet.relay_url());
    guest.await_log("the first entry");
    [host, guest]
}

/// Returns the guest's log.
#[track_caller]
fn assert_agree_on_a_cleared_board(players: [Player; 2]) -> String {
    let [host, guest] = players.map(Player::finish);
    assert_eq!((host.0, guest.0, &host.1), (0, 0, &guest.1), "{}\n{}", host.2, guest.2);
    let standings = &host.1.parse::<Value>().unwrap()["standings"];
    assert_eq!(standings[0]["tiles_left"], 0);
    assert!(standings[1]["pairs"].as_u64() > Some(3), "{standings}");
    guest.2
}

#[test]
#[ignore = "it needs root"]
fn where_the_routers_allow_it_play_goes_direct_and_outlives_the_relay() {
    let mut internet = Internet::new(Routers::AllowDirect, true);
    let players = start_round(&internet, DUEL);
    players[GUEST].await_log("the path is direct");
    internet.stop_relay();
    assert_agree_on_a_cleared_board(players);
}

#[test]
#[ignore = "it needs root"]
fn through_the_relay_alone_play_goes_on_when_the_relay_is_restarted() {
    let mut internet = Internet::new(Routers::AllowOnlyRelay, true);
    let players = start_round(&internet, TOGETHER);
    internet.stop_relay();
    internet.start_relay();
    let log = assert_agree_on_a_cleared_board(players);
    assert!(log.contains("the path is relayed") && !log.contains("the path is direct"), "{log}");
}

#[test]
#[ignore = "it needs root"]
fn a_relay_that_dies_for_good_ends_a_relayed_room_with_its_cause() {
    let mut internet = Internet::new(Routers::AllowOnlyRelay, true);
    let (host, invite) = Player::host(&internet, "--pace-ms 3000");
    let guest = Player::start(&internet, GUEST, &format!("--invite {invite} --pace-ms 3000"));
    guest.await_log("the first entry");
    internet.stop_relay();
    let (status, output, log) = guest.finish();
    assert!((status, output.as_str()) == (1, "") && log.ends_with("the connection to the host is lost\n"), "{log}");
    let (status, output, _) = host.finish();
    assert!(status == 0 && !output.contains(r#""tiles_left":0"#), "{output}");
}

#[test]
#[ignore = "it needs root"]
fn play_goes_on_when_an_address_changes() {
    std::thread::scope(|scope| {
        for (routers, home) in
            [(Routers::AllowDirect, GUEST), (Routers::AllowDirect, HOST), (Routers::AllowOnlyRelay, GUEST)]
        {
            scope.spawn(move || {
                let internet = Internet::new(routers, true);
                let players = start_round(&internet, TOGETHER);
                internet.routers[home].shell(
                    "ip address flush dev wan; ip address add 198.51.100.77/24 dev wan; ip route add default via 198.51.100.1",
                );
                internet.homes[home].shell(&format!(
                    "ip address flush dev eth0; ip address add 192.168.{home}.99/24 dev eth0
                     ip route add default via 192.168.{home}.1"
                ));
                assert_agree_on_a_cleared_board(players);
            });
        }
    });
}

#[test]
#[ignore = "it needs root"]
fn a_relay_without_tls_sees_no_name_or_move_and_nothing_else_is_contacted() {
    let internet = Internet::new(Routers::AllowOnlyRelay, false);
    let file = internet.folder.path().join("capture");
    let mut tcpdump = internet.backbone.command("tcpdump");
    tcpdump.args(["-i", "backbone", "--immediate-mode", "-U", "-w", "-"]).stdout(File::create(&file).unwrap());
    let mut capture = Server(tcpdump.stderr(Stdio::piped()).spawn().unwrap());
    assert!(BufReader::new(capture.0.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap().contains("listening"));

    let (host, invite) = Player::host(&internet, "--pace-ms 60");
    let guest = Player::start(&internet, GUEST, &format!("--invite {invite} --name Guest-Mei --pace-ms 60"));
    assert_agree_on_a_cleared_board([host, guest]);
    drop(capture);

    let packets = fs::read(&file).unwrap();
    let secret = Invite::find_in(&invite).unwrap().secret.0;
    let secret_as_sent = serde_json::to_vec(&secret).unwrap();
    assert!(holds(&packets, b"GET /relay") && packets.len() > 30_000, "{}", packets.len());
    for private in [&b"Guest-Mei"[..], b"\"match\"", &secret, &secret_as_sent] {
        assert!(!holds(&packets, private), "{private:?}");
    }
    let elsewhere = "ip and not dst net 198.51.100.0/24 and not dst net 192.168.0.0/16 and not igmp";
    assert_eq!(internet.backbone.shell(&format!("tcpdump -n -r - '{elsewhere}' <{} 2>/dev/null", file.display())), "");
}

#[test]
#[ignore = "it needs root"]
fn each_way_of_not_getting_in_is_named() {
    let mut internet = Internet::new(Routers::AllowDirect, true);
    let fails_with = |player: Player, cause: &str| {
        let (status, output, log) = player.finish();
        assert!((status, output.as_str()) == (1, "") && log.lines().last().unwrap().contains(cause), "{log}");
    };
    let (host, invite) = Player::host(&internet, "");
    let mut old_invite = Invite::find_in(&invite).unwrap();
    old_invite.secret.0[0] ^= 1;
    fails_with(Player::start(&internet, GUEST, &format!("--invite {old_invite}")), "no longer valid");
    drop(host);
    fails_with(
        Player::start(&internet, GUEST, &format!("--invite {invite}")),
        "the relay answers, but the room does not",
    );

    internet.stop_relay();
    let settings = internet.folder.path().join(".config/lianliankan/settings.json");
    fs::create_dir_all(settings.parent().unwrap()).unwrap();
    fs::write(settings, serde_json::json!({"relay": internet.relay_url()}).to_string()).unwrap();
    let guest = Player::start(&internet, GUEST, &format!("--invite {invite}"));
    let host = Player::start(&internet, HOST, "--internet --seats 2");
    for player in [guest, host] {
        fails_with(player, &format!("{}: no relay answers", internet.relay_url()));
    }
}
