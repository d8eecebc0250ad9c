//! Autosave and resume of offline games, with real kills and damaged files.

use std::{fs, io::Write, net::TcpListener, path::PathBuf};

use crate::program::{FullDisk, Home};

/// The main line of every saved game.
fn saved_games(home: &Home) -> Vec<String> {
    let read = |path| {
        let output = home.command("convert --to moves").arg(path).output().expect("it runs");
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8_lossy(&output.stdout).trim().to_owned()
    };
    let mut games: Vec<String> = home.files("games").into_iter().map(read).collect();
    games.sort();
    games
}

#[track_caller]
fn resumed_position(home: &Home) -> String {
    let mut game = home.start("resume --text");
    game.expect("restored");
    game.ask("position", "position")
}

#[test]
fn a_kill_at_any_moment_loses_no_reported_move() {
    // Every third column keeps a row from forming, and alternate colours keep a column from it.
    let moves: Vec<String> =
        "adgj".chars().flat_map(|c| (1..=15).map(move |row| format!("{c}{row}"))).collect();
    for seen_before_kill in [1, 2, 5, 11, 23, 40] {
        let home = Home::new();
        let mut game = home.start("local --text");
        moves.iter().for_each(|point| game.send(point));
        (0..seen_before_kill).for_each(|_| drop(game.expect("move")));
        let reported = game.kill().lines.len() - 1;

        let position = resumed_position(&home);
        let kept = position.split(' ').count();
        assert!(kept >= reported, "{kept} of {reported}");
        assert_eq!(position, moves[..kept].join(" "));
        assert_eq!(saved_games(&home), [position]);
    }
}

#[test]
fn a_resumed_game_keeps_its_terms_and_its_file() {
    let home = Home::new();
    home.run(
        "local --text --size 9 --rule renju --opening swap2 --clock 10+5",
        "e5,e6,e7,take two,a1,a2",
    );
    let exit = home.run("resume --text", "take black,pass");
    let start = "start first size=9 rule=renju opening=swap2 clock=10+5";
    assert_eq!(
        exit.lines,
        [start, "restored", "choose", "took black first", "colour black", "move white pass"]
    );
    assert_eq!(saved_games(&home), ["e5 e6 e7 a1 a2 pass"]);
}

#[test]
fn the_computer_goes_on_in_its_own_seat() {
    let home = Home::new();
    let before =
        home.run("solo --text --play white --level easy", "a1,position").lines.pop().unwrap();
    let after = home.run("resume --text", "position,o1").lines;
    assert_eq!(after[..4], ["start white", "restored", &before, "move white o1"]);
    assert!(after[4].starts_with("move black"));
}

#[test]
fn only_an_unfinished_game_is_resumed() {
    let home = Home::new();
    for input in ["", "h8,resign", "h9,stop", "h10,start", "h11,undo"] {
        home.run("local --text", input);
        let exit = home.run("resume --text", "");
        assert!(!exit.success && exit.stderr.contains("no unfinished game"), "{input}: {exit:?}");
    }
    assert_eq!(saved_games(&home), ["h10", "h8", "h9"]);
    home.run("local --text", "a1,a2,resign,undo");
    assert_eq!(resumed_position(&home), "a1");
}

#[test]
fn two_copies_share_a_folder_and_never_resume_the_same_game() {
    let home = Home::new();
    let (mut one, mut two) = (home.start("local --text"), home.start("local --text"));
    one.ask("a1", "move");
    two.ask("b1", "move");
    one.ask("a2", "move");
    assert!(!home.run("resume --text", "").success);
    two.kill();
    assert_eq!(resumed_position(&home), "b1");
    assert_eq!(saved_games(&home), ["a1 a2", "b1"]);
}

#[test]
fn a_folder_that_cannot_be_written_warns_once_and_play_goes_on() {
    let home = Home::new();
    let not_a_folder = home.path().join("file");
    fs::write(&not_a_folder, "").unwrap();
    let mut game = crate::program::Program::spawn(
        home.command("local --text").env("GOMOKU_HOME", not_a_folder),
    );
    ["h8", "h9", "resign", "start"].into_iter().for_each(|line| game.send(line));
    game.ask("a1", "move black a1");
    let exit = game.finish();
    assert!(exit.success && exit.stderr.starts_with("warning: cannot save"), "{exit:?}");
    assert_eq!(exit.stderr.lines().count(), 1);
}

