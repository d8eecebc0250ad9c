//! Gomocup commands, read but not yet checked against a board.

use gomoku_rules::Size;

use super::{
    position::{Coordinates, Owner},
    refusal::Refusal,
};
use crate::{
    gomocup::{excerpt, read_numbers, split_verb},
    opening::Evenness,
};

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
    /// Yixin-Board's step of Swap2 that follows this many stones, which are set up already.
    Swap2Step(usize),
    /// This many of the best moves, and then the move.
    BestMoves(usize),
    /// The stone or the two that leave the game most even.
    Balance(Evenness),
    Block(Vec<Coordinates>),
    Unblock(Vec<Coordinates>),
    UnblockAll,
    ClearTable,
    ShowLimits,
    TakeBack(Coordinates),
    /// A key in upper case, and its value.
    Info(String, String),
    About,
    ShowForbidden,
    Stop,
    End,
    /// It needs neither work nor an answer.
    Nothing,
    Unknown(String),
}

impl Command {
    /// The next command, which may take several lines. `None` at the end of the input.
    pub(super) fn read(lines: &mut impl Iterator<Item = String>) -> Option<Result<Self, Refusal>> {
        let line = lines.next()?;
        let (verb, rest) = split_verb(&line);
        let bare = |command| {
            if rest.is_empty() {
                Ok(command)
            } else {
                Err(Refusal::malformed(rest, "expected here"))
            }
        };
        Some(match verb.as_str() {
            "START" => size(rest).map(Self::Start),
            "RESTART" => bare(Self::Restart),
            "BEGIN" => bare(Self::Begin),
            "TURN" => coordinates(rest).map(Self::Turn),
            "BOARD" => read_list(lines, stone, Self::Board)?,
            "YXBOARD" => read_list(lines, stone, Self::SetBoard)?,
            "SWAP2BOARD" => read_list(lines, coordinates, Self::Swap2Board)?,
            "TAKEBACK" => coordinates(rest).map(Self::TakeBack),
            "INFO" if rest.is_empty() => Err(Refusal::malformed(rest, "a key and a value")),
            "INFO" => {
                let (key, value) = split_verb(rest);
                Ok(Self::Info(key, value.to_owned()))
            }
            "ABOUT" => Ok(Self::About),
            "YXSHOWFORBID" => Ok(Self::ShowForbidden),
            "YXSHOWINFO" => Ok(Self::ShowLimits),
            "YXSWAP2STEP1" => bare(Self::Swap2Step(0)),
            "YXSWAP2STEP2" => bare(Self::Swap2Step(3)),
            "YXSWAP2STEP3" => bare(Self::Swap2Step(5)),
            "YXNBEST" => count(rest).map(Self::BestMoves),
            "YXBALANCEONE" => balance(rest, false),
            "YXBALANCETWO" => balance(rest, true),
            "YXBLOCK" => read_list(lines, coordinates, Self::Block)?,
            "YXBLOCKUNDO" => read_list(lines, coordinates, Self::Unblock)?,
            "YXBLOCKRESET" => bare(Self::UnblockAll),
            "YXHASHCLEAR" => bare(Self::ClearTable),
            "YXSTOP" => Ok(Self::Stop),
            "END" => Ok(Self::End),
            _ => Ok(pass_over(&verb, lines)?),
        })
    }
}

/// `15`, or `15 15` as Yixin-Board has it.
fn size(text: &str) -> Result<Size, Refusal> {
    let sides = text.split([' ', '\t', ',']).filter(|side| !side.is_empty());
    match sides.map(|side| side.parse().ok()).collect::<Vec<_>>()[..] {
        [Some(size)] => Ok(size),
        [Some(width), Some(height)] if width == height => Ok(width),
        _ => Err(Refusal::Size),
    }
}

/// `text` is the score to aim at, 0 if it is empty.
fn balance(text: &str, pair: bool) -> Result<Command, Refusal> {
    let target = if text.is_empty() { Ok(0) } else { text.parse::<i16>() };
    let target = target.map_err(|_| Refusal::malformed(text, "a score"))?.into();
    Ok(Command::Balance(Evenness { pair, target }))
}

fn count(text: &str) -> Result<usize, Refusal> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| Refusal::malformed(text, "a positive number"))
}

/// Reads past what belongs to a command that the engine lacks, so that it is not taken for more
/// commands. Yixin-Board asks its database after every move, and that needs no answer.
fn pass_over(verb: &str, lines: &mut impl Iterator<Item = String>) -> Option<Command> {
    const WITH_LIST: [&str; 7] = [
        "YXQUERYDATABASE",
        "YXDELETEDATABASE",
        "YXEDIT",
        "YXSETBESTMOVEDATABASE",
        "YXCLEARBESTMOVEDATABASE",
        "YXBLOCKPATH",
        "YXSOOSORVSTEP",
    ];
    const WITHOUT_LIST: [&str; 2] = ["YXBLOCKPATHRESET", "YXSOOSORVSTEP1"];
    const WITH_PATH: [&str; 9] = [
        "YXSETDATABASE",
        "YXDBTOPOS",
        "YXDBTOTXT",
        "YXDBMERGE",
        "YXDBSPLIT",
        "YXTXTTODB",
        "YXLIBTODB",
        "YXHASHDUMP",
        "YXHASHLOAD",
    ];
    let is_among = |starts: &[&str]| starts.iter().any(|start| verb.starts_with(start));
    let is_silent = verb == "YXBLOCKPATHRESET"
        || (verb.starts_with("YX") && (verb.contains("DATABASE") || verb.contains("DB")));
    if is_among(&WITH_LIST) && !is_among(&WITHOUT_LIST) {
        let mut verbs = lines.map(|line| split_verb(&line).0);
        if verbs.find(|verb| verb == "DONE" || verb == "END")? == "END" {
            return Some(Command::End);
        }
    } else if is_among(&WITH_PATH) {
        lines.next()?;
    }
    Some(if is_silent { Command::Nothing } else { Command::Unknown(excerpt(verb, 40)) })
}

fn coordinates(text: &str) -> Result<Coordinates, Refusal> {
    read_numbers(text).ok_or_else(|| Refusal::malformed(text, "x,y"))
}

fn stone(text: &str) -> Result<(Coordinates, Owner), Refusal> {
    match read_numbers(text) {
        Some([x, y, 1]) => Ok(([x, y], Owner::Engine)),
        Some([x, y, 2]) => Ok(([x, y], Owner::Opponent)),
        _ => Err(Refusal::malformed(text, "x,y,1 or x,y,2")),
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
