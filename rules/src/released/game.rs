//! The first release's methods of [`Game`].

use std::time::Duration;

use crate::{Action, Color, Game, IllegalAction, Phase, Pick, Prompt, Step};

impl Game {
    /// How far Swap2 has come. Of another opening, this is the nearest likeness.
    #[deprecated = "use `Game::prompt`, which knows every opening"]
    pub fn phase(&self) -> Phase {
        match self.wanted() {
            _ if self.colors_settled() => Phase::Play { black: self.seat_of(Color::Black) },
            Prompt::Choice(picks) if picks.contains(&Pick::Two) => Phase::FirstChoice,
            Prompt::Choice(_) => Phase::FinalChoice,
            _ if self.history().len() < 3 => Phase::PlaceThree,
            _ => Phase::PlaceTwo,
        }
    }

    /// Every action so far, Swap2 choices included.
    #[deprecated = "use `Game::history`, which knows every opening"]
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether the seat to act may take `action`, clocks aside.
    #[deprecated = "use `Game::allows`, which knows every opening"]
    pub fn check(&self, action: Action) -> Result<(), IllegalAction> {
        self.allows(&action.into())
    }

    /// Takes `action` for the seat to act, and charges `spent` to its clock.
    #[deprecated = "use `Game::answer`, which knows every opening"]
    pub fn act(&mut self, action: Action, spent: Duration) -> Result<(), IllegalAction> {
        self.answer(action.into(), spent)
    }
}
