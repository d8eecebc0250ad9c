//! The address of a host's page: on the LAN, or through a tunnel or a reverse proxy.

use std::{fmt, net::SocketAddr, str::FromStr};

use http::Uri;

/// Browsers refuse these ports, which belong to other protocols. The Fetch standard lists them.
const REFUSED_PORTS: &[u16] = &[
    1, 7, 9, 11, 13, 15, 17, 19, 20, 21, 22, 23, 25, 37, 42, 43, 53, 69, 77, 79, 87, 95, 101, 102,
    103, 104, 109, 110, 111, 113, 115, 117, 119, 123, 135, 137, 139, 143, 161, 179, 389, 427, 465,
    512, 513, 514, 515, 526, 530, 531, 532, 540, 548, 554, 556, 563, 587, 601, 636, 989, 990, 993,
    995, 1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566, 6665, 6666, 6667, 6668,
    6669, 6679, 6697, 10080,
];

/// An `http` or `https` address of a folder, written as a browser would write it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageUrl {
    is_https: bool,
    name: String,
    /// With its colon, or empty for the usual one.
    port: String,
    path: String,
}

/// Why no browser could open the page at an address.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PageUrlError {
    /// This text is no such address.
    #[error("{0:?} is not a page's address; write it as in https://example.org/gomoku/")]
    Malformed(String),
    /// Browsers do not connect to this port.
    #[error("browsers refuse port {0}, so no phone can open the page there; choose another port")]
    RefusedPort(u16),
}

impl PageUrl {
    /// The page of a host that is reached at `address`.
    pub fn at(address: SocketAddr) -> Result<Self, PageUrlError> {
        // A browser takes no scope after an IPv6 address.
        format!("http://{}", SocketAddr::new(address.ip(), address.port())).parse()
    }

    /// The host's name or IP address, without the port.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What a browser sends as `Origin`.
    pub fn origin(&self) -> String {
        format!("{}://{}{}", if self.is_https { "https" } else { "http" }, self.name, self.port)
    }

    /// It begins and ends with a slash.
    pub fn path(&self) -> &str {
        &self.path
    }
}

impl fmt::Display for PageUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin(), self.path)
    }
}

impl FromStr for PageUrl {
    type Err = PageUrlError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (text, malformed) = (text.trim(), || PageUrlError::Malformed(text.trim().to_owned()));
        // It goes into headers and a page, and must be a folder with nothing after it.
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~%:/[]".contains(c);
        let uri: Uri =
            text.parse().ok().filter(|_| text.chars().all(is_plain)).ok_or_else(malformed)?;
        let (is_https, usual_port) = match uri.scheme_str() {
            Some("http") => (false, ":80"),
            Some("https") => (true, ":443"),
            _ => return Err(malformed()),
        };
        let authority = uri.authority().ok_or_else(malformed)?;
        let port = match authority.port_u16() {
            _ if authority.host().is_empty() || uri.path().contains("//") => {
                return Err(malformed());
            }
            Some(port) if REFUSED_PORTS.contains(&port) => {
                return Err(PageUrlError::RefusedPort(port));
            }
            Some(port) => format!(":{port}"),
            None if authority.host() == authority.as_str() => String::new(),
            None => return Err(malformed()),
        };
        let port = if port == usual_port { String::new() } else { port };
        Ok(Self {
            is_https,
            name: authority.host().to_lowercase(),
            port,
            path: format!("{}/", uri.path().trim_end_matches('/')),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_written_as_a_browser_would() {
        for (typed, written) in [
            (" HTTPS://Go.Example.org:443/Five ", "https://go.example.org/Five/"),
            ("http://example.org:80", "http://example.org/"),
            ("https://[fd00::2]:8443/a/b/", "https://[fd00::2]:8443/a/b/"),
        ] {
            assert_eq!(typed.parse::<PageUrl>().unwrap().to_string(), written);
        }
        let on_lan = PageUrl::at("[fe80::2%3]:10000".parse().unwrap()).unwrap();
        assert_eq!(on_lan.to_string(), "http://[fe80::2]:10000/");
    }

    #[test]
    fn what_no_browser_could_open_is_refused() {
        let malformed = "example.org ftp://a/ https:// https://:1/ https://a:99999/ https://a/?x=1 \
                         https://a/#x https://me@a/ https://a//b https://a/\"b https://a;b/ https://棋/";
        for text in malformed.split(' ').chain([""]) {
            assert_eq!(text.parse::<PageUrl>(), Err(PageUrlError::Malformed(text.into())));
        }
        assert_eq!(PageUrl::at(([10, 0, 0, 1], 6666).into()), Err(PageUrlError::RefusedPort(6666)));
    }
}
