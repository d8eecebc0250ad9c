//! Stores a value as the word that the command line uses for it: `#[serde(with = "as_text")]`.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer, Serializer, de::Error};

pub fn serialize<T: Display, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(value)
}

pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    from: D,
) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(D::Error::custom)
}

/// Stores an optional value as its word, or as `null`.
pub mod optional {
    use super::*;

    pub fn serialize<T: Display, S: Serializer>(
        value: &Option<T>,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        serde::Serialize::serialize(&value.as_ref().map(T::to_string), to)
    }

    pub fn deserialize<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
        from: D,
    ) -> Result<Option<T>, D::Error> {
        let text = Option::<String>::deserialize(from)?;
        text.map(|text| text.parse().map_err(D::Error::custom)).transpose()
    }
}

/// Stores the terms of a game as a word for each.
pub mod settings {
    use gomoku_rules::{Fouls, Handicap, Opening, Rule, Settings, Size, TimeControl};
    use serde::Serialize;

    use super::*;

    #[derive(Serialize, Deserialize)]
    struct Fields {
        size: u8,
        #[serde(with = "super")]
        rule: Rule,
        #[serde(with = "super")]
        opening: Opening,
        #[serde(with = "optional")]
        clock: Option<TimeControl>,
        #[serde(default, with = "super", skip_serializing_if = "is_default")]
        fouls: Fouls,
        #[serde(default, with = "super", skip_serializing_if = "is_default")]
        handicap: Handicap,
    }

    fn is_default<T: Default + PartialEq>(value: &T) -> bool {
        *value == T::default()
    }

    pub fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
        let Settings { size, rule, opening, clock, fouls, handicap } = *settings;
        Fields { size: size.get(), rule, opening, clock, fouls, handicap }.serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Settings, D::Error> {
        let Fields { size, rule, opening, clock, fouls, handicap } = Fields::deserialize(from)?;
        let size = Size::new(size).ok_or_else(|| D::Error::custom("no such board size"))?;
        let settings = Settings { size, rule, opening, clock, fouls, handicap };
        settings.check().map(|()| settings).map_err(D::Error::custom)
    }
}
