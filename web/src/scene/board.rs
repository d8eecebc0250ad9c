//! The stones, and the marks on the points.

use std::collections::BTreeMap;

use gomoku_app::{
    learn::drill::{Attempt, Stage},
    play::{
        opening::Draft,
        panel::{Guide, Mark, Tap},
    },
    tr, words,
};
use gomoku_engine::coach::Clue;
use gomoku_rules::{Color, Game, Move, Point};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
pub(crate) struct Board {
    size: u8,
    stars: Vec<String>,
    /// The colour of each stone that no move has put down, by point.
    set_up: BTreeMap<String, &'static str>,
    moves: Vec<Played>,
    winning: Vec<String>,
    /// The stones of the shape that lost the game.
    foul: Vec<String>,
    /// By point. One on a stone is drawn over it.
    marks: BTreeMap<String, Marked>,
    proposals: Vec<String>,
    /// The colour of the next stone.
    color: &'static str,
    tap: Option<Tap>,
}

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
struct Played {
    /// A pass has none.
    point: Option<String>,
    color: &'static str,
    /// What the list of moves shows.
    short: String,
    /// What a screen reader says.
    label: String,
}

#[derive(Serialize, TS)]
struct Marked {
    /// Its classes in `board.css`.
    look: String,
    /// The number on it, or nothing.
    text: String,
    /// What a screen reader says of the point.
    label: String,
}

impl Board {
    pub(crate) fn new(game: &Game, draft: &Draft, tap: Option<Tap>) -> Self {
        let played = |((color, played), number): ((Color, Move), usize)| Played {
            point: played.point().map(|point| point.to_string()),
            color: color.name(),
            short: words::played(played),
            label: words::numbered_move(number, color, played),
        };
        let (size, guide) = (game.settings().size, Guide::leading(game, draft.points()));
        let marked = |point: Point| {
            let mark = guide.mark(size, point)?;
            let (look, text) = match mark {
                Mark::Forbidden => ("forbidden".into(), String::new()),
                Mark::Outside => ("shaded".into(), String::new()),
                Mark::Proposal(number) => {
                    (format!("proposal {}", game.to_move()), number.to_string())
                }
                Mark::Twin(_) => ("twin".into(), String::new()),
            };
            Some((point.to_string(), Marked { look, text, label: mark.label() }))
        };
        let is_played =
            |point: Point| game.moves().any(|(_, played)| played.point() == Some(point));
        let is_set_up = game.board().stones().count()
            > game.moves().filter_map(|(_, played)| played.point()).count();
        let set_up = game.board().stones().filter(|&(point, _)| is_set_up && !is_played(point));
        Self {
            set_up: set_up.map(|(point, color)| (point.to_string(), color.name())).collect(),
            size: size.get(),
            stars: names(&size.star_points()),
            moves: game.moves().zip(1..).map(played).collect(),
            winning: names(&game.winning_lines().concat()),
            foul: game.foul().map(|foul| names(&foul.stones)).unwrap_or_default(),
            marks: game.board().vacant_points().filter_map(marked).collect(),
            proposals: names(&guide.proposals),
            color: game.to_move().name(),
            tap,
        }
    }

    /// The board of an exercise, with its hints, and the answer or what a wrong move leads to.
    pub(crate) fn of_attempt(attempt: &Attempt, draft: &Draft) -> Self {
        let game = &attempt.game;
        let mut board = Self::new(game, draft, Tap::of(game).filter(|_| attempt.may_move()));
        let mut mark = |point: Point, look: &str, text: String, label: String| {
            board.marks.insert(point.to_string(), Marked { look: look.into(), text, label });
        };
        if let Some(Move::Place(played)) =
            attempt.exercise.played().filter(|_| game == attempt.exercise.position())
        {
            mark(played, "forbidden", String::new(), tr!("point-played"));
        }
        for clue in attempt.shown_clues() {
            let (points, look) = match clue {
                Clue::Stones(stones) => (stones.as_slice(), "hinted"),
                Clue::Play(Move::Place(point)) => (std::slice::from_ref(point), "better"),
                Clue::AimFor(_) | Clue::Stop(_) | Clue::Play(Move::Pass) | Clue::Line(_) => {
                    continue;
                }
            };
            points.iter().for_each(|&point| mark(point, look, String::new(), tr!("hint")));
        }
        let colors = [game.to_move(), game.to_move().other()].into_iter().cycle();
        for ((played, color), number) in attempt.shown_line().into_iter().zip(colors).zip(1..) {
            let is_wrong = number == 1 && matches!(attempt.stage, Stage::Wrong(_));
            let look = format!("proposal {color}{}", if is_wrong { " foul" } else { "" });
            if let Move::Place(point) = played {
                mark(point, &look, number.to_string(), words::numbered_move(number, color, played));
            }
        }
        board
    }
}

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
