//! A live list of the hosts on the network.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread,
    time::Duration,
};

use mdns_sd::ServiceEvent;
use tokio::{sync::watch, time::timeout};
use tokio_util::sync::{CancellationToken, DropGuard};

use super::{
    daemon::{Daemon, SERVICE},
    probe::{self, FoundHost},
};

const PROBE_INTERVAL: Duration = Duration::from_secs(1);
/// A host that misses this many probes in a row leaves the list.
const MISSES: u32 = 2;
/// How often to see whether a network has come or gone.
const NETWORK_CHECK: Duration = Duration::from_secs(3);
/// The most announcements that are followed at once.
const ANNOUNCEMENTS: usize = 128;

/// Whether hosts can be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Multicast {
    /// Nothing on this computer prevents it. A router or a firewall still may, unseen.
    Available,
    /// No network of this computer carries multicast.
    Unavailable,
    /// Discovery was turned off.
    Off,
}

/// Lists hosts from a thread of its own, until it is dropped. It contacts only the addresses
/// that hosts announce.
pub struct Finder {
    list: Arc<List>,
    _stop: DropGuard,
}

struct List {
    state: Mutex<State>,
    on_change: Box<dyn Fn() + Send + Sync>,
}

#[derive(Clone, PartialEq)]
struct State {
    hosts: HashMap<u64, FoundHost>,
    multicast: Multicast,
}

impl Finder {
    /// Starts looking, unless not `enabled`: then no socket is opened. `on_change` is called on
    /// another thread whenever [`Finder::hosts`] or [`Finder::multicast`] has a new answer.
    pub fn start(enabled: bool, on_change: impl Fn() + Send + Sync + 'static) -> Self {
        let multicast = if enabled { Multicast::Available } else { Multicast::Off };
        let state = Mutex::new(State { hosts: HashMap::new(), multicast });
        let list = Arc::new(List { state, on_change: Box::new(on_change) });
        let stop = CancellationToken::new();
        if enabled && spawn(Arc::clone(&list), stop.clone()).is_err() {
            list.lock().multicast = Multicast::Unavailable;
        }
        Self { list, _stop: stop.drop_guard() }
    }

    /// The hosts, those with a free seat first, then by name.
    pub fn hosts(&self) -> Vec<FoundHost> {
        let mut hosts: Vec<FoundHost> = self.list.lock().hosts.values().cloned().collect();
        hosts.sort_by_cached_key(|host| (!host.seat_is_free, host.name.to_lowercase(), host.id));
        hosts
    }

    /// Whether hosts can be heard.
    pub fn multicast(&self) -> Multicast {
        self.list.lock().multicast
    }
}

impl List {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn update(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.lock();
        let before = state.clone();
        change(&mut state);
        let has_changed = *state != before;
        drop(state);
        if has_changed {
            (self.on_change)();
        }
    }
}

fn spawn(list: Arc<List>, stop: CancellationToken) -> std::io::Result<()> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let search = move || {
        if runtime.block_on(stop.run_until_cancelled(browse(&list))).is_some() {
            list.update(|state| state.multicast = Multicast::Unavailable);
        }
    };
    thread::Builder::new().name("finder".into()).spawn(search).map(drop)
}

/// Follows every announcement. Returns only if mDNS fails.
async fn browse(list: &Arc<List>) -> Option<()> {
    let daemon = Daemon::start()?;
    let events = daemon.0.browse(SERVICE).ok()?;
    let mut announced = HashMap::<u64, watch::Sender<Vec<SocketAddr>>>::new();
    let follow_announcements = async {
        while let Ok(event) = events.recv_async().await {
            match event {
                ServiceEvent::ServiceResolved(service) => {
                    let Some(id) = id_in(&service.fullname) else { continue };
                    let addresses = probe::addresses_of(&service);
                    if let Some(known) = announced.get(&id) {
                        known.send_if_modified(|old| std::mem::replace(old, addresses) != *old);
                    } else if announced.len() < ANNOUNCEMENTS {
                        let (sender, addresses) = watch::channel(addresses);
                        announced.insert(id, sender);
                        tokio::spawn(follow_host(id, addresses, Arc::clone(list)));
                    }
                }
                ServiceEvent::ServiceRemoved(_, name) => {
                    id_in(&name).and_then(|id| announced.remove(&id));
                }
                _ => {}
            }
        }
    };
    let check_network = async {
        loop {
            let reaches = daemon.reaches_a_network().await;
            let multicast = if reaches { Multicast::Available } else { Multicast::Unavailable };
            list.update(|state| state.multicast = multicast);
            tokio::time::sleep(NETWORK_CHECK).await;
        }
    };
    tokio::select! {
        () = follow_announcements => None,
        () = check_network => None,
    }
}

/// Keeps one host's line of the list true, for as long as it is announced.
async fn follow_host(id: u64, mut addresses: watch::Receiver<Vec<SocketAddr>>, list: Arc<List>) {
    let mut misses = 0_u32;
    loop {
        let candidates = addresses.borrow_and_update().clone();
        let found = probe::probe(id, candidates).await;
        misses = if found.is_some() { 0 } else { misses.saturating_add(1) };
        match found {
            Some(host) => list.update(|state| drop(state.hosts.insert(id, host))),
            None if misses >= MISSES => list.update(|state| drop(state.hosts.remove(&id))),
            None => {}
        }
        if let Ok(Err(_withdrawn)) = timeout(PROBE_INTERVAL, addresses.changed()).await {
            return list.update(|state| drop(state.hosts.remove(&id)));
        }
    }
}

fn id_in(full_name: &str) -> Option<u64> {
    u64::from_str_radix(full_name.split('.').next()?, 16).ok()
}
