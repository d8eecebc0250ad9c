//! The network in floating point: where each weight lies, and how it becomes the engine's.
//!
//! Training learns more numbers than the engine reads. Each embedding is its own row plus rows
//! shared by similar shapes. A diagonal shape is the straight one plus a difference, and so are a
//! restricted colour's shapes and the second head, so rare shapes and rules borrow from common ones.

use std::ops::Range;

pub(super) use gomoku_engine::lab::layout::{HIDDEN, OUTPUTS, STRAND, TRUNK, VIEW};
use gomoku_engine::lab::{
    self, Weights,
    layout::{self, FEATURES, HEADS, HINTS, PLACES, ROWS, TENSIONS},
};
use rand::RngExt;

use super::{algebra::add, layer::Layer};
use crate::random::Random;

pub(super) const WIDTH: usize = 2 * VIEW;
pub(super) const SPAN: usize = WIDTH + 2 * STRAND;

pub(super) const FIRST: Layer<SPAN, TRUNK> = Layer::at(0);
pub(super) const VALUE_HIDDEN: Layer<TRUNK, HIDDEN> = Layer::at(FIRST.biases().end);
pub(super) const VALUE: Layer<HIDDEN, OUTPUTS> = Layer::at(VALUE_HIDDEN.biases().end);
pub(super) const POLICY: Layer<TRUNK, SPAN> = Layer::at(VALUE.biases().end);
pub(super) const FIRST_TENSION: usize = POLICY.biases().end;
pub(super) const FIRST_HINT: usize = FIRST_TENSION + TENSIONS * TRUNK;
pub(super) const HEAD: usize = FIRST_HINT + HINTS;
const LAYER_WEIGHTS: [Range<usize>; 4] =
    [FIRST.weights(), VALUE_HIDDEN.weights(), VALUE.weights(), POLICY.weights()];

pub(super) const FIRST_PLACE: usize = ROWS * SPAN;
pub(super) const FIRST_HEAD: usize = FIRST_PLACE + PLACES * VIEW;
/// The numbers that the engine reads.
pub(super) const WEIGHTS: usize = FIRST_HEAD + HEADS * HEAD;
/// Straight shapes and diagonal ones, for an ordinary colour and a restricted one.
const TABLES: usize = ROWS / FEATURES;
const TABLE: usize = FEATURES * SPAN;
const SHARED_ROWS: usize = 8 + 5 + 5 * 6;
/// The numbers that are learned: as many as the weights, then the shared rows of each table.
pub(super) const PARAMETERS: usize = WEIGHTS + TABLES * SHARED_ROWS * SPAN;

/// Enough for the shared rows to settle when weights are taken apart.
const SHARING_ROUNDS: usize = 30;

/// The parameters but for the weights of the first head's wide layers, in runs, and whether a run
/// only refines others and so should stay small.
pub(super) const RUNS: [(Range<usize>, bool); 6] = [
    (0..FIRST_HEAD, true),
    (in_first_head(FIRST.biases()), false),
    (in_first_head(VALUE_HIDDEN.biases().start..VALUE.biases().end), false),
    (in_first_head(POLICY.biases().start..HEAD), false),
    (FIRST_HEAD + HEAD..WEIGHTS, true),
    (WEIGHTS..PARAMETERS, false),
];

pub(super) const fn in_first_head(range: Range<usize>) -> Range<usize> {
    FIRST_HEAD + range.start..FIRST_HEAD + range.end
}

/// The linear map from parameters to weights.
pub(super) struct Sharing {
    /// In order, each run of numbers that is added to a run of weights, and where that starts.
    links: Vec<(Range<usize>, usize)>,
    /// For each weight, the integer that stands for 1.
    units: Vec<f32>,
}

impl Sharing {
    pub(super) fn new() -> Self {
        let mut links = Vec::new();
        for (feature, (pattern, rows)) in lab::feature_traits().into_iter().enumerate() {
            let most = rows.iter().copied().max().unwrap_or(0);
            let fullest = rows.iter().filter(|&&stones| stones == most).count();
            let by_row = rows.iter().map(|&stones| 8 + stones as usize);
            for shared in by_row.chain([pattern, 13 + 6 * most as usize + fullest]) {
                for table in 0..TABLES {
                    let start = WEIGHTS + (table * SHARED_ROWS + shared) * SPAN;
                    links.push((start..start + SPAN, (table * FEATURES + feature) * SPAN));
                }
            }
        }
        links.extend([0, 2 * TABLE].map(|straight| (straight..straight + TABLE, straight + TABLE)));
        links.push((0..2 * TABLE, 2 * TABLE));
        links.extend((1..HEADS).map(|n| (FIRST_HEAD..FIRST_HEAD + HEAD, FIRST_HEAD + n * HEAD)));
        Self { links, units: (0..WEIGHTS).map(|index| (1 << scale(index)) as f32).collect() }
    }

