//! Two at one screen, and against the computer.

use std::fs;

use eframe::egui::vec2;
use gomoku_engine::Level;
use gomoku_rules::{Color, Opening, Rule, Size};

use super::driver::Driver;
use crate::window::sound::Sound;

const BLACK_WINS: &str = "h8 a1 i8 a2 j8 a3 k8 a4 l8";

#[test]
fn two_players_play_to_a_win_take_it_back_and_start_again() {
    let mut window = Driver::new();
    window.start_local_game();
    window.play(BLACK_WINS);
    window.wait_for("Black wins");
    assert!(window.shows("Score 1–0"));
    let sounds: Vec<_> = window.sounds.try_iter().collect();
    assert_eq!(sounds, [[Sound::Stone; 9].as_slice(), &[Sound::Won]].concat());

    window.click("Undo");
    window.wait_for("Black to move");
    assert!(!window.has_stone("l8") && window.shows("Score 0–0"));

    window.click("Resign");
    window.click("Resign");
    window.wait_for("Player 1 resigned.");
    window.click("New game");
    window.wait_for("No moves yet");
    assert!(window.shows("Score 0–1"));
}

#[test]
fn the_computer_opens_as_black_and_undo_takes_back_the_pair() {
    let mut window = Driver::new();
    window.click("Play the computer");
    for choice in ["White", "Easy", "Start game"] {
        window.click(choice);
    }
    window.wait_for("Your turn");
    assert!(window.shows("Computer (Easy), Black") && window.shows("Move 1: Black"));
    window.play("a1");
    window.wait_for("Move 3: Black");
    window.click("Undo");
    window.wait_until("the undo", |window| !window.has_stone("a1"));
    assert!(window.shows("Move 1: Black") && !window.shows("Move 3"));
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_the_reason() {
    let mut window = Driver::with(|preferences| preferences.game.rule = Rule::Renju);
    window.start_local_game();
    window.play("f8 a1 g8 a3 h9 a5 h10 a7");
    assert!(window.shows("h8, forbidden"));
    window.click_point("h8");
    window.wait_for("Black may not play h8: it makes a double three.");
    window.click("Pass");
    window.click("Pass");
    window.wait_for("Black passed.");
    window.click("Pass");
    window.click("Pass");
    window.wait_for("Both players passed.");
}

#[test]
fn swap2_is_led_step_by_step() {
    let mut window = Driver::with(|preferences| preferences.game.opening = Opening::Swap2);
    window.start_local_game();
    assert!(window.shows("Player 1: Place stone 1 of 3"));
    window.play("h8 h9 j10");
    window.wait_for("Player 2: Choose a colour");
    window.click("Add two stones");
    window.wait_for("Player 2: Place stone 1 of 2");
    window.play("g7 f9");
    window.wait_for("Player 1: Choose a colour");
    assert!(!window.shows("Add two stones"));
    window.click("Play White");
    window.wait_for("White to move");
    assert!(window.shows("Player 1, White"));
}

#[test]
fn a_pause_hides_the_board_and_the_moves() {
    let mut window = Driver::new();
    window.start_local_game();
    window.play("h8");
    window.click("Pause");
    window.wait_for("Hidden while paused");
    assert!(!window.shows("h8"), "{:?}", window.texts());
    window.click("Continue");
    window.wait_until("the board", |window| window.has_stone("h8"));
}

#[test]
fn a_clock_warns_once_and_running_out_loses() {
    let mut window = Driver::with(|preferences| preferences.game.clock = "0+1".parse().ok());
    window.start_local_game();
    window.wait_for("Player 1 ran out of time.");

    let mut window = Driver::with(|preferences| preferences.game.clock = "0+9.9".parse().ok());
    window.start_local_game();
    window.settle();
    assert_eq!(window.sounds.try_iter().filter(|&sound| sound == Sound::LowTime).count(), 1);
}

#[test]
fn a_muted_game_is_silent() {
    let mut window = Driver::new();
    window.start_local_game();
    window.click("Mute");
    window.play("h8");
    assert_eq!(window.sounds.try_iter().count(), 0);
}

#[test]
fn a_move_can_wait_for_a_second_click() {
    let mut window = Driver::with(|preferences| preferences.confirm_moves = true);
    window.start_local_game();
    for point in ["a1", "h8", "h8"] {
        window.click_point(point);
    }
    window.wait_for("Move 1: Black h8");
    assert!(!window.has_stone("a1"));
}

#[test]
fn an_earlier_position_can_be_looked_at_but_not_played_on() {
    let mut window = Driver::new();
    window.start_local_game();
    window.play("h8 i9 j10");
    window.click("Move 1: Black h8");
    assert!(window.has_stone("h8") && !window.has_stone("i9"));
    window.click_point("a1");
    assert!(window.has_stone("j10"));
    window.play("b2");
    assert!(window.shows("Move 4: White b2"));
}

#[test]
fn leaving_asks_first_and_the_game_can_be_resumed_after_a_restart() {
    let mut window = Driver::new();
    assert!(!window.shows("Resume"));
    window.start_local_game();
    window.play("h8 i9");
    window.click("Back");
    window.click("Cancel");
    assert!(window.has_stone("h8"));
    window.click("Back");
    window.click("Leave");
    window.wait_for("Resume");

    let mut window = window.restart();
    window.click("Resume");
    window.wait_for("Move 2: White i9");
}

#[test]
fn the_terms_change_between_games() {
    let mut window = Driver::new();
    window.start_local_game();
    for choice in ["Game settings", "Rule, board and opening", "Caro", "20", "Increase: Board"] {
        window.click(choice);
    }
    window.click("More");
    window.fill("Minutes+seconds", "7+3");
    window.click("Start now");
    window.wait_for("Caro · 21×21 · 7+3");
    window.play("u21");
}

#[test]
fn choices_and_the_window_size_are_remembered() {
    let mut window = Driver::sized([900.0, 640.0].into(), |_| ());
    window.fill("Your name", "Grace");
    for choice in ["Play the computer", "White", "Master", "Rule, board and opening", "19"] {
        window.click(choice);
    }
    for choice in ["Back", "Settings", "Sound"] {
        window.click(choice);
    }
    let preferences = window.restart().env().preferences.clone();
    assert_eq!((preferences.name.as_str(), preferences.muted), ("Grace", true));
    assert_eq!(
        (preferences.solo_color, preferences.strength),
        (Color::White, Level::Master.into())
    );
    assert_eq!(Some(preferences.game.size), Size::new(19));
    assert_eq!(preferences.window_size, Some([900.0, 640.0]));
}

#[test]
fn a_wrong_engine_path_is_caught_where_it_can_be_corrected() {
    let mut window = Driver::sized(vec2(800.0, 600.0), |_| ());
    let folder = window.folder().to_owned();
    window.click("Play the computer");
    window.click("More");
    window.click("Use another engine");
    for (path, reason) in
        [(folder.join("pbrain-missing"), "there is no such file"), (folder, "it is a folder")]
    {
        window.fill("Engine program", &path.display().to_string());
        assert!(!window.shows("cannot be started"));
        window.click("Start game");
        window.wait_for(&format!("The engine cannot be started: {reason}."));
        window.assert_tidy();
    }
    window.click("Use another engine");
    window.click("Start game");
    window.wait_for("Your turn");
}

#[test]
fn an_engine_that_cannot_start_says_so_and_the_game_stays() {
    let mut window = Driver::new();
    let engine = window.folder().join("pbrain-gone");
    fs::write(&engine, "").unwrap();
    window.click("Play the computer");
    window.click("More");
    window.click("Use another engine");
    assert!(window.control("Start game").is_none());
    window.fill("Engine program", &format!("\"{}\"", engine.display()));
    window.click("Start game");
    window.wait_for("Your turn");
    fs::remove_file(engine).unwrap();
    window.play("h8");
    window.wait_for("The engine cannot be started: there is no such file.");
    assert!(window.has_stone("h8") && window.control("Try again").is_some());
}

#[test]
fn a_disk_that_cannot_be_written_warns_once_and_play_goes_on() {
    let mut window = Driver::new();
    fs::write(window.folder().join("games"), "in the way").unwrap();
    window.start_local_game();
    window.play("h8");
    window.wait_for("Play goes on, and saving is tried again.");
    window.assert_tidy();
    window.click("Dismiss");
    window.play("i9 j10");
    assert!(!window.shows("Cannot save"));
}

#[test]
fn a_window_at_rest_asks_for_no_frames() {
    let mut window = Driver::new();
    window.wait_until("rest on the welcome screen", Driver::is_at_rest);
    window.start_local_game();
    window.play(BLACK_WINS);
    window.wait_until("rest after the game", Driver::is_at_rest);
}

#[test]
fn closing_the_window_on_a_full_disk_says_what_is_unsaved() {
    let mut game = Driver::new();
    game.start_local_game();
    game.play("h8");
    let drafts = game.folder().join("drafts");
    std::fs::rename(&drafts, game.folder().join("old")).unwrap();
    std::fs::write(drafts, "").unwrap();
    game.play("i9");
    let viewport = game.harness.input_mut().viewports.values_mut().next().unwrap();
    viewport.events.push(eframe::egui::ViewportEvent::Close);
    game.wait_for(&gomoku_app::tr!("quit-unsaved-detail"));
    game.click("Cancel");
    game.click("Save elsewhere");
    game.click("Save");
    game.wait_for("Saved ");
    assert_eq!(game.env().home.unsaved_files(), 0);
}
