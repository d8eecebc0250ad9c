//! Gomocup commands, read but not yet checked against a board.

use gomoku_rules::Size;

use super::{Refusal, position::Owner};
use crate::gomocup::{read_numbers, split_verb};

/// `x` and `y`, from 0 at the top left.
pub(super) type Coordinates = [i64; 2];

pub(super) enum Command {
    Start(Size),
    Restart,
    Begin,
    Turn(Coordinates),
    /// A position to move in.
    Board(Vec<(Coordinates, Owner)>),
    /// A position only to set up.
    SetBoard(Vec<(Coordinates, Owner)>),
    Swap2Board(Vec<Coordinates>),
    TakeBack(Coordinates),
    /// A key in upper case, and its value.
    Info(String, String),
    About,
    ShowForbidden,
    Stop,
    End,
    Unknown(String),
}

impl Command {
    /// The next command, which may take several lines. `None` at the end of the input.
    pub(super) fn read(lines: &mut impl Iterator<Item = String>) -> Option<Result<Self, Refusal>> {
        let line = lines.next()?;
        let (verb, rest) = split_verb(&line);
        let bare = |command| {
            if rest.is_empty() { Ok(command) } else { Err(malformed(rest, "expected here")) }
        };
        Some(match verb.as_str() {
            "START" => rest.parse().map(Self::Start).map_err(|_| Refusal::Size),
            "RESTART" => bare(Self::Restart),
            "BEGIN" => bare(Self::Begin),
            "TURN" => coordinates(rest).map(Self::Turn),
            "BOARD" => read_list(lines, stone, Self::Board)?,
            "YXBOARD" => read_list(lines, stone, Self::SetBoard)?,
            "SWAP2BOARD" => read_list(lines, coordinates, Self::Swap2Board)?,
            "TAKEBACK" => coordinates(rest).map(Self::TakeBack),
            "INFO" if rest.is_empty() => Err(malformed(rest, "a key and a value")),
            "INFO" => {
                let (key, value) = split_verb(rest);
                Ok(Self::Info(key, value.to_owned()))
            }
            "ABOUT" => Ok(Self::About),
            "YXSHOWFORBID" => Ok(Self::ShowForbidden),
            "YXSTOP" => Ok(Self::Stop),
            "END" => Ok(Self::End),
            _ => Ok(Self::Unknown(excerpt(&verb))),
        })
    }
}

pub(super) fn malformed(found: &str, expected: &'static str) -> Refusal {
    Refusal::Malformed { found: excerpt(found), expected }
}

fn excerpt(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(40).collect()
}

fn coordinates(text: &str) -> Result<Coordinates, Refusal> {
    read_numbers(text).ok_or_else(|| malformed(text, "x,y"))
}

fn stone(text: &str) -> Result<(Coordinates, Owner), Refusal> {
    match read_numbers(text) {
        Some([x, y, 1]) => Ok(([x, y], Owner::Engine)),
        Some([x, y, 2]) => Ok(([x, y], Owner::Opponent)),
        _ => Err(malformed(text, "x,y,1 or x,y,2")),
    }
}

/// Reads up to DONE, even past a bad line, so that the rest is not taken for commands.
fn read_list<T>(
    lines: &mut impl Iterator<Item = String>,
    parse: fn(&str) -> Result<T, Refusal>,
    command: fn(Vec<T>) -> Command,
) -> Option<Result<Command, Refusal>> {
    let mut list = Ok(Vec::new());
    loop {
        let line = lines.next()?;
        match split_verb(&line).0.as_str() {
            "DONE" => return Some(list.map(command)),
            "END" => return Some(Ok(Command::End)),
            _ => {}
        }
        list = list.and_then(|mut items| {
            items.push(parse(&line)?);
            // Twice the points leaves room for passes.
            (items.len() <= 2 * Size::MAX.area()).then_some(items).ok_or(Refusal::TooManyStones)
        });
    }
}
