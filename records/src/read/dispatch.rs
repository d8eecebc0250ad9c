//! Tells a file's format, and gives the file to that format's reader a piece at a time.

use std::ops::ControlFlow;

use super::{
    bdt,
    collection::{Collection, Found},
    contest, diagram, link, move_list, playok, pos, psq, rec, renlib, rif, sav, sgf, sgf_syntax,
    source::{Meter, Source, TextDecoder},
    text::{is_filler, lines},
};
use crate::{Format, Limit, Problem, ReadError};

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
        Format::MoveList => move_list::start_of_last_game(whole_lines),
        Format::Contest => contest::start_of_last_game(text),
        Format::Bdt | Format::Link => Some(whole_lines.len()),
        Format::Sav | Format::Rec | Format::Diagram | Format::RenLib | Format::Pos => None,
    };
    end.unwrap_or(0)
}

/// The reading of one file.
pub(super) struct Job<'s, 'm, 'r> {
    pub(super) source: Source<'s>,
    pub(super) games: Collection,
    pub(super) meter: Meter<'m>,
    /// Whether the receiver keeps every game, so that the limits apply to the whole file.
    pub(super) keeps_all: bool,
    pub(super) receiver: &'r mut dyn FnMut(Found) -> ControlFlow<()>,
}

impl Job<'_, '_, '_> {
    /// `named` is what the file's name stands for. It only vouches for a damaged file in a
    /// format that has no mark.
    pub(super) fn run(mut self, named: Option<Format>) -> Result<Format, ReadError> {
        let mut bytes = Vec::new();
        self.read_block(&mut bytes)?;
        let format = if pos::is_line(&bytes) {
            Format::Pos
        } else if renlib::is_library(&bytes, named == Some(Format::RenLib)) {
            Format::RenLib
        } else if named == Some(Format::Pos) && pos::is_damaged_line(&bytes) {
            Format::Pos
        } else {
            return self.read_text(bytes);
        };
        while !self.source.has_ended {
            self.read_block(&mut bytes)?;
            Limit::Bytes.check(bytes.len())?;
        }
        self.meter.begin_piece(self.source.taken(), bytes.len());
        match format {
            Format::Pos => pos::read(&bytes, &mut self.games)?,
            _ => renlib::read(&bytes, &mut self.games, &mut self.meter)?,
        }
        self.hand_over()?;
        Ok(format)
    }

    fn read_text(mut self, mut block: Vec<u8>) -> Result<Format, ReadError> {
        let mut decoder = TextDecoder::new(&block);
        let (mut text, mut known_format, mut is_damaged) = (String::new(), None, false);
        let mut tables = rif::Tables::default();
        // A game longer than a block is looked through again only once its text has grown much.
        let mut wanted = 0;
        loop {
            let is_last = self.source.has_ended;
            if decoder.decode(&block, is_last, &mut text) && !is_damaged {
                is_damaged = true;
                self.games.warn_of_file(Problem::Undecodable);
            }
            // Decoding may have made the text longer than it was in the file.
            Limit::Bytes.check(text.len() / 2)?;
            if known_format.is_none() && text.trim_matches(is_filler).is_empty() {
                if is_last {
                    return Err(ReadError::Empty);
                }
            } else if is_last || text.len() >= wanted {
                let format = *known_format.get_or_insert_with(|| text_format(&text));
                let end = if is_last { text.len() } else { whole_games(format, &text) };
                if end > 0 || is_last {
                    self.read_piece(format, &text[..end], &mut tables)?;
                }
                if is_last {
                    return Ok(format);
                }
                text.drain(..end);
                wanted = text.len() * 4;
            }
            block.clear();
            self.read_block(&mut block)?;
        }
    }

    fn read_piece(
        &mut self,
        format: Format,
        text: &str,
        tables: &mut rif::Tables,
    ) -> Result<(), ReadError> {
        self.meter.begin_piece(self.source.taken(), text.len());
        let games = &mut self.games;
        match format {
            Format::Sgf => sgf::read(text, games, &mut self.meter),
            Format::Psq => psq::read(text, games),
            Format::PlayOk => playok::read(text, games),
            Format::Rif => rif::read(text, tables, games),
            Format::Link => link::read(text, games),
            Format::Sav => sav::read(text, games),
            Format::Rec => rec::read(text, games),
            Format::Bdt => bdt::read(text, games),
            Format::Contest => contest::read(text, games),
            Format::Diagram => diagram::read(text, games),
            Format::MoveList | Format::RenLib | Format::Pos => move_list::read(text, games),
        }?;
        let is_cut_off = self.source.has_ended && tables.is_cut_off(text);
        if is_cut_off && !self.source.is_cut_off {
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

    fn read_block(&mut self, bytes: &mut Vec<u8>) -> Result<(), ReadError> {
        self.meter.report(0)?;
        self.source.read_block(bytes)?;
        if self.source.is_cut_off {
            self.games.warn_of_file(Problem::Truncated);
        }
        Limit::Bytes.check(if self.keeps_all { self.source.given } else { 0 })
    }

    fn hand_over(&mut self) -> Result<(), ReadError> {
        let found = self.games.take(self.source.has_ended)?;
        if !self.keeps_all && !found.is_empty() {
            self.games.forget_held();
        }
        let flow = found.into_iter().try_for_each(&mut *self.receiver);
        flow.continue_value().ok_or(ReadError::Cancelled)?;
        self.meter.report(0)
    }
}
