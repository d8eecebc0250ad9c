//! My games, on a real folder.

use std::fs;

use gomoku_records::Output;

use super::*;
use crate::{
    export::{Export, Kind, Subject},
    library::tests::{folder, samples::*},
    store::Home,
    task::{self, tests::wait_for},
};

/// The saved games, and the warnings on the way to them.
fn scanned(home: Home) -> (SavedGames, Vec<String>) {
    let (mut games, mut warnings) = (SavedGames::default(), Vec::new());
    games.scan(home);
    wait_for(|| {
        warnings.extend(games.poll());
        (!games.is_scanning()).then_some(())
    });
    (games, warnings)
}

#[test]
fn damaged_games_are_named_or_counted_and_the_rest_are_listed() {
    let (folder, home) = folder();
    save(folder.path(), "good", WON);
    (0..5).for_each(|index| drop(save(folder.path(), &format!("torn{index}"), &WON[..40])));
    let (games, warnings) = scanned(home);
    assert_eq!((games.list.counts(), warnings.len()), ((1, 1), 4));
    assert!(warnings[0].contains("torn4.sgf is damaged") && warnings[3].starts_with("More files"));
}

#[test]
fn games_are_searched_and_deleted() {
    let (folder, home) = folder();
    let (won, _) = (save(folder.path(), "a", WON), save(folder.path(), "b", LOST));
    let mut games = scanned(home).0;
    assert_eq!(games.list.row(0).title(), "Computer (Hard)");
    games.list.query = "WON bo".into();
    games.list.search();
    assert_eq!((games.list.counts(), &games.list.row(0).path), ((1, 2), &won));
    games.delete(won);
    task::finish();
    assert_eq!((games.poll().len(), games.list.counts(), games.standings.len()), (0, (0, 1), 1));
    assert_eq!(saved_games(folder.path()), [LOST]);
}

#[test]
fn an_export_tells_of_a_file_in_its_way_and_of_what_its_format_loses() {
    let (folder, home) = folder();
    let path = save(folder.path(), "a", &WON.replace(";W[ig]", "C[note];W[ig]"));
    let game = scanned(home).0.list.row(0).game.clone();
    let mut export = Export::new(Subject::File(path), &game, folder.path().into());
    export.set_kind(Kind::File(Output::Moves));
    let target = folder.path().join("gomoku-2026-01-31-Ann-Bob.txt");
    fs::write(&target, "precious").unwrap();
    let mut write = |replace| {
        export.write(replace, |_, _, _| unreachable!());
        task::finish();
        (export.poll(), export.failure())
    };
    assert!(matches!(write(false), (None, Some(text)) if text.contains("already exists")));
    assert!(matches!(write(true).0, Some((text, true)) if text.contains("comments")));
    assert_eq!(fs::read_to_string(target).unwrap(), "h8 i9 j7\n");
}
