//! Gathers the lines of a move list into games: one a line, unless numbers, brackets or columns
//! carry a game over several.

use std::{collections::HashSet, mem};

use gomoku_rules::{Color, Rule, Size};

use super::{
    builder::Builder,
    collection::Collection,
    details::{Details, Field},
    letters,
    moves::{self, Dialect},
    rows::Rows,
    text::{is_filler, is_wrapping, lines, offset_of},
    text_line::{self, TextLine, is_code_of, split_heading},
    words::{self, Word, Words},
};
use crate::{
    Doubt, Limit, Problem, ReadError, Record,
    problem::excerpt,
    results::{Said, score},
};

/// How many lines above a game may be any text. More count against the file, unless they look
/// like notes on a game.
const FREE_TITLE_LINES: usize = 2;
const MOST_NOTE_LINES: usize = 16;
/// No typed game has more lines, so prose need not be searched further for the start of one.
const MOST_GAME_LINES: usize = 2000;
/// Two real games with this many moves nearly always have a point in common.
const WRAPPED_WIDTH: usize = 6;

/// What the lines so far say about those that follow.
#[derive(Default)]
pub(super) struct Context {
    rows: Rows,
    /// Whether text between games is a title: it is if the first game has one.
    has_titles: Option<bool>,
    /// Whether the letters are Go's. The first piece of the file decides.
    skips_i: Option<bool>,
    /// The rule and the size that a heading gave, for the games below it that have none.
    terms: (Option<Rule>, Option<Size>),
    /// The rule that a line of its own gave. It holds until a heading speaks of another.
    lasting_rule: Option<Rule>,
    /// Whether a result on a line of its own has stood above its game.
    results_lead: bool,
}

