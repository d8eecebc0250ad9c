//! The words of the Gomocup protocol that an engine and its manager share.

use std::io::{self, BufRead, Read};

use gomoku_rules::{Point, Rule, Size};

/// The longest line that is kept. Real ones are far shorter.
const MAX_LINE: u64 = 4096;

/// The number that `INFO rule` gives for `rule`.
pub(crate) const fn rule_code(rule: Rule) -> Option<u32> {
    match rule {
        Rule::Freestyle => Some(0),
        Rule::Standard => Some(1),
        Rule::Renju => Some(4),
        Rule::Caro => Some(9),
        _ => None,
    }
}

/// `x,y`, counted from 0 at the top left.
pub(crate) fn write_point(size: Size, point: Point) -> String {
    format!("{},{}", point.column(), size.row_from_top(point))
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

/// The trimmed lines of `input` that are not blank, until it ends or fails. Any bytes are
/// accepted, and an overlong line is cut short and marked.
pub(crate) fn lines(mut input: impl BufRead) -> impl Iterator<Item = String> {
    let mut read_line = move || -> io::Result<Option<String>> {
        let mut bytes = Vec::new();
        let length = input.by_ref().take(MAX_LINE).read_until(b'\n', &mut bytes)?;
        if length as u64 == MAX_LINE && bytes.last() != Some(&b'\n') {
            input.skip_until(b'\n')?;
            bytes.extend_from_slice(b"...");
        }
        let text = String::from_utf8_lossy(&bytes);
        Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
    };
    std::iter::from_fn(move || read_line().ok().flatten()).filter(|line| !line.is_empty())
}
