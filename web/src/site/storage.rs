//! What the browser keeps for the site: text files, by the paths that the data folder gives them.

use std::{collections::BTreeMap, mem};

use gomoku_app::{
    learn::learner::Learner,
    play::{
        Computer,
        panel::{Card, Kind, Tone},
    },
    store::{Bundle, Preferences, Unread, Versioned, as_text, unique_name},
    tr,
};
use gomoku_records::Record;
use gomoku_rules::Settings;
use serde::{Deserialize, Serialize};

use crate::messages::Press;

const SETTINGS: &str = "settings.json";
const UNFINISHED: &str = "unfinished.json";

pub(super) struct Storage {
    pub(super) bundle: Bundle,
    pub(super) preferences: Preferences,
    pub(super) unfinished: Option<Unfinished>,
    /// The two above, as they are stored.
    stored: (Preferences, Option<Unfinished>),
    changes: BTreeMap<String, Option<String>>,
    /// The paths of the files that a newer release has written. They are left as they are.
    newer: Vec<String>,
}

/// The game to go back to.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Unfinished {
    /// The name of its record. There is none before its first step.
    pub(super) record: String,
    #[serde(with = "as_text::settings")]
    pub(super) settings: Settings,
    pub(super) computer: Option<Computer>,
}

impl Versioned for Unfinished {
    const VERSION: u64 = 1;
}

impl Storage {
    /// A damaged file is kept under another name, and a card says so.
    pub(super) fn open(
        files: impl IntoIterator<Item = (String, String)>,
    ) -> (Self, Learner, Vec<Card<Press>>) {
        let (mut bundle, mut learner, mut preferences, mut unfinished) =
            (Bundle::default(), Learner::default(), Preferences::default(), None);
        let (mut changes, mut notices, mut newer) = (BTreeMap::new(), Vec::new(), Vec::new());
        for (path, text) in files {
            let read: Result<(), Unread> = match path.as_str() {
                Bundle::PROGRESS => Learner::from_json(&text).map(|read| learner = read),
                SETTINGS => Preferences::from_json(&text).map(|read| preferences = read),
                UNFINISHED => Unfinished::from_json(&text).map(|read| unfinished = Some(read)),
                _ => {
                    bundle.put(&path, Some(text));
                    continue;
                }
            };
            let notice = match read {
                Ok(()) => continue,
                Err(Unread::Newer) => {
                    newer.push(path);
                    tr!("site-newer-files")
                }
                Err(Unread::Damaged(_)) => {
                    let notice = tr!("site-set-aside", name = path.as_str());
                    changes.extend([
                        (format!("{path}.damaged-{}", unique_name()), Some(text)),
                        (path, None),
                    ]);
                    notice
                }
            };
            notices.push(Card::new(Kind::Call, notice).tone(Tone::Warning));
        }
        bundle.progress = learner.to_json();
        let stored = (preferences.clone(), unfinished.clone());
        (Self { bundle, preferences, unfinished, stored, changes, newer }, learner, notices)
    }

    pub(super) fn put(&mut self, path: String, text: Option<String>) {
        self.bundle.put(&path, text.clone());
        self.changes.insert(path, text);
    }

    pub(super) fn put_game(&mut self, name: &str, record: Option<&Record>) {
        self.put(Bundle::game_path(name), record.map(Record::to_sgf));
    }

    /// The files that are no longer as the browser has them.
    pub(super) fn take_changes(&mut self, learner: &Learner) -> BTreeMap<String, Option<String>> {
        let progress = learner.to_json();
        if progress != self.bundle.progress {
            self.put(Bundle::PROGRESS.into(), Some(progress));
        }
        let (preferences, unfinished) =
            mem::replace(&mut self.stored, (self.preferences.clone(), self.unfinished.clone()));
        if preferences != self.preferences {
            self.changes.insert(SETTINGS.into(), Some(self.preferences.to_json()));
        }
        if unfinished != self.unfinished {
            self.changes
                .insert(UNFINISHED.into(), self.unfinished.as_ref().map(Versioned::to_json));
        }
        self.changes.retain(|path, _| !self.newer.contains(path));
        mem::take(&mut self.changes)
    }
}
