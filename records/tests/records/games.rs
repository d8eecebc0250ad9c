use std::{collections::HashSet, time::Duration};

use gomoku_records::{NotAGame, Record};
use gomoku_rules::{Color, Game, IllegalAction, Opening, Rule, Seat, Settings};

use crate::{main_lines, record, warnings};

const FIVE_THEN_MORE: &str = "a1 a3 b1 c3 c1 e3 d1 g3 e1 i3 h8";

pub(crate) fn game(settings: Settings, actions: &[&str]) -> Game {
    let mut game = Game::new(settings);
    for action in actions {
        let spent = Duration::from_millis(if settings.clock.is_some() { 1500 } else { 0 });
        game.answer(action.parse().expect("an action"), spent).expect("a legal action");
    }
    game
}

#[test]
fn a_saved_game_has_these_exact_bytes() {
    let settings = Settings::default().with_rule(Rule::Standard).with_opening(Opening::Swap2);
    let clock = Some("5+3".parse().unwrap());
    let mut game = game(settings.with_clock(clock), &["h8", "i9", "j7", "take black", "g7"]);
    game.resign(Seat::First).unwrap();
    let mut saved = Record::from_game(&game, ["Ann", "B]ob"]);
    saved.set_date("2026-01-31");
    saved.set_started(1_769_860_800);
    let sgf = "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Standard]GKOPEN[swap2]TM[300]OT[3 fischer]\
               PW[Ann]PB[B\\]ob]RE[B+R]GKEND[resign]DT[2026-01-31]GKSTART[1769860800]\n\
               ;B[hh]GKTIME[1.5];W[ig]WL[297]GKTIME[1.5];B[ji]GKTIME[1.5]GKSWAP[black][1.5]\n\
               ;W[gi]WL[300]GKTIME[1.5])\n";
    assert_eq!(saved.to_sgf(), sgf);
    assert_eq!(record(sgf).to_game(), Ok(game));
    assert_eq!(record(sgf).started(), Some(1_769_860_800));
}

#[test]
fn every_way_to_end_is_told_apart() {
    type End = fn(&mut Game) -> Result<(), IllegalAction>;
    let ways: [End; 7] = [
        |_| Ok(()),
        Game::stop,
        Game::agree_draw,
        Game::time_out,
        |game| game.claim(Seat::First),
        |game| game.claim(Seat::Second).map(|()| game.accept_claim()),
        |game| game.resign(Seat::Second),
    ];
    let mut endings = HashSet::new();
    for end in ways {
        let mut game = game(Settings::default(), &["h8"]);
        end(&mut game).unwrap();
        let saved = record(Record::from_game(&game, ["", ""]).to_sgf());
        assert_eq!(saved.to_game(), Ok(game));
        assert!(endings.insert(saved.ending()));
    }
}

#[test]
fn a_game_from_set_up_stones_comes_back() {
    let position = game(Settings::default(), &["h8", "i9"]);
    let mut game = Game::from_position(Settings::default(), position.board().clone(), Color::White);
    game.play("a1".parse().unwrap()).unwrap();
    assert_eq!(record(Record::from_game(&game, ["", ""]).to_sgf()).to_game(), Ok(game));
}

#[test]
fn the_inferred_rule_makes_the_main_line_legal() {
    for (moves, rule) in [
        ("h8 i9", Rule::Freestyle),
        ("a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1 k3", Rule::Standard),
        ("b1 a1 c1 g1 d1 a5 e1 c5 f1 e5", Rule::Caro),
        ("h8 i9 pass j10", Rule::Renju),
    ] {
        assert_eq!(record(moves).settings().rule, rule);
        assert!(record(moves).to_game().is_ok(), "{moves}");
    }
}

#[test]
fn with_no_rule_named_nothing_is_cut_or_blamed() {
    assert_eq!(main_lines(FIVE_THEN_MORE), [FIVE_THEN_MORE]);
    assert_eq!(warnings(FIVE_THEN_MORE), [""; 0]);
    let record = record(FIVE_THEN_MORE);
    assert_eq!(record.to_game(), Err(NotAGame::Illegal(10, IllegalAction::GameOver)));
    assert_eq!(record.game_at(record.end_of_line(record.root())).board().stones().count(), 11);
}

#[test]
fn a_move_against_the_named_rule_is_kept_with_a_warning() {
    let mut double_three = record("h8 a1 i8 a3 j9 a5 j10 a7 j8");
    double_three.set_rule(Rule::Renju);
    let sgf = double_three.to_sgf();
    assert_eq!(record(&sgf).moves().count(), 9);
    assert!(warnings(&sgf)[0].starts_with("game 1: move 9 (j8) is kept, though it breaks"));
}

#[test]
fn a_record_that_is_no_game_says_why() {
    assert_eq!(record("(;B[hh];B[ii])").to_game(), Err(NotAGame::Rearranged(2)));
    assert_eq!(record("(;RE[B+]GKEND[five];B[hh])").to_game(), Err(NotAGame::Result));
}
