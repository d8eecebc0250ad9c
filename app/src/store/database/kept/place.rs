//! A position as kept analysis names it, and its findings as text in the canonical orientation.

use gomoku_engine::coach::{Aim, Candidate, Findings, Mirrors, Outlook, Topic};
use gomoku_records::Position;
use gomoku_rules::{Board, Color, Game, Move, Point, Rule, Symmetry};

use crate::store::database::{digest::Digest, error::Result};

/// An estimated line means little beyond this many moves.
const LONGEST_ESTIMATE: usize = 16;

#[derive(Clone)]
pub struct Place {
    rule: Rule,
    board: Board,
    to_move: Color,
    position: Position,
    /// A digest of the rule, and of the opening if its steps count.
    terms: i64,
}

impl Place {
    pub fn of(topic: &Topic) -> Self {
        let (place, game) = (Self::plain(&topic.game), &topic.game);
        if topic.aim != Aim::Steps {
            return place;
        }
        let (opening, declared) = (game.settings().opening.name(), game.declared().unwrap_or(0));
        let mut terms = Digest::default();
        terms.add(place.terms.to_le_bytes()).add(opening).add(declared.to_le_bytes());
        Self { terms: terms.value(), ..place }
    }

    /// The position in ordinary play, whatever steps the opening has left.
    pub fn plain(game: &Game) -> Self {
        Self::new(game.settings().rule, game.board().clone(), game.to_move())
    }

    pub fn new(rule: Rule, board: Board, to_move: Color) -> Self {
        let terms = Digest::default().add(rule.name()).value();
        Self { position: Position::of(&board, to_move), rule, board, to_move, terms }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// It is the same in every orientation, and in every release.
    pub fn key(&self) -> i64 {
        self.position.key().0.cast_signed() ^ self.terms
    }

    /// A key of the mover's stones alone, which all positions a move on from another share.
    pub(super) fn family(&self) -> i64 {
        let mut own = Position::new(self.board.size());
        let stones = self.board.stones().filter(|&(_, color)| color == self.to_move);
        stones.for_each(|(point, color)| own.play(color, point.into()));
        own.key().0.cast_signed() ^ self.terms
    }

    #[must_use]
    pub fn after(&self, played: Move) -> Self {
        let mut next = Self { to_move: self.to_move.other(), ..self.clone() };
        played.point().into_iter().for_each(|point| next.board.set(point, Some(self.to_move)));
        next.position.play(self.to_move, played);
        next
    }

    /// The position before the last stone, which is on `point`.
    pub(super) fn before(&self, point: Point) -> Self {
        let (mut board, to_move) = (self.board.clone(), self.to_move.other());
        board.set(point, None);
        Self { position: Position::of(&board, to_move), board, to_move, ..*self }
    }

    /// The value of each move after which `found_at` has one.
    pub(in crate::store::database) fn successors(
        &self,
        found_at: impl Fn(&Self) -> Result<Findings>,
    ) -> Result<Findings> {
        let mut moves = Vec::new();
        for point in self.board.vacant_points() {
            moves.extend(self.move_to(point, &found_at(&self.after(point.into()))?));
        }
        let mut found = Findings::default();
        found.merge(&self.upright(Findings::of_some(moves)));
        Ok(found)
    }

    /// The value of the move on `point`, by what is known `after` it. Another order of moves may reach
    /// those stones legally, where this one is forbidden.
    fn move_to(&self, point: Point, after: &Findings) -> Option<Candidate> {
        let is_legal =
            |_: &Candidate| self.rule.forbidden(&self.board, point, self.to_move).is_none();
        after.reached_by(point).filter(is_legal)
    }

    /// The outlook of the move on `point`, by what is known `here` and `after` it.
    pub fn value_of(&self, point: Point, here: &Findings, after: &Findings) -> Option<Outlook> {
        let mut found = here.clone();
        found.merge(&self.upright(Findings::of_some(self.move_to(point, after))));
        let same = self.position.canonical_move(point.into());
        let is_same = |known: &&Candidate| self.position.canonical_move(known.point.into()) == same;
        found.candidates.iter().find(is_same).map(|candidate| candidate.outlook)
    }

    /// `found` with each move on the point that stands for its twins.
    pub fn upright(&self, mut found: Findings) -> Findings {
        if self.position.ways_to_canonical().nth(1).is_some() {
            let mirrors = Mirrors::of(&self.board);
            let upright = found.candidates.into_iter().map(|candidate| candidate.upright(&mirrors));
            found.candidates = upright.collect();
        }
        found
    }

    /// `DEPTH [REST]`, and then `, OUTLOOK DEPTH LINE...` for each move.
    pub(in crate::store::database) fn write(&self, found: &Findings) -> String {
        let mut words = vec![found.depth.to_string()];
        words.extend(found.rest.map(|rest| rest.to_string()));
        for Candidate { outlook, depth, line, .. } in &found.candidates {
            let length = if outlook.is_proven() { line.len() } else { LONGEST_ESTIMATE };
            let line = line.iter().take(length).map(|&played| self.turned(self.turn(), played));
            words.push(format!(",{outlook} {depth}"));
            words.extend(line.map(|played| played.to_string()));
        }
        words.join(" ")
    }

    pub(in crate::store::database) fn read(&self, text: &str) -> Option<Findings> {
        let found = parse(text, |played| self.turned(self.turn().inverse(), played))?;
        // A row of another position that has the same key by chance is unlikely to fit.
        let fits = |candidate: &Candidate| self.board.is_vacant(candidate.point);
        found.candidates.iter().all(fits).then(|| self.upright(found))
    }

    fn turn(&self) -> Symmetry {
        self.position.ways_to_canonical().next().unwrap_or(Symmetry::IDENTITY)
    }

    fn turned(&self, turn: Symmetry, played: Move) -> Move {
        played.point().map_or(played, |point| turn.apply(self.board.size(), point).into())
    }
}

fn parse(text: &str, turned: impl Fn(Move) -> Move) -> Option<Findings> {
    let mut parts = text.split(',').map(str::split_whitespace);
    let mut head = parts.next()?;
    let (depth, rest) = (head.next()?.parse().ok()?, head.next().map(str::parse).transpose().ok()?);
    let mut candidates = Vec::new();
    for mut words in parts {
        let (outlook, depth) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let line: Vec<_> =
            words.map(|word| word.parse().ok().map(&turned)).collect::<Option<_>>()?;
        candidates.push(Candidate { point: line.first()?.point()?, outlook, line, depth });
    }
    Some(Findings { candidates, depth, rest })
}
