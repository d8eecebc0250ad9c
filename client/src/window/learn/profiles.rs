//! Choosing, adding and deleting profiles.

use eframe::egui::Ui;
use gomoku_app::{learn::learner::Learner, store::StoreError, task::Task, tr};
use gomoku_protocol::limits::NAME_CHARS;

use crate::window::{
    screen::Env,
    widgets::{self, Button, Field, Icon},
};

#[derive(Default)]
pub(super) struct Profiles {
    new_name: String,
    /// The one that the player is being asked about.
    to_delete: Option<(u64, String)>,
    erasing: Option<Task<Result<(), StoreError>>>,
    opening: Option<Task<(u64, Learner, Option<StoreError>)>>,
}

impl Profiles {
    pub(super) fn show(&mut self, ui: &mut Ui, env: &mut Env) {
        env.warn_of(Task::take(&mut self.erasing).and_then(Result::err));
        if let Some((profile, learner, warning)) = Task::take(&mut self.opening) {
            env.preferences.switch_profile(profile);
            env.learner = learner;
            env.warn_of(warning);
            ui.request_repaint();
        }
        widgets::heading(ui, tr!("profiles"));
        widgets::muted(ui, tr!("profiles-about"));
        for (profile, name) in env.preferences.other_profiles() {
            let switch = Button::secondary(tr!("profile-switch", name = name.as_str())).wide();
            let delete = Button::glyph(Icon::Trash, tr!("profile-delete", name = name.as_str()));
            match widgets::row(ui, |ui| switch.clicked(ui), |ui| delete.clicked(ui)) {
                (true, _) => self.open(profile, env),
                (_, true) => self.to_delete = Some((profile, name)),
                _ => {}
            }
        }
        self.add(ui, env);
        self.delete(ui, env);
    }

    fn open(&mut self, profile: u64, env: &Env) {
        let home = env.home.clone();
        self.opening = Some(Task::in_turn(move || {
            let (learner, warning) = Learner::open(&home, profile);
            (profile, learner, warning)
        }));
    }

    fn add(&mut self, ui: &mut Ui, env: &mut Env) {
        let has_name = !self.new_name.trim().is_empty();
        let add = Button::secondary(tr!("profile-add")).icon(Icon::Plus).enabled(has_name);
        let field = Field::new(tr!("profile-name"), &mut self.new_name).hint(tr!("profile-name"));
        let (field, is_pressed) =
            widgets::row(ui, |ui| field.limit(NAME_CHARS).show(ui), |ui| add.clicked(ui));
        if has_name && (is_pressed || widgets::submitted(&field)) {
            match env.preferences.add_profile(&std::mem::take(&mut self.new_name)) {
                Some(profile) => self.open(profile, env),
                None => env.notices.toast(tr!("profile-taken")),
            }
        }
    }

    fn delete(&mut self, ui: &Ui, env: &mut Env) {
        let Some((profile, name)) = self.to_delete.clone() else { return };
        let title = tr!("profile-delete", name = name);
        let action = Button::danger(tr!("delete"));
        let Some(is_sure) = widgets::confirm(ui.ctx(), title, tr!("profile-delete-detail"), action)
        else {
            return;
        };
        self.to_delete = None;
        if is_sure {
            env.preferences.profiles.remove(&profile);
            let home = env.home.clone();
            self.erasing = Some(Task::in_turn(move || Learner::erase(&home, profile)));
        }
    }
}
