//! What the player asked for while the screen was drawn. It is carried out afterwards.

use gomoku_app::play::{
    ClubCommand, Command, Request,
    room::{Ask, TableId},
};
use gomoku_club::{Number, Order};
use gomoku_engine::Strength;
use gomoku_rules::{Answer, Settings};

pub(super) enum Intent {
    Send(Command),
    Open(Dialog),
    /// Play the coming games on these terms.
    SetTerms(Settings),
    /// Play the next game, and those set up later, at this strength.
    StartAgainst(Strength),
    /// Host again, on this port.
    Rehost(u16),
    /// Show the position after this many moves.
    Browse(usize),
    /// Show this page of a club.
    Turn(Page),
    Review,
    Help(Settings),
    Preferences,
    Leave,
    /// Leave, which between games needs no further question.
    Disconnect,
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Send(command)
    }
}

pub(super) enum Dialog {
    Resign,
    Stop,
    Restart,
    RemoveGuest,
    /// The terms of the next game, as edited so far.
    Terms(Settings),
    /// The host's addresses, options and visitors.
    Hosting,
    /// The lost host's new address, as typed so far.
    FindHost(String),
    Club(ClubDialog),
}

pub(super) enum ClubDialog {
    Options,
    /// With the name as typed so far.
    Add(String),
    /// The same.
    Player(Number, String),
    Table {
        round: u16,
        table: u16,
    },
    /// Asks before this table's game is given up for a wooden board.
    Wood(u16),
    End,
}

/// Of a club.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Page {
    /// The viewer's table, or without one the room.
    #[default]
    Own,
    Room,
    /// With the board that is enlarged.
    Hall(Option<TableId>),
}

impl From<Request> for Intent {
    fn from(request: Request) -> Self {
        Self::Send(Command::Request(request))
    }
}

impl From<Answer> for Intent {
    fn from(answer: Answer) -> Self {
        Self::Send(Command::Answer(answer))
    }
}

impl From<Ask> for Intent {
    fn from(ask: Ask) -> Self {
        Self::Send(Command::Club(ClubCommand::Ask(ask)))
    }
}

impl From<Order> for Intent {
    fn from(order: Order) -> Self {
        Self::Send(Command::Club(ClubCommand::Order(order)))
    }
}

impl From<ClubDialog> for Intent {
    fn from(dialog: ClubDialog) -> Self {
        Self::Open(Dialog::Club(dialog))
    }
}
