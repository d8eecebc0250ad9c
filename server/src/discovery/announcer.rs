//! A host's mDNS announcement.

use std::net::SocketAddr;

use mdns_sd::ServiceInfo;

use super::daemon::{Daemon, SERVICE};

/// How many seconds others may remember the announcement of a host that was killed.
const TIME_TO_LIVE: u32 = 120;

/// Announces a host until it is dropped.
pub struct Announcer {
    daemon: Daemon,
    full_name: String,
}

impl Announcer {
    /// Announces the host with this [`id`](gomoku_protocol::HostOptions::id) that listens on
    /// `bound`. A host on loopback, which nobody else could reach, opens no multicast socket.
    pub fn start(id: u64, bound: SocketAddr) -> Option<Self> {
        let ip = bound.ip().to_canonical();
        if ip.is_loopback() {
            return None;
        }
        let instance = format!("{id:016x}");
        let host = format!("gomoku-{instance}.local.");
        let ips: &[_] = if ip.is_unspecified() { &[] } else { &[ip] };
        let mut service =
            ServiceInfo::new(SERVICE, &instance, &host, ips, bound.port(), None).ok()?;
        if ips.is_empty() {
            service = service.enable_addr_auto();
        }
        // The name is random, so the second that probing for a clash takes can be saved.
        service.set_requires_probe(false);
        service.set_other_ttl(TIME_TO_LIVE).ok()?;
        let (daemon, full_name) = (Daemon::start()?, service.get_fullname().to_owned());
        daemon.0.register(service).ok()?;
        Some(Self { daemon, full_name })
    }

    /// Whether multicast can leave this computer.
    pub async fn reaches_a_network(&self) -> bool {
        self.daemon.reaches_a_network().await
    }
}

impl Drop for Announcer {
    fn drop(&mut self) {
        self.daemon.0.unregister(&self.full_name).ok();
    }
}
