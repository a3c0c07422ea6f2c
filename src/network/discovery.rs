//! Announces a room, and finds those of others, by multicast DNS. A loopback address does neither.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use lianliankan_core::net::{FoundRoom, RoomBrowser};
use lianliankan_core::waker::Waker;
use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::addresses::{can_be_typed, can_carry_search};

const SERVICE: &str = "_lianliankan._tcp.local.";
/// The program may be about to end, so dropping a daemon waits this long for its room to be withdrawn.
const PARTING: Duration = Duration::from_millis(50);
const MOST_ROOMS: usize = 32;
/// A record of text holds no more of a name than this.
const MOST_NAME_BYTES: usize = 240;

/// Dropping it withdraws the room.
pub struct Announcement {
    _daemon: Daemon,
}

pub struct Browser {
    _daemon: Daemon,
    rooms: Arc<Mutex<Rooms>>,
}

/// The rooms by the names of their services.
type Rooms = BTreeMap<String, FoundRoom>;

struct Daemon(ServiceDaemon);

impl Daemon {
    /// Starts on the network of this address, or on all if it is unspecified.
    fn start(own: IpAddr) -> mdns_sd::Result<Daemon> {
        let daemon = Daemon(ServiceDaemon::new()?);
        if !own.is_unspecified() {
            daemon.0.disable_interface(IfKind::All)?;
            daemon.0.enable_interface(IfKind::Addr(own))?;
        }
        daemon.0.disable_interface(vec![IfKind::LoopbackV4, IfKind::LoopbackV6])?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if !self.0.shutdown().is_ok_and(|done| done.recv_timeout(PARTING).is_ok()) {
            log::debug!("multicast DNS has not shut down yet");
        }
    }
}

impl Announcement {
    /// Announces the host's name and the room's address, and never its code.
    pub fn start(name: &str, address: SocketAddr) -> Option<Announcement> {
        if address.ip().is_loopback() {
            return None;
        }
        let register = || {
            let daemon = Daemon::start(address.ip())?;
            let label = format!("lianliankan-{:08x}", rand::random::<u32>());
            let text = [("name", &name[..name.floor_char_boundary(MOST_NAME_BYTES)])];
            let service = ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), address.port(), &text[..])?;
            daemon.0.register(service.enable_addr_auto())?;
            Ok(Announcement { _daemon: daemon })
        };
        register().inspect_err(|error: &mdns_sd::Error| log::debug!("the room is not announced: {error}")).ok()
    }
}

impl Browser {
    pub fn start(own: IpAddr, wake: Waker) -> Option<Browser> {
        if !can_carry_search(own) {
            return None;
        }
        let started = Daemon::start(own).and_then(|daemon| Ok((daemon.0.browse(SERVICE)?, daemon)));
        let (events, daemon) = started.inspect_err(|error| log::debug!("rooms cannot be looked for: {error}")).ok()?;
        let rooms = Arc::<Mutex<Rooms>>::default();
        let found = Arc::clone(&rooms);
        thread::spawn(move || {
            for event in events {
                if note(event, &mut lock(&found)) {
                    wake();
                }
            }
        });
        Some(Browser { _daemon: daemon, rooms })
    }
}

impl RoomBrowser for Browser {
    fn rooms(&self) -> Vec<FoundRoom> {
        lock(&self.rooms).values().cloned().collect()
    }
}

/// Returns whether the list may have changed.
fn note(event: ServiceEvent, rooms: &mut Rooms) -> bool {
    match event {
        ServiceEvent::ServiceResolved(service) if rooms.len() < MOST_ROOMS || rooms.contains_key(&service.fullname) => {
            // An IPv4 address comes first, because it sorts first.
            let addresses = service.addresses.iter().map(|address| address.to_ip_addr());
            let Some(address) = addresses.filter(|&address| can_be_typed(address)).min() else { return false };
            let name = service.get_property_val_str("name").unwrap_or_default().to_owned();
            rooms.insert(service.fullname, FoundRoom { name, address: SocketAddr::new(address, service.port) });
            true
        }
        ServiceEvent::ServiceRemoved(_, service) => rooms.remove(&service).is_some(),
        _ => false,
    }
}

fn lock(rooms: &Mutex<Rooms>) -> MutexGuard<'_, Rooms> {
    rooms.lock().unwrap_or_else(PoisonError::into_inner)
}
