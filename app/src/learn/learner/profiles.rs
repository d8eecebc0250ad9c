//! The people who share this computer. The current profile's name is the player's name.

use jiff::Timestamp;

use crate::{play::plans::shown_name, store::Preferences};

impl Preferences {
    /// Each with the name that it is shown by.
    pub fn other_profiles(&self) -> Vec<(u64, String)> {
        let others = self.profiles.iter().filter(|&(&profile, _)| profile != self.profile);
        others.map(|(&profile, name)| (profile, shown_name(name))).collect()
    }

    /// Does nothing unless `profile` is one of the others.
    pub fn switch_profile(&mut self, profile: u64) {
        if let Some(name) = self.profiles.get(&profile).filter(|_| profile != self.profile).cloned()
        {
            self.profiles.insert(self.profile, std::mem::replace(&mut self.name, name));
            self.profile = profile;
        }
    }

    /// Adds a profile, unless the name is blank or taken, since saved games are told apart by it.
    pub fn add_profile(&mut self, name: &str) -> Option<u64> {
        let (name, others) = (name.trim(), self.other_profiles());
        let mut taken = others.into_iter().map(|(_, name)| name).chain([self.player_name()]);
        if name.is_empty() || taken.any(|taken| taken == shown_name(name)) {
            return None;
        }
        // By the time, so that neither a deleted profile's number nor another window's comes again.
        let now = Timestamp::now().as_millisecond().unsigned_abs();
        let is_free = |id: &u64| *id != self.profile && !self.profiles.contains_key(id);
        let profile = (now.max(1)..u64::MAX).find(is_free)?;
        self.profiles.insert(profile, name.to_owned());
        Some(profile)
    }
}
