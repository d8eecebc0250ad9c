//! Renames, merges and removes members, and begins a new term.

use eframe::egui::{Context, Ui};
use gomoku_app::{store::ClubHistory, tr};
use gomoku_club::{TermRow, name_key};

use super::MembersScreen;
use crate::window::{
    screen::Env,
    table::name_form,
    widgets::{self, Button, Field},
};

/// So many members are offered for a merge. Typing narrows them down.
const OFFERED: usize = 6;

pub(super) enum Dialog {
    Member {
        name: String,
        new_name: String,
        search: String,
    },
    Merge {
        duplicate: String,
        kept: String,
    },
    Remove(String),
    /// The term ends with the evening that has this id.
    NewTerm(String),
}

impl Dialog {
    pub(super) fn member(name: String) -> Self {
        Self::Member { new_name: name.clone(), name, search: String::new() }
    }
}

impl MembersScreen {
    pub(super) fn show_dialog(&mut self, ctx: &Context, env: &Env) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let rows = self.history.as_ref().map_or(&[][..], |history| &history.term);
        let answer = match &mut dialog {
            Dialog::Member { name, new_name, search } => {
                let mut next = None;
                let may_remove = self.in_room.iter().all(|other| name_key(other) != name_key(name));
                let contents =
                    |ui: &mut Ui| next = member(ui, rows, name, [new_name, search], may_remove);
                let is_closed = widgets::report(ctx, name, 440.0, contents);
                self.dialog = next.or((!is_closed).then_some(dialog));
                return;
            }
            Dialog::Merge { duplicate, kept } => {
                let is_other =
                    |row: &TermRow| row.name != *duplicate && name_key(&row.name) == name_key(kept);
                let detail =
                    tr!("term-merge-detail", duplicate = duplicate.as_str(), kept = kept.as_str());
                // A name that is nobody's only renames, which needs no asking.
                match rows.iter().any(is_other) {
                    true => widgets::confirm(
                        ctx,
                        tr!("term-merge-title"),
                        detail,
                        Button::danger(tr!("term-merge")),
                    ),
                    false => Some(true),
                }
            }
            Dialog::Remove(name) => {
                let title = tr!("term-remove-title", name = name.as_str());
                widgets::confirm(
                    ctx,
                    title,
                    tr!("term-remove-detail"),
                    Button::danger(tr!("remove")),
                )
            }
            Dialog::NewTerm(_) => widgets::confirm(
                ctx,
                tr!("term-new-title"),
                tr!("term-new-detail"),
                Button::danger(tr!("term-new")),
            ),
        };
        match (answer, dialog) {
            (None, dialog) => self.dialog = Some(dialog),
            (Some(false), _) | (_, Dialog::Member { .. }) => {}
            (_, Dialog::Merge { duplicate, kept }) => self.change(env, move |home, club| {
                ClubHistory::change_members(home, club, |members| members.merge(&duplicate, &kept))
            }),
            (_, Dialog::Remove(name)) => {
                self.change(env, move |home, club| ClubHistory::remove_member(home, club, &name));
            }
            (_, Dialog::NewTerm(id)) => self.change(env, move |home, club| {
                ClubHistory::change_members(home, club, |members| members.last_term_ended = id)
            }),
        }
    }
}

/// Gives the dialog that is to follow.
fn member(
    ui: &mut Ui,
    rows: &[TermRow],
    name: &str,
    [new_name, search]: [&mut String; 2],
    may_remove: bool,
) -> Option<Dialog> {
    let renamed = name_form(ui, new_name, tr!("club-rename"), false);
    let chosen = widgets::labelled(ui, &tr!("term-same-as"), |ui| {
        Field::new(tr!("term-search"), search).hint(tr!("term-search")).show(ui);
        let (own, wanted) = (name_key(name), name_key(search));
        let mut others: Vec<_> = rows.iter().map(|row| row.name.as_str()).collect();
        others.retain(|other| *other != name && name_key(other).contains(&wanted));
        // A duplicate most often begins as the real name does.
        others.sort_by_cached_key(|other| {
            std::cmp::Reverse(
                name_key(other).chars().zip(own.chars()).take_while(|(a, b)| a == b).count(),
            )
        });
        let buttons =
            others.into_iter().take(OFFERED).map(|other| (Button::secondary(other), other));
        widgets::button_row(ui, buttons).map(str::to_owned)
    });
    let wants_removal = Button::danger(tr!("term-remove")).wide().enabled(may_remove).clicked(ui);
    if !may_remove {
        widgets::caption(ui, tr!("term-in-room"));
    }
    let merge = renamed.or(chosen).map(|kept| Dialog::Merge { duplicate: name.to_owned(), kept });
    merge.or(wants_removal.then(|| Dialog::Remove(name.to_owned())))
}
