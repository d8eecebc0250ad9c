//! One TCP connection that carries frames. Sending never waits.

use std::{
    io,
    task::{Context, Poll},
    time::Duration,
};

use bytes::{Buf, BytesMut};
use futures_util::StreamExt;
use gomoku_protocol::wire::{Codec, Fault, Message};
use tokio::{io::AsyncWriteExt, net::TcpStream, time::timeout};
use tokio_util::codec::{Encoder, FramedRead};

/// The most bytes that may wait for a peer that does not read. The longest log fits twice.
const BACKLOG_BYTES: usize = 256 * 1024;
/// How long a closing connection has to deliver its last frames.
const LINGER: Duration = Duration::from_secs(1);
/// Enough for the usual frame; the buffer grows for a longer one.
const READ_BUFFER_BYTES: usize = 512;

pub(crate) struct Connection {
    frames: FramedRead<TcpStream, Codec>,
    backlog: BytesMut,
}

impl Connection {
    pub(crate) fn new(stream: TcpStream) -> Self {
        // Without it moves are merely slower.
        stream.set_nodelay(true).ok();
        let frames = FramedRead::with_capacity(stream, Codec::default(), READ_BUFFER_BYTES);
        Self { frames, backlog: BytesMut::new() }
    }

    pub(crate) fn queue(&mut self, message: &Message) {
        let encoded = self.frames.decoder_mut().encode(message, &mut self.backlog);
        debug_assert!(encoded.is_ok(), "the limits on text keep every message within a frame");
    }

    /// Hands the system as much of the backlog as it takes at once.
    pub(crate) fn send_queued(&mut self) {
        while !self.backlog.is_empty() {
            match self.frames.get_ref().try_write(&self.backlog) {
                Ok(written @ 1..) => self.backlog.advance(written),
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                // Reading goes on: the peer's last frame may say why it went.
                _ => self.backlog.clear(),
            }
        }
    }

    /// The next frame, or `None` once the connection has ended or fallen too far behind.
    pub(crate) fn poll_frame(
        &mut self,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Message, Fault>>> {
        while !self.backlog.is_empty()
            && let Poll::Ready(Ok(())) = self.frames.get_ref().poll_write_ready(context)
        {
            self.send_queued();
        }
        if self.backlog.len() > BACKLOG_BYTES {
            return Poll::Ready(None);
        }
        self.frames.poll_next_unpin(context).map(|frame| frame?.ok())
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
        let mut connection = Connection::new(listener.accept().await.unwrap().0);
        connection.frames.get_ref().writable().await.unwrap();
        let message = Message::Chat("x".repeat(4000));
        let given_up = (0..20_000).any(|_| {
            connection.queue(&message);
            connection.send_queued();
            connection.poll_frame(&mut Context::from_waker(Waker::noop())) == Poll::Ready(None)
        });
        assert!(given_up && connection.backlog.len() < BACKLOG_BYTES + 4096);
    }
}
