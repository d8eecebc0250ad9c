//! The tools that keep what they find.

use std::time::Duration;

use gomoku_engine::coach::{Candidate, Findings, Outlook, Topic};
use gomoku_records::{Key, Output};

use super::*;
use crate::{
    locale::Language,
    store::database::{Filter, Import},
    study::{games::Explorer, words},
};

const NAKAMURA: &str = "Renju\nh8 h9 j7 i9 h6 h7 i6 i7 j6 k6 h5 i5 h4 g4 h2 h3";

#[test]
fn a_proof_goes_into_the_record_as_one_edit_and_its_value_shows_at_the_fork_before_it() {
    let (_folder, home) = folder();
    let (mut cursor, kept, mut slot) = (paste(&home, NAKAMURA), Kept::new(home.clone()), None);
    let added = wait_for(|| {
        Solver::follow(&mut slot, &cursor, None, &kept);
        slot.as_mut()?.add_tree(&mut cursor)
    });
    assert_eq!(cursor.record().subtree(cursor.node()).count(), added + 1);
    cursor.step_by(1);
    assert!(cursor.record().comment(cursor.node()).starts_with("Proved: Black wins in 6."));

    let mut gaps = Gaps::start(&cursor, Color::White);
    wait_for(|| {
        gaps.poll();
        (!gaps.is_running()).then_some(())
    });
    assert_eq!(gaps.found, []);

    let (tomorrow, mut values) = (Kept::new(home), Values::default());
    let lost =
        prove(&tomorrow, cursor.game(), None, Duration::MAX, &AtomicBool::new(false)).unwrap();
    assert_eq!((lost.proof.attacker(), lost.tree[0].outlook), (Color::Black, Outlook::Loses(5)));
    cursor.step_by(-2);
    let value = wait_for(|| {
        values.follow(Some(cursor.game()), &tomorrow);
        values.of_branch(&Branch { played: "h3".parse().ok(), name: "A".into(), node: None })
    });
    assert_eq!(value, "L6");
    cursor.undo(false);
    assert_eq!(cursor.line().count(), 16);
}

#[test]
fn a_proof_by_a_foul_says_which_point_is_forbidden() {
    let (_folder, home) = folder();
    let cursor = paste(&home, "(;RU[Renju]AB[fh][gh][hj][hi][mc]AW[jf][ke][ld]PL[W])");
    let (kept, never) = (Kept::new(home), AtomicBool::new(false));
    let proved = prove(&kept, cursor.game(), None, Duration::MAX, &never).unwrap();
    let mut record = cursor.record().clone();
    add_tree(&mut record, cursor.node(), &proved.tree);
    let said = record.comment(record.children(cursor.node()).next().unwrap());
    assert!(said.contains("h8") && said.contains("double three"), "{said}");
}

#[test]
fn defenses_count_as_answered_in_any_orientation_but_not_without_a_reply() {
    let (_folder, home) = folder();
    // The three h6 h7 h8 is blocked on h5 and answered, and on h9 with no answer.
    let library = "(;RU[Freestyle];B[hh];W[ah];B[hi];W[oh];B[hj](;W[hk];B[ii])(;W[hg]))";
    let mut cursor = paste(&home, library);
    cursor.go_to_step(0);
    let mut gaps = Gaps::start(&cursor, Color::White);
    wait_for(|| {
        gaps.poll();
        (!gaps.is_running()).then_some(())
    });
    let found: Vec<_> =
        gaps.found.iter().map(|gap| (gap.number, words::stones(&gap.defenses))).collect();
    assert_eq!(found, [(6, "h9".to_owned())]);
}

