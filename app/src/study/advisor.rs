//! A hint, and the threats on the board.

use gomoku_engine::coach::{self, Advice, Row};
use gomoku_rules::Game;

use crate::task::Task;

/// What has been worked out for one position.
pub struct Advisor {
    game: Game,
    search: Option<Task<Advice>>,
    pub hint: Option<Advice>,
    pub rows: Vec<Row>,
}

impl Advisor {
    /// Keeps the advice in `slot` about `game`.
    pub fn follow<'a>(slot: &'a mut Option<Self>, game: &Game) -> &'a mut Self {
        slot.take_if(|advisor| advisor.game != *game);
        let new = || Self { game: game.clone(), search: None, hint: None, rows: coach::rows(game) };
        let advisor = slot.get_or_insert_with(new);
        advisor.hint = Task::take(&mut advisor.search).or(advisor.hint.take());
        advisor
    }

    pub fn ask(&mut self) {
        if self.hint.is_none() && !self.is_thinking() {
            let game = self.game.clone();
            self.search = Some(Task::start(move |stop| coach::advise(&game, stop)));
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }
}
