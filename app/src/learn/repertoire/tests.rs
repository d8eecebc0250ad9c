//! Drilling a repertoire, leaving it, and guessing a game.

use rand::{SeedableRng, rngs::StdRng};

use super::*;
use crate::{
    learn::{
        drill::{
            Attempt, Stage,
            tests::{try_move, win},
        },
        learner::Shelf,
    },
    store::library::tests::folder,
    task,
};

/// h8, then h9 i9 (or j10) g7 j9, or i9 j8.
const LIBRARY: &[u8] =
    b"(;RU[Renju];B[hh](;W[hg](;B[ig];W[gi];B[jg]C[Strong];W[aa])(;B[jf]))(;W[ig];B[jh]))";

fn library() -> Record {
    gomoku_records::read(LIBRARY).unwrap().records.remove(0)
}

fn stored(home: &Home, moves_before: usize, color: Color) -> Repertoire {
    let record = library();
    let top = record.main_line().nth(moves_before).unwrap();
    let file = Repertoire::create(home, "Kagetsu", record, top, color).unwrap().file;
    Repertoire::open(home, &file).unwrap()
}

#[test]
fn a_mirror_image_is_right_and_another_line_is_no_fault() {
    let repertoire = stored(&folder().1, 0, Color::Black);
    let lines = repertoire.ends.values().map(|&end| repertoire.line(end).unwrap());
    let longest = lines.max_by_key(|line| line.moves.len()).unwrap();
    let mut attempt = Attempt::new(Exercise::Line(longest.into()));
    assert_eq!(try_move(&mut attempt, "h8"), Stage::Open(Some(2)));
    assert_eq!(try_move(&mut attempt, "f10"), Stage::Open(None));
    assert_eq!(
        attempt.remark().unwrap(),
        "That is in your repertoire too. This line goes on with i9."
    );
    try_move(&mut attempt, "g9");
    assert_eq!(attempt.remark().unwrap(), "Right. The reply is i7. Moves left: 1.");
    assert_eq!(
        (attempt.is_success(), try_move(&mut attempt, "j9")),
        (None, Stage::Wrong("j9".parse().ok()))
    );
    assert_eq!(try_move(&mut attempt, "f9"), Stage::Solved);
    assert!(attempt.remark().unwrap().ends_with("first try: 2 of 3."));
}

#[test]
fn lines_come_in_any_orientation_and_one_that_was_missed_comes_back_first() {
    let (_folder, home) = folder();
    let (repertoire, mut learner) = (stored(&home, 0, Color::Black), Learner::open(&home, 0).0);
    let random = &mut StdRng::seed_from_u64(1);
    let sittings = (0..20).flat_map(|_| repertoire.lines(&learner, 0, random));
    let replies = BTreeSet::from_iter(sittings.map(|line| line.known_line()[1].to_string()));
    assert_eq!(replies.len(), 8, "{replies:?}");

    let mut run = repertoire.run(&learner, 0).unwrap();
    let missed = run.attempt.exercise.key();
    run.attempt.show_answer();
    while run.ending(&learner).is_none() {
        win(&mut run.attempt);
        run.note(&mut learner, 0);
        run.go_on(&learner);
    }
    assert_eq!([0, 1].map(|day| repertoire.counts(&learner, day)), [[3, 2, 0], [3, 2, 1]]);
    assert_eq!(repertoire.lines(&learner, 1, random)[0].key(), missed);
    let due = Shelf::new(&learner, Default::default(), None, 1).due;
    assert_eq!(
        (Vec::from_iter(due.iter().map(Exercise::key)), learner.puzzle_rating().count),
        (vec![missed], 0)
    );
    let own_lines = || Repertoire::own_lines(&home, &repertoire.file);
    let (all, _branch) = (own_lines(), stored(&home, 2, Color::Black));
    assert_eq!((all.len(), own_lines().len()), (3, 1));
    learner.forget(&all);
    assert!(Shelf::new(&learner, Default::default(), None, 1).due.is_empty());
    task::finish();
}

#[test]
fn a_branch_has_only_its_own_lines() {
    let (_folder, home) = folder();
    let learner = Learner::open(&home, 0).0;
    let lines = |color| stored(&home, 2, color).lines(&learner, 0, &mut StdRng::seed_from_u64(1));
    assert_eq!([Color::Black, Color::White].map(|color| lines(color).len()), [2, 1]);
    assert_eq!(lines(Color::White)[0].position().board().stones().count(), 3);
}

#[test]
fn a_game_shows_where_it_left_the_repertoire() {
    let (_folder, home) = folder();
    stored(&home, 0, Color::Black);
    let said = |moves: &str, color| {
        let mut game = position::read("renju 15 black / / ").unwrap();
        moves.split(' ').for_each(|played| game.play(played.parse().unwrap()).unwrap());
        Departure::find(&home, &game, Some(color)).map(|found| found.text())
    };
    for (moves, text) in [
        ("h8 h7 g7 i9 a1 a2", "Black left the repertoire Kagetsu at move 5, with a1. It has f7."),
        ("h8 h9 i9 a1 a2", "White left the repertoire Kagetsu at move 4, with a1. It has g7."),
        ("h8 i9 j8 a1", "The game followed the repertoire Kagetsu up to move 3."),
    ] {
        assert_eq!(said(moves, Color::Black).unwrap(), text);
    }
    assert_eq!([said("h8 h9 i9", Color::White), said("a1 a2 a3", Color::Black)], [None, None]);
}

#[test]
fn a_game_is_guessed_a_move_at_a_time_with_its_comments() {
    let game = library();
    let line = Line::of_game(&game, game.root(), game.end_of_line(game.root()), Color::Black);
    let mut attempt = Attempt::new(Exercise::Line(line.unwrap().into()));
    attempt.show_answer();
    assert_eq!((attempt.remark().unwrap().as_str(), attempt.is_over()), ("The answer: h8", false));
    try_move(&mut attempt, "h8");
    assert!(!attempt.has_seen_answer);
    try_move(&mut attempt, "j10");
    assert_eq!(attempt.remark().unwrap(), "j10 was not played. Try another move.");
    win(&mut attempt);
    assert!(attempt.remark().unwrap().ends_with("1 of 3.") && attempt.moral().unwrap() == "Strong");
    attempt.restart();
    win(&mut attempt);
    assert!(attempt.remark().unwrap().ends_with("1 of 3."));

    let mut learner = Learner::open(&folder().1, 0).0;
    let mut run = Run::in_turn(Course::Named(String::new()), vec![attempt.exercise], 0).unwrap();
    run.attempt.show_answer();
    run.note(&mut learner, 0);
    assert_eq!(learner.due_day(&run.attempt.exercise.key().unwrap()), None);
}

#[test]
fn a_line_begins_after_the_stones_that_are_set_up() {
    let sgf = b"(;C[Lesson];AB[hh]AW[ii]C[Start];B[hi];W[hj];B[hg])";
    let record = gomoku_records::read(sgf).unwrap().records.remove(0);
    let (root, end) = (record.root(), record.end_of_line(record.root()));
    assert_eq!(
        Line::of_game(&record, root, end, Color::Black).map(|line| line.moves.len()),
        Some(3)
    );
}
