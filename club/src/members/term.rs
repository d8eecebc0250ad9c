//! The table of a term, and the members' ratings.

use std::{cmp::Reverse, collections::HashMap};

use serde::{Deserialize, Serialize};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period},
};

use super::{Members, name_key};

/// Glicko-2 starts everybody here.
pub(crate) const NEW_RATING: i32 = 1500;

/// What the term needs to know of an evening.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PastEvening {
    /// It names the evening's folder, and sorts by time.
    pub id: String,
    /// This is empty for the club that has no name.
    pub club: String,
    pub title: String,
    pub date: String,
    /// Each player's name and half points, the best first. A removed member's name is empty.
    pub players: Vec<(String, u16)>,
    /// Each game that was played: two indices into `players`, and the half points of the first.
    pub games: Vec<[u16; 3]>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TermRow {
    /// Members with equal points share a rank.
    pub rank: u32,
    pub name: String,
    /// The term's score, in half points.
    pub halves: u32,
    pub evenings: u32,
    pub games: u32,
    /// Glicko-2 over all terms, with each evening as a rating period.
    pub rating: i32,
}

impl Members {
    /// A row for every member, the best first. `evenings` are this club's, the oldest first, and
    /// whoever played in one is a member.
    pub fn term(&self, evenings: &[PastEvening]) -> Vec<TermRow> {
        let named = |name: &str| TermRow { name: name.to_owned(), ..TermRow::default() };
        let mut rows: Vec<_> = self.members.iter().map(|member| named(&member.name)).collect();
        let mut row_of = HashMap::new();
        for (row, member) in self.members.iter().enumerate() {
            row_of.extend(member.keys().map(|key| (key, row)));
        }
        let mut ratings = Vec::new();
        for evening in evenings {
            let row = |(name, _): &(String, u16)| {
                (!name.is_empty()).then(|| {
                    *row_of.entry(name_key(name)).or_insert_with(|| {
                        rows.push(named(name));
                        rows.len() - 1
                    })
                })
            };
            let present: Vec<_> = evening.players.iter().map(row).collect();
            ratings.resize(rows.len(), Glicko2Rating::new());
            let games = rate(&mut ratings, &present, &evening.games);
            if evening.id > self.last_term_ended {
                count(&mut rows, &present, evening, &games);
            }
        }
        ratings.resize(rows.len(), Glicko2Rating::new());
        for (row, rating) in rows.iter_mut().zip(ratings) {
            row.rating = rating.rating.round() as i32;
        }
        rows.sort_by_cached_key(|row| (Reverse((row.halves, row.rating)), name_key(&row.name)));
        let mut above = 0;
        for equals in rows.chunk_by_mut(|a, b| a.halves == b.halves) {
            equals.iter_mut().for_each(|row| row.rank = above + 1);
            above += equals.len() as u32;
        }
        rows
    }
}

/// Rates one evening, whose players have the rows `present`. Returns how many games each row had.
fn rate(ratings: &mut [Glicko2Rating], present: &[Option<usize>], games: &[[u16; 3]]) -> Vec<u32> {
    let mut results = vec![Vec::new(); ratings.len()];
    for &[first, second, halves] in games {
        let rows = [first, second].map(|at| present.get(usize::from(at)).copied().flatten());
        let outcomes = match halves {
            0 => [Outcomes::LOSS, Outcomes::WIN],
            1 => [Outcomes::DRAW; 2],
            _ => [Outcomes::WIN, Outcomes::LOSS],
        };
        // Two names that were merged may have met. A removed member counts as a newcomer.
        for seat in [0, 1].into_iter().filter(|_| rows[0] != rows[1]) {
            let opponent = rows[1 - seat].map_or_else(Glicko2Rating::new, |row| ratings[row]);
            rows[seat].inspect(|&row| results[row].push((opponent, outcomes[seat])));
        }
    }
    for (rating, results) in ratings.iter_mut().zip(&results) {
        *rating = glicko2_rating_period(rating, results, &Glicko2Config::new());
    }
    results.iter().map(|results| results.len() as u32).collect()
}

fn count(rows: &mut [TermRow], present: &[Option<usize>], evening: &PastEvening, games: &[u32]) {
    let mut is_counted = vec![false; rows.len()];
    for (&row, &(_, halves)) in present.iter().zip(&evening.players) {
        let Some(row) = row else { continue };
        rows[row].halves += u32::from(halves);
        if !std::mem::replace(&mut is_counted[row], true) {
            rows[row].evenings += 1;
            rows[row].games += games[row];
        }
    }
}
