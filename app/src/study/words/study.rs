//! What the study board says of a position.

use gomoku_records::Mark;
use gomoku_rules::{Answer, Game, Pick};

use crate::tr;
use crate::words::{color, step_taken};

/// The steps of the opening that came with the last move of `game`, a sentence each. Players go
/// by the colour that they held at the time.
pub fn steps_taken(game: &Game) -> Vec<String> {
    let history = game.history();
    let last_move = history.iter().rposition(|ply| ply.answer.played().is_some()).unwrap_or(0);
    let describe = |index: usize| {
        let mut before = game.clone();
        before.rewind(index);
        let held = before.color_of(history[index].seat);
        let by = color(held);
        match &history[index].answer {
            Answer::Take(Pick::Color(taken)) if *taken == held => {
                Some(tr!("took-same", color = by))
            }
            Answer::Take(Pick::Color(taken)) => {
                Some(tr!("took-other", color = by, other = color(*taken)))
            }
            other => step_taken(&by, other),
        }
    };
    (last_move..history.len())
        .filter(|&index| history[index].is_opening())
        .filter_map(describe)
        .collect()
}

pub fn mark(mark: Mark) -> String {
    match mark {
        Mark::Circle => tr!("mark-circle"),
        Mark::Triangle => tr!("mark-triangle"),
        Mark::Square => tr!("mark-square"),
        _ => tr!("mark-cross"),
    }
}
