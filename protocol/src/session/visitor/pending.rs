//! The guest's requests that the host has yet to enter. Only the first is ever on the wire.

use std::collections::VecDeque;

use gomoku_rules::{Answer, Outcome};

use crate::{
    entry::{Entry, Input, Offer, Request, Side},
    event::{Change, Event, Refusal},
    limits,
    log::Log,
    table::Table,
};

#[derive(Debug, Default)]
pub(super) struct Pending {
    pub(super) inputs: VecDeque<Input>,
}

impl Pending {
    /// The saved `steps`, as far as they follow from `log`.
    pub(super) fn restore(side: Side, steps: Vec<Answer>, log: &Log) -> Self {
        let mut pending = Self { inputs: steps.into_iter().map(Input::Answer).collect() };
        pending.review(side, log, None, false);
        pending
    }

    pub(super) fn steps(&self) -> impl Iterator<Item = Answer> + '_ {
        self.inputs.iter().filter_map(Input::answer)
    }

    /// The entry that the first request asks for.
    pub(super) fn first(&self, side: Side, log: &Log) -> Option<Entry> {
        plan(log.table.as_ref()?, side, self.inputs.front()?).ok()
    }

    /// The entry that `input` would ask for once all that is waiting has been entered.
    pub(super) fn check(&self, side: Side, input: &Input, log: &Log) -> Result<Entry, Refusal> {
        if self.inputs.len() >= limits::PENDING_REQUESTS {
            return Err(Refusal::TooFast);
        }
        let mut table = log.table.clone().ok_or(Refusal::NoGame)?;
        for earlier in &self.inputs {
            rehearse(&mut table, side, earlier)?;
        }
        rehearse(&mut table, side, input)
    }

    /// Drops the requests that an entry has made illegal, or given a meaning that the player did
    /// not intend. The entry made this `change` to the game, and maybe one to the other's offer.
    pub(super) fn review(
        &mut self,
        side: Side,
        log: &Log,
        change: Option<Change>,
        offer_changed: bool,
    ) -> Vec<Event> {
        let Some(table) = log.table.as_ref().filter(|_| !self.inputs.is_empty()) else {
            return Vec::new();
        };
        let is_stopped = table.round.game.outcome() == Some(Outcome::Stopped);
        let mut table = table.clone();
        let mut refusals = Vec::new();
        self.inputs.retain(|input| {
            let is_overtaken = change == Some(Change::Started)
                || match input {
                    Input::Answer(_) => change == Some(Change::Undone),
                    Input::Request(Request::Accept | Request::Decline) => offer_changed,
                    Input::Request(Request::Offer(Offer::Undo)) => {
                        matches!(change, Some(Change::Stepped | Change::Undone))
                    }
                    Input::Request(
                        Request::Offer(Offer::Start | Offer::Draw)
                        | Request::Withdraw
                        | Request::Stop
                        | Request::Resign,
                    ) => false,
                };
            let verdict = if is_overtaken {
                Err(Refusal::Overtaken)
            } else if plan(&table, side, input).is_ok_and(|entry| !log.has_room_for(&entry)) {
                Err(Refusal::LogFull)
            } else {
                rehearse(&mut table, side, input)
            };
            let Err(refusal) = verdict else { return true };
            match input.clone() {
                Input::Request(Request::Stop) if is_stopped => {}
                Input::Request(request) => refusals.push(Event::Refused(request, refusal)),
                Input::Answer(answer) => refusals.push(Event::AnswerRefused(answer, refusal)),
            }
            false
        });
        refusals
    }
}

/// The host fills in the terms of a new game, so those of the last one will do for asking.
fn plan(table: &Table, side: Side, input: &Input) -> Result<Entry, Refusal> {
    table.plan(side, input, table.round.terms())
}

fn rehearse(table: &mut Table, side: Side, input: &Input) -> Result<Entry, Refusal> {
    let entry = plan(table, side, input)?;
    table.apply(&entry)?;
    Ok(entry)
}
