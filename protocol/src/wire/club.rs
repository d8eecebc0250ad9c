//! What a club and its members say apart from their games. The encoding is positional: never
//! reorder or change what is here.

use gomoku_rules::{Board, Color, Outcome, Point, Seat, Size};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, FromRepr};

use super::rules::Rules;
use crate::{clock::ClockMode, entry::Side};

/// A player's, given on joining, from 1. The computer that stands in for the bye has 0.
pub type Number = u16;

/// Tells a table from every other in its club, those of earlier rounds included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TableId(pub u32);

/// One change to a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Row {
    /// Forget every person and table. The first row on a connection.
    Clear,
    /// The new heading.
    Heading(Heading),
    /// A person, or that there is no longer one.
    Person(Number, Option<Person>),
    /// A person's new half points and tie-break, when nothing else about them has changed.
    Score(Number, u16, u32),
    /// A table, or that there is no longer one.
    Table(TableId, Option<Pair>),
    /// What the organiser shows, or that nothing is shown any more.
    Shown(Option<ShownPosition>),
}

/// A position that the organiser shows to everybody who is not playing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShownPosition {
    lines: u8,
    /// For each point, in the order of [`Size::points`], 0 is empty, 1 Black and 2 White.
    points: Vec<u8>,
    /// The index of the latest stone among those.
    latest: Option<u16>,
}

impl ShownPosition {
    const STONES: [Option<Color>; 3] = [None, Some(Color::Black), Some(Color::White)];

    /// The stones of `board`, of which one may be marked as the `latest`.
    pub fn new(board: &Board, latest: Option<Point>) -> Self {
        let code =
            |point| Self::STONES.iter().take_while(|&&stone| stone != board.get(point)).count();
        let points = board.size().points();
        Self {
            lines: board.size().get(),
            points: points.clone().map(|point| code(point) as u8).collect(),
            latest: points
                .zip(0..)
                .find(|&(point, _)| Some(point) == latest)
                .map(|(_, index)| index),
        }
    }

    /// The board and its latest stone, unless what was received makes no sense.
    pub fn board(&self) -> Option<(Board, Option<Point>)> {
        let size = Size::new(self.lines).filter(|size| size.area() == self.points.len())?;
        let mut board = Board::new(size);
        for (point, &code) in size.points().zip(&self.points) {
            board.set(point, *Self::STONES.get(usize::from(code))?);
        }
        Some((board, self.latest.and_then(|index| size.points().nth(index.into()))))
    }
}

/// What holds for a whole room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    /// The organiser's name.
    pub name: String,
    /// The title that the organiser gave this evening, if any.
    pub title: String,
    /// The rules of the games to come.
    pub rules: Rules,
    /// How the players are paired.
    pub system: System,
    /// The latest round to begin, from 1.
    pub round: u16,
    /// How many there will be, if nobody comes or goes.
    pub rounds: u16,
    /// Who has the bye in this round.
    pub bye: Option<Number>,
    /// How the clocks of the round run.
    pub clocks: ClockMode,
    /// The last result is in.
    pub is_finished: bool,
    /// Whether players may agree on an undo in a game that counts.
    pub allows_undo: bool,
    /// Whether players may chat.
    pub allows_chat: bool,
}

/// How a tournament's players are paired.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display, EnumString,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownSystem, parse_err_fn = UnknownSystem::new)]
pub enum System {
    /// Players meet those with like scores.
    #[default]
    Swiss,
    /// Everybody meets everybody.
    RoundRobin,
    /// Everybody meets everybody twice, once in each seat.
    DoubleRoundRobin,
}

/// Text that names no [`System`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a tournament system: use swiss, round-robin or double-round-robin")]
pub struct UnknownSystem(String);

impl UnknownSystem {
    fn new(text: &str) -> Self {
        Self(text.to_owned())
    }
}

