//! A hash that is the same in every release, for fingerprints and checksums.

use super::error::{DatabaseError, Result};

#[derive(Default)]
pub(super) struct Digest(u64);

impl Digest {
    /// Adds one field, whose end counts as well as its content.
    pub(super) fn add(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        let (words, rest) = bytes.as_ref().as_chunks();
        let mut last = [0; 8];
        last[..rest.len()].copy_from_slice(rest);
        for &word in words.iter().chain(&[last, (bytes.as_ref().len() as u64).to_le_bytes()]) {
            let spread = (self.0 ^ u64::from_le_bytes(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.0 = (spread ^ spread >> 32).wrapping_mul(0xBF58_476D_1CE4_E5B9).rotate_left(29);
        }
        self
    }

    pub(super) fn value(&self) -> i64 {
        self.0.cast_signed()
    }
}

/// SQLite does not notice damage inside a value, so large ones have a checksum.
pub(super) fn checksum(bytes: impl AsRef<[u8]>) -> i64 {
    Digest::default().add(bytes).value()
}

/// The stored `sgf`, if it has the checksum that was stored for it.
pub(super) fn verified(sgf: String, stored: i64) -> Result<String> {
    let damaged = || DatabaseError::Damaged("the checksum of a game is wrong".into());
    Some(sgf).filter(|sgf| checksum(sgf) == stored).ok_or_else(damaged)
}

/// `bytes` with a checksum after them.
pub(super) fn sealed(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.extend(checksum(&bytes).to_le_bytes());
    bytes
}

/// The bytes that were [`sealed`].
pub(super) fn unsealed(stored: &[u8]) -> Result<&[u8]> {
    match stored.split_last_chunk() {
        Some((bytes, sum)) if checksum(bytes).to_le_bytes() == *sum => Ok(bytes),
        _ => Err(DatabaseError::Damaged("a checksum in the index of positions is wrong".into())),
    }
}
