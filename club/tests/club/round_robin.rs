//! Round robins.

use gomoku_club::System;

use crate::evening::Evening;
use crate::referee;

/// Plays a round if one is left, and gives how many rules it broke.
fn play_round(evening: &mut Evening) -> Option<usize> {
    let proposal = evening.propose()?;
    let playing = referee::check(&evening.tournament.rounds, &proposal, evening.has_stand_in);
    assert!(playing.len() >= 2 && playing.iter().all(|player| evening.players.contains(player)));
    evening.play(proposal.round);
    Some(proposal.breaches.len())
}

/// Plays to the end, which must come when it was foretold, with everybody having met once.
fn finish(evening: &mut Evening) -> usize {
    let foretold = evening.tournament.total_rounds(&evening.players);
    let breaches = std::iter::from_fn(|| play_round(evening)).sum();
    let rounds = &evening.tournament.rounds;
    let leeway = usize::from(evening.has_stand_in);
    assert!(rounds.len().abs_diff(foretold.into()) <= leeway, "{foretold} were foretold");
    assert!(evening.tournament.is_finished(&evening.players));
    for &a in &evening.players {
        assert!(referee::byes(rounds, a) <= 1);
        assert!(evening.players.iter().all(|&b| b <= a || referee::meetings(rounds, a, b) == 1));
    }
    breaches
}

#[test]
fn a_fixed_field_takes_the_fewest_rounds_with_balanced_seats() {
    for (players, has_stand_in) in (2..=35).flat_map(|players| [(players, false), (players, true)])
    {
        let mut evening = Evening::new(System::RoundRobin, players, None, 1);
        evening.has_stand_in = has_stand_in;
        assert_eq!(finish(&mut evening), 0);
        let rounds = &evening.tournament.rounds;
        assert_eq!(rounds.len(), usize::from(players - 1 + players % 2));
        for player in 1..=players {
            let seats = referee::seats(rounds, player);
            assert!(seats.len().abs_diff(2 * seats.iter().sum::<usize>()) <= 1);
            assert_eq!(referee::byes(rounds, player), usize::from(players % 2));
        }
    }
}

#[test]
fn all_who_stay_meet_once_and_soon() {
    for seed in 0..1000 {
        let mut evening = Evening::new(System::RoundRobin, 3 + (seed % 10) as u16, None, seed);
        for _ in 0..=seed % 7 {
            play_round(&mut evening);
            evening.stir();
        }
        let Evening { players, tournament, .. } = &evening;
        let unmet = |&a| {
            let is_new = |&&b: &&_| b != a && referee::meetings(&tournament.rounds, a, b) == 0;
            players.iter().filter(is_new).count()
        };
        let least = tournament.rounds.len() + players.iter().map(unmet).max().unwrap_or(0);
        finish(&mut evening);
        assert!(evening.tournament.rounds.len() <= least + 1, "seed {seed}");
    }
}

#[test]
fn a_withdrawal_adds_no_round() {
    for (players, before) in (4..=16).flat_map(|players| (1..3).map(move |n| (players, n))) {
        let mut evening = Evening::new(System::RoundRobin, players, None, 1);
        let planned = evening.tournament.total_rounds(&evening.players);
        for _ in 0..before {
            play_round(&mut evening);
        }
        evening.players.remove(1);
        finish(&mut evening);
        assert!(evening.tournament.rounds.len() <= usize::from(planned), "{players} players");
    }
}

#[test]
fn planned_rounds_can_only_shorten_it() {
    let total = |planned| {
        let evening = Evening::new(System::RoundRobin, 6, Some(planned), 1);
        evening.tournament.total_rounds(&evening.players)
    };
    assert_eq!([3, 9].map(total), [3, 5]);
}

#[test]
fn a_latecomer_to_a_large_field_needs_a_round_for_each_opponent() {
    let mut evening = Evening::new(System::RoundRobin, 40, None, 1);
    for _ in 0..3 {
        play_round(&mut evening);
    }
    evening.players.push(41);
    assert_eq!(evening.tournament.total_rounds(&evening.players), 3 + 40);
}
