//! Reads positions that are drawn as text, with box-drawing characters or as `. X O`.

use gomoku_rules::{Board, Color, Move, Size, half_width};

use super::{
    builder::Builder,
    collection::Collection,
    diagram_row::{Row, first_column},
    moves::{self, Dialect},
    text::lines,
    words::{Word, Words},
};
use crate::{Key, Problem, ReadError, Record, problem::excerpt, properties::color_due};

/// A colour's names, and what follows one in a caption that gives it the move.
const COLOR_WORDS: [(Color, &[&str]); 2] =
    [(Color::Black, &["黑", "黒", "black"]), (Color::White, &["白", "white"])];
const TURN_WORDS: [&str; 10] =
    ["先", "番", "走", "toplay", "tomove", "towin", "todefend", "togo", "first", "'sturn"];

/// A diagram, with the text between it and the one before.
#[derive(Default)]
struct Picture<'a> {
    text: Vec<&'a str>,
    rows: Vec<Row>,
    /// The index of the leftmost column's letter.
    first_column: Option<u8>,
}

pub(super) fn has_one(text: &str) -> bool {
    !pictures(text).0.is_empty()
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let (mut pictures, mut last_text) = pictures(text);
    // Where the first has no title and the last has text below it, each has its caption below.
    if pictures.first().is_some_and(|first| first.text.is_empty()) && !last_text.is_empty() {
        for picture in pictures.iter_mut().rev() {
            std::mem::swap(&mut picture.text, &mut last_text);
        }
    }
    let is_alone = pictures.len() == 1;
    // A chapter's heading may say whose move it is in all of its diagrams.
    let mut chapter_turn = None;
    for picture in &pictures {
        let Some(board) = picture.board() else {
            let width = picture.rows.iter().map(|row| row.cells.len()).min().unwrap_or(0);
            games.add_unsupported(&format!("{width}x{}", picture.rows.len()))?;
            continue;
        };
        games.count_for(board.size().area());
        let (title, notes) =
            picture.text.split_last().map_or(("", &[][..]), |(title, notes)| (*title, notes));
        chapter_turn = notes.iter().rev().find_map(|line| color_to_move_in(line)).or(chapter_turn);
        let below = last_text.first().filter(|_| is_alone).and_then(|line| color_to_move_in(line));
        let mut record = Record::new(board.size());
        if is_alone && let Some(moves) = moves_to(&board, picture.text.iter().chain(&last_text)) {
            let mut game = Builder::new(games, record);
            moves::add(&moves, Dialect::Typed, &mut game)?;
            return game.finish(None);
        }
        record.set_info(Key::GAME_NAME, title);
        record.set_info(Key::GAME_COMMENT, &notes.join("\n"));
        let to_move = color_to_move_in(title).or(below).or(chapter_turn);
        record.set_start(&board, to_move.unwrap_or_else(|| color_due(&board)));
        Builder::new(games, record).finish(None)?;
    }
    // The answers of a puzzle book look like moves, but are no games.
    if !last_text.is_empty() {
        games.warn_of_file(Problem::SkippedText(excerpt(&last_text.join(" "))));
    }
    Ok(())
}

/// The diagrams, and the text after the last.
fn pictures(text: &str) -> (Vec<Picture<'_>>, Vec<&str>) {
    let mut pictures: Vec<Picture<'_>> = Vec::new();
    let mut next = Picture::default();
    // A last empty line ends the last diagram.
    for line in lines(text).chain([""]) {
        let narrow = half_width(line);
        let row = Row::parse(&narrow);
        if row.as_ref().is_some_and(|row| next.takes(row)) {
            next.rows.extend(row);
            continue;
        }
        // Lines that only join the points of two rows.
        if row.is_none() && !line.is_empty() && !narrow.contains(char::is_alphanumeric) {
            continue;
        }
        let letters = first_column(&narrow);
        if next.rows.len() >= Size::MIN.get().into() && !next.rows.iter().all(|row| row.is_rule) {
            next.first_column = letters.or(next.first_column);
            pictures.push(std::mem::take(&mut next));
        } else {
            next.rows.clear();
            next.first_column = letters.or(next.first_column);
        }
        if row.is_none() && letters.is_none() && !line.is_empty() {
            next.text.push(line);
        }
        next.rows.extend(row);
    }
    (pictures, next.text)
}

