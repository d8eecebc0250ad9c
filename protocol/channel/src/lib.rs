//! The encrypted channel under every connection, whether it is TCP or a page's WebSocket.
//!
//! It is Noise's NX handshake: the visitor is anonymous, and the host proves its key. This is a
//! crate of its own so that the page's WebAssembly module holds nothing else.

#[cfg(test)]
mod tests;

use std::fmt;

use snow::{
    Builder, HandshakeState, TransportState,
    params::DHChoice,
    resolvers::{CryptoResolver, DefaultResolver},
};

/// What encryption adds to a message of up to 65,519 bytes, and to each such piece of a longer one.
pub const TAG_BYTES: usize = 16;

const PATTERN: &str = "Noise_NX_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"gomoku";
/// Noise takes no longer message.
const PIECE_BYTES: usize = 65_535;
/// The longer of the handshake's two messages is the host's.
const HANDSHAKE_BYTES: usize = 96;

/// The public key by which visitors know a host.
pub type HostKey = [u8; 32];

/// The bytes did not come from the other end of this channel, or not in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the encrypted channel is broken")]
pub struct Broken;

impl From<snow::Error> for Broken {
    fn from(_: snow::Error) -> Self {
        Self
    }
}

/// A host's private key. Any 32 random bytes make one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SecretKey(pub [u8; 32]);

impl SecretKey {
    /// The key that visitors see.
    pub fn public(&self) -> HostKey {
        let mut curve = DefaultResolver
            .resolve_dh(&DHChoice::Curve25519)
            .expect("the curve is among snow's features");
        curve.set(&self.0);
        std::array::from_fn(|index| curve.pubkey()[index])
    }
}

impl fmt::Debug for SecretKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("SecretKey(..)")
    }
}

/// A visitor's handshake, while it waits for the host's reply.
pub struct Handshake(Box<HandshakeState>);

impl Handshake {
    /// Begins a handshake, and returns the message to send to the host.
    pub fn start() -> Result<(Self, Vec<u8>), Broken> {
        let mut state = Box::new(builder()?.build_initiator()?);
        let request = next_message(&mut state)?;
        Ok((Self(state), request))
    }

    /// Returns the channel, and the key that the host has proved to have.
    pub fn finish(mut self, reply: &[u8]) -> Result<(Channel, HostKey), Broken> {
        self.0.read_message(reply, &mut [])?;
        let key = self.0.get_remote_static().and_then(|key| key.try_into().ok()).ok_or(Broken)?;
        Ok((Channel::after(*self.0)?, key))
    }
}

/// One end of a channel. Messages must be opened in the order in which they were sealed.
pub struct Channel {
    state: TransportState,
    id: [u8; 32],
}

impl Channel {
    /// The host's side of the handshake. It also returns the reply to send to the visitor.
    pub fn accept(key: &SecretKey, request: &[u8]) -> Result<(Self, Vec<u8>), Broken> {
        let mut state = builder()?.local_private_key(&key.0)?.build_responder()?;
        state.read_message(request, &mut [])?;
        let reply = next_message(&mut state)?;
        Ok((Self::after(state)?, reply))
    }

    /// The handshake's hash. Somebody in the middle has two channels, whose ids differ.
    pub fn id(&self) -> [u8; 32] {
        self.id
    }

    /// Encrypts a message.
    pub fn seal(&mut self, message: &[u8]) -> Result<Vec<u8>, Broken> {
        let pieces = message.chunks(PIECE_BYTES - TAG_BYTES);
        let mut sealed = vec![0; message.len() + pieces.len() * TAG_BYTES];
        for (piece, target) in pieces.zip(sealed.chunks_mut(PIECE_BYTES)) {
            self.state.write_message(piece, target)?;
        }
        Ok(sealed)
    }

    /// Decrypts a message, which is never empty.
    pub fn open(&mut self, sealed: &[u8]) -> Result<Vec<u8>, Broken> {
        let (mut message, mut length) = (vec![0; sealed.len()], 0);
        for piece in sealed.chunks(PIECE_BYTES) {
            length += self.state.read_message(piece, &mut message[length..])?;
        }
        message.truncate(length);
        if message.is_empty() { Err(Broken) } else { Ok(message) }
    }

    fn after(handshake: HandshakeState) -> Result<Self, Broken> {
        let id = handshake.get_handshake_hash().try_into().or(Err(Broken))?;
        Ok(Self { state: handshake.into_transport_mode()?, id })
    }
}

fn builder<'a>() -> Result<Builder<'a>, Broken> {
    Ok(Builder::new(PATTERN.parse()?).prologue(PROLOGUE)?)
}

fn next_message(handshake: &mut HandshakeState) -> Result<Vec<u8>, Broken> {
    let mut message = [0; HANDSHAKE_BYTES];
    let length = handshake.write_message(&[], &mut message)?;
    Ok(message[..length].to_vec())
}
