//! Reads the links by which our own site, Gomocalc, RenjuPortal and renju-note share a game. A link
//! is never fetched.

use gomoku_rules::{Board, Color, Move, Rule, Size};
use percent_encoding::percent_decode_str;

use super::{
    builder::Builder,
    collection::Collection,
    moves::{self, Dialect},
    sgf,
    source::Meter,
    text::{after, hex_moves, lines, strip_mark},
    words::{self, Word, Words},
};
use crate::{Key, Limit, ReadError, Record, properties::Properties, share};

enum Link<'a> {
    /// Points as players write them, after `#/`.
    Points(&'a str),
    /// Two hex digits a move, after `mvs=` or `mv=`.
    Digits(&'a str),
    /// Fields such as `g:H8I9,b:A1`, after `#`.
    Note(String),
}

pub(super) fn holds_moves(line: &str) -> bool {
    links(line).next().is_some() || packed(line).is_some()
}

/// What follows the mark of a link to our own site.
fn packed(line: &str) -> Option<&str> {
    line.split_whitespace()
        .filter(|word| word.contains("://"))
        .find_map(|word| after(word, share::LINK_MARK))
}

/// Whether the line is a web address and no more.
pub(super) fn is_bare(line: &str) -> bool {
    !line.contains(char::is_whitespace) && is_address(line)
}

pub(super) fn read(
    text: &str,
    games: &mut Collection,
    meter: &mut Meter<'_>,
) -> Result<(), ReadError> {
    for line in lines(text) {
        if !holds_moves(line) {
            games.skip_text(line);
        }
        if let Some(packed) = packed(line) {
            sgf::read(&share::unpack(packed)?, games, meter)?;
        }
        for (address, link) in links(line) {
            read_link(address, link, games)?;
        }
    }
    Ok(())
}

fn read_link(address: &str, link: Link<'_>, games: &mut Collection) -> Result<(), ReadError> {
    // A link is seldom pasted without a word or two around it.
    games.count_for(address.len());
    Limit::Depth.check(address.len())?;
    let mut record = Record::new(Size::default());
    let (mut words, mut unread) = (Vec::new(), Vec::new());
    match &link {
        Link::Points(points) => {
            words.extend(Words::new(points));
            record = Record::new(words::smallest_board(&words));
        }
        Link::Digits(_) => {}
        Link::Note(fields) => {
            let (mut board, mut first) = (Board::new(record.size()), Color::Black);
            for field in fields.split(',') {
                match field.split_once(':').unwrap_or((field, "")) {
                    ("g", points) => words.extend(Words::new(points)),
                    (name @ ("b" | "w"), points) => {
                        let stone = Some(if name == "b" { Color::Black } else { Color::White });
                        let points = Words::new(points).filter_map(|word| word.played()?.point());
                        points.for_each(|point| board.set(point, stone));
                    }
                    ("o", "i") => first = Color::White,
                    // These are the move on show, and the game's number in the site's database.
                    ("c" | "gid", _) => {}
                    _ => unread.push(field),
                }
            }
            record.set_start(&board, first);
        }
    }
    record.set_info(Key::SOURCE, address);
    let mut game = Builder::new(games, record);
    unread.into_iter().for_each(|field| game.skip_text(field));
    moves::add(&words, Dialect::Typed, &mut game)?;
    if let Link::Digits(digits) = link {
        let stone = |x, y| Size::default().point_from_top(x, y).map(Move::Place);
        for (played, text) in hex_moves(digits, stone) {
            game.add_next_move(played, text, Properties::default())?;
        }
    }
    game.finish((!matches!(link, Link::Points(_))).then_some(Rule::Renju))
}

fn links(line: &str) -> impl Iterator<Item = (&str, Link<'_>)> {
    let words = line.split(|c: char| !c.is_ascii_graphic() || "<>()[]\"'".contains(c));
    words.filter(|word| is_address(word)).filter_map(|address| Some((address, parse(address)?)))
}

fn is_address(word: &str) -> bool {
    let Some((host, _)) = word.split_once('/') else { return false };
    word.contains("://")
        || strip_mark(host, "www.").is_some()
        || [".com", ".net", ".org"].iter().any(|ending| after(host, ending) == Some(""))
}

fn parse(address: &str) -> Option<Link<'_>> {
    fn alphanumeric(text: &str) -> &str {
        text.split(|c: char| !c.is_ascii_alphanumeric()).next().unwrap_or_default()
    }
    let mut fields = address.split(['?', '&', '#']).skip(1);
    let digits = fields.find_map(|field| strip_mark(field, "mvs=").or(strip_mark(field, "mv=")));
    if let Some(digits) = digits.map(alphanumeric).filter(|digits| !digits.is_empty()) {
        return Some(Link::Digits(digits));
    }
    if let Some((_, fields)) = after(address, "renju-note").and_then(|rest| rest.split_once('#')) {
        let fields = percent_decode_str(fields).decode_utf8_lossy().to_lowercase();
        let fields = fields.trim_matches(['/', '.', ',']);
        let has_stones = |field: &str| matches!(field.get(..2), Some("g:" | "b:" | "w:"));
        return fields.split(',').any(has_stones).then(|| Link::Note(fields.to_owned()));
    }
    let points = alphanumeric(after(address, "#/")?);
    // Other sites have pages such as `#/v2`.
    let least = if after(address, "gomocalc").is_some() { 1 } else { 3 };
    let moves = Words::new(points).take_while(|word| matches!(word, Word::Move(_))).count();
    (moves >= least).then_some(Link::Points(points))
}
