//! A tournament's arithmetic: who meets whom, for how many rounds, and who leads.

mod field;
mod look_ahead;
mod matching;
mod round;
mod round_robin;
mod seats;
mod standings;
mod swiss;

use gomoku_protocol::club::{Number, System};
use serde::{Deserialize, Serialize};

use field::Field;
pub use round::{Breach, COMPUTER, Pairing, Round};
pub(crate) use round::{Kind, PlayerRound};
pub(crate) use standings::Leavers;
pub use standings::{Standing, half_points, points};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub system: System,
    pub planned_rounds: Option<u16>,
    /// The first round's players, the top seed first. Everybody else follows by number.
    #[serde(default)]
    pub seeding: Vec<Number>,
    pub rounds: Vec<Round>,
}

/// Those who are to be paired.
#[derive(Clone, Debug, Default)]
pub struct Lineup {
    pub players: Vec<Number>,
    /// These are paired with each other where scores allow, so that few games need a wooden board.
    pub without_device: Vec<Number>,
    /// The computer plays whoever would have the bye.
    pub has_stand_in: bool,
}

impl Tournament {
    /// Whether `player` has been paired, or has had a bye or a round off.
    pub fn has_had(&self, player: Number) -> bool {
        self.rounds.iter().flat_map(Round::by_player).any(|own| own.player == player)
    }

    /// The next round, unless there are fewer than two players or a round robin has no game left.
    pub fn pair(&self, lineup: &Lineup) -> Option<Round> {
        let field = Field::new(self, lineup)?;
        let pairs = match self.system {
            System::Swiss if self.rounds.is_empty() => swiss::first_round(&field),
            System::Swiss => {
                let planned = usize::from(self.total_rounds(&lineup.players));
                swiss::pair(&field, planned.saturating_sub(self.rounds.len() + 1))
            }
            System::RoundRobin | System::DoubleRoundRobin => round_robin::pair(&field, self)?,
        };
        Some(field.round_of(&pairs))
    }

    /// The rules of pairing that `next` would break as the next round.
    pub fn breaches(&self, next: &Round) -> Vec<Breach> {
        Field::breaches(self, next)
    }

    /// How many rounds there will be if `players` stay. It is never fewer than have begun.
    pub fn total_rounds(&self, players: &[Number]) -> u16 {
        let begun = self.rounds.len();
        let planned = self.planned_rounds.map(usize::from);
        let lineup = Lineup { players: players.to_vec(), ..Lineup::default() };
        let total = match (Field::new(self, &lineup), self.system) {
            (None, _) if begun == 0 => planned.unwrap_or(0),
            (None, _) => begun,
            (Some(field), System::Swiss) => {
                planned.unwrap_or_else(|| swiss::usual_rounds(&field, begun))
            }
            (Some(field), System::RoundRobin | System::DoubleRoundRobin) => {
                round_robin::total_rounds(field, self, &lineup).min(planned.unwrap_or(usize::MAX))
            }
        };
        u16::try_from(total.max(begun)).unwrap_or(u16::MAX)
    }

    /// Whether no result is missing.
    pub fn is_round_over(&self) -> bool {
        self.rounds.iter().flat_map(|round| &round.pairings).all(|pairing| pairing.result.is_some())
    }

    /// Whether at least one round was played, no result is missing, and no round is to come.
    pub fn is_finished(&self, players: &[Number]) -> bool {
        !self.rounds.is_empty()
            && self.is_round_over()
            && usize::from(self.total_rounds(players)) <= self.rounds.len()
    }

    /// Ranks those who stay and those who have left, the best first. Players who are equal in both
    /// figures share a rank, and are listed by number.
    pub fn standings(&self, staying: &[Number], left: &[Number]) -> Vec<Standing> {
        standings::of(self, staying, left)
    }

    /// How often two players are to meet at most.
    fn meetings_allowed(&self) -> usize {
        match self.system {
            System::Swiss | System::RoundRobin => 1,
            System::DoubleRoundRobin => 2,
        }
    }

    /// The distinct `players` in the order of their seeds, without the computer.
    fn seeded(&self, players: impl Iterator<Item = Number>) -> Vec<Number> {
        let mut players: Vec<_> = players.filter(|&player| player != COMPUTER).collect();
        players.sort_unstable();
        players.dedup();
        let seed = |player: &Number| self.seeding.iter().position(|seeded| seeded == player);
        players.sort_by_cached_key(|player| seed(player).unwrap_or(usize::MAX));
        players
    }
}
