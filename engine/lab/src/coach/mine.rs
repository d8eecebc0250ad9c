//! Finds puzzles in self-play games.

use std::{
    collections::{HashMap, HashSet},
    ops::RangeInclusive,
    path::PathBuf,
};

use gomoku_engine::{
    coach::{Goal, Means, Puzzle, Theme},
    lab,
};
use gomoku_rules::{Game, Rule};

use super::{confirm, puzzles};
use crate::{
    error::{Error, Result},
    files,
    record::Record,
};

/// A board with more stones is tiring to read.
const MOST_STONES: usize = 48;
/// The defender's scores at which a defence leaves a game to play.
const PLAYABLE: RangeInclusive<i32> = -700..=300;

/// Print confirmed puzzles from self-play games, at most one from each game
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Files of self-play games
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A file of puzzles to print first, in their order, and to fill up to each quota
    #[arg(long)]
    keep: Option<PathBuf>,
}

/// A kind of puzzle that is wanted in a certain number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Shelf {
    AvoidFoul,
    Trap,
    /// Against a threat of this length, or from 2 on of any greater one.
    Defense(u8),
    Win(u8),
}

impl Shelf {
    fn all() -> impl Iterator<Item = Self> {
        [Self::AvoidFoul, Self::Trap, Self::Defense(1), Self::Defense(2)]
            .into_iter()
            .chain((1..=7).map(Self::Win))
    }

    fn of(puzzle: &Puzzle) -> Self {
        match puzzle.goal {
            _ if puzzle.themes.contains(&Theme::AvoidFoul) => Self::AvoidFoul,
            _ if puzzle.themes.contains(&Theme::Trap) => Self::Trap,
            Goal::Defend => Self::Defense(puzzle.moves.min(2)),
            _ => Self::Win(puzzle.moves),
        }
    }

    /// They add up to 600 for each of freestyle and Renju, and 200 for each other rule.
    fn quota(self, rule: Rule) -> usize {
        let share = match rule {
            Rule::Freestyle => 3,
            Rule::Renju => 2,
            _ => 1,
        };
        match self {
            Self::AvoidFoul | Self::Trap if rule != Rule::Renju => 0,
            Self::AvoidFoul => 80,
            Self::Trap => 120,
            // Where a five can be shut in, a three can seldom be met in only one way.
            Self::Defense(2) if rule == Rule::Caro => 12,
            Self::Win(3) if rule == Rule::Caro => 58,
            Self::Defense(1) => share * 16,
            Self::Defense(2) => share * 40,
            Self::Win(moves @ 1..=7) => share * [24, 22, 30, 28, 20, 12, 8][usize::from(moves) - 1],
            _ => 0,
        }
    }
}

#[derive(Default)]
struct Stock {
    counts: HashMap<(Rule, Shelf), usize>,
    ids: HashSet<String>,
}

impl Stock {
    fn add(&mut self, puzzle: &Puzzle) {
        *self.counts.entry((puzzle.game.settings().rule, Shelf::of(puzzle))).or_default() += 1;
        self.ids.insert(puzzle.id());
    }

    fn wants(&self, rule: Rule, shelf: Shelf) -> bool {
        self.counts.get(&(rule, shelf)).copied().unwrap_or(0) < shelf.quota(rule)
    }

    fn wants_puzzle(&self, puzzle: &Puzzle) -> bool {
        self.wants(puzzle.game.settings().rule, Shelf::of(puzzle))
            && !self.ids.contains(&puzzle.id())
    }

    /// The rarest kind of puzzle in the game that is still wanted.
    fn mine(&self, record: &Record) -> Option<Puzzle> {
        let is_good =
            |puzzle: &Puzzle| self.wants_puzzle(puzzle) && confirm::puzzle(puzzle).is_ok();
        let wants_fouls =
            [Shelf::AvoidFoul, Shelf::Trap].iter().any(|&of| self.wants(record.settings.rule, of));
        let wins = || {
            let positions = won_positions(record).unwrap_or_default().into_iter();
            let is_wanted =
                move |moves| wants_fouls || self.wants(record.settings.rule, Shelf::Win(moves));
            positions
                .filter(move |&(_, moves)| is_wanted(moves))
                .filter_map(|(game, _)| puzzles::win(&game))
        };
        if !wants_fouls {
            return self
                .defenses(record)
                .find(is_good)
                .or_else(|| self.wants_wins(record).then(wins)?.find(is_good));
        }
        let (fouls, others): (Vec<_>, Vec<_>) =
            wins().partition(|win| Shelf::of(win) <= Shelf::Trap);
        fouls.into_iter().chain(self.defenses(record)).chain(others).find(is_good)
    }

