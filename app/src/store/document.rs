//! A small file of remembered values, such as the settings, that copies of the game can share.

use std::ops::Deref;

use serde_json::Value;

use super::{
    Home, StoreError, Versioned,
    files::open_lock,
    versioned::{self, Fields},
};
use crate::task::Task;

/// A value that is read once, and saved in the background whenever it is changed.
pub struct Document<T> {
    value: T,
    stored: Stored<T>,
    saving: Option<Task<(Stored<T>, Vec<StoreError>)>>,
}

#[derive(Clone)]
struct Stored<T> {
    home: Home,
    file_name: String,
    /// As it was last read or saved, to tell which fields this copy changed.
    value: T,
}

impl<T: Versioned + Clone + Default + PartialEq + Send + 'static> Document<T> {
    /// Reads `file_name` in `home`. If that fails the value is the default, and the error says why.
    pub(crate) fn open(home: &Home, file_name: &str) -> (Self, Option<StoreError>) {
        let read = home.path(file_name).map_or(Ok(None), |path| versioned::read::<T>(home, &path));
        let (value, error) = match read {
            Ok(found) => (found.map(|(value, _)| value).unwrap_or_default(), None),
            Err(error) => (T::default(), Some(error)),
        };
        let stored =
            Stored { home: home.clone(), file_name: file_name.to_owned(), value: value.clone() };
        (Self { value, stored, saving: None }, error)
    }

    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        let (mut earlier, stored, value) =
            (self.saving.take(), self.stored.clone(), self.value.clone());
        self.saving = Some(Task::in_turn(move || {
            let (mut stored, mut warnings) = Task::take(&mut earlier).unwrap_or((stored, vec![]));
            let mut saving = stored.save(&value);
            if matches!(saving, Err(StoreError::SetAside { .. })) {
                saving = stored.save(&value).and(saving);
            }
            warnings.extend(stored.home.warn_once(saving));
            (stored, warnings)
        }));
    }

    /// What went wrong in the saves that have ended since the last call.
    pub fn warnings(&mut self) -> Vec<StoreError> {
        let Some((stored, warnings)) = Task::take(&mut self.saving) else { return Vec::new() };
        self.stored = stored;
        warnings
    }
}

impl<T: Versioned + Clone> Stored<T> {
    /// Writes only what this copy changed, so that another copy's changes and a newer release's
    /// fields survive.
    fn save(&mut self, value: &T) -> Result<(), StoreError> {
        let path = self.home.path(&self.file_name)?;
        // Where files cannot be locked, two saves in one instant may lose one of the changes.
        let _lock = open_lock(&self.home.path("documents.lock")?).inspect(|file| drop(file.lock()));
        let now = versioned::fields_of(value, &path)?;
        let fields = match versioned::read::<T>(&self.home, &path)? {
            Some((_, mut on_disk)) => {
                apply_changes(&mut on_disk, &versioned::fields_of(&self.value, &path)?, now);
                on_disk
            }
            None => now,
        };
        // Even what the disk refuses is kept, and is what the next save will read.
        self.value = value.clone();
        versioned::write(&self.home, &path, T::VERSION, fields)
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
