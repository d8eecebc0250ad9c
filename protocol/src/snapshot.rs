//! What a player's program keeps on disk to go on after it was killed.

use std::fmt;

use gomoku_channel::HostKey;
use gomoku_rules::{Answer, Fouls, Handicap, Settings};
use serde::{Deserialize, Serialize};

use crate::{
    clock::ClockMode,
    entry::{Entry, EntryKind, Offered, Ruling, Side, Terms},
    event::Refusal,
    limits,
    log::Log,
    round::{Round, Score},
    text::clean_name,
    token::Token,
    wire::{
        club::Place,
        message::{ClockReading, Origin, duration},
    },
};

/// An unfinished table. Reading one replays its log through the rules, so a damaged one is an
/// error of the deserializer. It holds the seat's token: keep it private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Snapshot {
    pub(crate) side: Side,
    pub(crate) token: Token,
    /// The host that a guest gave its token to.
    pub(crate) host_key: Option<HostKey>,
    /// By side.
    pub(crate) names: [String; 2],
    pub(crate) log: Log,
    /// The guest's steps that the host has yet to confirm.
    pub(crate) pending: Vec<Answer>,
    pub(crate) clock: ClockReading,
    /// How often the guest has resumed.
    pub(crate) run: u32,
    pub(crate) membership: Option<Membership>,
}

/// A member's place in a club, which is worth going back to even with no game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Membership {
    pub(crate) organiser: String,
    /// As the member gave it.
    pub(crate) name: String,
    pub(crate) place: Place,
}

impl Snapshot {
    /// Whose it is.
    pub fn side(&self) -> Side {
        self.side
    }

    /// The game as it stood.
    pub fn round(&self) -> Option<&Round> {
        self.log.round()
    }

    /// The name under which its owner joined a club, if it did.
    pub fn member(&self) -> Option<&str> {
        Some(&self.membership.as_ref()?.name)
    }

    /// What holds the seat.
    pub fn token(&self) -> Token {
        self.token
    }

    /// The key of a guest's host. A seat that was saved before hosts had keys has none.
    pub fn host_key(&self) -> Option<HostKey> {
        self.host_key
    }
}

/// The stored form. Players have such files, so a new field needs a default.
#[derive(Serialize, Deserialize)]
struct Stored {
    side: Side,
    token: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    host_key: Option<HostKey>,
    host: String,
    guest: String,
    earlier_entries: u32,
    earlier_score: Score,
    log: Vec<String>,
    pending: Vec<String>,
    turn_millis: u32,
    run: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_aside: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    extra_millis: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    club: Option<Membership>,
}

#[derive(Debug, thiserror::Error)]
enum Damage {
    #[error("the seat token is not a hexadecimal number")]
    Token,
    #[error("{0:?} is not a log entry")]
    Unreadable(String),
    #[error("the log entry {0:?} is against the rules: {1}")]
    Illegal(String, Refusal),
    #[error("the log holds no game")]
    Empty,
}

impl From<Snapshot> for Stored {
    fn from(snapshot: Snapshot) -> Self {
        let Snapshot { side, names: [host, guest], log, pending, clock, run, .. } = snapshot;
        Self {
            side,
            token: format!("{:032x}", u128::from(snapshot.token)),
            host_key: snapshot.host_key,
            host,
            guest,
            earlier_entries: log.origin.length,
            earlier_score: log.origin.score,
            log: log.entries.iter().map(Entry::to_string).collect(),
            pending: pending.iter().map(Answer::to_string).collect(),
            turn_millis: clock.turn_millis,
            run,
            is_aside: clock.mode == ClockMode::Aside,
            extra_millis: Some(clock.extra_millis).filter(|&extra| extra != [0; 2]),
            club: snapshot.membership,
        }
    }
}

impl TryFrom<Stored> for Snapshot {
    type Error = Box<dyn std::error::Error>;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let mut log =
            Log::new(Origin { length: stored.earlier_entries, score: stored.earlier_score });
        for line in stored.log {
            let entry = parse_entry(&line).ok_or_else(|| Damage::Unreadable(line.clone()))?;
            log.append(&entry).map_err(|refusal| Damage::Illegal(line, refusal))?;
        }
        if log.round().is_none() && stored.club.is_none() {
            return Err(Damage::Empty.into());
        }
        let pending = stored.pending.iter().take(limits::PENDING_REQUESTS);

