//! What a club keeps from week to week: its members, and its past evenings.
//!
//! `members.json` has every club's members. `evenings/` has two files for each evening: what the
//! term needs of it, and its cross table. Both are apart from the evening's folder of results, which
//! a teacher may hand out.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use gomoku_club::{Members, PastEvening, Printout, TermRow, name_key};
use gomoku_records::{Record, decode_text};
use gomoku_rules::Color;
use serde::{Deserialize, Serialize};

use super::{
    Home, StoreError, Versioned, autosave::is_unique_name, digest, recovery::read_printout,
    versioned,
};

const CROSS_TABLE: &str = "cross-table";
/// The printable page, in an evening's folder.
pub const CROSS_TABLE_PAGE: &str = "cross-table.html";
/// All the games, in an evening's folder.
pub const CLUB_GAMES: &str = "games.sgf";
/// It stands for a removed member in the tables and games that others keep.
const NOBODY: &str = "?";

#[derive(Default, Serialize, Deserialize)]
struct Clubs {
    /// Each club is under the key of its name.
    clubs: BTreeMap<String, Members>,
}

impl Versioned for Clubs {
    const VERSION: u64 = 1;
}

impl Versioned for PastEvening {
    const VERSION: u64 = 1;
}

impl Versioned for Printout {
    const VERSION: u64 = 1;
}

/// One club, as it was when it was read.
#[derive(Debug, Default)]
pub struct ClubHistory {
    pub name: String,
    pub members: Members,
    /// The oldest comes first.
    pub evenings: Vec<PastEvening>,
    /// The term's table.
    pub term: Vec<TermRow>,
    /// What could not be read. The rest is here all the same.
    pub warnings: Vec<StoreError>,
}

impl ClubHistory {
    /// Reads the club called `name`. The one club that needs no name has an empty one.
    pub fn open(home: &Home, name: &str) -> Self {
        let mut history = Self::with_every_evening(home, name);
        history.evenings.retain(|evening| !evening.players.is_empty());
        Self { term: history.members.term(&history.evenings), ..history }
    }

    /// Reads even the evenings in which no round counts, and works out no term.
    fn with_every_evening(home: &Home, name: &str) -> Self {
        let (key, mut warnings, mut errors) = (name_key(name), Vec::new(), Vec::new());
        let clubs = read_clubs(home, &mut warnings).map_err(|error| errors.push(error));
        let members = clubs.unwrap_or_default().clubs.remove(&key).unwrap_or_default();
        let mut evenings = Vec::new();
        for id in evening_ids(home) {
            match read_evening(home, &id, &mut warnings) {
                Ok(evening) => evenings.extend(evening),
                Err(error) => errors.push(error),
            }
        }
        evenings.retain(|evening| name_key(&evening.club) == key);
        warnings.extend(errors.into_iter().filter(|error| !matches!(error, StoreError::NoFolder)));
        Self { name: name.to_owned(), term: Vec::new(), members, evenings, warnings }
    }

    /// The evenings of the present term.
    pub fn term_evenings(&self) -> &[PastEvening] {
        let earlier = self.evenings.partition_point(|one| one.id <= self.members.last_term_ended);
        &self.evenings[earlier..]
    }

    /// Reads only the members of `club`.
    pub fn read_members(home: &Home, club: &str) -> Result<Members, StoreError> {
        Ok(read_clubs(home, &mut Vec::new())?.clubs.remove(&name_key(club)).unwrap_or_default())
    }

    /// Changes the members of `club` as they are on disk, and saves them.
    pub fn change_members<T>(
        home: &Home,
        club: &str,
        change: impl FnOnce(&mut Members) -> T,
    ) -> Result<T, StoreError> {
        let _lock = home.lock_documents();
        let mut all = read_clubs(home, &mut Vec::new())?;
        let outcome = change(all.clubs.entry(name_key(club)).or_default());
        versioned::write(home, &home.path("members.json")?, &all).map(|()| outcome)
    }

    /// Forgets a member with their progress, and takes their name out of every evening's table and games.
    pub fn remove_member(home: &Home, club: &str, name: &str) -> Result<(), StoreError> {
        let Self { mut members, evenings, .. } = Self::with_every_evening(home, club);
        let keys = members.remove(name);
        let is_removed = |name: &str| keys.contains(&name_key(name));
        evenings.iter().try_for_each(|evening| blank_out(home, evening, &is_removed))?;
        keys.iter().try_for_each(|key| home.remove(&home.path(&progress_file(club, key))?))?;
        let printouts = term_folder(home, club)?;
        for extension in ["html", "csv", "xlsx"] {
            home.remove(&printouts.join("term").with_extension(extension))?;
        }
        // The member goes last, so that a removal that was cut short can be done again.
        Self::change_members(home, club, |members| drop(members.remove(name)))
    }

    /// The folder with an evening's cross table and games.
    pub fn folder_of(home: &Home, evening: &PastEvening) -> Result<PathBuf, StoreError> {
        Ok(home.path("clubs")?.join(&evening.id))
    }

    /// Writes an evening for the term, with its cross table and its games. Returns its folder.
    pub(crate) fn write_evening(
        home: &Home,
        evening: &PastEvening,
        table: &Printout,
        games: &[Record],
    ) -> Result<PathBuf, StoreError> {
        let folder = Self::folder_of(home, evening)?;
        let sgf: String = games.iter().map(Record::to_sgf).collect();
        let written = [
            versioned::write(home, &table_path(home, &evening.id)?, table),
            write_printout(home, folder.join(CROSS_TABLE), table),
            home.write_or_keep(&folder.join(CLUB_GAMES), sgf.as_bytes()),
            versioned::write(home, &evening_path(home, &evening.id)?, evening),
        ];
        written.into_iter().collect::<Result<(), _>>().map(|()| folder)
    }

