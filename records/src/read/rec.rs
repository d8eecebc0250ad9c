//! Reads Piskvork's older format: two names, then `x,y,milliseconds` from 0.

use gomoku_rules::{Color, Size};

use super::{
    builder::Builder,
    collection::Collection,
    psq::{MoveLine, player_name},
    text::{lines, numbers, stone_at},
};
use crate::{BadMove, Limit, ReadError, Record, properties::Properties};

/// The file gives no size. Piskvork takes this one, or more.
const LEAST_SIDE: i64 = 20;
/// How many lines of other text may come before the names.
const MOST_TITLES: usize = 3;

pub(super) fn is_game(text: &str) -> bool {
    let before = lines_before_moves(text);
    // A table of numbers has the names of its columns there.
    let is_name = |line: &str| line.matches([',', ';', '\t']).count() < 2;
    (2..=2 + MOST_TITLES).contains(&before)
        && lines(text).skip(before - 2).take(2).all(is_name)
        && lines(text).nth(before).is_some()
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    Limit::Depth.check(lines(text).count())?;
    let lines: Vec<_> = lines(text).collect();
    let (head, body) = lines.split_at(lines_before_moves(text));
    let (titles, names) = head.split_at(head.len().saturating_sub(2));
    titles.iter().for_each(|title| games.skip_text(title));
    let last_move = body.iter().rposition(|line| MoveLine::parse(line).is_some());
    let (moves, trailer) = body.split_at(last_move.map_or(0, |index| index + 1));

    // A forfeited game may end far off the board, which says nothing of its size.
    let points = moves.iter().filter_map(|line| MoveLine::parse(line)).map(|m| m.x.max(m.y) + 1);
    let side =
        points.clone().filter(|&side| side <= Size::MAX.get().into()).fold(LEAST_SIDE, i64::max);
    let needed = points.rev().skip(1).fold(side, i64::max);
    let Some(size) = u8::try_from(needed).ok().and_then(Size::new) else {
        return games.add_unsupported(&format!("{needed}x{needed}"));
    };
    let mut record = Record::new(size);
    for (name, color) in names.iter().zip(Color::ALL) {
        record.set_player(color, player_name(name));
    }
    let mut game = Builder::new(games, record);
    for line in moves {
        let parsed = MoveLine::parse(line).ok_or(BadMove::NotAPoint);
        let played = parsed.and_then(|parsed| stone_at(size, parsed.x, parsed.y));
        game.add_next_move(played, line, parsed.map_or(Properties::default(), MoveLine::time))?;
    }
    // One number there is Piskvork's error code.
    let has_code = trailer.first().is_some_and(|line| line.parse::<i64>().is_ok());
    trailer[usize::from(has_code)..].iter().for_each(|line| game.games.skip_text(line));
    game.finish(None)
}

fn lines_before_moves(text: &str) -> usize {
    let is_move = |line: &str| numbers(line).is_some_and(|numbers| numbers.len() == 3);
    lines(text).take(3 + MOST_TITLES).take_while(|line| !is_move(line)).count()
}
