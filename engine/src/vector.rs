//! Runs hot code with the best vector instructions that this processor has.
//!
//! Every path gives identical results, overflows included.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;
#[cfg(test)]
mod tests;

pub(crate) use portable::Portable;

/// How many points [`Kernels::rectified_dots`] takes at once. WebAssembly has registers for one.
pub(crate) const BATCH: usize = if cfg!(target_family = "wasm") { 1 } else { 4 };

/// As many numbers as the widest vector holds.
pub(crate) type Lanes = [i16; 32];

/// The bits that [`Kernels::squares`] drops from its sums.
const SQUARES_SHIFT: i32 = 9;

/// The operations that compilers do not vectorise well by themselves.
pub(crate) trait Kernels: Copy {
    /// For each output, the sum of the inputs times their weights. Inputs come in pairs, and
    /// `OUTPUTS` is a multiple of 8.
    fn products<const PAIRS: usize, const OUTPUTS: usize>(
        self,
        weights: &[[[i16; 2]; OUTPUTS]; PAIRS],
        inputs: &[i16],
    ) -> [i32; OUTPUTS];

    /// For each of `points`, the sum of its positive numbers times their weights.
    fn rectified_dots<const N: usize>(
        self,
        points: &[[Lanes; N]; BATCH],
        weights: &[Lanes; N],
    ) -> [i32; BATCH];

    /// For each lane, the sum of the squares of its positive numbers, divided by 512 and saturated.
    /// The sum wraps at 32 bits. Rows come in pairs.
    fn squares(self, pairs: &[[Lanes; 2]]) -> Lanes;

    /// A bit for each of `bytes` that is above `limit`. All are below 128.
    fn above(self, bytes: &[u8; 64], limit: u8) -> u64;
}

/// Which kernels to use. See [`with_kernels`].
#[derive(Clone, Copy, Debug)]
pub(crate) enum Processor {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(target_arch = "aarch64")]
    Neon(neon::Neon),
    #[cfg(target_feature = "simd128")]
    Simd128(simd128::Simd128),
}

impl Processor {
    /// Those that this machine can run, slowest first.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let all = [
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Avx2::detect().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            avx512::Avx512::detect().map(Self::Avx512),
            #[cfg(target_arch = "aarch64")]
            neon::Neon::detect().map(Self::Neon),
            #[cfg(target_feature = "simd128")]
            Some(Self::Simd128(simd128::Simd128)),
        ];
        all.into_iter().flatten()
    }

    pub(crate) fn fastest() -> Self {
        Self::all().last().unwrap_or(Self::Portable)
    }
}

/// Evaluates `$work` with the kernels of `$processor`. Whatever is inlined into it is compiled for
/// the same instructions.
macro_rules! with_kernels {
    ($processor:expr, |$kernels:pat_param| $work:expr) => {
        match $processor {
            $crate::vector::Processor::Portable => $crate::vector::Portable.run(
                #[inline(always)]
                |$kernels| $work,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Processor::Avx2(proof) => proof.run(
                #[inline(always)]
                |$kernels| $work,
            ),
            #[cfg(target_arch = "x86_64")]
            $crate::vector::Processor::Avx512(proof) => proof.run(
                #[inline(always)]
                |$kernels| $work,
            ),
            #[cfg(target_arch = "aarch64")]
            $crate::vector::Processor::Neon(proof) => proof.run(
                #[inline(always)]
                |$kernels| $work,
            ),
            #[cfg(target_feature = "simd128")]
            $crate::vector::Processor::Simd128(kernels) => kernels.run(
                #[inline(always)]
                |$kernels| $work,
            ),
        }
    };
}
pub(crate) use with_kernels;
