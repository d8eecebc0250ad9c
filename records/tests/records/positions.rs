use std::ops::ControlFlow;

use gomoku_records::{History, Index, Position, Record};
use gomoku_rules::{Board, Color, Move, Size, Symmetry};
use proptest::{collection::vec, prelude::*, sample};

use crate::{config, record};

fn end(moves: &str) -> (Board, Color) {
    let record = record(moves);
    record.position_at(record.end_of_line(record.root()))
}

fn position(moves: &str) -> Position {
    let (board, to_move) = end(moves);
    Position::of(&board, to_move)
}

/// A tree on so few points that positions recur, with some passes.
fn crowded_tree() -> impl Strategy<Value = Record> {
    let moves = ["h8", "h9", "h7", "g8", "i8", "g7", "i9", "pass"];
    vec((any::<sample::Index>(), sample::select(moves.to_vec())), 0..60).prop_map(|edits| {
        let mut record = record("(;RU[Renju])");
        let mut nodes = vec![record.root()];
        for (node, played) in edits {
            let node = *node.get(&nodes);
            nodes.extend(record.play(node, played.parse().expect("a move")));
        }
        record
    })
}

proptest! {
    #![proptest_config(config(20))]

    #[test]
    fn the_index_finds_what_a_search_of_every_node_finds(record in crowded_tree(), turn in 0..8_usize) {
        let index = Index::new(&record);
        let all: Vec<_> = record.subtree(record.root()).map(|node| (node, record.position_at(node))).collect();
        for (_, (board, to_move)) in &all {
            let asked = board.turned(Symmetry::ALL[turn]);
            let turns = Symmetry::ALL.map(|symmetry| asked.turned(symmetry));
            let same = all.iter().filter(|(_, (board, color))| color == to_move && turns.contains(board));
            let found: Vec<_> = index.find(&record, &asked, *to_move).collect();
            prop_assert_eq!(found.len(), same.count());
            for found in found {
                prop_assert_eq!(&record.position_at(found.node).0.turned(found.symmetry), &asked);
            }
        }
    }

    #[test]
    fn a_move_is_stored_the_same_in_every_orientation(record in crowded_tree(), turn in 0..8_usize) {
        let (symmetry, size) = (Symmetry::ALL[turn], record.size());
        let (mut plain, mut turned) = (Position::new(size), Position::new(size));
        for (color, played) in record.moves() {
            let image = played.point().map_or(played, |point| symmetry.apply(size, point).into());
            prop_assert_eq!(plain.key(), turned.key());
            prop_assert!(turned.moves_for(plain.canonical_move(played)).contains(&image));
            prop_assert_eq!(plain.canonical_move(played), turned.canonical_move(image));
            plain.play(color, played);
            turned.play(color, image);
        }
    }
}

#[test]
fn keys_never_change() {
    let keys = ["(;)", "h8", "h8 i9 j7", "s19 a1"].map(|moves| position(moves).key().0);
    assert_eq!(
        keys,
        [
            0xCE6F_971B_992A_E01A,
            0xA65A_C75B_1A35_496C,
            0x7118_00C4_AC56_7C65,
            0xEC30_A70D_EB6D_93F7
        ]
    );
    assert_eq!(position("h8 i9 j7").canonical_move("g7".parse().unwrap()).to_string(), "i7");
}

#[test]
fn size_colours_and_turn_tell_positions_apart() {
    assert_eq!(position("h8 i9 j7").key(), position("j7 i9 h8").key());
    for other in ["i9 h8", "h8 i9 pass", "19x19 h8 i9", "h8 h9"] {
        assert_ne!(position("h8 i9").key(), position(other).key(), "{other}");
    }
    let empty = Position::new(Size::default());
    assert_eq!(empty.moves_for(empty.canonical_move("a2".parse().unwrap())).len(), 8);
}

#[test]
fn a_mirrored_position_shows_the_moves_of_every_line_that_reaches_it() {
    let library = record("(;(;B[hh];W[hg];B[jg];W[ig])(;B[jg];W[hg];B[hh](;W[ig])(;W[kg])))");
    let (board, to_move) = end("h8 h9 f9");
    let found = Index::new(&library).continuations(&library, &board, to_move);
    assert_eq!(
        found.iter().map(|(played, _)| played.to_string()).collect::<Vec<_>>(),
        ["g9", "e9"]
    );
    assert!(Index::with_progress(&library, |_| ControlFlow::Break(())).is_none());
}

#[test]
fn the_index_follows_edits() {
    let mut library = record("(;AB[aa];W[hh];B[hg])");
    let (index, mut history, mut cursor) =
        (Index::new(&library), History::default(), library.root());
    let count = |library: &Record, sgf: &str| {
        let (board, to_move) = end(sgf);
        index.find(library, &board, to_move).count()
    };
    let (old, new) = ("(;AB[oa]AW[hh]PL[B])", "(;AB[aa]AW[ab]PL[B])");
    history.remember(&library, cursor);
    library.play(cursor, Move::Place("b15".parse().unwrap())).unwrap();
    assert_eq!((count(&library, old), count(&library, new)), (1, 1));
    library.remove(library.path_to(library.end_of_line(cursor))[1]);
    assert_eq!((count(&library, old), count(&library, new)), (0, 1));
    history.undo(&mut library, &mut cursor);
    assert_eq!((count(&library, old), count(&library, new)), (1, 0));
    assert!(!index.is_stale(&library) && index.is_stale(&record("h8")));
}
