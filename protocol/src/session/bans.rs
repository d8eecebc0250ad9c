//! Who has been removed from a table, and is kept out for a while.

use std::net::IpAddr;

use web_time::Instant;

use crate::limits;

/// Those who are kept out.
#[derive(Debug, Default)]
pub struct Bans(Vec<Ban>);

#[derive(Debug)]
struct Ban {
    /// The source is unknown for a guest that never came back to a resumed table.
    source: Option<IpAddr>,
    name: String,
    until: Instant,
}

impl Bans {
    /// Keeps out `name`, when it comes from `source`.
    pub fn add(&mut self, source: Option<IpAddr>, name: &str, now: Instant) {
        self.0.retain(|ban| ban.until > now);
        self.0.push(Ban { source, name: name.to_owned(), until: now + limits::BAN });
    }

    /// Several people may share a source, so at first only the name is kept out. A second removal
    /// looks like one person with a new name, and bars the source.
    pub fn keep_out(&self, source: IpAddr, name: &str, now: Instant) -> bool {
        let mut bans = self.0.iter().filter(|ban| ban.until > now);
        bans.clone().filter(|ban| ban.source == Some(source)).count() > 1
            || bans.any(|ban| ban.name == name && ban.source.is_none_or(|banned| banned == source))
    }
}
