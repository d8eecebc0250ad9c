//! Finds each game's rule: from what the record says, then from its play, and then from the play
//! of the whole collection.

use std::{
    collections::{HashMap, VecDeque},
    ops::ControlFlow,
};

use gomoku_rules::{Color, Fouls, Opening, Rule, Win};

use super::entry::Entry;
use crate::{
    Ending, Key, ReadError, Record,
    evidence::{Evidence, Rules},
    rule_names::rule_in_title,
};

/// A game of unknown rule waits until this many nodes have followed, which is thousands of games.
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
    held: VecDeque<(Entry, Evidence)>,
    held_nodes: usize,
    /// Each file is a collection.
    files: HashMap<Option<String>, Tally>,
    /// So are the files of one game each in a folder.
    folders: HashMap<String, Tally>,
}

/// What the games that name no rule have shown so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    games: usize,
    later_black_moves: usize,
    /// For each rule, the games that it does not fit.
    misfits: [usize; Rule::ALL.len()],
    /// The games that only Renju fits.
    sure_renju: usize,
}

impl<'r> Jury<'r> {
    pub(super) fn new(
        given: Option<Rule>,
        answer: Option<Rule>,
        each: &'r mut dyn FnMut(Entry) -> ControlFlow<()>,
    ) -> Self {
        let (held, held_nodes, files, folders) = Default::default();
        Self { given, answer, each, held, held_nodes, files, folders }
    }

    /// Takes the next game. `usual` is the rule that its format's games are played by.
    pub(super) fn hear(&mut self, mut entry: Entry, usual: Option<Rule>) -> Result<(), ReadError> {
        let (seen, record) = (Evidence::of(&entry.record), &mut entry.record);
        if let Some(rule) = self.given.filter(|&rule| record.named_rule() != Some(rule)) {
            record.set_rule(rule);
        }
        if record.named_rule().is_none() && !record.has_foreign_rule() {
            let file = self.files.entry(entry.file.clone()).or_default();
            if let Some(name) = &entry.file {
                let folder = self.folders.entry(folder_of(name).to_owned()).or_default();
                // A file's first game counts for the folder until a second one comes.
                match file.games {
                    0 => folder.count(&Tally::of(&seen), usize::saturating_add),
                    1 => folder.count(file, usize::saturating_sub),
                    _ => {}
                }
            }
            file.count(&Tally::of(&seen), usize::saturating_add);
            let titles = [Key::GAME_NAME, Key::EVENT].into_iter().filter_map(|k| record.info(k));
            let titled = titles.filter_map(|title| rule_in_title(&title)).next();
            if let Some(rule) = titled.or(usual).filter(|&rule| seen.possible.has(rule)) {
                record.set_rule(rule);
            }
        }
        self.held_nodes += record.node_count();
        self.held.push_back((entry, seen));
        self.hand_over(HELD_NODES)
    }

    /// Hands over the games that have been waiting.
    pub(super) fn decide(&mut self) -> Result<(), ReadError> {
        self.hand_over(0)
    }

    /// Hands over games in order, up to one of unknown rule that can wait within `most_nodes`.
    fn hand_over(&mut self, most_nodes: usize) -> Result<(), ReadError> {
        while let Some((mut entry, seen)) = self.held.pop_front_if(|(entry, _)| {
            self.held_nodes >= most_nodes || entry.record.named_rule().is_some()
        }) {
            self.held_nodes -= entry.record.node_count();
            if entry.record.named_rule().is_none() {
                self.find_rule(&mut entry, &seen);
            }
            if may_break_rule(&mut entry.record, &seen) {
                entry.problems.extend(entry.record.moves_against_rule());
            }
            (self.each)(entry).continue_value().ok_or(ReadError::Cancelled)?;
        }
        Ok(())
    }

    fn find_rule(&self, Entry { file, record, .. }: &mut Entry, seen: &Evidence) {
        let tally = self.files.get(file).copied().unwrap_or_default();
        let folder = file.as_deref().and_then(|name| self.folders.get(folder_of(name)));
        let is_foreign = record.has_foreign_rule();
        let possible = match folder.filter(|_| tally.games == 1) {
            _ if is_foreign => seen.possible,
            Some(folder) if folder.is_renju() && seen.possible.has(Rule::Renju) => only_renju(),
            Some(_) => seen.possible,
            None => tally.narrow(seen.possible),
        };
        let has_stones = seen.moves > 0 || record.set_up(record.root()).next().is_some();
        record.is_rule_open = (possible.has(Rule::Renju) || is_foreign) && has_stones;
        let shown = possible.only().filter(|_| !is_foreign);
        if let Some(rule) = shown.or(self.answer.filter(|_| record.is_rule_open)) {
            return record.set_rule(rule);
        }
        let replays = |rule: &Rule| !seen.has_pass || rule.allows_pass();
        record.inferred_rule =
            possible.iter().find(replays).or(possible.iter().next()).unwrap_or_default();
    }
}

impl Tally {
    fn of(seen: &Evidence) -> Self {
        Self {
            games: 1,
            later_black_moves: seen.moves.div_ceil(2).saturating_sub(EARLY_MOVES),
            misfits: std::array::from_fn(|rule| usize::from(!seen.possible.has(Rule::ALL[rule]))),
            sure_renju: usize::from(seen.possible == only_renju()),
        }
    }

    /// Adds the games of `other`, or takes them away, as `by` does.
    fn count(&mut self, other: &Self, by: fn(usize, usize) -> usize) {
        *self = Self {
            games: by(self.games, other.games),
            later_black_moves: by(self.later_black_moves, other.later_black_moves),
            misfits: std::array::from_fn(|rule| by(self.misfits[rule], other.misfits[rule])),
            sure_renju: by(self.sure_renju, other.sure_renju),
        };
    }

    /// Whether Black fouls too seldom for any other rule.
    fn is_renju(&self) -> bool {
        let misfits = self.misfits[Rule::Renju as usize];
        self.later_black_moves >= ENOUGH_MOVES.max(misfits * MOVES_PER_MISFIT)
    }

    /// The rules that remain for a game of this file that by itself allows those that are `possible`.
    fn narrow(&self, mut possible: Rules) -> Rules {
        let misfits = |rule| self.misfits[rule as usize];
        if self.is_renju() || (self.sure_renju > 0 && misfits(Rule::Renju) == 0) {
            return only_renju();
        }
        if self.sure_renju == 0 {
            possible.narrow(|rule| misfits(rule) * GAMES_PER_MISFIT < self.games);
        }
        possible
    }
}

fn only_renju() -> Rules {
    Rules::such_that(|rule| rule == Rule::Renju)
}

fn folder_of(file: &str) -> &str {
    file.rsplit_once('/').map_or("", |(folder, _)| folder)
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
