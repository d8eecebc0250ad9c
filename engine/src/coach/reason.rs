//! Why a move is played, from what it changes on the board.

use gomoku_rules::{Color, Game, Move, Point, Rule};

use super::{Outlook, RowKind, Shape, rows::rows_of};
use crate::board::{Board, Pattern};

/// The chief thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It starts a forced win in this many moves.
    StartsWin(u8),
    /// It makes this shape.
    Makes(Shape),
    /// It stops a five.
    BlocksFour,
    /// It keeps a three from becoming an open four.
    BlocksOpenThree,
    /// It keeps the opponent from making this shape on this point.
    Prevents(Shape, Point),
    /// The game is lost, and this puts it off longest.
    HoldsOut,
    /// It is the first stone, with room on every side.
    TakesCenter,
    /// It makes and stops nothing yet, but stands well.
    Develops,
    /// It leaves an opening even, so that neither colour is a gift.
    Balances,
    /// It takes the colour that stands better in an opening.
    TakesBetterColor,
    /// Even the weakest of the moves to propose is as good as Black can have.
    OffersStrongMoves,
    /// It is the proposal that does least for Black.
    KeepsWeakest,
    /// It places no stone.
    Passes,
}

impl Reason {
    /// What `played` does for the colour to move in `game`, given the outlook that it leads to.
    pub fn of(game: &Game, played: Move, outlook: Outlook) -> Self {
        let Move::Place(point) = played else { return Self::Passes };
        let (rule, own, before) = (game.settings().rule, game.to_move(), game.board());
        let mut after = before.clone();
        after.set(point, Some(own));
        let made = Shape::on(rule, before, own, point);
        let count = |stones, kind| {
            rows_of(rule, stones, own.other()).iter().filter(|row| row.kind == kind).count()
        };
        let blocks = |kind| count(&after, kind) < count(before, kind);
        match (made, outlook) {
            (Some(shape), _) if shape >= Shape::Trap => return Self::Makes(shape),
            _ if blocks(RowKind::Four) => return Self::BlocksFour,
            (_, Outlook::Wins(moves)) => return Self::StartsWin(moves),
            _ if blocks(RowKind::OpenThree) => return Self::BlocksOpenThree,
            (_, Outlook::Loses(_)) => return Self::HoldsOut,
            _ => {}
        }
        match (made, prevented(rule, [before, &after], own.other(), point)) {
            (_, Some((shape, at))) if shape.is_decisive() => Self::Prevents(shape, at),
            (Some(shape), _) if shape >= Shape::DoubleTwo => Self::Makes(shape),
            (_, Some((shape, at))) => Self::Prevents(shape, at),
            (Some(shape), None) => Self::Makes(shape),
            _ if point == before.size().center() && before.stones().next().is_none() => {
                Self::TakesCenter
            }
            (None, None) => Self::Develops,
        }
    }
}

/// The greatest shape that the stone on `played` took from `opponent`: a decisive one anywhere,
/// or a three or four on that very point.
fn prevented(
    rule: Rule,
    [before, after]: [&gomoku_rules::Board; 2],
    opponent: Color,
    played: Point,
) -> Option<(Shape, Point)> {
    let board = Board::new(rule, before, opponent);
    let has_two_lines = |point: &Point| {
        let lines = board.patterns((*point).into(), opponent);
        lines.iter().filter(|&&line| line >= Pattern::OpenThree).count() > 1
    };
    let lost = |point| {
        let shape = Shape::on(rule, before, opponent, point)?;
        let is_gone = || !Shape::on(rule, after, opponent, point).is_some_and(Shape::is_decisive);
        let counts = if point == played { shape >= Shape::OpenThree } else { shape.is_decisive() };
        (counts && is_gone()).then_some((shape, point))
    };
    let points = before.vacant_points().filter(has_two_lines).chain([played]);
    points.filter_map(lost).max_by_key(|&(shape, _)| shape)
}
