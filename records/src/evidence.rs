//! What the play shows of a game's rule.

use gomoku_rules::{Color, Move, Point, Rule, Win};

use crate::{Ending, Record, trail::Trail};

/// A set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules(u8);

impl Rules {
    pub(crate) fn such_that(test: impl Fn(Rule) -> bool) -> Self {
        Self(Rule::ALL.iter().map(|&rule| u8::from(test(rule)) << rule as u8).sum())
    }

    pub(crate) fn has(self, rule: Rule) -> bool {
        self.0 >> rule as u8 & 1 == 1
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = Rule> {
        Rule::ALL.iter().copied().filter(move |&rule| self.has(rule))
    }

    /// The rule, if there is just one.
    pub(crate) fn only(self) -> Option<Rule> {
        self.iter().next().filter(|_| self.0.is_power_of_two())
    }

    /// Keeps those that pass the test. A test that none passes says nothing, and changes nothing.
    pub(crate) fn narrow(&mut self, test: impl Fn(Rule) -> bool) {
        let kept = self.0 & Self::such_that(test).0;
        self.0 = if kept == 0 { self.0 } else { kept };
    }
}

/// One pass over the main line, for all rules at once.
pub(crate) struct Evidence {
    /// The rules that fit the moves and the result. There is at least one.
    pub(crate) possible: Rules,
    /// The rules under which a move may be illegal.
    pub(crate) doubted: Rules,
    pub(crate) last_mover: Option<Color>,
    /// The rules under which the last move wins.
    pub(crate) last_wins: Rules,
    /// Whether Renju forbids the last move.
    pub(crate) ends_in_foul: bool,
    pub(crate) has_pass: bool,
    pub(crate) moves: usize,
}

impl Evidence {
    pub(crate) fn of(record: &Record) -> Self {
        let mut seen = Self {
            possible: Rules::such_that(|_| true),
            doubted: Rules::default(),
            last_mover: None,
            last_wins: Rules::default(),
            ends_in_foul: false,
            has_pass: false,
            moves: 0,
        };
        let (mut trail, mut rows) = (Trail::new(record.size()), Rows([[[0; 44]; 4]; 2]));
        for node in record.main_line() {
            if record.properties(node).changes_position() {
                trail.set_up(record.properties(node));
                trail.board().stones().for_each(|(point, color)| _ = rows.add(point, color));
                seen.doubted = Rules::such_that(|_| true);
            }
            let Some((color, played)) = record.played(node) else { continue };
            seen.go_on();
            if let Move::Place(point) = played {
                let (board, near) = (trail.board(), rows.add(point, color));
                let may_be_five = near.iter().any(|&stones| stones >= 5);
                if may_be_five {
                    seen.last_wins = Rules::such_that(|rule| rule.wins(board, point, color));
                }
                seen.ends_in_foul = (may_be_five || near.iter().filter(|&&n| n >= 3).count() >= 2)
                    && Rule::Renju.forbidden(board, point, color).is_some();
            }
            seen.has_pass |= played == Move::Pass;
            (seen.last_mover, seen.moves) = (Some(color), seen.moves + 1);
            trail.play(color, played);
        }
        seen.weigh(record.ending());
        seen
    }

    /// Rules out every rule under which the game would have ended with the latest move.
    fn go_on(&mut self) {
        let (wins, is_foul) = (self.last_wins, self.ends_in_foul);
        if is_foul || wins != Rules::default() {
            let goes_on = |rule| !(wins.has(rule) || is_foul && rule == Rule::Renju);
            self.possible.narrow(goes_on);
            self.doubted = Rules::such_that(|rule| self.doubted.has(rule) || !goes_on(rule));
            (self.last_wins, self.ends_in_foul) = (Rules::default(), false);
        }
    }

    fn weigh(&mut self, ending: Option<Ending>) {
        let (wins, is_foul) = (self.last_wins, self.ends_in_foul);
        match ending {
            Some(Ending::Won(Color::White, None | Some(Win::Foul))) if is_foul => {
                self.possible.narrow(|rule| rule == Rule::Renju);
            }
            Some(Ending::Won(winner, _)) if Some(winner) == self.last_mover => {
                self.possible.narrow(|rule| !is_foul || rule != Rule::Renju);
                self.possible.narrow(|rule| wins.has(rule));
            }
            Some(Ending::Won(..) | Ending::Drawn(_)) => self.possible.narrow(|r| !wins.has(r)),
            Some(Ending::Stopped) | None => {}
        }
    }
}

/// Each colour's stones as bits, along every line in the four directions. Counting them spares
/// the rules a look at the many moves that have too few neighbours to be a five or a foul.
struct Rows([[[u32; 44]; 4]; 2]);

impl Rows {
    /// Adds a stone, and counts its colour's stones within four steps in each direction.
    fn add(&mut self, point: Point, color: Color) -> [u32; 4] {
        let (x, y) = (usize::from(point.column()), usize::from(point.row()));
        let places = [(y, x), (x, y), (x + y, x), (x + 21 - y, x)];
        std::array::from_fn(|direction| {
            let (line, along) = places[direction];
            let stones = &mut self.0[color as usize][direction][line];
            *stones |= 1 << (along + 4);
            (*stones >> along & 0x1ff).count_ones()
        })
    }
}
