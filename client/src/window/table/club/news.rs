//! The top of the room: where the tournament stands, and what wants an answer.

use eframe::egui::Ui;
use gomoku_app::{
    play::{
        ClubView, Connection,
        room::{Ask, Part},
        words,
    },
    tr,
};
use gomoku_club::{Number, Order};

use super::{Page, options};
use crate::window::{
    screen::Env,
    table::{Dialog, Intent, feed::Feed},
    theme::{Type, space},
    widgets::{self, Button, Icon, Text, Tone},
};

type Buttons = Vec<(Button, Intent)>;

pub(super) fn show(
    ui: &mut Ui,
    feed: &Feed,
    club: &ClubView,
    env: &mut Env,
    intents: &mut Vec<Intent>,
) {
    widgets::card(ui, |ui| progress(ui, feed, club, env, intents));
    let link = feed.view.as_deref().and_then(words::club_link);
    if let Some(trouble) = feed.problem.as_deref().map(words::problem).or(link) {
        widgets::banner(ui, Tone::Warning, &trouble);
    }
    if matches!(feed.connection(), Some(Connection::Lost { .. }))
        && Button::secondary(tr!("find-host")).clicked(ui)
    {
        intents.push(Intent::Open(Dialog::FindHost(String::new())));
    }
    // Good news is of the viewer's own game, and is shown there.
    if let Some((tone, text)) = feed.remark().filter(|(tone, _)| *tone != Tone::Success) {
        widgets::banner(ui, tone, &text);
    }
    if feed.offers_nearest_pairing() && Button::primary(tr!("club-start-anyway")).clicked(ui) {
        intents.push(Order::NextRound { anyway: true }.into());
    }
    for (text, buttons) in questions(club).into_iter().filter(|_| !feed.is_closed) {
        let frame = widgets::card_frame(ui).inner_margin(space::S);
        frame.show(ui, |ui| line(ui, Type::Strong, &text, buttons, intents));
    }
}

fn progress(ui: &mut Ui, feed: &Feed, club: &ClubView, env: &mut Env, intents: &mut Vec<Intent>) {
    let (room, (title, detail)) = (&club.room, words::club_status(club));
    let mut buttons = Buttons::new();
    if feed.game().is_some() && club.is_busy() {
        buttons
            .push((Button::primary(tr!("club-to-game")).icon(Icon::Play), Intent::Turn(Page::Own)));
    } else if club.desk.is_some() && club.has_round_to_come() {
        let start = Button::primary(tr!("club-start-round", round = room.heading.round + 1));
        let start = start.icon(Icon::Play).enabled(club.may_start_round());
        buttons.push((start, Order::NextRound { anyway: false }.into()));
    }
    ui.spacing_mut().item_spacing.y = space::XS;
    line(ui, Type::Title, &title, buttons, intents);
    detail
        .into_iter()
        .chain([words::club_facts(room)])
        .for_each(|text| drop(widgets::muted(ui, text)));
    if room.heading.is_finished {
        options::results(ui, club, env);
    }
}

fn line(ui: &mut Ui, style: Type, text: &str, buttons: Buttons, intents: &mut Vec<Intent>) {
    let label = |ui: &mut Ui| {
        let label = Text::new(style, text).truncate().show(ui);
        widgets::announce(ui, label.id.with("said"), text);
    };
    widgets::row(ui, label, |ui| {
        for (button, intent) in buttons.into_iter().rev() {
            intents.extend(button.clicked(ui).then_some(intent));
        }
    });
}

fn questions(club: &ClubView) -> Vec<(String, Buttons)> {
    let name = |number| club.room.name(number);
    let challenged = club.challengers().map(|by| {
        let accept = (Button::primary(tr!("accept")), Ask::Challenge(by).into());
        let decline = (Button::secondary(tr!("decline")), Ask::Decline(by).into());
        (tr!("club-challenged", name = name(by)), vec![accept, decline])
    });
    let challenging = club.own().and_then(|(_, own)| own.challenges).map(|other| {
        let withdraw = (Button::secondary(tr!("withdraw")), Ask::Cancel.into());
        (tr!("club-challenging", name = name(other)), vec![withdraw])
    });
    let waiting = club.people(Part::Waiting).filter(|_| club.desk.is_some());
    let waiting = waiting.map(|(it, _)| (tr!("club-waits", name = name(it)), at_door(club, it)));
    challenged.chain(challenging).chain(waiting).collect()
}

/// Somebody under the name of an absent player is likely to be that player.
fn at_door(club: &ClubView, newcomer: Number) -> Buttons {
    let name = |number| club.room.name(number).to_lowercase();
    let namesake = club.places_for(newcomer).into_iter().find(|&it| name(it) == name(newcomer));
    let give = namesake.map(|to| {
        let give = Button::primary(tr!("club-give-place", name = club.room.name(to)));
        (give, Order::GiveSeat { from: newcomer, to }.into())
    });
    let style: fn(String) -> Button =
        if give.is_some() { Button::secondary } else { Button::primary };
    let admit = (style(tr!("club-admit")), Order::Admit(newcomer).into());
    let refuse = (Button::secondary(tr!("club-send-away")), Order::Withdraw(newcomer).into());
    give.into_iter().chain([admit, refuse]).collect()
}
