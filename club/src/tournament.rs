//! A tournament's arithmetic: who meets whom, for how many rounds, and who leads.

mod field;
mod look_ahead;
mod matching;
mod round;
mod round_robin;
mod seats;
mod standings;
mod swiss;
mod system;

use serde::{Deserialize, Serialize};

use field::Field;
pub(crate) use round::Game;
pub use round::{Breach, COMPUTER, Number, Pairing, Proposal, Round};
pub use standings::{Standing, half_points, points};
pub use system::{System, UnknownSystem};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub system: System,
    pub planned_rounds: Option<u16>,
    pub rounds: Vec<Round>,
}

impl Tournament {
    /// Whether `player` has been paired, or had a bye.
    pub fn has_had(&self, player: Number) -> bool {
        let is_paired =
            |round: &Round| round.pairings.iter().any(|it| it.players.contains(&player));
        self.rounds.iter().any(|round| round.bye == Some(player) || is_paired(round))
    }

    /// The next round for `players`: those who take part now, in order of joining. `None` if there
    /// are fewer than two, or a round robin has no game left.
    pub fn pair(&self, players: &[Number], has_stand_in: bool) -> Option<Proposal> {
        let field = Field::new(&self.rounds, players, has_stand_in)?;
        let pairs = match self.system {
            System::Swiss => {
                let planned = usize::from(self.total_rounds(players));
                swiss::pair(&field, planned.saturating_sub(self.rounds.len() + 1))
            }
            System::RoundRobin => round_robin::pair(&field, &self.rounds)?,
        };
        Some(field.propose(&pairs))
    }

    /// How many rounds there will be if `players` stay. Never fewer than have begun.
    pub fn total_rounds(&self, players: &[Number]) -> u16 {
        let begun = self.rounds.len();
        let planned = self.planned_rounds.map(usize::from);
        let total = match (Field::new(&self.rounds, players, false), self.system) {
            (None, _) if begun == 0 => planned.unwrap_or(0),
            (None, _) => begun,
            (Some(field), System::Swiss) => {
                planned.unwrap_or_else(|| swiss::usual_rounds(&field, begun))
            }
            (Some(field), System::RoundRobin) => {
                round_robin::total_rounds(field, &self.rounds).min(planned.unwrap_or(usize::MAX))
            }
        };
        u16::try_from(total.max(begun)).unwrap_or(u16::MAX)
    }

    /// Whether no result is missing.
    pub fn is_round_over(&self) -> bool {
        self.rounds.iter().flat_map(|round| &round.pairings).all(|pairing| pairing.halves.is_some())
    }

    /// Whether at least one round was played, no result is missing, and no round is to come.
    pub fn is_finished(&self, players: &[Number]) -> bool {
        !self.rounds.is_empty()
            && self.is_round_over()
            && usize::from(self.total_rounds(players)) <= self.rounds.len()
    }

    /// Best first; `everybody` includes those who withdrew. Players equal in both figures share a
    /// rank, and are listed by number.
    pub fn standings(&self, everybody: &[Number]) -> Vec<Standing> {
        standings::of(self.system, &self.rounds, everybody)
    }
}
