//! What the coach thinks of the steps of an opening: the swaps, the number, the proposals, and
//! the stones that were laid with them in view.

use std::{
    cmp::Reverse,
    fmt,
    str::FromStr,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_rules::{Answer, Game, Ply, Point};
use serde::{Deserialize, Serialize};

use super::{Thoroughness, Verdict};
use crate::{
    coach::{Candidate, Findings, Mirrors, Outlook, Unreadable},
    opening::Planner,
    search::{Limits, Searcher},
};

const NODES: u64 = 300_000;
const NODES_EACH: u64 = 40_000;
const TABLE_BYTES: usize = 1 << 22;

/// A verdict on one step of an opening. Outlooks are those of the seat that took it, whichever
/// colour it ends with.
///
/// As text it is `MOVES VERDICT BEFORE AFTER ANSWER`, then `/ BETTER` if there is one, and then
/// `, POINT OUTLOOK` for each proposal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StepAssessment {
    /// How many moves had been played once the step was taken.
    pub moves: usize,
    /// What was done.
    pub answer: Answer,
    /// The judgement.
    pub verdict: Verdict,
    /// With the best answer.
    pub before: Outlook,
    /// With the answer that was given.
    pub after: Outlook,
    /// A better answer, if one was found.
    pub better: Option<Answer>,
    /// If the step proposes moves, each with Black's outlook, best first.
    pub proposals: Vec<(Point, Outlook)>,
}

/// Judges the steps of the opening of `game`, which [`review`](super::review) leaves alone. A stone
/// that the same seat follows with another is not judged. The same game gives the same verdicts.
pub fn review_opening(game: &Game, stop: &AtomicBool) -> Option<Vec<StepAssessment>> {
    review_opening_with(game, Thoroughness::USUAL, &|_| Findings::default(), stop)
}

/// The verdicts of [`review_opening`], at any thoroughness. A proposal has the value that is `kept`
/// of it, where that is deeper.
pub fn review_opening_with(
    game: &Game,
    thoroughness: Thoroughness,
    kept: &dyn Fn(&Game) -> Findings,
    stop: &AtomicBool,
) -> Option<Vec<StepAssessment>> {
    let [nodes, nodes_each] = [NODES, NODES_EACH].map(|nodes| thoroughness.nodes(nodes));
    let steps = game.history().iter().take_while(|ply| !ply.is_free_play()).enumerate();
    let mut offered: Vec<(Point, Outlook)> = Vec::new();
    let assess = |(ply, step): (usize, &Ply)| {
        let mut position = game.clone();
        position.rewind(ply);
        let mut searcher = Searcher::new(TABLE_BYTES);
        let mut planner =
            Planner::new(&mut searcher, Limits::nodes(nodes), stop).with_nodes_each(nodes_each);
        let (best, [mut before, mut after]) = match (&step.answer, offered.last()) {
            // The move to keep goes by the very values that the proposals show.
            (Answer::Keep(point), Some(&(weakest, least))) => {
                let &(_, given) = offered.iter().find(|(offered, _)| offered == point)?;
                (Answer::Keep(weakest), [least, given].map(for_keeper))
            }
            _ => {
                let (best, worths) = planner.compare(&position, &step.answer)?;
                (best, worths.map(|worth| Outlook::of(worth, game.settings().rule)))
            }
        };
        let mut proposals = Vec::new();
        if let [Answer::Propose(points), Answer::Propose(rivals)] = [&step.answer, &best] {
            let known = kept(&position);
            proposals = valued(&mut planner, &position, points, &known);
            // A list is worth its weakest move, which must show the same value.
            after = proposals.last()?.1;
            before = valued(&mut planner, &position, rivals, &known).last()?.1;
            offered.clone_from(&proposals);
        }
        let before = if best == step.answer { after } else { before.max(after) };
        let verdict = Verdict::of(before, after);
        let better = (verdict != Verdict::Best).then_some(best);
        let moves = position.moves().count() + usize::from(step.answer.played().is_some());
        Some(StepAssessment {
            moves,
            answer: step.answer.clone(),
            verdict,
            before,
            after,
            better,
            proposals,
        })
    };
    let assessments = steps.filter_map(assess).collect();
    (!stop.load(Relaxed)).then_some(assessments)
}

/// Each of the proposed `points` with Black's outlook, best first.
fn valued(
    planner: &mut Planner<'_>,
    game: &Game,
    points: &[Point],
    kept: &Findings,
) -> Vec<(Point, Outlook)> {
    let ((ranked, depth), mirrors) =
        (planner.rank_proposals(game, points), Mirrors::of(game.board()));
    let value = |(point, score)| {
        let own = Outlook::of(score, game.settings().rule);
        let known = kept.candidates.iter().find(|known| known.point == mirrors.leader(point));
        let is_deeper = |known: &&Candidate| known.outlook.is_proven() || known.depth > depth + 1;
        (
            point,
            known.filter(is_deeper).filter(|_| !own.is_proven()).map_or(own, |known| known.outlook),
        )
    };
    let mut valued: Vec<_> = ranked.into_iter().map(value).collect();
    valued.sort_by_key(|&(_, outlook)| Reverse(outlook));
    valued
}

/// White's outlook on keeping a proposal with which Black has `outlook`.
fn for_keeper(outlook: Outlook) -> Outlook {
    match outlook {
        Outlook::Wins(moves) => Outlook::Loses(moves),
        Outlook::Loses(moves) => Outlook::Wins(moves),
        Outlook::Chance(_) => outlook.for_last_mover(),
    }
}

impl StepAssessment {
    /// Its place in the history of `game`.
    pub fn place_in(&self, game: &Game) -> Option<usize> {
        let mut moves = 0;
        game.history().iter().position(|ply| {
            moves += usize::from(ply.answer.played().is_some());
            moves == self.moves && ply.answer == self.answer
        })
    }
}

impl fmt::Display for StepAssessment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {} {} {} {}",
            self.moves, self.verdict, self.before, self.after, self.answer
        )?;
        self.better.iter().try_for_each(|better| write!(f, " / {better}"))?;
        self.proposals.iter().try_for_each(|(point, outlook)| write!(f, ", {point} {outlook}"))
    }
}

impl FromStr for StepAssessment {
    type Err = Unreadable;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut parts = text.split(',');
        let text = parts.next().ok_or(Unreadable)?;
        let proposal = |part: &str| {
            let (point, outlook) = part.trim().split_once(' ')?;
            point.parse().ok().zip(outlook.parse().ok())
        };
        let (text, better) = text.split_once('/').map_or((text, None), |(a, b)| (a, Some(b)));
        let mut words = text.trim().splitn(5, ' ');
        let mut word = || words.next().ok_or(Unreadable);
        let (moves, verdict) = (word()?.parse().map_err(|_| Unreadable)?, word()?);
        Ok(Self {
            moves,
            verdict: Verdict::ALL.into_iter().find(|v| v.name() == verdict).ok_or(Unreadable)?,
            before: word()?.parse()?,
            after: word()?.parse()?,
            answer: word()?.parse().map_err(|_| Unreadable)?,
            better: better.map(str::parse).transpose().map_err(|_| Unreadable)?,
            proposals: parts.map(proposal).collect::<Option<_>>().ok_or(Unreadable)?,
        })
    }
}
