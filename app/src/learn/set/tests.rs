//! Problem sets, from their import to a copy that is given away.

use std::{fs, sync::atomic::AtomicBool};

use gomoku_rules::Rule;

use super::*;
use crate::{
    learn::{
        drill::{
            Attempt, Stage,
            tests::{try_move, win},
        },
        learner::Shelf,
        position,
        run::{Course, Run},
    },
    store::library::tests::folder,
    task::{self, tests::wait_for},
};

/// Black wins by the four-three at h8, or more slowly by the three at h11.
const FOUR_THREE: &str = r#""blackStones": "E8F8G8H9H10", "whiteStones": "D8G9I10", "side": 1"#;

fn book() -> String {
    format!(
        r#"{{"defaultSettings": {{"rule": 0, "title": "Week 1"}}, "puzzles": [
        {{"stones": "H8", "mode": 0}},
        {{{FOUR_THREE}, "mode": 32, "title": "<b>Fours</b>"}},
        {{{FOUR_THREE}, "mode": 64}},
        {{{FOUR_THREE}, "mode": 163}},
        {{"stones": "H8I9", "mode": 32}},
        {{"blackStones": "A1", "whiteStones": "E8F8G8H8", "side": 1, "mode": 64}},
        {{"blackStones": "A1A2A3A4A5", "side": 1, "mode": 32}}]}}"#
    )
}

fn imported(home: &Home, text: &str) -> Set {
    let import = Import::read(text).unwrap();
    Set::open(home, import.store(home, Rule::Freestyle).unwrap()).unwrap()
}

fn checked(mut set: Set) -> Set {
    wait_for(|| {
        set.poll().map_or((set.count(Status::Waiting) == 0).then_some(()), |why| panic!("{why}"))
    });
    task::finish();
    set
}

fn statuses(set: &Set) -> Vec<Status> {
    set.entries.iter().map(Entry::status).collect()
}

#[test]
fn a_book_is_checked_once_and_its_copy_needs_no_check() {
    use Status::{OtherKind, Set as Sound, Unsound};
    let (folder, home) = folder();
    let mut set = checked(imported(&home, &book()));
    let found = [OtherKind, Sound, Sound, Sound, Unsound, Unsound, Unsound];
    assert_eq!((set.file.name.as_str(), statuses(&set)), ("Week 1", found.into()));
    let faults = set.entries[4..].iter().map(|entry| entry.fault().unwrap());
    for (fault, cause) in faults.zip(["run of fours", "the opponent", "over already"]) {
        assert!(fault.contains(cause), "{fault}");
    }
    assert_eq!(statuses(&Set::open(&home, set.file.clone()).unwrap()), found);

    let mut export = set.export(folder.path());
    export.write(false);
    let path = wait_for(|| export.destination.poll()).path;
    let copy = imported(&home, path.to_str().unwrap());
    assert_eq!((copy.file.name.as_str(), statuses(&copy)), ("Week 1 (2)", found.into()));

    // What was found no longer holds once a stone has moved, or if it is no win.
    let sgf = fs::read_to_string(&path).unwrap();
    for (edit, edited) in [("[dh]", "[aa]"), ("win fours 3 h8", "win fours 3 a1")] {
        assert_eq!(
            imported(&home, &sgf.replace(edit, edited)).entries[1].status(),
            Status::Waiting
        );
    }
}

