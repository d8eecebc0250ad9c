//! Those who have come only to watch.

use gomoku_protocol::{Event, HostOptions, PeerId, hosting::Peer, wire::Reason};
use web_time::Instant;

use super::state::Connections;

impl Connections {
    pub(crate) fn watchers(&self) -> impl Iterator<Item = (PeerId, &str)> {
        let admitted = self.admitted.iter();
        admitted.filter_map(|(&peer, connection)| Some((peer, connection.watcher_name.as_deref()?)))
    }

    /// Sends a watcher away, and keeps it out for a while.
    pub(crate) fn remove_watcher(&mut self, peer: PeerId, now: Instant) {
        let Some(connection) = self.admitted.get(&peer) else { return };
        let Some(name) = &connection.watcher_name else { return };
        self.bans.add(Some(connection.peer.source), name, now);
        self.hang_up(peer, Some(Reason::Removed), now);
    }

    /// Changes the options, and sends the watchers away if they are no longer admitted.
    pub(crate) fn configure(&mut self, change: impl FnOnce(&mut HostOptions), now: Instant) {
        change(&mut self.options);
        if !self.options.admits_watchers {
            for peer in self.watchers().map(|(peer, _)| peer).collect::<Vec<_>>() {
                self.hang_up(peer, Some(Reason::NoWatching), now);
            }
        }
    }

    pub(super) fn room_to_watch(&self) -> Result<(), Reason> {
        self.options.room_to_watch(self.watchers().count())
    }

    pub(super) fn admit_watcher(
        &mut self,
        peer: Peer,
        name: String,
        now: Instant,
    ) -> Result<(), Reason> {
        if self.bans.keep_out(peer.source, &name, now) {
            return Err(Reason::Removed);
        }
        self.room_to_watch()?;
        self.admit(peer, None, None, now);
        self.admitted.entry(peer.id).and_modify(|watcher| watcher.watcher_name = Some(name));
        self.events.push(Event::Refreshed);
        Ok(())
    }
}
