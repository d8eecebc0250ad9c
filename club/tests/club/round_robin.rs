//! Round robins.

use gomoku_club::System;

use crate::referee;
use crate::simulation::Simulation;

/// Plays a round if one is left, and gives how many rules it broke.
fn play_round(simulation: &mut Simulation) -> Option<usize> {
    let proposal = simulation.propose()?;
    let playing = referee::check(&simulation.tournament.rounds, &proposal, simulation.has_stand_in);
    assert!(playing.len() >= 2 && playing.iter().all(|player| simulation.players.contains(player)));
    simulation.play(proposal.round);
    Some(proposal.breaches.len())
}

/// Plays to the end, which must come when it was foretold, with everybody having met once.
fn finish(simulation: &mut Simulation) -> usize {
    let foretold = simulation.tournament.total_rounds(&simulation.players);
    let breaches = std::iter::from_fn(|| play_round(simulation)).sum();
    let rounds = &simulation.tournament.rounds;
    let leeway = usize::from(simulation.has_stand_in);
    assert!(rounds.len().abs_diff(foretold.into()) <= leeway, "{foretold} were foretold");
    assert!(simulation.tournament.is_finished(&simulation.players));
    for &a in &simulation.players {
        assert!(referee::byes(rounds, a) <= 1);
        assert!(simulation.players.iter().all(|&b| b <= a || referee::meetings(rounds, a, b) == 1));
    }
    breaches
}

#[test]
fn a_fixed_field_takes_the_fewest_rounds_with_balanced_seats() {
    for (players, has_stand_in) in (2..=35).flat_map(|players| [(players, false), (players, true)])
    {
        let mut simulation = Simulation::new(System::RoundRobin, players, None, 1);
        simulation.has_stand_in = has_stand_in;
        assert_eq!(finish(&mut simulation), 0);
        let rounds = &simulation.tournament.rounds;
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
        let mut simulation =
            Simulation::new(System::RoundRobin, 3 + (seed % 10) as u16, None, seed);
        for _ in 0..=seed % 7 {
            play_round(&mut simulation);
            simulation.stir();
        }
        let Simulation { players, tournament, .. } = &simulation;
        let unmet = |&a| {
            let is_new = |&&b: &&_| b != a && referee::meetings(&tournament.rounds, a, b) == 0;
            players.iter().filter(is_new).count()
        };
        let least = tournament.rounds.len() + players.iter().map(unmet).max().unwrap_or(0);
        finish(&mut simulation);
        assert!(simulation.tournament.rounds.len() <= least + 1, "seed {seed}");
    }
}

#[test]
fn a_withdrawal_adds_no_round() {
    for (players, before) in (4..=16).flat_map(|players| (1..3).map(move |n| (players, n))) {
        let mut simulation = Simulation::new(System::RoundRobin, players, None, 1);
        let planned = simulation.tournament.total_rounds(&simulation.players);
        for _ in 0..before {
            play_round(&mut simulation);
        }
        simulation.players.remove(1);
        finish(&mut simulation);
        assert!(simulation.tournament.rounds.len() <= usize::from(planned), "{players} players");
    }
}

#[test]
fn planned_rounds_can_only_shorten_it() {
    let total = |planned| {
        let simulation = Simulation::new(System::RoundRobin, 6, Some(planned), 1);
        simulation.tournament.total_rounds(&simulation.players)
    };
    assert_eq!([3, 9].map(total), [3, 5]);
}

#[test]
fn a_latecomer_to_a_large_field_needs_a_round_for_each_opponent() {
    let mut simulation = Simulation::new(System::RoundRobin, 40, None, 1);
    for _ in 0..3 {
        play_round(&mut simulation);
    }
    simulation.players.push(41);
    assert_eq!(simulation.tournament.total_rounds(&simulation.players), 3 + 40);
}

#[test]
fn in_a_double_round_robin_two_players_meet_once_in_each_seat() {
    for (players, seed) in (2..=14).flat_map(|players| (0..20).map(move |seed| (players, seed))) {
        let mut simulation = Simulation::new(System::DoubleRoundRobin, players, None, 3 * seed + 1);
        let is_fixed = seed == 0;
        while let Some(proposal) = simulation.propose() {
            assert!(!is_fixed || proposal.breaches.is_empty());
            simulation.play(proposal.round);
            if !is_fixed && simulation.tournament.rounds.len() < 6 {
                simulation.stir();
            }
        }
        let Simulation { tournament, players: staying, .. } = &simulation;
        assert!(tournament.is_finished(staying));
        let games = Vec::from_iter(tournament.rounds.iter().flat_map(|round| &round.pairings));
        for (&a, &b) in staying.iter().flat_map(|a| staying.iter().map(move |b| (a, b))) {
            let count = games.iter().filter(|game| game.players == [a, b]).count();
            assert_eq!(count, usize::from(a != b), "{players} players, seed {seed}");
        }
        if is_fixed {
            assert_eq!(tournament.rounds.len(), usize::from(2 * (players - 1 + players % 2)));
            let has_run = |&player| {
                referee::seats(&tournament.rounds, player).windows(3).any(|run| run == [run[0]; 3])
            };
            assert!(!staying.iter().any(has_run), "{players} players");
        }
    }
}
