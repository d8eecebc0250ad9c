//! Enters players without a device: by name, from a class list, or by ticking the members.

use std::{collections::HashMap, path::PathBuf};

use eframe::egui::{Event, Ui};
use gomoku_app::{
    locale::Language,
    play::{
        ClubView,
        room::{Device, Part},
        words,
    },
    store::{ClubHistory, read_class_list},
    task::Task,
    tr,
};
use gomoku_club::{ClassList, Order, name_key};
use gomoku_protocol::limits::NAME_CHARS;

use crate::window::{
    screen::Env,
    table::Intent,
    theme::space,
    widgets::{self, Button, Field, FilePicker, Tone},
};

pub(in crate::window::table) struct Adding {
    name: String,
    path: String,
    picker: FilePicker,
    /// The members' names, in the order of the alphabet.
    members: Vec<String>,
    reading_members: Option<Task<Vec<String>>>,
    reading_list: Option<Task<Result<ClassList, String>>>,
    /// The list that was read, and for each name whether it is to go in; or why there is no list.
    list: Option<Result<(ClassList, Vec<bool>), String>>,
}

impl Adding {
    pub(super) fn new(club: String, env: &Env) -> Self {
        let home = env.home.clone();
        let read = move |_: &_| {
            let mut names = Vec::from_iter(
                ClubHistory::open(&home, &club).term.into_iter().map(|row| row.name),
            );
            names.sort_by_cached_key(|name| name_key(name));
            Some(names)
        };
        let (name, path, picker, members) = Default::default();
        let reading_members = Some(Task::start(read));
        Self { name, path, picker, members, reading_members, reading_list: None, list: None }
    }

    /// Gives the order that ends the dialog, if there is one.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        club: &ClubView,
        intents: &mut Vec<Intent>,
    ) -> Option<Order> {
        self.follow(ui);
        if let Some(Ok((list, ticks))) = &mut self.list {
            return preview(ui, list, ticks);
        }
        widgets::muted(ui, tr!("club-add-detail"));
        let typed = name_form(ui, &mut self.name, tr!("club-add"), true);
        let field = Field::new(tr!("list-file"), &mut self.path).hint(tr!("list-file"));
        let (field, wants_dialog) = widgets::with_browse(ui, field);
        if wants_dialog {
            self.picker.ask(tr!("list-file"), None);
        } else if widgets::submitted(&field) {
            self.read(self.path.trim().trim_matches('"').into());
        }
        self.picker.notice(ui);
        if let Some(Err(reason)) = &self.list {
            widgets::banner(ui, Tone::Warning, reason);
        }
        if !self.members.is_empty() {
            intents.extend(attendance(ui, &self.members, club).map(Intent::from));
        }
        typed.map(Order::Add)
    }

    fn follow(&mut self, ui: &Ui) {
        self.members.extend(Task::take(&mut self.reading_members).into_iter().flatten());
        if let Some(path) = self.picker.poll() {
            self.read(path);
        }
        // A field would join the lines of a pasted list into one name.
        let pasted = ui.input_mut(|input| {
            let is_list = |event: &mut Event| {
                matches!(event, Event::Paste(text) if text.trim().contains(['\n', '\r', '\t', ';', ',', '，', '、']))
            };
            input.events.extract_if(.., is_list).last()
        });
        let read = match pasted {
            Some(Event::Paste(text)) => {
                Some(ClassList::of_text(&text).map_err(|error| words::class_list_error(&error)))
            }
            _ => Task::take(&mut self.reading_list),
        };
        if let Some(read) = read {
            self.list = Some(read.map(|list| (list.clone(), vec![true; list.names.len()])));
        }
    }

    fn read(&mut self, path: PathBuf) {
        let language = Language::current();
        let read = move |_: &_| {
            Some(
                read_class_list(&path)
                    .map_err(|error| language.say(|| words::list_file_error(&error))),
            )
        };
        self.reading_list = Some(Task::start(read));
    }
}

/// Shows what was understood of a list, and gives the order to enter it.
fn preview(ui: &mut Ui, list: &ClassList, ticks: &mut [bool]) -> Option<Order> {
    let ticked = list.names.iter().zip(&*ticks).filter(|(_, is_ticked)| **is_ticked);
    let names: Vec<_> = ticked.map(|(name, _)| name.clone()).collect();
    let buttons = [
        (Button::secondary(tr!("list-only-members")), Order::Enrol as fn(_) -> _),
        (Button::primary(tr!("list-enter", count = names.len())), Order::AddAll),
    ];
    let order = widgets::button_row(ui, buttons);
    if !list.passed_over.is_empty() {
        let rows: Vec<_> = list.passed_over.iter().take(6).map(String::as_str).collect();
        widgets::caption(
            ui,
            tr!("list-passed-over", count = list.passed_over.len(), rows = rows.join(" / ")),
        );
    }
    in_two_columns(ui, &list.names, |ui, index, name| {
        drop(widgets::toggle(ui, &mut ticks[index], name))
    });
    order.map(|order| order(names))
}

/// Shows a switch for each member, which is on for those who are here.
fn attendance(ui: &mut Ui, members: &[String], club: &ClubView) -> Option<Order> {
    let everybody = |ui: &mut Ui| Button::quiet(tr!("club-everybody")).clicked(ui);
    let wants_all =
        widgets::row(ui, |ui| widgets::heading(ui, tr!("club-who-is-here")), everybody).1;
    let mut order = wants_all.then(|| Order::AddAll(members.to_vec()));
    let listed = club.room.people.iter().filter(|(_, person)| person.part != Part::Waiting);
    let listed: HashMap<_, _> = listed.map(|row| (name_key(&row.1.name), row)).collect();
    in_two_columns(ui, members, |ui, _, name| {
        let found = listed.get(&name_key(name));
        let mut is_here = found.is_some_and(|(_, person)| person.part == Part::Entered);
        // A slip here must neither send a device away nor lose a game.
        let may_change = found.is_none_or(|&(&number, person)| {
            !is_here || person.device == Device::None && club.room.busy_at(number).is_none()
        });
        if ui
            .add_enabled_ui(may_change, |ui| widgets::toggle(ui, &mut is_here, name))
            .inner
            .changed()
        {
            order = Some(match found {
                None => Order::Add(name.to_owned()),
                Some(&(&number, _)) if is_here => Order::Admit(number),
                Some(&(&number, _)) => Order::Withdraw(number),
            });
        }
    });
    order
}

fn in_two_columns(ui: &mut Ui, names: &[String], mut show: impl FnMut(&mut Ui, usize, &str)) {
    // A switch must not seem to belong to the name in the next column.
    ui.spacing_mut().item_spacing.x = 2.0 * space::XL;
    widgets::two_columns(ui, |left, right| {
        for (index, name) in names.iter().enumerate() {
            show(if 2 * index < names.len() { &mut *left } else { &mut *right }, index, name);
        }
    });
}

/// Gives the name once it is entered.
pub(in crate::window) fn name_form(
    ui: &mut Ui,
    name: &mut String,
    action: String,
    takes_focus: bool,
) -> Option<String> {
    let has_name = !name.trim().is_empty();
    let field = |ui: &mut Ui| {
        Field::new(tr!("club-name"), name).hint(tr!("club-name")).limit(NAME_CHARS).show(ui)
    };
    let (field, is_pressed) =
        widgets::row(ui, field, |ui| Button::secondary(action).enabled(has_name).clicked(ui));
    let is_entered = is_pressed || widgets::submitted(&field);
    if takes_focus && !has_name && ui.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
    (has_name && is_entered).then(|| name.clone())
}
