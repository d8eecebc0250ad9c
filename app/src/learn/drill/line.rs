//! Moves to recall, with the computer playing the replies: a repertoire's line, or a game.

use std::iter;

use gomoku_records::{Key, NodeId, Position, PositionKey, Record};
use gomoku_rules::{Color, Game, Move, Symmetry};

use crate::learn::position;

/// On the node from which lines are drilled: the player's colour.
pub(crate) const DRILLED: Key = Key::new("GKDRILL");
/// In the root of one stored line: its `others`.
const OTHERS: Key = Key::new("GKOTHERS");

#[derive(Clone)]
pub struct Line {
    /// The player is to move.
    pub(crate) start: Game,
    /// The first and the last are the player's.
    pub(crate) moves: Vec<Move>,
    /// The positions that the repertoire's moves lead to, wherever the player is to move.
    pub(crate) others: Vec<PositionKey>,
    /// The comment on each move.
    pub(crate) comments: Vec<String>,
    /// Whether it is a game whose moves are guessed.
    pub(crate) is_game: bool,
    pub(crate) caption: String,
}

pub(super) enum Recall {
    /// With the rest of the line.
    Right(Vec<Move>),
    OtherLine,
    Wrong,
}

impl Line {
    /// The moves from the node `from` down to `to`, as far as they are legal and in turn. `None`
    /// if `color` has none of them.
    pub(crate) fn between(record: &Record, from: NodeId, to: NodeId, color: Color) -> Option<Self> {
        let mut nodes =
            record.path_to(to).into_iter().skip_while(|&node| node != from).skip(1).peekable();
        let before_moves = iter::from_fn(|| nodes.next_if(|&node| record.played(node).is_none()));
        let mut start = position::at(record, before_moves.last().unwrap_or(from));
        let (mut game, mut steps) = (start.clone(), Vec::new());
        for node in nodes {
            let is_set_up = record.set_up(node).next().is_some();
            match record.played(node) {
                None if !is_set_up => {}
                Some((mover, played))
                    if !is_set_up && mover == game.to_move() && game.play(played).is_ok() =>
                {
                    steps.push((played, record.comment(node)));
                }
                _ => break,
            }
        }
        if start.to_move() != color {
            start.play(steps.first()?.0).ok()?;
            steps.remove(0);
        }
        steps.truncate(steps.len().checked_sub(1)? / 2 * 2 + 1);
        let (moves, comments) = steps.into_iter().unzip();
        let (others, caption) = Default::default();
        Some(Self { start, moves, others, comments, is_game: false, caption })
    }

    /// A stretch of a game, for `color` to guess.
    pub fn of_game(record: &Record, from: NodeId, to: NodeId, color: Color) -> Option<Self> {
        Some(Self { is_game: true, ..Self::between(record, from, to, color)? })
    }

    /// It is the same in every orientation.
    pub(crate) fn key(&self) -> String {
        let mut end = Position::of(self.start.board(), self.start.to_move());
        let colors = [self.start.to_move(), self.start.to_move().other()].into_iter().cycle();
        colors.zip(&self.moves).for_each(|(color, &played)| end.play(color, played));
        Self::key_of(&end)
    }

    pub(crate) fn key_of(end: &Position) -> String {
        format!("line {:016x}", end.key().0)
    }

    /// Its comments are left out, since the points that they name would be wrong.
    pub(crate) fn turned(self, symmetry: Symmetry) -> Self {
        // A reply that leads into the line is played again, so that the board marks it.
        let (mut before, lead) = (self.start.clone(), self.start.last_move().map(|(_, lead)| lead));
        before.rewind(0);
        let board = before.board().turned(symmetry);
        let mut start = Game::from_position(before.settings(), board, before.to_move());
        turn(lead.as_slice(), &before, symmetry)
            .into_iter()
            .try_for_each(|lead| start.play(lead))
            .ok();
        Self { moves: turn(&self.moves, &start, symmetry), start, comments: Vec::new(), ..self }
    }

    /// Judges `played` in `game`, where `rest` is to come. In a symmetrical position the mirror
    /// image of the move is right too, and the rest is then mirrored with it.
    pub(super) fn recall(&self, game: &Game, rest: &[Move], played: Move) -> Recall {
        let keeps = |symmetry: &Symmetry| game.board().turned(*symmetry) == *game.board();
        let symmetries = [Symmetry::IDENTITY].into_iter().chain(Symmetry::ALL).filter(keeps);
        let mut images = symmetries.map(|symmetry| turn(rest, game, symmetry));
        if let Some(mut image) = images.find(|image| image.first() == Some(&played)) {
            return Recall::Right(image.split_off(1));
        }
        let mut after = Position::of(game.board(), game.to_move());
        after.play(game.to_move(), played);
        if self.others.contains(&after.key()) { Recall::OtherLine } else { Recall::Wrong }
    }

    pub(crate) fn to_record(&self) -> Record {
        let mut record = position::record(&self.start);
        let root = record.root();
        record.set(root, DRILLED, &self.start.to_move().to_string());
        record.set(root, Key::GAME_NAME, &self.caption);
        let others = self.others.iter().map(|key| key.0.to_string());
        record.set_values(root, OTHERS, others);
        self.moves.iter().try_fold(root, |node, &played| record.play(node, played)).ok();
        record
    }

    pub(crate) fn from_record(record: &Record) -> Option<Self> {
        let root = record.root();
        let color = record.get(root, DRILLED)?.parse().ok()?;
        let others = record.values(root, OTHERS);
        Some(Self {
            others: others.filter_map(|key| key.parse().ok().map(PositionKey)).collect(),
            caption: record.get(root, Key::GAME_NAME).unwrap_or_default().into_owned(),
            ..Self::between(record, root, record.end_of_line(root), color)?
        })
    }
}

fn turn(moves: &[Move], game: &Game, symmetry: Symmetry) -> Vec<Move> {
    let image = |point| Move::Place(symmetry.apply(game.board().size(), point));
    moves.iter().map(|played| played.point().map_or(Move::Pass, image)).collect()
}
