//! Reads Yixin-Board's saved games: the size twice, the number of moves, then `y x` for each.

use gomoku_rules::{Move, Size};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    text::{lines, numbers, stone_at},
};
use crate::{BadMove, Problem, ReadError, Record, properties::Properties};

/// How many lines of other text may come first.
const MOST_TITLES: usize = 3;

pub(super) fn is_saved_game(text: &str) -> bool {
    let titles = lines(text).take(MOST_TITLES).take_while(|line| numbers(line).is_none()).count();
    header(&mut lines(text).skip(titles)).is_some()
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut lines = lines(text);
    loop {
        let mut body = lines.clone();
        let Some([rows, columns, count]) = header(&mut body) else {
            let Some(line) = lines.next() else { return Ok(()) };
            games.skip_text(line);
            continue;
        };
        lines = body;
        let moves = lines.by_ref().take(count as usize);
        match Size::new(rows as u8).filter(|_| rows == columns) {
            Some(size) => read_game(size, moves, count as usize, games)?,
            None => {
                moves.for_each(drop);
                games.add_unsupported(&format!("{columns}x{rows}"))?;
            }
        }
    }
}

fn read_game<'a>(
    size: Size,
    lines: impl Iterator<Item = &'a str>,
    count: usize,
    games: &mut Collection,
) -> Result<(), ReadError> {
    games.count_for(LINE_WEIGHT);
    let mut game = Builder::new(games, Record::new(size));
    let mut found = 0;
    for line in lines {
        let played = match numbers(line).as_deref() {
            Some([-1, -1]) => Ok(Move::Pass),
            Some(&[y, x]) => stone_at(size, x, y),
            _ => Err(BadMove::NotAPoint),
        };
        game.add_next_move(played, line, Properties::default())?;
        found += 1;
    }
    if found < count {
        game.warn(Problem::Truncated);
    }
    game.finish(None)
}

/// Takes the two sides and the number of moves, if they come next and a move follows them.
fn header<'a>(lines: &mut (impl Iterator<Item = &'a str> + Clone)) -> Option<[i64; 3]> {
    let mut number = |range: std::ops::Range<i64>| match numbers(lines.next()?)?[..] {
        [number] if range.contains(&number) => Some(number),
        _ => None,
    };
    let (rows, columns) = (number(3..100)?, number(3..100)?);
    let count = number(0..rows * columns + 1)?;
    let is_move = |line| numbers(line).is_some_and(|numbers| numbers.len() == 2);
    let fits = if count == 0 { rows == columns } else { lines.clone().next().is_some_and(is_move) };
    fits.then_some([rows, columns, count])
}
