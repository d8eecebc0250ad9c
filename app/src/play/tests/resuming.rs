//! Resuming when the disk has lost or refused something.

use std::{fs, path::PathBuf};

use super::*;

/// The only file in `folder` with this `extension`.
fn file(home: &Home, folder: &str, extension: &str) -> PathBuf {
    let paths =
        fs::read_dir(home.path(folder).unwrap()).unwrap().map(|entry| entry.unwrap().path());
    let mut found: Vec<_> = paths.filter(|path| path.extension().unwrap() == extension).collect();
    assert_eq!(found.len(), 1, "{found:?}");
    found.remove(0)
}

fn leave(table: Seated) {
    drop(table);
    task::finish();
}

#[test]
fn time_used_on_one_step_is_not_charged_to_another() {
    for (is_torn, least, most) in [(false, 3000, 3600), (true, 0, 600)] {
        let (_folder, home) = home();
        let table = local(Settings::default().with_clock("60+0".parse().ok()), &home);
        table.play("h8,i9");
        let earlier = fs::read_to_string(file(&home, "games", "sgf")).unwrap();
        table.play("j10");
        leave(table);
        if is_torn {
            fs::write(file(&home, "games", "sgf"), earlier).unwrap();
        }
        let path = file(&home, "resume", "json");
        let mut saved: serde_json::Value =
            serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
        saved["table"]["offline"]["turn_time"]["secs"] = serde_json::json!(3000);
        fs::write(&path, saved.to_string()).unwrap();

        let saved = Box::new(Resumable::latest(&home).0.unwrap());
        let table = Seated::at(Plan::Resume { saved, discovery: false }, &home);
        table.until(|_, _| true);
        table.play("a1");
        leave(table);
        let game = Resumable::latest(&home).0.unwrap().game.unwrap();
        let spent = game.history().last().unwrap().spent.as_secs();
        assert!((least..most).contains(&spent), "torn: {is_torn}, {spent} s");
    }
}

#[test]
fn a_game_that_the_disk_has_yet_to_take_is_the_one_to_resume() {
    let (folder, home) = home();
    let older = local(Settings::default(), &home);
    older.play("a1");
    leave(older);
    let drafts = folder.path().join("drafts");
    fs::remove_dir(&drafts).unwrap();
    fs::write(&drafts, "").unwrap();
    let newer = local(Settings::default(), &home);
    newer.controller.send(Command::Answer("h8".parse().unwrap()));
    newer.controller.send(Command::Answer("i9".parse().unwrap()));
    newer.until(|news, _| {
        let is_second = |round: &gomoku_protocol::Round| round.game.history().len() == 2;
        news.iter()
            .any(|news| matches!(news, News::Table(Event::Game(_, round)) if is_second(round)))
    });
    leave(newer);
    assert_eq!(Resumable::latest(&home).0.unwrap().game.unwrap().history().len(), 2);
}

#[test]
fn a_lan_game_whose_record_has_a_result_is_not_resumed_from_before_it() {
    let (_folder, home) = home();
    let [table, record] =
        ["resume/guest.json", "games/guest.sgf"].map(|name| home.path(name).unwrap());
    home.write(&table, include_bytes!("../../../../tests/samples/v1/guest.json")).unwrap();
    let mut game = Resumable::latest(&home).0.unwrap().game.unwrap();
    let write = |game: &Game| {
        let sgf = gomoku_records::Record::from_game(game, ["Ann", "Bo"]).to_sgf();
        home.write(&record, sgf.as_bytes()).unwrap();
    };
    write(&game);
    assert!(Resumable::latest(&home).0.is_some());
    game.resign(gomoku_rules::Seat::First).unwrap();
    write(&game);
    assert!(Resumable::latest(&home).0.is_none() && !table.exists());
}

#[test]
fn the_computers_reply_does_not_make_an_earlier_state_the_last() {
    let (_folder, home) = home();
    let steps = |table: &Seated, count| {
        table.until(|_, view| view.game.as_ref().unwrap().game.history().len() >= count);
    };
    let mut game = Game::new(Settings::default());
    let table = solo::solo(game.clone(), gomoku_rules::Seat::Second, &home);
    table.play("h8");
    steps(&table, 2);
    leave(table);
    game.play("h8".parse::<gomoku_rules::Move>().unwrap()).unwrap();
    let earlier = gomoku_records::Record::from_game(&game, ["Ann", "Bo"]).to_sgf();
    fs::write(file(&home, "games", "sgf"), earlier).unwrap();
    let lock = file(&home, "resume", "lock");
    fs::write(&lock, [0]).unwrap();

    for plays_on in [false, true] {
        let saved = Box::new(Resumable::latest(&home).0.unwrap());
        let table = Seated::at(Plan::Resume { saved, discovery: false }, &home);
        steps(&table, 2);
        if plays_on {
            table.play("a1");
            steps(&table, 4);
        }
        leave(table);
        assert_eq!(fs::read(&lock).unwrap().is_empty(), plays_on);
    }
}
