//! The next round before it starts. The organiser clicks two players to let them change places.

use eframe::egui::{ScrollArea, Ui};
use gomoku_app::{
    play::{ClubView, words},
    tr,
};
use gomoku_club::{Breach, COMPUTER, Number, Order, Round};

use super::people::{NUMBER_WIDTH, cell};
use crate::window::{
    table::Intent,
    theme::{CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Text, Tone},
};

/// `picked` is the player who was clicked first.
pub(super) fn show(
    ui: &mut Ui,
    club: &ClubView,
    (round, breaches): &(Round, Vec<Breach>),
    picked: &mut Option<Number>,
    intents: &mut Vec<Intent>,
) {
    let title = tr!("club-draft", round = club.room.heading.round + 1);
    let discard = |ui: &mut Ui| Button::quiet(tr!("club-discard")).clicked(ui);
    if widgets::row(ui, |ui| widgets::heading(ui, title), discard).1 {
        intents.push(Order::DiscardDraft.into());
    }
    widgets::caption(ui, tr!("club-draft-detail"));
    if !breaches.is_empty() {
        let broken: Vec<_> =
            breaches.iter().take(4).map(|&one| words::breach(one, &club.room)).collect();
        widgets::banner(ui, Tone::Warning, &broken.join("; "));
    }
    picked.take_if(|player| !round.seats(*player));
    let tables = round.pairings.iter().map(|pairing| pairing.players.map(Some));
    let rows: Vec<_> = tables.chain(round.bye.map(|player| [Some(player), None])).collect();
    ui.spacing_mut().item_spacing.y = space::XS;
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show_rows(ui, CONTROL_HEIGHT, rows.len(), |ui, range| {
        for index in range {
            let Some(clicked) =
                widgets::line(ui, |ui| table(ui, club, index + 1, rows[index], *picked))
            else {
                continue;
            };
            match picked.take() {
                Some(first) if first == clicked => {}
                Some(first) => intents.push(Order::Exchange([first, clicked]).into()),
                None => *picked = Some(clicked),
            }
        }
    });
}

/// Returns the player who was clicked. The bye has no second player.
fn table(
    ui: &mut Ui,
    club: &ClubView,
    number: usize,
    players: [Option<Number>; 2],
    picked: Option<Number>,
) -> Option<Number> {
    let number = players[1].map(|_| number.to_string()).unwrap_or_default();
    cell(ui, NUMBER_WIDTH, Text::new(Type::Body, number).color(palette(ui).muted));
    let width = (ui.available_width() - space::XL) / 2.0;
    let mut clicked = None;
    for player in players {
        match player {
            None => drop(widgets::muted(ui, tr!("cross-bye"))),
            Some(COMPUTER) => {
                drop(Button::secondary(tr!("club-computer")).width(width).enabled(false).show(ui))
            }
            Some(player) => {
                let button = Button::secondary(club.room.name(player)).width(width);
                clicked = clicked
                    .or(button.selected(picked == Some(player)).clicked(ui).then_some(player));
            }
        }
    }
    clicked
}
