//! Completes a player's name as it is typed.

use super::{inquiry::Inquiry, session::Session};
use crate::store::database::{Candidates, Database};

#[derive(Default)]
pub struct NameSearch {
    asking: Inquiry<String, Candidates>,
    found: Candidates,
}

impl NameSearch {
    /// The players that `typed` may mean. Until those have come, they are the previous name's.
    pub fn follow(&mut self, session: &mut Session, typed: &String) -> &Candidates {
        let find = |database: &Database, typed: &String, _: &_| database.candidates(typed);
        if let Some(found) = self.asking.follow(session, typed, find) {
            self.found = found;
        }
        &self.found
    }
}
