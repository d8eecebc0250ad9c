//! Round robins: by a fixed schedule while the field stays as it began, and else round by round.

use std::collections::{BTreeSet, HashSet};

use super::field::{Field, Pair};
use super::matching;
use super::round::{COMPUTER, Number, Round};

/// In a larger field that has changed, counting the rounds by pairing them would take too long.
const LARGEST_FORESEEN: usize = 32;

/// The seated pairs of the round after `rounds`, if a game is left.
pub(super) fn pair(field: &Field, rounds: &[Round]) -> Option<Vec<Pair>> {
    if is_on_schedule(field, rounds) {
        return (rounds.len() < field.len() - 1).then(|| scheduled(field.len(), rounds.len()));
    }
    let players = field.players().len();
    let left = games_left(field);
    let most = left.iter().copied().max().filter(|&most| most > 0)?;
    let due = due(field, rounds);
    // Those with the most games left play first, since each round that they miss adds one.
    let urgency = |index: usize| (256 - (most - left[index]).min(255)) as i32;
    let pairs = matching::heaviest(players, |a, b| {
        (field.meetings([a, b]) == 0).then(|| {
            let (breaches, dislike) = field.seat_cost(field.seated([a, b]));
            let is_due = due.contains(&[a, b].map(|index| field.entrants[index].number));
            ((urgency(a) + urgency(b)) << 19) - (breaches << 10) + 16 * i32::from(is_due) - dislike
        })
    });
    let idle = (0..players).filter(|index| !pairs.as_flattened().contains(index));
    let mut byes = idle.filter_map(|index| Some([index, field.bye()?]));
    let bye = byes.find(|&pair| field.meetings(pair) == 0);
    Some(pairs.iter().copied().chain(bye).map(|pair| field.seated(pair)).collect())
}

/// How many rounds it takes, with `rounds`. Once the field has changed, a stand-in's seats may
/// shift that by one, and for a large field it is the least that it can take.
pub(super) fn total_rounds(mut field: Field, rounds: &[Round]) -> usize {
    if is_on_schedule(&field, rounds) {
        return field.len() - 1;
    }
    if field.len() > LARGEST_FORESEEN {
        let left = games_left(&field);
        let by_tables = (left.iter().sum::<usize>() / 2).div_ceil(left.len() / 2);
        return rounds.len() + left.into_iter().fold(by_tables, usize::max);
    }
    let players: Vec<_> = field.players().iter().map(|player| player.number).collect();
    let mut rounds = rounds.to_vec();
    while let Some(pairs) = pair(&field, &rounds) {
        rounds.push(field.propose(&pairs).round);
        let Some(next) = Field::new(&rounds, &players, false) else { break };
        field = next;
    }
    rounds.len()
}

fn games_left(field: &Field) -> Vec<usize> {
    let players = field.players().len();
    (0..players).map(|index| field.unmet(index, players)).collect()
}

/// Round `round` of the circle method for an even `count`. The last entrant stays put while the
/// others go round, and everybody changes seats in all rounds but one at most.
fn scheduled(count: usize, round: usize) -> Vec<Pair> {
    let circle = count - 1;
    let round = round % circle;
    let pair = |step: usize| match step {
        0 if round.is_multiple_of(2) => [round, circle],
        0 => [circle, round],
        _ => {
            let [ahead, behind] = [round + step, round + circle - step].map(|place| place % circle);
            if step.is_multiple_of(2) { [ahead, behind] } else { [behind, ahead] }
        }
    };
    (0..count / 2).map(pair).collect()
}

fn is_on_schedule(field: &Field, rounds: &[Round]) -> bool {
    let is_kept = |(index, round): (usize, &Round)| {
        let met: HashSet<_> = round.games().map(|game| [game.player, game.opponent]).collect();
        scheduled(field.len(), index).into_iter().all(|[a, b]| {
            met.contains(&[a.min(b), a.max(b)].map(|index| field.entrants[index].number))
        })
    };
    rounds.len() < field.len() && rounds.iter().enumerate().all(is_kept)
}

/// Who would meet now had nobody left, in both orders. Keeping to that wastes no round.
fn due(field: &Field, rounds: &[Round]) -> HashSet<[Number; 2]> {
    let earlier = rounds.iter().flat_map(Round::games).map(|game| game.player);
    let present = field.players().iter().map(|player| player.number);
    let mut numbers = Vec::from_iter(earlier.chain(present).collect::<BTreeSet<_>>());
    if numbers.len() % 2 == 1 {
        numbers.push(COMPUTER);
    }
    let pairs = scheduled(numbers.len(), rounds.len()).into_iter();
    pairs.flat_map(|[a, b]| [[numbers[a], numbers[b]], [numbers[b], numbers[a]]]).collect()
}
