mod samples;

use std::{fs, io, path::Path};

use gomoku_engine::Level;
use gomoku_rules::{IllegalAction, Rule, Settings};
use tempfile::TempDir;

use self::samples::*;
use super::{index::Entry, *};
use crate::store::{Home, StoreError};

fn folder() -> (TempDir, Home) {
    let folder = TempDir::new().unwrap();
    let home = Home::at(folder.path());
    (folder, home)
}

fn listed(home: &Home) -> (Vec<Entry>, Vec<StoreError>) {
    let (mut entries, mut troubles) = (Vec::new(), Vec::new());
    scan(home, |found| {
        match found {
            Found::Games(games) => entries.extend(games),
            Found::Trouble(error) => troubles.push(error),
        }
        true
    });
    entries.sort_by_key(|entry| entry.file_name.clone());
    (entries, troubles)
}

fn open(home: &Home, path: &Path) -> Cursor {
    Cursor::new(Opened::file(home, path.to_owned()).unwrap().notebook(home, 0))
}

fn paste(home: &Home, text: &str) -> Cursor {
    Cursor::new(Opened::text(home, text, None).unwrap().notebook(home, 0))
}

fn play(cursor: &mut Cursor, point: &str) {
    cursor.try_move(point.parse().unwrap()).unwrap();
}

#[test]
fn the_list_follows_the_folder_whatever_its_cache_says() {
    let (folder, home) = folder();
    assert!(listed(&home).0.is_empty());
    let first = save(folder.path(), "a", WON);
    save(folder.path(), "b", LOST);
    let fresh = listed(&home).0;
    assert_eq!(fresh[0].summary.board().stones().count(), 3);
    assert_eq!(listed(&home).0, fresh);

    fs::write(folder.path().join("games.cache"), "{").unwrap();
    assert_eq!(listed(&home).0, fresh);

    delete(&first).unwrap();
    save(folder.path(), "b", WON);
    let changed = listed(&home).0;
    assert_eq!((changed.len(), &changed[0].summary), (1, &fresh[0].summary));
}

#[test]
fn a_damaged_game_is_set_aside_whole() {
    let (folder, home) = folder();
    let cut = &WON[..WON.len() - 4];
    for (name, content) in [("a", cut), ("b", "\0\0\0"), ("c", WON), ("d", "(;B[hh]) by hand")] {
        save(folder.path(), name, content);
    }
    let (entries, troubles) = listed(&home);
    assert_eq!(entries.len(), 2);
    assert!(matches!(troubles[..], [StoreError::SetAside { .. }, StoreError::SetAside { .. }]));
    assert_eq!(saved_games(folder.path())[..2], [cut, "\0\0\0"]);
    assert!(listed(&home).1.is_empty());
}

#[test]
fn standings_count_finished_games_by_opponent_and_level() {
    let (folder, home) = folder();
    let games = [
        WON.to_owned(),
        WON.replace("B+R", "0"),
        WON.replace("B+R", "Void"),
        WON.replace("RE[B+R]", ""),
        WON.replace("GKME[black]", ""),
        LOST.to_owned(),
        LOST.replace("hard", "easy").replace("B+T", "W+R"),
    ];
    for (index, game) in games.iter().enumerate() {
        save(folder.path(), &index.to_string(), game);
    }
    let table = standings(listed(&home).0.iter().map(|entry| &entry.summary));
    assert_eq!(
        table
            .into_iter()
            .map(|row| (row.opponent, row.wins, row.draws, row.losses))
            .collect::<Vec<_>>(),
        [
            (Opponent::Computer(Level::Easy), 1, 0, 0),
            (Opponent::Computer(Level::Hard), 0, 0, 1),
            (Opponent::Named("Bob".into()), 1, 1, 0),
        ]
    );
}

#[test]
fn edits_to_a_saved_game_are_written_back_and_leave_its_moves_alone() {
    let (folder, home) = folder();
    let mut cursor = open(&home, &save(folder.path(), "a", &WON.replace("RE[B+R]", "")));
    assert!(!cursor.can_delete());
    play(&mut cursor, "a15");
    assert!(cursor.can_delete() && !cursor.can_promote());
    drop(cursor);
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
    assert!(cursor.notebook().flush().is_none(), "following the game is no edit");
    play(&mut cursor, "a15");
    assert!(matches!(cursor.notebook().flush(), Some(SaveEvent::Copied)));
    play(&mut cursor, "b14");
    assert!(cursor.notebook().flush().is_none());

    assert_eq!(fs::read_to_string(path).unwrap(), WON);
    let saved = saved_games(folder.path());
    assert!(saved.len() == 1 && saved[0].ends_with("(;B[aa];W[bb]))"), "{saved:?}");
    assert_eq!(listed(&home).0[0].summary.opponent(), None);
}

#[test]
fn a_game_that_went_on_meanwhile_is_not_overwritten() {
    let (folder, home) = folder();
    let mut cursor = open(&home, &save(folder.path(), "a", WON));
    let longer = WON.replace(";B[ji]", ";B[ji];W[oo]");
    save(folder.path(), "a", &longer);
    play(&mut cursor, "a15");
    drop(cursor);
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
    assert!(matches!(cursor.notebook().flush(), Some(SaveEvent::Failed(_))));
    assert!(cursor.notebook().flush().is_none() && cursor.notebook().has_failed());
    fs::remove_file(folder.path().join("games")).unwrap();
    drop(cursor);
    assert!(saved_games(folder.path())[0].ends_with(";B[hh];W[ig])"));
}

#[test]
fn the_cursor_stays_in_its_variation_and_looks_through_blank_nodes() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "(;SZ[15];B[hh];(;W[ig])(;;W[aa];B[bb]))");
    assert_eq!((cursor.step(), cursor.last_step()), (1, 2));
    assert!(cursor.is_at_fork());
    cursor.go_to_step(2);
    cursor.switch_variation(true);
    cursor.go_to_step(0);
    cursor.go_to_step(usize::MAX);
    assert_eq!(cursor.position_text(), "h8a15b14");
    cursor.return_to_main_line();
    cursor.go_to_step(usize::MAX);
    assert_eq!(cursor.position_text(), "h8i9");
    assert!(matches!(cursor.try_move("h8".parse().unwrap()), Err(IllegalAction::Occupied(_))));
}

#[test]
fn a_copied_position_pastes_back_even_with_set_up_stones() {
    let (_folder, home) = folder();
    for text in ["h8 i9 pass j10", "(;AB[aa][bb]AW[cc];W[hh])"] {
        let cursor = paste(&home, text);
        assert_eq!(paste(&home, &cursor.position_text()).game(), cursor.game());
    }
}

#[test]
fn pasted_moves_take_the_board_and_rule_they_are_pasted_on() {
    let (_folder, home) = folder();
    let like = Settings::default().with_size("19".parse().unwrap()).with_rule(Rule::Caro);
    let settings = |text| {
        Opened::text(&home, text, Some(like)).unwrap().notebook(&home, 0).record().settings()
    };
    assert_eq!(settings("h8i9"), like);
    assert_eq!(settings("h8t20").size.get(), 20);
}

#[test]
fn playing_on_keeps_the_moves_and_drops_the_clocks() {
    let (_folder, home) = folder();
    let game = paste(&home, "(;TM[60]RE[W+T];B[hh]GKTIME[59];W[ig])").game_to_play_on();
    assert_eq!((game.moves().count(), game.settings().clock, game.outcome()), (2, None, None));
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
}
