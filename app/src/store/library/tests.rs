pub(crate) mod samples;

use std::{fs, io, path::Path};

use gomoku_records::Reader;
use gomoku_rules::{Rule, Settings};
use tempfile::TempDir;

use super::*;
use crate::store::Home;

pub(crate) fn folder() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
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
