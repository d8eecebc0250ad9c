use gomoku_records::{Key, NodeId, Record};
use gomoku_rules::{IllegalAction, Settings};

use crate::{games::game, record, tree};

fn play(record: &mut Record, node: NodeId, point: &str) -> NodeId {
    record.play(node, point.parse().expect("a move")).expect("a legal move")
}

#[test]
fn a_tried_move_starts_a_variation_once() {
    let mut record = record("h8 i9");
    let first = record.main_line().nth(1).unwrap();
    let variation = play(&mut record, first, "a15");
    assert_eq!(play(&mut record, first, "a15"), variation);
    assert!(matches!(record.play(first, "h8".parse().unwrap()), Err(IllegalAction::Occupied(_))));
    assert_eq!(tree(&record), ";B[hh](;W[ig])(;W[aa]))");
    record.promote(variation);
    assert_eq!(tree(&record), ";B[hh](;W[aa])(;W[ig]))");
    record.remove(variation);
    assert_eq!(tree(&record), ";B[hh];W[ig])");
}

#[test]
fn a_closed_main_line_does_not_grow() {
    let mut record = record("h8");
    let last = record.end_of_line(record.root());
    record.close_main_line();
    record.close_main_line();
    play(&mut record, last, "a15");
    assert_eq!(tree(&record), ";B[hh](;)(;W[aa]))");

    let mut commented = crate::record("(;SZ[15];B[hh];C[resigns])");
    commented.close_main_line();
    assert_eq!(tree(&commented), ";B[hh];C[resigns];)");
}

#[test]
fn properties_are_set_replaced_and_removed() {
    const SCORE: Key = Key::new("GKSCORE");
    let mut record = record("(;SZ[15];B[hh]XX[1])");
    let node = record.end_of_line(record.root());
    record.set(node, SCORE, "old");
    record.set_comment(node, "a]\\");
    record.set_values(node, SCORE, ["1", ""]);
    assert_eq!(record.values(node, SCORE).collect::<Vec<_>>(), ["1", ""]);
    assert_eq!(tree(&record), r";B[hh]XX[1]GKSCORE[1][]C[a\]\\])");
    record.unset(node, SCORE);
    record.set_comment(node, " ");
    assert_eq!(tree(&record), ";B[hh]XX[1])");
    assert_eq!(record.get(record.root(), SCORE), None);
}

#[test]
fn updating_follows_the_game_and_keeps_what_was_written() {
    let update = |record: &mut Record, moves: &[&str]| {
        let game = game(Settings::default(), moves);
        record.update(&game, ["", ""]);
        assert_eq!(record.to_game(), Ok(game));
        tree(record)
    };
    let mut record = record("(;SZ[15];B[hh]C[x];W[ig];B[ji])");
    assert_eq!(update(&mut record, &["h8", "i9"]), ";B[hh]C[x];W[ig])");
    assert_eq!(update(&mut record, &["h8", "a15"]), ";B[hh]C[x];W[aa])");
    record.set_comment(record.end_of_line(record.root()), "y");
    assert_eq!(update(&mut record, &["h8"]), ";B[hh]C[x](;)(;W[aa]C[y]))");
    assert_eq!(update(&mut record, &["h8"]), ";B[hh]C[x](;)(;W[aa]C[y]))");
    assert_eq!(update(&mut record, &["h8", "i9"]), ";B[hh]C[x](;W[ig])(;W[aa]C[y]))");
}
