//! The kernels in plain Rust, which define what the others must give.

use super::{BATCH, Kernels, Lanes, SQUARES_SHIFT};

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Portable {
    /// Kept out of line, so that callers do not carry a path that they seldom take.
    #[inline(never)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        work(self)
    }
}

impl Kernels for Portable {
    #[inline(always)]
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        weights: &[[[i16; 2]; OUTPUTS]; PAIRS],
        inputs: &[i16],
    ) -> [i32; OUTPUTS] {
        let mut sums = [0i32; OUTPUTS];
        for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(weights) {
            for (sum, weights) in sums.iter_mut().zip(row) {
                let product = |i: usize| i32::from(pair[i]) * i32::from(weights[i]);
                *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
            }
        }
        sums
    }

    #[inline(always)]
    fn rectified_dots<const N: usize>(
        self,
        points: &[[Lanes; N]; BATCH],
        weights: &[Lanes; N],
    ) -> [i32; BATCH] {
        let product = |(&sum, &weight): (&i16, &i16)| i32::from(sum.max(0)) * i32::from(weight);
        let dot = |point: &[Lanes; N]| {
            let pairs = point.as_flattened().iter().zip(weights.as_flattened());
            pairs.map(product).fold(0, i32::wrapping_add)
        };
        points.each_ref().map(dot)
    }

    #[inline(always)]
    fn squares(self, pairs: &[[Lanes; 2]]) -> Lanes {
        let mut sums = [0i32; 32];
        for row in pairs.as_flattened() {
            for (sum, &number) in sums.iter_mut().zip(row) {
                *sum = sum.wrapping_add(i32::from(number.max(0)).pow(2));
            }
        }
        sums.map(|sum| (sum >> SQUARES_SHIFT).clamp(i16::MIN.into(), i16::MAX.into()) as i16)
    }

    #[inline(always)]
    fn above(self, bytes: &[u8; 64], limit: u8) -> u64 {
        const ONES: u64 = u64::MAX / 0xff;
        let eight = |bytes: &[u8; 8]| {
            let tops = (u64::from_le_bytes(*bytes) + ONES * u64::from(127 - limit)) >> 7 & ONES;
            // The product has the low bit of each byte side by side in its top byte.
            tops.wrapping_mul(0x0102_0408_1020_4080) >> 56
        };
        bytes.as_chunks().0.iter().rev().fold(0, |bits, bytes| bits << 8 | eight(bytes))
    }
}
