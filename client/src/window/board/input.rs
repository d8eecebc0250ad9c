//! Turns the pointer and the keyboard into a picked point.

use eframe::egui::{Context, CursorIcon, EventFilter, FocusDirection, Key, Modifiers, Response};
use gomoku_rules::{Direction, Point};

use super::{BoardView, Geometry};

const LANDING_SECONDS: f64 = 0.14;

const ARROWS: [(Key, Direction, i8); 4] = [
    (Key::ArrowLeft, Direction::Horizontal, -1),
    (Key::ArrowRight, Direction::Horizontal, 1),
    (Key::ArrowDown, Direction::Vertical, -1),
    (Key::ArrowUp, Direction::Vertical, 1),
];

/// A stone on its way down, and how far it has come, from 0 to 1.
pub(super) type Landing = Option<(Point, f32)>;

/// What a board remembers between frames.
#[derive(Clone, Default)]
pub(super) struct State {
    /// Present while the player is using the keyboard.
    cursor: Option<Point>,
    /// The point that has had the first of two clicks.
    armed: Option<Point>,
    stones: usize,
    /// The newest stone, and when it was played.
    landed: Option<(Point, f64)>,
}

impl State {
    pub(super) fn load(board: &Response) -> Self {
        board.ctx.data(|data| data.get_temp(board.id)).unwrap_or_default()
    }

    pub(super) fn store(self, board: &Response) {
        board.ctx.data_mut(|data| data.insert_temp(board.id, self));
    }

    pub(super) fn cursor(&self) -> Option<Point> {
        self.cursor
    }

    pub(super) fn armed(&self) -> Option<Point> {
        self.armed
    }

    /// The point picked in this frame.
    pub(super) fn interact(
        &mut self,
        view: &BoardView<'_>,
        board: &Response,
        geometry: Geometry,
    ) -> Option<Point> {
        let ctx = &board.ctx;
        let is_free = ctx.memory(|memory| {
            memory.focused().is_none() && memory.allows_interaction(board.layer_id)
        });
        if view.autofocus && is_free {
            board.request_focus();
        }
        let focused = ctx.memory(|memory| memory.has_focus(board.id));
        let pointer_moved =
            board.hovered() && ctx.input(|input| input.pointer.delta().length() > 0.0);
        let on_board = |point: &Point| view.board.size().contains(*point);
        self.cursor = self.cursor.filter(|point| focused && !pointer_moved && on_board(point));
        self.armed =
            self.armed.filter(|&point| view.playable.is_some() && view.board.is_vacant(point));

        let entered = if focused { self.follow_keys(view, board) } else { None };
        let point_at = |at| geometry.point_at(at);
        let clicked = board.interact_pointer_pos().filter(|_| board.clicked()).and_then(point_at);
        view.playable?;
        if board.hover_pos().and_then(point_at).is_some_and(|point| view.board.is_vacant(point)) {
            ctx.set_cursor_icon(CursorIcon::PointingHand);
        }
        let point = entered.or(clicked)?;
        let playable = view.admits(point);
        if self.armed.take() != Some(point) && view.confirm && playable {
            self.armed = Some(point);
            return None;
        }
        Some(point)
    }

    /// Moves the cursor, and returns its point on Enter. The keys are used up.
    fn follow_keys(&mut self, view: &BoardView<'_>, board: &Response) -> Option<Point> {
        let (ctx, size) = (&board.ctx, view.board.size());
        let start = view.last_move.unwrap_or(size.center());
        let presses =
            |key| ctx.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key));
        let filter = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ctx.memory_mut(|memory| memory.set_focus_lock_filter(board.id, filter));
        if board.gained_focus() && ctx.input(|input| input.key_pressed(Key::Tab)) {
            self.cursor = Some(start);
        }
        for (key, direction, step) in ARROWS {
            for _ in 0..presses(key) {
                let from = view.turn.apply(size, self.cursor.unwrap_or(start));
                let to = size.step(from, direction, step).unwrap_or(from);
                self.cursor = Some(view.turn.inverse().apply(size, to));
                // The filter holds only from the second frame of focus on.
                ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
            }
        }
        if presses(Key::Enter) + presses(Key::Space) == 0 {
            return None;
        }
        // A cursor that was hidden is shown first, so that no stone goes where nobody aimed.
        self.cursor.replace(self.cursor.unwrap_or(start))
    }

    /// Notices a new stone, and follows it down.
    pub(super) fn landing(&mut self, view: &BoardView<'_>, ctx: &Context) -> Landing {
        let now = ctx.time();
        let stones = view.board.stones().count() + usize::from(view.pending.is_some());
        if stones > std::mem::replace(&mut self.stones, stones) {
            let newest = view.pending.map(|(point, _)| point).or(view.last_move);
            self.landed = newest.map(|point| (point, now));
        }
        self.landed = self.landed.filter(|&(_, since)| now - since < LANDING_SECONDS);
        let (point, since) = self.landed?;
        ctx.request_repaint();
        Some((point, ((now - since) / LANDING_SECONDS) as f32))
    }
}
