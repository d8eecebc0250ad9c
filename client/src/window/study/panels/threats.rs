//! The threat against the side to move with every defence, and those that the record leaves out.

use eframe::egui::{Key, Ui};
use gomoku_app::{
    study::{Gap, Gaps, Threat, words},
    tr,
};
use gomoku_rules::{Color, Move};

use super::panel::{Kind, Panel, Sight, Workspace};
use crate::window::{
    coach::marks::{BLUE, GREEN, Marks, RED},
    screen::Go,
    widgets::{self, Button, Icon},
};

pub(crate) const KIND: Kind = Kind {
    icon: Icon::Target,
    key: Key::J,
    words: || (tr!("defenses"), tr!("defenses-about")),
    open: |_| Box::new(Defenses { threat: None, gaps: None, shows_line: false }),
};

struct Defenses {
    threat: Option<Threat>,
    gaps: Option<Gaps>,
    shows_line: bool,
}

impl Panel for Defenses {
    fn follow(&mut self, work: &mut Workspace<'_>) {
        Threat::follow(&mut self.threat, work.cursor.game());
        self.gaps.iter_mut().for_each(Gaps::poll);
    }

    fn rest(&mut self) {
        self.threat = None;
        self.gaps.take_if(|gaps| gaps.is_running());
    }

    fn show(&mut self, ui: &mut Ui, work: &mut Workspace<'_>) -> Option<Go> {
        let (threat, defender) = (self.threat.as_ref()?, work.cursor.game().to_move());
        match &threat.menace {
            Some(menace) => {
                let (title, sentences) = words::menace(menace, defender);
                widgets::heading(ui, title);
                sentences.into_iter().for_each(|sentence| drop(widgets::body(ui, sentence)));
                widgets::toggle(ui, &mut self.shows_line, &tr!("threat-line"));
            }
            None if threat.is_thinking() => widgets::waiting(ui, tr!("hint-waiting")),
            None => drop(widgets::body(ui, tr!("threat-none", color = words::color(defender)))),
        }
        ui.separator();
        widgets::caption(ui, tr!("gaps-about"));
        let buttons = Color::ALL
            .map(|color| (Button::secondary(tr!("gaps-of", color = words::color(color))), color));
        if let Some(defender) = widgets::button_row(ui, buttons) {
            self.gaps = Some(Gaps::start(work.cursor, defender));
        }
        let gaps = self.gaps.as_ref()?;
        let count = tr!("gaps-count", count = gaps.found.len());
        if gaps.is_running() {
            widgets::progress(ui, count, gaps.fraction);
        } else {
            widgets::body(
                ui,
                if gaps.is_cut_short() {
                    tr!("gaps-more", count = gaps.found.len())
                } else {
                    count
                },
            );
        }
        for Gap { node, number, defenses } in &gaps.found {
            let label = format!("{number}. {}", words::stones(defenses));
            let button = Button::quiet(label).selected(*node == work.cursor.node()).wide();
            if button.clicked(ui) && work.cursor.record().contains(*node) {
                work.cursor.go_to(*node);
            }
        }
        None
    }

    fn paint(&self, marks: Marks<'_>, Sight { cursor, sheet, .. }: Sight<'_>) {
        let Some(menace) = self.threat.as_ref().and_then(|threat| threat.menace.as_ref()) else {
            return;
        };
        if self.shows_line {
            let after_a_pass = [&[Move::Pass], &menace.line[..]].concat();
            return marks.line(cursor.game(), &after_a_pass, cursor.moves().count());
        }
        let gaps = self.gaps.iter().flat_map(|gaps| &gaps.found);
        let open: Vec<_> =
            gaps.filter(|gap| gap.node == cursor.node()).flat_map(|gap| &gap.defenses).collect();
        for &point in &menace.defenses {
            let (fill, sign) = if open.contains(&&point) { (RED, "?") } else { (GREEN, "!") };
            marks.score(point, fill, sign, sheet.writes_on(point));
        }
        menace
            .delays
            .iter()
            .for_each(|&point| marks.score(point, BLUE, "4", sheet.writes_on(point)));
    }
}
