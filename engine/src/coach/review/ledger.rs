//! What a review knows of each position, and what it must still find out.
//!
//! Every position gets a first look. Values then pass from the end of the game to its start, so
//! that a threat which showed only later is laid at the move that allowed it. A move that seems
//! to cost something is not blamed until it and its best alternative have had an equal, deeper look.
//! The move that loses the game has been tested by all the play after it, so its alternatives get a
//! far deeper look instead. If that finds them all lost, the move before is next.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gomoku_rules::{Color, Game, IllegalAction, Move};

use super::{Assessment, Turn, Verdict};
use crate::{
    board::Board,
    coach::{
        Candidate, Findings, Mirrors, Outlook, Proven,
        appraisal::{Appraisal, Appraiser},
        proven,
    },
    search::Proofs,
};

const FIRST_NODES: u64 = 24_000;
const SECOND_NODES: u64 = 56_000;
const KEPT_WIN_NODES: u64 = 180_000;
const DECIDING_NODES: u64 = 500_000;
/// The most moves whose alternatives get the deep look.
const DEEP_LOOKS: usize = 6;
/// A second look sees a forced win of up to this many moves, after an alternative too.
const SEEN_WIN: u8 = 6;
/// Below this chance, in thousandths, a game is as good as decided.
const DECIDED: u16 = 100;
/// The cost, in thousandths, from which a move gets a second look.
const SUSPICIOUS: u16 = 150;
/// Estimated lines mean little beyond this length.
const LINE_LENGTH: usize = 7;

/// How many times a review has been deepened. Each time gives every search three times the nodes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Thoroughness(pub u8);

impl Thoroughness {
    /// That of a review which answers in a few seconds.
    pub const USUAL: Self = Self(0);

    /// What a search of usually so many `nodes` gets.
    pub(super) fn nodes(self, nodes: u64) -> u64 {
        // No review of this many deepenings would ever end, and more would overflow.
        nodes * 3_u64.pow(self.0.min(20).into())
    }
}

pub(super) struct Question {
    thoroughness: Thoroughness,
    position: usize,
    game: Game,
    kind: Kind,
    proofs: Proofs,
}

#[derive(Clone, Copy)]
enum Kind {
    FirstLook,
    SecondLook,
    /// A second look, after a move that may have kept a forced win.
    IsItLost,
    OtherThan(Move),
    DeeplyOtherThan(Move),
}

pub(super) type Reply = Option<Appraisal>;

impl Question {
    /// The position, with the move that `reply` proves to win there.
    pub(super) fn win(&self, reply: &Reply) -> Option<(Game, Candidate)> {
        let Appraisal { outlook, line, .. } = reply.clone().filter(|own| own.outlook.is_win())?;
        let point = line.first()?.point()?;
        Some((self.game.clone(), Candidate { point, outlook, line, depth: 1 }))
    }

    pub(super) fn answer(&self, stop: &AtomicBool) -> Reply {
        let proofs = Some(&self.proofs);
        let appraiser = |nodes| Appraiser { nodes: self.thoroughness.nodes(nodes), stop, proofs };
        let second = appraiser(SECOND_NODES);
        let lengthened = |found| second.lengthened(&self.game, found, LINE_LENGTH);
        match self.kind {
            Kind::FirstLook => Some(appraiser(FIRST_NODES).appraise(&self.game)),
            Kind::SecondLook => Some(second.appraise(&self.game)),
            Kind::IsItLost => Some(appraiser(KEPT_WIN_NODES).appraise_for_loss(&self.game)),
            Kind::OtherThan(played) => second.best_other_than(&self.game, played).map(lengthened),
            Kind::DeeplyOtherThan(played) => {
                let deep = appraiser(DECIDING_NODES);
                let found = deep.search_other_than(&self.game, played)?;
                // The solver may see a loss that the search does not.
                let found = match second.refutes(&self.game, &found) {
                    true => second.best_other_than(&self.game, played)?,
                    false => found,
                };
                Some(lengthened(found))
            }
        }
    }
}

struct Position {
    game: Game,
    kept: Findings,
    /// What `kept` proves, as the search looks it up.
    proofs: Proofs,
    appraisal: Option<Appraisal>,
    had_second_look: bool,
    /// The best move but the one that was played, once that has been asked.
    alternative: Option<Reply>,
    had_deep_look: bool,
}

