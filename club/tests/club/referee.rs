//! The rules of pairing, written again in the plainest way.

use gomoku_club::{Breach, COMPUTER, Number, Pairing, Round};

use crate::simulation::Proposal;

fn games(rounds: &[Round]) -> impl Iterator<Item = &Pairing> {
    rounds.iter().flat_map(|round| &round.pairings)
}

pub(crate) fn meetings(rounds: &[Round], a: Number, b: Number) -> usize {
    games(rounds).filter(|game| game.players == [a, b] || game.players == [b, a]).count()
}

pub(crate) fn byes(rounds: &[Round], player: Number) -> usize {
    meetings(rounds, player, COMPUTER) + rounds.iter().filter(|r| r.bye == Some(player)).count()
}

pub(crate) fn seats(rounds: &[Round], player: Number) -> Vec<usize> {
    games(rounds).filter_map(|game| game.players.iter().position(|&p| p == player)).collect()
}

pub(crate) fn halves(rounds: &[Round], player: Number) -> i32 {
    let score = |game: &Pairing| match (
        game.players,
        game.result.map(|result| i32::from(result.halves()[0])),
    ) {
        ([first, _], Some(halves)) if first == player => halves,
        ([_, second], Some(halves)) if second == player => 2 - halves,
        _ => 0,
    };
    let byes = rounds.iter().filter(|round| round.bye == Some(player)).count();
    games(rounds).map(score).sum::<i32>() + 2 * byes as i32
}

/// What is wrong with two meeting after `rounds`. With no stand-in, [`COMPUTER`] is the bye.
pub(crate) fn breaches(rounds: &[Round], pair: [Number; 2], has_stand_in: bool) -> Vec<Breach> {
    let mut found = Vec::new();
    let is_bye = pair.contains(&COMPUTER);
    if !is_bye && meetings(rounds, pair[0], pair[1]) > 0 {
        found.push(Breach::MeetAgain(pair[0], pair[1]));
    }
    for (seat, player) in pair.into_iter().enumerate().filter(|&(_, p)| p != COMPUTER) {
        if is_bye && byes(rounds, player) > 0 {
            found.push(Breach::SecondBye(player));
        }
        if has_stand_in || !is_bye {
            let mut seats = seats(rounds, player);
            seats.push(seat);
            if seats.ends_with(&[seat; 3]) {
                found.push(Breach::SeatThreeTimes(player));
            }
            let same = seats.iter().filter(|&&had| had == seat).count();
            if same > seats.len() - same + 2 {
                found.push(Breach::SeatImbalance(player));
            }
        }
    }
    found
}

/// The tables of `round`, and its bye as a pair with [`COMPUTER`].
pub(crate) fn pairs(round: &Round) -> Vec<[Number; 2]> {
    let tables = round.pairings.iter().map(|game| game.players);
    tables.chain(round.bye.map(|player| [player, COMPUTER])).collect()
}

/// Holds what is true of every proposal, and gives those who take part in it.
pub(crate) fn check(rounds: &[Round], proposal: &Proposal, has_stand_in: bool) -> Vec<Number> {
    let pairs = pairs(&proposal.round);
    let found: Vec<_> = pairs.iter().flat_map(|&p| breaches(rounds, p, has_stand_in)).collect();
    assert_eq!(proposal.breaches.len(), found.len(), "{proposal:?} after {rounds:?}");
    assert!(found.iter().all(|breach| proposal.breaches.contains(breach)), "{proposal:?}");

    let has_bye = pairs.as_flattened().contains(&COMPUTER);
    assert_eq!(proposal.round.bye.is_some(), has_bye && !has_stand_in);
    assert!(proposal.round.pairings.iter().all(|game| game.result.is_none()));
    let height = |pair: &[Number; 2]| {
        (!pair.contains(&COMPUTER)).then(|| halves(rounds, pair[0]).max(halves(rounds, pair[1])))
    };
    assert!(pairs.iter().rev().map(height).is_sorted(), "{proposal:?}");

    let mut playing = pairs.concat();
    playing.sort_unstable();
    assert!(playing.is_sorted_by(|a, b| a < b), "somebody plays twice in {proposal:?}");
    playing.retain(|&player| player != COMPUTER);
    playing
}

/// Every way to put `players`, and [`COMPUTER`] if they are odd, in pairs.
pub(crate) fn all_pairings(players: &[Number]) -> Vec<Vec<[Number; 2]>> {
    if players.len() % 2 == 1 {
        return all_pairings(&[players, &[COMPUTER]].concat());
    }
    let Some((&first, others)) = players.split_first() else { return vec![Vec::new()] };
    let with = |&second: &Number| {
        let rest: Vec<_> = others.iter().copied().filter(|&other| other != second).collect();
        all_pairings(&rest).into_iter().map(move |pairs| [pairs, vec![[first, second]]].concat())
    };
    others.iter().flat_map(with).collect()
}
