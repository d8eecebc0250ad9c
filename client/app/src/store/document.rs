//! A small file of remembered values, such as the settings, that copies of the game can share.

use std::ops::Deref;

use serde_json::Value;

use super::{
    Home, StoreError, Versioned,
    home::open_lock,
    versioned::{self, Fields},
};

/// A value that is read once, and saved whenever it is changed.
#[derive(Debug)]
pub struct Document<T> {
    home: Home,
    file_name: &'static str,
    value: T,
    /// The value as it was last read or saved, to tell which fields this copy changed.
    saved: T,
}

impl<T: Versioned + Clone + Default + PartialEq> Document<T> {
    /// Reads `file_name` in `home`. If that fails the value is the default, and the error says why.
    pub fn open(home: &Home, file_name: &'static str) -> (Self, Option<StoreError>) {
        let read = home.path(file_name).map_or(Ok(None), |path| versioned::read::<T>(&path));
        let (value, error) = match read {
            Ok(found) => (found.map(|(value, _)| value).unwrap_or_default(), None),
            Err(error) => (T::default(), Some(error)),
        };
        (Self { home: home.clone(), file_name, saved: value.clone(), value }, error)
    }

    /// Changes the value and, if it then differs, saves it. Returns a warning to show, if any.
    #[must_use]
    pub fn update(&mut self, change: impl FnOnce(&mut T)) -> Option<StoreError> {
        let before = self.value.clone();
        change(&mut self.value);
        if self.value == before {
            return None;
        }
        let mut saving = self.save();
        if matches!(saving, Err(StoreError::SetAside { .. })) {
            saving = self.save().and(saving);
        }
        self.home.warn_once(saving)
    }

    /// Writes only what this copy changed, so that another copy's changes and a newer release's
    /// fields survive.
    fn save(&mut self) -> Result<(), StoreError> {
        let path = self.home.path(self.file_name)?;
        // Where files cannot be locked, two saves in one instant may lose one of the changes.
        let _lock = open_lock(&self.home.path("documents.lock")?).inspect(|file| drop(file.lock()));
        let now = versioned::fields_of(&self.value, &path)?;
        let fields = match versioned::read::<T>(&path)? {
            Some((_, mut on_disk)) => {
                apply_changes(&mut on_disk, &versioned::fields_of(&self.saved, &path)?, now);
                on_disk
            }
            None => now,
        };
        versioned::write(&self.home, &path, T::VERSION, fields)?;
        self.saved = self.value.clone();
        Ok(())
    }
}

impl<T> Deref for Document<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

/// Makes in `target` the changes that lead from `before` to `now`, at any depth of objects.
fn apply_changes(target: &mut Fields, before: &Fields, now: Fields) {
    target.retain(|key, _| now.contains_key(key) || !before.contains_key(key));
    for (key, now) in now {
        match (target.get_mut(&key), before.get(&key), now) {
            (Some(_), Some(before), now) if *before == now => {}
            (Some(Value::Object(target)), Some(Value::Object(before)), Value::Object(now)) => {
                apply_changes(target, before, now);
            }
            (_, _, now) => drop(target.insert(key, now)),
        }
    }
}
