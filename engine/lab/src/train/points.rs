//! The network's first layer through one game: each point's activations, and their pools.

use gomoku_engine::lab::{Change, PointState, Trace, layout};
use gomoku_rules::Color;

use super::{
    algebra::{add, add_scaled, gate, lanes, rectified},
    model::{FIRST_HEAD, FIRST_PLACE, SPAN, STRAND, VIEW, WIDTH},
};

/// Two views of a point: Black's then White's on the board, the mover's first in a head.
pub(super) type Views = [f32; WIDTH];
/// Both views of the channels that are pooled along lines.
pub(super) type Strands = [f32; 2 * STRAND];

#[inline(always)]
pub(super) fn seen_by<const N: usize>(both: &[f32; N], color: Color) -> [f32; N] {
    let mut seen = *both;
    if color == Color::White {
        seen[..N / 2].copy_from_slice(&both[N / 2..]);
        seen[N / 2..].copy_from_slice(&both[..N / 2]);
    }
    seen
}

/// The sums of activations over the board and along each line, or their gradients.
pub(super) struct Pools {
    pub(super) board: Views,
    pub(super) lines: Vec<Strands>,
}

impl Pools {
    const BOARD_FACTOR: f32 = 1.0 / (1 << (layout::POOL_SCALE - layout::EMBEDDING_SCALE)) as f32;

    pub(super) fn new(lines: usize) -> Self {
        Self { board: [0.0; _], lines: vec![[0.0; _]; lines] }
    }

    /// The sum of the pools of a point's lines, each put through `first`.
    #[inline(always)]
    pub(super) fn crossing(
        &self,
        point: &PointState,
        first: impl Fn(&Strands) -> Strands,
    ) -> Strands {
        let line = |n: usize| first(&self.lines[usize::from(point.crossing[n])]);
        let (a, b, c, d) = (line(0), line(1), line(2), line(3));
        lanes(|i| a[i] + b[i] + c[i] + d[i])
    }

    #[inline(always)]
    fn add(&mut self, point: &PointState, gain: &Views) {
        add_scaled(&mut self.board, gain, Self::BOARD_FACTOR);
        let mut strands = [0.0; 2 * STRAND];
        strands[..STRAND].copy_from_slice(&gain[..STRAND]);
        strands[STRAND..].copy_from_slice(&gain[VIEW..][..STRAND]);
        for line in point.crossing {
            add_scaled(&mut self.lines[usize::from(line)], &strands, 1.0);
        }
    }

    /// The gradient of a gain at `point`, if `self` is that of the pools.
    #[inline(always)]
    fn slope_at(&self, point: &PointState) -> Views {
        let (mut slope, strands) =
            (lanes(|i| self.board[i] * Self::BOARD_FACTOR), self.crossing(point, |line| *line));
        add(&mut slope[..STRAND], &strands[..STRAND]);
        add(&mut slope[VIEW..][..STRAND], &strands[STRAND..]);
        slope
    }
}

/// The activations of every point state and the pools of one position, or their gradients.
pub(super) struct Points {
    pub(super) states: Vec<Views>,
    /// Measured from the empty board's. Their gradients are summed over the positions so far.
    pub(super) pools: Pools,
}

impl Points {
    pub(super) fn new() -> Self {
        Self { states: Vec::new(), pools: Pools::new(0) }
    }

    pub(super) fn zero(&mut self, trace: &Trace) {
        self.states.clear();
        self.states.resize(trace.points.len(), [0.0; WIDTH]);
        self.pools = Pools::new(trace.lines);
    }

