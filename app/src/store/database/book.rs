//! The engine's own analysis of the 26 openings, which `gomoku-lab book` makes. The explorer shows
//! it together with the analysis that the player has kept.

use std::{collections::HashMap, sync::LazyLock};

use gomoku_engine::coach::{Candidate, Findings, Mirrors, Outlook, Topic};
use gomoku_rules::{Board, Color, Game, NamedOpening, Point, Rule, Size};

use super::kept::{Kept, Place};

/// By the key of a position, its findings as kept analysis writes them.
static SHIPPED: LazyLock<HashMap<i64, String>> =
    LazyLock::new(|| include_str!("book.txt").lines().filter_map(entry).collect());

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// The best first. Those that only lead to the named openings have no value.
    pub moves: Vec<(Point, Option<Outlook>)>,
    /// It is Renju if nothing is known under the game's own rule.
    pub rule: Rule,
}

impl Kept {
    /// Where the store cannot be read, the shipped analysis is all.
    pub fn book(&self, game: &Game) -> Book {
        let (topic, own_rule) = (Topic::of(game), game.settings().rule);
        let kept = self.look_up(&topic).unwrap_or_default().found;
        let rule = if kept.candidates.is_empty() { Rule::Renju } else { own_rule };
        let (place, mut found) =
            (Place::new(rule, game.board().clone(), game.to_move()), Findings::default());
        // Values by the steps to come are not to be mixed with those of ordinary play.
        if kept.candidates.is_empty() || Place::of(&topic).key() == place.key() {
            found = shipped(&place);
            found.merge(&place.successors(|next| Ok(shipped(next))).unwrap_or_default());
        }
        found.merge(&kept);
        let valued = found.candidates.iter().map(|best| (best.point, Some(best.outlook)));
        let mut moves: Vec<_> = valued.collect();
        for point in ways_to_openings(game.board()) {
            if moves.iter().all(|&(known, _)| known != point) {
                moves.push((point, None));
            }
        }
        Book { moves, rule }
    }
}

fn shipped(place: &Place) -> Findings {
    SHIPPED.get(&place.key()).and_then(|text| place.read(text)).unwrap_or_default()
}

/// The first or the second stone of each named opening, where `board` has only those before it.
fn ways_to_openings(board: &Board) -> impl Iterator<Item = Point> {
    let (mirrors, stones) = (Mirrors::of(board), Vec::from_iter(board.stones()));
    let next = move |opening: NamedOpening| match (&stones[..], opening.stones(board.size())) {
        ([], [first, ..]) => Some(first),
        (&[stone], [first, second, _]) if stone == (first, Color::Black) => {
            Some(mirrors.leader(second))
        }
        _ => None,
    };
    NamedOpening::ALL.into_iter().filter(|_| board.size() == Size::default()).filter_map(next)
}

/// Reads a line such as `h8 h9 h10: g9 450 14, i8 400 14`.
fn entry(line: &str) -> Option<(i64, String)> {
    let (moves, replies) = line.split_once(": ").filter(|_| !line.starts_with('#'))?;
    let empty = Place::new(Rule::Renju, Board::new(Size::default()), Color::Black);
    let place =
        moves.split(' ').try_fold(empty, |at, played| Some(at.after(played.parse().ok()?)))?;
    let reply = |text: &str| {
        let [point, outlook, depth] = text.split(' ').collect::<Vec<_>>()[..] else { return None };
        let (point, outlook): (Point, _) = (point.parse().ok()?, outlook.parse().ok()?);
        Some(Candidate { point, outlook, line: vec![point.into()], depth: depth.parse().ok()? })
    };
    let candidates: Vec<_> = replies.split(", ").map(reply).collect::<Option<_>>()?;
    let (depth, rest) = candidates.last().map(|last| (last.depth, Some(last.outlook)))?;
    Some((place.key(), place.write(&Findings { candidates, depth, rest })))
}
