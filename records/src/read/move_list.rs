//! Reads lists of moves: one game a line, unless move numbers carry a game over several.

use std::{collections::HashSet, mem};

use gomoku_rules::{Color, Move, Size};

use super::{
    builder::Builder,
    collection::Collection,
    link,
    text::{is_filler, lines, offset_of},
    words::{self, Word, Words},
};
use crate::{Ending, Key, Limit, Problem, ReadError, Record};

/// How many lines above a game may be any text. More count against the file, unless they look
/// like notes on a game.
const FREE_TITLE_LINES: usize = 2;
const MOST_NOTE_LINES: usize = 16;

/// The start of the last line that is sure to begin a game or its title.
pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    let words = |line| split_heading(line).map(|(_, words)| words).unwrap_or_default();
    let has_move = |words: &[Word<'_>]| words.iter().any(|word| matches!(word, Word::Move(_)));
    let is_numbered = |words: &[Word<'_>]| words.iter().any(|word| matches!(word, Word::Number(_)));
    let (line, _) = lines(text).rev().zip(lines(text).rev().skip(1)).find(|&(line, before)| {
        let (line, before) = (words(line), words(before));
        let stands_alone = has_move(&line) && !is_numbered(&line) && !is_numbered(&before);
        has_move(&before) && (stands_alone || matches!(line.first(), None | Some(Word::Number(1))))
    })?;
    Some(offset_of(line, text))
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    // Binary data holds something like `a1` sooner or later.
    if text.trim_matches(is_filler).contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(ReadError::UnknownFormat);
    }
    let text = gomoku_rules::half_width(text);
    let is_one_game = is_one_move_per_line(&text);
    if is_one_game {
        games.warn_of_file(Problem::OneMovePerLine);
    }
    let mut draft = Draft::default();
    let mut headings = Vec::new();
    // Whether text between games is a title: it is if the first game has one.
    let mut has_titles = None;
    for line in lines(&text) {
        let (heading, words) = split_heading(line)?;
        headings.extend(Some(heading).filter(|text| text.contains(char::is_alphanumeric)));
        Limit::Depth.check(headings.len())?;
        if words.is_empty() {
            continue;
        }
        let continues = draft.moves > 0 && (is_one_game || draft.is_continued_by(&words));
        if !continues {
            mem::take(&mut draft).add_to(games)?;
        }
        let is_titled = *has_titles.get_or_insert(!headings.is_empty()) && !continues;
        for heading in headings.drain(..) {
            if !is_titled || Words::new(heading).any(|word| matches!(word, Word::Move(_))) {
                games.skip_text(heading);
            } else {
                if !is_title(heading, draft.title.len()) {
                    games.count_text(heading);
                }
                draft.title.push(heading);
            }
        }
        draft.extend(words)?;
    }
    draft.add_to(games)?;
    headings.iter().for_each(|text| games.skip_text(text));
    Ok(())
}

/// Whether a line is what one expects as the `index`th above a game, and not prose or code.
fn is_title(line: &str, index: usize) -> bool {
    let is_code = line.contains(['<', '=', '{', '"']) && line.contains(['>', ';', '}', '(', ':']);
    let is_note = line.starts_with(['#', '/'])
        || line.split_once(':').is_some_and(|(name, _)| name.len() < 20);
    let most = if is_note { MOST_NOTE_LINES } else { FREE_TITLE_LINES };
    !is_code && index < most && line.chars().count() <= 160
}

/// Parts a line into leading text, such as `Game 1:`, and its moves. Either may be empty.
fn split_heading(line: &str) -> Result<(&str, Vec<Word<'_>>), ReadError> {
    if link::is_bare(line) {
        return Ok((line, Vec::new()));
    }
    let mut reader = Words::new(line);
    let mut words = Vec::new();
    let (mut heading_end, mut heading_words) = (0, 0);
    let (mut moves, mut later_words) = (0, 0);
    while let Some(word) = reader.next() {
        words.push(word);
        Limit::Depth.check(words.len())?;
        match word {
            Word::Move(_) => moves += 1,
            Word::Other(_) if moves > 0 => later_words += 1,
            Word::Other(_) => {
                heading_words += 1;
                heading_end = line.len() - reader.rest().len();
                words.clear();
            }
            Word::Number(_) if moves == 0 && heading_end > 0 && reader.rest().starts_with(':') => {
                heading_end = line.len() - reader.rest().len();
                words.clear();
            }
            _ => {}
        }
    }
    let is_result = moves == 0 && heading_words == 0 && matches!(words[..], [Word::Result(_)]);
    let is_labelled = line[heading_end..].trim_start().starts_with(':');
    let is_game = match heading_words {
        0 => moves > 1 || (moves == 1 && later_words <= 1),
        _ if later_words == 0 => moves > 1 || (moves == 1 && is_labelled),
        _ => moves > heading_words + later_words,
    };
    if !is_game && !is_result {
        return Ok((line, Vec::new()));
    }
    let heading = &line[..heading_end];
    if heading_words == 1 && !is_labelled && looks_like_a_move(heading) {
        return Ok(("", Words::new(line).collect()));
    }
    Ok((heading, words))
}

