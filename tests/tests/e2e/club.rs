//! `gomoku club`, with players who use `gomoku join`.

use std::{
    fs,
    path::PathBuf,
    time::{Duration, SystemTime},
};

use crate::program::{FullDisk, Home, Program};

const FIRST_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

struct Club {
    organiser: Program,
    home: Home,
    address: String,
    /// By number, less one.
    players: Vec<(Program, Home)>,
}

impl Club {
    fn open(flags: &str, names: &[&str]) -> Self {
        let home = Home::new();
        let mut organiser =
            home.start(&format!("club --text --bind 127.0.0.1 --port 0 --name Ann {flags}"));
        let address = organiser.expect("listening");
        let mut club = Self { organiser, home, address, players: Vec::new() };
        for (name, number) in names.iter().zip(1..) {
            let home = Home::new();
            club.players.push((club.join(&home, name), home));
            assert_eq!(club.organiser.expect("joined"), format!("{number} {name}"));
        }
        club
    }

    fn join(&self, home: &Home, name: &str) -> Program {
        home.start(&format!("join {} --text --name {name}", self.address))
    }

    /// Starts a round of `tables`, and returns the indexes of the players at each.
    fn next(&mut self, tables: usize) -> Vec<[usize; 2]> {
        self.organiser.ask("next", "round");
        let pair = |table| {
            let numbers = self.organiser.expect(&format!("pair {table}"));
            let (first, second) = numbers.split_once(' ').expect("two numbers");
            let players = [first, second].map(|text| text.parse::<usize>().expect("a number") - 1);
            for (player, color) in players.into_iter().zip(["black", "white"]) {
                self.players[player].0.expect(&format!("start {color}"));
            }
            players
        };
        (1..=tables).map(pair).collect()
    }

    /// The first of `players` begins.
    fn play(&mut self, players: [usize; 2], moves: &str) {
        for (point, mover) in moves.split(' ').zip(players.into_iter().cycle()) {
            self.players[mover].0.send(point);
            for player in players {
                assert!(self.players[player].0.expect("move").ends_with(point));
            }
        }
    }

    fn standings(&mut self) -> Vec<String> {
        self.organiser.send("standings");
        self.players.iter().map(|_| self.organiser.expect("standing")).collect()
    }

    fn kill_and_resume(self) -> Self {
        self.organiser.kill();
        let mut organiser = self.home.start("resume --text");
        assert_eq!(organiser.expect("listening"), self.address);
        Self { organiser, ..self }
    }
}

fn games_in(home: &Home, file: &PathBuf) -> Vec<String> {
    let moves = home.command("convert --to moves").arg(file).output().expect("it runs").stdout;
    String::from_utf8_lossy(&moves).lines().map(String::from).collect()
}

#[test]
fn a_swiss_comes_through_a_kill_of_the_organiser_and_leaves_its_results() {
    let mut club = Club::open("--rounds 2", &["=Bo", "Cy", "<Di>", "Ed", "Flo"]);
    let tables = club.next(2);
    let bye: usize = club.organiser.expect("bye").parse().unwrap();
    club.play(tables[0], FIRST_WINS);
    assert_eq!(club.organiser.expect("result"), "1 1");
    club.play(tables[1], "h8 a1 i8 a2");
    assert!(club.organiser.ask("next", "refused next").ends_with("no result at table 2"));

    let mut club = club.kill_and_resume();
    club.players.iter_mut().for_each(|(player, _)| drop(player.expect("restored")));
    club.play(tables[1], "j8 a3 k8 a4 l8");
    assert_eq!(club.organiser.expect("result"), "2 1");
    for (players, table) in club.next(2).into_iter().zip(1..) {
        club.play(players, "h8");
        club.players[players[0]].0.send("draw");
        club.players[players[1]].0.expect("offer draw");
        club.players[players[1]].0.send("accept");
        assert_eq!(club.organiser.expect("result"), format!("{table} 0.5"));
    }
    club.organiser.expect("finished");
    let folder = PathBuf::from(club.organiser.expect("saved"));
    let standings = club.standings();
    let points: Vec<_> = standings.iter().map(|line| line.split(' ').nth(2).unwrap()).collect();
    assert_eq!(points, ["1.5", "1.5", "1.5", "1", "0.5"], "{standings:?}");

    assert!(club.organiser.finish().success);
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    assert!(
        read("cross-table.csv").contains("'=Bo") && read("cross-table.html").contains("&lt;Di&gt;")
    );
    assert_eq!(
        games_in(&club.home, &folder.join("games.sgf")),
        [FIRST_WINS, FIRST_WINS, "h8", "h8"]
    );
    assert!(club.home.files("resume").is_empty() && !folder.join("tables").exists());
    for (player, _) in &mut club.players {
        player.wait();
    }
    let games = |player: usize| club.players[player].1.files("games").len();
    assert_eq!((games(bye - 1), (0..5).map(games).sum()), (1, 8));
    assert!(club.players.iter().all(|(_, home)| home.files("resume").is_empty()));
}

