//! Stands in for the page, its database and the second worker.

use std::{cell::RefCell, collections::BTreeMap, sync::atomic::AtomicBool, time::Duration};

use serde_json::{Value, json};
use web_time::Instant;

use crate::{
    site::{FromSite, Site, Start},
    thinking::Thinker,
};

pub(super) const ADDRESS: &str = "https://example.org/gomoku/";

pub(super) struct Browser {
    pub(super) site: Site,
    pub(super) files: BTreeMap<String, String>,
    pub(super) job: Option<(u32, String)>,
    pub(super) link: String,
    pub(super) review: Value,
    pub(super) now: Instant,
    thinker: Thinker,
}

impl Browser {
    pub(super) fn new() -> Self {
        Self::open(BTreeMap::new(), Start::default())
    }

    pub(super) fn open(files: BTreeMap<String, String>, start: Start) -> Self {
        let now = Instant::now();
        let (site, said) =
            Site::start(Start { address: ADDRESS.into(), ..start }, files.clone(), now);
        let (job, link, review, thinker) = Default::default();
        let mut browser = Self { site, files, job, link, review, now, thinker };
        browser.take(said);
        browser
    }

    /// A new visit to the bare address.
    pub(super) fn revisit(self) -> Self {
        Self::open(self.files, Start::default())
    }

    pub(super) fn reload(self) -> Self {
        let bookmark = self.shown()["bookmark"].clone();
        Self::open(self.files, Start { bookmark, ..Start::default() })
    }

    pub(super) fn follow(self, link: &str) -> Self {
        let fragment = link.strip_prefix(ADDRESS).unwrap().into();
        Self::open(self.files, Start { fragment, ..Start::default() })
    }

    fn take(&mut self, said: Vec<FromSite>) {
        for message in said {
            match message {
                FromSite::Store { files } => {
                    for (path, text) in files {
                        self.files.remove(&path);
                        self.files.extend(text.map(|text| (path, text)));
                    }
                }
                FromSite::Think { job } => self.job = job,
                FromSite::Share { link, .. } => self.link = link,
                FromSite::Page { message } => {
                    let message = json!(message);
                    if message.get("chances").is_some() {
                        self.review = message;
                    }
                }
                FromSite::Markup { .. } | FromSite::Home { .. } | FromSite::Wake { .. } => {}
            }
        }
    }

    pub(super) fn send(&mut self, message: Value) {
        let said = self.site.hear(serde_json::from_value(message).unwrap(), self.now);
        self.take(said);
    }

    pub(super) fn import(&mut self, name: &str, bytes: &[u8]) {
        let said = self.site.import(name, bytes, self.now);
        self.take(said);
    }

    pub(super) fn wait(&mut self, seconds: u64) {
        self.now += Duration::from_secs(seconds);
        self.send(json!({ "do": "tick" }));
    }

    /// Does every job, until there is none.
    pub(super) fn think(&mut self) {
        while let Some((number, job)) = self.job.take() {
            let thoughts = RefCell::new(Vec::new());
            let tell =
                |thought| thoughts.borrow_mut().push(serde_json::to_string(&thought).unwrap());
            self.thinker.think(serde_json::from_str(&job).unwrap(), &AtomicBool::new(false), &tell);
            for thought in thoughts.take() {
                self.send(json!({ "do": "thought", "number": number, "thought": thought }));
            }
        }
    }

    /// The scene, or else the first screen.
    pub(super) fn shown(&self) -> Value {
        self.site.scene(self.now).map_or_else(|| json!(self.site.home()), |scene| json!(scene))
    }

    #[track_caller]
    pub(super) fn sees(&self, text: &str) {
        let shown = self.shown();
        assert!(
            shown.to_string().contains(text),
            "no {text:?} in {} or {}",
            shown["title"],
            shown["cards"]
        );
    }

    pub(super) fn act(&mut self, action: &Value) {
        let at = self
            .shown()
            .get("at")
            .cloned()
            .unwrap_or(json!({ "game": "", "steps": "", "offers": "" }));
        self.send(json!({ "do": "act", "act": { "do": "press", "action": action, "at": at } }));
    }

    /// Presses the first button whose label begins so.
    #[track_caller]
    pub(super) fn press(&mut self, label: &str) {
        let shown = self.shown();
        let button =
            button(&shown, label).unwrap_or_else(|| panic!("no {label:?} in {}", shown["cards"]));
        assert_eq!(button["is_enabled"], true, "{label}");
        match button["action"].as_str() {
            Some("leave") => self.send(json!({ "do": "leave" })),
            _ => self.act(&button["action"]),
        }
    }

    pub(super) fn tap(&mut self, points: &str) {
        points.split(' ').for_each(|point| self.act(&json!({ "send": { "answer": point } })));
    }

    pub(super) fn start(&mut self, is_solo: bool, strength: &str, more: Value) {
        let mut terms = json!(self.site.terms());
        (terms["is_solo"], terms["strength"]) = (is_solo.into(), strength.into());
        terms.as_object_mut().unwrap().extend(more.as_object().cloned().unwrap_or_default());
        self.send(json!({ "do": "play", "terms": terms }));
    }

    pub(super) fn moves(&self) -> Vec<String> {
        let moves = self.shown()["game"]["board"]["moves"].as_array().cloned().unwrap_or_default();
        moves.iter().map(|played| played["short"].as_str().unwrap().to_owned()).collect()
    }

    /// Plays the exercise on show out, as the answer that is known goes.
    pub(super) fn solve(&mut self) {
        while let Some(attempt) =
            self.site.screen.learning.attempt().filter(|attempt| attempt.may_move())
        {
            let right = attempt.answer()[0].to_string();
            self.tap(&right);
            self.think();
        }
    }

    pub(super) fn games(&self) -> usize {
        self.files.keys().filter(|path| path.starts_with("games/")).count()
    }
}

fn button(value: &Value, label: &str) -> Option<Value> {
    match value {
        Value::Object(fields) if fields.contains_key("action") => {
            fields["label"].as_str()?.starts_with(label).then(|| value.clone())
        }
        Value::Object(fields) => fields.values().find_map(|value| button(value, label)),
        Value::Array(values) => values.iter().find_map(|value| button(value, label)),
        _ => None,
    }
}
