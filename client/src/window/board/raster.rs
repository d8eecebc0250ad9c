//! Runs painting code without a window, so that a saved picture looks like the screen.

use eframe::egui::{Color32, ColorImage, Context, Painter, Pos2, RawInput, Rect, Theme, Vec2};
use gomoku_painter::Scene;

use crate::window::{fonts, theme};

/// The square image, `side` pixels wide, that `paint` draws in the rectangle it is given.
pub(super) fn render(side: usize, paint: impl Fn(&Painter, Rect)) -> ColorImage {
    let rect = Rect::from_min_size(Pos2::ZERO, Vec2::splat(side as f32));
    let ctx = Context::default();
    theme::install(&ctx);
    fonts::add_system_fallback(&ctx);
    ctx.set_theme(Theme::Light);
    let input = RawInput { screen_rect: Some(rect), ..RawInput::default() };
    let output = ctx.run_ui(input, |ui| paint(ui.painter(), rect));

    let mut painter = gomoku_painter::Painter::default();
    painter.update_textures(output.textures_delta);
    let primitives = ctx.tessellate(output.shapes, 1.0);
    // The painter has no transparency, but what shows through tells it.
    let [on_black, on_white] = [Color32::BLACK, Color32::WHITE].map(|background| {
        let scene = Scene { primitives: primitives.clone(), pixels_per_point: 1.0, background };
        painter.paint(&scene, [side; 2]).to_vec()
    });
    let pixel = |(dark, light): (u32, u32)| {
        let ([_, red, green, blue], [.., lighter]) = (dark.to_be_bytes(), light.to_be_bytes());
        Color32::from_rgba_premultiplied(red, green, blue, 255 - lighter.saturating_sub(blue))
    };
    ColorImage::new([side; 2], on_black.into_iter().zip(on_white).map(pixel).collect())
}
