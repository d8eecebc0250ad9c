//! The embedded fonts have every character, and the language can change at any time.

use std::collections::BTreeSet;

use eframe::egui::epaint::text::{Fonts, TextOptions};
use gomoku_app::locale::Language;

use super::driver::Driver;
use crate::window::{fonts, theme::Type};

#[test]
fn the_embedded_fonts_have_every_character() {
    let mut fonts = Fonts::new(TextOptions::default(), fonts::definitions());
    assert!(!fonts.has_glyph(&Type::Body.font(), '龘'), "a system font is standing in");
    let characters: BTreeSet<char> =
        Language::all().flat_map(|language| language.source().chars()).collect();
    for font in [Type::Body.font(), Type::Strong.font()] {
        let missing: String =
            characters.iter().filter(|&&c| !c.is_control() && !fonts.has_glyph(&font, c)).collect();
        assert_eq!(missing, "", "run scripts/subset-fonts");
    }
}

#[test]
fn the_language_changes_in_the_middle_of_a_game() {
    let mut window = Driver::new();
    window.start_local_game();
    window.play("h8");
    for label in ["Settings", "简体中文", "返回"] {
        window.click(label);
    }
    assert!(window.shows("悔棋") && window.shows("轮到白方") && window.shows("h8, 黑子"));
}
