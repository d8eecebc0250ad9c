//! Leads a new connection from its hello to what it wants, through any proof or passcode.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    net::{IpAddr, Ipv6Addr},
    time::Instant,
};

use super::{interface::PeerId, outbox::Outbox, peer::Peer};
use crate::{
    limits,
    proof::Challenge,
    text::{clean_name, clean_passcode},
    token::Token,
    wire::{
        message::{Attempt, Hello, Knock, Mark, Message},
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
    /// It wants the host's status, or seeks a host that this is not.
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
    Greeted,
    /// It has had the host's proof of this token, and is to give its own.
    Proved(Token),
    /// It has said what it wants, and the verdict waits until it is due.
    Judged(Result<Wants, Reason>),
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
            let knows_passcode = matches!(stranger.stage, Stage::Judged(Ok(_)));
            (!knows_passcode, crowds.get(&stranger.source), Reverse(peer))
        });
        if let Some((&evicted, _)) = evicted {
            self.forget(evicted);
            outbox.hang_up(evicted, None);
        }
    }

    /// Takes a frame from a connection that has not been admitted. The host has this `passcode`,
    /// and can prove that it has these `tokens`. Call [`Admissions::next_arrival`] afterwards.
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
        let mut check = |wants, given| self.check_passcode(source, wants, given, passcode, now);
        let (stage, due) = match (stage, frame) {
            (Stage::Silent, Ok(Message::Hello(hello))) if hello.is_gomoku() => {
                // Our hello also tells a program of another version which of the two to update.
                outbox.send(peer, Message::Hello(Hello::OURS));
                if !hello.is_compatible() {
                    return outbox.hang_up(peer, None);
                }
                (Stage::Greeted, due)
            }
            (Stage::Greeted, Ok(Message::Knock(knock))) => match knock {
                Knock::Seek { .. }
                    if let Some((token, challenge)) = tokens
                        .find_map(|token| Some((token, Challenge::about(token, &knock)?))) =>
                {
                    let (proof, seal) = challenge.answer();
                    outbox.send(peer, proof);
                    outbox.seals.insert(peer, seal);
                    (Stage::Proved(token), due)
                }
                Knock::Look | Knock::Seek { .. } => (Stage::Judged(Ok(Wants::Status)), now),
                Knock::Sit { name, passcode, token } => {
                    check(Wants::Seat(clean_name(&name), token), passcode)
                }
                Knock::Watch { name, passcode, mark } => {
                    check(Wants::Watch(clean_name(&name), mark), passcode)
                }
            },
            (Stage::Proved(token), Ok(Message::Back(mark, attempt))) => {
                (Stage::Judged(Ok(Wants::SeatBack(token, mark, attempt))), now)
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
                Stage::Judged(Ok(wants)) => {
                    return Some(Arrival { peer: Peer::new(id, stranger.source, now), wants });
                }
                Stage::Judged(Err(reason)) => outbox.hang_up(id, Some(reason)),
                Stage::Silent | Stage::Greeted | Stage::Proved(_) => outbox.hang_up(id, None),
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

    /// Gives the verdict on a passcode, and when it is due: at its source's turn. A right one
    /// waits its turn too, or a quick answer would give it away.
    fn check_passcode(
        &mut self,
        source: IpAddr,
        wants: Wants,
        given: Option<String>,
        wanted: Option<&str>,
        now: Instant,
    ) -> (Stage, Instant) {
        self.next_guess.retain(|_, turn| *turn > now);
        let turn = self.next_guess.get(&source).copied().unwrap_or(now);
        let (verdict, due) = match (clean_passcode(wanted), clean_passcode(given.as_deref())) {
            (None, _) => (Ok(wants), now),
            (_, None) => (Err(Reason::PasscodeNeeded), now),
            _ if turn > now + limits::GUESS_QUEUE => (Err(Reason::TooManyGuesses), now),
            (wanted, given) if wanted == given => (Ok(wants), turn),
            _ => {
                self.next_guess.insert(source, turn + limits::WRONG_GUESS);
                (Err(Reason::WrongPasscode), turn + limits::WRONG_GUESS)
            }
        };
        (Stage::Judged(verdict), due)
    }
}

/// A computer can give itself any number of IPv6 addresses, so its whole network counts as one.
fn source_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address @ IpAddr::V4(_) => address,
    }
}
