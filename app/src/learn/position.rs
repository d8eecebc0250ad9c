//! A position with no history, clock or opening. Lessons and a player's progress write it as
//! `RULE SIZE COLOUR-TO-MOVE / BLACK STONES / WHITE STONES`.

use gomoku_records::{NodeId, Record};
use gomoku_rules::{Board, Color, Game, Point, Rule, Settings};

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

pub(crate) fn bare(rule: Rule, board: Board, to_move: Color) -> Game {
    Game::from_position(Settings::default().with_rule(rule).with_size(board.size()), board, to_move)
}

/// The position at `node`. The colour to move is that of the next move, if there is one.
pub(crate) fn at(record: &Record, node: NodeId) -> Game {
    let (board, to_move) = record.position_at(node);
    let next = record.children(node).next().and_then(|child| record.played(child));
    bare(record.settings().rule, board, next.map_or(to_move, |(color, _)| color))
}

/// A record in which the position of `game` is set up.
pub(crate) fn record(game: &Game) -> Record {
    let mut record = Record::new(game.board().size());
    record.set_rule(game.settings().rule);
    record.set_position(record.root(), game.board(), game.to_move());
    record
}
