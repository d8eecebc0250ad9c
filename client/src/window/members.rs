//! A club's members with the term's table, and its past evenings.

mod dialogs;

use eframe::egui::{Context, ScrollArea, Ui};
use gomoku_app::{
    locale::Language,
    play::{print_term, words},
    store::{CLUB_GAMES, CROSS_TABLE_PAGE, ClubHistory, Home, StoreError},
    task::Task,
    tr,
};
use gomoku_club::{PastEvening, TermRow, half_points};

use self::dialogs::Dialog;
use super::{
    screen::{Env, Go, Screen},
    table::{card, cell},
    theme::{CONTROL_HEIGHT, Type, palette, space},
    widgets::{self, Button, Icon, Text},
};

const WIDEST: f32 = 1120.0;
const FIGURE_WIDTH: f32 = 56.0;

pub(super) struct MembersScreen {
    club: String,
    /// Those who are in the room would become members again, so they cannot be removed.
    in_room: Vec<String>,
    history: Option<ClubHistory>,
    reading: Option<Task<ClubHistory>>,
    dialog: Option<Dialog>,
}

impl MembersScreen {
    pub(super) fn new(club: String, in_room: Vec<String>, env: &Env) -> Self {
        let mut screen = Self { club, in_room, history: None, reading: None, dialog: None };
        screen.change(env, |_, _| Ok(()));
        screen
    }

    /// Makes a change on disk, and then reads the club again.
    fn change(
        &mut self,
        env: &Env,
        change: impl FnOnce(&Home, &str) -> Result<(), StoreError> + Send + 'static,
    ) {
        let (home, club) = (env.home.clone(), self.club.clone());
        self.reading = Some(Task::in_turn(move || {
            let error = change(&home, &club).err();
            let mut history = ClubHistory::open(&home, &club);
            history.warnings.extend(error);
            history
        }));
    }

    fn print(&self, env: &Env) -> Go {
        let (club, language) = (self.club.clone(), Language::current());
        let write =
            move |home: &Home| language.say(|| print_term(&ClubHistory::open(home, &club), home));
        Go::after(env, write, |written, env| {
            match written {
                Ok(page) => {
                    env.notices
                        .toast(tr!("term-saved", folder = page.parent()?.display().to_string()));
                    env.notices.launch(&page);
                }
                Err(error) => env.warn_of([error]),
            }
            Some(Go::Stay)
        })
    }
}

impl Screen for MembersScreen {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let whole = ui.available_rect_before_wrap().shrink(space::L);
        let margin = ((whole.width() - WIDEST) / 2.0).max(0.0).floor();
        let ui = &mut widgets::region(ui, "members", whole.shrink2([margin, 0.0].into()));
        let latest = self.history.as_ref().and_then(|history| history.term_evenings().last());
        let latest = latest.map(|evening| evening.id.clone());
        let mut go = None;
        let is_leaving = widgets::header(ui, &words::term_title(&self.club), |ui| {
            let has_members = self.history.as_ref().is_some_and(|history| !history.term.is_empty());
            if Button::primary(tr!("term-print"))
                .icon(Icon::Export)
                .enabled(has_members)
                .clicked(ui)
            {
                go = Some(self.print(env));
            }
            if Button::secondary(tr!("term-new")).enabled(latest.is_some()).clicked(ui) {
                self.dialog = latest.map(Dialog::NewTerm);
            }
        });
        let Some(history) = &self.history else { return is_leaving.then_some(Go::Back) };
        let room = ui.available_rect_before_wrap();
        let (left, right) = room.split_left_right_at_x((room.left() + 0.6 * room.width()).round());
        if let Some(name) =
            table(&mut card(ui, "term", left.with_max_x(left.right() - space::L)), &history.term)
        {
            self.dialog = Some(Dialog::member(name));
        }
        go = go.or(evenings(&mut card(ui, "evenings", right), &history.evenings, env));
        self.show_dialog(ui.ctx(), env);
        go.or(is_leaving.then_some(Go::Back))
    }

    fn logic(&mut self, _: &Context, env: &mut Env) {
        if let Some(mut history) = Task::take(&mut self.reading) {
            env.warn_of(history.warnings.drain(..));
            self.history = Some(history);
        }
    }
}

