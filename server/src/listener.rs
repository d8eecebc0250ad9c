//! A host's listening sockets.

use std::{
    future::poll_fn,
    io,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    task::Poll,
    time::Duration,
};

use futures_util::{Stream, stream};
use gomoku_protocol::{SecretKey, wire::Codec};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;

use crate::{connection::Connection, error::ListenError};

const BACKLOG: i32 = 1024;
/// The pause after a failed accept, which mostly means that no file descriptor is left.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);
/// How many ports to draw before giving up on one that is free for both IPv4 and IPv6.
const PORT_DRAWS: usize = 8;

/// Listens on one address, or on all of IPv4 and IPv6.
#[derive(Debug)]
pub struct Listener {
    address: SocketAddr,
    sockets: Vec<TcpListener>,
}

impl Listener {
    /// Listens on `ip`, or everywhere. Port 0 takes a free one. Needs a tokio runtime.
    pub fn bind(ip: Option<IpAddr>, port: u16) -> Result<Self, ListenError> {
        if let Some(ip) = ip {
            return Self::bind_one((ip, port).into(), false);
        }
        for _ in 0..PORT_DRAWS {
            let mut both = Self::bind_one((Ipv4Addr::UNSPECIFIED, port).into(), false)?;
            match Self::bind_one((Ipv6Addr::UNSPECIFIED, both.address.port()).into(), true) {
                Ok(ipv6) => both.sockets.extend(ipv6.sockets),
                Err(ListenError::PortInUse(_)) => continue,
                // The computer has no IPv6.
                Err(_) => {}
            }
            return Ok(both);
        }
        Err(ListenError::PortInUse(port))
    }

    /// The address asked for, or `0.0.0.0`, with the real port.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    fn bind_one(address: SocketAddr, only_v6: bool) -> Result<Self, ListenError> {
        let listen = || {
            let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
            if address.is_ipv6() {
                socket.set_only_v6(only_v6)?;
            }
            // A resumed host needs its port back at once. Windows allows that anyway, and there
            // this option would let two hosts share a port.
            socket.set_reuse_address(cfg!(unix))?;
            socket.set_nonblocking(true)?;
            socket.bind(&address.into())?;
            socket.listen(BACKLOG)?;
            let socket = TcpListener::from_std(socket.into())?;
            Ok(Self { address: socket.local_addr()?, sockets: vec![socket] })
        };
        listen().map_err(|source: io::Error| match source.kind() {
            io::ErrorKind::AddrInUse => ListenError::PortInUse(address.port()),
            io::ErrorKind::AddrNotAvailable => ListenError::NotLocal(address.ip()),
            io::ErrorKind::PermissionDenied => ListenError::Forbidden(address.port()),
            _ => ListenError::Other { address, source },
        })
    }

    /// The connections as they come, for a driver that also takes others.
    pub fn into_connections(self, key: SecretKey) -> impl Stream<Item = Connection> + Send {
        stream::unfold((self.sockets, key), async |(mut sockets, key)| {
            loop {
                // Taking turns keeps a crowd on one socket from shutting out the other.
                sockets.rotate_left(1);
                let accepted = poll_fn(|context| {
                    let mut polls = sockets.iter().map(|socket| socket.poll_accept(context));
                    polls.find(Poll::is_ready).unwrap_or(Poll::Pending)
                });
                match accepted.await {
                    Ok((stream, _)) => {
                        return Some((
                            Connection::over_tcp(stream, Codec::host(key)),
                            (sockets, key),
                        ));
                    }
                    Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
                }
            }
        })
    }
}