    /// Works out the activations, and leaves the pools at the empty board.
    pub(super) fn activate(&mut self, weights: &[f32], trace: &Trace) {
        let rows = weights[..FIRST_PLACE].as_chunks::<SPAN>().0;
        let places = weights[FIRST_PLACE..FIRST_HEAD].as_chunks::<VIEW>().0;
        self.states.clear();
        self.pools = Pools::new(trace.lines);
        for point in &trace.points {
            let sum = |color: Color| -> Views {
                let row = |n: usize| &rows[usize::from(point.rows[color as usize][n])];
                let (a, b, c, d) = (row(0), row(1), row(2), row(3));
                seen_by(&lanes(|i| a[i] + b[i] + c[i] + d[i]), color)
            };
            let mut sums = sum(Color::Black);
            add(&mut sums, &sum(Color::White));
            for view in sums.as_chunks_mut::<VIEW>().0 {
                add(view, &places[usize::from(point.place)]);
            }
            self.states.push(rectified(&sums));
        }
    }

    /// Brings the pools past `change`.
    #[inline(always)]
    pub(super) fn advance(&mut self, weights: &[f32], trace: &Trace, change: Change) {
        let before = usize::from(change.before);
        let mut gain = change.after.map_or([0.0; WIDTH], |after| self.states[usize::from(after)]);
        add_scaled(&mut gain, &self.states[before], -1.0);
        self.pools.add(&trace.points[before], &gain);
        let rows = weights[..FIRST_PLACE].as_chunks::<SPAN>().0;
        visit_rows(trace, change, |line, row, color, sign| {
            let strands = seen_by(&lanes(|i| rows[row][WIDTH + i]), color);
            add_scaled(&mut self.pools.lines[line], &strands, sign);
        });
    }

    /// For gradients: passes `share` of the pools' on to what `change` gained and lost. It answers
    /// for the positions after it, which is the sum at the end less the sum when it came.
    #[inline(always)]
    pub(super) fn blame(
        &mut self,
        trace: &Trace,
        change: Change,
        share: f32,
        gradient: &mut [f32],
    ) {
        let slope = self.pools.slope_at(&trace.points[usize::from(change.before)]);
        add_scaled(&mut self.states[usize::from(change.before)], &slope, -share);
        if let Some(after) = change.after {
            add_scaled(&mut self.states[usize::from(after)], &slope, share);
        }
        let rows = gradient[..FIRST_PLACE].as_chunks_mut::<SPAN>().0;
        visit_rows(trace, change, |line, row, color, sign| {
            let slope = seen_by(&self.pools.lines[line], color);
            add_scaled(&mut rows[row][WIDTH..].as_chunks_mut().0[0], &slope, sign * share);
        });
    }

    /// Passes the states' `slopes` on to the embeddings in `gradient`.
    pub(super) fn backward(&self, trace: &Trace, slopes: &Self, gradient: &mut [f32]) {
        let (rows, places) = gradient[..FIRST_HEAD].split_at_mut(FIRST_PLACE);
        let (rows, places) = (rows.as_chunks_mut::<SPAN>().0, places.as_chunks_mut::<VIEW>().0);
        for ((point, active), slope) in trace.points.iter().zip(&self.states).zip(&slopes.states) {
            let slope = gate(active, slope);
            for view in slope.as_chunks::<VIEW>().0 {
                add_scaled(&mut places[usize::from(point.place)], view, 1.0);
            }
            for color in Color::ALL {
                let slope = seen_by(&slope, color);
                for row in point.rows[color as usize] {
                    add_scaled(&mut rows[usize::from(row)].as_chunks_mut().0[0], &slope, 1.0);
                }
            }
        }
    }
}

/// Visits each row of embeddings that `change` adds to a line's pool or takes from it: the line, the
/// row, its colour, and 1 or -1.
#[inline(always)]
fn visit_rows(trace: &Trace, change: Change, mut visit: impl FnMut(usize, usize, Color, f32)) {
    let before = &trace.points[usize::from(change.before)];
    let after = change.after.map(|after| &trace.points[usize::from(after)]);
    for line in change.lines() {
        let number = usize::from(before.crossing[line]);
        for color in Color::ALL {
            visit(number, before.rows[color as usize][line].into(), color, -1.0);
            if let Some(after) = after {
                visit(number, after.rows[color as usize][line].into(), color, 1.0);
            }
        }
    }
}
