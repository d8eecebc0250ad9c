//! A position as the protocol gives it: stones with owners, but no colours and no referee.

use gomoku_rules::{Board, Color, Game, Move, Point, Rule, Settings, Size};

use super::refusal::Refusal;

/// `x` and `y`, from 0 at the top left.
pub(super) type Coordinates = [i64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Owner {
    Engine,
    Opponent,
}

#[derive(Clone)]
pub(super) struct Position {
    pub(super) size: Size,
    /// In the order given, which need not be an order of play.
    moves: Vec<(Move, Owner)>,
}

impl Position {
    pub(super) fn new(size: Size) -> Self {
        Self { size, moves: Vec::new() }
    }

    /// The position of `game`, in which the engine plays `color`.
    pub(super) fn of(game: &Game, color: Color) -> Self {
        let owner = |mover| if mover == color { Owner::Engine } else { Owner::Opponent };
        let moves = game.moves().map(|(mover, played)| (played, owner(mover))).collect();
        Self { size: game.settings().size, moves }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.moves.is_empty()
    }

    /// The stones in the order given.
    pub(super) fn stones(&self) -> Vec<Coordinates> {
        let points = self.moves.iter().filter_map(|(played, _)| played.point());
        points.map(|at| [at.column(), self.size.row_from_top(at)].map(i64::from)).collect()
    }

    /// The move that `coordinates` name. Where the rule has passes, `-1,-1` is one.
    pub(super) fn read(&self, coordinates: Coordinates, rule: Rule) -> Result<Move, Refusal> {
        match coordinates {
            [-1, -1] if rule.allows_pass() => Ok(Move::Pass),
            [x, y] => {
                self.size.point_from_top(x, y).map(Move::Place).ok_or(Refusal::OffBoard(x, y))
            }
        }
    }

    pub(super) fn add(
        &mut self,
        coordinates: Coordinates,
        owner: Owner,
        rule: Rule,
    ) -> Result<(), Refusal> {
        let played = self.read(coordinates, rule)?;
        if played != Move::Pass && self.moves.iter().any(|&(other, _)| other == played) {
            return Err(Refusal::Occupied(coordinates[0], coordinates[1]));
        }
        self.moves.push((played, owner));
        Ok(())
    }

    pub(super) fn add_move(&mut self, played: Move, owner: Owner) {
        self.moves.push((played, owner));
    }

    pub(super) fn remove(&mut self, coordinates: Coordinates, rule: Rule) -> Result<(), Refusal> {
        let played = self.read(coordinates, rule)?;
        let index = self.moves.iter().rposition(|&(other, _)| other == played);
        self.moves.remove(index.ok_or(Refusal::Vacant(coordinates[0], coordinates[1]))?);
        Ok(())
    }

    /// A game with the engine to move. The last two moves are steps of it where they can be,
    /// because the search looks near them first.
    pub(super) fn game(&self, rule: Rule) -> Game {
        let black = self.leader().unwrap_or(Owner::Engine);
        let own = if black == Owner::Engine { Color::Black } else { Color::White };
        let set_up =
            |moves| Game::from_position(self.settings(rule), self.board(moves, black), own);
        if let [earlier @ .., (ours, Owner::Engine), (theirs, Owner::Opponent)] = &self.moves[..] {
            let mut game = set_up(earlier);
            if game.play(*ours).and_then(|()| game.play(*theirs)).is_ok()
                && game.outcome().is_none()
            {
                return game;
            }
        }
        set_up(&self.moves)
    }

    /// The points that the rule forbids to Black.
    pub(super) fn forbidden_points(&self, rule: Rule) -> Vec<Point> {
        let first = self.moves.first().map(|&(_, owner)| owner);
        let board = self.board(&self.moves, self.leader().or(first).unwrap_or(Owner::Engine));
        rule.forbidden_points(&board, Color::Black).into_iter().map(|(point, _)| point).collect()
    }

    /// The whole game, if the opponent is to move and can make five. A manager never sends that
    /// last move.
    pub(super) fn lost_game(&self, rule: Rule) -> Option<Game> {
        self.moves.last().filter(|last| last.1 == Owner::Engine)?;
        let mut game = Game::new(self.settings(rule));
        self.moves.iter().try_for_each(|&(played, _)| game.play(played)).ok()?;
        let wins = |&point: &Point| rule.wins(game.board(), point, game.to_move());
        let five = game.board().vacant_points().find(wins)?;
        game.play(five.into()).ok().map(|()| game)
    }

    /// The side that has made more moves, and so is Black.
    fn leader(&self) -> Option<Owner> {
        let own = self.moves.iter().filter(|&&(_, owner)| owner == Owner::Engine).count();
        match (2 * own).cmp(&self.moves.len()) {
            std::cmp::Ordering::Greater => Some(Owner::Engine),
            std::cmp::Ordering::Less => Some(Owner::Opponent),
            std::cmp::Ordering::Equal => None,
        }
    }

    pub(super) fn settings(&self, rule: Rule) -> Settings {
        Settings::default().with_size(self.size).with_rule(rule)
    }

    fn board(&self, moves: &[(Move, Owner)], black: Owner) -> Board {
        let mut board = Board::new(self.size);
        for &(played, owner) in moves {
            if let Move::Place(point) = played {
                board.set(point, Some(if owner == black { Color::Black } else { Color::White }));
            }
        }
        board
    }
}
