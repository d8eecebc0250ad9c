//! Finds the part of the picture that differs from the last one.

use std::hash::{DefaultHasher, Hash, Hasher};

use epaint::Color32;

use crate::triangle::{Area, Triangle};

const SIDE: i64 = 32;

/// For each square of the picture, a digest of the triangles that may touch it, in their order.
pub(crate) struct Tiles {
    whole: Area,
    background: Color32,
    columns: i64,
    digests: Vec<u64>,
}

impl Tiles {
    pub(crate) fn new(whole: Area, background: Color32) -> Self {
        let [columns, rows] = [whole.right, whole.bottom].map(|pixels| (pixels + SIDE - 1) / SIDE);
        Self { whole, background, columns, digests: vec![0; (columns * rows) as usize] }
    }

    pub(crate) fn add(&mut self, triangle: &Triangle) {
        let mut hasher = DefaultHasher::new();
        triangle.hash(&mut hasher);
        let (hash, area) = (hasher.finish(), triangle.area);
        for row in area.top / SIDE..=(area.bottom - 1) / SIDE {
            for column in area.left / SIDE..=(area.right - 1) / SIDE {
                let digest = &mut self.digests[(row * self.columns + column) as usize];
                *digest = digest.wrapping_mul(31).wrapping_add(hash);
            }
        }
    }

    /// An area outside which this picture is the same as `earlier`.
    pub(crate) fn changes_since(&self, earlier: &Self) -> Area {
        if (self.whole, self.background) != (earlier.whole, earlier.background) {
            return self.whole;
        }
        let pairs = self.digests.iter().zip(&earlier.digests);
        let changed = (0..).zip(pairs).filter(|(_, (now, before))| now != before);
        let squares = changed.map(|(index, _)| {
            let (left, top) = (index % self.columns * SIDE, index / self.columns * SIDE);
            Area { left, top, right: left + SIDE, bottom: top + SIDE }
        });
        squares.reduce(Area::join).unwrap_or_default().meet(self.whole)
    }
}
