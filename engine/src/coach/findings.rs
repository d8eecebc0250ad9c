//! What is known of a position, and how more joins it. Nothing shallower replaces what is known.

use std::{cmp::Reverse, iter};

use gomoku_rules::{Move, Point};

use super::{Mirrors, Outlook};

/// The values of some moves of a position. Outlooks are those of the colour to move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Findings {
    /// The best first, and no two of them twins.
    pub candidates: Vec<Candidate>,
    /// The rounds of deepening of the deepest search that chose from all moves.
    pub depth: u32,
    /// By that search, no other move is better than this.
    pub rest: Option<Outlook>,
}

/// A move with its value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    /// Where the stone goes.
    pub point: Point,
    /// What it leads to.
    pub outlook: Outlook,
    /// The play that is expected, from this stone on.
    pub line: Vec<Move>,
    /// The rounds of deepening behind the outlook.
    pub depth: u32,
}

impl Candidate {
    /// The same move on `point`, if that is its twin.
    pub fn on(&self, point: Point, mirrors: &Mirrors) -> Option<Self> {
        Some(Self { point, line: mirrors.line_from(point, &self.line)?, ..*self })
    }

    /// The same move on the point that stands for its twins.
    #[must_use]
    pub fn upright(self, mirrors: &Mirrors) -> Self {
        self.on(mirrors.leader(self.point), mirrors).unwrap_or(self)
    }

    /// A proof outweighs an estimate, a shorter proof a longer, and a deeper estimate a shallower.
    fn outweighs(&self, known: &Self) -> bool {
        use Outlook::{Chance, Loses, Wins};
        match (self.outlook, known.outlook) {
            (Chance(_), Chance(_)) => self.depth >= known.depth,
            (Chance(_), Wins(_) | Loses(_)) => false,
            (Wins(new), Wins(old)) | (Loses(new), Loses(old)) => {
                (new, known.line.len()) < (old, self.line.len())
            }
            (Wins(_) | Loses(_), Chance(_)) | (Wins(_), Loses(_)) | (Loses(_), Wins(_)) => true,
        }
    }
}

impl Findings {
    /// Values of some moves, which say nothing of the others.
    pub fn of_some(candidates: impl IntoIterator<Item = Candidate>) -> Self {
        Self { candidates: candidates.into_iter().collect(), ..Self::default() }
    }

    /// Takes in whatever of `newer` is at least as well founded as what is known.
    pub fn merge(&mut self, newer: &Self) {
        let is_rest_replaced = newer.rest.is_some() && newer.standing() >= self.standing();
        for new in &newer.candidates {
            match self.candidates.iter_mut().find(|known| known.point == new.point) {
                Some(known) if new.outweighs(known) => {
                    *known = Candidate { depth: new.depth.max(known.depth), ..new.clone() };
                }
                Some(_) => {}
                None => self.candidates.push(new.clone()),
            }
        }
        if is_rest_replaced {
            (self.depth, self.rest) = (self.depth.max(newer.depth), newer.rest);
        }
        // A deeper search that passed a move over has the last word on it.
        for candidate in &mut self.candidates {
            if let Some(rest) = self.rest.filter(|_| !candidate.outlook.is_proven())
                && (candidate.depth < self.depth || rest.is_loss())
            {
                candidate.outlook = candidate.outlook.min(rest);
            }
        }
        self.candidates.sort_by_key(|candidate| Reverse((candidate.outlook, candidate.depth)));
    }

    /// How well founded `rest` is. A search in which every move loses ends early, yet is no guess.
    fn standing(&self) -> Option<(bool, bool, u32)> {
        let is_hopeless = self.outlook().is_some_and(|best| best <= Outlook::HOPELESS);
        self.rest.map(|rest| (rest.is_loss(), is_hopeless, self.depth))
    }

    /// Lets any search replace the estimate of `point`, whose expected reply has been refuted.
    pub fn doubt(&mut self, point: Point) {
        let is_meant = |known: &&mut Candidate| known.point == point && !known.outlook.is_proven();
        if let Some(known) = self.candidates.iter_mut().find(is_meant) {
            known.line.truncate(1);
            known.depth = 0;
        }
    }

    /// The outlook with the best move that is known. It takes a win, or a search of all moves, and
    /// is a loss only if every move is known to lose.
    pub fn outlook(&self) -> Option<Outlook> {
        let best = self.candidates.first()?.outlook;
        match (best, self.rest) {
            (Outlook::Wins(_), _) | (Outlook::Chance(_), Some(_)) => Some(best),
            (Outlook::Loses(_), Some(rest)) if rest <= Outlook::HOPELESS => Some(best.max(rest)),
            (Outlook::Loses(_) | Outlook::Chance(_), _) => None,
        }
    }

    /// The value of the stone on `point` that led to this position.
    pub fn reached_by(&self, point: Point) -> Option<Candidate> {
        let (outlook, best) = (self.outlook()?, self.candidates.first()?);
        let sequel = best.line.iter().copied().filter(|_| best.outlook == outlook);
        Some(Candidate {
            point,
            outlook: outlook.for_last_mover(),
            line: iter::once(point.into()).chain(sequel).collect(),
            // The choice here is only as deep as this position's own search, however deep one line goes.
            depth: self.depth.saturating_add(1),
        })
    }
}
