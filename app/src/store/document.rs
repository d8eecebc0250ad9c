//! A small file of remembered values, such as the settings, that copies of the game can share.

use std::{marker::PhantomData, ops::Deref, path::PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{
    Home, StoreError, Versioned,
    versioned::{self, Fields},
};
use crate::task::Task;

/// A value that is read once, and saved in the background whenever it is changed.
pub struct Document<T> {
    value: T,
    /// One that is only in memory has none.
    stored: Option<Stored<T>>,
    saving: Option<Task<(Stored<T>, Vec<StoreError>)>>,
}

#[derive(Clone)]
struct Stored<T> {
    home: Home,
    file_name: String,
    /// The value as it was last read or saved, to tell which fields this copy changed.
    value: T,
}

/// All the fields of a file that holds a `T`, known or not.
#[derive(Serialize, Deserialize)]
#[serde(try_from = "Fields", bound = "T: Versioned")]
struct Whole<T> {
    #[serde(flatten)]
    fields: Fields,
    #[serde(skip)]
    holds: PhantomData<T>,
}

impl<T: Versioned> TryFrom<Fields> for Whole<T> {
    type Error = serde_json::Error;

    fn try_from(fields: Fields) -> serde_json::Result<Self> {
        T::deserialize(&fields).map(|_| Self { fields, holds: PhantomData })
    }
}

impl<T: Versioned> Versioned for Whole<T> {
    const VERSION: u64 = T::VERSION;

    fn migrate(from: u64, fields: &mut Fields) {
        T::migrate(from, fields);
    }
}

impl<T: Versioned + Clone + Default + PartialEq + Send + 'static> Document<T> {
    /// Reads `file_name` in `home`, and tells of any trouble. If neither the file nor its backup
    /// can be read, the value is the default.
    pub(crate) fn open(home: &Home, file_name: &str) -> (Self, Option<StoreError>) {
        let mut warnings = Vec::new();
        let read = |path: PathBuf| versioned::read::<T>(home, &path, &mut warnings);
        let (value, error) = match home.path(file_name).map_or(Ok(None), read) {
            Ok(found) => (found.unwrap_or_default(), warnings.pop()),
            Err(error) => (T::default(), Some(error)),
        };
        let stored =
            Stored { home: home.clone(), file_name: file_name.to_owned(), value: value.clone() };
        (Self { value, stored: Some(stored), saving: None }, error)
    }

    /// One that has no file.
    pub(crate) fn in_memory(value: T) -> Self {
        Self { value, stored: None, saving: None }
    }

    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.value);
        let Some(stored) = self.stored.clone() else { return };
        let (mut earlier, value) = (self.saving.take(), self.value.clone());
        self.saving = Some(Task::in_turn(move || {
            let (mut stored, mut warnings) = Task::take(&mut earlier).unwrap_or((stored, vec![]));
            let saving = stored.save(&value, &mut warnings);
            warnings.extend(stored.home.warn_once(saving));
            (stored, warnings)
        }));
    }

    /// What went wrong in the saves that have ended since the last call.
    pub fn warnings(&mut self) -> Vec<StoreError> {
        let Some((stored, warnings)) = Task::take(&mut self.saving) else { return Vec::new() };
        self.stored = Some(stored);
        warnings
    }
}

impl<T: Versioned + Clone> Stored<T> {
    /// Writes only what this copy changed, so that another copy's changes and a newer release's
    /// fields survive.
    fn save(&mut self, value: &T, warnings: &mut Vec<StoreError>) -> Result<(), StoreError> {
        let path = self.home.path(&self.file_name)?;
        let _lock = self.home.lock_documents();
        let on_disk = match versioned::read::<Whole<T>>(&self.home, &path, warnings) {
            Err(error @ StoreError::SetAside { .. }) => {
                warnings.push(error);
                None
            }
            read => read?,
        };
        let fields_of = |value: &T| -> Result<Fields, StoreError> {
            let fields = serde_json::to_value(value).and_then(serde_json::from_value);
            fields.map_err(versioned::unwritable(&path))
        };
        let mut fields = fields_of(value)?;
        if let Some(Whole { fields: mut stored, .. }) = on_disk {
            apply_changes(&mut stored, &fields_of(&self.value)?, fields);
            fields = stored;
        }
        // Even what the disk refuses is kept, and is what the next save will read.
        self.value = value.clone();
        fields.insert("version".into(), T::VERSION.into());
        // People read and edit these files, so they are indented.
        let json = serde_json::to_vec_pretty(&fields).map_err(versioned::unwritable(&path))?;
        self.home.write_or_keep(&path, &json)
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
