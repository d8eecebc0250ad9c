//! The private key by which guests know this computer again whenever it hosts.

use gomoku_protocol::SecretKey;
use serde::{Deserialize, Serialize};

use super::{Document, Home, Versioned};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct KeyFile {
    secret: Option<[u8; 32]>,
}

impl Versioned for KeyFile {
    const VERSION: u64 = 1;
}

/// The key of `home`, which is drawn when it is first needed. An unfinished game keeps its own
/// copy, so losing this file costs no game.
pub(crate) fn host_key(home: &Home) -> SecretKey {
    let (mut file, _) = Document::<KeyFile>::open(home, "host-key.json");
    let secret = file.secret.unwrap_or_else(rand::random);
    if file.secret.is_none() {
        file.update(|file| file.secret = Some(secret));
    }
    SecretKey(secret)
}
