//! Reads the PSQ files of Piskvork and the Gomocup referee.

use std::time::Duration;

use gomoku_rules::{Color, Move, Rule, Size};

use super::{builder::Collection, lines};
use crate::{
    BadMove, Ending, Key, Limit, Problem, ReadError, Record,
    info::{format_seconds, rule_called},
    problem::excerpt,
    properties::Properties,
};

const MARK: &str = "piskvorky";

pub(super) fn is_header(line: &str) -> bool {
    written_size(line).is_some()
}

/// The `20x20` of `Piskvorky 20x20, 11:11, 0`.
fn written_size(line: &str) -> Option<&str> {
    let (mark, rest) = line.split_at_checked(MARK.len())?;
    let size = rest.split([',', ';']).next()?.trim();
    let has_size = size.starts_with(|c: char| c.is_ascii_digit()) && size.contains(['x', 'X', '×']);
    (mark.eq_ignore_ascii_case(MARK) && has_size).then_some(size)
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
        match (side(), side()) {
            (Some(columns), Some(rows)) if columns == rows => read_game(rows, &body, games)?,
            _ => games.add_unsupported(written)?,
        }
    }
    Ok(())
}

fn read_game(size: Size, body: &[&str], games: &mut Collection) -> Result<(), ReadError> {
    let last_move = body.iter().rposition(|line| MoveLine::parse(line).is_some());
    let (moves, trailer) = body.split_at(last_move.map_or(0, |index| index + 1));
    let trailer = Trailer::parse(trailer);
    let mut record = Record::new(size);
    if let Some(rule) = trailer.rule {
        record.set_rule(rule);
    }
    let mut game = games.begin(record)?;
    let mut opening_stones = None;
    for (index, line) in moves.iter().enumerate() {
        let mut properties = Properties::default();
        let played = MoveLine::parse(line).ok_or(BadMove::NotAPoint).and_then(|parsed| {
            if !parsed.spent.is_zero() {
                opening_stones.get_or_insert(index);
                properties.set(Key::SPENT, [format_seconds(parsed.spent)]);
            }
            let point = size.point_from_top(parsed.x - 1, parsed.y - 1);
            point.map(Move::Place).ok_or(BadMove::OffBoard(size))
        });
        game.add_next_move(played, line, properties)?;
    }
    for line in &trailer.unknown {
        game.warn(Problem::SkippedText(excerpt(line)));
    }
    trailer.describe(game.record(), opening_stones.unwrap_or(0));
    game.finish(Rule::default());
    Ok(())
}

/// `x,y,milliseconds`, counted from 1 at the top left.
struct MoveLine {
    x: i64,
    y: i64,
    spent: Duration,
}

impl MoveLine {
    fn parse(line: &str) -> Option<Self> {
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
                let unquoted = line.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
                trailer.names.push(unquoted.unwrap_or(line));
            } else {
                trailer.unknown.push(line);
            }
        }
        trailer
    }

    /// Sets the names and the result. `opening_stones` is how many moves took no time.
    fn describe(&self, record: &mut Record, opening_stones: usize) {
        record.infer_rule(Rule::default());
        let on_board = Ending::of(&record.game_at(record.end_of_line(record.root())));
        // The referee names first the program that moved first after the given opening.
        let by_referee = self.has_verdict
            && self.names.iter().all(|name| name.to_ascii_lowercase().ends_with(".zip"));
        let first_named = match (on_board, self.winner) {
            (Some(Ending::Won(color, _)), Some(winner)) => [color, color.other()][winner],
            _ if by_referee => Color::ALL[opening_stones % 2],
            _ => Color::Black,
        };
        let colors = [first_named, first_named.other()];
        for (&name, color) in self.names.iter().zip(colors).filter(|(name, _)| **name != "?") {
            record.set_player(color, name);
        }
        let declared = self.winner.map(|winner| Ending::Won(colors[winner], None));
        record.set_ending(on_board.or(declared));
    }
}
