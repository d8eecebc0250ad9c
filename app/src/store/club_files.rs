//! A club's folder: the log of each table while it lasts, and the results for good.

use std::{fs, io::ErrorKind, path::PathBuf};

use gomoku_protocol::{Snapshot, club::TableId};
use serde::{Deserialize, Serialize};

use super::{Home, StoreError, Versioned, files, unique_name, versioned};

const TABLES: &str = "tables";

#[derive(Serialize, Deserialize)]
struct SavedTable {
    table: Snapshot,
}

impl Versioned for SavedTable {
    const VERSION: u64 = 1;
}

/// The name of one club's folder.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct ClubFolder(String);

impl TryFrom<String> for ClubFolder {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        super::autosave::is_unique_name(&name).then_some(Self(name)).ok_or("it names no club")
    }
}

impl ClubFolder {
    pub(crate) fn unique() -> Self {
        Self(unique_name())
    }

    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    pub(crate) fn read_table(
        &self,
        home: &Home,
        id: TableId,
        warnings: &mut Vec<StoreError>,
    ) -> Result<Snapshot, StoreError> {
        let path = self.table_path(home, id)?;
        let read = versioned::read(home, &path, warnings)?.map(|SavedTable { table }| table);
        read.ok_or(StoreError::Read { path, source: ErrorKind::NotFound.into() })
    }

    pub(crate) fn write_table(
        &self,
        home: &Home,
        id: TableId,
        table: Snapshot,
    ) -> Result<(), StoreError> {
        versioned::write(home, &self.table_path(home, id)?, &SavedTable { table })
    }

    pub(crate) fn remove_tables(&self, home: &Home) -> Result<(), StoreError> {
        let folder = self.path(home)?.join(TABLES);
        files::list(&folder).try_for_each(|table| home.remove(&table.path()))?;
        // The club's folder goes too, unless it has results.
        folder.ancestors().take(2).try_for_each(fs::remove_dir).ok();
        Ok(())
    }

    fn path(&self, home: &Home) -> Result<PathBuf, StoreError> {
        Ok(home.path("clubs")?.join(&self.0))
    }

    fn table_path(&self, home: &Home, TableId(id): TableId) -> Result<PathBuf, StoreError> {
        Ok(self.path(home)?.join(TABLES).join(format!("{id}.json")))
    }
}
