//! Reads books of puzzles in JSON: `{"puzzles": [{"stones": "H8I9", "side": 1}]}` as the Renju
//! tool of lfz084 saves them, or plain lists of stones such as `[["H8,1", "I9,2"]]`.

use gomoku_rules::{Board, Color, Move, Point, Rule, Size};
use serde::{Deserialize, Deserializer, de::Error as _};
use serde_json::Value;

use super::{
    builder::Builder,
    collection::Collection,
    text::{is_filler, is_wrapping, lines, offset_of},
    words::Words,
};
use crate::{
    BadMove, Key, Limit, Problem, ReadError, Record,
    evidence::{Evidence, Rules},
    problem::excerpt,
    properties::{Properties, color_due},
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Book {
    #[serde(default)]
    default_settings: Puzzle,
    puzzles: Vec<Puzzle>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Puzzle {
    /// Stones of alternating colours from Black, in which `A0` is a pass.
    stones: String,
    black_stones: String,
    white_stones: String,
    /// The side to move, where 1 is Black.
    #[serde(deserialize_with = "number")]
    side: Option<u8>,
    /// Rapfi's number for the rule.
    #[serde(deserialize_with = "number")]
    rule: Option<u8>,
    #[serde(deserialize_with = "number")]
    size: Option<u8>,
    /// What is asked, as [`task`] reads it.
    #[serde(deserialize_with = "number")]
    mode: Option<u8>,
    title: Option<String>,
    comment: Option<String>,
    /// Each is a point and a text, as in `E12,A`.
    labels: Vec<String>,
}

/// A stone or a pass, or else the text that should have been one.
type Stone<'a> = (Color, Result<Move, &'a str>);

pub(super) fn is_book(text: &str) -> bool {
    let mut marks = unwrapped(text).chars().filter(|&c| !is_filler(c));
    match [marks.next(), marks.next(), marks.next()] {
        [Some('{'), Some('"'), _] => text.contains("\"puzzles\""),
        marks => marks == [Some('['), Some('['), Some('"')],
    }
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    Limit::Games.check(text.matches(['{', '[']).count() / 2)?;
    Limit::Nodes.check(text.matches(',').count())?;
    let text = unwrapped(text);
    let unread = |error: serde_json::Error| match error.is_eof() {
        true => ReadError::Truncated,
        false => ReadError::NotUnderstood(excerpt(&error.to_string())),
    };
    if text.starts_with('[') {
        for list in serde_json::from_str::<Vec<Vec<&str>>>(text).map_err(unread)? {
            let stones =
                list.into_iter().zip(Color::ALL.into_iter().cycle()).map(|(stone, due)| {
                    let (point, color) = stone.split_once(',').unwrap_or((stone, ""));
                    (
                        color.trim().parse().ok().and_then(side).unwrap_or(due),
                        point.parse::<Move>().or(Err(stone)),
                    )
                });
            let stones: Vec<_> = stones.collect();
            let holds = |size: &Size| {
                stones.iter().filter_map(|s| s.1.ok()?.point()).all(|p| size.contains(p))
            };
            let size = Size::PRESETS.iter().copied().find(holds).unwrap_or_default();
            position(games, Record::new(size), &stones, None, &task(None))?.finish(None)?;
        }
        return Ok(());
    }
    let book: Book = serde_json::from_str(text).map_err(unread)?;
    book.puzzles.iter().try_for_each(|puzzle| puzzle.add_to(games, &book.default_settings))
}

/// The JSON without the fences and the comment lines around it.
fn unwrapped(text: &str) -> &str {
    let is_json = |line: &&str| !is_wrapping(line) && !line.starts_with(['#', '/']);
    let ends = lines(text).find(is_json).zip(lines(text).rfind(is_json));
    ends.map_or("", |(first, last)| {
        &text[offset_of(first, text)..offset_of(last, text) + last.len()]
    })
}

impl Puzzle {
    fn add_to(&self, games: &mut Collection, book: &Self) -> Result<(), ReadError> {
        let lines = self.size.or(book.size).unwrap_or(Size::default().get());
        let Some(size) = Size::new(lines) else { return games.add_unsupported(&lines.to_string()) };
        // A smaller board is the top left corner of the usual one, and keeps its coordinates.
        let lowered = |point: Point| {
            let row = point.row().checked_sub(Size::default().get().saturating_sub(lines))?;
            size.point(point.column(), row)
        };
        let mut stones = Vec::new();
        for (text, colors) in [
            (&self.black_stones, [Color::Black; 2]),
            (&self.white_stones, [Color::White; 2]),
            (&self.stones, Color::ALL),
        ] {
            let starts = text.match_indices(char::is_alphabetic).map(|(start, _)| start);
            let ends = starts.clone().skip(1).chain([text.len()]);
            stones.extend(colors.into_iter().cycle().zip(starts.zip(ends).map(|(start, end)| {
                let written = &text[start..end];
                let point = Words::new(written).next().and_then(|word| lowered(word.point()?));
                point
                    .map(Move::Place)
                    .or(written.eq_ignore_ascii_case("a0").then_some(Move::Pass))
                    .ok_or(written)
            })));
        }
        let mut record = Record::new(size);
        match self.rule.or(book.rule) {
            Some(0) => record.set_rule(Rule::Freestyle),
            Some(1) => record.set_rule(Rule::Standard),
            Some(2 | 4) => record.set_rule(Rule::Renju),
            _ => {}
        }
        let texts = [
            (Key::GAME_NAME, &self.title),
            (Key::EVENT, &book.title),
            (Key::GAME_COMMENT, &self.comment.as_deref().map(plain)),
        ];
        texts
            .iter()
            .for_each(|(key, text)| record.set_info(*key, text.as_deref().unwrap_or_default()));
        let (to_move, task) =
            (self.side.or(book.side).and_then(side), task(self.mode.or(book.mode)));
        let mut game = position(games, record, &stones, to_move, &task)?;
        let labels = self.labels.iter().filter_map(|label| {
            let (point, text) = label.split_once(',')?;
            Some((lowered(point.parse().ok()?)?, text.to_owned()))
        });
        if let Some(node) = game.node() {
            game.record().set_labels(node, &labels.collect::<Vec<_>>());
        }
        game.finish(None)
    }
}

/// Plays the stones as moves if they come in turn, break no rule and leave the right side to
/// move. Otherwise it sets them up.
fn position<'a>(
    games: &'a mut Collection,
    mut record: Record,
    stones: &[Stone<'_>],
    to_move: Option<Color>,
    task: &str,
) -> Result<Builder<'a>, ReadError> {
    Limit::Depth.check(stones.len())?;
    let due = |index: usize| Color::ALL[index % 2];
    let in_turn =
        stones.iter().enumerate().all(|(i, stone)| stone.0 == due(i) && stone.1 != Ok(Move::Pass));
    let mut played = Record::new(record.size());
    let moves = stones.iter().filter_map(|stone| Some((stone.0, stone.1.ok()?)));
    let on_board =
        moves.filter(|(_, played)| played.point().is_some_and(|p| record.size().contains(p)));
    on_board.fold(played.root(), |node, stone| played.append(node, Some(stone)));
    let seen = Evidence::of(&played);
    let is_legal = seen.doubted == Rules::default() && !seen.ends_in_foul;
    if in_turn && is_legal && to_move.is_none_or(|color| color == due(stones.len())) {
        let mut game = Builder::new(games, record);
        for &(color, played) in stones {
            let text = played.err().unwrap_or_default();
            game.add_move(color, played.or(Err(BadMove::NotAPoint)), text, Properties::default())?;
        }
        game.node().into_iter().for_each(|node| game.record().set(node, Key::TASK, task));
        return Ok(game);
    }
    let mut board = Board::new(record.size());
    for (color, point) in stones.iter().filter_map(|stone| Some((stone.0, stone.1.ok()?.point()?)))
    {
        board.set(point, Some(color));
    }
    record.set_start(&board, to_move.unwrap_or_else(|| color_due(&board)));
    record.set(record.root(), Key::TASK, task);
    let mut game = Builder::new(games, record);
    stones
        .iter()
        .filter_map(|stone| stone.1.err())
        .for_each(|text| game.warn(Problem::BadSetUp(excerpt(text))));
    Ok(game)
}

