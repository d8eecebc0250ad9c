//! Saves the games of one table as they are played.

use std::path::PathBuf;

use gomoku_engine::Level;
use gomoku_records::Record;
use gomoku_rules::{Game, Seat};
use jiff::ZonedDateTime;

use super::{
    Home, StoreError, Versioned, property,
    record_file::{mend, read_record},
    resume_file::ResumeFile,
};

/// A game, and who is playing it.
pub struct SavedGame<'a> {
    pub game: &'a Game,
    /// The players, by [`Seat::index`].
    pub names: [String; 2],
    /// A value of [`property::MODE`].
    pub mode: &'static str,
    pub own_seat: Option<Seat>,
    pub level: Option<Level>,
}

/// Writes a record for each game at a table, and the table's resume file.
#[derive(Debug)]
pub struct Autosave {
    home: Home,
    /// The current game's file, without its extension.
    record_name: String,
    /// The game as its file has it.
    written: Option<Game>,
    resume: Option<ResumeFile>,
}

impl Autosave {
    pub fn new(home: Home) -> Self {
        Self { home, record_name: unique_name(), written: None, resume: None }
    }

    pub(super) fn resumed(home: Home, record_name: String, resume: ResumeFile) -> Self {
        Self { home, record_name, written: None, resume: Some(resume) }
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Leaves the current record as it is. Later saves go to a new one.
    pub fn next_game(&mut self) {
        self.release_backup();
        (self.record_name, self.written) = (unique_name(), None);
    }

    /// The current game's file, once there is one.
    pub fn record_path(&self) -> Option<PathBuf> {
        self.written.as_ref().filter(|game| !game.history().is_empty()).and(self.path().ok())
    }

    /// Writes `game`, if it has changed, and `table` as the data to resume from; with no `table`
    /// there is nothing left to resume. When this returns, a kill loses neither. Returns a warning
    /// to show, if any.
    #[must_use]
    pub fn save(
        &mut self,
        game: Option<&SavedGame>,
        table: Option<&impl Versioned>,
    ) -> Option<StoreError> {
        // In this order, a kill in between never leaves an unfinished record without resume data.
        let resume = table.map_or(Ok(()), |table| self.write_resume(table));
        let name = self.record_name.clone();
        let record = game.map_or(Ok(()), |game| self.write_record(game));
        let closing = match table {
            None => self.close_resume(),
            Some(table) if name != self.record_name => self.write_resume(table),
            Some(_) => Ok(()),
        };
        self.home.warn_once(resume.and(record).and(closing))
    }

    /// Writes `game`, and leaves the resume data as it is.
    #[must_use]
    pub fn save_game(&mut self, game: &SavedGame) -> Option<StoreError> {
        let written = self.write_record(game);
        self.home.warn_once(written)
    }

    /// Removes the resume data.
    pub fn close_resume(&mut self) -> Result<(), StoreError> {
        self.resume.take().map_or(Ok(()), |file| self.home.remove(&file.path))
    }

    /// The game in the current record, if there is one. This changes no file of the player's.
    pub fn read_game(&self) -> Result<Option<Game>, StoreError> {
        let path = self.path()?;
        let record = match read_record(&self.home, &path) {
            (None, Some(error)) => return Err(error),
            (None, None) => return Ok(None),
            // The next save mends the file, and says so.
            (Some(record), Some(_)) => record,
            (Some(record), None) => {
                self.home.backups()?.check(&path, record.to_sgf().as_bytes());
                record
            }
        };
        let damaged = |detail| StoreError::LeftDamaged { path, detail };
        record.to_game().map(Some).map_err(|error| damaged(error.to_string()))
    }

    /// Whether the program that left this table could not write its last changes.
    pub fn is_behind(&self) -> bool {
        self.resume.as_ref().is_some_and(|file| file.is_behind(&self.home))
    }

    /// Call it after each change at the table, so that an earlier state never passes for the last.
    /// To look at such a state and leave is not to go on from it.
    pub fn note_whether_behind(&mut self, has_gone_on: bool) {
        if let Some(file) = &mut self.resume {
            file.note_whether_behind(&self.home, has_gone_on);
        }
    }

    /// Where the current game is or will be saved.
    pub fn path(&self) -> Result<PathBuf, StoreError> {
        Ok(self.home.games()?.join(&self.record_name).with_added_extension("sgf"))
    }

    fn write_resume(&mut self, table: &impl Versioned) -> Result<(), StoreError> {
        let file = match &self.resume {
            Some(file) => file,
            None => self.resume.insert(ResumeFile::create(&self.home, &unique_name())?),
        };
        file.write(&self.home, &self.record_name, table)
    }

    fn write_record(&mut self, saved: &SavedGame) -> Result<(), StoreError> {
        if self.written.as_ref() == Some(saved.game) {
            return Ok(());
        }
        let mut path = self.path()?;
        // The file is read again each time because the study board may have written on it.
        let (existing, mut warning) = read_record(&self.home, &path);
        let record = updated_record(existing, saved);
        self.written = None;
        if matches!(warning, Some(StoreError::LeftDamaged { .. })) {
            warning = mend(&self.home, &path, &record).ok().or(warning);
        }
        // What could be neither read nor copied is left as it is, and the game gets another file.
        if !matches!(warning, None | Some(StoreError::Mended { .. })) {
            self.next_game();
            path = self.path()?;
        }
        if record.children(record.root()).next().is_some() {
            self.home.write_or_keep(&path, record.to_sgf().as_bytes())?;
        } else {
            self.home.remove(&path)?;
        }
        self.written = Some(saved.game.clone());
        warning.map_or(Ok(()), Err)
    }

    /// A record that no move will replace again needs no backup, unless that is its only sound copy.
    fn release_backup(&self) {
        if let (Ok(path), Ok(backups)) = (self.path(), self.home.backups())
            && (path.exists() || backups.exists(&path))
            && read_record(&self.home, &path).1.is_none()
        {
            backups.release(&path);
        }
    }
}

impl Drop for Autosave {
    fn drop(&mut self) {
        if self.resume.is_none() {
            self.release_backup();
        }
    }
}

/// A name that sorts by time, and differs between copies of the game that share a folder.
pub fn unique_name() -> String {
    format!("{}-{:08x}", ZonedDateTime::now().strftime("%Y%m%d-%H%M%S"), rand::random::<u32>())
}

/// Whether `name` could be a [`unique_name`], and so leads out of no folder.
pub(super) fn is_unique_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}

/// The record of `saved`, with all else that the `existing` one holds.
pub(crate) fn updated_record(existing: Option<Record>, saved: &SavedGame) -> Record {
    let SavedGame { game, names, mode, own_seat, level } = saved;
    let names = names.each_ref().map(String::as_str);
    let mut record = match existing {
        Some(mut record) => {
            record.update(game, names);
            record
        }
        None => {
            let (mut record, now) = (Record::from_game(game, names), ZonedDateTime::now());
            record.set_date(&now.date().to_string());
            record.set_started(now.timestamp().as_second());
            record
        }
    };
    let root = record.root();
    record.set(root, property::MODE, mode);
    record.set_values(root, property::OWN_COLOR, own_seat.map(|seat| game.color_of(seat).name()));
    record.set_values(root, property::LEVEL, level.map(Level::name));
    record
}
