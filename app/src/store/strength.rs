//! Stores a strength as its number: `#[serde(with = "strength")]`.

use gomoku_engine::{Level, Strength};
use serde::{Deserialize, Deserializer, Serializer, de::Error};
use serde_json::Value;

use super::as_text;

pub(crate) fn serialize<S: Serializer>(strength: &Strength, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_u8(strength.get())
}

pub(crate) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Strength, D::Error> {
    Strength::new(u8::deserialize(from)?).ok_or_else(|| D::Error::custom("no such strength"))
}

/// The stored strength for version 1's `level` and the `number` that may stand beside it. A level
/// that does not fit the number was chosen later.
pub(crate) fn of_version_1(level: Value, number: Option<Value>) -> Value {
    let Ok(known) = as_text::deserialize::<Level, _>(&level) else { return level };
    let strength = number.and_then(|number| deserialize(number).ok());
    strength.filter(|strength| strength.level() == known).unwrap_or(known.into()).get().into()
}