/// The file in `folder` with this `extension` that is not among the `earlier` ones.
fn new_file(home: &Home, folder: &str, extension: &str, earlier: &[PathBuf]) -> PathBuf {
    let is_new =
        |path: &PathBuf| !earlier.contains(path) && path.extension() == Some(extension.as_ref());
    home.files(folder).into_iter().find(is_new).expect("a new file")
}

#[test]
fn a_damaged_file_is_kept_and_its_backup_resumes_or_else_the_game_before_it() {
    for (folder, extension) in [("games", "sgf"), ("resume", "json")] {
        for (length, has_backup) in [(0, true), (20, true), (20, false)] {
            let home = Home::new();
            home.run("local --text", "a1");
            let earlier = home.files(folder);
            home.run("local --text", "b1,b2");
            let latest = new_file(&home, folder, extension, &earlier);
            let mut torn = fs::read(&latest).unwrap();
            torn.truncate(length);
            fs::write(&latest, &torn).unwrap();
            if !has_backup {
                fs::remove_dir_all(home.path().join("gomoku-backup")).unwrap();
            }

            let exit = home.run("resume --text", "position");
            let position = if has_backup { "position b1 b2" } else { "position a1" };
            assert_eq!(exit.lines.last().unwrap(), position);
            assert!(exit.stderr.contains(&*latest.to_string_lossy()), "{exit:?}");
            let is_kept = |path: &PathBuf| {
                path.extension().unwrap() != "lock" && fs::read(path).unwrap() == torn
            };
            assert!(home.files(folder).iter().any(is_kept));
        }
    }
}

#[test]
fn a_search_leaves_a_game_alone_that_an_editor_is_saving() {
    let home = Home::new();
    home.run("local --text", "a1,b1");
    let record = home.files("games").remove(0);
    let whole = fs::read(&record).unwrap();
    let mut editor = fs::File::create(&record).unwrap();
    for piece in whole.chunks(whole.len() / 2) {
        home.run("games", "");
        editor.write_all(piece).unwrap();
    }
    assert_eq!((fs::read(&record).unwrap(), home.files("games").len()), (whole, 1));
}

#[test]
fn what_the_player_deletes_leaves_no_backup_and_does_not_come_back() {
    let home = Home::new();
    home.run("local --text", "a1");
    assert_eq!(home.files("gomoku-backup/games").len(), 1);
    fs::remove_dir_all(home.path().join("games")).unwrap();
    assert!(!home.run("resume --text", "").success);
    assert!(
        home.files("gomoku-backup/games").is_empty()
            && home.files("gomoku-backup/resume").is_empty()
    );
}

#[test]
#[cfg(unix)]
fn the_data_folder_is_its_owners_alone_and_other_files_in_it_are_left_as_they_are() {
    use std::{os::unix::fs::PermissionsExt, path::Path};

    fn all_in(path: &Path) -> Vec<PathBuf> {
        let inside = fs::read_dir(path).into_iter().flatten().flatten();
        inside.flat_map(|entry| all_in(&entry.path())).chain([path.to_owned()]).collect()
    }
    let open_in = |home: &Home| -> Vec<PathBuf> {
        let is_open = |path: &PathBuf| path.metadata().unwrap().permissions().mode() & 0o077 != 0;
        all_in(home.path()).into_iter().filter(is_open).collect()
    };
    for sample in ["learner", "club", "evening"] {
        let home = crate::samples::sample_home(sample, 0);
        let foreign = home.path().join("notes.txt");
        fs::write(&foreign, "").unwrap();
        for path in all_in(home.path()) {
            fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
        }
        home.run("local --text", "h8");
        assert_eq!(open_in(&home), [foreign]);
    }
    let home = Home::new();
    fs::remove_dir(home.path()).unwrap();
    home.run("club --text --bind 127.0.0.1 --port 0", "add Bo,add Cy,next");
    assert_eq!(open_in(&home), [] as [PathBuf; 0]);
}

