//! Whole games, and what players ask of each other.

use std::fs;

use super::pair::{BLACK_WINS, Pair, host, next_lines};
use crate::program::Home;

#[test]
fn a_win_a_new_game_a_stop_and_a_goodbye_print_exactly_these_lines() {
    let mut pair = Pair::new("");
    pair.play(BLACK_WINS);
    pair.guest.send("start");
    pair.host.expect("offer start");
    pair.host.send("accept");
    pair.guest.expect("start");
    pair.play_guest_first("c3");
    pair.guest.ask("stop", "stopped");
    let guest = pair.guest.finish();
    pair.host.expect("disconnected");
    let host = pair.host.finish();

    let colors = ["black", "white"].iter().cycle();
    let game: Vec<_> =
        colors.zip(BLACK_WINS.split(' ')).map(|(c, p)| format!("move {c} {p}")).collect();
    let game = game.join(", ") + ", over black five";
    assert_eq!(
        host.lines.join(", "),
        format!(
            "listening {}, connected Bo, start black, {game}, offer start, start white, \
             move black c3, stopped, disconnected",
            pair.address
        )
    );
    let expected =
        format!("connected Ann, start white, {game}, start black, move black c3, stopped");
    assert_eq!(guest.lines.join(", "), expected);
    assert!(host.success && guest.success);
    assert_eq!(host.stderr + &guest.stderr, "");
    for home in [pair.host_home, pair.guest_home] {
        let games = home.files("games").into_iter().map(|path| fs::read_to_string(path).unwrap());
        let games: Vec<String> = games.collect();
        assert_eq!(games.len(), 2);
        assert!(
            games.iter().any(|sgf| sgf.contains("PB[Ann]") && sgf.contains("RE[B+")),
            "{games:?}"
        );
        assert!(games.iter().any(|sgf| sgf.contains("PB[Bo]")), "{games:?}");
    }
}

#[test]
fn a_full_board_is_a_draw() {
    let mut pair = Pair::new("--size 5");
    pair.play("a1 c1 b1 d1 e1 a2 c2 b2 d2 e2 a3 c3 b3 d3 e3 a4 c4 b4 d4 e4 a5 c5 b5 d5 e5");
    assert_eq!(pair.both("over"), "draw full");
}

#[test]
fn bad_moves_are_refused_and_change_nothing() {
    let mut pair = Pair::new("");
    assert_eq!(pair.guest.ask("h8", "refused"), "h8 it is not your turn");
    pair.play("h8");
    assert_eq!(pair.guest.ask("h8", "refused"), "h8 h8 is occupied");
    assert!(pair.guest.ask("p1", "refused").contains("off the 15x15 board"));
    assert!(pair.guest.ask("pause", "refused").contains("LAN"));
    assert_eq!(pair.host.ask("i9", "refused"), "i9 it is not your turn");
    assert_eq!(pair.position(), "h8");
}

#[test]
fn two_starts_at_once_start_one_game() {
    let mut pair = Pair::new("");
    for (host_color, guest_color) in [("white", "black"), ("black", "white")].repeat(5) {
        pair.host.send("start");
        pair.guest.send("start");
        assert_eq!(pair.host.expect("start"), host_color);
        assert_eq!(pair.guest.expect("start"), guest_color);
    }
    assert_eq!(pair.host.ask("accept", "refused"), "accept there is no such offer");
}

#[test]
fn a_host_can_keep_its_colour() {
    let mut pair = Pair::new("--play white");
    pair.play_guest_first("h8");
    pair.host.ask("resign", "over black resign");
    pair.host.send("start");
    pair.guest.expect("offer start");
    assert_eq!(pair.guest.ask("accept", "start"), "black");
}

#[test]
fn offers_are_accepted_declined_and_withdrawn() {
    let mut pair = Pair::new("");
    pair.play("h8 i9 j10");
    pair.guest.send("undo");
    next_lines(&mut pair.host, "offer undo");
    pair.host.send("accept");
    assert_eq!(pair.both("undone"), "1");

    pair.host.send("start");
    next_lines(&mut pair.guest, "offer start");
    pair.guest.send("decline");
    next_lines(&mut pair.host, "declined start");

    pair.guest.send("draw");
    pair.guest.send("withdraw");
    next_lines(&mut pair.host, "offer draw, withdrawn draw");

    pair.host.send("undo");
    pair.guest.expect("offer undo");
    pair.guest.send("a1");
    next_lines(&mut pair.host, "move white a1, declined undo");
    assert_eq!(pair.position(), "h8 a1");

    pair.host.send("draw");
    pair.guest.expect("offer draw");
    pair.guest.send("accept");
    assert_eq!(pair.both("over"), "draw agreed");
}

