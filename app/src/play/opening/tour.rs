//! An example of each opening rule, told by playing it through the referee.

use std::time::Duration;

use gomoku_rules::{Answer, Game, Opening, Pick, Point, Prompt, Settings, Size};

use crate::{tr, words};

const LINES: u8 = 11;
/// Each stone and proposal takes the first of these that the rule allows. The first four lie on
/// one line, so that proposals have symmetrical twins.
const POINTS: &str = "f6 f7 f8 f5 e7 e6 g8 g5 d8 h6 e4 f9 h4 d5 i7 j6";
const PROPOSALS: u16 = 3;

/// One diagram of the example.
pub struct Scene {
    /// The game before the step that the diagram is about.
    pub before: Game,
    pub answer: Answer,
    pub title: String,
    pub text: String,
}

/// The usual course of `opening`, and then each course that branches off it, with the pick that
/// leads there.
pub fn tour(opening: Opening) -> Vec<(Option<Pick>, Vec<Scene>)> {
    let size = Size::new(LINES).unwrap_or_default();
    let start = Game::new(Settings::default().with_size(size).with_opening(opening));
    let mut branches = Vec::new();
    let usual = play_out(start, &mut branches);
    let branches = branches.into_iter();
    let others = branches.map(|(pick, game)| (Some(pick), play_out(game, &mut Vec::new())));
    [(None, usual)].into_iter().chain(others).collect()
}

/// A choice or a number changes nothing on the board, and so is told under the diagram before it.
fn play_out(mut game: Game, branches: &mut Vec<(Pick, Game)>) -> Vec<Scene> {
    let mut scenes: Vec<Scene> = Vec::new();
    while let Some(prompt) = game.prompt().filter(|_| game.in_opening())
        && let Some(answer) = example(&game, prompt)
    {
        if let Prompt::Choice(picks) = prompt {
            let others = picks.iter().filter(|pick| !matches!(pick, Pick::Color(_)));
            branches.extend(others.filter_map(|&pick| Some((pick, after(&game, pick.into())?))));
        }
        match (tell(&game, prompt), scenes.last_mut()) {
            ((None, more), Some(scene)) => {
                scene.text = words::sentences([scene.text.clone(), more])
            }
            ((title, text), _) => {
                let (before, title) = (game.clone(), title.unwrap_or_default());
                scenes.push(Scene { before, answer: answer.clone(), title, text });
            }
        }
        let Some(next) = after(&game, answer) else { break };
        game = next;
    }
    scenes
}

/// `game` with `answer` given.
fn after(game: &Game, answer: Answer) -> Option<Game> {
    let mut game = game.clone();
    game.answer(answer, Duration::ZERO).ok().map(|()| game)
}

impl Scene {
    /// The game once the step is taken.
    pub fn after(&self) -> Game {
        after(&self.before, self.answer.clone()).unwrap_or_else(|| self.before.clone())
    }
}

fn example(game: &Game, prompt: Prompt) -> Option<Answer> {
    let points = POINTS.split(' ').filter_map(|point| point.parse::<Point>().ok());
    match prompt {
        Prompt::Stone { .. } => points.map(Answer::from).find(|stone| game.allows(stone).is_ok()),
        Prompt::Number { .. } => Some(Answer::Declare(PROPOSALS)),
        Prompt::Proposals { count } => {
            let mut chosen = Vec::new();
            for point in points {
                chosen.push(point);
                if chosen.len() > count.into() || game.allows_proposals(&chosen).is_err() {
                    chosen.pop();
                }
            }
            Some(Answer::Propose(chosen))
        }
        Prompt::Move | Prompt::Choice(_) | Prompt::Keep => game.legal_answer(|_| 0),
    }
}

/// A title, unless the step has no diagram, and a sentence.
fn tell(game: &Game, prompt: Prompt) -> (Option<String>, String) {
    let number = game.moves().count() + 1;
    let title = Some(tr!("tour-move", number = number));
    match prompt {
        Prompt::Stone { zone, .. } => {
            let (color, zone) = (game.to_move().name(), words::zone(zone));
            (title, tr!("tour-stone", who = actor(game), color = color, zone = zone))
        }
        Prompt::Choice([_, _]) => (None, tr!("tour-choice")),
        Prompt::Choice(_) => (None, tr!("tour-choice-or")),
        // Only the size of the board bounds a larger number.
        Prompt::Number { most: most @ ..=10 } => (None, tr!("tour-number-up-to", most = most)),
        Prompt::Number { .. } => (None, tr!("tour-number")),
        Prompt::Proposals { count } => (
            Some(tr!("tour-proposals")),
            match game.declared() {
                Some(_) => tr!("tour-propose-declared", count = count),
                None => tr!("tour-propose", count = count),
            },
        ),
        Prompt::Move | Prompt::Keep => (title, tr!("tour-keep")),
    }
}

/// A seat until somebody has a colour, and from then on the colour.
fn actor(game: &Game) -> String {
    let color = game.seat_to_act().map_or(game.to_move(), |seat| game.color_of(seat));
    let has_picked = |step: &gomoku_rules::Ply| matches!(step.answer, Answer::Take(Pick::Color(_)));
    if game.history().iter().any(has_picked) {
        words::color(color)
    } else {
        words::side_name(color, game.settings().opening)
    }
}