#[test]
fn a_killed_player_is_back_at_the_table_by_resume_or_by_joining_again() {
    let mut club = Club::open("", &["Bo", "Cy"]);
    let players = club.next(1)[0];
    club.play(players, "h8 a1");
    for moves in ["i8 a2", "j8 a3 k8 a4 l8"] {
        let (program, home) = club.players.remove(0);
        program.kill();
        club.organiser.expect("away 1");
        let is_first = moves.starts_with("i8");
        let mut program =
            if is_first { home.start("resume --text") } else { club.join(&home, "Bo") };
        program.expect("restored");
        club.organiser.expect("back 1");
        club.players.insert(0, (program, home));
        club.play(players, moves);
    }
    club.organiser.expect("result 1 1");
    club.players[0].0.expect("result 1 1");
    let home = &club.players[0].1;
    let games: Vec<_> = home.files("games").iter().flat_map(|path| games_in(home, path)).collect();
    assert_eq!(games, [FIRST_WINS]);
}

#[test]
fn a_room_that_was_closed_in_mid_round_opens_again() {
    let mut club = Club::open("--system round-robin", &["Bo", "Cy"]);
    let players = club.next(1)[0];
    club.play(players, "h8 a1");
    club.organiser.ask("quit", "saved");
    club.organiser.wait();
    club.organiser = club.home.start("resume --text");
    club.organiser.expect("listening");
    for (player, home) in &mut club.players {
        player.wait();
        *player = home.start("resume --text");
    }
    club.players.iter_mut().for_each(|(player, _)| drop(player.expect("restored")));
    club.play(players, "i8 a2 j8 a3 k8 a4 l8");
    club.organiser.expect("finished");
}

#[test]
fn only_the_organiser_gives_orders_and_a_mistyped_one_says_how() {
    let mut club = Club::open("", &["Bo", "Cy"]);
    club.next(1);
    for order in ["next", "result 1 1", "withdraw 2", "end", "save"] {
        let why = club.players[0].0.ask(order, &format!("refused {order}"));
        assert!(why.contains("only the host"), "{why}");
    }
    for (typed, why) in [
        ("result 1 2", "type it as: result TABLE 1|0.5|0 [ROUND]"),
        ("result 9 1", "there is no such table in that round"),
        ("time 1 60", "that needs a game on the screen that is running on a clock"),
        ("watch 1", "that is for players; enter yourself with play, or watch with join --watch"),
        ("admit 9", "there is no player 9"),
        ("computer 21", "type it as: computer 1..20|off"),
    ] {
        assert_eq!(club.organiser.ask(typed, &format!("refused {typed}")), why);
    }
    assert_eq!(club.organiser.ask("RENAME 2 Cy Young", "renamed"), "2 Cy Young");
    assert_eq!(club.organiser.ask("tables", "table 1").rsplit(' ').next(), Some("playing"));
    assert_eq!(club.organiser.ask("result 1 0.5", "result"), "1 0.5");
    assert_eq!(club.players[1].0.expect("over"), "draw ruling");
}

#[test]
fn the_computer_plays_the_bye_against_an_organiser_who_plays_too() {
    let mut club = Club::open("--rounds 1 --size 5", &["Bo", "Cy"]);
    club.organiser.send("computer 3");
    assert_eq!(club.organiser.ask("play", "joined"), "3 Ann");
    let drawn = club.organiser.ask("draft", "pair 2").replace('0', "");
    club.organiser.send(&format!("exchange 3 {}", drawn.trim()));
    club.organiser.ask("next", "round 1");
    let seats = club.organiser.expect("pair 2");
    assert!(seats == "3 0" || seats == "0 3", "{seats}");
    if club.organiser.expect("start").starts_with("black") {
        club.organiser.ask("a1", "move black a1");
    }
    club.organiser.expect("move");
    club.organiser.ask("resign", "result 2");
    assert_eq!(club.home.files("games").len(), 1);
}

#[test]
fn a_draft_is_printed_again_when_it_changes() {
    let mut club = Club::open("--system double-round-robin", &["Bo", "Cy"]);
    club.organiser.ask("draft", "pair 1");
    club.organiser.ask("add Di", "draft 1");
    let bye = club.organiser.expect("bye");
    club.organiser.ask("next", "round 1");
    assert_eq!(club.organiser.expect("bye"), bye);
}

