//! What the first worker's script calls.

#[cfg(target_family = "wasm")]
use wasm_bindgen::prelude::{JsError as Failure, wasm_bindgen};
use web_time::Instant;

use super::{FromSite, Site};

#[cfg(not(target_family = "wasm"))]
type Failure = serde_json::Error;

/// The site. It hears JSON, and answers with a JSON list of messages.
#[cfg_attr(target_family = "wasm", wasm_bindgen)]
#[derive(Default)]
pub struct Core(Option<Site>);

#[cfg_attr(target_family = "wasm", wasm_bindgen)]
impl Core {
    /// It does nothing until it is started.
    pub fn create() -> Self {
        Self::default()
    }

    /// The browser has stored `texts` under `paths`.
    pub fn start(
        &mut self,
        start: &str,
        paths: Vec<String>,
        texts: Vec<String>,
    ) -> Result<String, Failure> {
        let (site, said) =
            Site::start(serde_json::from_str(start)?, paths.into_iter().zip(texts), Instant::now());
        self.0 = Some(site);
        json(Some(said))
    }

    /// Takes in a message from the page.
    pub fn hear(&mut self, message: &str) -> Result<String, Failure> {
        let message = serde_json::from_str(message)?;
        json(self.0.as_mut().map(|site| site.hear(message, Instant::now())))
    }

    /// Takes in a file that the player has chosen.
    pub fn take_file(&mut self, name: &str, bytes: &[u8]) -> Result<String, Failure> {
        json(self.0.as_mut().map(|site| site.import(name, bytes, Instant::now())))
    }

    /// A zip of all that is kept.
    pub fn export_all(&self) -> Vec<u8> {
        self.0.as_ref().map(Site::export).unwrap_or_default()
    }
}

#[allow(clippy::needless_question_mark, reason = "as WebAssembly the error is converted")]
fn json(said: Option<Vec<FromSite>>) -> Result<String, Failure> {
    Ok(serde_json::to_string(&said.unwrap_or_default())?)
}
