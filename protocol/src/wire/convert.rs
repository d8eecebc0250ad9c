//! Between the wire's types and those of the rules. What comes in is validated here.

use std::time::Duration;

use gomoku_rules::{Action, Choice, Color, Move, Opening, Rule, Settings, Size, TimeControl};

use super::{Fault, Message, Rules, Stamp, Step, Terms};
use crate::entry::{self, Deed, Entry, Proposal};

/// By their numbers on the wire.
const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];
const OPENINGS: [Opening; 2] = [Opening::Free, Opening::Swap2];

pub(crate) fn millis(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

fn duration(millis: u32) -> Duration {
    Duration::from_millis(millis.into())
}

fn number_of<T: PartialEq>(value: T, known: &[T]) -> u8 {
    known.iter().position(|known| *known == value).map_or(u8::MAX, |index| index as u8)
}

impl From<Settings> for Rules {
    fn from(settings: Settings) -> Self {
        Self {
            size: settings.size.get(),
            rule: number_of(settings.rule, &RULES),
            opening: number_of(settings.opening, &OPENINGS),
            clock: settings.clock.map(|clock| (millis(clock.main()), millis(clock.increment()))),
        }
    }
}

impl TryFrom<Rules> for Settings {
    type Error = Fault;

    fn try_from(rules: Rules) -> Result<Self, Fault> {
        let clock = rules.clock.map(|(main, increment)| {
            TimeControl::new(duration(main), duration(increment)).ok_or(Fault::Garbled)
        });
        Ok(Self::default()
            .with_size(Size::new(rules.size).ok_or(Fault::Garbled)?)
            .with_rule(*RULES.get(usize::from(rules.rule)).ok_or(Fault::Garbled)?)
            .with_opening(*OPENINGS.get(usize::from(rules.opening)).ok_or(Fault::Garbled)?)
            .with_clock(clock.transpose()?))
    }
}

impl From<Action> for Step {
    fn from(action: Action) -> Self {
        match action {
            Action::Play(Move::Place(at)) => Self::Stone { column: at.column(), row: at.row() },
            Action::Play(Move::Pass) => Self::Pass,
            Action::Choose(Choice::Take(Color::Black)) => Self::TakeBlack,
            Action::Choose(Choice::Take(Color::White)) => Self::TakeWhite,
            Action::Choose(Choice::AddTwo) => Self::AddTwo,
        }
    }
}

impl TryFrom<Step> for Action {
    type Error = Fault;

    fn try_from(step: Step) -> Result<Self, Fault> {
        Ok(match step {
            Step::Stone { column, row } => {
                Size::MAX.point(column, row).ok_or(Fault::IllegalMove)?.into()
            }
            Step::Pass => Move::Pass.into(),
            Step::TakeBlack => Choice::Take(Color::Black).into(),
            Step::TakeWhite => Choice::Take(Color::White).into(),
            Step::AddTwo => Choice::AddTwo.into(),
        })
    }
}

impl Entry {
    /// This entry as the one that follows the first `after`.
    pub(crate) fn message(self, after: u32) -> Message {
        let stamp = Stamp { after, by: self.by };
        match self.deed {
            Deed::Move { action, spent } => Message::Move(stamp, action.into(), millis(spent)),
            Deed::Propose(Proposal::Start(entry::Terms { settings, first })) => {
                Message::Start(stamp, Terms { rules: settings.into(), first })
            }
            Deed::Propose(Proposal::Undo { keep }) => Message::Undo(stamp, keep),
            Deed::Propose(Proposal::Draw) => Message::Draw(stamp),
            Deed::Decline => Message::Decline(stamp),
            Deed::Withdraw => Message::Withdraw(stamp),
            Deed::Stop => Message::Stop(stamp),
            Deed::Resign => Message::Resign(stamp),
            Deed::Timeout => Message::Timeout(stamp),
        }
    }

    /// The entry in `message`, and how many come before it.
    pub(crate) fn from_message(message: &Message) -> Result<(u32, Self), Fault> {
        let (stamp, deed) = match *message {
            Message::Move(stamp, step, spent) => {
                (stamp, Deed::Move { action: step.try_into()?, spent: duration(spent) })
            }
            Message::Start(stamp, Terms { rules, first }) => {
                let terms = entry::Terms { settings: rules.try_into()?, first };
                (stamp, Deed::Propose(Proposal::Start(terms)))
            }
            Message::Undo(stamp, keep) => (stamp, Deed::Propose(Proposal::Undo { keep })),
            Message::Draw(stamp) => (stamp, Deed::Propose(Proposal::Draw)),
            Message::Decline(stamp) => (stamp, Deed::Decline),
            Message::Withdraw(stamp) => (stamp, Deed::Withdraw),
            Message::Stop(stamp) => (stamp, Deed::Stop),
            Message::Resign(stamp) => (stamp, Deed::Resign),
            Message::Timeout(stamp) => (stamp, Deed::Timeout),
            _ => return Err(Fault::Unexpected),
        };
        Ok((stamp.after, Self { by: stamp.by, deed }))
    }
}
