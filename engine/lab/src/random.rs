//! Drawing lots, repeatably.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// A generator whose output is the same on every platform and in every release.
pub(crate) type Random = Xoshiro256PlusPlus;

/// The generator for one piece of a run, so that a run that is resumed comes out the same.
pub(crate) fn random_for(seed: u64, piece: u64) -> Random {
    Random::seed_from_u64(seed.rotate_left(32) ^ piece)
}
