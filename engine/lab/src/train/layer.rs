//! A dense layer, forward and backward.

use std::ops::Range;

use super::algebra::{add, add_scaled, dot, lanes};

/// The layer's place in a head: a row of weights for each input, then a row of biases.
#[derive(Clone, Copy)]
pub(super) struct Layer<const INPUTS: usize, const OUTPUTS: usize>(usize);

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    pub(super) const fn at(start: usize) -> Self {
        Self(start)
    }

    pub(super) const fn weights(self) -> Range<usize> {
        self.0..self.0 + INPUTS * OUTPUTS
    }

    pub(super) const fn biases(self) -> Range<usize> {
        self.weights().end..self.weights().end + OUTPUTS
    }

    #[inline(always)]
    pub(super) fn forward(self, head: &[f32], inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let mut outputs = [0.0; OUTPUTS];
        add(&mut outputs, &head[self.biases()]);
        for (row, &input) in head[self.weights()].as_chunks().0.iter().zip(inputs) {
            add_scaled(&mut outputs, row, input);
        }
        outputs
    }

    /// Adds to the layer's gradient in `slopes`, and returns the gradient of its inputs.
    #[inline(always)]
    pub(super) fn backward(
        self,
        head: &[f32],
        slopes: &mut [f32],
        inputs: &[f32; INPUTS],
        errors: &[f32; OUTPUTS],
    ) -> [f32; INPUTS] {
        add(&mut slopes[self.biases()], errors);
        for (row, &input) in slopes[self.weights()].as_chunks_mut().0.iter_mut().zip(inputs) {
            add_scaled(row, errors, input);
        }
        let rows = head[self.weights()].as_chunks().0;
        lanes(|input| dot(&rows[input], errors))
    }
}
