//! What an opening marks on the board: a zone, or proposals and their twins.

use gomoku_app::tr;
use gomoku_rules::{Game, Point, Prompt, Size, Zone};

#[derive(Clone, Default)]
pub(crate) struct Guide {
    /// Where the next stone may go.
    pub(super) zone: Option<Zone>,
    pub(super) proposals: Vec<Point>,
    /// Points that a proposal has made symmetrical, each with that proposal's number.
    pub(super) twins: Vec<(Point, usize)>,
    /// Only a proposal may be picked.
    is_keeping: bool,
}

impl Guide {
    /// The proposals, while one is to be kept.
    pub(super) fn proposals_of(game: &Game) -> Self {
        let is_keeping = game.prompt() == Some(Prompt::Keep);
        let proposals = if is_keeping { game.proposals().to_vec() } else { Vec::new() };
        Self { proposals, is_keeping, ..Self::default() }
    }

    /// All that helps to answer the prompt of `game`, given the proposals `drafted` so far.
    pub(crate) fn leading(game: &Game, drafted: &[Point]) -> Self {
        match game.prompt() {
            Some(Prompt::Stone { zone, .. }) => Self { zone: Some(zone), ..Self::default() },
            Some(Prompt::Proposals { .. }) => {
                let number = |(twin, of)| Some((twin, number_of(drafted, of)?));
                let twins = game.symmetrical_to(drafted).into_iter().filter_map(number).collect();
                Self { proposals: drafted.to_vec(), twins, ..Self::default() }
            }
            _ => Self::proposals_of(game),
        }
    }

    /// Whether picking the vacant `point` would put a stone there.
    pub(super) fn admits(&self, size: Size, point: Point) -> bool {
        self.zone.is_none_or(|zone| zone.contains(size, point))
            && self.proposals.contains(&point) == self.is_keeping
            && self.twin_number(point).is_none()
    }

    /// What a screen reader says of the vacant `point`, if it is marked.
    pub(super) fn describe(&self, size: Size, point: Point) -> Option<String> {
        let is_outside = self.zone.is_some_and(|zone| !zone.contains(size, point));
        (number_of(&self.proposals, point).map(|number| tr!("point-proposal", number = number)))
            .or_else(|| self.twin_number(point).map(|number| tr!("point-twin", number = number)))
            .or_else(|| is_outside.then(|| tr!("point-outside")))
    }

    fn twin_number(&self, point: Point) -> Option<usize> {
        self.twins.iter().find(|&&(twin, _)| twin == point).map(|&(_, number)| number)
    }
}

fn number_of(proposals: &[Point], point: Point) -> Option<usize> {
    proposals.iter().position(|&other| other == point).map(|index| index + 1)
}
