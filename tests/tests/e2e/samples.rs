//! What a released program stored opens whole in today's, and goes on.

use std::{
    fs,
    net::SocketAddr,
    path::{Path, PathBuf},
};

use crate::program::{Home, Program};

/// A copy of a data folder in `samples/v1/homes`, whose host is on `port`.
pub(crate) fn sample_home(name: &str, port: u16) -> Home {
    fn copy(from: &Path, to: &Path, port: u16) {
        if from.is_dir() {
            fs::create_dir_all(to).expect("a new folder");
            for entry in fs::read_dir(from).expect("a sample").flatten() {
                copy(&entry.path(), &to.join(entry.file_name()), port);
            }
        } else if from.extension().is_some_and(|extension| extension == "json") {
            let text = fs::read_to_string(from).expect("a sample");
            fs::write(to, text.replace("47913", &port.to_string())).expect("space");
        } else {
            fs::copy(from, to).expect("space");
        }
    }
    let home = Home::new();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples/v1/homes");
    copy(&samples.join(name), home.path(), port);
    home
}

fn port_of(host: &mut Program) -> u16 {
    host.expect("listening").parse::<SocketAddr>().expect("an address").port()
}

/// The main line of each game in `files`, sorted.
fn games_in(home: &Home, files: Vec<PathBuf>) -> Vec<String> {
    let mut games = Vec::new();
    for file in files {
        let output = home.command("convert --to moves").arg(file).output().expect("it runs");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        games.extend(String::from_utf8_lossy(&output.stdout).lines().map(String::from));
    }
    games.sort();
    games
}

#[test]
fn both_folders_of_a_lan_game_go_on_with_the_opening_and_the_offer() {
    let host_home = sample_home("host", 0);
    let mut host = host_home.start("resume --text");
    let guest_home = sample_home("guest", port_of(&mut host));
    let mut guest = guest_home.start("resume --text");
    assert!(host.expect("start").starts_with("second rule=renju opening=soosorv8 clock=60+3"));
    host.expect("offer draw");
    guest.expect("restored");
    assert_eq!(guest.ask("a1", "move"), "black a1");
    host.expect("move black a1");
    assert_eq!(host.ask("accept", "over"), "draw agreed");
    guest.expect("over draw agreed");
    assert_eq!(guest.finish().stderr + &host.finish().stderr, "");
    for home in [&host_home, &guest_home] {
        assert_eq!(games_in(home, home.files("games")), ["h8", "h8 h9 j10 g9 i9 g7 a1"]);
    }
}

#[test]
fn the_folders_of_a_club_in_mid_round_go_on_to_its_results() {
    let home = sample_home("club", 0);
    let mut organiser = home.start("resume --text");
    let port = port_of(&mut organiser);
    let homes = [1, 2, 3, 4].map(|number| sample_home(&format!("club-{number}"), port));
    let mut players = homes.each_ref().map(|home| home.start("resume --text"));
    players.iter_mut().for_each(|player| drop(player.expect("restored")));
    organiser.send("standings");
    let mut points = [(); 5].map(|()| {
        let line = organiser.expect("standing");
        let words: Vec<_> = line.split(' ').collect();
        [words[1], words[2], words[4]].join(" ")
    });
    points.sort();
    assert_eq!(points, ["1 0 Bo", "2 1 Cy", "3 1 小波", "4 1 Di", "5 1 Ed"]);
    assert_eq!(organiser.ask("tables", "table"), "1 5 3 wooden");

    assert_eq!(players[0].ask("position", "position"), "h8 a1 i8 a2");
    for (point, mover) in ["j8", "a3", "k8", "a4", "l8"].into_iter().zip([0, 3, 0, 3, 0]) {
        players[mover].send(point);
        for player in [0, 3] {
            assert!(players[player].expect("move").ends_with(point));
        }
    }
    organiser.expect("result 2 1");
    organiser.ask("result 1 0.5", "result 1 0.5");
    let results = PathBuf::from(organiser.ask("end", "saved"));
    assert_eq!(organiser.finish().stderr, "");
    let won = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
    assert_eq!(games_in(&home, vec![results.join("games.sgf")]), ["", won, won, won]);
    assert_eq!(games_in(&homes[3], homes[3].files("games")), [won, won]);
}

