//! The answers that are worth weighing.

use gomoku_rules::{Answer, Game, Point, Prompt};
use rand::{Rng, seq::IteratorRandom};

use super::{Planner, worth::last_choice_follows};
use crate::{
    board::{Board, Cell},
    mirrors::Mirrors,
    score::Score,
};

/// Beyond this many proposals, Black's worst is bad after any named opening.
const MOST_DECLARED: u16 = 12;
/// An early stone is drawn from this many of the likeliest moves.
const EARLY_STONES: usize = 8;
/// The least that it leaves to the colour of the next stone, where it can.
const ROOM: Score = 50;

impl Planner<'_> {
    /// Legal answers to any prompt but that for proposals. Of stones, the likeliest `width`.
    pub(super) fn candidates(&mut self, game: &Game, width: usize) -> Vec<Answer> {
        match game.prompt() {
            Some(Prompt::Stone { .. }) => {
                let evens = last_choice_follows(game);
                let mut points = if evens { self.by_evenness(game) } else { self.by_policy(game) };
                let mirrors = Mirrors::of(game.board());
                keep_distinct(&mut points, width, |point| mirrors.twins(point).collect());
                points.into_iter().map(Answer::from).collect()
            }
            Some(Prompt::Choice(picks)) => picks.iter().map(|&pick| pick.into()).collect(),
            Some(Prompt::Number { most }) => {
                (1..=most.min(MOST_DECLARED)).map(Answer::Declare).collect()
            }
            Some(Prompt::Keep) => game.proposals().iter().copied().map(Answer::Keep).collect(),
            _ => Vec::new(),
        }
    }

    /// The likeliest `width` moves that may be proposed together.
    pub(super) fn distinct_moves(&mut self, game: &Game, width: usize) -> Vec<Point> {
        let mut points = self.by_policy(game);
        keep_distinct(&mut points, width, |point| {
            game.symmetrical_to(&[point]).into_iter().map(|(twin, _)| twin).collect()
        });
        points
    }

    /// A stone that the same seat will follow with another. It only makes openings differ.
    pub(super) fn early_stone(&mut self, game: &Game, random: &mut impl Rng) -> Option<Point> {
        let points = self.by_policy(game).into_iter();
        // A first stone near the centre is too strong to be made up for.
        let last = game.settings().size.get() - 1;
        let inset = |line: u8| line.min(last - line);
        let is_aside = |at: &Point| (1..=3).contains(&inset(at.column()).min(inset(at.row())));
        let aside = points.clone().filter(|point| game.last_move().is_none() && is_aside(point));
        if let Some(point) = aside.choose(random) {
            return Some(point);
        }
        // The next stone can always be played badly enough, but not always well enough.
        let mut board = Board::of(game);
        let leaves_room = |point: &Point| {
            board.make((*point).into());
            let guess = self.searcher.guess(&board);
            board.unmake();
            guess >= ROOM
        };
        let roomy = points.clone().filter(leaves_room).take(EARLY_STONES).choose(random);
        roomy.or_else(|| points.take(EARLY_STONES).choose(random))
    }

    /// The points that the prompt allows, as the network ranks them.
    pub(super) fn by_policy(&mut self, game: &Game) -> Vec<Point> {
        let mut board = Board::of(game);
        let mut cells = board.legal_among(board.vacant());
        if let Some(Prompt::Stone { zone, .. }) = game.prompt() {
            let size = board.size();
            cells = cells
                & size.points().filter(|&at| zone.contains(size, at)).map(Cell::from).collect();
        }
        let mut ranked = self.searcher.rank(&board, cells);
        // The network has learned to rank only the points near stones.
        ranked.sort_by_key(|ranked| !board.near_stones().contains(ranked.cell()));
        ranked.iter().filter_map(|ranked| ranked.cell().point()).collect()
    }

    /// The points that the prompt allows, by how even the network finds the position after each.
    fn by_evenness(&mut self, game: &Game) -> Vec<Point> {
        let (mut board, mut points) = (Board::of(game), self.by_policy(game));
        points.sort_by_cached_key(|&point| {
            board.make(point.into());
            let guess = self.searcher.guess(&board);
            board.unmake();
            guess.abs()
        });
        points
    }
}

/// `point`, or the same move in another orientation of the board.
pub(super) fn any_image(game: &Game, point: Point, random: &mut impl Rng) -> Point {
    let mirrors = Mirrors::of(game.board());
    let images = mirrors.twins(point);
    images.filter(|&image| game.allows(&image.into()).is_ok()).choose(random).unwrap_or(point)
}

/// Keeps the first `width` points that are not twins of earlier ones.
fn keep_distinct(points: &mut Vec<Point>, width: usize, twins: impl Fn(Point) -> Vec<Point>) {
    let (mut kept, mut barred) = (0, Vec::new());
    points.retain(|&point| {
        let is_kept = kept < width && !barred.contains(&point);
        if is_kept {
            kept += 1;
            barred.extend(twins(point));
        }
        is_kept
    });
}
