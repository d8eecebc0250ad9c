//! Opening rules, each a table of steps: who places the first stones, and who gets which colour.

use serde::{Deserialize, Serialize};

use crate::{
    Color::{Black, White},
    Pick, Size,
    Zone::{Anywhere, Outside, Within},
    parse::{text_by_name, variant_names},
    stage::{
        BLACK, Stage,
        Task::{Choose, ChooseOr, Declare, Keep, Propose, ProposeDeclared, Stone},
        WHITE,
    },
};

// A colour in these tables stands for the seat that holds it at that moment. The first seat
// begins as Black, and the stones' own colours alternate whoever places them.

const PRO: &[Stage] =
    &[(Black, Stone(Within(1))), (White, Stone(Anywhere)), (Black, Stone(Outside(5)))];

const LONG_PRO: &[Stage] =
    &[(Black, Stone(Within(1))), (White, Stone(Anywhere)), (Black, Stone(Outside(7)))];

const SWAP_FIRST: &[Stage] = &[(Black, Stone(Anywhere)), (White, Choose)];

const SWAP: &[Stage] = &[
    (Black, Stone(Anywhere)),
    (Black, Stone(Anywhere)),
    (Black, Stone(Anywhere)),
    (White, Choose),
];

const SWAP2: &[Stage] = &[
    (Black, Stone(Anywhere)),
    (Black, Stone(Anywhere)),
    (Black, Stone(Anywhere)),
    (White, ChooseOr(&[BLACK, WHITE, Pick::Two], TWO_MORE)),
];

const TWO_MORE: &[Stage] = &[(White, Stone(Anywhere)), (White, Stone(Anywhere)), (Black, Choose)];

const RIF: &[Stage] = &[
    (Black, Stone(Within(1))),
    (Black, Stone(Within(3))),
    (Black, Stone(Within(5))),
    (White, Choose),
    (White, Stone(Anywhere)),
    (Black, Propose(2)),
    (White, Keep),
    (White, Stone(Anywhere)),
];

const YAMAGUCHI: &[Stage] = &[
    (Black, Stone(Within(1))),
    (Black, Stone(Within(3))),
    (Black, Stone(Within(5))),
    (Black, Declare(u16::MAX)),
    (White, Choose),
    (White, Stone(Anywhere)),
    (Black, ProposeDeclared),
    (White, Keep),
    (White, Stone(Anywhere)),
];

const SOOSORV8: &[Stage] = &[
    (Black, Stone(Within(1))),
    (Black, Stone(Within(3))),
    (Black, Stone(Within(5))),
    (White, Choose),
    (White, Stone(Anywhere)),
    (White, Declare(8)),
    (Black, Choose),
    (Black, ProposeDeclared),
    (White, Keep),
    (White, Stone(Anywhere)),
];

const TARAGUCHI10: &[Stage] = &[
    (Black, Stone(Within(1))),
    (White, Choose),
    (White, Stone(Within(3))),
    (Black, Choose),
    (Black, Stone(Within(5))),
    (White, Choose),
    (White, Stone(Within(7))),
    (Black, ChooseOr(&[BLACK, WHITE, Pick::Ten], TEN_FIFTHS)),
    (Black, Stone(Within(9))),
    (White, Choose),
    (White, Stone(Anywhere)),
];

const TEN_FIFTHS: &[Stage] = &[(Black, Propose(10)), (White, Keep), (White, Stone(Anywhere))];

/// How a game begins.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    strum::IntoStaticStr,
    strum::VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Opening {
    /// The first seat plays Black and starts anywhere.
    #[default]
    Free,
    /// One seat places three stones, and the other picks a colour or adds two more.
    Swap2,
    /// Black starts in the centre, and plays its second stone outside 5×5.
    Pro,
    /// Black starts in the centre, and plays its second stone outside 7×7.
    LongPro,
    /// One seat places one stone, and the other picks a colour.
    SwapFirst,
    /// One seat places three stones, and the other picks a colour.
    Swap,
    /// A named opening, a swap, and two proposals for move 5.
    Rif,
    /// A named opening and a number, a swap, and that many proposals for move 5.
    Yamaguchi,
    /// A named opening, a swap, move 4 and a number up to 8, a swap, and that many proposals.
    Soosorv8,
    /// A swap after each of five moves, or ten proposals for move 5 in place of the last two.
    Taraguchi10,
}

impl Opening {
    /// The smallest board that holds every zone of the opening.
    pub fn smallest_board(self) -> Size {
        let lines = self.stages().iter().map(|(_, task)| task.lines_needed()).max();
        lines.and_then(Size::new).unwrap_or(Size::MIN)
    }

    pub(crate) const fn stages(self) -> &'static [Stage] {
        match self {
            Self::Free => &[],
            Self::Swap2 => SWAP2,
            Self::Pro => PRO,
            Self::LongPro => LONG_PRO,
            Self::SwapFirst => SWAP_FIRST,
            Self::Swap => SWAP,
            Self::Rif => RIF,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Soosorv8 => SOOSORV8,
            Self::Taraguchi10 => TARAGUCHI10,
        }
    }
}

variant_names!(Opening);
text_by_name!(Opening);
