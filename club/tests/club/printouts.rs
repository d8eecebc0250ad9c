//! The cross table as CSV, as xlsx and as a page.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use gomoku_club::{Captions, GameResult, Order, Printout, RoundOff, System, Word};
use gomoku_rules::Settings;

use crate::host::world::World;

fn room(system: System, names: &[&str]) -> World {
    let mut world = World::new(0, 3, Settings::default());
    world.order(Order::SetSystem(system));
    world.order(Order::AddAll(names.iter().map(|&name| name.to_owned()).collect()));
    world
}

fn printout(world: &World) -> Printout {
    let captions = Captions { title: "Fish & Chips".into(), ..Captions::default() };
    let say = |word| match word {
        Word::Verdict(verdict) | Word::Against(verdict) => format!("{verdict:?}"),
        word => format!("{word:?}"),
    };
    Printout::of_evening(world.club.evening(), captions, say)
}

fn file(table: &Printout, extension: &str) -> Vec<u8> {
    table
        .files()
        .expect("the file")
        .into_iter()
        .find(|(own, _)| *own == extension)
        .expect("the file")
        .1
}

fn text(table: &Printout, extension: &str) -> String {
    String::from_utf8(file(table, extension)).expect("text")
}

/// Plays a round whose first table has `players`.
fn play(world: &mut World, players: [u16; 2], result: GameResult) {
    world.order(Order::Draft);
    for (seat, player) in players.into_iter().enumerate() {
        let there = world.club.organiser_view().draft.expect("a draft").0.pairings[0].players[seat];
        world.order(Order::Exchange([there, player]));
    }
    world.order(Order::NextRound { anyway: false });
    world.order(Order::SetResult { round: None, table: 1, result: Some(result) });
}

#[test]
fn a_swiss_names_each_opponent_and_each_unplayed_round() {
    let mut world = room(System::Swiss, &["Ann", "小明", "Cy"]);
    play(&mut world, [1, 2], GameResult::FirstWins);
    world.order(Order::SitOut(1, Some(RoundOff::HalfPoint)));
    play(&mut world, [2, 3], GameResult::SecondByForfeit);
    world.order(Order::SitOut(2, Some(RoundOff::NoPoint)));
    play(&mut world, [3, 1], GameResult::BothAbsent);
    let expected = "\u{feff}Rank,Name,Round(1),Round(2),Round(3),Points,TieBreak\r\n\
        1,Cy,Bye,WonByForfeit 小明,BothAbsent Ann,2,3.5\r\n\
        2,Ann,Won 小明,HalfBye,BothAbsent Cy,1.5,3.5\r\n\
        3,小明,Lost Ann,LostByForfeit Cy,RoundOff,0,1.5\r\n";
    assert_eq!(text(&printout(&world), "csv"), expected);
}

#[test]
fn a_round_robin_has_a_column_for_each_opponent_and_marks_a_leavers_games() {
    let mut world = room(System::RoundRobin, &["Ann", "Bo", "Cy"]);
    play(&mut world, [1, 2], GameResult::FirstWins);
    world.order(Order::Withdraw(2));
    let expected = "\u{feff}Rank,Name,Ann,Cy,Bo,Points,TieBreak\r\n\
        1,Ann,×,,Won,1,0\r\n\
        1,Cy,,×,WonByForfeit,1,0\r\n\
        3,Bo,Lost,LostByForfeit,×,0,0\r\n";
    assert_eq!(text(&printout(&world), "csv"), expected);
    world.order(Order::Add("Di".into()));
    assert!(text(&printout(&world), "csv").contains("1,Ann,×,Won / NotCounted,,,0,0"));
}

#[test]
fn only_a_name_that_could_be_a_formula_is_guarded() {
    let field = |name| {
        let csv = text(&printout(&room(System::Swiss, &[name])), "csv");
        csv.lines().nth(1).unwrap()["1,".len()..].strip_suffix(",0,0").unwrap().to_owned()
    };
    for name in ["=A", "+A", "-A", "@A", "＝A", "＋A", "－A", "＠A"] {
        assert_eq!(field(name), format!("'{name}"));
    }
    for name in ["Ann Lee", "O'Neil", "Anne-Marie", "张伟2", "Li (2)", "May 5"] {
        assert_eq!(field(name), name);
    }
    assert_eq!(field("Lee, \"Al\""), r#""Lee, ""Al""""#);
    assert_eq!(field("a;=A"), "a;'=A");
}

#[test]
fn in_xlsx_names_are_text_and_points_are_numbers() {
    let mut world = room(System::Swiss, &["=1+1", "007"]);
    play(&mut world, [1, 2], GameResult::Draw);
    let mut book = Xlsx::new(Cursor::new(file(&printout(&world), "xlsx"))).unwrap();
    let sheet = book.worksheet_range_at(0).unwrap().unwrap();
    let [name, game] = ["=1+1", "Drew 007"].map(|text| Data::String(text.into()));
    let expected = [Data::Float(1.0), name, game, Data::Float(0.5), Data::Float(0.5)];
    assert_eq!(sheet.rows().nth(1).unwrap(), expected);
    assert_eq!(sheet[(2, 1)], Data::String("007".into()));
}

#[test]
fn names_stay_text_on_a_page_that_needs_no_other_file() {
    let mut world = room(System::Swiss, &["</bdi><b>&", "Bo"]);
    play(&mut world, [1, 2], GameResult::FirstWins);
    let page = text(&printout(&world), "html");
    assert_eq!(page.matches("<bdi>&lt;/bdi&gt;&lt;b&gt;&amp;</bdi>").count(), 2);
    assert!(page.contains("<title>Fish &amp; Chips</title>"));
    assert!(["src=", "href=", "url(", "<script"].iter().all(|link| !page.contains(link)));
}
