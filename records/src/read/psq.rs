//! Reads the PSQ files of Piskvork and the Gomocup referee.

use std::time::Duration;

use gomoku_rules::{Color, Rule, Size};

use super::{
    builder::Builder,
    collection::{Collection, LINE_WEIGHT},
    text::{lines, offset_of, stone_at, strip_mark},
};
use crate::{
    BadMove, Ending, Key, Limit, ReadError, Record, info::format_seconds, properties::Properties,
    rule_names::rule_called,
};

const MARK: &str = "piskvorky";
const PERSON: &str = "homo-";

pub(super) fn is_header(line: &str) -> bool {
    written_size(line).is_some()
}

pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    lines(text).rfind(|line| is_header(line)).map(|line| offset_of(line, text))
}

/// The `20x20` of `Piskvorky 20x20, 11:11, 0`.
fn written_size(line: &str) -> Option<&str> {
    let size = strip_mark(line, MARK)?.split([',', ';']).next()?.trim();
    let has_size = size.starts_with(|c: char| c.is_ascii_digit()) && size.contains(['x', 'X', '×']);
    has_size.then_some(size)
}

pub(super) fn read(text: &str, games: &mut Collection) -> Result<(), ReadError> {
    let mut lines = lines(text).peekable();
    while let Some(line) = lines.next() {
        let Some(written) = written_size(line) else {
            games.skip_text(line);
            continue;
        };
        let mut body = Vec::new();
        while let Some(line) = lines.next_if(|line| !is_header(line)) {
            body.push(line);
            Limit::Depth.check(body.len())?;
        }
        let mut sides = written.split(['x', 'X', '×', ' ']).filter(|side| !side.is_empty());
        let mut side = || sides.next().and_then(|side| side.parse::<Size>().ok());
        let second_began = line.split([',', ';']).nth(2).is_some_and(|field| field.trim() == "1");
        match (side(), side()) {
            (Some(columns), Some(rows)) if columns == rows => {
                read_game(rows, second_began, &body, games)?
            }
            _ => games.add_unsupported(written)?,
        }
    }
    Ok(())
}

fn read_game(
    size: Size,
    second_began: bool,
    body: &[&str],
    games: &mut Collection,
) -> Result<(), ReadError> {
    let last_move = body.iter().rposition(|line| MoveLine::parse(line).is_some());
    let (moves, trailer) = body.split_at(last_move.map_or(0, |index| index + 1));
    let trailer = Trailer::parse(trailer);
    let mut record = Record::new(size);
    if let Some(rule) = trailer.rule {
        record.set_rule(rule);
    }
    games.count_for(3 * LINE_WEIGHT);
    let mut game = Builder::new(games, record);
    let mut opening_stones = None;
    for (index, line) in moves.iter().enumerate() {
        let parsed = MoveLine::parse(line).ok_or(BadMove::NotAPoint);
        if parsed.is_ok_and(|parsed| !parsed.spent.is_zero()) {
            opening_stones.get_or_insert(index);
        }
        let played = parsed.and_then(|parsed| stone_at(size, parsed.x - 1, parsed.y - 1));
        game.add_next_move(played, line, parsed.map_or(Properties::default(), MoveLine::time))?;
    }
    trailer.unknown.iter().for_each(|line| game.skip_text(line));
    game.settle_rule(None);
    trailer.describe(game.record(), opening_stones.unwrap_or(0), second_began);
    game.finish(None)
}

/// The name on a line, or nothing. Piskvork marks a person with `homo-`, and numbers the unnamed.
pub(super) fn player_name(line: &str) -> &str {
    let name = match strip_mark(line, PERSON) {
        Some("1" | "2") => "",
        name => name.unwrap_or(line),
    };
    let unquoted = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
    unquoted.unwrap_or(if name == "?" { "" } else { name })
}

/// `x,y,milliseconds`, counted from the top left.
#[derive(Clone, Copy)]
pub(super) struct MoveLine {
    pub(super) x: i64,
    pub(super) y: i64,
    spent: Duration,
}

impl MoveLine {
    pub(super) fn time(self) -> Properties {
        let mut properties = Properties::default();
        properties.set(Key::SPENT, (!self.spent.is_zero()).then(|| format_seconds(self.spent)));
        properties
    }

    pub(super) fn parse(line: &str) -> Option<Self> {
        let mut fields = line.split([',', ';', '\t', ' ', '，']).filter(|field| !field.is_empty());
        let mut coordinate = || fields.next()?.parse::<i32>().ok().map(i64::from);
        let (x, y) = (coordinate()?, coordinate()?);
        let millis = fields.next().and_then(|millis| millis.parse().ok());
        Some(Self { x, y, spent: Duration::from_millis(millis.unwrap_or(0)) })
    }
}

/// Two names, a number, and a verdict such as `2,Renju`. Any of them may be missing.
#[derive(Default)]
struct Trailer<'a> {
    names: Vec<&'a str>,
    /// The winner's index among the names.
    winner: Option<usize>,
    rule: Option<Rule>,
    has_verdict: bool,
    unknown: Vec<&'a str>,
}

impl<'a> Trailer<'a> {
    fn parse(lines: &[&'a str]) -> Self {
        let mut trailer = Self::default();
        let mut after_number = false;
        for &line in lines {
            let verdict =
                line.split_once(',').filter(|(digit, _)| matches!(*digit, "0" | "1" | "2"));
            let cut_off_move = line.chars().all(|c| c.is_ascii_digit() || c == ',');
            if line.parse::<i64>().is_ok() && !after_number {
                after_number = true;
            } else if let Some((digit, event)) = verdict.filter(|_| !cut_off_move) {
                trailer.winner = ["1", "2"].iter().position(|&winner| winner == digit);
                trailer.rule = rule_called(event);
                trailer.has_verdict = true;
            } else if trailer.names.len() < 2 && !after_number && !cut_off_move {
                trailer.names.push(line);
            } else {
                trailer.unknown.push(line);
            }
        }
        trailer
    }

    /// Sets the names and the result. `opening_stones` is how many moves took no time.
    fn describe(&self, record: &mut Record, opening_stones: usize, second_began: bool) {
        let on_board = Ending::of(&record.game_at(record.end_of_line(record.root())));
        // The referee names first the program that moved first after the given opening.
        let is_program = |name: &&str| {
            name.to_ascii_lowercase().ends_with(".zip") && strip_mark(name, PERSON).is_none()
        };
        let by_referee = self.has_verdict && self.names.iter().all(is_program);
        let first_named = match (on_board, self.winner) {
            (Some(Ending::Won(color, _)), Some(winner)) => [color, color.other()][winner],
            _ if by_referee => Color::ALL[opening_stones % 2],
            _ => Color::ALL[usize::from(second_began)],
        };
        let colors = [first_named, first_named.other()];
        for (&name, color) in self.names.iter().zip(colors) {
            record.set_player(color, player_name(name));
        }
        let declared = self.winner.map(|winner| Ending::Won(colors[winner], None));
        record.set_ending(on_board.or(declared));
    }
}
