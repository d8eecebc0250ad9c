//! What the coach thinks of one move.

use std::{fmt, str::FromStr};

use gomoku_rules::Move;
use serde::{Deserialize, Serialize};

use crate::coach::{Outlook, Unreadable};

// Chances and costs are in thousandths. One tempo swings them far, so the steps are wide.
const NEGLIGIBLE: u16 = 10;
const NOTICEABLE: u16 = 100;
const INACCURACY: u16 = 200;
const MISTAKE: u16 = 300;
const BLUNDER: u16 = 400;
/// From this on, a player has something to lose.
const FAIR: u16 = 200;
/// Below this a position counts as lost already, unless the move allows a forced win.
pub(super) const AS_GOOD_AS_LOST: u16 = 40;
/// A win this short is one that a player can be expected to see, or to see coming.
const PLAIN_WIN: u8 = 3;
/// A win this short is worth pointing out even if the position stays very good.
const SHORT_WIN: u8 = 6;

/// A judgement of one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
pub enum Verdict {
    /// Nothing better was found.
    Best,
    /// It gives away little, keeps a forced win, or comes in a position already lost.
    Good,
    /// It gives away some of the chance to win, or the last of it.
    Inaccuracy,
    /// It gives away much of it, or allows a forced win in a poor position.
    Mistake,
    /// It gives away most of it, or allows a forced win in a fair position.
    Blunder,
    /// It lets a forced win go.
    MissedWin,
}

impl Verdict {
    /// Every verdict.
    pub const ALL: [Self; 6] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder, Self::MissedWin];

    /// The verdict as one word.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Whether it is worse than [`Verdict::Good`].
    pub const fn is_fault(self) -> bool {
        !matches!(self, Self::Best | Self::Good)
    }

    /// From the outlook with the best move, and that with the move played.
    pub(super) fn of(best: Outlook, played: Outlook) -> Self {
        use Outlook::{Chance, Loses, Wins};
        let cost = best.thousandths().saturating_sub(played.thousandths());
        match (best, played) {
            _ if played >= best => Self::Best,
            (Wins(_), Wins(_)) | (Loses(_) | Outlook::HOPELESS, _) => Self::Good,
            (Wins(moves), _) => {
                // What is left may well be a win that is too long to prove.
                let least_cost = match moves {
                    _ if moves <= PLAIN_WIN => 1,
                    _ if moves <= SHORT_WIN => NEGLIGIBLE,
                    _ => NOTICEABLE,
                };
                if cost >= least_cost { Self::MissedWin } else { Self::Good }
            }
            (Chance(FAIR..), Loses(_)) => Self::Blunder,
            (Chance(AS_GOOD_AS_LOST..), Loses(..=PLAIN_WIN)) => Self::Blunder,
            (Chance(AS_GOOD_AS_LOST..), Loses(_)) | (_, Loses(..=PLAIN_WIN)) => Self::Mistake,
            (_, Loses(_)) => Self::Inaccuracy,
            _ if cost >= BLUNDER => Self::Blunder,
            _ if cost >= MISTAKE => Self::Mistake,
            _ if cost >= INACCURACY => Self::Inaccuracy,
            (_, Chance(..AS_GOOD_AS_LOST)) if cost >= NOTICEABLE => Self::Inaccuracy,
            _ if cost > NEGLIGIBLE => Self::Good,
            _ => Self::Best,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A verdict with its grounds. Outlooks are the mover's.
///
/// As text it is `VERDICT BEFORE AFTER / BETTER... / SEQUEL...`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Assessment {
    /// The judgement.
    pub verdict: Verdict,
    /// With the best move.
    pub before: Outlook,
    /// With the move that was played.
    pub after: Outlook,
    /// A better move and the play after it. Empty if none was found.
    pub better: Vec<Move>,
    /// The best play after the move that was played.
    pub sequel: Vec<Move>,
}

impl Assessment {
    /// Whether it is a fault, and more than the last straw in a position as good as lost.
    pub fn is_to_blame(&self) -> bool {
        self.verdict.is_fault() && !self.is_last_straw()
    }

    /// Whether it only allows a long forced win where there was next to no chance.
    pub(super) fn is_last_straw(&self) -> bool {
        self.verdict == Verdict::Inaccuracy && self.before.thousandths() < AS_GOOD_AS_LOST
    }

    /// The thousandths of a win that the move gave away.
    pub(super) fn cost(&self) -> u16 {
        self.before.thousandths().saturating_sub(self.after.thousandths())
    }

    /// Its cost, doubled if it walks into a forced loss or out of a forced win, which tells more.
    pub(super) fn weight(&self) -> u16 {
        self.cost() * if self.after.is_loss() || self.before.is_win() { 2 } else { 1 }
    }

    /// From 0 to 1: about a half for an inaccuracy, which any move that is to blame is at least.
    pub(super) fn accuracy(&self) -> f32 {
        let cost = self.cost().max(if self.is_to_blame() { INACCURACY } else { 0 });
        (1.0 - Outlook::Chance(cost).chance()).powi(3)
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.verdict, self.before, self.after)?;
        [&self.better, &self.sequel].into_iter().try_for_each(|line| {
            f.write_str(" /")?;
            line.iter().try_for_each(|played| write!(f, " {played}"))
        })
    }
}

impl FromStr for Assessment {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let [head, better, sequel] = text.split('/').collect::<Vec<_>>()[..] else {
            return Err(Unreadable);
        };
        let [verdict, before, after] = head.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(Unreadable);
        };
        let line = |text: &str| -> Result<_, _> {
            text.split_whitespace().map(|word| word.parse().map_err(|_| Unreadable)).collect()
        };
        Ok(Self {
            verdict: Verdict::ALL.into_iter().find(|v| v.name() == verdict).ok_or(Unreadable)?,
            before: before.parse()?,
            after: after.parse()?,
            better: line(better)?,
            sequel: line(sequel)?,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn giving_up_the_last_of_a_chance_is_a_fault() {
        use Outlook::{Chance, Loses};
        let verdicts = [(7, Loses(14)), (170, Chance(2)), (170, Chance(50)), (60, Chance(2))]
            .map(|(best, played)| Verdict::of(Chance(best), played));
        assert_eq!(
            verdicts,
            [Verdict::Inaccuracy, Verdict::Inaccuracy, Verdict::Good, Verdict::Good]
        );
        assert_eq!(Verdict::of(Loses(14), Loses(9)), Verdict::Good);
    }
}
