//! Why a host cannot listen, or be reached.

use std::{
    io,
    net::{IpAddr, SocketAddr},
};

use crate::address::Address;

const FORBIDDEN_ADVICE: &str = if cfg!(windows) {
    "Windows reserves whole ranges for Hyper-V and WSL, so try a port some thousands away"
} else {
    "choose a port above 1023, and let Gomoku through the firewall"
};

/// Why a host cannot listen.
#[derive(Debug, thiserror::Error)]
pub enum ListenError {
    /// Another socket has this port.
    #[error(
        "port {0} is already in use; close the other Gomoku or program that has it, or choose \
         another port"
    )]
    PortInUse(u16),
    /// This address belongs to no interface.
    #[error("{0} is not an address of this computer; choose one that is, or listen on all")]
    NotLocal(IpAddr),
    /// The system keeps this port from the program.
    #[error("listening on port {0} is not allowed; {FORBIDDEN_ADVICE}")]
    Forbidden(u16),
    /// Anything else.
    #[error("cannot listen on {address}: {source}; check the network, or try another port")]
    Other {
        /// Where.
        address: SocketAddr,
        /// What the system said.
        source: io::Error,
    },
}

/// Without this permission macOS says that there is no route.
const PERMISSION_ADVICE: &str = if cfg!(target_os = "macos") {
    "; the game, or its terminal, also needs Local Network under Privacy & Security"
} else {
    ""
};

/// Why no connection was made.
#[derive(Debug, thiserror::Error)]
pub enum DialError {
    /// This name has no address.
    #[error(
        "unknown host name {0:?}; check the spelling, or type the IP address that the host shows"
    )]
    UnknownName(String),
    /// The computer is there, and nothing listens on the port.
    #[error(
        "connection refused by {0}; check that the other player has chosen Host, that the port is \
         the one they see, and that their firewall lets Gomoku in"
    )]
    Refused(Address),
    /// The network has no way to the computer.
    #[error(
        "no answer from {address}: {source}; check the address, that both computers are on the \
         same network, and that no firewall is in the way{PERMISSION_ADVICE}"
    )]
    Unreachable {
        /// What was dialled.
        address: Address,
        /// What the system said.
        source: io::Error,
    },
}
