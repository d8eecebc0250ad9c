//! What opens over the study board.

use eframe::egui::{Context, Pos2, Ui};
use gomoku_app::{
    store::{library::clipped, words},
    study::{CommentSearch, Details, Merge, export::Subject},
    tr,
};
use gomoku_records::NodeId;
use gomoku_rules::Point;

use super::{
    action::{Action, Menu},
    details, find,
    state::State,
};
use crate::window::{
    screen::Env,
    study::export::ExportDialog,
    widgets::{self, Button, Field, FilePicker, MenuItem, Tone},
};

const LONGEST_LABEL: usize = 24;
const LONGEST_SOURCE: usize = 20_000;

pub(super) enum Dialog {
    Menu(Pos2, Menu),
    Details(Box<Details>),
    /// The dialog, and the cursor's place when it took the record.
    Export(Box<ExportDialog>, (NodeId, u64)),
    /// Asks what is to become of the edits to a library.
    Leaving,
    Label(Point, String),
    Merge(Box<MergeForm>),
    Find(Box<CommentSearch>),
}

impl Dialog {
    /// The dialog that `action` needs, if any.
    pub(super) fn of(action: Action, state: &State, env: &Env) -> Option<Self> {
        let (record, node) = (state.cursor.record(), state.cursor.node());
        Some(match action {
            Action::Details => Self::Details(Details::of(record).into()),
            Action::Export => {
                let subject = Subject::Shown(record.clone(), node, state.turn);
                let mut dialog = ExportDialog::new(subject, &state.sheet.summary, env);
                state
                    .library
                    .iter()
                    .for_each(|path| dialog.export.set_path(path.display().to_string()));
                dialog.export.look.is_numbered = state.shows_numbers;
                Self::Export(dialog, state.cursor.place())
            }
            Action::Label(point) => {
                Self::Label(point, state.sheet.labels.get(&point).cloned().unwrap_or_default())
            }
            Action::Merge => Self::Merge(Box::default()),
            Action::Find => {
                Self::Find(CommentSearch::new(&state.cursor, state.sought.clone()).into())
            }
            Action::Undo
            | Action::Redo
            | Action::CopyAs(_)
            | Action::Turn
            | Action::Mirror
            | Action::TurnBack
            | Action::Numbers
            | Action::BoardOnly
            | Action::PlayOn
            | Action::Duel
            | Action::Queue
            | Action::Use(_)
            | Action::Resume
            | Action::Pass
            | Action::MainLine
            | Action::Promote
            | Action::Delete
            | Action::Flag
            | Action::Mark(..)
            | Action::Exclude(_)
            | Action::Leave
            | Action::Discard => return None,
        })
    }

    /// Returns what was chosen in a menu, and whether the dialog stays.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        state: &mut State,
        env: &mut Env,
    ) -> (Option<Action>, bool) {
        let stays = match self {
            Self::Menu(at, menu) => {
                let item = |&action: &Action| MenuItem {
                    label: action.label(state),
                    key: action.key(),
                    value: action.is_possible(state).then_some(action),
                };
                let groups = menu.iter().map(|group| group.iter().map(item).collect());
                return widgets::menu(ctx, *at, &tr!("study-menu"), groups);
            }
            Self::Export(export, place) => {
                let stays = export.show(ctx, env);
                if export.has_kept_all && state.library.is_some() && *place == state.cursor.place()
                {
                    state.cursor.notebook().drop_copy();
                }
                stays
            }
            Self::Leaving => return leaving(ctx, state),
            Self::Details(form) => details::dialog(ctx, form, state),
            Self::Label(point, text) => {
                let title = tr!("label-title", point = point.to_string());
                let (answer, dismissed) =
                    widgets::dialog(ctx, &title, 320.0, |ui| label_form(ui, text));
                if answer == Some(true) {
                    state.cursor.set_label(*point, text);
                }
                answer.is_none() && !dismissed
            }
            Self::Merge(form) => form.show(ctx, state, env),
            Self::Find(search) => find::show(ctx, search, state),
        };
        (None, stays)
    }
}

/// A library's copy in My games may be very large, so it stays only if the player says so.
fn leaving(ctx: &Context, state: &State) -> (Option<Action>, bool) {
    let name = state.library.as_deref().map(words::file_name).unwrap_or_default();
    let title = tr!("library-edited", name = clipped(&name, 40));
    let (chosen, dismissed) = widgets::dialog(ctx, &title, 480.0, |ui| {
        widgets::muted(ui, tr!("library-edited-detail"));
        let buttons = [
            (Button::danger(Action::Discard.label(state)), Action::Discard),
            (Button::secondary(Action::Leave.label(state)), Action::Leave),
            (Button::primary(Action::Export.label(state)), Action::Export),
        ];
        widgets::button_row(ui, buttons)
    });
    (chosen, chosen.is_none() && !dismissed)
}

fn label_form(ui: &mut Ui, text: &mut String) -> Option<bool> {
    let field =
        Field::new(tr!("label"), text).hint(tr!("label-hint")).limit(LONGEST_LABEL).show(ui);
    let is_entered = widgets::submitted(&field);
    if ui.memory(|memory| memory.focused().is_none()) && !is_entered {
        field.request_focus();
    }
    widgets::cancel_or(ui, Button::primary(tr!("save"))).or(is_entered.then_some(true))
}

#[derive(Default)]
pub(super) struct MergeForm {
    source: String,
    picker: FilePicker,
    merge: Option<Merge>,
    failure: Option<String>,
}

impl MergeForm {
    fn show(&mut self, ctx: &Context, state: &mut State, env: &mut Env) -> bool {
        if let Some(path) = self.picker.poll() {
            self.source = path.display().to_string();
        }
        match self.merge.as_mut().and_then(|merge| merge.poll(&mut state.cursor)) {
            Some(Ok((text, has_flaws))) => {
                env.notices.report(text, has_flaws);
                return false;
            }
            Some(Err(failure)) => (self.merge, self.failure) = (None, Some(failure)),
            None => {}
        }
        let (answer, dismissed) =
            widgets::dialog(ctx, &tr!("merge-title"), 480.0, |ui| self.form(ui));
        if answer == Some(true) {
            (self.merge, self.failure) =
                (Some(Merge::start(&state.cursor, self.source.clone())), None);
        }
        answer != Some(false) && !dismissed
    }

    fn form(&mut self, ui: &mut Ui) -> Option<bool> {
        widgets::muted(ui, tr!("merge-about"));
        let field = Field::new(tr!("file-path"), &mut self.source).limit(LONGEST_SOURCE);
        let (field, browse) = widgets::with_browse(ui, field.hint(tr!("merge-hint")));
        if browse {
            self.picker.ask(tr!("merge-title"), None);
        }
        match &self.failure {
            Some(failure) => widgets::banner(ui, Tone::Error, failure),
            None if self.merge.is_some() => widgets::waiting(ui, tr!("open-reading")),
            None => self.picker.notice(ui),
        }
        let is_ready = self.merge.is_none() && !self.source.trim().is_empty();
        let is_entered = widgets::submitted(&field) && is_ready;
        widgets::cancel_or(ui, Button::primary(tr!("merge-action")).enabled(is_ready))
            .or(is_entered.then_some(true))
    }
}