impl Picture<'_> {
    /// Whether `row` is one more of this diagram's.
    fn takes(&self, row: &Row) -> bool {
        let (Some(first), Some(last)) = (self.rows.first(), self.rows.last()) else { return true };
        let width = first.cells.len();
        let is_underline = (row.is_rule || last.is_rule) && row.cells.len() != last.cells.len();
        let counts_on = row.number.zip(last.number).map(|(a, b)| a.abs_diff(b) == 1);
        !is_underline && counts_on.unwrap_or(self.rows.len() != width)
    }

    /// The board, if the diagram is square or its coordinates say which part of one it shows.
    fn board(&self) -> Option<Board> {
        let (height, width) = (self.rows.len(), self.rows.first()?.cells.len());
        if self.rows.iter().any(|row| row.cells.len() != width) {
            return None;
        }
        let numbers = self.rows.first()?.number.zip(self.rows.last()?.number);
        let bottom = numbers
            .filter(|(top, bottom)| top > bottom)
            .map(|(_, bottom)| bottom.saturating_sub(1));
        let corner = self.first_column.map(usize::from).zip(bottom);
        let (size, (left, bottom)) = match corner {
            Some(corner) if corner != (0, 0) || width != height => {
                let needed = (corner.0 + width).max(corner.1 + height);
                let mut usual = Size::PRESETS.iter().copied().chain([Size::MAX]);
                (usual.find(|size| usize::from(size.get()) >= needed)?, corner)
            }
            _ => (Size::new(width.try_into().ok()?).filter(|_| width == height)?, (0, 0)),
        };
        let legend = self.text.concat().to_lowercase().replace(' ', "");
        let is_reversed = ["o=black", "x=white"].iter().any(|words| legend.contains(words));
        let mut board = Board::new(size);
        for (y, row) in self.rows.iter().rev().enumerate() {
            for (x, stone) in row.cells.iter().enumerate() {
                let stone = stone.map(|color| if is_reversed { color.other() } else { color });
                board.set(size.point(left + x, bottom + y)?, stone);
            }
        }
        Some(board)
    }
}

/// The colour that a caption such as "White to win" or 黑先 says is to move.
pub fn color_to_move_in(line: &str) -> Option<Color> {
    let line =
        line.to_lowercase().replace(char::is_whitespace, "").replace("(x)", "").replace("(o)", "");
    // 先手 is the initiative, which either colour may have at any move.
    let gives_turn = |rest: &str| {
        !rest.starts_with("先手") && TURN_WORDS.iter().any(|word| rest.starts_with(word))
    };
    let has_turn = |name: &&str| line.split(name).skip(1).any(gives_turn);
    let mut named = COLOR_WORDS.iter().filter(|(_, names)| names.iter().any(has_turn));
    named.next().filter(|_| named.next().is_none()).map(|&(color, _)| color)
}

/// The moves in the text, if they make just this board: RenLib lists them below its diagram.
fn moves_to<'a>(board: &Board, text: impl Iterator<Item = &'a &'a str>) -> Option<Vec<Word<'a>>> {
    let words = text.flat_map(|line| Words::new(line));
    let moves: Vec<_> = words.filter(|word| matches!(word, Word::Move(_))).collect();
    let mut played = Board::new(board.size());
    for (word, color) in moves.iter().zip(Color::ALL.into_iter().cycle()) {
        if let Word::Move(Move::Place(point)) = *word {
            played.is_vacant(point).then(|| played.set(point, Some(color)))?;
        }
    }
    (played == *board && !moves.is_empty()).then_some(moves)
}
