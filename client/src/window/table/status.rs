//! Says where the game stands and what the player can do about it. Nothing here covers the board.

use std::time::Duration;

use eframe::egui::{Key, Stroke, Ui};
use gomoku_app::{
    learn::words,
    play::{Command, Connection, Offer, OpenOffer, Request, Viewer},
    tr,
};
use gomoku_engine::Strength;
use gomoku_rules::{Outcome, Win};

use super::{Dialog, Intent, scene::Scene, steps::Steps};
use crate::window::{
    theme::{Type, palette, space},
    widgets::{self, Button, Icon, Text, Tone},
};

/// One card of news.
struct Card {
    title: String,
    detail: Option<String>,
    /// The detail changes every second, and so a screen reader does not announce it.
    is_counting: bool,
    buttons: Vec<(Button, Intent)>,
    /// `None` for everyday news.
    tone: Option<Tone>,
}

impl Card {
    fn new(title: String) -> Self {
        Self { title, detail: None, is_counting: false, buttons: Vec::new(), tone: None }
    }

    fn detail(self, detail: String) -> Self {
        Self { detail: Some(detail), ..self }
    }

    fn countdown(self, detail: String) -> Self {
        Self { is_counting: true, ..self.detail(detail) }
    }

    fn tone(self, tone: Tone) -> Self {
        Self { tone: Some(tone), ..self }
    }

    fn button(mut self, button: Button, intent: impl Into<Intent>) -> Self {
        self.buttons.push((button, intent.into()));
        self
    }

    fn show(self, ui: &mut Ui, style: Type, intents: &mut Vec<Intent>) {
        self.show_with(ui, style, intents, |_| None);
    }

    /// With further `controls` at its foot.
    fn show_with(
        self,
        ui: &mut Ui,
        style: Type,
        intents: &mut Vec<Intent>,
        controls: impl FnOnce(&mut Ui) -> Option<Intent>,
    ) {
        let palette = palette(ui);
        let mut frame = widgets::card_frame(ui).inner_margin(space::M);
        if let Some(color) = self.tone.map(|tone| tone.color(palette)) {
            frame =
                frame.fill(palette.tint(color)).stroke(Stroke::new(1.0, color.gamma_multiply(0.5)));
        }
        frame.show(ui, |ui| {
            ui.take_available_width();
            ui.spacing_mut().item_spacing.y = space::XS;
            let title = Text::new(style, &self.title).show(ui);
            widgets::announce(ui, title.id.with("said"), &self.title);
            if let Some(detail) = self.detail {
                let label = widgets::muted(ui, &detail);
                if !self.is_counting {
                    widgets::announce(ui, label.id.with("said"), &detail);
                }
            }
            if !self.buttons.is_empty() {
                ui.add_space(space::XS);
                ui.spacing_mut().item_spacing.y = space::S;
                intents.extend(widgets::button_row(ui, self.buttons));
            }
            intents.extend(controls(ui));
        });
    }
}

pub(super) fn show(ui: &mut Ui, scene: Scene<'_>, steps: &mut Steps, intents: &mut Vec<Intent>) {
    let offers = if scene.feed.is_closed { &[][..] } else { &scene.view.offers };
    let trouble = trouble(scene);
    match scene.game.game.outcome() {
        Some(outcome) => {
            result(scene, outcome).show_with(ui, Type::Title, intents, |ui| ladder(ui, scene))
        }
        None if scene.feed.is_closed || scene.view.computer_stalled => {}
        None => {
            turn(scene, steps).show_with(ui, Type::Heading, intents, |ui| steps.controls(ui, scene))
        }
    }
    for card in trouble.into_iter().chain(offers.iter().map(|&open| offer(scene, open))) {
        card.show(ui, Type::Strong, intents);
    }
    if let Some((tone, text)) = scene.feed.remark() {
        widgets::banner(ui, tone, &text);
    }
    if let Some(moves) = scene.feed.browsing {
        let back = Button::secondary(tr!("browse-return", number = moves)).icon(Icon::Last).wide();
        intents.extend(back.clicked(ui).then_some(Intent::Browse(usize::MAX)));
    }
    // An offer can crowd the chat out in mid-sentence, and the next letter is no answer to it.
    if offers.iter().any(|offer| !offer.is_own) && !scene.has_draft {
        intents.extend(widgets::shortcut(ui, Key::Y).then_some(Request::Accept.into()));
        intents.extend(widgets::shortcut(ui, Key::X).then_some(Request::Decline.into()));
    }
    if let Some((color, played)) = scene.game.game.last_move().filter(|_| !scene.game.paused) {
        let said = words::numbered_move(scene.game.game.moves().count(), color, played);
        widgets::announce(ui, ui.scope_id().with("last move"), &said);
    }
}

