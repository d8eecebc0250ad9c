//! A window under test, used as a player would: by what is written on it.

use std::{
    net::Ipv4Addr,
    path::Path,
    sync::mpsc::Receiver,
    thread,
    time::{Duration, Instant},
};

use eframe::egui::{Key, Modifiers, Role, Vec2, ViewportId, accesskit::Toggled, vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{By, NodeT as _, Queryable as _},
};
use gomoku_app::{
    play::plans::Network,
    store::{Home, Preferences},
    task, tr,
};
use tempfile::TempDir;

use crate::window::{
    FirstScreen,
    app::App,
    screen::{Env, Go},
    sound::{Sound, Speaker},
};

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub(crate) struct Driver {
    pub(crate) harness: Harness<'static, App>,
    pub(crate) sounds: Receiver<Sound>,
    folder: TempDir,
    size: Vec2,
}

impl Driver {
    /// The welcome screen of a new player, in English. Hosting uses a free port on loopback.
    pub(crate) fn new() -> Self {
        Self::with(|_| ())
    }

    pub(crate) fn with(prepare: impl FnOnce(&mut Preferences)) -> Self {
        Self::sized(vec2(1080.0, 720.0), prepare)
    }

    pub(crate) fn sized(size: Vec2, prepare: impl FnOnce(&mut Preferences)) -> Self {
        Self::start(TempDir::new().unwrap(), size, |preferences| {
            (preferences.name, preferences.language) = ("Ada".into(), Some("en".into()));
            preferences.port = 0;
            prepare(preferences);
        })
    }

    /// Closes the window, and opens another on the same data folder.
    pub(crate) fn restart(mut self) -> Self {
        eframe::App::on_exit(self.harness.state_mut(), None);
        let Self { harness, folder, .. } = self;
        drop(harness);
        task::finish();
        Self::start(folder, vec2(1080.0, 720.0), |_| ())
    }

    fn start(folder: TempDir, size: Vec2, prepare: impl FnOnce(&mut Preferences)) -> Self {
        let (speaker, sounds) = Speaker::unplugged();
        let network = Network { discovery: false, bind: Some(Ipv4Addr::LOCALHOST.into()) };
        let mut env = Env::new(Home::at(folder.path()), network, speaker);
        prepare(&mut env.preferences);
        let harness = Harness::builder()
            .with_size(size)
            .build_eframe(|creation| App::new(&creation.egui_ctx, FirstScreen::Welcome, env));
        let mut driver = Self { harness, sounds, folder, size };
        driver.settle();
        driver
    }

    /// The data folder.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn env(&mut self) -> &mut Env {
        &mut self.harness.state_mut().env
    }

    /// Goes straight to a screen.
    pub(crate) fn go(&mut self, go: Go) {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().go(&ctx, go);
        self.settle();
    }

    /// Runs enough frames for the latest input to show.
    pub(crate) fn settle(&mut self) {
        (0..3).for_each(|_| self.step());
    }

    /// A real window keeps its size in pixels when its contents are magnified.
    fn step(&mut self) {
        // As on a quick disk, which a test can then read.
        task::finish();
        self.harness.set_size(self.size / self.harness.ctx.zoom_factor());
        self.harness.step();
    }

    /// Runs frames until `is_done`. `what` names it in the failure.
    #[track_caller]
    pub(crate) fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(
                Instant::now() < deadline,
                "never saw {what}; the window shows {:#?}",
                self.texts()
            );
            thread::sleep(Duration::from_millis(5));
            self.step();
        }
    }

    /// Waits until some text on the screen contains `text`.
    #[track_caller]
    pub(crate) fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |driver| driver.shows(text));
    }

    pub(crate) fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Whether the latest frame asked for no other, now or later.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.harness.output().viewport_output[&ViewportId::ROOT].repaint_delay == Duration::MAX
    }

    /// Every text on the screen, but for the board's points.
    pub(crate) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| !matches!(node.role(), Role::GridCell | Role::TextRun));
        nodes.filter_map(|node| node.label().or_else(|| node.value())).collect()
    }

    /// The enabled control called `label`; in a dialog, the dialog's.
    pub(crate) fn control(&self, label: &str) -> Option<Node<'_>> {
        let label = label.to_owned();
        let is_control = move |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            let is_text =
                matches!(node.role(), Role::Label | Role::Status | Role::RadioGroup | Role::Dialog);
            !is_text && !node.is_disabled() && node.label().as_ref() == Some(&label)
        };
        self.harness.query_all(By::new().predicate(is_control)).last()
    }

    /// Whether the option or switch called `label` is on.
    pub(crate) fn is_chosen(&self, label: &str) -> bool {
        self.control(label)
            .is_some_and(|control| control.accesskit_node().toggled() == Some(Toggled::True))
    }

    /// Waits for the control called `label`, and clicks it.
    #[track_caller]
    pub(crate) fn click(&mut self, label: &str) {
        self.wait_until(label, |driver| driver.control(label).is_some());
        self.settle();
        self.control(label).unwrap().scroll_to_me();
        self.settle();
        self.control(label).unwrap().click();
        self.settle();
    }

    /// Clicks a point of the board, such as `h8`.
    #[track_caller]
    pub(crate) fn click_point(&mut self, point: &str) {
        self.point(point).click();
        self.settle();
    }

    #[track_caller]
    pub(crate) fn point(&self, point: &str) -> Node<'_> {
        let prefix = format!("{point}, ");
        self.harness.get_by(move |node| {
            node.role() == Role::GridCell
                && node.label().is_some_and(|label| label.starts_with(&prefix))
        })
    }

    /// Replaces the text of the field called `name`.
    #[track_caller]
    pub(crate) fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.control(name).unwrap().type_text(text);
        self.settle();
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }
}

/// Shared steps of a game. They work in any language.
impl Driver {
    /// Sits two players down at one screen.
    pub(crate) fn start_local_game(&mut self) {
        self.click(&tr!("local"));
        self.click(&tr!("start-game"));
        self.wait_for(&tr!("moves-none"));
    }

    /// Whether a stone is on `point`.
    pub(crate) fn has_stone(&self, point: &str) -> bool {
        [tr!("point-black"), tr!("point-white")]
            .iter()
            .any(|stone| self.shows(&format!("{point}, {stone}")))
    }

    /// Clicks each point of a list such as `h8 i9`, and waits for its stone.
    #[track_caller]
    pub(crate) fn play(&mut self, points: &str) {
        for point in points.split(' ') {
            self.click_point(point);
            self.wait_until(point, |driver| driver.has_stone(point));
        }
    }

    /// Clicks Host, and returns the address that the screen shows.
    pub(crate) fn host(&mut self) -> String {
        self.listen(&tr!("host"))
    }

    /// Clicks the button called `how`, and returns the address that the screen shows.
    pub(crate) fn listen(&mut self, how: &str) -> String {
        self.click(how);
        self.wait_for("127.0.0.1:");
        self.texts().into_iter().find(|text| text.starts_with("127.0.0.1:")).unwrap()
    }

    /// From the welcome screen: types `address`, and clicks the button called `how`.
    pub(crate) fn join(&mut self, address: &str, how: &str) {
        self.click(&tr!("join"));
        self.fill(&tr!("address"), address);
        self.click(how);
    }
}
