//! One program of a simulated world.

use std::time::{Duration, Instant};

use gomoku_protocol::{Change, Event, Round, Session, Snapshot, Transmit};
use gomoku_rules::Outcome;

/// A program: its session, all that it has reported, and what it has on disk.
pub(crate) struct Node<S> {
    pub(crate) session: S,
    pub(crate) events: Vec<Event>,
    pub(crate) saved: Option<Snapshot>,
    /// How long its clock has stood still.
    pub(crate) behind: Duration,
}

impl<S: Session> Node<S> {
    pub(crate) fn new(session: S) -> Self {
        Self { session, events: Vec::new(), saved: None, behind: Duration::ZERO }
    }

    pub(crate) fn deadline(&self) -> Option<Instant> {
        Some(self.session.deadline()? + self.behind)
    }

    pub(crate) fn flush(&mut self, now: Instant) -> Vec<Transmit> {
        let output = self.session.take_output();
        if output.must_save {
            self.saved = self.session.snapshot(now - self.behind);
        }
        self.events.extend(output.events);
        output.transmits
    }

    pub(crate) fn round(&self) -> Round {
        self.session.view().round.expect("a game")
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.round().game.outcome()
    }

    pub(crate) fn moves(&self) -> String {
        let moves: Vec<String> = self.round().game.moves().map(|(_, at)| at.to_string()).collect();
        moves.join(" ")
    }

    /// The events since the last call, in a few words each.
    pub(crate) fn news(&mut self) -> String {
        let news = self.events.drain(..).filter(|event| *event != Event::Refreshed).map(describe);
        news.collect::<Vec<_>>().join(", ")
    }

    /// What a program that was killed finds on disk.
    pub(crate) fn reload(&self) -> Snapshot {
        let json = serde_json::to_string(self.saved.as_ref().expect("a saved table"));
        serde_json::from_str(&json.expect("it is written")).expect("it is read")
    }
}

pub(crate) fn describe(event: Event) -> String {
    let Event::Game(change, round) = event else { return format!("{event:?}") };
    let ending = round.game.outcome().map(|outcome| format!("{outcome:?}"));
    let words = match change {
        Change::Stepped => round.game.history().last().map(|step| step.answer.to_string()),
        Change::Undone => Some(format!("Undone({})", round.game.history().len())),
        Change::Ended => None,
        change => Some(format!("{change:?}")),
    };
    words.into_iter().chain(ending).collect::<Vec<_>>().join(" ")
}
