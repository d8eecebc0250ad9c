//! `gomoku import`, `gomoku explore` and `gomoku games`.

use std::{
    fs,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::program::{Exit, Home, Program};

const GAMES: &str = "\
(;RU[Renju]PB[Ann Lee]PW[Bob\u{1b}]EV[Cup]DT[2024-05-31]RE[B+R];B[hh];W[hg];B[ig];W[aa])\
(;RU[Caro]PB[Bob]PW[Cy]RE[0];B[hh];W[hg];B[gg];W[oa])\
(;PB[Di];B[hh];W[hh])";

fn import(home: &Home, content: &str) -> Exit {
    let path = home.path().join("club games.sgf");
    fs::write(&path, content).expect("the folder is writable");
    Program::spawn(home.command("import").arg(path)).finish()
}

#[test]
fn imported_games_are_explored_and_listed() {
    let home = Home::new();
    let exit = import(&home, GAMES);
    assert!(exit.success && exit.stderr.contains("game 3 (Di) is left out"), "{exit:?}");
    assert_eq!(exit.lines, ["added 2, already there 0, bad 1"]);
    assert_eq!(import(&home, GAMES).lines, ["added 0, already there 2, bad 1"]);

    let lines = |args| home.run(args, "").lines;
    assert_eq!(lines("explore"), ["h8 2 1 1 0"]);
    assert_eq!(lines("explore h8 h7 i7"), ["a1 2 1 1 0"]);
    assert_eq!(lines("explore h8h9 --rule renju"), ["i9 1 1 0 0"]);
    assert_eq!(
        lines("games --player lee"),
        ["black renju 15 4 D4 2024-05-31 Ann Lee - Bob  (Cup)"]
    );
    assert_eq!(lines("games --position h8 g8 --rule caro"), ["draw caro 15 4 D4 ? Bob - Cy"]);
    assert_eq!(lines("games --position a1"), [""; 0]);
}

#[test]
fn bad_input_fails_with_its_cause() {
    let home = Home::new();
    for (args, cause) in [("import missing.sgf", "missing.sgf"), ("explore h8 h8", "occupied")] {
        let exit = home.run(args, "");
        assert!(!exit.success && exit.stderr.contains(cause), "{exit:?}");
    }
}

#[test]
fn a_game_does_not_open_the_database_and_is_then_found_in_it() {
    let home = Home::new();
    assert!(home.run("local --text", "h8\ni9\nquit\n").success);
    assert!(!home.path().join("games.db").exists());
    assert_eq!(home.run("explore h8", "").lines, ["i9 1 0 0 0"]);
}

#[test]
fn a_kill_in_the_middle_of_a_transaction_leaves_the_database_whole() {
    let home = Home::new();
    import(&home, GAMES);
    let game = |number| format!("(;RU[Renju]PB[P{number}];B[hh];W[ig])");
    let path = home.path().join("many.sgf");
    fs::write(&path, (0..3000).map(game).collect::<String>()).expect("the folder is writable");
    let size = |path: &Path| fs::metadata(path).map_or(0, |data| data.len());
    let (database, log) = (home.path().join("games.db"), home.path().join("games.db-wal"));
    let (before, deadline) = (size(&database), Instant::now() + Duration::from_mins(2));
    let importing = Program::spawn(home.command("import").arg(&path));
    // The log grows while a batch is being written, and the database after that.
    while size(&log) == 0 && size(&database) == before {
        assert!(Instant::now() < deadline, "nothing was written");
        thread::sleep(Duration::from_millis(1));
    }
    importing.kill();
    let games = home.run("games", "");
    assert!(
        [2, 3002].contains(&games.lines.len()) && !games.stderr.contains("damage"),
        "{games:?}"
    );
    assert!(Program::spawn(home.command("import").arg(&path)).finish().success);
    assert_eq!(home.run("explore", "").lines, ["h8 3002 1 1 0"]);
}

#[test]
fn every_answer_fails_for_as_long_as_a_collection_lacks_games() {
    let home = Home::new();
    import(&home, GAMES);
    fs::remove_file(home.path().join("club games.sgf")).expect("the folder is writable");
    fs::write(home.path().join("games.db"), "").expect("the folder is writable");
    for args in ["games", "games", "explore"] {
        let exit = home.run(args, "");
        assert!(!exit.success && exit.stderr.contains("club games.sgf: damage"), "{exit:?}");
    }
    import(&home, GAMES);
    assert!(home.run("games", "").success);
}
