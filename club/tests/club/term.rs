//! The table of a term.

use gomoku_club::{Members, PastEvening, TermRow};

fn evening(id: &str, players: &[(&str, u16)], games: &[[u16; 3]]) -> PastEvening {
    let players = players.iter().map(|&(name, halves)| (name.to_owned(), halves)).collect();
    PastEvening { id: id.into(), players, games: games.into(), ..PastEvening::default() }
}

fn evenings() -> [PastEvening; 2] {
    [
        evening("1", &[("Ann", 2), ("Cy", 2), ("Bo", 0)], &[[0, 2, 2]]),
        evening("2", &[("Annie", 1), ("bo", 1)], &[[0, 1, 1]]),
    ]
}

/// Rank, half points, evenings, games and name.
fn lines(rows: &[TermRow]) -> Vec<String> {
    let line = |row: &TermRow| {
        format!("{} {} {} {} {}", row.rank, row.halves, row.evenings, row.games, row.name)
    };
    rows.iter().map(line).collect()
}

#[test]
fn points_attendance_and_games_add_up_by_name() {
    let mut members = Members::default();
    members.enrol_all(["Di", "di"]);
    let expected = ["1 2 1 1 Ann", "1 2 1 0 Cy", "3 1 1 1 Annie", "3 1 2 2 Bo", "5 0 0 0 Di"];
    assert_eq!(lines(&members.term(&evenings())), expected);
}

#[test]
fn a_first_win_is_rated_as_glicko_2_has_it() {
    // By hand: g = 0.669 and v = 8.93 give a new deviation of 290.3, and a change of 162.3.
    let rows = Members::default().term(&evenings()[..1]);
    assert_eq!(rows.iter().map(|row| row.rating).collect::<Vec<_>>(), [1662, 1500, 1338]);
}

#[test]
fn a_merged_duplicate_counts_as_if_it_had_always_been_the_member() {
    let mut members = Members::default();
    members.merge("Annie", "Ann");
    let mut spelt_right = evenings();
    spelt_right[1].players[0].0 = "Ann".into();
    assert_eq!(members.term(&evenings()), Members::default().term(&spelt_right));
    assert_eq!(members.proper_name(" ANNIE"), "Ann");
    members.merge("Ann", "ANN");
    assert_eq!(members.proper_name("annie"), "ANN");
}

#[test]
fn a_new_term_starts_the_table_again_and_keeps_the_ratings() {
    let (mut members, evenings) = (Members::default(), evenings());
    let rating = |members: &Members| {
        members.term(&evenings).into_iter().find(|row| row.name == "Ann").unwrap().rating
    };
    let before = rating(&members);
    members.last_term_ended = "1".into();
    assert_eq!(
        lines(&members.term(&evenings))[..3],
        ["1 1 1 1 Annie", "1 1 1 1 Bo", "3 0 0 0 Ann"]
    );
    assert_eq!(rating(&members), before);
}