        Ok(Self {
            side: stored.side,
            token: u128::from_str_radix(&stored.token, 16).or(Err(Damage::Token))?.into(),
            host_key: stored.host_key,
            names: [clean_name(&stored.host), clean_name(&stored.guest)],
            log,
            pending: pending.map(|answer| answer.parse()).collect::<Result<_, _>>()?,
            clock: stored_clock(
                stored.turn_millis,
                stored.is_aside,
                stored.extra_millis.unwrap_or_default(),
            ),
            run: stored.run,
            membership: stored.club,
        })
    }
}

/// A table's clock as it is kept on disk: it stands until the players have found each other again.
pub(crate) fn stored_clock(
    turn_millis: u32,
    is_aside: bool,
    extra_millis: [u32; 2],
) -> ClockReading {
    let mode = if is_aside { ClockMode::Aside } else { ClockMode::Standing };
    ClockReading { turn_millis, mode, extra_millis, ..ClockReading::default() }
}

fn side_name(side: Side) -> &'static str {
    ["host", "guest"][side.index()]
}

fn parse_side(name: &str) -> Option<Side> {
    Side::ALL.into_iter().find(|&side| side_name(side) == name)
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", side_name(self.by))?;
        match self.kind {
            EntryKind::Move(ref answer, spent) => write!(f, "move {} {answer}", spent.as_millis()),
            EntryKind::Offer(Offered::Start(Terms { settings, first })) => {
                let Settings { size, rule, opening, clock, fouls, handicap } = settings;
                write!(f, "start {} {size} {rule} {opening}", side_name(first))?;
                clock.map_or(Ok(()), |clock| write!(f, " {clock}"))?;
                if fouls == Fouls::Lose {
                    write!(f, " fouls={fouls}")?;
                }
                if handicap != Handicap::NONE {
                    write!(f, " handicap={handicap}")?;
                }
                Ok(())
            }
            EntryKind::Offer(Offered::Undo { keep }) => write!(f, "undo {keep}"),
            EntryKind::Offer(Offered::Draw) => f.write_str("draw"),
            EntryKind::Decline => f.write_str("decline"),
            EntryKind::Withdraw => f.write_str("withdraw"),
            EntryKind::Stop => f.write_str("stop"),
            EntryKind::Resign => f.write_str("resign"),
            EntryKind::Timeout => f.write_str("timeout"),
            EntryKind::Ruling(Ruling::Won(side)) => write!(f, "ruling {}", side_name(side)),
            EntryKind::Ruling(Ruling::Drawn) => f.write_str("ruling drawn"),
            EntryKind::Ruling(Ruling::Void) => f.write_str("ruling void"),
            EntryKind::Ruling(Ruling::PlayOn) => f.write_str("ruling play-on"),
        }
    }
}

fn parse_entry(line: &str) -> Option<Entry> {
    let words: Vec<&str> = line.split(' ').collect();
    let (by, words) = words.split_first()?;
    let kind = match words {
        ["move", millis, answer @ ..] => {
            EntryKind::Move(answer.join(" ").parse().ok()?, duration(millis.parse().ok()?))
        }
        ["start", first, size, rule, opening, more @ ..] => {
            let mut settings = Settings::default()
                .with_size(size.parse().ok()?)
                .with_rule(rule.parse().ok()?)
                .with_opening(opening.parse().ok()?);
            for term in more {
                match term.split_once('=') {
                    None => settings.clock = Some(term.parse().ok()?),
                    Some(("fouls", fouls)) => settings.fouls = fouls.parse().ok()?,
                    Some(("handicap", stones)) => settings.handicap = stones.parse().ok()?,
                    Some(_) => return None,
                }
            }
            settings.check().ok()?;
            EntryKind::Offer(Offered::Start(Terms { settings, first: parse_side(first)? }))
        }
        ["undo", keep] => EntryKind::Offer(Offered::Undo { keep: keep.parse().ok()? }),
        ["draw"] => EntryKind::Offer(Offered::Draw),
        ["decline"] => EntryKind::Decline,
        ["withdraw"] => EntryKind::Withdraw,
        ["stop"] => EntryKind::Stop,
        ["resign"] => EntryKind::Resign,
        ["timeout"] => EntryKind::Timeout,
        ["ruling", "drawn"] => EntryKind::Ruling(Ruling::Drawn),
        ["ruling", "void"] => EntryKind::Ruling(Ruling::Void),
        ["ruling", "play-on"] => EntryKind::Ruling(Ruling::PlayOn),
        ["ruling", winner] => EntryKind::Ruling(Ruling::Won(parse_side(winner)?)),
        _ => return None,
    };
    Some(Entry { by: parse_side(by)?, kind })
}
