//! Exact questions about threats: what is forbidden, what wins, and what defends.

use gomoku_rules::Color;

use super::{
    Board, Cell, CellSet, Pattern, Threat, lines,
    pattern::{REACH, is_plain_foul},
};

impl Board {
    /// Whether the rule forbids the vacant `cell` to `color`. The board is left as it was.
    #[inline]
    pub(crate) fn is_forbidden(&mut self, cell: Cell, color: Color) -> bool {
        self.rule.restricts(color) && self.is_forbidden_to_black(cell)
    }

    /// Whether the colour to move may put a stone on `cell`.
    pub(crate) fn is_legal(&mut self, cell: Cell) -> bool {
        self.is_vacant(cell) && !self.is_forbidden(cell, self.to_move)
    }

    /// The points where `color` makes exactly `threat`, which is above `None`.
    #[inline(always)]
    pub(crate) fn points_making(
        &self,
        color: Color,
        threat: Threat,
    ) -> impl Iterator<Item = Cell> + '_ {
        let cells = self.points_reaching(color, threat).into_iter();
        cells.filter(move |&cell| self.threat(cell, color) == threat)
    }

    /// A point where `color` makes five.
    #[inline]
    pub(crate) fn five(&self, color: Color) -> Option<Cell> {
        if !self.can_make(color, Threat::Five) {
            return None;
        }
        self.points_making(color, Threat::Five).next()
    }

    /// A point where `color` may make an open four or two fours.
    #[inline]
    pub(crate) fn open_four(&mut self, color: Color) -> Option<Cell> {
        if !self.can_make(color, Threat::OpenFour) {
            return None;
        }
        self.points_reaching(color, Threat::OpenFour).into_iter().find(|&cell| {
            self.threat(cell, color) == Threat::OpenFour && !self.is_forbidden(cell, color)
        })
    }

    /// When neither colour can make five: the plies to the mover's five, if it has an open four to
    /// make, or a four-three that no four can answer. Forbidden points make a four-three less
    /// than plain, for either colour.
    #[inline(always)]
    pub(crate) fn plain_win_by_fours(&mut self) -> Option<usize> {
        let own = self.to_move;
        if self.open_four(own).is_some() {
            return Some(3);
        }
        let is_plain = self.greatest_threat(own) == Threat::FourThree
            && !self.can_make(own.other(), Threat::Four)
            && !self.rule.restricts(Color::Black);
        is_plain.then_some(5)
    }

    /// The plies to a win that needs no search, a double three included.
    #[inline(always)]
    pub(crate) fn plain_win(&mut self) -> Option<usize> {
        let own = self.to_move;
        if !self.can_make(own, Threat::DoubleThree) {
            return None;
        }
        self.plain_win_by_fours().or_else(|| {
            let is_plain = !self.can_make(own.other(), Threat::Four)
                && self.points_making(own, Threat::DoubleThree).next().is_some();
            is_plain.then_some(5)
        })
    }

    /// When the opponent can make five: the legal moves after which it cannot. Only Caro can
    /// have more than one.
    #[inline]
    pub(crate) fn blocks(&mut self) -> CellSet {
        let attacker = self.to_move.other();
        let fives = self.points_reaching(attacker, Threat::Five);
        if !self.rule.blocked_five_wins() {
            return fives
                .into_iter()
                .fold(self.vacant, |blocks, five| blocks & self.spoilers(five));
        }
        let mut cells = fives.into_iter();
        match (cells.next(), cells.next()) {
            (Some(five), None) if !self.is_forbidden(five, self.to_move) => fives,
            _ => CellSet::EMPTY,
        }
    }

    /// When neither colour can make five and the opponent threatens an open four: every move
    /// that might not lose to it, which is those that spoil it and own fours. Some may be
    /// forbidden. `None` when there is no such threat.
    pub(crate) fn defenses(&mut self) -> Option<CellSet> {
        let attacker = self.to_move.other();
        if !self.can_make(attacker, Threat::OpenFour) {
            return None;
        }
        let mut spoilers = None;
        for cell in self.points_reaching(attacker, Threat::OpenFour) {
            // A stone far away can turn a false double three into a real one.
            let is_certain =
                |board: &Self| !board.rule.restricts(attacker) || board.open_threes(cell) < 2;
            if self.threat(cell, attacker) == Threat::OpenFour && is_certain(self) {
                spoilers = Some(spoilers.unwrap_or(self.vacant) & self.spoilers(cell));
            }
        }
        Some(spoilers? | self.fours(self.to_move))
    }

    /// The moves that lower the opponent's threat on `target`, which is a four or better.
    fn spoilers(&self, target: Cell) -> CellSet {
        let attacker = self.to_move.other();
        let (crosses, threat) = (self.prospects.crosses(target), self.threat(target, attacker));
        let mut spoilers = CellSet::EMPTY;
        spoilers.insert(target);
        for (line, pattern) in crosses.of(attacker).patterns().into_iter().enumerate() {
            if pattern < Pattern::Four {
                continue;
            }
            let window = self.lines.window(target, line);
            for (steps, _) in self.lines.vacancies(target, line, self.tables.reach) {
                let shapes = self.tables.shapes(window.with_stone(steps, self.to_move));
                let left = self.tables.threat(attacker, crosses.with(line, shapes).of(attacker));
                spoilers.toggle_if(target.along(line, steps), left < threat);
            }
        }
        spoilers
    }

    /// Whether the block of White's four on `four` looks forbidden. Its threes may yet be false.
    pub(crate) fn may_force_foul(&self, four: Cell) -> bool {
        let is_four = |cell, line: usize| self.patterns(cell, Color::White)[line] >= Pattern::Four;
        (0..4).filter(|&line| is_four(four, line)).any(|line| {
            let cells = self
                .lines
                .vacancies(four, line, REACH - 1)
                .map(|(steps, _)| four.along(line, steps));
            cells.filter(|&block| is_four(block, line)).any(|block| {
                is_plain_foul(self.patterns(block, Color::Black)) || self.open_threes(block) > 1
            })
        })
    }

    fn open_threes(&self, cell: Cell) -> usize {
        self.patterns(cell, Color::Black).iter().filter(|&&line| line == Pattern::OpenThree).count()
    }

    fn is_forbidden_to_black(&mut self, cell: Cell) -> bool {
        let patterns = self.patterns(cell, Color::Black);
        !patterns.contains(&Pattern::Five)
            && (is_plain_foul(patterns)
                || (self.open_threes(cell) > 1 && self.makes_two_real_threes(cell, patterns)))
    }

    fn makes_two_real_threes(&mut self, cell: Cell, patterns: [Pattern; 4]) -> bool {
        let to_move = std::mem::replace(&mut self.to_move, Color::Black);
        self.make(cell);
        let is_real = |&line: &usize| {
            patterns[line] == Pattern::OpenThree
                && [-1, 1].into_iter().any(|side| self.extends_to_open_four(cell, line, side))
        };
        let two = (0..4).filter(is_real).nth(1).is_some();
        self.unmake();
        self.to_move = to_move;
        two
    }

    /// Whether Black may make a straight four, and no five, at one end of the row through `stone`.
    fn extends_to_open_four(&mut self, stone: Cell, line: usize, side: isize) -> bool {
        let window = self.lines.window(stone, line);
        let mut steps = (1..REACH as isize).map(|distance| distance * side);
        let end = steps.find(|&steps| window.at(steps) != lines::stone(Color::Black));
        end.filter(|&steps| window.at(steps) == lines::VACANT).is_some_and(|steps| {
            let end = stone.along(line, steps);
            self.patterns(end, Color::Black)[line] == Pattern::OpenFour
                && self.threat(end, Color::Black) != Threat::Five
                && !self.is_forbidden_to_black(end)
        })
    }
}

