//! Draws the panel's cards beside the board. Nothing here covers the board.

use eframe::egui::{Key, Stroke, Ui};
use gomoku_app::{
    play::{
        Request,
        panel::{Card, Kind},
        words,
    },
    tr,
};

use super::{Intent, scene::Scene};
use crate::window::{
    panel,
    theme::{Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

pub(super) fn show(ui: &mut Ui, scene: Scene<'_>, intents: &mut Vec<Intent>) {
    for described in scene.feed.cards(scene.now) {
        match described.kind {
            Kind::State if scene.game.game.outcome().is_some() => {
                card(ui, described, Type::Title, intents);
            }
            Kind::State => card(ui, described, Type::Heading, intents),
            Kind::Call | Kind::Notice => card(ui, described, Type::Strong, intents),
            Kind::Remark => panel::banner(ui, &described),
        }
    }
    if let Some(moves) = scene.feed.browsing {
        let back = Button::secondary(tr!("browse-return", number = moves)).icon(Icon::Last).wide();
        intents.extend(back.clicked(ui).then_some(Intent::Browse(usize::MAX)));
    }
    // An offer can crowd the chat out in mid-sentence, and the next letter is no answer to it.
    let is_offered = !scene.feed.is_closed && scene.view.offers.iter().any(|offer| !offer.is_own);
    if is_offered && !scene.has_draft {
        intents.extend(widgets::shortcut(ui, Key::Y).then_some(Request::Accept.into()));
        intents.extend(widgets::shortcut(ui, Key::X).then_some(Request::Decline.into()));
    }
    if let Some((color, played)) = scene.game.game.last_move().filter(|_| !scene.game.paused) {
        let said = words::numbered_move(scene.game.game.moves().count(), color, played);
        widgets::announce(ui, ui.scope_id().with("last move"), &said);
    }
}

fn card(ui: &mut Ui, card: Card, style: Type, intents: &mut Vec<Intent>) {
    let palette = palette(ui);
    let mut frame = widgets::card_frame(ui).inner_margin(space::M);
    if let Some(color) = panel::tone(card.tone).map(|tone| tone.color(palette)) {
        frame = frame.fill(palette.tint(color)).stroke(Stroke::new(1.0, color.gamma_multiply(0.5)));
    }
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = space::XS;
        let title = Text::new(style, &card.title).show(ui);
        widgets::announce(ui, title.id.with("said"), &card.title);
        if let Some(detail) = &card.detail {
            let label = widgets::muted(ui, detail);
            if !card.is_counting {
                widgets::announce(ui, label.id.with("said"), detail);
            }
        }
        if !card.buttons.is_empty() {
            ui.add_space(space::XS);
            ui.spacing_mut().item_spacing.y = space::S;
            let mut number = None;
            intents.extend(panel::buttons_of(ui, card, &mut number).map(Intent::from));
            intents.extend(number.map(Intent::Declare));
        }
    });
}
