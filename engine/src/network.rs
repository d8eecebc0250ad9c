//! The learned evaluation: a small integer network over line shapes.
//!
//! Each vacant point adds up a vector for each of its lines and each colour. The positive parts
//! of those sums, pooled over the board, feed a value head. The same head gives the weights
//! that turn one point's sums into its policy logit.

mod evaluator;
mod kernels;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

pub(crate) use evaluator::{Evaluator, Ranked};
use gomoku_rules::{Color, Rule};

use crate::board::{Board, Cell, Shape, Threat};

/// Channels in one colour's view of a point.
pub(crate) const VIEW: usize = 32;
/// Both views, side by side.
pub(crate) const WIDTH: usize = 2 * VIEW;
pub(crate) const HIDDEN: usize = 32;
/// One for freestyle and Standard, one for each colour to move in Renju, and one for Caro.
pub(crate) const HEADS: usize = 4;
/// Policy biases: by the two colours' threats, and by distance from each of the last two moves.
pub(crate) const HINTS: usize = 3 * 64;

/// Fixed-point units, as powers of two.
pub(crate) mod scale {
    pub(crate) const EMBEDDING: u32 = 6;
    /// The pool is a sum of embeddings, read as 16 times smaller.
    pub(crate) const POOL: u32 = EMBEDDING + 4;
    pub(crate) const WEIGHT: u32 = 10;
    pub(crate) const ACTIVATION: u32 = 8;
    pub(crate) const LOGIT: u32 = 6;
}

/// Two views of a point: Black's then White's on the board, the mover's first in a head.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
struct Views([[i16; VIEW]; 2]);

impl Views {
    const ZERO: Self = Self([[0; VIEW]; 2]);

    fn seen_by(&self, color: Color) -> Self {
        Self([self.0[color as usize], self.0[color.other() as usize]])
    }
}

/// A dense layer. Inputs come in pairs, as the vector instructions multiply them.
#[repr(align(64))]
struct Layer<const PAIRS: usize, const OUTPUTS: usize> {
    weights: [[[i16; 2]; OUTPUTS]; PAIRS],
    /// In the units of an activation.
    biases: [i16; OUTPUTS],
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    const NUMBERS: usize = (2 * PAIRS + 1) * OUTPUTS;

    fn read(numbers: &mut impl FnMut() -> i16) -> Self {
        let weights = std::array::from_fn(|_| {
            let rows: [[i16; OUTPUTS]; 2] = [read(numbers), read(numbers)];
            std::array::from_fn(|output| rows.map(|row| row[output]))
        });
        Self { weights, biases: read(numbers) }
    }
}

struct Head {
    trunk: Layer<VIEW, HIDDEN>,
    value_hidden: Layer<{ HIDDEN / 2 }, HIDDEN>,
    value: Layer<{ HIDDEN / 2 }, 1>,
    policy: Layer<{ HIDDEN / 2 }, WIDTH>,
    hints: [i16; HINTS],
}

impl Head {
    const NUMBERS: usize = Layer::<VIEW, HIDDEN>::NUMBERS
        + Layer::<{ HIDDEN / 2 }, HIDDEN>::NUMBERS
        + Layer::<{ HIDDEN / 2 }, 1>::NUMBERS
        + Layer::<{ HIDDEN / 2 }, WIDTH>::NUMBERS
        + HINTS;
}

/// The weights.
pub(crate) struct Network {
    /// By feature: the view of the shape's own colour, then the other colour's.
    embeddings: Box<[Views; Shape::FEATURES]>,
    heads: [Head; HEADS],
}

impl Network {
    /// The length of a weights file.
    pub(crate) const BYTES: usize = 2 * (Shape::FEATURES * WIDTH + HEADS * Head::NUMBERS);

    pub(crate) fn built_in() -> Arc<Self> {
        static BUILT_IN: LazyLock<Arc<Network>> =
            LazyLock::new(|| Arc::new(Network::read(include_bytes!("../weights.bin"))));
        Arc::clone(&BUILT_IN)
    }

    /// Reads little-endian 16-bit numbers in the order of the fields. A layer is a row of weights
    /// for each input, then its biases.
    pub(crate) fn read(bytes: &[u8; Self::BYTES]) -> Self {
        let mut pairs = bytes.as_chunks().0.iter();
        let numbers = &mut || pairs.next().map_or(0, |&pair| i16::from_le_bytes(pair));
        let mut embeddings = Box::new([Views::ZERO; Shape::FEATURES]);
        embeddings.fill_with(|| Views([read(numbers), read(numbers)]));
        let heads = std::array::from_fn(|_| Head {
            trunk: Layer::read(numbers),
            value_hidden: Layer::read(numbers),
            value: Layer::read(numbers),
            policy: Layer::read(numbers),
            hints: read(numbers),
        });
        Self { embeddings, heads }
    }
}

fn read<const N: usize>(numbers: &mut impl FnMut() -> i16) -> [i16; N] {
    std::array::from_fn(|_| numbers())
}

/// The head that judges positions with `to_move` to move.
pub(crate) fn head_index(rule: Rule, to_move: Color) -> usize {
    match rule {
        Rule::Renju => 1 + to_move as usize,
        Rule::Caro => 3,
        _ => 0,
    }
}

/// The policy biases that apply to a move on `cell`.
#[inline(always)]
pub(crate) fn hints(board: &Board, cell: Cell) -> [usize; 3] {
    let threat = |color| board.threat(cell, color) as usize;
    let distance = |from: Cell| cell.offset_class(from);
    let (own, [last, before]) = (board.to_move(), board.recent());
    [threat(own) * Threat::COUNT + threat(own.other()), 64 + distance(last), 128 + distance(before)]
}
