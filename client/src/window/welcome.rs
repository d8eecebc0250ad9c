//! The first screen: every way to start a game, one click away.

use eframe::egui::{Rect, ScrollArea, Sides, Ui, Vec2, pos2};
use gomoku_app::{
    play::{Mode, Plan, Problem, Resumable, words},
    task::Task,
    tr,
};
use gomoku_rules::{Game, Settings};

use super::{
    board::BoardView,
    coach::PuzzleList,
    help::Help,
    join::Join,
    learn::{LessonList, ProgressPage, offer_lessons},
    screen::{Env, Go, Screen},
    settings::{self, SettingsPage},
    setup::Setup,
    study::MyGames,
    theme::{Type, space},
    widgets::{self, Button, Icon, Text},
};

const MENU_WIDTH: f32 = 472.0;
const GAP: f32 = 2.0 * space::XL;
/// A narrower window shows the menu alone.
const LEAST_BOARD: f32 = 340.0;

/// The picture beside the menu while there is no game to resume.
const SHOWPIECE: &str = "h8 h7 g9 i7 j7 i8 i9 g7 j9 h9 j8 j10 k7 h10 j6 j5 l6 m5 i6 k6 l9 f7 e7 k8";

pub(super) struct Welcome {
    unfinished: Option<Unfinished>,
    search: Option<Task<(Option<Unfinished>, Vec<Problem>)>>,
    showpiece: Game,
    /// As last drawn, to centre it by.
    menu_height: f32,
}

/// The game that Resume would continue. It is not held, so that another window can resume it.
struct Unfinished {
    mode: Mode,
    game: Option<Game>,
}

impl Welcome {
    pub(super) fn new(env: &Env) -> Self {
        let mut showpiece = Game::new(Settings::default());
        let mut moves = SHOWPIECE.split(' ').filter_map(|point| point.parse().ok());
        moves.try_for_each(|played| showpiece.play(played)).ok();
        Self { unfinished: None, search: Some(find_unfinished(env)), showpiece, menu_height: 0.0 }
    }

    fn menu(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        let mut go = title(ui);
        ui.add_space(space::XS);
        if let Some(unfinished) = &self.unfinished
            && widgets::tile(ui, Icon::Play, &tr!("resume"), &unfinished.summary(), true).clicked()
        {
            // Another window may have taken it meanwhile.
            self.search = Some(find_unfinished(env));
            go = Some(Go::after(env, Resumable::latest, |(found, warnings), env| {
                env.warn_of(warnings);
                Some(Go::resume(found?, env))
            }));
        }

        section(ui, tr!("welcome-network"));
        let host_is_main = self.unfinished.is_none();
        let tile = |ui: &mut Ui, icon, title: String, detail: String| {
            widgets::tile(ui, icon, &title, &detail, icon == Icon::Host && host_is_main).clicked()
        };
        widgets::two_columns(ui, |left, right| {
            if tile(left, Icon::Host, tr!("host"), tr!("host-detail")) {
                go = Some(Go::table(Plan::Host(env.host_plan())));
            }
            if tile(right, Icon::Join, tr!("join"), tr!("join-detail")) {
                go = Some(Go::to(Join::new(env)));
            }
        });
        widgets::two_columns(ui, |left, right| {
            if tile(left, Icon::Bolt, tr!("quick-match"), tr!("quick-match-detail")) {
                go = Some(Go::table(Plan::QuickMatch(env.host_plan())));
            }
            if tile(right, Icon::Flag, tr!("club"), tr!("club-detail")) {
                go = Some(Go::table(env.preferences.club_plan(env.network)));
            }
        });

        section(ui, tr!("welcome-offline"));
        widgets::two_columns(ui, |left, right| {
            if tile(left, Icon::Computer, tr!("solo"), tr!("solo-detail")) {
                go = Some(Go::to(Setup::solo(env)));
            }
            if tile(right, Icon::People, tr!("local"), tr!("local-detail")) {
                go = Some(Go::to(Setup::local()));
            }
        });

        if env.learner.is_new() {
            go = offer_lessons(ui, env).or(go);
        } else {
            section(ui, tr!("welcome-study"));
        }
        let entry =
            |icon, label: String, open: fn(&Env) -> Go| (Button::secondary(label).icon(icon), open);
        let entries = [
            entry(Icon::Bulb, tr!("lessons"), |_| Go::to(LessonList)),
            entry(Icon::List, tr!("my-games"), |env| Go::to(MyGames::new(env))),
            entry(Icon::Target, tr!("puzzles"), PuzzleList::open),
            entry(Icon::Search, tr!("analysis"), |env| {
                Go::Analyse(
                    Game::new(env.preferences.game.with_handicap(Default::default())).into(),
                )
            }),
            entry(Icon::Book, tr!("how-to-play"), |_| Go::to(Help::default())),
        ];
        go = widgets::button_row(ui, entries).map(|open| open(env)).or(go);
        ui.add_space(space::XS);
        let name = |ui: &mut Ui| {
            widgets::muted(ui, tr!("your-name"));
            settings::name_field(ui, env);
        };
        let progress = Button::secondary(tr!("progress")).icon(Icon::Chart);
        let is_pressed = widgets::row(ui, name, |ui| progress.clicked(ui)).1;
        is_pressed.then(|| Go::to(ProgressPage::default())).or(go)
    }
}

