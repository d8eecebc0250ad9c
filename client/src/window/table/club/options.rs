//! What the organiser sets, and takes away at the end.

use eframe::egui::Ui;
use gomoku_app::{
    play::{ClubCommand, ClubView, Command, words},
    store::CROSS_TABLE_PAGE,
    tr,
};
use gomoku_club::{MOST_ROUNDS, Options, Order, Seeding, System};
use gomoku_engine::Strength;
use gomoku_protocol::limits::TITLE_CHARS;

use super::ClubDialog;
use crate::window::{
    screen::Env,
    setup,
    table::{
        Dialog, Intent, browsers,
        feed::Feed,
        hosting::{self, HostForm},
    },
    theme::space,
    widgets::{self, Button, Field, Icon},
};

/// What every organiser needs before the first round.
pub(super) fn preparation(
    ui: &mut Ui,
    feed: &Feed,
    club: &ClubView,
    env: &mut Env,
    intents: &mut Vec<Intent>,
) {
    hosting::addresses(ui, feed, env);
    browsers::show(ui, feed, env, intents);
    schedule(ui, club, intents);
    terms(ui, club, intents);
}

pub(super) fn all(
    ui: &mut Ui,
    feed: &Feed,
    form: &mut HostForm,
    title: &mut String,
    env: &mut Env,
    intents: &mut Vec<Intent>,
) {
    let Some(club) = feed.club() else { return };
    ui.spacing_mut().item_spacing.x = space::XL;
    widgets::two_columns(ui, |left, right| {
        hosting::addresses(left, feed, env);
        browsers::show(left, feed, env, intents);
        form.options(left, feed, None, env, intents);
        hosting::visitors(left, feed, intents);
        let field = Field::new(tr!("club-title-field"), title).hint(words::club_title(&club.room));
        if widgets::labelled(right, &tr!("club-title-field"), |ui| {
            field.limit(TITLE_CHARS).show(ui)
        })
        .changed()
        {
            intents.push(Order::SetTitle(title.clone()).into());
        }
        schedule(right, club, intents);
        seeding(right, club, intents);
        conduct(right, club, env, intents);
        let round = club.room.heading.round;
        let save = Intent::from(Command::Club(ClubCommand::SaveResults));
        let buttons = [
            (
                Button::secondary(tr!("game-settings")),
                Intent::Open(Dialog::Terms(club.room.settings())),
            ),
            (Button::secondary(tr!("club-save")).enabled(round > 0), save),
            (
                Button::secondary(tr!("club-end")).enabled(club.room.is_under_way()),
                ClubDialog::confirm(
                    tr!("club-end-title"),
                    tr!("club-end-detail"),
                    tr!("club-end"),
                    Order::End,
                ),
            ),
            (
                Button::secondary(tr!("club-unpair")).enabled(round > 0),
                ClubDialog::confirm(
                    tr!("club-unpair-title", round = round),
                    tr!("club-unpair-detail"),
                    tr!("club-unpair"),
                    Order::Unpair,
                ),
            ),
        ];
        intents.extend(widgets::button_row(right, buttons));
        results(right, club, env);
    });
}

fn terms(ui: &mut Ui, club: &ClubView, intents: &mut Vec<Intent>) {
    let mut settings = club.room.settings();
    if setup::terms(ui, &mut settings) {
        intents.push(Intent::SetTerms(settings));
    }
}

fn schedule(ui: &mut Ui, club: &ClubView, intents: &mut Vec<Intent>) {
    let (Some(organising), heading) = (&club.organising, &club.room.heading) else { return };
    let mut system = organising.tournament.system;
    let systems = [System::Swiss, System::RoundRobin, System::DoubleRoundRobin]
        .map(|system| (system, words::system(system)));
    if heading.round == 0 && widgets::choice(ui, &tr!("club-system"), &mut system, systems) {
        intents.extend([Order::SetSystem(system).into(), Order::SetRounds(None).into()]);
    }
    if system == System::Swiss {
        let rounds =
            number(ui, tr!("club-rounds"), heading.rounds, heading.round.max(1), MOST_ROUNDS);
        intents.extend(rounds.map(|rounds| Order::SetRounds(Some(rounds)).into()));
    }
}

fn seeding(ui: &mut Ui, club: &ClubView, intents: &mut Vec<Intent>) {
    let Some(organising) = club.organising.as_ref().filter(|_| club.room.heading.round == 0) else {
        return;
    };
    let mut options = organising.options;
    let choices = [(Seeding::Rating, tr!("club-by-rating")), (Seeding::Lot, tr!("club-by-lot"))];
    if widgets::choice(ui, &tr!("club-seeding"), &mut options.seeding, choices) {
        intents.push(Order::Configure(options).into());
    }
}

fn conduct(ui: &mut Ui, club: &ClubView, env: &Env, intents: &mut Vec<Intent>) {
    let Some(before) = club.organising.as_ref().map(|organising| organising.options) else {
        return;
    };
    let (mut options, mut has_stand_in): (Options, _) = (before, before.stand_in.is_some());
    widgets::toggle(ui, &mut options.admits_at_once, &tr!("club-admits"));
    widgets::toggle(ui, &mut options.allows_undo, &tr!("club-allow-undo"));
    widgets::toggle(ui, &mut options.allows_chat, &tr!("club-allow-chat"));
    if widgets::toggle(ui, &mut has_stand_in, &tr!("club-stand-in")).changed() {
        options.stand_in = has_stand_in.then_some(env.preferences.strength.get());
    }
    if let Some(strength) = &mut options.stand_in {
        let name = tr!("club-stand-in-strength");
        let chosen = number(ui, name, (*strength).into(), 1, Strength::MAX.get().into());
        *strength = chosen.map_or(*strength, |chosen| chosen as u8);
    }
    intents.extend((options != before).then(|| Order::Configure(options).into()));
}

fn number(ui: &mut Ui, name: String, value: u16, least: u16, most: u16) -> Option<u16> {
    let steps: Vec<_> = (least.into()..=most.into()).collect();
    // The number of rounds follows from the players, so an empty room has none yet.
    let shown = if value < least { tr!("club-automatic") } else { value.to_string() };
    let stepper = |ui: &mut Ui| widgets::stepper(ui, &name, value.into(), &steps, &shown);
    widgets::row(ui, |ui| widgets::body(ui, &name), stepper).1.map(|chosen| chosen as u16)
}

/// Buttons that open the results, once they are written.
pub(super) fn results(ui: &mut Ui, club: &ClubView, env: &mut Env) {
    let Some(folder) =
        club.organising.as_ref().and_then(|organising| organising.results.as_deref())
    else {
        return;
    };
    let buttons = [
        (Button::primary(tr!("club-open-table")).icon(Icon::List), folder.join(CROSS_TABLE_PAGE)),
        (Button::secondary(tr!("club-open-folder")).icon(Icon::Folder), folder.to_owned()),
    ];
    for (button, path) in buttons {
        if button.clicked(ui) {
            env.notices.launch(&path);
        }
    }
}
