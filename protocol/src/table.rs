//! What a log adds up to: a game, the score and the open offers.

use std::time::Duration;

use gomoku_rules::{Action, Game, IllegalAction, Outcome, Seat};
use serde::{Deserialize, Serialize};

use crate::{
    Change, Event, Offer, Refusal, Request, Side,
    entry::{Deed, Entry, Proposal, Terms},
};

/// The games that a host and a guest have played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Score {
    /// Won by the host.
    pub host: u32,
    /// Won by the guest.
    pub guest: u32,
    /// Drawn.
    pub draws: u32,
    /// Ended without a result.
    pub stopped: u32,
}

impl Score {
    /// The games that `side` has won.
    pub fn wins(self, side: Side) -> u32 {
        [self.host, self.guest][side.index()]
    }
}

/// One game at a table, with who sits where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Round {
    /// The game.
    pub game: Game,
    /// Who has the first seat.
    pub first: Side,
    /// Who ended the game without a result, by Stop or by leaving.
    pub stopped_by: Option<Side>,
    earlier: Score,
}

impl Round {
    /// The seat of `side` in this game.
    pub fn seat(&self, side: Side) -> Seat {
        if side == self.first { Seat::First } else { Seat::Second }
    }

    /// The side in `seat`.
    pub fn side(&self, seat: Seat) -> Side {
        if seat == Seat::First { self.first } else { self.first.other() }
    }

    /// The side that must act next, until the game ends.
    pub fn side_to_act(&self) -> Option<Side> {
        self.game.seat_to_act().map(|seat| self.side(seat))
    }

    /// Whether the game has yet to end.
    pub fn is_running(&self) -> bool {
        self.game.outcome().is_none()
    }

    /// The score, with this game once it has ended.
    pub fn score(&self) -> Score {
        let mut score = self.earlier;
        let count = match self.game.outcome() {
            Some(Outcome::Won(seat, _)) if self.side(seat) == Side::Host => &mut score.host,
            Some(Outcome::Won(..)) => &mut score.guest,
            Some(Outcome::Drawn(_)) => &mut score.draws,
            Some(Outcome::Stopped) => &mut score.stopped,
            None => return score,
        };
        *count = count.saturating_add(1);
        score
    }

    pub(crate) fn terms(&self) -> Terms {
        Terms { settings: self.game.settings(), first: self.first }
    }

    pub(crate) fn earlier_score(&self) -> Score {
        self.earlier
    }

    pub(crate) fn stop(&mut self, by: Option<Side>) -> Result<(), IllegalAction> {
        self.game.stop()?;
        self.stopped_by = by;
        Ok(())
    }

