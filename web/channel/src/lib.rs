//! The visitor's end of the encrypted channel, for the page's JavaScript.

use wasm_bindgen::prelude::*;

/// A handshake that waits for the host's reply.
#[wasm_bindgen]
pub struct Handshake(gomoku_channel::Handshake, Vec<u8>);

#[wasm_bindgen]
impl Handshake {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let (handshake, request) = gomoku_channel::Handshake::start()?;
        Ok(Self(handshake, request))
    }

    /// The first message to send to the host.
    pub fn request(&self) -> Vec<u8> {
        self.1.clone()
    }

    /// Uses the handshake up.
    pub fn finish(self, reply: &[u8]) -> Result<Channel, JsError> {
        let (channel, key) = self.0.finish(reply)?;
        Ok(Channel(channel, key))
    }
}

/// An open channel. It throws at a message that the host did not send.
#[wasm_bindgen]
pub struct Channel(gomoku_channel::Channel, gomoku_channel::HostKey);

#[wasm_bindgen]
impl Channel {
    /// The key that the host has proved to have.
    #[wasm_bindgen(js_name = hostKey)]
    pub fn host_key(&self) -> Vec<u8> {
        self.1.to_vec()
    }

    pub fn seal(&mut self, message: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(self.0.seal(message)?)
    }

    pub fn open(&mut self, sealed: &[u8]) -> Result<Vec<u8>, JsError> {
        Ok(self.0.open(sealed)?)
    }
}
