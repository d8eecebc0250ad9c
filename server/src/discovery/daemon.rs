//! The mDNS thread.

use mdns_sd::{DaemonStatus, ServiceDaemon};

pub(super) const SERVICE: &str = "_gomoku._tcp.local.";
/// How soon a network that has just come up is used. Asking is costly on Windows.
const INTERFACE_CHECK_SECONDS: u32 = if cfg!(windows) { 5 } else { 1 };

/// An mDNS thread that ends when this is dropped.
pub(super) struct Daemon(pub(super) ServiceDaemon);

impl Daemon {
    pub(super) fn start() -> Option<Self> {
        let daemon = Self(ServiceDaemon::new().ok()?);
        daemon.0.set_ip_check_interval(INTERFACE_CHECK_SECONDS).ok()?;
        Some(daemon)
    }

    /// Whether some interface other than loopback has joined the multicast group.
    pub(super) async fn reaches_a_network(&self) -> bool {
        let Ok(status) = self.0.status() else { return false };
        let Ok(DaemonStatus::Running(state)) = status.recv_async().await else { return false };
        let memberships =
            state.enabled_intfs().iter().flat_map(|interface| [interface.ipv4(), interface.ipv6()]);
        let mut joined = memberships.flatten().filter(|membership| membership.is_joined());
        joined.any(|membership| membership.addrs().iter().any(|ip| !ip.is_loopback()))
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}