/// The start of the last line that is sure to begin a game or its title.
pub(super) fn start_of_last_game(text: &str) -> Option<usize> {
    let words = |line| split_heading(line).map(|(_, words)| words).unwrap_or_default();
    let moves = |words: &[Word<'_>]| words.iter().filter(|word| word.is_move()).count();
    let is_numbered = |words: &[Word<'_>]| words.iter().any(|word| word.number().is_some());
    let is_result = |line| text_line::is_result(&Details::in_line(line, false), &words(line));
    let top = lines(text).take(MOST_NOTE_LINES);
    let results_lead = top.take_while(|line| moves(&words(line)) == 0).any(is_result);
    let pairs = lines(text).rev().zip(lines(text).rev().skip(1));
    let (line, _) = pairs.take(MOST_GAME_LINES).find(|&(line, above)| {
        let (words, before) = (words(line), words(above));
        if is_result(line) {
            return results_lead && moves(&before) > 0;
        }
        let stands_alone = moves(&words) > 2 && !is_numbered(&words) && !is_numbered(&before);
        let starts = words.is_empty() || words.first().and_then(Word::number) == Some(1);
        (moves(&before) > 0 || (!results_lead && is_result(above))) && (stands_alone || starts)
    })?;
    Some(offset_of(line, text))
}

pub(super) fn read(
    text: &str,
    context: &mut Context,
    games: &mut Collection,
) -> Result<(), ReadError> {
    // Binary data holds something like `a1` sooner or later.
    if text.trim_matches(is_filler).contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Err(ReadError::UnknownFormat);
    }
    let text = gomoku_rules::half_width(text).replace(['\u{a0}', '\u{3000}'], " ");
    let mut lines = read_lines(&text, &mut context.rows, games)?;
    if context.skips_i.is_none() {
        let doubt = letters::doubt(&lines, lines.iter().find_map(|line| line.details.size()));
        doubt.into_iter().for_each(|doubt| games.warn_of_file(Problem::TwoReadings(doubt)));
        context.skips_i = Some(doubt == Some(Doubt::GoLetters));
    }
    if context.skips_i == Some(true) {
        lines.iter_mut().for_each(|line| letters::close_gap(&mut line.words));
    }
    join_columns(&mut lines, games);

    let (mut draft, mut headings) = (Draft::default(), Vec::new());
    let mut lines = lines.into_iter().peekable();
    while let Some(mut line) = lines.next() {
        let is_above = line.is_result()
            && (draft.moves == 0
                || !headings.is_empty()
                || lines.peek().is_some_and(|next| draft.is_over_at(&line, next, context)));
        context.results_lead |= is_above;
        let words = mem::take(&mut line.words);
        // Outside a column of moves, two dashes alone only part one game from the next.
        if words == [Word::Dash] && !line.is_joined {
            continue;
        }
        let has_moves = words.iter().any(|word| matches!(word, Word::Move(_) | Word::Dash));
        let is_awaited = draft.moves > 0 && headings.is_empty() && !is_above;
        let is_below =
            line.is_footer && line.details.has_fields() && context.has_titles == Some(false);
        if (line.details.is_only_result() || is_below) && is_awaited && !has_moves {
            draft.details.extend(line.details);
            continue;
        }
        let is_row = line.heading.is_empty() && !line.details.is_empty();
        let goes_on = match has_moves {
            true => line.is_joined || draft.is_continued_by(&words),
            false => is_awaited || !words.iter().any(Word::is_result),
        };
        let continues = draft.moves > 0 && !is_row && goes_on;
        let doubt = line.doubt;
        if !line.heading.is_empty() || is_row {
            headings.push(line);
        }
        if words.is_empty() {
            continue;
        }
        if continues {
            headings.drain(..).for_each(|line| games.skip_text(line.heading));
        } else {
            if draft.moves > 0 {
                mem::take(&mut draft).add_to(games)?;
            }
            draft.take_headings(mem::take(&mut headings), has_moves, context, games);
        }
        draft.doubt = draft.doubt.or(doubt);
        draft.extend(words, games)?;
    }
    draft.add_to(games)?;
    headings.iter().for_each(|line| games.skip_text(line.heading));
    Ok(())
}

fn read_lines<'a>(
    text: &'a str,
    rows: &mut Rows,
    games: &mut Collection,
) -> Result<Vec<TextLine<'a>>, ReadError> {
    let (mut read, mut above): (Vec<TextLine<'a>>, &str) = (Vec::new(), &text[..0]);
    let mut lines = lines(text).filter(|line| !is_wrapping(line));
    while let Some(mut written) = lines.next() {
        // A quoted cell of a table may hold line breaks.
        let is_unpaired = |line: &str| line.matches('"').count() % 2 == 1;
        if rows.has_header()
            && is_unpaired(written)
            && let Some(more) = lines.clone().take(MOST_NOTE_LINES).position(is_unpaired)
        {
            let last = lines.nth(more).unwrap_or(written);
            written = &text[offset_of(written, text)..offset_of(last, text) + last.len()];
        }
        let between = &text[offset_of(above, text) + above.len()..offset_of(written, text)];
        let Some(line) = TextLine::read(written, rows, games)? else { continue };
        // An opening's code may have a line to itself.
        if let Some(last) = read.last_mut()
            && matches!(last.words[..], [code, ..] if is_code_of(code, &line.words))
            && last.width() == 1
            && last.heading.is_empty()
        {
            (last.heading, last.details) = (above, Details::in_line(above, false));
            last.words.clear();
        }
        read.push(TextLine { follows_gap: between.matches('\n').nth(1).is_some(), ..line });
        above = written;
    }
    let mut is_last = true;
    for line in read.iter_mut().rev() {
        line.is_footer = is_last && line.width() == 0 && !line.follows_gap;
        is_last = line.is_footer || line.follows_gap;
    }
    Ok(read)
}

/// Joins lines of one or two moves without numbers, and warns of wider ones that may be one game.
fn join_columns(lines: &mut [TextLine<'_>], games: &mut Collection) {
    let is_plain = |line: &TextLine<'_>| {
        let is_text = !line.heading.is_empty() || line.details.has_fields();
        !is_text && !line.is_numbered() && line.width() > 0
    };
    let mut said = None;
    let is_open = |line: &TextLine<'_>| is_plain(line) && !line.words.iter().any(Word::is_result);
    for run in lines.chunk_by_mut(|above, below| is_open(above) && is_plain(below)) {
        let is_whole = is_one_game(run);
        for run in run.chunk_by_mut(|_, below| is_whole || !below.follows_gap) {
            let doubt = match (run.len(), run[0].width()) {
                _ if !is_one_game(run) => continue,
                (3.., 1 | 2) => Doubt::OneGame,
                (2.., WRAPPED_WIDTH..) => Doubt::GameEach,
                // These may be Black's stones and White's, and not two games with their winners.
                (2, 2..)
                    if run
                        .iter()
                        .zip(Color::ALL)
                        .all(|(line, color)| line.words[0].color() == Some(color)) =>
                {
                    Doubt::GameEach
                }
                _ => continue,
            };
            run[1..].iter_mut().for_each(|line| line.is_joined = doubt == Doubt::OneGame);
            if said.replace(doubt) != Some(doubt) {
                games.warn_of_file(Problem::TwoReadings(doubt));
            }
        }
    }
}

