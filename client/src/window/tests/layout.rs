//! Nothing is cut off or overlaps: in every language, in the smallest window and the largest.

use eframe::egui::{Key, Ui, Vec2, vec2};
use gomoku_app::{locale::Language, tr, words};
use gomoku_rules::{Opening, Rule};

use super::driver::Driver;
use crate::window::{
    screen::{Env, Go, Screen},
    widgets,
};

pub(super) const LONG_NAMES: [&str; 2] = [
    "Wolfeschlegelsteinhausenberg WWW",
    "五子棋五子棋五子棋五子棋五子棋五子棋五子棋五子棋五子棋五子棋五子",
];
pub(super) const SIZES: [Vec2; 2] = [vec2(800.0, 600.0), vec2(3840.0, 2160.0)];

/// A window set to the terms that need the most room.
pub(super) fn window(size: Vec2, language: Language, name: &str) -> Driver {
    Driver::sized(size, |preferences| {
        (preferences.name, preferences.language) = (name.into(), Some(language.tag().into()));
        let terms = preferences.game.with_rule(Rule::Renju).with_opening(Opening::Swap2);
        preferences.game = terms.with_clock("120+30".parse().ok());
    })
}

fn in_every_setting(check: impl Fn(Vec2, Language)) {
    for language in Language::all() {
        SIZES.into_iter().for_each(|size| check(size, language));
    }
}

impl Driver {
    /// Only a player's name may be shortened.
    #[track_caller]
    pub(super) fn assert_readable(&mut self) {
        self.assert_tidy();
        let mut shortened = self.shortened_texts();
        shortened.retain(|text| !LONG_NAMES.iter().any(|name| text.contains(name)));
        assert_eq!(shortened, [""; 0]);
    }

    /// Clicks each of these, and looks at the screen after each.
    #[track_caller]
    pub(super) fn tour(&mut self, labels: &[String]) {
        for label in labels {
            self.click(label);
            self.assert_readable();
        }
    }
}

#[test]
fn the_pages_fit() {
    in_every_setting(|size, language| {
        let mut window = window(size, language, LONG_NAMES[0]);
        window.assert_readable();
        window.tour(&[
            tr!("settings"),
            tr!("back"),
            tr!("join"),
            tr!("back"),
            tr!("local"),
            tr!("back"),
        ]);
        window.tour(&[tr!("solo"), tr!("level-master"), tr!("use-external-engine"), tr!("back")]);
        window.tour(&[tr!("how-to-play"), tr!("help-rules"), words::rule(Rule::Renju)]);
        window.tour(&[tr!("help-openings"), tr!("help-named"), tr!("help-network")]);
        window.press(Key::F1);
        window.assert_readable();
    });
}

#[test]
fn an_offline_game_fits() {
    in_every_setting(|size, language| {
        let mut window = window(size, language, LONG_NAMES[0]);
        window.start_local_game();
        window.assert_readable();
        window.play("h8 h9 j10");
        window.assert_readable();
        window.tour(&[
            tr!("take-black"),
            tr!("offer-a-draw"),
            tr!("decline"),
            tr!("pause"),
            tr!("unpause"),
        ]);
        window.tour(&[
            tr!("game-settings"),
            tr!("cancel"),
            tr!("back"),
            tr!("leave"),
            tr!("resume"),
        ]);
        window.tour(&[tr!("resign"), tr!("resign")]);
    });
}

#[test]
fn a_lan_game_fits() {
    in_every_setting(|size, language| {
        let [mut host, mut guest] = LONG_NAMES.map(|name| window(size, language, name));
        let address = host.host();
        host.assert_readable();
        guest.join(&address, &tr!("connect"));
        host.wait_for(&tr!("prompt-keep-even"));
        guest.wait_for(&tr!("opening-title", opening = "Swap2"));
        guest.assert_readable();
        host.play("h8 h9 j10");
        host.tour(&[tr!("offer-a-draw"), tr!("table"), tr!("close")]);
        guest.wait_for(&tr!("accept"));
        guest.assert_readable();
        guest.tour(&[tr!("accept"), tr!("start")]);
        host.wait_for(&tr!("decline"));
        host.assert_readable();
        guest.press(Key::T);
        guest.assert_readable();
        host.tour(&[tr!("disconnect")]);
        guest.wait_for(&tr!("back-to-menu"));
        guest.assert_readable();
    });
}

#[test]
fn a_large_window_is_magnified() {
    let zooms =
        SIZES.map(|size| window(size, Language::english(), "Ada").harness.ctx.zoom_factor());
    assert_eq!(zooms, [1.0, 2.75]);
}

#[test]
fn the_check_finds_overlapping_and_cut_off_text() {
    struct Untidy;
    impl Screen for Untidy {
        fn ui(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Go> {
            for (text, x) in [("under", 100.0), ("over", 110.0), ("outside", 1060.0)] {
                let rect = ui.max_rect().translate(vec2(x, 100.0));
                widgets::body(&mut widgets::region(ui, text, rect), text);
            }
            None
        }
    }
    let mut window = Driver::new();
    window.go(Go::to(Untidy));
    assert_eq!(window.faults(), [r#""over" overlaps "under""#, r#""outside" is cut off"#]);
}
