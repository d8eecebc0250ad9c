//! One problem set: its problems, what the prover says of each, and what can be done with it.

use eframe::egui::{Context, Ui, Vec2};
use gomoku_app::{
    learn::{
        drill::Status,
        handout::Worksheet,
        run::{Course, Run},
        set::Set,
        words,
    },
    store::StoreError,
    task::Task,
    tr,
};

use super::{WorksheetPage, deleting};
use crate::window::{
    board::BoardView,
    coach::{Drill, grid},
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon, SaveAs, Tone},
};

const PER_PAGE: usize = 100;
const PREVIEW: f32 = 240.0;

pub(super) struct SetPage {
    set: Set,
    /// The index of the problem on show.
    chosen: usize,
    export: Option<Box<SaveAs>>,
    /// A problem may have been added from a screen above this one.
    rereading: Option<Task<Result<Set, StoreError>>>,
    is_deleting: bool,
    is_removing: bool,
}

enum Choice {
    Solve,
    Worksheet,
    Export,
    Delete,
}

impl SetPage {
    pub(super) fn new(set: Set) -> Self {
        Self {
            set,
            chosen: 0,
            export: None,
            rereading: None,
            is_deleting: false,
            is_removing: false,
        }
    }

    fn course(&self) -> Course {
        Course::Named(self.set.file.name.clone())
    }

    fn summary(&mut self, ui: &mut Ui, env: &mut Env, solved: usize) -> Option<Go> {
        let [set, unsound, unproved, other, waiting] =
            [Status::Set, Status::Unsound, Status::Unproved, Status::OtherKind, Status::Waiting]
                .map(|status| self.set.count(status));
        let is_receiving = env.preferences.receiving_set() == self.set.file;
        let (heading, mut receives) =
            (tr!("puzzles-solved", solved = solved, count = set), is_receiving);
        let checking = |ui: &mut Ui| {
            (waiting > 0).then(|| widgets::caption(ui, tr!("set-checking", count = waiting)))
        };
        widgets::row(ui, |ui| widgets::heading(ui, heading), checking);
        let counts =
            tr!("set-counts", set = set, unsound = unsound, unproved = unproved, other = other);
        widgets::muted(ui, if self.set.entries.is_empty() { tr!("set-empty") } else { counts });
        if widgets::toggle(ui, &mut receives, &tr!("set-receives")).changed() {
            let name = receives.then(|| self.set.file.name.clone());
            env.preferences.problem_set = name.unwrap_or_default();
        }
        let export = Button::secondary(tr!("export")).icon(Icon::Export);
        let buttons = [
            (Button::primary(tr!("puzzles-next")).icon(Icon::Play).enabled(set > 0), Choice::Solve),
            (
                Button::secondary(tr!("worksheet")).icon(Icon::List).enabled(set > 0),
                Choice::Worksheet,
            ),
            (export.enabled(!self.set.entries.is_empty()), Choice::Export),
            (Button::secondary(tr!("delete")).icon(Icon::Trash), Choice::Delete),
        ];
        match widgets::button_row(ui, buttons)? {
            Choice::Solve => {
                return Drill::open(Run::by_rating(
                    self.course(),
                    self.set.exercises(0),
                    &env.learner,
                ));
            }
            Choice::Worksheet => {
                let sheet = Worksheet::new(self.set.file.name.clone(), self.set.exercises(0));
                return Some(Go::to(WorksheetPage::new(sheet)));
            }
            Choice::Export => {
                let export = self.set.export(&env.export_folder);
                self.export = Some(SaveAs::new(tr!("export"), tr!("set-export-about"), export));
            }
            Choice::Delete => self.is_deleting = true,
        }
        None
    }

    fn problems(&mut self, ui: &mut Ui, solved: &[bool]) {
        let (count, first) = (solved.len(), self.chosen / PER_PAGE * PER_PAGE);
        let shown = first..count.min(first + PER_PAGE);
        let mut turned = None;
        if count > PER_PAGE {
            let starts: Vec<_> = (0..count as u64).step_by(PER_PAGE).collect();
            let (name, range) = (tr!("set-page"), format!("{}–{}", first + 1, shown.end));
            let page = (first / PER_PAGE + 1).to_string();
            let stepper = |ui: &mut Ui| widgets::stepper(ui, &name, first as u64, &starts, &page);
            turned = widgets::row(ui, |ui| widgets::body(ui, format!("{name} {range}")), stepper).1;
        }
        let button = |index: usize| match self.set.entries[index].status() {
            Status::Set if solved[index] => grid::button(index, true),
            Status::Set => grid::button(index, false).selected(index == self.chosen),
            Status::Waiting => {
                Button::quiet((index + 1).to_string()).selected(index == self.chosen)
            }
            Status::Unsound | Status::Unproved | Status::OtherKind => {
                Button::glyph(Icon::Warning, tr!("problem-unset", number = index + 1))
            }
        };
        if let Some(index) = grid::show(ui, shown, button).or(turned.map(|first| first as usize)) {
            self.chosen = index;
            ui.request_repaint();
        }
    }

