//! The grammar of one game's words: moves, passes, colours, variations, comments and the result.

use std::mem;

use gomoku_rules::{Color, Move, Opening, Pick, Win};

use super::{
    builder::{Builder, Fork},
    dashes::Dashes,
    words::{self, Word},
};
use crate::{
    BadMove, Doubt, Ending, Key, Problem, ReadError, Record, problem::excerpt,
    properties::Properties, results::Said,
};

/// The ratings of Black and of White.
pub(super) const RANKS: [Key; 2] = [Key::new("BR"), Key::new("WR")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Dialect {
    /// A colour labels a move or names the winner, and `--` is a pass.
    Typed,
    /// Moves are listed by seats. A colour is a seat's choice, and `--` fills a seat's turn.
    PlayOk,
}

/// The main line, or a variation.
#[derive(Default)]
struct Branch<'a> {
    parent: usize,
    /// How many moves of the game come before its first.
    start: usize,
    /// How many moves of the game there are up to its end.
    end: usize,
    items: Vec<Item<'a>>,
    children: Vec<usize>,
}

enum Item<'a> {
    /// A move and the colour that it is labelled with. A mistyped one is given as written.
    Move(Option<Color>, Result<Move, &'a str>),
    Choice(Color),
    Comment(&'a str),
}

struct Parser<'a, 'g, 'c> {
    game: &'g mut Builder<'c>,
    dialect: Dialect,
    /// The main line comes first.
    branches: Vec<Branch<'a>>,
    /// The variations that are open, the innermost last.
    open: Vec<usize>,
    label: Option<Color>,
    /// The main line's moves, choices and filled turns.
    turns: usize,
    swaps: usize,
    /// Whether the numbers so far count single moves or pairs, each without and with the swaps.
    numbering: [bool; 4],
    first_seat: Color,
    /// Each result, and whether it is a score, which names seats and not colours.
    results: Vec<(Ending, bool)>,
}

