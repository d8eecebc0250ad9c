//! Builds records for every reader: checks each move, gives warnings and enforces the limits.

use gomoku_rules::{Board, Color, Move, Point, Rule};

use super::collection::{Collection, Found};
use crate::{
    BadMove, Doubt, Ending, Limit, NodeId, Problem, ReadError, Record,
    problem::{Warnings, excerpt},
    properties::{Properties, SET_UP},
    results::score,
    sgf_point,
    trail::{Moment, Trail},
};

/// What a move that makes no sense weighs against one that does.
const BAD_MOVE_WEIGHT: usize = 2;

/// Where the next node will be added.
#[derive(Clone, Copy)]
struct Tip {
    node: NodeId,
    depth: usize,
    moves: usize,
    /// How many forks lie on this line.
    forks: usize,
    /// Whether other variations may follow `node`.
    at_fork: bool,
    main: bool,
    /// Whether a bad move has ended this line.
    cut: bool,
}

/// A place that variations branch from.
#[derive(Clone, Copy)]
pub(super) struct Fork(Tip, Moment);

/// Builds one game, a node at a time, each node before its children.
pub(super) struct Builder<'a> {
    pub(super) games: &'a mut Collection,
    record: Record,
    trail: Trail,
    tip: Tip,
    /// The latest node at each depth, which the next at that depth may have to follow.
    latest: Vec<NodeId>,
    warnings: Warnings,
    /// Lines of comments, joined at the end so that many on one node take linear time.
    comments: Vec<(NodeId, String)>,
}

impl<'a> Builder<'a> {
    /// Begins a game with `record` as its root.
    pub(super) fn new(games: &'a mut Collection, record: Record) -> Self {
        let node = record.root();
        let root = record.properties(node).clone();
        let mut builder = Self {
            games,
            trail: Trail::new(record.size()),
            record,
            tip: Tip { node, depth: 0, moves: 0, forks: 0, at_fork: false, main: true, cut: false },
            latest: Vec::new(),
            warnings: Warnings::default(),
            comments: Vec::new(),
        };
        builder.apply_set_up(&root);
        builder
    }

    pub(super) fn record(&mut self) -> &mut Record {
        &mut self.record
    }

    /// The stones at the latest node.
    pub(super) fn board(&self) -> &Board {
        self.trail.board()
    }

    /// The latest node, unless its line has been cut.
    pub(super) fn node(&self) -> Option<NodeId> {
        (!self.tip.cut).then_some(self.tip.node)
    }

    pub(super) fn moves(&self) -> usize {
        self.tip.moves
    }

    pub(super) fn is_on_main_line(&self) -> bool {
        self.tip.main
    }

    pub(super) fn to_move(&self) -> Color {
        self.trail.to_move()
    }

    /// Records a result that stands among the moves. If the record has another, that one stays.
    pub(super) fn add_result(&mut self, said: Ending) {
        match self.record.ending().map(|known| (known, score(known), score(said))) {
            Some((_, known, said)) if known != said => {
                self.warn(Problem::TwoReadings(Doubt::Results(known, said)));
            }
            Some((Ending::Won(_, Some(_)) | Ending::Drawn(_), ..)) => {}
            Some((Ending::Won(_, None) | Ending::Stopped, ..)) | None => {
                self.record.set_ending(Some(said));
            }
        }
    }

    pub(super) fn fork(&mut self) -> Result<Fork, ReadError> {
        let fork = Fork(self.tip, self.trail.moment());
        self.tip.forks += 1;
        self.tip.at_fork = true;
        Limit::Depth.check(self.tip.forks)?;
        Ok(fork)
    }

    /// Goes back to `fork`, for another variation.
    pub(super) fn go_back(&mut self, Fork(tip, moment): Fork) {
        self.tip = Tip { main: false, ..tip };
        self.trail.go_back(moment);
    }

    /// Adds a node without a move.
    pub(super) fn add_node(&mut self, properties: Properties) -> Result<(), ReadError> {
        if !self.tip.cut {
            self.apply_set_up(&properties);
            self.append(None, properties)?;
        }
        Ok(())
    }

    /// Adds a move by the colour whose turn it is. `text` is the move as written.
    pub(super) fn add_next_move(
        &mut self,
        played: Result<Move, BadMove>,
        text: &str,
        properties: Properties,
    ) -> Result<(), ReadError> {
        self.add_move(Color::ALL[self.tip.moves % 2], played, text, properties)
    }

