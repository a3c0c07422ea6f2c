//! Rooms over the internet, through iroh. Its TLS is to the host's key, and the guest then shows its credential.
//!
//! Nothing is published to a directory, and only the given relays and the system's own name servers are contacted.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use iroh::dns::DnsResolver;
use iroh::endpoint::{Connection, Incoming, IncomingAddr, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, Watcher};
use lianliankan_core::net::{Credential, HostKey, Reach, RelayUrl, RoomError, TransportEvent};
use lianliankan_core::waker::Waker;
use tokio::time::timeout;

use crate::authenticator::Authenticator;
use crate::channel::Channel;
use crate::connections::{Handshake, Source, serve_guest, serve_host};
use crate::worker::{Worker, because};

const PROTOCOL: &[u8] = b"lianliankan/room";
/// The player is told after this time that no relay, or no room, answers.
const ANSWER_TIMEOUT: Duration = Duration::from_secs(8);
/// A path that has died is given up soon, so that play moves to the relay long before the seat is lost.
const PATH_KEEP_ALIVE: Duration = Duration::from_secs(1);
const PATH_TIMEOUT: Duration = Duration::from_secs(3);
/// The other end can make this side hold no more than this many bytes that have not been read.
const RECEIVE_WINDOW: u32 = 256 * 1024;

type Answer = Result<(), RoomError>;

pub fn public_relays() -> Vec<RelayUrl> {
    let urls: Vec<iroh::RelayUrl> = RelayMode::Default.relay_map().urls();
    urls.iter().filter_map(|url| url.as_str().parse().ok()).collect()
}

pub fn listen(relays: Vec<RelayUrl>, wake: Waker) -> Worker {
    Worker::start(None, wake, move |commands, events| async move {
        let endpoint = bind(&relays, true).await?;
        let relay = tokio::select! {
            relay = timeout(ANSWER_TIMEOUT, settle_on_relay(&endpoint, &relays)) => relay.ok().flatten(),
            () = events.closed() => None,
        };
        if let Some(relay) = relay.clone() {
            events.send(TransportEvent::Listening(Reach::Internet { host: *endpoint.id().as_bytes(), relay })).await;
            let authenticator = Rc::<RefCell<Authenticator>>::default();
            let incoming = stream::unfold((), |()| async { Some((endpoint.accept().await?, ())) });
            let arrivals = incoming.map(|incoming| {
                let source = source_of(&incoming);
                (source, Box::pin(greet(incoming, Rc::clone(&authenticator))) as Handshake)
            });
            serve_host(arrivals, &authenticator, commands, events).await;
            endpoint.close().await;
        }
        relay.map(drop).ok_or(RoomError::NoRelay)
    })
}

/// Waits for the nearest relay, and then keeps to it, because the invite names only that one.
async fn settle_on_relay(endpoint: &Endpoint, relays: &[RelayUrl]) -> Option<RelayUrl> {
    endpoint.online().await;
    let home = endpoint.home_relay_status().get().into_iter().find(|status| status.is_connected())?;
    let chosen = relays.iter().find(|relay| to_iroh(relay) == *home.url())?;
    for other in relays.iter().filter(|relay| *relay != chosen) {
        endpoint.remove_relay(&to_iroh(other)).await;
    }
    Some(chosen.clone())
}

fn source_of(incoming: &Incoming) -> Source {
    match incoming.remote_addr() {
        IncomingAddr::Ip(address) => Source::Address(address.ip().to_canonical()),
        IncomingAddr::Relay { endpoint_id, .. } => Source::Key(*endpoint_id.as_bytes()),
        _ => Source::Key([0; 32]),
    }
}

