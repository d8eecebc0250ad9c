//! A teacher's own material, in the window.

use std::fs;

use eframe::egui::vec2;
use gomoku_app::{locale::Language, tr};

use crate::window::{screen::Go, tests::driver::Driver};

const FOUR_THREE: &str = "(;RU[Freestyle]AB[eh][fh][gh][hg][hf]AW[dh][gg][if]PL[B])";

impl Driver {
    fn small(language: Language) -> Self {
        let speak = |preferences: &mut gomoku_app::store::Preferences| {
            preferences.language = Some(language.tag().into())
        };
        Self::sized(vec2(800.0, 600.0), speak)
    }

    /// Clicks each of these, and sees that all of the next screen can be read.
    #[track_caller]
    fn visit(&mut self, labels: &[String]) {
        for label in labels {
            self.click(label);
            self.assert_tidy();
            assert_eq!(self.shortened_texts(), [""; 0], "after {label}");
        }
    }

    fn save_page(&mut self) -> String {
        let path = self.folder().join("page.html");
        self.click(&tr!("handout-save"));
        self.fill(&tr!("file-path"), path.to_str().unwrap());
        self.click(&tr!("save"));
        self.wait_until("the page", |_| path.exists());
        fs::read_to_string(path).unwrap()
    }
}

#[test]
fn a_position_becomes_a_problem_that_is_solved_and_printed() {
    for language in Language::all() {
        let mut window = Driver::small(language);
        window.go(Go::Paste(FOUR_THREE.into(), None));
        window.visit(&[tr!("study-menu")]);
        window.click(&tr!("set-add"));
        window.wait_for(&tr!("set-default"));
        window.click(&tr!("back"));
        window.wait_until("the notice to go", |window| !window.shows(&tr!("set-default")));
        window.visit(&[tr!("puzzles"), tr!("set-default"), tr!("problem-solve")]);
        for point in ["h8", "h7", "h11"] {
            window.wait_until("my turn", |window| !window.shows(&tr!("drill-judging")));
            window.click_point(if window.has_stone(point) { "h6" } else { point });
        }
        window.wait_for(&tr!("run-done"));
        window.visit(&[tr!("drill-finish")]);
        window.wait_for(&tr!("puzzles-solved", solved = 1, count = 1));
        window.visit(&[tr!("worksheet")]);
        assert_eq!(window.save_page().matches("<svg").count(), 2);
    }
}

#[test]
fn an_import_asks_for_a_missing_rule_and_a_deleted_set_is_gone() {
    let mut window = Driver::small(Language::english());
    let path = window.folder().join("week 1.json");
    window.visit(&[tr!("puzzles"), tr!("material-import")]);
    window.fill(&tr!("file-path"), path.to_str().unwrap());
    window.click("Open");
    window.wait_for("That cannot be read");
    fs::write(&path, r#"[["H8,1", "I8,1", "J8,1", "A1,2", "A3,2", "A5,2"]]"#).unwrap();
    window.visit(&["Open".into(), "Renju".into()]);
    window.wait_for("Black to play and win in 2 · Renju");
    window.visit(&["Delete".into(), "Delete".into()]);
    window.wait_for(&tr!("material-about"));
}

#[test]
fn a_tree_of_moves_becomes_a_problem_or_a_repertoire_as_the_player_says() {
    for language in Language::all() {
        let mut window = Driver::small(language);
        let path = window.folder().join("tree.sgf");
        fs::write(&path, "(;RU[Renju];B[hh](;W[ii];B[jj])(;W[hi];B[ig]))").unwrap();
        let import = |window: &mut Driver| {
            window.visit(&[tr!("material-import")]);
            window.fill(&tr!("file-path"), path.to_str().unwrap());
            window.visit(&[tr!("open")]);
        };
        window.click(&tr!("puzzles"));
        import(&mut window);
        window.click(&tr!("material-import-one"));
        window.wait_for(&tr!("worksheet"));
        window.visit(&[tr!("delete"), tr!("delete")]);
        import(&mut window);
        window.visit(&[tr!("repertoire-make"), tr!("start"), tr!("repertoire-drill")]);
        window.play("h8");
        window.wait_until("the reply", |window| {
            "g7 g8 g9 h7 h9 i7 i8 i9".split(' ').any(|reply| window.has_stone(reply))
        });
    }
}

#[test]
fn a_repertoire_is_drilled_and_a_game_shows_where_it_left() {
    let mut window = Driver::small(Language::english());
    window.go(Go::Paste("(;RU[Freestyle];B[hh];W[hg];B[hf]C[Tall])".into(), None));
    window.visit(&[tr!("study-menu"), tr!("handout")]);
    assert!(window.save_page().contains("Tall"));
    window.visit(&[tr!("back"), tr!("study-menu"), tr!("guess"), tr!("start")]);
    window.play("h8");
    window.wait_for("The reply is h9");
    window.visit(&[tr!("back"), tr!("study-menu"), tr!("repertoire-make"), tr!("start")]);
    window.visit(&[tr!("repertoire-drill")]);
    window.play("h8");
    window.wait_for("The reply is");
    let steps = [("h9", "h10"), ("h7", "h6"), ("g8", "f8"), ("i8", "j8")];
    window.play(steps.iter().find(|(reply, _)| window.has_stone(reply)).unwrap().1);
    window.click("Finish");
    window.wait_for("Known: 1");

    let mut window = window.restart();
    window.start_local_game();
    window.play("h8 i8 a1");
    (0..2).for_each(|_| window.click("Resign"));
    window.wait_for("Black left the repertoire My repertoire at move 3, with a1. It has j8.");
}
