//! One ordinary move: what the player notices this time, and how it then chooses.

use gomoku_rules::Game;
use rand::RngExt;

use super::{
    Player, Turn,
    instinct::{self, Eye},
    notice,
    reading::Depth,
};
use crate::board::{Board, Cell, CellSet};

impl Player {
    pub(super) fn stone(&mut self, game: &Game, board: &mut Board, turn: Turn<'_>) -> Cell {
        let (skill, style) = (self.options.strength().skill(), self.options.style);
        let overlooked = notice::overlooked(game, board, skill, &mut self.random);
        let [is_alert, sees_forks, weighs, reads] =
            [skill.threes, skill.forks, skill.forks, skill.reads]
                .map(|chance| overlooked.is_none() && self.random.random_ratio(chance, 100));
        let choices = match overlooked {
            Some(points) => {
                let moves = board.plausible_moves();
                board.avoiding(moves, points)
            }
            None if reads || !is_alert => board.sensible_moves(),
            None if sees_forks => self.fork_choices(board, turn),
            None => instinct::lively_choices(board, style),
        };
        let choices = self.without_past_mistakes(game, board, choices);
        let choices = board.avoiding(choices, self.excluded);
        if reads || weighs {
            return self.read(
                board,
                choices,
                if reads { Depth::Full } else { Depth::OnePly },
                turn,
            );
        }
        Eye { style, whim: skill.whim, is_alert }.pick(board, choices, &mut self.random)
    }

    fn without_past_mistakes(&self, game: &Game, board: &mut Board, choices: CellSet) -> CellSet {
        let mistakes = self.lessons.mistakes(game.board());
        if !(choices - mistakes).is_empty() {
            return choices - mistakes;
        }
        let others = board.sensible_moves() - mistakes;
        if others.is_empty() { choices } else { others }
    }
}
