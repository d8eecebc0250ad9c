//! Tables that the released program left in mid-game go on in today's.

use std::{fs, net::SocketAddr};

use crate::program::Home;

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
