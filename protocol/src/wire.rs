//! What travels between programs. `docs/dev/protocol.md` gives the bytes.
//!
//! A new version only appends variants, and sends them only to a peer whose [`Hello`] includes it.

pub(crate) mod club;
pub(crate) mod codec;
mod convert;
pub(crate) mod message;
pub(crate) mod reason;
pub(crate) mod rules;

pub use codec::Codec;
pub use message::*;
pub use reason::{Fault, Reason};
pub use rules::Rules;
