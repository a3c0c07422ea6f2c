//! This computer's addresses, as a host shows them to friends.

use std::net::{IpAddr, SocketAddr};

use if_addrs::Interface;
use lianliankan_core::net::{AddressKind, LocalAddress};

/// The kinds of network, by how Linux and its tools begin the names of their interfaces.
const KINDS: [(AddressKind, &[&str]); 4] = [
    (AddressKind::Virtual, &["docker", "br-", "virbr", "veth", "lxc", "lxd", "podman", "cni", "vmnet", "vboxnet"]),
    (AddressKind::Vpn, &["tun", "tap", "wg", "tailscale", "zt", "ppp"]),
    (AddressKind::Wifi, &["wl"]),
    (AddressKind::Cable, &["en", "eth"]),
];

/// The addresses at which a room that listens on `listening` can be reached now.
pub fn of_room(listening: SocketAddr) -> Vec<LocalAddress> {
    let addresses = on_networks_of(listening.ip()).into_iter().map(|interface| {
        let address = SocketAddr::new(interface.ip(), listening.port());
        (interface.name, address)
    });
    let mut addresses = ranked(addresses);
    if addresses.is_empty() && !listening.ip().is_unspecified() {
        addresses = ranked([(String::new(), listening)]);
    }
    addresses
}

/// Names each address of an interface, and puts the likeliest first. Loopback is listed only if there is no other.
pub fn ranked(addresses: impl IntoIterator<Item = (String, SocketAddr)>) -> Vec<LocalAddress> {
    let named = |(interface, address): (String, SocketAddr)| {
        let by_name = KINDS.iter().find(|(_, starts)| starts.iter().any(|start| interface.starts_with(start)));
        let kind = by_name.map_or(AddressKind::Other, |&(kind, _)| kind);
        LocalAddress { kind: if address.ip().is_loopback() { AddressKind::Own } else { kind }, address, interface }
    };
    let mut addresses: Vec<_> = addresses.into_iter().map(named).filter(|it| can_be_typed(it.address.ip())).collect();
    addresses.sort();
    if addresses.iter().any(|address| address.kind != AddressKind::Own) {
        addresses.retain(|address| address.kind != AddressKind::Own);
    }
    addresses
}

/// An IPv6 address of one link works only with the name of the friend's own interface after it.
pub fn can_be_typed(address: IpAddr) -> bool {
    !matches!(address, IpAddr::V6(address) if address.is_unicast_link_local())
}

/// Whether a network of this own address can carry a search for rooms. A link to one other computer cannot.
pub fn can_carry_search(own: IpAddr) -> bool {
    on_networks_of(own).iter().any(|interface| !interface.is_loopback() && !interface.is_p2p())
}

/// The interfaces that are up and have this address, or all of them if it is unspecified.
fn on_networks_of(own: IpAddr) -> Vec<Interface> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_else(|error| {
        log::debug!("the interfaces cannot be listed: {error}");
        Vec::new()
    });
    interfaces.retain(|interface| interface.is_oper_up() || interface.is_p2p() || interface.is_loopback());
    interfaces.retain(|interface| own.is_unspecified() || interface.ip() == own);
    interfaces
}
