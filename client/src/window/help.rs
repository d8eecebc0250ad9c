//! How to play: each rule, with diagrams.

mod diagram;
mod openings;

use eframe::egui::Ui;
use gomoku_app::{tr, words};
use gomoku_rules::{NamedOpening, Opening, Rule, Settings, Size};

use self::{diagram::Diagram, openings::Openings};
use super::{
    named_sheet,
    screen::{Env, Go, Screen},
    theme::space,
    widgets,
};

#[derive(Default)]
pub(super) struct Help {
    topic: Topic,
    openings: Openings,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Topic {
    #[default]
    Basics,
    Rules,
    Renju,
    Openings,
    Named,
    Network,
}

impl Help {
    /// Opens at what is least familiar in a game on these terms.
    pub(super) fn about(settings: Settings) -> Self {
        let topic = match settings.rule {
            _ if settings.opening != Opening::Free => Topic::Openings,
            Rule::Renju => Topic::Renju,
            Rule::Freestyle => Topic::Basics,
            Rule::Standard | Rule::Caro => Topic::Rules,
        };
        Self { topic, openings: Openings::at(settings.opening) }
    }
}

impl Screen for Help {
    fn ui(&mut self, ui: &mut Ui, _: &mut Env) -> Option<Go> {
        let topics = [
            (Topic::Basics, tr!("help-basics")),
            (Topic::Rules, tr!("help-rules")),
            (Topic::Renju, words::rule(Rule::Renju)),
            (Topic::Openings, tr!("help-openings")),
            (Topic::Named, tr!("help-named")),
            (Topic::Network, tr!("help-network")),
        ];
        let mut go = None;
        let back = widgets::page(ui, &tr!("how-to-play"), 880.0, |ui| {
            widgets::segmented(ui, &tr!("how-to-play"), &mut self.topic, topics);
            ui.add_space(space::XS);
            widgets::body(ui, self.topic.introduction());
            ui.add_space(space::XS);
            match self.topic {
                Topic::Openings => self.openings.show(ui),
                Topic::Named => go = widgets::card(ui, named_openings),
                topic @ (Topic::Basics | Topic::Rules | Topic::Renju | Topic::Network) => {
                    widgets::card(ui, |ui| topic.show_lessons(ui))
                }
            }
        });
        back.then_some(Go::Back).or(go)
    }
}

/// The sheet of all 26. One that is picked opens for study.
fn named_openings(ui: &mut Ui) -> Option<Go> {
    let size = Size::default();
    let [first, second, third] =
        named_sheet::show(ui, size, &NamedOpening::ALL.map(|named| (named, named.stones(size))))?;
    let renju = Settings::default().with_rule(Rule::Renju);
    Some(Go::Paste(format!("{first} {second} {third}"), Some(renju)))
}

impl Topic {
    fn introduction(self) -> String {
        match self {
            Self::Basics => tr!("help-basics-intro"),
            Self::Rules => tr!("help-rules-intro"),
            Self::Renju => tr!("help-renju-intro"),
            Self::Openings => tr!("help-openings-intro"),
            Self::Named => tr!("help-named-intro"),
            Self::Network => tr!("help-network-intro"),
        }
    }

    /// A title and a text for each diagram.
    fn lessons(self) -> Option<[(String, String); 3]> {
        Some(match self {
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
            Self::Openings | Self::Named => return None,
            Self::Network => [
                (tr!("help-meet"), tr!("help-meet-text")),
                (tr!("help-offers"), tr!("help-offers-text")),
                (tr!("help-drop"), tr!("help-drop-text")),
            ],
        })
    }

    fn diagrams(self) -> &'static [Diagram] {
        match self {
            Self::Basics => &diagram::BASICS,
            Self::Rules => &diagram::RULES,
            Self::Renju => &diagram::RENJU,
            Self::Openings | Self::Named | Self::Network => &[],
        }
    }

    fn show_lessons(self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = space::XL;
        ui.columns_const(|columns: &mut [Ui; 3]| {
            for (index, (title, text)) in self.lessons().into_iter().flatten().enumerate() {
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
