//! Standings, held to examples worked by hand.

use gomoku_club::{COMPUTER, Number, System, Tournament, points};

use crate::simulation::round;

/// Rank, number, points and tie-break.
fn lines(tournament: &Tournament, everybody: &[Number]) -> Vec<String> {
    let line = |s: gomoku_club::Standing| {
        let [score, tie_break] = [2 * u32::from(s.halves), s.tie_break_quarters].map(points);
        format!("{} {} {score} {tie_break}", s.rank, s.number)
    };
    tournament.standings(everybody).into_iter().map(line).collect()
}

#[test]
fn buchholz_adds_up_the_opponents_scores() {
    let rounds = vec![
        round(&[(1, 2, 2), (3, 4, 1)], Some(5)),
        round(&[(5, 1, 0), (2, 3, 2), (COMPUTER, 4, 1)], None),
        round(&[(1, 4, 1), (2, 5, 0)], None),
    ];
    let swiss = Tournament { rounds, ..Tournament::default() };
    // 1 met 2, 5 and 4, who have 1, 2 and 1.5. 3 left after meeting 4 and 2, and 6 never played.
    let expected = ["1 1 2.5 4.5", "2 5 2 3.5", "3 4 1.5 3", "4 2 1 5", "5 3 0.5 2.5", "6 6 0 0"];
    assert_eq!(lines(&swiss, &[COMPUTER, 1, 2, 3, 4, 5, 6]), expected);
}

#[test]
fn sonneborn_berger_counts_those_beaten_and_half_of_those_drawn_with() {
    let rounds = vec![
        round(&[(1, 4, 2), (2, 3, 2)], None),
        round(&[(4, 3, 1), (1, 2, 0)], None),
        round(&[(2, 4, 0), (3, 1, 0)], None),
    ];
    let all = Tournament { system: System::RoundRobin, planned_rounds: None, rounds };
    // 2 beat 3 and 1, for 0.5 + 2. 4 drew with 3 and beat 2, for 0.25 + 2.
    assert_eq!(
        lines(&all, &[1, 2, 3, 4]),
        ["1 2 2 2.5", "2 1 2 2", "3 4 1.5 2.25", "4 3 0.5 0.75"]
    );
}

#[test]
fn equals_share_a_rank_and_a_running_game_counts_for_nothing() {
    let rounds = vec![round(&[(4, 1, 2), (3, 2, 2)], None), round(&[(3, 4, 0)], None)];
    let mut swiss = Tournament { rounds, ..Tournament::default() };
    swiss.rounds[1].pairings[0].halves = None;
    assert_eq!(lines(&swiss, &[4, 3, 2, 1]), ["1 3 1 0", "1 4 1 0", "3 1 0 1", "3 2 0 1"]);
}
