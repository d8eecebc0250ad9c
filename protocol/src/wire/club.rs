//! What a club and its members say apart from their games. The encoding is positional: never
//! reorder or change what is here.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use crate::entry::Side;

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
    /// A table, or that there is no longer one.
    Table(TableId, Option<Pair>),
}

/// What holds for a whole room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heading {
    /// The organiser's name.
    pub name: String,
    /// Of the games to come.
    pub rules: Rules,
    /// Otherwise it is a Swiss tournament.
    pub is_round_robin: bool,
    /// The latest round to begin, from 1.
    pub round: u16,
    /// How many there will be, if nobody comes or goes.
    pub rounds: u16,
    /// Who has a free point in this round.
    pub bye: Option<Number>,
    /// The last result is in.
    pub is_finished: bool,
    /// Whether players may agree on an undo in a game that counts.
    pub allows_undo: bool,
    /// Whether players may chat.
    pub allows_chat: bool,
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
    /// The first seat's score in half points, once a game that counts has one.
    pub halves: Option<u8>,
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
}
