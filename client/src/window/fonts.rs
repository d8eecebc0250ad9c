//! The embedded typefaces, and the system's for whatever they lack.

use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily};
use egui_system_font_provider::SystemFontProvider;

const REGULAR: &[u8] = include_bytes!("../../assets/fonts/inter-regular.otf");
const SEMIBOLD: &[u8] = include_bytes!("../../assets/fonts/inter-semibold.otf");
const CHINESE: &[u8] = include_bytes!("../../assets/fonts/wqy-microhei.ttf");

/// The family of headings and buttons.
pub(super) fn strong() -> FontFamily {
    thread_local!(static FAMILY: FontFamily = FontFamily::Name("strong".into()));
    FAMILY.with(Clone::clone)
}

/// Our typefaces, ahead of egui's own, which have the emoji.
pub(super) fn definitions() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    for (name, bytes) in [("regular", REGULAR), ("semibold", SEMIBOLD), ("chinese", CHINESE)] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes)));
    }
    let fallbacks = fonts.families.remove(&FontFamily::Proportional).unwrap_or_default();
    for (family, face) in [(FontFamily::Proportional, "regular"), (strong(), "semibold")] {
        let faces = [face, "chinese"].map(str::to_owned).into_iter().chain(fallbacks.clone());
        fonts.families.insert(family, faces.collect());
    }
    fonts
}

/// Lets names and chat use any installed font. They are listed on a thread of their own.
pub(super) fn add_system_fallback(ctx: &Context) {
    ctx.add_font_provider(Arc::new(SystemFontProvider::new()));
}
