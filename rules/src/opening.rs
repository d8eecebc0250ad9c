//! Opening procedures: who places the first stones, and who gets which colour.

use crate::{
    Color::{Black, White},
    Pick,
    parse::text_by_name,
    procedure::{
        BLACK, Stage,
        Task::{Choose, ChooseOr, Stone},
        WHITE,
    },
};

// A colour in these tables stands for the seat that holds it at that moment.
const SWAP2: &[Stage] = &[
    (Black, Stone),
    (Black, Stone),
    (Black, Stone),
    (White, ChooseOr(&[BLACK, WHITE, Pick::Two], TWO_MORE)),
];
const TWO_MORE: &[Stage] = &[(White, Stone), (White, Stone), (Black, Choose)];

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

    pub(crate) const fn stages(self) -> &'static [Stage] {
        match self {
            Self::Free => &[],
            Self::Swap2 => SWAP2,
        }
    }
}

text_by_name!(Opening);
