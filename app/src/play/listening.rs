//! How a host listens, and runs its table.

use std::{
    net::{IpAddr, SocketAddr},
    time::Duration,
};

use gomoku_protocol::{HostOptions, PeerId, Refusal, SecretKey, Side};
use gomoku_rules::{Color, Settings};
use gomoku_server::{PageUrl, computer_name, discovery::Announcer, reachable_addresses};
use serde::{Deserialize, Serialize};
use web_time::Instant;

use super::{
    command::HostCommand,
    host_session::HostSession,
    hosting::{HostPlan, Hosting, Watcher, first_side},
};
use crate::store::as_text;

/// How often a waiting host looks whether it has joined or left a network.
const NETWORK_CHECK: Duration = Duration::from_secs(3);

fn host_color(first: Side) -> Color {
    if first == Side::Host { Color::Black } else { Color::White }
}

/// A host's presence on the network.
pub(super) struct Listening {
    bind: Option<IpAddr>,
    bound: SocketAddr,
    key: SecretKey,
    machine: String,
    announcer: Option<Announcer>,
    addresses: Vec<SocketAddr>,
    is_announced: bool,
    allow_browsers: bool,
    url: Option<PageUrl>,
    next_check: Instant,
}

impl Listening {
    pub(super) async fn start(plan: &HostPlan, id: u64, bound: SocketAddr, key: SecretKey) -> Self {
        let mut listening = Self {
            bind: plan.bind,
            bound,
            key,
            machine: computer_name(),
            announcer: plan.discovery.then(|| Announcer::start(id, bound)).flatten(),
            addresses: Vec::new(),
            is_announced: false,
            allow_browsers: plan.allow_browsers,
            url: plan.url.clone(),
            next_check: Instant::now(),
        };
        listening.look().await;
        listening
    }

    /// Returns once others can reach the host in another way. Safe to cancel.
    pub(super) async fn changed(&mut self) {
        let before = (self.addresses.clone(), self.is_announced);
        while (&self.addresses, self.is_announced) == (&before.0, before.1) {
            tokio::time::sleep_until(self.next_check.into()).await;
            self.look().await;
        }
    }

    async fn look(&mut self) {
        if let Some(announcer) = &self.announcer {
            self.is_announced = announcer.reaches_a_network().await;
        }
        self.addresses = reachable_addresses(self.bound);
        self.next_check = Instant::now() + NETWORK_CHECK;
    }

    pub(super) fn view(&self, host: &dyn HostSession) -> Hosting {
        let watcher = |(PeerId(id), name): (PeerId, &str)| Watcher { id, name: name.to_owned() };
        Hosting {
            machine: self.machine.clone(),
            addresses: self.addresses.clone(),
            announced: self.is_announced,
            fixed_color: host.options().first.map(host_color),
            allow_watchers: host.options().admits_watchers,
            allow_browsers: self.allow_browsers,
            url: self.url.clone(),
            passcode: host.options().passcode.clone(),
            watchers: host.watchers().into_iter().map(watcher).collect(),
        }
    }

    pub(super) fn obey(
        &mut self,
        host: &mut dyn HostSession,
        command: HostCommand,
        now: Instant,
    ) -> Result<(), Refusal> {
        match command {
            HostCommand::FixColor(color) => {
                host.configure(&|options| options.first = color.map(first_side), now)
            }
            HostCommand::AllowWatchers(allow) => {
                host.configure(&|options| options.admits_watchers = allow, now)
            }
            HostCommand::AllowBrowsers(allow) => {
                self.allow_browsers = allow;
                // So that it is saved, as the other options are.
                host.configure(&|_| {}, now);
            }
            HostCommand::SetUrl(url) => {
                self.url = url;
                host.configure(&|_| {}, now);
            }
            HostCommand::SetPasscode(passcode) => {
                host.configure(&|options| options.passcode.clone_from(&passcode), now)
            }
            HostCommand::RemoveGuest => host.remove_guest(now)?,
            HostCommand::RemoveWatcher(id) => host.remove_watcher(PeerId(id), now),
        }
        Ok(())
    }

    pub(super) fn setup(&self, host: &dyn HostSession) -> Setup {
        let HostOptions { settings, first, passcode, admits_watchers, .. } = host.options().clone();
        let (bind, port) = (self.bind, self.bound.port());
        let refuses_browsers = !self.allow_browsers;
        Setup {
            bind,
            port,
            settings,
            first,
            passcode,
            admits_watchers,
            refuses_browsers,
            url: self.url.clone(),
            key: Some(self.key.0),
        }
    }
}

/// The stored form of a [`HostPlan`].
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Setup {
    pub(super) bind: Option<IpAddr>,
    pub(super) port: u16,
    #[serde(with = "as_text::settings")]
    settings: Settings,
    first: Option<Side>,
    passcode: Option<String>,
    admits_watchers: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    refuses_browsers: bool,
    #[serde(default, with = "as_text::optional")]
    url: Option<PageUrl>,
    /// The private key by which the guests know their host.
    key: Option<[u8; 32]>,
}

impl Setup {
    pub(super) fn key(&self) -> Option<SecretKey> {
        self.key.map(SecretKey)
    }

    /// The host's name is in the snapshot.
    pub(super) fn plan(&self, discovery: bool) -> HostPlan {
        let Self { bind, port, settings, first, admits_watchers: allow_watchers, .. } = *self;
        let (name, fixed_color) = (String::new(), first.map(host_color));
        HostPlan {
            bind,
            port,
            name,
            passcode: self.passcode.clone(),
            settings,
            fixed_color,
            allow_watchers,
            allow_browsers: !self.refuses_browsers,
            url: self.url.clone(),
            discovery,
        }
    }
}
