//! What the game's prompt makes of the points of the board.

use gomoku_rules::{Game, Point, Prompt, Size, Zone};
use serde::Serialize;
use ts_rs::TS;

use crate::tr;

/// What a pick on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tap {
    Stone,
    /// It keeps the proposal that is there.
    Keep,
    /// It adds the point to the proposals, or takes it out again.
    Draft,
}

impl Tap {
    pub fn of(game: &Game) -> Option<Self> {
        match game.prompt()? {
            Prompt::Move | Prompt::Stone { .. } => Some(Self::Stone),
            Prompt::Keep => Some(Self::Keep),
            Prompt::Proposals { .. } => Some(Self::Draft),
            Prompt::Choice(_) | Prompt::Number { .. } => None,
        }
    }
}

/// What stands on a vacant point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Forbidden,
    Outside,
    /// A proposal, with its number.
    Proposal(usize),
    /// A point that is symmetrical to the proposal of this number.
    Twin(usize),
}

impl Mark {
    /// What a screen reader says of the point.
    pub fn label(self) -> String {
        match self {
            Self::Forbidden => tr!("point-forbidden"),
            Self::Outside => tr!("point-outside"),
            Self::Proposal(number) => tr!("point-proposal", number = number),
            Self::Twin(number) => tr!("point-twin", number = number),
        }
    }
}

/// The marks on a board: forbidden points, a zone, or proposals and their twins.
#[derive(Clone, Default)]
pub struct Guide {
    /// Where the next stone may go.
    pub zone: Option<Zone>,
    pub proposals: Vec<Point>,
    /// Points that a proposal has made symmetrical, each with that proposal's number.
    pub twins: Vec<(Point, usize)>,
    pub forbidden: Vec<Point>,
    /// Only a proposal may be picked.
    is_keeping: bool,
}

impl Guide {
    /// What anybody sees in `game`: the forbidden points, or the proposals while one is to be kept.
    pub fn of(game: &Game) -> Self {
        let is_keeping = game.prompt() == Some(Prompt::Keep);
        let proposals = if is_keeping { game.proposals().to_vec() } else { Vec::new() };
        let forbidden = game.forbidden_points().into_iter().map(|(point, _)| point).collect();
        Self { proposals, forbidden, is_keeping, ..Self::default() }
    }

    /// All that helps to answer the prompt of `game`, given the proposals `drafted` so far.
    pub fn leading(game: &Game, drafted: &[Point]) -> Self {
        match game.prompt() {
            Some(Prompt::Stone { zone, .. }) => Self { zone: Some(zone), ..Self::of(game) },
            Some(Prompt::Proposals { .. }) => {
                let number = |(twin, of)| Some((twin, number_of(drafted, of)?));
                let twins = game.symmetrical_to(drafted).into_iter().filter_map(number).collect();
                Self { proposals: drafted.to_vec(), twins, ..Self::of(game) }
            }
            Some(Prompt::Move | Prompt::Choice(_) | Prompt::Number { .. } | Prompt::Keep)
            | None => Self::of(game),
        }
    }

    /// Whether picking the vacant `point` would put a stone there.
    pub fn admits(&self, size: Size, point: Point) -> bool {
        self.zone.is_none_or(|zone| zone.contains(size, point))
            && self.proposals.contains(&point) == self.is_keeping
            && self.twin_number(point).is_none()
            && !self.forbidden.contains(&point)
    }

    /// The mark on the vacant `point`.
    pub fn mark(&self, size: Size, point: Point) -> Option<Mark> {
        let is_outside = self.zone.is_some_and(|zone| !zone.contains(size, point));
        (self.forbidden.contains(&point).then_some(Mark::Forbidden))
            .or_else(|| number_of(&self.proposals, point).map(Mark::Proposal))
            .or_else(|| self.twin_number(point).map(Mark::Twin))
            .or_else(|| is_outside.then_some(Mark::Outside))
    }

    fn twin_number(&self, point: Point) -> Option<usize> {
        self.twins.iter().find(|&&(twin, _)| twin == point).map(|&(_, number)| number)
    }
}

fn number_of(proposals: &[Point], point: Point) -> Option<usize> {
    proposals.iter().position(|&other| other == point).map(|index| index + 1)
}
