//! One encrypted connection that carries frames. Sending never waits.

use std::{
    future::poll_fn,
    net::IpAddr,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use bytes::{Buf, BytesMut};
use futures_util::StreamExt;
use gomoku_protocol::{
    HostKey, SecretKey,
    wire::{Codec, Incoming, Knock, Message},
};
use tokio::{
    io::{AsyncBufRead, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::timeout,
};
use tokio_util::codec::FramedRead;

/// The most bytes that may wait for a peer that does not read. The longest log fits.
const BACKLOG_BYTES: usize = 512 * 1024;
/// How long a closing connection has to deliver its last frames.
const LINGER: Duration = Duration::from_secs(1);
/// Enough for the usual frame; the buffer grows for a longer one.
const READ_BUFFER_BYTES: usize = 512;

/// A stream of bytes in each direction: a socket, a WebSocket's payload, or a link in memory.
pub trait Transport: AsyncRead + AsyncWrite + Send + Unpin + 'static {}

impl<T: AsyncRead + AsyncWrite + Send + Unpin + 'static> Transport for T {}

/// A transport to one peer, for a [`Driver`](crate::Driver) to run.
pub struct Connection {
    pub(crate) address: IpAddr,
    /// The reader's one byte is for a look at what comes first.
    frames: FramedRead<BufReader<Box<dyn Transport>>, Codec>,
    backlog: BytesMut,
    pub(crate) is_unread: bool,
    /// It leads to an address at which the host has not been before.
    pub(crate) is_elsewhere: bool,
}

impl Connection {
    /// The host's end. The limits on strangers and on wrong passcodes count by the peer's `address`.
    pub fn accepted(transport: impl Transport, address: IpAddr, key: SecretKey) -> Self {
        Self::new(transport, address, Codec::host(key))
    }

    /// The visitor's end of a connection to `address`.
    pub fn dialled(transport: impl Transport, address: IpAddr) -> Self {
        Self::new(transport, address, Codec::visitor())
    }

    pub(crate) fn over_tcp(stream: TcpStream, codec: Codec) -> Self {
        // Without it moves are merely slower.
        stream.set_nodelay(true).ok();
        let address = stream.peer_addr().map_or([0; 4].into(), |address| address.ip());
        Self::new(stream, address, codec)
    }

    fn new(transport: impl Transport, address: IpAddr, mut codec: Codec) -> Self {
        let reader = BufReader::with_capacity(1, Box::new(transport) as Box<dyn Transport>);
        let backlog = codec.take_outgoing();
        let frames = FramedRead::with_capacity(reader, codec, READ_BUFFER_BYTES);
        Self { address, frames, backlog, is_unread: true, is_elsewhere: false }
    }

    pub(crate) fn into_transport(self) -> Box<dyn Transport> {
        Box::new(self.frames.into_inner())
    }

    /// Whether the first byte is a letter, as in HTTP. A frame starts with a zero.
    pub(crate) fn poll_is_http(&mut self, context: &mut Context<'_>) -> Poll<bool> {
        let first = ready!(Pin::new(self.frames.get_mut()).poll_fill_buf(context));
        self.is_unread = false;
        Poll::Ready(first.is_ok_and(|bytes| bytes.first().is_some_and(u8::is_ascii_alphabetic)))
    }

    pub(crate) fn queue(&mut self, message: &Message) {
        self.frames.decoder_mut().send(message);
        self.collect_outgoing();
    }

    fn collect_outgoing(&mut self) {
        self.backlog.extend_from_slice(&self.frames.decoder_mut().take_outgoing());
    }

    /// Hands the transport as much of the backlog as it takes at once, and says if that was all.
    pub(crate) fn send_queued(&mut self, context: &mut Context<'_>) -> bool {
        let mut writer = Pin::new(self.frames.get_mut());
        while !self.backlog.is_empty() {
            match writer.as_mut().poll_write(context, &self.backlog) {
                Poll::Ready(Ok(written @ 1..)) => self.backlog.advance(written),
                Poll::Pending => break,
                // Reading goes on: the peer's last frame may say why it went.
                Poll::Ready(_) => self.backlog.clear(),
            }
        }
        _ = writer.poll_flush(context);
        self.backlog.is_empty()
    }

    /// What comes next, or `None` once the connection has ended or fallen too far behind.
    pub(crate) fn poll_incoming(&mut self, context: &mut Context<'_>) -> Poll<Option<Incoming>> {
        self.send_queued(context);
        if self.backlog.len() > BACKLOG_BYTES {
            return Poll::Ready(None);
        }
        let incoming = self.frames.poll_next_unpin(context).map(|frame| frame?.ok());
        // A host's part of the handshake answers what has just been read.
        self.collect_outgoing();
        if !self.backlog.is_empty() {
            self.send_queued(context);
        }
        incoming
    }

    /// What the host at the other end of `stream` answers to `knock`. If a `key` is given, a host
    /// with any other is asked nothing.
    pub(crate) async fn ask(
        stream: TcpStream,
        key: Option<HostKey>,
        knock: Knock,
    ) -> Option<Message> {
        let mut connection = Self::over_tcp(stream, Codec::visitor());
        loop {
            match poll_fn(|context| connection.poll_incoming(context)).await? {
                Incoming::Handshake(Ok(host)) if key.is_none_or(|key| key == host.host_key) => {
                    connection.queue(&Message::Knock(knock.clone()));
                }
                Incoming::Handshake(_) => return None,
                Incoming::Frame(answer) => return answer.ok(),
            }
        }
    }

    /// Delivers the backlog, and reads until the peer closes too. Closing with bytes unread would
    /// reset the connection, and a reset can overtake the last frame.
    pub(crate) async fn close(self) {
        let mut stream = self.frames.into_inner();
        let goodbye = async {
            stream.write_all(&self.backlog).await?;
            stream.shutdown().await?;
            tokio::io::copy(&mut stream, &mut tokio::io::sink()).await
        };
        timeout(LINGER, goodbye).await.ok();
    }
}

#[cfg(test)]
mod tests {
    use std::task::Waker;

    use tokio_util::codec::Decoder;

    use super::*;

    #[tokio::test]
    async fn a_peer_that_does_not_read_is_given_up_without_a_wait() {
        let ((_deaf, near), mut visitor) = (tokio::io::duplex(64), Codec::visitor());
        let mut connection = Connection::accepted(near, [0; 4].into(), SecretKey([7; 32]));
        connection.frames.decoder_mut().decode(&mut visitor.take_outgoing()).unwrap();
        let message = Message::Said(0, false, "x".repeat(4000));
        let given_up = (0..20_000).any(|_| {
            connection.queue(&message);
            connection.poll_incoming(&mut Context::from_waker(Waker::noop())) == Poll::Ready(None)
        });
        assert!(given_up && connection.backlog.len() < BACKLOG_BYTES + 4096);
    }
}
