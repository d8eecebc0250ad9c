use std::path::Path;

use super::*;

const SAMPLE: &str = "../tests/samples/v1/homes/evening/clubs/20270102-192423-fed4dc4d";

/// A data folder with one evening, of which only the results were stored.
fn home_with_an_evening(root: &Path) -> Home {
    let folder = root.join("clubs").join(Path::new(SAMPLE).file_name().unwrap());
    fs::create_dir_all(&folder).unwrap();
    for file in fs::read_dir(SAMPLE).unwrap().flatten() {
        fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
    Home::at(root)
}

fn files_with(name: &str, path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => {
            entries.flatten().flat_map(|entry| files_with(name, &entry.path())).collect()
        }
        Err(_) => {
            let has_name = String::from_utf8_lossy(&fs::read(path).unwrap()).contains(name);
            Vec::from_iter(has_name.then(|| path.to_owned()))
        }
    }
}

#[test]
fn a_removed_member_is_in_no_file_under_any_of_their_names() {
    let root = tempfile::tempdir().unwrap();
    let home = home_with_an_evening(root.path());
    ClubHistory::change_members(&home, "", |members| members.merge("张伟2", "Wei Zhang")).unwrap();
    let history = ClubHistory::open(&home, "");
    let table = Printout::of_term(&history.term, Default::default(), |_| String::new());
    history.write_term(&home, &table).unwrap();
    home.flush().unwrap();
    assert!(
        files_with("张伟2", root.path()).len() > 4
            && files_with("Wei Zhang", root.path()).len() > 2
    );

    ClubHistory::remove_member(&home, "", "wei zhang").unwrap();
    home.flush().unwrap();
    for name in ["张伟2", "Wei Zhang"] {
        assert_eq!(files_with(name, root.path()), [] as [PathBuf; 0]);
    }
    let history = ClubHistory::open(&home, "");
    let rows: Vec<_> =
        history.term.iter().map(|row| (row.name.as_str(), row.halves, row.games)).collect();
    assert_eq!(rows, [("=Bo", 4, 3), ("Cy", 3, 3), ("Ed", 3, 3)]);
    assert_eq!(read_games(&home, &history.evenings[0].id).unwrap().len(), 6);
    assert_eq!(
        (history.evenings[0].title.as_str(), history.evenings[0].date.as_str()),
        ("Ann’s tournament", "2027-01-02")
    );
}

#[test]
fn no_single_emptied_file_costs_a_member_or_an_evening() {
    let root = tempfile::tempdir().unwrap();
    let home = home_with_an_evening(root.path());
    ClubHistory::change_members(&home, "", |members| members.enrol_all(["Flo"])).unwrap();
    let whole = ClubHistory::open(&home, "");
    home.flush().unwrap();
    for path in
        [root.path().join("members.json"), evening_path(&home, &whole.evenings[0].id).unwrap()]
    {
        fs::write(path, "").unwrap();
        let home = Home::at(root.path());
        let history = ClubHistory::open(&home, "");
        assert_eq!((history.term, history.warnings.len()), (whole.term.clone(), 1));
        home.flush().unwrap();
    }
}

/// Leaves `content` at `path`, as a power cut did before the computer started again.
fn damage(path: &Path, content: &[u8]) {
    fs::write(path, content).unwrap();
    let long_ago = std::time::SystemTime::now() - std::time::Duration::from_hours(1);
    fs::File::options().write(true).open(path).unwrap().set_modified(long_ago).unwrap();
}

#[test]
fn a_damaged_printout_is_mended_and_never_replaces_its_backup() {
    let damages: [fn(&mut Vec<u8>); 4] = [
        Vec::clear,
        |bytes| bytes.fill(0),
        |bytes| bytes[100..].fill(0),
        |bytes| bytes.truncate(bytes.len() / 2),
    ];
    for change in damages {
        let root = tempfile::tempdir().unwrap();
        let home = home_with_an_evening(root.path());
        ClubHistory::remove_member(&home, "", "Ed").unwrap();
        home.flush().unwrap();
        let evening = ClubHistory::open(&home, "").evenings.remove(0);
        let damaged = |name| {
            let path = ClubHistory::folder_of(&home, &evening).unwrap().join(name);
            let whole = fs::read(&path).unwrap();
            let mut left = whole.clone();
            change(&mut left);
            damage(&path, &left);
            (path, whole)
        };
        damaged(CLUB_GAMES);
        ClubHistory::remove_member(&home, "", "Cy").unwrap();
        home.flush().unwrap();
        assert_eq!(read_games(&home, &evening.id).unwrap().len(), 6);

        let files =
            [CLUB_GAMES, CROSS_TABLE_PAGE, "cross-table.csv", "cross-table.xlsx"].map(damaged);
        assert_eq!(crate::store::recovery::mend_all(&home).len(), 4);
        assert!(files.iter().all(|(path, whole)| fs::read(path).unwrap() == *whole));
        home.flush().unwrap();
    }
}

#[test]
fn copies_that_enrol_at_once_lose_no_member() {
    let root = tempfile::tempdir().unwrap();
    let copy = |first: usize| {
        let home = Home::at(root.path());
        for name in (first..first + 20).map(|number| format!("P{number}")) {
            let enrol = |members: &mut Members| {
                std::thread::yield_now();
                members.enrol_all([name.as_str()])
            };
            ClubHistory::change_members(&home, "", enrol).unwrap();
        }
        home.flush().unwrap();
    };
    std::thread::scope(|scope| [0, 20, 40].map(|first| drop(scope.spawn(move || copy(first)))));
    let members = fs::read_to_string(root.path().join("members.json")).unwrap();
    assert!((0..60).all(|number| members.contains(&format!("\"P{number}\""))), "{members}");
}

#[test]
fn a_removed_member_leaves_an_evening_that_counts_for_nothing_in_the_term() {
    let root = tempfile::tempdir().unwrap();
    let home = home_with_an_evening(root.path());
    let mut evening = ClubHistory::open(&home, "").evenings.remove(0);
    evening.players.clear();
    versioned::write(&home, &evening_path(&home, &evening.id).unwrap(), &evening).unwrap();
    ClubHistory::remove_member(&home, "", "张伟2").unwrap();
    home.flush().unwrap();
    assert_eq!(files_with("张伟2", root.path()), [] as [PathBuf; 0]);
}
