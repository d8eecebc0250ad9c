//! Programs that are killed in the middle of a LAN game.

use std::fs;

use super::pair::{BLACK_WINS, Pair, host, next_lines, take_turns};
use crate::program::Home;

const RESUME: &str = "resume --text";

#[track_caller]
fn assert_nothing_to_resume(home: &Home) {
    assert!(home.run(RESUME, "").stderr.contains("no unfinished game"));
}

#[test]
fn a_killed_guest_is_lost_and_comes_back() {
    let mut pair = Pair::new("");
    pair.play("h8 i9");
    pair.guest.kill();
    next_lines(&mut pair.host, "lost");
    pair.host.ask("j10", "move");
    pair.guest = pair.guest_home.start(RESUME);
    next_lines(&mut pair.guest, "start white, move black j10, restored");
    next_lines(&mut pair.host, "restored");
    pair.play_guest_first("k11");
    assert_eq!(pair.position(), "h8 i9 j10 k11");
}

#[test]
fn a_killed_host_listens_again_with_its_rules_and_passcode() {
    let (host_home, guest_home) = (Home::new(), Home::new());
    let (mut host, address) = host(&host_home, "--size 9 --passcode sesame");
    let mut guest = guest_home.start(&format!("join {address} --text --passcode sesame"));
    host.expect("start");
    host.send("e5");
    guest.expect("move");
    host.kill();
    next_lines(&mut guest, "lost");
    guest.send("f6");
    let mut host = host_home.start(RESUME);
    next_lines(
        &mut host,
        &format!("listening {address}, start black size=9, restored, move white f6"),
    );
    next_lines(&mut guest, "restored, move white f6");
    let watcher = guest_home.start(&format!("join {address} --text --watch")).wait();
    assert!(watcher.stderr.contains("needs a passcode"));
}

#[test]
fn both_are_killed_again_and_again_and_one_whole_game_is_saved() {
    let mut pair = Pair::new("");
    let points: Vec<&str> = BLACK_WINS.split(' ').collect();
    for two in points[..8].chunks(2) {
        pair.play(&two.join(" "));
        pair.host.kill();
        pair.guest.kill();
        pair.guest = pair.guest_home.start(RESUME);
        pair.guest.expect("start white");
        pair.host = pair.host_home.start(RESUME);
        pair.both("restored");
    }
    pair.play("l8");
    assert_eq!(pair.both("over"), "black five");
    for home in [&pair.host_home, &pair.guest_home] {
        let [record] = &home.files("games")[..] else { panic!("not one record") };
        let moves = home.command("convert --to moves").arg(record).output().unwrap().stdout;
        assert_eq!(String::from_utf8(moves).unwrap().trim(), BLACK_WINS);
    }
}

#[test]
fn a_move_that_the_guest_made_in_a_gap_survives_its_own_death() {
    let mut pair = Pair::new("");
    pair.play("h8");
    pair.host.kill();
    pair.guest.expect("lost");
    pair.guest.send("i9");
    assert_eq!(pair.guest.ask("position", "position"), "h8");
    pair.guest.kill();
    (pair.host, pair.guest) = (pair.host_home.start(RESUME), pair.guest_home.start(RESUME));
    assert_eq!(pair.both("move"), "white i9");
}

#[test]
fn two_players_who_share_a_folder_each_resume_one_side() {
    let home = Home::new();
    let (mut host, address) = host(&home, "");
    let mut guest = home.start(&format!("join {address} --text"));
    host.expect("start");
    take_turns([&mut host, &mut guest], "h8 i9");
    host.kill();
    guest.kill();
    for side in &mut [home.start(RESUME), home.start(RESUME)] {
        side.expect("restored");
        assert_eq!(side.ask("position", "position"), "h8 i9");
    }
}

#[test]
fn stop_and_disconnect_close_the_game_for_good() {
    for (line, heard) in [("stop", "stopped"), ("quit", "disconnected")] {
        let mut pair = Pair::new("");
        pair.play("h8 i9");
        pair.guest.send(line);
        pair.host.expect(heard);
        // Either `stopped` or the end of its output: the guest has dealt with the line.
        pair.guest.next_line();
        pair.host.kill();
        drop(pair.guest);
        assert_nothing_to_resume(&pair.host_home);
        assert_nothing_to_resume(&pair.guest_home);
    }
}

#[test]
fn a_guest_that_returns_to_a_host_which_gave_up_is_told() {
    let mut pair = Pair::new("");
    pair.play("h8 i9");
    pair.guest.kill();
    pair.host.expect("lost");
    pair.host.ask("stop", "stopped");
    let next_home = Home::new();
    let _next = next_home.start(&format!("join {} --text --name Cy", pair.address));
    next_lines(&mut pair.host, "disconnected, connected Cy, start black");
    let returned = pair.guest_home.start(RESUME).wait();
    assert_eq!(returned.lines, ["start white", "disconnected"]);
    assert!(returned.stderr.contains("no longer has this game"));
    assert_nothing_to_resume(&pair.guest_home);
}

#[test]
fn the_token_is_in_the_resume_file_and_not_in_the_record() {
    let mut pair = Pair::new("");
    pair.play("h8");
    for home in [&pair.host_home, &pair.guest_home] {
        let read = |folder| -> String {
            home.files(folder)
                .iter()
                .map(|path| fs::read_to_string(path).unwrap_or_default())
                .collect()
        };
        let resume = read("resume");
        let is_token =
            |word: &&str| word.len() == 32 && word.chars().all(|c| c.is_ascii_hexdigit());
        let token = resume.split('"').find(is_token).expect("a token");
        assert!(read("games").contains("PB[Ann]") && !read("games").contains(token));
    }
}

#[test]
fn resume_files_of_version_1_still_resume() {
    let resume = |home: &Home, content: &str| {
        fs::create_dir(home.path().join("resume")).unwrap();
        fs::write(home.path().join("resume/table.json"), content).unwrap();
        home.start(RESUME)
    };
    let (host_home, guest_home) = (Home::new(), Home::new());
    let mut host = resume(&host_home, include_str!("host-v1.json"));
    let address = host.expect("listening");
    let saved_guest = include_str!("guest-v1.json").replace("127.0.0.1:10000", &address);
    let mut guest = resume(&guest_home, &saved_guest);
    next_lines(&mut guest, "start white rule=renju clock=10+5, restored");
    host.expect("restored");
    take_turns([&mut host, &mut guest], "j10");
    assert_eq!(guest.ask("position", "position"), "h8 i9 j10");
}

#[test]
fn an_offer_that_was_open_at_the_kill_is_told_again() {
    let mut pair = Pair::new("");
    pair.play("h8");
    pair.host.send("draw");
    pair.guest.expect("offer draw");
    pair.guest.kill();
    let mut guest = pair.guest_home.start("resume --text");
    guest.expect("offer draw");
    guest.ask("accept", "over draw agreed");
    pair.host.expect("over draw agreed");
}
