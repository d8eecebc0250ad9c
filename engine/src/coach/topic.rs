//! What there is to analyse in a position, by the steps that its opening rule has left.

use std::time::Duration;

use gomoku_rules::{Answer, Game, Pick, Point, Prompt};

use super::{Candidate, Findings, Mirrors};
use crate::mirrors::precedence;

/// What makes a move good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Its strength.
    Strongest,
    /// Its strength, as one of this many proposals, of which no two may be symmetrical.
    Proposals(usize),
    /// What it leaves to its player after the swaps and proposals to come.
    Steps,
    /// How even it leaves the game.
    Even,
    /// How even it and the next stone leave the game.
    EvenPair,
}

/// The next stone of a game, and what it is chosen for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    /// The game at the step that places or proposes the stone.
    pub game: Game,
    /// What the stone is chosen for.
    pub aim: Aim,
}

impl Topic {
    /// Where a choice is due, ten proposals are taken if they are offered, and otherwise nobody
    /// swaps. Where a number is due just before its proposals, it is the largest.
    pub fn of(game: &Game) -> Self {
        let mut next = game.clone();
        let mut has_declared = false;
        loop {
            let answer = match (next.prompt(), next.seat_to_act()) {
                (Some(Prompt::Choice(picks)), _) if picks.contains(&Pick::Ten) => Pick::Ten.into(),
                (Some(Prompt::Choice(_)), Some(seat)) => Pick::Color(next.color_of(seat)).into(),
                (Some(Prompt::Number { most }), _) => Answer::Declare(most),
                _ => break,
            };
            has_declared |= matches!(answer, Answer::Declare(_));
            if next.answer(answer, Duration::ZERO).is_err() {
                break;
            }
        }
        let aim = match next.prompt() {
            Some(Prompt::Proposals { count }) => Aim::Proposals(count.into()),
            // Without the number, nothing can be said of what the stone leads to.
            Some(Prompt::Stone { number, of, .. })
                if number == of && !next.is_free_play() && !has_declared =>
            {
                Aim::Steps
            }
            _ => Aim::Strongest,
        };
        Self { game: next, aim }
    }

    /// The search for an even game, by one stone or by a `pair`. The stone is a single one even
    /// where ten could be proposed.
    pub fn balance(game: &Game, pair: bool) -> Self {
        let mut single = game.clone();
        if let (Some(Prompt::Choice(_)), Some(seat)) = (game.prompt(), game.seat_to_act()) {
            single.answer(Pick::Color(game.color_of(seat)).into(), Duration::ZERO).ok();
        }
        Self { aim: if pair { Aim::EvenPair } else { Aim::Even }, ..Self::of(&single) }
    }

    /// Whether the values hold wherever the position arises under the same steps.
    pub fn is_lasting(&self) -> bool {
        match self.aim {
            Aim::Strongest | Aim::Proposals(_) | Aim::Steps => true,
            Aim::Even | Aim::EvenPair => false,
        }
    }

    /// Whether the opening lets the stone go on `point`.
    pub(super) fn admits(&self, point: Point) -> bool {
        match self.game.prompt() {
            Some(Prompt::Stone { zone, .. }) => zone.contains(self.game.settings().size, point),
            Some(Prompt::Keep) => self.game.proposals().contains(&point),
            Some(_) => true,
            None => false,
        }
    }

    /// Whether `point` is the one that stands for the proposals that would count as the same.
    pub(super) fn leads_proposals(&self, point: Point) -> bool {
        let mut twins = self.game.symmetrical_to(&[point]).into_iter();
        twins.all(|(twin, _)| precedence(twin) < precedence(point))
    }

    /// The best `count` of the candidates that may be played here and are not `excluded`.
    pub fn best_of(&self, found: &Findings, excluded: &[Point], count: usize) -> Vec<Candidate> {
        let (mirrors, mut best) = (Mirrors::of(self.game.board()), Vec::<Candidate>::new());
        for candidate in &found.candidates {
            let twins = || mirrors.twins(candidate.point);
            let is_proposed_already = || {
                let mut same = self.game.symmetrical_to(&[candidate.point]).into_iter();
                same.any(|(twin, _)| best.iter().any(|better| better.point == twin))
            };
            if best.len() < count
                && !twins().any(|twin| excluded.contains(&twin))
                && !(matches!(self.aim, Aim::Proposals(_)) && is_proposed_already())
            {
                let point = twins().find(|&twin| self.admits(twin));
                best.extend(point.and_then(|point| candidate.on(point, &mirrors)));
            }
        }
        best
    }
}
