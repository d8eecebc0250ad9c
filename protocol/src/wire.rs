//! What travels between programs. `docs/dev/protocol.md` gives the bytes.

pub(crate) mod club;
pub(crate) mod codec;
mod convert;
pub(crate) mod encoding;
mod hello;
pub(crate) mod message;
pub(crate) mod reason;
pub(crate) mod rules;

pub use codec::{Codec, Incoming, Secured};
pub use message::*;
pub use reason::{Fault, Reason};
pub use rules::Rules;
