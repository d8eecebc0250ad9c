//! What is written about a game beside its moves: in tags, in a table's cells, in lines such as
//! `Black: Ann` or `Ann - Bo 1-0`, or in a title.

use gomoku_rules::{Color, Rule, Size};

use super::{builder::Builder, moves::reversed, words::Words};
use crate::{
    Ending, Key, Problem,
    problem::excerpt,
    results::{self, Said, is_east_asian, strip_word},
    rule_names::{rule_called, rule_in_title, speaks_of_rule},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Player(Color),
    Result,
    Date,
    Rule,
    Size,
    Moves,
    /// The text is kept in this property as it stands.
    Text(Key),
}

#[rustfmt::skip]
const FIELDS: [(Field, &[&str]); 11] = [
    (Field::Player(Color::Black), &["black", "blackplayer", "playerblack", "blackname", "pb",
        "黑", "黑方", "黑棋", "执黑", "黒", "黒番", "先手"]),
    (Field::Player(Color::White), &["white", "whiteplayer", "playerwhite", "whitename", "pw",
        "白", "白方", "白棋", "执白", "白番", "后手", "後手"]),
    (Field::Result, &["result", "winner", "score", "outcome", "结果", "結果", "胜负", "勝負", "勝敗", "胜方", "勝者"]),
    (Field::Date, &["date", "日期", "日付", "対局日"]),
    (Field::Rule, &["rule", "rules", "ruleset", "variant", "规则", "規則", "ルール"]),
    (Field::Size, &["size", "board", "boardsize", "棋盘", "棋盤"]),
    (Field::Moves, &["moves", "movelist", "record", "棋谱", "棋譜", "着法", "手順"]),
    (Field::Text(Key::GAME_NAME), &["title", "标题", "標題"]),
    (Field::Text(Key::EVENT), &["event", "tournament", "比赛", "赛事", "大会", "棋戦"]),
    (Field::Text(Key::ROUND), &["round", "轮次"]),
    (Field::Text(Key::PLACE), &["site", "place", "地点", "場所"]),
];

/// What stands between two players' names. A dash may also stand in a title.
const VERSUS: [&str; 8] = [" vs. ", " vs ", " VS ", " Vs ", " v ", " v. ", " 对 ", " 対 "];
const DASHES: [&str; 4] = [" - ", " – ", " — ", " -- "];

impl Field {
    pub(super) fn called(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_', '-', '"'], "").to_ascii_lowercase();
        FIELDS.iter().find(|(_, names)| names.contains(&&*name)).map(|&(field, _)| field)
    }

    pub(super) fn player(self) -> Option<Color> {
        if let Self::Player(color) = self { Some(color) } else { None }
    }
}

#[derive(Clone, Default)]
pub(super) struct Details {
    fields: Vec<(Field, String)>,
    /// The lines that are no fields. The first is the title, if `is_titled`.
    notes: Vec<String>,
    is_titled: bool,
}

impl Details {
    /// What a line above the moves says. `has_result` tells that a result follows it.
    pub(super) fn in_line(line: &str, has_result: bool) -> Self {
        let mut details = Self::default();
        let line = trimmed(line.trim_start_matches(['#', '/']));
        if line.chars().count() > 200
            || !(details.add_labelled(line) || details.add_game(line, has_result))
        {
            details.is_titled = true;
            details.notes.push(line.to_owned());
        }
        details
    }

    /// Adds a tag or a cell. One with an unknown name is kept as a note.
    pub(super) fn add(&mut self, name: &str, value: &str) {
        let value = value.trim();
        match Field::called(name) {
            _ if matches!(value, "" | "?" | "-") => {}
            Some(Field::Rule) if rule_called(value).is_none() => {
                self.notes.push(format!("{name}: {value}"));
            }
            Some(Field::Size) if size_in(value).is_none_or(|_| is_table(name, value)) => {
                self.notes.push(format!("{name}: {value}"));
            }
            Some(field) => self.set(field, value),
            None => self.notes.push(format!("{name}: {value}")),
        }
    }

    pub(super) fn set(&mut self, field: Field, value: &str) {
        self.fields.push((field, value.to_owned()));
    }

    pub(super) fn extend(&mut self, other: Self) {
        if other.is_titled && !self.is_titled {
            self.notes.splice(..0, other.notes);
        } else {
            self.notes.extend(other.notes);
        }
        self.is_titled |= other.is_titled;
        self.fields.extend(other.fields);
    }

    pub(super) fn is_empty(&self) -> bool {
        self.fields.is_empty() && self.notes.is_empty()
    }

    pub(super) fn has_fields(&self) -> bool {
        !self.fields.is_empty()
    }

    /// Whether it gives the result and nothing else.
    pub(super) fn is_only_result(&self) -> bool {
        self.notes.is_empty() && matches!(self.fields[..], [(Field::Result, _)])
    }

