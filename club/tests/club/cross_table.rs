//! The cross table as CSV and as a page.

use gomoku_club::{COMPUTER, CrossTable, Headings, System, Tournament};

use crate::simulation::round;

fn headings() -> Headings {
    Headings {
        language: "en".into(),
        title: "Fish & Chips".into(),
        subtitle: "Renju".into(),
        rank: "Rank".into(),
        name: "Name".into(),
        round: "Round".into(),
        points: "Points".into(),
        tie_break: "Tie-break".into(),
        bye: "Bye".into(),
        computer: "Computer".into(),
        seats: ["F".into(), "S".into()],
        legend: "F is the first seat.".into(),
    }
}

fn table(system: System) -> CrossTable {
    let mut rounds = vec![
        round(&[(1, 2, 0)], Some(3)),
        round(&[(2, 3, 1), (COMPUTER, 1, 2)], None),
        round(&[(3, 1, 0)], None),
    ];
    rounds[2].pairings[0].halves = None;
    let tournament = Tournament { system, planned_rounds: None, rounds };
    CrossTable::new(&tournament, &[(1, "Ann"), (2, "小明"), (3, "Cy")], headings())
}

fn alone(name: &str) -> CrossTable {
    CrossTable::new(&Tournament::default(), &[(1, name)], headings())
}

#[test]
fn a_swiss_has_a_column_for_each_round() {
    let expected = "\u{feff}#,Rank,Name,Round 1,Round 2,Round 3,Points,Tie-break\r\n\
                    #1,1,小明,#3 S 1,#2 F 0.5,,1.5,1.5\r\n\
                    #2,1,Cy,Bye 1,#1 S 0.5,#3 F …,1.5,1.5\r\n\
                    #3,3,Ann,#1 F 0,Computer S 0,#2 S …,0,1.5\r\n";
    assert_eq!(table(System::Swiss).to_csv(), expected);
}

#[test]
fn a_round_robin_has_a_column_for_each_opponent() {
    let expected = "\u{feff}#,Rank,Name,#1,#2,#3,Bye,Points,Tie-break\r\n\
                    #1,1,小明,×,0.5,1,,1.5,0.75\r\n\
                    #2,1,Cy,0.5,×,…,1,1.5,0.75\r\n\
                    #3,3,Ann,0,…,×,0,0,0\r\n";
    assert_eq!(table(System::RoundRobin).to_csv(), expected);
}

#[test]
fn names_stay_text_in_a_spreadsheet() {
    let field = |name| {
        let csv = alone(name).to_csv();
        csv.lines().nth(1).unwrap()["#1,1,".len()..].strip_suffix(",0,0").unwrap().to_owned()
    };
    let formulas = ["=A", "+A", "-A", "@A", "＝A", "＋A", "－A", "＠A", " =A", "#N/A", "'A"];
    let values = ["007", "1/2", "1e5", "１２", "TRUE", "false", "May 5", "(3)", "五月一日"];
    for name in formulas.into_iter().chain(values) {
        assert_eq!(field(name), format!("'{name}"));
    }
    for name in ["Ann Lee", "O'Neil", "Anne-Marie", "王小月", "Trueman"] {
        assert_eq!(field(name), name);
    }
    assert_eq!(field("\t=A"), "' =A");
    assert_eq!(field("a\r\n=A"), "a  =A");
    assert_eq!(field("Lee, \"Al\""), r#""Lee, ""Al""""#);
    assert_eq!(field("a;=A"), r#""a;'=A""#);
}

#[test]
fn names_stay_text_on_the_page() {
    let page = alone("</bdi><b a=\"&\">\u{202e}").to_html();
    assert!(page.contains("<bdi>&lt;/bdi&gt;&lt;b a=&quot;&amp;&quot;&gt;\u{202e}</bdi>"));
    assert!(page.contains("<title>Fish &amp; Chips</title>"));
}

#[test]
fn the_page_has_every_row_and_needs_no_other_file() {
    let page = table(System::Swiss).to_html();
    assert!(page.contains("<bdi>Cy</bdi></th><td>Bye 1</td><td>#1 S 0.5</td>"));
    assert!(page.contains("<html lang=\"en\">") && page.contains("<p>F is the first seat.</p>"));
    assert_eq!(page.matches("<tr>").count(), 4);
    assert!(["src=", "href=", "url(", "<script"].iter().all(|link| !page.contains(link)));
}
