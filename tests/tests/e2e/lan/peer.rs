//! One end of a connection that is not this program, written from `docs/dev/protocol.md`.

use std::{
    io::{self, Read, Write},
    net::{SocketAddr, TcpStream},
    sync::Mutex,
};

use gomoku_channel::{Channel, Handshake, SecretKey};

pub(super) const KEY: SecretKey = SecretKey([7; 32]);
pub(super) const HELLO: &[u8] = b"\x00GMKU\x03\x03";

pub(super) struct Peer {
    pub(super) stream: TcpStream,
    channel: Mutex<Channel>,
}

impl Peer {
    pub(super) fn dial(address: SocketAddr) -> io::Result<Self> {
        let mut stream = TcpStream::connect(address)?;
        let (handshake, request) = Handshake::start().map_err(io::Error::other)?;
        stream.write_all(&[frame(HELLO), frame(&request)].concat())?;
        assert_eq!(read_frame(&stream)?, HELLO);
        let (channel, _) = handshake.finish(&read_frame(&stream)?).map_err(io::Error::other)?;
        Ok(Self { stream, channel: channel.into() })
    }

    pub(super) fn accept(mut stream: TcpStream) -> io::Result<Self> {
        assert_eq!(read_frame(&stream)?, HELLO);
        let accepted = Channel::accept(&KEY, &read_frame(&stream)?);
        let (channel, reply) = accepted.map_err(io::Error::other)?;
        stream.write_all(&[frame(HELLO), frame(&reply)].concat())?;
        Ok(Self { stream, channel: channel.into() })
    }

    /// The bytes that carry `message`, which must be the next to be sent.
    pub(super) fn seal(&self, message: &[u8]) -> Vec<u8> {
        frame(&self.channel.lock().expect("no thread panics").seal(message).expect("it fits"))
    }

    pub(super) fn send(&self, message: &[u8]) -> io::Result<()> {
        (&self.stream).write_all(&self.seal(message))
    }

    pub(super) fn receive(&self) -> io::Result<Vec<u8>> {
        let sealed = read_frame(&self.stream)?;
        self.channel.lock().expect("no thread panics").open(&sealed).map_err(io::Error::other)
    }
}

pub(super) fn frame(body: &[u8]) -> Vec<u8> {
    [&(body.len() as u32).to_be_bytes(), body].concat()
}

fn read_frame(mut stream: &TcpStream) -> io::Result<Vec<u8>> {
    let mut length = [0; 4];
    stream.read_exact(&mut length)?;
    let mut body = vec![0; u32::from_be_bytes(length) as usize];
    stream.read_exact(&mut body).map(|()| body)
}
