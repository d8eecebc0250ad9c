//! Checks a claimed forced win against every legal defence, on `gomoku_rules` alone.
//!
//! It knows nothing of threes. It asks a strategy for the attacker's moves, and trusts none.

use std::collections::HashMap;

use gomoku_rules::{Board, Color, Direction, Game, Move, Point, Rule, Settings, Size};

/// That the attacker makes five within `moves` moves of its own.
#[derive(Clone, Copy)]
pub struct Claim {
    /// The colour that is to win.
    pub attacker: Color,
    /// The five is among them.
    pub moves: usize,
    /// And that each move before the five threatens five.
    pub by_fours: bool,
}

/// Play from the claimed position after which the claim has failed.
#[derive(Debug, PartialEq, Eq)]
pub struct Refutation(pub Vec<Move>);

/// The attacker's stones along one line that was confirmed, the last first.
type Check = Result<Vec<Point>, Refutation>;

/// Confirms that `strategy` makes good the claim in `game`, whatever the defence.
pub fn check(
    game: &Game,
    claim: Claim,
    strategy: impl Fn(&Game) -> Option<Point>,
) -> Result<(), Refutation> {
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
    let checked = match game.to_move() == claim.attacker {
        true => checker.attack(claim.moves, &mut Vec::new()),
        false => checker.defend(claim.moves),
    };
    checked.map(drop)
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
    /// `hunches` are the answers to earlier defences, whose fours often win here too.
    fn attack(&mut self, moves: usize, hunches: &mut Vec<Vec<Point>>) -> Check {
        if moves >= 1 && self.five(self.attacker).is_some() {
            return Ok(Vec::new());
        }
        if moves < 2 {
            return self.fail();
        }
        if hunches.iter().any(|fours| self.wins_along(fours, moves))
            || self.confirmed.get(&self.board).is_some_and(|&known| known <= moves)
        {
            return Ok(Vec::new());
        }
        let settings = Settings::default().with_rule(self.rule);
        let game = Game::from_position(settings, self.board.clone(), self.attacker);
        let point = (self.strategy)(&game).filter(|&point| self.is_legal(point, self.attacker));
        let Some(point) = point else { return self.fail() };
        let (mut stones, is_four) = self.after(point.into(), self.attacker, |checker| {
            Ok((checker.defend(moves - 1)?, checker.five(checker.attacker).is_some()))
        })?;
        stones.push(point);
        if is_four {
            hunches.push(stones.clone());
        }
        self.confirmed.insert(self.board.clone(), moves);
        Ok(stones)
    }

    /// Whether `fours`, taken from the last, win within `moves` whatever blocks them.
    fn wins_along(&mut self, fours: &[Point], moves: usize) -> bool {
        if self.five(self.attacker).is_some() {
            return true;
        }
        let Some((&four, rest)) = fours.split_last() else { return false };
        let defender = self.attacker.other();
        let holds = |checker: &mut Self| {
            let five = checker.five(checker.attacker).filter(|_| checker.five(defender).is_none());
            five.is_some_and(|five| {
                checker.blocks(five).into_iter().all(|block| {
                    checker.after(block, defender, |checker| checker.wins_along(rest, moves - 1))
                })
            })
        };
        moves >= 2
            && self.is_legal(four, self.attacker)
            && self.after(four.into(), self.attacker, holds)
    }

    fn defend(&mut self, moves: usize) -> Check {
        let defender = self.attacker.other();
        if self.five(defender).is_some() || self.board.is_full() {
            return self.fail();
        }
        let replies = match self.five(self.attacker) {
            Some(five) => self.blocks(five),
            None if self.by_fours || moves < 2 => return self.fail(),
            None => {
                let stones = self.board.vacant_points().filter(|&at| self.is_legal(at, defender));
                let pass = self.rule.allows_pass().then_some(Move::Pass);
                pass.into_iter().chain(stones.map(Move::from)).collect()
            }
        };
        let mut hunches = Vec::new();
        replies.into_iter().try_fold(Vec::new(), |_, reply| {
            self.after(reply, defender, |checker| checker.attack(moves, &mut hunches))
        })
    }

    /// The legal replies that may stop a five on `five`. Any other leaves that point to win on.
    fn blocks(&self, five: Point) -> Vec<Move> {
        let count = if self.rule.blocked_five_wins() { 1 } else { usize::MAX };
        let points = within_reach(self.board.size(), five).take(count);
        points.filter(|&at| self.is_legal(at, self.attacker.other())).map(Move::from).collect()
    }

    fn after<T>(&mut self, played: Move, color: Color, look: impl FnOnce(&mut Self) -> T) -> T {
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
pub fn within_reach(size: Size, center: Point) -> impl Iterator<Item = Point> {
    let line = move |direction| (-5..=5).filter_map(move |n| size.step(center, direction, n));
    let arms = Direction::ALL.into_iter().flat_map(line).filter(move |&point| point != center);
    [center].into_iter().chain(arms)
}
