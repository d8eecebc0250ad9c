//! Round robins: by a fixed schedule while the field stays as it began, and else round by round.

use std::collections::HashSet;

use gomoku_protocol::club::Number;

use super::{
    Lineup, Tournament,
    field::{Field, Pair},
    matching,
    round::{COMPUTER, Round},
};

/// In a larger field that has changed, counting the rounds by pairing them would take too long.
const LARGEST_FORESEEN: usize = 32;

/// The seated pairs of the next round, if a game is left.
pub(super) fn pair(field: &Field, tournament: &Tournament) -> Option<Vec<Pair>> {
    let begun = tournament.rounds.len();
    if is_on_schedule(field, tournament) {
        let seated = |pair| if field.is_return_game(pair) { field.seated(pair) } else { pair };
        let pairs = scheduled(field.len(), begun).into_iter().map(seated);
        return (begun < scheduled_rounds(field, tournament)).then(|| pairs.collect());
    }
    let players = field.players().len();
    let left = games_left(field);
    let most = left.iter().copied().max().filter(|&most| most > 0)?;
    let due = due(field, tournament);
    // Those with the most games left play first, since each round that they miss adds one.
    let urgency = |index: usize| (256 - (most - left[index]).min(255)) as i32;
    let pairs = matching::heaviest(players, |a, b| {
        (field.meetings_left([a, b]) > 0).then(|| {
            let (breaches, dislike) = field.seat_cost(field.seated([a, b]));
            let is_due = due.contains(&[a, b].map(|index| field.entrants[index].number));
            let is_first_game = !field.is_return_game([a, b]);
            let welcome = 32 * i32::from(is_first_game) + 16 * i32::from(is_due) - dislike;
            ((urgency(a) + urgency(b)) << 19) - (breaches << 10) + welcome
        })
    });
    let idle = (0..players).filter(|index| !pairs.as_flattened().contains(index));
    let mut byes = idle.filter_map(|index| Some([index, field.bye()?]));
    let bye = byes.find(|&pair| field.meetings_left(pair) > 0);
    Some(pairs.iter().copied().chain(bye).map(|pair| field.seated(pair)).collect())
}

/// How many rounds it takes in all. Once the field has changed, a stand-in's seats may
/// shift that by one, and for a large field it is the least that it can take.
pub(super) fn total_rounds(mut field: Field, tournament: &Tournament, lineup: &Lineup) -> usize {
    if is_on_schedule(&field, tournament) {
        return scheduled_rounds(&field, tournament);
    }
    if field.len() > LARGEST_FORESEEN {
        let left = games_left(&field);
        let by_tables = (left.iter().sum::<usize>() / 2).div_ceil(left.len() / 2);
        return tournament.rounds.len() + left.into_iter().fold(by_tables, usize::max);
    }
    let mut future = tournament.clone();
    while let Some(pairs) = pair(&field, &future) {
        future.rounds.push(field.round_of(&pairs));
        let Some(next) = Field::new(&future, lineup) else { break };
        field = next;
    }
    future.rounds.len()
}

fn scheduled_rounds(field: &Field, tournament: &Tournament) -> usize {
    tournament.meetings_allowed() * (field.len() - 1)
}

fn games_left(field: &Field) -> Vec<usize> {
    let players = field.players().len();
    (0..players).map(|index| field.games_left(index, players)).collect()
}

/// Round `round` of the circle method for an even `count`. The last entrant stays put while the
/// others go round, and everybody changes seats in all rounds but one at most.
fn scheduled(count: usize, round: usize) -> Vec<Pair> {
    let circle = count - 1;
    // The return games begin one round further on, or somebody would have a seat three times running.
    let round = (round + round / circle) % circle;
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

fn is_on_schedule(field: &Field, tournament: &Tournament) -> bool {
    let is_kept = |(index, round): (usize, &Round)| {
        let met: HashSet<_> = round.by_player().map(|own| [own.player, own.opponent]).collect();
        scheduled(field.len(), index).into_iter().all(|[a, b]| {
            met.contains(&[a.min(b), a.max(b)].map(|index| field.entrants[index].number))
        })
    };
    let rounds = &tournament.rounds;
    rounds.len() <= scheduled_rounds(field, tournament) && rounds.iter().enumerate().all(is_kept)
}

/// Who would meet now had nobody left, in both orders. Keeping to that wastes no round.
fn due(field: &Field, tournament: &Tournament) -> HashSet<[Number; 2]> {
    let rounds = &tournament.rounds;
    let earlier = rounds.iter().flat_map(Round::by_player).map(|own| own.player);
    let present = field.players().iter().map(|player| player.number);
    let mut numbers = tournament.seeded(earlier.chain(present));
    if numbers.len() % 2 == 1 {
        numbers.push(COMPUTER);
    }
    let pairs = scheduled(numbers.len(), rounds.len()).into_iter();
    pairs.flat_map(|[a, b]| [[numbers[a], numbers[b]], [numbers[b], numbers[a]]]).collect()
}
