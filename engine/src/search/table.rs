//! The transposition table, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::depth::{Depth, PLY};
use crate::{
    board::Cell,
    score::{self, Score},
};

/// What a stored score says about the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    AtLeast,
    Exact,
}

/// What a search of one position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    /// The best move, or a pass if none stood out.
    pub(super) best: Cell,
    pub(super) score: Score,
    pub(super) bound: Bound,
    pub(super) depth: Depth,
    /// The network's value.
    pub(super) guess: Score,
}

impl Entry {
    /// Whether the score settles a search of `depth` between `alpha` and `beta`.
    pub(super) fn settles(&self, depth: Depth, alpha: Score, beta: Score) -> bool {
        let high = self.bound != Bound::AtMost && self.score >= beta;
        let low = self.bound != Bound::AtLeast && self.score <= alpha;
        let deep_enough = self.depth >= depth;
        (high && (deep_enough || score::is_win(self.score)))
            || (low && (deep_enough || score::is_loss(self.score)))
    }

    fn pack(self, age: u8) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.guess as u16) << 16
            | (self.depth.clamp(0, 0xffff) as u64) << 32
            | (self.best.index() as u64) << 48
            | (self.bound as u64) << 57
            | u64::from(age) << AGE_SHIFT
    }

    fn unpack(bits: u64) -> Self {
        Self {
            score: (bits as i16).into(),
            guess: ((bits >> 16) as i16).into(),
            depth: ((bits >> 32) as u16).into(),
            best: Cell::from_index((bits >> 48) as usize),
            bound: match bits >> 57 & 3 {
                0 => Bound::AtMost,
                1 => Bound::AtLeast,
                _ => Bound::Exact,
            },
        }
    }

    /// Proven scores count plies from the root in a search, and from their position in the table.
    fn moved(self, plies: Score) -> Self {
        let shift = if score::is_proven(self.score) { self.score.signum() * plies } else { 0 };
        Self { score: self.score + shift, ..self }
    }
}

const AGE_SHIFT: u32 = 59;
const AGES: u8 = 1 << (64 - AGE_SHIFT);

/// The hash is stored mixed with the data, so a slot torn by two threads matches no position.
struct Slot {
    check: AtomicU64,
    data: AtomicU64,
}

impl Slot {
    fn read(&self, hash: u64) -> Option<Entry> {
        let data = self.data.load(Relaxed);
        (self.check.load(Relaxed) ^ data == hash).then(|| Entry::unpack(data))
    }
}

type Bucket = [Slot; 2];

pub(super) struct Table {
    slots: Box<[Slot]>,
    /// Where the first bucket starts, so that none lies across two cache lines.
    first: usize,
    buckets: usize,
    age: u8,
}

impl Table {
    #[expect(unsafe_code, reason = "zeroed memory costs no time until it is used")]
    pub(super) fn new(bytes: usize) -> Self {
        let buckets = (bytes / size_of::<Bucket>()).max(1);
        // SAFETY: a slot is two atomic integers, for which zero bytes are a valid value.
        let slots = unsafe { Box::<[Slot]>::new_zeroed_slice(2 * buckets + 1).assume_init() };
        let first = slots.as_ptr().addr() / size_of::<Slot>() % 2;
        Self { slots, first, buckets, age: 0 }
    }

    pub(super) fn bytes(&self) -> usize {
        self.buckets * size_of::<Bucket>()
    }

    pub(super) fn clear(&mut self) {
        *self = Self::new(self.bytes());
    }

    /// Makes everything stored so far the first to be replaced.
    pub(super) fn grow_older(&mut self) {
        self.age = (self.age + 1) % AGES;
    }

    #[inline]
    pub(super) fn get(&self, hash: u64, ply: usize) -> Option<Entry> {
        let entry = self.bucket(hash).iter().find_map(|slot| slot.read(hash))?;
        Some(entry.moved(-(ply as Score)))
    }

    #[inline]
    pub(super) fn put(&self, hash: u64, ply: usize, mut entry: Entry) {
        let [first, second] = self.bucket(hash);
        let worth = |slot: &Slot| {
            let data = slot.data.load(Relaxed);
            ((data >> AGE_SHIFT) as u8 == self.age, Entry::unpack(data).depth)
        };
        let known = [first, second].into_iter().find_map(|slot| Some((slot, slot.read(hash)?)));
        let slot = match known {
            Some((slot, old)) => {
                let is_decisive = entry.bound == Bound::Exact || score::is_proven(entry.score);
                if !is_decisive && entry.depth + 2 * PLY < old.depth {
                    return;
                }
                if entry.best == Cell::PASS {
                    entry.best = old.best;
                }
                slot
            }
            None if worth(first) <= worth(second) => first,
            None => second,
        };
        let data = entry.moved(ply as Score).pack(self.age);
        slot.check.store(hash ^ data, Relaxed);
        slot.data.store(data, Relaxed);
    }

    /// Starts to load the bucket, so that it is at hand once the move has been made.
    #[inline]
    #[cfg_attr(target_arch = "x86_64", expect(unsafe_code, reason = "no safe prefetch exists"))]
    pub(super) fn prefetch(&self, hash: u64) {
        let _bucket: *const Bucket = self.bucket(hash);
        #[cfg(target_arch = "x86_64")]
        // SAFETY: every x86-64 processor has SSE, and a prefetch cannot fault.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(_bucket.cast());
        }
    }

    #[inline]
    fn bucket(&self, hash: u64) -> &Bucket {
        let index = ((u128::from(hash) * self.buckets as u128) >> 64) as usize;
        &self.slots[self.first..].as_chunks().0[index]
    }
}