    fn preview(&mut self, ui: &mut Ui) -> Option<Go> {
        let entry = self.set.entries.get(self.chosen)?;
        let mut go = None;
        let title = tr!("problem-number", number = self.chosen + 1);
        widgets::row(
            ui,
            |ui| widgets::heading(ui, title),
            |ui| {
                self.is_removing |= Button::glyph(Icon::Trash, tr!("remove")).clicked(ui);
                let analyse = Button::glyph(Icon::Search, tr!("analyse")).clicked(ui);
                go = analyse.then(|| Go::Analyse(entry.game.clone().into()));
            },
        );
        let task =
            entry.exercise().map_or(words::to_play(entry.game.to_move()), |set| set.heading());
        widgets::body(ui, format!("{task} · {}", words::rule(entry.game.settings().rule)));
        match entry.fault() {
            Some(fault) => widgets::banner(ui, Tone::Info, &fault),
            None if Button::secondary(tr!("problem-solve")).wide().clicked(ui) => {
                let first = self.set.exercises(0).len() - self.set.exercises(self.chosen).len();
                return Drill::open(Run::in_turn(self.course(), self.set.exercises(0), first));
            }
            None => {}
        }
        let (_, square) = ui.allocate_space(Vec2::splat(ui.available_width().min(PREVIEW)));
        BoardView::of(&entry.game).display(ui, square);
        if !entry.caption.is_empty() {
            widgets::muted(ui, &entry.caption);
        }
        go
    }

    fn ask_to_remove(&mut self, ctx: &Context) {
        let title = tr!("problem-remove", number = self.chosen + 1);
        let remove = Button::danger(tr!("remove"));
        let Some(is_sure) = widgets::confirm(ctx, title, tr!("problem-remove-detail"), remove)
        else {
            return;
        };
        self.is_removing = false;
        if is_sure && self.chosen < self.set.entries.len() {
            self.set.remove(self.chosen);
        }
    }
}

impl Screen for SetPage {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (mut go, solved) = (None, self.set.solved(&env.learner));
        self.chosen = self.chosen.min(solved.len().saturating_sub(1));
        let back = widgets::page(ui, &self.set.file.name.clone(), 880.0, |ui| {
            let count = solved.iter().filter(|&&is_solved| is_solved).count();
            go = widgets::card(ui, |ui| self.summary(ui, env, count));
            if !solved.is_empty() {
                let room = ui.available_rect_before_wrap();
                let (left, right) =
                    room.split_left_right_at_x(room.right() - PREVIEW - 2.0 * space::L);
                let left =
                    &mut widgets::region(ui, "problems", left.with_max_x(left.right() - space::L));
                let right = &mut widgets::region(ui, "preview", right);
                self.problems(left, &solved);
                go = widgets::card(right, |ui| self.preview(ui)).or(go.take());
                ui.advance_cursor_after_rect(left.min_rect().union(right.min_rect()));
            }
        });
        self.export.take_if(|dialog| !dialog.show(ui.ctx(), &mut env.notices));
        if self.is_removing {
            self.ask_to_remove(ui.ctx());
        }
        // A failed problem is stored whole, and comes back without its set.
        go = deleting::ask(ui, env, &mut self.is_deleting, &self.set.file, |_, _| [].into()).or(go);
        (back || env.stops_coach()).then_some(Go::Back).or(go)
    }

    fn logic(&mut self, _: &Context, env: &mut Env) {
        match Task::take(&mut self.rereading) {
            Some(Ok(set)) => self.set = set,
            Some(Err(error)) => env.warn_of([error]),
            None if self.rereading.is_none() => env.warn_of(self.set.poll()),
            None => {}
        }
    }

    fn uncovered(&mut self, env: &mut Env) {
        self.set.rest();
        let (home, file) = (env.home.clone(), self.set.file.clone());
        self.rereading = Some(Task::start(move |_| Some(Set::open(&home, file))));
    }
}