/// Adds the game that `words` describe. The players and a score that the record already has
/// belong to the seats, and change colours if the first seat took White.
pub(super) fn add(
    words: &[Word<'_>],
    dialect: Dialect,
    game: &mut Builder<'_>,
) -> Result<(), ReadError> {
    let mut parser = Parser {
        game,
        dialect: if has_choice(words) { Dialect::PlayOk } else { dialect },
        branches: vec![Branch::default()],
        open: Vec::new(),
        label: None,
        turns: 0,
        swaps: 0,
        numbering: [true; 4],
        first_seat: Color::Black,
        results: Vec::new(),
    };
    parser.parse(words);
    let Parser { branches, first_seat, results, .. } = parser;
    if first_seat == Color::White {
        exchange_colors(game.record());
    }
    for (ending, is_score) in results {
        game.add_result(if is_score && first_seat == Color::White {
            reversed(ending)
        } else {
            ending
        });
    }
    build(branches, game)
}

/// Whether the only colour in a numbered list stands where Swap2 has its choice.
fn has_choice(words: &[Word<'_>]) -> bool {
    let mut colors = (0..words.len()).filter(|&index| words[index].color().is_some());
    let (Some(index), None) = (colors.next(), colors.next()) else { return false };
    let stones = words[..index].iter().filter(|word| word.is_move()).count();
    matches!(stones, 3 | 5)
        && words[index..].iter().any(Word::is_move)
        && words.iter().any(|word| matches!(word, Word::Number { .. } | Word::Dash))
}

impl<'a> Parser<'a, '_, '_> {
    fn parse(&mut self, words: &[Word<'a>]) {
        let count = |test: fn(&Word<'a>) -> bool| words.iter().filter(|word| test(word)).count();
        let (moves, numbers) = (count(Word::is_move), count(|word| word.number().is_some()));
        let dashes = Dashes::of(words, moves);
        if self.dialect == Dialect::Typed {
            dashes
                .doubt()
                .into_iter()
                .for_each(|doubt| self.game.warn(Problem::TwoReadings(doubt)));
        }
        let has_one_color = count(|word| word.color().is_some()) == 1;
        let last_move = words.iter().rposition(Word::is_move).unwrap_or(0);
        let ends_in_prose = words[last_move..].iter().filter(|word| word.is_other()).count() > 1;
        // A game may be wrapped in brackets, or each of its moves may.
        let (mut is_wrapped, mut wraps_each) = (false, false);
        for (index, &word) in words.iter().enumerate() {
            let says_more = |word: &&Word<'_>| word.number().is_none() && **word != Word::LongDash;
            let next = || words[index + 1..].iter().take(3).find(says_more);
            match word {
                Word::Move(played) => self.push_move(Ok(played)),
                Word::Dash if self.dialect == Dialect::PlayOk => self.turns += 1,
                Word::Dash if dashes == Dashes::Join || next().is_some_and(Word::is_other) => {}
                Word::Dash => self.push_move(Ok(Move::Pass)),
                Word::LongDash if dashes == Dashes::LongPass(index) => {
                    self.push_move(Ok(Move::Pass))
                }
                Word::LongDash => {}
                Word::Open if self.branches[0].end == 0 || wraps_each => is_wrapped = true,
                Word::Open => self.open_variation(words.get(index + 1)),
                Word::Close => wraps_each |= self.open.pop().is_none() && is_wrapped,
                Word::Comment(text) => self.branch().items.push(Item::Comment(text)),
                Word::Swap(text) => {
                    self.swaps += usize::from(self.open.is_empty());
                    self.branch().items.push(Item::Comment(text));
                }
                Word::Other(text)
                    if (words::is_typo(text) && !(ends_in_prose && index > last_move))
                        || text.contains(char::is_numeric) =>
                {
                    self.push_move(Err(text));
                }
                Word::Other(text) if index > last_move || !self.open.is_empty() => {
                    self.game.warn(Problem::SkippedText(excerpt(text)));
                }
                Word::Other(text) => self.push_move(Err(text)),
                Word::Said(Said::Color(color)) if self.dialect == Dialect::PlayOk => {
                    self.first_seat = [color, color.other()][self.turns % 2];
                    self.turns += 1;
                    self.branch().items.push(Item::Choice(color));
                }
                Word::Said(Said::Color(color)) => {
                    let is_alone = |word: &Word<'_>| matches!(word, Word::Comment(_) | Word::Close);
                    let leads = self.turns == 0 && moves > 1;
                    let acts = |word: &Word<'_>| word.is_result() || matches!(word, Word::Swap(_));
                    if next().is_some_and(acts) {
                        self.label = Some(color);
                    } else if has_one_color && (leads || words[index + 1..].iter().all(is_alone)) {
                        self.add_result(Ending::Won(color, None), false);
                    } else if index < last_move || next() == Some(&Word::Dash) {
                        self.label = Some(color);
                    } else if !next().is_some_and(Word::is_other) {
                        self.game.warn(Problem::SkippedText(color.name().to_owned()));
                    }
                }
                // These are a part of a remark in `offered a draw` and `did not resign`.
                Word::Said(Said::Resignation | Said::Result(Some(Ending::Drawn(_))))
                    if ends_in_prose && index > last_move && words[index - 1].is_other() => {}
                Word::Said(Said::Resignation) => {
                    let loser = self.label.take().unwrap_or(Color::ALL[self.branch().end % 2]);
                    self.add_result(Ending::Won(loser.other(), Some(Win::Resignation)), false);
                }
                Word::Said(Said::Result(Some(ending))) => self.add_result(ending, false),
                Word::Said(Said::Result(None) | Said::Turn) => {}
                Word::Score(ending) => self.add_result(ending, true),
                // One number before the moves is the game's own.
                Word::Number { .. }
                    if !self.open.is_empty() || (numbers == 1 && self.turns == 0) => {}
                Word::Number { value, is_reply } => self.check_number(value, is_reply),
            }
        }
        if !self.open.is_empty() {
            self.game.warn(Problem::TwoReadings(Doubt::OpenBracket));
        }
    }

    fn branch(&mut self) -> &mut Branch<'a> {
        &mut self.branches[self.open.last().copied().unwrap_or(0)]
    }

    fn push_move(&mut self, played: Result<Move, &'a str>) {
        self.turns += usize::from(self.open.is_empty());
        let (label, branch) = (self.label.take(), self.branch());
        branch.items.push(Item::Move(label, played));
        branch.end += 1;
    }

    /// How a variation ends is only a comment on it.
    fn add_result(&mut self, ending: Ending, is_score: bool) {
        if self.open.is_empty() {
            self.results.push((ending, is_score));
        } else {
            self.branch().items.push(Item::Comment(crate::results::score(ending)));
        }
    }

    /// Warns of the first number that no way of counting explains.
    fn check_number(&mut self, number: usize, is_reply: bool) {
        let fitted = self.numbering.contains(&true);
        for (way, fits) in self.numbering.iter_mut().enumerate() {
            let turns = self.turns + way % 2 * self.swaps;
            *fits &= moves_before(number, is_reply, way >= 2) == Some(turns);
        }
        if fitted && !self.numbering.contains(&true) {
            self.game.warn(Problem::Misnumbered(number));
        }
    }

    /// A variation takes the place of the latest move, unless its number says otherwise.
    fn open_variation(&mut self, first: Option<&Word<'_>>) {
        let mut parent = self.open.last().copied().unwrap_or(0);
        let end = self.branches[parent].end;
        let mut start = end.saturating_sub(1);
        if let Some(&Word::Number { value, is_reply }) = first {
            let ways = [false, true].into_iter().filter(|&by_pairs| {
                self.numbering[2 * usize::from(by_pairs)..][..2].contains(&true)
                    && (by_pairs || !is_reply)
            });
            let starts = ways.filter_map(|by_pairs| moves_before(value, is_reply, by_pairs));
            match starts.filter(|&found| found <= end).min_by_key(|found| found.abs_diff(start)) {
                Some(found) => start = found,
                None => self.game.warn(Problem::Misnumbered(value)),
            }
        }
        while parent > 0 && start <= self.branches[parent].start {
            parent = self.branches[parent].parent;
        }
        let child = self.branches.len();
        self.branches[parent].children.push(child);
        self.branches.push(Branch { parent, start, end: start, ..Branch::default() });
        self.open.push(child);
    }
}

/// How many moves come before the one with this number.
fn moves_before(number: usize, is_reply: bool, by_pairs: bool) -> Option<usize> {
    let before = number.checked_sub(1)?;
    if by_pairs { before.checked_mul(2)?.checked_add(is_reply.into()) } else { Some(before) }
}

/// Adds each branch to its end, and then its variations from the latest to the earliest.
fn build(mut branches: Vec<Branch<'_>>, game: &mut Builder<'_>) -> Result<(), ReadError> {
    let mut waiting: Vec<(Option<Fork>, usize)> = vec![(None, 0)];
    while let Some((fork, index)) = waiting.pop() {
        fork.into_iter().for_each(|fork| game.go_back(fork));
        let (items, mut children) =
            (mem::take(&mut branches[index].items), mem::take(&mut branches[index].children));
        children.sort_by_key(|&child| (branches[child].start, usize::MAX - child));
        let (mut children, mut moves) = (children.into_iter().peekable(), branches[index].start);
        for item in items {
            match item {
                Item::Move(label, played) => {
                    while let Some(child) = children.next_if(|&c| branches[c].start == moves) {
                        waiting.push((Some(game.fork()?), child));
                    }
                    let (color, text) = (label.unwrap_or(game.to_move()), played.err());
                    let played = played.map_err(|_| BadMove::NotAPoint);
                    game.add_move(color, played, text.unwrap_or_default(), Properties::default())?;
                    moves += 1;
                }
                Item::Choice(color) => record_choice(game, color),
                Item::Comment(text) => game.add_comment(text)?,
            }
        }
        let goes_on = children.peek().is_some();
        for child in children {
            waiting.push((Some(game.fork()?), child));
        }
        // A blank node keeps what goes on past the last move out of the game itself.
        if goes_on && index == 0 {
            game.add_node(Properties::default())?;
        }
    }
    Ok(())
}

fn record_choice(game: &mut Builder<'_>, color: Color) {
    let (Some(node), stones @ (3 | 5)) = (game.node(), game.moves()) else { return };
    let record = game.record();
    record.set_opening(Opening::Swap2);
    record.set_step(node, &Pick::Color(color).into(), None);
    if stones == 5 {
        record.set_step(record.path_to(node)[3], &Pick::Two.into(), None);
    }
}

fn exchange_colors(record: &mut Record) {
    let names = Color::ALL.map(|color| record.player(color).unwrap_or_default().into_owned());
    let ranks = RANKS.map(|key| record.info(key).unwrap_or_default().into_owned());
    for color in Color::ALL {
        record.set_player(color.other(), &names[color as usize]);
        record.set_info(RANKS[color.other() as usize], &ranks[color as usize]);
    }
    record.set_ending(record.ending().map(reversed));
}

pub(super) fn reversed(ending: Ending) -> Ending {
    match ending {
        Ending::Won(color, reason) => Ending::Won(color.other(), reason),
        Ending::Drawn(_) | Ending::Stopped => ending,
    }
}
