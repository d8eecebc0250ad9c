//! The 26 named openings.

use std::collections::BTreeSet;

use gomoku_rules::{Color, Game, NamedOpening, Settings, Size, Symmetry, Zone};

use crate::{parse, played};

#[test]
fn every_way_to_lay_three_stones_has_one_of_26_names() {
    for size in [5, 6, 15, 20].map(|lines| Size::new(lines).unwrap()) {
        let within = |side| size.points().filter(move |&p| Zone::Within(side).contains(size, p));
        let mut names = BTreeSet::new();
        for second in within(3).filter(|&point| point != size.center()) {
            for third in within(5).filter(|point| ![size.center(), second].contains(point)) {
                names.insert(NamedOpening::of(size, [size.center(), second, third]).unwrap());
            }
        }
        assert_eq!(Vec::from_iter(names), NamedOpening::ALL);
    }
}

#[test]
fn a_name_holds_in_any_orientation() {
    let size = Size::default();
    for (named, turn) in NamedOpening::ALL.iter().flat_map(|&n| Symmetry::ALL.map(|s| (n, s))) {
        let stones = named.stones(size).map(|point| turn.apply(size, point));
        assert_eq!(NamedOpening::of(size, stones), Some(parse(named.code())));
        assert_eq!(stones.map(|point| turn.inverse().apply(size, point)), named.stones(size));
    }
}

#[test]
fn a_game_is_named_by_its_first_three_moves_on_an_empty_board() {
    let name = |moves| played(Settings::default(), moves).named_opening().map(NamedOpening::romaji);
    assert_eq!([name("h8 g8 g7 a1"), name("h8 g7 g9")], [Some("Kagetsu"), Some("Hogetsu")]);
    assert_eq!([name("h8 h9"), name("h8 h9 h11"), name("h7 h8 i8"), name("h8 h10 h9")], [None; 4]);
    let set_up = played(Settings::default(), "a1 a2").board().clone();
    let mut game = Game::from_position(Settings::default(), set_up, Color::Black);
    ["h8", "h9", "i9"].iter().for_each(|point| game.play(parse(point)).unwrap());
    assert_eq!(game.named_opening(), None);
}

#[test]
#[ignore = "needs ../shared/data"]
fn names_agree_with_shared_data() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/named-openings.tsv");
    let table = std::fs::read_to_string(path).unwrap();
    assert_eq!(table.lines().count(), 1 + NamedOpening::ALL.len());
    for (row, named) in table.lines().skip(1).zip(NamedOpening::ALL) {
        let row: Vec<_> = row.split('\t').collect();
        let moves = named.stones(Size::default()).map(|point| point.to_string()).join(" ");
        let ours = [named.code(), &moves, named.chinese(), named.romaji()];
        assert_eq!(ours, [row[0], row[2], row[3], row[5]]);
    }
}
