//! A sheet of exercises, drawn by lot from those that a teacher asks for.

use std::{ops::Range, path::Path};

use gomoku_engine::coach::Theme;
use rand::{Rng, seq::index};

use super::{
    page,
    sheet::{self, Item},
};
use crate::{
    learn::{drill::Exercise, run::SITTING},
    store::{Destination, SimpleExport, library},
    tr,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Any,
    Beginner,
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Any, Self::Beginner, Self::Easy, Self::Medium, Self::Hard];

    fn ratings(self) -> Range<u16> {
        match self {
            Self::Any => 0..u16::MAX,
            Self::Beginner => 0..750,
            Self::Easy => 750..1100,
            Self::Medium => 1100..1600,
            Self::Hard => 1600..u16::MAX,
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Any => tr!("difficulty-any"),
            Self::Beginner => tr!("difficulty-beginner"),
            Self::Easy => tr!("difficulty-easy"),
            Self::Medium => tr!("difficulty-medium"),
            Self::Hard => tr!("difficulty-hard"),
        }
    }
}

#[derive(Clone)]
pub struct Worksheet {
    pub title: String,
    pub difficulty: Difficulty,
    /// Any of these will do. If there are none, so will any theme.
    pub themes: Vec<Theme>,
    /// The most exercises on the sheet.
    pub count: usize,
    pool: Vec<Exercise>,
}

impl Worksheet {
    pub fn new(title: String, pool: Vec<Exercise>) -> Self {
        Self { title, difficulty: Difficulty::Any, themes: Vec::new(), count: SITTING, pool }
    }

    /// The themes that there are exercises for.
    pub fn all_themes(&self) -> Vec<Theme> {
        let has = |theme: &Theme| self.pool.iter().any(|other| other.themes().contains(theme));
        Theme::ALL.iter().copied().filter(has).collect()
    }

    /// Those of the difficulty and the themes.
    pub fn fitting(&self) -> Vec<&Exercise> {
        let fits = |exercise: &&Exercise| {
            let is_rated_so =
                exercise.rating().map_or(self.difficulty == Difficulty::Any, |rating| {
                    self.difficulty.ratings().contains(&rating)
                });
            let has_theme = self.themes.iter().any(|theme| exercise.themes().contains(theme));
            is_rated_so && (has_theme || self.themes.is_empty())
        };
        self.pool.iter().filter(fits).collect()
    }

    /// The exercises keep the order of their set.
    pub(super) fn draw(&self, random: &mut impl Rng) -> Vec<&Exercise> {
        let fitting = self.fitting();
        let mut lots =
            index::sample(random, fitting.len(), self.count.min(fitting.len())).into_vec();
        lots.sort_unstable();
        lots.into_iter().map(|index| fitting[index]).collect()
    }

    pub(super) fn page(&self, random: &mut impl Rng) -> String {
        let items: Vec<_> = self.draw(random).into_iter().map(Item::of).collect();
        page::whole(&self.title, &sheet::sections(&self.title, &items))
    }

    /// Each one that is saved has other exercises. It is suggested in `folder`.
    pub fn export(&self, folder: &Path) -> SimpleExport {
        let (sheet, name) =
            (self.clone(), format!("puzzles-{}", jiff::ZonedDateTime::now().date()));
        SimpleExport::new(Destination::new(folder, name, "html"), move |path, replace| {
            Ok(library::write_export(path, sheet.page(&mut rand::rng()).as_bytes(), replace)?)
        })
    }
}
