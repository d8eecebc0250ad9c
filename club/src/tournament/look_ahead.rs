//! Keeps a small Swiss out of dead ends: pairings after which some later round must break a rule.

use super::field::{Field, Pair};

/// A larger field has many more opponents than an evening has rounds.
const LARGEST_FIELD: usize = 16;
/// The steps for trying the future of one pairing, and for the whole search.
const STEPS_EACH: u32 = 5_000;
const STEPS: u32 = 200_000;

/// The cheapest pairing found that lets `rounds_after` be paired, if `best` does not.
pub(super) fn way_round(
    field: &Field,
    best: &[Pair],
    rounds_after: usize,
    cost: impl Fn(Pair) -> i32,
) -> Option<Vec<Pair>> {
    if field.len() > LARGEST_FIELD || !best.iter().all(|&pair| field.keeps_the_rules(pair)) {
        return None;
    }
    let choices = |a| {
        let pairs = (a + 1..field.len()).map(|b| [a, b]).filter(|&p| field.keeps_the_rules(p));
        let mut choices: Vec<_> = pairs.map(|pair| (i64::from(cost(pair)), pair)).collect();
        choices.sort_unstable();
        choices
    };
    let mut search = Search {
        everybody: (1 << field.len()) - 1,
        rounds_after: rounds_after.min(field.rounds_possible().saturating_sub(1)),
        steps: STEPS,
        cheapest: None,
    };
    let mut future = field.clone();
    if search.leads_on(&mut future, best) {
        return None;
    }
    let choices: Vec<_> = (0..field.len()).map(choices).collect();
    search.try_all(&mut future, &choices, search.everybody, &mut Vec::new(), 0);
    search.cheapest.map(|(_, pairs)| pairs)
}

/// A set of entrants, a bit for each.
type Set = u32;

struct Search {
    everybody: Set,
    rounds_after: usize,
    steps: u32,
    cheapest: Option<(i64, Vec<Pair>)>,
}

impl Search {
    /// Completes `pairs`, which have cost `spent`, in each way that may be the cheapest.
    fn try_all(
        &mut self,
        field: &mut Field,
        choices: &[Vec<(i64, Pair)>],
        unpaired: Set,
        pairs: &mut Vec<Pair>,
        spent: i64,
    ) {
        if self.steps == 0 || self.cheapest.as_ref().is_some_and(|(least, _)| spent >= *least) {
            return;
        }
        self.steps -= 1;
        if unpaired == 0 {
            if self.leads_on(field, pairs) {
                self.cheapest = Some((spent, pairs.clone()));
            }
            return;
        }
        for &(cost, pair) in &choices[unpaired.trailing_zeros() as usize] {
            if let Some(unpaired) = without(unpaired, pair) {
                pairs.push(pair);
                self.try_all(field, choices, unpaired, pairs, spent + cost);
                pairs.pop();
            }
        }
    }

    /// Whether the later rounds were found to be possible after `pairs`.
    fn leads_on(&mut self, field: &mut Field, pairs: &[Pair]) -> bool {
        match pairs.split_first() {
            Some((&pair, rest)) => {
                field.supposing(field.seated(pair), |field| self.leads_on(field, rest))
            }
            None => {
                self.completes(field, 0, self.rounds_after, self.steps.saturating_sub(STEPS_EACH))
            }
        }
    }

    /// Whether `unpaired` and then `rounds` more can be paired before the steps are down to `floor`.
    fn completes(&mut self, field: &mut Field, unpaired: Set, rounds: usize, floor: u32) -> bool {
        if unpaired == 0 {
            return rounds == 0 || self.completes(field, self.everybody, rounds - 1, floor);
        }
        if self.steps <= floor {
            return false;
        }
        self.steps -= 1;
        let a = unpaired.trailing_zeros() as usize;
        (a + 1..field.len()).any(|b| {
            without(unpaired, [a, b]).filter(|_| field.keeps_the_rules([a, b])).is_some_and(
                |rest| {
                    field.supposing(field.seated([a, b]), |field| {
                        self.completes(field, rest, rounds, floor)
                    })
                },
            )
        })
    }
}

/// `set` less `pair`, if it has both.
fn without(set: Set, [a, b]: Pair) -> Option<Set> {
    let both = 1 << a | 1 << b;
    (set & both == both).then_some(set & !both)
}
