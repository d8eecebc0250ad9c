//! JSON files that carry a format version.

use std::path::Path;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Map, Value};

use super::{Home, StoreError};

pub type Fields = Map<String, Value>;

/// A struct that is stored as a JSON object, beside a `version` field.
pub trait Versioned: Serialize + DeserializeOwned {
    /// It rises with each change that needs a [migration](Self::migrate). A new field with a
    /// default needs none.
    const VERSION: u64;

    /// Turns the `fields` of version `from` into those of the next. It is called once for each
    /// version that a file is behind. What it cannot make sense of, it leaves to be refused.
    fn migrate(_from: u64, _fields: &mut Fields) {}

    /// Reads what this or an earlier release has written.
    fn from_json(json: &str) -> Result<Self, Unread> {
        parse(json.as_bytes())
    }

    fn to_json(&self) -> String {
        serde_json::to_string(&Stamped { version: Self::VERSION, value: self }).unwrap_or_default()
    }
}

/// What is written, with the version first.
#[derive(Serialize)]
struct Stamped<'a, T> {
    version: u64,
    #[serde(flatten)]
    value: &'a T,
}

#[derive(Deserialize)]
struct Stamp {
    version: std::num::NonZeroU64,
}

#[derive(Debug, thiserror::Error)]
pub enum Unread {
    #[error(transparent)]
    Damaged(serde_json::Error),
    #[error("it was written by a newer Gomoku")]
    Newer,
}

/// The value in the file, or `None` if there is no file. A damaged file is set aside. If its backup
/// can take its place, that is a warning, and otherwise an error.
pub(super) fn read<T: Versioned>(
    home: &Home,
    path: &Path,
    warnings: &mut Vec<StoreError>,
) -> Result<Option<T>, StoreError> {
    let backups = home.backups()?;
    let backup = || backups.read(path).and_then(|bytes| Some((parse::<T>(&bytes).ok()?, bytes)));
    let bytes = match home.read(path) {
        Ok(None) => return Ok(None),
        Ok(Some(bytes)) => bytes,
        Err(error) => {
            let Some((value, _)) = backup() else { return Err(error) };
            warnings.push(error);
            return Ok(Some(value));
        }
    };
    let detail = match parse(&bytes) {
        Ok(value) => {
            backups.check(path, &bytes);
            return Ok(Some(value));
        }
        Err(Unread::Newer) => return Err(StoreError::Newer { path: path.to_owned() }),
        Err(Unread::Damaged(error)) => error.to_string(),
    };
    let (value, sound) = backup().ok_or_else(|| Home::set_aside(path, &detail))?;
    warnings.push(match home.mend(path, &sound) {
        Ok(kept_as) => StoreError::Restored { path: path.to_owned(), kept_as, detail },
        Err(_) => StoreError::LeftDamaged { path: path.to_owned(), detail },
    });
    Ok(Some(value))
}

fn parse<T: Versioned>(bytes: &[u8]) -> Result<T, Unread> {
    // Notepad adds a byte order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let version = serde_json::from_slice::<Stamp>(json).map_err(Unread::Damaged)?.version.get();
    if version > T::VERSION {
        return Err(Unread::Newer);
    }
    if version == T::VERSION {
        return serde_json::from_slice(json).map_err(Unread::Damaged);
    }
    let mut fields: Fields = serde_json::from_slice(json).map_err(Unread::Damaged)?;
    (version..T::VERSION).for_each(|from| T::migrate(from, &mut fields));
    T::deserialize(Value::Object(fields)).map_err(Unread::Damaged)
}

/// Writes `value` without waiting for the device.
pub(super) fn write<T: Versioned>(home: &Home, path: &Path, value: &T) -> Result<(), StoreError> {
    write_as(home, path, T::VERSION, value)
}

/// Writes a `value` that has the fields of a versioned type, but only borrows them.
pub(super) fn write_as(
    home: &Home,
    path: &Path,
    version: u64,
    value: &impl Serialize,
) -> Result<(), StoreError> {
    let json = serde_json::to_vec(&Stamped { version, value });
    home.write_or_keep(path, &json.map_err(unwritable(path))?)
}

pub(super) fn unwritable(path: &Path) -> impl Fn(serde_json::Error) -> StoreError {
    |error| StoreError::Write { path: path.to_owned(), source: error.into() }
}
