//! A table that listens.

use std::{
    net::{IpAddr, SocketAddr},
    time::{Duration, Instant},
};

use gomoku_protocol::{Host, HostOptions, PeerId, Presence, Session, Side, Snapshot};
use gomoku_rules::{Color, Settings};
use gomoku_server::{Driver, Listener, discovery::Announcer, machine_name, reachable_addresses};
use serde::{Deserialize, Serialize};

use super::{
    HostCommand, Hosting, LanProblem, Saved, Watcher,
    table::{Role, Table},
};
use crate::{
    controller::{Event, HostPlan, Refusal},
    store::{Autosave, Home, as_text},
};

/// How often a waiting host looks whether it has joined or left a network.
const NETWORK_CHECK: Duration = Duration::from_secs(3);

/// Where a host listens, and how it runs its table.
#[derive(Debug, Serialize, Deserialize)]
pub struct Setup {
    bind: Option<IpAddr>,
    port: u16,
    #[serde(with = "as_text::settings")]
    settings: Settings,
    first: Option<Side>,
    passcode: Option<String>,
    admits_watchers: bool,
}

pub(super) struct HostRole {
    bind: Option<IpAddr>,
    bound: SocketAddr,
    machine: String,
    announcer: Option<Announcer>,
    reach: Reach,
    next_check: Instant,
}

/// How others can get to this host.
#[derive(PartialEq)]
struct Reach {
    addresses: Vec<SocketAddr>,
    announced: bool,
}

impl Reach {
    async fn of(bound: SocketAddr, announcer: Option<&Announcer>) -> Self {
        let announced = match announcer {
            Some(announcer) => announcer.reaches_a_network().await,
            None => false,
        };
        Self { addresses: reachable_addresses(bound), announced }
    }
}

pub(super) async fn open(plan: &HostPlan, home: Home) -> Result<Table<HostRole>, LanProblem> {
    let setup = Setup {
        bind: plan.bind,
        port: plan.port,
        settings: plan.settings,
        first: plan.fixed_color.map(first_side),
        passcode: plan.passcode.clone(),
        admits_watchers: plan.allow_watchers,
    };
    let host = Host::new(&plan.name, setup.options(), Instant::now());
    listen(&setup, host, plan.discovery, Autosave::new(home)).await
}

pub(super) async fn reopen(
    setup: Setup,
    snapshot: Snapshot,
    discovery: bool,
    autosave: Autosave,
) -> Result<Table<HostRole>, LanProblem> {
    let host = Host::resume(snapshot, setup.options(), Instant::now());
    listen(&setup, host, discovery, autosave).await
}

async fn listen(
    setup: &Setup,
    host: Host,
    discovery: bool,
    autosave: Autosave,
) -> Result<Table<HostRole>, LanProblem> {
    let listener = Listener::bind(setup.bind, setup.port)?;
    let bound = listener.address();
    let announcer = discovery.then(|| Announcer::start(host.options().id, bound)).flatten();
    let reach = Reach::of(bound, announcer.as_ref()).await;
    let (machine, next_check) = (machine_name(), Instant::now() + NETWORK_CHECK);
    let role = HostRole { bind: setup.bind, bound, machine, announcer, reach, next_check };
    Ok(Table::new(Driver::host(host, listener), role, autosave, vec![Event::Listening(bound)]))
}

impl Setup {
    fn options(&self) -> HostOptions {
        let mut options = HostOptions::default();
        options.settings = self.settings;
        options.first = self.first;
        options.passcode.clone_from(&self.passcode);
        options.admits_watchers = self.admits_watchers;
        options.id = rand::random();
        options
    }
}

/// Who has the first seat when the host plays `color`.
fn first_side(color: Color) -> Side {
    if color == Color::Black { Side::Host } else { Side::Guest }
}

impl Role for HostRole {
    type Session = Host;

    fn set_settings(host: &mut Host, settings: Settings) -> Result<(), Refusal> {
        host.configure(|options| options.settings = settings, Instant::now());
        Ok(())
    }

    fn obey(host: &mut Host, command: HostCommand) -> Result<(), Refusal> {
        let now = Instant::now();
        match command {
            HostCommand::FixColor(color) => {
                host.configure(|o| o.first = color.map(first_side), now)
            }
            HostCommand::AllowWatchers(allow) => host.configure(|o| o.admits_watchers = allow, now),
            HostCommand::SetPasscode(passcode) => host.configure(|o| o.passcode = passcode, now),
            HostCommand::RemoveGuest if host.presence() == Presence::Awaited => {
                return Err(Refusal::NotConnected);
            }
            HostCommand::RemoveGuest => host.remove_guest(now),
            HostCommand::RemoveWatcher(id) => host.remove_watcher(PeerId(id)),
        }
        Ok(())
    }

    fn saved(&self, host: &Host, table: Snapshot) -> Saved {
        let HostOptions { settings, first, passcode, admits_watchers, .. } = host.options().clone();
        let (bind, port) = (self.bind, self.bound.port());
        let setup = Setup { bind, port, settings, first, passcode, admits_watchers };
        Saved::Host { setup, table: Box::new(table) }
    }

    fn next_settings(host: &Host) -> Option<Settings> {
        Some(host.options().settings)
    }

    async fn network_changed(&mut self) {
        loop {
            tokio::time::sleep_until(self.next_check.into()).await;
            let reach = Reach::of(self.bound, self.announcer.as_ref()).await;
            self.next_check = Instant::now() + NETWORK_CHECK;
            if reach != self.reach {
                self.reach = reach;
                return;
            }
        }
    }

    fn hosting(&self, host: &Host) -> Option<Hosting> {
        let options = host.options();
        let color_for = |first| Color::ALL.into_iter().find(|&color| first_side(color) == first);
        let watcher = |(PeerId(id), name): (PeerId, &str)| Watcher { id, name: name.to_owned() };
        Some(Hosting {
            machine: self.machine.clone(),
            addresses: self.reach.addresses.clone(),
            announced: self.reach.announced,
            fixed_color: options.first.and_then(color_for),
            allow_watchers: options.admits_watchers,
            passcode: options.passcode.clone(),
            watchers: host.watchers().map(watcher).collect(),
        })
    }
}
