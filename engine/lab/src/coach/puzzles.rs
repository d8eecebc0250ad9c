//! Whether a position makes a puzzle, and what that puzzle teaches.

use gomoku_engine::{
    coach::{self, Goal, Means, Proof, Puzzle, RowKind, Shape, Solution, Theme},
    lab,
};
use gomoku_rules::{Color, Game, Move, Rule};

use super::confirm::{self, REFUTATION, passed, solve, successors};

/// A puzzle is solved, and its win shown to be the shortest, within this many nodes, so that
/// judging a move is quick.
const NODES: u64 = 8_000;
/// With more moves than this that stop the fours, it is not worth asking which of them hold.
const MOST_CANDIDATES: usize = 4;

/// The win in `game`, if it asks something of a player. It has not been confirmed.
pub(super) fn win(game: &Game) -> Option<Puzzle> {
    let proof = shortest(game, Means::ThreesAndFours)?;
    let (first, moves) = proof.attack(game)?;
    let by_fours = shortest(game, Means::Fours).is_some_and(|fours| fours.moves() == moves);
    let means = if by_fours { Means::Fours } else { Means::ThreesAndFours };
    let rows = coach::rows(game);
    // A forced first move asks nothing, and nor does a row that is open at both ends.
    let is_forced = moves > 1 && rows.iter().any(|row| row.kind == RowKind::Four);
    let is_obvious = Shape::made_by(game, game.to_move(), first) >= Some(Shape::OpenFour)
        && rows.iter().any(|row| row.color == game.to_move() && row.points.len() > 1);
    let puzzle = Puzzle::new(game.clone(), u8::try_from(moves).ok()?, means);
    if is_forced || is_obvious { None } else { annotated(puzzle) }
}

/// A win with its solution and its themes.
pub(super) fn annotated(mut puzzle: Puzzle) -> Option<Puzzle> {
    let Solution::Win(proof) = solve(&puzzle.game, puzzle.means, 100 * NODES) else { return None };
    puzzle.solution = proof.line(&puzzle.game);
    let (attacks, defenses) = shapes(&puzzle.game, &puzzle.solution);
    let others = [
        (
            Theme::CounterFour,
            defenses.iter().rev().skip(1).any(|made| made.is_some_and(Shape::holds_four)),
        ),
        (Theme::Trap, attacks.contains(&Shape::Trap)),
        (Theme::AvoidFoul, has_tempting_foul(&puzzle)),
    ];
    puzzle.themes = puzzle.themes_of_win(attacks.into_iter().find(|shape| shape.is_decisive()));
    puzzle.themes.extend(others.into_iter().filter(|of| of.1).map(|of| of.0));
    Some(puzzle)
}

/// The threat in `game` as a puzzle, without its solution.
pub(super) fn threat(game: &Game) -> Option<Puzzle> {
    let passed = passed(game);
    let proof = shortest(&passed, Means::Fours)?;
    let (attacks, _) = shapes(&passed, &proof.line(&passed));
    let mut puzzle = Puzzle::new(game.clone(), proof.moves().try_into().ok()?, Means::Fours);
    puzzle.goal = Goal::Defend;
    puzzle.themes.extend(match attacks.first()? {
        Shape::Five => Some(Theme::BlockFour),
        Shape::OpenFour => Some(Theme::BlockThree),
        Shape::Trap => None,
        _ => Some(Theme::StopFours),
    });
    puzzle.themes.extend(attacks.contains(&Shape::Trap).then_some(Theme::AvoidFoul));
    Some(puzzle)
}

/// `threat` with the solution `defense`, if that seems to be the only one. It has not been confirmed.
pub(super) fn defended(mut threat: Puzzle, defense: Move) -> Option<Puzzle> {
    let (game, attacker) = (&threat.game, threat.game.to_move().other());
    // A four only gains time, and the threat may come back.
    let is_four =
        Shape::made_by(game, game.to_move(), defense.point()?).is_some_and(Shape::holds_four);
    let loses = |after: &Game, means, moves| {
        matches!(lab::solve_within(after, attacker, means, moves, NODES / 4), Solution::Win(_))
    };
    let candidates = successors(game).filter(|(_, after)| !loses(after, Means::Fours, u8::MAX));
    let candidates: Vec<_> = candidates.take(MOST_CANDIDATES + 1).collect();
    let (_, right) = candidates.iter().find(|&&(played, _)| played == defense)?;
    let is_right_or_loses = |(played, after): &(Move, Game)| {
        *played == defense || loses(after, REFUTATION.means, REFUTATION.moves)
    };
    let is_puzzle = !is_four
        && candidates.len() <= MOST_CANDIDATES
        && candidates.iter().all(is_right_or_loses)
        && matches!(solve(right, Means::ThreesAndFours, NODES), Solution::NoneExists);
    threat.solution = vec![defense];
    is_puzzle.then_some(threat)
}

pub(super) fn shortest(game: &Game, means: Means) -> Option<Proof> {
    match confirm::solve(game, means, NODES) {
        Solution::Win(proof) if proof.is_shortest() => Some(proof),
        _ => None,
    }
}

/// What the attacker's moves along `line` make, and what each of the defender's does.
fn shapes(game: &Game, line: &[Move]) -> (Vec<Shape>, Vec<Option<Shape>>) {
    let (mut now, mut attacks, mut defenses) = (game.clone(), Vec::new(), Vec::new());
    for &played in line {
        let made = played.point().and_then(|point| Shape::made_by(&now, now.to_move(), point));
        if now.to_move() == game.to_move() {
            attacks.extend(made)
        } else {
            defenses.push(made)
        }
        now.play(played).ok();
    }
    (attacks, defenses)
}

/// Whether a forbidden point would win as quickly in freestyle.
fn has_tempting_foul(Puzzle { game, moves, .. }: &Puzzle) -> bool {
    game.forbidden_points().into_iter().any(|(point, _)| {
        let settings = game.settings().with_rule(Rule::Freestyle);
        let mut free = Game::from_position(settings, game.board().clone(), Color::Black);
        let rest = |free: &Game| {
            lab::solve_within(free, Color::Black, Means::ThreesAndFours, moves - 1, NODES)
        };
        free.play(point.into()).is_ok()
            && (free.outcome().is_some() || matches!(rest(&free), Solution::Win(_)))
    })
}
