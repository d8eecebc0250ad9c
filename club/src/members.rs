//! A club's people from week to week.
//!
//! A member is known by name. Points, attendance and ratings are never stored: they follow from the
//! past evenings, so that a corrected result or a merged duplicate leaves nothing stale.

mod class_list;
mod name_columns;
mod old_results;
mod term;

use std::collections::HashSet;

use gomoku_protocol::{Token, clean_name, limits};
use serde::{Deserialize, Serialize};

pub use class_list::{ClassList, ClassListError, MOST_LIST_BYTES, MOST_NAMES};
pub(crate) use term::NEW_RATING;
pub use term::{PastEvening, TermRow};

/// A member's latest few devices are recognised.
const DEVICES_KEPT: usize = 4;

/// The people of one club. It holds their devices' tokens, so it must be kept private.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Members {
    /// The id of the last evening of the term before this one, if there was one.
    pub last_term_ended: String,
    /// What the teacher has set, until something else is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub assignment: Option<Assignment>,
    members: Vec<Member>,
}

/// Work for those who wait in a club's room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Assignment {
    /// A lesson, by the name that progress is stored under.
    Lesson(String),
    /// One of the teacher's problem sets, by its name.
    Set(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Member {
    name: String,
    /// The names of the duplicates that were merged into this member.
    other_names: Vec<String>,
    devices: Vec<KnownDevice>,
}

/// A device that has held a member's place. A class may share its tablets, so a device is
/// recognised only under the name that was typed on it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct KnownDevice {
    pub(crate) token: Token,
    pub(crate) typed_name: String,
}

/// Two names with the same key are one person's.
pub fn name_key(name: &str) -> String {
    name.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// `name`, with the first number after it that makes it free.
pub(crate) fn numbered(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem: String = name.chars().take(limits::NAME_CHARS - " (999)".len()).collect();
    let mut names = [name.to_owned()].into_iter().chain((2..).map(|n| format!("{stem} ({n})")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

impl Member {
    fn keys(&self) -> impl Iterator<Item = String> {
        [&self.name].into_iter().chain(&self.other_names).map(|name| name_key(name))
    }
}

impl Members {
    /// Makes members of those of `names` who are none.
    pub fn enrol_all<'a>(&mut self, names: impl IntoIterator<Item = &'a str>) {
        let mut known: HashSet<_> = self.members.iter().flat_map(Member::keys).collect();
        let new = names.into_iter().map(clean_name).filter(|name| known.insert(name_key(name)));
        self.members.extend(new.map(|name| Member { name, ..Member::default() }));
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.position(name).is_some()
    }

    /// The spelling that the club has for `name`.
    pub fn proper_name(&self, name: &str) -> String {
        self.position(name).map_or_else(|| clean_name(name), |at| self.members[at].name.clone())
    }

    /// The keys of all the names that `name` has had, beginning with the present one.
    pub fn keys_of(&self, name: &str) -> Vec<String> {
        self.position(name).map_or_else(
            || vec![name_key(&clean_name(name))],
            |at| self.members[at].keys().collect(),
        )
    }

    /// Every member's name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.members.iter().map(|member| member.name.as_str())
    }

    /// Counts everything of `duplicate` as `kept`'s. If `kept` is nobody's name, this renames.
    pub fn merge(&mut self, duplicate: &str, kept: &str) {
        let at = self.enrolled(duplicate);
        let Member { name, other_names, devices } = self.members.remove(at);
        let at = self.enrolled(kept);
        let member = &mut self.members[at];
        member.other_names.extend(other_names.into_iter().chain([name]));
        member.other_names.retain(|other| name_key(other) != name_key(&member.name));
        member.devices.extend(devices);
    }

    /// Forgets a member, and returns the keys of all the names under which evenings may have them.
    pub fn remove(&mut self, name: &str) -> Vec<String> {
        let at = self.enrolled(name);
        self.members.remove(at).keys().collect()
    }

    /// The name of the member whose device this is.
    pub(crate) fn owner_of(&self, token: Token, typed_name: &str) -> Option<&str> {
        let is_same = |device: &KnownDevice| {
            device.token == token && name_key(&device.typed_name) == name_key(typed_name)
        };
        let owner = self.members.iter().find(|member| member.devices.iter().any(is_same))?;
        Some(&owner.name)
    }

    pub(crate) fn remember_device(&mut self, name: &str, device: KnownDevice) {
        for member in &mut self.members {
            member.devices.retain(|known| *known != device);
        }
        let at = self.enrolled(name);
        self.members[at].devices.insert(0, device);
        self.members[at].devices.truncate(DEVICES_KEPT);
    }

    fn position(&self, name: &str) -> Option<usize> {
        let key = name_key(&clean_name(name));
        self.members.iter().position(|member| member.keys().any(|known| known == key))
    }

    fn enrolled(&mut self, name: &str) -> usize {
        self.position(name).unwrap_or_else(|| {
            self.members.push(Member { name: clean_name(name), ..Member::default() });
            self.members.len() - 1
        })
    }
}
