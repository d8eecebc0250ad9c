//! The stones, and the panel's marks on the points.

use std::collections::BTreeMap;

use gomoku_app::{
    play::panel::{Guide, Mark, Panel, Tap},
    words,
};
use gomoku_rules::{Color, Game, Move, Point};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[ts(optional_fields = nullable)]
pub(super) struct Board {
    size: u8,
    stars: Vec<String>,
    moves: Vec<Played>,
    winning: Vec<String>,
    /// The stones of the shape that lost the game.
    foul: Vec<String>,
    /// The marks on vacant points, by point.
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
    /// Its class in `board.css`.
    look: &'static str,
    /// What a screen reader says of the point.
    label: String,
}

impl Board {
    pub(super) fn new(game: &Game, panel: &Panel) -> Self {
        let played = |((color, played), number): ((Color, Move), usize)| Played {
            point: played.point().map(|point| point.to_string()),
            color: color.name(),
            short: words::played(played),
            label: words::numbered_move(number, color, played),
        };
        let (size, guide) = (game.settings().size, Guide::leading(game, panel.draft.points()));
        let marked = |point: Point| {
            let mark = guide.mark(size, point)?;
            let look = match mark {
                Mark::Forbidden => "forbidden",
                Mark::Outside => "shaded",
                Mark::Proposal(_) => "proposal",
                Mark::Twin(_) => "twin",
            };
            Some((point.to_string(), Marked { look, label: mark.label() }))
        };
        Self {
            size: size.get(),
            stars: names(&size.star_points()),
            moves: game.moves().zip(1..).map(played).collect(),
            winning: names(&game.winning_lines().concat()),
            foul: game.foul().map(|foul| names(&foul.stones)).unwrap_or_default(),
            marks: game.board().vacant_points().filter_map(marked).collect(),
            proposals: names(&guide.proposals),
            color: game.to_move().name(),
            tap: panel.tap(),
        }
    }
}

fn names(points: &[Point]) -> Vec<String> {
    points.iter().map(Point::to_string).collect()
}
