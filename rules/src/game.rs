//! One game from its first stone to its result: the referee that every mode shares.

mod legal;

use std::time::Duration;

use crate::{
    Answer, Board, Color, Draw, Forbidden, Foul, Fouls, Handicap, IllegalAction, Move,
    NamedOpening, Opening, Outcome, Ply, Point, Prompt, Seat, Settings, Win, procedure::Procedure,
    renju,
};

/// A game in progress or finished. It accepts only legal actions, and finds the result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    board: Board,
    to_move: Color,
    procedure: Procedure,
    history: Vec<Ply>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game on a board that is empty but for any handicap stones.
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            board: settings.handicap.board(settings.size),
            to_move: Color::Black,
            procedure: Procedure::new(settings.opening),
            history: Vec::new(),
            outcome: None,
        }
    }

    /// A game that starts from set-up stones, which are not judged. The size and the handicap
    /// are the board's, there is no opening procedure, and the first seat plays Black.
    pub fn from_position(settings: Settings, board: Board, to_move: Color) -> Self {
        let settings = settings.with_size(board.size()).with_opening(Opening::Free);
        let settings = settings.with_handicap(Handicap::of(&board, to_move));
        let outcome = board.is_full().then_some(Outcome::Drawn(Draw::Full));
        Self { board, to_move, outcome, ..Self::new(settings) }
    }

    /// The terms of this game.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// The stones as they stand.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The colour of the next stone.
    pub fn to_move(&self) -> Color {
        self.to_move
    }

    /// What the seat to act must do next, until the game ends.
    pub fn prompt(&self) -> Option<Prompt> {
        self.outcome.is_none().then(|| self.procedure.prompt(&self.board, self.to_move))
    }

    /// The number of proposals, once it has been declared.
    pub fn declared(&self) -> Option<u16> {
        self.procedure.declared
    }

    /// The proposed moves, in the order given, from when they are made.
    pub fn proposals(&self) -> &[Point] {
        let proposed = self.history.iter().find_map(|ply| {
            let Answer::Propose(points) = &ply.answer else { return None };
            Some(points.as_slice())
        });
        proposed.unwrap_or_default()
    }

    /// The named opening that the first three moves make, if the game began on an empty board.
    pub fn named_opening(&self) -> Option<NamedOpening> {
        let mut points = self.moves().map(|(_, played)| played.point());
        let first = [points.next()??, points.next()??, points.next()??];
        let from_empty = self.history[0].color == Color::Black
            && self.board.stones().count() == first.len() + points.flatten().count();
        NamedOpening::of(self.settings.size, first).filter(|_| from_empty)
    }

    /// Whether the opening procedure has steps left.
    pub fn in_opening(&self) -> bool {
        !self.procedure.is_over()
    }

    /// Whether the best stone is simply the strongest: the opening is over, or asks only for one
    /// last stone that may go anywhere.
    pub fn is_free_play(&self) -> bool {
        self.procedure.is_free_play()
    }

    /// The result, once the game has ended.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The seat that must act next, until the game ends.
    pub fn seat_to_act(&self) -> Option<Seat> {
        self.outcome.is_none().then(|| self.seat_of(self.procedure.actor(self.to_move)))
    }

    /// Whether each seat has its colour for good: no chance to swap is left.
    pub fn colors_settled(&self) -> bool {
        self.procedure.colors_settled()
    }

    /// The seat that holds `color` now. The first seat begins as Black.
    pub fn seat_of(&self, color: Color) -> Seat {
        self.procedure.seat_of(color)
    }

    /// The colour that `seat` holds now.
    pub fn color_of(&self, seat: Seat) -> Color {
        if self.seat_of(Color::Black) == seat { Color::Black } else { Color::White }
    }

    /// Every step so far, those of the opening included.
    pub fn history(&self) -> &[Ply] {
        &self.history
    }

    /// Every stone and pass so far.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = (Color, Move)> + '_ {
        self.history.iter().filter_map(|ply| Some((ply.color, ply.answer.played()?)))
    }

    /// The latest stone or pass.
    pub fn last_move(&self) -> Option<(Color, Move)> {
        self.moves().next_back()
    }

    /// The rows that won the game, each from end to end.
    pub fn winning_lines(&self) -> Vec<Vec<Point>> {
        match self.last_move() {
            Some((color, Move::Place(point))) => {
                self.settings.rule.winning_lines(&self.board, point, color)
            }
            Some((_, Move::Pass)) | None => Vec::new(),
        }
    }

    /// The forbidden stone that lost the game.
    pub fn foul(&self) -> Option<Foul> {
        let Outcome::Won(_, Win::Foul) = self.outcome? else { return None };
        renju::foul(&self.board, self.last_move()?.1.point()?)
    }

    /// The points to mark as forbidden to the player to move: none where fouls lose.
    pub fn forbidden_points(&self) -> Vec<(Point, Forbidden)> {
        if self.outcome.is_some() || self.settings.fouls == Fouls::Lose {
            return Vec::new();
        }
        self.settings.rule.forbidden_points(&self.board, self.to_move)
    }

    /// What `seat` had on its clock when the step in progress began, if there are clocks.
    pub fn time_left(&self, seat: Seat) -> Option<Duration> {
        let start = self.settings.clock?.starting_time(seat);
        if self.outcome == Some(Outcome::Won(seat.other(), Win::Time)) {
            return Some(Duration::ZERO);
        }
        self.last_step_by(seat).map_or(Some(start), |index| self.history[index].time_left)
    }

    /// Plays a move that takes no time.
    pub fn play(&mut self, played: Move) -> Result<(), IllegalAction> {
        self.answer(played.into(), Duration::ZERO)
    }

    /// Gives `answer` for the seat to act, and charges `spent` to its clock.
    pub fn answer(&mut self, answer: Answer, spent: Duration) -> Result<(), IllegalAction> {
        self.allows(&answer)?;
        let (color, before) = (self.to_move, self.procedure);
        let seat = self.seat_of(before.actor(color));
        let time_before = self.time_left(seat);
        if time_before.is_some_and(|time| spent >= time) {
            return Err(IllegalAction::OutOfTime);
        }
        self.procedure.advance(&answer);
        if let Some(played) = answer.played() {
            self.apply(played, seat);
        }
        // A turn of an opening may have several steps, and earns one increment.
        let turn_ended = self.seat_to_act() == Some(seat.other());
        let increment =
            self.settings.clock.filter(|_| turn_ended).map(|clock| clock.increment(seat));
        let time_left = time_before.map(|time| time - spent + increment.unwrap_or_default());
        self.history.push(Ply { answer, seat, color, spent, time_left, before });
        Ok(())
    }

    /// Ends the game with a win for the other seat.
    pub fn resign(&mut self, seat: Seat) -> Result<(), IllegalAction> {
        self.end(Outcome::Won(seat.other(), Win::Resignation))
    }

    /// Ends the game because the clock of the seat to act has run out.
    pub fn time_out(&mut self) -> Result<(), IllegalAction> {
        let loser = self.seat_to_act().ok_or(IllegalAction::GameOver)?;
        self.end(Outcome::Won(loser.other(), Win::Time))
    }

    /// Ends the game with a win that `seat` claims against an absent opponent.
    pub fn claim(&mut self, seat: Seat) -> Result<(), IllegalAction> {
        self.end(Outcome::Won(seat, Win::Claim))
    }

    /// Notes that the absent seat has accepted the claim which ended the game, if one did.
    pub fn accept_claim(&mut self) {
        if let Some(Outcome::Won(_, win @ Win::Claim)) = &mut self.outcome {
            *win = Win::Forfeit;
        }
    }

    /// Ends the game in an agreed draw.
    pub fn agree_draw(&mut self) -> Result<(), IllegalAction> {
        self.end(Outcome::Drawn(Draw::Agreed))
    }

    /// Ends the game by an organiser's ruling: a win for `winner`, or else a draw.
    pub fn rule(&mut self, winner: Option<Seat>) -> Result<(), IllegalAction> {
        let won = winner.map(|seat| Outcome::Won(seat, Win::Ruling));
        self.end(won.unwrap_or(Outcome::Drawn(Draw::Ruling)))
    }

    /// Ends the game without a result.
    pub fn stop(&mut self) -> Result<(), IllegalAction> {
        self.end(Outcome::Stopped)
    }

    /// Takes back a result that did not come of a move, such as a loss on time. Says whether
    /// there was one.
    pub fn reopen(&mut self) -> bool {
        self.outcome.take_if(|outcome| !outcome.is_on_board()).is_some()
    }

    /// The index in [`Game::history`] of the latest step by `seat`. Rewinding to it is that
    /// seat's undo.
    pub fn last_step_by(&self, seat: Seat) -> Option<usize> {
        self.history.iter().rposition(|ply| ply.seat == seat)
    }

    /// Takes back all but the first `keep` steps, with the result and the time they used.
    /// Does nothing unless there are more than `keep`.
    pub fn rewind(&mut self, keep: usize) {
        while self.history.len() > keep
            && let Some(ply) = self.history.pop()
        {
            if let Some(Move::Place(point)) = ply.answer.played() {
                self.board.set(point, None);
            }
            (self.to_move, self.procedure, self.outcome) = (ply.color, ply.before, None);
        }
    }

    fn apply(&mut self, played: Move, seat: Seat) {
        let color = self.to_move;
        self.to_move = color.other();
        self.outcome = match played {
            Move::Pass => matches!(self.last_move(), Some((_, Move::Pass)))
                .then_some(Outcome::Drawn(Draw::Passes)),
            Move::Place(point) => {
                let Settings { rule, fouls, .. } = self.settings;
                let is_foul =
                    fouls == Fouls::Lose && rule.forbidden(&self.board, point, color).is_some();
                self.board.set(point, Some(color));
                if is_foul {
                    Some(Outcome::Won(seat.other(), Win::Foul))
                } else if rule.wins(&self.board, point, color) {
                    Some(Outcome::Won(seat, Win::Five))
                } else {
                    self.board.is_full().then_some(Outcome::Drawn(Draw::Full))
                }
            }
        };
    }

    fn end(&mut self, outcome: Outcome) -> Result<(), IllegalAction> {
        if self.outcome.is_some() {
            return Err(IllegalAction::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }
}
