//! From a [`Game`] to a record.

use gomoku_rules::{Board, Color, Game, Move, Ply, Prompt, Rule, Seat, Zone};

use crate::{
    Ending, Key, NodeId, Record,
    info::{format_seconds, initial},
    properties::SET_UP,
    sgf_point,
};

const TIME_LEFT: [Key; 2] = [Key::new("BL"), Key::new("WL")];

impl Record {
    /// A record of `game`, with the players' names in the order of [`Seat::ALL`].
    pub fn from_game(game: &Game, names: [&str; 2]) -> Self {
        let mut record = Self::new(game.settings().size);
        let mut start = game.clone();
        start.rewind(0);
        record.set_start(start.board(), start.to_move());
        record.update(game, names);
        record
    }

    /// Brings a record of `game` up to date, keeping its comments, variations and other
    /// properties. Moves that were taken back go, unless something was written on them.
    pub fn update(&mut self, game: &Game, names: [&str; 2]) {
        let settings = game.settings();
        self.set_rule(settings.rule);
        self.set_opening(settings.opening);
        self.set_fouls(settings.fouls);
        self.set_clock(settings.clock);
        for seat in Seat::ALL {
            self.set_player(game.color_of(seat), names[seat.index()]);
        }
        self.set_ending(Ending::of(game));

        let mut node = self.root();
        for ply in game.history() {
            if let Some(played) = ply.answer.played() {
                node = self.continue_with(node, Some((ply.color, played)));
                self.write_times(node, ply, game);
                self.clear_steps(node);
            } else {
                self.set_step(node, &ply.answer, Some(ply.spent));
            }
        }
        // Whatever else follows the last move must not pass for the main line.
        let end = self.continue_with(node, None);
        if self.is_blank(end) && self.next_sibling(end).is_none() {
            self.remove(end);
        }
        // Outside Renju, stones that were laid freely for a swap do not go by these names.
        let first = Game::new(settings).prompt();
        let laid_freely = matches!(first, Some(Prompt::Stone { zone: Zone::Anywhere, .. }));
        if settings.rule == Rule::Renju || !laid_freely {
            self.write_opening_name();
        }
    }

    /// Sets up a position at `node`, and returns the node that holds it. That is a new last child,
    /// unless `node` has no move and nothing after it.
    pub fn set_position(&mut self, node: NodeId, board: &Board, to_move: Color) -> NodeId {
        let is_free = self.played(node).is_none() && self.children(node).next().is_none();
        let (node, size) = (if is_free { node } else { self.append(node, None) }, self.size());
        let before =
            self.parent(node).map_or_else(|| Board::new(size), |up| self.position_at(up).0);
        for (key, stone) in SET_UP {
            let changed =
                size.points().filter(|&at| board.get(at) == stone && before.get(at) != stone);
            self.set_values(node, key, changed.map(|point| sgf_point::format(point, size)));
        }
        self.set(node, Key::TO_MOVE, initial(to_move));
        node
    }

    /// Sets up the position of a record without moves, unless it is the usual start.
    pub(crate) fn set_start(&mut self, board: &Board, to_move: Color) {
        if to_move == Color::White || board.stones().next().is_some() {
            self.set_position(self.root(), board, to_move);
        }
    }

    fn write_times(&mut self, node: NodeId, ply: &Ply, game: &Game) {
        // In an opening a player may place the other colour's stones.
        let time_left = ply.time_left.filter(|_| game.color_of(ply.seat) == ply.color);
        let spent = Some(ply.spent).filter(|time| !time.is_zero());
        self.set_values(node, TIME_LEFT[ply.color as usize], time_left.map(format_seconds));
        self.set_values(node, Key::SPENT, spent.map(format_seconds));
    }

    /// Makes the child that holds `played` the first one, adding it if need be.
    fn continue_with(&mut self, node: NodeId, played: Option<(Color, Move)>) -> NodeId {
        let fits = |&child: &NodeId| {
            self.played(child) == played
                && (played.is_some() || self.children(child).next().is_none())
        };
        let existing = self.children(node).find(fits);
        if existing.is_none() || existing != self.children(node).next() {
            self.drop_plain_continuation(node);
        }
        let child = existing.unwrap_or_else(|| self.append(node, played));
        self.make_first(child);
        child
    }

    /// Removes the line that follows `node`, unless it has comments or variations.
    fn drop_plain_continuation(&mut self, node: NodeId) {
        let Some(next) = self.children(node).next() else { return };
        let annotated = |node| self.has_comment(node) || self.children(node).count() > 1;
        if !self.line_from(next).any(annotated) {
            self.remove(next);
        }
    }
}