#[test]
fn the_games_of_a_finished_evening_are_read() {
    let home = sample_home("evening", 0);
    let games = games_in(&home, vec![home.files("clubs")[0].join("games.sgf")]);
    let won = "h8 a1 i8 a2 j8 a3 k8 a4 l8";
    assert_eq!(games, ["", "", "", won, won, won]);
}

#[test]
fn a_game_against_a_numbered_strength_goes_on_against_it() {
    let home = sample_home("solo", 0);
    let exit = home.run("resume --text", "position,s19");
    assert_eq!(exit.lines[..2], ["start white size=19 rule=caro", "restored"]);
    assert!(exit.lines[2].starts_with("position j10 a1 ") && exit.stderr.is_empty(), "{exit:?}");
    assert!(exit.lines[4].starts_with("move black"), "{exit:?}");
    let record = fs::read_to_string(&home.files("games")[0]).unwrap();
    assert!(record.contains("PB[Computer (strength 5)]"), "{record}");
}

#[test]
fn a_database_keeps_its_collection_and_the_players_own_games() {
    let home = sample_home("learner", 0);
    let exit = home.run("games", "");
    assert!(exit.success && exit.stderr.is_empty() && exit.lines.len() == 8, "{exit:?}");
    assert_eq!(exit.lines[1], "white freestyle 15 10 ? 2027-01-02 Player - Computer (strength 7)");
    assert_eq!(exit.lines[3], "black renju 15 9 ? 2027-01-02 Cy - =Bo (Ann’s tournament)");
    assert_eq!(home.run("explore h8 a1 --rule renju", "").lines, ["i8 3 3 0 0"]);
    assert_eq!(home.run("resume --text", "position").lines[2], "position h8 g8 a1 h7");
}

#[test]
fn offline_games_of_version_1_resume() {
    for (table, start, position) in [
        ("solo", "start second rule=standard opening=swap2 clock=60+3", "position c10 d9 a1"),
        ("local", "start black rule=renju clock=60+3", "position h8 i9 pass"),
    ] {
        let exit = Home::with_sample(table, 0).run("resume --text", "position");
        assert_eq!(exit.lines, [start, "restored", position]);
        assert_eq!(exit.stderr, "");
    }
}

#[test]
fn a_lan_game_of_version_1_resumes_with_its_swap_its_offer_and_its_record() {
    let host_home = Home::with_sample("host", 0);
    let mut host = host_home.start("resume --text");
    let address: SocketAddr = host.expect("listening").parse().unwrap();
    let guest_home = Home::with_sample("guest", address.port());
    let mut guest = guest_home.start("resume --text");
    assert_eq!(host.expect("start"), "second rule=standard opening=swap2 clock=60+3");
    assert_eq!(guest.expect("start"), "first rule=standard opening=swap2 clock=60+3");
    guest.expect("offer draw");
    host.expect("restored");
    assert_eq!(host.ask("a1", "move"), "black a1");
    assert_eq!(guest.expect("move"), "black a1");
    assert_eq!(guest.ask("accept", "over"), "draw agreed");
    host.expect("over draw agreed");
    for home in [&host_home, &guest_home] {
        let [record] = &home.files("games")[..] else { panic!("not one record") };
        let moves = home.command("convert --to moves").arg(record).output().unwrap().stdout;
        assert_eq!(String::from_utf8(moves).unwrap().trim(), "h8 i9 j8 g7 k11 i8 a1");
    }
}

#[test]
fn a_club_of_version_1_resumes_with_its_results_its_table_and_its_member() {
    let home = Home::with_sample("club", 0);
    let tables = home.path().join("clubs/sample/tables");
    fs::create_dir_all(&tables).unwrap();
    fs::write(tables.join("256.json"), include_str!("../../samples/v1/club-table.json")).unwrap();
    let mut organiser = home.start("resume --text");
    let address: SocketAddr = organiser.expect("listening").parse().unwrap();
    let member_home = Home::with_sample("member", address.port());
    let mut member = member_home.start("resume --text");
    member.expect("restored");
    assert_eq!(member.ask("j10", "move"), "black j10");
    organiser.expect("move black j10");
    assert_eq!(organiser.ask("position", "position"), "h8 i9 j10");
    assert_eq!(organiser.ask("standings", "standing"), "1 2 0.5 0.5 Cy");
}
