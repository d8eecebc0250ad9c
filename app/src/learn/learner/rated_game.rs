//! Whether the game at a table counts towards the rating.

use gomoku_engine::Strength;
use gomoku_rules::Outcome;
use skillratings::Outcomes;

use super::progress::Learner;
use crate::{
    learn::words,
    play::{
        GameView,
        panel::{Panel, RatingNote},
    },
    store::Preferences,
};

/// On a smaller board most games are drawn, and the strengths' ratings do not hold.
const LEAST_SIZE: u8 = 13;

/// Follows the games at one table.
#[derive(Default)]
pub struct RatedGame {
    /// The steps in the game as it was last seen, and whether it was still to be rated.
    seen: Option<(usize, bool)>,
    /// What the finished game did to the rating, if it counted.
    pub(super) change: Option<i32>,
}

impl RatedGame {
    /// Rates the game of `panel`, and has its result say so. Call it with each view, and whenever a
    /// hint is shown or the preferences change.
    pub fn keep(
        &mut self,
        panel: &mut Panel,
        has_hint: bool,
        preferences: &Preferences,
        learner: &mut Learner,
    ) {
        let Some(view) = panel.game() else { return };
        self.follow(view, has_hint || preferences.threat_marks, learner);
        panel.rating = Some(RatingNote {
            change: self.change.map(|change| (words::rating(learner.rating()), change)),
            next: preferences.follows_rating.then(|| learner.rating().strength()),
        });
    }

    /// `is_helped` says that a hint or the threat marks are on show.
    pub(super) fn follow(&mut self, view: &GameView, is_helped: bool, learner: &mut Learner) {
        let Some((strength, own)) = view.strength().zip(view.viewer.seat()) else { return };
        let (game, steps) = (&view.game, view.game.history().len());
        let record = view.record.as_ref().and_then(|path| path.file_name()?.to_str());
        let is_noted = record.is_some() && learner.0.unaided_game.as_deref() == record;
        let is_unaided = match self.seen {
            _ if game.last_step_by(own).is_none() => {
                // A game that was set up has more stones than moves.
                game.board().stones().count() == game.moves().count()
                    && game.settings().size.get() >= LEAST_SIZE
                    && game.outcome().is_none()
            }
            None => is_noted && !is_helped,
            Some((before, was_unaided)) => was_unaided && before <= steps && !is_helped,
        };
        match game.outcome() {
            None => self.change = None,
            Some(Outcome::Stopped) => {}
            Some(outcome) if is_unaided => {
                self.change =
                    Some(rate(learner, strength, outcome.winner().map(|seat| seat == own)));
            }
            Some(_) => {}
        }
        let is_open = is_unaided && game.outcome().is_none();
        self.seen = Some((steps, is_open));
        if record.is_some() && is_noted != is_open {
            let record = record.filter(|_| is_open).map(str::to_owned);
            learner.0.update(|saved| saved.unaided_game = record);
        }
    }
}

fn rate(learner: &mut Learner, strength: Strength, has_won: Option<bool>) -> i32 {
    let outcome = match has_won {
        Some(true) => Outcomes::WIN,
        Some(false) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let before = learner.rating().get();
    learner.0.update(|saved| saved.rating.add(strength.rating(), outcome));
    learner.rating().get().saturating_sub(before)
}
