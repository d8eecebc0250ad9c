//! Follows an opening's table, and says what it wants next.

use crate::{Answer, Board, Color, Opening, Pick, Prompt, Seat, Zone, proposals};

/// A row of an opening's table: the colour whose holder acts, and what it does.
pub(crate) type Stage = (Color, Task);

pub(crate) const BLACK: Pick = Pick::Color(Color::Black);
pub(crate) const WHITE: Pick = Pick::Color(Color::White);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    /// Place the next stone.
    Stone(Zone),
    /// Take a colour.
    Choose,
    /// Take one of these. A pick that is no colour goes on with the other table.
    ChooseOr(&'static [Pick], &'static [Stage]),
    /// Declare a number of proposals, up to this one.
    Declare(u16),
    Propose(u16),
    ProposeDeclared,
    /// Play one of the proposals.
    Keep,
}

impl Task {
    /// How many lines a board needs for this task.
    pub(crate) fn lines_needed(self) -> u8 {
        match self {
            Self::Stone(Zone::Within(side)) => side,
            Self::Stone(Zone::Outside(side)) => side + 1,
            Self::ChooseOr(_, table) => {
                table.iter().map(|(_, task)| task.lines_needed()).max().unwrap_or(0)
            }
            _ => 0,
        }
    }
}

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
        match (answer, task) {
            (&Answer::Take(Pick::Color(color)), _) if color != actor => {
                self.black = self.black.other()
            }
            (Answer::Take(Pick::Color(_)), _) => {}
            (&Answer::Declare(number), _) => self.declared = Some(number),
            (_, Task::ChooseOr(_, table)) => (self.table, self.done) = (table, 0),
            _ => {}
        }
    }

    fn ahead(self) -> &'static [Stage] {
        &self.table[self.done..]
    }
}
