//! Scores, tie-breaks and ranks.
//!
//! Unplayed rounds count as in FIDE's Play-Off and Tie-Break Regulations (Handbook C.07) of
//! 1 March 2026. The articles that are named below are theirs.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use gomoku_protocol::club::{Number, System};

use super::{
    Tournament,
    round::{COMPUTER, Kind, PlayerRound, Round},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub rank: u16,
    pub number: Number,
    /// The score, in half points.
    pub halves: u16,
    /// Buchholz, or in a round robin Sonneborn-Berger, in quarter points.
    pub tie_break_quarters: u32,
}

/// Writes quarter points as a decimal number, such as `0`, `2.5` or `1.25`.
pub fn points(quarters: u32) -> String {
    (f64::from(quarters) / 4.0).to_string()
}

/// Writes half points as a decimal number.
pub fn half_points(halves: impl Into<u32>) -> String {
    points(2 * halves.into())
}

/// Each player's score in half points, and tie-break in quarter points.
type Figures = BTreeMap<Number, (u32, u32)>;

pub(super) fn of(tournament: &Tournament, staying: &[Number], left: &[Number]) -> Vec<Standing> {
    let figures = match tournament.system {
        System::Swiss => swiss(&tournament.rounds),
        System::RoundRobin | System::DoubleRoundRobin => round_robin(tournament, staying, left),
    };
    let standing = |number| {
        let (halves, tie_break_quarters) = figures.get(&number).copied().unwrap_or_default();
        let halves = halves.try_into().unwrap_or(u16::MAX);
        Standing { rank: 0, number, halves, tie_break_quarters }
    };
    let mut standings: Vec<_> = everybody(staying, left).into_iter().map(standing).collect();
    let key = |standing: &Standing| Reverse((standing.halves, standing.tie_break_quarters));
    standings.sort_by_key(key);
    let mut above = 0;
    for equals in standings.chunk_by_mut(|a, b| key(a) == key(b)) {
        let rank = above + 1;
        for standing in equals {
            standing.rank = rank;
            above += 1;
        }
    }
    standings
}

fn everybody(staying: &[Number], left: &[Number]) -> BTreeSet<Number> {
    staying.iter().chain(left).copied().filter(|&number| number != COMPUTER).collect()
}

fn swiss(rounds: &[Round]) -> Figures {
    // A round in which a player does not appear is a round off (16.1.1).
    let mut histories = BTreeMap::<Number, Vec<PlayerRound>>::new();
    for (index, round) in rounds.iter().enumerate() {
        for own in round.by_player() {
            let (kind, opponent) = (Kind::RoundOff, COMPUTER);
            let absent = PlayerRound { kind, opponent, seat: None, halves: 0, ..own };
            histories.entry(own.player).or_insert_with(|| vec![absent; rounds.len()])[index] = own;
        }
    }
    let for_opponents: BTreeMap<_, _> =
        histories.iter().map(|(&player, history)| (player, adjusted_score(history))).collect();
    let figures = |history: &[PlayerRound]| {
        let score: u32 = history.iter().map(|own| u32::from(own.halves)).sum();
        // An unplayed round is a game against a dummy with the player's own score. The dummy has at
        // most the score of the opponent who was due, or else half of all points (16.4).
        let opponents_score = |own: &PlayerRound| match (own.kind, for_opponents.get(&own.opponent))
        {
            (Kind::NoResult, _) => 0,
            (Kind::Played, Some(&theirs)) => theirs,
            (_, Some(&theirs)) => score.min(theirs),
            (_, None) => score.min(rounds.len() as u32),
        };
        (score, 2 * history.iter().map(opponents_score).sum::<u32>())
    };
    histories.iter().map(|(&player, history)| (player, figures(history))).collect()
}

/// The score that counts for a player's opponents. A round off counts as a draw if the player was
/// never there to play afterwards (16.2.5 and 16.3).
fn adjusted_score(history: &[PlayerRound]) -> u32 {
    let (mut score, mut is_back_later) = (0, false);
    for own in history.iter().rev() {
        let mut halves = own.halves;
        match own.kind {
            Kind::HalfBye | Kind::RoundOff if !is_back_later => halves = 1,
            Kind::HalfBye | Kind::RoundOff | Kind::BothAbsent => {}
            Kind::Forfeit => is_back_later |= halves > 0,
            Kind::NoResult | Kind::Played | Kind::Bye => is_back_later = true,
        }
        score += u32::from(halves);
    }
    score
}

