//! `pbrain-gomoku` as a process, spoken to as a manager would.

use std::{
    io::{BufRead, BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
};

use crate::PBRAIN;

/// A day for each move: a test that waits for such a search never ends.
pub(crate) const ENDLESS: &str = "INFO max_node 0\nINFO timeout_turn 86400000";
/// A position in which no search proves anything soon.
pub(crate) const QUIET: &str = "BOARD\n2,12,2\n3,10,1\n1,7,2\nDONE";
/// With the engine as Black, 7,7 would make two open threes.
pub(crate) const DOUBLE_THREE: &str =
    "5,7,1\n0,0,2\n6,7,1\n0,14,2\n7,5,1\n14,0,2\n7,6,1\n14,14,2\nDONE";

pub(crate) struct Brain {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Brain {
    pub(crate) fn new(arguments: &[&str]) -> Self {
        let mut command = Command::new(PBRAIN);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self { child, output }
    }

    /// On a 15×15 board, with searches that are short however busy the machine is.
    pub(crate) fn started(arguments: &[&str]) -> Self {
        let mut brain = Self::new(arguments);
        assert_eq!(brain.ask("START 15"), "OK");
        brain.send("INFO timeout_turn 100000\nINFO max_node 5000");
        brain
    }

    pub(crate) fn send(&mut self, lines: &str) {
        self.child.stdin.as_mut().unwrap().write_all(format!("{lines}\n").as_bytes()).unwrap();
    }

    pub(crate) fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.read()
    }

    pub(crate) fn read(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.strip_suffix('\n').unwrap().to_owned()
    }

    /// The points of the reply.
    #[track_caller]
    pub(crate) fn points(&mut self, lines: &str) -> Vec<String> {
        let reply = self.ask(lines);
        let is_point = |word: &str| word.split(',').map(|n| n.parse::<u8>().is_ok()).eq([true; 2]);
        assert!(reply.split(' ').all(is_point), "{lines} got {reply}");
        reply.split(' ').map(str::to_owned).collect()
    }

    #[track_caller]
    fn refuses(&mut self, lines: &str) {
        let reply = self.ask(lines);
        assert!(reply.starts_with("ERROR "), "{lines} got {reply}");
    }

    /// Closes the input, checks for a clean exit, and returns what was still to be read.
    pub(crate) fn finish(mut self) -> String {
        let mut rest = String::new();
        drop(self.child.stdin.take());
        self.output.read_to_string(&mut rest).unwrap();
        let mut errors = String::new();
        self.child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
        assert_eq!((self.child.wait().unwrap().code(), errors.as_str()), (Some(0), ""));
        rest
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

#[test]
fn a_game_begins_turns_and_restarts() {
    let mut brain = Brain::started(&[]);
    assert!(brain.ask("ABOUT").starts_with("name=\"Gomoku\", version=\""));
    assert_eq!(brain.ask("BEGIN"), "7,7");
    assert_eq!(brain.points("TURN 0,0").len(), 1);
    assert_eq!(brain.ask("RESTART"), "OK");
    assert_eq!(brain.points("TURN 0,0").len(), 1);
    assert_eq!(brain.ask("START 20"), "OK");
    assert_eq!(brain.points("TURN 19,19").len(), 1);
    brain.send("END\nABOUT");
    assert_eq!(brain.finish(), "");
}

#[test]
fn input_may_have_crlf_lower_case_blank_lines_and_spaces() {
    let mut brain = Brain::new(&[]);
    assert_eq!(brain.ask("\r\n  start  15 \r"), "OK");
    let board = "info RULE 1\r\nboard\r\n0, 3, 1\r\n\r\n0,4,1\r\n0,5,1\r\n0,7,1\r\ndone\r";
    assert_eq!(brain.ask(board), "0,6");
    assert_eq!(brain.finish(), "");
}

#[test]
fn anything_else_is_unknown() {
    let mut brain = Brain::started(&[]);
    brain.child.stdin.as_mut().unwrap().write_all(b"\xff\xfe\0\n").unwrap();
    assert!(brain.read().starts_with("UNKNOWN"));
    for line in ["RECTSTART 10,12", "DONE", "7,7", &"x".repeat(100_000)] {
        let reply = brain.ask(line);
        assert!(reply.starts_with("UNKNOWN") && reply.len() < 100, "{reply}");
    }
    assert_eq!(brain.ask("INFO folder C:\\My Games\nINFO game_type 1\nBEGIN"), "7,7");
    assert_eq!(brain.finish(), "");
}

#[test]
fn a_board_is_needed_first() {
    let mut brain = Brain::new(&[]);
    for lines in [
        "BEGIN",
        "TURN 1,1",
        "RESTART",
        "TAKEBACK 1,1",
        "BOARD\n1,1,1\nDONE",
        "YXSHOWFORBID",
        "SWAP2BOARD\nDONE",
    ] {
        brain.refuses(lines);
    }
    assert_eq!(brain.finish(), "");
}

#[test]
fn a_bad_argument_gets_one_error_and_changes_nothing() {
    let mut brain = Brain::started(&[]);
    brain.send(&format!("INFO rule 4\nYXBOARD\n{DOUBLE_THREE}"));
    let too_many = format!("BOARD\n{}DONE", "-1,-1,1\n".repeat(2000));
    let bad = [
        "START",
        "START 4",
        "START 23",
        "START x",
        "START -15",
        "RESTART 20",
        "BEGIN",
        "TURN",
        "TURN 1",
        "TURN 1,2,3",
        "TURN a,b",
        "TURN 15,0",
        "TURN 0,-1",
        "TURN 5,7",
        "TURN 99999999999999999999,1",
        "TAKEBACK 1,1",
        "TAKEBACK 40,1",
        "TAKEBACK",
        "INFO",
        "INFO rule",
        "INFO rule 8",
        "INFO rule 10",
        "INFO rule 12",
        "INFO rule 16",
        "START 15 20",
        "INFO max_depth deep",
        "YXNBEST 0",
        "YXBLOCK\n15,0\nDONE",
        "YXSWAP2STEP2",
        "INFO rule renju",
        "INFO timeout_turn -1",
        "INFO timeout_turn soon",
        "INFO timeout_match x",
        "INFO time_left",
        "INFO max_memory -5",
        "INFO thread_num many",
        "BOARD\n1,1,4\n2,2,1\nDONE",
        "BOARD\n1,1,1\n1,1,2\nDONE",
        "YXBOARD\n1,1\nDONE",
        "YXBOARD\n15,1,1\nDONE",
        "SWAP2BOARD\n1,1\nDONE",
        "SWAP2BOARD\n1,1\n2,2\n1,1\nDONE",
        &too_many,
    ];
    for lines in bad {
        brain.refuses(lines);
        assert_eq!(brain.ask("YXSHOWFORBID"), "FORBID 0707.", "after {lines}");
    }
    assert_eq!(brain.finish(), "");
}

#[test]
fn a_board_is_a_position_in_any_order_with_1_for_own_stones() {
    let mut brain = Brain::started(&[]);
    let fours = |left, right| {
        let stones = (0..4).map(|y| format!("0,{y},{left}\n14,{y},{right}\n"));
        format!("BOARD\n{}DONE", stones.collect::<String>())
    };
    assert_eq!(brain.ask(&fours(1, 2)), "0,4");
    assert_eq!(brain.ask(&fours(2, 1)), "14,4");
    assert_eq!(brain.ask("BOARD\n1,0,2\n2,0,2\n3,0,2\n0,0,2\nDONE"), "4,0");
    // A five that is already there, and a stone that was forbidden when listed, are not judged.
    assert_eq!(brain.points("BOARD\n0,0,2\n1,0,2\n2,0,2\n3,0,2\n9,9,1\n4,0,2\nDONE").len(), 1);
    let forbidden_last = DOUBLE_THREE.replace("DONE", "7,7,1\n12,12,2\nDONE");
    assert_eq!(brain.points(&format!("INFO rule 4\nBOARD\n{forbidden_last}")).len(), 1);
}

#[test]
fn a_full_board_is_an_error() {
    let mut brain = Brain::new(&[]);
    assert_eq!(brain.ask("START 5"), "OK");
    let stones: String = (0..25).map(|n| format!("{},{},{}\n", n % 5, n / 5, 1 + n % 2)).collect();
    brain.refuses(&format!("BOARD\n{stones}DONE"));
}

#[test]
fn the_rule_arrives_after_start_and_lasts() {
    // 3,0 makes six, 0,9 a five between two opposing stones, and 14,4 blocks a four.
    let overline = "0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n9,9,2\n";
    let capped = "0,5,1\n0,6,1\n0,7,1\n0,8,1\n0,4,2\n0,10,2\n7,7,1\n7,14,1\n";
    let four = "14,0,2\n14,1,2\n14,2,2\n14,3,2\nDONE";
    let mut brain = Brain::started(&[]);
    for (rule, answers) in
        [(0, ["3,0", "0,9"]), (1, ["14,4", "0,9"]), (4, ["14,4", "0,9"]), (9, ["14,4"; 2])]
    {
        assert_eq!(brain.ask(&format!("INFO rule {rule}\nRESTART")), "OK");
        let replies = [overline, capped].map(|stones| brain.ask(&format!("BOARD\n{stones}{four}")));
        assert_eq!(replies, answers, "rule {rule}");
    }
}

#[test]
fn forbidden_points_are_blacks_in_renju_only() {
    let mut brain = Brain::started(&[]);
    assert_eq!(brain.ask(&format!("YXBOARD\n{DOUBLE_THREE}\nYXSHOWFORBID")), "FORBID .");
    assert_eq!(brain.ask("INFO rule 4\nYXSHOWFORBID"), "FORBID 0707.");
    assert_eq!(brain.ask("TAKEBACK 7,6"), "OK");
    assert_eq!(brain.ask("TAKEBACK 14,14"), "OK");
    assert_eq!(brain.ask("YXSHOWFORBID"), "FORBID .");
    let as_white = "YXBOARD\n1,3,2\n2,3,2\n3,1,2\n3,2,2\n14,0,1\n14,14,1\n0,14,1\nDONE";
    assert_eq!(brain.ask(&format!("{as_white}\nYXSHOWFORBID")), "FORBID 0303.");
    assert_ne!(brain.ask(&format!("BOARD\n{DOUBLE_THREE}")), "7,7");
}

#[test]
fn a_stone_that_is_taken_back_frees_its_point() {
    let mut brain = Brain::started(&[]);
    let reply = brain.ask("TURN 3,3");
    brain.refuses(&format!("TURN {reply}"));
    assert_eq!(brain.ask(&format!("TAKEBACK {reply}")), "OK");
    assert_eq!(brain.ask("TAKEBACK 3,3"), "OK");
    assert_eq!(brain.ask("BEGIN"), "7,7");
}

#[test]
fn swap2_has_an_answer_for_each_stage_and_play_goes_on() {
    let mut brain = Brain::started(&[]);
    let opening = brain.points("SWAP2BOARD\nDONE");
    assert_eq!(opening.len(), 3);
    brain.refuses(&format!("TURN {}", opening[1]));
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n7,6\nDONE"), "SWAP");
    assert_eq!(brain.points("TURN 14,14").len(), 1);
    assert_eq!(brain.points("SWAP2BOARD\n0,0\n7,7\n14,14\nDONE").len(), 1);
    assert_eq!(brain.ask("SWAP2BOARD\n7,7\n0,0\n7,6\n0,14\n8,6\nDONE"), "SWAP");
    assert_eq!(brain.points("SWAP2BOARD\n0,0\n7,7\n14,14\n7,6\n14,0\nDONE").len(), 1);
}

#[test]
fn an_even_swap2_opening_is_handed_back_with_two_more_stones() {
    let mut brain = Brain::started(&["--seed", "1"]);
    let adds_two = |_: &u32| {
        let opening = brain.points("SWAP2BOARD\nDONE").join("\n");
        brain.ask(&format!("SWAP2BOARD\n{opening}\nDONE")).split(' ').count() == 2
    };
    assert!((0..20).find(adds_two).is_some());
}

#[test]
fn yxstop_brings_the_move_and_does_not_stop_the_next_search() {
    let mut brain = Brain::started(&[]);
    assert_eq!(brain.points(&format!("{ENDLESS}\n{QUIET}\nYXSTOP")).len(), 1);
    let detail = brain.ask(&format!("YXSTOP\nINFO show_detail 1\nINFO max_node 20000\n{QUIET}"));
    assert!(detail.starts_with("MESSAGE depth ") && detail.contains(" nodes 200"), "{detail}");
}

#[test]
fn end_ends_a_search() {
    let mut brain = Brain::started(&[]);
    brain.send(&format!("{ENDLESS}\n{QUIET}\nEND"));
    assert!(brain.child.wait().unwrap().success());
}

#[test]
fn each_time_limit_ends_a_search_at_every_level() {
    for level in ["easy", "medium", "hard", "expert", "master"] {
        for limit in ["timeout_turn 0", "timeout_turn 20", "time_left -250", "timeout_match 300"] {
            let mut brain = Brain::started(&["--level", level]);
            assert_eq!(brain.points(&format!("{ENDLESS}\nINFO {limit}\n{QUIET}")).len(), 1);
            assert_eq!(brain.finish(), "");
        }
    }
}

#[test]
fn a_match_time_of_zero_is_no_limit() {
    let mut brain = Brain::started(&[]);
    brain.send("INFO show_detail 1\nINFO timeout_match 0\nINFO time_left 0");
    assert!(brain.ask(QUIET).contains(" nodes 50"));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_stays_within_the_limit_however_many_threads_are_asked_for() {
    let mut brain = Brain::started(&[]);
    brain.send("INFO max_memory 16777216\nINFO thread_num 32\nINFO max_node 600000");
    brain.points(QUIET);
    let status = std::fs::read_to_string(format!("/proc/{}/status", brain.child.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    assert!(peak.trim_end_matches("kB").trim().parse::<u32>().unwrap() <= 16_384, "{peak}");
}

#[test]
fn a_game_that_it_lost_is_not_repeated_after_restart() {
    let mut brain = Brain::started(&[]);
    let three = "BOARD\n6,7,2\n0,0,1\n7,7,2\n0,14,1\n8,7,2\n";
    let block = brain.ask(&format!("{three}DONE"));
    let four = if block == "5,7" { "9,7" } else { "5,7" };
    brain.send(&format!("YX{three}{block},1\n{four},2\n14,14,1\nDONE"));
    assert_eq!(brain.ask("RESTART"), "OK");
    assert_ne!(brain.ask(&format!("{three}DONE")), block);
}

#[test]
fn the_bench_signature_repeats() {
    let signature = || {
        let output = Brain::new(&["bench"]).finish();
        assert!(output.contains("\nnodes/s "), "{output}");
        output.lines().last().unwrap().strip_prefix("signature ").unwrap().parse::<u64>().unwrap()
    };
    assert_eq!(signature(), signature());
}
