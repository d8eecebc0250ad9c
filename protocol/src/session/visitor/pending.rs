//! The guest's requests that the host has yet to enter. Only the first is ever on the wire.

use std::collections::VecDeque;

use gomoku_rules::{Action, Outcome};

use crate::{
    Change, Event, Offer, Refusal, Request, Side, entry::Entry, limits, log::Log, table::Table,
};

#[derive(Debug, Default)]
pub(super) struct Pending(VecDeque<Request>);

impl Pending {
    /// The saved `steps`, as far as they follow from `log`.
    pub(super) fn restore(steps: &[Action], log: &Log) -> Self {
        let mut pending = Self(steps.iter().copied().map(Request::Act).collect());
        pending.review(log, None, false);
        pending
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn contains(&self, request: Request) -> bool {
        self.0.contains(&request)
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Action> + '_ {
        self.0.iter().filter_map(|request| match request {
            Request::Act(action) => Some(*action),
            _ => None,
        })
    }

    /// The entry that the first request asks for.
    pub(super) fn first(&self, log: &Log) -> Option<Entry> {
        plan(log.table()?, *self.0.front()?).ok()
    }

    /// The entry that `request` would ask for once all that is waiting has been entered.
    pub(super) fn check(&self, request: Request, log: &Log) -> Result<Entry, Refusal> {
        if self.0.len() >= limits::PENDING_REQUESTS {
            return Err(Refusal::TooFast);
        }
        let mut table = log.table().ok_or(Refusal::NoGame)?.clone();
        for &earlier in &self.0 {
            rehearse(&mut table, earlier)?;
        }
        rehearse(&mut table, request)
    }

    pub(super) fn push(&mut self, request: Request) {
        self.0.push_back(request);
    }

    pub(super) fn confirm_first(&mut self) {
        self.0.pop_front();
    }

    /// Drops the requests that an entry has made illegal, or given a meaning that the player did
    /// not intend. The entry made this `change` to the game, and maybe one to the host's offer.
    pub(super) fn review(
        &mut self,
        log: &Log,
        change: Option<Change>,
        offer_changed: bool,
    ) -> Vec<Event> {
        let Some(table) = log.table().filter(|_| !self.is_empty()) else { return Vec::new() };
        let is_stopped = table.round.game.outcome() == Some(Outcome::Stopped);
        let mut table = table.clone();
        let mut refusals = Vec::new();
        self.0.retain(|&request| {
            let is_overtaken = match (request, change) {
                (_, Some(Change::Started)) => true,
                (Request::Accept | Request::Decline, _) => offer_changed,
                (Request::Act(_) | Request::Offer(Offer::Undo), Some(Change::Undone)) => true,
                (Request::Offer(Offer::Undo), Some(Change::Stepped)) => true,
                _ => false,
            };
            let verdict = match plan(&table, request) {
                _ if is_overtaken => Err(Refusal::Overtaken),
                Ok(entry) if !log.has_room_for(entry) => Err(Refusal::TooFast),
                _ => rehearse(&mut table, request),
            };
            let came_true = request == Request::Stop && is_stopped;
            let refusal = verdict.err().filter(|_| !came_true);
            refusals.extend(refusal.map(|refusal| Event::Refused(request, refusal)));
            verdict.is_ok()
        });
        refusals
    }
}

/// The host fills in the terms of a new game, so those of the last one will do for asking.
fn plan(table: &Table, request: Request) -> Result<Entry, Refusal> {
    table.plan(Side::Guest, request, table.round.terms())
}

fn rehearse(table: &mut Table, request: Request) -> Result<Entry, Refusal> {
    let entry = plan(table, request)?;
    table.apply(entry)?;
    Ok(entry)
}
