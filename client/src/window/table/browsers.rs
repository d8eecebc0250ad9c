//! The host's switch for browsers, and the QR code that takes a phone to the page.

use eframe::egui::{
    Color32, Mesh, Rect, Role, Sense, Ui, Vec2, WidgetInfo, emath::GuiRounding as _, vec2,
};
use gomoku_app::{
    play::{Command, HostCommand, Hosting, words},
    tr,
};
use gomoku_web::QrCode;

use super::{feed::Feed, intent::Intent};
use crate::window::{
    screen::Env,
    theme::{Type, space},
    widgets::{self, Text},
};

/// Four points a module, for the usual address.
const CODE_SIDE: f32 = 132.0;

pub(super) fn show(ui: &mut Ui, feed: &Feed, env: &mut Env, intents: &mut Vec<Intent>) {
    let Some(hosting) = feed.hosting() else { return };
    let mut allowed = hosting.allow_browsers;
    let address = address(hosting);
    ui.horizontal_top(|ui| {
        address.iter().for_each(|address| code(ui, address, CODE_SIDE));
        ui.vertical(|ui| {
            if widgets::toggle(ui, &mut allowed, &tr!("allow-browsers")).changed() {
                env.preferences.allow_browsers = allowed;
                intents.push(Command::Host(HostCommand::AllowBrowsers(allowed)).into());
            }
            if let Some(address) = &address {
                ui.spacing_mut().item_spacing.y = space::XS;
                widgets::caption(ui, tr!("web-scan"));
                Text::new(Type::Strong, address.trim_end_matches('/')).show(ui);
            } else if let Some(Err(why)) = hosting.page() {
                widgets::caption(ui, words::page_url(&why));
            }
        });
    });
}

/// The page's address, while browsers are let in.
pub(super) fn address(hosting: &Hosting) -> Option<String> {
    Some(hosting.page()?.ok()?.to_string())
}

/// Black on white in either theme, and in whole pixels, as a camera wants it.
pub(super) fn code(ui: &mut Ui, address: &str, side: f32) {
    let id = ui.scope_id().with(address);
    let code =
        ui.data_mut(|data| data.get_temp_mut_or_insert_with(id, || QrCode::new(address)).clone());
    let Some(code) = code else { return };
    let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
    let label = tr!("web-qr-code", address = address);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));

    let (scale, modules) = (ui.pixels_per_point(), code.rows().len() as f32);
    let module = (side * scale / modules).floor() / scale;
    let corner = (rect.center() - Vec2::splat(module * modules / 2.0)).round_to_pixels(scale);
    let mut mesh = Mesh::default();
    for [x, y] in code.dark_modules() {
        let at = corner + vec2(x as f32, y as f32) * module;
        mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(module)), Color32::BLACK);
    }
    ui.painter().rect_filled(rect, space::XS, Color32::WHITE);
    ui.painter().add(mesh);
}
