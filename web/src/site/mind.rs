//! What the thinking worker's script calls.

#![allow(unreachable_pub, reason = "wasm-bindgen exports only what is public")]

use std::sync::atomic::AtomicBool;

use gomoku_engine::{lab::Weights, pbrain};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::thinking::Thinker;

#[wasm_bindgen]
extern "C" {
    /// A worker's way to speak to its page.
    #[wasm_bindgen(js_name = postMessage)]
    fn post(text: &str);
}

/// The page stops it by ending its worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct Mind(Thinker);

#[wasm_bindgen]
impl Mind {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Posts each thought to the page.
    pub fn think(&mut self, job: &str) -> Result<(), JsError> {
        let tell = |thought| post(&serde_json::to_string(&thought).unwrap_or_default());
        self.0.think(serde_json::from_str(job)?, &AtomicBool::new(false), &tell);
        Ok(())
    }
}

/// What `pbrain-gomoku bench` prints.
#[wasm_bindgen]
pub fn bench() -> Result<String, JsError> {
    let mut output = Vec::new();
    pbrain::bench(&Weights::default(), &mut output)?;
    Ok(String::from_utf8(output)?)
}
