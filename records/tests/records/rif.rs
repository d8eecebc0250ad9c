use gomoku_records::{Ending, Key, Record};
use gomoku_rules::{Answer, Color, Game, Opening, Pick, Rule, Seat, Settings, Win};
use proptest::{
    prelude::*,
    sample::{Index, select},
};

use crate::{config, info, main_lines, openings::steps, reading, record, spellings, warnings};

pub(crate) const TABLES: &str = r#"<?xml version="1.0"?>
<database><rules>
<rule id="1" name="Classic" category="1"><info>Two fifths</info></rule>
<rule id="3" name="Tarannikov" category="1"/>
<rule id="8" name="Gomoku - Long Pro" category="2"/>
</rules>
<cities><city id="4" name="Tartu"/></cities>
<players><player id="1" name="Ann" surname="O&apos;Hara" native_name="安娜"/><player id="2" name="李" surname="王"/></players>
<tournaments><tournament id="9" name="Cup &amp; Plate" city="4" start="2026-01-00" rule="1"/></tournaments>
<games>
"#;
pub(crate) const END: &str = "</games></database>\n";

fn database(attributes: &str, moves: &str) -> String {
    format!("{TABLES}<game id=\"17\" {attributes}>\n<move>{moves}</move>\n</game>\n{END}")
}

#[test]
fn a_game_takes_its_details_from_the_tables() {
    let attributes = r#"tournament="9" round="F2" black="2" white="1" bresult="0.5""#;
    let text = database(attributes, "h8 h9 h6").replace("</move>", "</move><info>a &lt; b</info>");
    let game = record(&text);
    assert_eq!(Color::ALL.map(|color| game.player(color).unwrap()), ["李 王", "Ann O'Hara"]);
    assert_eq!(Color::ALL.map(|color| game.native_name(color)), [None, Some("安娜".into())]);
    let keys = [
        Key::EVENT,
        Key::ROUND,
        Key::PLACE,
        Key::SOURCE,
        Key::GAME_COMMENT,
        Key::new("DT"),
        Key::new("ON"),
    ];
    assert_eq!(
        keys.map(|key| info(&game, key)),
        ["Cup & Plate", "F2", "Tartu", "RenjuNet 17", "a < b", "2026-01", "D11 Zuisei"]
    );
    for content in spellings(&text) {
        let game = record(&content);
        assert_eq!((game.named_rule(), game.settings().opening), (Some(Rule::Renju), Opening::Rif));
        assert_eq!(game.ending(), Some(Ending::Drawn(None)));
        assert_eq!(game.player(Color::Black).unwrap(), "李 王");
        assert_eq!(warnings(&content), [""; 0]);
    }
    let gomoku = record(database(r#"rule="8" bresult="0""#, "")).settings();
    assert_eq!((gomoku.rule, gomoku.opening), (Rule::Standard, Opening::LongPro));
}

#[test]
fn a_fifth_move_is_not_read_where_the_swaps_show_that_none_was_proposed() {
    let game =
        |alt| database(&format!(r#"rule="25" alt="{alt}" swap="R-R--""#), "h8 h9 h6 i10 i6 i9");
    for alt in ["51", "6"] {
        assert_eq!(
            (record(game(alt)).to_sgf(), warnings(game(alt))),
            (record(game("")).to_sgf(), vec![])
        );
    }
}

#[test]
fn a_move_that_was_turned_down_may_be_given_by_its_later_number() {
    let game = record(database(r#"rule="24" alt="7,g7" swap="-+""#, "h8 h9 h6 i10 i6 i9 j9"));
    assert_eq!(steps(&game), "3 take white, 4 declare 3, 4 take white, 4 propose i6 j9 g7");
}

#[test]
fn steps_that_fit_no_known_opening_are_still_shown() {
    let text = database(r#"rule="3" alt="g7" swap="R-R""#, "h8 h9 h6 i10 i6");
    let game = record(&text);
    assert_eq!(info(&game, Key::GAME_COMMENT), "Tarannikov\nswap: R-R");
    assert_eq!(
        game.labels(game.main_line().nth(4).unwrap()),
        [("g7".parse().unwrap(), "5?".into())]
    );
    assert_eq!(warnings(&text), [""; 0]);
}

#[test]
fn a_game_that_ends_in_a_forbidden_move_was_lost_by_a_foul() {
    let text = database(r#"rule="3" bresult="0""#, "h8 a1 i8 a3 j9 a5 j10 a7 j8");
    assert_eq!(record(&text).ending(), Some(Ending::Won(Color::White, Some(Win::Foul))));
    assert_eq!(warnings(&text), [""; 0]);
}

#[test]
fn damage_to_one_game_spoils_no_other() {
    let good = "<game bresult=\"1\"><move>h8 i9 j10 k7 g6 g7 g8 g9 g10</move></game>";
    let bad = "<game id=\"2 bresult=\"1\"><move>h8</move></game>";
    let text = format!("{TABLES}{good}{bad}{good}<game bresult=\"1\"><move>h8 i");
    let lines = main_lines(&text);
    assert_eq!((lines.len(), &lines[0], &*lines[3]), (4, &lines[2], "h8"));
    let games: Vec<_> = reading(&text).warnings.iter().map(|warning| warning.game).collect();
    assert_eq!(games, [None, Some(2), Some(4), Some(4)]);
}

/// The game's attributes and moves, as RenjuNet gives them.
fn exported(game: &Game, rule: &str) -> String {
    let (mut held, mut signs) = (Color::Black, String::new());
    for ply in game.history() {
        if let Answer::Take(Pick::Color(color)) = ply.answer {
            let first = if ply.seat == Seat::First { color } else { color.other() };
            signs.push(if std::mem::replace(&mut held, first) == first { '-' } else { 'R' });
        }
    }
    let moves: Vec<_> = game.moves().map(|(_, played)| played.to_string()).collect();
    let alt = game.proposals().iter().map(ToString::to_string).filter(|point| *point != moves[4]);
    let alt = alt.collect::<Vec<_>>().join(",");
    database(&format!("rule=\"{rule}\" swap=\"{signs}\" alt=\"{alt}\""), &moves.join(" "))
}

fn sorted_steps(record: &Record) -> Vec<Answer> {
    let mut steps: Vec<_> = record.main_line().flat_map(|node| record.steps_after(node)).collect();
    for step in &mut steps {
        if let Answer::Propose(points) = step {
            points.sort();
        }
    }
    steps
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn an_opening_comes_back_from_its_signs_and_alternatives(
        (id, opening) in select(&[
            ("1", Opening::Rif), ("5", Opening::Yamaguchi), ("24", Opening::Soosorv8),
            ("25", Opening::Taraguchi10), ("28", Opening::Swap),
        ][..]),
        picks in any::<[Index; 14]>(),
    ) {
        let mut game = Game::new(Settings::default().with_opening(opening));
        for pick in picks {
            let answer = game.legal_answer(|count| pick.index(count)).unwrap();
            if game.in_opening() {
                game.answer(answer, Default::default()).unwrap();
            }
        }
        let back = record(exported(&game, id));
        prop_assert_eq!(sorted_steps(&back), sorted_steps(&Record::from_game(&game, ["", ""])));
        prop_assert_eq!(back.to_game().unwrap().seat_of(Color::Black), game.seat_of(Color::Black));
    }
}
