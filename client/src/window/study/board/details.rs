//! Who played and how it ended: a card beside the board, and a form with the rest.

use eframe::egui::{Align, Context, Layout, Margin, Ui, Vec2};
use gomoku_app::{
    store::{
        library::{self, Summary},
        words,
    },
    study::{Cursor, Details},
    tr,
};
use gomoku_records::{Ending, Key};
use gomoku_rules::{Color, Opening, Rule};

use super::{action::Action, state::State};
use crate::window::{
    board::paint_stone,
    theme::{Type, palette, space},
    widgets::{self, Button, Field, Icon, Text, Tone},
};

/// Past this many, a file's warnings are counted and not listed.
const WARNINGS_LISTED: usize = 50;
/// The most characters in a game's notes.
const LONGEST_NOTES: usize = 2000;

/// The card, unless room is short, and whatever the player should know of how the file was read.
pub(super) fn summary(ui: &mut Ui, state: &State, is_crowded: bool) -> Option<Action> {
    if !is_crowded {
        card(ui, state);
    }
    let rule = state.sheet.assumed_rule.map(|rule| {
        Button::secondary(tr!("rule-assumed", rule = words::rule(rule)))
            .tooltip(tr!("rule-assumed-tip"))
    });
    let has_flaws = !state.warnings.is_empty() && !state.has_seen_warnings;
    let flaws = has_flaws.then(|| Button::secondary(tr!("flaws", count = state.warnings.len())));
    let buttons = rule.into_iter().chain(flaws);
    widgets::button_row(ui, buttons.map(|button| (button.icon(Icon::Warning), Action::Details)))
}

fn card(ui: &mut Ui, State { sheet, cursor, source, .. }: &State) {
    let game = &sheet.summary;
    let frame =
        widgets::card_frame(ui).inner_margin(Margin::symmetric(space::M as i8, space::S as i8));
    frame.show(ui, |ui| {
        ui.take_available_width();
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = 20.0;
        if game.players.iter().any(|name| !name.is_empty()) {
            for color in Color::ALL {
                ui.horizontal(|ui| player(ui, game, cursor, color));
            }
        } else {
            let file = source.as_deref().filter(|_| game.title.is_empty());
            let name = file.map_or_else(|| words::title(game), words::file_name);
            Text::new(Type::Strong, name).truncate().show(ui);
        }
        // A variation, such as a later game of a match, does not end as the main line does.
        let mut shown = game.clone();
        if cursor.left_main_line_at().is_some() {
            shown.ending = Ending::of(cursor.game());
        }
        let line =
            [shown.ending.map(|_| words::result(&shown, None)), Some(words::terms(sheet.settings))];
        let line = line.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        let opening = cursor.game().named_opening().map(words::named_opening);
        let news = sheet.is_indexing().then(|| tr!("indexing"));
        // Both lines are always there, so that nothing jumps as the moves go by.
        for line in [line, news.or(opening).unwrap_or_default()] {
            Text::new(Type::Caption, line).color(palette(ui).muted).truncate().show(ui);
        }
    });
}

fn player(ui: &mut Ui, game: &Summary, cursor: &Cursor, color: Color) {
    let (palette, position) = (palette(ui), cursor.game());
    let (_, stone) = ui.allocate_space(Vec2::splat(16.0));
    ui.painter().circle_filled(stone.center(), 8.0, palette.muted.gamma_multiply(0.6));
    paint_stone(ui.painter(), stone.center(), 7.0, color, 0.999);
    // Some sites give the time control, and not the time that each move took.
    let is_timed = position.history().iter().any(|step| !step.spent.is_zero());
    let clock = position.time_left(position.seat_of(color)).filter(|_| is_timed);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(time) = clock {
            widgets::muted(ui, words::duration(time));
        }
        ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
            Text::new(Type::Strong, words::player(game, color)).truncate().show(ui);
        });
    });
}

/// Tells whether the dialog stays. Only Cancel throws the changes away.
pub(super) fn dialog(ctx: &Context, details: &mut Details, state: &mut State) -> bool {
    let (answer, dismissed) = widgets::dialog(ctx, &tr!("details"), 520.0, |ui| {
        for warning in state.warnings.iter().take(WARNINGS_LISTED) {
            widgets::banner(ui, Tone::Warning, &words::warning(warning));
        }
        if state.warnings.len() > WARNINGS_LISTED {
            widgets::muted(ui, tr!("flaw-more", count = state.warnings.len() - WARNINGS_LISTED));
        }
        form(ui, details, state);
        widgets::cancel_or(ui, Button::primary(tr!("save")))
    });
    if answer == Some(true) || dismissed {
        details.apply(&mut state.cursor);
    }
    answer.is_none() && !dismissed
}

fn form(ui: &mut Ui, details: &mut Details, state: &State) {
    let record = state.cursor.record();
    let field = |ui: &mut Ui, name: String, text: &mut String| {
        widgets::labelled(ui, &name, |ui| {
            Field::new(&name, text).limit(library::LONGEST_NAME).show(ui)
        });
    };
    let [black, white, name, event, date] = &mut details.texts;
    widgets::two_columns(ui, |left, right| {
        field(left, tr!("black"), black);
        field(right, tr!("white"), white);
    });
    ui.columns_const(|[first, second, third]| {
        field(first, tr!("detail-name"), name);
        field(second, tr!("detail-event"), event);
        field(third, tr!("detail-date"), date);
    });
    ui.add_enabled_ui(!state.cursor.is_own_game(), |ui| {
        let rules = Rule::ALL.iter().map(|&rule| (Some(rule), words::rule(rule)));
        widgets::choice(ui, &tr!("rule"), &mut details.rule, rules);
        if let (None, Some(rule)) = (details.rule, state.sheet.assumed_rule) {
            widgets::caption(ui, tr!("detail-inferred", rule = words::rule(rule)));
        }
        widgets::labelled(ui, &tr!("opening"), |ui| {
            let button = |&opening: &Opening| {
                let button = Button::secondary(words::opening(opening));
                let fits = opening.smallest_board() <= record.size();
                (button.selected(opening == details.opening).enabled(fits), opening)
            };
            let chosen = widgets::button_row(ui, Opening::ALL.iter().map(button));
            details.opening = chosen.unwrap_or(details.opening);
        });
        let [black, white] = Color::ALL.map(|color| tr!("color-won", color = words::color(color)));
        let names = [tr!("result-none"), black, tr!("drawn"), white];
        widgets::choice(
            ui,
            &tr!("detail-result"),
            &mut details.ending,
            Details::endings(record).into_iter().zip(names),
        );
    });
    let notes = record
        .get(record.root(), Key::GAME_COMMENT)
        .map(|notes| library::clipped(&notes, LONGEST_NOTES));
    let (game, file) =
        (&state.sheet.summary, state.source.as_ref().map(|path| path.display().to_string()));
    for fact in [words::reason(game), game.played_at.map(words::local_time), notes, file]
        .into_iter()
        .flatten()
    {
        widgets::caption(ui, fact);
    }
}
