//! What a player's program keeps on disk to go on after it was killed.

use std::{fmt, time::Duration};

use gomoku_rules::{Action, Settings};
use serde::{Deserialize, Serialize};

use crate::{
    Refusal, Round, Score, Side, Token, clean_name,
    entry::{Deed, Entry, Proposal, Terms},
    limits,
    log::Log,
    wire::{ClockReading, Origin},
};

/// An unfinished table. Reading one replays its log through the rules, so a damaged one is an
/// error of the deserializer. It holds the seat's token: keep it private.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Snapshot {
    pub(crate) side: Side,
    pub(crate) token: Token,
    /// By side.
    pub(crate) names: [String; 2],
    pub(crate) log: Log,
    /// The guest's steps that the host has yet to confirm.
    pub(crate) pending: Vec<Action>,
    pub(crate) clock: ClockReading,
    /// How often the guest has resumed.
    pub(crate) run: u32,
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
}

/// The stored form. Released programs have written it: add only fields with a default.
#[derive(Serialize, Deserialize)]
struct Stored {
    side: Side,
    token: String,
    host: String,
    guest: String,
    earlier_entries: u32,
    earlier_score: Score,
    log: Vec<String>,
    pending: Vec<String>,
    turn_millis: u32,
    gap_millis: u32,
    run: u32,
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
        let Snapshot { side, token, names: [host, guest], log, pending, clock, run } = snapshot;
        Self {
            side,
            token: format!("{:032x}", u128::from(token)),
            host,
            guest,
            earlier_entries: log.origin().length,
            earlier_score: log.origin().score,
            log: log.entries().iter().map(Entry::to_string).collect(),
            pending: pending.iter().map(Action::to_string).collect(),
            turn_millis: clock.turn_millis,
            gap_millis: clock.gap_millis,
            run,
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
            log.append(entry).map_err(|refusal| Damage::Illegal(line, refusal))?;
        }
        log.round().ok_or(Damage::Empty)?;
        let pending = stored.pending.iter().take(limits::PENDING_REQUESTS);
        let Stored { turn_millis, gap_millis, .. } = stored;
        Ok(Self {
            side: stored.side,
            token: u128::from_str_radix(&stored.token, 16).map_err(|_| Damage::Token)?.into(),
            names: [clean_name(&stored.host), clean_name(&stored.guest)],
            log,
            pending: pending.map(|action| action.parse()).collect::<Result<_, _>>()?,
            clock: ClockReading { turn_millis, gap_millis, in_gap: true },
            run: stored.run,
        })
    }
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
        match self.deed {
            Deed::Move { action, spent } => write!(f, "move {} {action}", spent.as_millis()),
            Deed::Propose(Proposal::Start(Terms { settings, first })) => {
                let Settings { size, rule, opening, clock, .. } = settings;
                write!(f, "start {} {size} {rule} {opening}", side_name(first))?;
                clock.map_or(Ok(()), |clock| write!(f, " {clock}"))
            }
            Deed::Propose(Proposal::Undo { keep }) => write!(f, "undo {keep}"),
            Deed::Propose(Proposal::Draw) => f.write_str("draw"),
            Deed::Decline => f.write_str("decline"),
            Deed::Withdraw => f.write_str("withdraw"),
            Deed::Stop => f.write_str("stop"),
            Deed::Resign => f.write_str("resign"),
            Deed::Timeout => f.write_str("timeout"),
        }
    }
}

fn parse_entry(line: &str) -> Option<Entry> {
    let words: Vec<&str> = line.split(' ').collect();
    let (by, words) = words.split_first()?;
    let deed = match words {
        ["move", millis, action @ ..] => Deed::Move {
            action: action.join(" ").parse().ok()?,
            spent: Duration::from_millis(millis.parse::<u32>().ok()?.into()),
        },
        ["start", first, size, rule, opening, clock @ ..] if clock.len() <= 1 => {
            let settings = Settings::default()
                .with_size(size.parse().ok()?)
                .with_rule(rule.parse().ok()?)
                .with_opening(opening.parse().ok()?)
                .with_clock(clock.first().map(|clock| clock.parse()).transpose().ok()?);
            Deed::Propose(Proposal::Start(Terms { settings, first: parse_side(first)? }))
        }
        ["undo", keep] => Deed::Propose(Proposal::Undo { keep: keep.parse().ok()? }),
        ["draw"] => Deed::Propose(Proposal::Draw),
        ["decline"] => Deed::Decline,
        ["withdraw"] => Deed::Withdraw,
        ["stop"] => Deed::Stop,
        ["resign"] => Deed::Resign,
        ["timeout"] => Deed::Timeout,
        _ => return None,
    };
    Some(Entry { by: parse_side(by)?, deed })
}
