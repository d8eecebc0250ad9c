//! Two network namespaces joined by a veth pair stand in for two computers. These tests need
//! root, and `.ci/namespaces` runs them.

use std::process::Command;

use super::pair::{next_lines, take_turns};
use crate::program::{Home, Program};

/// A network namespace, which lives as long as the process that holds it.
struct Machine {
    holder: Program,
    home: Home,
}

impl Machine {
    /// A machine with only loopback.
    fn new() -> Self {
        let script = "ip link set lo up && echo ready && exec cat";
        let mut holder =
            Program::spawn(Command::new("unshare").args(["--net", "sh", "-c", script]));
        holder.expect("ready");
        Self { holder, home: Home::new() }
    }

    /// 10.99.0.1 and fd00::1, and 10.99.0.2 and fd00::2.
    fn pair() -> [Self; 2] {
        let machines = [Self::new(), Self::new()];
        let far_end = machines[1].holder.id();
        machines[0].ip(&format!("link add lan type veth peer name lan netns {far_end}"));
        for (number, machine) in (1..).zip(&machines) {
            machine.ip(&format!("address add 10.99.0.{number}/24 dev lan"));
            machine.ip(&format!("address add fd00::{number}/64 dev lan nodad"));
            machine.ip("link set lan up");
        }
        // The kernel takes up to a second to call the link up.
        let wait = "until ip link show lan | grep -q 'state UP'; do sleep 0.1; done";
        for machine in &machines {
            let status = machine.enter().args(["timeout", "30", "sh", "-c", wait]).status();
            assert!(status.expect("nsenter runs").success());
        }
        machines
    }

    fn enter(&self) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--net", "--target", &self.holder.id().to_string()]);
        command
    }

    fn ip(&self, arguments: &str) {
        let status = self.enter().arg("ip").args(arguments.split(' ')).status();
        assert!(status.expect("nsenter runs").success(), "ip {arguments}");
    }

    fn start_with(&self, discovery: &str, arguments: &str) -> Program {
        let game = self.home.command(arguments);
        let mut command = self.enter();
        command.arg(game.get_program()).args(game.get_args());
        Program::spawn(
            command.env("GOMOKU_HOME", self.home.path()).env("GOMOKU_DISCOVERY", discovery),
        )
    }

    fn start(&self, arguments: &str) -> Program {
        self.start_with("on", arguments)
    }

    fn host(&self, flags: &str) -> Program {
        let mut host = self.start(&format!("host --text {flags}"));
        host.expect("listening");
        host
    }

    fn find(&self) -> Vec<String> {
        self.start("find").wait().lines
    }
}

/// Both have been matched with each other, and can play.
#[track_caller]
fn assert_matched(mut ann: Program, mut bo: Program) {
    assert_eq!([ann.expect("connected"), bo.expect("connected")], ["Bo", "Ann"]);
    let colors = [ann.expect("start"), bo.expect("start")];
    take_turns(
        if colors[0] == "black" { [&mut ann, &mut bo] } else { [&mut bo, &mut ann] },
        "h8 i9",
    );
}

#[test]
#[ignore = "needs network namespaces"]
fn a_host_is_found_with_its_rules_and_seat_until_it_dies() {
    let [here, there] = Machine::pair();
    let mut host = there.host("--name Ann --rule renju");
    let [free] = &here.find()[..] else { panic!("not one host") };
    assert!(free.starts_with("10.99.0.2:10000 Ann") && free.contains("renju"), "{free}");
    let _guest = here.start("join 10.99.0.2 --text");
    host.expect("connected");
    let [full] = &here.find()[..] else { panic!("not one host") };
    assert!(free.contains("seat=free") && full.contains("seat=taken"), "{free} / {full}");
    host.kill();
    assert_eq!(here.find(), [""; 0]);
}

#[test]
#[ignore = "needs network namespaces"]
fn hosts_on_loopback_or_with_discovery_off_are_not_announced() {
    let [here, there] = Machine::pair();
    let _local = there.host("--bind 127.0.0.1 --port 0");
    let _named = there.host("--bind 10.99.0.2 --port 10001 --name Ann");
    let mut quiet = there.start_with("off", "host --text --name Quiet");
    quiet.expect("listening");
    for machine in [&here, &there] {
        let [found] = &machine.find()[..] else { panic!("not one host") };
        assert!(found.starts_with("10.99.0.2:10001 Ann"), "{found}");
    }
    assert_eq!(here.start("join 10.99.0.2 --text").expect("connected"), "Quiet");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_host_answers_on_ipv4_and_ipv6() {
    let [here, there] = Machine::pair();
    let _host = there.host("--name Ann");
    for address in ["10.99.0.2", "fd00::2", "[fd00::2]:10000"] {
        assert_eq!(
            here.start(&format!("join {address} --watch --text")).expect("connected"),
            "Ann"
        );
    }
    assert_eq!(there.start("join localhost --text").expect("connected"), "Ann");
}

#[test]
#[ignore = "needs network namespaces"]
fn quick_match_from_both_sides_at_once_makes_one_game() {
    let [here, there] = Machine::pair();
    for other in [&there, &there, &there, &here, &here] {
        assert_matched(
            here.start("quick --text --name Ann"),
            other.start("quick --text --name Bo"),
        );
    }
}

#[test]
#[ignore = "needs network namespaces"]
fn quick_match_joins_a_waiting_host_without_hosting() {
    let [here, there] = Machine::pair();
    let _host = there.host("--name Ann");
    next_lines(&mut here.start("quick --text"), "connected Ann, start white");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_game_survives_the_link_going_down_and_up() {
    let [here, there] = Machine::pair();
    let (mut host, mut guest) = (there.host(""), here.start("join 10.99.0.2 --text"));
    host.expect("start");
    take_turns([&mut host, &mut guest], "h8 i9 j10");
    here.ip("link set lan down");
    guest.ask("k11", "lost");
    next_lines(&mut host, "lost");
    here.ip("link set lan up");
    next_lines(&mut host, "restored, move white k11");
    next_lines(&mut guest, "restored, move white k11");
    take_turns([&mut host, &mut guest], "l12 m13");
}

#[test]
#[ignore = "needs network namespaces"]
fn a_host_whose_address_changes_is_found_again_beside_a_namesake() {
    let [here, there] = Machine::pair();
    let (mut host, namesake) = (there.host("--name Ann"), here.host("--name Ann"));
    let mut guest = here.start("join 10.99.0.2 --text");
    host.expect("start");
    take_turns([&mut host, &mut guest], "h8");
    there.ip("address delete 10.99.0.2/24 dev lan");
    there.ip("address add 10.99.0.3/24 dev lan");
    guest.ask("i9", "lost");
    next_lines(&mut guest, "restored, move white i9");
    next_lines(&mut host, "lost, restored, move white i9");
    assert_eq!(namesake.kill().lines.len(), 1);
}

#[test]
#[ignore = "needs network namespaces"]
fn what_cannot_be_reached_says_what_to_try() {
    let ([here, _there], alone) = (Machine::pair(), Machine::new());
    let attempts = [
        (here.start("join 10.99.0.77 --text"), "no answer"),
        (alone.start("join 10.99.0.2 --text"), "no answer"),
        (alone.start("join nobody.invalid --text"), "unknown host name"),
        (alone.start("host --bind 10.99.0.2 --text"), "not an address of this computer"),
        (alone.start("find"), "multicast"),
    ];
    for (mut program, advice) in attempts {
        let said = program.wait().stderr;
        assert!(said.contains(advice), "{said}");
    }
}
