//! The words of the Gomocup protocol that an engine and its manager share.

use std::io::{BufRead, Read};

use gomoku_rules::{Move, Point, Rule, Size};

/// The longest line that is kept. Real ones are far shorter.
const MAX_LINE: usize = 4096;

/// The number that `INFO rule` gives for `rule`.
pub(crate) const fn rule_code(rule: Rule) -> u32 {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 4,
        Rule::Caro => 9,
    }
}

/// The rule that a manager means by `code`, which is a mask of bits: 1 for exactly five, 2 for a
/// game that goes on after a five, 4 for Renju and 8 for Caro.
pub(crate) const fn rule_of(code: i64) -> Option<Rule> {
    match code {
        0 => Some(Rule::Freestyle),
        1 | 3 => Some(Rule::Standard),
        // Yixin-Board numbers its rules instead, and its 2 is Renju.
        2 | 4..=7 => Some(Rule::Renju),
        // Without the 1 an overline wins in Caro, and no rule of ours is that.
        9 | 11 => Some(Rule::Caro),
        _ => None,
    }
}

/// `x,y`, counted from 0 at the top left.
pub(crate) fn write_point(size: Size, point: Point) -> String {
    format!("{},{}", point.column(), size.row_from_top(point))
}

/// A point, or `-1,-1` for a pass.
pub(crate) fn write_move(size: Size, played: Move) -> String {
    played.point().map_or_else(|| "-1,-1".to_owned(), |point| write_point(size, point))
}

/// The start of another program's text, fit to show.
pub(crate) fn excerpt(text: &str, length: usize) -> String {
    let plain = text.chars().map(|c| if c == '\t' { ' ' } else { c });
    plain.filter(|c| !c.is_control()).take(length).collect()
}

/// Exactly `N` whole numbers, separated by commas.
pub(crate) fn read_numbers<const N: usize>(text: &str) -> Option<[i64; N]> {
    let numbers: Option<Vec<i64>> = text.split(',').map(|part| part.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

/// A line's first word in upper case, and the rest.
pub(crate) fn split_verb(line: &str) -> (String, &str) {
    let (verb, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (verb.to_ascii_uppercase(), rest.trim())
}

/// The trimmed lines of `input` that are not blank, until it ends or fails. CR or LF ends a line,
/// any bytes are accepted, and an overlong line is cut short and marked.
pub(crate) fn lines(input: impl BufRead) -> impl Iterator<Item = String> {
    let mut bytes = Read::bytes(input).map_while(Result::ok).peekable();
    let read_line = move || {
        bytes.peek()?;
        let mut rest = bytes.by_ref().take_while(|byte| !b"\r\n".contains(byte));
        let mut line: Vec<u8> = rest.by_ref().take(MAX_LINE).collect();
        if line.len() == MAX_LINE && rest.count() > 0 {
            line.extend_from_slice(b"...");
        }
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    };
    std::iter::from_fn(read_line).filter(|line| !line.is_empty())
}
