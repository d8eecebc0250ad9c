//! Leads a new connection from its handshake to what it wants, through any passcode.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    net::{IpAddr, Ipv6Addr},
};

use web_time::Instant;

use super::{interface::PeerId, outbox::Outbox, peer::Peer};
use crate::{
    event::JoinError,
    limits,
    passcode::{Confirmation, Question},
    text::{clean_name, clean_passcode},
    token::Token,
    wire::{
        codec::Secured,
        message::{Attempt, Knock, Mark, Message},
        reason::{Fault, Reason},
    },
};

/// The connections that a host has yet to admit.
#[derive(Debug, Default)]
pub struct Admissions {
    strangers: BTreeMap<PeerId, Stranger>,
    /// When each source of a wrong passcode may have its next one checked.
    next_guess: HashMap<IpAddr, Instant>,
    is_closed: bool,
}

/// A connection that has passed every check, for its host to answer.
#[derive(Debug)]
pub struct Arrival {
    /// The connection.
    pub peer: Peer,
    /// What it came for.
    pub wants: Wants,
}

/// What an [`Arrival`] came for. Names are cleaned.
#[derive(Clone, Debug)]
pub enum Wants {
    /// It wants the host's status.
    Status,
    /// It wants to play under this name, in a seat that this token will hold.
    Seat(String, Token),
    /// It holds this token, has this log, and wants its seat back.
    SeatBack(Token, Mark, Attempt),
    /// It wants to watch under this name, and has this log if it was here before.
    Watch(String, Option<Mark>),
}

#[derive(Debug)]
struct Stranger {
    source: IpAddr,
    stage: Stage,
    /// When its stage runs out.
    due: Instant,
}

#[derive(Debug)]
enum Stage {
    Silent,
    /// Its channel, which has this id, is open.
    Secured([u8; 32]),
    /// It has said what it wants, and has been asked for the passcode.
    Asked(Wants, Box<Question>),
    /// It may come in when it is due, and is then sent the host's confirmation of any passcode.
    Passed(Wants, Option<Confirmation>),
    /// It will be turned away when it is due.
    Refused(Reason),
}

impl Admissions {
    /// Takes a new connection. If there are too many, the oldest from the source that has the most
    /// is closed. A real visitor speaks at once, so a crowd never keeps it out.
    pub fn open(&mut self, peer: PeerId, address: IpAddr, outbox: &mut Outbox, now: Instant) {
        if self.is_closed {
            return outbox.hang_up(peer, None);
        }
        let (source, due) = (source_of(address), now + limits::INTRODUCTION);
        self.strangers.insert(peer, Stranger { source, stage: Stage::Silent, due });
        if self.strangers.len() <= limits::STRANGERS {
            return;
        }
        let mut crowds = HashMap::<IpAddr, usize>::new();
        for stranger in self.strangers.values() {
            *crowds.entry(stranger.source).or_default() += 1;
        }
        let evicted = self.strangers.iter().max_by_key(|&(peer, stranger)| {
            let knows_passcode = matches!(stranger.stage, Stage::Passed(..));
            (!knows_passcode, crowds.get(&stranger.source), Reverse(peer))
        });
        if let Some((&evicted, _)) = evicted {
            self.forget(evicted);
            outbox.hang_up(evicted, None);
        }
    }

    /// Takes the end of a connection's handshake.
    pub fn secure(
        &mut self,
        peer: PeerId,
        handshake: Result<Secured, JoinError>,
        outbox: &mut Outbox,
    ) {
        let Some(stranger) = self.strangers.get_mut(&peer) else { return };
        if let Ok(Secured { channel, .. }) = handshake {
            stranger.stage = Stage::Secured(channel);
        } else {
            self.forget(peer);
            outbox.hang_up(peer, None);
        }
    }