impl Position {
    /// The kept value of the best move but `played`, if that is better founded than `found`.
    fn rather_than(&self, found: Reply, played: Option<Move>) -> Reply {
        let mirrors = Mirrors::of(self.game.board());
        let left_out = played.and_then(Move::point).map(|point| mirrors.leader(point));
        let mut others = self.kept.clone();
        others.candidates.retain(|candidate| Some(candidate.point) != left_out);
        let (Some(own), Some(best)) = (&found, others.candidates.first()) else { return found };
        let is_refuted = |kept: &Candidate| {
            kept.outlook.is_loss() && mirrors.twins(kept.point).any(|at| own.starts_with(at.into()))
        };
        let is_better_founded = best.outlook.is_proven()
            || best.depth > own.depth
            || others.candidates.iter().any(is_refuted);
        let is_best = best.outlook.is_win() || others.rest.is_some_and(|rest| rest <= best.outlook);
        if !is_best || own.outlook.is_proven() || !is_better_founded {
            return found;
        }
        Some(Appraisal { outlook: best.outlook, line: best.line.clone(), depth: best.depth })
    }
}

pub(super) struct Ledger<'a> {
    thoroughness: Thoroughness,
    /// Each with the index of its position. The position after it has the next index.
    turns: Vec<(&'a Turn, usize)>,
    positions: Vec<Position>,
}

impl<'a> Ledger<'a> {
    pub(super) fn new(
        turns: &'a [Turn],
        thoroughness: Thoroughness,
        kept: &dyn Fn(&Game) -> Findings,
    ) -> Self {
        let position = |game| {
            let kept = kept(&game);
            Position {
                proofs: proofs_in(&kept, &game),
                kept,
                game,
                appraisal: None,
                had_second_look: false,
                alternative: None,
                had_deep_look: false,
            }
        };
        let mut ledger = Self { thoroughness, turns: Vec::new(), positions: Vec::new() };
        for turn in turns {
            let follows_on = ledger.positions.last().is_some_and(|Position { game, .. }| {
                let is_same = game.board() == turn.position().board();
                is_same && game.to_move() == turn.color() && game.outcome().is_none()
            });
            if !follows_on {
                ledger.positions.push(position(turn.position().clone()));
            }
            ledger.turns.push((turn, ledger.positions.len() - 1));
            ledger.positions.push(position(turn.result()));
        }
        ledger
    }

    pub(super) fn first_questions(&self) -> Vec<Question> {
        (0..self.positions.len()).map(|at| self.question(at, Kind::FirstLook)).collect()
    }

    pub(super) fn enter(&mut self, question: &Question, reply: Reply) {
        let position = &mut self.positions[question.position];
        let left_out = match question.kind {
            Kind::FirstLook | Kind::SecondLook | Kind::IsItLost => None,
            Kind::OtherThan(played) | Kind::DeeplyOtherThan(played) => Some(played),
        };
        let reply = position.rather_than(reply, left_out);
        match question.kind {
            Kind::FirstLook => position.appraisal = reply,
            Kind::SecondLook | Kind::IsItLost => {
                (position.appraisal, position.had_second_look) = (reply, true);
            }
            Kind::OtherThan(_) => position.alternative = Some(reply),
            Kind::DeeplyOtherThan(_) => {
                (position.alternative, position.had_deep_look) = (Some(reply), true)
            }
        }
    }

    /// Black's chance before the first move and after each, as the positions alone tell it.
    pub(super) fn chances(&self) -> Vec<Option<f32>> {
        let chance = |at: usize| {
            let Position { game, appraisal, .. } = &self.positions[at];
            let chance = appraisal.as_ref()?.outlook.chance();
            Some(if game.to_move() == Color::Black { chance } else { 1.0 - chance })
        };
        let start = self.turns.first().map(|&(_, at)| at);
        start.into_iter().chain(self.turns.iter().map(|(_, at)| at + 1)).map(chance).collect()
    }

    /// The assessments as they stand, and the questions that they rest on. `None` before every
    /// position has had its first look.
    pub(super) fn settle(&self) -> Option<(Vec<Assessment>, Vec<Question>)> {
        let mut values = self.values_with_proofs_carried_on()?;
        let (mut assessments, mut questions) = (Vec::new(), Vec::new());
        for &(turn, at) in self.turns.iter().rev() {
            let own = values[at].clone();
            let mut played = values[at + 1].reached_by(turn.played());
            if is_forbidden(turn) {
                played = Appraisal::certain(Outlook::Loses(0), vec![turn.played()]);
            } else if own.outlook.is_loss() && !played.outlook.is_loss() {
                played.outlook = own.outlook;
            }
            if turn.is_opening_stone {
                assessments.push(Assessment { verdict: Verdict::Good, ..assess(&played, &played) });
                continue;
            }
            questions.extend(self.doubts(turn, at, own.outlook, played.outlook));
            let rival = match &self.positions[at].alternative {
                Some(alternative) if matches!(own.outlook, Outlook::Chance(_)) => {
                    alternative.clone()
                }
                _ => Some(own).filter(|own| !own.starts_with(turn.played())),
            };
            values[at] =
                rival.filter(|rival| is_preferred(rival, &played)).unwrap_or(played.clone());
            assessments.push(assess(&values[at], &played));
        }
        assessments.reverse();
        // The deep looks come first, so that the other thread has the short ones meanwhile.
        let mut deep = self.doubts_of_the_loss(&assessments);
        questions.retain(|question| {
            !matches!(question.kind, Kind::OtherThan(_))
                || deep.iter().all(|deep| deep.position != question.position)
        });
        deep.append(&mut questions);
        Some((assessments, deep))
    }

