//! The forward and backward pass over one position.

use std::array;

use gomoku_engine::lab::{Inputs, PointInputs, layout};

use super::model::{
    EMBEDDINGS, FIRST_HINT, HEAD, HIDDEN, Layer, POLICY, TRUNK, VALUE, VALUE_HIDDEN, VIEW, WIDTH,
    add,
};

/// The mover's view of a point, then the opponent's.
pub(super) type Views = [f32; WIDTH];

const POOL_FACTOR: f32 = 1.0 / (1 << (layout::POOL_SCALE - layout::EMBEDDING_SCALE)) as f32;

/// What a position should be judged to be, and how much each part of that counts.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub(super) chance: f32,
    pub(super) policy_weight: f32,
}

/// Errors, summed over positions.
#[derive(Clone, Copy, Default)]
pub(super) struct Losses {
    pub(super) positions: f64,
    /// The divergence of the chance to win from its target.
    pub(super) value: f64,
    pub(super) ranked: f64,
    /// The cross-entropy of the best move.
    pub(super) policy: f64,
}

/// One position's activations.
#[derive(Default)]
pub(super) struct Pass {
    points: Vec<Views>,
    /// For each point its policy logit, and later that logit's gradient.
    logits: Vec<f32>,
}

/// The head's activations.
struct Judgement {
    pool: Views,
    trunk: [f32; HIDDEN],
    hidden: [f32; HIDDEN],
    value: f32,
    policy: Views,
}

impl Pass {
    /// The sum of the points' activations.
    pub(super) fn pool(&mut self, weights: &[f32], points: &[PointInputs]) -> Views {
        let rows = weights[..EMBEDDINGS].as_chunks::<WIDTH>().0;
        let mut pool = [0.0; WIDTH];
        self.points.clear();
        for PointInputs { features: [own, other], .. } in points {
            let sum = |features: &[u16; 4]| -> Views {
                let [a, b, c, d] = features.map(|feature| &rows[usize::from(feature)]);
                lanes(|i| a[i] + b[i] + c[i] + d[i])
            };
            let (mut sums, crossed) = (sum(own), sum(other));
            add(&mut sums[..VIEW], &crossed[VIEW..]);
            add(&mut sums[VIEW..], &crossed[..VIEW]);
            let active = lanes(|i| rectify(sums[i]));
            add(&mut pool, &active);
            self.points.push(active);
        }
        pool
    }

    /// The value logit, with the policy logits left in `self`.
    #[cfg(test)]
    pub(super) fn infer(
        &mut self,
        weights: &[f32],
        empty: &Views,
        inputs: &Inputs,
    ) -> (f32, &[f32]) {
        (self.forward(weights, empty, inputs).value, &self.logits)
    }

    /// Adds the position's errors to `losses`, and their gradient to `gradient` if there is one.
    /// Returns the gradient of the pool.
    pub(super) fn learn(
        &mut self,
        weights: &[f32],
        empty_pool: &Views,
        (inputs, target): (&Inputs, Target),
        losses: &mut Losses,
        gradient: Option<&mut [f32]>,
    ) -> Views {
        let judged = self.forward(weights, empty_pool, inputs);
        let chance = 1.0 / (1.0 + (-judged.value).exp());
        let surprise = |p: f32, q: f32| p * ((p + 1e-6) / (q + 1e-6)).ln();
        losses.positions += 1.0;
        losses.value += f64::from(
            surprise(target.chance, chance) + surprise(1.0 - target.chance, 1.0 - chance),
        );
        self.compare_policy(inputs.best, target.policy_weight, losses);
        gradient.map_or([0.0; WIDTH], |gradient| {
            self.backward(weights, inputs, &judged, chance - target.chance, gradient)
        })
    }

    fn forward(&mut self, weights: &[f32], empty_pool: &Views, inputs: &Inputs) -> Judgement {
        let head = &weights[EMBEDDINGS + inputs.head * HEAD..][..HEAD];
        let pool = self.pool(weights, &inputs.points);
        let pool = lanes(|i| (pool[i] - empty_pool[i]) * POOL_FACTOR);
        let trunk = TRUNK.forward(head, &pool).map(rectify);
        let hidden = VALUE_HIDDEN.forward(head, &trunk).map(rectify);
        let [value] = VALUE.forward(head, &hidden);
        let policy = POLICY.forward(head, &trunk);
        let logit = |(active, point): (&Views, &PointInputs)| match point.hints {
            Some(hints) => {
                let hints = hints.iter().map(|&hint| head[FIRST_HINT + usize::from(hint)]);
                dot(active, &policy) + hints.sum::<f32>()
            }
            None => f32::NEG_INFINITY,
        };
        self.logits.clear();
        self.logits.extend(self.points.iter().zip(&inputs.points).map(logit));
        Judgement { pool, trunk, hidden, value, policy }
    }

