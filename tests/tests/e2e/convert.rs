//! `gomoku convert`.

use std::fs;

use crate::program::{Exit, Home, Program};

fn convert(content: impl AsRef<[u8]>, target: &str) -> Exit {
    let home = Home::new();
    // The name says nothing true of the format.
    let path = home.path().join("my game.psq");
    fs::write(&path, content).expect("the folder is writable");
    Program::spawn(home.command("convert").arg(path).args(["--to", target])).finish()
}

#[test]
fn moves_are_a_line_for_each_game() {
    let exit = convert("(;SZ[15];B[hh];W[];B[ig])(;SZ[15])(;SZ[19];B[aa])", "moves");
    assert!(exit.success);
    assert_eq!(exit.lines, ["h8 pass i9", "", "a19"]);
    assert_eq!(exit.stderr, "");
}

#[test]
fn a_game_survives_every_format() {
    let mut content = "1. H8, I9 2. T20".to_owned();
    for target in ["sgf", "psq", "moves"] {
        content = convert(&content, target).lines.join("\n");
    }
    assert_eq!(content, "h8 i9 t20");
}

#[test]
fn a_bad_move_is_a_warning_that_names_game_move_and_reason() {
    let exit = convert("h8 i9\nh8 g7 h8 a1", "moves");
    assert!(exit.success);
    assert_eq!(exit.lines, ["h8 i9", "h8 g7"]);
    assert!(exit.stderr.contains("game 2: move 3 (h8) is on an occupied point"), "{exit:?}");
}

#[test]
fn what_a_format_cannot_hold_is_a_warning() {
    let exit = convert("(;AB[aa];W[hh])", "psq");
    assert!(exit.success && exit.stderr.contains("set-up stones"), "{exit:?}");
}

#[test]
fn what_cannot_be_read_fails_with_its_cause() {
    let deep = format!("(;{}", "(;".repeat(200_000));
    for (content, cause) in [("", "empty"), ("Dear Ann", "no game found"), (&deep, "the limit is")]
    {
        let exit = convert(content, "sgf");
        assert!(!exit.success && exit.lines.is_empty());
        assert!(exit.stderr.contains("my game.psq") && exit.stderr.contains(cause), "{exit:?}");
    }
    let exit = Home::new().run("convert no-such-file --to moves", "");
    assert!(!exit.success && exit.stderr.contains("no-such-file"), "{exit:?}");
}

#[test]
fn a_dash_reads_standard_input() {
    assert_eq!(Home::new().run("convert - --to moves", "h8i9").lines, ["h8 i9"]);
}

#[test]
fn a_library_and_a_diagram_are_written_and_a_rule_can_be_given() {
    let home = Home::new();
    let (list, library) = (home.path().join("games.txt"), home.path().join("games.lib"));
    fs::write(&list, "h8 i9\nh8 h9").unwrap();
    let run = |flags: &str, path| home.command(flags).arg(path).output().unwrap().stdout;
    let text = |flags, path| String::from_utf8(run(flags, path)).unwrap();
    fs::write(&library, run("convert --to lib", &list)).unwrap();
    let sgf = text("convert --to sgf", &library);
    assert!(["RU[Renju]", "W[ig]", "W[hg]"].iter().all(|part| sgf.contains(part)), "{sgf}");
    assert!(text("convert --to sgf --rule caro", &list).contains("RU[Caro]"));
    assert!(text("convert --to svg", &library).contains("<svg"));
    let exit = convert("(;SZ[19];B[aa])", "lib");
    assert!(!exit.success && exit.stderr.contains("always 15x15"), "{exit:?}");
}