#[test]
fn any_move_that_wins_as_the_problem_asks_is_right() {
    let set = checked(imported(&folder().1, &book()));
    let [fours, threats, within_three] = &set.exercises(0)[..] else { panic!("three are set") };
    assert_eq!(fours.themes(), [gomoku_engine::coach::Theme::FourThree]);
    for (exercise, point, is_right) in [
        (fours, "h8", true),
        (fours, "h11", false),
        (threats, "h11", true),
        (within_three, "h8", true),
        (within_three, "h11", false),
    ] {
        let mut attempt = Attempt::new(exercise.clone());
        let stage = try_move(&mut attempt, point);
        assert_eq!(matches!(stage, Stage::Open(_)), is_right, "{point}: {:?}", attempt.remark());
        win(&mut attempt);
        assert!(attempt.game.outcome().is_some());
    }
    // With an open three for White, a wasted move loses.
    let set = checked(imported(&folder().1, &book().replace("D8G9I10", "D8G9I10C2D2E2")));
    let mut attempt = Attempt::new(set.entries[2].exercise().unwrap());
    try_move(&mut attempt, "o15");
    assert!(
        attempt.remark().unwrap().contains("wins with an open four")
            && attempt.replies().len() == 3
    );
}

#[test]
fn sgf_and_diagrams_give_the_position_before_their_solution() {
    let (_folder, home) = folder();
    let sgf = "(;SZ[15]AB[eh][fh][gh][hg][hf]AW[dh][gg][if][aa][ac][ae]C[Easy];B[hh];W[ih])";
    let diagram = "White to play and defend\n. . . . . . .\n. . O . . . .\n. . . O . . .\n\
                   O X X X X . .\n. . . . . . .\n. . . . O . .\n. . . . . . .";
    for (text, heading, first) in
        [(sgf, "Black to play and win in 3", "h8"), (diagram, "Find a good move for White", "f4")]
    {
        let exercise = checked(imported(&home, text)).exercises(0).remove(0);
        assert_eq!(exercise.heading(), heading);
        assert!(!matches!(try_move(&mut Attempt::new(exercise), first), Stage::Wrong(_)));
    }
    let cut_off = Import::read("(;B[hh](;W[ii])(;W[hi];B[").unwrap();
    assert!(cut_off.is_tree() && !cut_off.warnings.is_empty());
}

#[test]
fn captions_and_branches_say_where_a_problem_is_and_what_it_asks() {
    let (_folder, home) = folder();
    for (sgf, task, position) in [
        ("GN[VCF 1]C[Wins by fours. No defence.]AB[hh]AW[aa]", "fours", "black / h8 / a15"),
        ("C[Black wins: there is no defence.]AB[hh]AW[aa]", "threats", "black / h8 / a15"),
        ("GN[Defend against the VCF]AB[hh]AW[aa]", "best", "black / h8 / a15"),
        ("GN[白先 VCF]AB[hh]AW[aa]", "fours", "white / h8 / a15"),
        (
            "C[Find the only defence in the following position]AB[hh]AW[aa]",
            "best",
            "black / h8 / a15",
        ),
        ("C[黑先防守，白有VCF]AB[hh]AW[aa]", "best", "black / h8 / a15"),
        ("C[Black to win. A three first, then VCF]AB[hh]AW[aa]", "threats", "black / h8 / a15"),
        ("C[A win by forcing White to block]AB[hh]AW[aa]", "threats", "black / h8 / a15"),
        (";B[hh]C[黑先手];W[aa]C[White took a corner];B[bb]", "threats", "white / h8 b14 / a15"),
        ("GN[White to win]AB[hh]AW[aa]PL[B]", "threats", "black / h8 / a15"),
        (";B[hh]C[White to play];W[aa];B[bb]", "threats", "white / h8 / "),
        (
            ";B[hh]C[Black first];W[aa](;B[ii]C[White to defend])(;B[jj])",
            "threats",
            "black / h8 / a15",
        ),
    ] {
        let set = imported(&home, &format!("(;FF[4]{sgf})(;B[hh])"));
        let entry = &set.entries[0];
        assert!(entry.stamp().ends_with(task), "{sgf}: {}", entry.stamp());
        assert_eq!(position::write(&entry.game), format!("freestyle 15 {position}"), "{sgf}");
        assert!(
            set.file.read(&home).unwrap().iter().all(crate::learn::drill::is_problem),
            "a copy prints as problems"
        );
    }
}