/// What the players who left a round robin mean for the others.
pub(crate) struct Leavers {
    /// These played under half of their games, so none of their games counts for anybody.
    pub(crate) dropped: BTreeSet<Number>,
    /// A winner and a loser for each game that another leaver did not stay for.
    pub(crate) forfeits: Vec<[Number; 2]>,
}

impl Leavers {
    pub(crate) fn of(tournament: &Tournament, staying: &[Number], left: &[Number]) -> Self {
        let everybody = everybody(staying, left);
        let (gone, stayers): (Vec<Number>, Vec<_>) =
            everybody.iter().partition(|player| left.contains(player));
        let meetings = tournament.meetings_allowed();
        let mut games = BTreeMap::<Number, Vec<(usize, PlayerRound)>>::new();
        for (index, round) in tournament.rounds.iter().enumerate() {
            for own in round.by_player().filter(|own| own.opponent != COMPUTER) {
                games.entry(own.player).or_default().push((index, own));
            }
        }
        let games_of = |player| games.get(&player).into_iter().flatten();
        let met = |one, other| games_of(one).filter(|(_, own)| own.opponent == other).count();
        let games_due = meetings * everybody.len().saturating_sub(1);
        let lacks_games =
            |&one: &Number| stayers.iter().any(|&other| other != one && met(one, other) < meetings);
        // A tournament that is cut short has no more games than rounds.
        let last_round = (tournament.planned_rounds.map(usize::from))
            .filter(|&planned| planned < games_due + meetings * (everybody.len() % 2))
            .filter(|_| stayers.iter().any(lacks_games));
        let games_due = last_round.map_or(games_due, |last| last.min(games_due));

        let mut leavers = Self { dropped: BTreeSet::new(), forfeits: Vec::new() };
        let mut forfeited_rounds = BTreeSet::new();
        for leaver in gone {
            if 2 * games_of(leaver).filter(|(_, own)| own.kind == Kind::Played).count() < games_due
            {
                leavers.dropped.insert(leaver);
                continue;
            }
            let left_before = games_of(leaver).last().map_or(0, |(index, _)| index + 1);
            for &winner in &stayers {
                // There, a forfeit takes the place of a round in which the winner had no opponent.
                let mut idle_rounds = (left_before..tournament.rounds.len())
                    .filter(|&round| games_of(winner).all(|&(index, _)| index != round))
                    .filter(|&round| was_ready(&tournament.rounds[..=round], winner))
                    .filter(|&round| {
                        let both = [(winner, round), (leaver, round)];
                        let are_free = both.iter().all(|one| !forfeited_rounds.contains(one));
                        forfeited_rounds.extend(both.into_iter().filter(|_| are_free));
                        are_free
                    });
                let due = (met(leaver, winner)..meetings)
                    .filter(|_| last_round.is_none() || idle_rounds.next().is_some());
                leavers.forfeits.extend(due.map(|_| [winner, leaver]));
            }
        }
        leavers
    }
}

/// Whether `player` had been entered by the last of `rounds`, and did not ask to sit that one out.
fn was_ready(rounds: &[Round], player: Number) -> bool {
    rounds.iter().any(|round| round.seats(player))
        && rounds.last().is_some_and(|last| !last.rounds_off.contains(&player))
}

/// Only games between two players score, and a forfeit counts as a game (15.2).
fn round_robin(tournament: &Tournament, staying: &[Number], left: &[Number]) -> Figures {
    let Leavers { dropped, forfeits } = Leavers::of(tournament, staying, left);
    let counts = |player: &Number| *player != COMPUTER && !dropped.contains(player);
    let rounds = tournament.rounds.iter().flat_map(Round::by_player);
    let games: Vec<_> = rounds
        .map(|own| ([own.player, own.opponent], u32::from(own.halves)))
        .filter(|(players, _)| players.iter().all(counts))
        .chain(forfeits.into_iter().map(|players| (players, 2)))
        .collect();
    let mut figures = Figures::new();
    for &([player, _], halves) in &games {
        figures.entry(player).or_default().0 += halves;
    }
    for &([player, opponent], halves) in &games {
        let (opponents_score, _) = figures.get(&opponent).copied().unwrap_or_default();
        figures.entry(player).or_default().1 += halves * opponents_score;
    }
    figures
}