#[test]
fn a_game_whose_last_moves_the_disk_refused_resumes_with_a_word_of_that() {
    let home = Home::new();
    let mut game = home.start("local --text");
    game.ask("a1", "move");
    let full = FullDisk::of(&home);
    game.ask("b1", "move");
    game.kill();
    drop(full);
    let exit = home.run("resume --text", "position");
    assert!(exit.lines[2] == "position a1" && exit.stderr.contains("earlier state"), "{exit:?}");

    let mut game = home.start("resume --text");
    game.ask("b1", "move");
    let full = FullDisk::of(&home);
    game.ask("c1", "move");
    drop(full);
    assert!(game.finish().stderr.contains("earlier state"), "looking at it is not going on");
    assert_eq!(home.run("resume --text", "").stderr, "");
}

#[test]
fn damaged_settings_are_set_aside() {
    let home = Home::new();
    fs::write(home.path().join("settings.json"), "{ not json").unwrap();
    let exit = home.run("solo --text", "h8");
    assert!(exit.success && exit.stderr.contains("settings.json is damaged"), "{exit:?}");
    assert!(
        home.files("").iter().any(|path| fs::read(path).is_ok_and(|bytes| bytes == b"{ not json"))
    );
}

#[test]
fn each_spell_of_a_full_disk_warns_once_and_quitting_says_what_is_unsaved() {
    let home = Home::new();
    let mut game = home.start("local --text");
    game.ask("a1", "move");
    let full = FullDisk::of(&home);
    game.ask("b1", "move");
    game.ask("c1", "move");
    drop(full);
    game.ask("d1", "move");
    let _full = FullDisk::of(&home);
    game.ask("e1", "move");
    game.ask("f1", "move");
    let exit = game.finish();
    assert_eq!(exit.stderr.matches("warning: cannot save").count(), 2, "{exit:?}");
    let last = exit.stderr.lines().last().unwrap();
    let record = home.files("games").remove(0);
    assert!(!exit.success && last.starts_with("error: not saved"), "{exit:?}");
    assert!(last.contains(&*record.file_name().unwrap().to_string_lossy()), "{last}");
    assert_eq!(saved_games(&home), ["a1 b1 c1 d1"]);
}

#[test]
fn games_that_end_on_a_full_disk_are_written_when_there_is_room() {
    let home = Home::new();
    let mut game = home.start("local --text");
    game.ask("a1", "move");
    let full = FullDisk::of(&home);
    ["b1", "resign", "start", "c1", "resign"].into_iter().for_each(|line| game.send(line));
    game.ask("start", "start");
    game.expect("start");
    drop(full);
    assert!(game.finish().success);
    assert_eq!(saved_games(&home), ["a1 b1", "c1"]);
    for record in home.files("games") {
        assert!(fs::read_to_string(record).unwrap().contains("+R]"));
    }
}

#[test]
fn a_record_that_lost_its_end_resumes_from_what_can_be_read() {
    let whole = ["a1", "b1", "c1", "d1"];
    for lost in [2, 3, 5, 8] {
        let home = Home::new();
        home.run("local --text", &whole.join(","));
        let record = home.files("games").remove(0);
        let mut torn = fs::read(&record).unwrap();
        torn.truncate(torn.len() - lost);
        fs::write(&record, &torn).unwrap();
        fs::remove_dir_all(home.path().join("gomoku-backup")).unwrap();

        let exit = home.run("resume --text", "position,o15");
        let position: Vec<_> = exit.lines[2].split(' ').skip(1).collect();
        assert!(position.len() >= 2 && whole.starts_with(&position), "{lost}: {exit:?}");
        assert!(exit.success && exit.stderr.contains("was cut off"), "{exit:?}");
        assert!(home.files("games").iter().any(|path| fs::read(path).unwrap() == torn));
        assert_eq!(resumed_position(&home), position.join(" ") + " o15");
    }
}

#[test]
fn a_host_that_cannot_listen_hides_no_older_game_and_can_move() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port();
    for (bind, cause) in [("192.0.2.1", "not an address of this"), ("127.0.0.1", "already in use")]
    {
        let home = Home::with_sample("host", port);
        let table = home.path().join("resume/host.json");
        let moved = fs::read_to_string(&table).unwrap().replace("127.0.0.1", bind);
        home.run("local --text", "a1");
        fs::write(&table, moved).unwrap();

        let exit = home.run("resume --text", "position,resign");
        assert!(exit.lines.contains(&"position a1".into()), "{exit:?}");
        assert!(exit.stderr.contains(cause), "{exit:?}");
        let mut host = home.start("resume --text --bind 127.0.0.1 --port 0");
        assert_eq!(host.ask("position", "position"), "h8 i9 j8 g7 k11 i8");
    }
}