impl Unfinished {
    fn summary(&self) -> String {
        let Some(game) = &self.game else { return words::mode(self.mode) };
        let moves = tr!("move-count", count = game.moves().count());
        [words::mode(self.mode), words::terms(game.settings()), moves].join(" · ")
    }
}

fn find_unfinished(env: &Env) -> Task<(Option<Unfinished>, Vec<Problem>)> {
    let home = env.home.clone();
    Task::in_turn(move || {
        let (found, mut warnings) = Resumable::latest(&home);
        // That is said when the player asks to resume, and not at every visit to this screen.
        warnings.retain(|warning| !matches!(warning, Problem::NotReopened(_)));
        (found.map(|found| Unfinished { mode: found.mode(), game: found.game() }), warnings)
    })
}

fn title(ui: &mut Ui) -> Option<Go> {
    let name = |ui: &mut Ui| Text::new(Type::Display, tr!("app-name")).truncate().show(ui);
    let settings = |ui: &mut Ui| Button::quiet(tr!("settings")).icon(Icon::Settings).clicked(ui);
    Sides::new().height(2.0 * space::XL).show(ui, name, settings).1.then(|| Go::to(SettingsPage))
}

fn section(ui: &mut Ui, name: String) {
    ui.add_space(space::XS);
    widgets::caption(ui, name);
}

impl Screen for Welcome {
    fn ui(&mut self, ui: &mut Ui, env: &mut Env) -> Option<Go> {
        if let Some((found, warnings)) = Task::take(&mut self.search) {
            self.unfinished = found;
            env.warn_of(warnings);
        }
        let room = ui.available_rect_before_wrap();
        let side =
            (room.width() - MENU_WIDTH - GAP - 2.0 * space::XL).min(room.height() - GAP).min(580.0);
        let board_room = if side >= LEAST_BOARD { side + GAP } else { 0.0 };
        let left = (room.center().x - (board_room + MENU_WIDTH) / 2.0).round();
        if board_room > 0.0 {
            let unfinished =
                self.unfinished.as_ref().and_then(|unfinished| unfinished.game.as_ref());
            let square =
                Rect::from_min_size(pos2(left, room.center().y - side / 2.0), Vec2::splat(side));
            BoardView::of(unfinished.unwrap_or(&self.showpiece)).display(ui, square);
        }

        let menu = left + board_room;
        let rect = Rect::from_x_y_ranges(menu..=menu + MENU_WIDTH, room.y_range());
        let centred_menu = |ui: &mut Ui| {
            ui.add_space(((room.height() - self.menu_height) / 2.0).max(space::S).floor());
            let menu = ui.vertical(|ui| self.menu(ui, env));
            widgets::remeasure(ui, &mut self.menu_height, menu.response.rect.height());
            menu.inner
        };
        let go =
            ScrollArea::vertical().show(&mut widgets::region(ui, "menu", rect), centred_menu).inner;
        go.or_else(|| Go::pasted(ui, None))
    }

    fn uncovered(&mut self, env: &mut Env) {
        self.search = Some(find_unfinished(env));
    }
}
