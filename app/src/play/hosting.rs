//! A host's options, as they are planned and as they are shown.

use std::net::{IpAddr, SocketAddr};

use gomoku_protocol::{HostOptions, Side};
use gomoku_rules::{Color, Settings};
use gomoku_server::{PageUrl, PageUrlError};

#[derive(Clone, Debug)]
pub struct HostPlan {
    /// `None` listens on every address, IPv4 and IPv6.
    pub bind: Option<IpAddr>,
    pub port: u16,
    pub name: String,
    pub passcode: Option<String>,
    pub settings: Settings,
    /// The host's colour in every game (Black is the first seat), or `None` to alternate.
    pub fixed_color: Option<Color>,
    pub allow_watchers: bool,
    pub allow_browsers: bool,
    /// Where browsers reach the host through a tunnel or a reverse proxy.
    pub url: Option<PageUrl>,
    /// Whether multicast may be used.
    pub discovery: bool,
}

impl HostPlan {
    pub(super) fn options(&self) -> HostOptions {
        let mut options = HostOptions::default();
        (options.settings, options.first) = (self.settings, self.fixed_color.map(first_side));
        (options.passcode, options.admits_watchers) = (self.passcode.clone(), self.allow_watchers);
        options.id = rand::random();
        options
    }
}

/// Who has the first seat when the host plays `color`.
pub(super) fn first_side(color: Color) -> Side {
    if color == Color::Black { Side::Host } else { Side::Guest }
}

#[derive(Clone, Debug)]
pub struct Hosting {
    pub machine: String,
    /// To tell the other player, the likeliest first.
    pub addresses: Vec<SocketAddr>,
    /// Whether the Join screens of others can list this host.
    pub announced: bool,
    pub fixed_color: Option<Color>,
    pub allow_watchers: bool,
    pub allow_browsers: bool,
    pub url: Option<PageUrl>,
    pub passcode: Option<String>,
    pub watchers: Vec<Watcher>,
}

impl Hosting {
    /// Where a phone finds the page, while browsers are let in.
    pub fn page(&self) -> Option<Result<PageUrl, PageUrlError>> {
        let on_lan = || self.addresses.first().copied().map(PageUrl::at);
        self.url.clone().map(Ok).or_else(on_lan).filter(|_| self.allow_browsers)
    }
}

#[derive(Clone, Debug)]
pub struct Watcher {
    pub id: u64,
    pub name: String,
}
