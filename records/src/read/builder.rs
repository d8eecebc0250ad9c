//! Builds records for every reader: checks each move, gives warnings and enforces the limits.

use std::time::Duration;

use gomoku_rules::{Color, Move, Rule, Settings};

use super::{Format, Reading};
use crate::{
    BadMove, Limit, NodeId, Problem, ReadError, Record,
    problem::{Warnings, excerpt},
    properties::{Properties, SET_UP},
    referee::{Breach, Moment, Referee},
    sgf_point,
};

/// The games read so far.
#[derive(Default)]
pub(super) struct Collection {
    records: Vec<Record>,
    warnings: Warnings,
    nodes: usize,
    unsupported_size: Option<String>,
    has_supported_game: bool,
}

impl Collection {
    /// Begins a game with `record` as its root.
    pub(super) fn begin(&mut self, record: Record) -> Result<Builder<'_>, ReadError> {
        Limit::Games.check(self.records.len() + 1)?;
        let rule = record.named_rule();
        let settings =
            Settings::default().with_size(record.size()).with_fouls(record.settings().fouls);
        let referee = Referee::new(settings.with_rule(rule.unwrap_or_default()));
        let place = Place {
            node: record.root(),
            depth: 0,
            moves: 0,
            forks: 0,
            at_fork: false,
            main: true,
            cut: false,
        };
        let root = record.properties(record.root()).clone();
        let mut builder =
            Builder { games: self, record, referee, place, rule, comments: Vec::new() };
        builder.apply_set_up(&root);
        Ok(builder)
    }

    /// Stands an empty game in for one on an unsupported board, so that the rest keep their
    /// numbers.
    pub(super) fn add_unsupported(&mut self, size: &str) -> Result<(), ReadError> {
        Limit::Games.check(self.records.len() + 1)?;
        self.records.push(Record::new(Default::default()));
        self.warnings.add(Some(self.records.len()), Problem::BoardSize(excerpt(size)));
        self.unsupported_size.get_or_insert_with(|| excerpt(size));
        Ok(())
    }

    pub(super) fn warn_of_file(&mut self, problem: Problem) {
        self.warnings.add(None, problem);
    }

    pub(super) fn skip_text(&mut self, text: &str) {
        let text = text.trim_matches(super::is_filler);
        if !text.is_empty() {
            self.warn_of_file(Problem::SkippedText(excerpt(text)));
        }
    }

    pub(super) fn finish(self, format: Format) -> Result<Reading, ReadError> {
        if !self.has_supported_game {
            return Err(self
                .unsupported_size
                .map_or(ReadError::UnknownFormat, ReadError::BoardSize));
        }
        Ok(Reading { format, records: self.records, warnings: self.warnings.finish() })
    }
}

/// Where the next node will be added.
#[derive(Clone, Copy)]
struct Place {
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
pub(super) struct Fork(Place, Moment);

/// Builds one game, a node at a time, each node before its children.
pub(super) struct Builder<'a> {
    games: &'a mut Collection,
    record: Record,
    referee: Referee,
    place: Place,
    /// The rule that the file names. Without one, only a move's point is checked.
    rule: Option<Rule>,
    /// Lines of comments, joined at the end so that many on one node take linear time.
    comments: Vec<(NodeId, String)>,
}

impl Builder<'_> {
    pub(super) fn record(&mut self) -> &mut Record {
        &mut self.record
    }

    /// The latest node, unless its line has been cut.
    pub(super) fn node(&self) -> Option<NodeId> {
        (!self.place.cut).then_some(self.place.node)
    }

    pub(super) fn moves(&self) -> usize {
        self.place.moves
    }

    pub(super) fn fork(&mut self) -> Result<Fork, ReadError> {
        let fork = Fork(self.place, self.referee.moment());
        self.place.forks += 1;
        self.place.at_fork = true;
        Limit::Depth.check(self.place.forks)?;
        Ok(fork)
    }

    /// Goes back to `fork`, for another variation.
    pub(super) fn go_back(&mut self, Fork(place, moment): Fork) {
        self.place = Place { main: false, ..place };
        self.referee.go_back(moment);
    }

    /// Adds a node without a move.
    pub(super) fn add_node(&mut self, properties: Properties) -> Result<(), ReadError> {
        if !self.place.cut {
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
        self.add_move(Color::ALL[self.place.moves % 2], played, text, properties)
    }

    /// Adds a move, or cuts the line if it cannot be put on the board.
    pub(super) fn add_move(
        &mut self,
        color: Color,
        played: Result<Move, BadMove>,
        text: &str,
        properties: Properties,
    ) -> Result<(), ReadError> {
        if self.place.cut {
            return Ok(());
        }
        self.place.moves += 1;
        let played = match played {
            Ok(played) => played,
            Err(reason) => return self.cut(excerpt(text), reason),
        };
        self.apply_set_up(&properties);
        match self.referee.play(color, played, Duration::ZERO) {
            Err(reason) => return self.cut(played.to_string(), reason),
            Ok(Some(Breach::Illegal(reason))) if self.rule.is_some() => {
                self.warn(Problem::AgainstRule { number: self.place.moves, played, reason });
            }
            Ok(_) => {}
        }
        self.append(Some((color, played)), properties)
    }

    /// Adds a line to the latest node's comment.
    pub(super) fn add_comment(&mut self, text: &str) -> Result<(), ReadError> {
        if let Some(node) = self.node() {
            self.comments.push((node, text.to_owned()));
        }
        Limit::Properties.check(self.comments.len())
    }

    pub(super) fn warn(&mut self, problem: Problem) {
        self.games.warnings.add(Some(self.games.records.len() + 1), problem);
    }

    /// Ends the game. `usual` is the rule that this format's games are mostly played by.
    pub(super) fn finish(mut self, usual: Rule) {
        for lines in self.comments.chunk_by(|a, b| a.0 == b.0) {
            let text: Vec<_> = lines.iter().map(|(_, line)| line.as_str()).collect();
            self.record.set_comment(lines[0].0, &text.join("\n"));
        }
        self.record.infer_rule(usual);
        self.games.records.push(self.record);
        self.games.has_supported_game = true;
    }

    fn cut(&mut self, text: String, reason: BadMove) -> Result<(), ReadError> {
        let (number, in_variation) = (self.place.moves, !self.place.main);
        self.warn(Problem::BadMove { number, text, reason, in_variation });
        self.place.cut = true;
        if in_variation || !self.place.at_fork {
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
        self.games.nodes += 1;
        self.place.depth += 1;
        self.place.at_fork = false;
        Limit::Nodes.check(self.games.nodes)?;
        Limit::Depth.check(self.place.depth)?;
        self.place.node = self.record.append(self.place.node, played);
        if !properties.is_empty() {
            *self.record.properties_mut(self.place.node) = properties;
        }
        Ok(())
    }

    fn apply_set_up(&mut self, properties: &Properties) {
        let size = self.record.size();
        for area in SET_UP.iter().flat_map(|&(key, _)| properties.values(key)) {
            if !area.trim().is_empty() && sgf_point::parse_area(&area, size).is_none() {
                self.warn(Problem::BadSetUp(excerpt(&area)));
            }
        }
        self.referee.set_up(properties);
    }
}