    pub(crate) fn event(&self, change: Change) -> Event {
        Event::Game(change, Box::new(self.clone()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Table {
    pub(crate) round: Round,
    /// By side. Each has at most one open.
    offers: [Option<Proposal>; 2],
}

impl Table {
    pub(crate) fn new(terms: Terms, earlier: Score) -> Self {
        let game = Game::new(terms.settings);
        let round = Round { game, first: terms.first, stopped_by: None, earlier };
        Self { round, offers: [None; 2] }
    }

    pub(crate) fn offer_by(&self, side: Side) -> Option<Proposal> {
        self.offers[side.index()]
    }

    /// The terms on which the host offers a new game, if it does.
    pub(crate) fn offered_terms(&self) -> Option<Terms> {
        let Proposal::Start(terms) = self.offer_by(Side::Host)? else { return None };
        Some(terms)
    }

    /// Whether `entry` makes an offer, rather than accepting one.
    pub(crate) fn is_new_offer(&self, Entry { by, deed }: Entry) -> bool {
        let accepts = |proposal| self.offer_by(by.other()).is_some_and(|o| o.matches(proposal));
        matches!(deed, Deed::Propose(proposal) if !accepts(proposal))
    }

    /// The entry that `request` stands for now. A new game is on the terms that the host has
    /// offered, or else on `next`.
    pub(crate) fn plan(&self, by: Side, request: Request, next: Terms) -> Result<Entry, Refusal> {
        let start = Proposal::Start(self.offered_terms().unwrap_or(next));
        let deed = match request {
            Request::Act(action) => Deed::Move { action, spent: Duration::ZERO },
            Request::Offer(Offer::Start) => Deed::Propose(start),
            Request::Offer(Offer::Undo) => Deed::Propose(self.undo_for(by)?),
            Request::Offer(Offer::Draw) => Deed::Propose(Proposal::Draw),
            Request::Accept => match self.offer_by(by.other()).ok_or(Refusal::NoOffer)? {
                Proposal::Start(_) => Deed::Propose(start),
                proposal => Deed::Propose(proposal),
            },
            Request::Decline => Deed::Decline,
            Request::Withdraw => Deed::Withdraw,
            Request::Stop => Deed::Stop,
            Request::Resign => Deed::Resign,
        };
        Ok(Entry { by, deed })
    }

    /// Carries out `entry`. One that is refused changes nothing.
    pub(crate) fn apply(&mut self, entry: Entry) -> Result<Vec<Event>, Refusal> {
        let Entry { by, deed } = entry;
        let events = match deed {
            Deed::Move { action, spent } => self.step(by, action, spent)?,
            Deed::Propose(proposal) if self.is_new_offer(entry) => self.offer(by, proposal)?,
            Deed::Propose(proposal) => self.agree(proposal)?,
            Deed::Decline => vec![Event::Declined(by.other(), self.take_offer(by.other())?)],
            Deed::Withdraw => vec![Event::Withdrawn(by, self.take_offer(by)?)],
            Deed::Stop => self.end(|round| round.stop(Some(by)))?,
            Deed::Resign => self.end(|round| round.game.resign(round.seat(by)))?,
            Deed::Timeout if by == Side::Host && self.round.game.settings().clock.is_some() => {
                self.end(|round| round.game.time_out())?
            }
            Deed::Timeout => return Err(Refusal::NotYourTurn),
        };
        if !self.round.is_running() {
            self.offers = self.offers.map(|open| open.filter(|o| o.offer() == Offer::Start));
        }
        Ok(events)
    }

    /// Ends the table outside its log, when the players part.
    pub(crate) fn abandon(&mut self, by: Option<Side>) {
        self.round.stop(by).ok();
        self.offers = [None; 2];
    }

    fn step(&mut self, by: Side, action: Action, spent: Duration) -> Result<Vec<Event>, Refusal> {
        if self.round.side_to_act().ok_or(IllegalAction::GameOver)? != by {
            return Err(Refusal::NotYourTurn);
        }
        self.round.game.act(action, spent)?;
        let mut events = vec![self.round.event(Change::Stepped)];
        if self.round.is_running() {
            // To play on answers an offer about the position. Only one's own draw offer stands.
            let own = self.offers[by.index()].take_if(|own| own.offer() == Offer::Undo);
            let other = self.offers[by.other().index()].take_if(|o| o.offer() != Offer::Start);
            events.extend(own.map(|own| Event::Withdrawn(by, own.offer())));
            events.extend(other.map(|other| Event::Declined(by.other(), other.offer())));
        }
        Ok(events)
    }

    fn offer(&mut self, by: Side, proposal: Proposal) -> Result<Vec<Event>, Refusal> {
        match proposal {
            Proposal::Undo { .. } if proposal != self.undo_for(by)? => {
                return Err(Refusal::Overtaken);
            }
            Proposal::Draw if !self.round.is_running() => {
                return Err(IllegalAction::GameOver.into());
            }
            _ if self.offer_by(by).is_some_and(|open| open.matches(proposal)) => {
                return Err(Refusal::OfferOpen);
            }
            _ => {}
        }
        let replaced = self.offers[by.index()].replace(proposal);
        let withdrawn = replaced.map(|replaced| Event::Withdrawn(by, replaced.offer()));
        Ok(withdrawn.into_iter().chain([Event::Offered(by, proposal.offer())]).collect())
    }

    fn agree(&mut self, proposal: Proposal) -> Result<Vec<Event>, Refusal> {
        match proposal {
            Proposal::Start(terms) => {
                if self.offered_terms().is_some_and(|offered| offered != terms) {
                    return Err(Refusal::Overtaken);
                }
                let mut events = self.end(|round| round.stop(None)).unwrap_or_default();
                *self = Self::new(terms, self.round.score());
                events.push(self.round.event(Change::Started));
                Ok(events)
            }
            Proposal::Undo { keep } => {
                self.round.game.rewind(keep.into());
                let mut events = vec![self.round.event(Change::Undone)];
                for (side, open) in Side::ALL.into_iter().zip(&mut self.offers) {
                    let lapsed = open.take_if(|open| open.offer() != Offer::Start);
                    let unanswered = lapsed.filter(|&lapsed| lapsed != proposal);
                    events.extend(unanswered.map(|lapsed| Event::Withdrawn(side, lapsed.offer())));
                }
                Ok(events)
            }
            Proposal::Draw => self.end(|round| round.game.agree_draw()),
        }
    }

    fn end(
        &mut self,
        ending: impl FnOnce(&mut Round) -> Result<(), IllegalAction>,
    ) -> Result<Vec<Event>, Refusal> {
        ending(&mut self.round)?;
        Ok(vec![self.round.event(Change::Ended)])
    }

    fn undo_for(&self, side: Side) -> Result<Proposal, Refusal> {
        if !self.round.is_running() {
            return Err(IllegalAction::GameOver.into());
        }
        let latest = self.round.game.last_step_by(self.round.seat(side));
        let keep = latest.and_then(|index| index.try_into().ok()).ok_or(Refusal::NothingToUndo)?;
        Ok(Proposal::Undo { keep })
    }

    fn take_offer(&mut self, side: Side) -> Result<Offer, Refusal> {
        self.offers[side.index()].take().map(Proposal::offer).ok_or(Refusal::NoOffer)
    }
}
