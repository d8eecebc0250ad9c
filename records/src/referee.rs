//! Takes recorded moves through [`Game`], and goes on where a record leaves the rules.

use std::time::Duration;

use gomoku_rules::{
    Answer, Board, Color, Game, IllegalAction, Move, Opening, Pick, Prompt, Settings,
};

use crate::{BadMove, Key, NodeId, Record, info::parse_seconds, properties::Properties};

/// How a record departs from a legal game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    Illegal(IllegalAction),
    /// Stones were set up, or a colour moved out of turn, after play had begun.
    Rearranged,
}

/// After a [`Breach`], play goes on in a new [`Game`] that starts from the stones as they stand.
pub(crate) struct Referee {
    pub(crate) game: Game,
}

impl Referee {
    pub(crate) fn new(settings: Settings) -> Self {
        Self { game: Game::new(settings) }
    }

    /// Applies all that `node` holds: set-up stones, then its move, then steps of the opening.
    pub(crate) fn enter(&mut self, record: &Record, node: NodeId) -> Option<Breach> {
        let rearranged = self.set_up(record.properties(node));
        let spent = record.get(node, Key::SPENT).and_then(|time| parse_seconds(&time));
        let breach = record.played(node).and_then(|(color, played)| {
            // A move no longer fits only if a caller has set up a stone on its point.
            self.play(color, played, spent.unwrap_or_default()).unwrap_or(Some(Breach::Rearranged))
        });
        let mut steps = record.timed_steps(node);
        let refusal = steps.find_map(|(answer, spent)| self.game.answer(answer, spent).err());
        rearranged.or(breach).or(refusal.map(Breach::Illegal))
    }

    fn set_up(&mut self, properties: &Properties) -> Option<Breach> {
        if !properties.changes_position() {
            return None;
        }
        let has_begun = !self.game.history().is_empty();
        let (board, to_move) =
            properties.rearrange(self.game.board(), self.game.to_move(), has_begun);
        if board == *self.game.board() && to_move == self.game.to_move() {
            return None;
        }
        self.restart(board, to_move)
    }

    /// Plays the move whatever the rule says, if there is room for it on the board.
    fn play(
        &mut self,
        color: Color,
        played: Move,
        spent: Duration,
    ) -> Result<Option<Breach>, BadMove> {
        let board = self.game.board();
        match played.point() {
            Some(point) if !board.size().contains(point) => {
                return Err(BadMove::OffBoard(board.size()));
            }
            Some(point) if !board.is_vacant(point) => return Err(BadMove::Occupied),
            _ => {}
        }
        let answer = self.make_way_for(played);
        let mut breach = self.game.outcome().map(|_| Breach::Illegal(IllegalAction::GameOver));
        if breach.is_some() || color != self.game.to_move() {
            breach = breach.or(self.restart(self.game.board().clone(), color));
        }
        if let Err(reason) = self.game.answer(answer, spent) {
            let mut board = self.game.board().clone();
            if let Some(point) = played.point() {
                board.set(point, Some(color));
            }
            self.restart(board, color.other());
            breach = breach.or(Some(Breach::Illegal(reason)));
        }
        Ok(breach)
    }

    /// Gets past the steps of the opening that the record lacks, and says how to give `played`.
    pub(crate) fn make_way_for(&mut self, played: Move) -> Answer {
        self.skip_choice();
        match (self.game.prompt(), played) {
            (Some(Prompt::Keep), Move::Place(point)) if self.game.proposals().contains(&point) => {
                return Answer::Keep(point);
            }
            (
                Some(
                    Prompt::Choice(_)
                    | Prompt::Number { .. }
                    | Prompt::Proposals { .. }
                    | Prompt::Keep,
                ),
                _,
            ) => self.leave_opening(),
            (Some(Prompt::Move | Prompt::Stone { .. }) | None, _) => {}
        }
        played.into()
    }

    /// Goes on with the same moves in a game that has no opening procedure.
    fn leave_opening(&mut self) {
        let mut game = Game::new(self.game.settings().with_opening(Opening::Free).with_clock(None));
        for (_, played) in self.game.moves() {
            game.play(played).ok();
        }
        self.game = game;
    }

    /// Where a choice of colour is due and none is recorded, nobody swaps.
    fn skip_choice(&mut self) {
        if let (Some(Prompt::Choice(_)), Some(seat)) = (self.game.prompt(), self.game.seat_to_act())
        {
            self.game.answer(Pick::Color(self.game.color_of(seat)).into(), Duration::ZERO).ok();
        }
    }

    fn restart(&mut self, board: Board, to_move: Color) -> Option<Breach> {
        let begun = !self.game.history().is_empty();
        self.game = Game::from_position(self.game.settings(), board, to_move);
        begun.then_some(Breach::Rearranged)
    }
}
