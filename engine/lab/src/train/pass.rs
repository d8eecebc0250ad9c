//! The forward and backward pass over one game.

use gomoku_engine::lab::{Position, Trace, Tracer, layout};
use gomoku_rules::Color;

use super::{
    algebra::{add, add_scaled, dot, gate, lanes, rectified},
    model::{
        self, FIRST_HEAD, FIRST_HINT, FIRST_TENSION, HEAD, HIDDEN, OUTPUTS, SPAN, TRUNK, WIDTH,
    },
    points::{Points, Strands, Views, seen_by},
    targets::{Lesson, Losses},
};

const SQUARES_FACTOR: f32 = 1.0 / (1 << layout::SQUARES_SCALE) as f32;
const CROSSING_FACTOR: f32 = 1.0 / (1 << layout::CROSSING_SCALE) as f32;
/// Where the engine's sum of squares saturates.
const MOST_SQUARES: f32 = (1 << (i16::BITS - 1 - layout::POOL_SCALE)) as f32;

/// One game's activations, and room for their gradients.
pub(super) struct Pass {
    tracer: Tracer,
    pub(super) trace: Trace,
    /// How many of the trace's changes the pools have come past.
    changes: usize,
    points: Points,
    slopes: Points,
    /// For each candidate of one position its policy logit, and later that logit's gradient.
    pub(super) logits: Vec<f32>,
}

/// A head's activations.
pub(super) struct Judgement {
    pools: [f32; SPAN],
    trunk: [f32; TRUNK],
    hidden: [f32; HIDDEN],
    pub(super) outputs: [f32; OUTPUTS],
    policy: (Views, Strands),
}

/// The board's order as a head has it.
#[inline(always)]
fn joined((views, strands): &(Views, Strands), to_move: Color) -> [f32; SPAN] {
    let mut span = [0.0; SPAN];
    span[..WIDTH].copy_from_slice(&seen_by(views, to_move));
    span[WIDTH..].copy_from_slice(&seen_by(strands, to_move));
    span
}

#[inline(always)]
fn split(span: &[f32; SPAN], to_move: Color) -> (Views, Strands) {
    (seen_by(&lanes(|i| span[i]), to_move), seen_by(&lanes(|i| span[WIDTH + i]), to_move))
}

impl Pass {
    pub(super) fn new() -> Self {
        let (tracer, trace, logits) = Default::default();
        Self { tracer, trace, changes: 0, points: Points::new(), slopes: Points::new(), logits }
    }

    /// Adds the game's errors to `losses`, and their gradient to `gradient` if there is one.
    pub(super) fn learn(
        &mut self,
        weights: &[f32],
        lesson: &Lesson,
        losses: &mut Losses,
        mut gradient: Option<&mut [f32]>,
    ) {
        self.begin(weights, lesson);
        for index in 0..self.trace.positions.len() {
            let position = self.trace.positions[index].clone();
            let changes = self.changes..position.changes;
            let (judged, target) = (self.judge(weights, &position), lesson.target(position.ply));
            let errors = target.compare_value(&judged.outputs, losses);
            let candidates = &self.trace.candidates[position.candidates.clone()];
            target.compare_policy(candidates, &mut self.logits, losses);
            if let Some(gradient) = gradient.as_deref_mut() {
                for &change in &self.trace.changes[changes] {
                    self.slopes.blame(&self.trace, change, -1.0, gradient);
                }
                self.backward(weights, &position, &judged, &errors, gradient);
            }
        }
        if let Some(gradient) = gradient {
            for &change in &self.trace.changes[..self.changes] {
                self.slopes.blame(&self.trace, change, 1.0, gradient);
            }
            self.points.backward(&self.trace, &self.slopes, gradient);
        }
    }

    /// Works out what the game's positions share.
    pub(super) fn begin(&mut self, weights: &[f32], lesson: &Lesson) {
        self.tracer.trace(lesson.settings, &lesson.moves, lesson.first(), &mut self.trace);
        self.points.activate(weights, &self.trace);
        self.slopes.zero(&self.trace);
        self.changes = 0;
    }

