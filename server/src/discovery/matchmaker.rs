//! Quick match: which waiting host to join.
//!
//! A player looks for a moment, and hosts if nobody waits. Two who do so together both host, and
//! go on looking; the one with the higher id then stops hosting and joins the other. Nobody
//! listens while dialling, so two players can never end up at each other's tables.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use super::{
    finder::{Finder, Multicast},
    probe::FoundHost,
};

const POLL_INTERVAL: Duration = Duration::from_millis(50);
/// How long to wait for a host with a higher id to come over. A firewall may keep it out.
const RIGHT_OF_WAY: Duration = Duration::from_secs(5);
/// How long a host that could not be joined is left alone.
const SHUN: Duration = Duration::from_secs(5);

/// Chooses a host for a quick match.
pub struct Matchmaker {
    finder: Finder,
    has_passcode: bool,
    first_seen: HashMap<u64, Instant>,
    shunned_until: HashMap<u64, Instant>,
}

impl Matchmaker {
    /// Starts looking, if `enabled`. A player with a passcode is matched only with hosts that
    /// have one, and a player without only with those that have none.
    pub fn start(enabled: bool, has_passcode: bool) -> Self {
        let finder = Finder::start(enabled, || {});
        Self { finder, has_passcode, first_seen: HashMap::new(), shunned_until: HashMap::new() }
    }

    /// How long to look before hosting: long enough for mDNS to ask twice.
    pub fn search_time(&self) -> Duration {
        let is_off = self.finder.multicast() == Multicast::Off;
        if is_off { Duration::ZERO } else { Duration::from_millis(1500) }
    }

    /// Waits until there is a host to join. `hosting_as` is the id of this player's own table, if
    /// it has opened one. Safe to cancel.
    pub async fn host_to_join(&mut self, hosting_as: Option<u64>) -> FoundHost {
        loop {
            if let Some(host) = self.choose(self.finder.hosts(), hosting_as, Instant::now()) {
                return host;
            }
            tokio::time::sleep(POLL_INTERVAL).await;
        }
    }

    /// Leaves the host with this `id` alone for a while.
    pub fn shun(&mut self, id: u64) {
        self.shunned_until.insert(id, Instant::now() + SHUN);
    }

    fn choose(
        &mut self,
        mut hosts: Vec<FoundHost>,
        hosting_as: Option<u64>,
        now: Instant,
    ) -> Option<FoundHost> {
        self.shunned_until.retain(|_, until| *until > now);
        hosts.retain(|host| {
            let is_open =
                host.seat_is_free && !host.is_club && host.has_passcode == self.has_passcode;
            is_open && Some(host.id) != hosting_as && !self.shunned_until.contains_key(&host.id)
        });
        let first_seen = |id| self.first_seen.get(&id).copied().unwrap_or(now);
        self.first_seen = hosts.iter().map(|host| (host.id, first_seen(host.id))).collect();
        let will_come_over = |host: &FoundHost| {
            let is_new = self.first_seen.get(&host.id).is_none_or(|&at| now < at + RIGHT_OF_WAY);
            host.is_quick_match && hosting_as.is_some_and(|own| own < host.id) && is_new
        };
        hosts.into_iter().filter(|host| !will_come_over(host)).min_by_key(|host| host.id)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn quick(id: u64) -> FoundHost {
        FoundHost {
            id,
            address: ([127, 0, 0, 1], 1).into(),
            name: String::new(),
            settings: Default::default(),
            seat_is_free: true,
            admits_watchers: true,
            has_passcode: false,
            is_club: false,
            is_quick_match: true,
        }
    }

    fn choice(hosts: &[FoundHost], hosting_as: Option<u64>) -> Option<u64> {
        let chosen =
            Matchmaker::start(false, false).choose(hosts.into(), hosting_as, Instant::now());
        chosen.map(|host| host.id)
    }

    #[test]
    fn of_two_quick_hosts_exactly_one_moves() {
        let both = [quick(1), quick(2)];
        assert_eq!([choice(&both, Some(1)), choice(&both, Some(2))], [None, Some(1)]);
    }

    #[test]
    fn a_host_that_will_not_move_is_joined_whatever_its_id() {
        assert_eq!(choice(&[FoundHost { is_quick_match: false, ..quick(9) }], Some(1)), Some(9));
        assert_eq!(choice(&[quick(9)], None), Some(9));
    }

    #[test]
    fn full_and_locked_tables_and_clubs_are_passed_over() {
        let full = FoundHost { seat_is_free: false, ..quick(1) };
        let locked = FoundHost { has_passcode: true, ..quick(2) };
        let club = FoundHost { is_club: true, ..quick(3) };
        assert_eq!(choice(&[full, locked, club, quick(4)], None), Some(4));
    }

    #[test]
    fn a_host_that_never_comes_over_is_joined_in_the_end_unless_that_failed() {
        let (mut matchmaker, start) = (Matchmaker::start(false, false), Instant::now());
        assert_eq!(matchmaker.choose(vec![quick(2)], Some(1), start), None);
        assert!(matchmaker.choose(vec![quick(2)], Some(1), start + RIGHT_OF_WAY).is_some());
        matchmaker.shun(2);
        assert_eq!(matchmaker.choose(vec![quick(2)], None, start), None);
    }
}
