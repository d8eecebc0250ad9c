//! The buttons at the foot of the panel, and the way out.

use gomoku_app::{
    play::{ClubView, Mode, View},
    tr,
};
use gomoku_rules::Move;

use super::{room, widgets::Button};
use crate::messages::{Act, Ask};

pub(super) fn all(view: &View, at: &str) -> Vec<Button> {
    let (may, is_solo) = (view.may, view.mode == Mode::Solo);
    let allows_pass = view.game.as_ref().is_some_and(|it| it.game.settings().rule.allows_pass());
    let pass = Act::Answer { answer: Move::Pass.into(), at: at.to_owned() };
    let resign = Button::new(tr!("resign"), Ask::Resign).icon("flag");
    let stop = Button::new(tr!("stop"), Ask::Stop).icon("stop");
    let buttons = [
        (
            may.resign && view.allows_undo() || is_solo,
            Button::new(tr!("undo"), Ask::Undo).icon("undo").enabled(may.undo),
        ),
        (may.resign && allows_pass, Button::new(tr!("pass"), pass).icon("right").enabled(may.pass)),
        (
            may.draw || may.resign && !is_solo,
            Button::new(tr!("offer-a-draw"), Ask::Draw).icon("half").enabled(may.draw),
        ),
        (may.resign, resign.asking(tr!("resign-title"), tr!("resign-detail"))),
        (may.stop, stop.asking(tr!("stop-title"), tr!("stop-detail"))),
    ];
    buttons.into_iter().filter_map(|(is_shown, button)| is_shown.then_some(button)).collect()
}

pub(super) fn leave(view: &View) -> Button {
    let leave = Button::new(tr!("leave"), Act::Leave);
    let has_begun = view.game.as_ref().is_some_and(|shown| !shown.game.history().is_empty());
    let takes_part = view.club.as_ref().is_some_and(ClubView::takes_part);
    match view.mode {
        Mode::Guest | Mode::Watcher if view.club.is_some() && !view.may.resign => room::way_back(),
        _ if takes_part => leave.asking(tr!("club-leave-title"), tr!("club-leave-detail")),
        Mode::Guest if view.may.resign => leave.asking(tr!("leave-title"), tr!("leave-lan")),
        Mode::Solo if view.may.resign && has_begun => {
            leave.asking(tr!("leave-title"), tr!("web-leave-solo"))
        }
        _ => leave,
    }
}