    pub(super) fn get(&self, field: Field) -> Option<&str> {
        self.fields.iter().find(|(other, _)| *other == field).map(|(_, value)| value.as_str())
    }

    /// The rule in a field, or else in the title, the event or a note.
    pub(super) fn rule(&self) -> Option<Rule> {
        let titles = self.notes.iter().filter(|_| self.is_titled).map(String::as_str);
        self.get(Field::Rule).and_then(rule_called).or(titles.filter_map(rule_in_title).next())
    }

    /// Whether it says something of the rule, even if that settles nothing.
    pub(super) fn speaks_of_rule(&self) -> bool {
        let texts = self.fields.iter().filter(|(field, _)| matches!(field, Field::Text(_)));
        self.get(Field::Rule).is_some()
            || texts.map(|(_, text)| text).chain(&self.notes).any(|text| speaks_of_rule(text))
    }

    /// Whether it has a result or a player, which belong to one game only.
    pub(super) fn is_of_one_game(&self) -> bool {
        self.fields.iter().any(|(field, _)| matches!(field, Field::Result | Field::Player(_)))
    }

    /// The size in a field, or one such as `19x19` in the text.
    pub(super) fn size(&self) -> Option<Size> {
        let words = self.notes.iter().flat_map(|line| line.split([' ', ',', '(', ')']));
        let mut sizes = words.filter(|word| word.contains(['x', 'X', '×', '路']));
        self.get(Field::Size).and_then(size_in).or_else(|| sizes.find_map(size_in))
    }

    pub(super) fn describe(&self, game: &mut Builder<'_>) {
        let record = game.record();
        let (title, notes) = self.notes.split_at(usize::from(self.is_titled));
        title.iter().for_each(|title| record.set_info(Key::GAME_NAME, title));
        if !notes.is_empty() {
            record.set_info(Key::GAME_COMMENT, &notes.join("\n"));
        }
        self.rule().into_iter().for_each(|rule| record.set_rule(rule));
        for (field, value) in &self.fields {
            match *field {
                Field::Player(color) => record.set_player(color, value),
                // PGN writes 2026.01.31. Any other order of day and month is left as it is.
                Field::Date if value.find(['.', '/']) == Some(4) => {
                    record.set_date(&value.replace(['.', '/'], "-"))
                }
                Field::Date => record.set_date(value),
                Field::Text(key) => record.set_info(key, value),
                Field::Result | Field::Rule | Field::Size | Field::Moves => {}
            }
        }
        for (_, result) in self.fields.iter().filter(|(field, _)| *field == Field::Result) {
            match self.meaning(result) {
                Some(ending) => ending.into_iter().for_each(|ending| game.add_result(ending)),
                None => game.warn(Problem::SkippedText(excerpt(result))),
            }
        }
    }

    /// What a result says, if it is understood. It may call a player by name: `Ann`, `Ann resigned`.
    fn meaning(&self, result: &str) -> Option<Option<Ending>> {
        let by_name = |spellings: fn(&str) -> Vec<&str>| {
            let mut found = Color::ALL.into_iter().filter_map(|color| {
                spellings(self.get(Field::Player(color))?).into_iter().find_map(|name| {
                    // A player may be called B, and `B+R` is still Black's win.
                    let rest =
                        strip_word(result, name).filter(|r| name.len() > 1 || r.is_empty())?;
                    results::in_field(&format!("{} {rest}", color.name()))
                })
            });
            found.next().filter(|_| found.next().is_none())
        };
        by_name(|name| vec![name])
            .or_else(|| results::in_field(result))
            .or_else(|| by_name(|name| name.split(' ').collect()))
    }

    /// Takes a line such as `Black: Ann, White: Bo`, if it begins with a field's name.
    fn add_labelled(&mut self, line: &str) -> bool {
        let mut parts = line.split(':');
        let mut name = parts.next().unwrap_or_default();
        let Some(first) = parts.next().filter(|_| Field::called(name).is_some()) else {
            return Field::called(line) == Some(Field::Moves);
        };
        let mut value = first.to_owned();
        for part in parts {
            // The last word before a colon may name the next field.
            let start = offset_of_last_word(&value);
            let next = Field::called(&value[start..]).filter(|_| start > 0);
            // `Rule: forbidden moves: no` is one field.
            if next.is_some_and(|next| {
                (Field::called(name), next) != (Some(Field::Rule), Field::Moves)
            }) {
                let end = super::text::offset_of(part, line) - 1;
                self.add(name, trimmed(&value[..start]));
                (name, value) = (&line[end - (value.len() - start)..end], part.to_owned());
            } else {
                value = format!("{value}:{part}");
            }
        }
        self.add(name, trimmed(&value));
        true
    }

