//! Requests that come through a tunnel or a reverse proxy, to the address that the host has named.

use std::net::IpAddr;

use axum::http::{HeaderMap, Uri, header};
use gomoku_app::play::HostInfo;
use gomoku_server::PageUrl;

const FORWARDED_FOR: &str = "x-forwarded-for";

/// Who sent a request that came from `peer`. Anybody can write the header, so only a proxy on this
/// computer is believed, and only in the last entry, which is its own.
pub(crate) fn visitor(peer: IpAddr, headers: &HeaderMap, host: &HostInfo) -> IpAddr {
    let own = peer.to_canonical();
    let is_proxy = host.url.is_some()
        && (own.is_loopback() || host.addresses.iter().any(|address| address.ip() == own));
    let last = headers.get_all(FORWARDED_FOR).iter().next_back().filter(|_| is_proxy);
    let named = last.and_then(|list| list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok());
    named.unwrap_or(peer)
}

/// What is asked for below the path of `url`, if the proxy has left that path on.
pub(crate) fn below(url: &PageUrl, asked: &Uri) -> Option<Uri> {
    let rest = asked.path().strip_prefix(url.path().trim_end_matches('/'))?;
    if rest.is_empty() { "/" } else { rest }
        .parse()
        .ok()
        .filter(|_| rest.is_empty() || rest.starts_with('/'))
}

/// Where the page finds its files. From afar, its address may have been typed without the last slash.
pub(crate) fn base<'a>(url: Option<&'a PageUrl>, headers: &HeaderMap) -> &'a str {
    let is_from_afar = |url: &&PageUrl| {
        let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
        headers.contains_key(FORWARDED_FOR) || host == url.origin().split('/').next_back()
    };
    url.filter(is_from_afar).map_or("./", PageUrl::path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_proxy_on_this_computer_names_the_visitor() {
        let headers = HeaderMap::from_iter([(
            FORWARDED_FOR.parse().unwrap(),
            "10.9.9.9, 192.0.2.7".parse().unwrap(),
        )]);
        let mut host =
            HostInfo { addresses: vec![([10, 0, 0, 1], 1).into()], ..Default::default() };
        let seen = |peer: &str, host: &HostInfo| {
            visitor(peer.parse().unwrap(), &headers, host).to_string()
        };
        assert_eq!(seen("127.0.0.1", &host), "127.0.0.1");
        host.url = "https://example.org/".parse().ok();
        for own in ["127.0.0.1", "::1", "::ffff:127.0.0.1", "10.0.0.1"] {
            assert_eq!(seen(own, &host), "192.0.2.7");
        }
        assert_eq!(seen("10.0.0.2", &host), "10.0.0.2");
    }

    #[test]
    fn the_sub_path_is_taken_off_only_as_a_whole() {
        let url = "https://example.org/main".parse().unwrap();
        let asked = ["/main", "/main/?name=Bo", "/main/socket/en", "/main.js", "/"];
        let found =
            asked.map(|path| below(&url, &path.parse().unwrap()).map(|uri| uri.to_string()));
        assert_eq!(
            found.each_ref().map(Option::as_deref),
            [Some("/"), Some("/"), Some("/socket/en"), None, None]
        );
    }
}
