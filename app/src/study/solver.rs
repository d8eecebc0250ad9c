//! Looking for a forced win at the cursor, and following it against any defence.

use std::{sync::Arc, time::Duration};

use gomoku_engine::coach::{
    self, Aim, Candidate, Effort, Findings, Means, Outlook, Proof, ProofStep, Solution, Topic,
};
use gomoku_records::{NodeId, Record};
use gomoku_rules::{Game, Move, Point};

use super::{
    Cursor,
    proving::{self, Proved},
    words,
};
use crate::{
    learn::review,
    locale::Language,
    store::database::{DatabaseError, Kept},
    task::Task,
};

const FIRST_TIME: Duration = Duration::from_secs(5);
/// Each further try takes this many times as long.
const LONGER: u32 = 4;

pub struct Solver {
    /// The position that is searched, and its node.
    game: Game,
    node: NodeId,
    /// `None` admits any move, and gives a whole proof.
    means: Option<Means>,
    kept: Kept,
    pub time: Duration,
    pub search: Search,
    /// Why a proof could not be kept.
    pub problem: Option<String>,
    tree: Option<Arc<[ProofStep]>>,
    /// The record with the tree and the number of new moves, and the revision that it was made from.
    adding: Option<(Task<(Record, usize)>, u64)>,
}

pub enum Search {
    Running(Task<Found>),
    Cancelled,
    NoneExists,
    NoneFound,
    Won(Box<Win>),
}

/// What a search comes back with.
pub enum Found {
    /// With the reason why a win could not be kept, if it could not.
    Forcing(Solution, Option<DatabaseError>),
    Whole(Option<Box<Proved>>),
}

/// A proof, and what it says of the position at the cursor.
pub struct Win {
    pub proof: Proof,
    game: Game,
    /// From here to the five, against the longest defence.
    pub line: Vec<Move>,
    /// Each with the moves that the win then needs.
    pub defenses: Vec<(Point, usize)>,
    /// The point in that line that is forbidden to Black, and why.
    pub trap: Option<String>,
}

impl Solver {
    /// Keeps `slot` about the position at `cursor`. A win is kept while the cursor stays within it.
    pub fn follow(slot: &mut Option<Self>, cursor: &Cursor, means: Option<Means>, kept: &Kept) {
        let game = cursor.game();
        slot.take_if(|solver| solver.means != means || !solver.keeps_up_with(game));
        if slot.is_none() && !cursor.is_decided() {
            let (game, node, kept) = (game.clone(), cursor.node(), kept.clone());
            let (time, search, (problem, tree, adding)) =
                (FIRST_TIME, Search::Cancelled, Default::default());
            slot.insert(Self { game, node, means, kept, time, search, problem, tree, adding })
                .restart();
        }
    }

    /// Searches again, and for longer if the time ran out.
    pub fn restart(&mut self) {
        if matches!(self.search, Search::NoneFound) {
            self.time = self.time.saturating_mul(LONGER);
        }
        let (game, means, time, kept) =
            (self.game.clone(), self.means, self.time, self.kept.clone());
        self.search = Search::Running(Task::start(move |stop| {
            Some(match means {
                Some(means) => {
                    let solution = coach::solve(&game, means, Effort::Time(time), stop);
                    let failure = keep(&kept, &game, &solution).err();
                    Found::Forcing(solution, failure)
                }
                None => Found::Whole(proving::prove(&kept, &game, None, time, stop).map(Box::new)),
            })
        }));
    }

    /// Puts the whole proof into the record, as one edit. Call it until it returns the number of
    /// moves that were new.
    pub fn add_tree(&mut self, cursor: &mut Cursor) -> Option<usize> {
        self.adding.take_if(|(_, revision)| *revision != cursor.revision);
        let (tree, top) =
            (self.tree.clone().filter(|_| cursor.record().contains(self.node))?, self.node);
        let (task, _) = self.adding.get_or_insert_with(|| {
            let (mut record, language) = (cursor.record().clone(), Language::current());
            let task = Task::start(move |_| {
                let added = language.say(|| proving::add_tree(&mut record, top, &tree));
                Some((record, added))
            });
            (task, cursor.revision)
        });
        let (grown, added) = task.poll()?;
        cursor.write(|record, _| review::replace(record, grown));
        Some(added)
    }

    fn keeps_up_with(&mut self, game: &Game) -> bool {
        let solution = match &mut self.search {
            Search::Won(win) if win.game == *game => return true,
            Search::Won(win) if leads_to(&win.proof, self.game.clone(), game) => {
                **win = Win::at(win.proof.clone(), game);
                return true;
            }
            Search::Running(task) => task.poll().map(|found| self.take_in(found)),
            Search::Won(_) | Search::Cancelled | Search::NoneExists | Search::NoneFound => None,
        };
        match solution {
            Some(Solution::Win(proof)) => {
                self.search = Search::Won(Win::at(proof, &self.game).into())
            }
            Some(Solution::NoneExists) => self.search = Search::NoneExists,
            Some(Solution::NoneFound) => self.search = Search::NoneFound,
            None => {}
        }
        self.game == *game
    }

    fn take_in(&mut self, found: Found) -> Solution {
        match found {
            Found::Forcing(solution, failure) => {
                self.problem = failure.as_ref().map(words::not_kept);
                solution
            }
            Found::Whole(None) => Solution::NoneFound,
            Found::Whole(Some(proved)) => {
                self.problem = proved.failure.as_ref().map(words::not_kept);
                self.tree = Some(proved.tree.into());
                Solution::Win(proved.proof)
            }
        }
    }
}

impl Win {
    fn at(proof: Proof, game: &Game) -> Self {
        let (line, defenses) = (proof.line(game), proof.defenses(game));
        Self { trap: words::trap(game, &line), line, defenses, game: game.clone(), proof }
    }

    /// The attacker's one move, while it is the attacker's turn. The defender may try any.
    pub fn attack(&self) -> Option<Point> {
        self.line.first()?.point().filter(|_| self.game.to_move() == self.proof.attacker())
    }
}

/// Keeps the main line of a win.
fn keep(kept: &Kept, game: &Game, solution: &Solution) -> Result<(), DatabaseError> {
    let Solution::Win(proof) = solution else { return Ok(()) };
    let (line, moves) = (proof.line(game), u8::try_from(proof.moves()).unwrap_or(u8::MAX));
    let point = line.first().and_then(|first| first.point());
    let win = point.map(|point| Candidate { point, outlook: Outlook::Wins(moves), line, depth: 1 });
    // The win is one of ordinary play, whatever steps the opening has left.
    kept.keep(&Topic { game: game.clone(), aim: Aim::Strongest }, &Findings::of_some(win), 0)
}

/// Whether `game` comes of `solved`, with the attacker playing as the proof does.
fn leads_to(proof: &Proof, mut solved: Game, game: &Game) -> bool {
    let follows = game.moves().skip(solved.moves().count()).all(|(color, played)| {
        let is_free = color != proof.attacker();
        (is_free || proof.attack(&solved).is_some_and(|(point, _)| played == point.into()))
            && solved.play(played).is_ok()
    });
    let terms = |game: &Game| (game.to_move(), game.settings().rule);
    follows && solved.board() == game.board() && terms(&solved) == terms(game)
}