/// Whether the lines are equally wide but for a shorter last one, and have no point twice.
fn is_one_game(run: &[TextLine<'_>]) -> bool {
    let Some((last, full @ [first, ..])) = run.split_last() else { return false };
    let mut seen = HashSet::new();
    full.iter().all(|line| line.width() == first.width())
        && last.width() <= first.width()
        && run.iter().flat_map(|line| &line.words).filter_map(Word::point).all(|p| seen.insert(p))
}

/// Whether a line is what one expects as the `index`th above a game, and not prose or code.
fn is_title(line: &str, index: usize) -> bool {
    let is_code = line.contains(['<', '=', '{', '"']) && line.contains(['>', ';', '}', '(', ':']);
    let is_note = line.starts_with(['#', '/'])
        || line.split_once(':').is_some_and(|(name, _)| name.len() < 20);
    let most = if is_note { MOST_NOTE_LINES } else { FREE_TITLE_LINES };
    !is_code && index < most && line.chars().count() <= 160
}

/// Where a game's own headings begin. Before that are those of games without moves, which name
/// other players or stand above a row.
fn start_of_own(headings: &[TextLine<'_>]) -> usize {
    let (mut start, mut players) = (0, [None; 2]);
    for (index, line) in headings.iter().enumerate() {
        let named = Color::ALL.map(|color| line.details.get(Field::Player(color)));
        let differs = |side: usize| players[side].zip(named[side]).is_some_and(|(a, b)| a != b);
        if line.heading.is_empty() || differs(0) || differs(1) {
            (start, players) = (index, [None; 2]);
        }
        players = [0, 1].map(|side| named[side].or(players[side]));
    }
    start
}

/// A game whose lines are being gathered.
#[derive(Default)]
struct Draft<'a> {
    details: Details,
    terms: (Option<Rule>, Option<Size>),
    doubt: Option<Doubt>,
    words: Vec<Word<'a>>,
    /// The main line's moves so far, mistyped ones included.
    moves: usize,
    /// How many moves there were at the latest number.
    numbered: Option<usize>,
    open_brackets: usize,
    has_ended: bool,
}

impl<'a> Draft<'a> {
    fn has_result(&self) -> bool {
        self.has_ended || self.details.get(Field::Result).is_some()
    }

    /// Whether a `result` on a line of its own is the next game's. Blank lines tell, or else the
    /// place of the results before it.
    fn is_over_at(&self, result: &TextLine<'_>, next: &TextLine<'_>, context: &Context) -> bool {
        let has_no_heading = next.width() > 0 && next.heading.is_empty();
        match (result.follows_gap, next.follows_gap) {
            (false, true) => false,
            (true, false) => context.results_lead || has_no_heading,
            (_, _) => context.results_lead || (has_no_heading && self.has_result()),
        }
    }

    /// Takes the text above a game. The last heading may stand on the line of its moves.
    fn take_headings(
        &mut self,
        headings: Vec<TextLine<'_>>,
        has_moves: bool,
        context: &mut Context,
        games: &mut Collection,
    ) {
        let count = headings.len();
        let is_titled = *context.has_titles.get_or_insert(count > 0 || !has_moves);
        let is_row = count == 1 && headings[0].heading.is_empty();
        let speaks_of_rule = headings.iter().any(|line| line.details.speaks_of_rule());
        let (own_start, mut lasting_rule) = (start_of_own(&headings), None);
        for (index, line) in headings.into_iter().enumerate() {
            if index < own_start && line.details.is_of_one_game() {
                games.warn_of_file(Problem::SkippedText(excerpt(line.heading)));
                continue;
            }
            // A line with a point in it may be a game that was not understood.
            let is_sure = line.details.has_fields() || line.has_moves;
            if !is_sure && (!is_titled || Words::new(line.heading).any(|word| word.is_move())) {
                games.skip_text(line.heading);
                continue;
            }
            if !line.details.has_fields() && !is_title(line.heading, index) {
                games.count_text(line.heading);
            }
            let is_rule_line = line.details.get(Field::Rule).is_some() && !line.has_moves;
            if is_rule_line || index + 1 < count {
                lasting_rule = line.details.rule().or(lasting_rule);
            }
            self.details.extend(line.details);
        }
        let own = (self.details.rule(), self.details.size());
        let inherited = if count == 0 || is_row { context.terms } else { (None, None) };
        let rule = inherited.0.or(context.lasting_rule).filter(|_| !speaks_of_rule);
        self.terms = (own.0.or(rule), own.1.or(inherited.1));
        if !is_row {
            context.terms = self.terms;
            let goes_on = |&rule: &Rule| self.terms.0 == Some(rule);
            context.lasting_rule = lasting_rule.or(context.lasting_rule.filter(goes_on));
        }
    }

    /// Whether a line goes on from this game's: inside a bracket, or by its numbers.
    fn is_continued_by(&self, line: &[Word<'_>]) -> bool {
        let is_variation = matches!(line, [Word::Open, Word::Number { value: 2.., .. }, ..]);
        if self.open_brackets > 0 || is_variation {
            return true;
        }
        let Some(numbered) = self.numbered.filter(|_| !self.has_ended) else { return false };
        let mut moves = self.moves;
        for word in line {
            if let Some(number) = word.number() {
                // Numbers that stand before every move or pair are followed even if one is wrong.
                let is_next = moves == self.moves && moves - numbered <= 2 && number > 1;
                let before = number.saturating_sub(1);
                let is_reply = matches!(word, Word::Number { is_reply: true, .. });
                return is_next || moves == before || moves == 2 * before + usize::from(is_reply);
            }
            moves += usize::from(matches!(word, Word::Move(_) | Word::Dash | Word::Other(_)));
        }
        // A wrapped game's last line may be too short to have a number of its own.
        let ends_in_number = self.words.last().and_then(Word::number).is_some();
        moves - self.moves <= if ends_in_number { 2 } else { self.moves % 2 }
    }

    /// Adds a line's words. A move after the result begins another game.
    fn extend(&mut self, words: Vec<Word<'a>>, games: &mut Collection) -> Result<(), ReadError> {
        self.words.reserve(words.len());
        for word in words {
            let is_main = self.open_brackets == 0;
            if self.has_ended && is_main && (word.is_move() || word.number() == Some(1)) {
                let terms = self.terms;
                mem::replace(self, Self { terms, ..Self::default() }).add_to(games)?;
            }
            match word {
                Word::Open if self.moves > 0 => self.open_brackets += 1,
                Word::Close => self.open_brackets = self.open_brackets.saturating_sub(1),
                Word::Number { .. } if is_main => self.numbered = Some(self.moves),
                Word::Move(_) | Word::Dash | Word::Other(_) => self.moves += usize::from(is_main),
                Word::Score(_) | Word::Said(_) => {
                    self.has_ended |= word.is_result() && is_main && self.moves > 0;
                }
                Word::Open
                | Word::Number { .. }
                | Word::LongDash
                | Word::Swap(_)
                | Word::Comment(_) => {}
            }
            self.words.push(word);
        }
        Limit::Depth.check(self.words.len())
    }

    fn add_to(mut self, games: &mut Collection) -> Result<(), ReadError> {
        if self.moves == 0 {
            for word in self.words {
                if let Word::Score(ending) | Word::Said(Said::Result(Some(ending))) = word {
                    games.skip_text(score(ending));
                }
            }
            return Ok(());
        }
        if words::is_chess(&self.words, false) {
            return games.add_other_game("chess");
        }
        self.sort_by_number();
        let size = self.terms.1.filter(|&size| words::holds(size, &self.words));
        let mut record = Record::new(size.unwrap_or_else(|| words::smallest_board(&self.words)));
        self.terms.0.into_iter().for_each(|rule| record.set_rule(rule));
        let mut game = Builder::new(games, record);
        self.details.describe(&mut game);
        self.doubt.into_iter().for_each(|doubt| game.warn(Problem::TwoReadings(doubt)));
        moves::add(&self.words, Dialect::Typed, &mut game)?;
        game.finish(None)
    }

    /// Puts a score sheet in order whose numbers run down one column and then down the next.
    fn sort_by_number(&mut self) {
        let numbers = self.words.iter().filter_map(Word::number);
        if numbers.is_sorted() || self.words.contains(&Word::Open) {
            return;
        }
        let mut parts: Vec<_> = self.words.chunk_by(|_, next| next.number().is_none()).collect();
        parts.sort_by_key(|part| part[0].number());
        if parts.iter().filter_map(|part| part[0].number()).zip(1..).all(|(n, due)| n == due) {
            self.words = parts.concat();
        }
    }
}
