//! A short name for some bytes, to be stored.

pub(crate) fn digest(bytes: impl Iterator<Item = u8>) -> String {
    // Unlike the standard library's hash, this is the same in every release.
    let mix = |digest: u64, byte| digest.wrapping_mul(0x0100_0000_01b3) ^ u64::from(byte);
    format!("{:016x}", bytes.fold(0, mix))
}
