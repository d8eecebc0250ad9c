//! A position in one line, as lessons and a player's kept mistakes have it:
//! `RULE SIZE COLOUR-TO-MOVE / BLACK STONES / WHITE STONES`.

use gomoku_rules::{Board, Color, Game, Point, Settings};

pub(crate) fn write(game: &Game) -> String {
    let [black, white] = Color::ALL.map(|color| {
        let stones = game.board().stones().filter(|&(_, stone)| stone == color);
        stones.map(|(point, _)| point.to_string()).collect::<Vec<_>>().join(" ")
    });
    let Settings { rule, size, .. } = game.settings();
    format!("{rule} {size} {} / {black} / {white}", game.to_move())
}

pub(crate) fn read(text: &str) -> Option<Game> {
    let [terms, black, white] = text.split('/').collect::<Vec<_>>()[..] else { return None };
    let [rule, size, to_move] = terms.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let settings = Settings::default().with_rule(rule.parse().ok()?).with_size(size.parse().ok()?);
    let mut board = Board::new(settings.size);
    for (stones, color) in [(black, Color::Black), (white, Color::White)] {
        for point in points(stones)? {
            board.is_vacant(point).then(|| board.set(point, Some(color)))?;
        }
    }
    Some(Game::from_position(settings, board, to_move.parse().ok()?))
}

pub(crate) fn points(text: &str) -> Option<Vec<Point>> {
    text.split_whitespace().map(|point| point.parse().ok()).collect()
}
