//! What an opening's table is made of.

use crate::{Color, Pick, Zone};

/// A row of an opening's table: the colour whose holder acts, and what it does.
pub(crate) type Stage = (Color, Task);

pub(crate) const BLACK: Pick = Pick::Color(Color::Black);
pub(crate) const WHITE: Pick = Pick::Color(Color::White);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Place the next stone.
    Stone(Zone),
    /// Take a colour.
    Choose,
    /// Take one of these. A pick that is no colour goes on with the other table.
    ChooseOr(&'static [Pick], &'static [Stage]),
    /// Declare a number of proposals, up to this one.
    Declare(u16),
    /// Propose this many moves.
    Propose(u16),
    /// Propose as many moves as were declared.
    ProposeDeclared,
    /// Play one of the proposals.
    Keep,
}

impl Task {
    /// How many lines a board needs for this task.
    pub(crate) fn lines_needed(self) -> u8 {
        match self {
            Self::Stone(Zone::Within(side)) => side,
            Self::Stone(Zone::Outside(side)) => side + 1,
            Self::ChooseOr(_, table) => {
                table.iter().map(|(_, task)| task.lines_needed()).max().unwrap_or(0)
            }
            Self::Stone(Zone::Anywhere)
            | Self::Choose
            | Self::Declare(_)
            | Self::Propose(_)
            | Self::ProposeDeclared
            | Self::Keep => 0,
        }
    }
}
