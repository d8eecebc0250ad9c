//! Standings, held to FIDE's published examples and to a naive count.

use gomoku_club::{COMPUTER, GameResult, Number, Pairing, Round, Standing, System, Tournament};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};

use crate::simulation::round;

const BOTH_ABSENT: u8 = GameResult::BothAbsent as u8;
const BY_FORFEIT: u8 = GameResult::FirstByForfeit as u8;

/// Each player's points and tie-break, in the order of their numbers.
fn figures(tournament: &Tournament, staying: &[Number], left: &[Number]) -> Vec<(f64, f64)> {
    let mut rows = tournament.standings(staying, left);
    rows.sort_by_key(|row| row.number);
    let figures =
        |row: &Standing| (f64::from(row.halves) / 2.0, f64::from(row.tie_break_quarters) / 4.0);
    rows.iter().map(figures).collect()
}

fn round_robin(rounds: Vec<Round>) -> Tournament {
    Tournament { system: System::RoundRobin, rounds, ..Tournament::default() }
}

/// The results and the answers are from Mario Held, "Exercises in Tie-Breaking" (FIDE, revision
/// 2403220900), as the tests of github.com/OttoMilvang/TieBreakServer give them.
#[test]
fn buchholz_is_that_of_fides_swiss_exercise() {
    #[rustfmt::skip]
    let mut rounds = vec![
        round(&[(1, 9, 2), (10, 2, 0), (3, 11, 1), (12, 4, 0), (5, 13, 0), (14, 6, 2), (7, 15, 2), (16, 8, 1)], None),
        round(&[(13, 1, 1), (2, 7, 2), (6, 3, 0), (15, 5, 2), (8, 14, 2), (9, 10, 0), (11, 16, 0)], Some(12)),
        round(&[(1, 2, 1), (3, 8, 2), (4, 13, 2), (5, 11, 2), (16, 7, 2), (10, 15, 0), (12, 14, BY_FORFEIT)], Some(6)),
        round(&[(15, 1, 0), (2, 16, 2), (4, 3, 1), (7, 5, 1), (6, 10, 2), (8, 13, 2), (11, 9, BY_FORFEIT)], None),
        round(&[(1, 4, 1), (3, 2, 1), (5, 10, 2), (8, 6, 0), (11, 7, 2), (13, 14, 0), (16, 15, 2)], Some(9)),
    ];
    (rounds[1].half_byes, rounds[2].half_byes, rounds[3].rounds_off) = (vec![4], vec![9], vec![14]);
    let points = [3.5, 4., 3.5, 3.5, 2.5, 3., 1.5, 2.5, 1.5, 1., 2.5, 2., 1.5, 2., 2., 3.5];
    let mut buchholz =
        [12.5, 13., 15.5, 15., 8.5, 12., 14.5, 13.5, 9., 13., 13.5, 11.5, 14., 11., 12., 12.5];
    // The exercise is for the rules of 2023. Those of 2026 cap the dummy's score: at 2.5 for the
    // byes of players 4 and 6, and for player 11 at the 1.5 of the opponent who did not come.
    (buchholz[3], buchholz[5], buchholz[10]) = (14., 11.5, 12.5);
    let staying = Vec::from_iter((1..=16).filter(|&player| player != 12));
    let swiss = Tournament { rounds, ..Tournament::default() };
    assert_eq!(figures(&swiss, &staying, &[12]), Vec::from_iter(points.into_iter().zip(buchholz)));
}

/// This is exercise 14 of the same paper.
#[test]
fn sonneborn_berger_is_that_of_fides_round_robin_exercise() {
    let tournament = round_robin(vec![
        round(&[(1, 5, 1), (2, 6, 2), (3, 4, 2)], None),
        round(&[(1, 2, 2), (6, 3, 0), (5, 4, 2)], None),
        round(&[(3, 1, 0), (2, 5, 2), (4, 6, 1)], None),
        round(&[(1, 4, 0), (2, 3, 1), (6, 5, BY_FORFEIT)], None),
        round(&[(6, 1, 0), (4, 2, 0), (3, 5, 2)], None),
    ]);
    let expected = [(3.5, 9.25), (3.5, 6.25), (3.5, 6.25), (1.5, 4.25), (1.5, 3.25), (1.5, 2.25)];
    assert_eq!(figures(&tournament, &[1, 2, 3, 4, 5, 6], &[]), expected);
}

