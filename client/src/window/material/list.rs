//! The list of one's sets and repertoires, and the ways to a new one.

use eframe::egui::Ui;
use gomoku_app::{
    learn::{repertoire::Repertoire, set::Set},
    store::material::{Kind, Material},
    task::Task,
    tr,
};

use super::{ImportPage, repertoire::RepertoirePage, set::SetPage};
use crate::window::{
    screen::{Env, Go},
    widgets::{self, Button, Field, Icon},
};

#[derive(Default)]
pub(crate) struct MaterialList {
    files: Vec<Material>,
    listing: Option<Task<Vec<Material>>>,
    new_name: String,
}

impl MaterialList {
    pub(crate) fn new(env: &Env) -> Self {
        let mut list = Self::default();
        list.refresh(env);
        list
    }

    pub(crate) fn refresh(&mut self, env: &Env) {
        let home = env.home.clone();
        let list =
            move |_: &_| Some([Kind::Set, Kind::Repertoire].map(|kind| kind.list(&home)).concat());
        self.listing = Some(Task::start(list));
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        if let Some(files) = Task::take(&mut self.listing) {
            self.files = files;
        }
        let import = Button::secondary(tr!("material-import")).icon(Icon::Folder);
        let heading = |ui: &mut Ui| widgets::heading(ui, tr!("material"));
        let mut go = widgets::row(ui, heading, |ui| import.clicked(ui))
            .1
            .then(|| Go::to(ImportPage::default()));
        if self.files.is_empty() {
            widgets::muted(ui, tr!("material-about"));
        }
        for file in &self.files {
            let button = match file.kind {
                Kind::Set => Button::secondary(&file.name).icon(Icon::Target),
                Kind::Repertoire => {
                    Button::secondary(tr!("repertoire-entry", name = file.name.as_str()))
                        .icon(Icon::Book)
                }
            };
            go = button.wide().clicked(ui).then(|| open(env, file.clone())).or(go);
        }
        self.new_set(ui, env).or(go)
    }

    /// A new set is the one that new problems go to.
    fn new_set(&mut self, ui: &mut Ui, env: &Env) -> Option<Go> {
        let has_name = !self.new_name.trim().is_empty();
        let add = Button::secondary(tr!("set-new")).icon(Icon::Plus).enabled(has_name);
        let field = Field::new(tr!("set-new-name"), &mut self.new_name).hint(tr!("set-new-name"));
        let (field, is_pressed) =
            widgets::row(ui, |ui| field.limit(60).show(ui), |ui| add.clicked(ui));
        let name = ((widgets::submitted(&field) || is_pressed) && has_name)
            .then(|| std::mem::take(&mut self.new_name))?;
        let create = move |home: &_| Set::open(home, Kind::Set.create(home, &name, &[])?);
        Some(Go::after(env, create, |set, env| {
            set.iter().for_each(|set| env.preferences.problem_set.clone_from(&set.file.name));
            Some(set.map(SetPage::new).map_or_else(|error| env.stay_for(error), Go::to))
        }))
    }
}

fn open(env: &Env, file: Material) -> Go {
    match file.kind {
        Kind::Set => Go::after(
            env,
            |home| Set::open(home, file),
            |set, env| Some(set.map(SetPage::new).map_or_else(|error| env.stay_for(error), Go::to)),
        ),
        Kind::Repertoire => Go::after(
            env,
            move |home| Repertoire::open(home, &file),
            |found, env| {
                Some(
                    found.map(RepertoirePage::new).map_or_else(|error| env.stay_for(error), Go::to),
                )
            },
        ),
    }
}
