//! Reads the links by which Gomocalc and RenjuPortal share a game. A link is never fetched.

use gomoku_rules::{Move, Rule, Size};

use super::{
    builder::Builder,
    collection::Collection,
    text::{after, hex_moves, lines, strip_mark},
    words::{self, Word, Words},
};
use crate::{Key, ReadError, Record, properties::Properties};

enum Link<'a> {
    /// Points as players write them, after `#/`.
    Points(&'a str),
    /// Two hex digits a move, after `mvs=` or `mv=`.
    Digits(&'a str),
}

pub(super) fn holds_moves(line: &str) -> bool {
    links(line).next().is_some()
}

/// Whether the line is a web address and no more.
pub(super) fn is_bare(line: &str) -> bool {
    !line.contains(char::is_whitespace) && is_address(line)
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    for line in lines(text) {
        if !holds_moves(line) {
            games.skip_text(line);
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
    let (size, usual) = match link {
        Link::Points(points) => (words::smallest_board(Words::new(points)), None),
        Link::Digits(_) => (Size::default(), Some(Rule::Renju)),
    };
    let mut game = Builder::new(games, Record::new(size));
    match link {
        Link::Points(points) => {
            Words::new(points).try_for_each(|word| words::add(word, &mut game))?
        }
        Link::Digits(digits) => {
            let stone = |x, y| Size::default().point_from_top(x, y).map(Move::Place);
            for (played, text) in hex_moves(digits, stone) {
                game.add_next_move(played, text, Properties::default())?;
            }
        }
    }
    game.record().set_info(Key::SOURCE, address);
    game.finish(usual)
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
    let points = alphanumeric(after(address, "#/")?);
    // Other sites have pages such as `#/v2`.
    let least = if after(address, "gomocalc").is_some() { 1 } else { 3 };
    let moves = Words::new(points).take_while(|word| matches!(word, Word::Move(_))).count();
    (moves >= least).then_some(Link::Points(points))
}
