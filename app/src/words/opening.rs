//! What an opening asks for, and the steps that answer it.

use gomoku_rules::{Answer, Game, NamedOpening, Pick, Point, Prompt, Zone};

use super::game::{color, pick, played, zone};
use crate::{locale::named, tr};

/// `D4 Kagetsu`.
pub fn named_opening(opening: NamedOpening) -> String {
    tr!("named-opening", code = opening.code(), name = named("named-*", opening))
}

/// A step as a button or a list has it: `h8`, `Play Black`, `Declare 3`, `Keep g7`.
pub fn step(answer: &Answer) -> String {
    match answer {
        Answer::Play(stone) => played(*stone),
        Answer::Take(taken) => pick(*taken),
        Answer::Declare(number) => tr!("step-declare", number = number),
        Answer::Propose(proposed) => tr!("step-propose", points = points(proposed)),
        Answer::Keep(point) => tr!("step-keep", point = point.to_string()),
    }
}

/// The button that sends `count` proposals, of which `chosen` are on the board.
pub fn propose(chosen: usize, count: u16) -> String {
    tr!("step-propose-count", chosen = chosen, count = count)
}

/// `Ann declared 3.` A stone speaks for itself.
pub fn step_taken(name: &str, answer: &Answer) -> Option<String> {
    Some(match answer {
        Answer::Take(Pick::Color(taken)) => tr!("remark-took", name = name, color = color(*taken)),
        Answer::Take(Pick::Two) => tr!("remark-took-two", name = name),
        Answer::Take(Pick::Ten) => tr!("remark-took-ten", name = name),
        Answer::Declare(number) => tr!("remark-declared", name = name, number = number),
        Answer::Propose(proposed) => tr!("remark-proposed", name = name, points = points(proposed)),
        Answer::Keep(point) => tr!("remark-kept", name = name, point = point.to_string()),
        _ => return None,
    })
}

/// What `prompt` wants of the player who must answer it: a title, and advice for a newcomer.
pub fn wanted(game: &Game, prompt: Prompt) -> (String, String) {
    let keep_even = (!game.colors_settled()).then(|| tr!("prompt-keep-even"));
    let (task, detail, more) = match prompt {
        Prompt::Stone { zone: place, number, of } => (
            match of {
                1 => tr!("prompt-move", number = game.moves().count() + 1),
                _ => tr!("prompt-place", number = number, total = of),
            },
            tr!("prompt-stone", color = game.to_move().name(), zone = zone(place)),
            keep_even.filter(|_| place != Zone::Within(1)),
        ),
        Prompt::Choice(picks) => (
            tr!("prompt-choose"),
            tr!("prompt-choice", color = color(game.to_move())),
            match picks.last() {
                Some(Pick::Two) => Some(tr!("prompt-choice-two")),
                Some(Pick::Ten) => Some(tr!("prompt-choice-ten")),
                _ => game.declared().map(|count| tr!("prompt-choice-declared", count = count)),
            },
        ),
        Prompt::Number { .. } => (tr!("prompt-declare"), tr!("prompt-declare-detail"), keep_even),
        Prompt::Proposals { count } => {
            (tr!("prompt-propose", count = count), tr!("prompt-propose-detail"), None)
        }
        Prompt::Keep => (tr!("prompt-keep"), tr!("prompt-keep-detail"), None),
        _ => (tr!("your-turn"), tr!("color-to-move", color = color(game.to_move())), None),
    };
    (task, sentences([detail].into_iter().chain(more)))
}

/// What to tell those who wait while `name` answers.
pub(crate) fn awaited(game: &Game, prompt: Prompt, name: &str) -> String {
    match prompt {
        Prompt::Stone { zone: place, of: 1, .. } => {
            let number = game.moves().count() + 1;
            tr!("prompt-wait-move", name = name, number = number, zone = zone(place))
        }
        Prompt::Stone { zone: place, number, of } => {
            tr!("prompt-wait-stones", name = name, number = number, total = of, zone = zone(place))
        }
        Prompt::Number { .. } => tr!("prompt-wait-number", name = name),
        Prompt::Proposals { count } => tr!("prompt-wait-proposals", name = name, count = count),
        Prompt::Keep => tr!("prompt-wait-keep", name = name),
        _ => tr!("prompt-wait-choice", name = name),
    }
}

/// One after the other, spaced as the language has it.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let join = |first, second| tr!("sentences", first = first, second = second);
    sentences.into_iter().reduce(join).unwrap_or_default()
}

fn points(points: &[Point]) -> String {
    let join = |first, second| tr!("list", first = first, second = second);
    points.iter().map(Point::to_string).reduce(join).unwrap_or_default()
}
