//! The people who share this computer. The current profile's name is the player's name.

use jiff::Timestamp;

use crate::store::Preferences;

impl Preferences {
    /// Does nothing unless `profile` is one of the others.
    pub fn switch_profile(&mut self, profile: u64) {
        if let Some(name) = self.other_profiles.remove(&profile) {
            self.other_profiles.insert(self.profile, std::mem::replace(&mut self.name, name));
            self.profile = profile;
        }
    }

    /// Adds a profile, unless the name is blank or taken, since saved games are told apart by it.
    pub fn add_profile(&mut self, name: &str) -> Option<u64> {
        let name = name.trim();
        let is_same = |taken: &String| taken.trim() == name;
        if name.is_empty() || is_same(&self.name) || self.other_profiles.values().any(is_same) {
            return None;
        }
        // By the time, so that neither a deleted profile's number nor another window's comes again.
        let now = Timestamp::now().as_second().unsigned_abs();
        let is_free = |id: &u64| *id != self.profile && !self.other_profiles.contains_key(id);
        let profile = (now.max(1)..u64::MAX).find(is_free)?;
        self.other_profiles.insert(profile, name.to_owned());
        Some(profile)
    }
}
