//! A damaged database, and the databases of released versions.

use gomoku_rules::Rule;

use super::{
    safety::{filled, tamper},
    *,
};
use crate::store::library::tests::samples::*;

/// Never change the sample. It holds `many(0..12)` as a collection whose source is gone, and `WON`
/// as a saved game.
const VERSION_1: &[u8] = include_bytes!("version-1.db");

fn change_bytes(fixture: &Fixture, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(fixture.path(file::NAME)).unwrap();
    change(&mut bytes);
    fs::write(fixture.path(file::NAME), bytes).unwrap();
}

fn is_restored(fixture: &Fixture) -> Option<bool> {
    match &fixture.database.take_notices()[..] {
        [] => None,
        [Notice::Restored { kept_as, is_whole }] => {
            assert!(kept_as.as_ref().is_none_or(|path| path.exists()));
            Some(*is_whole)
        }
        notices => panic!("{notices:?}"),
    }
}

#[test]
fn a_damaged_database_is_built_again_with_all_its_games() {
    let damages: [fn(&Fixture); 7] = [
        |fixture| change_bytes(fixture, |bytes| bytes[47] = 9),
        |fixture| {
            change_bytes(fixture, |bytes| {
                let place = bytes.windows(12).position(|text| text == b"summary TEXT").unwrap();
                bytes[place] = b'z';
            });
        },
        |fixture| change_bytes(fixture, |bytes| *bytes = b"not a database at all".into()),
        |fixture| change_bytes(fixture, |bytes| bytes.truncate(9000)),
        |fixture| tamper(fixture, "UPDATE tallies SET data = zeroblob(12) || substr(data, 13)"),
        |fixture| tamper(fixture, "UPDATE records SET summary = '{'"),
        |fixture| tamper(fixture, "DROP TABLE pages"),
    ];
    for damage in damages {
        let fixture = filled();
        damage(&fixture);
        assert_eq!(
            (fixture.next_moves("h8"), is_restored(&fixture)),
            (vec!["i9 31".into()], Some(true))
        );
        assert_eq!(fixture.collection("a.sgf").state, Completeness::Whole);
    }
}

#[test]
fn an_emptied_database_is_imported_again_under_the_rules_that_were_named() {
    let mut fixture = Fixture::new();
    let given = Import { rule: Some(Rule::Caro), ..fixture.file("a.sgf", &many(0..1)) };
    let answered =
        Import { answer: Some(Rule::Standard), ..fixture.file("b.sgf", "(;PB[B];B[aa])") };
    for import in [given, answered] {
        fixture.database.import(&import, &NEVER, &|_| {});
    }
    let before = (fixture.games(), fixture.database.collections().unwrap());
    assert_eq!(before.0, ["B No result standard", "P0 Black wins caro"]);
    fixture.reopen();
    change_bytes(&fixture, Vec::clear);
    assert_eq!((fixture.games(), fixture.database.collections().unwrap()), before);
}

#[test]
fn whichever_page_is_lost_the_answer_is_whole_or_said_not_to_be() {
    let sound = filled();
    let (games, bytes) = (sound.games(), fs::read(sound.path(file::NAME)).unwrap());
    let inventory = fs::read(sound.path("collections.json")).unwrap();
    for has_source in [true, false] {
        if !has_source {
            fs::remove_file(sound.path("a.sgf")).unwrap();
        }
        let mut outcomes = Vec::new();
        for page in 0..bytes.len() / 4096 {
            let (fixture, mut damaged) = (Fixture::new(), bytes.clone());
            damaged[page * 4096..][..4096].fill(0);
            fs::write(fixture.path(file::NAME), damaged).unwrap();
            fs::write(fixture.path("collections.json"), &inventory).unwrap();
            save(fixture.folder.path(), "mine", WON);
            let (counted, found) = (fixture.explore("h8").total.games, fixture.games());
            let outcome = is_restored(&fixture);
            if outcome == Some(false) {
                assert!(!has_source && found.len() < games.len(), "page {page}");
                assert_eq!(fixture.collection("a.sgf").state, Completeness::Damaged);
            } else {
                assert_eq!((counted, &found), (31, &games), "page {page}");
            }
            outcomes.push(outcome);
        }
        assert!(outcomes.contains(&Some(true)));
        assert_eq!(outcomes.contains(&Some(false)), !has_source);
    }
}

#[test]
fn a_game_whose_text_is_damaged_is_never_opened_or_exported_so() {
    let fixture = filled();
    tamper(&fixture, "UPDATE records SET sgf = replace(sgf, 'B[ji]', 'B[jj]')");
    let game = *fixture.database.search(&Query::default(), &NEVER).unwrap().last().unwrap();
    assert!(matches!(fixture.database.open(game, None), Err(DatabaseError::Damaged(_))));
    assert_eq!(is_restored(&fixture), Some(true));
    fixture.database.export(fixture.collection("a.sgf").id, &fixture.path("out"), false).unwrap();
    assert_eq!(fs::read_to_string(fixture.path("out")).unwrap().matches("B[ji]").count(), 30);
}

fn assert_sample_is_whole(fixture: &Fixture) {
    save(fixture.folder.path(), "mine", WON);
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
    let collections = fixture.database.collections().unwrap();
    assert!(matches!(collections[..], [Collection { games: 12, state: Completeness::Whole, .. }]));
    let report = fixture.import("again.sgf", &many(0..40));
    assert_eq!(
        (report.added, report.known, fixture.next_moves("")),
        (28, 12, vec!["h8 41".into()])
    );
    assert_eq!(is_restored(fixture), None);
    assert_eq!(file::former(&fixture.home), None);
}

#[test]
fn version_1_opens_whole() {
    let fixture = Fixture::new();
    fs::write(fixture.path(file::NAME), VERSION_1).unwrap();
    assert_sample_is_whole(&fixture);
}

#[test]
fn version_1_moves_out_of_a_data_folder_that_roams() {
    let mut fixture = Fixture::new();
    fs::write(fixture.path(file::NAME), VERSION_1).unwrap();
    fixture.home = fixture.home.clone().with_local(&fixture.path("local"));
    fixture.reopen();
    assert_sample_is_whole(&fixture);
    assert!(fixture.path("local/games.db").exists() && !fixture.path(file::NAME).exists());
}

#[test]
fn a_migration_that_was_cut_short_is_done_again() {
    let mut fixture = Fixture::new();
    fs::write(fixture.path(file::NAME), VERSION_1).unwrap();
    assert_eq!(fixture.games().len(), 12);
    fixture.reopen();
    fs::write(fixture.path("games.db.former"), VERSION_1).unwrap();
    assert_sample_is_whole(&fixture);
}