#[test]
fn the_guest_plays_by_the_rules_of_the_host() {
    let mut pair = Pair::new("--rule renju --play white");
    pair.play_guest_first("g8 a1 i8 a3 h7 a5 h9 a7");
    assert!(pair.guest.ask("h8", "refused").contains("forbidden"));
    pair.play_guest_first("pass pass");
    assert_eq!(pair.both("over"), "draw passes");
}

fn swap2_after_three_stones() -> Pair {
    let mut pair = Pair::new("--opening swap2");
    ["h8", "i9", "j8"].into_iter().for_each(|point| pair.host.send(point));
    next_lines(&mut pair.guest, "move black h8, move white i9, move black j8, choose");
    pair.host.expect("move black j8");
    pair
}

#[test]
fn in_swap2_the_second_seat_takes_either_colour() {
    for (taken, left) in [("black", "white"), ("white", "black")] {
        let mut pair = swap2_after_three_stones();
        assert_eq!(pair.guest.ask(&format!("take {taken}"), "colour"), taken);
        assert_eq!(pair.host.expect("colour"), left);
        if taken == "white" { pair.play_guest_first("a1 a2") } else { pair.play("a1 a2") }
    }
}

#[test]
fn in_swap2_the_second_seat_adds_two_and_the_first_takes_either_colour() {
    for (taken, left) in [("black", "white"), ("white", "black")] {
        let mut pair = swap2_after_three_stones();
        ["take two", "c3", "d4"].into_iter().for_each(|line| pair.guest.send(line));
        next_lines(&mut pair.host, "took two second, move white c3, move black d4, choose");
        assert_eq!(pair.host.ask(&format!("take {taken}"), "colour"), taken);
        assert_eq!(pair.guest.expect("colour"), left);
        if taken == "white" { pair.play("a1 a2") } else { pair.play_guest_first("a1 a2") }
    }
}

#[test]
fn running_out_of_time_loses_on_both_sides() {
    for (flags, loser) in [("", "host"), ("--play white", "guest")] {
        let mut pair = Pair::new(&format!("--clock 0.005+0 {flags}"));
        assert_eq!(pair.both("over"), "white time", "{loser}");
    }
}

#[test]
fn chat_carries_any_script_and_no_control_characters() {
    let mut pair = Pair::new("");
    pair.guest.send("say 你好 مرحبا 👩‍💻");
    next_lines(&mut pair.host, "chat 你好 مرحبا 👩‍💻");
    pair.host.send("say a\u{1b}[2Jb\rover black five\u{2028}c");
    next_lines(&mut pair.guest, "chat a[2Jb over black five c");
    assert!(pair.host.ask(&format!("say {}", "字".repeat(501)), "refused").contains("too long"));
}

#[test]
fn a_move_typed_just_before_the_end_of_input_arrives_before_the_goodbye() {
    let home = Home::new();
    let (mut host, address) = host(&home, "--play white");
    for _ in 0..3 {
        let guest = Home::new().run(&format!("join {address} --text --name Bo"), "h8");
        assert_eq!(guest.lines, ["connected Ann", "start black", "move black h8"]);
        next_lines(&mut host, "connected Bo, start white, move black h8, disconnected");
    }
}

#[test]
fn a_guest_whose_host_leaves_is_told_and_ends() {
    let mut pair = Pair::new("");
    pair.play("h8");
    assert!(pair.host.finish().success);
    next_lines(&mut pair.guest, "disconnected");
    assert!(pair.guest.wait().success);
}

#[test]
fn a_watcher_arrives_mid_game_and_changes_nothing() {
    let mut pair = Pair::new("");
    pair.play("h8 i9");
    let home = Home::new();
    let mut watcher = home.start(&format!("join {} --watch --text", pair.address));
    next_lines(&mut watcher, "connected Ann, start watching, move black h8, move white i9");
    for line in ["a1", "stop", "resign", "start", "say hello"] {
        assert!(watcher.ask(line, "refused").contains("watchers"), "{line}");
    }
    pair.play("j10");
    pair.guest.send("resign");
    next_lines(&mut watcher, "move black j10, over black resign");
    pair.host.send("watchers off");
    next_lines(&mut watcher, "disconnected");
    assert!(watcher.wait().stderr.contains("turned watching off"));
}

#[test]
fn a_removed_guest_is_told_and_the_seat_is_free() {
    let mut pair = Pair::new("");
    pair.host.ask("remove", "disconnected");
    assert!(pair.guest.wait().stderr.contains("removed you"));
    let again = pair.guest_home.start(&format!("join {} --text --name Bo", pair.address)).wait();
    assert!(again.stderr.contains("removed you"));
    let _next = pair.guest_home.start(&format!("join {} --text --name Cy", pair.address));
    next_lines(&mut pair.host, "connected Cy, start black");
}
