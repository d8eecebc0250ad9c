//! The index of positions: for each, the games that reached it and what they played next.
//!
//! Keys are random, so adding rows to one B-tree would rewrite all of it for every batch of games.
//! Instead each batch is sorted and appended as a segment, and segments of like size are merged.

mod merge;
mod posting;
mod read;
mod write;

pub(super) use self::{
    merge::{refile, tidy},
    posting::{Facts, Outcome, Posting, Role, Tally, code_of, move_of},
    read::{Admits, Reader},
    write::append,
};
