//! Follows an opening's table, and says what it wants next.

use crate::{Answer, Color, Opening, Pick, Seat};

/// What a game wants next from the seat to act.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Prompt {
    /// The opening is over: a stone anywhere, or a pass where the rule has one.
    Move,
    /// A stone of the opening, of the colour to move.
    Stone {
        /// Which of the stones that this seat lays in a row, from 1.
        number: u8,
        /// How many it lays in a row.
        of: u8,
    },
    /// One of these.
    Choice(&'static [Pick]),
}

impl Prompt {
    /// Whether an [`Answer::Play`] is due.
    pub const fn wants_stone(self) -> bool {
        matches!(self, Self::Move | Self::Stone { .. })
    }
}

/// A row of an opening's table: the colour whose holder acts, and what it does.
pub(crate) type Stage = (Color, Task);

pub(crate) const BLACK: Pick = Pick::Color(Color::Black);
pub(crate) const WHITE: Pick = Pick::Color(Color::White);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Stone,
    /// Take a colour.
    Choose,
    /// Take one of these. A pick that is no colour goes on with the other table.
    ChooseOr(&'static [Pick], &'static [Stage]),
}

/// How far an opening has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Procedure {
    table: &'static [Stage],
    done: usize,
    black: Seat,
}

impl Procedure {
    pub(crate) fn new(opening: Opening) -> Self {
        Self { table: opening.stages(), done: 0, black: Seat::First }
    }

    pub(crate) fn is_over(self) -> bool {
        self.ahead().is_empty()
    }

    pub(crate) fn colors_settled(self) -> bool {
        !self.ahead().iter().any(|(_, task)| matches!(task, Task::Choose | Task::ChooseOr(..)))
    }

    pub(crate) fn seat_of(self, color: Color) -> Seat {
        if color == Color::Black { self.black } else { self.black.other() }
    }

    /// The colour whose holder must act.
    pub(crate) fn actor(self, to_move: Color) -> Color {
        self.ahead().first().map_or(to_move, |&(actor, _)| actor)
    }

    pub(crate) fn prompt(self) -> Prompt {
        let Some(&(actor, task)) = self.ahead().first() else { return Prompt::Move };
        match task {
            Task::Stone => {
                let in_row = |stage: &&Stage| stage.0 == actor && matches!(stage.1, Task::Stone);
                let laid = self.table[..self.done].iter().rev().take_while(in_row).count() as u8;
                let left = self.ahead().iter().take_while(in_row).count() as u8;
                Prompt::Stone { number: laid + 1, of: laid + left }
            }
            Task::Choose => Prompt::Choice(&[BLACK, WHITE]),
            Task::ChooseOr(picks, _) => Prompt::Choice(picks),
        }
    }

    /// Moves on past a legal `answer`.
    pub(crate) fn advance(&mut self, answer: &Answer) {
        let Some(&(actor, task)) = self.ahead().first() else { return };
        self.done += 1;
        match (answer, task) {
            (&Answer::Take(Pick::Color(color)), _) if color != actor => {
                self.black = self.black.other()
            }
            (Answer::Take(Pick::Color(_)), _) => {}
            (_, Task::ChooseOr(_, table)) => (self.table, self.done) = (table, 0),
            _ => {}
        }
    }

    fn ahead(self) -> &'static [Stage] {
        &self.table[self.done..]
    }
}
