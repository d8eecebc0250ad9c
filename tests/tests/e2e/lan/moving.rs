//! The host is no longer where the guest joined it. Here, the relay that led to it has died.

use super::{
    pair::{Pair, host, next_lines},
    relay::{Mode, Relay},
};
use crate::program::Home;

#[test]
fn the_player_types_the_new_address_and_keeps_the_seat() {
    let (mut pair, relay) = Pair::through("", Relay::to);
    let (other_home, watchers_home) = (Home::new(), Home::new());
    let (stranger, wrong_address) = host(&other_home, "");
    let mut watcher = watchers_home.start(&format!("join {} --text --watch", pair.address));
    watcher.expect("start");
    pair.play("h8");
    assert!(pair.guest.ask("join 127.0.0.1", "refused").contains("was lost"));
    relay.set(Mode::Silent);
    pair.guest.send("say still there?");
    pair.both("lost");
    watcher.expect("lost");
    pair.host.send("say I have moved");
    pair.guest.send("i9");
    pair.guest.send("join 1.2");
    pair.guest.send(&format!("join {wrong_address}"));
    pair.guest.expect_warning(&format!("{wrong_address} is not this game's host"));
    pair.guest.send(&format!("join {}", pair.address));
    next_lines(&mut pair.host, "restored, move white i9, chat still there?");
    next_lines(&mut pair.guest, "restored, chat I have moved, move white i9");
    next_lines(&mut watcher, "restored, move white i9");
    assert!(pair.guest.kill().stderr.contains("\"1.2\" is not an address"));
    assert_eq!(stranger.kill().lines.len(), 1);
    // The new address was saved.
    pair.guest = pair.guest_home.start("resume --text");
    pair.both("restored");
}

#[test]
fn joining_ones_own_unfinished_table_resumes_it_and_joining_another_does_not() {
    let ((mut pair, relay), other) = (Pair::through("", Relay::to), Pair::new(""));
    pair.play("h8");
    pair.guest.kill();
    relay.set(Mode::Silent);
    let join = |address| pair.guest_home.start(&format!("join {address} --text"));
    assert!(join(other.address).wait().stderr.contains("the table is full"));
    pair.guest = join(pair.address);
    next_lines(&mut pair.guest, "start white, restored");
    pair.play_guest_first("i9");
}