#[test]
fn whoever_wins_every_game_wins_a_round_robin_that_somebody_has_left() {
    let mut rounds = vec![
        round(&[(2, 5, 2), (3, 4, 2)], Some(1)),
        round(&[(1, 3, 2), (4, 5, 2)], Some(2)),
        round(&[(2, 4, 2)], Some(3)),
        round(&[(1, 2, 2)], None),
        round(&[(1, 4, 2), (2, 3, 2)], None),
    ];
    let points = |rounds: &[Round]| {
        let figures = figures(&round_robin(rounds.to_vec()), &[1, 2, 3, 4], &[5]);
        figures.into_iter().map(|(points, _)| points).collect::<Vec<_>>()
    };
    // Player 5 has played half of the games, and forfeits those against 1 and 3.
    assert_eq!(points(&rounds), [4., 3., 2., 1., 0.]);
    // With one game played, nobody gets anything for meeting player 5.
    rounds[1].pairings.pop();
    assert_eq!(points(&rounds), [3., 2., 1., 0., 0.]);
}

#[test]
fn a_round_robin_that_is_cut_short_gives_no_point_for_a_round_that_was_not_held() {
    let mut rounds = [
        round(&[(1, 6, 2), (2, 5, 2), (3, 4, 2)], None),
        round(&[(4, 6, 2), (5, 3, 2), (1, 2, 2)], None),
        round(&[(3, 1, 0), (4, 5, 2)], Some(2)),
    ];
    let points = |held: &[Round]| {
        let planned_rounds = Some(held.len() as u16);
        let tournament = Tournament { planned_rounds, ..round_robin(held.to_vec()) };
        let figures = figures(&tournament, &[1, 2, 3, 4, 5], &[6]);
        figures.into_iter().map(|(points, _)| points).collect::<Vec<_>>()
    };
    assert_eq!(points(&rounds[..2]), [2., 1., 1., 1., 1., 0.]);
    // Player 2 was left without an opponent by player 6.
    assert_eq!(points(&rounds), [3., 2., 1., 2., 1., 0.]);
    (rounds[2].bye, rounds[2].rounds_off) = (None, vec![2]);
    assert_eq!(points(&rounds), [3., 1., 1., 2., 1., 0.]);
}

#[test]
fn equals_share_a_rank_and_a_running_game_counts_for_nothing() {
    let rounds =
        vec![round(&[(4, 1, 2), (3, 2, 2)], None), round(&[(3, 4, 0), (1, 2, BOTH_ABSENT)], None)];
    let mut swiss = Tournament { rounds, ..Tournament::default() };
    swiss.rounds[1].pairings[0].result = None;
    let rows = swiss.standings(&[4, 3, 2, 1], &[]);
    let rows: Vec<_> = rows.iter().map(|row| (row.rank, row.number, row.halves)).collect();
    assert_eq!(rows, [(1, 3, 2), (1, 4, 2), (3, 1, 0), (3, 2, 0)]);
}

/// A round for one player, in the categories of article 16.2.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    Played(Number, f64),
    FullBye,
    Computer(f64),
    ForfeitWin(Number),
    ForfeitLoss(Number),
    RequestedBye(f64),
}

fn entry(round: &Round, player: Number) -> Entry {
    for Pairing { players, result } in &round.pairings {
        let Some(seat) = players.iter().position(|&one| one == player) else { continue };
        let opponent = players[1 - seat];
        let played = |first: f64| {
            let points = if seat == 0 { first } else { 1.0 - first };
            if opponent == COMPUTER {
                Entry::Computer(points)
            } else {
                Entry::Played(opponent, points)
            }
        };
        return match (result.expect("a result").to_string().as_str(), seat) {
            ("+-", 0) | ("-+", 1) => Entry::ForfeitWin(opponent),
            ("+-" | "-+" | "0-0", _) => Entry::ForfeitLoss(opponent),
            (score, _) => played(score.parse().expect("a score")),
        };
    }
    match round.bye == Some(player) {
        true => Entry::FullBye,
        false => Entry::RequestedBye(if round.half_byes.contains(&player) { 0.5 } else { 0.0 }),
    }
}

fn worth(entry: Entry) -> f64 {
    match entry {
        Entry::Played(_, points) | Entry::Computer(points) | Entry::RequestedBye(points) => points,
        Entry::FullBye | Entry::ForfeitWin(_) => 1.0,
        Entry::ForfeitLoss(_) => 0.0,
    }
}

