//! A message as bytes. Only this module knows bincode.

use bincode::config::{self, Config};

use super::{message::Message, reason::Fault};
use crate::limits::FRAME_BYTES;

impl Message {
    /// The bytes that a frame holds, before they are encrypted.
    pub fn to_bytes(&self) -> Vec<u8> {
        bincode::serde::encode_to_vec(self, encoding()).expect("every message can be encoded")
    }

    /// The message that is exactly these bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        match bincode::serde::decode_from_slice(bytes, encoding()) {
            Ok((message, used)) if used == bytes.len() => Ok(message),
            _ => Err(Fault::Garbled),
        }
    }
}

/// 64-bit FNV-1a over the encoded messages. It detects two logs that have drifted apart; what
/// keeps a side from being cheated is that it only ever appends legal entries to its own.
pub(crate) fn digest(messages: impl Iterator<Item = Message>) -> [u8; 8] {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let bytes = messages.flat_map(|message| message.to_bytes());
    bytes.fold(0xcbf2_9ce4_8422_2325, mix).to_be_bytes()
}

fn encoding() -> impl Config {
    // The limit counts integers at their full width, so it needs room above a frame.
    config::standard().with_limit::<{ 2 * FRAME_BYTES }>()
}
