//! A commented game on paper: a diagram for each stretch of moves, with its comments beside it.

use gomoku_records::{Diagram, Key, NodeId, Record, Style};

use super::page::text;
use crate::{
    learn::{review, words},
    store::library::Summary,
    tr,
};

/// More diagrams than anybody prints: it is a library, and no handout.
pub(super) const MOST_FIGURES: usize = 2000;
/// A comment ends a diagram that has this many moves. Those before share a diagram with it.
const LEAST_MOVES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a handout has at most {MOST_FIGURES} diagrams of games, and this would need more")]
pub struct TooLong;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Numbering {
    /// The moves that stand on the first diagram without numbers or comments.
    pub skipped: usize,
    /// Whether the move after those is called 1.
    pub restarts: bool,
}

impl Numbering {
    fn shown(self, number: usize) -> usize {
        if self.restarts { number - self.skipped } else { number }
    }
}

/// Moves that are still to be drawn.
struct Stretch {
    first: NodeId,
    moves_before: usize,
    is_main: bool,
}

pub(super) fn sections(games: &[&Record], numbering: Numbering) -> Result<String, TooLong> {
    let mut room = MOST_FIGURES;
    games.iter().map(|record| section(record, numbering, &mut room)).collect()
}

fn section(record: &Record, numbering: Numbering, room: &mut usize) -> Result<String, TooLong> {
    let (summary, root) = (Summary::of(record), record.root());
    let facts = [Key::EVENT, Key::ROUND, Key::PLACE].map(|key| record.get(root, key));
    let facts = facts.into_iter().chain([record.date()]).flatten().map(String::from);
    let result = record.ending().map(|_| words::result(&summary, None));
    let facts: Vec<_> = facts.chain([words::terms(record.settings())]).chain(result).collect();
    let about = record.get(root, Key::GAME_COMMENT).unwrap_or_default();
    let [title, facts, about] = [&words::title(&summary), &facts.join(" · "), &*about].map(text);
    let mut html = format!("<section class=\"game\"><h1>{title}</h1><p>{facts}\n{about}</p>\n");

    let moves: Vec<_> = record.main_line().filter(|&node| record.played(node).is_some()).collect();
    let skipped = numbering.skipped.min(moves.len().saturating_sub(1));
    let first = if skipped == 0 { root } else { moves[skipped] };
    let figures = Figures {
        record,
        numbering: Numbering { skipped, ..numbering },
        verdicts: verdicts(record),
    };
    let mut waiting = vec![Stretch { first, moves_before: skipped, is_main: true }];
    while let Some(stretch) = waiting.pop() {
        *room = room.checked_sub(1).ok_or(TooLong)?;
        html += &figures.draw(&stretch, &mut waiting);
    }
    Ok(html + "</section>\n")
}

/// What a saved review says of each move of the main line that is a fault.
fn verdicts(record: &Record) -> Vec<String> {
    let review = review::load(record, &review::turns(record));
    let moves = review.iter().flat_map(|review| review.moves());
    let said = moves.map(|(turn, found)| {
        let sentences = [words::verdict(found.verdict), words::explanation(turn, found, false)];
        if found.verdict.is_fault() { sentences.join(" · ") } else { String::new() }
    });
    said.collect()
}

struct Figures<'a> {
    record: &'a Record,
    numbering: Numbering,
    verdicts: Vec<String>,
}

impl Figures<'_> {
    /// Draws the start of `stretch`. The rest of it goes on `waiting`, under the variations.
    fn draw(&self, stretch: &Stretch, waiting: &mut Vec<Stretch>) -> String {
        let Self { record, numbering, .. } = *self;
        let (mut last, mut number) = (stretch.first, stretch.moves_before);
        let (mut notes, mut variations) = (String::new(), Vec::new());
        for node in record.line_from(stretch.first) {
            // A variation's own siblings are drawn after the line that they all branch from.
            if record.parent(node).is_some_and(|up| record.children(up).next() == Some(node)) {
                let others = std::iter::successors(record.next_sibling(node), |&other| {
                    record.next_sibling(other)
                });
                variations.extend(others.map(|first| Stretch {
                    first,
                    moves_before: number,
                    is_main: false,
                }));
            }
            let played = record.played(node).map(|(_, played)| words::played(played));
            (last, number) = (node, number + usize::from(played.is_some()));
            let verdict = self
                .verdicts
                .get(number.wrapping_sub(1))
                .filter(|_| stretch.is_main && played.is_some());
            let note = [record.comment(node), verdict.cloned().unwrap_or_default()].join("\n");
            if !note.trim().is_empty() {
                let lead =
                    played.map(|played| format!("<b>{}. {played}</b> ", numbering.shown(number)));
                notes += &format!("<p>{}{}</p>", lead.unwrap_or_default(), text(note.trim()));
            }
            let is_marked = !record.marks(node).is_empty() || !record.labels(node).is_empty();
            let next = record.children(node).next();
            let is_rearranged = number > stretch.moves_before
                && next.is_some_and(|next| record.set_up(next).next().is_some());
            if is_marked
                || is_rearranged
                || !note.trim().is_empty() && number >= stretch.moves_before + LEAST_MOVES
            {
                waiting.extend(next.map(|first| Stretch {
                    first,
                    moves_before: number,
                    ..*stretch
                }));
                break;
            }
        }
        waiting.extend(variations.into_iter().rev());

        let from = stretch.moves_before + 1;
        let diagram = Diagram::of(record, last).numbered_from(from, numbering.shown(from));
        let (first, end) = (numbering.shown(from), numbering.shown(number));
        let moves = match end.checked_sub(first) {
            None => tr!("handout-position"),
            Some(0) => tr!("handout-move", number = first),
            Some(_) => tr!("handout-moves", first = first, last = end),
        };
        let (class, caption) = match stretch.is_main {
            true => ("main", moves),
            false => ("variation", tr!("handout-variation", moves = moves)),
        };
        let svg = diagram.to_svg(Style::Print);
        format!(
            "<figure class=\"{class}\">{svg}<figcaption><b>{caption}</b>{notes}</figcaption></figure>\n"
        )
    }
}