    /// A player who follows a proven win has a won game, even if the next look missed it.
    fn values_with_proofs_carried_on(&self) -> Option<Vec<Appraisal>> {
        let appraisals = self.positions.iter().map(|position| position.appraisal.clone());
        let mut values: Vec<Appraisal> = appraisals.collect::<Option<_>>()?;
        for &(turn, at) in &self.turns {
            let (Appraisal { outlook, line, .. }, next) = (values[at].clone(), &mut values[at + 1]);
            let (Some((&first, rest)), Outlook::Chance(_)) = (line.split_first(), next.outlook)
            else {
                continue;
            };
            match outlook {
                _ if first != turn.played() => {}
                Outlook::Wins(moves) => next.outlook = Outlook::Loses(moves.saturating_sub(1)),
                Outlook::Loses(moves) if !rest.is_empty() => {
                    *next = Appraisal::certain(Outlook::Wins(moves), rest.to_vec());
                }
                _ => {}
            }
        }
        Some(values)
    }

    /// What must be asked before a move that leads from `own` to `played` is judged.
    fn doubts(&self, turn: &Turn, at: usize, own: Outlook, played: Outlook) -> Vec<Question> {
        let is_costly = own.thousandths() >= played.thousandths() + SUSPICIOUS;
        let is_suspicious = is_costly || played.is_loss() || (own.is_win() && !played.is_win());
        let mut questions = Vec::new();
        if own.is_loss() || !is_suspicious {
            return questions;
        }
        if !played.is_loss() && !self.positions[at + 1].had_second_look {
            let kind = if own.is_win() { Kind::IsItLost } else { Kind::SecondLook };
            questions.push(self.question(at + 1, kind));
        }
        if !own.is_win() && self.positions[at].alternative.is_none() {
            questions.push(self.question(at, Kind::OtherThan(turn.played())));
        }
        questions
    }

    /// The deep looks at the alternatives to the last move into a proven loss, whatever its verdict,
    /// and to the last fault, if that lost the game in a way that only the later play showed.
    fn doubts_of_the_loss(&self, assessments: &[Assessment]) -> Vec<Question> {
        let backwards = self
            .turns
            .iter()
            .zip(assessments)
            .rev()
            .filter(|((turn, _), _)| !turn.is_opening_stone);
        let last = |is_meant: fn(&Assessment) -> bool| {
            backwards.clone().find(|(_, found)| is_meant(found))
        };
        let into_loss = last(|found| found.after.is_loss() && !found.before.is_loss());
        let slow_fault = last(Assessment::is_to_blame).filter(|(_, fault)| {
            is_decided(fault.after) && !matches!(fault.after, Outlook::Loses(..=SEEN_WIN))
        });
        let mut doubted: Vec<_> = [slow_fault, into_loss]
            .into_iter()
            .flatten()
            .filter(|((_, at), found)| {
                !found.before.is_proven() && !self.positions[*at].had_deep_look
            })
            .map(|(&(turn, at), _)| (at, turn.played()))
            .collect();
        doubted.dedup();
        let looks = self.positions.iter().filter(|position| position.had_deep_look).count();
        doubted.truncate(DEEP_LOOKS.saturating_sub(looks));
        doubted
            .into_iter()
            .map(|(at, played)| self.question(at, Kind::DeeplyOtherThan(played)))
            .collect()
    }

    fn question(&self, position: usize, kind: Kind) -> Question {
        let Position { game, proofs, .. } = &self.positions[position];
        let (game, proofs) = (game.clone(), proofs.clone());
        Question { thoroughness: self.thoroughness, position, game, kind, proofs }
    }
}