/// The moves that a player chooses from.
impl Board {
    /// Those of `cells` that the colour to move may play.
    pub(crate) fn legal_among(&mut self, cells: CellSet) -> CellSet {
        cells.into_iter().filter(|&cell| self.is_legal(cell)).collect()
    }

    /// `moves` without `excluded`, or else the nearest other legal moves, or else `moves`.
    pub(crate) fn avoiding(&mut self, moves: CellSet, excluded: CellSet) -> CellSet {
        let wider = [moves, self.near_stones(), self.vacant].into_iter();
        let mut others = wider.map(|cells| self.legal_among(cells - excluded));
        others.find(|others| !others.is_empty()).unwrap_or(moves)
    }

    /// The legal points near stones, or the centre of an empty board, or failing those any.
    pub(crate) fn plausible_moves(&mut self) -> CellSet {
        if self.stones == 0 {
            return CellSet::from_iter([self.size.center().into()]);
        }
        let near = self.legal_among(self.near_stones());
        if near.is_empty() { self.legal_among(self.vacant) } else { near }
    }

    /// The moves that make five, or else those that stop one. Empty if there are none.
    pub(crate) fn urgent_moves(&mut self) -> CellSet {
        let own = self.to_move;
        if self.can_make(own, Threat::Five) {
            return self.points_making(own, Threat::Five).collect();
        }
        if !self.can_make(own.other(), Threat::Five) {
            return CellSet::EMPTY;
        }
        let blocks = self.blocks();
        // Against two fives, blocking one is what a person would do.
        let fives = self.points_making(own.other(), Threat::Five).collect();
        if blocks.is_empty() { self.legal_among(fives) } else { blocks }
    }

    /// The legal moves that the threats on the board leave. Empty only if no stone is legal.
    pub(crate) fn sensible_moves(&mut self) -> CellSet {
        let mut moves = self.urgent_moves();
        if moves.is_empty() && !self.can_make(self.to_move.other(), Threat::Five) {
            moves = match self.open_four(self.to_move) {
                Some(win) => CellSet::from_iter([win]),
                None => self.defenses().map_or(moves, |defenses| self.legal_among(defenses)),
            };
        }
        if moves.is_empty() { self.plausible_moves() } else { moves }
    }
}