#[test]
fn a_tournament_whose_results_the_disk_refused_can_be_resumed() {
    let mut club = Club::open("--rounds 1", &["Bo", "Cy"]);
    let players = club.next(1)[0];
    club.play(players, "h8 a1");
    let full = FullDisk::of(&club.home);
    club.organiser.ask("result 1 1", "finished");
    assert!(club.organiser.finish().stderr.contains("error: not saved"));
    drop(full);
    assert!(club.home.run("resume --text", "").stderr.contains("earlier state"));
    let exit = club.home.run("resume --text", "result 1 1");
    assert!(exit.stderr.contains("earlier state"), "{exit:?}");
    let folder = exit.lines.iter().find_map(|line| line.strip_prefix("saved ")).expect("results");
    assert_eq!(games_in(&club.home, &PathBuf::from(folder).join("games.sgf")), ["h8 a1"]);
    assert!(exit.success && club.home.files("resume").is_empty(), "{exit:?}");
}

#[test]
fn a_table_whose_file_is_old_empty_or_gone_gets_its_moves_back_from_the_players() {
    let mut club = Club::open("", &["Bo", "Cy", "Di", "Ed", "Flo", "Gus"]);
    let tables = club.next(3);
    tables.iter().for_each(|&players| club.play(players, "h8 a1"));
    let files = club.home.files(&club.home.files("clubs")[0].join("tables").to_string_lossy());
    let old = fs::read(&files[0]).unwrap();
    tables.iter().for_each(|&players| club.play(players, "i8 a2"));
    club.organiser.kill();
    fs::remove_dir_all(club.home.path().join("gomoku-backup")).unwrap();
    fs::write(&files[0], old).unwrap();
    fs::write(&files[1], "").unwrap();
    fs::remove_file(&files[2]).unwrap();
    club.organiser = club.home.start("resume --text");
    club.organiser.expect_warning("257.json is damaged");
    club.organiser.expect_warning("258.json");
    for (player, _) in &mut club.players {
        player.expect("restored");
        assert_eq!(player.ask("position", "position"), "h8 a1 i8 a2");
    }
    for (players, table) in tables.into_iter().zip(1..) {
        club.play(players, "j8 a3 k8 a4 l8");
        club.organiser.expect(&format!("result {table} 1"));
    }
    assert!(club.players.iter().all(|(_, home)| home.files("games").len() == 1));
}

#[test]
fn no_single_emptied_or_damaged_file_costs_a_finished_round_or_a_member() {
    const FLAGS: &str = "club --text --bind 127.0.0.1 --port 0 --seed 1";
    let first = Home::new();
    first.run(&format!("{FLAGS} --rounds 1"), "add Bo,add Cy,next,result 1 1");
    first.run(
        &format!("{FLAGS} --rounds 3"),
        "add Bo,add Cy,add Di,add Ed,next,result 1 1,result 2 0.5,next",
    );
    let state = |home: &Home| {
        let resumed = home.run("resume --text", "standings").lines.into_iter();
        let standings: Vec<_> = resumed.filter(|line| line.starts_with("standing")).collect();
        let games = fs::read_to_string(home.files("clubs")[0].join("games.sgf")).unwrap();
        (home.run("members", "").lines, standings, games)
    };
    let copy = || {
        let home = Home::new();
        for file in first.all_files() {
            let copy = home.path().join(&file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(first.path().join(file), copy).unwrap();
        }
        home
    };
    let whole = state(&copy());
    assert_eq!((whole.0.len(), whole.1.len()), (4, 4));
    let is_data =
        |file: &PathBuf| file.extension().is_some_and(|ending| ending == "json" || ending == "sgf");
    for (file, share) in first
        .all_files()
        .into_iter()
        .filter(is_data)
        .flat_map(|file| [(file.clone(), 0), (file, 1)])
    {
        let home = copy();
        let damaged = fs::File::options().write(true).open(home.path().join(&file)).unwrap();
        damaged.set_len(damaged.metadata().unwrap().len() * share / 2).unwrap();
        damaged.set_modified(SystemTime::now() - Duration::from_mins(1)).unwrap();
        assert_eq!(state(&home), whole, "{file:?}");
    }
}

#[test]
fn each_game_is_dated_by_the_day_of_its_round() {
    let home = Home::new();
    home.run("club --text --bind 127.0.0.1 --port 0 --rounds 2", "add Bo,add Cy,next,result 1 1");
    let read = |name| fs::read_to_string(home.files("clubs")[0].join(name)).unwrap();
    let dates = || -> Vec<String> {
        read("games.sgf").split("DT[").skip(1).map(|rest| rest[..10].to_owned()).collect()
    };
    let register =
        home.files("resume").into_iter().find(|path| path.extension().unwrap() == "json");
    let earlier = fs::read_to_string(register.as_ref().unwrap()).unwrap();
    fs::write(register.unwrap(), earlier.replace(&dates()[0], "2001-02-03")).unwrap();

    home.run("resume --text", "next anyway,result 1 0");
    let [first, second] = &dates()[..] else { panic!("{}", read("games.sgf")) };
    assert!(first == "2001-02-03" && second > first, "{first} {second}");
    assert!(read("cross-table.html").contains(&format!("{first} – {second}")));
}
