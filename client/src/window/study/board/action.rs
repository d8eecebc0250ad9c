//! All that a menu, a key or a button of the study board can ask for.

use eframe::egui::{Event, Key, Modifiers, Ui, ViewportCommand};
use gomoku_app::{
    play::Resumable,
    study::{self, Form, words},
    tr,
};
use gomoku_records::Mark;
use gomoku_rules::{Move, Point, Symmetry};

use super::state::State;
use crate::window::{
    material::Purpose,
    screen::{Env, Go},
    setup::Setup,
    widgets,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Action {
    Undo,
    Redo,
    Details,
    Export,
    Merge,
    Find,
    CopyAs(Form),
    Turn,
    Mirror,
    TurnBack,
    Numbers,
    BoardOnly,
    PlayOn,
    /// Open the match between two engines.
    Duel,
    /// Open the queue of analysis.
    Queue,
    Use(Purpose),
    Resume,
    Pass,
    MainLine,
    Promote,
    Delete,
    Flag,
    Label(Point),
    Mark(Point, Mark),
    Exclude(Point),
    /// Go back, once the edits are saved.
    Leave,
    /// Go back without a library's edits.
    Discard,
}

use Action::{
    BoardOnly, CopyAs, Delete, Details, Exclude, Export, Find, Flag, Label, MainLine, Merge,
    Mirror, Numbers, Pass, PlayOn, Promote, Redo, Resume, Turn, TurnBack, Undo,
};

/// A menu's actions, in groups.
pub(super) type Menu = Vec<Vec<Action>>;

impl Action {
    pub(super) fn menu() -> Menu {
        vec![
            vec![Details, Export, Merge, Find],
            [Form::Moves, Form::Diagram, Form::Gomocalc].map(CopyAs).into(),
            vec![Turn, Mirror, TurnBack, Numbers, BoardOnly],
            vec![Pass, PlayOn, Self::Queue, Self::Duel],
            Purpose::ALL.map(Self::Use).into(),
        ]
    }

    /// What a right click offers: for the point, if it was on one, and for the move on show.
    pub(super) fn at_point(point: Option<Point>) -> Menu {
        let marks = |at| Mark::ALL.iter().map(move |&mark| Self::Mark(at, mark));
        let of_point =
            point.map(|at| [Label(at)].into_iter().chain(marks(at)).chain([Exclude(at)]).collect());
        of_point.into_iter().chain([vec![Flag, Promote, MainLine, Delete]]).collect()
    }

    /// The action whose key was pressed. `point` is the one being pointed at.
    pub(super) fn typed(ui: &Ui, point: Option<Point>) -> Option<Self> {
        if ui.text_edit_focused() {
            return widgets::chord(ui, Modifiers::COMMAND, Key::S).then_some(Export);
        }
        let is_copy = ui.input(|input| input.events.contains(&Event::Copy));
        let is_redo = widgets::chord(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
        let is_typed =
            |action: &Self| action.key().is_some_and(|(with, key)| widgets::chord(ui, with, key));
        let mut all = [Self::menu(), Self::at_point(point), vec![vec![Undo, Redo]]]
            .into_iter()
            .flatten()
            .flatten();
        all.find(is_typed).or(is_redo.then_some(Redo)).or(is_copy.then_some(CopyAs(Form::Moves)))
    }

    pub(super) fn key(self) -> Option<(Modifiers, Key)> {
        let plain = match self {
            Undo => return Some((Modifiers::COMMAND, Key::Z)),
            Redo => return Some((Modifiers::COMMAND, Key::Y)),
            Export => return Some((Modifiers::COMMAND, Key::S)),
            CopyAs(Form::Moves) => return Some((Modifiers::COMMAND, Key::C)),
            Find => return Some((Modifiers::COMMAND, Key::F)),
            Details => Key::I,
            Turn => Key::O,
            Mirror => Key::K,
            Numbers => Key::N,
            BoardOnly => Key::F5,
            Pass => Key::P,
            MainLine => Key::Backspace,
            Delete => Key::Delete,
            Label(_) => Key::L,
            Exclude(_) => Key::X,
            Merge
            | CopyAs(_)
            | TurnBack
            | PlayOn
            | Self::Duel
            | Self::Queue
            | Self::Use(_)
            | Resume
            | Promote
            | Flag
            | Self::Mark(..)
            | Self::Leave
            | Self::Discard => return None,
        };
        Some((Modifiers::NONE, plain))
    }

    pub(super) fn label(self, state: &State) -> String {
        match self {
            Undo => tr!("edit-undo"),
            Redo => tr!("edit-redo"),
            Details => tr!("details"),
            Export => tr!("export"),
            Merge => tr!("merge"),
            Find => tr!("find"),
            CopyAs(Form::Moves) => tr!("copy-moves"),
            CopyAs(Form::Diagram) => tr!("copy-diagram"),
            CopyAs(Form::Gomocalc) => tr!("copy-link"),
            Turn => tr!("board-turn"),
            Mirror => tr!("board-mirror"),
            TurnBack => tr!("board-turn-back"),
            Numbers => tr!("numbers"),
            BoardOnly => tr!("board-only"),
            PlayOn => tr!("play-on"),
            Self::Duel => tr!("duel"),
            Self::Queue => tr!("queue-open"),
            Self::Use(purpose) => purpose.label(),
            Resume => tr!("resume"),
            Pass => tr!("pass"),
            MainLine => tr!("key-main-line"),
            Promote => tr!("variation-promote"),
            Delete => tr!("variation-delete"),
            Flag => tr!("variation-flag"),
            Label(point) => tr!("label-point", point = point.to_string()),
            Self::Mark(_, mark) => words::mark(mark),
            Exclude(point) if state.excluded.1.contains(&point) => tr!("analysis-include"),
            Exclude(_) => tr!("analysis-exclude"),
            Self::Leave => tr!("library-keep"),
            Self::Discard => tr!("library-discard"),
        }
    }

    pub(super) fn is_possible(self, state: &State) -> bool {
        let (cursor, game) = (&state.cursor, state.cursor.game());
        match self {
            Undo => cursor.history().can_undo(),
            Redo => cursor.history().can_redo(),
            TurnBack => state.turn != Symmetry::IDENTITY,
            PlayOn => !cursor.is_decided(),
            Self::Use(purpose) => purpose.is_possible(cursor),
            Resume => {
                state.can_resume
                    && cursor.step() == cursor.last_step()
                    && cursor.left_main_line_at().is_none()
            }
            Pass => game.allows(&Move::Pass.into()).is_ok(),
            MainLine => cursor.left_main_line_at().is_some(),
            Promote => cursor.can_promote(),
            Delete => cursor.can_delete(),
            Flag => cursor.step() > 0,
            Exclude(point) => game.board().is_vacant(point),
            Details
            | Export
            | Merge
            | Self::Find
            | CopyAs(_)
            | Turn
            | Mirror
            | Numbers
            | BoardOnly
            | Self::Duel
            | Self::Queue
            | Label(_)
            | Self::Mark(..)
            | Self::Leave
            | Self::Discard => true,
        }
    }

    /// Those that ask something first are left to their dialogs.
    pub(super) fn perform(self, state: &mut State, ui: &Ui, env: &mut Env) -> Option<Go> {
        let cursor = &mut state.cursor;
        match self {
            Undo | Redo => cursor.undo(self == Redo),
            Details => state.has_seen_warnings = true,
            Export | Merge | Find | Label(_) | Self::Duel | Self::Queue => {}
            CopyAs(form) => env.notices.toast(match cursor.position_as(form) {
                None => tr!("copy-no-link"),
                Some(text) if text.is_empty() => tr!("copy-nothing"),
                Some(text) => {
                    ui.copy_text(text);
                    tr!("copy-done")
                }
            }),
            Turn => state.turn = study::then(state.turn, study::QUARTER_TURN),
            Mirror => state.turn = study::then(state.turn, study::MIRROR),
            TurnBack => state.turn = Symmetry::IDENTITY,
            Numbers => state.shows_numbers ^= true,
            BoardOnly => {
                state.is_board_only ^= true;
                if state.is_board_only {
                    state.was_fullscreen =
                        ui.input(|input| input.viewport().fullscreen == Some(true));
                    env.notices.toast(tr!("board-only-hint"));
                }
                ui.send_viewport_cmd(ViewportCommand::Fullscreen(
                    state.is_board_only || state.was_fullscreen,
                ));
            }
            PlayOn => return Some(Go::to(Setup::play_on(env, cursor.game_to_play_on()))),
            Self::Use(purpose) => return Some(purpose.open(cursor, env)),
            Resume => return resume(state, env),
            Pass => env.moved(cursor.try_move(Move::Pass)),
            MainLine => cursor.return_to_main_line(),
            Promote => cursor.promote(),
            Delete => {
                cursor.delete();
                env.notices.toast(tr!("variation-deleted"));
            }
            Flag => cursor.toggle_flag(),
            Self::Mark(point, mark) => cursor.toggle_mark(point, mark),
            Exclude(point) if state.excluded.1.contains(&point) => {
                state.excluded.1.retain(|&other| other != point)
            }
            Exclude(point) => state.excluded.1.push(point),
            Self::Leave => {
                cursor.notebook().save();
                state.is_leaving = true;
            }
            Self::Discard => {
                cursor.notebook().drop_copy();
                return Some(Go::Back);
            }
        }
        None
    }
}

fn resume(state: &mut State, env: &Env) -> Option<Go> {
    let path = state.source.clone()?;
    // The table goes on writing to the same file.
    state.cursor.notebook().save();
    (state.can_resume, state.has_resumed) = (false, true);
    let find = move |home: &_| Resumable::of_record(home, &path);
    Some(Go::after(env, find, |found, env| {
        Some(Go::resume(found.map_err(|error| env.warn_of([error])).ok()??, env))
    }))
}
