//! Serialises the parts of a view that the rules own, in text mode's words.

use std::time::Instant;

use gomoku_rules::{Color, Game, Outcome, Prompt, Seat, Stopwatch};
use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::store::as_text;

pub(super) fn stopwatch<S: Serializer>(watch: &Stopwatch, to: S) -> Result<S::Ok, S::Error> {
    let elapsed = watch.elapsed(Instant::now()).as_millis();
    json!({ "elapsed": elapsed, "is_running": watch.is_running() }).serialize(to)
}

pub(super) fn time_until<S: Serializer>(then: &Instant, to: S) -> Result<S::Ok, S::Error> {
    then.saturating_duration_since(Instant::now()).as_millis().serialize(to)
}

/// Pairs are by seat, except that Black's stones come first.
pub(super) fn game<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
    let size = game.settings().size;
    let stones = |color| texts(size.points().filter(|&at| game.board().get(at) == Some(color)));
    let prompt = game.prompt().map(|prompt| match prompt {
        Prompt::Stone { zone, number, of } => {
            let zone = texts(size.points().filter(|&at| zone.contains(size, at)));
            json!({ "kind": "stone", "zone": zone, "number": number, "of": of })
        }
        Prompt::Choice(picks) => json!({ "kind": "take", "picks": texts(picks) }),
        Prompt::Number { most } => json!({ "kind": "declare", "most": most }),
        Prompt::Proposals { count } => json!({ "kind": "propose", "count": count }),
        Prompt::Keep => json!({ "kind": "keep", "proposals": texts(game.proposals()) }),
        _ => json!({ "kind": "move" }),
    });
    let outcome = game.outcome().map(|outcome| match outcome {
        Outcome::Won(seat, how) => json!({ "kind": "won", "by": seat.name(), "how": how.name() }),
        Outcome::Drawn(how) => json!({ "kind": "drawn", "how": how.name() }),
        Outcome::Stopped => json!({ "kind": "stopped" }),
    });
    let colors = Seat::ALL.map(|seat| game.color_of(seat).name());
    let fields = json!({
        "settings": as_text::settings::serialize(&game.settings(), serde_json::value::Serializer).ok(),
        "stones": Color::ALL.map(stones),
        "steps": texts(game.history().iter().map(|step| &step.answer)),
        "moves": texts(game.moves().map(|(_, played)| played)),
        "to_move": game.to_move().name(),
        "to_act": game.seat_to_act().map(Seat::name),
        "colors": game.colors_settled().then_some(colors),
        "time_left": Seat::ALL.map(|seat| game.time_left(seat).map(|left| left.as_millis())),
        "forbidden": texts(game.forbidden_points().iter().map(|(at, _)| at)),
        "winning": texts(game.winning_lines().concat()),
        "prompt": prompt,
        "outcome": outcome,
    });
    fields.serialize(to)
}

fn texts(items: impl IntoIterator<Item: ToString>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}