fn naive_swiss(rounds: &[Round], player: Number) -> (f64, f64) {
    let entries = |player| Vec::from_iter(rounds.iter().map(|round| entry(round, player)));
    let is_voluntary =
        |entry: &Entry| matches!(entry, Entry::RequestedBye(_) | Entry::ForfeitLoss(_));
    let adjusted = |player| -> f64 {
        let entries = entries(player);
        let value = |index: usize| match entries[index] {
            Entry::RequestedBye(_) if entries[index..].iter().all(is_voluntary) => 0.5,
            entry => worth(entry),
        };
        (0..entries.len()).map(value).sum()
    };
    let score: f64 = entries(player).into_iter().map(worth).sum();
    let contribution = |entry| match entry {
        Entry::Played(opponent, _) => adjusted(opponent),
        Entry::ForfeitWin(opponent) | Entry::ForfeitLoss(opponent) if opponent != COMPUTER => {
            score.min(adjusted(opponent))
        }
        _ => score.min(0.5 * rounds.len() as f64),
    };
    (score, entries(player).into_iter().map(contribution).sum())
}

/// Fills in the whole grid, as an arbiter would.
fn naive_round_robin(tournament: &Tournament, count: Number, left: &[Number]) -> Vec<(f64, f64)> {
    let meetings = if tournament.system == System::RoundRobin { 1 } else { 2 };
    let entries = |player| tournament.rounds.iter().map(move |round| entry(round, player));
    let is_dropped = |player| {
        let played = entries(player).filter(|entry| matches!(entry, Entry::Played(..))).count();
        left.contains(&player) && (played as f64) < 0.5 * f64::from(meetings * (count - 1))
    };
    let against = |player, opponent| -> f64 {
        let is_meeting = |entry: &Entry| matches!(*entry, Entry::Played(other, _) | Entry::ForfeitWin(other) | Entry::ForfeitLoss(other) if other == opponent);
        let scores: Vec<_> = entries(player).filter(is_meeting).map(worth).collect();
        let unplayed = meetings.saturating_sub(scores.len() as u16);
        let wins_unplayed = left.contains(&opponent) && !left.contains(&player);
        let points = scores.iter().sum::<f64>() + f64::from(unplayed * u16::from(wins_unplayed));
        if is_dropped(player) || is_dropped(opponent) { 0.0 } else { points }
    };
    let score = |player| (1..=count).map(|opponent| against(player, opponent)).sum::<f64>();
    let tie_break = |player| (1..=count).map(|other| against(player, other) * score(other)).sum();
    (1..=count).map(|player| (score(player), tie_break(player))).collect()
}

/// Anybody may meet anybody, with every result and every way to miss a round.
fn any_round(mut players: Vec<Number>, random: &mut StdRng) -> Round {
    players.shuffle(random);
    let mut round = Round::default();
    while let Some(player) = players.pop() {
        let result = GameResult::from_repr([0, 0, 1, 2, 2, 2, 3, 4, 5][random.random_range(0..9)]);
        match random.random_range(0..16) {
            0 => round.half_byes.push(player),
            1 => round.rounds_off.push(player),
            2 => {}
            _ => match players.pop().or(random.random_bool(0.3).then_some(COMPUTER)) {
                Some(other) => round.pairings.push(Pairing { players: [player, other], result }),
                None => round.bye = Some(player),
            },
        }
    }
    round
}

#[test]
fn standings_equal_a_naive_count_with_every_kind_of_unplayed_game() {
    for seed in 0..6000 {
        let random = &mut StdRng::seed_from_u64(seed);
        let system =
            [System::Swiss, System::RoundRobin, System::DoubleRoundRobin][seed as usize % 3];
        let count = random.random_range(2..10);
        let (mut staying, mut left) = (Vec::from_iter(1..=count), Vec::new());
        let mut tournament = Tournament { system, ..Tournament::default() };
        for _ in 0..random.random_range(1..12) {
            tournament.rounds.push(any_round(staying.clone(), random));
            left.extend(staying.extract_if(.., |_| random.random_bool(0.06)));
        }
        let expected = match system {
            System::Swiss => (1..=count).map(|one| naive_swiss(&tournament.rounds, one)).collect(),
            System::RoundRobin | System::DoubleRoundRobin => {
                naive_round_robin(&tournament, count, &left)
            }
        };
        assert_eq!(figures(&tournament, &staying, &left), expected, "seed {seed}");
        for row in tournament.standings(&staying, &left) {
            let own = expected[usize::from(row.number) - 1];
            let better = expected.iter().filter(|&&other| other > own).count();
            assert_eq!(usize::from(row.rank), better + 1, "seed {seed}");
        }
    }
}