async fn greet(
    incoming: Incoming,
    authenticator: Rc<RefCell<Authenticator>>,
) -> Result<(Channel, Credential), RoomError> {
    let connection = incoming.await.map_err(because(RoomError::NoAnswer))?;
    let (writer, reader) = connection.accept_bi().await.map_err(because(RoomError::NoAnswer))?;
    let mut channel = Channel::new(reader, writer);
    let credential: Credential = channel.receive_step().await?;
    if !authenticator.borrow().credentials.accepts(&credential) {
        channel.send_step(&Answer::Err(credential.refusal())).await?;
        // Closing first would throw the refusal away.
        connection.closed().await;
        return Err(credential.refusal());
    }
    channel.send_step(&Answer::Ok(())).await?;
    log_paths(connection);
    Ok((channel, credential))
}

pub fn connect(host: HostKey, relay: RelayUrl, wake: Waker) -> Worker {
    Worker::start(None, wake, move |commands, events| async move {
        let host = EndpointId::from_bytes(&host).map_err(because(RoomError::InviteChanged))?;
        let host = EndpointAddr::new(host).with_relay_url(to_iroh(&relay));
        let endpoint = bind(&[relay], false).await?;
        let dial = |credential| Box::pin(dial(endpoint.clone(), host.clone(), credential)) as Handshake;
        serve_guest(dial, commands, events).await;
        endpoint.close().await;
        Ok(())
    })
}

async fn dial(
    endpoint: Endpoint,
    host: EndpointAddr,
    credential: Credential,
) -> Result<(Channel, Credential), RoomError> {
    let connection = match timeout(ANSWER_TIMEOUT, endpoint.connect(host, PROTOCOL)).await {
        Ok(Ok(connection)) => connection,
        failure => {
            let has_relay = endpoint.home_relay_status().get().iter().any(|status| status.is_connected());
            return Err(because(if has_relay { RoomError::HostOffline } else { RoomError::NoRelay })(failure));
        }
    };
    let (writer, reader) = connection.open_bi().await.map_err(because(RoomError::HostOffline))?;
    let mut channel = Channel::new(reader, writer);
    channel.send_step(&credential).await?;
    channel.receive_step::<Answer>().await??;
    log_paths(connection);
    Ok((channel, credential))
}

async fn bind(relays: &[RelayUrl], is_host: bool) -> Result<Endpoint, RoomError> {
    let limits = QuicTransportConfig::builder()
        .max_concurrent_bidi_streams(u32::from(is_host).into())
        .max_concurrent_uni_streams(0_u32.into())
        .datagram_receive_buffer_size(None)
        .receive_window(RECEIVE_WINDOW.into())
        .default_path_keep_alive_interval(PATH_KEEP_ALIVE)
        .default_path_max_idle_timeout(PATH_TIMEOUT);
    let mut probes = NetReportConfig::default();
    probes.captive_portal_check = false;
    Endpoint::builder(presets::Minimal)
        .relay_mode(RelayMode::custom(relays.iter().map(to_iroh)))
        .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build())
        // A relay of one's own may have a certificate that only the system trusts.
        .ca_tls_config(CaTlsConfig::embedded().with_extra_roots(rustls_native_certs::load_native_certs().certs))
        .net_report_config(probes)
        .transport_config(limits.build())
        .alpns(if is_host { vec![PROTOCOL.to_vec()] } else { Vec::new() })
        .bind()
        .await
        .map_err(because(RoomError::CannotListen))
}

fn to_iroh(relay: &RelayUrl) -> iroh::RelayUrl {
    relay.url().clone().into()
}

/// Logs whether play goes direct or through the relay, whenever that changes.
fn log_paths(connection: Connection) {
    let mut changes = connection.path_events();
    let connection = connection.weak_handle();
    tokio::task::spawn_local(async move {
        let mut was_direct = None;
        while let Some(connection) = connection.upgrade() {
            let is_direct = connection.paths().iter().find(|path| path.is_selected()).map(|path| path.is_ip());
            drop(connection);
            if let Some(is_direct) = is_direct.filter(|_| is_direct != was_direct) {
                log::debug!("the path is {}", if is_direct { "direct" } else { "relayed" });
            }
            was_direct = is_direct;
            if changes.next().await.is_none() {
                return;
            }
        }
    });
}