fn turn(scene: Scene<'_>, steps: &Steps) -> Card {
    let (view, (title, detail)) = (scene.game, words::turn(scene.game, scene.view.mode));
    // In the card itself, since a small window has no room under it.
    if let Some(reason) = steps.draft.refusal().filter(|_| view.is_own_turn()) {
        return Card::new(title).detail(words::illegal(reason)).tone(Tone::Warning);
    }
    let is_led = view.game.in_opening() && view.is_own_turn();
    Card { detail, tone: is_led.then_some(Tone::Success), ..Card::new(title) }
}

fn result(scene: Scene<'_>, outcome: Outcome) -> Card {
    let view = scene.game;
    // Where trouble closed the table, such as the opponent's claim, its own card says what happened.
    let stopped_by = view.stopped_by.filter(|_| scene.feed.problem.is_none());
    let (title, detail) = words::outcome(view, outcome, stopped_by);
    let is_win = outcome.winner().is_some_and(|seat| view.viewer != Viewer::Player(seat.other()));
    let detail = match (view.strength(), scene.rating_change) {
        (None, _) => detail,
        (_, None) => format!("{detail}\n{}", tr!("rating-unchanged")),
        (_, Some(change)) => {
            let (rating, change) = (words::rating(scene.rating), format!("{change:+}"));
            format!("{detail}\n{}", tr!("rating-changed", rating = rating, change = change))
        }
    };
    let mut card =
        Card { tone: is_win.then_some(Tone::Success), ..Card::new(title) }.detail(detail);
    if scene.view.may.start && scene.view.offers.is_empty() {
        let again = Button::primary(tr!("new-game")).icon(Icon::Play);
        card = match view.strength().filter(|_| scene.follows_rating) {
            Some(_) => card.button(again, Intent::StartAgainst(scene.rating.strength())),
            None => card.button(again, Request::Offer(Offer::Start)),
        };
    }
    if let Some(to_room) = scene.to_room() {
        let style: fn(String) -> Button =
            if scene.view.may.start { Button::secondary } else { Button::primary };
        card = card.button(style(tr!("club-back")).icon(Icon::People), to_room);
    }
    if view.game.last_move().is_some() {
        card = card.button(Button::secondary(tr!("review-game")).icon(Icon::Chart), Intent::Review);
    }
    card
}

/// The computer's next strength down, and up.
fn ladder(ui: &mut Ui, scene: Scene<'_>) -> Option<Intent> {
    let number = scene.game.strength().filter(|_| scene.view.may.start)?.get();
    let steps = [
        Strength::new(number - 1).map(|it| (tr!("step-down", number = it.get()), it)),
        Strength::new(number + 1).map(|it| (tr!("step-up", number = it.get()), it)),
    ];
    let buttons = steps.into_iter().flatten().map(|(label, step)| (Button::secondary(label), step));
    widgets::button_row(ui, buttons).map(Intent::StartAgainst)
}

/// What is wrong with the link or the computer, if anything.
fn trouble(scene: Scene<'_>) -> Option<Card> {
    let problem = scene.feed.problem.as_deref().map(words::problem);
    if scene.feed.is_closed {
        let is_claimed = matches!(scene.game.game.outcome(), Some(Outcome::Won(_, Win::Claim)));
        let detail = problem
            .or_else(|| words::club_link(scene.view))
            .or_else(|| (!is_claimed).then(|| tr!("closed-by-host")));
        let card = Card { detail, ..Card::new(tr!("closed")) }.tone(Tone::Warning);
        return Some(card.button(Button::secondary(tr!("back-to-menu")), Intent::Leave));
    }
    if scene.view.computer_stalled {
        let card = Card { detail: problem, ..Card::new(tr!("computer-stalled")) }.tone(Tone::Error);
        return Some(card.button(Button::primary(tr!("try-again")), Command::RetryComputer));
    }
    match scene.feed.connection()? {
        Connection::Connected | Connection::Closed => None,
        Connection::Waiting if scene.feed.hosting().is_some() => {
            let addresses = Button::secondary(tr!("show-addresses"));
            Some(Card::new(tr!("waiting-title")).button(addresses, Intent::Open(Dialog::Hosting)))
        }
        Connection::Waiting => Some(Card::new(tr!("waiting-title"))),
        Connection::Searching | Connection::Dialing => {
            Some(Card::new(tr!("reconnecting")).tone(Tone::Warning))
        }
        Connection::Lost { claim_from } => {
            let wait = claim_from.saturating_duration_since(scene.now);
            let has_claim = scene.view.may.stop && scene.view.club.is_none();
            let card = link_lost(has_claim.then_some(wait), scene.view.may.claim);
            Some(with_way_back(Card { title: words::link_lost(scene.view), ..card }, scene))
        }
    }
}

