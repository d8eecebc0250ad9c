//! How to play: each rule, with diagrams.

mod diagram;

use eframe::egui::Ui;
use gomoku_app::{tr, words};
use gomoku_rules::{Opening, Rule, Settings};

use self::diagram::Diagram;
use super::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets,
};

#[derive(Default)]
pub(super) struct Help {
    topic: Topic,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Basics,
    Rules,
    Renju,
    Swap2,
    Network,
}

impl Help {
    /// Opens at what is least familiar in a game on these terms.
    pub(super) fn about(settings: Settings) -> Self {
        let topic = match (settings.opening, settings.rule) {
            (Opening::Swap2, _) => Topic::Swap2,
            (_, Rule::Renju) => Topic::Renju,
            (_, Rule::Freestyle) => Topic::Basics,
            _ => Topic::Rules,
        };
        Self { topic }
    }
}

impl Screen for Help {
    fn ui(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Go> {
        let topics = [
            (Topic::Basics, tr!("help-basics")),
            (Topic::Rules, tr!("help-rules")),
            (Topic::Renju, words::rule(Rule::Renju)),
            (Topic::Swap2, words::opening(Opening::Swap2)),
            (Topic::Network, tr!("help-network")),
        ];
        let back = widgets::page(ui, &tr!("how-to-play"), 880.0, |ui| {
            widgets::segmented(ui, &tr!("how-to-play"), &mut self.topic, topics);
            ui.add_space(space::XS);
            widgets::body(ui, self.topic.introduction());
            ui.add_space(space::XS);
            widgets::card(ui, |ui| self.topic.show_lessons(ui));
        });
        back.then_some(Go::Back)
    }
}

impl Topic {
    fn introduction(self) -> String {
        match self {
            Self::Basics => tr!("help-basics-intro"),
            Self::Rules => tr!("help-rules-intro"),
            Self::Renju => tr!("help-renju-intro"),
            Self::Swap2 => tr!("help-swap2-intro"),
            Self::Network => tr!("help-network-intro"),
        }
    }

    /// A title and a text for each diagram.
    fn lessons(self) -> [(String, String); 3] {
        match self {
            Self::Basics => [
                (tr!("help-five"), tr!("help-five-text")),
                (tr!("help-three"), tr!("help-three-text")),
                (tr!("help-fork"), tr!("help-fork-text")),
            ],
            Self::Rules => [
                (words::rule(Rule::Freestyle), tr!("help-freestyle-text")),
                (words::rule(Rule::Standard), tr!("help-standard-text")),
                (words::rule(Rule::Caro), tr!("help-caro-text")),
            ],
            Self::Renju => [
                (tr!("help-double-three"), tr!("help-double-three-text")),
                (tr!("help-double-four"), tr!("help-double-four-text")),
                (tr!("help-overline"), tr!("help-overline-text")),
            ],
            Self::Swap2 => [
                (tr!("help-swap2-three"), tr!("help-swap2-three-text")),
                (tr!("help-swap2-choose"), tr!("help-swap2-choose-text")),
                (tr!("help-swap2-two"), tr!("help-swap2-two-text")),
            ],
            Self::Network => [
                (tr!("help-meet"), tr!("help-meet-text")),
                (tr!("help-offers"), tr!("help-offers-text")),
                (tr!("help-drop"), tr!("help-drop-text")),
            ],
        }
    }

    fn diagrams(self) -> &'static [Diagram] {
        match self {
            Self::Basics => &diagram::BASICS,
            Self::Rules => &diagram::RULES,
            Self::Renju => &diagram::RENJU,
            Self::Swap2 => &diagram::SWAP2,
            Self::Network => &[],
        }
    }

    fn show_lessons(self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = space::XL;
        ui.columns_const(|columns: &mut [Ui; 3]| {
            for (index, (title, text)) in self.lessons().into_iter().enumerate() {
                columns[index].vertical(|ui| {
                    if let Some(diagram) = self.diagrams().get(index) {
                        diagram.show(ui);
                        ui.add_space(space::XS);
                    }
                    widgets::heading(ui, title);
                    widgets::muted(ui, text);
                });
            }
        });
    }
}
