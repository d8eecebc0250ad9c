//! Who fills each side of a table, and what its host knows of those on a connection.

use std::{net::IpAddr, time::Duration};

use web_time::Instant;

use crate::{
    entry::Side,
    limits,
    session::{chat::Chat, interface::PeerId, outbox::Outbox, peer::Peer},
    token::Token,
    wire::{
        message::{Attempt, Mark},
        reason::Reason,
    },
};

/// How many former guests are remembered.
const FAREWELLS: usize = 16;

#[derive(Debug)]
pub(in crate::session) struct Players {
    by_side: [Player; 2],
    /// What to tell the latest guests that have gone, should they return.
    farewells: Vec<(Token, Reason)>,
}

/// What fills a side.
#[derive(Debug)]
pub(in crate::session) enum Player {
    Person,
    Computer,
    Guest(Box<Guest>),
    Vacant,
}

/// A player at the other end of a connection.
#[derive(Debug)]
pub(in crate::session) struct Guest {
    pub(in crate::session) token: Token,
    pub(in crate::session) peer: Option<Peer>,
    /// Where its latest connection came from.
    pub(in crate::session) source: Option<IpAddr>,
    /// It is connected, and its log agrees with the host's.
    pub(in crate::session) is_here: bool,
    pub(in crate::session) attempt: Attempt,
    /// How many entries it is known to hold. None, if it gave up halfway through joining.
    pub(in crate::session) seen: u32,
    /// A host that was resumed may have lost the end of its log to a power cut or a full disk.
    pub(super) may_know_more: bool,
    /// The guest's longer log, while it sends the entries that the host lacks.
    pub(super) recalling: Option<Mark>,
    /// When its latest connection was given up.
    pub(super) lost_at: Option<Instant>,
    /// What is left of [`limits::CREDIT`].
    credit: Duration,
    pub(in crate::session) chat: Chat,
}

impl Guest {
    /// The time for a step that by the guest's stopwatch `took` so long, and during which the guest
    /// was `in_reach` for so long.
    pub(super) fn charge(&self, took: Duration, in_reach: Duration) -> Duration {
        took.max(in_reach.saturating_sub(self.credit))
    }

    /// Draws on the credit for a step that was `charged` less than the host counted.
    pub(super) fn settle(&mut self, charged: Duration, in_reach: Duration) {
        let left = (self.credit + limits::SILENCE).saturating_sub(in_reach.saturating_sub(charged));
        self.credit = left.min(limits::CREDIT);
    }
}

impl Player {
    /// A guest that sits down on `peer`, or without one, the guest of a resumed table.
    pub(in crate::session) fn guest(token: Token, peer: Option<Peer>) -> Self {
        Self::Guest(Box::new(Guest {
            token,
            peer,
            source: peer.map(|peer| peer.source),
            is_here: peer.is_some(),
            attempt: Attempt::default(),
            seen: peer.is_none().into(),
            may_know_more: peer.is_none(),
            recalling: None,
            lost_at: None,
            credit: limits::CREDIT,
            chat: Chat::default(),
        }))
    }
}

impl Players {
    pub(super) fn new(by_side: [Player; 2]) -> Self {
        Self { by_side, farewells: Vec::new() }
    }

    /// A table that has just begun can have lost nothing.
    pub(in crate::session) fn trust_no_longer_log(&mut self) {
        for side in Side::ALL {
            self.guest_mut(side).into_iter().for_each(|guest| guest.may_know_more = false);
        }
    }

    pub(in crate::session) fn seat(&mut self, side: Side, player: Player) {
        self.by_side[side.index()] = player;
    }

    /// The first side whose player is `wanted`.
    pub(in crate::session) fn find(&self, wanted: impl Fn(&Player) -> bool) -> Option<Side> {
        Side::ALL.into_iter().find(|side| wanted(&self.by_side[side.index()]))
    }

    pub(in crate::session) fn has_vacancy(&self) -> bool {
        self.find(|player| matches!(player, Player::Vacant)).is_some()
    }

    pub(in crate::session) fn guest(&self, side: Side) -> Option<&Guest> {
        let Player::Guest(guest) = &self.by_side[side.index()] else { return None };
        Some(guest)
    }

    pub(super) fn guest_mut(&mut self, side: Side) -> Option<&mut Guest> {
        let Player::Guest(guest) = &mut self.by_side[side.index()] else { return None };
        Some(guest)
    }

    pub(super) fn guests(&self) -> impl Iterator<Item = &Guest> {
        Side::ALL.into_iter().filter_map(|side| self.guest(side))
    }

    pub(super) fn peer(&self, side: Side) -> Option<Peer> {
        self.guest(side)?.peer
    }

    pub(super) fn peer_mut(&mut self, side: Side) -> Option<&mut Peer> {
        self.guest_mut(side)?.peer.as_mut()
    }

    pub(super) fn side_on(&self, id: PeerId) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.peer(side).is_some_and(|peer| peer.id == id))
    }

    /// By side: whether that player is a guest who is not here.
    pub(in crate::session) fn away(&self) -> [bool; 2] {
        Side::ALL.map(|side| self.guest(side).is_some_and(|guest| !guest.is_here))
    }

    /// The tokens of the present guests, and of former ones.
    pub(in crate::session) fn tokens(&self) -> impl Iterator<Item = Token> {
        let former = self.farewells.iter().map(|&(token, _)| token);
        self.guests().map(|guest| guest.token).chain(former)
    }

    /// The guest of a LAN table if `token` holds its seat, or else why it holds none.
    pub(in crate::session) fn holder_of(&self, token: Token) -> Result<&Guest, Reason> {
        let farewell = self.farewells.iter().find(|(former, _)| *former == token);
        let reason = farewell.map_or(Reason::UnknownSeat, |&(_, reason)| reason);
        self.guest(Side::Guest).filter(|guest| guest.token == token).ok_or(reason)
    }

    /// Whether the host has claimed its game against the holder of `token`, and has had no guest since.
    pub(super) fn has_just_been_claimed_against(&self, token: Token) -> bool {
        self.has_vacancy() && self.farewells.first() == Some(&(token, Reason::Claimed))
    }

    /// Frees the seat of a LAN table's guest, who is told `farewell`, now or when it returns.
    pub(in crate::session) fn unseat(&mut self, farewell: Option<Reason>, outbox: &mut Outbox) {
        let Some(&Guest { token, peer, .. }) = self.guest(Side::Guest) else { return };
        self.seat(Side::Guest, Player::Vacant);
        self.farewells.truncate(FAREWELLS);
        self.farewells.insert(0, (token, farewell.unwrap_or(Reason::UnknownSeat)));
        peer.inspect(|peer| outbox.hang_up(peer.id, farewell));
    }
}
