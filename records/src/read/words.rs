//! Splits moves as people write them into words: `1. H8, i9 2.j10 {a comment} (2. g7) 1-0`.

use std::mem;

use gomoku_rules::{Color, Move, Point, Size};

use crate::{
    Ending,
    results::{self, Said, is_east_asian, strip_word},
};

const PASSES: [&str; 7] = ["pass", "パス", "停一手", "停着", "虚着", "虛著", "虚手"];
const SWAPS: [&str; 15] = [
    "swap",
    "swaps",
    "swapped",
    "no swap",
    "交换",
    "交換",
    "三手交换",
    "三手交換",
    "换手",
    "不交换",
    "不交換",
    "交換なし",
    "交替",
    "交代",
    "スワップ",
];
/// The words around a move's number, as in `第3手` and `3手目`.
const COUNTERS: [&str; 3] = ["第", "手目", "手"];
/// A larger number is a year or a game's own number.
const LARGEST_MOVE_NUMBER: usize = 999;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word<'a> {
    Move(Move),
    /// A move number. Three dots after it say that White's half of a pair follows.
    Number {
        value: usize,
        is_reply: bool,
    },
    /// A colour, a result in words, or a resignation.
    Said(Said),
    Score(Ending),
    /// `--`, which is a pass unless it fills a seat's turn.
    Dash,
    /// `–`, which may part two moves or be what a word processor made of `--`.
    LongDash,
    /// A word that says whether the players changed colours.
    Swap(&'a str),
    /// A bracket that moves follow.
    Open,
    Close,
    Comment(&'a str),
    Other(&'a str),
}

impl Word<'_> {
    pub(super) fn played(&self) -> Option<Move> {
        if let Self::Move(played) = *self { Some(played) } else { None }
    }

    pub(super) fn point(&self) -> Option<Point> {
        self.played()?.point()
    }

    pub(super) fn number(&self) -> Option<usize> {
        if let Self::Number { value, .. } = *self { Some(value) } else { None }
    }

    pub(super) fn color(&self) -> Option<Color> {
        if let Self::Said(Said::Color(color)) = *self { Some(color) } else { None }
    }

    pub(super) fn is_move(&self) -> bool {
        matches!(self, Self::Move(_))
    }

    pub(super) fn is_other(&self) -> bool {
        matches!(self, Self::Other(_))
    }

    pub(super) fn is_result(&self) -> bool {
        matches!(self, Self::Score(_) | Self::Said(Said::Result(_) | Said::Resignation))
    }
}

/// The smallest usual board that holds the moves.
pub(super) fn smallest_board(words: &[Word<'_>]) -> Size {
    Size::PRESETS.iter().copied().find(|&size| holds(size, words)).unwrap_or(Size::MAX)
}

/// Whether a board holds the moves, up to the first that no board holds.
pub(super) fn holds(size: Size, words: &[Word<'_>]) -> bool {
    let points = words.iter().take_while(|word| !word.is_other()).filter_map(Word::point);
    points.take_while(|&point| Size::MAX.contains(point)).all(|point| size.contains(point))
}

/// Whether these are moves of chess, whose pawn moves look like points. Pawns alone count only
/// in a file that `has_chess_tags`.
pub(super) fn is_chess(words: &[Word<'_>], has_chess_tags: bool) -> bool {
    let is_piece_move = |word: &&Word<'_>| {
        let Word::Other(text) = word else { return false };
        matches!(text.as_bytes(), [b'N' | b'B' | b'R' | b'Q' | b'K', .., b'a'..=b'h', b'1'..=b'8'])
    };
    let mut points = words.iter().filter_map(Word::point).peekable();
    let opens_with_pawn = points.peek().is_none_or(|first| (2..4).contains(&first.row()));
    let fits = opens_with_pawn && points.all(|point| point.column() < 8 && point.row() < 8);
    (has_chess_tags && fits) || words.iter().filter(is_piece_move).count() >= 2
}

/// Whether a word is a mistyped move, such as `h88` or `hh`, and not prose.
pub(super) fn is_typo(word: &str) -> bool {
    let letters = word.bytes().filter(u8::is_ascii_alphabetic).count();
    word.is_ascii() && (1..=2).contains(&letters) && word.len() <= 4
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

    /// Takes a comment that runs to `end`. One that only gives the result is the result.
    fn comment(&mut self, end: char) -> Word<'a> {
        let text;
        (text, self.rest) = self.rest.split_once(end).unwrap_or((self.rest, ""));
        let text = if end == '\n' { text.trim_start_matches('/').trim() } else { text.trim() };
        match (results::split_score(text), results::split_phrase(text)) {
            (Some((ending, "")), _) => Word::Score(ending),
            (_, Some((said @ (Said::Result(_) | Said::Resignation), ""))) => Word::Said(said),
            (_, _) => Word::Comment(text),
        }
    }

    /// Reads on from just after a bracket, which may hold a number, a variation or a comment.
    fn bracket(&mut self, end: char) -> Option<Word<'a>> {
        let inside = self.rest.split(['(', '[', ')', ']', '{', '\n']).next().unwrap_or_default();
        if let (Ok(value), Some(rest)) =
            (inside.parse(), self.rest[inside.len()..].strip_prefix(end))
        {
            self.rest = rest;
            return Some(self.numbered(value));
        }
        let mut words = Words::new(inside);
        let first = words.find(|word| word.number().is_none() && word.color().is_none());
        // One point followed by prose, as in `(j8 was better)`, is a remark.
        if first.is_some_and(|word| word.is_move()) && !words.next().is_some_and(|w| w.is_other()) {
            return Some(Word::Open);
        }
        self.after_move.then(|| self.comment(end))
    }

    fn numbered(&mut self, value: usize) -> Word<'a> {
        self.number = Some(value);
        let marks = self.rest.trim_start_matches(' ');
        let is_reply = ["..", ". ..", "…", ".…"].iter().any(|dots| marks.starts_with(dots));
        Word::Number { value, is_reply }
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

    /// Where the next move number begins in a word that runs into it, as `h82` in `1.h82.i9`.
    fn joined_number(&self, end: usize) -> Option<usize> {
        let (word, rest) = self.rest.split_at(end);
        let before_move = matches!(rest.as_bytes(), [b'.', b'a'..=b'z' | b'A'..=b'Z', ..]);
        let next = self.number.filter(|_| before_move)?.checked_add(1)?;
        let moves = word.strip_suffix(&next.to_string())?;
        (split_move(moves).is_some() && moves.ends_with(|c: char| c.is_ascii_digit()))
            .then_some(moves.len())
    }

    /// Takes one of `words` off the text, if it comes next.
    fn take_any(&mut self, words: &[&str]) -> Option<&'a str> {
        let text = self.rest;
        let rests = words.iter().filter_map(|word| strip_word(text, word));
        self.rest = rests.min_by_key(|rest| rest.len())?;
        Some(&text[..text.len() - self.rest.len()])
    }

    /// Takes a word of the vocabulary, if one comes next.
    fn known_word(&mut self) -> Option<Word<'a>> {
        let found = results::split_score(self.rest).map(|(end, rest)| (Word::Score(end), rest));
        let phrase =
            || results::split_phrase(self.rest).map(|(said, rest)| (Word::Said(said), rest));
        if let Some((word, rest)) = found.or_else(phrase) {
            let text = mem::replace(&mut self.rest, rest);
            let text = &text[..text.len() - rest.len()];
            // Whose move it is belongs to the title before the moves, and is a comment after them.
            let turn = if self.after_move { Word::Comment(text) } else { Word::Other(text) };
            return Some(if word == Word::Said(Said::Turn) { turn } else { word });
        }
        let swap = self.take_any(&SWAPS).map(Word::Swap);
        let word = swap.or_else(|| self.take_any(&PASSES).map(|_| Word::Move(Move::Pass)))?;
        self.after_move |= word.is_move();
        Some(word)
    }

    /// Reads from a letter or a digit. A word ends where the script changes, as in `黑h8`.
    fn word(&mut self, first: char) -> Option<Word<'a>> {
        // Where there are no spaces, the vocabulary comes first: the run may be the whole line.
        if is_east_asian(first) {
            let known = self.known_word();
            if known.is_some() || self.take_any(&COUNTERS).is_some() {
                return known;
            }
        }
        let goes_on = |c: char| c.is_alphanumeric() && is_east_asian(c) == is_east_asian(first);
        let end = self.rest.find(|c| !goes_on(c)).unwrap_or(self.rest.len());
        let (word, rest) = self.rest.split_at(self.joined_number(end).unwrap_or(end));
        let digits = word.bytes().take_while(u8::is_ascii_digit).count();
        // One move followed by letters is a word, such as `passage`; a longer run has a typo.
        let is_run = |text: &str| {
            split_move(text).is_some_and(|(_, rest)| {
                rest.is_empty() || split_move(rest).is_some() || is_long_run(rest)
            })
        };
        // A number may be joined to its move, as in `1h8`, but `15x15` is a board's size.
        if is_run(&word[digits..]) && !(digits > 0 && word[digits..].starts_with(['x', 'X'])) {
            (self.run, self.rest) = (&word[digits..], rest);
            let number = word[..digits].parse().ok();
            return Some(number.map_or_else(
                || self.next_in_run(),
                |value| Word::Number { value, is_reply: false },
            ));
        }
        // Most move numbers cannot begin a score, and need no search of the vocabulary.
        let number = word.parse().ok().filter(|&value| value <= LARGEST_MOVE_NUMBER);
        if (number.is_none_or(|value| value <= 1) || rest.starts_with('手'))
            && let Some(known) = self.known_word()
        {
            return Some(known);
        }
        self.rest = rest;
        Some(number.map_or(Word::Other(word), |value| self.numbered(value)))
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
                match self.word(first) {
                    Some(word) => return Some(word),
                    None => continue,
                }
            }
            self.rest = characters.as_str();
            let word = match first {
                '{' => Some(self.comment('}')),
                '(' => self.bracket(')'),
                '[' => self.bracket(']'),
                '【' => self.bracket('】'),
                ')' | ']' | '】' => Some(Word::Close),
                '#' if !self.rest.starts_with(|c: char| c.is_ascii_digit()) => {
                    Some(self.comment('\n'))
                }
                '/' if self.rest.starts_with('/') && self.after_move => Some(self.comment('\n')),
                '-' if self.rest.starts_with('-') => {
                    // A longer row of dashes is a rule across the page.
                    let is_two = !self.rest.starts_with("--");
                    self.rest = self.rest.trim_start_matches('-');
                    self.after_move |= is_two;
                    is_two.then_some(Word::Dash)
                }
                '–' | '—' if self.after_move => {
                    let next = self.rest.strip_prefix(' ').unwrap_or_default();
                    let is_number =
                        next.trim_start_matches(|c: char| c.is_ascii_digit()).starts_with(". ");
                    (is_number || split_move(next).is_some()).then_some(Word::LongDash)
                }
                '●' => Some(Word::Said(Said::Color(Color::Black))),
                '○' => Some(Word::Said(Said::Color(Color::White))),
                _ => None,
            };
            if word.is_some() {
                return word;
            }
        }
    }
}

fn is_long_run(text: &str) -> bool {
    text.is_ascii() && text.bytes().filter(u8::is_ascii_digit).count() > 1
}

/// The move that `text` begins with, and the rest.
fn split_move(text: &str) -> Option<(Move, &str)> {
    if let Some((word, rest)) = text.split_at_checked(4)
        && word.eq_ignore_ascii_case("pass")
    {
        return Some((Move::Pass, rest));
    }
    let digits = text.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    let is_point = (1..=2).contains(&digits) && text.as_bytes()[0].is_ascii_alphabetic();
    let (point, rest) = text.split_at_checked(1 + digits).filter(|_| is_point)?;
    Some((Move::Place(point.parse().ok()?), rest))
}
