//! What the game remembers about its player's choices: `settings.json`.

use std::{collections::BTreeMap, path::PathBuf, time::Duration};

use gomoku_engine::{Strength, Style};
use gomoku_rules::{Color, Settings};
use serde::{Deserialize, Serialize};

use super::{Document, Home, StoreError, Versioned, as_text};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The current profile's. Blank for the default name.
    pub name: String,
    /// The first profile is 0.
    pub profile: u64,
    /// Each profile's name when it was last left. None goes on a switch, which a second window's
    /// save would turn into a loss.
    pub profiles: BTreeMap<u64, String>,
    /// The names of two people at one screen, by seat. Either may be blank.
    pub pair: [String; 2],
    #[serde(flatten, with = "super::terms")]
    pub game: Settings,

    pub last_address: String,
    pub port: u16,
    /// The host's colour in every game, or `None` to alternate.
    #[serde(with = "as_text::optional")]
    pub host_color: Option<Color>,
    pub allow_watchers: bool,
    pub allow_browsers: bool,

    /// The player's colour against the computer. Where colours may swap, Black is the first seat.
    #[serde(with = "as_text")]
    pub solo_color: Color,
    #[serde(flatten, with = "super::strength")]
    pub strength: Strength,
    /// Whether each new game is against the strength nearest to the player's rating.
    pub follows_rating: bool,
    #[serde(with = "as_text")]
    pub style: Style,
    /// How long Master or an external engine may think about a move.
    pub move_millis: u64,
    /// Whether Master sets that aside on a long clock.
    pub thinks_long: bool,
    pub external_engine: Option<PathBuf>,
    pub use_external_engine: bool,

    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub muted: bool,
    pub confirm_moves: bool,
    pub move_numbers: bool,
    pub threat_marks: bool,
    /// In points.
    pub window_size: Option<[f32; 2]>,
    pub window_maximized: bool,
    /// The player's own magnification, on top of that for the window's size.
    pub zoom: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

impl Preferences {
    pub const DEFAULT_PORT: u16 = gomoku_protocol::limits::DEFAULT_PORT;
    pub const DEFAULT_MOVE_MILLIS: u64 = 2000;
    pub const MAX_MOVE_MILLIS: u64 = 600_000;

    pub fn open(home: &Home) -> (Document<Self>, Option<StoreError>) {
        Document::open(home, "settings.json")
    }

    pub fn move_time(&self) -> Duration {
        Duration::from_millis(self.move_millis.clamp(1, Self::MAX_MOVE_MILLIS))
    }
}

impl Default for Preferences {
    fn default() -> Self {
        let login = ["USER", "USERNAME"].into_iter().find_map(|name| std::env::var(name).ok());
        Self {
            name: login.unwrap_or_default(),
            profile: 0,
            profiles: BTreeMap::new(),
            pair: Default::default(),
            game: Settings::default(),
            last_address: "127.0.0.1".into(),
            port: Self::DEFAULT_PORT,
            host_color: None,
            allow_watchers: true,
            allow_browsers: true,
            solo_color: Color::Black,
            strength: Strength::default(),
            follows_rating: false,
            style: Style::default(),
            move_millis: Self::DEFAULT_MOVE_MILLIS,
            thinks_long: true,
            external_engine: None,
            use_external_engine: false,
            language: None,
            theme: Theme::default(),
            muted: false,
            confirm_moves: false,
            move_numbers: false,
            threat_marks: false,
            window_size: None,
            window_maximized: false,
            zoom: 1.0,
        }
    }
}

impl Versioned for Preferences {
    const VERSION: u64 = 1;
}
