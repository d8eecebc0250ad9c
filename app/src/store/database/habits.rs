//! What one player does in the openings whose steps were recorded.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use gomoku_records::{Position, Record};
use gomoku_rules::{Answer, Color, Game, Move, Pick, Point};

use super::{
    error::{DatabaseError, Result},
    handle::Database,
    search::Query,
};

/// Only so many of the newest games are read.
const MOST_GAMES: usize = 500;

/// How often something happened, of how many times that it could have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Frequency {
    pub times: u32,
    pub of: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Habits {
    /// For each next stone that an opening rule asked for, how often the player laid or offered it.
    pub laid: BTreeMap<Point, Frequency>,
    /// The player's swaps in this position, and at every step of the games that reached it.
    pub swaps_here: Frequency,
    pub swaps: Frequency,
    /// How often the player chose to offer ten moves here.
    pub tens: u32,
    /// The moves that the player offered here, the commonest first.
    pub offers: Vec<(Point, u32)>,
}

impl Frequency {
    fn count(&mut self, has_happened: bool) {
        (self.times, self.of) = (self.times + u32::from(has_happened), self.of + 1);
    }
}

impl Habits {
    fn add(&mut self, record: &Record, color: Color, asked: &Position) {
        // Where no choice is recorded, the players may well have swapped all the same.
        let has_choice =
            |node| record.steps_after(node).iter().any(|step| matches!(step, Answer::Take(_)));
        if !record.main_line().any(has_choice) {
            return;
        }
        let mut games = record.main_line().map(|node| record.game_at(node));
        let last = games.find(Game::is_free_play);
        let last = last.unwrap_or_else(|| record.game_at(record.end_of_line(record.root())));
        // A record that lacks a number or its proposals has left its opening, and its seats with it.
        if last.settings().opening != record.settings().opening {
            return;
        }
        let (seat, mut game) = (last.seat_of(color), Game::new(last.settings().with_clock(None)));
        for ply in last.history() {
            let position = Position::of(game.board(), game.to_move());
            let (is_here, is_theirs) = (position.key() == asked.key(), ply.seat == seat);
            let turned = |point: Point| {
                asked.moves_for(position.canonical_move(point.into())).last()?.point()
            };
            match &ply.answer {
                &Answer::Take(pick) if is_theirs => {
                    let is_swap = pick == Pick::Color(game.color_of(seat).other());
                    self.swaps.count(is_swap);
                    if is_here {
                        self.swaps_here.count(is_swap);
                        self.tens += u32::from(pick == Pick::Ten);
                    }
                }
                Answer::Propose(points) if is_theirs && is_here => {
                    for point in points.iter().filter_map(|&point| turned(point)) {
                        match self.offers.iter_mut().find(|offer| offer.0 == point) {
                            Some((_, times)) => *times += 1,
                            None => self.offers.push((point, 1)),
                        }
                    }
                }
                &(Answer::Play(Move::Place(point)) | Answer::Keep(point)) if is_here => {
                    // The stone that is kept is one that the other seat offered.
                    let is_laid = is_theirs != matches!(ply.answer, Answer::Keep(_));
                    turned(point)
                        .into_iter()
                        .for_each(|at| self.laid.entry(at).or_default().count(is_laid));
                }
                Answer::Play(_)
                | Answer::Keep(_)
                | Answer::Take(_)
                | Answer::Declare(_)
                | Answer::Propose(_) => {}
            }
            if game.answer(ply.answer.clone(), Default::default()).is_err() {
                break;
            }
        }
    }
}

impl Database {
    /// The habits of the player that the query's filter names, in the games that reached its position.
    pub fn habits(&self, query: &Query, stop: &AtomicBool) -> Result<Habits> {
        let mut habits = Habits::default();
        let Some((board, to_move)) = &query.position else { return Ok(habits) };
        let colors: HashMap<_, _> = self.read(|db| query.filter.seats(db))?.into_iter().collect();
        for game in self.search(query, stop)?.into_iter().take(MOST_GAMES) {
            if stop.load(Relaxed) {
                return Err(DatabaseError::Cancelled);
            }
            // A game whose file has just gone is no reason to say nothing of the others.
            if let (Ok((opened, _)), Some(&color)) = (self.open(game, None), colors.get(&game)) {
                habits.add(
                    opened.notebook(self.home(), 0).record(),
                    color,
                    &Position::of(board, *to_move),
                );
            }
        }
        habits.offers.sort_by_key(|&(point, times)| (Reverse(times), point));
        Ok(habits)
    }
}
