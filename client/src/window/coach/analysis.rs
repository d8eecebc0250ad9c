//! The Analysis screen: one position, to explore, to solve or to set up.

mod editor;
mod explorer;
mod solver;

use eframe::egui::{Context, Key, Rect, Ui};
use gomoku_app::{tr, words};
use gomoku_rules::{Game, Opening};

use self::{editor::Editor, explorer::Explorer, solver::Solver};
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

pub(super) struct AnalysisScreen {
    game: Game,
    tab: Tab,
    explorer: Explorer,
    solver: Solver,
    editor: Editor,
}

impl AnalysisScreen {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            game: without_formalities(game),
            tab: Tab::Explore,
            explorer: Explorer::default(),
            solver: Solver::default(),
            editor: Editor::default(),
        }
    }

    fn header(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let mut play_on = false;
        let back = widgets::header(ui, &tr!("analysis"), |ui| {
            let button = Button::glyph(Icon::Computer, tr!("play-on")).tooltip(tr!("play-on-tip"));
            play_on = button.enabled(!is_decided(&self.game)).clicked(ui);
        });
        ui.add_space(-space::XS);
        let color = words::color(self.game.to_move());
        widgets::caption(
            ui,
            tr!("analysis-terms", terms = words::terms(self.game.settings()), color = color),
        );

        let tabs = [
            (Tab::Explore, tr!("tab-explore"), Key::A),
            (Tab::Solve, tr!("tab-solve"), Key::S),
            (Tab::SetUp, tr!("tab-set-up"), Key::E),
        ];
        let typed = tabs.iter().find(|(.., key)| widgets::shortcut(ui, *key));
        self.tab = typed.map_or(self.tab, |&(tab, ..)| tab);
        widgets::segmented(
            ui,
            &tr!("analysis"),
            &mut self.tab,
            tabs.map(|(tab, label, _)| (tab, label)),
        );
        play_on.then(|| Go::play_on(self.game.clone(), env)).or(back.then_some(Go::Back))
    }
}

impl Screen for AnalysisScreen {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let (rect, mut panel) = widgets::board_and_panel(ui);
        let go = self.header(&mut panel, env);
        let mut pane = Pane { ui, rect, panel: &mut panel, env };
        match self.tab {
            Tab::Explore => self.explorer.show(&mut pane, &mut self.game),
            Tab::Solve => self.solver.show(&mut pane, &self.game),
            Tab::SetUp => self.editor.show(&mut pane, &mut self.game),
        }
        // Only the tab on show may keep a core busy.
        if self.tab != Tab::Explore || go.is_some() {
            self.explorer.rest();
        }
        if self.tab != Tab::Solve || go.is_some() {
            self.solver.rest();
        }
        go
    }
}

/// The room that a tab has.
struct Pane<'a> {
    ui: &'a mut Ui,
    /// For the board, in `ui`.
    rect: Rect,
    panel: &'a mut Ui,
    env: &'a mut Env,
}

impl Pane<'_> {
    fn ctx(&self) -> &Context {
        self.ui.ctx()
    }
}

/// The same moves with no clock, no Swap2 and no result but what shows on the board.
fn without_formalities(game: &Game) -> Game {
    let settings = game.settings().with_clock(None).with_opening(Opening::Free);
    let mut start = game.clone();
    start.rewind(0);
    let mut plain = Game::from_position(settings, start.board().clone(), start.to_move());
    game.moves().try_for_each(|(_, played)| plain.play(played)).ok();
    plain
}

/// Whether the game is over, or a five has been set up.
fn is_decided(game: &Game) -> bool {
    let (rule, board) = (game.settings().rule, game.board());
    game.outcome().is_some() || board.stones().any(|(point, color)| rule.wins(board, point, color))
}
