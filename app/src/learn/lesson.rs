//! The lessons. Their positions are in `lessons.txt`, and their words in `lessons.ftl`.

mod step;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use gomoku_engine::coach::{MistakeKind, Puzzle, Theme};
use gomoku_rules::Rule;
pub use step::{LessonStep, Question};

use crate::locale::named;

pub struct Lesson {
    /// Progress is stored under this name, so it never changes.
    pub name: String,
    pub chapter: String,
    pub steps: Vec<LessonStep>,
    /// Each puzzle by its rule, its theme and its rank among such, the easiest first.
    practice: Vec<(Rule, Theme, usize)>,
}

impl Lesson {
    /// The lessons, in the order in which they are taught.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| read(include_str!("../../lessons.txt")).unwrap_or_default());
        &ALL
    }

    /// Positions from games, for after the steps.
    pub(crate) fn practice(&self) -> impl Iterator<Item = &'static Puzzle> {
        self.practice.iter().filter_map(|&(rule, theme, rank)| {
            let fits = |puzzle: &&Puzzle| {
                puzzle.game.settings().rule == rule && puzzle.themes.contains(&theme)
            };
            Puzzle::collection().iter().filter(fits).nth(rank)
        })
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().iter().find(|lesson| lesson.name == name)
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().iter().skip_while(|lesson| lesson.name != self.name).nth(1)
    }

    /// The one that teaches how to avoid such a mistake.
    pub fn about(kind: MistakeKind) -> Option<&'static Self> {
        let name = match kind {
            MistakeKind::MissedFive => "five",
            MistakeKind::IgnoredFour => "block-four",
            MistakeKind::MissedOpenFour => "open-four",
            MistakeKind::IgnoredThree => "open-three",
            MistakeKind::WrongBlock => "which-end",
            MistakeKind::MissedFork => "four-three",
            MistakeKind::AllowedFork => "stop-four-three",
            MistakeKind::MissedFours => "fours",
            MistakeKind::AllowedFours => "stop-fours",
            MistakeKind::MissedThrees => "threes",
            MistakeKind::AllowedThrees => "stop-double-three",
            MistakeKind::MissedTrap => "trap",
            MistakeKind::AllowedTrap => "escape",
            MistakeKind::Foul => "foul-threes",
            MistakeKind::Judgement => "twos",
        };
        Self::named(name)
    }

    pub fn title(&self) -> String {
        named("lesson-*", &self.name)
    }

    pub fn chapter_title(&self) -> String {
        named("chapter-*", &self.chapter)
    }
}

/// Fails with the line that cannot be read.
fn read(text: &str) -> Result<Vec<Lesson>, &str> {
    let mut lessons = Vec::new();
    for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        read_line(line, &mut lessons).ok_or(line)?;
    }
    Ok(lessons)
}

fn read_line(line: &str, lessons: &mut Vec<Lesson>) -> Option<()> {
    match line.split_once(' ')? {
        ("lesson", rest) => {
            let (chapter, name) = rest.split_once(' ')?;
            let (chapter, name) = (chapter.to_owned(), name.to_owned());
            lessons.push(Lesson { name, chapter, steps: Vec::new(), practice: Vec::new() });
        }
        ("step", rest) => {
            let lesson = lessons.last_mut()?;
            lesson.steps.push(LessonStep::read(
                format!("{}-{}", lesson.name, lesson.steps.len() + 1),
                rest,
            )?);
        }
        ("practice", rest) => {
            let mut words = rest.split(' ');
            let (rule, theme): (Rule, Theme) =
                (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
            for rank in words {
                lessons.last_mut()?.practice.push((rule, theme, rank.parse().ok()?));
            }
        }
        // Only the tests read these.
        ("claim", _) => {}
        _ => return None,
    }
    Some(())
}
