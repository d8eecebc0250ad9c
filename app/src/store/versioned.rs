//! JSON files that carry a format version.

use std::path::Path;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Home, StoreError};

pub(super) type Fields = Map<String, Value>;

/// A struct that is stored as a JSON object, beside a `version` field.
pub trait Versioned: Serialize + DeserializeOwned {
    /// Rises only with a change that an older program would misread. A new field with a default
    /// is not one.
    const VERSION: u64;
}

/// The value in the file and all of its fields, known or not; `None` if there is no file.
/// A damaged file is set aside.
pub(super) fn read<T: Versioned>(
    home: &Home,
    path: &Path,
) -> Result<Option<(T, Fields)>, StoreError> {
    let Some(bytes) = home.read(path)? else { return Ok(None) };
    // Notepad adds a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    let damaged = |error: serde_json::Error| Home::set_aside(path, error);
    let fields: Fields = serde_json::from_slice(json).map_err(damaged)?;
    match fields.get("version").and_then(Value::as_u64) {
        None | Some(0) => Err(Home::set_aside(path, "no format version")),
        Some(version) if version > T::VERSION => Err(StoreError::Newer { path: path.to_owned() }),
        Some(_) => Ok(Some((serde_json::from_slice(json).map_err(damaged)?, fields))),
    }
}

pub(super) fn fields_of(value: &impl Serialize, path: &Path) -> Result<Fields, StoreError> {
    serde_json::to_value(value).and_then(serde_json::from_value).map_err(unwritable(path))
}

pub(super) fn write(
    home: &Home,
    path: &Path,
    version: u64,
    mut fields: Fields,
) -> Result<(), StoreError> {
    fields.insert("version".into(), version.into());
    home.write_or_keep(path, &serde_json::to_vec_pretty(&fields).map_err(unwritable(path))?)
}

fn unwritable(path: &Path) -> impl Fn(serde_json::Error) -> StoreError {
    |error| StoreError::Write { path: path.to_owned(), source: error.into() }
}
