//! Playing without a pointer.

use eframe::egui::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Escape, Tab};
use egui_kittest::kittest::Queryable as _;

use super::driver::Driver;

impl Driver {
    #[track_caller]
    fn tab_to(&mut self, label: &str) {
        for _ in 0..40 {
            if self.control(label).is_some_and(|control| control.is_focused()) {
                return;
            }
            self.press(Tab);
        }
        panic!("Tab never reaches {label} among {:?}", self.texts());
    }

    #[track_caller]
    fn enter(&mut self, label: &str) {
        self.tab_to(label);
        self.press(Enter);
    }

    fn place(&mut self, arrows: &[Key], point: &str) {
        arrows.iter().for_each(|&arrow| self.press(arrow));
        self.press(Enter);
        self.wait_until(point, |window| window.has_stone(point));
    }
}

#[test]
fn a_whole_game_is_played_by_keyboard() {
    let mut window = Driver::new();
    window.enter("Two players");
    window.enter("Rule, board and opening");
    window.enter("Standard");
    window.enter("Start game");
    window.wait_for("Standard · 15×15");

    window.press(Enter);
    assert!(window.point("h8").is_focused());
    window.place(&[], "h8");
    for (above, next) in [("h9", "i8"), ("i9", "j8"), ("j9", "k8"), ("k9", "l8")] {
        window.place(&[ArrowUp], above);
        window.place(&[ArrowDown, ArrowRight], next);
    }
    window.wait_for("Black wins");
    window.press(Key::U);
    window.wait_for("Black to move");
    window.place(&[ArrowLeft; 5], "g8");
    window.enter("New game");
    window.wait_for("No moves yet");
    window.press(Escape);
    window.wait_for("Quick match");
}

#[test]
fn the_cursor_stops_at_the_edge() {
    let mut window = Driver::new();
    window.start_local_game();
    window.place(&[[ArrowLeft; 9], [ArrowDown; 9]].concat(), "a1");
}

#[test]
fn a_dialog_takes_the_keys_from_the_board_and_gives_them_back() {
    let mut window = Driver::new();
    window.start_local_game();
    window.place(&[ArrowUp], "h9");
    window.press(Escape);
    assert!(window.shows("Leave this game?"));
    for key in [Key::U, ArrowUp, Escape] {
        window.press(key);
    }
    assert!(!window.shows("Leave this game?"));
    window.place(&[ArrowRight], "i9");
    assert!(window.shows("Move 2: White i9"));
    window.press(Escape);
    window.enter("Leave");
    window.wait_for("Resume");
}

#[test]
fn every_page_is_reached_and_left_by_keyboard() {
    let mut window = Driver::new();
    for (entry, control) in [
        ("Settings", "Confirm a move with a second click"),
        ("Host", "Let others watch"),
        ("Join", "Connect"),
        ("Play the computer", "Master"),
        ("How to play", "Opening rules"),
    ] {
        window.enter(entry);
        window.wait_for(control);
        window.tab_to(control);
        window.press(Escape);
        window.wait_for("Quick match");
    }
    window.press(Key::F1);
    assert!(window.shows("Place a stone"));
}

#[test]
fn long_pages_and_dialogs_scroll_by_keyboard() {
    let mut window = Driver::new();
    window.enter("Lessons");
    for label in ["Threes", "Place a stone"] {
        let top = |window: &Driver| window.harness.get_by_label(label).rect().top();
        let before = top(&window);
        window.press(Key::PageDown);
        assert!(top(&window) < before - 50.0);
        window.press(Key::F1);
    }
}

#[test]
fn escape_leaves_a_text_field_before_it_leaves_the_page() {
    let mut window = Driver::new();
    window.enter("Join");
    window.tab_to("Address");
    window.press(Escape);
    assert!(window.shows("Join a game"));
    window.press(Escape);
    assert!(window.shows("Quick match"));
}
