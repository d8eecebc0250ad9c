//! What is kept, and what becomes of it.

use std::{fs, sync::atomic::AtomicBool};

use gomoku_engine::coach::{Effort, Outlook};
use gomoku_rules::{Color, Opening, Rule, Settings, Symmetry};

use super::*;
use crate::store::{database::sql::column, library::tests::folder};

fn game(settings: Settings, moves: &str) -> Game {
    let mut game = Game::new(settings);
    moves.split_whitespace().for_each(|played| game.play(played.parse().unwrap()).unwrap());
    game
}

fn renju(moves: &str) -> Topic {
    Topic::of(&game(Settings::default().with_rule(Rule::Renju), moves))
}

/// A whole search that gave these lines, each after its outlook.
fn search(depth: u32, lines: &[&str]) -> Findings {
    let candidate = |text: &&str| {
        let (outlook, line) = text.split_once(' ').unwrap();
        let line: Vec<Move> = line.split(' ').map(|played| played.parse().unwrap()).collect();
        Candidate {
            point: line[0].point().unwrap(),
            outlook: outlook.parse().unwrap(),
            line,
            depth,
        }
    };
    let candidates: Vec<_> = lines.iter().map(candidate).collect();
    Findings { rest: candidates.last().map(|last| last.outlook), candidates, depth }
}

fn shown(kept: &Kept, topic: &Topic) -> Vec<String> {
    let written = |Candidate { outlook, line, .. }: Candidate| {
        line.iter().fold(outlook.to_string(), |text, played| format!("{text} {played}"))
    };
    kept.look_up(topic).unwrap().found.candidates.into_iter().map(written).collect()
}

#[test]
fn analysis_is_there_tomorrow_in_any_orientation_and_under_its_own_terms_only() {
    let (folder, home) = folder();
    let (kept, moves) = (Kept::new(home.clone()), ["h8", "i9", "j7"]);
    let topic = renju(&moves.join(" "));
    assert!(shown(&kept, &topic).is_empty() && !folder.path().join(file::NAME).exists());
    kept.keep(&topic, &search(20, &["600 i7 i6"]), 0).unwrap();
    kept.keep(&topic, &search(9, &["100 i7 a1"]), 0).unwrap();

    let tomorrow = Kept::new(home);
    for turn in Symmetry::ALL {
        let turned =
            |point: &str| turn.apply(Default::default(), point.parse().unwrap()).to_string();
        let expected = format!("600 {} {}", turned("i7"), turned("i6"));
        assert_eq!(shown(&tomorrow, &renju(&moves.map(turned).join(" "))), [expected]);
    }
    assert!(shown(&tomorrow, &Topic::of(&game(Settings::default(), "h8 i9 j7"))).is_empty());
    let rif = Topic::of(&game(topic.game.settings().with_opening(Opening::Rif), "h8 i9 j7"));
    assert!(rif.aim == Aim::Steps && shown(&tomorrow, &rif).is_empty());
}

#[test]
fn twins_are_one_move_whichever_was_analysed() {
    let (_folder, home) = folder();
    let kept = Kept::new(home);
    kept.keep(&renju("h8 h9 h6"), &search(9, &["200 i8 j7"]), 0).unwrap();
    kept.keep(&renju("h8 h9 h6 g8"), &search(12, &["890 f7"]), 0).unwrap();
    assert_eq!(shown(&kept, &renju("h8 h9 h6")), ["110 i8 j7"]);
}

#[test]
fn a_win_is_backed_up_as_far_as_it_holds_and_along_other_orders_too() {
    let (_folder, home) = folder();
    let kept = Kept::new(home);
    kept.keep(&renju("h8 i9"), &search(9, &["700 j7", "600 a1"]), 0).unwrap();
    kept.keep(&renju("h8 i9 j7"), &search(9, &["500 i7", "200 g7"]), 0).unwrap();
    kept.keep(&renju("h8 i9 j7 i7"), &search(3, &["+17 i8 g8"]), 0).unwrap();
    assert_eq!(shown(&kept, &renju("h8 i9 j7")), ["200 g7", "-17 i7 i8 g8"]);
    assert_eq!(shown(&kept, &renju("h8 i9"))[0], "800 g10 g7", "g10 stands for its twin j7");
    assert_eq!(shown(&kept, &renju("j7 i7 h8")), ["-17 i9 i8 g8"]);

    let start = renju("h8 i9");
    let proven = kept.proven(&start.game, &kept.look_up(&start).unwrap().found).unwrap();
    let line = ["j7", "i7"].map(|played| played.parse().unwrap()).into();
    assert!(proven.contains(&Proven { line, outlook: Outlook::Loses(17) }), "{proven:?}");
}

