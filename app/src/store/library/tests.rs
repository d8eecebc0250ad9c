pub(crate) mod samples;

use std::{fs, io, path::Path};

use gomoku_records::Reader;
use gomoku_rules::{Rule, Settings};
use tempfile::TempDir;

use self::samples::*;
use super::*;
use crate::{
    store::Home,
    study::Cursor,
    task::{self, tests::wait_for},
};

pub(crate) fn folder() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn open(home: &Home, path: &Path) -> Cursor {
    Cursor::new(Opened::file(home, path.to_owned()).unwrap().notebook(home, 0))
}

pub(crate) fn paste(home: &Home, text: &str) -> Cursor {
    Cursor::new(Opened::text(Reader::new(), home, text, None).unwrap().notebook(home, 0))
}

/// Saves the edits, and waits for that.
pub(crate) fn flush(cursor: &mut Cursor) -> Option<SaveEvent> {
    cursor.notebook().save();
    task::finish();
    cursor.notebook().poll()
}

pub(crate) fn play(cursor: &mut Cursor, point: &str) {
    cursor.try_move(point.parse().unwrap()).unwrap();
}

#[test]
fn edits_to_a_saved_game_are_written_back_and_leave_its_moves_alone() {
    let (folder, home) = folder();
    let mut cursor = open(&home, &save(folder.path(), "a", &WON.replace("RE[B+R]", "")));
    assert!(!cursor.can_delete());
    play(&mut cursor, "a15");
    assert!(cursor.can_delete() && !cursor.can_promote());
    drop(cursor);
    task::finish();
    let saved = saved_games(folder.path());
    assert_eq!(saved.len(), 1);
    assert!(saved[0].ends_with(";B[ji](;)(;W[aa]))"), "{saved:?}");
}

#[test]
fn edits_to_another_file_go_to_one_copy_that_counts_for_nobody() {
    let (folder, home) = folder();
    let path = folder.path().join("theirs.sgf");
    fs::write(&path, WON).unwrap();
    let mut cursor = open(&home, &path);
    cursor.go_to_step(1);
    play(&mut cursor, "i9");
    assert!(cursor.try_move("h8".parse().unwrap()).is_err());
    assert!(flush(&mut cursor).is_none(), "following the game is no edit");
    play(&mut cursor, "a15");
    assert!(matches!(flush(&mut cursor), Some(SaveEvent::Copied)));
    play(&mut cursor, "b14");
    assert!(flush(&mut cursor).is_none());

    assert_eq!(fs::read_to_string(path).unwrap(), WON);
    let saved = saved_games(folder.path());
    assert!(saved.len() == 1 && saved[0].ends_with("(;B[aa];W[bb]))"), "{saved:?}");
    assert_eq!(
        Opened::text(Reader::new(), &home, &saved[0], None).unwrap().summaries[0].opponent(),
        None
    );
}

#[test]
fn a_game_that_went_on_meanwhile_is_not_overwritten() {
    let (folder, home) = folder();
    let mut cursor = open(&home, &save(folder.path(), "a", WON));
    let longer = WON.replace(";B[ji]", ";B[ji];W[oo]");
    save(folder.path(), "a", &longer);
    play(&mut cursor, "a15");
    drop(cursor);
    task::finish();
    let saved = saved_games(folder.path());
    assert!(saved[0].contains("W[aa]"));
    assert_eq!(saved[1], longer);
}

#[test]
fn a_failed_save_is_told_once_and_tried_again() {
    let (folder, home) = folder();
    fs::write(folder.path().join("games"), "in the way").unwrap();
    let mut cursor = paste(&home, "h8");
    play(&mut cursor, "i9");
    assert!(matches!(flush(&mut cursor), Some(SaveEvent::Failed(_))));
    assert!(flush(&mut cursor).is_none() && cursor.notebook().is_saved() == Some(false));
    fs::remove_file(folder.path().join("games")).unwrap();
    drop(cursor);
    task::finish();
    assert!(saved_games(folder.path())[0].ends_with(";B[hh];W[ig])"));
}

#[test]
fn pasted_moves_take_the_board_and_rule_they_are_pasted_on() {
    let (_folder, home) = folder();
    let like = Settings::default().with_size("19".parse().unwrap()).with_rule(Rule::Caro);
    let settings = |text| {
        let opened = Opened::text(Reader::new(), &home, text, Some(like)).unwrap();
        opened.notebook(&home, 0).record().settings()
    };
    assert_eq!(settings("h8i9"), like);
    assert_eq!(settings("h8t20").size.get(), 20);
}

#[test]
fn an_export_replaces_a_file_only_when_told_to() {
    let (folder, _) = folder();
    let path = folder.path().join("game.sgf");
    write_export(&path, b"one", false).unwrap();
    assert_eq!(
        write_export(&path, b"two", false).unwrap_err().kind(),
        io::ErrorKind::AlreadyExists
    );
    assert_eq!(fs::read(&path).unwrap(), b"one");
    write_export(&path, b"two", true).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"two");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn paths_are_taken_as_people_paste_them() {
    assert_eq!(typed_path(" \"my games/a.sgf\"\n"), Path::new("my games/a.sgf"));
    assert!(typed_path("file:///my%20games/%E6%A3%8B%.sgf").ends_with("my games/棋%.sgf"));
    for (address, is_windows, path) in [
        ("/C:/games/a.sgf", true, "C:/games/a.sgf"),
        ("localhost/C:/a.sgf", true, "C:/a.sgf"),
        ("school/share/a.sgf", true, "//school/share/a.sgf"),
        ("//school/share/a.sgf", true, "//school/share/a.sgf"),
        ("/games/a.sgf", true, "/games/a.sgf"),
        ("/games/a.sgf", false, "/games/a.sgf"),
        ("localhost/games/a.sgf", false, "/games/a.sgf"),
    ] {
        assert_eq!(paths::path_at(address, is_windows), path);
    }
}

#[test]
fn edits_made_while_the_copy_is_being_saved_go_to_that_same_copy() {
    let (folder, home) = folder();
    let mut cursor = paste(&home, WON);
    play(&mut cursor, "a15");
    cursor.notebook().save();
    play(&mut cursor, "b14");
    drop(cursor);
    task::finish();
    let saved = saved_games(folder.path());
    assert!(
        saved.len() == 1 && saved[0].contains("B[bb]") && !saved[0].contains("GKME"),
        "{saved:?}"
    );
}

#[test]
fn an_edit_is_saved_without_being_asked_for() {
    let (folder, home) = folder();
    let mut cursor = paste(&home, "h8");
    play(&mut cursor, "i9");
    assert_eq!(cursor.notebook().is_saved(), None);
    assert!(matches!(wait_for(|| cursor.notebook().poll()), SaveEvent::Copied));
    assert_eq!((cursor.notebook().is_saved(), saved_games(folder.path()).len()), (Some(true), 1));
}
