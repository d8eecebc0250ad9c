//! The learned evaluation: a small integer network over line shapes.
//!
//! Each vacant point adds up a vector for its place on the board, and one for each of its lines
//! and each colour. The positive parts of those sums are pooled over the board, and some of them
//! along each line, where they tell which threats can join. Both pools feed a head. That gives the
//! value, how far a search may move it, and the weights that turn one point's sums and its lines'
//! pools into its policy logit.

mod evaluator;
pub(crate) mod features;
mod field;
mod ranked;
mod span;
#[cfg(test)]
mod tests;
mod weights;

pub(crate) use evaluator::{Evaluator, Guess};
use gomoku_rules::{Color, Rule};
pub(crate) use ranked::Ranked;
use span::{Span, Views};
pub use weights::{Weights, digest};

use crate::board::{Offset, Shape, Shapes, Threat};

/// Channels in one colour's view of a point.
pub(crate) const VIEW: usize = 32;
/// The channels of each view, from the first, that are also pooled along lines.
pub(crate) const STRAND: usize = VIEW / 2;
/// What a head reads and what its policy weighs: both views, and then both strands.
pub(crate) const SPAN: usize = 2 * (VIEW + STRAND);
/// The outputs of a head's first layer, and of the value's own.
pub(crate) const TRUNK: usize = 64;
pub(crate) const HIDDEN: usize = 32;
/// Rows of embeddings: the shapes of straight lines, then of diagonal ones, and then both again
/// for a colour that is restricted by forbidden moves.
pub(crate) const ROWS: usize = 4 * Shape::FEATURES;
/// Classes of points, by their distances from the two nearest edges.
pub(crate) const PLACES: usize = 64;
/// Classes of positions, by the greatest threat that each colour can make.
pub(crate) const TENSIONS: usize = Threat::COUNT * Threat::COUNT;
/// The value, its upside and its downside, padded to fill a vector.
pub(crate) const OUTPUTS: usize = 8;
/// In Renju's weights, one for each colour to move. In the others, the second is for Caro.
pub(crate) const HEADS: usize = 2;
/// Policy biases: by the two colours' threats, and by distance from each of the last two moves.
pub(crate) const HINTS: usize = 3 * 64;

/// Fixed-point units, as powers of two.
pub(crate) mod scale {
    pub(crate) const EMBEDDING: u32 = 6;
    /// The pool is a sum of embeddings, read as 16 times smaller.
    pub(crate) const POOL: u32 = EMBEDDING + 4;
    /// The squares of the lines' pools are summed, and read as this many times smaller.
    pub(crate) const SQUARES: u32 = 7;
    /// The policy reads them as this many times smaller.
    pub(crate) const CROSSING: u32 = 3;
    pub(crate) const WEIGHT: u32 = 10;
    pub(crate) const ACTIVATION: u32 = 8;
    pub(crate) const LOGIT: u32 = 6;
}

/// A dense layer. Inputs come in pairs, as the vector instructions multiply them.
#[repr(align(64))]
struct Layer<const PAIRS: usize, const OUTPUTS: usize> {
    weights: [[[i16; 2]; OUTPUTS]; PAIRS],
    /// In the units of an activation.
    biases: [i16; OUTPUTS],
}

impl<const PAIRS: usize, const OUTPUTS: usize> Layer<PAIRS, OUTPUTS> {
    fn read(numbers: &mut impl FnMut() -> i16) -> Self {
        let weights = std::array::from_fn(|_| {
            let rows: [[i16; OUTPUTS]; 2] = [read(numbers), read(numbers)];
            std::array::from_fn(|output| rows.map(|row| row[output]))
        });
        Self { weights, biases: read(numbers) }
    }
}

struct Head {
    trunk: Layer<{ SPAN / 2 }, TRUNK>,
    value_hidden: Layer<{ TRUNK / 2 }, HIDDEN>,
    value: Layer<{ HIDDEN / 2 }, OUTPUTS>,
    policy: Layer<{ TRUNK / 2 }, SPAN>,
    /// Added to the trunk's biases.
    tensions: [[i16; TRUNK]; TENSIONS],
    hints: Hints,
}

/// The policy biases, laid out to be looked up quickly.
struct Hints {
    /// By the threats that a move makes and stops.
    threats: [i16; 64],
    /// By its offset from the last move, and from the one before.
    offsets: [[i16; Offset::COUNT]; 2],
}

impl Hints {
    fn read(numbers: &mut impl FnMut() -> i16) -> Self {
        let spread = |classes: [i16; 64]| std::array::from_fn(|n| classes[Offset(n).class()]);
        Self { threats: read(numbers), offsets: [read(numbers), read(numbers)].map(spread) }
    }
}

impl Head {
    const NUMBERS: usize = (SPAN + 1 + TENSIONS) * TRUNK
        + (TRUNK + 1) * (HIDDEN + SPAN)
        + (HIDDEN + 1) * OUTPUTS
        + HINTS;
}

/// The weights, laid out for one rule.
struct Network {
    /// By [`Shapes::number`], what both colours' shapes add on a straight line and on a diagonal one.
    embeddings: Box<[[Span; 2]]>,
    /// What a point's distance from the edges adds to its views.
    places: [Views; PLACES],
    heads: Vec<Head>,
}

impl Network {
    /// How many numbers it has.
    const NUMBERS: usize = ROWS * SPAN + PLACES * VIEW + HEADS * Head::NUMBERS;

    /// Reads numbers in the order of the fields. An embedding has the shape's own colour first, and a
    /// place is the same for both. A layer is a row of weights for each input, then its biases.
    fn read(numbers: &[i16], rule: Rule) -> Self {
        let (rows, rest) = numbers.split_at(ROWS * SPAN);
        let embed = |line, shapes| {
            let [black, white] = Color::ALL.map(|color| {
                Span::from_seen(
                    &rows.as_chunks().0[features::row(rule, color, line, shapes)],
                    color,
                )
            });
            black.zip(&white, i16::wrapping_add)
        };
        let embeddings =
            Shapes::all(rule).iter().map(|&shapes| [embed(0, shapes), embed(2, shapes)]);
        let mut numbers = rest.iter().copied();
        let numbers = &mut || numbers.next().unwrap_or(0);
        let places = std::array::from_fn(|_| Views::alike(&read(numbers)));
        let heads = (0..HEADS).map(|_| Head {
            trunk: Layer::read(numbers),
            value_hidden: Layer::read(numbers),
            value: Layer::read(numbers),
            policy: Layer::read(numbers),
            tensions: std::array::from_fn(|_| read(numbers)),
            hints: Hints::read(numbers),
        });
        Self { embeddings: embeddings.collect(), places, heads: heads.collect() }
    }
}

fn read<const N: usize>(numbers: &mut impl FnMut() -> i16) -> [i16; N] {
    std::array::from_fn(|_| numbers())
}
