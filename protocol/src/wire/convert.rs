//! Between the wire's types and those of the rules. What comes in is validated here.

use gomoku_rules::{Fouls, Handicap, Opening, Rule, Seat, Settings, Size, TimeControl};

use super::{
    message::{Message, Stamp, Terms, duration, millis},
    reason::Fault,
    rules::Rules,
};
use crate::entry::{self, Entry, EntryKind, Offered};

impl From<Settings> for Rules {
    fn from(settings: Settings) -> Self {
        Self {
            size: settings.size.get(),
            rule: settings.rule as u8,
            opening: settings.opening as u8,
            fouls_lose: settings.fouls == Fouls::Lose,
            handicap: settings.handicap.get(),
            clock: settings.clock.map(|clock| {
                Seat::ALL.map(|seat| (millis(clock.main(seat)), millis(clock.increment(seat))))
            }),
        }
    }
}

impl TryFrom<Rules> for Settings {
    type Error = Fault;

    fn try_from(rules: Rules) -> Result<Self, Fault> {
        let time = |(main, increment)| {
            TimeControl::new(duration(main), duration(increment)).ok_or(Fault::Garbled)
        };
        let clock = rules.clock.map(|[first, second]| Ok(time(first)?.against(time(second)?)));
        let settings = Self::default()
            .with_size(Size::new(rules.size).ok_or(Fault::Garbled)?)
            .with_rule(*Rule::ALL.get(usize::from(rules.rule)).ok_or(Fault::Garbled)?)
            .with_fouls(if rules.fouls_lose { Fouls::Lose } else { Fouls::Refused })
            .with_opening(*Opening::ALL.get(usize::from(rules.opening)).ok_or(Fault::Garbled)?)
            .with_handicap(Handicap::new(rules.handicap).ok_or(Fault::Garbled)?)
            .with_clock(clock.transpose()?);
        settings.check().map(|()| settings).or(Err(Fault::Garbled))
    }
}

impl Entry {
    /// This entry as the one that follows the first `after`.
    pub(crate) fn message(&self, after: u32) -> Message {
        let stamp = Stamp { after, by: self.by };
        match self.kind {
            EntryKind::Move(ref answer, spent) => {
                Message::Move(stamp, answer.to_string(), millis(spent))
            }
            EntryKind::Offer(Offered::Start(entry::Terms { settings, first })) => {
                Message::Start(stamp, Terms { rules: settings.into(), first })
            }
            EntryKind::Offer(Offered::Undo { keep }) => Message::Undo(stamp, keep),
            EntryKind::Offer(Offered::Draw) => Message::Draw(stamp),
            EntryKind::Decline => Message::Decline(stamp),
            EntryKind::Withdraw => Message::Withdraw(stamp),
            EntryKind::Stop => Message::Stop(stamp),
            EntryKind::Resign => Message::Resign(stamp),
            EntryKind::Timeout => Message::Timeout(stamp),
            EntryKind::Ruling(ruling) => Message::Ruling(stamp, ruling),
        }
    }

    /// The entry in `message`, and how many come before it.
    pub(crate) fn from_message(message: &Message) -> Result<(u32, Self), Fault> {
        let (stamp, kind) = match *message {
            Message::Move(stamp, ref text, spent) => {
                (stamp, EntryKind::Move(text.parse().or(Err(Fault::Garbled))?, duration(spent)))
            }
            Message::Start(stamp, Terms { rules, first }) => {
                let terms = entry::Terms { settings: rules.try_into()?, first };
                (stamp, EntryKind::Offer(Offered::Start(terms)))
            }
            Message::Undo(stamp, keep) => (stamp, EntryKind::Offer(Offered::Undo { keep })),
            Message::Draw(stamp) => (stamp, EntryKind::Offer(Offered::Draw)),
            Message::Decline(stamp) => (stamp, EntryKind::Decline),
            Message::Withdraw(stamp) => (stamp, EntryKind::Withdraw),
            Message::Stop(stamp) => (stamp, EntryKind::Stop),
            Message::Resign(stamp) => (stamp, EntryKind::Resign),
            Message::Timeout(stamp) => (stamp, EntryKind::Timeout),
            Message::Ruling(stamp, ruling) => (stamp, EntryKind::Ruling(ruling)),
            Message::Knock(_)
            | Message::Disconnect(_)
            | Message::AskPasscode(_)
            | Message::Passcode(..)
            | Message::PasscodeRight(_)
            | Message::Welcome(_)
            | Message::Status(_)
            | Message::Ready(_)
            | Message::Clock(_)
            | Message::Ping(_)
            | Message::Pong { .. }
            | Message::Said(..)
            | Message::Heard(_)
            | Message::Room(..)
            | Message::Place(_)
            | Message::Placed
            | Message::Ask(_) => return Err(Fault::Unexpected),
        };
        Ok((stamp.after, Self { by: stamp.by, kind }))
    }
}
