//! Opening a file or pasted text in the background, with its progress.

use std::{ops::ControlFlow, path::PathBuf, sync::atomic::Ordering::Relaxed};

use gomoku_records::{Progress, ReadError, Reader, Record};
use gomoku_rules::Settings;

use crate::{
    play::{GameView, Resumable},
    store::{
        Home,
        library::{Notebook, Opened},
    },
    task::Task,
};

type Outcome = Result<Loaded, ReadError>;

/// Games that are ready for the study board.
pub struct Loaded {
    pub opened: Opened,
    /// Whether this is a saved game that was left unfinished, and that nobody is playing.
    pub can_resume: bool,
}

impl Loaded {
    /// It reads the data folder, so it is not for the UI thread.
    pub fn new(home: &Home, opened: Opened) -> Self {
        let is_left = |path| matches!(Resumable::of_record(home, path), Ok(Some(_)));
        Self { can_resume: opened.unfinished().is_some_and(is_left), opened }
    }
}

/// Dropping it stops the reading.
pub struct Loading {
    /// The share that has been read.
    pub fraction: f32,
    task: Task<ControlFlow<Outcome, f32>>,
}

impl Loading {
    pub fn file(home: &Home, path: PathBuf) -> Self {
        let home = home.clone();
        Self::start(move |reader| Ok(Loaded::new(&home, Opened::file_by(reader, &home, path)?)))
    }

    pub fn text(home: &Home, text: String, like: Option<Settings>) -> Self {
        let home = home.clone();
        Self::start(move |reader| Ok(Loaded::new(&home, Opened::text(reader, &home, &text, like)?)))
    }

    /// The outcome of the loading in `slot`, which it then leaves.
    pub fn take(slot: &mut Option<Self>) -> Option<Outcome> {
        let loading = slot.as_mut()?;
        let outcome = loading.task.latest()?.map_continue(|share| loading.fraction = share);
        outcome.break_value().inspect(|_| *slot = None)
    }

    fn start(read: impl FnOnce(Reader<'_>) -> Outcome + Send + 'static) -> Self {
        let task = Task::reporting(move |stop, tell| {
            let mut told = 0.0;
            let listener = |progress: Progress| {
                // Each report costs a frame.
                if let Some(share) = progress.fraction().filter(|share| share - told >= 0.04) {
                    told = share;
                    tell(ControlFlow::Continue(share));
                }
                if stop.load(Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            tell(ControlFlow::Break(read(Reader::new().on_progress(listener))));
        });
        Self { fraction: 0.0, task }
    }
}

/// The game at a table: its saved record, or else a new one.
pub fn notebook_of(home: &Home, view: &GameView, names: [&str; 2]) -> Notebook {
    match view.record.clone().and_then(|path| Opened::file(home, path).ok()) {
        Some(saved) => saved.notebook(home, 0),
        None => Notebook::unsaved(Some(home.clone()), Record::from_game(&view.game, names)),
    }
}
