//! A page's WebSocket, with the encrypted channel inside it.

use axum::extract::ws::{Message, WebSocket};
use gomoku_channel::{Channel, SecretKey};
use tokio::time::timeout;

use super::limits;

pub(crate) struct Socket {
    plain: WebSocket,
    channel: Channel,
}

impl Socket {
    /// Answers the handshake with which a page begins.
    pub(crate) async fn accept(mut plain: WebSocket, key: &SecretKey) -> Option<Self> {
        let request = timeout(limits::REQUEST_TIME, plain.recv()).await.ok()??.ok()?;
        let (channel, reply) = Channel::accept(key, &request.into_data()).ok()?;
        timeout(limits::SILENCE, plain.send(Message::binary(reply))).await.ok()?.ok()?;
        Some(Self { plain, channel })
    }

    /// The next message, or `None` once the socket has closed or carried something that the page
    /// did not send. Safe to cancel.
    pub(crate) async fn receive(&mut self) -> Option<Message> {
        match self.plain.recv().await?.ok()? {
            Message::Binary(sealed) => self.channel.open(&sealed).ok().map(Message::binary),
            Message::Text(_) => None,
            control @ (Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => Some(control),
        }
    }

    /// Gives `None` if the browser has gone, or does not read.
    pub(crate) async fn send(&mut self, message: Message) -> Option<()> {
        let message = match message {
            Message::Text(_) | Message::Binary(_) => {
                Message::binary(self.channel.seal(&message.into_data()).ok()?)
            }
            control @ (Message::Ping(_) | Message::Pong(_) | Message::Close(_)) => control,
        };
        timeout(limits::SILENCE, self.plain.send(message)).await.ok()?.ok()
    }
}
