//! The buttons at the foot of a table's panel.

use gomoku_rules::{Answer, Move};

use super::{Action, Button, Form, Icon, Panel, Surface};
use crate::{
    play::{Command, GameView, Mode, Offer, Request, View},
    tr,
};

impl Panel {
    /// What is done within a game, and then what is done with the table.
    pub fn controls(&self) -> [Vec<Button>; 2] {
        match self.view.as_deref().zip(self.game()) {
            Some((view, shown)) if !self.is_closed && self.room().is_none() => {
                [self.game_buttons(view, shown), self.table_buttons(view)]
            }
            Some(_) | None => Default::default(),
        }
    }

    /// It asks first if there is a game to lose.
    pub fn new_game(&self) -> Button {
        let button = Button::new(tr!("new-game"), Request::Offer(Offer::Start)).icon(Icon::Plus);
        let has_begun = self.game().is_some_and(|shown| !shown.game.history().is_empty());
        match self.is_running() && has_begun {
            true => button.asking(tr!("restart-title"), tr!("restart-detail"), false),
            false => button,
        }
    }

    fn game_buttons(&self, view: &View, shown: &GameView) -> Vec<Button> {
        let may = view.may;
        let undo = Button::new(tr!("undo"), Request::Offer(Offer::Undo)).icon(Icon::Undo);
        let pass = Button::new(tr!("pass"), Answer::from(Move::Pass)).icon(Icon::Next);
        let draw = Button::new(tr!("offer-a-draw"), Request::Offer(Offer::Draw)).icon(Icon::Half);
        let resign = Button::new(tr!("resign"), Request::Resign).icon(Icon::Flag);
        those_shown([
            (may.resign && view.allows_undo() || view.mode.is_offline(), undo.enabled(may.undo)),
            (
                may.resign && shown.game.settings().rule.allows_pass(),
                pass.enabled(may.pass).asking(tr!("pass-title"), tr!("pass-detail"), false),
            ),
            (may.resign, draw.enabled(may.draw)),
            (may.resign, resign.asking(tr!("resign-title"), tr!("resign-detail"), true)),
        ])
    }

    fn table_buttons(&self, view: &View) -> Vec<Button> {
        let (may, is_window) = (view.may, self.surface == Surface::Window);
        let is_lan = is_window && !view.mode.is_offline() && view.club.is_none();
        let pause = Button::new(tr!("pause"), Command::TogglePause).icon(Icon::Pause);
        let stop = Button::new(tr!("stop"), Request::Stop).icon(Icon::Stop);
        let hosting = Button::new(tr!("table"), Action::Open(Form::Hosting)).icon(Icon::People);
        let mut buttons = those_shown([
            (may.pause && is_window, pause),
            (may.pause, self.new_game()),
            (may.stop, stop.asking(tr!("stop-title"), tr!("stop-detail"), true)),
            (is_lan && view.mode == Mode::Host, hosting),
            (is_lan, Button::new(tr!("disconnect"), Action::Disconnect).icon(Icon::Close)),
        ]);
        // After a game, its card has this button.
        buttons.extend(self.way_to_room().filter(|_| is_window && self.is_running()));
        buttons
    }
}

fn those_shown<const N: usize>(buttons: [(bool, Button); N]) -> Vec<Button> {
    buttons.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button)).collect()
}