/// The host's address may have changed: the host can show it, and a visitor type it.
fn with_way_back(card: Card, scene: Scene<'_>) -> Card {
    let (label, dialog) = match &scene.view.lan {
        Some(lan) if lan.player_is_away => return card,
        Some(lan) if lan.hosting.is_some() => (tr!("show-addresses"), Dialog::Hosting),
        _ => (tr!("find-host"), Dialog::FindHost(String::new())),
    };
    card.button(Button::secondary(label), Intent::Open(dialog))
}

/// `until_claim` is `None` for a viewer who has no game to claim.
fn link_lost(until_claim: Option<Duration>, may_claim: bool) -> Card {
    let card = Card::new(tr!("link-lost")).tone(Tone::Warning);
    match until_claim {
        None => card.detail(tr!("reconnecting")),
        Some(_) if may_claim => {
            card.detail(tr!("link-claim")).button(Button::primary(tr!("claim")), Command::Claim)
        }
        Some(wait) => card.countdown(tr!("link-countdown", seconds = wait.as_secs() + 1)),
    }
}

fn offer(scene: Scene<'_>, OpenOffer { offer, is_own }: OpenOffer) -> Card {
    let card = if is_own {
        Card::new(words::own_offer(offer))
            .button(Button::secondary(tr!("withdraw")), Request::Withdraw)
    } else {
        let decline = Button::secondary(tr!("decline")).icon(Icon::Close).tooltip("X");
        Card::new(words::offer(offer, scene.game))
            .tone(Tone::Success)
            .button(Button::primary(tr!("accept")).icon(Icon::Check).tooltip("Y"), Request::Accept)
            .button(decline, Request::Decline)
    };
    Card { detail: (offer == Offer::Start).then(|| words::terms(scene.view.next_settings)), ..card }
}

#[cfg(test)]
mod tests {
    use eframe::egui::accesskit::Role;
    use egui_kittest::{Harness, kittest::Queryable as _};

    use super::*;
    use crate::window::theme;

    /// The card of a lost link, and what was asked for on it.
    fn lost_link(until_claim: Option<Duration>) -> Harness<'static, Vec<Intent>> {
        let mut has_fonts = false;
        let show = move |ui: &mut Ui, intents: &mut Vec<Intent>| {
            // Fonts take effect in the frame after they are installed.
            if std::mem::replace(&mut has_fonts, true) {
                link_lost(until_claim, until_claim == Some(Duration::ZERO)).show(
                    ui,
                    Type::Strong,
                    intents,
                );
            } else {
                theme::install(ui.ctx());
            }
        };
        let mut harness = Harness::new_ui_state(show, Vec::new());
        harness.run_steps(3);
        harness
    }

    #[test]
    fn the_win_can_be_claimed_only_once_the_wait_is_over() {
        let waiting = lost_link(Some(Duration::from_millis(1500)));
        assert!(waiting.query_by_label_contains("claim the win in 2 s").is_some());
        assert_eq!(waiting.query_all_by_role(Role::Status).count(), 1, "only the title is said");
        assert!(waiting.query_by_label("Claim the win").is_none());
        assert!(lost_link(None).query_by_label("Claim the win").is_none());

        let mut due = lost_link(Some(Duration::ZERO));
        due.get_by_label("Claim the win").click();
        due.run_steps(3);
        assert!(matches!(due.state()[..], [Intent::Send(Command::Claim)]));
    }
}
