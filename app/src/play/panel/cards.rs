//! Says where the game stands, and what the player can do about it.

use gomoku_engine::Strength;
use gomoku_rules::{Answer, Game, Outcome, Pick, Prompt, Win};
use web_time::Instant;

use super::{Action, Button, Card, Form, Icon, Kind, Panel, Surface, Tone, room};
use crate::{
    play::{
        Command, Connection, GameView, Offer, OpenOffer, Request, View, Viewer,
        opening::{Draft, named_choices},
        words,
    },
    tr,
};

impl Panel {
    /// The cards of the table, or of the room while the player looks at that.
    pub fn cards(&self, now: Instant) -> Vec<Card> {
        let Some(view) = self.view.as_deref() else { return Vec::new() };
        if let Some(club) = self.room() {
            return self.room_cards(view, club);
        }
        let Some(shown) = &view.game else {
            let waiting = Card::new(Kind::State, tr!("waiting-for-game"));
            return [waiting].into_iter().chain(self.remark()).collect();
        };
        let state = match shown.game.outcome() {
            Some(outcome) => Some(self.result(view, shown, outcome)),
            None if self.is_closed || view.computer_stalled => None,
            None => Some(self.turn(view, shown)),
        };
        let mut cards = Vec::from_iter(state.into_iter().chain(self.trouble(view, shown, now)));
        if !self.is_closed {
            cards.extend(view.offers.iter().map(|&open| offer(view, shown, open)));
            cards.extend(view.club.iter().flat_map(room::news_for_table));
        }
        cards.extend(self.remark());
        cards
    }

    /// What somebody elsewhere waits for from the viewer, to be shown wherever the viewer looks.
    pub fn call(&self) -> Option<String> {
        let challenger = |club| room::challenges(club).find(|card| card.kind == Kind::Call);
        let challenge =
            || Some(self.club().filter(|_| !self.is_closed).and_then(challenger)?.title);
        self.call_to_game().or_else(challenge)
    }

    pub(super) fn call_to_game(&self) -> Option<String> {
        let (view, shown) = (self.view.as_ref()?, self.connection().and(self.game())?);
        let offered = view.offers.iter().find(|open| !open.is_own);
        let offered = offered.map(|open| words::offer(open.offer, shown));
        offered.or_else(|| view.may.answer.then(|| tr!("your-turn")))
    }

    fn turn(&self, view: &View, shown: &GameView) -> Card {
        let (game, (title, detail)) = (&shown.game, words::turn(shown, view.mode));
        let card = Card::new(Kind::State, title).detail(detail);
        if !view.may.answer {
            return card;
        }
        let is_lost = matches!(self.connection(), Some(Connection::Lost { .. }));
        let is_timed = game.settings().clock.is_some() && shown.turn_time.is_running();
        let still = || if is_timed { tr!("link-move-on-clock") } else { tr!("link-move") };
        let lines: Vec<_> = card.detail.clone().into_iter().chain(is_lost.then(still)).collect();
        let card = card.detail((!lines.is_empty()).then(|| lines.join("\n")));
        let has_names = self.surface == Surface::Window && !named_choices(game).is_empty();
        let names = || Button::new(tr!("named-pick"), Action::Open(Form::NamedOpenings));
        let card = with_answers(card, game, &self.draft)
            .button(has_names.then(|| names().icon(Icon::Book)));
        // A refusal stands in the card itself, since a small screen has no room under it.
        match self.draft.refusal() {
            Some(reason) => card.detail(words::illegal(reason)).tone(Tone::Warning),
            None if game.in_opening() || self.surface == Surface::Page => card.tone(Tone::Success),
            None => card,
        }
    }

    fn result(&self, view: &View, shown: &GameView, outcome: Outcome) -> Card {
        // Where trouble closed the table, such as the opponent's claim, its own card says so.
        let stopped_by = shown.stopped_by.filter(|_| self.problem.is_none());
        let (title, mut detail) = words::outcome(shown, outcome, stopped_by);
        let rating = self.rating.as_ref().filter(|_| shown.strength().is_some());
        if let Some(rating) = rating {
            detail += "\n";
            detail += &match &rating.change {
                None => tr!("rating-unchanged"),
                Some((rating, change)) => {
                    tr!("rating-changed", rating = rating.as_str(), change = format!("{change:+}"))
                }
            };
        }
        let is_win =
            outcome.winner().is_some_and(|seat| shown.viewer != Viewer::Player(seat.other()));
        let tone = if is_win { Tone::Success } else { Tone::Plain };
        let card = (view.club.as_ref().and_then(|club| room::correction(club, outcome)))
            .unwrap_or(Card::new(Kind::State, title).detail(detail).tone(tone));

        let start = (rating.and_then(|rating| rating.next))
            .map_or(Command::Request(Request::Offer(Offer::Start)), Command::StartAgainst);
        let label = if view.mode.is_offline() { tr!("new-game") } else { tr!("start") };
        // It stays while an offer is open, so that no other button takes its place under a finger.
        let again = Button::new(label, start).enabled(view.offers.is_empty());
        let review = Button::new(tr!("review-game"), Action::Review).icon(Icon::Chart);
        let strength = shown.strength().filter(|_| view.may.start);
        Card { more: strength.map(ladder).unwrap_or_default(), ..card }
            .button(view.may.start.then(|| again.icon(Icon::Play).primary(true)))
            .button(self.way_to_room().map(|button| button.primary(!view.may.start)))
            .button(shown.game.last_move().map(|_| review))
    }

