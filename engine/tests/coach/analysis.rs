//! Analysis of openings, what it takes on trust, and how its findings join those that are known.

use gomoku_engine::coach::{
    self, Aim, AnalysisOptions, Candidate, Effort, Findings, Outlook, Proven, Topic,
};
use gomoku_rules::{Answer, Color, Game, Opening, Point, Rule, Settings};

use crate::{NEVER, after, at, position};

fn renju(opening: Opening, steps: &str) -> Game {
    after(&Game::new(Settings::default().with_rule(Rule::Renju).with_opening(opening)), steps)
}

fn findings(topic: &Topic, lines: usize, proven: Vec<Proven>) -> Findings {
    findings_within(60_000, topic, lines, proven)
}

fn findings_within(nodes: u64, topic: &Topic, lines: usize, proven: Vec<Proven>) -> Findings {
    let effort = Some(Effort::Nodes(nodes));
    let options =
        AnalysisOptions { effort, lines, proven, scans_points: false, ..Default::default() };
    let mut last = Findings::default();
    coach::analyze_with(topic, &options, &NEVER, &mut |analysis| last = analysis.found.clone());
    last
}

#[test]
fn mirror_twins_are_one_line() {
    let found = findings(&Topic::of(&renju(Opening::Free, "h8 h9 h6")), 20, Vec::new());
    assert_eq!(found.candidates.len(), 20);
    assert!(found.candidates.iter().all(|best| best.point.letter() >= 'h'), "{found:?}");
    assert!(found.candidates.iter().all(|best| best.line[0] == best.point.into()));
}

#[test]
fn taraguchi_ranks_ten_fifth_moves_and_values_a_fourth_by_the_swaps() {
    let three = renju(Opening::Taraguchi10, "h8 white h9 black h10 white");
    let mut fifths = Topic::of(&after(&three, "h7"));
    assert_eq!(fifths.aim, Aim::Proposals(10));
    let ten = fifths.best_of(&findings(&fifths, 10, Vec::new()), &[], 10);
    let ten = Answer::Propose(ten.iter().map(|best| best.point).collect());
    assert_eq!(fifths.game.answer(ten, Default::default()), Ok(()));

    // Whatever the fourth move, the other player may still take the better side.
    let fourths = Topic::of(&three);
    let found = findings(&fourths, 20, Vec::new());
    assert!(fourths.aim == Aim::Steps && found.candidates.len() >= 20);
    for best in found.candidates {
        assert!(best.outlook < Outlook::Chance(500) && three.allows(&best.point.into()).is_ok());
    }
}

#[test]
fn a_balance_search_evens_a_game_that_the_best_move_wins() {
    let game = renju(Opening::Free, "h8 h9");
    assert!(findings(&Topic::of(&game), 1, Vec::new()).candidates[0].outlook.chance() > 0.8);
    for (pair, stones) in [(false, 1), (true, 2)] {
        let even = findings(&Topic::balance(&game, pair), 3, Vec::new()).candidates.remove(0);
        assert!((0.4..0.6).contains(&even.outlook.chance()), "{even:?}");
        assert_eq!(even.line.len(), stones);
    }
}

#[test]
fn the_search_takes_a_proof_on_trust_two_moves_on() {
    let topic = Topic::of(&renju(Opening::Free, "h8 h9 h6 i10"));
    let best = findings(&topic, 1, Vec::new()).candidates.remove(0);
    let refuted = Proven { line: best.line[..2].to_vec(), outlook: Outlook::Wins(30) };
    let found = findings(&topic, 1, vec![refuted]);
    assert!(!best.outlook.is_proven() && found.candidates[0].point != best.point, "{found:?}");
}

#[test]
fn a_move_that_allows_idle_looking_fours_to_build_a_foul_is_seen_to_lose() {
    let black = "h8 i10 f10 g11 f8 h9 e8 d11 g7 i6";
    let game = position(Rule::Renju, black, "i9 h10 g9 e9 f9 e10 g8 g6 h7 f5", Color::Black);
    let found = findings_within(200_000, &Topic::of(&game), 1, Vec::new());
    assert_eq!(found.outlook(), Some(Outlook::Loses(5)), "{found:?}");
}

fn found(moves: &[(&str, &str)], depth: u32, is_whole: bool) -> Findings {
    let candidate = |&(point, outlook): &(&str, &str)| {
        let (point, outlook) = (at(point), outlook.parse().expect("an outlook"));
        Candidate { point, outlook, line: vec![point.into()], depth }
    };
    let candidates: Vec<_> = moves.iter().map(candidate).collect();
    Findings {
        rest: candidates.last().filter(|_| is_whole).map(|last| last.outlook),
        candidates,
        depth,
    }
}

