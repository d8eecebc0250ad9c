//! Saved games for tests, here and in the window.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// The player, as Black, beat Bob.
pub(crate) const WON: &str = "(;RU[Freestyle]PB[Ann]PW[Bob]DT[2026-01-31]RE[B+R]GKMODE[lan]\
                              GKME[black]GKSTART[1769860800];B[hh];W[ig];B[ji])";
/// The player, as White, lost to the computer.
pub(crate) const LOST: &str = "(;RU[Renju]PB[Computer]PW[Ann]RE[B+T]GKMODE[solo]GKME[white]\
                               GKLEVEL[hard]GKSTART[1772366400];B[hh];W[aa])";

/// Puts a game among the saved ones in the data folder `root`.
pub(crate) fn save(root: &Path, name: &str, sgf: &str) -> PathBuf {
    let path = root.join("games").join(name).with_extension("sgf");
    fs::create_dir_all(root.join("games")).unwrap();
    fs::write(&path, sgf).unwrap();
    path
}

/// The saved games, by file name.
pub(crate) fn saved_games(root: &Path) -> Vec<String> {
    let files = fs::read_dir(root.join("games")).into_iter().flatten();
    let mut paths: Vec<_> = files.map(|file| file.unwrap().path()).collect();
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap().replace('\n', "")).collect()
}
