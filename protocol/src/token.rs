//! The secret that holds a guest's seat.

use std::fmt;

use serde::{Deserialize, Serialize};
use siphasher::sip128::SipHasher24;

/// 128 random bits, drawn by the guest. Whoever shows them gets the seat back.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token([u8; 16]);

impl Token {
    /// What only a holder of this token can work out from `parts`.
    pub(crate) fn sign(self, parts: &[&[u8]]) -> [u8; 16] {
        SipHasher24::new_with_key(&self.0).hash(&parts.concat()).as_bytes()
    }
}

impl From<u128> for Token {
    fn from(bits: u128) -> Self {
        Self(bits.to_be_bytes())
    }
}

impl From<Token> for u128 {
    fn from(token: Token) -> Self {
        Self::from_be_bytes(token.0)
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(..)")
    }
}