    /// Puts the weights at the start of `weights`, which is as long as `parameters`. They are
    /// rounded as the engine will have them, so that training allows for it.
    pub(super) fn compose(&self, parameters: &[f32], weights: &mut [f32]) {
        weights.copy_from_slice(parameters);
        for link in &self.links {
            if let Some([source, target]) = ends(link, weights) {
                add(target, source);
            }
        }
        for (weight, unit) in weights.iter_mut().zip(&self.units) {
            *weight = (*weight * unit).round_ties_even() / unit;
        }
    }

    /// Turns the gradient of the weights, at the start of `gradient`, into the parameters'.
    pub(super) fn pull_back(&self, gradient: &mut [f32]) {
        for link in self.links.iter().rev() {
            if let Some([source, target]) = ends(link, gradient) {
                add(source, target);
            }
        }
    }

    /// The engine's weights file.
    pub(super) fn export(&self, parameters: &[f32]) -> Vec<u8> {
        let mut weights = vec![0.0; PARAMETERS];
        self.compose(parameters, &mut weights);
        let integers = weights.iter().zip(&self.units).map(|(weight, unit)| (weight * unit) as i16);
        Weights::pack(integers.collect())
    }

    /// Parameters that export as `file`, if it is a weights file.
    pub(super) fn import(&self, file: &[u8]) -> Option<Vec<f32>> {
        let integers = Weights::unpack(file)?.into_iter();
        let mut parameters: Vec<_> =
            integers.zip(&self.units).map(|(integer, unit)| f32::from(integer) / unit).collect();
        parameters.resize(PARAMETERS, 0.0);
        for link in self.links.iter().rev() {
            if let Some([source, target]) = ends(link, &mut parameters) {
                add(target, &source.iter().map(|number| -number).collect::<Vec<_>>());
            }
        }
        // Training shrinks a shape's own row, so all that can be shared must move out of it.
        let shared_rows = (WEIGHTS..PARAMETERS).step_by(SPAN);
        std::iter::repeat_n(shared_rows, SHARING_ROUNDS)
            .flatten()
            .for_each(|shared| self.share_out(shared, &mut parameters));
        Some(parameters)
    }

    /// Moves some of what its users have in common to the row at `shared`. No weight changes.
    fn share_out(&self, shared: usize, parameters: &mut [f32]) {
        let links = self.links.iter().filter(|(source, _)| source.start == shared);
        let users: Vec<_> = links.map(|&(_, target)| target).collect();
        // A shape may use a row several times, and its links then lie side by side.
        let weight: usize = users.chunk_by(|a, b| a == b).map(|uses| uses.len().pow(2)).sum();
        for lane in 0..SPAN {
            let sum: f32 = users.iter().map(|user| parameters[user + lane]).sum();
            let common = sum / weight.max(1) as f32;
            parameters[shared + lane] += common;
            users.iter().for_each(|user| parameters[user + lane] -= common);
        }
    }
}

fn ends<'a>(
    (source, target): &(Range<usize>, usize),
    numbers: &'a mut [f32],
) -> Option<[&'a mut [f32]; 2]> {
    numbers.get_disjoint_mut([source.clone(), *target..target + source.len()]).ok()
}

fn scale(index: usize) -> u32 {
    match index.checked_sub(FIRST_HEAD).map(|index| index % HEAD) {
        None => layout::EMBEDDING_SCALE,
        Some(FIRST_HINT..) => layout::LOGIT_SCALE,
        Some(at) if LAYER_WEIGHTS.iter().any(|range| range.contains(&at)) => layout::WEIGHT_SCALE,
        Some(_) => layout::ACTIVATION_SCALE,
    }
}

pub(super) fn random_parameters(random: &mut Random) -> Vec<f32> {
    let mut parameters = vec![0.0; PARAMETERS];
    let mut scatter = |range: Range<usize>, spread: f32| {
        parameters[range].fill_with(|| random.random_range(-spread..spread));
    };
    for (range, spread) in LAYER_WEIGHTS.into_iter().zip([0.15, 0.2, 0.2, 0.03]) {
        scatter(in_first_head(range), spread);
    }
    let shared = |rows: Range<usize>| WEIGHTS + rows.start * SPAN..WEIGHTS + rows.end * SPAN;
    scatter(shared(0..SHARED_ROWS), 0.15);
    // Most rows of five are empty, and would drown the rest.
    for rows in [0..1, 8..9, 13..19] {
        scatter(shared(rows), 0.01);
    }
    parameters
}
