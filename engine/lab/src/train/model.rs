//! The network in floating point: where each weight lies, and how it becomes the engine's.
//!
//! Training learns more numbers than the engine reads. Each embedding is its own row plus rows
//! shared by similar shapes, and each further head is the first one plus a difference, so rare
//! shapes and rules borrow from common ones.

use std::ops::Range;

pub(super) use gomoku_engine::lab::layout::{FEATURES, HEADS, HIDDEN, HINTS, VIEW};
use gomoku_engine::lab::{self, layout};
use rand::RngExt;

use crate::random::Random;

pub(super) const WIDTH: usize = 2 * VIEW;

/// A dense layer's place in a head: a row of weights for each input, then a row of biases.
#[derive(Clone, Copy)]
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize>(usize);

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    pub(super) const fn weights(self) -> Range<usize> {
        self.0..self.0 + INPUTS * OUTPUTS
    }

    pub(super) const fn biases(self) -> Range<usize> {
        self.weights().end..self.weights().end + OUTPUTS
    }
}

pub(super) const TRUNK: Layer<WIDTH, HIDDEN> = Layer(0);
pub(super) const VALUE_HIDDEN: Layer<HIDDEN, HIDDEN> = Layer(TRUNK.biases().end);
pub(super) const VALUE: Layer<HIDDEN, 1> = Layer(VALUE_HIDDEN.biases().end);
pub(super) const POLICY: Layer<HIDDEN, WIDTH> = Layer(VALUE.biases().end);
pub(super) const FIRST_HINT: usize = POLICY.biases().end;
const LAYER_WEIGHTS: [Range<usize>; 4] =
    [TRUNK.weights(), VALUE_HIDDEN.weights(), VALUE.weights(), POLICY.weights()];

pub(super) const EMBEDDINGS: usize = FEATURES * WIDTH;
pub(super) const HEAD: usize = FIRST_HINT + HINTS;
/// The numbers that the engine reads.
pub(super) const WEIGHTS: usize = EMBEDDINGS + HEADS * HEAD;
const SHARED_ROWS: usize = 8 + 5 + 5 * 6;
/// The numbers that are learned: as many as the weights, then the shared rows.
pub(super) const PARAMETERS: usize = WEIGHTS + SHARED_ROWS * WIDTH;

/// The linear map from parameters to weights.
pub(super) struct Sharing {
    /// Each run of parameters that is added to a run of weights elsewhere, and where that starts.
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
                let start = WEIGHTS + shared * WIDTH;
                links.push((start..start + WIDTH, feature * WIDTH));
            }
        }
        links.extend((1..HEADS).map(|n| (EMBEDDINGS..EMBEDDINGS + HEAD, EMBEDDINGS + n * HEAD)));
        Self { links, units: (0..WEIGHTS).map(|index| (1 << scale(index)) as f32).collect() }
    }

    /// The weights, rounded as the engine will have them, so that training allows for it.
    pub(super) fn compose(&self, parameters: &[f32], weights: &mut [f32]) {
        weights.copy_from_slice(&parameters[..WEIGHTS]);
        for (source, target) in &self.links {
            add(&mut weights[*target..], &parameters[source.clone()]);
        }
        for (weight, unit) in weights.iter_mut().zip(&self.units) {
            *weight = (*weight * unit).round_ties_even() / unit;
        }
    }

    /// Turns the gradient of the weights, at the start of `gradient`, into the parameters'.
    pub(super) fn pull_back(&self, gradient: &mut [f32]) {
        for (source, target) in &self.links {
            let ranges = [source.clone(), *target..target + source.len()];
            if let Ok([source, target]) = gradient.get_disjoint_mut(ranges) {
                add(source, target);
            }
        }
    }

    /// The engine's weights file.
    pub(super) fn export(&self, parameters: &[f32]) -> Vec<u8> {
        let mut weights = vec![0.0; WEIGHTS];
        self.compose(parameters, &mut weights);
        let integers = weights.iter().zip(&self.units).map(|(weight, unit)| (weight * unit) as i16);
        integers.flat_map(i16::to_le_bytes).collect()
    }
}

fn scale(index: usize) -> u32 {
    match index.checked_sub(EMBEDDINGS).map(|index| index % HEAD) {
        None => layout::EMBEDDING_SCALE,
        Some(FIRST_HINT..) => layout::LOGIT_SCALE,
        Some(at) if LAYER_WEIGHTS.iter().any(|range| range.contains(&at)) => layout::WEIGHT_SCALE,
        Some(_) => layout::ACTIVATION_SCALE,
    }
}

/// Whether a parameter only refines a shared one, and so should stay small.
pub(super) fn is_refinement(index: usize) -> bool {
    index < EMBEDDINGS || (EMBEDDINGS + HEAD..WEIGHTS).contains(&index)
}

pub(super) fn random_parameters(random: &mut Random) -> Vec<f32> {
    let mut parameters = vec![0.0; PARAMETERS];
    let mut scatter = |range: Range<usize>, spread: f32| {
        parameters[range].fill_with(|| random.random_range(-spread..spread));
    };
    for range in LAYER_WEIGHTS {
        scatter(EMBEDDINGS + range.start..EMBEDDINGS + range.end, 0.2);
    }
    scatter(WEIGHTS..PARAMETERS, 0.15);
    // Most rows of five are empty, and would drown the rest.
    scatter(WEIGHTS + 8 * WIDTH..WEIGHTS + 9 * WIDTH, 0.01);
    scatter(WEIGHTS..WEIGHTS + WIDTH, 0.01);
    scatter(WEIGHTS + 13 * WIDTH..WEIGHTS + 19 * WIDTH, 0.01);
    parameters
}

#[inline(always)]
pub(super) fn add(sums: &mut [f32], terms: &[f32]) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term);
}
