//! Offers another place for what the disk has refused, before the program ends.

use std::io::{self, Write};

use gomoku_app::store::{Home, library::typed_path};

use crate::terminal::printable;

/// Asks for folders among `lines` until all is saved, or the player gives up.
pub(super) fn offer(
    home: &Home,
    mut lines: impl Iterator<Item = String>,
    mut out: impl Write,
) -> io::Result<()> {
    while home.flush().is_err() && home.unsaved_files() > 0 {
        writeln!(
            out,
            "The disk has refused the last changes. Type a folder on another disk to save them in, \
             or make room and press Enter. quit loses them."
        )?;
        let Some(line) = lines.next().filter(|line| line.trim() != "quit") else { break };
        if line.trim().is_empty() {
            continue;
        }
        let target = typed_path(&line).join(Home::rescue_name());
        let shown = printable(&target.display().to_string());
        match home.save_elsewhere(&target) {
            Ok(()) => writeln!(out, "Saved {shown}. Copy what it holds into the data folder.")?,
            Err(error) => writeln!(out, "Cannot save {shown}: {error}")?,
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use gomoku_app::{store::Preferences, task};

    use super::*;

    #[test]
    fn a_mistyped_folder_is_asked_for_again() {
        let [full, stick] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        fs::write(full.path().join("drafts"), "").unwrap();
        let home = Home::at(full.path());
        Preferences::open(&home).0.update(|preferences| preferences.port = 4000);
        task::finish();
        let typed = [stick.path().join("typo"), "".into(), stick.path().into()];
        let mut out = Vec::new();
        offer(&home, typed.iter().map(|path| path.display().to_string()), &mut out).unwrap();
        let out = String::from_utf8(out).unwrap();
        assert!(out.contains("Cannot save") && out.contains("Saved ") && home.flush().is_ok());
        let [saved] = &fs::read_dir(stick.path()).unwrap().flatten().collect::<Vec<_>>()[..] else {
            panic!("{out}")
        };
        assert_eq!(Preferences::open(&Home::at(&saved.path())).0.port, 4000);
    }
}
