mod analysis;
mod board;
mod database;
#[path = "../../../../app/src/store/library/tests/samples.rs"]
mod samples;

use std::{fs, path::PathBuf, time::Instant};

use eframe::egui::{
    Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, OutputCommand, TouchPhase, vec2,
};
use egui_kittest::kittest::Queryable as _;
use gomoku_app::tr;

use self::samples::*;
use crate::window::{screen::Go, tests::driver::Driver};

fn with_games(games: &[&str]) -> Driver {
    let mut driver = Driver::new();
    for (index, game) in games.iter().enumerate() {
        save(driver.folder(), &index.to_string(), game);
    }
    driver.click("My games");
    driver.wait_for(&format!("Games ({})", games.len()));
    driver
}

/// Opens a file that lies outside My games.
fn with_file(content: &str) -> (Driver, PathBuf) {
    let mut driver = Driver::new();
    let path = driver.folder().join("theirs.txt");
    fs::write(&path, content).unwrap();
    driver.go(Go::File(path.clone()));
    (driver, path)
}

fn replaying(content: &str) -> Driver {
    let (mut driver, _) = with_file(content);
    if gomoku_records::read(content.as_bytes()).unwrap().records[0].needs_rule() {
        driver.click("Freestyle");
    }
    driver.wait_for("Play from here");
    driver
}

fn send(driver: &mut Driver, event: Event) {
    driver.harness.input_mut().events.push(event);
    driver.harness.step();
}

#[test]
fn my_games_lists_the_newest_first_and_searches_what_it_shows() {
    let mut driver = with_games(&[WON, LOST]);
    let rows = |driver: &Driver| {
        driver.texts().into_iter().filter(|text| text.contains("15×15")).collect::<Vec<_>>()
    };
    let listed = rows(&driver);
    assert!(listed[0].starts_with("Computer (Hard), Lost, 2026-03-0"), "{listed:?}");
    assert!(
        listed[1].starts_with("Bob, Won, ")
            && listed[1].ends_with("Freestyle · 15×15 · 3 moves · I4 Suigetsu")
    );
    driver.fill("Search", "WON bo");
    driver.wait_for("Games (1)");
    assert_eq!(rows(&driver), listed[1..]);
    driver.fill("Search", "nobody");
    driver.wait_for("No game matches.");

    driver.click("Wins and losses");
    driver.wait_for("Bob: 1 won · 0 drawn · 0 lost");
    driver.click("Computer (Hard): 0 won · 0 drawn · 1 lost");
    driver.wait_for("Games (1)");
    assert_eq!(rows(&driver), listed[..1]);
}

#[test]
fn the_keyboard_reaches_opens_and_deletes_any_game_of_a_long_list() {
    let mut driver = with_games(&[&[LOST; 40][..], &[WON]].concat());
    assert!(!driver.shows("Bob, Won"), "only the rows in view are drawn");
    driver.press(Key::End);
    driver.press(Key::Enter);
    driver.wait_for("Move 3 of 3");
    driver.press(Key::Escape);
    driver.wait_for("Bob, Won");

    driver.press(Key::Delete);
    driver.click("Cancel");
    assert_eq!(saved_games(driver.folder()).len(), 41);
    driver.press(Key::Delete);
    driver.click("Delete");
    driver.wait_for("Games (40)");
    assert_eq!(saved_games(driver.folder()), [LOST; 40]);
}

#[test]
fn exporting_asks_before_it_replaces_a_file() {
    let mut driver = with_games(&[WON]);
    let path = driver.folder().join("out.txt");
    fs::write(&path, "precious").unwrap();
    driver.click("Export");
    driver.click("Move list");
    driver.fill("Path of the file", path.to_str().unwrap());
    driver.click("Save");
    driver.wait_for("out.txt already exists");
    assert_eq!(fs::read_to_string(&path).unwrap(), "precious");
    driver.click("Replace");
    driver.wait_for("Saved ");
    assert_eq!(fs::read_to_string(&path).unwrap(), "h8 i9 j7\n");
}

#[test]
fn the_board_is_saved_as_a_cropped_picture_with_its_labels() {
    let mut driver = replaying("(;B[ao];W[bo]LB[co:||||])");
    let path = driver.folder().join("board.png");
    for control in ["Export", "PNG", "Black and white", "Crop to the stones"] {
        driver.click(control);
    }
    driver.fill("Path of the file", path.to_str().unwrap());
    driver.press(Key::Enter);
    driver.wait_for("Saved ");

    let mut reader =
        png::Decoder::new(std::io::Cursor::new(fs::read(path).unwrap())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (528, 528), "five lines each way");
    // Along the first row, just above its line.
    let is_dark = |x: usize| pixels[418 * frame.line_size + x * frame.color_type.samples()] < 128;
    let strokes = (236..292).filter(|&x| is_dark(x) && !is_dark(x - 1)).count();
    assert_eq!((is_dark(80), is_dark(160), strokes), (true, false, 4), "a1, b1 and the label");
}

