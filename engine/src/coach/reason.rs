//! Why a move is played, from what it changes on the board.

use gomoku_rules::{Color, Game, Move, Point, Rule};
use serde::{Deserialize, Serialize};

use super::{Outlook, RowKind, Shape, rows::rows_of};
use crate::board::{Board, Pattern};

/// The chief thing that a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// It makes and stops no more than another move, but the play after it is better.
    StandsBetter,
}

impl Reason {
    /// What `played` does for the colour to move in `game`, given the outlook that it leads to.
    pub fn of(game: &Game, played: Move, outlook: Outlook) -> Self {
        let Move::Place(point) = played else { return Self::Passes };
        let (rule, own, before) = (game.settings().rule, game.to_move(), game.board());
        let mut after = before.clone();
        after.set(point, Some(own));
        let made = Shape::on(rule, before, own, point);
        let count = |stones, kind| count_rows(rule, stones, own.other(), kind);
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

    /// What `better` does that the first move of `line` does not. The rest of `line` is the play
    /// that follows that other move.
    pub(super) fn to_prefer(game: &Game, better: Move, outlook: Outlook, line: &[Move]) -> Self {
        let chief = Self::of(game, better, outlook);
        let (Some(point), Some(other)) = (better.point(), line.first().and_then(|m| m.point()))
        else {
            return chief;
        };
        let (rule, own, before) = (game.settings().rule, game.to_move(), game.board());
        let [with_better, with_other] = [point, other].map(|stone| {
            let mut after = before.clone();
            after.set(stone, Some(own));
            after
        });
        let count = |stones, kind| count_rows(rule, stones, own.other(), kind);
        let leaves = |stones, at| Shape::on(rule, stones, own.other(), at);
        let tells_apart = |reason: &Self| match *reason {
            Self::StartsWin(_) | Self::HoldsOut | Self::TakesCenter => true,
            Self::Makes(shape) => Shape::on(rule, before, own, other) < Some(shape),
            Self::BlocksFour => {
                count(&with_better, RowKind::Four) < count(&with_other, RowKind::Four)
            }
            Self::BlocksOpenThree => {
                count(&with_better, RowKind::OpenThree) < count(&with_other, RowKind::OpenThree)
            }
            Self::Prevents(shape, at) => {
                // Either end of a three takes the point of a four, which tells neither apart.
                let is_more = shape.is_decisive() || leaves(&with_better, other) < Some(shape);
                is_more && leaves(&with_better, at) < leaves(&with_other, at)
            }
            _ => false,
        };
        let reply = line.get(1).and_then(|reply| reply.point());
        let allowed = reply.and_then(|at| Some((leaves(&with_other, at)?, at)));
        let prevents = |(shape, at)| Self::Prevents(shape, at);
        let reasons = [
            Some(chief),
            prevented(rule, [&with_other, &with_better], own.other(), point).map(prevents),
            Shape::on(rule, before, own, point).map(Self::Makes),
            allowed.map(prevents),
        ];
        reasons.into_iter().flatten().find(tells_apart).unwrap_or(Self::StandsBetter)
    }
}

fn count_rows(rule: Rule, stones: &gomoku_rules::Board, color: Color, kind: RowKind) -> usize {
    rows_of(rule, stones, color).iter().filter(|row| row.kind == kind).count()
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
