//! Says where the game stands, and what the player can do about it.

use gomoku_app::{
    play::{Connection, GameView, News, Offer, OpenOffer, View, Viewer, words},
    tr,
};
use gomoku_rules::{Answer, Outcome, Pick, Point, Prompt};

use super::{
    room,
    widgets::{Button, Card, Tone},
};
use crate::messages::{Act, Ask};

/// What needs an answer comes first: a small screen shows no more than two.
pub(super) fn all(view: &View, at: &str, draft: &[Point], news: Option<&News>) -> Vec<Card> {
    let remark = |tone| Some(Card::new(words::remark(news?, view)?, tone));
    let (refusal, note) = match news.and_then(News::event) {
        Some(_) => (None, remark(Tone::Note)),
        None => (remark(Tone::Warning), None),
    };
    let Some(shown) = &view.game else {
        let waiting = || vec![Card::new(tr!("waiting-for-game"), Tone::Plain)];
        return refusal
            .into_iter()
            .chain(view.club.as_ref().map_or_else(waiting, room::cards))
            .collect();
    };
    let offers = view.offers.iter().map(|&open| offer(view, shown, open));
    let state = match shown.game.outcome() {
        Some(outcome) => result(view, shown, outcome),
        None => turn(view, shown, at, draft),
    };
    let waiting = match view.lan.as_ref().map(|lan| lan.connection) {
        Some(Connection::Waiting) => Some(Card::new(tr!("waiting-title"), Tone::Plain)),
        Some(Connection::Lost { .. }) => Some(Card::new(words::link_lost(view), Tone::Warning)),
        _ => None,
    };
    refusal.into_iter().chain(offers).chain([state]).chain(waiting).chain(note).collect()
}

fn turn(view: &View, shown: &GameView, at: &str, draft: &[Point]) -> Card {
    let (title, detail) = words::turn(shown, view.mode);
    let card = Card { detail, is_state: true, ..Card::new(title, Tone::Plain) };
    let Some(prompt) = shown.game.prompt().filter(|_| view.may.answer) else { return card };
    let button = |label, answer| Button::new(label, Act::Answer { answer, at: at.to_owned() });
    let (buttons, most) = match prompt {
        Prompt::Choice(picks) => {
            let button = |&pick: &Pick| match button(words::pick(pick), pick.into()) {
                color if matches!(pick, Pick::Color(_)) => color.primary(),
                other => other,
            };
            (picks.iter().map(button).collect(), None)
        }
        Prompt::Number { most } => {
            let least = Answer::Declare(1);
            (vec![button(words::step(&least), least).primary()], Some(most))
        }
        Prompt::Proposals { count } => {
            let label = words::propose(draft.len(), count);
            let propose = button(label, Answer::Propose(draft.to_vec())).primary();
            (vec![propose.enabled(draft.len() == usize::from(count))], None)
        }
        _ => (Vec::new(), None),
    };
    Card { buttons, most, tone: Tone::Success, ..card }
}

fn result(view: &View, shown: &GameView, outcome: Outcome) -> Card {
    let (title, detail) = words::outcome(shown, outcome, shown.stopped_by);
    let is_win = outcome.winner().is_some_and(|seat| shown.viewer != Viewer::Player(seat.other()));
    let again = Button::new(tr!("new-game"), Ask::Start).icon("play").primary();
    let review = Button::new(tr!("review-game"), Act::Review).icon("chart");
    let is_open = view.lan.as_ref().is_none_or(|lan| lan.connection != Connection::Closed);
    let buttons = [
        (view.may.start && view.offers.is_empty()).then_some(again),
        view.club
            .as_ref()
            .map(|_| if view.may.start { room::way_back() } else { room::way_back().primary() }),
        (is_open && shown.game.last_move().is_some()).then_some(review),
    ];
    Card {
        detail: Some(detail),
        is_state: true,
        buttons: buttons.into_iter().flatten().collect(),
        ..Card::new(title, if is_win { Tone::Success } else { Tone::Plain })
    }
}

fn offer(view: &View, shown: &GameView, OpenOffer { offer, is_own }: OpenOffer) -> Card {
    let card = if is_own {
        let buttons = vec![Button::new(tr!("withdraw"), Ask::Withdraw)];
        Card { buttons, ..Card::new(words::own_offer(offer), Tone::Plain) }
    } else {
        let buttons = vec![
            Button::new(tr!("accept"), Ask::Accept).icon("check").primary(),
            Button::new(tr!("decline"), Ask::Decline).icon("close"),
        ];
        Card { buttons, ..Card::new(words::offer(offer, shown), Tone::Success) }
    };
    Card { detail: (offer == Offer::Start).then(|| words::terms(view.next_settings)), ..card }
}
