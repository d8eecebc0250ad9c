//! Opening procedures: who places the first stones, and who gets which colour.

use crate::{Color, Seat, parse::text_by_name};

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Opening {
    /// The first seat plays Black and starts anywhere.
    #[default]
    Free,
    /// One seat places three stones, and the other picks a colour or adds two more.
    Swap2,
}

impl Opening {
    /// Every opening.
    pub const ALL: &[Self] = &[Self::Free, Self::Swap2];

    /// The opening's name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Swap2 => "swap2",
        }
    }
}

text_by_name!(Opening);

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
#[non_exhaustive]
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

    pub(crate) fn first(opening: Opening) -> Self {
        match opening {
            Opening::Free => Self::Play { black: Seat::First },
            Opening::Swap2 => Self::PlaceThree,
        }
    }

    pub(crate) fn seat_to_act(self, next_stone: Color) -> Seat {
        match (self, next_stone) {
            (Self::PlaceThree | Self::FinalChoice, _) => Seat::First,
            (Self::FirstChoice | Self::PlaceTwo, _) => Seat::Second,
            (Self::Play { black }, Color::Black) => black,
            (Self::Play { black }, Color::White) => black.other(),
        }
    }

    pub(crate) fn after_stone(self, stones: usize) -> Self {
        match (self, stones) {
            (Self::PlaceThree, 3) => Self::FirstChoice,
            (Self::PlaceTwo, 5) => Self::FinalChoice,
            _ => self,
        }
    }

    pub(crate) fn after_choice(chooser: Seat, choice: Choice) -> Self {
        match choice {
            Choice::Take(Color::Black) => Self::Play { black: chooser },
            Choice::Take(Color::White) => Self::Play { black: chooser.other() },
            Choice::AddTwo => Self::PlaceTwo,
        }
    }
}
