//! What a diagram shows.

use std::{collections::BTreeMap, ops::RangeInclusive};

use gomoku_rules::{Color, Point, Size, Symmetry};

use crate::{Key, Mark, NodeId, Record};

/// A cropped diagram has at least this many lines each way.
const LEAST_LINES: u8 = Size::MIN.get();

/// What a diagram shows on one point.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Spot {
    /// The stone.
    pub(super) stone: Option<Color>,
    /// The number of the move that placed it.
    pub(super) number: Option<usize>,
    /// A label, which is drawn in place of the number.
    pub(super) label: Option<String>,
    /// A shape, which is drawn in place of the number, or around the label.
    pub(super) mark: Option<Mark>,
}

/// A position with its move numbers, labels and marks.
///
/// ```
/// use gomoku_records::{Diagram, Style, read};
///
/// let record = &read(b"h8 i9 j10")?.records[0];
/// let diagram = Diagram::of(record, record.end_of_line(record.root())).cropped(2);
/// assert!(diagram.to_svg(Style::Print).starts_with("<svg"));
/// # Ok::<(), gomoku_records::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Diagram {
    pub(super) size: Size,
    pub(super) to_move: Color,
    pub(super) spots: BTreeMap<Point, Spot>,
    /// The lines to leave around all that is shown, if it is cropped.
    margin: Option<u8>,
}

impl Diagram {
    /// The whole board at `node`.
    pub fn of(record: &Record, node: NodeId) -> Self {
        let (board, to_move) = record.position_at(node);
        let mut spots: BTreeMap<Point, Spot> = BTreeMap::new();
        let mut number = 0;
        for node in record.path_to(node) {
            record.set_up(node).for_each(|(point, _)| drop(spots.remove(&point)));
            let Some((_, played)) = record.played(node) else { continue };
            number += 1;
            if let Some(point) = played.point() {
                spots.entry(point).or_default().number = Some(number);
            }
        }
        for (point, color) in board.stones() {
            spots.entry(point).or_default().stone = Some(color);
        }
        let last = record.played(node).and_then(|(_, played)| played.point());
        let own_name = last.zip(record.get(node, Key::NODE_NAME).map(String::from));
        for (point, label) in record.labels_shown(node).into_iter().chain(own_name) {
            spots.entry(point).or_default().label = Some(label);
        }
        for (point, mark) in record.marks(node) {
            spots.entry(point).or_default().mark = Some(mark);
        }
        Self { size: record.size(), to_move, spots, margin: None }
    }

    /// Without move numbers.
    pub fn unnumbered(mut self) -> Self {
        self.spots.values_mut().for_each(|spot| spot.number = None);
        self
    }

    /// Without the numbers of the moves before `first`, and with that move numbered `shown`.
    pub fn numbered_from(mut self, first: usize, shown: usize) -> Self {
        for spot in self.spots.values_mut() {
            spot.number = spot.number.and_then(|number| Some(number.checked_sub(first)? + shown));
        }
        self
    }

    /// Only the part of the board that is in use, with `margin` lines around it.
    pub fn cropped(self, margin: u8) -> Self {
        Self { margin: Some(margin), ..self }
    }

    /// Turned or mirrored.
    pub fn turned(self, symmetry: Symmetry) -> Self {
        let turn = |(point, spot)| (symmetry.apply(self.size, point), spot);
        Self { spots: self.spots.into_iter().map(turn).collect(), ..self }
    }

    /// The columns and the rows that are shown, counted from 0 at the bottom left.
    pub fn area(&self) -> [RangeInclusive<u8>; 2] {
        let last = self.size.get() - 1;
        [Point::column, Point::row].map(|line| {
            let lines = || self.spots.keys().map(|&point| line(point));
            let Some((margin, (low, high))) = self.margin.zip(lines().min().zip(lines().max()))
            else {
                return 0..=last;
            };
            let margin = margin.max((LEAST_LINES - 1).saturating_sub(high - low).div_ceil(2));
            let low = low.saturating_sub(margin).min(last + 1 - LEAST_LINES);
            low..=high.saturating_add(margin).clamp(low + LEAST_LINES - 1, last)
        })
    }
}
