use std::collections::BTreeSet;

use gomoku_app::{
    learn::{learner::Learner, transfer},
    store::{Bundle, Home},
};
use serde_json::Value;

use super::browser::{ADDRESS, Browser};

/// Black wins with an open four, and White with a five.
const PROBLEMS: &str =
    "(;SZ[15]AB[ff][gf][hf]AW[aa][ac][ae]PL[B])(;SZ[15]AB[aa][ac][ae][ag]AW[ff][gf][hf][if]PL[W])";

fn with_a_game(moves: &str) -> Browser {
    let mut browser = Browser::new();
    browser.start(false, "", Value::Null);
    browser.tap(moves);
    browser
}

fn with_a_set() -> Browser {
    let mut browser = Browser::new();
    browser.import("Week 1.sgf", PROBLEMS.as_bytes());
    browser.press("Freestyle");
    browser.sees("Left: 2");
    browser.think();
    browser
}

#[test]
fn a_game_travels_as_a_link_once_and_leaves_the_unfinished_game_alone() {
    let mut sender = with_a_game("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    sender.press("Share");
    let receiver = with_a_game("c3").follow(&sender.link).follow(&sender.link);
    assert_eq!((receiver.moves(), receiver.games()), (sender.moves(), 2));
    assert_eq!(receiver.revisit().moves(), ["c3"]);
    let pasted = gomoku_records::read(format!("Look: {}.", sender.link).as_bytes()).unwrap();
    assert_eq!(pasted.records[0].moves().count(), 9);
}

#[test]
fn a_link_that_is_cut_or_changed_opens_nothing_and_says_so() {
    let mut sender = with_a_game("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    sender.press("Share");
    let link = &sender.link;
    let changed = format!("{}AAAA{}", &link[..link.len() - 30], &link[link.len() - 26..]);
    for bad in (ADDRESS.len() + 2..link.len() - 1).map(|end| &link[..end]).chain([changed.as_str()])
    {
        let receiver = Browser::new().follow(bad);
        receiver.sees("That link cannot be opened");
        assert_eq!(receiver.games(), 0);
    }
}

#[test]
fn a_set_is_checked_once_and_travels_with_its_name_and_its_solutions() {
    let mut teacher = with_a_set();
    teacher.press("Share");
    let mut pupil = Browser::new().follow(&teacher.link).follow(&teacher.link);
    assert_eq!((pupil.job.is_none(), &pupil.shown()["title"]), (true, &Value::from("Week 1")));
    pupil.press("Next puzzle");
    pupil.solve();
    pupil.press("Next");
    let mut pupil = pupil.reload();
    pupil.sees("White to play and win in 1");
    pupil.press("Back");
    pupil.sees("1 of 2 solved");
    assert_eq!(pupil.site.storage.bundle.sets.len(), 1);
}

#[test]
fn a_puzzle_travels_as_a_link_and_a_position_is_played_on() {
    let mut sender = Browser::new();
    for label in ["Puzzles", "Next puzzle", "Share"] {
        sender.press(label);
    }
    let mut receiver = Browser::new().follow(&sender.link);
    receiver.think();
    receiver.press("Next puzzle");
    let stones =
        |browser: &Browser| browser.site.screen.learning.attempt().unwrap().game.board().clone();
    assert_eq!(stones(&receiver), stones(&sender));

    let mut receiver = Browser::new().follow(&format!("{ADDRESS}#/h8i9j10"));
    receiver.press("Play from here");
    receiver.tap("g7");
    receiver.think();
    assert_eq!((receiver.moves().len(), receiver.games()), (5, 2));
}

#[test]
fn an_export_goes_through_the_desktop_to_another_phone_and_adds_nothing_twice() {
    let mut phone = with_a_set();
    phone.press("Next puzzle");
    phone.solve();
    phone.start(false, "", Value::Null);
    phone.tap("h8 h9");
    let (earlier, folder) = (phone.site.export(), tempfile::TempDir::new().unwrap());
    phone.tap("h10");
    let (home, file) = (Home::at(&folder.path().join("home")), folder.path().join("phone.zip"));
    let mut learner = Learner::default();
    for (zip, new) in [(&earlier, [1, 1]), (&phone.site.export(), [1, 0]), (&earlier, [0, 0])] {
        std::fs::write(&file, zip).unwrap();
        let (added, progress) = transfer::import(&home, &file).unwrap();
        assert_eq!([added.games.len(), added.sets.len()], new);
        learner.merge(&progress);
    }
    let reading = gomoku_records::read(&earlier).unwrap();
    assert_eq!((reading.records.len(), reading.warnings), (3, vec![]));

    let mut other = Browser::new();
    other.import(
        "gomoku.zip",
        &Bundle::of_home(&home, learner.to_json()).unwrap().to_zip().unwrap(),
    );
    other.sees("New games: 1. New problem sets: 1.");
    assert_eq!(other.site.storage.bundle, phone.site.storage.bundle);
}

#[test]
fn a_game_that_went_on_differently_on_two_phones_is_kept_both_ways() {
    let mut one = with_a_game("h8 h9");
    let mut other = Browser::open(one.files.clone(), Default::default());
    one.tap("a1");
    other.tap("b2 b3");
    for _ in 0..2 {
        one.import("other.zip", &other.site.export());
        assert_eq!((one.games(), one.moves().len()), (2, 3));
    }
    other.import("one.zip", &one.site.export());
    let games = |browser: &Browser| {
        BTreeSet::from_iter(browser.site.storage.bundle.games.values().cloned())
    };
    assert_eq!(games(&other), games(&one));
}

#[test]
fn a_backup_with_more_moves_does_not_replace_a_game_that_has_ended() {
    let mut browser = with_a_game("h8 h9 h10 h11");
    let backup = browser.site.export();
    for label in ["Undo", "Resign"] {
        browser.press(label);
    }
    let ended = browser.site.storage.bundle.games.clone();
    browser.import("backup.zip", &backup);
    assert!(ended.iter().all(|(name, sgf)| browser.site.storage.bundle.games[name] == *sgf));
    assert_eq!(browser.games(), 2);
}

#[test]
fn a_game_from_the_desktop_keeps_its_players_when_it_goes_on() {
    let mut browser = Browser::new();
    browser.import("game.sgf", b"(;SZ[15]RU[Freestyle]PB[Ann]PW[Bob]GKMODE[local];B[hh])");
    browser.press("Play from here");
    browser.tap("a1");
    let [sgf] = &Vec::from_iter(browser.site.storage.bundle.games.values())[..] else {
        panic!("one game")
    };
    assert!(sgf.contains("PB[Ann]") && sgf.contains("PW[Bob]") && sgf.contains("W[ao]"), "{sgf}");
}

#[test]
fn a_file_that_is_cut_off_or_no_record_changes_nothing() {
    let mut browser = with_a_game("h8");
    let (zip, before) = (browser.site.export(), browser.files.clone());
    for bad in [&zip[..zip.len() / 2], b"", b"\x89PNG\r\n\x1a\n\0\0\0"] {
        browser.import("bad.zip", bad);
        browser.sees("That cannot be read");
        assert_eq!(browser.files, before);
    }
}

#[test]
fn notes_on_a_game_take_the_place_of_its_plain_copy_and_are_never_replaced() {
    let bundle = |moves: &str| Bundle {
        games: [("1".into(), format!("(;SZ[15];B[hh]{moves})"))].into(),
        ..Bundle::default()
    };
    let new_names =
        |own, other| Vec::from_iter(bundle(own).lacking(bundle(other)).games.into_keys()).join(" ");
    for noted in ["C[Why?]", "TR[hh]"] {
        assert_eq!(
            [new_names("", noted), new_names(noted, ""), new_names(noted, ";W[aa]")],
            ["1", "", "1-2"]
        );
    }
}
