//! Reads tags as in chess PGN, then moves. The game logs of playok.com are such files.

use gomoku_rules::{Color, Opening, Rule, Size};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    details::{Details, Field},
    moves::{self, Dialect, RANKS},
    text::{after, lines, offset_of},
    words::{self, Word, Words},
};
use crate::{Doubt, Ending, Key, Limit, Problem, ReadError, Record};

const SWAP2_GAME_TYPE: &str = "61";
const MAIN_TIME: Key = Key::new("TM");

pub(super) fn is_tag_line(line: &str) -> bool {
    split_tag(line).is_some()
}

pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    let mut pairs = lines(text).rev().zip(lines(text).rev().skip(1));
    let (line, _) = pairs.find(|(line, before)| is_tag_line(line) && !before.ends_with(']'))?;
    Some(offset_of(line, text))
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
        let moves = std::mem::take(&mut self.moves);
        let (mut reader, mut words) = (Words::new(&moves), Vec::new());
        for word in &mut reader {
            words.push(word);
            Limit::Depth.check(words.len())?;
            if matches!(word, Word::Score(_)) {
                break;
            }
        }
        let game_type = self.take("gametype").unwrap_or_default();
        let is_playok = !game_type.is_empty()
            || self.tags.iter().any(|(_, value)| after(value, "playok").is_some());
        let mut players = self.tags.iter().filter_map(|(name, _)| Field::called(name)?.player());
        let has_chess_order = !is_playok && players.next() == Some(Color::White);
        if game_type.is_empty() && words::is_chess(&words, has_chess_order) {
            return games.add_other_game("chess");
        }
        let ratings = ["blackelo", "whiteelo"].map(|name| self.take(name).unwrap_or_default());
        let clock = self.take("timecontrol").unwrap_or_default();
        let mut details = Details::default();
        for (name, value) in &self.tags {
            details.add(name, &value.replace("\\\"", "\""));
        }
        let mut fields = game_type.split(',').map(str::trim);
        let is_swap2 = fields.next() == Some(SWAP2_GAME_TYPE);
        let size = match fields.next() {
            Some(written) => match written.parse::<Size>() {
                Ok(size) => size,
                Err(_) => return games.add_unsupported(written),
            },
            None if is_playok => Size::default(),
            None => details.size().unwrap_or_else(|| words::smallest_board(&words)),
        };
        games.count_for(LINE_WEIGHT);
        let mut game = Builder::new(games, Record::new(size));
        details.describe(&mut game);
        let record = game.record();
        RANKS.iter().zip(ratings).for_each(|(&key, rating)| record.set_info(key, &rating));
        record.set_info(MAIN_TIME, &clock);
        if is_swap2 {
            record.set_opening(Opening::Swap2);
        }
        moves::add(&words, if is_playok { Dialect::PlayOk } else { Dialect::Typed }, &mut game)?;
        if has_chess_order && matches!(game.record().ending(), Some(Ending::Won(_, None))) {
            game.warn(Problem::TwoReadings(Doubt::ChessOrder));
        }
        game.finish(is_playok.then_some(Rule::Standard))?;
        games.skip_text(reader.rest());
        Ok(())
    }
}