#[test]
fn a_deep_refutation_is_backed_up_through_a_position_that_was_only_passed() {
    let (_folder, home) = folder();
    let kept = Kept::new(home);
    kept.keep(&renju("h8 i9 i7"), &search(12, &["70 g8"]), 0).unwrap();
    kept.keep(&renju("h8 i9 i7 g8"), &search(5, &["900 j9"]), 0).unwrap();
    let after_analysis = |line| {
        kept.keep(&renju("h8 i9 i7 g8 j9"), &search(24, &[line]), 0).unwrap();
        shown(&kept, &renju("h8 i9 i7"))
    };
    assert_eq!(after_analysis("400 j8"), ["70 g8"], "another reply may be better");
    assert_eq!(after_analysis("10 j8"), ["10 g8 j9 j8"]);
    assert_eq!(after_analysis("50 j8"), ["50 g8 j9 j8"], "the refutation can be taken back");
}

#[test]
fn every_position_of_a_proof_is_kept() {
    let (_folder, home) = folder();
    let (kept, start) = (Kept::new(home), renju("h8 h9 j7 i9 h6 h7 i6 i7 j6 k6 h5 i5 h4 g4 h2 h3"));
    let (effort, never) = (Effort::Nodes(300_000), AtomicBool::new(false));
    let proof = coach::prove(&start.game, Color::Black, effort, &[], &never).unwrap();
    kept.keep_proof(&start.game, &proof.tree(&start.game)).unwrap();
    let mut game = start.game;
    for (played, ply) in proof.line(&game).into_iter().zip(0..) {
        let expected =
            if ply % 2 == 0 { Outlook::Wins(6 - ply / 2) } else { Outlook::Loses(5 - ply / 2) };
        assert_eq!(kept.look_up(&Topic::of(&game)).unwrap().found.outlook(), Some(expected));
        game.play(played).unwrap();
    }
}

#[test]
fn another_networks_estimates_stay_marked_until_a_search_as_deep() {
    let (_folder, home) = folder();
    let (kept, topic) = (Kept::new(home), renju("h8 i9 j7"));
    kept.keep(&topic, &search(20, &["600 i7"]), 30).unwrap();
    kept.write(|db| Ok(db.execute_batch("UPDATE positions SET weights = weights + 1")?)).unwrap();
    for (depth, is_foreign, seconds) in [(19, true, 30), (20, false, 2)] {
        kept.keep(&topic, &search(depth, &["500 i7"]), 2).unwrap();
        let known = kept.look_up(&topic).unwrap();
        assert_eq!((known.is_foreign(), known.seconds), (is_foreign, seconds));
    }
}

#[test]
fn damage_costs_only_the_positions_on_the_damaged_page() {
    let (folder, home) = folder();
    let points = Settings::default().size.points().filter(|point| point.row() < 6);
    let seconds = ["h8", "i9", "k12", "b13", "o15", "c9"];
    let lines = points.flat_map(|first| seconds.map(|second| format!("a14 {second} {first}")));
    let topics: Vec<_> = lines.map(|moves| renju(&moves)).collect();
    let kept = Kept::new(home.clone());
    let found = search(9, &["500 h11 h12 h13 h14 i11 i12 i13 i14"]);
    let add_all =
        |db: &_| topics.iter().try_for_each(|at| add(db, &Place::of(at), &found, 0).map(drop));
    kept.write(add_all).unwrap();
    drop(kept);

    let path = folder.path().join(file::NAME);
    let mut bytes = fs::read(&path).unwrap();
    let last_page = bytes.len() - 4096;
    bytes[last_page..].fill(0xEE);
    fs::write(&path, bytes).unwrap();
    let kept = Kept::new(home);
    let is_there = |at: &&Topic| kept.consult(|get| get(&Place::of(at))).unwrap().found == found;
    let left = topics.iter().filter(is_there).count();
    assert!((topics.len() * 4 / 5..topics.len()).contains(&left), "{left} of {}", topics.len());
    assert!(kept.take_salvage().is_some_and(|damaged| damaged.exists()));
}

