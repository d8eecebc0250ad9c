//! Reads a game from a row of a table, as spreadsheets save it: `Ann,Bo,1-0,h8 i9 j10`.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::{
    details::{Details, Field},
    words::{Word, Words},
};
use crate::{results, rule_names::rule_in_title};

const DELIMITERS: [u8; 4] = *b"\t;|,";

/// A cell's value, and where the cell begins in its line.
type Cell = (String, usize);

#[derive(Default)]
pub(super) struct Rows {
    /// A reader is slow to build, so each delimiter's is kept.
    readers: [Option<Box<Reader>>; DELIMITERS.len()],
    /// The index of the delimiter and the names of the columns, once a header has given them.
    header: Option<(usize, Vec<String>)>,
    /// The index of the delimiter, and how many cells a row has beside its moves.
    shape: Option<(usize, usize)>,
}

impl Rows {
    pub(super) fn has_header(&self) -> bool {
        self.header.is_some()
    }

    /// Takes `line` as the header, if it names a column of moves and another that is known.
    pub(super) fn take_header(&mut self, line: &str) -> bool {
        let header = (0..DELIMITERS.len()).find_map(|delimiter| {
            let names: Vec<_> =
                self.cells(delimiter, line).into_iter().map(|cell| cell.0).collect();
            let fields: Vec<_> = names.iter().filter_map(|name| Field::called(name)).collect();
            (fields.len() >= 2 && fields.contains(&Field::Moves)).then_some((delimiter, names))
        });
        let is_header = header.is_some();
        self.shape = header.as_ref().map(|(mark, names)| (*mark, names.len() - 1)).or(self.shape);
        self.header = header.or(self.header.take());
        is_header
    }

    /// What the row says of its game, and the text of its moves, if `line` is a row of the header.
    pub(super) fn headed<'a>(&mut self, line: &'a str) -> Option<(Details, &'a str)> {
        let cells = self.cells(self.header.as_ref()?.0, line);
        let (names, mut details, mut moves) = (&self.header.as_ref()?.1, Details::default(), None);
        for (index, (name, (value, _))) in names.iter().zip(&cells).enumerate() {
            if Field::called(name) == Some(Field::Moves) && value.parse::<usize>().is_err() {
                // The moves of a last column may stand in a cell each.
                let end = if index + 1 == names.len() { cells.len() } else { index + 1 };
                moves = Some(span(line, &cells, index, end));
            } else {
                details.add(name, value);
            }
        }
        Some((details, moves.filter(|moves| Words::new(moves).any(|word| word.is_move()))?))
    }

    /// Reads a row that has no header by what its cells hold: two players, a result and moves.
    pub(super) fn unheaded<'a>(&mut self, line: &'a str) -> Option<(Details, &'a str)> {
        (0..DELIMITERS.len()).find_map(|delimiter| {
            let cells = self.cells(delimiter, line);
            let count = |cell: &Cell| {
                let words: Vec<_> = Words::new(&cell.0).collect();
                let moves = words.iter().filter(|word| word.is_move() || **word == Word::Dash);
                if words.first().is_some_and(Word::is_other) { 0 } else { moves.count() }
            };
            let counts: Vec<_> = cells.iter().map(count).collect();
            let most = counts.iter().copied().max().filter(|&most| most > 0)?;
            let start = counts.iter().position(|&count| count == most)?;
            let length = counts[start..].iter().take_while(|&&count| count == 1).count().max(1);
            let (mut details, mut names) = (Details::default(), Vec::new());
            let others = cells[..start].iter().chain(&cells[start + length..]);
            for value in others.map(|cell| cell.0.trim()).filter(|value| !value.is_empty()) {
                let is_date = value.bytes().take_while(u8::is_ascii_digit).count() == 4
                    && value[4..].starts_with(['-', '/', '.']);
                if is_date {
                    details.set(Field::Date, value);
                } else if results::in_field(value).is_some() && value.len() > 1
                    || (names.len() == 2 && value.len() == 1 && results::in_field(value).is_some())
                {
                    details.set(Field::Result, value);
                } else if value.contains(char::is_alphabetic)
                    && (names.len() < 2 || rule_in_title(value).is_none())
                {
                    names.push(value);
                } else {
                    details.extend(Details::in_line(value, false));
                }
            }
            let is_row = details.get(Field::Result).is_some()
                || (self.shape.is_some() && !self.has_header());
            let ([black, white], true) = (&names[..], is_row) else { return None };
            details.add("black", black);
            details.add("white", white);
            self.shape = Some((delimiter, cells.len() - length));
            Some((details, span(line, &cells, start, start + length)))
        })
    }

    /// Whether `line` has as many cells as the rows above it, but for their moves.
    pub(super) fn has_shape(&mut self, line: &str) -> bool {
        self.shape.is_some_and(|(delimiter, cells)| self.cells(delimiter, line).len() >= cells)
    }

    /// The cells of `line`. There are none unless it holds the delimiter.
    fn cells(&mut self, delimiter: usize, line: &str) -> Vec<Cell> {
        let mut cells = Vec::new();
        if !line.as_bytes().contains(&DELIMITERS[delimiter]) {
            return cells;
        }
        let build = || Box::new(ReaderBuilder::new().delimiter(DELIMITERS[delimiter]).build());
        let reader = self.readers[delimiter].get_or_insert_with(build);
        reader.reset();
        let (mut value, mut start) = (vec![0; line.len() + 1], 0);
        loop {
            let (outcome, taken, length) = reader.read_field(&line.as_bytes()[start..], &mut value);
            cells.push((String::from_utf8_lossy(&value[..length]).into_owned(), start));
            start += taken;
            if outcome != (ReadFieldResult::Field { record_end: false }) {
                return cells;
            }
        }
    }
}

/// The part of `line` that holds the cells from `start` up to `end`.
fn span<'a>(line: &'a str, cells: &[Cell], start: usize, end: usize) -> &'a str {
    &line[cells[start].1..cells.get(end).map_or(line.len(), |cell| cell.1)]
}
