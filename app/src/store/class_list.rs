//! Reads a class list from a file.

use std::{
    fs::File,
    io::{self, Read},
    path::{Path, PathBuf},
};

use gomoku_club::{ClassList, ClassListError, MOST_LIST_BYTES};

#[derive(Debug, thiserror::Error)]
pub enum ListFileError {
    #[error("cannot read {0}: {1}")]
    Read(PathBuf, io::Error),
    #[error("{0} is not a class list: {1}")]
    List(PathBuf, ClassListError),
}

pub fn read_class_list(path: &Path) -> Result<ClassList, ListFileError> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_LIST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| ListFileError::Read(path.to_owned(), error))?;
    ClassList::read(&bytes).map_err(|error| ListFileError::List(path.to_owned(), error))
}
