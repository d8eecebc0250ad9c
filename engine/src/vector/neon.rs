//! The kernels for 64-bit Arm processors.

#![expect(unsafe_code, reason = "vector instructions have no safe form")]

use std::{
    arch::{
        aarch64::{
            int16x8_t, int32x4_t, uint8x16_t, vandq_u8, vcgtq_u8, vdupq_n_s16, vdupq_n_s32,
            vdupq_n_u8, vget_low_s16, vgetq_lane_u64, vmaxq_s16, vmlal_high_s16, vmlal_s16,
            vpaddq_s32, vpaddq_u8, vqshrn_high_n_s32, vqshrn_n_s32, vreinterpretq_s16_s32,
            vreinterpretq_u64_u8,
        },
        is_aarch64_feature_detected,
    },
    mem::transmute,
};

use super::{BATCH, Kernels, Lanes, SQUARES_SHIFT};

/// Proof that this processor has NEON.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon(());

impl Neon {
    pub(super) fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("neon").then_some(Self(()))
    }

    /// All code for these processors is compiled for NEON already.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        work(self)
    }
}

impl Kernels for Neon {
    #[inline(always)]
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        weights: &[[[i16; 2]; OUTPUTS]; PAIRS],
        inputs: &[i16],
    ) -> [i32; OUTPUTS] {
        const { assert!(OUTPUTS.is_multiple_of(8)) };
        let mut sums = [0i32; OUTPUTS];
        for (block, sums) in sums.as_chunks_mut::<8>().0.iter_mut().enumerate() {
            // SAFETY: `self` proves NEON, and each transmute is between integers.
            unsafe {
                // The two products of a pair stay apart until the end.
                let mut parts = [[vdupq_n_s32(0); 2]; 2];
                for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(weights) {
                    let pair =
                        vreinterpretq_s16_s32(vdupq_n_s32(transmute::<[i16; 2], i32>(*pair)));
                    let row = transmute::<[[i16; 2]; 8], [int16x8_t; 2]>(row.as_chunks().0[block]);
                    for ([low, high], weights) in parts.iter_mut().zip(row) {
                        *low = vmlal_s16(*low, vget_low_s16(pair), vget_low_s16(weights));
                        *high = vmlal_high_s16(*high, pair, weights);
                    }
                }
                let whole = parts.map(|[low, high]| vpaddq_s32(low, high));
                *sums = transmute::<[int32x4_t; 2], [i32; 8]>(whole);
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
        let weights = weights.as_flattened().as_chunks().0;
        // SAFETY: `self` proves NEON, and each transmute is between integers.
        unsafe {
            let mut sums = [vdupq_n_s32(0); BATCH];
            for (sum, point) in sums.iter_mut().zip(points) {
                for (&point, &weights) in point.as_flattened().as_chunks().0.iter().zip(weights) {
                    let point = vmaxq_s16(transmute::<[i16; 8], int16x8_t>(point), vdupq_n_s16(0));
                    let weights = transmute::<[i16; 8], int16x8_t>(weights);
                    *sum = vmlal_s16(*sum, vget_low_s16(point), vget_low_s16(weights));
                    *sum = vmlal_high_s16(*sum, point, weights);
                }
            }
            let [a, b, c, d] = sums;
            transmute::<int32x4_t, [i32; BATCH]>(vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d)))
        }
    }

    #[inline(always)]
    fn squares(self, pairs: &[[Lanes; 2]]) -> Lanes {
        // SAFETY: `self` proves NEON, and each transmute is between integers.
        unsafe {
            let mut sums = [[vdupq_n_s32(0); 2]; 4];
            for &row in pairs.as_flattened() {
                for ([lows, highs], part) in
                    sums.iter_mut().zip(transmute::<Lanes, [int16x8_t; 4]>(row))
                {
                    let part = vmaxq_s16(part, vdupq_n_s16(0));
                    *lows = vmlal_s16(*lows, vget_low_s16(part), vget_low_s16(part));
                    *highs = vmlal_high_s16(*highs, part, part);
                }
            }
            let narrowed = |[lows, highs]: [int32x4_t; 2]| {
                vqshrn_high_n_s32::<SQUARES_SHIFT>(vqshrn_n_s32::<SQUARES_SHIFT>(lows), highs)
            };
            transmute::<[int16x8_t; 4], Lanes>(sums.map(narrowed))
        }
    }

    #[inline(always)]
    fn above(self, bytes: &[u8; 64], limit: u8) -> u64 {
        // SAFETY: `self` proves NEON, and each transmute is between integers.
        unsafe {
            let bits = transmute::<[[u8; 8]; 2], uint8x16_t>([[1, 2, 4, 8, 16, 32, 64, 128]; 2]);
            let [a, b, c, d] = transmute::<[u8; 64], [uint8x16_t; 4]>(*bytes)
                .map(|bytes| vandq_u8(vcgtq_u8(bytes, vdupq_n_u8(limit)), bits));
            let halves = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vgetq_lane_u64::<0>(vreinterpretq_u64_u8(vpaddq_u8(halves, halves)))
        }
    }
}