#[test]
fn a_failed_problem_is_rated_and_comes_back_even_without_its_set() {
    let (_folder, home) = folder();
    let (set, mut learner) = (checked(imported(&home, &book())), Learner::open(&home, 0).0);
    let mut run = Run::in_turn(Course::Named(String::new()), set.exercises(0), 0).unwrap();
    try_move(&mut run.attempt, "a1");
    run.note(&mut learner, 0);
    set.file.remove(&home).unwrap();
    task::finish();
    let learner = Learner::open(&home, 0).0;
    let [due] = &Shelf::new(&learner, Rule::Renju, None, 1).due[..] else { panic!("one is due") };
    assert_eq!((due.caption(), due.detail()), ("<b>Fours</b>", run.detail()));
    assert!(learner.puzzle_rating().get() < 800 && Kind::Set.list(&home).is_empty());
}

#[test]
fn no_change_to_a_set_loses_another_or_the_rest_of_a_damaged_file() {
    let (folder, home) = folder();
    let mut open = checked(imported(&home, &book()));
    let three = Entry::new(&position::read("freestyle 15 white / g8 h8 i8 / g9 h7").unwrap());
    assert_eq!([(); 2].map(|()| add(&home, &open.file, &three).unwrap()), [(8, true), (8, false)]);
    open.remove(0);
    task::finish();
    let mut now = Set::open(&home, open.file.clone()).unwrap();
    assert_eq!((now.entries.len(), now.count(Status::OtherKind)), (7, 0));
    now.entries[6].check(Depth::Quick, &AtomicBool::new(false));
    assert_eq!(now.entries[6].status(), Status::Waiting, "the deep check may yet find a win");
    now.entries[6].check(Depth::Deep, &AtomicBool::new(false));
    for (block, is_right) in [("f8", true), ("j8", true), ("a1", false)] {
        let mut attempt = Attempt::new(now.entries[6].exercise().unwrap());
        assert_eq!(try_move(&mut attempt, block) == Stage::Solved, is_right, "{block}");
    }

    let path = folder.path().join("sets/Week 1.sgf");
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() / 2]).unwrap();
    assert!(add(&home, &open.file, &three).is_err());
    assert_eq!(fs::read(&path).unwrap(), whole[..whole.len() / 2]);
    assert_eq!(Kind::Set.named("../a/b:c?.").name, "a b c");
}

/// Prints the counts of docs/dev/measurements.md. `GOMOKU_BOOKS` names another folder of books,
/// and one problem in `GOMOKU_DEEP` has the deep check.
#[test]
#[ignore = "needs ../shared/data"]
fn books_in_shared_data_import_and_most_of_their_problems_are_set() {
    let usual = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/books");
    let books = std::env::var("GOMOKU_BOOKS").unwrap_or(usual.into());
    let every: usize = std::env::var("GOMOKU_DEEP").map_or(50, |every| every.parse().unwrap());
    let ((_folder, home), stop) = (folder(), AtomicBool::new(false));
    let (mut checked, mut counts) = (BTreeMap::new(), BTreeMap::<_, usize>::new());
    let mut paths: Vec<_> = fs::read_dir(books).unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let import =
            Import::read(path.to_str().unwrap()).unwrap_or_else(|why| panic!("{path:?}: {why}"));
        for mut entry in
            Set::open(&home, import.store(&home, Rule::Renju).unwrap()).unwrap().entries.drain(..)
        {
            let is_sampled = checked.len() % every == 0;
            let statuses = *checked.entry(entry.stamp()).or_insert_with(|| {
                entry.check(Depth::Quick, &stop);
                let quick = entry.status();
                let deep = (is_sampled && quick == Status::Waiting)
                    .then(|| entry.check(Depth::Deep, &stop));
                (quick, deep.map(|()| entry.status()))
            });
            *counts.entry(format!("{statuses:?}")).or_default() += 1;
        }
        println!("{:?}: {counts:?}", path.file_name().unwrap());
    }
    assert!(2 * counts["(Set, None)"] > counts.values().sum());
}
