//! The network's inner products: portable, and with AVX2. Both give identical results.

use super::{Layer, Views, WIDTH};

/// The operations that compilers do not vectorise well by themselves.
pub(super) trait Kernels: Copy {
    /// The weighted sums of a layer, without its biases.
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        layer: &Layer<PAIRS, OUTPUTS>,
        inputs: &[i16],
    ) -> [i32; OUTPUTS];

    /// The sum of the positive parts of `point`, each times its weight.
    fn rectified_dot(self, point: &Views, weights: &Views) -> i32;
}

#[derive(Clone, Copy)]
pub(super) struct Portable;

impl Kernels for Portable {
    #[inline(always)]
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        layer: &Layer<PAIRS, OUTPUTS>,
        inputs: &[i16],
    ) -> [i32; OUTPUTS] {
        let mut sums = [0i32; OUTPUTS];
        for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(&layer.weights) {
            for (sum, weights) in sums.iter_mut().zip(row) {
                let product = |i: usize| i32::from(pair[i]) * i32::from(weights[i]);
                *sum = sum.wrapping_add(product(0)).wrapping_add(product(1));
            }
        }
        sums
    }

    #[inline(always)]
    fn rectified_dot(self, point: &Views, weights: &Views) -> i32 {
        let (point, weights) = (point.0.as_flattened(), weights.0.as_flattened());
        let product = |i: usize| i32::from(point[i].max(0)) * i32::from(weights[i]);
        (0..WIDTH).map(product).fold(0, i32::wrapping_add)
    }
}

#[cfg(target_arch = "x86_64")]
pub(super) use avx2::Avx2;

#[cfg(target_arch = "x86_64")]
#[expect(unsafe_code, reason = "vector instructions are chosen at run time")]
mod avx2 {
    use std::{
        arch::x86_64::{
            __m256i, _mm_add_epi32, _mm_cvtsi128_si32, _mm_shuffle_epi32, _mm256_add_epi32,
            _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_madd_epi16, _mm256_max_epi16,
            _mm256_set1_epi32, _mm256_setzero_si256,
        },
        mem::transmute,
    };

    use super::{Kernels, Layer, Views};

    /// Proof that this processor has AVX2.
    #[derive(Clone, Copy)]
    pub(in crate::network) struct Avx2(());

    impl Avx2 {
        pub(in crate::network) fn detect() -> Option<Self> {
            is_x86_feature_detected!("avx2").then_some(Self(()))
        }

        /// Runs `work`, compiled for AVX2 as far as it is inlined.
        #[inline(always)]
        pub(in crate::network) fn run<T>(self, work: impl FnOnce(Self) -> T) -> T {
            #[target_feature(enable = "avx2")]
            fn with_avx2<T>(proof: Avx2, work: impl FnOnce(Avx2) -> T) -> T {
                work(proof)
            }
            // SAFETY: `self` exists only where AVX2 was detected.
            unsafe { with_avx2(self, work) }
        }
    }

    impl Kernels for Avx2 {
        #[inline(always)]
        fn products<const PAIRS: usize, const OUTPUTS: usize>(
            self,
            layer: &Layer<PAIRS, OUTPUTS>,
            inputs: &[i16],
        ) -> [i32; OUTPUTS] {
            const { assert!(OUTPUTS.is_multiple_of(8)) };
            let mut sums = [0i32; OUTPUTS];
            for (pair, row) in inputs.as_chunks::<2>().0.iter().zip(&layer.weights) {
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
        fn rectified_dot(self, point: &Views, weights: &Views) -> i32 {
            let point = point.0.as_flattened().as_chunks().0;
            let weights = weights.0.as_flattened().as_chunks().0;
            // SAFETY: `self` proves AVX2, and each transmute is between integers.
            unsafe {
                let zero = _mm256_setzero_si256();
                let mut sum = zero;
                for (&point, &weights) in point.iter().zip(weights) {
                    let point = _mm256_max_epi16(transmute::<[i16; 16], __m256i>(point), zero);
                    let weights = transmute::<[i16; 16], __m256i>(weights);
                    sum = _mm256_add_epi32(sum, _mm256_madd_epi16(point, weights));
                }
                let high = _mm256_extracti128_si256::<1>(sum);
                let four = _mm_add_epi32(_mm256_castsi256_si128(sum), high);
                let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b01_00_11_10>(four));
                _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b10_11_00_01>(two)))
            }
        }
    }
}
