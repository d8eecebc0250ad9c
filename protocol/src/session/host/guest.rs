//! What a host knows of a player at the other end of a connection.

use std::{
    net::IpAddr,
    time::{Duration, Instant},
};

use crate::{
    limits,
    session::{chat::Chat, peer::Peer},
    token::Token,
    wire::message::{Attempt, Mark},
};

#[derive(Debug)]
pub(super) struct Guest {
    pub(super) token: Token,
    pub(super) line: Option<Peer>,
    /// Where its latest connection came from.
    pub(super) source: Option<IpAddr>,
    /// It is connected, and its log agrees with the host's.
    pub(super) is_here: bool,
    pub(super) attempt: Attempt,
    /// How many entries it is known to hold. None, if it gave up halfway through joining.
    pub(super) seen: u32,
    /// A host that was resumed may have lost the end of its log to a power cut or a full disk.
    pub(super) may_know_more: bool,
    /// The guest's longer log, while it sends the entries that the host lacks.
    pub(super) recalling: Option<Mark>,
    /// The oldest ping that is unanswered.
    pub(super) awaited_pong: Option<(u32, Instant)>,
    /// The time that the network adds to each of its moves, up to the cap.
    pub(super) round_trip: Option<Duration>,
    /// The time that it has got back for hiccups in this game.
    pub(super) excused: Duration,
    pub(super) chat: Chat,
}

impl Guest {
    /// A guest that sits down on `line`, or without one, the guest of a resumed table.
    pub(super) fn new(token: Token, line: Option<Peer>) -> Self {
        Self {
            token,
            line,
            source: line.map(|line| line.source),
            is_here: line.is_some(),
            attempt: Attempt::default(),
            seen: line.is_none().into(),
            may_know_more: line.is_none(),
            recalling: None,
            awaited_pong: None,
            round_trip: None,
            excused: Duration::ZERO,
            chat: Chat::default(),
        }
    }

    pub(super) fn hear_pong(&mut self, nonce: u32, now: Instant) {
        if let Some((_, sent)) = self.awaited_pong.take_if(|(awaited, _)| *awaited == nonce) {
            let sample = now.saturating_duration_since(sent).min(limits::LAG);
            self.round_trip = Some(self.round_trip.map_or(sample, |mean| (mean + sample) / 2));
        }
    }
}
