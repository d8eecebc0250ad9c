use std::{fs, path::Path};

use gomoku_records::{Ending, Key, Output, Reading, export, read_file};
use gomoku_rules::{Color, Rule};

use crate::{info, main_lines, openings::steps, outline, reading, text_of};

#[test]
#[ignore = "needs ../shared/data"]
fn other_programs_files_read_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data/records");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() >= 32);
    for row in rows {
        let [file, size, games, main_line, ..] = row[..] else { panic!("a short row: {row:?}") };
        let records = read_file(folder.join(file)).unwrap().records;
        assert_eq!(records[0].size().to_string(), size, "{file}");
        assert_eq!(records.len().to_string(), games, "{file}");
        let sgf = text_of(&records, Output::Sgf);
        assert_eq!(text_of(&records, Output::Moves).lines().next(), Some(main_line), "{file}");
        assert_eq!(main_lines(&sgf)[0], main_line, "{file}");
        assert_eq!(text_of(&reading(&sgf).records, Output::Sgf), sgf, "{file}");
    }
}

const TWELVE: &str = "h8 i9 g7 i7 i8 g8 j8 h7 f9 k8 h10 j6";

/// The file by its name, having checked that it reads the same without one.
fn fault(name: &str) -> Reading {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data/faults").join(name);
    let named = read_file(&path).unwrap_or_else(|error| panic!("{name}: {error}"));
    let pasted = reading(fs::read(path).expect("the file is there"));
    assert_eq!(text_of(&named.records, Output::Sgf), text_of(&pasted.records, Output::Sgf));
    named
}

#[test]
#[ignore = "needs ../shared/data"]
fn files_of_newer_formats_give_their_games() {
    for (name, games, main_line) in [
        ("gomocalc_link.txt", 1, TWELVE),
        ("renjuportal_link.txt", 1, TWELVE),
        ("yixin.sav", 1, TWELVE),
        ("contest.txt", 1, TWELVE),
        ("showrenju.bdt", 1, TWELVE),
        ("renjunet.rif", 2, TWELVE),
        ("pass.pos", 1, "h8 i8 g8 pass j8"),
        ("gomotur.rec", 1, "k10 j11 k11"),
        ("renlib.bdt", 4, "h8 h7 f7 i5 h6 i8 i7 j8 i6 j5"),
        ("label_only.lib", 1, "h8 i9 g7 i7"),
    ] {
        let Reading { records, warnings, .. } = fault(name);
        let moves = export(&records, Output::Moves).unwrap();
        let text = text_of(&records, Output::Moves);
        assert_eq!((records.len(), text.lines().next()), (games, Some(main_line)), "{name}");
        assert_eq!((warnings, moves.warnings), (vec![], vec![]), "{name}");
    }
}

#[test]
#[ignore = "needs ../shared/data"]
fn files_that_were_misread_give_their_details() {
    let first = |name| fault(name).records.remove(0);
    for name in ["ru_rif.sgf", "ru_classic.sgf", "info_in_second_node.sgf", "renjunet.rif"] {
        assert_eq!(first(name).named_rule(), Some(Rule::Renju), "{name}");
    }
    assert!(first("renju_list.txt").needs_rule());
    assert_eq!(first("b_draw.sgf").ending(), Some(Ending::Drawn(None)));
    assert_eq!(first("info_in_second_node.sgf").player(Color::White).unwrap(), "B");
    assert_eq!(first("contest.txt").player(Color::Black).unwrap(), "甲队");
    assert_eq!(first("gomotur.rec").size().get(), 20);
    let library = first("label_only.lib");
    let labels = library.labels(library.main_line().nth(2).unwrap());
    assert_eq!(labels, [("k11".parse().unwrap(), "A".to_owned())]);
    assert_eq!(steps(&first("showrenju.bdt")), "3 take black, 4 propose i8 g9");
    assert_eq!(steps(&fault("renjunet.rif").records[1]), "3 take black, 4 propose i6 g7");

    let puzzles = fault("diagrams.txt").records;
    let describe = |puzzle| (info(puzzle, Key::GAME_NAME), puzzle.position_at(puzzle.root()).1);
    assert_eq!(
        puzzles.iter().map(describe).collect::<Vec<_>>(),
        [("第１題　黑先勝".into(), Color::Black), ("第２題　白先勝".into(), Color::White)]
    );
}

#[test]
#[ignore = "needs ../shared/data"]
fn libraries_that_renlib_saved_are_saved_the_same() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data/records/lib");
    let files: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
    assert!(files.len() >= 7);
    for file in files {
        let records = read_file(&file).unwrap().records;
        let saved = export(&records, Output::RenLib).unwrap();
        // One of them has gained a line end.
        assert_eq!(
            saved.bytes.len() as u64 / 2,
            fs::metadata(&file).unwrap().len() / 2,
            "{file:?}"
        );
        assert_eq!(reading(saved.bytes).records[0].to_sgf(), records[0].to_sgf(), "{file:?}");
    }
}

