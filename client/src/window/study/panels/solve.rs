//! Solve: the search for a forced win, and the way through it.

use eframe::egui::{Key, Ui};
use gomoku_app::{
    study::{Cursor, Search, Solver, words},
    tr,
};
use gomoku_engine::coach::{Means, Outlook};

use super::panel::{Kind, Panel, Sight, Workspace};
use crate::window::{
    coach::marks::{BLUE, GREEN, Marks},
    screen::Go,
    widgets::{self, Button, Icon, Tone},
};

pub(super) const KIND: Kind = Kind {
    icon: Icon::Bolt,
    key: Key::S,
    words: || (tr!("solve"), tr!("solve-about")),
    open: |_| Box::new(Solve { means: None, solver: None, shows_line: false, is_proving: false }),
};

struct Solve {
    /// `None` admits any move.
    means: Option<Means>,
    solver: Option<Solver>,
    shows_line: bool,
    /// The player wants the whole tree in the record.
    is_proving: bool,
}

impl Panel for Solve {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        Solver::follow(&mut self.solver, work.cursor, self.means, &work.env.kept);
        let Some(solver) = &mut self.solver else { return };
        solver.problem.take().into_iter().for_each(|problem| work.env.notices.warn(problem));
        self.is_proving &=
            self.means.is_none() && matches!(solver.search, Search::Running(_) | Search::Won(_));
        if let Some(count) = self.is_proving.then(|| solver.add_tree(work.cursor)).flatten() {
            work.env.notices.toast(tr!("prove-done", count = count));
            self.is_proving = false;
        }
    }

    fn rest(&mut self) {
        self.solver.take_if(|solver| matches!(solver.search, Search::Running(_)));
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        let kinds = [
            (Some(Means::Fours), tr!("solve-fours")),
            (Some(Means::ThreesAndFours), tr!("solve-threes")),
            (None, tr!("solve-any")),
        ];
        if widgets::segmented(ui, &tr!("solve-kind"), &mut self.means, kinds) {
            self.follow(work);
        }
        let Some(solver) = &mut self.solver else {
            widgets::banner(ui, Tone::Info, &tr!("analysis-over"));
            return None;
        };
        let Search::Won(win) = &solver.search else {
            status(ui, solver, work.cursor, self.means);
            return None;
        };
        let [title, kind, next] =
            words::proof(&win.proof, work.cursor.game(), self.means, &win.defenses);
        widgets::heading(ui, title);
        widgets::caption(ui, kind);
        widgets::banner(ui, Tone::Info, &next);
        win.trap.iter().for_each(|trap| drop(widgets::body(ui, trap)));
        let prove = Button::secondary(tr!("prove")).tooltip(tr!("prove-tip"));
        let buttons = [
            (Button::secondary(tr!("solve-line")).selected(self.shows_line), Key::W),
            (prove.enabled(!self.is_proving), Key::Y),
            (Button::primary(tr!("solve-play")).enabled(!win.line.is_empty()), Key::D),
        ];
        match widgets::keyed_row(ui, buttons)? {
            Key::W => self.shows_line ^= true,
            Key::Y => (self.means, self.is_proving) = (None, true),
            _ if win.line.is_empty() => {}
            _ => work.env.moved(work.cursor.try_line(&win.line)),
        }
        None
    }

    fn paints_alone(&self) -> bool {
        matches!(&self.solver, Some(Solver { search: Search::Won(win), .. }) if win.attack().is_none())
    }

    fn paint(&self, marks: Marks<'_>, Sight { cursor, .. }: Sight<'_>) {
        let Some(Solver { search: Search::Won(win), .. }) = &self.solver else { return };
        match win.attack() {
            _ if self.shows_line => marks.line(cursor.game(), &win.line, cursor.moves().count()),
            Some(point) => marks.icon(point, GREEN, Icon::Bolt),
            None => win.defenses.iter().for_each(|&(at, n)| {
                let loss = Outlook::Loses(n.try_into().unwrap_or(u8::MAX));
                marks.label(at, BLUE, &words::short_outlook(loss));
            }),
        }
    }
}

fn status(ui: &mut Ui, solver: &mut Solver, cursor: &Cursor, means: Option<Means>) {
    let (color, means) = (words::color(cursor.game().to_move()), words::means(means));
    let label = match solver.search {
        Search::NoneExists => {
            widgets::heading(ui, tr!("solve-none"));
            return drop(widgets::body(ui, tr!("solve-none-detail", color = color, means = means)));
        }
        Search::NoneFound => {
            widgets::heading(ui, tr!("solve-unknown", seconds = solver.time.as_secs()));
            widgets::body(ui, tr!("solve-unknown-detail", color = color, means = means));
            tr!("solve-longer")
        }
        Search::Cancelled => {
            widgets::heading(ui, tr!("solve-cancelled"));
            tr!("review-restart")
        }
        Search::Running(_) | Search::Won(_) => {
            widgets::waiting(ui, tr!("solve-working", color = color));
            tr!("cancel")
        }
    };
    if Button::secondary(label).wide().clicked(ui) {
        match solver.search {
            Search::Running(_) => solver.search = Search::Cancelled,
            Search::Cancelled | Search::NoneExists | Search::NoneFound | Search::Won(_) => {
                solver.restart()
            }
        }
        ui.request_repaint();
    }
}
