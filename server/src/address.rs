//! A host's address as a player types it.

use std::{
    fmt,
    net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr},
    str::FromStr,
};

use gomoku_protocol::limits::DEFAULT_PORT;

/// An IP address or a host name, and a port.
///
/// Parsing forgives spaces, and the full-width characters of a Chinese or Japanese keyboard:
///
/// ```
/// let address: gomoku_server::Address = " １９２。168．1.5 ".parse()?;
/// assert_eq!(address.to_string(), "192.168.1.5:10000");
/// # Ok::<(), gomoku_server::AddressError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(crate) host: String,
    pub(crate) port: u16,
}

/// Why some text is not an [`Address`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AddressError {
    /// There is no text before the port.
    #[error("no address was given; type the one that the host shows, such as 192.168.1.5")]
    Empty,
    /// This is neither an IP address nor a name.
    #[error("{0:?} is not an address; type the one that the host shows, such as 192.168.1.5")]
    Host(String),
    /// This is not a port.
    #[error("{0:?} is not a port; a port is a number from 1 to 65535")]
    Port(String),
}

impl FromStr for Address {
    type Err = AddressError;

    fn from_str(typed: &str) -> Result<Self, AddressError> {
        let text: String = gomoku_rules::half_width(typed).chars().filter_map(plain).collect();
        let (host, port) = split_port(&text);
        if host.is_empty() {
            return Err(AddressError::Empty);
        }
        let host = tidy_host(host).ok_or_else(|| AddressError::Host(typed.trim().to_owned()))?;
        let number = port.parse().ok().filter(|&number| number != 0);
        let port = if port.is_empty() { Some(DEFAULT_PORT) } else { number }
            .ok_or_else(|| AddressError::Port(port.to_owned()))?;
        Ok(Self { host, port })
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        let host = match address {
            SocketAddr::V6(v6) if v6.scope_id() != 0 => format!("{}%{}", v6.ip(), v6.scope_id()),
            _ => address.ip().to_string(),
        };
        Self { host, port: address.port() }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(f, "[{host}]:{port}") } else { write!(f, "{host}:{port}") }
    }
}

fn plain(character: char) -> Option<char> {
    match character {
        '。' | '｡' => Some('.'),
        '【' => Some('['),
        '】' => Some(']'),
        '\u{200b}'..='\u{200f}' | '\u{feff}' => None,
        _ => (!character.is_whitespace()).then_some(character),
    }
}

fn split_port(text: &str) -> (&str, &str) {
    match text.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((host, rest)) => (host, rest.strip_prefix(':').unwrap_or(rest)),
        None if text.matches(':').count() == 1 => text.split_once(':').unwrap_or((text, "")),
        None => (text, ""),
    }
}

fn tidy_host(host: &str) -> Option<String> {
    let is_name = |name: &str| name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    let ip = if host.chars().all(|c| c.is_ascii_digit() || c == '.') {
        // The system's resolver would read 010 as octal, and 1.2 as 1.0.0.2.
        let octets: Vec<u8> =
            host.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
        IpAddr::from(<[u8; 4]>::try_from(octets).ok()?)
    } else if let Some((ip, zone)) = host.split_once('%') {
        return (ip.parse::<Ipv6Addr>().is_ok() && is_name(zone)).then(|| host.to_owned());
    } else if host.contains(':') {
        host.parse().ok()?
    } else {
        return is_name(host).then(|| host.to_owned());
    };
    // A host that listens everywhere says so with an address that only some systems can dial.
    Some(match ip {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.to_string(),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.to_string(),
        _ => ip.to_string(),
    })
}
