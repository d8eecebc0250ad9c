//! The kernels for x86-64 processors with AVX-512.

#![expect(unsafe_code, reason = "vector instructions are chosen at run time")]

use std::{
    arch::x86_64::{
        __m256i, __m512i, _mm256_add_epi32, _mm512_add_epi32, _mm512_castsi512_si256,
        _mm512_cmpgt_epi8_mask, _mm512_dpwssd_epi32, _mm512_extracti64x4_epi64, _mm512_madd_epi16,
        _mm512_max_epi16, _mm512_packs_epi32, _mm512_set1_epi8, _mm512_set1_epi32,
        _mm512_setzero_si512, _mm512_srai_epi32, _mm512_unpackhi_epi16, _mm512_unpacklo_epi16,
    },
    mem::transmute,
};

use super::{BATCH, Kernels, Lanes, SQUARES_SHIFT, avx2::Avx2};

/// Proof that this processor has those instructions.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        // VBMI2 is not used. It tells newer processors from those that slow down for wide vectors.
        let has_all = is_x86_feature_detected!("avx512f")
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl")
            && is_x86_feature_detected!("avx512vnni")
            && is_x86_feature_detected!("avx512vbmi2");
        Avx2::detect().filter(|_| has_all).map(Self)
    }

    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
        #[target_feature(enable = "avx512f,avx512bw,avx512vl,avx512vnni,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx512<T>(proof: Avx512, work: impl FnOnce(Avx512) -> T) -> T {
            work(proof)
        }
        // SAFETY: `self` exists only where all of these were detected.
        unsafe { with_avx512(self, work) }
    }
}

impl Kernels for Avx512 {
    #[inline(always)]
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        weights: &[[[i16; 2]; OUTPUTS]; PAIRS],
        inputs: &[i16],
    ) -> [i32; OUTPUTS] {
        if !OUTPUTS.is_multiple_of(16) {
            return self.0.products(weights, inputs);
        }
        let mut sums = [0i32; OUTPUTS];
        for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(weights) {
            for (sums, weights) in sums.as_chunks_mut().0.iter_mut().zip(row.as_chunks().0) {
                // SAFETY: `self` proves AVX-512, and each transmute is between integers.
                unsafe {
                    let pair = _mm512_set1_epi32(transmute::<[i16; 2], i32>(*pair));
                    let weights = transmute::<[[i16; 2]; 16], __m512i>(*weights);
                    let old = transmute::<[i32; 16], __m512i>(*sums);
                    let new = _mm512_dpwssd_epi32(old, pair, weights);
                    *sums = transmute::<__m512i, [i32; 16]>(new);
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
        // SAFETY: `self` proves AVX-512, and each transmute is between integers.
        unsafe {
            let zero = _mm512_setzero_si512();
            let mut halves: [__m256i; BATCH] = [_mm512_castsi512_si256(zero); _];
            for (half, point) in halves.iter_mut().zip(points) {
                let mut sum = zero;
                for (&point, &weights) in point.iter().zip(weights) {
                    let point = _mm512_max_epi16(transmute::<Lanes, __m512i>(point), zero);
                    let weights = transmute::<Lanes, __m512i>(weights);
                    sum = _mm512_dpwssd_epi32(sum, point, weights);
                }
                let high = _mm512_extracti64x4_epi64::<1>(sum);
                *half = _mm256_add_epi32(_mm512_castsi512_si256(sum), high);
            }
            self.0.totals(halves)
        }
    }

    #[inline(always)]
    fn squares(self, pairs: &[[Lanes; 2]]) -> Lanes {
        // SAFETY: `self` proves AVX-512, and each transmute is between integers.
        unsafe {
            let zero = _mm512_setzero_si512();
            let (mut lows, mut highs) = (zero, zero);
            for &[a, b] in pairs {
                let a = _mm512_max_epi16(transmute::<Lanes, __m512i>(a), zero);
                let b = _mm512_max_epi16(transmute::<Lanes, __m512i>(b), zero);
                let (low, high) = (_mm512_unpacklo_epi16(a, b), _mm512_unpackhi_epi16(a, b));
                lows = _mm512_add_epi32(lows, _mm512_madd_epi16(low, low));
                highs = _mm512_add_epi32(highs, _mm512_madd_epi16(high, high));
            }
            let lows = _mm512_srai_epi32::<{ SQUARES_SHIFT as u32 }>(lows);
            let highs = _mm512_srai_epi32::<{ SQUARES_SHIFT as u32 }>(highs);
            transmute::<__m512i, Lanes>(_mm512_packs_epi32(lows, highs))
        }
    }

    #[inline(always)]
    fn above(self, bytes: &[u8; 64], limit: u8) -> u64 {
        // SAFETY: `self` proves AVX-512, and the transmute is between integers.
        unsafe {
            let bytes = transmute::<[u8; 64], __m512i>(*bytes);
            _mm512_cmpgt_epi8_mask(bytes, _mm512_set1_epi8(limit as i8))
        }
    }
}