    /// What is wrong with the link or the computer, if anything.
    fn trouble(&self, view: &View, shown: &GameView, now: Instant) -> Option<Card> {
        let problem = self.problem.as_deref().map(words::problem);
        let warning = |title| Card::new(Kind::Notice, title).tone(Tone::Warning);
        if self.is_closed {
            let is_claimed = matches!(shown.game.outcome(), Some(Outcome::Won(_, Win::Claim)));
            let detail = problem
                .or_else(|| words::club_link(view))
                .or_else(|| (!is_claimed).then(|| tr!("closed-by-host")));
            let back = Button::new(tr!("back-to-menu"), Action::Leave);
            return Some(warning(tr!("closed")).detail(detail).button(back));
        }
        if view.computer_stalled {
            let retry = Button::new(tr!("try-again"), Command::RetryComputer).primary(true);
            let card = Card::new(Kind::Notice, tr!("computer-stalled")).tone(Tone::Error);
            return Some(card.detail(problem).button(retry));
        }
        match self.connection()? {
            Connection::Connected | Connection::Closed => None,
            Connection::Waiting => {
                Some(Card::new(Kind::Notice, tr!("waiting-title")).button(self.way_to_host(view)))
            }
            Connection::Searching | Connection::Dialing => Some(warning(tr!("reconnecting"))),
            Connection::Lost { .. } if view.lan.as_ref().is_some_and(|lan| lan.is_aside) => {
                let card =
                    Card::new(Kind::Notice, tr!("link-aside-title")).detail(tr!("link-aside"));
                Some(card.button(self.way_to_host(view)))
            }
            Connection::Lost { claim_from } => {
                let card = warning(words::link_lost(view));
                let card = if view.may.claim {
                    let claim = Button::new(tr!("claim"), Command::Claim).primary(true);
                    card.detail(tr!("link-claim")).button(claim)
                } else if view.may.stop && view.club.is_none() {
                    let seconds = claim_from.saturating_duration_since(now).as_secs() + 1;
                    let card = card.detail(tr!("link-countdown", seconds = seconds));
                    Card { is_counting: true, ..card }
                } else {
                    card.detail(tr!("reconnecting"))
                };
                Some(card.button(self.way_to_host(view)))
            }
        }
    }

    /// The host's address may have changed: the host can show it, and a visitor can type it.
    pub(super) fn way_to_host(&self, view: &View) -> Option<Button> {
        let is_own_link = view.lan.as_ref().is_some_and(|lan| !lan.player_is_away);
        let (label, form) = match self.hosting() {
            Some(_) => (tr!("show-addresses"), Form::Hosting),
            None if matches!(self.connection()?, Connection::Lost { .. }) => {
                (tr!("find-host"), Form::FindHost)
            }
            None => return None,
        };
        (is_own_link && self.surface == Surface::Window)
            .then(|| Button::new(label, Action::Open(form)))
    }
}

/// Gives `card` the buttons for a step of an opening that a pick on the board does not settle.
pub fn with_answers(card: Card, game: &Game, draft: &Draft) -> Card {
    match game.prompt() {
        Some(Prompt::Choice(picks)) => picks.iter().fold(card, |card, &pick| {
            let button = Button::new(words::pick(pick), Answer::from(pick));
            card.button(button.primary(matches!(pick, Pick::Color(_))))
        }),
        Some(Prompt::Number { most }) => {
            let answer = Answer::Declare(draft.number(most));
            Card { most: Some(most), ..card }
                .button(Button::new(words::step(&answer), answer).primary(true))
        }
        Some(Prompt::Proposals { count }) => {
            let answer = Answer::Propose(draft.points().to_vec());
            let button = Button::new(words::propose(draft.points().len(), count), answer);
            card.button(button.primary(true).enabled(draft.proposal(game).is_some()))
        }
        Some(Prompt::Move | Prompt::Stone { .. } | Prompt::Keep) | None => card,
    }
}

/// The computer's next strength down, and up.
fn ladder(strength: Strength) -> Vec<Button> {
    let [down, up] = [strength.get() - 1, strength.get() + 1];
    let steps = [(down, tr!("step-down", number = down)), (up, tr!("step-up", number = up))];
    let button =
        |(number, label)| Some(Button::new(label, Command::StartAgainst(Strength::new(number)?)));
    steps.into_iter().filter_map(button).collect()
}

fn offer(view: &View, shown: &GameView, OpenOffer { offer, is_own }: OpenOffer) -> Card {
    let card = if is_own {
        own_offer(words::own_offer(offer), Request::Withdraw)
    } else {
        call(words::offer(offer, shown), Request::Accept, Request::Decline)
    };
    card.detail((offer == Offer::Start).then(|| words::terms(view.next_settings)))
}

pub(super) fn own_offer(title: String, withdraw: impl Into<Action>) -> Card {
    Card::new(Kind::Notice, title).button(Button::new(tr!("withdraw"), withdraw))
}

pub(super) fn call<A: Into<Action>>(title: String, accept: A, decline: A) -> Card {
    Card::new(Kind::Call, title)
        .tone(Tone::Success)
        .button(Button::new(tr!("accept"), accept).icon(Icon::Check).primary(true))
        .button(Button::new(tr!("decline"), decline).icon(Icon::Close))
}
