//! Checks that no forced win exists, by trying every three and four, on `gomoku_rules` alone.
//!
//! It asks an adviser which defences are not worth trying. Bad advice can only make it fail.

use std::collections::HashMap;

use gomoku_engine::lab::{Claim, within_reach};
use gomoku_rules::{Board, Color, Direction, Game, Point, Rule, Settings};

/// Whether every attack fails to make good `claim`. `is_lost` may rule out a defence, given the
/// position after it and the attacker's moves that are left.
pub(crate) fn refutes(game: &Game, claim: Claim, is_lost: &dyn Fn(&Game, usize) -> bool) -> bool {
    let Claim { attacker, moves, by_fours } = claim;
    let (rule, board) = (game.settings().rule, game.board().clone());
    let mut refuter = Refuter { rule, board, attacker, by_fours, is_lost, safe: HashMap::new() };
    if game.to_move() == attacker {
        refuter.attack_fails(moves)
    } else {
        refuter.defense_holds(moves)
    }
}

struct Refuter<'a> {
    rule: Rule,
    board: Board,
    attacker: Color,
    by_fours: bool,
    is_lost: &'a dyn Fn(&Game, usize) -> bool,
    /// Positions with the attacker to move, and the moves that are known to be too few there.
    safe: HashMap<Board, usize>,
}

impl Refuter<'_> {
    fn attack_fails(&mut self, moves: usize) -> bool {
        if moves > 0 && self.five(self.attacker).is_some() {
            return false;
        }
        if moves < 2 || self.safe.get(&self.board).is_some_and(|&known| known >= moves) {
            return true;
        }
        let attacks = match self.five(self.attacker.other()) {
            Some(five) => self.blocks(five),
            None => {
                self.points_beside(self.attacker, if self.by_fours || moves == 2 { 3 } else { 2 })
            }
        };
        let holds = |refuter: &mut Self| refuter.defense_holds(moves - 1);
        let fails =
            attacks.into_iter().all(|point| self.after(point, self.attacker, holds) != Some(false));
        if fails {
            self.safe.insert(self.board.clone(), moves);
        }
        fails
    }

    fn defense_holds(&mut self, moves: usize) -> bool {
        let defender = self.attacker.other();
        if moves == 0 || self.five(defender).is_some() || self.board.is_full() {
            return true;
        }
        let replies = match self.five(self.attacker) {
            Some(five) => self.blocks(five),
            // What would not win in two after a pass is no threat, and ends the attack.
            None if self.by_fours || moves < 2 || self.attack_fails(2) => return true,
            None => {
                let likely = self.points_beside(self.attacker, 3).into_iter();
                likely.chain(self.board.vacant_points()).collect()
            }
        };
        let has_choice = replies.len() > 1 && moves > 1;
        let holds = |refuter: &mut Self| {
            !(has_choice && refuter.is_hopeless(moves)) && refuter.attack_fails(moves)
        };
        replies.into_iter().any(|reply| self.after(reply, defender, holds) == Some(true))
    }

    fn is_hopeless(&self, moves: usize) -> bool {
        let settings = Settings::default().with_rule(self.rule);
        (self.is_lost)(&Game::from_position(settings, self.board.clone(), self.attacker), moves)
    }

    /// What `look` finds after a stone, if that is legal.
    fn after(
        &mut self,
        point: Point,
        color: Color,
        look: impl FnOnce(&mut Self) -> bool,
    ) -> Option<bool> {
        if !self.board.is_vacant(point) || self.rule.forbidden(&self.board, point, color).is_some()
        {
            return None;
        }
        self.board.set(point, Some(color));
        let seen = look(self);
        self.board.set(point, None);
        Some(seen)
    }

    /// The points that may stop a five on `five`.
    fn blocks(&self, five: Point) -> Vec<Point> {
        let count = if self.rule.blocked_five_wins() { 1 } else { usize::MAX };
        within_reach(self.board.size(), five).take(count).collect()
    }

    fn five(&self, color: Color) -> Option<Point> {
        self.points_beside(color, 4)
            .into_iter()
            .find(|&point| self.rule.wins(&self.board, point, color))
    }

    /// The vacant points of every row of five that has at least `stones` of `color`, and no other.
    fn points_beside(&self, color: Color, stones: usize) -> Vec<Point> {
        let (size, mut points) = (self.board.size(), Vec::new());
        let own = self.board.stones().filter(|&(_, stone)| stone == color);
        for (stone, direction) in own.flat_map(|(at, _)| Direction::ALL.map(|line| (at, line))) {
            let is_usable = |point: &Point| self.board.get(*point) != Some(color.other());
            let line: [_; 9] =
                std::array::from_fn(|n| size.step(stone, direction, n as i8 - 4).filter(is_usable));
            for row in line.windows(5).filter(|row| row.iter().all(Option::is_some)) {
                let vacant = row.iter().flatten().filter(|&&point| self.board.is_vacant(point));
                if vacant.clone().count() + stones <= 5 {
                    points.extend(vacant);
                }
            }
        }
        points.sort_unstable_by_key(|point: &Point| (point.row(), point.column()));
        points.dedup();
        points
    }
}
