//! Follows an opening's table, and says what it wants next.

use crate::{
    Answer, Board, Color, Opening, Pick, Prompt, Seat, Zone, proposals,
    stage::{BLACK, Stage, Task, WHITE},
};

/// How far an opening has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Procedure {
    table: &'static [Stage],
    done: usize,
    black: Seat,
    pub(crate) declared: Option<u16>,
}

impl Procedure {
    pub(crate) fn new(opening: Opening) -> Self {
        Self { table: opening.stages(), done: 0, black: Seat::First, declared: None }
    }

    pub(crate) fn is_over(self) -> bool {
        self.ahead().is_empty()
    }

    pub(crate) fn is_free_play(self) -> bool {
        matches!(self.ahead(), [] | [(_, Task::Stone(Zone::Anywhere))])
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

    pub(crate) fn prompt(self, board: &Board, to_move: Color) -> Prompt {
        let Some(&(actor, task)) = self.ahead().first() else { return Prompt::Move };
        match task {
            Task::Stone(zone) => {
                let in_row = |stage: &&Stage| stage.0 == actor && matches!(stage.1, Task::Stone(_));
                let laid = self.table[..self.done].iter().rev().take_while(in_row).count() as u8;
                let left = self.ahead().iter().take_while(in_row).count() as u8;
                Prompt::Stone { zone, number: laid + 1, of: laid + left }
            }
            Task::Choose => Prompt::Choice(&[BLACK, WHITE]),
            Task::ChooseOr(picks, _) => Prompt::Choice(picks),
            Task::Declare(limit) => {
                let mut until =
                    self.ahead().iter().take_while(|row| row.1 != Task::ProposeDeclared);
                let due = until.any(|row| matches!(row.1, Task::Stone(_))).then_some(to_move);
                Prompt::Number { most: proposals::most(board, due).min(limit) }
            }
            Task::Propose(count) => Prompt::Proposals { count },
            Task::ProposeDeclared => Prompt::Proposals { count: self.declared.unwrap_or(1) },
            Task::Keep => Prompt::Keep,
        }
    }

    /// Moves on past a legal `answer`.
    pub(crate) fn advance(&mut self, answer: &Answer) {
        let Some(&(actor, task)) = self.ahead().first() else { return };
        self.done += 1;
        match *answer {
            Answer::Take(Pick::Color(color)) if color != actor => self.black = self.black.other(),
            Answer::Take(Pick::Two | Pick::Ten) if let Task::ChooseOr(_, table) = task => {
                (self.table, self.done) = (table, 0);
            }
            Answer::Declare(number) => self.declared = Some(number),
            Answer::Take(_) | Answer::Play(_) | Answer::Propose(_) | Answer::Keep(_) => {}
        }
    }

    fn ahead(self) -> &'static [Stage] {
        &self.table[self.done..]
    }
}
