//! The first release's view of a game, which knows no opening but Swap2. [`Action`] and
//! [`Choice`] cannot grow, so they are a layer over [`Answer`] and [`Prompt`](crate::Prompt).

mod game;

use std::{fmt, str::FromStr, time::Duration};

use crate::{
    Answer, Color, IllegalAction, Move, Opening, ParseError, Pick, Ply, Point, Seat,
    parse::text_by_name,
};

/// One step of a game, written `h8`, `pass` or `take black`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// A stone or a pass.
    Play(Move),
    /// A Swap2 choice.
    Choose(Choice),
}

impl From<Move> for Action {
    fn from(played: Move) -> Self {
        Self::Play(played)
    }
}

impl From<Point> for Action {
    fn from(point: Point) -> Self {
        Self::Play(point.into())
    }
}

impl From<Choice> for Action {
    fn from(choice: Choice) -> Self {
        Self::Choose(choice)
    }
}

impl From<Action> for Answer {
    fn from(action: Action) -> Self {
        match action {
            Action::Play(played) => Self::Play(played),
            Action::Choose(Choice::Take(color)) => Self::Take(Pick::Color(color)),
            Action::Choose(Choice::AddTwo) => Self::Take(Pick::Two),
        }
    }
}

impl From<Choice> for Answer {
    fn from(choice: Choice) -> Self {
        Action::from(choice).into()
    }
}

impl TryFrom<&Answer> for Action {
    type Error = IllegalAction;

    fn try_from(answer: &Answer) -> Result<Self, Self::Error> {
        match *answer {
            Answer::Play(played) => Ok(played.into()),
            Answer::Take(Pick::Color(color)) => Ok(Choice::Take(color).into()),
            Answer::Take(Pick::Two) => Ok(Choice::AddTwo.into()),
            _ => Err(IllegalAction::NoSuchChoice),
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Answer::from(*self).fmt(f)
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match crate::parse::after_verb(text, "take") {
            Some(choice) => choice.parse().map(Self::Choose),
            None => text.parse().map(Self::Play),
        }
    }
}

/// An answer to a Swap2 position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// Play this colour for the rest of the game.
    Take(Color),
    /// Add a white and a black stone, and let the first seat pick.
    AddTwo,
}

impl Choice {
    /// Every choice.
    pub const ALL: [Self; 3] = [Self::Take(Color::Black), Self::Take(Color::White), Self::AddTwo];

    /// `black`, `white` or `two`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Take(color) => color.name(),
            Self::AddTwo => "two",
        }
    }
}

text_by_name!(Choice);

/// How far the opening procedure has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// The first seat places black, white, black.
    PlaceThree,
    /// The second seat takes a colour, or chooses to add two stones.
    FirstChoice,
    /// The second seat places white, black.
    PlaceTwo,
    /// The first seat takes a colour.
    FinalChoice,
    /// Colours are settled, and the players alternate.
    Play {
        /// The seat that plays Black.
        black: Seat,
    },
}

impl Phase {
    /// The choices open to the seat to act. None when a stone is due.
    pub fn choices(self) -> &'static [Choice] {
        match self {
            Self::FirstChoice => &Choice::ALL,
            Self::FinalChoice => &Choice::ALL[..2],
            Self::PlaceThree | Self::PlaceTwo | Self::Play { .. } => &[],
        }
    }
}

/// An action that was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What was done.
    pub action: Action,
    /// Who did it.
    pub seat: Seat,
    /// The colour whose stone was due.
    pub color: Color,
    /// How long it took.
    pub spent: Duration,
    /// The seat's clock afterwards, in a game that has clocks.
    pub time_left: Option<Duration>,
}

impl Step {
    /// An answer that no [`Action`] can say, and that plays no stone, appears as its seat
    /// keeping its colour. So steps and plies are numbered alike.
    pub(crate) fn of(ply: &Ply, own: Color) -> Self {
        let Ply { seat, color, spent, time_left, .. } = *ply;
        let stand_in = ply.answer.played().map_or(Choice::Take(own).into(), Action::Play);
        let action = Action::try_from(&ply.answer).unwrap_or(stand_in);
        Self { action, seat, color, spent, time_left }
    }
}

impl Opening {
    /// The openings that can be played with [`Action`]s and [`Phase`]s alone, and so not
    /// [every one](Opening::EVERY).
    pub const ALL: &[Self] = &[Self::Free, Self::Swap2];
}
