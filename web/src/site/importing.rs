//! Files and links that come to the site, and the file that carries everything away.

use gomoku_app::{
    learn::{drill::is_problem, learner::Learner, review, set::Import, words},
    play::panel::{Card, Kind, Tone},
    store::{Bundle, BundleError, material, unique_name},
    tr,
};
use gomoku_records::{Reading, Record};
use gomoku_rules::Rule;
use web_time::Instant;

use super::{FromSite, Site, pages::Page};
use crate::messages::Own;

/// The most games or problems in a file that is no export. A phone holds them all in memory.
const MOST_RECORDS: usize = 5000;
/// A link adds its games unasked, and each must be deleted by itself.
const MOST_LINKED_GAMES: usize = 20;

impl Site {
    pub(crate) fn export(&self) -> Vec<u8> {
        self.storage.bundle.to_zip().unwrap_or_default()
    }

    /// Adds what the file of this `name` holds: an export, games or problems.
    pub(crate) fn import(&mut self, name: &str, bytes: &[u8], now: Instant) -> Vec<FromSite> {
        self.notices.clear();
        let name = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let trouble = match Bundle::from_zip(bytes).and_then(|bundle| self.take_bundle(bundle)) {
            Ok(()) => None,
            Err(BundleError::OtherFile) => match gomoku_records::read(bytes) {
                Ok(reading) => self.take_records(reading, Some(name), MOST_RECORDS).err(),
                Err(error) => Some(words::read_error(&error)),
            },
            Err(error) => Some(words::bundle_error(&error)),
        };
        if let Some(reason) = trouble {
            self.warn(tr!("material-unread", reason = reason));
        }
        self.publish(now)
    }

    pub(super) fn open_link(&mut self, text: &str) {
        let read = gomoku_records::read(text.as_bytes());
        let opened = read
            .map_err(|error| words::read_error(&error))
            .and_then(|reading| self.take_records(reading, None, MOST_LINKED_GAMES));
        if let Err(reason) = opened {
            self.turn_to(None);
            self.warn(tr!("site-bad-link", reason = reason));
        }
    }

    fn take_bundle(&mut self, bundle: Bundle) -> Result<(), BundleError> {
        self.screen.learning.learner.merge(&Learner::from_json(&bundle.progress)?);
        let new = self.add(bundle);
        self.tell(words::imported(&new));
        Ok(())
    }

    /// Stores the games and sets that are new, and returns them.
    fn add(&mut self, bundle: Bundle) -> Bundle {
        let new = self.storage.bundle.lacking(bundle);
        new.records().for_each(|(path, sgf)| self.storage.put(path, Some(sgf.to_owned())));
        new
    }

    fn tell(&mut self, text: String) {
        self.notices.push(Card::new(Kind::Call, text).tone(Tone::Success));
    }

    fn take_records(
        &mut self,
        reading: Reading,
        name: Option<&str>,
        most_games: usize,
    ) -> Result<(), String> {
        let problems = reading.records.iter().filter(|record| is_problem(record)).count();
        let is_set = 2 * problems > reading.records.len();
        let most = if is_set { MOST_RECORDS } else { most_games };
        if reading.records.len() > most {
            return Err(tr!("site-too-many", most = most));
        }
        let warning = reading.warnings.first().map(words::warning);
        let warning = warning
            .map(|first| tr!("material-warnings", count = reading.warnings.len(), first = first));
        if is_set {
            match Import::of(reading, name) {
                import if import.without_rule() > 0 => self.turn_to(Some(Page::Import(import))),
                import => self.store_set(import, Rule::default()),
            }
        } else {
            self.store_games(&reading.records);
        }
        warning.into_iter().for_each(|warning| self.warn(warning));
        Ok(())
    }

    /// Opens the set, or the one with the same problems that is there already.
    pub(super) fn store_set(&mut self, import: Import, rule: Rule) {
        let (title, mut records) = import.into_set(rule);
        let name = material::Kind::Set.named(&title).name;
        // A link to the set then carries its name.
        records
            .iter_mut()
            .take(1)
            .for_each(|first| first.set(first.root(), gomoku_records::Key::EVENT, &name));
        let sgf: String = records.iter().map(Record::to_sgf).collect();
        self.add(Bundle { sets: [(name, sgf.clone())].into(), ..Bundle::default() });
        if let Some(name) = self.storage.bundle.set_like(&sgf) {
            self.obey(Own::Set(name.to_owned()));
        }
    }

    /// Opens a single game, and otherwise the list.
    fn store_games(&mut self, records: &[Record]) {
        let known = self.storage.bundle.games.iter().flat_map(|(name, sgf)| {
            review::without(sgf)
                .into_iter()
                .chain([sgf.clone()])
                .map(move |sgf| (sgf, name.clone()))
        });
        let (mut known, stem) =
            (std::collections::HashMap::<_, _>::from_iter(known), unique_name());
        let (mut new, mut latest) = (Bundle::default(), None);
        // The list has the highest name first, and so the file's first game.
        for (number, record) in records.iter().rev().enumerate() {
            let name = known.entry(record.to_sgf()).or_insert_with_key(|sgf| {
                let name = format!("{stem}-{number:04}");
                new.games.insert(name.clone(), sgf.clone());
                name
            });
            latest = Some(name.clone());
        }
        let new = self.add(new);
        match latest.filter(|_| records.len() == 1) {
            Some(name) => self.obey(Own::Game(name)),
            None => {
                self.obey(Own::Games(0));
                self.tell(words::imported(&new));
            }
        }
    }
}
