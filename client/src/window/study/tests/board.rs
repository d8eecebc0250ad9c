//! The study board's own controls.

use super::*;

fn key(key: Key) -> Event {
    Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

#[test]
fn keys_that_come_in_one_frame_all_count_in_their_order() {
    let mut driver = replaying("a1 c1 e1 g1 i1 k1");
    let keys = [Key::ArrowRight, Key::Home, Key::ArrowRight, Key::ArrowRight, Key::ArrowRight];
    driver.harness.input_mut().events.extend(keys.map(key));
    driver.settle();
    assert!(driver.shows("Move 3 of 6"));
}

#[test]
fn a_variation_is_labelled_from_the_menu_deleted_and_brought_back() {
    let mut driver = replaying("h8 i9");
    driver.press(Key::ArrowLeft);
    driver.click_point("a1");
    driver.point("a1").click_secondary();
    driver.click("Label a1…");
    driver.harness.input_mut().events.push(Event::Text("sure".into()));
    driver.settle();
    driver.press(Key::Enter);
    driver.press(Key::Delete);
    assert!(!driver.shows("sure a1"));
    driver.click("Undo");
    driver.press(Key::ArrowLeft);
    driver.click("sure a1");
    assert!(driver.has_stone("a1"));
}

#[test]
fn a_mirrored_position_is_found_and_the_board_turns_to_match() {
    let mut driver = replaying("(;B[hh];W[ih];B[jf]C[known];W[kf])");
    let place = |driver: &Driver, point| driver.point(point).rect().center();
    let mirrored = place(&driver, "f10");
    driver.wait_until("the index", |driver| !driver.shows("Indexing") && driver.is_at_rest());
    send(&mut driver, Event::Paste("h8 g8 f10".into()));
    driver.wait_for("Move 3 of 4");
    assert_eq!(place(&driver, "j10"), mirrored);
    driver.press(Key::F5);
    assert!(driver.control("Export").is_none() && driver.has_stone("j10"));
    driver.press(Key::Escape);
    driver.press(Key::K);
    assert!(driver.shows("Move 3 of 4") && place(&driver, "f10") == mirrored);
}

#[test]
fn an_unknown_rule_is_asked_for_and_may_be_left_for_later() {
    let mut driver = Driver::new();
    driver.go(Go::Paste("(;B[hh])".into(), None));
    driver.wait_for("Which rule was this game played by?");
    driver.assert_tidy();
    for control in ["I don’t know", "Rule assumed: Freestyle", "Caro", "Save"] {
        driver.click(control);
    }
    assert!(driver.shows("Caro · 15×15") && !driver.shows("Rule assumed"));
}

#[test]
fn the_rule_is_asked_for_once_for_a_whole_file() {
    let (mut driver, _) = with_file("Ann - Bo\nh8 i9\nCy - Di\nh8 g7");
    driver.wait_for("in 2 of its games");
    driver.click("Renju");
    driver.click("Import them all");
    driver.wait_for("2 games");
    assert!(!driver.shows("Which rule"));
}

#[test]
fn the_window_zooms_as_far_as_everything_fits() {
    let mut driver = Driver::new();
    for (key, presses, zoom) in [(Key::Plus, 4, 1.2), (Key::Minus, 3, 0.9), (Key::Num0, 1, 1.0)] {
        for _ in 0..presses {
            driver.harness.key_press_modifiers(Modifiers::COMMAND, key);
            driver.settle();
        }
        assert!((driver.harness.ctx.zoom_factor() - zoom).abs() < 0.01, "{key:?}");
    }
}

#[test]
fn the_zoom_is_remembered_even_while_it_does_not_fit() {
    let mut driver = Driver::new();
    driver.harness.key_press_modifiers(Modifiers::COMMAND, Key::Minus);
    driver.settle();
    let zoom = |driver: &Driver| (100.0 * driver.harness.ctx.zoom_factor()).round();
    assert_eq!(zoom(&driver.restart()), 90.0);
    let small = Driver::sized(vec2(800.0, 600.0), |preferences| preferences.zoom = 1.2);
    assert_eq!([zoom(&small), zoom(&small.restart())], [100.0, 120.0]);
}

#[test]
fn a_librarys_copy_stays_in_my_games_only_if_the_player_wants_it() {
    let list = gomoku_records::read(b"h8").unwrap().records;
    let library = gomoku_records::export(&list, gomoku_records::Output::RenLib).unwrap().bytes;
    let cases: [(&[&str], _, _); 3] = [
        (&["Keep the copy"], 1, 1),
        (&["Discard them"], 0, 1),
        (&["Export", "Save", "Replace", "Back"], 0, 2),
    ];
    for (clicks, copies, moves) in cases {
        let mut driver = Driver::new();
        let path = driver.folder().join("club.lib");
        fs::write(&path, &library).unwrap();
        driver.go(Go::File(path.clone()));
        driver.wait_for("Play from here");
        driver.play("i9");
        driver.wait_for("saved as a new game");
        driver.click("Back");
        driver.assert_tidy();
        clicks.iter().for_each(|label| driver.click(label));
        driver.wait_for("Play the computer");
        let written = gomoku_records::read_file(&path).unwrap().records[0].moves().count();
        assert_eq!((saved_games(driver.folder()).len(), written), (copies, moves), "{clicks:?}");
    }
}

/// Prints the time to open the library at `GOMOKU_LIBRARY`, and the slowest frames in it and at a
/// comment of 30 MB. A frame here includes the tree for screen readers.
#[test]
#[ignore = "a benchmark"]
fn benchmark_a_large_library() {
    let library = std::env::var_os("GOMOKU_LIBRARY").expect("GOMOKU_LIBRARY names a .lib file");
    let mut driver = Driver::sized(vec2(1280.0, 720.0), |_| ());
    // A real library has characters that only the system's fonts draw.
    driver.harness.ctx.set_missing_glyph_policy(eframe::egui::MissingGlyphPolicy::Tofu);
    let wordy = driver.folder().join("wordy.sgf");
    fs::write(&wordy, format!("(;B[hh];W[ih];B[jf]C[{}];W[kf])", "word ".repeat(6_000_000)))
        .unwrap();
    for path in [library.into(), wordy] {
        let start = Instant::now();
        driver.go(Go::File(path.clone()));
        driver.wait_for("Play from here");
        let opened = start.elapsed();
        driver.press(Key::Home);
        driver.wait_until("the index", |driver| !driver.shows("Indexing"));
        println!(
            "{}: open after {opened:.2?}, indexed after {:.2?}",
            path.display(),
            start.elapsed()
        );

        let (forward, aside, back) = (Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft);
        let steps =
            [Key::Home, forward, forward, aside, forward, forward, aside, Key::End, back, aside]
                .map(key)
                .to_vec();
        let undo = Event::Key {
            key: Key::Z,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers: Modifiers::COMMAND,
        };
        let edits =
            vec![key(forward), key(Key::P), undo.clone(), key(Key::Delete), undo, key(aside)];
        for (what, events) in [("stepping", steps), ("editing", edits)] {
            let frame = |event: &Event| {
                // At the rate of a held key, so that saving goes on beside it as it would.
                std::thread::sleep(std::time::Duration::from_millis(30));
                let start = Instant::now();
                send(&mut driver, event.clone());
                start.elapsed()
            };
            let mut frames: Vec<_> = events.iter().cycle().take(300).map(frame).collect();
            frames.sort();
            println!("  {what}: median frame {:.2?}, slowest {:.2?}", frames[150], frames[299]);
        }
        driver.go(Go::Back);
    }
}

#[test]
fn a_rif_game_shows_its_opening_and_the_review_judges_its_steps() {
    let mut driver = replaying(
        r#"<database><rules><rule id="1" name="Classic" category="1"/></rules><games>
        <game id="1" rule="1" swap="R" alt="g7"><move>h8 h9 j10 i9 j9</move></game></games></database>"#,
    );
    assert!(driver.shows("D3 Sosei") && driver.shows("White kept j9."));
    driver.press(Key::ArrowLeft);
    assert!(driver.shows("Black proposed") && driver.shows("g7, proposal"));
    driver.press(Key::ArrowLeft);
    assert!(driver.shows("White swapped, and now plays Black."));
    driver.click("Review");
    driver.wait_for("Accuracy: ");
    driver.click("Move 3: Black j10");
    assert!(driver.shows("Play Black: "), "{:?}", driver.texts());
}

const LIBRARY: &str =
    "(;RU[Renju];B[hh](;W[ig];B[jf]C[Põder’s line\nA sure win];W[ke])(;W[hg]C[sure to draw]))";

#[test]
fn a_pasted_game_shows_where_it_leaves_a_library_and_lies_as_it_was_pasted() {
    let mut driver = replaying(LIBRARY);
    let upright = driver.point("j10").rect().center();
    driver.wait_until("the index", |driver| !driver.shows("Indexing") && driver.is_at_rest());
    driver.press(Key::O);
    send(&mut driver, Event::Paste("h8 i9 j10 a2 b2".into()));
    driver.wait_for("but not its move 4, a2");
    driver.wait_for("Move 3 of 4");
    assert_eq!(driver.point("j10").rect().center(), upright);
}

#[test]
fn comments_are_searched_and_a_match_is_gone_to() {
    let mut driver = replaying(LIBRARY);
    driver.harness.key_press_modifiers(Modifiers::COMMAND, Key::F);
    driver.fill("Search", "SURE");
    driver.wait_for("Found: 2");
    driver.assert_tidy();
    driver.fill("Search", "sure poder");
    driver.wait_for("Found: 1");
    driver.click("3. A sure win");
    assert!(driver.shows("Move 3 of 4"));
}

#[test]
fn the_header_of_a_variation_does_not_name_the_main_lines_winner() {
    let mut driver = replaying("(;RU[Renju]RE[B+R];B[hh];W[ig])");
    assert!(driver.shows("Black wins"));
    driver.press(Key::ArrowLeft);
    driver.click_point("a1");
    assert!(!driver.shows("Black wins"));
}

#[test]
fn a_file_that_was_opened_is_offered_again_after_a_restart() {
    let (mut driver, path) = with_file(LIBRARY);
    driver.wait_for("Move 1 of");
    let mut driver = driver.restart();
    driver.click("My games");
    driver.click("Open a record");
    driver.click(&path.file_name().unwrap().to_string_lossy());
    driver.wait_for("Move 1 of");
}
