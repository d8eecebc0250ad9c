//! Carries a player's games, sets and progress between the data folder and a phone's export.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use super::learner::Learner;
use crate::store::{Bundle, BundleError, Destination, Home, SimpleExport, StoreError, library};

/// Adds the games and sets in the file at `path` to `home`. Returns those that were new, and the
/// progress to [merge](Learner::merge).
pub fn import(home: &Home, path: &Path) -> Result<(Bundle, Learner), BundleError> {
    let mut zip = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(Bundle::MOST_BYTES + 1).read_to_end(&mut zip));
    if read.map_err(|source| StoreError::Read { path: path.to_owned(), source })? as u64
        > Bundle::MOST_BYTES
    {
        return Err(BundleError::TooLarge);
    }
    let bundle = Bundle::from_zip(&zip)?;
    let learner = Learner::from_json(&bundle.progress)?;
    let new = Bundle::of_home(home, String::new())?.lacking(bundle);
    new.write_to(home).map(|()| (new, learner)).map_err(Into::into)
}

/// A file for a phone to import, which is suggested in `folder`.
pub fn export(home: &Home, learner: &Learner, folder: &Path) -> SimpleExport {
    let (home, progress) = (home.clone(), learner.to_json());
    SimpleExport::new(Destination::new(folder, "gomoku", "zip"), move |path, replace| {
        let bundle = Bundle::of_home(&home, progress.clone()).map_err(io::Error::other)?;
        Ok(library::write_export(path, &bundle.to_zip()?, replace)?)
    })
}