    /// Runs the head on the next of the positions, and leaves the policy logits in `self`.
    pub(super) fn judge(&mut self, weights: &[f32], position: &Position) -> Judgement {
        let Self { trace, points, logits, .. } = self;
        for &change in &trace.changes[self.changes..position.changes] {
            points.advance(weights, trace, change);
        }
        self.changes = position.changes;
        let mut squares: Strands = [0.0; _];
        for line in &points.pools.lines {
            let line = rectified(line);
            squares = lanes(|i| squares[i] + line[i] * line[i]);
        }
        let squares = lanes(|i| (squares[i] * SQUARES_FACTOR).min(MOST_SQUARES));
        let pools = joined(&(points.pools.board, squares), position.to_move);

        let head = &weights[FIRST_HEAD + position.head * HEAD..][..HEAD];
        let mut trunk = model::FIRST.forward(head, &pools);
        add(&mut trunk, &head[FIRST_TENSION + position.tension * TRUNK..][..TRUNK]);
        let trunk = rectified(&trunk);
        let hidden = rectified(&model::VALUE_HIDDEN.forward(head, &trunk));
        let policy = split(&model::POLICY.forward(head, &trunk), position.to_move);
        logits.clear();
        for candidate in &trace.candidates[position.candidates.clone()] {
            let state = usize::from(candidate.state);
            let hint = |n: usize| head[FIRST_HINT + usize::from(candidate.hints[n])];
            let crossing = points.pools.crossing(&trace.points[state], rectified);
            let dots =
                dot(&points.states[state], &policy.0) + dot(&crossing, &policy.1) * CROSSING_FACTOR;
            logits.push(dots + hint(0) + hint(1) + hint(2));
        }
        Judgement { pools, trunk, hidden, outputs: model::VALUE.forward(head, &hidden), policy }
    }

    fn backward(
        &mut self,
        weights: &[f32],
        position: &Position,
        judged: &Judgement,
        errors: &[f32; OUTPUTS],
        gradient: &mut [f32],
    ) {
        let start = FIRST_HEAD + position.head * HEAD;
        let (head, slopes) = (&weights[start..][..HEAD], &mut gradient[start..][..HEAD]);
        let policy = joined(&self.backward_policy(position, judged, slopes), position.to_move);
        let hidden = model::VALUE.backward(head, slopes, &judged.hidden, errors);
        let hidden = gate(&judged.hidden, &hidden);
        let mut trunk = model::VALUE_HIDDEN.backward(head, slopes, &judged.trunk, &hidden);
        add(&mut trunk, &model::POLICY.backward(head, slopes, &judged.trunk, &policy));
        let trunk = gate(&judged.trunk, &trunk);
        add(&mut slopes[FIRST_TENSION + position.tension * TRUNK..][..TRUNK], &trunk);
        let pools = model::FIRST.backward(head, slopes, &judged.pools, &trunk);
        let is_capped = |i: usize| i >= model::WIDTH && judged.pools[i] >= MOST_SQUARES;
        let pools = lanes(|i| if is_capped(i) { 0.0 } else { pools[i] });
        let (board, squares) = split(&pools, position.to_move);
        add(&mut self.slopes.pools.board, &board);
        for (slope, line) in self.slopes.pools.lines.iter_mut().zip(&self.points.pools.lines) {
            let line = rectified(line);
            add_scaled(slope, &lanes(|i| line[i] * squares[i]), 2.0 * SQUARES_FACTOR);
        }
    }

    /// Passes on the gradient of the logits, and returns that of the policy's weights.
    fn backward_policy(
        &mut self,
        position: &Position,
        judged: &Judgement,
        head_slopes: &mut [f32],
    ) -> (Views, Strands) {
        let Self { trace, points, slopes, logits, .. } = self;
        let (mut views, mut strands) = ([0.0; _], [0.0; _]);
        let candidates = trace.candidates[position.candidates.clone()].iter();
        for (candidate, &error) in candidates.zip(&*logits).filter(|(_, error)| **error != 0.0) {
            let state = usize::from(candidate.state);
            let crossing = points.pools.crossing(&trace.points[state], rectified);
            add_scaled(&mut views, &points.states[state], error);
            add_scaled(&mut strands, &crossing, error * CROSSING_FACTOR);
            add_scaled(&mut slopes.states[state], &judged.policy.0, error);
            for line in trace.points[state].crossing.map(usize::from) {
                let slope = gate(&points.pools.lines[line], &judged.policy.1);
                add_scaled(&mut slopes.pools.lines[line], &slope, error * CROSSING_FACTOR);
            }
            for hint in candidate.hints {
                head_slopes[FIRST_HINT + usize::from(hint)] += error;
            }
        }
        (views, strands)
    }
}
