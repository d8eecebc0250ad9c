//! Reads ShowRenju's collections, a game a line:
//! `year,id=[black,white,result,moves,other fifth move,swap,comment]`.

use gomoku_rules::{Color, Move, Opening, Point, Rule, Size};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    text::{hex_moves, lines},
    tournament::{self, Steps},
};
use crate::{Ending, Key, Problem, ReadError, Record, problem::excerpt, properties::Properties};

struct GameLine<'a> {
    year: &'a str,
    id: &'a str,
    fields: [&'a str; 7],
    is_whole: bool,
}

pub(super) fn is_game(line: &str) -> bool {
    let is_hex = |text: &str| text.chars().all(|c| c.is_ascii_hexdigit() || c == ' ');
    parse(line).is_some_and(|line| {
        let [_, _, result, moves, ..] = line.fields;
        matches!(result, "" | "+" | "-" | "=" | "?") && is_hex(moves)
    })
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    for text in lines(text) {
        match parse(text) {
            Some(line) => read_game(&line, games)?,
            None => games.skip_text(text),
        }
    }
    Ok(())
}

fn parse(line: &str) -> Option<GameLine<'_>> {
    let (head, rest) = line.split_once('=')?;
    let (year, id) = head.split_once(',')?;
    let inside = rest.trim_start().strip_prefix('[')?;
    let whole = inside.trim_end_matches([',', ';', ' ']).strip_suffix(']');
    let mut fields = whole.unwrap_or(inside).splitn(7, ',').map(str::trim);
    let [black, white, result, moves] =
        [fields.next()?, fields.next()?, fields.next()?, fields.next()?];
    let [fifth, swap, comment] = [(); 3].map(|()| fields.next().unwrap_or_default());
    let fields = [black, white, result, moves, fifth, swap, comment];
    Some(GameLine { year: year.trim(), id: id.trim(), fields, is_whole: whole.is_some() })
}

fn read_game(line: &GameLine<'_>, games: &mut Collection) -> Result<(), ReadError> {
    let [black, white, result, moves, fifth, swap, comment] = line.fields;
    let mut record = Record::new(Size::default());
    record.set_player(Color::Black, black);
    record.set_player(Color::White, white);
    if line.year.bytes().all(|byte| byte.is_ascii_digit()) {
        record.set_date(line.year);
    } else {
        record.set_info(Key::EVENT, line.year);
    }
    if !line.id.is_empty() {
        record.set_info(Key::SOURCE, &format!("ShowRenju {}", line.id));
    }
    record.set_info(Key::GAME_COMMENT, comment);
    record.set_ending(match result {
        "+" => Some(Ending::Won(Color::Black, None)),
        "-" => Some(Ending::Won(Color::White, None)),
        "=" => Some(Ending::Drawn(None)),
        _ => None,
    });

    games.count_for(LINE_WEIGHT);
    let mut game = Builder::new(games, record);
    let stone = |column: u32, row: u32| match (column, row) {
        (0, 0) => Some(Move::Pass),
        _ => Size::default().point(column.checked_sub(1)?, row.checked_sub(1)?).map(Move::Place),
    };
    for (played, text) in hex_moves(moves, stone) {
        game.add_next_move(played, text, Properties::default())?;
    }
    let alternative = other_fifth_move(fifth);
    if alternative.is_none() && !matches!(fifth, "" | "?" | "-") {
        game.warn(Problem::SkippedText(excerpt(fifth)));
    }
    let steps = Steps::new(swap, alternative.into_iter().collect());
    // One swap and one other fifth move are Renju's classic opening rule.
    let is_classic = !steps.is_empty();
    if is_classic {
        game.record().set_rule(Rule::Renju);
    }
    tournament::describe(game.record(), is_classic.then_some(Opening::Rif), steps);
    if !line.is_whole {
        game.warn(Problem::Truncated);
    }
    game.finish(Some(Rule::Renju))
}

/// ShowRenju's columns go from H to J, with no I.
fn other_fifth_move(text: &str) -> Option<Point> {
    let point: Point = text.parse().ok()?;
    Size::default().point(point.column() - u8::from(point.letter() > 'i'), point.row())
}
