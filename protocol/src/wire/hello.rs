//! The first frame in each direction. It is not encrypted, and keeps its form in every version.

use crate::event::JoinError;

const VERSION: u8 = 3;

/// A zero, the game's mark, and the oldest and the newest version that the sender speaks.
pub(super) const OURS: [u8; 7] = [0, b'G', b'M', b'K', b'U', VERSION, VERSION];

/// Whether `hello` comes from a Gomoku that speaks this version.
pub(super) fn check(hello: &[u8]) -> Result<(), JoinError> {
    match *hello {
        [0, b'G', b'M', b'K', b'U', oldest, newest] if (oldest..=newest).contains(&VERSION) => {
            Ok(())
        }
        [0, b'G', b'M', b'K', b'U', oldest, _] => {
            Err(JoinError::OtherVersion { host_is_newer: oldest > VERSION })
        }
        _ => Err(JoinError::NotGomoku),
    }
}
