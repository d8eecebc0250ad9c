//! A way back for a guest that has kept nothing but its token.

use std::time::Instant;

use super::state::Host;
use crate::{snapshot::Snapshot, token::Token, wire::reason::Reason};

impl Host {
    /// What the holder of `token` would have saved, for a [`Visitor`](crate::Visitor) in the host's
    /// own program to resume from. That visitor takes the seat over from any earlier one.
    ///
    /// # Errors
    ///
    /// Why the token holds no seat.
    pub fn snapshot_for(&self, token: Token, now: Instant) -> Result<Snapshot, Reason> {
        let Some((side, guest)) = self.guests().find(|(_, guest)| guest.token == token) else {
            let farewell = self.farewells.iter().find(|(former, _)| *former == token);
            return Err(farewell.map_or(Reason::UnknownSeat, |&(_, reason)| reason));
        };
        Ok(Snapshot { side, run: guest.attempt.run, ..self.common.snapshot(token, now) })
    }
}
