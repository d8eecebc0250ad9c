//! Exercises on paper, with the answers on a sheet of their own.

use gomoku_records::{Diagram, Mark, Style};
use gomoku_rules::{Game, Move};

use super::page::text;
use crate::{
    learn::{
        drill::{Entry, Exercise},
        position, words,
    },
    tr,
};

/// One diagram, with its answer.
pub(super) struct Item {
    game: Game,
    /// The move that was played in the game, which is marked.
    played: Option<Move>,
    task: String,
    caption: String,
    line: Vec<Move>,
    note: String,
}

impl Item {
    pub(super) fn of(exercise: &Exercise) -> Self {
        let is_terse = matches!(exercise, Exercise::Puzzle(problem) if !problem.has_limit());
        let detail = (!is_terse).then(|| exercise.detail());
        let caption = [exercise.caption().to_owned()].into_iter().chain(detail);
        Self {
            game: exercise.position().clone(),
            played: exercise.played(),
            task: exercise.heading(),
            caption: Vec::from_iter(caption).join("\n").trim().to_owned(),
            line: exercise.known_line(),
            note: exercise.moral().unwrap_or_default(),
        }
    }

    /// A problem that is not set keeps its place, so that the numbers stay those of its book.
    pub(super) fn of_entry(entry: &Entry) -> Self {
        entry.exercise().as_ref().map(Self::of).unwrap_or_else(|| Self {
            game: entry.game.clone(),
            played: None,
            task: words::to_play(entry.game.to_move()),
            caption: entry.caption.clone(),
            line: Vec::new(),
            note: entry.fault().unwrap_or_default(),
        })
    }

    fn question(&self, number: usize) -> String {
        let mut record = position::record(&self.game);
        if let Some(Move::Place(point)) = self.played {
            record.set_mark(record.root(), point, Some(Mark::Cross));
        }
        let svg = Diagram::of(&record, record.root()).to_svg(Style::Print);
        let (task, rule) = (text(&self.task), words::rule(self.game.settings().rule));
        let caption = text(&self.caption);
        format!(
            "<figure><figcaption><b>{number}. {task}</b> · {rule}\n{caption}</figcaption>{svg}</figure>"
        )
    }

    fn answer(&self, number: usize) -> String {
        let mut record = position::record(&self.game);
        self.line.iter().try_fold(record.root(), |node, &played| record.play(node, played)).ok();
        let diagram = Diagram::of(&record, record.end_of_line(record.root())).cropped(1);
        let svg = if self.line.is_empty() { String::new() } else { diagram.to_svg(Style::Print) };
        let (line, note) = (words::led_line(&self.line), text(&self.note));
        format!("<figure>{svg}<figcaption><b>{number}.</b> {line}\n{note}</figcaption></figure>")
    }
}

pub(super) fn sections(title: &str, items: &[Item]) -> String {
    let figures = |figure: fn(&Item, usize) -> String| -> String {
        items.iter().zip(1..).map(|(item, number)| figure(item, number)).collect()
    };
    let (title, blanks, heading) = (text(title), tr!("worksheet-blanks"), tr!("worksheet-answers"));
    let (tasks, answers) = (figures(Item::question), figures(Item::answer));
    format!(
        "<section class=\"tasks\"><h1>{title}</h1><p>{blanks}</p>\n{tasks}</section>\n\
         <section class=\"answers\"><h2>{heading}</h2>\n{answers}</section>\n"
    )
}
