//! Announcing a room, and finding those of others, by multicast DNS. A loopback address does neither.

use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use mdns_sd::{IfKind, ServiceDaemon, ServiceEvent, ServiceInfo};

use crate::waker::Waker;

const SERVICE: &str = "_lianliankan._tcp.local.";
const PARTING: Duration = Duration::from_millis(50);
const MOST_ROOMS: usize = 32;
/// A record of text holds no more.
const MOST_NAME_BYTES: usize = 240;

/// Dropping it withdraws the room.
pub struct Announcement {
    _daemon: Daemon,
}

/// Dropping it ends the search.
pub struct Scout {
    _daemon: Daemon,
    rooms: Arc<Mutex<Rooms>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundRoom {
    /// Its host's, as it came from the network.
    pub name: String,
    pub address: SocketAddr,
}

type Rooms = BTreeMap<String, FoundRoom>;

struct Daemon(ServiceDaemon);

impl Daemon {
    /// On the network of this address, or on all if it is unspecified.
    fn start(own: IpAddr) -> Option<Daemon> {
        let daemon = Daemon((!own.is_loopback()).then(ServiceDaemon::new)?.ok()?);
        daemon.0.disable_interface(IfKind::All).ok()?;
        daemon.0.enable_interface(if own.is_unspecified() { IfKind::IPv4 } else { IfKind::Addr(own) }).ok()?;
        daemon.0.disable_interface(IfKind::LoopbackV4).ok()?;
        Some(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        // The program may be about to end, and a room must be withdrawn first.
        self.0.shutdown().map(|done| done.recv_timeout(PARTING)).ok();
    }
}

impl Announcement {
    /// It never holds the code.
    pub fn start(name: &str, address: SocketAddr) -> Option<Announcement> {
        let daemon = Daemon::start(address.ip())?;
        let label = format!("lianliankan-{:08x}", rand::random::<u32>());
        let fitting = name.char_indices().take_while(|&(start, _)| start < MOST_NAME_BYTES);
        let text = [("name", String::from_iter(fitting.map(|(_, letter)| letter)))];
        let service =
            ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), address.port(), &text[..]).ok()?;
        daemon.0.register(service.enable_addr_auto()).ok()?;
        Some(Announcement { _daemon: daemon })
    }
}

impl Scout {
    pub fn start(own: IpAddr, wake: Waker) -> Option<Scout> {
        let daemon = Daemon::start(own)?;
        let (events, rooms) = (daemon.0.browse(SERVICE).ok()?, Arc::<Mutex<Rooms>>::default());
        let found = Arc::clone(&rooms);
        thread::spawn(move || {
            events.into_iter().filter_map(|event| note(event, &mut lock(&found))).for_each(|()| wake())
        });
        Some(Scout { _daemon: daemon, rooms })
    }

    pub fn rooms(&self) -> Vec<FoundRoom> {
        lock(&self.rooms).values().cloned().collect()
    }
}

/// `None` if it is no news.
fn note(event: ServiceEvent, rooms: &mut Rooms) -> Option<()> {
    match event {
        ServiceEvent::ServiceResolved(service) if rooms.len() < MOST_ROOMS => {
            let address = SocketAddr::from((service.get_addresses_v4().into_iter().min()?, service.port));
            let name = service.get_property_val_str("name").unwrap_or_default().to_owned();
            rooms.insert(service.fullname, FoundRoom { name, address });
            Some(())
        }
        ServiceEvent::ServiceRemoved(_, service) => rooms.remove(&service).map(drop),
        _ => None,
    }
}

fn lock(rooms: &Mutex<Rooms>) -> MutexGuard<'_, Rooms> {
    rooms.lock().unwrap_or_else(PoisonError::into_inner)
}
