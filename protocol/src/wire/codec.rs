//! One end of a stream of frames: the hello, the handshake, and then encrypted messages.

use std::{io, mem};

use bytes::BytesMut;
use gomoku_channel::{Broken, Channel, Handshake, HostKey, SecretKey, TAG_BYTES};
use tokio_util::codec::{Decoder, Encoder, LengthDelimitedCodec};

use super::{hello, message::Message, reason::Fault};
use crate::{event::JoinError, limits::FRAME_BYTES};

/// What both ends know of a connection once it is encrypted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Secured {
    /// The key that the host has proved to have.
    pub host_key: HostKey,
    /// Differs for every connection.
    pub channel: [u8; 32],
}

/// What a peer's bytes come to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// The handshake has ended. After a failure nothing more comes.
    Handshake(Result<Secured, JoinError>),
    /// The peer itself sent this frame.
    Frame(Result<Message, Fault>),
}

/// Turns bytes into messages and back. Anybody on the way could have made a frame that does not
/// decrypt, so that is an error of the stream, and no fault of the peer.
pub struct Codec {
    frames: LengthDelimitedCodec,
    stage: Stage,
    outgoing: BytesMut,
}

enum Stage {
    AwaitingHello(End),
    AwaitingHandshake(End),
    Open(Box<Channel>),
    Failed,
}

enum End {
    Host(SecretKey),
    Visitor(Handshake),
}

impl Codec {
    /// The end that accepted the connection.
    pub fn host(key: SecretKey) -> Self {
        Self::new(Stage::AwaitingHello(End::Host(key)))
    }

    /// The end that dialled, which speaks first.
    pub fn visitor() -> Self {
        let Ok((handshake, request)) = Handshake::start() else { return Self::new(Stage::Failed) };
        let mut codec = Self::new(Stage::AwaitingHello(End::Visitor(handshake)));
        codec.write(&hello::OURS);
        codec.write(&request);
        codec
    }

    /// Encrypts a message. One that comes before the handshake has ended is dropped.
    pub fn send(&mut self, message: &Message) {
        if let Stage::Open(channel) = &mut self.stage
            && let Ok(sealed) = channel.seal(&message.to_bytes())
        {
            self.write(&sealed);
        }
    }

    /// The bytes to send. Decoding may add some too.
    pub fn take_outgoing(&mut self) -> BytesMut {
        self.outgoing.split()
    }

    fn new(stage: Stage) -> Self {
        let mut frames = LengthDelimitedCodec::new();
        frames.set_max_frame_length(FRAME_BYTES + TAG_BYTES);
        Self { frames, stage, outgoing: BytesMut::new() }
    }

    fn write(&mut self, frame: &[u8]) {
        let written = self.frames.encode(frame, &mut self.outgoing);
        debug_assert!(written.is_ok(), "the limits on text keep every message within a frame");
    }

    /// Reads as much of the hello and the handshake as has come.
    fn shake_hands(&mut self, source: &mut BytesMut) -> Result<Option<Secured>, JoinError> {
        while let Some(frame) = self.frames.decode(source).or(Err(JoinError::NotGomoku))? {
            match mem::replace(&mut self.stage, Stage::Failed) {
                Stage::AwaitingHello(end) => {
                    let verdict = hello::check(&frame);
                    // Our hello also tells another version which of the two to update.
                    if matches!(end, End::Host(_)) && verdict != Err(JoinError::NotGomoku) {
                        self.write(&hello::OURS);
                    }
                    verdict?;
                    self.stage = Stage::AwaitingHandshake(end);
                }
                Stage::AwaitingHandshake(end) => {
                    return self.open(end, &frame).map(Some).or(Err(JoinError::NotGomoku));
                }
                Stage::Open(_) | Stage::Failed => break,
            }
        }
        Ok(None)
    }

    fn open(&mut self, end: End, frame: &[u8]) -> Result<Secured, Broken> {
        let (channel, host_key) = match end {
            End::Visitor(handshake) => handshake.finish(frame)?,
            End::Host(key) => {
                let (channel, reply) = Channel::accept(&key, frame)?;
                self.write(&reply);
                (channel, key.public())
            }
        };
        let secured = Secured { host_key, channel: channel.id() };
        self.stage = Stage::Open(channel.into());
        Ok(secured)
    }
}

impl Decoder for Codec {
    type Item = Incoming;
    type Error = io::Error;

    fn decode(&mut self, source: &mut BytesMut) -> io::Result<Option<Incoming>> {
        match &mut self.stage {
            Stage::Open(channel) => {
                let Some(frame) = self.frames.decode(source)? else { return Ok(None) };
                let bytes = channel.open(&frame).map_err(io::Error::other)?;
                Ok(Some(Incoming::Frame(Message::from_bytes(&bytes))))
            }
            Stage::Failed => Err(io::Error::other(Broken)),
            Stage::AwaitingHello(_) | Stage::AwaitingHandshake(_) => {
                let result = self.shake_hands(source).inspect_err(|_| self.stage = Stage::Failed);
                Ok(result.transpose().map(Incoming::Handshake))
            }
        }
    }
}
