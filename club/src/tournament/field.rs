//! The players to be paired, with what the earlier rounds mean for each.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::round::{Breach, COMPUTER, Number, Pairing, Proposal, Round};
use super::seats::Seats;

/// Two indices into a [`Field`].
pub(super) type Pair = [usize; 2];

#[derive(Clone, Debug, Default)]
pub(super) struct Entrant {
    pub(super) number: Number,
    pub(super) halves: i32,
    /// How many rounds they took part in.
    pub(super) rounds: i32,
    seats: Seats,
    /// How often they met each entrant.
    met: Vec<i32>,
}

/// An odd field is made even with [`COMPUTER`], last. To meet it is to have the bye.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) entrants: Vec<Entrant>,
    has_stand_in: bool,
}

impl Field {
    /// `None` for fewer than two players.
    pub(super) fn new(rounds: &[Round], players: &[Number], has_stand_in: bool) -> Option<Self> {
        let mut numbers = Vec::new();
        let mut indices = HashMap::new();
        for &number in players.iter().filter(|&&number| number != COMPUTER) {
            indices.entry(number).or_insert_with(|| {
                numbers.push(number);
                numbers.len() - 1
            });
        }
        if numbers.len() < 2 {
            return None;
        }
        if numbers.len() % 2 == 1 {
            indices.insert(COMPUTER, numbers.len());
            numbers.push(COMPUTER);
        }
        let entrant =
            |&number| Entrant { number, met: vec![0; numbers.len()], ..Entrant::default() };
        let mut entrants: Vec<_> = numbers.iter().map(entrant).collect();
        for game in rounds.iter().flat_map(Round::games) {
            let Some(&index) = indices.get(&game.player) else { continue };
            let entrant = &mut entrants[index];
            entrant.halves += i32::from(game.halves.unwrap_or(0));
            entrant.rounds += 1;
            if let Some(seat) = game.seat {
                entrant.seats.take(seat);
            }
            if let Some(&opponent) = indices.get(&game.opponent) {
                entrant.met[opponent] += 1;
            }
        }
        Some(Self { entrants, has_stand_in })
    }

    /// How many entrants there are: an even number.
    pub(super) fn len(&self) -> usize {
        self.entrants.len()
    }

    /// The entrants without the bye.
    pub(super) fn players(&self) -> &[Entrant] {
        &self.entrants[..self.bye().unwrap_or(self.len())]
    }

    pub(super) fn bye(&self) -> Option<usize> {
        let last = self.len() - 1;
        (self.entrants[last].number == COMPUTER).then_some(last)
    }

    fn is_bye(&self, [a, b]: Pair) -> bool {
        self.bye() == Some(a.max(b))
    }

    fn is_played(&self, pair: Pair) -> bool {
        self.has_stand_in || !self.is_bye(pair)
    }

    pub(super) fn meetings(&self, [a, b]: Pair) -> i32 {
        self.entrants[a.min(b)].met[a.max(b)]
    }

    /// How many of the first `among` entrants are still new to entrant `index`.
    pub(super) fn unmet(&self, index: usize, among: usize) -> usize {
        (0..among).filter(|&other| other != index && self.meetings([index, other]) == 0).count()
    }

    /// No more rounds than this can be paired before somebody meets an opponent again.
    pub(super) fn rounds_possible(&self) -> usize {
        (0..self.len()).map(|index| self.unmet(index, self.len())).min().unwrap_or(0)
    }

    /// The seat rules that `pair` breaks in this order (up to 4), and its dislike of it (up to 6).
    pub(super) fn seat_cost(&self, pair: Pair) -> (i32, i32) {
        if !self.is_played(pair) {
            return (0, 0);
        }
        let [first, second] = pair.map(|index| self.entrants[index].seats);
        (first.breaches(0) + second.breaches(1), first.dislike(0) + second.dislike(1))
    }

    /// `pair` in its better order. Scores play no part, so later rounds' seats can be foreseen.
    pub(super) fn seated(&self, [a, b]: Pair) -> Pair {
        let (low, high) = (a.min(b), a.max(b));
        // Where both orders are as good, those who joined early must not always be first.
        let [one, other] =
            if (a + b) % 2 == 1 { [[low, high], [high, low]] } else { [[high, low], [low, high]] };
        if self.seat_cost(other) < self.seat_cost(one) { other } else { one }
    }

    pub(super) fn keeps_the_rules(&self, pair: Pair) -> bool {
        self.meetings(pair) == 0 && self.seat_cost(self.seated(pair)).0 == 0
    }

    /// Runs `then` on the field as it will be once the seated `pair` has met.
    pub(super) fn supposing<T>(&mut self, pair: Pair, then: impl FnOnce(&mut Self) -> T) -> T {
        let before = pair.map(|index| self.entrants[index].seats);
        let (low, high) = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        self.entrants[low].met[high] += 1;
        for (seat, index) in pair.into_iter().enumerate() {
            if self.is_played(pair) && self.bye() != Some(index) {
                self.entrants[index].seats.take(seat);
            }
        }
        let result = then(self);
        self.entrants[low].met[high] -= 1;
        for (index, seats) in pair.into_iter().zip(before) {
            self.entrants[index].seats = seats;
        }
        result
    }

    /// The round in which the seated `pairs` meet.
    pub(super) fn propose(&self, pairs: &[Pair]) -> Proposal {
        let mut pairs = pairs.to_vec();
        pairs.sort_by_key(|&pair| {
            let [a, b] = pair.map(|index| self.entrants[index].halves);
            (self.is_bye(pair), Reverse((a.max(b), a.min(b))), pair[0].min(pair[1]))
        });
        let mut round = Round::default();
        for &pair in &pairs {
            let players = pair.map(|index| self.entrants[index].number);
            if self.is_played(pair) {
                round.pairings.push(Pairing { players, halves: None });
            } else {
                round.bye = players.into_iter().find(|&number| number != COMPUTER);
            }
        }
        Proposal { round, breaches: pairs.iter().flat_map(|&pair| self.breaches(pair)).collect() }
    }

    fn breaches(&self, pair: Pair) -> Vec<Breach> {
        let mut breaches = Vec::new();
        if self.meetings(pair) > 0 {
            breaches.push(match pair.map(|index| self.entrants[index].number) {
                [COMPUTER, player] | [player, COMPUTER] => Breach::SecondBye(player),
                [first, second] => Breach::MeetAgain(first, second),
            });
        }
        for (seat, index) in pair.into_iter().enumerate().filter(|_| self.is_played(pair)) {
            let Entrant { number, seats, .. } = self.entrants[index];
            breaches.extend(seats.is_third_running(seat).then_some(Breach::SeatThreeTimes(number)));
            breaches.extend(seats.unbalances(seat).then_some(Breach::SeatImbalance(number)));
        }
        breaches
    }
}
