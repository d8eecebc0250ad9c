//! A window under test, used as a player would: by what is written on it.

use std::{
    net::Ipv4Addr,
    path::Path,
    sync::mpsc::Receiver,
    thread,
    time::{Duration, Instant},
};

use eframe::egui::{Key, Modifiers, Role, Vec2, vec2};
use egui_kittest::{
    Harness, Node,
    kittest::{By, NodeT as _, Queryable as _},
};
use tempfile::TempDir;

use crate::{
    store::{Home, Preferences},
    window::{
        FirstScreen,
        app::App,
        screen::{Env, Go, Network},
        sound::{Sound, Speaker},
    },
};

/// Only a test that is about to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub(in crate::window) struct Driver {
    pub(in crate::window) harness: Harness<'static, App>,
    pub(in crate::window) sounds: Receiver<Sound>,
    folder: TempDir,
}

impl Driver {
    /// The welcome screen of a new player, in English. Hosting uses a free port on loopback.
    pub(in crate::window) fn new() -> Self {
        Self::with(|_| ())
    }

    pub(in crate::window) fn with(prepare: impl FnOnce(&mut Preferences)) -> Self {
        Self::sized(vec2(1080.0, 720.0), prepare)
    }

    pub(in crate::window) fn sized(size: Vec2, prepare: impl FnOnce(&mut Preferences)) -> Self {
        Self::start(TempDir::new().unwrap(), size, |preferences| {
            (preferences.name, preferences.language) = ("Ada".into(), Some("en".into()));
            preferences.port = 0;
            prepare(preferences);
        })
    }

    /// Closes the window, and opens another on the same data folder.
    pub(in crate::window) fn restart(mut self) -> Self {
        eframe::App::on_exit(self.harness.state_mut(), None);
        let Self { harness, folder, .. } = self;
        drop(harness);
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
        let mut driver = Self { harness, sounds, folder };
        driver.settle();
        driver
    }

    /// The data folder.
    pub(in crate::window) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(in crate::window) fn env(&mut self) -> &mut Env {
        &mut self.harness.state_mut().env
    }

    /// Goes straight to a screen.
    pub(in crate::window) fn go(&mut self, go: Go) {
        let ctx = self.harness.ctx.clone();
        self.harness.state_mut().go(&ctx, go);
        self.settle();
    }

    /// Runs enough frames for the latest input to show.
    pub(in crate::window) fn settle(&mut self) {
        self.harness.run_steps(3);
    }

    /// Runs frames until `is_done`. `what` names it in the failure.
    #[track_caller]
    pub(in crate::window) fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_done(self) {
            assert!(
                Instant::now() < deadline,
                "never saw {what}; the window shows {:#?}",
                self.texts()
            );
            thread::sleep(Duration::from_millis(5));
            self.harness.step();
        }
    }

    /// Waits until some text on the screen contains `text`.
    #[track_caller]
    pub(in crate::window) fn wait_for(&mut self, text: &str) {
        self.wait_until(text, |driver| driver.shows(text));
    }

    pub(in crate::window) fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// Every text on the screen, but for the board's points.
    pub(in crate::window) fn texts(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let nodes = nodes.filter(|node| !matches!(node.role(), Role::GridCell | Role::TextRun));
        nodes.filter_map(|node| node.label().or_else(|| node.value())).collect()
    }

    /// The enabled control called `label`; in a dialog, the dialog's.
    pub(in crate::window) fn control(&self, label: &str) -> Option<Node<'_>> {
        let label = label.to_owned();
        let is_control = move |node: &egui_kittest::kittest::AccessKitNode<'_>| {
            let is_text =
                matches!(node.role(), Role::Label | Role::Status | Role::RadioGroup | Role::Dialog);
            !is_text && !node.is_disabled() && node.label().as_ref() == Some(&label)
        };
        self.harness.query_all(By::new().predicate(is_control)).last()
    }

    /// Waits for the control called `label`, and clicks it.
    #[track_caller]
    pub(in crate::window) fn click(&mut self, label: &str) {
        self.wait_until(label, |driver| driver.control(label).is_some());
        self.settle();
        self.control(label).unwrap().scroll_to_me();
        self.settle();
        self.control(label).unwrap().click();
        self.settle();
    }

    /// Clicks a point of the board, such as `h8`.
    #[track_caller]
    pub(in crate::window) fn click_point(&mut self, point: &str) {
        self.point(point).click();
        self.settle();
    }

    #[track_caller]
    pub(in crate::window) fn point(&self, point: &str) -> Node<'_> {
        let prefix = format!("{point}, ");
        self.harness.get_by(move |node| {
            node.role() == Role::GridCell
                && node.label().is_some_and(|label| label.starts_with(&prefix))
        })
    }

    /// Replaces the text of the field called `name`.
    #[track_caller]
    pub(in crate::window) fn fill(&mut self, name: &str, text: &str) {
        self.click(name);
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.control(name).unwrap().type_text(text);
        self.settle();
    }

    pub(in crate::window) fn press(&mut self, key: Key) {
        self.harness.key_press(key);
        self.settle();
    }
}
