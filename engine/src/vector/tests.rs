use std::array;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Kernels, Lanes, Portable, Processor, with_kernels};

/// The extremes come often, since they are where instructions saturate or overflow.
fn numbers<const N: usize>(random: &mut Xoshiro256PlusPlus) -> [i16; N] {
    array::from_fn(|_| [i16::MIN, i16::MAX, random.random()][random.random_range(0..6).min(2)])
}

#[test]
fn every_path_gives_the_portable_sums() {
    let random = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let narrow: [[[i16; 2]; 24]; 32] = array::from_fn(|_| array::from_fn(|_| numbers(random)));
        let wide: [[[i16; 2]; 48]; 32] = array::from_fn(|_| array::from_fn(|_| numbers(random)));
        let points: [[Lanes; 2]; 4] = array::from_fn(|_| array::from_fn(|_| numbers(random)));
        let weights: [Lanes; 2] = array::from_fn(|_| numbers(random));
        let (inputs, shift) = (weights.as_flattened(), random.random_range(0..8));
        let rows =
            [[(); 2]; 3].map(|pair| pair.map(|()| numbers(random).map(|number| number >> shift)));
        for processor in Processor::all() {
            with_kernels!(processor, |kernels| {
                assert_eq!(kernels.products(&narrow, inputs), Portable.products(&narrow, inputs));
                assert_eq!(kernels.products(&wide, inputs), Portable.products(&wide, inputs));
                let dots = Portable.rectified_dots(&points, &weights);
                assert_eq!(kernels.rectified_dots(&points, &weights), dots);
                assert_eq!(kernels.squares(&rows), Portable.squares(&rows));
            });
        }
    }
}

#[test]
fn every_path_marks_the_bytes_above_a_limit() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
    for limit in 0..128 {
        let bytes: [u8; 64] = array::from_fn(|_| random.random_range(0..128));
        let marks: u64 = (0..64).map(|index| u64::from(bytes[index] > limit) << index).sum();
        for processor in Processor::all() {
            assert_eq!(with_kernels!(processor, |kernels| kernels.above(&bytes, limit)), marks);
        }
    }
}
