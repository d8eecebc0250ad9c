//! What the parts of the study board share.

use std::path::PathBuf;

use gomoku_app::study::{self, Cursor, Sheet, Values};
use gomoku_records::{NodeId, Occurrence, Warning};
use gomoku_rules::{Point, Symmetry};

use crate::window::{screen::Env, study::panels::Workspace};

pub(super) struct State {
    pub(super) cursor: Cursor,
    pub(super) sheet: Sheet,
    pub(super) values: Values,
    /// From the record's points to the screen's.
    pub(super) turn: Symmetry,
    pub(super) shows_numbers: bool,
    /// The words that the comments were last searched for.
    pub(super) sought: String,
    pub(super) is_board_only: bool,
    /// Whether the window filled the screen before it showed the board only.
    pub(super) was_fullscreen: bool,
    /// The points that the engine is to leave out, at that node.
    pub(super) excluded: (NodeId, Vec<Point>),
    /// The file that was read, and the same if it is a library.
    pub(super) source: Option<PathBuf>,
    pub(super) library: Option<PathBuf>,
    pub(super) warnings: Vec<Warning>,
    pub(super) has_seen_warnings: bool,
    /// Whether this is a saved game that was left unfinished.
    pub(super) can_resume: bool,
    pub(super) has_resumed: bool,
    /// The player goes back as soon as the edits are saved.
    pub(super) is_leaving: bool,
}

impl State {
    pub(super) fn new(cursor: Cursor) -> Self {
        Self {
            sheet: Sheet::new(&cursor),
            values: Values::default(),
            turn: Symmetry::IDENTITY,
            shows_numbers: true,
            sought: String::new(),
            is_board_only: false,
            was_fullscreen: false,
            excluded: (cursor.node(), Vec::new()),
            source: None,
            library: None,
            warnings: Vec::new(),
            has_seen_warnings: false,
            can_resume: false,
            has_resumed: false,
            is_leaving: false,
            cursor,
        }
    }

    pub(super) fn follow(&mut self) {
        self.sheet.follow(&self.cursor);
        if self.excluded.0 != self.cursor.node() {
            (self.excluded, self.values) = ((self.cursor.node(), Vec::new()), Values::default());
        }
    }

    pub(super) fn workspace<'a>(&'a mut self, env: &'a mut Env) -> Workspace<'a> {
        Workspace { cursor: &mut self.cursor, excluded: &mut self.excluded.1, env }
    }

    /// Goes there, and turns the board so that the stones lie as they were asked for.
    pub(super) fn go_to_twin(&mut self, twin: Occurrence) {
        self.cursor.go_to(twin.node);
        self.turn = study::then(twin.symmetry, self.turn);
    }
}
