//! A review inside a record: one property on each move of the main line.

use std::sync::atomic::AtomicBool;

use gomoku_engine::coach::{
    self, Explanation, Findings, Progress, Review, StepAssessment, Thoroughness, Turn, Verdict,
};
use gomoku_records::{Key, NodeId, Record};
use gomoku_rules::Game;

use crate::store::{as_sgf, digest, property::REVIEWED};

/// On a move: its assessment.
const REVIEW: Key = Key::new("GKREVIEW");
/// In the root, if the opening had steps to judge: a digest of them, then their assessments.
const STEPS: Key = Key::new("GKREVIEWSTEPS");
/// In the root: how many times the review has been deepened, if it has.
const DEEPENED: Key = Key::new("GKREVIEWDEEPENED");
const VERSION: &str = "1";
/// More than any game can have, even on the largest board with a pass after every stone.
pub const MOST_MOVES: usize = 1000;

/// Gives what is already known of a position.
pub type Lookup<'a> = dyn Fn(&Game) -> Findings + 'a;

/// The moves of the main line, each in the position that it was played in.
pub fn turns(record: &Record) -> Vec<Turn> {
    let turn = |node: NodeId| {
        let (color, played) = record.played(node)?;
        // Working back from the move takes in any stones that its own node sets up.
        let game = record.game_at(node);
        let mut board = game.board().clone();
        played.point().into_iter().for_each(|point| board.set(point, None));
        let turn = Turn::new(game.settings().rule, board, color, played);
        let ply = game.history().iter().rfind(|ply| ply.answer.played().is_some());
        Some(if ply.is_some_and(|ply| !ply.is_free_play()) { turn.in_opening() } else { turn })
    };
    moves(record).into_iter().filter_map(turn).collect()
}

/// The main line up to where its opening gives way to ordinary play.
pub fn opening(record: &Record) -> Game {
    let mut games = record.main_line().map(|node| record.game_at(node));
    let in_play = games.find(|game| game.is_free_play() || game.outcome().is_some());
    in_play.unwrap_or_else(|| record.game_at(record.end_of_line(record.root())))
}

/// Reviews the moves, and then the steps of the opening.
pub fn run(
    turns: &[Turn],
    opening: &Game,
    kept: &Lookup<'_>,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(Progress),
) -> Option<Review> {
    let review = coach::review_with(turns, Thoroughness::USUAL, kept, stop, on_progress)?;
    let steps = coach::review_opening_with(opening, Thoroughness::USUAL, kept, stop)?;
    Some(review.with_opening(opening, steps))
}

/// Reviews the game of `review` again, more thoroughly than `done` each time, up to `most`.
pub fn deepen(
    review: &Review,
    opening: &Game,
    [done, most]: [Thoroughness; 2],
    kept: &Lookup<'_>,
    stop: &AtomicBool,
    on_progress: &mut dyn FnMut(Progress),
    on_deeper: &mut dyn FnMut(Review, Thoroughness),
) {
    let turns: Vec<_> = review.moves().iter().map(|(turn, _)| turn.clone()).collect();
    for thoroughness in (done.0..most.0).map(|done| Thoroughness(done + 1)) {
        let Some(deeper) = coach::review_with(&turns, thoroughness, kept, stop, on_progress) else {
            return;
        };
        let Some(steps) = coach::review_opening_with(opening, thoroughness, kept, stop) else {
            return;
        };
        on_deeper(deeper.with_opening(opening, steps), thoroughness);
    }
}

/// That of the saved review.
pub fn thoroughness(record: &Record) -> Thoroughness {
    let times = record.get(record.root(), DEEPENED).and_then(|times| times.parse().ok());
    times.map_or(Thoroughness::USUAL, Thoroughness)
}

pub(crate) fn set_thoroughness(record: &mut Record, Thoroughness(times): Thoroughness) {
    record.set_values(record.root(), DEEPENED, (times > 0).then(|| times.to_string()));
}

/// What heads the comment on a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Headline {
    Judged(Verdict),
    /// A stone of an opening, whose step was not judged.
    Opening,
    /// A move that is no fault only because the game was lost before it.
    AlreadyLost,
    /// A move that is no fault, but on which or straight after which the game turned.
    TurningPoint,
}

impl Headline {
    /// The verdict to mark the stone with. Neither a blamed move nor a throwaway is praised.
    pub fn verdict(self) -> Option<Verdict> {
        match self {
            Self::Judged(verdict) => Some(verdict),
            Self::Opening | Self::AlreadyLost | Self::TurningPoint => None,
        }
    }
}

