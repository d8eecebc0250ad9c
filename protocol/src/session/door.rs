//! Connections that have yet to be admitted, those that are kept out, and wrong passcodes.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    net::{IpAddr, Ipv6Addr},
    time::Instant,
};

use crate::{
    limits,
    session::interface::PeerId,
    token::Token,
    wire::{message::Knock, reason::Reason},
};

#[derive(Debug, Default)]
pub(super) struct Door {
    pub(super) strangers: BTreeMap<PeerId, Stranger>,
    /// The latest visitors that were too old to come in, and whether each came to watch.
    outdated: Vec<(String, bool)>,
    bans: Vec<Ban>,
    /// When each source of a wrong passcode may have its next one checked.
    next_guess: HashMap<IpAddr, Instant>,
}

/// Somebody who was removed.
#[derive(Debug)]
struct Ban {
    /// Unknown for a guest that never came back to a resumed table.
    source: Option<IpAddr>,
    name: String,
    until: Instant,
}

#[derive(Debug)]
pub(super) struct Stranger {
    pub(super) source: IpAddr,
    pub(super) stage: Stage,
    /// When its stage runs out.
    due: Instant,
}

#[derive(Clone, Debug)]
pub(super) enum Stage {
    Silent,
    Greeted(Greeting),
    /// It has had the host's proof of this token, and is to give its own.
    Proved(Greeting, Token),
    /// Its passcode has been judged, and the verdict is held back.
    Judged(Greeting, Result<Knock, Reason>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Greeting {
    pub(super) version: u16,
    pub(super) source: IpAddr,
    /// Whether the host's hello waits for the knock, since it may have to be a refusal.
    pub(super) is_held: bool,
}

impl Door {
    /// Lets a connection in, and returns the one that must make room for it: the oldest from the
    /// source that has the most. A real visitor speaks at once, so a crowd never keeps it out.
    pub(super) fn open(&mut self, peer: PeerId, address: IpAddr, now: Instant) -> Option<PeerId> {
        let (source, due) = (source_of(address), now + limits::INTRODUCTION);
        self.strangers.insert(peer, Stranger { source, stage: Stage::Silent, due });
        if self.strangers.len() <= limits::STRANGERS {
            return None;
        }
        let mut crowds = HashMap::<IpAddr, usize>::new();
        for stranger in self.strangers.values() {
            *crowds.entry(stranger.source).or_default() += 1;
        }
        let (&evicted, _) = self.strangers.iter().max_by_key(|&(peer, stranger)| {
            let knows_passcode = matches!(stranger.stage, Stage::Judged(_, Ok(_)));
            (!knows_passcode, crowds.get(&stranger.source), Reverse(peer))
        })?;
        self.strangers.remove(&evicted);
        Some(evicted)
    }

    pub(super) fn advance(&mut self, peer: PeerId, stage: Stage) {
        self.strangers.entry(peer).and_modify(|stranger| stranger.stage = stage);
    }

    /// Holds back the verdict on a passcode until its source's turn. A right one waits in line
    /// too, or a quick answer would give it away.
    pub(super) fn judge(&mut self, peer: PeerId, knock: Knock, is_right: bool, now: Instant) {
        self.next_guess.retain(|_, turn| *turn > now);
        let Some(stranger) = self.strangers.get_mut(&peer) else { return };
        let Stage::Greeted(greeting) = stranger.stage else { return };
        let turn = self.next_guess.get(&stranger.source).copied().unwrap_or(now);
        let (verdict, due) = if turn > now + limits::GUESS_QUEUE {
            (Err(Reason::TooManyGuesses), now)
        } else if is_right {
            (Ok(knock), turn)
        } else {
            self.next_guess.insert(stranger.source, turn + limits::WRONG_GUESS);
            (Err(Reason::WrongPasscode), turn + limits::WRONG_GUESS)
        };
        (stranger.stage, stranger.due) = (Stage::Judged(greeting, verdict), due);
    }

    /// Remembers a visitor that is too old, and says whether it is new. Some knock again and again.
    pub(super) fn note_outdated(&mut self, name: &str, is_watcher: bool) -> bool {
        let visitor = (name.to_owned(), is_watcher);
        let is_new = !self.outdated.contains(&visitor);
        self.outdated.splice(..0, is_new.then_some(visitor));
        self.outdated.truncate(limits::STRANGERS);
        is_new
    }

    pub(super) fn ban(&mut self, source: Option<IpAddr>, name: &str, now: Instant) {
        self.bans.retain(|ban| ban.until > now);
        self.bans.push(Ban { source, name: name.to_owned(), until: now + limits::BAN });
    }

    /// Several people may share a source, so at first only the name is kept out. A second removal
    /// looks like one person with a new name, and bars the source.
    pub(super) fn is_banned(&self, source: IpAddr, name: &str, now: Instant) -> bool {
        let mut bans = self.bans.iter().filter(|ban| ban.until > now);
        bans.clone().filter(|ban| ban.source == Some(source)).count() > 1
            || bans.any(|ban| ban.name == name && ban.source.is_none_or(|it| it == source))
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.strangers.values().map(|stranger| stranger.due).min()
    }

    /// Removes the strangers whose stage has run out.
    pub(super) fn take_due(&mut self, now: Instant) -> Vec<(PeerId, Stage)> {
        let due = self.strangers.extract_if(.., |_, stranger| stranger.due <= now);
        due.map(|(peer, stranger)| (peer, stranger.stage)).collect()
    }
}

/// A machine can give itself any number of IPv6 addresses, so its whole network counts as one.
fn source_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