#[test]
fn a_typed_path_opens_or_says_why_not() {
    let mut driver = Driver::new();
    let path = driver.folder().join("two games.txt");
    driver.click("My games");
    driver.click("Open a record");
    driver.fill("Path of the file", &format!("\"{}\"", path.display()));
    driver.press(Key::Enter);
    driver.wait_for("Cannot open two games.txt: there is no such file.");

    fs::write(&path, "h8 i9\nh8 g7 g6 h8").unwrap();
    driver.click("Open");
    driver.click("I don’t know");
    driver.wait_for("There are 2 games in two games.txt.");
    driver.click("2. Untitled game, No result, Rule unknown · 15×15 · 3 moves · I2 Kyōgetsu");
    driver.click("1 problem in this record");
    assert!(driver.shows("Move 4 (h8) is on an occupied point."));
}

#[test]
fn buttons_keys_slider_and_wheel_step_through_the_game() {
    let mut driver = replaying("h8 i9 j10 k7");
    for (button, number) in
        [("First move", 0), ("Next move", 1), ("Last move", 4), ("Previous move", 3)]
    {
        driver.click(button);
        assert!(driver.shows(&format!("Move {number} of 4")), "{button}");
    }
    assert!(driver.shows("j10, black") && driver.shows("k7, empty"));
    for (key, number) in [(Key::Home, 0), (Key::ArrowRight, 1), (Key::End, 4), (Key::ArrowLeft, 3)]
    {
        driver.press(key);
        assert!(driver.shows(&format!("Move {number} of 4")), "{key:?}");
    }
    // The click lands in the middle of the slider.
    driver.click("Move 3 of 4");
    assert!(driver.shows("Move 2 of 4"));

    driver.point("a1").hover();
    driver.settle();
    let (unit, delta, phase) = (MouseWheelUnit::Line, vec2(0.0, 1.0), TouchPhase::Move);
    send(
        &mut driver,
        Event::MouseWheel {
            unit,
            delta,
            phase,
            source: MouseWheelSource::Wheel,
            modifiers: Modifiers::NONE,
        },
    );
    assert!(driver.shows("Move 1 of 4"));
}

#[test]
fn autoplay_keeps_its_pace_and_pauses() {
    let mut driver = replaying("a1 c1 e1 g1 i1 k1 m1 o1 a3 c3 e3 g3 i3 k3 m3 o3");
    // The harness's clock moves on by a fixed step with each frame.
    let seconds_between = |driver: &mut Driver, first: usize, last: usize| {
        driver.wait_for(&format!("Move {first} of"));
        let start = driver.harness.ctx.time();
        driver.wait_for(&format!("Move {last} of"));
        driver.harness.ctx.time() - start
    };
    driver.press(Key::Space);
    assert_eq!(seconds_between(&mut driver, 2, 5), 3.0);
    driver.press(Key::Plus);
    assert_eq!(seconds_between(&mut driver, 9, 12), 1.5);
    driver.press(Key::Space);
    let paused = driver.texts();
    driver.harness.run_steps(12);
    assert!(driver.texts() == paused && driver.shows("Move 12 of"));
}

#[test]
fn variations_and_comments_are_saved_and_the_original_is_left_alone() {
    let (mut driver, path) = with_file("h8 i9 j10");
    driver.click("Freestyle");
    driver.click("Previous move");
    driver.click_point("a1");
    driver.wait_for("saved as a new game in My games");
    driver.fill("Comment", "a [worse] try");
    driver.click("Main line");
    driver.click("B a1");
    driver.press(Key::ArrowDown);
    assert!(driver.shows("j10, black"));

    let mut driver = driver.restart();
    assert_eq!(fs::read_to_string(path).unwrap(), "h8 i9 j10");
    let saved = saved_games(driver.folder());
    assert!(
        saved.len() == 1 && saved[0].ends_with(r"(;B[jf])(;B[ao]C[a [worse\] try]))"),
        "{saved:?}"
    );
    driver.click("My games");
    driver.wait_for("Untitled game");
}

#[test]
fn leaving_asks_when_edits_could_not_be_saved() {
    let mut driver = replaying("h8");
    fs::write(driver.folder().join("games"), "in the way").unwrap();
    driver.click_point("a1");
    driver.wait_for("Cannot save your changes");
    driver.click("Back");
    driver.click("Cancel");
    fs::remove_file(driver.folder().join("games")).unwrap();
    driver.click("Back");
    driver.wait_for("Quick match");
    assert_eq!(saved_games(driver.folder()).len(), 1);
}

