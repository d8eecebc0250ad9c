//! Asks for the rule of games whose file and play leave it open.

use eframe::egui::Context;
use gomoku_app::{store::words, tr};
use gomoku_rules::Rule;

use crate::window::widgets::{self, Button};

/// Asks about `count` games of the file `name`, or about a lone game if there is no name.
/// Once it is answered, it gives the rule, or no rule if the player does not know.
pub(super) fn ask(ctx: &Context, name: Option<String>, count: usize) -> Option<Option<Rule>> {
    let (title, detail) = match name {
        Some(name) => {
            (tr!("import-ask-rule"), tr!("import-ask-rule-detail", name = name, count = count))
        }
        None => (tr!("open-ask-rule"), tr!("open-ask-rule-detail")),
    };
    let (answer, dismissed) = widgets::dialog(ctx, &title, 440.0, |ui| {
        widgets::muted(ui, detail);
        let rules = Rule::ALL.iter().map(|&rule| (words::rule(rule), Some(rule)));
        let answers = rules.chain([(tr!("import-ask-rule-unknown"), None)]);
        answers.filter(|(label, _)| Button::secondary(label).wide().clicked(ui)).last()
    });
    answer.map(|(_, rule)| rule).or(dismissed.then_some(None))
}
