//! The kernels for x86-64 processors with AVX2 and the bit instructions of the same age.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

use std::{
    arch::x86_64::{
        __m128i, __m256i, _mm_add_epi32, _mm256_add_epi32, _mm256_castsi256_si128,
        _mm256_cmpgt_epi8, _mm256_extracti128_si256, _mm256_hadd_epi32, _mm256_madd_epi16,
        _mm256_max_epi16, _mm256_movemask_epi8, _mm256_packs_epi32, _mm256_set1_epi8,
        _mm256_set1_epi32, _mm256_setzero_si256, _mm256_srai_epi32, _mm256_unpackhi_epi16,
        _mm256_unpacklo_epi16,
    },
    mem::transmute,
};

use super::{BATCH, Kernels, Lanes, SQUARES_SHIFT};

/// Proof that this processor has those instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        has_all.then_some(Self(()))
    }

    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<T>(proof: Avx2, work: impl FnOnce(Avx2) -> T) -> T {
            work(proof)
        }
        // SAFETY: `self` exists only where all of these were detected.
        unsafe { with_avx2(self, work) }
    }

    /// The sum of each vector's eight numbers.
    #[inline(always)]
    pub(super) fn totals(self, [a, b, c, d]: [__m256i; BATCH]) -> [i32; BATCH] {
        // SAFETY: `self` proves AVX2, and the transmute is between integers.
        unsafe {
            let halves = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
            let high = _mm256_extracti128_si256::<1>(halves);
            transmute::<__m128i, [i32; BATCH]>(_mm_add_epi32(_mm256_castsi256_si128(halves), high))
        }
    }
}

impl Kernels for Avx2 {
    #[inline(always)]
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        weights: &[[[i16; 2]; OUTPUTS]; PAIRS],
        inputs: &[i16],
    ) -> [i32; OUTPUTS] {
        const { assert!(OUTPUTS.is_multiple_of(8)) };
        let mut sums = [0i32; OUTPUTS];
        for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(weights) {
            for (sums, weights) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
                // SAFETY: `self` proves AVX2, and each transmute is between integers.
                unsafe {
                    let pair = _mm256_set1_epi32(transmute::<[i16; 2], i32>(*pair));
                    let weights = transmute::<[[i16; 2]; 8], __m256i>(*weights);
                    let old = transmute::<[i32; 8], __m256i>(*sums);
                    let new = _mm256_add_epi32(old, _mm256_madd_epi16(pair, weights));
                    *sums = transmute::<__m256i, [i32; 8]>(new);
                }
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
        // SAFETY: `self` proves AVX2, and each transmute is between integers.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut sums = [zero; BATCH];
            for (sum, point) in sums.iter_mut().zip(points) {
                for (&point, &weights) in point.as_flattened().as_chunks().0.iter().zip(weights) {
                    let point = _mm256_max_epi16(transmute::<[i16; 16], __m256i>(point), zero);
                    let weights = transmute::<[i16; 16], __m256i>(weights);
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(point, weights));
                }
            }
            self.totals(sums)
        }
    }

    #[inline(always)]
    fn squares(self, pairs: &[[Lanes; 2]]) -> Lanes {
        // SAFETY: `self` proves AVX2, and each transmute is between integers.
        unsafe {
            let zero = _mm256_setzero_si256();
            let mut sums = [[zero; 2]; 2];
            for &pair in pairs {
                let [a, b] = transmute::<[Lanes; 2], [[__m256i; 2]; 2]>(pair);
                for (([lows, highs], a), b) in sums.iter_mut().zip(a).zip(b) {
                    let (a, b) = (_mm256_max_epi16(a, zero), _mm256_max_epi16(b, zero));
                    let (low, high) = (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b));
                    *lows = _mm256_add_epi32(*lows, _mm256_madd_epi16(low, low));
                    *highs = _mm256_add_epi32(*highs, _mm256_madd_epi16(high, high));
                }
            }
            let mut halves = [zero; 2];
            for (half, [lows, highs]) in halves.iter_mut().zip(sums) {
                *half = _mm256_packs_epi32(
                    _mm256_srai_epi32::<SQUARES_SHIFT>(lows),
                    _mm256_srai_epi32::<SQUARES_SHIFT>(highs),
                );
            }
            transmute::<[__m256i; 2], Lanes>(halves)
        }
    }

    #[inline(always)]
    fn above(self, bytes: &[u8; 64], limit: u8) -> u64 {
        // SAFETY: `self` proves AVX2, and the transmute is between integers.
        unsafe {
            let limit = _mm256_set1_epi8(limit as i8);
            let [low, high] = transmute::<[u8; 64], [__m256i; 2]>(*bytes);
            let low = _mm256_movemask_epi8(_mm256_cmpgt_epi8(low, limit)) as u32;
            let high = _mm256_movemask_epi8(_mm256_cmpgt_epi8(high, limit)) as u32;
            u64::from(low) | u64::from(high) << 32
        }
    }
}
