//! Handicap stones.

use gomoku_rules::{Color, Game, Handicap, IllegalAction, Opening, Settings, Size};

use crate::parse;

#[test]
fn black_begins_with_its_stones_and_keeps_them_through_an_undo() {
    let mut game = Game::new(Settings::default().with_handicap(parse("3")));
    let start = game.clone();
    let stones: Vec<_> =
        game.board().stones().map(|(point, color)| format!("{color} {point}")).collect();
    assert_eq!(
        (stones.join(", ").as_str(), game.to_move()),
        ("black g6, black f9, black i10", Color::Black)
    );
    assert_eq!(game.play(parse("i10")), Err(IllegalAction::Occupied(parse("i10"))));
    game.play(parse("h8")).unwrap();
    game.rewind(0);
    assert_eq!(game, start);
}

#[test]
fn every_board_holds_every_handicap_and_tells_it_from_another_position() {
    for size in (5..=22).filter_map(Size::new) {
        for handicap in Handicap::ALL {
            let game = Game::new(Settings::default().with_size(size).with_handicap(handicap));
            assert_eq!(game.board().stones().count(), usize::from(handicap.get()));
            let set_up =
                |to_move| Game::from_position(Settings::default(), game.board().clone(), to_move);
            assert_eq!(set_up(Color::Black), game);
            assert_eq!(set_up(Color::White).settings().handicap, Handicap::NONE);
        }
    }
}

#[test]
fn a_handicap_is_at_most_four_stones_and_has_no_opening_rule() {
    assert!(["5", "-1", "", "two"].iter().all(|text| text.parse::<Handicap>().is_err()));
    let settings = Settings::default().with_handicap(parse("1")).with_opening(Opening::Swap2);
    assert_eq!(settings.check(), Err(IllegalAction::HandicapWithOpening));
}
