//! `pbrain-gomoku` under Yixin-Board and qpiskvork, in the forms that they send and parse.

use std::collections::HashSet;

use crate::pbrain::{Brain, DOUBLE_THREE, ENDLESS, QUIET};

/// Sets up `stones`, the last of which is the opponent's.
fn yxboard(stones: &str) -> String {
    let count = stones.split(' ').count();
    let line = |(stone, n): (&str, usize)| format!("{stone},{}\n", 2 - (count - n) % 2);
    format!(
        "start 15 15\nyxboard\n{}done",
        stones.split(' ').zip(1..).map(line).collect::<String>()
    )
}

#[test]
fn a_size_may_be_given_twice_and_info_may_come_first() {
    let mut brain = Brain::new(&[]);
    assert_eq!(brain.ask("INFO rule 2\nINFO max_node 1000\nSTART 15 15"), "OK");
    assert_eq!(brain.ask(&format!("yxboard\n{DOUBLE_THREE}\nyxshowforbid")), "FORBID 0707.");
    assert_eq!(brain.ask("start 20,20"), "OK");
    assert_eq!(brain.points("board\n19,19,2\ndone").len(), 1);
}

#[test]
fn the_time_that_is_told_before_start_counts() {
    let mut brain = Brain::started(&[]);
    assert_eq!(brain.ask(&format!("{ENDLESS}\nINFO time_left 150\nSTART 15")), "OK");
    assert_eq!(brain.points(QUIET).len(), 1);
    // What is left of one game does not bind the next.
    assert_eq!(brain.ask("INFO max_node 5000\nINFO show_detail 1\nSTART 15"), "OK");
    assert!(brain.ask(QUIET).contains(" nodes 50"));
}

#[test]
fn the_rule_is_a_mask_of_bits() {
    // 7,7 makes a five between two opposing stones, 3,0 makes six, and 14,4 blocks a four.
    let capped = "3,7,1\n4,7,1\n5,7,1\n6,7,1\n2,7,2\n8,7,2\n0,14,1\n0,12,1\n";
    let overline = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n9,9,2\n";
    let four = "14,0,2\n14,1,2\n14,2,2\n14,3,2\nDONE";
    let mut brain = Brain::started(&[]);
    // 8 and 10 are the Caro in which an overline wins, which is refused.
    for code in (0..8).chain([9, 11]) {
        let (is_renju, is_caro) = (code == 2 || code & 4 != 0, code & 8 != 0);
        let forbidden =
            brain.ask(&format!("INFO rule {code}\nYXBOARD\n{DOUBLE_THREE}\nYXSHOWFORBID"));
        assert_eq!(forbidden, if is_renju { "FORBID 0707." } else { "FORBID ." }, "{code}");
        let replies = [capped, overline].map(|stones| brain.ask(&format!("BOARD\n{stones}{four}")));
        let wins = [!is_caro, code == 0];
        assert_eq!(replies.map(|reply| reply != "14,4"), wins, "{code}");
    }
}

#[test]
fn max_depth_ends_a_search() {
    let mut brain = Brain::started(&[]);
    let detail = brain.ask(&format!("INFO max_depth 2\nINFO show_detail 1\n{QUIET}"));
    assert!(detail.starts_with("MESSAGE depth 2 "), "{detail}");
    brain.read();
    assert!(brain.ask(&format!("INFO max_depth 225\n{QUIET}")).contains(" nodes 50"));
}

#[test]
fn nbest_ranks_moves_by_the_names_on_yixins_board_and_then_plays_the_best() {
    let mut brain = Brain::started(&[]);
    assert_eq!(brain.ask("yxshowinfo"), "MESSAGE INFO MAX_THREAD_NUM 64");
    // Yixin-Board sends the row first, so the engine has a15 to d15.
    assert_eq!(brain.ask(&yxboard("0,0 9,9 0,1 9,11 0,2 11,9 0,3 12,14")), "OK");
    let lines = [brain.ask("yxnbest 3"), brain.read(), brain.read()];
    assert!(
        lines[0].starts_with("MESSAGE (1) ") && lines[0].ends_with(" win 1 line e15"),
        "{lines:?}"
    );
    assert!(lines[2].starts_with("MESSAGE (3) "), "{lines:?}");
    let first_move =
        |line: &String| line.split(" line ").nth(1)?.split(' ').next().map(str::to_owned);
    assert_eq!(lines.iter().filter_map(first_move).collect::<HashSet<_>>().len(), 3);
    assert_eq!(brain.read(), "0,4");
}

