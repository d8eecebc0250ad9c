//! One connection that carries frames. Sending never waits.

use std::{
    future::poll_fn,
    net::IpAddr,
    pin::Pin,
    task::{Context, Poll, ready},
    time::Duration,
};

use bytes::{Buf, BytesMut};
use futures_util::StreamExt;
use gomoku_protocol::wire::{Codec, Fault, Hello, Knock, Message};
use tokio::{
    io::{AsyncBufRead, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader},
    net::TcpStream,
    time::timeout,
};
use tokio_util::codec::{Encoder, FramedRead};

/// The most bytes that may wait for a peer that does not read. The longest log fits, with its seals.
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

impl From<TcpStream> for Connection {
    fn from(stream: TcpStream) -> Self {
        // Without it moves are merely slower.
        stream.set_nodelay(true).ok();
        let address = stream.peer_addr().map_or([0; 4].into(), |address| address.ip());
        Self::new(stream, address)
    }
}

impl Connection {
    /// The limits on strangers and on wrong passcodes count by the peer's `address`.
    pub fn new(transport: impl Transport, address: IpAddr) -> Self {
        let reader = BufReader::with_capacity(1, Box::new(transport) as Box<dyn Transport>);
        let frames = FramedRead::with_capacity(reader, Codec::default(), READ_BUFFER_BYTES);
        Self { address, frames, backlog: BytesMut::new(), is_unread: true, is_elsewhere: false }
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
        let encoded = self.frames.decoder_mut().encode(message, &mut self.backlog);
        debug_assert!(encoded.is_ok(), "the limits on text keep every message within a frame");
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

    /// The next frame, or `None` once the connection has ended or fallen too far behind.
    pub(crate) fn poll_frame(
        &mut self,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Message, Fault>>> {
        self.send_queued(context);
        if self.backlog.len() > BACKLOG_BYTES {
            return Poll::Ready(None);
        }
        self.frames.poll_next_unpin(context).map(|frame| frame?.ok())
    }

    /// What a host answers to `knock`, after its hello.
    pub(crate) async fn ask(mut self, knock: Knock) -> Option<Message> {
        self.queue(&Message::Hello(Hello::OURS));
        self.queue(&Message::Knock(knock));
        let mut next = async || poll_fn(|context| self.poll_frame(context)).await?.ok();
        let Message::Hello(_) = next().await? else { return None };
        next().await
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

    use tokio::net::TcpListener;

    use super::*;

    #[tokio::test]
    async fn a_peer_that_does_not_read_is_given_up_without_a_wait() {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let _deaf = TcpStream::connect(listener.local_addr().unwrap()).await.unwrap();
        let stream = listener.accept().await.unwrap().0;
        stream.writable().await.unwrap();
        let mut connection = Connection::from(stream);
        let message = Message::Said(0, false, "x".repeat(4000));
        let given_up = (0..20_000).any(|_| {
            connection.queue(&message);
            connection.poll_frame(&mut Context::from_waker(Waker::noop())) == Poll::Ready(None)
        });
        assert!(given_up && connection.backlog.len() < BACKLOG_BYTES + 4096);
    }
}