    /// Takes a line such as `Ann - Bo 1-0`, `Ann 1-0 Bo` or `Game 3: Black won`.
    fn add_game(&mut self, line: &str, has_result: bool) -> bool {
        let (mut words, mut start, mut result) = (Words::new(line), 0, None);
        while let Some(word) = words.next() {
            let end = line.len() - words.rest().len();
            if word.is_result() && word != super::words::Word::Said(Said::Resignation) {
                result = Some((start, end));
            }
            start = end;
        }
        let (before, said, after) = result.map_or((line, "", ""), |(start, end)| {
            let said = line[start..end].trim_start_matches(|c: char| !c.is_alphanumeric());
            (&line[..end - said.len()], said, trimmed(line[end..].trim_start_matches([')', ']'])))
        });
        let rest = trimmed(before.trim_end_matches(['(', '[']));
        let is_score = results::split_score(said).is_some();
        // A title may come before the players, as in `Round 2: Ann - Bo`.
        let (title, pair) = rest
            .rsplit_once([':', ','])
            .filter(|(title, _)| players_in(title, true).is_none())
            .unwrap_or(("", rest));
        let players = match players_in(pair.trim(), has_result || !said.is_empty()) {
            None if is_score && is_name(pair.trim()) && is_name(after) => {
                Some([pair.trim(), after])
            }
            players => players,
        };
        // Without players, a result must be set apart from the title: `Lucky draw` is none.
        let is_apart = rest.is_empty()
            || (is_score && said != "1/2")
            || !before.trim_end().ends_with(char::is_alphabetic);
        if players.is_none() && (said.is_empty() || !after.is_empty() || !is_apart) {
            return false;
        }
        let marked = players.unwrap_or_default().map(without_color);
        let is_white_first = marked[0].1 == Some(Color::White) || marked[1].1 == Some(Color::Black);
        for ((name, _), color) in marked.into_iter().zip(Color::ALL).filter(|_| players.is_some()) {
            self.set(Field::Player(if is_white_first { color.other() } else { color }), name);
        }
        // A score gives the points in the order of the names.
        let score = results::split_score(said).filter(|_| is_white_first);
        self.add("result", score.map_or(said, |(ending, _)| results::score(reversed(ending))));
        let others = [if players.is_some() { title } else { rest }, after];
        let others = others
            .into_iter()
            .filter(|text| !text.is_empty() && players.is_none_or(|[_, white]| white != *text));
        self.notes.extend(others.map(str::to_owned));
        self.is_titled = !self.notes.is_empty();
        true
    }
}

/// The two names in `Ann vs Bo`. Around a dash they must begin with capitals, unless it `is_sure`.
fn players_in(text: &str, is_sure: bool) -> Option<[&str; 2]> {
    let split = |marks: &[&str]| marks.iter().find_map(|mark| text.split_once(mark));
    let is_proper = |name: &str| {
        name.split(' ').all(|word| word.starts_with(|c: char| c.is_uppercase() || is_east_asian(c)))
    };
    let dashed =
        split(&DASHES).filter(|(one, other)| is_sure || (is_proper(one) && is_proper(other)));
    // Names in Chinese or Japanese need no spaces around the mark.
    let joined = || {
        split(&["VS", "vs", "对", "對", "対", "-"])
            .filter(|_| is_sure && text.starts_with(is_east_asian))
    };
    let (black, white) = split(&VERSUS).or(dashed).or_else(joined)?;
    Some([black.trim(), white.trim()]).filter(|names| names.iter().all(|name| is_name(name)))
}

/// Takes the colour off a name such as `Bo (White)`.
fn without_color(name: &str) -> (&str, Option<Color>) {
    let marked = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    match marked.map(|(name, mark)| (name, results::split_phrase(mark.trim_start_matches('执')))) {
        Some((name, Some((Said::Color(color), "")))) => (name.trim(), Some(color)),
        _ => (name, None),
    }
}

fn is_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text.split(' ').count() <= 5
        && rule_in_title(text).is_none_or(|rule| rule == Rule::Caro)
}

/// Reads `19`, `19x19` or `19路`.
fn size_in(text: &str) -> Option<Size> {
    let (columns, rows) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    columns.trim().trim_end_matches('路').parse().ok().filter(|_| columns.trim() == rows.trim())
}

/// Whether this is `Board: 7`, which is where a team's game was played, and not a size.
fn is_table(name: &str, value: &str) -> bool {
    name.eq_ignore_ascii_case("board") && value.parse::<u8>().is_ok()
}

fn offset_of_last_word(text: &str) -> usize {
    text.trim_end().rfind([' ', ',', ';', '\t']).map_or(0, |space| space + 1)
}

/// The text without the marks that part it from what stands beside it.
fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || ":,;|-–—".contains(c))
}
