//! Asks an announced host what it offers.

use std::{
    net::{SocketAddr, SocketAddrV6},
    time::Duration,
};

use gomoku_protocol::{
    clean_name,
    wire::{Knock, Message},
};
use gomoku_rules::Settings;
use mdns_sd::{ResolvedService, ScopedIp};
use tokio::{net::TcpStream, time::timeout};

use crate::{connection::Connection, dial::first_success};

const PATIENCE: Duration = Duration::from_secs(2);
/// The most addresses of one announcement that are tried.
const ADDRESSES: usize = 8;

/// A host that has answered within the last few seconds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FoundHost {
    /// Stays the same for as long as it hosts.
    pub id: u64,
    /// Where it answered.
    pub address: SocketAddr,
    /// The player's name, free of control characters.
    pub name: String,
    /// What is being played, or will be.
    pub settings: Settings,
    /// Whether a guest can sit down.
    pub seat_is_free: bool,
    /// Whether one more can watch.
    pub admits_watchers: bool,
    /// Whether both need a passcode.
    pub has_passcode: bool,
    /// Whether it is a club's room, and not one table.
    pub is_club: bool,
    pub(super) is_quick_match: bool,
}

/// Where an announcement says that its host is, the handiest address first.
pub(super) fn addresses_of(service: &ResolvedService) -> Vec<SocketAddr> {
    let socket_address = |ip: &ScopedIp| match ip {
        ScopedIp::V6(v6) if v6.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*v6.addr(), service.port, 0, v6.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut addresses: Vec<SocketAddr> = service.addresses.iter().map(socket_address).collect();
    addresses.sort_by_key(|address| (address.is_ipv6(), address.ip().is_loopback(), *address));
    addresses.dedup();
    addresses.truncate(ADDRESSES);
    addresses
}

/// The host with this `id`, at the first of `addresses` where it answers.
pub(super) async fn probe(id: u64, addresses: Vec<SocketAddr>) -> Option<FoundHost> {
    let looks = addresses.into_iter().map(|address| async move {
        // A private address may lead to another computer here than it does at the host's.
        look(address).await.filter(|host| host.id == id).ok_or(())
    });
    timeout(PATIENCE, first_success(looks)).await.ok()?.ok()
}

async fn look(address: SocketAddr) -> Option<FoundHost> {
    let stream = TcpStream::connect(address).await.ok()?;
    let Message::Status(status) = Connection::ask(stream, None, Knock::Look).await? else {
        return None;
    };
    Some(FoundHost {
        id: status.id,
        address,
        name: clean_name(&status.name),
        settings: status.rules.try_into().ok()?,
        seat_is_free: status.seat_is_free,
        admits_watchers: status.admits_watchers,
        has_passcode: status.has_passcode,
        is_club: status.is_club,
        is_quick_match: status.is_quick_match,
    })
}
