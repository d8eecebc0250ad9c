//! Frames: a four-byte big-endian length, then one message. Only this module knows bincode.

use std::io;

use bincode::config::{self, Config};
use bytes::BytesMut;
use tokio_util::codec::{Decoder, Encoder, LengthDelimitedCodec};

use super::{message::Message, reason::Fault};
use crate::limits::FRAME_BYTES;

/// Turns bytes into messages and back. A frame that is no message decodes to its [`Fault`].
#[derive(Clone, Debug)]
pub struct Codec(LengthDelimitedCodec);

impl Default for Codec {
    fn default() -> Self {
        Self(LengthDelimitedCodec::builder().max_frame_length(FRAME_BYTES).new_codec())
    }
}

impl Decoder for Codec {
    type Item = Result<Message, Fault>;
    type Error = io::Error;

    fn decode(&mut self, source: &mut BytesMut) -> io::Result<Option<Self::Item>> {
        Ok(match self.0.decode(source) {
            Ok(frame) => frame.map(|frame| from_bytes(&frame)),
            Err(_) => {
                source.clear();
                Some(Err(Fault::Oversized))
            }
        })
    }
}

impl Encoder<&Message> for Codec {
    type Error = io::Error;

    fn encode(&mut self, message: &Message, target: &mut BytesMut) -> io::Result<()> {
        self.0.encode(to_bytes(message)?.as_slice(), target)
    }
}

/// 64-bit FNV-1a over the encoded messages. It detects two logs that have drifted apart; what
/// keeps a side from being cheated is that it only ever appends legal entries to its own.
pub(crate) fn digest(messages: impl Iterator<Item = Message>) -> [u8; 8] {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    let bytes = messages.flat_map(|message| to_bytes(&message).unwrap_or_default());
    bytes.fold(0xcbf2_9ce4_8422_2325, mix).to_be_bytes()
}

fn encoding() -> impl Config {
    // The limit counts integers at their full width, so it needs room above a frame.
    config::standard().with_limit::<{ 2 * FRAME_BYTES }>()
}

pub(crate) fn to_bytes(message: &Message) -> io::Result<Vec<u8>> {
    bincode::serde::encode_to_vec(message, encoding()).map_err(io::Error::other)
}

fn from_bytes(frame: &[u8]) -> Result<Message, Fault> {
    match bincode::serde::decode_from_slice(frame, encoding()) {
        Ok((message, used)) if used == frame.len() => Ok(message),
        _ => Err(Fault::Garbled),
    }
}
