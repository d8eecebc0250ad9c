//! What a table's host and a club's hall have in common.

use gomoku_club::ClubHost;
use gomoku_protocol::{
    Host, HostOptions, PeerId, Presence, Refusal, Session, Snapshot, Token,
    wire::{Reason, Status},
};
use web_time::Instant;

/// A session that others connect to.
pub(super) trait HostSession {
    fn options(&self) -> &HostOptions;
    fn configure(&mut self, change: &dyn Fn(&mut HostOptions), now: Instant);
    fn status(&self, now: Instant) -> Status;
    fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason>;
    fn watchers(&self) -> Vec<(PeerId, &str)>;
    fn remove_watcher(&mut self, peer: PeerId, now: Instant);
    fn remove_guest(&mut self, now: Instant) -> Result<(), Refusal>;
}

impl HostSession for Host {
    fn options(&self) -> &HostOptions {
        self.options()
    }

    fn configure(&mut self, change: &dyn Fn(&mut HostOptions), now: Instant) {
        self.configure(change, now);
    }

    fn status(&self, now: Instant) -> Status {
        self.status(now)
    }

    fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        self.snapshot_for(token, now)
    }

    fn watchers(&self) -> Vec<(PeerId, &str)> {
        self.watchers().collect()
    }

    fn remove_watcher(&mut self, peer: PeerId, _: Instant) {
        self.remove_watcher(peer);
    }

    fn remove_guest(&mut self, now: Instant) -> Result<(), Refusal> {
        let has_guest = self.presence() != Presence::Awaited;
        has_guest.then(|| self.remove_guest(now)).ok_or(Refusal::NotConnected)
    }
}

impl HostSession for ClubHost {
    fn options(&self) -> &HostOptions {
        self.options()
    }

    fn configure(&mut self, change: &dyn Fn(&mut HostOptions), now: Instant) {
        self.configure(change, now);
    }

    fn status(&self, _: Instant) -> Status {
        self.status()
    }

    fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        self.snapshot_for(token, now)
    }

    fn watchers(&self) -> Vec<(PeerId, &str)> {
        self.watchers().collect()
    }

    fn remove_watcher(&mut self, peer: PeerId, now: Instant) {
        self.remove_watcher(peer, now);
    }

    /// A club has members, whom an order removes.
    fn remove_guest(&mut self, _: Instant) -> Result<(), Refusal> {
        Err(Refusal::NotConnected)
    }
}
