//! The buttons that answer an opening: with a choice, a number, or the proposals on the board.

use eframe::egui::Ui;
use gomoku_app::{play::opening::Draft, tr, words};
use gomoku_rules::{Answer, Game, Pick, Prompt};

use super::widgets::{self, Button};

/// Up to this many numbers stand side by side.
const MOST_IN_A_ROW: u16 = 8;
const USUAL_NUMBER: u16 = 2;

#[derive(Default)]
pub(super) struct StepButtons {
    /// The number to declare, once the player has changed it.
    number: Option<u16>,
}

impl StepButtons {
    /// Shows nothing where a click on the board is the answer.
    pub(super) fn show(&mut self, ui: &mut Ui, game: &Game, draft: &Draft) -> Option<Answer> {
        match game.prompt()? {
            Prompt::Choice(picks) => widgets::button_row(ui, picks.iter().copied().map(choice)),
            Prompt::Number { most } => self.declare(ui, most),
            Prompt::Proposals { count } => {
                let (label, answer) =
                    (words::propose(draft.points().len(), count), draft.proposal(game));
                let is_sent = Button::primary(label).enabled(answer.is_some()).wide().clicked(ui);
                answer.filter(|_| is_sent)
            }
            _ => None,
        }
    }

    fn declare(&mut self, ui: &mut Ui, most: u16) -> Option<Answer> {
        let (name, mut number) = (tr!("proposal-count"), self.number.unwrap_or(USUAL_NUMBER));
        number = number.min(most);
        let button = |ui: &mut Ui, number| {
            let answer = Answer::Declare(number);
            Button::primary(words::step(&answer)).wide().clicked(ui).then_some(answer)
        };
        let answer = if most <= MOST_IN_A_ROW {
            widgets::segmented(ui, &name, &mut number, (1..=most).map(|n| (n, n.to_string())));
            button(ui, number)
        } else {
            let all: Vec<u64> = (1..=most.into()).collect();
            widgets::line(ui, |ui| {
                let stepped = widgets::stepper(ui, &name, number.into(), &all, &number.to_string());
                number = stepped.and_then(|it| it.try_into().ok()).unwrap_or(number);
                button(ui, number)
            })
        };
        self.number = Some(number);
        answer
    }
}

fn choice(pick: Pick) -> (Button, Answer) {
    let button = if let Pick::Color(_) = pick { Button::primary } else { Button::secondary };
    (button(words::pick(pick)), pick.into())
}