#[test]
fn the_queue_goes_on_after_a_restart_and_its_values_become_labels() {
    let (_folder, home) = folder();
    let mut cursor = paste(&home, "(;RU[Renju];B[hh](;W[ig]N[L40];B[ji]N[mine])(;W[hg];B[hj]))");
    cursor.step_by(1);
    let preferences = Preferences { analysis_threads: Some(1), ..Preferences::default() };
    let mut queue = Queue::open(Kept::new(home.clone()));
    for _click in 0..2 {
        queue.add(cursor.record(), cursor.node(), "i9".into(), 1);
    }
    queue.resume(&preferences);
    wait_for(|| {
        queue.poll();
        queue.jobs.first().filter(|job| job.done > 0).map(drop)
    });
    drop(queue);

    let kept = Kept::new(home);
    let mut queue = Queue::open(kept.clone());
    let left = wait_for(|| {
        queue.poll();
        queue.jobs.first().cloned()
    });
    assert_eq!((queue.jobs.len(), left.done, left.total, queue.is_working()), (1, 1, 2, false));
    queue.resume(&preferences);
    wait_for(|| {
        queue.poll();
        (!queue.is_working()).then_some(())
    });
    assert_eq!((queue.jobs.len(), queue.problem), (0, None));
    assert_eq!(kept.look_up(&Topic::of(cursor.game())).unwrap().seconds, 1);

    let labels = |record| {
        let labelled = places::labelled(record, &kept).unwrap();
        let label = |node| labelled.get(node, Key::NODE_NAME).unwrap_or_default();
        let labels = labelled.subtree(labelled.root()).map(label);
        Vec::from_iter(labels.map(|label| label.replace(char::is_numeric, "")))
    };
    assert_eq!(
        labels(cursor.record()),
        ["", "", "L", "mine", "", ""],
        "no estimate replaces a proof"
    );
    let mut bare = cursor.record().clone();
    bare.unset(cursor.node(), Key::NODE_NAME);
    assert_eq!(labels(&bare), ["", "", "%", "mine", "", ""]);
}

#[test]
fn the_explorer_tells_who_laid_a_stone_who_swapped_and_what_was_offered() {
    let (folder, home) = folder();
    let rif = Game::new(Settings::default().with_rule(Rule::Renju).with_opening(Opening::Rif));
    let games = [
        (["Ann", "Bo"], "h8, i9, j7, take white, i7, propose i8 g8, keep i8, a1"),
        (["Cy", "Ann"], "h8, g9, f7, take black, g7, propose g8 f9, keep f9, a1"),
    ];
    let sgf =
        games.map(|(names, steps)| Record::from_game(&after(rif.clone(), steps), names).to_sgf());
    let path = folder.path().join("event.sgf");
    std::fs::write(&path, sgf.concat()).unwrap();
    let mut explorer = Explorer::new(home.clone(), Kept::new(home));
    let import = Import { paths: vec![path], rule: None, answer: None };
    assert_eq!(
        explorer.session.database().import(&import, &AtomicBool::new(false), &|_| {}).added,
        2
    );
    explorer.filter = Filter { player: "Ann".into(), ..Filter::default() };
    let mut said = |moves| {
        let game = after(Game::new(Settings::default()), moves);
        wait_for(|| {
            explorer.follow(&game);
            let said = Language::current().say(|| words::habits(&explorer.habits, "Ann"));
            (!said.is_empty()).then(|| said.join(" "))
        })
    };
    assert!(said("h8, i9").starts_with("Laid by Ann, and not the opponent: j7 1/2."));
    assert!(said("h8, i9, j7").contains("Swapped here: 1 of 1."));
    assert!(said("h8, i9, j7, i7").contains("Fifth moves offered: i8 ×2, g8 ×1, j9 ×1."));
}

#[test]
fn a_proof_that_runs_on_past_a_resignation_does_not_become_part_of_the_game() {
    let mut game = after(four_three(Color::Black), "h8, i8");
    game.resign(game.seat_of(Color::White)).unwrap();
    let mut record = Record::from_game(&game, ["Ada", "Bob"]);
    let (start, top) = (four_three(Color::Black), record.root());
    let proved =
        prove(&Kept::default(), &start, None, Duration::MAX, &AtomicBool::new(false)).unwrap();
    assert_eq!(add_tree(&mut record, top, &proved.tree), 3);
    assert_eq!(record.moves().count(), 2);
}

#[test]
fn a_library_is_labelled_by_its_opening_rule_and_says_that_it_cannot_hold_that() {
    let (_folder, home) = folder();
    let (mut cursor, kept) = (paste(&home, "Renju\nh8 h9 h6 i9"), Kept::new(home));
    Details { opening: Opening::Taraguchi10, ..Details::of(cursor.record()) }.apply(&mut cursor);
    let fourth = cursor.node();
    cursor.step_by(-1);
    let (point, outlook) = ("i9".parse().unwrap(), Outlook::Chance(480));
    let valued = Candidate { point, outlook, line: vec![point.into()], depth: 9 };
    kept.keep(&Topic::of(cursor.game()), &Findings::of_some([valued]), 0).unwrap();
    let labelled = places::labelled(cursor.record(), &kept).unwrap();
    assert_eq!(labelled.get(fourth, Key::NODE_NAME).as_deref(), Some("48%"));
    assert_eq!(gomoku_records::export(&[labelled], Output::RenLib).unwrap().warnings.len(), 1);
}
