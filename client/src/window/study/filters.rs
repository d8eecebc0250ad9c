//! The dialog that narrows My games or the explorer to some of the games.

use eframe::egui::{ComboBox, Context, Ui};
use gomoku_app::{
    store::{
        database::{Filter, OWN_GAMES, Order},
        library::clipped,
    },
    study::games::{NameSearch, Session},
    tr, words,
};
use gomoku_rules::{Color, Opening, Rule, half_width};

use crate::window::{
    theme::{CONTROL_HEIGHT, space},
    widgets::{self, Button, Field},
};

/// The button that opens the dialog, which shows how many filters are set.
pub(super) fn button(filter: &Filter) -> Button {
    let count = filter.count();
    let label = if count == 0 { tr!("filters") } else { tr!("filters-set", count = count) };
    Button::secondary(label).selected(count > 0)
}

/// Each change takes effect at once.
pub(super) struct FilterDialog {
    /// The first year and the last, as they are typed.
    years: [String; 2],
    names: NameSearch,
}

impl FilterDialog {
    pub(super) fn new(filter: &Filter) -> Self {
        let years = filter.years.map(|year| year.map(|year| year.to_string()).unwrap_or_default());
        Self { years, names: NameSearch::default() }
    }

    /// Shows the dialog, and tells whether it stays.
    pub(super) fn show(
        &mut self,
        ctx: &Context,
        filter: &mut Filter,
        session: &mut Session,
    ) -> bool {
        let before = filter.clone();
        let (is_done, dismissed) = widgets::dialog(ctx, &tr!("filters"), 520.0, |ui| {
            self.form(ui, filter, session);
            ui.add_space(space::S);
            let clear = Button::secondary(tr!("filters-clear")).enabled(filter.count() > 0);
            let done = Button::primary(tr!("filters-done"));
            let is_done = widgets::button_row(ui, [(clear, false), (done, true)]);
            if is_done == Some(false) {
                (*filter, self.years) = Default::default();
            }
            is_done == Some(true)
        });
        if before != *filter {
            ctx.request_repaint();
        }
        !(is_done || dismissed)
    }

    fn form(&mut self, ui: &mut Ui, filter: &mut Filter, session: &mut Session) {
        let any = tr!("filter-any");
        widgets::two_columns(ui, |left, right| {
            widgets::labelled(left, &tr!("filter-player"), |ui| {
                let field = Field::new(tr!("filter-player"), &mut filter.player);
                field.hint(tr!("filter-player-hint")).limit(200).show(ui)
            });
            let name =
                if filter.names_player() { tr!("filter-color") } else { tr!("filter-own-color") };
            let colors = Color::ALL.map(|color| (Some(color), words::color(color)));
            let colors = [(None, any.clone())].into_iter().chain(colors);
            widgets::choice(right, &name, &mut filter.color, colors);
        });
        offer_names(ui, &mut self.names, session, &mut filter.player);
        widgets::two_columns(ui, |left, right| {
            rule_list(left, &tr!("filter-rule"), &any, &mut filter.rule);
            let openings = Opening::ALL.iter().map(|&opening| (opening, words::opening(opening)));
            drop_down(right, &tr!("filter-opening"), &any, &mut filter.opening, openings);
        });
        widgets::two_columns(ui, |left, right| {
            let imported = session.collections.iter().map(|known| (known.id, known.name()));
            let all = [(OWN_GAMES, tr!("filter-own-games"))].into_iter().chain(imported);
            drop_down(left, &tr!("filter-collection"), &any, &mut filter.collection, all);
            widgets::labelled(right, &tr!("filter-years"), |ui| {
                let [first, last] = &mut self.years;
                widgets::two_columns(ui, |left, right| {
                    filter.years = [
                        year(left, tr!("filter-first-year"), first),
                        year(right, tr!("filter-last-year"), last),
                    ];
                });
            });
        });
    }
}

/// A button for each player that the `typed` name may mean, which completes it. Tells whether the
/// name stands for several players as it is.
pub(super) fn offer_names(
    ui: &mut Ui,
    names: &mut NameSearch,
    session: &mut Session,
    typed: &mut String,
) -> bool {
    let found = names.follow(session, typed);
    if found.matched > 1 {
        widgets::caption(ui, tr!("filter-player-several", count = found.matched));
    }
    if !found.offered.is_empty() {
        ui.horizontal_wrapped(|ui| {
            for name in &found.offered {
                if Button::secondary(clipped(name, 36)).clicked(ui) {
                    typed.clone_from(name);
                    ui.request_repaint();
                }
            }
        });
    }
    found.matched > 1
}

/// Takes nothing but digits.
fn year(ui: &mut Ui, name: String, text: &mut String) -> Option<u16> {
    if Field::new(&name, text).hint(name).limit(4).show(ui).changed() {
        *text = half_width(text).chars().filter(char::is_ascii_digit).collect();
    }
    text.parse().ok()
}

/// A rule, or else what `none` says.
pub(super) fn rule_list(ui: &mut Ui, name: &str, none: &str, rule: &mut Option<Rule>) {
    drop_down(ui, name, none, rule, Rule::ALL.iter().map(|&rule| (rule, words::rule(rule))));
}

/// The choice of how a list is sorted.
pub(super) fn order_list(ui: &mut Ui, order: &mut Order) {
    let options = [
        (Order::Newest, tr!("order-newest")),
        (Order::Oldest, tr!("order-oldest")),
        (Order::Black, tr!("order-black")),
        (Order::White, tr!("order-white")),
        (Order::Event, tr!("order-event")),
    ];
    combo_box(ui, &tr!("order"), 128.0, order, &options);
}

/// One of more options than fit side by side, or none of them.
fn drop_down<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    none: &str,
    value: &mut Option<T>,
    options: impl Iterator<Item = (T, String)>,
) {
    let options = options.map(|(option, label)| (Some(option), label));
    let options: Vec<_> = [(None, none.to_owned())].into_iter().chain(options).collect();
    widgets::labelled(ui, name, |ui| combo_box(ui, name, ui.available_width(), value, &options));
}

fn combo_box<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    value: &mut T,
    options: &[(T, String)],
) {
    let shown = options.iter().find(|(option, _)| option == value).unwrap_or(&options[0]);
    ui.spacing_mut().interact_size.y = CONTROL_HEIGHT;
    let list = ComboBox::from_id_salt(name).width(width).height(320.0);
    let shown = list.truncate().selected_text(&shown.1).show_ui(ui, |ui| {
        for (option, label) in options {
            ui.selectable_value(value, *option, label);
        }
    });
    shown.response.accessible_name(name);
}
