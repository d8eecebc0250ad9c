//! What a table's host and a club's hall have in common.

use std::{any::Any, time::Instant};

use gomoku_club::Hall;
use gomoku_protocol::{
    Host, HostOptions, Snapshot, Token,
    wire::{Reason, Status},
};

/// A session that others connect to.
pub(super) trait HostSession: Any {
    fn options(&self) -> &HostOptions;
    fn configure(&mut self, change: &dyn Fn(&mut HostOptions), now: Instant);
    fn status(&self, now: Instant) -> Status;
    fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason>;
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
}

impl HostSession for Hall {
    fn options(&self) -> &HostOptions {
        &self.venue().options
    }

    fn configure(&mut self, change: &dyn Fn(&mut HostOptions), now: Instant) {
        self.configure(change, now);
    }

    fn status(&self, _: Instant) -> Status {
        self.venue().status()
    }

    fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        self.venue().snapshot_for(token, now)
    }
}

/// `session`, if it is an `S`.
pub(super) fn as_a<S: Any>(session: &dyn Any) -> Option<&S> {
    session.downcast_ref()
}

pub(super) fn as_a_mut<S: Any>(session: &mut dyn Any) -> Option<&mut S> {
    session.downcast_mut()
}

pub(super) fn hosts(session: &dyn Any) -> Option<&dyn HostSession> {
    as_a::<Host>(session).map(|it| it as _).or(as_a::<Hall>(session).map(|it| it as _))
}

pub(super) fn hosts_mut(session: &mut dyn Any) -> Option<&mut dyn HostSession> {
    if session.is::<Host>() {
        as_a_mut::<Host>(session).map(|it| it as _)
    } else {
        as_a_mut::<Hall>(session).map(|it| it as _)
    }
}