/// The headline of the move with this number. A stone of an opening has the verdict on its step.
pub fn headline(review: &Review, number: usize) -> Headline {
    let Some((turn, assessment)) = review.moves().get(number.wrapping_sub(1)) else {
        return Headline::Opening;
    };
    let explanation = assessment.explain(turn);
    let verdict = match explanation == Explanation::OpeningStone {
        true => step_of_stone(review, number).map(|step| step.verdict),
        false => Some(assessment.verdict),
    };
    match verdict {
        Some(verdict) if verdict.is_fault() => Headline::Judged(verdict),
        _ if review.turning_point() == Some(number - 1) => Headline::TurningPoint,
        Some(Verdict::Good) if explanation == Explanation::AlreadyLost => Headline::AlreadyLost,
        Some(verdict) => Headline::Judged(verdict),
        None => Headline::Opening,
    }
}

/// The judged step of the opening that put down the move with this number.
pub fn step_of_stone(review: &Review, number: usize) -> Option<&StepAssessment> {
    review.opening().iter().find(|step| step.moves == number && step.answer.played().is_some())
}

/// The saved review, if it is whole and is of these very `turns`.
pub fn load(record: &Record, turns: &[Turn]) -> Option<Review> {
    if !record.values(record.root(), REVIEWED).eq(stamp(turns.iter())) {
        return None;
    }
    let assessments = moves(record).into_iter().map(|node| record.get(node, REVIEW)?.parse().ok());
    let assessments: Vec<_> = assessments.collect::<Option<_>>()?;
    let mut steps = record.values(record.root(), STEPS);
    if steps.next().is_some_and(|stamp| stamp != steps_stamp(record)) {
        return None;
    }
    let steps = steps.map(|step| step.parse().ok()).collect::<Option<_>>()?;
    Some(Review::new(turns.iter().cloned().zip(assessments)).with_opening(&opening(record), steps))
}

pub fn save(record: &mut Record, review: &Review) {
    for (node, (_, assessment)) in moves(record).into_iter().zip(review.moves()) {
        record.set(node, REVIEW, &assessment.to_string());
    }
    let stamp = stamp(review.moves().iter().map(|(turn, _)| turn));
    record.set_values(record.root(), REVIEWED, stamp);
    let stamp = review.opening().first().map(|_| steps_stamp(record));
    let steps = review.opening().iter().map(ToString::to_string);
    record.set_values(record.root(), STEPS, stamp.into_iter().chain(steps));
}

/// A saved game as it was before its review, if it has one.
pub fn without(sgf: &str) -> Option<String> {
    // To read every game would take a while.
    let mut record = sgf.contains("GKREVIEWED[").then(|| as_sgf::read(sgf))??;
    let in_root = [REVIEWED, STEPS, DEEPENED].map(|key| (record.root(), key));
    for (node, key) in moves(&record).into_iter().map(|node| (node, REVIEW)).chain(in_root) {
        record.set_values(node, key, None::<String>);
    }
    Some(record.to_sgf())
}

/// Puts `new` in the place of `record`. A review is no edit, so it stays while it fits.
pub(crate) fn replace(record: &mut Record, mut new: Record) {
    let [had, has] =
        [&*record, &new].map(|record| Vec::from_iter(record.values(record.root(), REVIEWED)));
    if !had.is_empty()
        && (had != has || thoroughness(record) > thoroughness(&new))
        && steps_stamp(record) == steps_stamp(&new)
        && let Some(review) = load(record, &turns(&new))
    {
        save(&mut new, &review);
        set_thoroughness(&mut new, thoroughness(record));
    }
    *record = new;
}

fn moves(record: &Record) -> Vec<NodeId> {
    record.main_line().filter(|&node| record.played(node).is_some()).take(MOST_MOVES).collect()
}

/// Changes with the rule and with any position or move, whichever program edited them.
fn stamp<'a>(turns: impl Iterator<Item = &'a Turn>) -> [String; 2] {
    let describe = |turn: &Turn| {
        let (position, color, played) = (turn.position(), turn.color(), turn.played());
        format!("{} {} {color} {played}", position.settings().rule, position.board()).into_bytes()
    };
    [VERSION.to_owned(), digest(turns.flat_map(describe))]
}

fn steps_stamp(record: &Record) -> String {
    let game = opening(record);
    let steps = game.history().iter().map(|ply| format!(",{}", ply.answer));
    digest(format!("{}{}", game.settings().opening, steps.collect::<String>()).bytes())
}

#[cfg(test)]
mod tests {
    use gomoku_rules::{Opening, Settings, Size};

