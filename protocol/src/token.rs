//! The secret that holds a guest's seat.

use std::fmt;

use serde::{Deserialize, Serialize};

/// 128 random bits, drawn by the guest. Whoever shows them gets the seat back.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Token([u8; 16]);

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
