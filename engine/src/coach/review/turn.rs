//! A move with the position that it was played in.

use gomoku_rules::{Board, Color, Game, Move, Rule, Settings};

use crate::coach::Outlook;

/// One move of a game to review. Turns need not follow from each other, or be legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    position: Game,
    played: Move,
    pub(super) is_opening_stone: bool,
}

impl Turn {
    /// `color` plays on `board`.
    pub fn new(rule: Rule, board: Board, color: Color, played: Move) -> Self {
        let position = Game::from_position(Settings::default().with_rule(rule), board, color);
        Self { position, played, is_opening_stone: false }
    }

    /// This turn as a stone of an opening, which is not meant to be the strongest and is not judged
    /// as a move.
    #[must_use]
    pub fn in_opening(self) -> Self {
        Self { is_opening_stone: true, ..self }
    }

    /// Every stone and pass of `game`.
    pub fn all_of(game: &Game) -> Vec<Self> {
        let turns = game.history().iter().enumerate().filter_map(|(index, step)| {
            let played = step.answer.played()?;
            let mut before = game.clone();
            before.rewind(index);
            let turn = Self::new(game.settings().rule, before.board().clone(), step.color, played);
            Some(Self { is_opening_stone: !step.is_free_play(), ..turn })
        });
        turns.collect()
    }

    /// The position before the move, without its history.
    pub fn position(&self) -> &Game {
        &self.position
    }

    /// The position after the move, even if that is illegal.
    pub fn result(&self) -> Game {
        let mut game = self.position.clone();
        if game.play(self.played).is_err() {
            let mut board = game.board().clone();
            self.played.point().into_iter().for_each(|at| board.set(at, Some(self.color())));
            game = Game::from_position(game.settings(), board, self.color().other());
        }
        game
    }

    /// Who moved.
    pub fn color(&self) -> Color {
        self.position.to_move()
    }

    /// The move.
    pub fn played(&self) -> Move {
        self.played
    }

    /// Black's chance, from an outlook of the mover's.
    pub(super) fn for_black(&self, outlook: Outlook) -> f32 {
        if self.color() == Color::Black { outlook.chance() } else { 1.0 - outlook.chance() }
    }
}
