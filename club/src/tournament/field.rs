//! The players to be paired, with what the earlier rounds mean for each.

use std::{cmp::Reverse, collections::HashMap};

use gomoku_protocol::club::Number;

use super::{
    Lineup, Tournament,
    round::{Breach, COMPUTER, Kind, Pairing, Round},
    seats::Seats,
};

/// Two indices into a [`Field`].
pub(super) type Pair = [usize; 2];

#[derive(Clone, Debug, Default)]
pub(super) struct Entrant {
    pub(super) number: Number,
    pub(super) halves: i32,
    /// How many rounds they took part in.
    pub(super) rounds: i32,
    pub(super) lacks_device: bool,
    seats: Seats,
    /// How often they met each entrant.
    met: Vec<i32>,
    /// Whether they had the first seat when they last met each entrant.
    began_against: Vec<bool>,
}

/// The entrants are in the order of their seeds. An odd field is made even with [`COMPUTER`], last,
/// and to meet it is to have the bye.
#[derive(Clone, Debug)]
pub(super) struct Field {
    pub(super) entrants: Vec<Entrant>,
    has_stand_in: bool,
    meetings_allowed: i32,
}

impl Field {
    /// Gives no field for fewer than two players.
    pub(super) fn new(tournament: &Tournament, lineup: &Lineup) -> Option<Self> {
        let mut numbers = tournament.seeded(lineup.players.iter().copied());
        if numbers.len() < 2 {
            return None;
        }
        if numbers.len() % 2 == 1 {
            numbers.push(COMPUTER);
        }
        let indices: HashMap<_, _> = numbers.iter().copied().zip(0..).collect();
        let entrant = |&number| Entrant {
            number,
            lacks_device: lineup.without_device.contains(&number),
            met: vec![0; numbers.len()],
            began_against: vec![false; numbers.len()],
            ..Entrant::default()
        };
        let mut entrants: Vec<Entrant> = numbers.iter().map(entrant).collect();
        for own in tournament.rounds.iter().flat_map(Round::by_player) {
            let Some(&index) = indices.get(&own.player) else { continue };
            let entrant: &mut Entrant = &mut entrants[index];
            entrant.halves += i32::from(own.halves);
            if matches!(own.kind, Kind::HalfBye | Kind::RoundOff) {
                continue;
            }
            entrant.rounds += 1;
            if let Some(seat) = own.seat {
                entrant.seats.take(seat);
            }
            if let Some(&opponent) = indices.get(&own.opponent) {
                entrant.met[opponent] += 1;
                entrant.began_against[opponent] = own.seat == Some(0);
            }
        }
        let meetings_allowed = tournament.meetings_allowed() as i32;
        Some(Self { entrants, has_stand_in: lineup.has_stand_in, meetings_allowed })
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

    /// How many more times these two are to meet.
    pub(super) fn meetings_left(&self, pair: Pair) -> usize {
        (self.meetings_allowed - self.meetings(pair)).max(0) as usize
    }

    /// Whether these two are to play their second game of a double round robin.
    pub(super) fn is_return_game(&self, pair: Pair) -> bool {
        self.meetings(pair) > 0 && self.meetings_left(pair) > 0
    }

    /// How many games entrant `index` has left against the first `among` entrants.
    pub(super) fn games_left(&self, index: usize, among: usize) -> usize {
        let others = (0..among).filter(|&other| other != index);
        others.map(|other| self.meetings_left([index, other])).sum()
    }

    /// No more rounds than this can be paired before somebody meets an opponent again.
    pub(super) fn rounds_possible(&self) -> usize {
        (0..self.len()).map(|index| self.games_left(index, self.len())).min().unwrap_or(0)
    }

    /// The seat rules that `pair` breaks in this order (up to 4), and its dislike of it (up to 6).
    pub(super) fn seat_cost(&self, pair: Pair) -> (i32, i32) {
        if !self.is_played(pair) {
            return (0, 0);
        }
        let [first, second] = pair.map(|index| self.entrants[index].seats);
        (first.breaches(0) + second.breaches(1), first.dislike(0) + second.dislike(1))
    }

    /// Puts `pair` in its better order. Scores play no part, so later rounds' seats can be foreseen.
    pub(super) fn seated(&self, [a, b]: Pair) -> Pair {
        let (low, high) = (a.min(b), a.max(b));
        if self.is_return_game([a, b]) {
            return if self.entrants[low].began_against[high] { [high, low] } else { [low, high] };
        }
        // Where both orders are as good, the higher seed must not always be first.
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
    pub(super) fn round_of(&self, pairs: &[Pair]) -> Round {
        let mut pairs = pairs.to_vec();
        pairs.sort_by_key(|&pair| {
            let [a, b] = pair.map(|index| self.entrants[index].halves);
            (self.is_bye(pair), Reverse((a.max(b), a.min(b))), pair[0].min(pair[1]))
        });
        let mut round = Round::default();
        for &pair in &pairs {
            let players = pair.map(|index| self.entrants[index].number);
            if self.is_played(pair) {
                round.pairings.push(Pairing::new(players));
            } else {
                round.bye = players.into_iter().find(|&number| number != COMPUTER);
            }
        }
        round
    }

    /// The rules that `next` would break as the next round of `tournament`.
    pub(super) fn breaches(tournament: &Tournament, next: &Round) -> Vec<Breach> {
        let tables = next.pairings.iter().map(|pairing| pairing.players);
        let pairs: Vec<_> = tables.chain(next.bye.map(|player| [player, COMPUTER])).collect();
        let has_stand_in = next.bye.is_none();
        let lineup = Lineup { players: pairs.concat(), has_stand_in, ..Lineup::default() };
        let Some(field) = Self::new(tournament, &lineup) else { return Vec::new() };
        let index = |number| field.entrants.iter().position(|entrant| entrant.number == number);
        let pairs = pairs.into_iter().filter_map(|[a, b]| Some([index(a)?, index(b)?]));
        pairs.flat_map(|pair| field.breaches_by(pair)).collect()
    }

    fn breaches_by(&self, pair: Pair) -> Vec<Breach> {
        let mut breaches = Vec::new();
        if self.meetings_left(pair) == 0 {
            breaches.push(match pair.map(|index| self.entrants[index].number) {
                [COMPUTER, player] | [player, COMPUTER] => Breach::SecondBye(player),
                [first, second] => Breach::MeetAgain(first, second),
            });
        }
        // The seats of a return game are nobody's choice.
        let has_choice = self.is_played(pair) && !self.is_return_game(pair);
        for (seat, index) in pair.into_iter().enumerate().filter(|_| has_choice) {
            let Entrant { number, seats, .. } = self.entrants[index];
            breaches.extend(seats.is_third_running(seat).then_some(Breach::SeatThreeTimes(number)));
            breaches.extend(seats.unbalances(seat).then_some(Breach::SeatImbalance(number)));
        }
        breaches
    }
}
