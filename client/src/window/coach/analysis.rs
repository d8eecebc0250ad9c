//! The Analysis screen: one position, to explore, to solve or to set up.

mod editor;
mod explorer;
mod pane;
mod solver;

use eframe::egui::{Key, Ui};
use gomoku_app::{study::Cursor, tr, words};
use gomoku_rules::Game;

use self::{editor::Editor, explorer::Explorer, pane::Pane, solver::SolveTab};
use crate::window::{
    screen::{Env, Go, Screen},
    theme::space,
    widgets::{self, Button, Icon},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tab {
    Explore,
    Solve,
    SetUp,
}

pub(crate) struct Analysis {
    cursor: Cursor,
    tab: Tab,
    explorer: Explorer,
    solver: SolveTab,
    editor: Editor,
}

impl Analysis {
    pub(crate) fn open(game: &Game) -> Go {
        Go::to(Self {
            cursor: Cursor::of_moves(game),
            tab: Tab::Explore,
            explorer: Explorer::default(),
            solver: SolveTab::default(),
            editor: Editor::default(),
        })
    }

    fn header(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let mut play_on = false;
        let back = widgets::header(ui, &tr!("analysis"), |ui| {
            let button = Button::glyph(Icon::Computer, tr!("play-on")).tooltip(tr!("play-on-tip"));
            play_on = button.enabled(!self.cursor.is_decided()).clicked(ui);
        });
        ui.add_space(-space::XS);
        let game = self.cursor.game();
        let (terms, color) = (words::terms(game.settings()), words::color(game.to_move()));
        widgets::caption(ui, tr!("analysis-terms", terms = terms, color = color));

        let tabs = [
            (Tab::Explore, tr!("tab-explore"), Key::A),
            (Tab::Solve, tr!("tab-solve"), Key::S),
            (Tab::SetUp, tr!("tab-set-up"), Key::E),
        ];
        let typed = tabs.iter().find(|(.., key)| widgets::shortcut(ui, *key));
        self.tab = typed.map_or(self.tab, |&(tab, ..)| tab);
        let tabs = tabs.map(|(tab, label, _)| (tab, label));
        widgets::segmented(ui, &tr!("analysis"), &mut self.tab, tabs);
        play_on
            .then(|| Go::table(env.preferences.play_on(game.clone())))
            .or(back.then_some(Go::Back))
    }
}

impl Screen for Analysis {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if env.stops_coach() {
            return Some(Go::Back);
        }
        let (rect, mut panel) = widgets::board_and_panel(ui);
        let (go, before) = (self.header(&mut panel, env), self.cursor.game().clone());
        let pane = Pane { ui, rect, panel: &mut panel, cursor: &mut self.cursor, env };
        match self.tab {
            Tab::Explore => self.explorer.show(pane),
            Tab::Solve => self.solver.show(pane),
            Tab::SetUp => self.editor.show(pane),
        }
        if *self.cursor.game() != before {
            ui.request_repaint();
        }
        // Only the tab on show may keep a core busy.
        self.explorer.analyst.take_if(|_| self.tab != Tab::Explore || go.is_some());
        self.solver.solver.take_if(|_| self.tab != Tab::Solve || go.is_some());
        go
    }
}
