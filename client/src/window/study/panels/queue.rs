//! The queue: whole branches are analysed, for hours if need be.

use eframe::egui::{Key, Ui};
use gomoku_app::{
    store::{database::Job, library::Summary},
    study::{Queue, words},
    tr,
};
use gomoku_records::NodeId;

use super::panel::{Kind, Panel, Workspace};
use crate::window::{
    screen::Go,
    theme::Type,
    widgets::{self, Button, Icon, Text, Tone},
};

pub(crate) const KIND: Kind = Kind {
    icon: Icon::List,
    key: Key::U,
    words: || (tr!("queue"), tr!("queue-about")),
    open: |work| {
        Box::new(QueuePanel {
            queue: Queue::open(work.env.kept.clone()),
            seconds: 10,
            has_rested: false,
        })
    },
};

const SECONDS: [u64; 9] = [1, 2, 5, 10, 30, 60, 300, 900, 3600];
/// A branch is named by so many of its last moves.
const NAMING_MOVES: usize = 6;

struct QueuePanel {
    queue: Queue,
    seconds: u32,
    /// The work was paused only because another screen opened.
    has_rested: bool,
}

impl Panel for QueuePanel {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        if std::mem::take(&mut self.has_rested) {
            self.queue.resume(&work.env.preferences);
        }
        self.queue.poll();
    }

    fn rest(&mut self) {
        self.has_rested |= self.queue.is_working();
        self.queue.pause();
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        let (name, shown) = (tr!("queue-seconds"), tr!("queue-time", seconds = self.seconds));
        let stepper =
            |ui: &mut Ui| widgets::stepper(ui, &name, self.seconds.into(), &SECONDS, &shown);
        let (_, seconds) = widgets::row(ui, |ui| widgets::body(ui, &name), stepper);
        self.seconds = seconds.map_or(self.seconds, |seconds| seconds as u32);
        let tops = [
            (Button::secondary(tr!("queue-branch")), work.cursor.node()),
            (Button::secondary(tr!("queue-all")), work.cursor.record().root()),
        ];
        if let Some(top) = widgets::button_row(ui, tops) {
            self.add(top, work);
        }
        self.queue.problem.iter().for_each(|problem| widgets::banner(ui, Tone::Error, problem));
        if self.queue.jobs.is_empty() {
            widgets::caption(ui, tr!("queue-empty"));
            return None;
        }
        let is_working = self.queue.is_working();
        if let Some(key) = self.queue.jobs.iter().filter_map(|listed| job(ui, listed)).last() {
            self.queue.remove(key);
            if is_working {
                self.queue.resume(&work.env.preferences);
            }
        }
        widgets::caption(ui, words::time_left(self.queue.time_left()));
        if is_working && Button::secondary(tr!("queue-pause")).icon(Icon::Pause).wide().clicked(ui)
        {
            self.queue.pause();
        } else if !is_working
            && Button::primary(tr!("queue-resume")).icon(Icon::Play).wide().clicked(ui)
        {
            self.queue.resume(&work.env.preferences);
        }
        None
    }
}

impl QueuePanel {
    fn add(&mut self, top: NodeId, work: &Workspace<'_>) {
        let record = work.cursor.record();
        let path = record.path_to(top).into_iter();
        let moves: Vec<_> = path.filter_map(|node| Some(record.played(node)?.1)).collect();
        let name = match moves.len().checked_sub(NAMING_MOVES) {
            _ if moves.is_empty() => words::title(&Summary::of(record)),
            Some(earlier @ 1..) => format!("… {}", words::line(&moves[earlier..])),
            Some(0) | None => words::line(&moves),
        };
        self.queue.add(record, top, name, self.seconds);
        self.queue.resume(&work.env.preferences);
    }
}

/// Returns the job's key if the player removes it.
fn job(ui: &mut Ui, job: &Job) -> Option<i64> {
    let name = |ui: &mut Ui| Text::new(Type::Strong, &job.name).truncate().show(ui);
    let remove = |ui: &mut Ui| Button::glyph(Icon::Trash, tr!("queue-remove")).clicked(ui);
    let (_, is_removed) = widgets::row(ui, name, remove);
    let progress = tr!("queue-progress", done = job.done, total = job.total);
    widgets::progress(ui, progress, job.done as f32 / job.total.max(1) as f32);
    is_removed.then_some(job.key)
}
