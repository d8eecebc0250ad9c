//! What the player asked for while the screen was drawn. It is carried out afterwards.

use gomoku_app::play::{
    Command, Request,
    panel::{Action, Button, ClubPage, Question},
};
use gomoku_club::{Number, Order};
use gomoku_rules::{Point, Settings};

use super::club::Adding;
use crate::window::screen::Go;

pub(super) enum Intent {
    Act(Action),
    Open(Dialog),
    Pick(Point),
    /// Make this the number to declare.
    Declare(u16),
    /// Lay these stones of a named opening, one after another.
    Lay(Vec<Point>),
    /// Play the coming games on these terms.
    SetTerms(Settings),
    /// Host again, on this port.
    Rehost(u16),
    /// Show the position after this many moves.
    Browse(usize),
    Help(Settings),
    Preferences,
    Go(Go),
}

pub(super) enum Dialog {
    /// Asks before a button of a running game is obeyed.
    Confirm(Question, Action),
    NamedOpenings,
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
    /// The options, with the evening's title as typed so far.
    Options(String),
    /// The ways to the study board.
    Study,
    Add(Box<Adding>),
    /// A player, with the new name as typed so far.
    Player(Number, String),
    Table {
        round: u16,
        table: u16,
    },
    /// Asks before an order that ends a game or a round.
    Confirm(Question, Order),
}

impl From<Button> for Intent {
    fn from(Button { action, question, .. }: Button) -> Self {
        match question {
            Some(question) => Self::Open(Dialog::Confirm(question, action)),
            None => Self::Act(action),
        }
    }
}

impl From<ClubPage> for Intent {
    fn from(page: ClubPage) -> Self {
        Self::Act(Action::Turn(page))
    }
}

impl From<Command> for Intent {
    fn from(command: Command) -> Self {
        Self::Act(command.into())
    }
}

impl From<Request> for Intent {
    fn from(request: Request) -> Self {
        Self::Act(request.into())
    }
}

impl From<Order> for Intent {
    fn from(order: Order) -> Self {
        Self::Act(order.into())
    }
}

impl From<ClubDialog> for Intent {
    fn from(dialog: ClubDialog) -> Self {
        Self::Open(Dialog::Club(dialog))
    }
}
