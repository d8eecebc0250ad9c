//! What all readers of text do with it.

use gomoku_rules::{Move, Size};

use crate::BadMove;

/// The lines that hold something, trimmed.
pub(super) fn lines(text: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    text.lines().map(|line| line.trim_matches(is_filler)).filter(|line| !line.is_empty())
}

/// White space, and the invisible marks that editors, web pages and joined files leave behind.
pub(super) fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

/// Whether a chat or a spreadsheet put the line there, and it says nothing of any game.
pub(super) fn is_wrapping(line: &str) -> bool {
    line.starts_with("```") || (line.len() <= 5 && line.starts_with("sep="))
}

/// Where `part`, a slice of `text`, begins in it.
pub(super) fn offset_of(part: &str, text: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// What follows the first `mark` in `text`, in any letter case.
pub(super) fn after<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let mut windows = text.as_bytes().windows(mark.len());
    let start = windows.position(|found| found.eq_ignore_ascii_case(mark.as_bytes()))?;
    text.get(start + mark.len()..)
}

/// What follows `mark`, if `text` begins with it in any letter case.
pub(super) fn strip_mark<'a>(text: &'a str, mark: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(mark.len())?;
    start.eq_ignore_ascii_case(mark).then_some(rest)
}

/// The whole numbers on a line that holds nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<i64>> {
    let fields = line.split([',', ';', '\t', ' ', '，']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse::<i32>().ok().map(i64::from)).collect()
}

/// Moves written as two hex digits each, with the text of each. `point` gives their meaning.
pub(super) fn hex_moves(
    mut text: &str,
    point: fn(u32, u32) -> Option<Move>,
) -> impl Iterator<Item = (Result<Move, BadMove>, &str)> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let end = text.char_indices().nth(2).map_or(text.len(), |(end, _)| end);
        let pair;
        (pair, text) = text.split_at(end);
        let mut digits = pair.chars().map(|digit| digit.to_digit(16));
        let played = match (digits.next()?, digits.next().flatten()) {
            (Some(x), Some(y)) => point(x, y).ok_or(BadMove::OffBoard(Size::default())),
            _ => Err(BadMove::NotAPoint),
        };
        Some((played, pair))
    })
}

/// The stone at `x` from the left and `y` from the top, both from 0.
pub(super) fn stone_at(size: Size, x: i64, y: i64) -> Result<Move, BadMove> {
    size.point_from_top(x, y).map(Move::Place).ok_or(BadMove::OffBoard(size))
}
