//! Damage, a full disk, other copies and other versions.

use std::thread;

use rusqlite::Connection;

use super::*;
use crate::store::library::tests::samples::*;

/// A database with one game of the player's own, and a collection.
fn filled() -> Fixture {
    let mut fixture = Fixture::new();
    save(fixture.folder.path(), "mine", WON);
    fixture.import("a.sgf", &many(0..30));
    fixture.reopen();
    fixture
}

fn tamper(fixture: &Fixture, sql: &str) {
    Connection::open(fixture.path(file::NAME)).unwrap().execute_batch(sql).unwrap();
}

fn change_byte(fixture: &Fixture, place: fn(&[u8]) -> usize, value: u8) {
    let mut bytes = fs::read(fixture.path(file::NAME)).unwrap();
    let place = place(&bytes);
    bytes[place] = value;
    fs::write(fixture.path(file::NAME), bytes).unwrap();
}

#[test]
fn a_damaged_database_is_set_aside_and_the_players_games_are_indexed_afresh() {
    let damages: [fn(&Fixture); 7] = [
        |it| change_byte(it, |_| 47, 9),
        |it| {
            change_byte(
                it,
                |bytes| bytes.windows(12).position(|it| it == b"summary TEXT").unwrap(),
                b'z',
            )
        },
        |it| fs::write(it.path(file::NAME), "not a database at all").unwrap(),
        |it| {
            fs::File::options()
                .write(true)
                .open(it.path(file::NAME))
                .unwrap()
                .set_len(9000)
                .unwrap()
        },
        |it| tamper(it, "UPDATE tallies SET data = zeroblob(12) || substr(data, 13)"),
        |it| tamper(it, "UPDATE records SET summary = '{'"),
        |it| tamper(it, "DROP TABLE pages"),
    ];
    for damage in damages {
        let fixture = filled();
        damage(&fixture);
        assert_eq!(fixture.next_moves("h8"), ["i9 1"]);
        let notices = fixture.database.take_notices();
        assert!(matches!(&notices[..], [Notice::SetAside { kept_as, .. }] if kept_as.exists()));
        assert_eq!(fixture.import("a.sgf", &many(0..30)).added, 30);
    }
}

#[test]
fn a_full_disk_ends_an_import_and_leaves_whole_batches() {
    let mut fixture = filled();
    let limit = |db: &Connection| {
        let pages: u32 = db.query_row("PRAGMA page_count", [], |row| row.get(0))?;
        Ok(db.pragma_update(None, "max_page_count", pages + 25)?)
    };
    fixture.database.write(limit).unwrap();
    let report = fixture.import("b.sgf", &many(30..500));
    assert!(matches!(report.error, Some(DatabaseError::Full)) && report.added > 0, "{report:?}");
    fixture.reopen();
    let there = 31 + report.added;
    assert_eq!(fixture.explore("h8 i9").total.games as usize, there);
    assert_eq!(
        (fixture.search(&Query::default()).len(), fixture.database.count().unwrap()),
        (there, there)
    );
    assert_eq!(fixture.import("b.sgf", &many(30..500)).added, 470 - report.added);
}

#[test]
fn copies_that_start_and_import_together_add_each_game_once() {
    let fixture = Fixture::new();
    save(fixture.folder.path(), "mine", WON);
    let import = fixture.file("a.sgf", &many(0..300));
    let copy = || Database::new(fixture.home.clone()).import(&import, &NEVER, &|_| {});
    let reports =
        thread::scope(|scope| [(); 3].map(|()| scope.spawn(copy)).map(|it| it.join().unwrap()));
    assert!(reports.iter().all(|report| report.error.is_none()), "{reports:?}");
    assert_eq!(reports.iter().map(|report| report.added).sum::<usize>(), 300);
    assert_eq!(fixture.next_moves("h8"), ["i9 301"]);
}

#[test]
fn a_newer_database_is_left_alone_and_the_players_games_are_still_found() {
    let fixture = filled();
    tamper(&fixture, &format!("PRAGMA user_version = {}", file::VERSION + 1));
    let before = fs::read(fixture.path(file::NAME)).unwrap();
    assert_eq!(fixture.next_moves("h8"), ["i9 1"]);
    assert!(matches!(fixture.database.take_notices()[..], [Notice::OwnGamesOnly(_)]));
    let report = fixture.import("b.sgf", &many(40..41));
    assert!(report.added == 0 && report.error.unwrap().to_string().contains("newer"));
    assert_eq!(fs::read(fixture.path(file::NAME)).unwrap(), before);
}

/// Never change the sample. It holds `many(0..12)` as a collection, and `WON` as a saved game.
#[test]
fn version_1_opens_whole() {
    let fixture = Fixture::new();
    fs::write(fixture.path(file::NAME), include_bytes!("version-1.db")).unwrap();
    let found = fixture.explore("h8 g7");
    assert_eq!(fixture.next_moves("h8 i9"), ["j7 13"]);
    assert_eq!(
        (found.total.black_wins, found.games[0].summary.own_color),
        (13, Some(Color::Black))
    );
    let filter = Filter { player: "p7".into(), ..Filter::default() };
    let empty = Board::new(Size::default());
    assert_eq!(fixture.database.explore(&empty, Color::Black, &filter).unwrap().total.games, 1);
    assert_eq!(
        fixture.search(&Query { filter, words: "renju".into(), ..Query::default() }),
        ["P7"]
    );
    assert_eq!(fixture.database.open(found.games[1].id, None).unwrap().0.summaries[0].moves, 3);
    let report = fixture.import("again.sgf", &many(0..40));
    assert_eq!(
        (report.added, report.known, fixture.next_moves("")),
        (28, 12, vec!["h8 40".into()])
    );
    assert!(fixture.database.take_notices().is_empty());
}