#[test]
fn blocked_points_are_not_played_until_they_are_freed() {
    for level in ["easy", "hard", "master"] {
        let mut brain = Brain::started(&["--level", level]);
        let four = "BOARD\n0,0,1\n0,1,1\n0,2,1\n0,3,1\nDONE";
        assert_eq!(brain.ask("yxblock\n0,4\n7,7\ndone\nstart 15 15"), "OK");
        assert_ne!(brain.points("BEGIN"), ["7,7"]);
        assert_ne!(brain.points(four), ["0,4"]);
        assert_eq!(brain.ask(&format!("yxblockundo\n0,4\ndone\n{four}")), "0,4");
        assert_ne!(brain.points("BOARD\nDONE"), ["7,7"]);
        assert_eq!(brain.ask("yxblockreset\nBOARD\nDONE"), "7,7");
    }
}

#[test]
fn swap2_is_answered_in_messages() {
    let mut brain = Brain::started(&["--seed", "1"]);
    let mut step = |stones: &str, step: u8| {
        assert_eq!(brain.ask(&yxboard(stones)), "OK");
        brain.ask(&format!("yxswap2step{step}"))
    };
    assert_eq!(step("7,7 0,0 7,6", 2), "MESSAGE SWAP2 SWAP1 YES");
    assert_eq!(step("0,0 7,7 14,14", 2), "MESSAGE SWAP2 SWAP1 NO");
    assert_eq!(step("7,7 0,0 7,6 0,14 8,6", 3), "MESSAGE SWAP2 SWAP2 YES");
    assert_eq!(step("0,0 7,7 14,14 7,6 14,0", 3), "MESSAGE SWAP2 SWAP2 NO");

    let stone = |line: String, number: u8| {
        line.strip_prefix(&format!("MESSAGE SWAP2 MOVE{number} ")).map(|at| at.replace(' ', ","))
    };
    let adds_two = |_: &u32| {
        brain.send("yxswap2step1");
        let opening = [1, 2, 3].map(|number| stone(brain.read(), number).unwrap());
        assert_eq!(brain.ask(&yxboard(&opening.join(" "))), "OK");
        stone(brain.ask("yxswap2step2"), 4).is_some() && stone(brain.read(), 5).is_some()
    };
    assert!((0..20).find(adds_two).is_some());
}

#[test]
fn database_commands_get_no_answer_and_others_that_it_lacks_get_one() {
    let mut brain = Brain::started(&[]);
    for verb in [
        "yxquerydatabaseall",
        "yxquerydatabaseallt",
        "yxquerydatabaseone",
        "yxdeletedatabaseall wl",
    ] {
        brain.send(&format!("{verb}\n7,7\n6,7\ndone"));
    }
    brain.send(
        "yxsetdatabase\nC:\\My Games\\yixin.db\nyxsavedatabase\nyxhashclear\nyxblockpathreset",
    );
    assert_eq!(brain.ask("yxblockpath\n7,7\n6,7\ndone"), "UNKNOWN command YXBLOCKPATH");
    assert_eq!(brain.ask("yxhashdump\nend"), "UNKNOWN command YXHASHDUMP");
    assert_eq!(brain.ask("BEGIN"), "7,7");
    assert_eq!(brain.finish(), "");
}

#[test]
fn a_balance_search_gives_one_stone_or_two_and_plays_them() {
    let mut brain = Brain::started(&[]);
    let start = "INFO max_node 1000\nYXBOARD\n7,7,1\n7,6,2\nDONE";
    let one = brain.ask(&format!("{start}\nYXBALANCEONE 0"));
    assert_eq!(brain.ask(&format!("TAKEBACK {one}")), "OK");
    // Black wins from here with any stone nearby, and may be asked for that too.
    assert_ne!(brain.ask("YXBALANCEONE 900"), one);
    let two = brain.ask(&format!("{start}\nYXBALANCETWO"));
    let taken: Vec<_> = two.split(' ').map(|at| brain.ask(&format!("TAKEBACK {at}"))).collect();
    assert_eq!(taken, ["OK"; 2]);
    assert!(brain.ask("YXBALANCETWO even").starts_with("ERROR"));
}