/// Whether a line's only leading word is a mistyped first move, as in `h88 i9` or `1. hh i9`.
fn looks_like_a_move(heading: &str) -> bool {
    Words::new(heading).any(|word| match word {
        Word::Other(text) => {
            let letters = text.bytes().filter(u8::is_ascii_alphabetic).count();
            text.is_ascii() && letters <= 2 && text.len() <= 4
        }
        _ => false,
    })
}

/// Whether the file is a column of three or more different moves, without numbers.
fn is_one_move_per_line(text: &str) -> bool {
    let mut seen = HashSet::new();
    for line in lines(text) {
        let words = split_heading(line).map(|(_, words)| words).unwrap_or_default();
        let mut words = words.iter().filter(|word| matches!(word, Word::Move(_) | Word::Number(_)));
        match (words.next(), words.next()) {
            (None, _) | (Some(Word::Move(Move::Pass)), None) => {}
            (Some(&Word::Move(played)), None) if seen.insert(played) => {}
            _ => return false,
        }
    }
    seen.len() >= 3
}

/// A game whose lines are being gathered.
#[derive(Default)]
struct Draft<'a> {
    title: Vec<&'a str>,
    words: Vec<Word<'a>>,
    /// Moves so far, mistyped ones included.
    moves: usize,
    is_numbered: bool,
}

impl<'a> Draft<'a> {
    /// Whether a line's numbers go on from this game's, counting moves or pairs of moves.
    fn is_continued_by(&self, line: &[Word<'_>]) -> bool {
        let mut moves = self.moves;
        for word in line {
            match *word {
                Word::Number(number) if self.is_numbered => {
                    let before = number.saturating_sub(1);
                    return moves == before || moves == before.saturating_mul(2);
                }
                Word::Move(_) | Word::Other(_) => moves += 1,
                _ => {}
            }
        }
        // A wrapped game's last line may be too short to have a number of its own.
        let ends_in_number = matches!(self.words.last(), Some(Word::Number(_)));
        let added = moves - self.moves;
        added == 0 || (self.is_numbered && added <= if ends_in_number { 2 } else { self.moves % 2 })
    }

    fn extend(&mut self, words: Vec<Word<'a>>) -> Result<(), ReadError> {
        let is_move = |word: &&Word<'_>| matches!(word, Word::Move(_) | Word::Other(_));
        self.moves += words.iter().filter(is_move).count();
        self.is_numbered |= words.iter().any(|word| matches!(word, Word::Number(_)));
        self.words.extend(words);
        Limit::Depth.check(self.words.len())
    }

    fn add_to(self, games: &mut Collection) -> Result<(), ReadError> {
        if self.moves == 0 {
            return Ok(());
        }
        let mut record = Record::new(self.size());
        if let [name, notes @ ..] = &self.title[..] {
            record.set_info(Key::GAME_NAME, name.trim_start_matches(['#', '/', ' ']));
            record.set_info(Key::GAME_COMMENT, &notes.join("\n"));
        }
        let mut game = Builder::new(games, record);
        for &word in &self.words {
            if let Word::Result(winner) = word {
                let won = winner.map(|seat| Ending::Won(Color::ALL[seat.index()], None));
                game.record().set_ending(won.or(Some(Ending::Drawn(None))));
            }
            words::add(word, &mut game)?;
        }
        game.finish(None)
    }

    /// The size in the title, such as `19x19`, or the smallest usual one that holds the moves.
    fn size(&self) -> Size {
        let words = self.words.iter().copied();
        let title_words = self.title.iter().flat_map(|line| line.split([' ', ',', '(', ')']));
        let mut titled = title_words.filter_map(|word| {
            let (columns, rows) = word.split_once(['x', 'X', '×'])?;
            columns.parse().ok().filter(|_| columns == rows)
        });
        let titled = titled.next().filter(|&size| words::holds(size, words.clone()));
        titled.unwrap_or_else(|| words::smallest_board(words))
    }
}