    /// Takes a frame from a connection that has not been admitted. The host has this `passcode`,
    /// and knows these `tokens`. Call [`Admissions::next_arrival`] afterwards.
    pub fn receive(
        &mut self,
        peer: PeerId,
        frame: Result<Message, Fault>,
        passcode: Option<&str>,
        mut tokens: impl Iterator<Item = Token>,
        outbox: &mut Outbox,
        now: Instant,
    ) {
        let Some(Stranger { source, stage, due }) = self.strangers.remove(&peer) else { return };
        let (stage, due) = match (stage, frame) {
            (Stage::Secured(_), Ok(Message::Knock(Knock::Seek(token))))
                if !tokens.any(|known| known == token) =>
            {
                (Stage::Refused(Reason::UnknownSeat), now)
            }
            (Stage::Secured(channel), Ok(Message::Knock(knock))) => {
                let wants = Wants::from(knock);
                let is_new = matches!(wants, Wants::Seat(..) | Wants::Watch(..));
                match clean_passcode(passcode).filter(|_| is_new) {
                    Some(passcode) => {
                        let (question, bytes) = Question::new(&passcode, channel);
                        outbox.send(peer, Message::AskPasscode(bytes));
                        (Stage::Asked(wants, question.into()), due)
                    }
                    None => (Stage::Passed(wants, None), now),
                }
            }
            (Stage::Asked(wants, question), Ok(Message::Passcode(answer, confirmation))) => {
                self.judge_guess(source, wants, question.check(&answer, confirmation), now)
            }
            (_, Ok(Message::Disconnect(_))) => return outbox.hang_up(peer, None),
            (_, Ok(_)) => return outbox.hang_up(peer, Some(Reason::Fault(Fault::Unexpected))),
            (_, Err(fault)) => return outbox.hang_up(peer, Some(Reason::Fault(fault))),
        };
        self.strangers.insert(peer, Stranger { source, stage, due });
    }

    /// The next connection whose turn has come. Those that are refused, or have been too slow to
    /// say what they want, are closed on the way.
    pub fn next_arrival(&mut self, outbox: &mut Outbox, now: Instant) -> Option<Arrival> {
        for (id, stranger) in self.strangers.extract_if(.., |_, stranger| stranger.due <= now) {
            match stranger.stage {
                Stage::Passed(wants, confirmation) => {
                    if let Some(confirmation) = confirmation {
                        outbox.send(id, Message::PasscodeRight(confirmation));
                    }
                    return Some(Arrival { peer: Peer::new(id, stranger.source, now), wants });
                }
                Stage::Refused(reason) => outbox.hang_up(id, Some(reason)),
                Stage::Silent | Stage::Secured(_) | Stage::Asked(..) => outbox.hang_up(id, None),
            }
        }
        None
    }

    /// When [`Admissions::next_arrival`] next has something to do.
    pub fn deadline(&self) -> Option<Instant> {
        self.strangers.values().map(|stranger| stranger.due).min()
    }

    /// Forgets a connection that has ended.
    pub fn forget(&mut self, peer: PeerId) {
        self.strangers.remove(&peer);
    }

    /// Closes every connection that waits, and all that come later.
    pub fn close(&mut self, outbox: &mut Outbox) {
        self.is_closed = true;
        std::mem::take(&mut self.strangers).into_keys().for_each(|peer| outbox.hang_up(peer, None));
    }

    /// Gives the verdict on a passcode, and when it is due: at its source's turn. A right one,
    /// which has a `confirmation`, waits its turn too, or a quick answer would give it away.
    fn judge_guess(
        &mut self,
        source: IpAddr,
        wants: Wants,
        confirmation: Option<Confirmation>,
        now: Instant,
    ) -> (Stage, Instant) {
        self.next_guess.retain(|_, turn| *turn > now);
        let turn = self.next_guess.get(&source).copied().unwrap_or(now);
        if turn > now + limits::GUESS_QUEUE || self.next_guess.len() >= limits::GUESSERS {
            (Stage::Refused(Reason::TooManyGuesses), now)
        } else if confirmation.is_some() {
            (Stage::Passed(wants, confirmation), turn)
        } else {
            self.next_guess.insert(source, turn + limits::WRONG_GUESS);
            (Stage::Refused(Reason::WrongPasscode), turn + limits::WRONG_GUESS)
        }
    }
}

impl From<Knock> for Wants {
    fn from(knock: Knock) -> Self {
        match knock {
            Knock::Look | Knock::Seek(_) => Self::Status,
            Knock::Sit { name, token } => Self::Seat(clean_name(&name), token),
            Knock::Return { token, mark, attempt } => Self::SeatBack(token, mark, attempt),
            Knock::Watch { name, mark } => Self::Watch(clean_name(&name), mark),
        }
    }
}

/// A computer can give itself any number of IPv6 addresses, so its whole network counts as one.
fn source_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}
