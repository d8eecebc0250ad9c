//! Tells what one line of a move list is: a heading, moves, or a heading and then moves.

use gomoku_rules::{NamedOpening, Point, Size};

use super::{
    collection::Collection,
    details::Details,
    link,
    rows::Rows,
    words::{self, Word, Words},
};
use crate::{Doubt, Limit, Problem, ReadError, problem::excerpt, results::Said};

#[derive(Default)]
pub(super) struct TextLine<'a> {
    /// The text before the moves, such as `Game 1:`. It is the whole line if there are none.
    pub(super) heading: &'a str,
    pub(super) details: Details,
    pub(super) words: Vec<Word<'a>>,
    /// Whether the heading stands before moves, so that it is surely a heading.
    pub(super) has_moves: bool,
    pub(super) doubt: Option<Doubt>,
    /// Whether a blank line stands above it.
    pub(super) follows_gap: bool,
    /// Whether it stands, with no moves, between the line above and a gap or the end.
    pub(super) is_footer: bool,
    /// Whether its moves go on from the line above, in a game that is written in columns.
    pub(super) is_joined: bool,
}

impl<'a> TextLine<'a> {
    /// Reads a line. The header of a table gives nothing, and nor does a row without moves.
    pub(super) fn read(
        line: &'a str,
        rows: &mut Rows,
        games: &mut Collection,
    ) -> Result<Option<Self>, ReadError> {
        let row = |(details, moves)| {
            let words: Vec<_> = Words::new(moves).collect();
            Limit::Depth.check(words.len())?;
            Ok(Some(Self { details, words, has_moves: true, ..Self::default() }))
        };
        let (heading, mut words) = split_heading(line)?;
        let has_text = !heading.is_empty() || words.iter().any(Word::is_other);
        if words.is_empty() && rows.take_header(line) {
            return Ok(None);
        }
        if let Some(found) = rows.headed(line).or_else(|| has_text.then(|| rows.unheaded(line))?) {
            return row(found);
        }
        if words.iter().filter(|word| word.is_move()).count() < 2 && rows.has_shape(line) {
            if line.contains(char::is_alphanumeric) {
                games.warn_of_file(Problem::SkippedText(excerpt(line)));
            }
            return Ok(None);
        }
        let text = if heading.contains(char::is_alphanumeric) { heading } else { "" };
        let mut read = Self { heading: text, ..Self::default() };
        if heading.is_empty() && words.len() > 3 && is_code_of(words[0], &words[1..]) {
            read.heading = line.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
            read.doubt = Some(Doubt::OpeningCode);
            words.remove(0);
        }
        if !read.heading.is_empty() {
            read.details = Details::in_line(read.heading, words.iter().any(Word::is_result));
        }
        Ok(Some(Self { has_moves: !words.is_empty(), words, ..read }))
    }

    /// How many moves it holds, passes included.
    pub(super) fn width(&self) -> usize {
        self.words.iter().filter(|word| matches!(word, Word::Move(_) | Word::Dash)).count()
    }

    /// Whether it gives a game's result and nothing else.
    pub(super) fn is_result(&self) -> bool {
        is_result(&self.details, &self.words)
    }

    pub(super) fn is_numbered(&self) -> bool {
        self.words.iter().any(|word| word.number().is_some())
    }
}

/// Whether a line with these details and words gives a game's result and nothing else.
pub(super) fn is_result(details: &Details, words: &[Word<'_>]) -> bool {
    matches!(words, [Word::Score(_) | Word::Said(Said::Result(_))] if !details.has_fields())
        || (words.is_empty() && details.is_only_result())
}

/// Whether `word` is a point that is also the code of the opening that `moves` begin with.
pub(super) fn is_code_of(word: Word<'_>, moves: &[Word<'_>]) -> bool {
    let Some(code) = code_in(word) else { return false };
    let stones: Vec<_> = moves.iter().filter_map(Word::point).take(3).collect();
    let opening =
        stones.try_into().ok().and_then(|stones| NamedOpening::of(Size::default(), stones));
    opening.is_some_and(|opening| opening.code().eq_ignore_ascii_case(&code.to_string()))
}

/// The point, if it is spelled like the code of a direct or an indirect opening.
fn code_in(word: Word<'_>) -> Option<Point> {
    word.point().filter(|point| matches!(point.letter(), 'd' | 'i') && point.row() < 13)
}

/// Parts a line into leading text and the words of its moves. Either may be empty.
pub(super) fn split_heading(line: &str) -> Result<(&str, Vec<Word<'_>>), ReadError> {
    if link::is_bare(line) {
        return Ok((line, Vec::new()));
    }
    let (mut reader, mut words) = (Words::new(line), Vec::new());
    let (mut heading_end, mut heading_words) = (0, 0);
    let (mut moves, mut later_words, mut is_labelled) = (0, 0, false);
    while let Some(word) = reader.next() {
        let (start, end) = (heading_end, line.len() - reader.rest().len());
        words.push(word);
        Limit::Depth.check(words.len())?;
        moves += usize::from(word.is_move());
        later_words += usize::from(word.is_other() && moves > 0);
        heading_words += usize::from(word.is_other() && moves == 0);
        let (rest, is_first) = (reader.rest(), words.len() == 1);
        // A colon ends a heading even if that holds a point, as in `D11:` or `D4 Kagetsu:`.
        let ends_label = rest.starts_with(':')
            && match moves {
                0 => heading_words > 0 && words.iter().all(|word| word.color().is_none()),
                1 if is_labelled || has_joining_colon(&rest[1..]) => false,
                1 => (is_first && start == 0) || (word.is_other() && code_in(words[0]).is_some()),
                _ => false,
            };
        // A score or a number right after the heading is part of it, unless it numbers a move.
        let is_detail = match word.number() {
            Some(1) if line[start..].starts_with(' ') => false,
            Some(_) => !rest.starts_with(['.', ')']),
            None => matches!(word, Word::Score(_) | Word::Close),
        };
        if ends_label || (moves == 0 && (word.is_other() || (start > 0 && is_first && is_detail))) {
            (heading_end, heading_words) = (end, heading_words + later_words + moves);
            (moves, later_words, is_labelled) = (0, 0, ends_label);
            words.clear();
        }
    }
    let is_game = match heading_words {
        // A result, a swap or a pass may have a line to itself.
        0 if moves == 0 => {
            words.iter().any(|word| word.is_result() || matches!(word, Word::Swap(_) | Word::Dash))
        }
        0 => moves > 1 || later_words <= 1,
        _ if later_words == 0 => moves > 1 || (moves == 1 && is_labelled),
        _ => moves > heading_words + later_words,
    };
    if !is_game {
        return Ok((line, Vec::new()));
    }
    let heading = &line[..heading_end];
    // The only leading word may be a mistyped first move, as in `h88 i9` or `1. hh i9`.
    let is_typo = |word| matches!(word, Word::Other(text) if words::is_typo(text));
    if heading_words == 1 && !is_labelled && Words::new(heading).any(is_typo) {
        return Ok(("", Words::new(line).collect()));
    }
    Ok((heading, words))
}

/// Whether colons part the moves themselves, as in `h8:i9:j10`. `rest` follows the first colon.
fn has_joining_colon(rest: &str) -> bool {
    let mut words = Words::new(rest);
    words.next().is_some_and(|word| word.is_move())
        && (words.rest().starts_with(':') || words.next().is_none())
}
