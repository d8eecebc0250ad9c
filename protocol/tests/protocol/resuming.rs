//! Programs that are killed, and what they find on disk.

use gomoku_protocol::{
    Offer::{Start, Undo},
    Request::{Accept, Offer, Resign, Stop},
    Side::{self, Guest, Host},
    Snapshot,
};
use gomoku_rules::{Game, Opening, Rule, Settings};
use serde_json::Value;

use crate::world::{FOUR_IN_A_ROW, World, act, seconds};

/// A guest's snapshot as players have it on disk. It must stay readable.
const SAMPLE: &str = include_str!("snapshot-v1.json");

fn edited(snapshot: &Option<Snapshot>, from: &str, to: &str) -> Option<Snapshot> {
    let json = serde_json::to_string(snapshot).expect("it is written");
    assert!(json.contains(from), "{json}");
    serde_json::from_str(&json.replace(from, to)).expect("it is still a legal game")
}

#[test]
fn the_stored_form_is_pinned() {
    let mut world = World::after("h8");
    world.tell(Guest, Resign);
    world.tell(Guest, Offer(Start));
    world.tell(Host, Accept);
    world.tell(Host, Stop);
    let settings = Settings::default().with_rule(Rule::Renju).with_opening(Opening::Swap2);
    let settings = settings.with_clock("2.5+1".parse().ok());
    world.host.session.configure(|options| options.settings = settings, world.now);
    world.tell(Host, Offer(Start));
    world.tell(Guest, Accept);
    world.play("h8 i9 j8");
    world.advance(seconds(1.5));
    world.tell(Guest, act("take black"));
    world.play("c3");
    world.tell(Host, Offer(Undo));
    world.advance(seconds(2.0));
    world.partition();
    world.tell(Guest, act("pass"));
    let (saved, mut expected) =
        (world.guest().saved.clone().unwrap(), SAMPLE.parse::<Value>().unwrap());
    expected.as_object_mut().unwrap().remove("gap_millis");
    let mut stored = serde_json::to_value(&saved).unwrap();
    assert_eq!(stored.as_object_mut().unwrap().remove("host_key"), Some([1; 32].into()));
    assert_eq!(stored, expected);
    assert_eq!(
        serde_json::from_str::<Snapshot>(SAMPLE).unwrap(),
        serde_json::from_value(stored).unwrap()
    );
}

#[test]
fn uneven_terms_survive_a_restart_and_stay_with_their_player_in_the_next_game() {
    let settings =
        Settings::default().with_handicap("2".parse().unwrap()).with_clock("10+5/3+2".parse().ok());
    let mut world = World::playing(settings, "h8 a1");
    Side::ALL.into_iter().for_each(|side| world.restart(side));
    world.heal();
    assert_eq!(world.guest().round().game.board().stones().count(), 4);
    world.tell(Guest, Offer(Start));
    world.tell(Host, Accept);
    let round = world.guest().round();
    assert_eq!((round.first, round.game), (Host, Game::new(settings)));
}

#[test]
fn a_damaged_snapshot_says_what_is_wrong() {
    for (from, to, complaint) in [
        ("0 i9", "0 h8", "h8 is occupied"),
        ("host move 0 c3", "guest move 0 c3", "not your turn"),
        ("host stop", "host dance", "not a log entry"),
        ("0123456789abcdef0", "x", "token"),
        ("\"pass\"", "\"soon\"", "soon"),
    ] {
        let error = serde_json::from_str::<Snapshot>(&SAMPLE.replace(from, to)).unwrap_err();
        assert!(error.to_string().contains(complaint), "{error}");
    }
}

#[test]
fn either_side_or_both_go_on_where_they_were() {
    for killed in [&[Host][..], &[Guest], &Side::ALL] {
        let mut world = World::after("h8 i9 j10");
        world.ask(Guest, act("k11"));
        world.partition();
        killed.iter().for_each(|&side| world.restart(side));
        world.heal();
        world.play("l12");
        assert_eq!(world.news(), ["Lost, Restored, k11, l12"; 2], "{killed:?}");
    }
}

#[test]
fn a_result_is_kept_until_the_guest_has_heard_it() {
    let mut world = World::after(FOUR_IN_A_ROW);
    world.ask(Host, act("l8"));
    world.partition();
    world.restart(Host);
    world.heal();
    assert_eq!(world.guest().news(), "Lost, l8 Won(First, Five), Restored");
    assert!(world.host.saved.is_none() && world.guest().saved.is_none());
}

#[test]
fn stop_and_leaving_close_a_game_for_good() {
    for side in Side::ALL {
        let mut stopped = World::after("h8");
        stopped.tell(side, Stop);
        let mut left = World::after("h8");
        let now = left.now;
        left.session(side).leave(now);
        left.settle();
        for mut world in [stopped, left] {
            assert!(world.host.saved.is_none() && world.guest().saved.is_none());
            assert_eq!(world.host.round().stopped_by, Some(side));
            assert_eq!(world.guest().round().stopped_by, Some(side));
        }
    }
}

#[test]
fn a_side_whose_disk_lost_the_last_moves_gets_them_back() {
    for side in Side::ALL {
        let mut world = World::after("h8 i9");
        let older = (world.host.saved.clone(), world.guest().saved.clone());
        world.play("j10 k11 a1");
        (world.host.saved, world.guest().saved) = older;
        world.restart(side);
        world.heal();
        world.play("a2");
        assert_eq!(world.host.moves(), "h8 i9 j10 k11 a1 a2");
        assert_eq!(world.host.round(), world.guest().round());
    }
}

#[test]
fn a_guest_with_a_rewritten_log_is_turned_away_and_the_seat_stays_held() {
    let longer = "\"guest move 0 i9\",\"host move 0 a1\"";
    for (from, to) in [("0 h8", "0 g7"), ("\"guest move 0 i9\"", longer)] {
        let mut world = World::after("h8 i9");
        world.guest().saved = edited(&world.visitors[0].saved, from, to);
        world.restart(Guest);
        world.heal();
        assert_eq!(world.news(), ["Lost, LogRejected", "Disconnected(Told(Fault(LogsDiffer)))"]);
        assert_eq!((world.host.moves().as_str(), world.host.outcome()), ("h8 i9", None));
        assert_eq!(world.newcomer(), "NotJoined(Refused(Full))");
    }
}

#[test]
fn a_host_with_a_rewritten_log_is_not_believed() {
    let longer = "\"host move 0 j10\",\"guest move 0 a1\"";
    let shorter = "0 g7\"";
    for (from, to) in
        [("0 i9", "0 g7"), ("\"host move 0 j10\"", longer), ("0 i9\",\"host move 0 j10\"", shorter)]
    {
        let mut world = World::after("h8 i9 j10");
        world.host.saved = edited(&world.host.saved, from, to);
        world.restart(Host);
        world.heal();
        assert!(world.guest().news().contains("LogsDiffer"), "{to}");
        assert_eq!(world.guest().moves(), "h8 i9 j10");
    }
}

#[test]
fn a_long_evening_keeps_only_two_games_and_the_whole_score() {
    let mut world = World::after("");
    for _ in 0..300 {
        world.play("h8 i9");
        world.tell(Host, Resign);
        world.tell(Guest, Offer(Start));
        world.tell(Host, Accept);
    }
    assert!(serde_json::to_string(&world.host.saved).unwrap().len() < 600);
    world.restart(Host);
    world.heal();
    assert_eq!(world.host.round().score().guest, 300);
    assert_eq!(world.host.round(), world.guest().round());
}
