//! What the game remembers about its player's choices: `settings.json`.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::{Path, PathBuf},
    time::Duration,
};

use gomoku_engine::{Strength, Style};
use gomoku_rules::{Color, Settings};
use serde::{Deserialize, Serialize};

use super::{Document, Fields, Home, StoreError, Versioned, as_text, files, strength};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// The name of the current profile, or blank for the default name.
    pub name: String,
    /// The first profile is 0.
    pub profile: u64,
    /// Each profile's name when it was last left. None goes on a switch, which a second window's
    /// save would turn into a loss.
    pub profiles: BTreeMap<u64, String>,
    /// The names of two people at one screen, by seat. Either may be blank.
    pub pair: [String; 2],
    #[serde(with = "as_text::settings")]
    pub game: Settings,

    pub last_address: String,
    pub port: u16,
    /// The host's colour in every game, or `None` to alternate.
    #[serde(with = "as_text::optional")]
    pub host_color: Option<Color>,
    pub allow_watchers: bool,
    pub allow_browsers: bool,
    /// Where browsers reach the host from afar, or empty.
    pub url: String,

    /// The player's colour against the computer. Where colours may swap, Black is the first seat.
    #[serde(with = "as_text")]
    pub solo_color: Color,
    #[serde(with = "strength")]
    pub strength: Strength,
    /// Whether each new game is against the strength nearest to the player's rating. It is so
    /// for a new player. Settings that do not mention it keep the strength that they name.
    #[serde(default)]
    pub follows_rating: bool,
    #[serde(with = "as_text")]
    pub style: Style,
    /// How long Master or an external engine may think about a move.
    pub move_millis: u64,
    /// Whether Master sets that aside on a long clock.
    pub thinks_long: bool,
    pub external_engine: Option<PathBuf>,
    pub use_external_engine: bool,

    /// How many of the best moves Analyse shows.
    pub analysis_lines: usize,
    /// `None` is all cores but one.
    pub analysis_threads: Option<usize>,
    pub analysis_megabytes: usize,

    /// The records that were last opened, the latest first.
    pub recent_files: Vec<PathBuf>,

    /// The name of the set that new problems go to, or blank for the default name.
    pub problem_set: String,

    /// A language tag, or `None` to follow the system.
    pub language: Option<String>,
    pub theme: Theme,
    pub muted: bool,
    pub confirm_moves: bool,
    pub move_numbers: bool,
    pub threat_marks: bool,
    /// The window's width and height, in points.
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
    const RECENT_FILES: usize = 6;
    /// The folder of every profile's progress but the first's.
    pub(crate) const PROFILES: &str = "profiles";

    pub fn open(home: &Home) -> (Document<Self>, Option<StoreError>) {
        let (mut document, warning) = Document::<Self>::open(home, "settings.json");
        // With neither the file nor a backup, the profiles' own files still tell who there is.
        if matches!(warning, Some(StoreError::SetAside { .. })) {
            let files = home.path(Self::PROFILES).into_iter().flat_map(|path| files::list(&path));
            let numbers = files.filter_map(|file| {
                file.file_name().to_str()?.strip_suffix(".json")?.parse::<u64>().ok()
            });
            let found = BTreeSet::from_iter(numbers).into_iter().zip(2..);
            let found = found.map(|(profile, number)| (profile, format!("#{number}")));
            document.update(|preferences| preferences.profiles.extend(found));
        }
        (document, warning)
    }

    /// Puts `file` at the top of the recent files.
    pub fn note_opened(&mut self, file: &Path) {
        // JSON cannot hold a path that is not text.
        let Some(file) = std::path::absolute(file).ok().filter(|file| file.to_str().is_some())
        else {
            return;
        };
        self.recent_files.retain(|other| *other != file);
        self.recent_files.insert(0, file);
        self.recent_files.truncate(Self::RECENT_FILES);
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
            url: String::new(),
            solo_color: Color::Black,
            strength: Strength::default(),
            follows_rating: true,
            style: Style::default(),
            move_millis: Self::DEFAULT_MOVE_MILLIS,
            thinks_long: true,
            external_engine: None,
            use_external_engine: false,
            analysis_lines: 5,
            analysis_threads: None,
            analysis_megabytes: 256,
            recent_files: Vec::new(),
            problem_set: String::new(),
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
    const VERSION: u64 = 2;

    /// Version 1 has a `level` beside the strength, and most openings in `game_opening`, with a
    /// free one in `game`. Where two disagree, `level` or `game` was chosen later.
    fn migrate(_from: u64, fields: &mut Fields) {
        let number = fields.remove("strength");
        if let Some(level) = fields.remove("level") {
            fields.insert("strength".into(), strength::of_version_1(level, number));
        }
        if let (Some(opening), Some(game)) = (fields.remove("game_opening"), fields.get_mut("game"))
            && game.get("opening").is_some_and(|stand_in| stand_in == "free")
            && opening != "swap2"
        {
            let mut chosen = game.clone();
            chosen["opening"] = opening;
            if as_text::settings::deserialize(&chosen).is_ok() {
                *game = chosen;
            }
        }
    }
}
