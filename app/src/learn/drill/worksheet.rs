//! A set of puzzles as a page to print, with the answers on a sheet of their own.

use std::path::Path;

use gomoku_engine::coach::Puzzle;
use gomoku_records::{Diagram, Record, Style};
use jiff::ZonedDateTime;

use super::exercise::Exercise;
use crate::{
    learn::words,
    locale::Language,
    store::{Destination, SimpleExport, library},
    tr,
};

const STYLE: &str = "body { font: 11pt sans-serif; max-width: 180mm; margin: auto } \
    figure { display: inline-block; width: 46%; margin: 0 2% 2mm; break-inside: avoid } \
    svg { width: 100%; height: 70mm } section { break-before: page } li { margin: 2mm 0 }";

/// The worksheet of `puzzles`, which is suggested in `folder`.
pub fn worksheet(puzzles: Vec<&'static Puzzle>, folder: &Path) -> SimpleExport {
    let name = format!("puzzles-{}", ZonedDateTime::now().date());
    SimpleExport::new(Destination::new(folder, name, "html"), move |path, replace| {
        Ok(library::write_export(path, page(&puzzles).as_bytes(), replace)?)
    })
}

/// It holds no text of a player's, so nothing needs escaping.
fn page(puzzles: &[&'static Puzzle]) -> String {
    let figure = |(puzzle, number): (&&'static Puzzle, usize)| {
        let record = Record::from_game(&puzzle.game, ["", ""]);
        let diagram = Diagram::of(&record, record.end_of_line(record.root())).unnumbered();
        let (task, rule) = (Exercise::Puzzle(puzzle).heading(), puzzle.game.settings().rule);
        let (rule, svg) = (words::rule(rule), diagram.to_svg(Style::Print));
        format!("<figure><figcaption>{number}. {task} · {rule}</figcaption>{svg}</figure>")
    };
    let answer = |puzzle: &&'static Puzzle| {
        let (line, facts) = (words::line(&puzzle.solution), Exercise::Puzzle(puzzle).moral());
        format!("<li><b>{line}</b><br>{facts}</li>\n")
    };
    let figures: String = puzzles.iter().zip(1..).map(figure).collect();
    let answers: String = puzzles.iter().map(answer).collect();
    let (tag, title) = (Language::current().tag(), tr!("worksheet-title"));
    let (blanks, heading) = (tr!("worksheet-blanks"), tr!("worksheet-answers"));
    format!(
        "<!doctype html>\n<html lang=\"{tag}\"><meta charset=\"utf-8\"><title>{title}</title>\n\
         <style>{STYLE}</style>\n<h1>{title}</h1><p>{blanks}</p>\n{figures}\n\
         <section><h2>{heading}</h2><ol>\n{answers}</ol></section></html>\n"
    )
}