/// Returns the name of the member whose button was pressed.
fn table(ui: &mut Ui, rows: &[TermRow]) -> Option<String> {
    ui.spacing_mut().item_spacing = [space::XS, 0.0].into();
    let title = |ui: &mut Ui| widgets::heading(ui, tr!("term-member-count", count = rows.len()));
    widgets::row(ui, title, |ui| {
        ui.add_space(CONTROL_HEIGHT + space::M);
        for heading in
            [tr!("term-rating"), tr!("term-games"), tr!("term-evenings"), tr!("club-points")]
        {
            cell(ui, FIGURE_WIDTH, Text::new(Type::Caption, heading).color(palette(ui).muted));
        }
    });
    if rows.is_empty() {
        widgets::muted(ui, tr!("term-no-members"));
    }
    let mut chosen = None;
    let mut member = |ui: &mut Ui, row: &TermRow| {
        let name = |ui: &mut Ui| {
            cell(ui, 30.0, Text::new(Type::Body, row.rank.to_string()).color(palette(ui).muted));
            ui.add_space(space::XS);
            Text::new(Type::Body, &row.name).truncate().show(ui);
        };
        widgets::row(ui, name, |ui| {
            ui.add_space(space::S);
            if Button::glyph(Icon::More, tr!("club-edit-player", name = row.name.as_str()))
                .clicked(ui)
            {
                chosen = Some(row.name.clone());
            }
            for figure in [row.rating.to_string(), row.games.to_string(), row.evenings.to_string()]
            {
                cell(ui, FIGURE_WIDTH, Text::new(Type::Body, figure));
            }
            cell(ui, FIGURE_WIDTH, Text::new(Type::Strong, half_points(row.halves)));
        });
    };
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL_HEIGHT,
        rows.len(),
        |ui, range| {
            rows[range].iter().for_each(|row| drop(ui.push_id(&row.name, |ui| member(ui, row))));
        },
    );
    chosen
}

/// Lists the evenings, the latest first.
fn evenings(ui: &mut Ui, evenings: &[PastEvening], env: &mut Env) -> Option<Go> {
    widgets::line(ui, |ui| widgets::heading(ui, tr!("term-past-evenings")));
    if evenings.is_empty() {
        widgets::muted(ui, tr!("term-no-evenings"));
    }
    let mut go = None;
    let mut evening = |ui: &mut Ui, evening: &PastEvening| {
        let about = |ui: &mut Ui| {
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                Text::new(Type::Body, &evening.title).truncate().show(ui);
                let players = tr!("club-player-count", count = evening.players.len());
                widgets::caption(ui, format!("{} · {players}", evening.date));
            });
        };
        widgets::row(ui, about, |ui| {
            let Ok(folder) = ClubHistory::folder_of(&env.home, evening) else { return };
            ui.spacing_mut().item_spacing.x = 0.0;
            if Button::glyph(Icon::Folder, tr!("club-open-folder")).clicked(ui) {
                env.notices.launch(&folder);
            }
            if Button::glyph(Icon::Search, tr!("club-study-games")).clicked(ui) {
                go = Some(Go::File(folder.join(CLUB_GAMES)));
            }
            if Button::glyph(Icon::List, tr!("club-open-table")).clicked(ui) {
                env.notices.launch(&folder.join(CROSS_TABLE_PAGE));
            }
        });
    };
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        CONTROL_HEIGHT,
        evenings.len(),
        |ui, range| {
            for shown in evenings.iter().rev().skip(range.start).take(range.len()) {
                ui.push_id(&shown.id, |ui| evening(ui, shown));
            }
        },
    );
    go
}
