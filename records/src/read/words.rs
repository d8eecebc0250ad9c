//! Splits moves as people write them into words: `1. H8, i9 2.j10 {a comment} 1-0`.

use std::mem;

use gomoku_rules::{Color, Move, Seat, Size};

use super::builder::Builder;
use crate::{BadMove, ReadError, properties::Properties};

const RESULTS: [(&str, Option<Seat>); 6] = [
    ("1-0", Some(Seat::First)),
    ("1:0", Some(Seat::First)),
    ("0-1", Some(Seat::Second)),
    ("0:1", Some(Seat::Second)),
    ("1/2-1/2", None),
    ("½-½", None),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    Move(Move),
    /// A move number.
    Number(usize),
    Color(Color),
    /// `--`, with which PlayOK fills a seat's turn. It is never a pass.
    Gap,
    /// The seat that won, or none for a draw.
    Result(Option<Seat>),
    Comment(&'a str),
    Other(&'a str),
}

/// Adds a move, a comment on the latest move, or a word that should have been a move.
pub(super) fn add(word: Word<'_>, game: &mut Builder<'_>) -> Result<(), ReadError> {
    match word {
        Word::Move(played) => game.add_next_move(Ok(played), "", Properties::default()),
        Word::Other(text) => {
            game.add_next_move(Err(BadMove::NotAPoint), text, Properties::default())
        }
        Word::Comment(text) => game.add_comment(text),
        Word::Number(_) | Word::Color(_) | Word::Gap | Word::Result(_) => Ok(()),
    }
}

/// The smallest usual board that holds the moves.
pub(super) fn smallest_board<'a>(words: impl Iterator<Item = Word<'a>> + Clone) -> Size {
    Size::PRESETS.iter().copied().find(|&size| holds(size, words.clone())).unwrap_or(Size::MAX)
}

/// Whether a board holds the moves, up to the first that no board holds.
pub(super) fn holds<'a>(size: Size, words: impl Iterator<Item = Word<'a>>) -> bool {
    let points = words.map_while(|word| match word {
        Word::Move(Move::Place(point)) => Size::MAX.contains(point).then_some(Some(point)),
        Word::Other(_) => None,
        _ => Some(None),
    });
    points.flatten().all(|point| size.contains(point))
}

#[derive(Clone)]
pub(super) struct Words<'a> {
    rest: &'a str,
    /// What is left of a run such as `h8i9j10`.
    run: &'a str,
    after_move: bool,
    /// The latest move number.
    number: Option<usize>,
}

impl<'a> Words<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, run: "", after_move: false, number: None }
    }

    /// The text that has not been read yet.
    pub(super) fn rest(&self) -> &'a str {
        self.rest
    }

    /// Takes the text up to `end`, or all of it.
    fn until(&mut self, end: char) -> &'a str {
        let (text, rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        self.rest = rest;
        text.trim()
    }

    fn next_in_run(&mut self) -> Word<'a> {
        match split_move(self.run) {
            Some((played, rest)) => {
                (self.run, self.after_move) = (rest, true);
                Word::Move(played)
            }
            None => Word::Other(mem::take(&mut self.run)),
        }
    }

    fn result(&mut self) -> Option<Word<'a>> {
        let (rest, winner) = RESULTS.iter().find_map(|&(text, winner)| {
            let rest = self.rest.strip_prefix(text)?;
            (!rest.starts_with(char::is_alphanumeric)).then_some((rest, winner))
        })?;
        self.rest = rest;
        Some(Word::Result(winner))
    }

    /// Where the next move number begins in a word that runs into it, as `h82` in `1.h82.i9`.
    fn joined_number(&self, end: usize) -> Option<usize> {
        let (word, rest) = self.rest.split_at(end);
        let before_move = matches!(rest.as_bytes(), [b'.', b'a'..=b'z' | b'A'..=b'Z', ..]);
        let next = self.number.filter(|_| before_move)?.checked_add(1)?;
        let moves = word.strip_suffix(&next.to_string())?;
        (split_move(moves).is_some() && moves.ends_with(|c: char| c.is_ascii_digit()))
            .then_some(moves.len())
    }

    fn word(&mut self) -> Word<'a> {
        let end = self.rest.find(|c: char| !c.is_alphanumeric()).unwrap_or(self.rest.len());
        let end = self.joined_number(end).unwrap_or(end);
        let (word, rest) = self.rest.split_at(end);
        self.rest = rest;
        if let Ok(number) = word.parse() {
            self.number = Some(number);
            return Word::Number(number);
        }
        if let Some(color) = color_called(word) {
            return Word::Color(color);
        }
        // A colour or a number may be joined to its move: `黑h8`, `1h8`, `黑1`.
        let bare = word.trim_start_matches(['黑', '白']);
        if let Ok(number) = bare.parse() {
            return Word::Number(number);
        }
        let bare = match bare.trim_start_matches(|c: char| c.is_ascii_digit()) {
            // A board size, such as `15x15`.
            rest if rest.starts_with(['x', 'X']) => bare,
            rest => rest,
        };
        // One move followed by letters is a word, such as `passage`; a longer run has a typo.
        match split_move(bare) {
            Some((_, rest))
                if rest.is_empty() || split_move(rest).is_some() || is_long_run(rest) =>
            {
                self.run = bare;
                self.next_in_run()
            }
            _ => Word::Other(word),
        }
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        if !self.run.is_empty() {
            return Some(self.next_in_run());
        }
        loop {
            let mut characters = self.rest.chars();
            let first = characters.next()?;
            if first.is_alphanumeric() {
                return Some(self.result().unwrap_or_else(|| self.word()));
            }
            self.rest = characters.as_str();
            let before_digit = self.rest.starts_with(|c: char| c.is_ascii_digit());
            match first {
                '{' => return Some(Word::Comment(self.until('}'))),
                '(' if self.after_move && !before_digit => {
                    return Some(Word::Comment(self.until(')')));
                }
                '#' if !before_digit => return Some(Word::Comment(self.until('\n'))),
                '/' if self.rest.starts_with('/') && self.after_move => {
                    return Some(Word::Comment(self.until('\n').trim_start_matches(['/', ' '])));
                }
                '-' if self.rest.starts_with('-') => {
                    self.rest = self.rest.trim_start_matches('-');
                    return Some(Word::Gap);
                }
                _ => {}
            }
        }
    }
}

fn is_long_run(text: &str) -> bool {
    text.is_ascii() && text.bytes().filter(u8::is_ascii_digit).count() > 1
}

fn color_called(word: &str) -> Option<Color> {
    let names = [["black", "b", "黑"], ["white", "w", "白"]];
    let called = |names: &[&str; 3]| names.iter().any(|name| name.eq_ignore_ascii_case(word));
    names.iter().position(called).map(|index| Color::ALL[index])
}

/// The move that `text` begins with, and the rest.
fn split_move(text: &str) -> Option<(Move, &str)> {
    if let Some((word, rest)) = text.split_at_checked(4)
        && word.eq_ignore_ascii_case("pass")
    {
        return Some((Move::Pass, rest));
    }
    let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    let (point, rest) = text.split_at_checked(1 + digits).filter(|_| digits > 0)?;
    Some((Move::Place(point.parse().ok()?), rest))
}
