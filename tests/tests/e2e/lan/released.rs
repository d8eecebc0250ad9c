//! The released program meets today's. `.ci/released` builds it, and runs these.

use super::pair::{BLACK_WINS, Pair, host};
use crate::program::{Home, Program};

fn watch(home: &Home, pair: &Pair) -> Program {
    home.start(&format!("join {} --text --watch", pair.address))
}

/// Each program as the host and as the guest.
fn mixed_pairs(flags: &str) -> impl Iterator<Item = Pair> {
    let homes = [[Home::released(), Home::new()], [Home::new(), Home::released()]];
    homes.into_iter().map(move |homes| Pair::from_homes(homes, flags))
}

#[test]
#[ignore = "needs the released program"]
fn they_play_chat_undo_and_play_again_while_both_watch() {
    for mut pair in mixed_pairs("--rule renju --clock 60+3") {
        let homes = [Home::released(), Home::new()];
        let mut watchers = homes.each_ref().map(|home| watch(home, &pair));
        watchers.iter_mut().for_each(|watcher| drop(watcher.expect("start watching")));
        pair.guest.send("say 你好");
        assert_eq!(pair.host.expect("chat"), "你好");
        pair.host.send("say hello");
        assert_eq!(pair.guest.expect("chat"), "hello");
        pair.play("c3");
        pair.host.send("undo");
        pair.guest.expect("offer undo");
        pair.guest.send("accept");
        assert_eq!(pair.both("undone"), "0");
        pair.play(BLACK_WINS);
        assert_eq!(pair.both("over"), "black five");
        for watcher in &mut watchers {
            assert_eq!(watcher.expect("over"), "black five");
            assert_eq!(watcher.ask("position", "position"), BLACK_WINS);
        }
        pair.guest.send("start");
        pair.host.expect("offer start");
        pair.host.ask("accept", "start white");
        pair.guest.expect("start black");
        pair.play_guest_first("h8 i9");
    }
}

#[test]
#[ignore = "needs the released program"]
fn they_play_swap2() {
    for mut pair in mixed_pairs("--opening swap2") {
        for point in ["h8", "i9", "j8"] {
            pair.play(point);
        }
        pair.guest.send("take two");
        assert_eq!(pair.both("took"), "two second");
        for point in ["g7", "k11"] {
            pair.play_guest_first(point);
        }
        assert_eq!(pair.host.ask("take white", "colour"), "white");
        assert_eq!(pair.guest.expect("colour"), "black");
        pair.play("i8 a1");
        assert_eq!(pair.position(), "h8 i9 j8 g7 k11 i8 a1");
    }
}

#[test]
#[ignore = "needs the released program"]
fn they_find_each_other_again_after_a_kill() {
    for mut pair in mixed_pairs("--clock 60+3") {
        pair.play("h8");
        pair.host.kill();
        pair.guest.expect("lost");
        pair.guest.send("i9");
        pair.host = pair.host_home.start("resume --text");
        assert_eq!(pair.both("move"), "white i9");
        pair.guest.kill();
        pair.guest = pair.guest_home.start("resume --text");
        pair.guest.expect("restored");
        pair.play("j10 k11");
        assert_eq!(pair.position(), "h8 i9 j10 k11");
    }
}

#[test]
#[ignore = "needs the released program"]
fn either_player_upgrades_in_the_middle_of_a_game() {
    for host_upgrades in [true, false] {
        let mut pair = Pair::from_homes([Home::released(), Home::released()], "--clock 60+3");
        pair.play("h8 i9");
        pair.host.kill();
        pair.guest.kill();
        if host_upgrades {
            pair.host_home = pair.host_home.upgraded();
        } else {
            pair.guest_home = pair.guest_home.upgraded();
        }
        pair.host = pair.host_home.start("resume --text");
        pair.guest = pair.guest_home.start("resume --text");
        pair.both("restored");
        pair.play("j10 k11");
        assert_eq!(pair.position(), "h8 i9 j10 k11");
    }
}

#[test]
#[ignore = "needs the released program"]
fn a_released_program_is_turned_away_from_a_table_that_it_cannot_follow() {
    let (host_home, old_home) = (Home::new(), Home::released());
    let (mut host, address) = host(&host_home, "--rule renju --opening taraguchi10");
    for flags in ["", "--watch"] {
        let exit = old_home.start(&format!("join {address} --text {flags}")).wait();
        assert!(!exit.success && exit.stderr.contains("version"), "{exit:?}");
    }
    let guest_home = Home::new();
    let _guest = guest_home.start(&format!("join {address} --text --name Cy"));
    assert_eq!(host.expect("connected"), "Cy");
    let told = host.finish().stderr;
    assert!(told.contains("version"), "{told}");
}

#[test]
#[ignore = "needs the released program"]
fn chat_typed_in_a_gap_reaches_a_released_program() {
    let mut pair = Pair::from_homes([Home::new(), Home::released()], "");
    pair.guest.kill();
    pair.host.expect("lost");
    pair.host.send("say come back");
    assert_eq!(pair.guest_home.start("resume --text").expect("chat"), "come back");

    let mut pair = Pair::from_homes([Home::released(), Home::new()], "");
    pair.host.kill();
    pair.guest.expect("lost");
    pair.guest.send("say come back");
    assert_eq!(pair.host_home.start("resume --text").expect("chat"), "come back");
}