#[test]
fn a_position_is_copied_and_pasted() {
    let mut driver = replaying("h8 i9 j10 k7");
    driver.press(Key::ArrowLeft);
    send(&mut driver, Event::Copy);
    assert!(
        driver
            .harness
            .output()
            .platform_output
            .commands
            .contains(&OutputCommand::CopyText("h8i9j10".into()))
    );
    send(&mut driver, Event::Paste("a1b2".into()));
    driver.wait_for("b2, white");
    send(&mut driver, Event::Paste("hello".into()));
    driver.wait_for("Cannot open the pasted text");
}

#[test]
fn play_goes_on_against_the_computer_from_any_move() {
    let mut driver = replaying(WON);
    driver.press(Key::ArrowLeft);
    driver.click("Play from here");
    driver.click("Easy");
    driver.click("Start game");
    driver.wait_for("Computer (Easy)");
    driver.wait_for("Your turn");
    assert!(driver.shows("i9, white") && driver.shows("j7, empty"));
}

#[test]
fn an_unfinished_game_is_resumed_from_the_list_with_its_comments() {
    let mut driver = Driver::new();
    driver.click("Two players");
    driver.click("Start game");
    driver.wait_for("Black to move");
    driver.click_point("h8");
    driver.wait_for("White to move");
    let mut driver = driver.restart();
    driver.click("My games");
    driver.wait_for("Unfinished");
    driver.press(Key::ArrowDown);
    driver.press(Key::Enter);
    driver.fill("Comment", "the centre");
    driver.click("Resume");
    driver.wait_for("White to move");
    driver.click_point("i9");
    driver.wait_for("Black to move");
    let saved = saved_games(driver.folder());
    assert!(
        saved.len() == 1 && saved[0].contains("C[the centre]") && saved[0].contains("W[ig]"),
        "{saved:?}"
    );
    driver.go(Go::Back);
    driver.wait_for("Move 2 of 2");
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl eframe::egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }

    let mut driver = Driver::new();
    let file = Dropped(save(driver.folder(), "dropped", WON));
    driver.harness.input_mut().dropped_files.push(std::sync::Arc::new(file));
    driver.wait_for("Move 3 of 3");
}

#[test]
fn nothing_clips_in_the_smallest_window_in_either_language() {
    let name = "Wolfgang Amadeus Theophilus Mozart 王 ".repeat(3);
    let game =
        WON.replace("Bob", &name).replace("B+R]", "B+F]GKEND[claim]").replace("Freestyle", "Renju");
    let game = game.replace(";W[ig];B[ji]", &format!("C[{name}{name}](;W[ig])(;W[aa];B[bb])"));
    for language in ["en", "zh-CN"] {
        let mut driver =
            Driver::sized(vec2(800.0, 600.0), |settings| settings.language = Some(language.into()));
        save(driver.folder(), "long", &game);
        driver.click(&tr!("my-games"));
        driver.wait_for("Wolfgang");
        driver.assert_tidy();
        for (open, close) in [
            (tr!("export"), tr!("cancel")),
            (tr!("delete"), tr!("cancel")),
            (tr!("open-record"), tr!("back")),
        ] {
            driver.click(&open);
            driver.assert_tidy();
            driver.click(&close);
        }
        driver.click(&tr!("page-results"));
        driver.assert_tidy();

        send(&mut driver, Event::Paste(format!("{game} stray words")));
        driver.wait_for(&tr!("play-on"));
        for key in [Key::End, Key::ArrowDown, Key::ArrowLeft] {
            driver.press(key);
            driver.assert_tidy();
        }
        for key in [Key::E, Key::V, Key::S, Key::F10, Key::Escape] {
            driver.press(key);
            driver.assert_tidy();
        }
        driver.press(Key::I);
        driver.assert_tidy();
    }
}

/// Prints the time from the click on My games to its first rows, and to all of them.
#[test]
#[ignore = "a benchmark"]
fn benchmark_my_games_with_ten_thousand_games() {
    let mut driver = Driver::new();
    let letter = |line: usize| char::from(b'a' + (line % 15) as u8);
    for game in 0..10_000 {
        let stone = |n: usize| {
            format!(
                ";{}[{}{}]GKTIME[3.25]",
                ["B", "W"][n % 2],
                letter(game + n * 7),
                letter(n / 5 * 2)
            )
        };
        let head = WON
            .split_once(";B[hh]")
            .unwrap()
            .0
            .replace("1769860800", &(1_700_000_000 + game * 900).to_string());
        save(
            driver.folder(),
            &format!("{game:05}"),
            &format!("{head}{})", (0..40).map(stone).collect::<String>()),
        );
    }
    for opening in ["not yet indexed", "indexed", "indexed"] {
        let start = Instant::now();
        driver.harness.get_by_label("My games").click();
        driver.wait_for("Bob, Won");
        let first_rows = start.elapsed();
        driver.wait_for("Games (10000)");
        println!("{opening}: first rows after {first_rows:.0?}, all after {:.0?}", start.elapsed());
        driver.click("Back");
    }
}