    /// Writes the term's table in each format, and returns the page to print.
    pub(crate) fn write_term(&self, home: &Home, table: &Printout) -> Result<PathBuf, StoreError> {
        let stem = term_folder(home, &self.name)?.join("term");
        write_printout(home, stem.clone(), table).map(|()| stem.with_extension("html"))
    }
}

/// Where the progress of the member with this name `key` is, inside the data folder. A name may
/// hold anything, and a file's may not.
pub(crate) fn progress_file(club: &str, key: &str) -> String {
    format!("members/{}.json", digest(format!("{}\n{key}", name_key(club)).bytes()))
}

fn read_clubs(home: &Home, warnings: &mut Vec<StoreError>) -> Result<Clubs, StoreError> {
    Ok(versioned::read(home, &home.path("members.json")?, warnings)?.unwrap_or_default())
}

fn evening_path(home: &Home, id: &str) -> Result<PathBuf, StoreError> {
    Ok(home.path("evenings")?.join(format!("{id}.json")))
}

fn table_path(home: &Home, id: &str) -> Result<PathBuf, StoreError> {
    Ok(home.path("evenings")?.join(format!("{id}.table.json")))
}

fn term_folder(home: &Home, club: &str) -> Result<PathBuf, StoreError> {
    let name = name_key(club).replace(|letter: char| !letter.is_alphanumeric(), "-");
    Ok(home.path("terms")?.join(format!("club-{name}").trim_end_matches('-')))
}

/// The id of everything that may be an evening, in the order of time.
fn evening_ids(home: &Home) -> BTreeSet<String> {
    let folders = ["evenings", "clubs"].map(|name| fs::read_dir(home.path(name).ok()?).ok());
    let names = folders.into_iter().flatten().flatten().flatten().map(|entry| entry.file_name());
    let ids = names.map(|name| name.to_string_lossy().trim_end_matches(".json").to_owned());
    ids.filter(|id| is_unique_name(id)).collect()
}

/// An evening that has only its folder of results is read from that, and stored like the others.
fn read_evening(
    home: &Home,
    id: &str,
    warnings: &mut Vec<StoreError>,
) -> Result<Option<PastEvening>, StoreError> {
    let path = evening_path(home, id)?;
    if let Some(evening) = versioned::read(home, &path, warnings)? {
        return Ok(Some(PastEvening { id: id.to_owned(), ..evening }));
    }
    let Some((mut evening, _)) = read_results(home, id)? else { return Ok(None) };
    let day = id.get(..8).and_then(|day| jiff::civil::Date::strptime("%Y%m%d", day).ok());
    (evening.id, evening.date) =
        (id.to_owned(), day.map(|day| day.to_string()).unwrap_or_default());
    warnings.extend(versioned::write(home, &path, &evening).err());
    Ok(Some(evening))
}

fn read_results(home: &Home, id: &str) -> Result<Option<(PastEvening, Printout)>, StoreError> {
    let path = home.path("clubs")?.join(id).join(CROSS_TABLE).with_extension("csv");
    let Some(csv) = read_printout(home, &path)? else { return Ok(None) };
    Ok(Some(PastEvening::of_results(&decode_text(&csv), &read_games(home, id)?)))
}

fn read_games(home: &Home, id: &str) -> Result<Vec<Record>, StoreError> {
    let path = home.path("clubs")?.join(id).join(CLUB_GAMES);
    let Some(sgf) = read_printout(home, &path)?.filter(|sgf| !sgf.is_empty()) else {
        return Ok(Vec::new());
    };
    let reading = gomoku_records::read(&sgf);
    reading.map(|read| read.records).map_err(|reason| StoreError::Unsupported { path, reason })
}

/// Writes `evening` again if it, its table or its games have a name that `is_removed`.
fn blank_out(
    home: &Home,
    evening: &PastEvening,
    is_removed: &dyn Fn(&str) -> bool,
) -> Result<(), StoreError> {
    let table = match versioned::read(home, &table_path(home, &evening.id)?, &mut Vec::new())? {
        Some(table) => table,
        None => read_results(home, &evening.id)?.map(|(_, table)| table).unwrap_or_default(),
    };
    let (mut blanked, mut blanked_table) = (evening.clone(), Printout::clone(&table));
    blanked_table.blank_out(is_removed, NOBODY);
    let mut has_changed = blanked_table != table;
    for (name, _) in blanked.players.iter_mut().filter(|(name, _)| is_removed(name)) {
        name.clear();
        has_changed = true;
    }
    let mut games = read_games(home, &evening.id)?;
    for game in &mut games {
        for color in [Color::Black, Color::White] {
            if game.player(color).is_some_and(|name| is_removed(&name)) {
                game.set_player(color, NOBODY);
                has_changed = true;
            }
        }
    }
    if has_changed {
        ClubHistory::write_evening(home, &blanked, &blanked_table, &games)?;
    }
    Ok(())
}

/// `stem` is the path of the files, without their extensions.
fn write_printout(home: &Home, stem: PathBuf, table: &Printout) -> Result<(), StoreError> {
    let files = table.files().map_err(|source| StoreError::Write { path: stem.clone(), source })?;
    let write = |(extension, content): (_, Vec<u8>)| {
        home.write_or_keep(&stem.with_extension(extension), &content)
    };
    files.map(write).into_iter().collect()
}

#[cfg(test)]
mod tests;
