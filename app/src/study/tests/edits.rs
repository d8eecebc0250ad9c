//! Edits, and what the sheet then shows.

use gomoku_records::{Ending, Mark};
use gomoku_rules::{Color, Rule, Symmetry};

use super::*;
use crate::store::library::tests::samples::WON;

/// The sheet, once it knows the record's other lines.
pub(super) fn sheet(cursor: &Cursor) -> Sheet {
    let mut sheet = Sheet::new(cursor);
    wait_for(|| {
        sheet.follow(cursor);
        (!sheet.is_indexing()).then_some(())
    });
    sheet
}

fn branches(cursor: &Cursor) -> Vec<String> {
    let name = |branch: &Branch| format!("{} {}", branch.name, branch.played.unwrap());
    sheet(cursor).branches.iter().map(name).collect()
}

fn at(point: &str) -> Point {
    point.parse().unwrap()
}

#[test]
fn every_edit_is_undone_and_redone_in_one_step() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "(;B[hh](;W[ig])(;W[aa]))");
    let edits: [fn(&mut Cursor); 9] = [
        |cursor| cursor.try_line(&["c3", "d4", "e5"].map(|point| at(point).into())).unwrap(),
        |cursor| ["a", "ab", "abc"].into_iter().for_each(|text| cursor.set_comment(text)),
        |cursor| cursor.set_label(at("c3"), "best"),
        |cursor| cursor.toggle_mark(at("h8"), Mark::Cross),
        Cursor::toggle_flag,
        Cursor::promote,
        |cursor| Details { rule: Some(Rule::Caro), ..Details::of(cursor.record()) }.apply(cursor),
        |cursor| Draft { to_move: Color::White, ..Draft::of(cursor.game()) }.apply(cursor),
        Cursor::delete,
    ];
    let mut states = vec![cursor.record().to_sgf()];
    for edit in edits {
        edit(&mut cursor);
        assert_ne!(states.last(), Some(&cursor.record().to_sgf()));
        states.push(cursor.record().to_sgf());
    }
    for (redo, order) in [(false, states.iter().rev().collect()), (true, Vec::from_iter(&states))] {
        for &state in &order[1..] {
            cursor.undo(redo);
            assert_eq!(&cursor.record().to_sgf(), state);
        }
    }
    assert_eq!((moves(&cursor), cursor.last_step()), ("h8c3".into(), 4));
}

#[test]
fn a_line_with_an_illegal_move_is_not_added_at_all() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "h8");
    assert!(cursor.try_line(&["c3", "h8"].map(|point| at(point).into())).is_err());
    assert!(cursor.last_step() == 1 && !cursor.history().can_undo());
}

#[test]
fn a_set_up_is_saved_and_leaves_the_moves_of_a_game_alone() {
    let (folder, home) = folder();
    let mut cursor = paste(&home, WON);
    for (point, brush) in [("a1", Some(Color::White)), ("h8", None)] {
        let mut draft = Draft::of(cursor.game());
        draft.paint(at(point), brush);
        draft.apply(&mut cursor);
    }
    flush(&mut cursor);
    let saved = &saved_games(folder.path())[0];
    assert!(
        saved.contains(";B[ji](;)(;") && saved.contains("AW[ao]") && saved.contains("AE[hh]"),
        "{saved}"
    );
    assert_eq!((cursor.step(), cursor.game().board().stones().count()), (4, 3));
}

#[test]
fn details_change_only_what_was_changed() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "(;PB[Ann]PW[Bob]RU[Japanese]RE[B+R];B[hh])");
    let mut details = Details::of(cursor.record());
    assert_eq!(Details::endings(cursor.record())[1], details.ending);
    (details.texts[1], details.texts[3]) = (String::new(), " Club night ".into());
    details.apply(&mut cursor);
    let sgf = cursor.record().to_sgf();
    assert!(sgf.contains("PB[Ann]RU[Japanese]RE[B+R]EV[Club night]"), "{sgf}");
    Details { ending: Details::endings(cursor.record())[2], ..details }.apply(&mut cursor);
    assert_eq!(cursor.record().ending(), Some(Ending::Drawn(None)));
}

#[test]
fn a_fork_is_lettered_until_it_has_labels_of_its_own() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "(;B[ah](;W[aa])(;W[bb]))");
    assert_eq!(branches(&cursor), ["A a15", "B b14"]);
    play(&mut cursor, "b14");
    cursor.set_label(at("b14"), "A");
    assert_eq!(sheet(&cursor).labels[&at("b14")], "A");
    cursor.step_by(-1);
    assert_eq!(branches(&cursor), [" a15", "A b14"]);
}

#[test]
fn a_position_in_another_orientation_and_order_shows_the_records_moves_and_comments() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "(;B[hh];W[ih];B[jf]C[known];W[kf]N[sure])");
    let known = cursor.line().nth(2).unwrap().0;
    assert_eq!(
        sheet(&cursor).find(cursor.record(), "f10 g8 h8").map(|pasted| pasted.found.node),
        Some(known)
    );
    assert_eq!(sheet(&cursor).find(cursor.record(), "f10 g8 h9"), None);

    cursor.go_to_step(0);
    ["f10", "g8", "h8"].into_iter().for_each(|point| play(&mut cursor, point));
    let (found, size) = (sheet(&cursor), cursor.record().size());
    assert_eq!(
        (branches(&cursor), found.twin_comments),
        (vec!["sure e10".into()], vec!["known".into()])
    );
    let twin = found.twin.unwrap();
    assert_eq!((twin.node, twin.symmetry), (known, MIRROR));
    assert_eq!(then(QUARTER_TURN, MIRROR).apply(size, at("b15")), at("a14"));
    assert_eq!(then(MIRROR, MIRROR), Symmetry::IDENTITY);
}

#[test]
fn merging_adds_what_is_new_or_says_why_not() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "h8 i9");
    let mut merge = |source: &str| {
        let mut merge = Merge::start(&cursor, source.into());
        wait_for(|| merge.poll(&mut cursor))
    };
    assert_eq!(merge("h8 i9 j10\nh8 a1"), Ok(("Merged. New moves: 2.".into(), false)));
    assert_eq!(
        merge("(;SZ[19];B[aa])"),
        Err("Cannot merge it: it is on another board, 19×19.".into())
    );
    assert_eq!(merge("nowhere/a1.sgf"), merge("/nowhere/a1.sgf"));
    assert!(merge("b2 c3.txt").is_err());
    assert_eq!(cursor.last_step(), 3);
    cursor.undo(false);
    assert_eq!(cursor.record().subtree(cursor.record().root()).count(), 3);
}
