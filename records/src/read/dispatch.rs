//! Tells a file's format, and gives the file to that format's reader a piece at a time.

use super::{
    bdt,
    collection::{Collection, Found},
    contest, diagram, link, move_list, playok, pos, psq, puzzles, rec, renlib, rif, sav, sgf,
    sgf_syntax,
    source::{BLOCK, Meter, Source, TextDecoder},
    text::{is_filler, lines},
};
use crate::{Format, Limit, Problem, ReadError, limits};

/// Whether a line, or the start of a text, shows a format.
type Test = fn(&str) -> bool;

/// The formats that one line gives away.
const BY_LINE: [(Test, Format); 6] = [
    (psq::is_header, Format::Psq),
    (playok::is_tag_line, Format::PlayOk),
    (rif::is_mark, Format::Rif),
    (bdt::is_game, Format::Bdt),
    (contest::is_start, Format::Contest),
    (link::holds_moves, Format::Link),
];

/// The formats that show only in the shape of several lines.
const BY_SHAPE: [(Test, Format); 3] = [
    (sav::is_saved_game, Format::Sav),
    (rec::is_game, Format::Rec),
    (diagram::has_one, Format::Diagram),
];

/// The format whose mark comes first, since a comment may quote another format.
fn text_format(text: &str) -> Format {
    if puzzles::is_book(text) {
        return Format::Puzzles;
    }
    let sgf_start = sgf_syntax::find_game(text);
    let before_sgf = &text[..sgf_start.unwrap_or(text.len())];
    let shown = |tests: &[(Test, Format)], text: &str| {
        tests.iter().find(|(shows, _)| shows(text)).map(|&(_, format)| format)
    };
    let marked = lines(before_sgf).find_map(|line| shown(&BY_LINE, line));
    let found = marked.or(sgf_start.map(|_| Format::Sgf)).or_else(|| shown(&BY_SHAPE, text));
    found.unwrap_or(Format::MoveList)
}

/// How much of the start of a longer text is whole games.
fn whole_games(format: Format, text: &str) -> usize {
    let whole_lines = &text[..text.rfind('\n').unwrap_or(0)];
    let end = match format {
        Format::Sgf => sgf::end_of_last_game(text),
        Format::Rif => rif::start_of_last_game(text),
        Format::Psq => psq::start_of_last_game(whole_lines),
        Format::PlayOk => playok::start_of_last_game(whole_lines),
        Format::MoveList => {
            // No typed game is this long, so text that has none is judged at once.
            let all = if whole_lines.is_empty() { text } else { whole_lines };
            let is_long = text.trim_matches(is_filler).len() > BLOCK / 2;
            move_list::start_of_last_game(whole_lines).or(is_long.then_some(all.len()))
        }
        Format::Contest => contest::start_of_last_game(text),
        Format::Bdt | Format::Link => Some(whole_lines.len()),
        Format::Sav
        | Format::Rec
        | Format::Diagram
        | Format::RenLib
        | Format::Pos
        | Format::Puzzles
        | Format::Bundle => None,
    };
    end.unwrap_or(0)
}

/// What the earlier pieces of a file have said about the later ones.
#[derive(Default)]
struct Context {
    tables: rif::Tables,
    list: move_list::Context,
}

/// The reading of one file.
pub(super) struct Job<'s, 'm, 'r> {
    pub(super) source: &'r mut Source<'s>,
    pub(super) games: Collection,
    pub(super) meter: Meter<'m>,
    /// Whether the receiver keeps every game, so that the limits apply to the whole file.
    pub(super) keeps_all: bool,
    pub(super) receiver: &'r mut dyn FnMut(Found) -> Result<(), ReadError>,
}

