//! Games in which a forbidden move is played, and loses.

use gomoku_rules::{
    Board, Color, Forbidden, Fouls, Game, Outcome, Point, Rule, Seat, Settings, Size, Win,
};

use crate::parse;

fn points(text: &str) -> Vec<Point> {
    text.split(' ').map(parse).collect()
}

fn black_to_move(stones: &str) -> Game {
    let mut board = Board::new(Size::default());
    points(stones).into_iter().for_each(|point| board.set(point, Some(Color::Black)));
    let settings = Settings::default().with_rule(Rule::Renju).with_fouls(Fouls::Lose);
    Game::from_position(settings, board, Color::Black)
}

#[test]
fn a_foul_loses_and_shows_only_the_stones_that_make_it() {
    for (shape, bystanders, kind) in [
        ("e8 f8 g8 i8 j8", "h9 h10", Forbidden::Overline),
        ("e8 f8 g8 h9 h11 h12", "i9 j10", Forbidden::DoubleFour),
        ("e8 g8 i8 k8", "h9", Forbidden::DoubleFour),
        ("f8 g8 h9 h11", "i9", Forbidden::DoubleThree),
    ] {
        let before = black_to_move(&format!("{shape} {bystanders}"));
        assert_eq!(before.forbidden_points(), []);
        let mut game = before.clone();
        game.play(parse("h8")).unwrap();
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::Second, Win::Foul)));
        let mut stones = points(&format!("{shape} h8"));
        stones.sort();
        let foul = game.foul().unwrap();
        assert_eq!((foul.point, foul.kind, foul.stones), (parse("h8"), kind, stones));
        assert!(game.winning_lines().is_empty());
        game.rewind(0);
        assert_eq!(game, before);
    }
}

#[test]
fn a_five_by_the_same_stone_wins() {
    let mut game = black_to_move("d8 e8 f8 g8 h9 h10 i9 j10");
    game.play(parse("h8")).unwrap();
    assert_eq!((game.outcome(), game.foul()), (Some(Outcome::Won(Seat::First, Win::Five)), None));
}
