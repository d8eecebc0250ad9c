//! The stones, and what the game's prompt makes of each point.

use gomoku_app::{tr, words};
use gomoku_rules::{Color, Game, Move, Point, Prompt};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Board {
    size: u8,
    stars: Vec<String>,
    moves: Vec<Played>,
    winning: Vec<String>,
    marks: Vec<Mark>,
    /// The colour of the next stone.
    color: &'static str,
    /// What a tap does, if anything.
    tap: Option<Tap>,
}

#[derive(Serialize)]
struct Played {
    /// `None` for a pass.
    point: Option<String>,
    color: &'static str,
    /// For the list, and for a screen reader.
    short: String,
    label: String,
}

#[derive(Serialize)]
struct Mark {
    point: String,
    kind: Kind,
    /// What a screen reader says of the point.
    label: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Forbidden,
    /// Outside the zone.
    Shaded,
    /// Numbered in the order of the marks.
    Proposal,
    /// Symmetrical to a proposal.
    Twin,
    /// Part of the shape that lost the game.
    Foul,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Tap {
    Answer,
    /// Answers, on a proposal only.
    Keep,
    /// Adds the point to the proposals, or takes it out.
    Draft,
}

impl Board {
    pub(super) fn new(game: &Game, may_answer: bool, draft: &[Point]) -> Self {
        let played = |(index, (color, played)): (usize, (Color, Move))| Played {
            point: played.point().map(|point| point.to_string()),
            color: color.name(),
            short: words::played(played),
            label: words::numbered_move(index + 1, color, played),
        };
        let size = game.settings().size;
        Self {
            size: size.get(),
            stars: size.star_points().into_iter().map(|point| point.to_string()).collect(),
            moves: game.moves().enumerate().map(played).collect(),
            winning: game.winning_lines().concat().iter().map(Point::to_string).collect(),
            marks: marks(game, draft),
            color: game.to_move().name(),
            tap: game.prompt().filter(|_| may_answer).and_then(|prompt| match prompt {
                Prompt::Keep => Some(Tap::Keep),
                Prompt::Proposals { .. } => Some(Tap::Draft),
                _ => prompt.wants_stone().then_some(Tap::Answer),
            }),
        }
    }
}

fn marks(game: &Game, draft: &[Point]) -> Vec<Mark> {
    let size = game.settings().size;
    let mark = |point: Point, kind, label| Mark { point: point.to_string(), kind, label };
    let proposals = |points: &[Point]| -> Vec<Mark> {
        let numbered = points.iter().zip(1..);
        numbered
            .map(|(&at, number)| mark(at, Kind::Proposal, tr!("web-proposal", number = number)))
            .collect()
    };
    match game.prompt() {
        Some(Prompt::Stone { zone, .. }) => {
            let (outside, label) =
                (size.points().filter(|&at| !zone.contains(size, at)), tr!("web-outside"));
            outside.map(|at| mark(at, Kind::Shaded, label.clone())).collect()
        }
        Some(Prompt::Proposals { .. }) => {
            let twins = game.symmetrical_to(draft).into_iter();
            let twins =
                twins.map(|(at, of)| mark(at, Kind::Twin, tr!("web-twin", point = of.to_string())));
            proposals(draft).into_iter().chain(twins).collect()
        }
        Some(Prompt::Keep) => proposals(game.proposals()),
        None => {
            let stones = game.foul().into_iter().flat_map(|foul| foul.stones);
            stones.map(|at| mark(at, Kind::Foul, String::new())).collect()
        }
        _ => {
            let forbidden = game.forbidden_points().into_iter();
            forbidden.map(|(at, _)| mark(at, Kind::Forbidden, tr!("point-forbidden"))).collect()
        }
    }
}