    use super::*;
    use crate::learn::words;

    fn swapped(pick: &str) -> Record {
        let size = Size::new(9).unwrap();
        let mut game = Game::new(Settings::default().with_size(size).with_opening(Opening::Swap));
        for step in ["e5", "a1", "e6", pick] {
            game.answer(step.parse().unwrap(), Default::default()).unwrap();
        }
        Record::from_game(&game, ["Ada", "Bob"])
    }

    #[test]
    fn neither_a_throwaway_in_a_lost_game_nor_the_move_that_is_blamed_is_called_good() {
        let record = gomoku_records::read(b"(;RU[Renju];B[hh];W[aa];B[hg];W[oo])")
            .unwrap()
            .records
            .remove(0);
        let found =
            ["best 500 500 / /", "good 480 300 / g7 /", "best 980 980 / /", "good 20 5 / g7 /"];
        let review =
            Review::new(turns(&record).into_iter().zip(found.map(|text| text.parse().unwrap())));
        let headlines = [2, 3, 4].map(|number| headline(&review, number));
        assert_eq!(
            headlines,
            [Headline::TurningPoint, Headline::Judged(Verdict::Best), Headline::AlreadyLost]
        );
    }

    #[test]
    fn an_undo_keeps_the_deeper_review() {
        let mut record = gomoku_records::read(b"(;RU[Renju];B[hh])").unwrap().records.remove(0);
        let turns = turns(&record);
        let review = |text: &str| Review::new(turns.iter().cloned().zip(text.parse()));
        save(&mut record, &review("best 500 500 / /"));
        let (earlier, deeper) = (record.clone(), review("best 700 700 / /"));
        save(&mut record, &deeper);
        set_thoroughness(&mut record, Thoroughness(2));
        replace(&mut record, earlier);
        assert_eq!((load(&record, &turns), thoroughness(&record)), (Some(deeper), Thoroughness(2)));
    }

    #[test]
    fn an_undo_takes_no_verdicts_along_to_other_steps() {
        let mut record = swapped("take white");
        let (turns, stop) = (turns(&record), AtomicBool::new(false));
        let review =
            run(&turns, &opening(&record), &|_: &Game| Findings::default(), &stop, &mut |_| {})
                .unwrap();
        save(&mut record, &review);
        replace(&mut record, swapped("take black"));
        assert_eq!(load(&record, &turns), None);
    }

    #[test]
    fn a_review_deepens_a_step_at_a_time_and_judges_the_opening_again() {
        let (record, kept, stop) =
            (swapped("take white"), |_: &Game| Findings::default(), AtomicBool::new(false));
        let review = run(&turns(&record), &opening(&record), &kept, &stop, &mut |_| {}).unwrap();
        let (range, mut heard) = ([Thoroughness::USUAL, Thoroughness(1)], Vec::new());
        deepen(
            &review,
            &opening(&record),
            range,
            &kept,
            &stop,
            &mut |_| {},
            &mut |deeper, thoroughness| {
                heard.push((thoroughness, deeper.opening().len(), deeper == review));
            },
        );
        assert_eq!(heard, [(Thoroughness(1), review.opening().len(), false)]);
    }

    #[test]
    fn verdicts_on_an_opening_are_kept_until_its_steps_change() {
        let mut record = swapped("take white");
        let (turns, root) = (turns(&record), record.root());
        let kept = |_: &Game| Findings::default();
        let review =
            run(&turns, &opening(&record), &kept, &AtomicBool::new(false), &mut |_| {}).unwrap();
        let said = words::steps(&review, 3);
        assert!(
            said[1].starts_with("Turning point: Play White: ")
                && said[1].ends_with("Better: Play Black")
        );
        assert!(said[0].contains("% for its player") && said[1].contains("% for the chooser."));
        let verdicts = [1, 2, 3].map(|number| headline(&review, number).verdict());
        assert_eq!(verdicts, [None, None, Some(review.opening()[0].verdict)]);
        assert!(review.opening()[0].verdict.is_fault(), "a start so good for Black is a gift");
        save(&mut record, &review);
        assert_eq!(load(&record, &turns).as_ref(), Some(&review));

        let mut other = swapped("take black");
        save(&mut other, &review);
        other.set_values(other.root(), STEPS, record.values(root, STEPS));
        assert_eq!(load(&other, &turns), None);

        // This is how version 1 stores it.
        save(&mut record, &Review::new(review.moves().to_vec()));
        assert_eq!(record.get(root, STEPS), None);
        assert_eq!(load(&record, &turns).unwrap().moves(), review.moves());
    }
}
