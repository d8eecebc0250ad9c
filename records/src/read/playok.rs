//! Reads the game logs of playok.com: tags as in chess PGN, then numbered moves.

use gomoku_rules::{Color, Opening, Pick, Rule, Seat, Size};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    text::{lines, offset_of},
    words::{self, Word, Words},
};
use crate::{Ending, Key, Limit, ReadError, Record};

const SWAP2_GAME_TYPE: &str = "61";
const RANKS: [Key; 2] = [Key::new("BR"), Key::new("WR")];
/// Tags that SGF has a property for.
const PLAIN_TAGS: [(&str, Key); 4] = [
    ("event", Key::EVENT),
    ("site", Key::PLACE),
    ("round", Key::ROUND),
    ("timecontrol", Key::new("TM")),
];

pub(super) fn is_tag_line(line: &str) -> bool {
    split_tag(line).is_some()
}

pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    let mut pairs = lines(text).rev().zip(lines(text).rev().skip(1));
    let (line, _) = pairs.find(|(line, before)| is_tag_line(line) && !before.ends_with(']'))?;
    Some(offset_of(line, text))
}

/// Chess has the same tags, and its pawn moves look like points.
fn is_chess(moves: &str) -> bool {
    let is_piece_move = |word: &Word<'_>| matches!(word, Word::Other(text) if matches!(text.as_bytes(), [b'N' | b'B' | b'R' | b'Q' | b'K', .., b'a'..=b'h', b'1'..=b'8']));
    Words::new(moves).filter(is_piece_move).count() >= 2
}

/// The name and value of the `[Name "value"]` that `line` begins with, and the rest.
fn split_tag(line: &str) -> Option<(&str, &str, &str)> {
    let inside = line.strip_prefix('[')?.trim_start();
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphabetic())?);
    let quoted = rest.trim_start().strip_prefix(['"', '“'])?;
    let (value, rest) = quoted.match_indices(['"', '”']).find_map(|(end, quote)| {
        Some((&quoted[..end], quoted[end + quote.len()..].trim_start().strip_prefix(']')?))
    })?;
    (!name.is_empty()).then_some((name, value, rest.trim_start()))
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut log = Log::default();
    for mut line in lines(text) {
        while let Some((name, value, rest)) = split_tag(line) {
            let repeats_first =
                log.tags.first().is_some_and(|tag| tag.0.eq_ignore_ascii_case(name));
            if !log.moves.is_empty() || repeats_first {
                std::mem::take(&mut log).add_to(games)?;
            }
            log.tags.push((name, value));
            Limit::Properties.check(log.tags.len())?;
            line = rest;
        }
        if log.tags.is_empty() {
            games.skip_text(line);
        } else if !line.is_empty() {
            log.moves.extend([&gomoku_rules::half_width(line), "\n"]);
        }
    }
    log.add_to(games)
}

/// One game as written. Its tags name seats, not colours.
#[derive(Default)]
struct Log<'a> {
    tags: Vec<(&'a str, &'a str)>,
    moves: String,
}

impl Log<'_> {
    /// Takes a tag out, so that those left at the end can be kept as notes.
    fn take(&mut self, name: &str) -> Option<String> {
        let index = self.tags.iter().position(|tag| tag.0.eq_ignore_ascii_case(name))?;
        let value = self.tags.remove(index).1.trim();
        (!matches!(value, "" | "?" | "-")).then(|| value.replace("\\\"", "\""))
    }

    fn add_to(mut self, games: &mut Collection) -> Result<(), ReadError> {
        let game_type = self.take("gametype").unwrap_or_default();
        if game_type.is_empty() && is_chess(&self.moves) {
            return games.add_other_game("chess");
        }
        let mut fields = game_type.split(',').map(str::trim);
        let is_swap2 = fields.next() == Some(SWAP2_GAME_TYPE);
        let size = match fields.next() {
            Some(written) => match written.parse() {
                Ok(size) => size,
                Err(_) => return games.add_unsupported(written),
            },
            None => Size::default(),
        };
        let mut record = Record::new(size);
        if is_swap2 {
            record.set_opening(Opening::Swap2);
        }
        games.count_for(LINE_WEIGHT);
        let mut game = Builder::new(games, record);
        let mut words = Words::new(&self.moves);
        let (first_seat, result) = add_moves(&mut words, &mut game)?;
        let rest = words.rest().to_owned();
        self.describe(game.record(), first_seat, result);
        game.finish(Some(Rule::Standard))?;
        games.skip_text(&rest);
        Ok(())
    }

    fn describe(&mut self, record: &mut Record, first_seat: Color, result: Option<Word<'static>>) {
        let colors = [first_seat, first_seat.other()];
        for (seat, color) in ["black", "white"].into_iter().zip(colors) {
            record.set_player(color, &self.take(seat).unwrap_or_default());
            let rating = self.take(&format!("{seat}elo")).unwrap_or_default();
            record.set_info(RANKS[color as usize], &rating);
        }
        record.set_date(&self.take("date").unwrap_or_default().replace('.', "-"));
        for (name, key) in PLAIN_TAGS {
            record.set_info(key, &self.take(name).unwrap_or_default());
        }
        let tagged = self.take("result").unwrap_or_default();
        record.set_ending(match Words::new(&tagged).next().or(result) {
            Some(Word::Result(Some(seat))) => Some(Ending::Won(colors[seat.index()], None)),
            Some(Word::Result(None)) => Some(Ending::Drawn(None)),
            _ => None,
        });
        let notes: Vec<_> =
            self.tags.iter().map(|(name, value)| format!("{name}: {value}")).collect();
        record.set_info(Key::GAME_COMMENT, &notes.join("\n"));
    }
}

/// Reads up to the result. Returns the first seat's colour, and the result.
fn add_moves(
    words: &mut Words<'_>,
    game: &mut Builder<'_>,
) -> Result<(Color, Option<Word<'static>>), ReadError> {
    let mut first_seat = Color::Black;
    // A stone, a colour and a gap each use up a turn.
    let mut seat = Seat::First;
    for word in words {
        match word {
            Word::Result(winner) => return Ok((first_seat, Some(Word::Result(winner)))),
            Word::Color(color) => {
                first_seat = if seat == Seat::First { color } else { color.other() };
                record_choice(game, color);
            }
            _ => words::add(word, game)?,
        }
        if matches!(word, Word::Move(_) | Word::Color(_) | Word::Gap | Word::Other(_)) {
            seat = seat.other();
        }
    }
    Ok((first_seat, None))
}

fn record_choice(game: &mut Builder<'_>, color: Color) {
    let (Some(node), stones @ (3 | 5)) = (game.node(), game.moves()) else { return };
    let record = game.record();
    record.set_opening(Opening::Swap2);
    record.set_step(node, &Pick::Color(color).into(), None);
    if stones == 5 {
        record.set_step(record.path_to(node)[3], &Pick::Two.into(), None);
    }
}
