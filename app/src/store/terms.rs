//! The terms last chosen, stored so that the first release can read them too.
//!
//! That release sets a file aside whose `game` names an opening that it does not know. So `game`
//! has a free opening in place of a newer one, and the opening itself stands beside it.

use gomoku_rules::{Opening, Settings};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::as_text;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Fields {
    #[serde(with = "as_text::settings")]
    game: Settings,
    /// Text, so that an opening from a later release costs only itself.
    game_opening: String,
}

fn stand_in(opening: Opening) -> Opening {
    if opening == Opening::Swap2 { opening } else { Opening::Free }
}

pub(super) fn serialize<S: Serializer>(settings: &Settings, to: S) -> Result<S::Ok, S::Error> {
    let game = settings.with_opening(stand_in(settings.opening));
    Fields { game, game_opening: settings.opening.to_string() }.serialize(to)
}

/// Where the two disagree, the first release has changed `game` since, and that choice holds.
pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Settings, D::Error> {
    let Fields { game, game_opening } = Fields::deserialize(from)?;
    let opening = game_opening.parse().ok().filter(|&opening| stand_in(opening) == game.opening);
    let chosen = opening.map(|opening| game.with_opening(opening));
    Ok(chosen.filter(|chosen| chosen.check().is_ok()).unwrap_or(game))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::store::Preferences;

    #[test]
    fn every_opening_is_kept_where_the_first_release_does_not_trip_on_it() {
        for &opening in Opening::ALL {
            let game = Settings::default().with_opening(opening);
            let stored = json!(Preferences { game, ..Preferences::default() });
            assert!(matches!(stored["game"]["opening"].as_str(), Some("free" | "swap2")));
            assert_eq!(serde_json::from_value::<Preferences>(stored).unwrap().game, game);
        }
    }

    #[test]
    fn a_later_choice_in_the_first_release_holds_and_too_small_a_board_is_named() {
        let read = |size: u8, opening: &str| {
            let game = json!({ "size": size, "rule": "renju", "opening": opening, "clock": null });
            serde_json::from_value(json!({ "game": game, "game_opening": "taraguchi10" }))
                .map(|read: Preferences| read.game.opening.name())
                .map_err(|error| error.to_string())
        };
        assert_eq!(read(9, "free"), Ok("taraguchi10"));
        assert_eq!([read(9, "swap2"), read(8, "free")], [Ok("swap2"), Ok("free")]);
        assert!(read(5, "pro").unwrap_err().contains("too small for pro"));
    }
}
