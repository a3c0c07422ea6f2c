//! A small internet of network namespaces: a relay, and two homes behind routers. It needs root, and has no way to the
//! machine's own network.

#![allow(dead_code, reason = "each test program uses only a part")]

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::{env, fs};

use tempfile::TempDir;

use crate::patience::eventually;

const RELAY_ADDRESS: &str = "198.51.100.1";

/// A process that is killed when this value is dropped.
pub struct Server(pub Child);

impl Drop for Server {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A network namespace, which lasts while its holder does.
pub struct Namespace(Server);

impl Namespace {
    pub fn new() -> Namespace {
        let mut command = Command::new("unshare");
        command.args(["--net", "sh", "-ec", "ip link set lo up; echo ready; exec cat"]);
        let mut holder = Server(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let line = BufReader::new(holder.0.stdout.take().unwrap()).lines().next();
        assert_eq!(line.expect("making a namespace needs root").unwrap(), "ready");
        Namespace(holder)
    }

    pub fn id(&self) -> u32 {
        self.0.0.id()
    }

    /// The arguments with which `nsenter` runs a program in this namespace.
    pub fn entry(&self) -> [String; 3] {
        ["--net".to_owned(), "--target".to_owned(), self.id().to_string()]
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new("nsenter");
        command.args(self.entry()).arg(program);
        command
    }

    /// Runs a script here, and returns what it prints.
    #[track_caller]
    pub fn shell(&self, script: &str) -> String {
        let output = self.command("sh").args(["-ec", script]).stderr(Stdio::inherit()).output().unwrap();
        assert!(output.status.success(), "{script}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Routers {
    /// They keep a socket's port, and drop what no one inside has asked for.
    AllowDirect,
    /// They also give each destination another port.
    AllowOnlyRelay,
}

pub struct Internet {
    relay: Option<Server>,
    pub homes: [Namespace; 2],
    pub routers: [Namespace; 2],
    pub backbone: Namespace,
    pub folder: TempDir,
    has_tls: bool,
}

impl Internet {
    /// Only a relay with TLS tells the homes their public addresses, which a direct path needs.
    pub fn new(routers: Routers, has_tls: bool) -> Internet {
        let mut internet = Internet {
            relay: None,
            homes: [(); 2].map(|()| Namespace::new()),
            routers: [(); 2].map(|()| Namespace::new()),
            backbone: Namespace::new(),
            folder: TempDir::new().unwrap(),
            has_tls,
        };
        internet.backbone.shell(&format!(
            "ip link add backbone type bridge; ip address add {RELAY_ADDRESS}/24 dev backbone; ip link set backbone up"
        ));
        for side in 0..2 {
            internet.connect_home(side, routers);
        }
        internet.configure_relay();
        internet.start_relay();
        internet
    }

    fn connect_home(&self, side: usize, routers: Routers) {
        let ports = if routers == Routers::AllowDirect { "" } else { "fully-random" };
        let (backbone, home) = (self.backbone.id(), self.homes[side].id());
        self.routers[side].shell(&format!(
            "ip link add wan type veth peer name port{side} netns {backbone}
             ip link add lan type veth peer name eth0 netns {home}
             ip address add 198.51.100.1{side}/24 dev wan; ip link set wan up
             ip address add 192.168.{side}.1/24 dev lan; ip link set lan up
             ip route add default via {RELAY_ADDRESS}
             echo 1 >/proc/sys/net/ipv4/ip_forward
             nft 'table ip router {{
                 chain outward {{ type nat hook postrouting priority 100; oifname wan masquerade {ports}; }}
                 chain inward {{ type filter hook prerouting priority 0; iifname wan ct state new drop; }}
             }}'"
        ));
        self.backbone.shell(&format!("ip link set port{side} master backbone up"));
        self.homes[side].shell(&format!(
            "ip address add 192.168.{side}.2/24 dev eth0; ip link set eth0 up; ip route add default via 192.168.{side}.1"
        ));
    }

    fn configure_relay(&self) {
        let folder = self.folder.path().display();
        self.backbone.shell(&format!(
            "cd {folder}; openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=relay \
             -addext subjectAltName=IP:{RELAY_ADDRESS} -addext basicConstraints=CA:FALSE \
             -keyout key.pem -out certificate.pem 2>/dev/null"
        ));
        let mut config = format!("http_bind_addr = '{RELAY_ADDRESS}:80'\nenable_metrics = false\n");
        if self.has_tls {
            config += &format!(
                "enable_quic_addr_discovery = true\n[tls]\ncert_mode = 'Manual'\nhostname = 'relay.test'\n\
                 manual_cert_path = '{folder}/certificate.pem'\nmanual_key_path = '{folder}/key.pem'\n"
            );
        }
        fs::write(self.folder.path().join("relay.toml"), config).unwrap();
    }

    pub fn start_relay(&mut self) {
        let mut command = self.backbone.command(env::var_os("RELAY").expect("scripts/test-rooms sets RELAY"));
        command.arg("--config-path").arg(self.folder.path().join("relay.toml")).env("RUST_LOG", "off");
        self.relay = Some(Server(command.stdout(Stdio::null()).spawn().unwrap()));
        let port = if self.has_tls { ":443 " } else { ":80 " };
        eventually("the relay listens", || self.backbone.shell("ss -ltn").contains(port));
    }

    pub fn stop_relay(&mut self) {
        self.relay = None;
    }

    pub fn relay_url(&self) -> String {
        format!("{}://{RELAY_ADDRESS}/", if self.has_tls { "https" } else { "http" })
    }

    /// The game trusts the relay if SSL_CERT_FILE names this file.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("certificate.pem")
    }
}
