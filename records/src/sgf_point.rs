//! Points as SGF writes them: two letters from the top left.

use gomoku_rules::{Move, Point, Size};

use crate::BadMove;

pub(crate) fn format(point: Point, size: Size) -> String {
    String::from_iter([point.letter(), char::from(b'a' + size.row_from_top(point))])
}

/// Reads `hh` in either case, or `h8` as people type it.
pub(crate) fn parse(text: &str, size: Size) -> Result<Point, BadMove> {
    let point = match *text.trim().as_bytes() {
        [x, y] if x.is_ascii_alphabetic() && y.is_ascii_alphabetic() => {
            size.point_from_top(x.to_ascii_lowercase() - b'a', y.to_ascii_lowercase() - b'a')
        }
        _ => Some(text.parse().map_err(|_| BadMove::NotAPoint)?),
    };
    point.filter(|&point| size.contains(point)).ok_or(BadMove::OffBoard(size))
}

pub(crate) fn parse_move(text: &str, size: Size) -> Result<Move, BadMove> {
    let text = text.trim();
    // From 20x20 on, `tt` is a point.
    let old_pass = text.eq_ignore_ascii_case("tt") && size.get() < 20;
    if text.is_empty() || old_pass || text.eq_ignore_ascii_case("pass") {
        return Ok(Move::Pass);
    }
    parse(text, size).map(Move::Place)
}

/// Reads a point, or a rectangle such as `aa:cc`.
pub(crate) fn parse_area(text: &str, size: Size) -> Option<impl Iterator<Item = Point> + use<>> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    let (first, last) = (parse(first, size).ok()?, parse(last, size).ok()?);
    let span = |line: fn(Point) -> u8| line(first).min(line(last))..=line(first).max(line(last));
    let columns = span(Point::column);
    let row_points = move |row| columns.clone().filter_map(move |column| size.point(column, row));
    Some(span(Point::row).flat_map(row_points))
}