    /// Adds a move, or cuts the line if it cannot be put on the board.
    pub(super) fn add_move(
        &mut self,
        color: Color,
        played: Result<Move, BadMove>,
        text: &str,
        properties: Properties,
    ) -> Result<(), ReadError> {
        if self.tip.cut {
            if played.is_err() && self.tip.main {
                self.games.count_against(BAD_MOVE_WEIGHT, text);
            }
            return Ok(());
        }
        self.tip.moves += 1;
        let played = match played {
            Ok(played) => played,
            Err(reason) => return self.cut(excerpt(text), reason),
        };
        self.apply_set_up(&properties);
        if let Some(point) = played.point().filter(|&point| !self.board().is_vacant(point)) {
            let size = self.record.size();
            let reason =
                if size.contains(point) { BadMove::Occupied } else { BadMove::OffBoard(size) };
            return self.cut(played.to_string(), reason);
        }
        self.trail.play(color, played);
        self.games.count_for(1);
        self.append(Some((color, played)), properties)
    }

    /// Adds a node that takes up a turn, in place of a move on an occupied point. The main line
    /// ends before it.
    pub(super) fn add_unplayable(&mut self, point: Point) -> Result<(), ReadError> {
        if self.tip.cut {
            return Ok(());
        }
        self.tip.moves += 1;
        let before = self.tip;
        self.tip.at_fork = true;
        self.cut(point.to_string(), BadMove::Occupied)?;
        self.tip = Tip { main: false, ..before };
        self.append(None, Properties::default())
    }

    /// Adds a line to the latest node's comment.
    pub(super) fn add_comment(&mut self, text: &str) -> Result<(), ReadError> {
        if let Some(node) = self.node() {
            self.comments.push((node, text.to_owned()));
        }
        Limit::Properties.check(self.comments.len())
    }

    pub(super) fn warn(&mut self, problem: Problem) {
        self.warnings.add(None, problem);
    }

    /// Warns of text inside the game that is no part of it.
    pub(super) fn skip_text(&mut self, text: &str) {
        self.warn(Problem::SkippedText(excerpt(text)));
        self.games.count_against(BAD_MOVE_WEIGHT, text);
    }

    /// Ends the game. `usual` is the rule that this format's games are played by, if there is one.
    pub(super) fn finish(mut self, usual: Option<Rule>) -> Result<(), ReadError> {
        let problems = self.close();
        self.games.add(Found::Game(self.record, problems, usual))
    }

    /// Ends the game without adding it to the collection.
    pub(super) fn into_parts(mut self) -> (Record, Vec<Problem>) {
        let problems = self.close();
        (self.record, problems)
    }

    /// Writes the comments, and takes the problems.
    fn close(&mut self) -> Vec<Problem> {
        for lines in self.comments.chunk_by(|a, b| a.0 == b.0) {
            let text: Vec<_> = lines.iter().map(|(_, line)| line.as_str()).collect();
            self.record.set_comment(lines[0].0, &text.join("\n"));
        }
        let warnings = std::mem::take(&mut self.warnings).finish();
        warnings.into_iter().map(|warning| warning.problem).collect()
    }

    fn cut(&mut self, text: String, reason: BadMove) -> Result<(), ReadError> {
        let (number, in_variation) = (self.tip.moves, !self.tip.main);
        if !in_variation {
            self.games.count_against(BAD_MOVE_WEIGHT, &text);
        }
        self.warn(Problem::BadMove { number, text, reason, in_variation });
        self.tip.cut = true;
        if in_variation || !self.tip.at_fork {
            return Ok(());
        }
        // A blank node ends the main line, or a later variation would take its place.
        self.append(None, Properties::default())
    }

    fn append(
        &mut self,
        played: Option<(Color, Move)>,
        properties: Properties,
    ) -> Result<(), ReadError> {
        let Tip { node: parent, depth, .. } = self.tip;
        self.games.count_node()?;
        Limit::Depth.check(depth + 1)?;
        // Deeper nodes belong to lines that have ended, so what is left here is an elder sibling.
        let elder = self.latest.get(depth).copied();
        self.latest.truncate(depth);
        let node = self.record.insert(parent, elder, played);
        self.latest.push(node);
        self.tip = Tip { node, depth: depth + 1, at_fork: false, ..self.tip };
        if !properties.is_empty() {
            *self.record.properties_mut(node) = properties;
        }
        Ok(())
    }

    fn apply_set_up(&mut self, properties: &Properties) {
        if !properties.changes_position() {
            return;
        }
        let size = self.record.size();
        for area in SET_UP.iter().flat_map(|&(key, _)| properties.values(key)) {
            if sgf_point::parse_area(&area, size).is_some() {
                self.games.count_for(1);
            } else if !area.trim().is_empty() {
                self.warn(Problem::BadSetUp(excerpt(&area)));
            }
        }
        self.trail.set_up(properties);
    }
}