fn typed(name: &str) -> Reading {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared/data").join(name);
    read_file(&path).unwrap_or_else(|error| panic!("{name}: {error}"))
}

#[test]
#[ignore = "needs ../shared/data"]
fn records_as_people_write_them_give_their_moves_rules_and_results() {
    const TEN: &str = "h8 e9 g8 d10 f7 o15 a13 c11 f6 b12";
    const EIGHT: &str = "h8 h9 j10 g7 i9 g9 k11 l12";
    let eight = |details: &str| format!("{details}{EIGHT}");
    let ten = |details: &str| format!("{details}{TEN}");
    for (name, games) in [
        ("rule-title-a.txt", vec![ten("renju (Renju club night, round 2) ")]),
        ("rule-tag-a.pgn", vec![ten("renju Ann-Bo 0-1 ")]),
        ("rule-number-a.sgf", vec![ten("renju one-two 0-1 (1) ")]),
        ("rule-foul-a.sgf", vec!["renju Ann-Bo 0-1 c8 a15 d8 a13 e8 a11 g8 o15 h8 o13 f8".into()]),
        ("rule-lost-a.txt", vec![ten("renju 甲队-乙队 0-1 ")]),
        ("rule-negated-a.sgf", vec![eight("freestyle A-B ")]),
        ("rule-again-a.txt", vec![TEN.into()]),
        ("dash-pass-a.txt", vec!["h8 i9 i8 g9 j8 h9 k8 pass g8".into()]),
        ("variation-a.txt", vec!["h8 i9 g7 i7 i8 g8".into()]),
        ("opening-code-a.txt", vec!["(D11) h8 h9 h6 i10".into()]),
        ("two-columns-a.txt", vec!["h8 i9 g7 i7 i8 g8 j8 h7".into()]),
        ("no-i-a.txt", vec!["h8 i9 g7 i7 i8 o8 j8 h7".into()]),
        ("archive-a", vec!["renju TWO20-ONE19 1-0 h8 h9 i8 i9 j8 j9 k8 a1 l8".into()]),
        ("psq-forfeit-a.psq", vec![eight("renju ONE19-TWO20 0-1 ")]),
        ("resign-a.sgf", vec!["Ann-Bo 1-0 h8 h9 j10 g7 i9 g9 k11".into()]),
        ("swap-word-a.txt", vec!["h8 h9 j10 g7 i9 g9".into()]),
        ("black-ja-a.txt", vec!["h8 i9 i7 g9 j8 h10".into()]),
        (
            "winner-word-a.txt",
            vec![eight("0-1 "), "1-0 h8 i9 i7 g9 j8 h10 k9".into(), "draw h8 h9 h6 i10".into()],
        ),
        (
            "result-words-a.sgf",
            ["renju A0-B 1-0 ", "renju A1-B 0-1 ", "renju A2-B 1-0 "].map(eight).into(),
        ),
        (
            "names-line-a.txt",
            vec![eight("Ann-Bo 1-0 "), "Cy-Di 0-1 h8 i9 i7 g9 j8 h10 k9 l10".into()],
        ),
        ("player-a.sgf", vec![eight("renju Märt Põder-B ")]),
        (
            "puzzles-a.json",
            vec![
                eight("renju "),
                "renju h8 e9 g8 d10 f7 o15 a13 c11 f6".into(),
                "renju h7 i9 h6 j10 g8 a1 m13 k11 f8".into(),
            ],
        ),
        ("puzzles-b.json", vec!["h8 a1 i8 a3 j8 a5".into(), "d4 o1 d5 o3".into()]),
        ("link-a.txt", vec!["renju h8 i9 i7 g9".into()]),
    ] {
        let records = typed(&format!("typed/{name}")).records;
        assert_eq!(records.iter().map(outline).collect::<Vec<_>>(), games, "{name}");
        assert!(records.iter().all(|record| record.size().get() == 15), "{name}");
    }
    let drawn = &typed("typed/psq-draw-a.psq").records[0];
    assert_eq!((drawn.moves().count(), drawn.ending()), (200, Some(Ending::Drawn(None))));
}

#[test]
#[ignore = "needs ../shared/data"]
fn real_collections_are_judged_as_wholes() {
    let games = typed("typed/collection.renju").records;
    let count = |start| games.iter().filter(|game| outline(game).starts_with(start)).count();
    assert_eq!(["renju 1-0", "renju 0-1", "renju draw"].map(count), [692, 307, 1]);
    let games = typed("records/movelist/gomobook_db.txt").records;
    assert!(games.iter().all(|game| game.named_rule() != Some(Rule::Renju) && !game.needs_rule()));
    for (name, count) in [("black-to-win", 100), ("every-kind", 45), ("win-in-one", 131)] {
        let book = typed(&format!("books/{name}.json"));
        assert_eq!((book.records.len(), book.warnings), (count, vec![]), "{name}");
    }
}
