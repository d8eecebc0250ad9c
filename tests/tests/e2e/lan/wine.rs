//! The Windows program meets the Linux one. `.ci/wine` installs it, and runs these.

use std::fs;

use super::pair::{BLACK_WINS, Pair};
use crate::program::Home;

/// Each program as the host and as the guest.
fn mixed_pairs(flags: &str) -> impl Iterator<Item = Pair> {
    let windows = || Home::of_program_in("GOMOKU_WINDOWS");
    let homes = [[windows(), Home::new()], [Home::new(), windows()]];
    homes.into_iter().map(move |homes| Pair::from_homes(homes, flags))
}

#[test]
#[ignore = "needs the Windows program"]
fn they_chat_in_chinese_play_to_the_end_and_save_the_game() {
    for mut pair in mixed_pairs("--rule renju") {
        pair.guest.send("say 你好");
        assert_eq!(pair.host.expect("chat"), "你好");
        pair.host.send("say 请多指教");
        assert_eq!(pair.guest.expect("chat"), "请多指教");
        pair.play(BLACK_WINS);
        assert_eq!(pair.both("over"), "black five");
        for home in [&pair.host_home, &pair.guest_home] {
            let [game] = &home.files("games")[..] else { panic!("not one saved game") };
            let record = fs::read_to_string(game).expect("a record");
            assert!(record.contains("RE[B+"), "{record}");
        }
    }
}

#[test]
#[ignore = "needs the Windows program"]
fn the_guest_comes_back_after_a_kill() {
    for mut pair in mixed_pairs("") {
        pair.play("h8 i9");
        pair.guest.kill();
        pair.host.expect("lost");
        pair.guest = pair.guest_home.start("resume --text");
        pair.both("restored");
        pair.play("j10 k11");
        assert_eq!(pair.position(), "h8 i9 j10 k11");
    }
}
