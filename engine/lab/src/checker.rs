//! Checks a claimed forced win against every legal defence, on `gomoku_rules` alone.
//!
//! It knows nothing of threes. It asks a strategy for the attacker's moves, and trusts none.

use std::collections::HashMap;

use gomoku_rules::{Board, Color, Direction, Game, Move, Point, Rule, Settings, Size};

/// That the attacker makes five within `moves` moves of its own.
#[derive(Clone, Copy)]
pub(crate) struct Claim {
    pub(crate) attacker: Color,
    pub(crate) moves: usize,
    /// And that each move before the five threatens five.
    pub(crate) by_fours: bool,
}

/// Play from the claimed position after which the claim has failed.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Refutation(pub(crate) Vec<Move>);

type Check = Result<(), Refutation>;

/// Confirms that `strategy` makes good the claim in `game`, whatever the defence.
pub(crate) fn check(game: &Game, claim: Claim, strategy: impl Fn(&Game) -> Option<Point>) -> Check {
    let (rule, board) = (game.settings().rule, game.board().clone());
    let winning_points = |color| {
        let points = board.vacant_points().filter(|&point| rule.wins(&board, point, color));
        points.map(|point| (point, color)).collect::<Vec<_>>()
    };
    let mut checker = Checker {
        rule,
        attacker: claim.attacker,
        by_fours: claim.by_fours,
        strategy: &strategy,
        fives: Color::ALL.into_iter().flat_map(winning_points).collect(),
        line: Vec::new(),
        confirmed: HashMap::new(),
        board,
    };
    match game.to_move() == claim.attacker {
        true => checker.attack(claim.moves, &mut None),
        false => checker.defend(claim.moves),
    }
}

struct Checker<'a> {
    rule: Rule,
    board: Board,
    attacker: Color,
    by_fours: bool,
    strategy: &'a dyn Fn(&Game) -> Option<Point>,
    /// Every point that has won for a colour at some time along `line`.
    fives: Vec<(Point, Color)>,
    line: Vec<Move>,
    /// Positions that the attacker wins, and in how many moves.
    confirmed: HashMap<Board, usize>,
}

impl Checker<'_> {
    /// `hunch` is the answer to the previous defence, which often wins here at once.
    fn attack(&mut self, moves: usize, hunch: &mut Option<Point>) -> Check {
        if moves >= 1 && self.five(self.attacker).is_some() {
            return Ok(());
        }
        if moves < 2 {
            return self.fail();
        }
        if hunch.is_some_and(|point| self.attack_at(point, 1).is_ok())
            || self.confirmed.get(&self.board).is_some_and(|&known| known <= moves)
        {
            return Ok(());
        }
        let settings = Settings::default().with_rule(self.rule);
        *hunch = (self.strategy)(&Game::from_position(settings, self.board.clone(), self.attacker));
        let Some(point) = *hunch else { return self.fail() };
        self.attack_at(point, moves - 1)?;
        self.confirmed.insert(self.board.clone(), moves);
        Ok(())
    }

    fn attack_at(&mut self, point: Point, moves_left: usize) -> Check {
        if !self.is_legal(point, self.attacker) {
            return self.fail();
        }
        self.after(point.into(), self.attacker, |checker| checker.defend(moves_left))
    }

    fn defend(&mut self, moves: usize) -> Check {
        let defender = self.attacker.other();
        if self.five(defender).is_some() || self.board.is_full() {
            return self.fail();
        }
        let replies: Vec<Move> = match self.five(self.attacker) {
            // Any other reply leaves that point to win on.
            Some(five) if self.rule.blocked_five_wins() => vec![five.into()],
            Some(five) => within_reach(self.board.size(), five).map(Move::from).collect(),
            None if self.by_fours || moves < 2 => return self.fail(),
            None => {
                let pass = self.rule.allows_pass().then_some(Move::Pass);
                self.board.vacant_points().map(Move::from).chain(pass).collect()
            }
        };
        let mut hunch = None;
        for reply in replies {
            if reply.point().is_none_or(|point| self.is_legal(point, defender)) {
                self.after(reply, defender, |checker| checker.attack(moves, &mut hunch))?;
            }
        }
        Ok(())
    }

    fn after(
        &mut self,
        played: Move,
        color: Color,
        look: impl FnOnce(&mut Self) -> Check,
    ) -> Check {
        let fives = self.fives.len();
        self.line.push(played);
        if let Move::Place(point) = played {
            self.board.set(point, Some(color));
            self.note_fives(point, color);
        }
        let seen = look(self);
        if let Move::Place(point) = played {
            self.board.set(point, None);
        }
        self.line.pop();
        self.fives.truncate(fives);
        seen
    }

    /// A five that needs the new stone is completed at an end of one of its rows.
    fn note_fives(&mut self, stone: Point, color: Color) {
        let size = self.board.size();
        for direction in Direction::ALL {
            for step in [-1, 1] {
                let mut end = size.step(stone, direction, step);
                while let Some(own) = end.filter(|&point| self.board.get(point) == Some(color)) {
                    end = size.step(own, direction, step);
                }
                if let Some(end) = end.filter(|&end| self.wins(end, color)) {
                    self.fives.push((end, color));
                }
            }
        }
    }

    fn five(&self, color: Color) -> Option<Point> {
        let still_wins =
            |&&(point, whose): &&(Point, Color)| whose == color && self.wins(point, color);
        self.fives.iter().find(still_wins).map(|&(point, _)| point)
    }

    fn wins(&self, point: Point, color: Color) -> bool {
        self.board.is_vacant(point) && self.rule.wins(&self.board, point, color)
    }

    fn is_legal(&self, point: Point, color: Color) -> bool {
        self.board.is_vacant(point) && self.rule.forbidden(&self.board, point, color).is_none()
    }

    fn fail(&self) -> Check {
        Err(Refutation(self.line.clone()))
    }
}

/// The points whose stones can bear on a five through `center`.
pub(crate) fn within_reach(size: Size, center: Point) -> impl Iterator<Item = Point> {
    let line = move |direction| (-5..=5).filter_map(move |n| size.step(center, direction, n));
    let arms = Direction::ALL.into_iter().flat_map(line).filter(move |&point| point != center);
    [center].into_iter().chain(arms)
}
