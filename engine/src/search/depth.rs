//! How deep a search goes.

/// A search depth, in fractions of a ply.
pub(super) type Depth = i32;
pub(super) const PLY: Depth = 64;