/// A book that is written by hand may have `"2"` or `2.0` for 2.
fn number<'de, D: Deserializer<'de>>(source: D) -> Result<Option<u8>, D::Error> {
    let text = match Value::deserialize(source)? {
        Value::Null => return Ok(None),
        Value::String(text) => text,
        other => other.to_string(),
    };
    let number = text.trim().trim_end_matches(".0").parse().map(Some);
    number.map_err(|_| D::Error::custom(format_args!("no number: {text}")))
}

/// A comment is HTML, with line breaks and links.
fn plain(comment: &str) -> String {
    let mut pieces = comment.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('>') {
            Some((tag, rest)) if tag.starts_with("br") => text.extend(["\n", rest]),
            Some((tag, rest)) if tag.starts_with(|c: char| c == '/' || c.is_ascii_alphabetic()) => {
                text += rest
            }
            _ => text.extend(["<", piece]),
        }
    }
    text
}

/// A mode is 32 times its kind, plus a number. A limit on a win by threats is left out, since it
/// counts a whole run of fours as one move. Other kinds are covers, and points to be marked.
fn task(mode: Option<u8>) -> String {
    match mode.map(|mode| (mode / 32, mode % 32)) {
        Some((1, _)) => "fours".into(),
        Some((2 | 3, _)) | None => "threats".into(),
        Some((5, stones @ 1..)) => format!("within {stones}"),
        Some(_) => "other".into(),
    }
}

fn side(number: u8) -> Option<Color> {
    Color::ALL.get(usize::from(number).checked_sub(1)?).copied()
}
