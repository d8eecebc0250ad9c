//! From a record back to a [`Game`].

use gomoku_rules::{Answer, Board, Color, Draw, Game, IllegalAction, Move, Settings, Win};

use crate::{
    Ending, NodeId, Problem, Record,
    referee::{Breach, Referee},
    trail::Trail,
};

/// Why a record's main line is not one legal game. Moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotAGame {
    /// This move breaks the rule.
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, IllegalAction),
    /// Stones are set up, or a colour moves out of turn, at this move.
    #[error("the position is rearranged at move {0}")]
    Rearranged(usize),
    /// The recorded result does not follow from the moves.
    #[error("the result does not fit the moves")]
    Result,
}

impl Record {
    /// The position at `node` under [`Record::settings`], for replay and analysis.
    ///
    /// Only results that show on the board are applied. Where the line leaves the rules, the
    /// game starts afresh from the stones as they then stand, so it may hold fewer moves than
    /// the line.
    pub fn game_at(&self, node: NodeId) -> Game {
        self.referee_at(node).game
    }

    /// The stones at `node`, and the colour to move. Faster than [`Record::game_at`], as no move
    /// is judged.
    pub fn position_at(&self, node: NodeId) -> (Board, Color) {
        let mut trail = Trail::new(self.size());
        self.path_to(node)
            .into_iter()
            .for_each(|node| trail.enter(self.properties(node), self.played(node)));
        (trail.board().clone(), trail.to_move())
    }

    /// The main line as it was played, with its clocks, opening steps and result: the inverse
    /// of [`Record::from_game`]. A win or draw for no known reason counts as resigned or agreed.
    ///
    /// Where a choice of colour is missing, nobody swaps. Where a number or the proposals are
    /// missing, the game has a free opening.
    pub fn to_game(&self) -> Result<Game, NotAGame> {
        let mut game = self.judge_main_line(self.settings()).map_err(|failure| match failure {
            (number, Breach::Illegal(reason)) => NotAGame::Illegal(number, reason),
            (number, Breach::Rearranged) => NotAGame::Rearranged(number),
        })?;
        let Some(ending) = self.ending() else { return Ok(game) };
        // Each of these is refused if the board has already decided, which is checked below.
        let _ = match ending {
            Ending::Won(color, Some(Win::Claim)) => game.claim(game.seat_of(color)),
            Ending::Won(color, Some(Win::Forfeit)) => {
                game.claim(game.seat_of(color)).map(|()| game.accept_claim())
            }
            Ending::Won(color, Some(Win::Ruling)) => game.rule(Some(game.seat_of(color))),
            Ending::Drawn(Some(Draw::Ruling)) => game.rule(None),
            Ending::Won(_, Some(Win::Time)) => game.time_out(),
            Ending::Won(color, Some(Win::Resignation) | None) => {
                game.resign(game.seat_of(color.other()))
            }
            Ending::Drawn(Some(Draw::Agreed) | None) => game.agree_draw(),
            Ending::Stopped => game.stop(),
            Ending::Won(..) | Ending::Drawn(_) => Ok(()),
        };
        match (ending, Ending::of(&game)) {
            (Ending::Won(recorded, _), Some(Ending::Won(found, _))) if recorded == found => {
                Ok(game)
            }
            (Ending::Drawn(_), Some(Ending::Drawn(_))) => Ok(game),
            (Ending::Stopped, Some(Ending::Stopped)) => Ok(game),
            (Ending::Won(..) | Ending::Drawn(_) | Ending::Stopped, _) => Err(NotAGame::Result),
        }
    }

    /// The child of `node` that holds `played`. If there is none, and the move is legal, it is
    /// added as the last variation.
    pub fn play(&mut self, node: NodeId, played: Move) -> Result<NodeId, IllegalAction> {
        let holds_it = |&child: &NodeId| self.played(child).is_some_and(|(_, m)| m == played);
        if let Some(child) = self.children(node).find(holds_it) {
            return Ok(child);
        }
        self.add_answer(node, &Answer::Play(played))
    }

    /// Adds a last variation after `node` that holds only `answer`, if that is legal. A step of the
    /// opening gets a node without a move, so that lines may part at it.
    pub fn add_answer(&mut self, node: NodeId, answer: &Answer) -> Result<NodeId, IllegalAction> {
        let mut referee = self.referee_at(node);
        let given = answer.played().map_or(answer.clone(), |played| referee.make_way_for(played));
        referee.game.allows(&given)?;
        let added =
            self.append(node, answer.played().map(|played| (referee.game.to_move(), played)));
        self.set_step(added, answer, None);
        Ok(added)
    }

    /// The moves of the main line that break the rule which the record names.
    pub fn moves_against_rule(&self) -> Vec<Problem> {
        if self.named_rule().is_none() {
            return Vec::new();
        }
        let mut referee = Referee::new(self.settings().with_clock(None));
        let (mut problems, mut number) = (Vec::new(), 0);
        for node in self.main_line() {
            let breach = referee.enter(self, node);
            let Some((_, played)) = self.played(node) else { continue };
            number += 1;
            if let Some(Breach::Illegal(reason)) = breach {
                problems.push(Problem::AgainstRule { number, played, reason });
            }
        }
        problems
    }

    /// The game, or its first breach with the number of the move.
    fn judge_main_line(&self, settings: Settings) -> Result<Game, (usize, Breach)> {
        let mut referee = Referee::new(settings);
        let mut number = 0;
        for node in self.main_line() {
            number += usize::from(self.played(node).is_some());
            if let Some(breach) = referee.enter(self, node) {
                return Err((number, breach));
            }
        }
        Ok(referee.game)
    }

    fn referee_at(&self, node: NodeId) -> Referee {
        let mut referee = Referee::new(self.settings());
        for node in self.path_to(node) {
            referee.enter(self, node);
        }
        referee
    }
}