#[test]
fn nothing_shallower_replaces_what_is_known() {
    let mut known = found(&[("a1", "600"), ("b1", "500")], 20, true);
    let mut merge = |newer: Findings| {
        known.merge(&newer);
        let written = |best: &Candidate| format!("{} {}", best.point, best.outlook);
        let moves: Vec<_> = known.candidates.iter().map(written).collect();
        format!(
            "{}: {}",
            known.reached_by(at("h8")).map_or("?".into(), |last| last.outlook.to_string()),
            moves.join(", ")
        )
    };
    assert_eq!(
        merge(found(&[("c1", "900"), ("a1", "100")], 9, true)),
        "400: a1 600, b1 500, c1 500"
    );
    assert_eq!(merge(found(&[("a1", "-9")], 3, false)), "500: b1 500, c1 500, a1 -9");
    assert_eq!(
        merge(found(&[("a1", "700"), ("b1", "300")], 30, true)),
        "700: b1 300, c1 300, a1 -9"
    );
    // A move that was never listed may still hold.
    assert_eq!(merge(found(&[("b1", "-5"), ("c1", "-4")], 1, false)), "?: a1 -9, b1 -5, c1 -4");
    assert_eq!(merge(found(&[("d1", "100")], 5, true)), "900: d1 100, a1 -9, b1 -5, c1 -4");
    assert_eq!(merge(found(&[("d1", "+17")], 1, false)), "-17: d1 +17, a1 -9, b1 -5, c1 -4");
    assert_eq!(merge(found(&[("d1", "+19")], 40, true)), "-17: d1 +17, a1 -9, b1 -5, c1 -4");
    assert_eq!(found(&[("a1", "-9")], 3, false).outlook(), None);
}

#[test]
fn a_position_is_lost_only_if_the_threat_rules_out_the_moves_that_were_not_searched() {
    let outlook = |black| {
        let game = position(Rule::Freestyle, black, "", Color::White);
        let found = findings(&Topic::of(&game), 1, Vec::new());
        assert!(found.candidates[0].outlook.is_loss(), "{found:?}");
        found.outlook()
    };
    assert_eq!(outlook("c3 c4 c5 l11 l12 l13"), Some(Outlook::Loses(2)));
    assert_eq!(outlook("c3 c4 d4 l11 l12 m12"), Some(Outlook::Chance(0)));
}

#[test]
fn a_kept_proof_changes_what_a_stone_before_a_swap_is_worth() {
    let topic = Topic::of(&renju(Opening::Taraguchi10, "h8 white h9 black h6 white"));
    let best = findings(&topic, 1, Vec::new()).candidates.remove(0);
    let mirrors = coach::Mirrors::of(topic.game.board());
    let lost = |twin: Point| Proven { line: vec![twin.into()], outlook: Outlook::Wins(30) };
    let again = findings(&topic, 1, mirrors.twins(best.point).map(lost).collect());
    let same = again.candidates.iter().find(|other| other.point == best.point).unwrap();
    assert!(
        !best.outlook.is_proven() && same.outlook.is_loss(),
        "the chooser takes White: {same:?}"
    );
}

#[test]
fn proposals_that_were_never_ranked_may_hold_so_a_fourth_stone_is_no_proven_win() {
    let topic = Topic::of(&renju(Opening::Rif, "h8 h9 h6 white"));
    let fourth = findings(&topic, 1, Vec::new()).candidates[0].point;
    let inner = topic.game.settings().size.points().filter(|point| point.row() > 0);
    let lost = |fifth: Point| Proven {
        line: vec![fourth.into(), fifth.into()],
        outlook: Outlook::Loses(20),
    };
    let best = findings(&topic, 1, inner.map(lost).collect()).candidates.remove(0);
    assert!(best.point == fourth && matches!(best.outlook, Outlook::Chance(990..)), "{best:?}");
}

#[test]
fn a_search_in_which_every_move_loses_counts_however_soon_it_ends() {
    let mut known = found(&[("a1", "300")], 20, true);
    let hopeless = Some(Outlook::Chance(0));
    known.merge(&Findings { rest: hopeless, ..found(&[("a1", "-9")], 14, true) });
    assert_eq!(known.outlook(), hopeless);
}
