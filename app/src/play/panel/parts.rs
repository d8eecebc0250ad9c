//! What a panel is made of. The page gets these as JSON.

use gomoku_club::Order;
use gomoku_protocol::club::{Ask, TableId};
use gomoku_rules::Answer;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::play::{ClubCommand, Command, Request};

/// What a button does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Gives the table a command. The page makes up only moves and chat by itself.
    Send(#[ts(type = "{ answer?: string, say?: string }")] Command),
    Turn(#[ts(type = "unknown")] ClubPage),
    Review,
    Leave,
    /// Leaves, and between games asks no question first.
    #[serde(skip)]
    Disconnect,
    #[serde(skip)]
    Open(Form),
}

/// A part of a club to look at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ClubPage {
    /// The viewer's table, or without one the room.
    #[default]
    Own,
    Room,
    /// The organiser's hall view, with the board that is enlarged.
    #[serde(skip)]
    Hall(Option<TableId>),
}

/// A dialog that only the window has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The host's addresses, options and visitors.
    Hosting,
    FindHost,
    NamedOpenings,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Send(command)
    }
}

impl From<Request> for Action {
    fn from(request: Request) -> Self {
        Command::Request(request).into()
    }
}

impl From<Answer> for Action {
    fn from(answer: Answer) -> Self {
        Command::Answer(answer).into()
    }
}

impl From<Ask> for Action {
    fn from(ask: Ask) -> Self {
        Command::Club(ClubCommand::Ask(ask)).into()
    }
}

impl From<Order> for Action {
    fn from(order: Order) -> Self {
        Command::Club(ClubCommand::Order(order)).into()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Button<A = Action> {
    pub label: String,
    pub icon: Option<Icon>,
    pub is_primary: bool,
    pub is_enabled: bool,
    pub action: A,
    /// It is asked before the action is carried out.
    pub question: Option<Question>,
}

impl Button {
    /// A button of a table.
    pub fn new(label: String, action: impl Into<Action>) -> Self {
        Self::to(label, action.into())
    }
}

impl<A> Button<A> {
    /// A button with any kind of action.
    pub fn to(label: String, action: A) -> Self {
        Self { label, icon: None, is_primary: false, is_enabled: true, action, question: None }
    }

    pub fn map<B>(self, change: impl Fn(A) -> B) -> Button<B> {
        let Self { label, icon, is_primary, is_enabled, action, question } = self;
        Button { label, icon, is_primary, is_enabled, action: change(action), question }
    }

    pub fn primary(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn asking(self, title: String, detail: String, is_grave: bool) -> Self {
        let yes = self.label.clone();
        Self { question: Some(Question { title, detail, yes, is_grave }), ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Question {
    pub title: String,
    pub detail: String,
    /// The label of the button that goes ahead.
    pub yes: String,
    /// To go ahead loses something for good.
    pub is_grave: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Icon {
    Book,
    Bulb,
    Chart,
    Check,
    Close,
    Eye,
    Flag,
    Half,
    Next,
    Pause,
    People,
    Play,
    Plus,
    Share,
    Stop,
    Undo,
}

/// One piece of news, and what the player can do about it.
#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Card<A = Action> {
    pub kind: Kind,
    pub tone: Tone,
    pub title: String,
    pub detail: Option<String>,
    /// The detail changes every second, and so a screen reader does not announce it.
    #[serde(skip)]
    pub is_counting: bool,
    pub buttons: Vec<Button<A>>,
    /// Lesser buttons, on a line of their own.
    pub more: Vec<Button<A>>,
    /// The one button declares a number, which the player can change from 1 up to this.
    pub most: Option<u16>,
}

impl<A> Card<A> {
    pub fn new(kind: Kind, title: String) -> Self {
        let (tone, detail, is_counting, buttons, more, most) = Default::default();
        Self { kind, tone, title, detail, is_counting, buttons, more, most }
    }

    pub fn map<B>(self, change: impl Fn(A) -> B) -> Card<B> {
        let Self { kind, tone, title, detail, is_counting, buttons, more, most } = self;
        let [buttons, more] =
            [buttons, more].map(|row| row.into_iter().map(|button| button.map(&change)).collect());
        Card { kind, tone, title, detail, is_counting, buttons, more, most }
    }

    pub fn detail(self, detail: impl Into<Option<String>>) -> Self {
        Self { detail: detail.into(), ..self }
    }

    pub fn tone(self, tone: Tone) -> Self {
        Self { tone, ..self }
    }

    pub fn button(mut self, button: impl Into<Option<Button<A>>>) -> Self {
        self.buttons.extend(button.into());
        self
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// It says whose turn it is, who won, or where a tournament stands.
    #[default]
    State,
    /// Somebody waits for the viewer's answer.
    Call,
    /// Something else holds for now, such as a lost link or the viewer's own offer.
    Notice,
    /// Something has just happened.
    Remark,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    #[default]
    Plain,
    Success,
    Warning,
    Error,
}

/// A club's tables, or its players.
#[derive(Clone, Debug)]
pub struct List {
    pub title: String,
    pub note: Option<String>,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[ts(optional_fields = nullable)]
pub struct Row {
    /// The number of the table or of the player, which stays while the row moves.
    #[serde(skip)]
    pub key: u16,
    /// The table's number, or the player's rank once there is one.
    #[serde(skip)]
    pub number: Option<u16>,
    /// Ranked rows are in falling order of this, and equal ones share a rank. The page gets it in
    /// place of the rank, which one result can change for everybody.
    pub merit: Option<u32>,
    pub text: String,
    pub remark: String,
    /// The remark is of somebody who is away.
    pub is_amiss: bool,
    /// The result, or else the points and the tie-break.
    pub figures: Vec<String>,
    pub is_own: bool,
    pub button: Option<Button>,
}
