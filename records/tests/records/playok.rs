use gomoku_records::{Ending, Format};
use gomoku_rules::{Color, Opening, Seat};

use crate::{main_lines, reading, record, warnings};

fn log(game_type: &str, moves: &str) -> String {
    format!(
        "[Date \"2024.05.31\"]\n[Black \"ann\"]\n[White \"bob\"]\n[Result \"1-0\"]\n\
         [GameType \"{game_type}\"]\n\n{moves} 1-0\n\n"
    )
}

#[test]
fn the_seat_that_names_a_colour_takes_it() {
    for (moves, ann) in [
        ("1. a1 b2 2. c3 black 3. d5 e7 4.\nf9", Color::White),
        ("1. a1 b2 2. c3 white 3. -- d5 4. e7 f9", Color::Black),
        ("1. a1 b2 2. c3 d5 3. e7 -- 4. white -- 5. f9", Color::White),
        ("1. a1 b2 2. c3 d5 3. e7 -- 4. black f9", Color::Black),
    ] {
        let text = log("61,15", moves);
        assert_eq!(main_lines(&text), ["a1 b2 c3 d5 e7 f9"]);
        assert_eq!(warnings(&text), [""; 0]);
        let record = record(&text);
        assert_eq!(record.player(ann).unwrap(), "ann", "{moves}");
        assert_eq!(record.ending(), Some(Ending::Won(ann, None)));
        assert_eq!(record.to_game().unwrap().color_of(Seat::First), ann, "{moves}");
    }
}

#[test]
fn a_gap_is_never_a_pass() {
    let record = record(log("60,19", "1. h8 -- 2. s19 j10"));
    assert_eq!(record.moves().map(|(color, _)| color).nth(1), Some(Color::White));
    assert_eq!((record.size().get(), record.settings().opening), (19, Opening::Free));
    assert_eq!(record.date().unwrap(), "2024-05-31");
}

#[test]
fn a_collection_has_a_game_for_each_set_of_tags() {
    let text = [log("60,15", "1. h8"), log("60,15", ""), log("60,15", "1. g7 g7")].concat();
    for text in [text.to_uppercase(), text.replace("]\n", "] "), text.replace('\n', "\r\n")] {
        assert_eq!(reading(&text).format, Format::PlayOk);
        assert_eq!(main_lines(&text), ["h8", "", "g7"]);
        assert!(warnings(&text)[0].starts_with("game 3: move 2 (g7)"));
    }
}
