//! The page that imports games, and lists the collections.

use std::path::PathBuf;

use eframe::egui::{ScrollArea, Ui, vec2};
use gomoku_app::{
    store::{
        Home,
        database::{Collection, Import, Report},
        library, words,
    },
    study::games::{Importing, Session},
    tr,
};
use gomoku_rules::Rule;

use crate::window::{
    study::{filters, game_list::RowAction, rule_question},
    theme::{CONTROL_HEIGHT, Type, space},
    widgets::{self, Button, Field, FilePicker, Icon, Text, Tone},
};

const FLAWS_HEIGHT: f32 = 120.0;

#[derive(Default)]
pub(super) struct Collections {
    path: String,
    rule: Option<Rule>,
    picker: FilePicker,
    importing: Option<Importing>,
    /// The latest import, and its report.
    import: Import,
    report: Option<Report>,
    /// Whether the player has yet to be asked for the rule that the import left open.
    is_asking: bool,
}

impl Collections {
    /// `answer` is the rule of the games that leave it open, if the player has given it already.
    pub(super) fn import(&mut self, home: &Home, path: PathBuf, answer: Option<Rule>) {
        self.path = path.display().to_string();
        self.start(home, Import { rule: self.rule, answer, ..Import::of(path) });
    }

    fn start(&mut self, home: &Home, import: Import) {
        self.importing = Some(Importing::start(home.clone(), import.clone()));
        (self.import, self.report) = (import, None);
    }

    pub(super) fn is_importing(&self) -> bool {
        self.importing.is_some()
    }

    /// Tells whether an import has just ended.
    pub(super) fn poll(&mut self, session: &mut Session, home: &Home) -> bool {
        if let Some(path) = self.picker.poll().filter(|_| !self.is_importing()) {
            self.import(home, path, None);
        }
        let Some(report) = self.importing.as_mut().and_then(|import| import.poll(session)) else {
            return false;
        };
        self.is_asking = report.open_rule > 0 && report.error.is_none();
        (self.importing, self.report) = (None, Some(report));
        true
    }

    /// Fills `ui`, and returns what the player wants done with a collection.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        home: &Home,
    ) -> Option<(RowAction, Collection)> {
        self.ask_rule(ui, home);
        let contents = |ui: &mut Ui| {
            widgets::card(ui, |ui| {
                widgets::heading(ui, tr!("import-title"));
                match &self.importing {
                    Some(importing) => progress(ui, importing),
                    None => self.form(ui, home),
                }
                self.report.iter().for_each(|report| outcome(ui, report));
            });
            let row = |known: &Collection| Some((row(ui, known)?, known.clone()));
            session.collections.iter().filter_map(row).last()
        };
        ScrollArea::vertical().id_salt("collections").auto_shrink(false).show(ui, contents).inner
    }

    /// Asks once for all the games whose rule is open, and imports them again under the answer.
    fn ask_rule(&mut self, ui: &Ui, home: &Home) {
        let Some(report) = self.report.as_ref().filter(|_| self.is_asking) else { return };
        let name = words::file_name(&self.import.paths[0]);
        let answer = rule_question::ask(ui.ctx(), Some(name), report.open_rule);
        self.is_asking = answer.is_none();
        if let Some(answer @ Some(_)) = answer {
            self.start(home, Import { answer, ..self.import.clone() });
        }
    }

    fn form(&mut self, ui: &mut Ui, home: &Home) {
        widgets::muted(ui, tr!("collections-about"));
        widgets::two_columns(ui, |left, right| {
            filters::rule_list(
                left,
                &tr!("import-rule"),
                &tr!("import-rule-named"),
                &mut self.rule,
            );
            let file = Button::primary(tr!("import-file"));
            let folder = Button::secondary(tr!("import-folder"));
            let buttons = |ui: &mut Ui| widgets::button_row(ui, [(file, false), (folder, true)]);
            match widgets::labelled(right, &tr!("open-file"), buttons) {
                Some(true) => self.picker.ask_folder(tr!("import-title")),
                Some(false) => self.picker.ask(tr!("import-title"), None),
                None => {}
            }
        });
        let has_path = !self.path.trim().is_empty();
        let field = Field::new(tr!("import-path"), &mut self.path).hint(tr!("open-path-hint"));
        let import = Button::secondary(tr!("import")).width(96.0).enabled(has_path);
        let (entered, clicked) =
            widgets::row(ui, |ui| widgets::submitted(&field.show(ui)), |ui| import.clicked(ui));
        if has_path && (entered || clicked) {
            self.import(home, library::typed_path(&self.path), None);
            ui.request_repaint();
        }
        self.picker.notice(ui);
    }
}

fn progress(ui: &mut Ui, importing: &Importing) {
    let headway = importing.headway;
    widgets::progress(ui, tr!("import-working", count = headway.games), headway.fraction);
    if Button::secondary(tr!("cancel")).clicked(ui) {
        importing.cancel();
    }
}

fn outcome(ui: &mut Ui, report: &Report) {
    let is_clean = report.error.is_none() && report.flaws.is_empty();
    let tone = if is_clean { Tone::Info } else { Tone::Warning };
    widgets::banner(ui, tone, &words::import_report(report));
    let count = report.flaws.len() + usize::from(report.more_flaws > 0);
    let lines = |ui: &mut Ui, visible: std::ops::Range<usize>| {
        for index in visible {
            let more = || tr!("flaw-more", count = report.more_flaws);
            let text = report.flaws.get(index).map_or_else(more, words::import_flaw);
            Text::new(Type::Caption, text).truncate().show(ui);
        }
    };
    if count > 0 {
        let height = Text::new(Type::Caption, "0").galley(ui, f32::INFINITY).size().y;
        let scroll = ScrollArea::vertical().id_salt("flaws").auto_shrink([false, true]);
        scroll
            .max_height(FLAWS_HEIGHT)
            .min_scrolled_height(0.0)
            .show_rows(ui, height, count, lines);
    }
}

fn row(ui: &mut Ui, collection: &Collection) -> Option<RowAction> {
    let size = vec2(ui.available_width(), CONTROL_HEIGHT + 2.0 * space::S);
    let (_, rect) = ui.allocate_space(size);
    if !ui.is_rect_visible(rect.expand(2.0 * size.y)) {
        return None;
    }
    let name = collection.name();
    let buttons = |ui: &mut Ui| {
        let remove = Button::glyph(Icon::Trash, tr!("collection-remove-named", name = &*name));
        let export = Button::glyph(Icon::Export, tr!("collection-export", name = &*name));
        let clicks =
            [(remove.clicked(ui), RowAction::Delete), (export.clicked(ui), RowAction::Export)];
        widgets::muted(ui, words::collection_size(collection));
        clicks.into_iter().find_map(|(is_clicked, action)| is_clicked.then_some(action))
    };
    let title = |ui: &mut Ui| {
        ui.add_space(space::S);
        let label = Text::new(Type::Strong, &*name).truncate().show(ui);
        label.on_hover_text(collection.source.display().to_string());
    };
    let inside = &mut widgets::card_at(ui, &format!("collection {}", collection.id), rect);
    widgets::row(inside, title, buttons).1
}
