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
    crate::play::print_term(&ClubHistory::open(&home, ""), &home).unwrap();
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
