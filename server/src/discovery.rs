//! Finding hosts without an address.
//!
//! mDNS says only where a host may be. What it offers, and that it is still alive, a [`Finder`]
//! asks the host itself once a second: mDNS would list a killed one for minutes.

mod announcer;
mod finder;
mod matchmaker;
mod probe;

pub use announcer::Announcer;
pub use finder::{Finder, FoundHost, Multicast};
pub use matchmaker::Matchmaker;
use mdns_sd::{DaemonStatus, ServiceDaemon};

const SERVICE: &str = "_gomoku._tcp.local.";

/// An mDNS thread that ends when this is dropped.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start() -> Option<Self> {
        ServiceDaemon::new().ok().map(Self)
    }

    /// Whether some interface other than loopback has joined the multicast group.
    async fn reaches_a_network(&self) -> bool {
        let Ok(status) = self.0.status() else { return false };
        let Ok(DaemonStatus::Running(state)) = status.recv_async().await else { return false };
        let memberships = state.enabled_intfs().iter().flat_map(|it| [it.ipv4(), it.ipv6()]);
        let mut joined = memberships.flatten().filter(|membership| membership.is_joined());
        joined.any(|membership| membership.addrs().iter().any(|ip| !ip.is_loopback()))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}