    fn wants_wins(&self, record: &Record) -> bool {
        (1..=u8::MAX).any(|moves| self.wants(record.settings.rule, Shelf::Win(moves)))
    }

    /// Positions in which the search's move is the only one that holds, the latest first.
    fn defenses(&self, record: &Record) -> impl Iterator<Item = Puzzle> {
        let wanted = [Shelf::Defense(1), Shelf::Defense(2), Shelf::AvoidFoul];
        let is_wanted = wanted.iter().any(|&shelf| self.wants(record.settings.rule, shelf));
        let verdicts =
            record.verdicts.iter().enumerate().take(if is_wanted { MOST_STONES } else { 0 });
        verdicts.rev().filter_map(move |(index, verdict)| {
            let verdict = verdict.filter(|verdict| PLAYABLE.contains(&verdict.score))?;
            let threat = puzzles::threat(&position(record, index)?)?;
            self.wants_puzzle(&threat).then(|| puzzles::defended(threat, verdict.best))?
        })
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (mut stock, mut found) = (Stock::default(), Vec::new());
    if let Some(path) = &args.keep {
        for kept in files::read_lines(path, "a puzzle", |line| line.parse::<Puzzle>().ok())? {
            stock.ids.insert(kept.id());
            stock.add(&kept);
            let whole =
                if kept.solution.is_empty() { puzzles::annotated(kept) } else { Some(kept) };
            println!("{}", whole.ok_or(Error::Unconfirmed(1))?);
        }
    }
    for record in Record::read_all(&args.games)? {
        if let Some(puzzle) = stock.mine(&record) {
            stock.add(&puzzle);
            found.push(puzzle);
        }
    }
    found.sort_by_cached_key(|puzzle| (puzzle.rating(), puzzle.id()));
    found.iter().for_each(|puzzle| println!("{puzzle}"));
    for &rule in Rule::ALL {
        for shelf in Shelf::all().filter(|&shelf| stock.wants(rule, shelf)) {
            eprintln!("{rule} needs more games for {shelf:?}");
        }
    }
    Ok(())
}

fn position(record: &Record, moves: usize) -> Option<Game> {
    let mut game = Game::new(record.settings);
    record.moves.get(..moves)?.iter().try_for_each(|&played| game.play(played)).ok()?;
    Some(game)
}

/// The attacker's positions along the game's first forced win, each with the moves that it needs.
fn won_positions(record: &Record) -> Option<Vec<(Game, u8)>> {
    let is_won = |score: i32| score > 0 && lab::plies_to_five(score).is_some();
    let won =
        record.verdicts.iter().position(|seen| seen.is_some_and(|seen| is_won(seen.score)))?;
    // The search may have seen the win a move late.
    let (mut game, proof) = [won.saturating_sub(2), won].into_iter().find_map(|moves| {
        let game = position(record, moves).filter(|_| moves <= MOST_STONES)?;
        puzzles::shortest(&game, Means::ThreesAndFours).map(|proof| (game, proof))
    })?;
    let mut positions = Vec::new();
    for pair in proof.line(&game).chunks(2).take((MOST_STONES - game.moves().count()) / 2 + 1) {
        positions.push((game.clone(), proof.attack(&game)?.1.try_into().ok()?));
        pair.iter().try_for_each(|&played| game.play(played)).ok()?;
    }
    // A four that the search saw blocked makes a win in one, if the block goes elsewhere.
    positions.extend(unblocked_four(record).map(|game| (game, 1)));
    Some(positions)
}

/// The game's last position before a four, with the four made and the defender playing on blindly.
fn unblocked_four(record: &Record) -> Option<Game> {
    (2..record.moves.len().min(MOST_STONES)).rev().find_map(|index| {
        let mut game = position(record, index)?;
        puzzles::threat(&game).filter(|threat| threat.moves == 1)?;
        // The defender's own next move is a natural one to make instead.
        game.play(*record.moves.get(index + 2)?).ok().map(|()| game)
    })
}