#[test]
fn a_position_a_move_on_is_found_by_another_order_in_any_orientation() {
    let (_folder, home) = folder();
    let kept = Kept::new(home);
    kept.keep(&renju("h8 i9 j7 a2"), &search(3, &["+9 i8"]), 0).unwrap();
    for turn in Symmetry::ALL {
        let turned =
            |point: &str| turn.apply(Default::default(), point.parse().unwrap()).to_string();
        let other_order = renju(&["j7", "a2", "h8"].map(turned).join(" "));
        assert_eq!(shown(&kept, &other_order), [format!("-9 {} {}", turned("i9"), turned("i8"))]);
    }
}

#[test]
fn a_file_of_version_1_loses_nothing_even_if_it_has_to_be_salvaged() {
    for is_damaged in [false, true] {
        let (folder, home) = folder();
        let (topic, found) = (renju("h8 i9 j7 i7"), search(3, &["+17 i8 g8"]));
        let (place, old) = (Place::of(&topic), Connection::open(folder.path().join(file::NAME)));
        let (old, text) = (old.unwrap(), sealed(place.write(&found).into()));
        old.execute_batch(file::FIRST_SCHEMA).unwrap();
        old.pragma_update(None, "application_id", file::APPLICATION).unwrap();
        old.pragma_update(None, "user_version", u32::from(!is_damaged)).unwrap();
        old.execute("INSERT INTO positions VALUES (?, 7, 30, ?)", (place.key(), text)).unwrap();
        old.execute("INSERT INTO jobs VALUES (1, 'queued', 30, 2, 5, 0)", []).unwrap();
        old.execute("INSERT INTO branches VALUES (1, '(;)')", []).unwrap();
        drop(old);

        let kept = Kept::new(home.clone());
        assert_eq!(kept.look_up(&topic).unwrap(), Known { found, weights: 7, seconds: 30 });
        assert_eq!(kept.take_salvage().is_some(), is_damaged);
        assert_eq!(shown(&kept, &renju("j7 i7 h8")), ["-17 i9 i8 g8"]);
        let queued = "SELECT name || sgf FROM jobs JOIN branches USING (key)";
        assert_eq!(kept.read(|db| column::<String>(db, queued, [])).unwrap(), ["queued(;)"]);

        kept.keep(&topic, &search(3, &["+9 g8"]), 0).unwrap();
        assert_eq!(shown(&Kept::new(home), &renju("j7 i7 h8")), ["-9 i9 g8"]);
    }
}

#[test]
fn shallow_values_do_not_grow_deep_on_their_way_up_a_long_line() {
    let (_folder, home) = folder();
    let (kept, line) =
        (Kept::new(home), ["h8", "i9", "j7", "a1", "c2", "e1", "g2", "i1", "k2", "m1"]);
    kept.keep(&renju("h8 i9 j7"), &search(9, &["600 a1"]), 0).unwrap();
    for next in 4..line.len() {
        kept.keep(
            &renju(&line[..next].join(" ")),
            &search(7, &[&format!("500 {}", line[next])]),
            0,
        )
        .unwrap();
    }
    assert_eq!(shown(&kept, &renju("h8 i9 j7")), ["600 a1"]);
}

#[test]
fn a_forbidden_move_gets_no_value_from_another_order_of_the_same_stones() {
    let (_folder, home) = folder();
    let kept = Kept::new(home);
    kept.keep(&renju("h8 a1 i8 o1 j8 a15 j9 o15 j10"), &search(9, &["-2 k8"]), 0).unwrap();
    assert!(shown(&kept, &renju("h8 a1 i8 o1 j9 a15 j10 o15")).is_empty());
    assert_eq!(shown(&kept, &renju("h8 a1 i8 o1 j8 a15 j10 o15")), ["+3 j9 k8"]);
}

#[test]
fn a_value_whose_reply_is_refuted_gives_way_to_any_search() {
    let (_folder, home) = folder();
    let kept = Kept::new(home);
    kept.keep(&renju("h8 i9 j9"), &search(9, &["500 i7"]), 0).unwrap();
    kept.keep(&renju("h8 i9 j9 i7"), &search(3, &["+17 i8"]), 0).unwrap();
    let stale = kept.look_up(&renju("h8 i9")).unwrap().found.candidates.remove(0);
    assert_eq!((stale.line.len(), stale.depth), (1, 0));
}
