//! Tournaments to test with: written out, or played by chance.

use gomoku_club::{Breach, GameResult, Lineup, Number, Pairing, Round, System, Tournament};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

/// A round of games, each the first seat, the second, and the number of its result.
pub(crate) fn round(games: &[(Number, Number, u8)], bye: Option<Number>) -> Round {
    let pairing =
        |&(a, b, halves)| Pairing { players: [a, b], result: GameResult::from_repr(halves) };
    Round { pairings: games.iter().map(pairing).collect(), bye, ..Round::default() }
}

pub(crate) fn lineup(players: &[Number]) -> Lineup {
    Lineup { players: players.to_vec(), ..Lineup::default() }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Proposal {
    pub(crate) round: Round,
    pub(crate) breaches: Vec<Breach>,
}

pub(crate) struct Simulation {
    pub(crate) tournament: Tournament,
    pub(crate) players: Vec<Number>,
    pub(crate) everybody: Vec<Number>,
    pub(crate) has_stand_in: bool,
    pub(crate) rng: StdRng,
}

impl Simulation {
    pub(crate) fn new(system: System, players: u16, rounds: Option<u16>, seed: u64) -> Self {
        Self {
            tournament: Tournament { system, planned_rounds: rounds, ..Tournament::default() },
            players: (1..=players).collect(),
            everybody: (1..=players).collect(),
            has_stand_in: seed.is_multiple_of(3),
            rng: StdRng::seed_from_u64(seed),
        }
    }

    pub(crate) fn propose(&self) -> Option<Proposal> {
        let lineup = Lineup { has_stand_in: self.has_stand_in, ..lineup(&self.players) };
        let round = self.tournament.pair(&lineup)?;
        Some(Proposal { breaches: self.tournament.breaches(&round), round })
    }

    pub(crate) fn play(&mut self, mut round: Round) {
        for pairing in &mut round.pairings {
            pairing.result =
                GameResult::from_repr([0, 0, 0, 1, 2, 2, 2, 2][self.rng.random_range(0..8)]);
        }
        self.tournament.rounds.push(round);
    }

    /// Maybe somebody comes, leaves or comes back, a result is corrected, or the stand-in changes.
    pub(crate) fn stir(&mut self) {
        match self.rng.random_range(0..8) {
            0 => {
                let number = self.everybody.len() as Number + 1;
                self.everybody.push(number);
                self.players.push(number);
            }
            1 | 2 => {
                let number = self.rng.random_range(1..=self.everybody.len() as Number);
                match self.players.binary_search(&number) {
                    Ok(index) => drop(self.players.remove(index)),
                    Err(index) => self.players.insert(index, number),
                }
            }
            3 => {
                let games = self.tournament.rounds.iter_mut().flat_map(|r| &mut r.pairings);
                if let Some(game) = games.into_iter().nth(self.rng.random_range(0..8)) {
                    game.result = GameResult::from_repr(self.rng.random_range(0..=2));
                }
            }
            4 => self.has_stand_in ^= true,
            _ => {}
        }
    }
}