    /// Replaces the logits with the gradient of the weighted cross-entropy.
    fn compare_policy(&mut self, best: Option<usize>, weight: f32, losses: &mut Losses) {
        let Some(best) = best.filter(|_| weight > 0.0) else { return self.logits.fill(0.0) };
        let top = self.logits.iter().copied().fold(f32::NEG_INFINITY, f32::max);
        // Negligible odds are made zero, because subnormal numbers are slow.
        let odds = |logit: f32| if logit > top - 20.0 { (logit - top).exp() } else { 0.0 };
        self.logits.iter_mut().for_each(|logit| *logit = odds(*logit));
        let total: f32 = self.logits.iter().sum();
        losses.ranked += 1.0;
        losses.policy -= f64::from((self.logits[best] / total + 1e-9).ln());
        self.logits.iter_mut().for_each(|odds| *odds *= weight / total);
        self.logits[best] -= weight;
    }

    fn backward(
        &self,
        weights: &[f32],
        inputs: &Inputs,
        judged: &Judgement,
        value_error: f32,
        gradient: &mut [f32],
    ) -> Views {
        let start = EMBEDDINGS + inputs.head * HEAD;
        let (head, slopes) = (&weights[start..][..HEAD], &mut gradient[start..][..HEAD]);
        let mut policy = [0.0; WIDTH];
        for ((active, point), &error) in self.points.iter().zip(&inputs.points).zip(&self.logits) {
            if let Some(hints) = point.hints {
                add(&mut policy, &lanes::<WIDTH>(|i| active[i] * error));
                hints.iter().for_each(|&hint| slopes[FIRST_HINT + usize::from(hint)] += error);
            }
        }
        let hidden = VALUE.backward(head, slopes, &judged.hidden, &[value_error]);
        let hidden = gate(&judged.hidden, &hidden);
        let mut trunk = VALUE_HIDDEN.backward(head, slopes, &judged.trunk, &hidden);
        add(&mut trunk, &POLICY.backward(head, slopes, &judged.trunk, &policy));
        let pool = TRUNK.backward(head, slopes, &judged.pool, &gate(&judged.trunk, &trunk));
        let pool = pool.map(|slope| slope * POOL_FACTOR);
        self.spread(&inputs.points, gradient, |n| {
            lanes(|i| pool[i] + self.logits[n] * judged.policy[i])
        });
        pool
    }

    /// Passes the gradient of each point's activations on to its embeddings.
    pub(super) fn spread(
        &self,
        points: &[PointInputs],
        gradient: &mut [f32],
        slope_of: impl Fn(usize) -> Views,
    ) {
        let rows = gradient[..EMBEDDINGS].as_chunks_mut::<WIDTH>().0;
        for (n, (active, point)) in self.points.iter().zip(points).enumerate() {
            let slope = gate(active, &slope_of(n));
            let mut crossed = slope;
            crossed[..VIEW].copy_from_slice(&slope[VIEW..]);
            crossed[VIEW..].copy_from_slice(&slope[..VIEW]);
            for (features, slope) in point.features.iter().zip([slope, crossed]) {
                features.iter().for_each(|&feature| add(&mut rows[usize::from(feature)], &slope));
            }
        }
    }
}

impl<const INPUTS: usize, const OUTPUTS: usize> Layer<INPUTS, OUTPUTS> {
    fn forward(self, head: &[f32], inputs: &[f32; INPUTS]) -> [f32; OUTPUTS] {
        let mut outputs = array::from_fn(|i| head[self.biases().start + i]);
        for (row, input) in head[self.weights()].as_chunks::<OUTPUTS>().0.iter().zip(inputs) {
            add(&mut outputs, &lanes::<OUTPUTS>(|i| row[i] * input));
        }
        outputs
    }

    /// Adds to the layer's gradient in `slopes`, and returns the gradient of its inputs.
    fn backward(
        self,
        head: &[f32],
        slopes: &mut [f32],
        inputs: &[f32; INPUTS],
        errors: &[f32; OUTPUTS],
    ) -> [f32; INPUTS] {
        add(&mut slopes[self.biases()], errors);
        for (row, input) in
            slopes[self.weights()].as_chunks_mut::<OUTPUTS>().0.iter_mut().zip(inputs)
        {
            add(row, &lanes::<OUTPUTS>(|i| errors[i] * input));
        }
        let rows = head[self.weights()].as_chunks::<OUTPUTS>().0;
        array::from_fn(|input| dot(&rows[input], errors))
    }
}

/// Like `array::from_fn`, in a form that is always vectorised.
#[inline(always)]
fn lanes<const N: usize>(lane: impl Fn(usize) -> f32) -> [f32; N] {
    let mut lanes = [0.0; N];
    lanes.iter_mut().enumerate().for_each(|(i, value)| *value = lane(i));
    lanes
}

#[inline(always)]
fn rectify(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// The gradient before a rectifier.
#[inline(always)]
fn gate<const N: usize>(active: &[f32; N], slope: &[f32; N]) -> [f32; N] {
    lanes(|i| if active[i] > 0.0 { slope[i] } else { 0.0 })
}

/// Sums by halves, because the compiler may not reorder a running sum to vectorise it.
#[inline(always)]
fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    const { assert!(N.is_power_of_two()) };
    let mut terms: [f32; N] = lanes(|i| a[i] * b[i]);
    for level in (0..N.ilog2()).rev() {
        let (low, high) = terms.split_at_mut(1 << level);
        add(low, high);
    }
    terms[0]
}