/// The proven results of the moves in `kept`, and of their twins.
fn proofs_in(kept: &Findings, game: &Game) -> Proofs {
    let (mirrors, mut lines) = (Mirrors::of(game.board()), Vec::new());
    for &Candidate { point, outlook, .. } in &kept.candidates {
        lines.extend(mirrors.twins(point).map(|at| Proven { line: vec![at.into()], outlook }));
    }
    proven::proofs(&Board::of(game), &lines)
}

/// Of two moves that lose as fast, the coach's own is one that at least meets a threat.
fn is_preferred(rival: &Appraisal, played: &Appraisal) -> bool {
    rival.outlook > played.outlook || (rival.outlook == played.outlook && rival.outlook.is_loss())
}

fn is_decided(outlook: Outlook) -> bool {
    outlook.thousandths() < DECIDED
}

fn is_forbidden(turn: &Turn) -> bool {
    matches!(turn.position().allows(&turn.played().into()), Err(IllegalAction::Forbidden(..)))
}

fn assess(best: &Appraisal, played: &Appraisal) -> Assessment {
    let shown = |appraisal: &Appraisal| {
        let is_estimate = matches!(appraisal.outlook, Outlook::Chance(_));
        let length = if is_estimate { LINE_LENGTH } else { usize::MAX };
        appraisal.line.iter().copied().take(length).collect::<Vec<_>>()
    };
    let verdict = match Verdict::of(best.outlook, played.outlook) {
        Verdict::Best if best.outlook.is_loss() && best.line.first() != played.line.first() => {
            Verdict::Good
        }
        verdict => verdict,
    };
    let has_better = verdict != Verdict::Best && best.outlook > played.outlook;
    Assessment {
        verdict,
        before: best.outlook,
        after: played.outlook,
        better: if has_better { shown(best) } else { Vec::new() },
        sequel: shown(played).split_off(1),
    }
}

impl Assessment {
    /// Judges another move in the position of `turn`, by the same standard as the move played.
    pub fn retry(&self, turn: &Turn, other: Move, stop: &AtomicBool) -> Option<Self> {
        let best = Appraisal::certain(self.before, self.better.clone());
        if other == turn.played() {
            return Some(self.clone());
        }
        if best.starts_with(other) {
            return Some(assess(&best, &best));
        }
        let mut game = turn.position().clone();
        game.play(other).ok()?;
        let kind = if self.before.is_win() { Kind::IsItLost } else { Kind::SecondLook };
        let (thoroughness, proofs) = (Thoroughness::USUAL, Proofs::default());
        let tried = Question { thoroughness, position: 0, game, kind, proofs }
            .answer(stop)?
            .reached_by(other);
        (!stop.load(Relaxed)).then(|| assess(&best, &tried))
    }
}

#[cfg(test)]
mod tests {
    use gomoku_rules::Settings;

    use super::*;

    /// The blunders of a game in which Black seems lost from position 4 on, and is after its move from
    /// position 8. Only a deep look finds that another move holds in position `holds`, and none later.
    fn blunders(holds: usize) -> Vec<usize> {
        let mut game = Game::new(Settings::default());
        for played in "h8 a1 c3 a5 e9 a9 k3 a13 m12 o1".split(' ') {
            game.play(played.parse().unwrap()).unwrap();
        }
        let reply = |question: &Question| {
            let outlook = match (question.position, question.kind) {
                (at, Kind::DeeplyOtherThan(_)) if at == holds => Outlook::EVEN,
                (at, Kind::DeeplyOtherThan(_)) if at > holds => Outlook::Loses(12),
                (..4, _) => Outlook::Chance([150, 850][question.position % 2]),
                (at @ ..9, _) => Outlook::Chance([20, 980][at % 2]),
                (at, _) => [Outlook::Loses(8), Outlook::Wins(9)][at % 2],
            };
            Some(Appraisal { outlook, line: vec!["o15".parse().unwrap()], depth: 1 })
        };
        let turns = Turn::all_of(&game);
        let mut ledger = Ledger::new(&turns, Thoroughness::USUAL, &|_| Findings::default());
        let mut questions = ledger.first_questions();
        loop {
            questions.iter().for_each(|question| ledger.enter(question, reply(question)));
            let assessments;
            (assessments, questions) = ledger.settle().unwrap();
            if questions.is_empty() {
                let is_blunder = |&at: &usize| assessments[at].verdict == Verdict::Blunder;
                return (0..turns.len()).step_by(2).filter(is_blunder).collect();
            }
        }
    }

    #[test]
    fn a_deep_look_finds_what_held_where_all_seemed_lost() {
        assert_eq!([6, 8].map(blunders), [[6], [8]]);
        assert!(blunders(usize::MAX).is_empty());
    }
}
