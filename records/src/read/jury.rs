//! Finds each game's rule: from what the record says, then from its play, and then from the play
//! of the whole collection.

use std::{mem, ops::ControlFlow};

use gomoku_rules::{Color, Fouls, Opening, Rule, Win};

use super::entry::Entry;
use crate::{
    Ending, Key, ReadError, Record,
    evidence::{Evidence, Rules},
    rule_names::rule_in_title,
};

/// Games of unknown rule wait until they have this many nodes, which is some thousands of games.
const HELD_NODES: usize = 100_000;
/// A foul takes several stones, so Black's first moves say nothing of the rule.
const EARLY_MOVES: usize = 5;
/// Where Black may foul, play goes on past one in about 150 of Black's later moves. In real Renju
/// collections, where a foul goes unclaimed or a result is mistyped, it is one in 3,000. So a
/// collection is Renju if it has at least this many such moves...
const ENOUGH_MOVES: usize = 3000;
/// ...and at least this many for each game that Renju does not fit.
const MOVES_PER_MISFIT: usize = 1000;
/// A rule is ruled out for a whole file if it does not fit one game in this many.
const GAMES_PER_MISFIT: usize = 20;

pub(super) struct Jury<'r> {
    /// The rule that holds whatever a file says.
    pub(super) given: Option<Rule>,
    /// The rule of the games that would otherwise need one.
    answer: Option<Rule>,
    each: &'r mut dyn FnMut(Entry) -> ControlFlow<()>,
    held: Vec<(Entry, Evidence)>,
    held_nodes: usize,
    tally: Tally,
}

/// What the games that name no rule have shown so far.
#[derive(Default)]
struct Tally {
    games: usize,
    later_black_moves: usize,
    /// For each rule, the games that it does not fit.
    misfits: [usize; Rule::ALL.len()],
    has_sure_renju: bool,
    /// Whether the games come from several files, which need not have a rule in common.
    is_bundle: bool,
}

impl<'r> Jury<'r> {
    pub(super) fn new(
        given: Option<Rule>,
        answer: Option<Rule>,
        each: &'r mut dyn FnMut(Entry) -> ControlFlow<()>,
    ) -> Self {
        Self { given, answer, each, held: Vec::new(), held_nodes: 0, tally: Tally::default() }
    }

    /// Takes the next game. `usual` is the rule that its format's games are played by.
    pub(super) fn hear(&mut self, mut entry: Entry, usual: Option<Rule>) -> Result<(), ReadError> {
        let (seen, record) = (Evidence::of(&entry.record), &mut entry.record);
        if let Some(rule) = self.given.filter(|&rule| record.named_rule() != Some(rule)) {
            record.set_rule(rule);
        }
        if record.named_rule().is_none() {
            self.tally.add(&seen, entry.file.is_some());
            let titles = [Key::GAME_NAME, Key::EVENT].into_iter().filter_map(|k| record.info(k));
            let titled = titles.filter_map(|title| rule_in_title(&title)).next();
            if let Some(rule) = titled.or(usual).filter(|&rule| seen.possible.has(rule)) {
                record.set_rule(rule);
            }
        }
        let waits = !self.held.is_empty() || record.named_rule().is_none();
        self.held_nodes += record.node_count();
        self.held.push((entry, seen));
        if waits && self.held_nodes < HELD_NODES { Ok(()) } else { self.decide() }
    }

    /// Hands over the games that have been waiting.
    pub(super) fn decide(&mut self) -> Result<(), ReadError> {
        self.held_nodes = 0;
        for (mut entry, seen) in mem::take(&mut self.held) {
            let record = &mut entry.record;
            if record.named_rule().is_none() {
                self.find_rule(record, &seen);
            }
            if may_break_rule(record, &seen) {
                entry.problems.extend(record.moves_against_rule());
            }
            (self.each)(entry).continue_value().ok_or(ReadError::Cancelled)?;
        }
        Ok(())
    }

    fn find_rule(&self, record: &mut Record, seen: &Evidence) {
        let possible = self.tally.narrow(seen.possible);
        let has_stones = seen.moves > 0 || record.set_up(record.root()).next().is_some();
        record.is_rule_open = possible.has(Rule::Renju) && has_stones;
        if let Some(rule) = possible.only().or(self.answer.filter(|_| record.is_rule_open)) {
            return record.set_rule(rule);
        }
        let replays = |rule: &Rule| !seen.has_pass || rule.allows_pass();
        record.inferred_rule =
            possible.iter().find(replays).or(possible.iter().next()).unwrap_or_default();
    }
}

impl Tally {
    fn add(&mut self, seen: &Evidence, is_bundled: bool) {
        self.games += 1;
        self.later_black_moves += seen.moves.div_ceil(2).saturating_sub(EARLY_MOVES);
        for &rule in Rule::ALL {
            self.misfits[rule as usize] += usize::from(!seen.possible.has(rule));
        }
        self.has_sure_renju |= seen.possible.only() == Some(Rule::Renju);
        self.is_bundle |= is_bundled;
    }

    /// The rules that remain for a game that by itself allows those that are `possible`.
    fn narrow(&self, mut possible: Rules) -> Rules {
        let misfits = |rule| self.misfits[rule as usize];
        let needed = ENOUGH_MOVES.max(misfits(Rule::Renju) * MOVES_PER_MISFIT);
        let is_shown = self.has_sure_renju && misfits(Rule::Renju) == 0 && !self.is_bundle;
        if is_shown || self.later_black_moves >= needed {
            return Rules::such_that(|rule| rule == Rule::Renju);
        }
        if !self.is_bundle && !self.has_sure_renju {
            possible.narrow(|rule| misfits(rule) * GAMES_PER_MISFIT < self.games);
        }
        possible
    }
}

/// Whether the game needs the slower look of a referee. A last move that lost by being a foul
/// is marked as that.
fn may_break_rule(record: &mut Record, seen: &Evidence) -> bool {
    let Some(rule) = record.named_rule() else { return false };
    let is_foul = seen.ends_in_foul && rule == Rule::Renju;
    if is_foul && let Some(Ending::Won(Color::White, None)) = record.ending() {
        record.set_fouls(Fouls::Lose);
        record.set_ending(Some(Ending::Won(Color::White, Some(Win::Foul))));
    }
    is_foul || seen.has_pass || seen.doubted.has(rule) || record.settings().opening != Opening::Free
}
