//! `gomoku review`.

use std::fs;

use crate::program::{Exit, Home, Program};

fn review(content: &str) -> Exit {
    let home = Home::new();
    let path = home.path().join("game.txt");
    fs::write(&path, content).expect("a writable folder");
    let exit = Program::spawn(home.command("review").arg(&path)).finish();
    assert_eq!(fs::read_to_string(path).expect("the file is still there"), content);
    exit
}

fn beginnings(exit: &Exit, words: usize) -> Vec<String> {
    exit.lines
        .iter()
        .map(|line| line.split(' ').take(words).collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn each_move_has_a_line_and_the_turning_point_is_explained_on_its_own() {
    let exit = review(
        "(;GM[4]SZ[15]RU[Freestyle]AB[eh][fh][gh][hg][hf]AW[dh][gg][if]
          ;W[ao];B[hh];W[ih];B[he];W[an];B[hi])",
    );
    assert!(exit.success && exit.stderr.is_empty(), "{exit:?}");
    assert_eq!(
        beginnings(&exit, 3),
        ["1 white a1", "2 black h8", "3 white i8", "4 black h11", "5 white a2", "6 black h7"]
    );
    let [first, rest @ ..] = &exit.lines[..] else { panic!("{exit:?}") };
    assert!(first.contains("Turning point: White had to stop the four-three at h8."), "{first}");
    assert!(
        first.contains("Better: ")
            && first.contains(", and play goes on ")
            && (first.contains(" blunder ") || first.contains(" mistake "))
    );
    assert!(rest.iter().all(|line| matches!(line.split(' ').nth(3), Some("best" | "good"))));
}

#[test]
fn every_game_of_a_file_is_reviewed_passes_included() {
    let exit = review("(;GM[4]SZ[15]RU[Renju];B[hh];W[])(;GM[4])(;GM[4]SZ[9]RU[Caro];B[ee])");
    assert_eq!(beginnings(&exit, 3), ["1 black h8", "2 white pass", "1 black e5"]);
    assert!(exit.success && exit.stderr.contains("game 3 of 3"));
}

#[test]
fn a_saved_review_is_printed_only_while_it_is_of_these_moves() {
    let sample = include_str!("../../samples/v1/reviewed.sgf");
    assert_eq!(beginnings(&review(sample), 5), ["1 black h8 best 77%", "2 white a1 blunder 1%"]);
    let edited = review(&sample.replace("W[ao]", "W[ig]").replace("SZ[15]", "RU[Freestyle]"));
    assert!(edited.lines[1].starts_with("2 white i9 ") && !edited.lines[1].contains("blunder"));
}

#[test]
fn a_file_that_is_no_record_fails_with_the_reason() {
    let exit = review("Dear diary,");
    assert!(!exit.success && exit.lines.is_empty() && exit.stderr.contains("game.txt"), "{exit:?}");
}

#[test]
fn an_open_rule_stops_the_review_until_it_is_given() {
    // White's four can be blocked only at j8, where Black would make two open threes.
    let game = "h8 l6 i8 m5 o3 n4 j9 a15 j10 k7";
    let last_verdict = |exit: &Exit| beginnings(exit, 5).pop().unwrap();
    let open = Home::new().run("review -", game);
    assert!(!open.success && open.lines.is_empty() && open.stderr.contains("--rule"), "{open:?}");
    let renju = Home::new().run("review - --rule renju", game);
    assert!(renju.success && renju.stderr.is_empty(), "{renju:?}");
    assert_eq!(last_verdict(&renju), "10 white k7 best 100%");
    let freestyle = Home::new().run("review -", &format!("Freestyle\n{game}"));
    assert_ne!(last_verdict(&freestyle), last_verdict(&renju));
}

#[test]
fn a_rule_is_assumed_and_said_only_where_the_play_rules_renju_out() {
    let exit = review("h8 a1 i8 a3 j9 a5 j10 a7 j8 a9");
    assert!(exit.success && exit.stderr.contains("freestyle is assumed"), "{exit:?}");
}

#[test]
fn a_record_that_only_passes_is_refused() {
    let exit = review(&format!("Renju\nh8{}", " pass".repeat(500)));
    assert!(!exit.success && exit.stderr.contains("three passes in a row"), "{exit:?}");
}