impl Job<'_, '_, '_> {
    /// `named` is what the file's name stands for. It only vouches for a damaged file in a
    /// format that has no mark.
    pub(super) fn run(mut self, named: Option<Format>) -> Result<Format, ReadError> {
        if self.keeps_all {
            self.source.read_ahead()?;
        }
        let mut bytes = self.next_block()?;
        let format = if pos::is_line(&bytes) {
            Format::Pos
        } else if renlib::is_library(&bytes, named == Some(Format::RenLib)) {
            Format::RenLib
        } else if named == Some(Format::Pos) && pos::is_damaged_line(&bytes) {
            Format::Pos
        } else {
            return self.read_text(bytes);
        };
        while !self.source.has_ended() {
            bytes.extend(self.next_block()?);
            Limit::Bytes.check(bytes.len())?;
        }
        self.meter.begin_piece(self.source.taken, bytes.len());
        if format == Format::Pos {
            pos::read(&bytes, &mut self.games)?;
        } else {
            renlib::read(&bytes, &mut self.games, &mut self.meter)?;
        }
        self.hand_over()?;
        Ok(format)
    }

    fn read_text(mut self, mut block: Vec<u8>) -> Result<Format, ReadError> {
        let mut decoder = TextDecoder::new(&block);
        let (mut text, mut known_format, mut is_damaged) = (String::new(), None, false);
        let mut context = Context::default();
        // A game longer than a block is looked through again only once its text has grown much.
        let mut wanted = 0;
        // About this many bytes of the file are in `text`.
        let mut held = 0;
        loop {
            let is_last = self.source.has_ended();
            if decoder.decode(&block, is_last, &mut text) && !is_damaged {
                is_damaged = true;
                self.games.warn_of_file(Problem::Undecodable);
            }
            held += block.len();
            Limit::Bytes.check(held)?;
            if known_format.is_none() && text.trim_matches(is_filler).is_empty() {
                if is_last || self.source.unpacked > limits::FREELY_UNPACKED {
                    return Err(if is_last { ReadError::Empty } else { ReadError::UnknownFormat });
                }
                text.clear();
            } else if is_last || text.len() >= wanted {
                let format = *known_format.get_or_insert_with(|| text_format(&text));
                let end = if is_last { text.len() } else { whole_games(format, &text) };
                if end > 0 || is_last {
                    self.read_piece(format, &text[..end], &mut context)?;
                }
                if is_last {
                    return Ok(format);
                }
                text.drain(..end);
                (wanted, held) = (text.len() * 4, held.min(text.len()));
            }
            block = self.next_block()?;
        }
    }

    fn read_piece(
        &mut self,
        format: Format,
        text: &str,
        Context { tables, list }: &mut Context,
    ) -> Result<(), ReadError> {
        self.meter.begin_piece(self.source.taken, text.len());
        let games = &mut self.games;
        match format {
            Format::Sgf => sgf::read(text, games, &mut self.meter),
            Format::Psq => psq::read(text, games),
            Format::PlayOk => playok::read(text, games),
            Format::Rif => rif::read(text, tables, games),
            Format::Link => link::read(text, games, &mut self.meter),
            Format::Sav => sav::read(text, games),
            Format::Rec => rec::read(text, games),
            Format::Bdt => bdt::read(text, games),
            Format::Contest => contest::read(text, games),
            Format::Diagram => diagram::read(text, games),
            Format::Puzzles => puzzles::read(text, games),
            Format::MoveList | Format::RenLib | Format::Pos | Format::Bundle => {
                move_list::read(text, list, games)
            }
        }?;
        let is_cut_off = self.source.has_ended() && tables.is_cut_off(text);
        if is_cut_off && !self.source.is_cut_off() {
            self.games.warn_of_file(Problem::Truncated);
        }
        match self.hand_over() {
            Err(ReadError::UnknownFormat) if lines(text).any(link::is_bare) => {
                Err(ReadError::LinkWithoutMoves)
            }
            Err(ReadError::UnknownFormat) if is_cut_off => Err(ReadError::Truncated),
            outcome => outcome,
        }
    }

    fn next_block(&mut self) -> Result<Vec<u8>, ReadError> {
        self.meter.report(0)?;
        let block = self.source.next_block()?;
        if self.source.is_cut_off() {
            self.games.warn_of_file(Problem::Truncated);
        }
        Ok(block)
    }

    fn hand_over(&mut self) -> Result<(), ReadError> {
        let found = self.games.take(self.source.has_ended())?;
        if !self.keeps_all && !found.is_empty() {
            self.games.forget_held();
        }
        found.into_iter().try_for_each(&mut *self.receiver)?;
        self.meter.report(0)
    }
}