/// The result of a game that counts. It is sent and stored as its number, and typed as its name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, FromRepr,
)]
#[serde(into = "u8", try_from = "u8")]
#[repr(u8)]
pub enum GameResult {
    /// The second seat has won the game.
    #[strum(serialize = "0")]
    SecondWins,
    /// The game was drawn.
    #[strum(serialize = "0.5")]
    Draw,
    /// The first seat has won the game.
    #[strum(serialize = "1")]
    FirstWins,
    /// Neither came, and both lose.
    #[strum(serialize = "0-0")]
    BothAbsent,
    /// The first seat wins, since the second did not come.
    #[strum(serialize = "+-")]
    FirstByForfeit,
    /// The second seat wins, since the first did not come.
    #[strum(serialize = "-+")]
    SecondByForfeit,
}

impl GameResult {
    /// The result of a game that has ended like this, unless it was stopped.
    pub fn of(outcome: Outcome) -> Option<Self> {
        match outcome {
            Outcome::Won(Seat::First, _) => Some(Self::FirstWins),
            Outcome::Won(Seat::Second, _) => Some(Self::SecondWins),
            Outcome::Drawn(_) => Some(Self::Draw),
            Outcome::Stopped => None,
        }
    }

    /// What each seat scores, in half points.
    pub fn halves(self) -> [u8; 2] {
        match self {
            Self::FirstWins | Self::FirstByForfeit => [2, 0],
            Self::SecondWins | Self::SecondByForfeit => [0, 2],
            Self::Draw => [1, 1],
            Self::BothAbsent => [0, 0],
        }
    }

    /// Whether there was a game.
    pub fn is_played(self) -> bool {
        match self {
            Self::FirstWins | Self::SecondWins | Self::Draw => true,
            Self::BothAbsent | Self::FirstByForfeit | Self::SecondByForfeit => false,
        }
    }
}

impl From<GameResult> for u8 {
    fn from(result: GameResult) -> Self {
        result as Self
    }
}

impl TryFrom<u8> for GameResult {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::from_repr(number).ok_or("it is not a game's result")
    }
}

/// What a player scores for a round that they sit out at their own wish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoundOff {
    /// They have a half-point bye.
    HalfPoint,
    /// They score nothing.
    NoPoint,
}

/// Somebody on a club's list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Person {
    /// Nobody else in the tournament has the same.
    pub name: String,
    /// Their part in the tournament.
    pub part: Part,
    /// Whether their program is connected.
    pub device: Device,
    /// Their score, in half points.
    pub halves: u16,
    /// Their tie-break, in quarter points.
    pub tie_break_quarters: u32,
    /// Whom they have asked for a casual game.
    pub challenges: Option<Number>,
    /// The player whom they seem or say to be, while they wait for the organiser.
    pub claims: Option<Number>,
    /// They will sit out the next round.
    pub round_off: Option<RoundOff>,
    /// The club does not know them and has yet to pair them, so they may pick a name from its list.
    pub may_claim: bool,
}

/// A person's part in the tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Part {
    /// The organiser has yet to admit them.
    Waiting,
    /// They will be paired.
    Entered,
    /// They keep their results, and are not paired.
    Withdrawn,
    /// The computer.
    StandIn,
}

/// Whether a person's program is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Device {
    /// It is.
    Here,
    /// It is not.
    Away,
    /// They have none, and play on a wooden board.
    None,
}

/// Two players at a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    /// The table's number in the room: those of the round from 1, then the casual ones.
    pub number: u16,
    /// By [`Side`]. In a game that counts, the first has the first seat.
    pub players: [Number; 2],
    /// Whether the game is part of the round.
    pub counts: bool,
    /// It is not played in the program.
    pub is_wooden: bool,
    /// The result, once a game that counts has one.
    pub result: Option<GameResult>,
}

/// Where a member is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    /// Its number, unless it only came to watch.
    pub you: Option<Number>,
    /// The table that it plays at or watches.
    pub table: Option<TableId>,
    /// Its side, if it plays there.
    pub side: Option<Side>,
    /// Whether that table's game is part of a round.
    pub counts: bool,
}

/// What a member wants. One that can no longer be met is passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ask {
    /// A casual game, which begins once the other has asked too.
    Challenge(Number),
    /// To take that back.
    Cancel,
    /// To turn down this player's challenge.
    Decline(Number),
    /// To watch a table.
    Watch(TableId),
    /// To go back to the room. That closes a casual table.
    Return,
    /// To take the place of this player, once the organiser has confirmed it.
    Claim(Number),
}
