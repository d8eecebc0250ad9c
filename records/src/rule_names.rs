//! The names that programs and tournaments give to rules and to opening rules.

use gomoku_rules::{Opening, Rule, half_width};

use crate::{denials::Denials, results::is_east_asian};

/// The words that name a rule wherever they stand, spelled as by [`plain`].
const NAMES: [(Rule, &[&str]); 2] = [
    (Rule::Freestyle, &["freestyle"]),
    (
        Rule::Renju,
        &["renju", "soosorv", "taraguchi", "连珠", "連珠", "有禁", "рэндзю", "рендзю", "렌주"],
    ),
];

/// The words that name a rule only where one is expected. Elsewhere they are surnames or common
/// words.
#[rustfmt::skip]
const WEAK_NAMES: [(Rule, &[&str]); 4] = [
    (Rule::Freestyle, &["fastgame"]),
    (Rule::Renju, &["yamaguchi", "tarannikov", "sakata", "jonsson", "forbidden", "禁手", "禁じ手", "山口",
        "索索夫", "塔拉", "五手两打", "五手兩打", "五手二打", "五手n打"]),
    (Rule::Caro, &["caro"]),
    (Rule::Standard, &["standard", "exactfive", "exactlyfive", "exact5", "exactly5"]),
];

/// Words for the game that leave its rule open, and words for a rule as such.
const GOMOKU: [&str; 5] = ["gomoku", "五子棋", "五目", "오목", "гомоку"];
const RULE_WORDS: [&str; 7] = ["rule", "rules", "规则", "規則", "ルール", "禁手", "有禁"];

/// These mention Renju without naming it as the rule. 五子连珠 is any game of five in a row.
const NOT_RENJU: [&str; 3] = ["nonrenju", "五子连珠", "五子連珠"];

/// What Renju's classic opening rule is called. These are common words, so they must stand alone.
const CLASSIC: [&str; 2] = ["rif", "classic"];

/// The rule that a field for the rule names, in words or by Gomocup's number.
pub(crate) fn rule_called(name: &str) -> Option<Rule> {
    // Our own names come first, since every replay of a game asks for its rule.
    if let Some(&rule) = Rule::ALL.iter().find(|rule| rule.name().eq_ignore_ascii_case(name)) {
        return Some(rule);
    }
    match name.trim() {
        "0" => return Some(Rule::Freestyle),
        "1" => return Some(Rule::Standard),
        "4" | "5" => return Some(Rule::Renju),
        "9" => return Some(Rule::Caro),
        _ => {}
    }
    let letters = plain(name);
    let mut words = name.split(|c: char| !c.is_alphabetic()).map(plain);
    let is_classic = !letters.contains("gomoku") && words.any(|word| CLASSIC.contains(&&*word));
    let named = NAMES.iter().chain(&WEAK_NAMES).filter(|(_, names)| mentions(&letters, names));
    unless_denied(name, named.map(|&(rule, _)| rule).chain(is_classic.then_some(Rule::Renju)))
}

/// A title or a line of notes, to be searched for whole words.
struct Title {
    words: Vec<String>,
    letters: String,
}

impl Title {
    fn new(title: &str) -> Self {
        let narrow = half_width(title);
        // An address such as renju.net is one word, and no name of a rule.
        let words = narrow.split(|c: char| !c.is_alphabetic() && c != '.' || is_east_asian(c));
        let words = words.map(plain).filter(|word| !word.is_empty()).collect();
        Self { words, letters: plain(title) }
    }

    fn has_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| {
            self.words.iter().any(|word| word == name)
                || (!name.is_ascii() && self.letters.contains(name))
        })
    }
}

/// The rule that a title or a line of notes names, if it names just one.
pub(crate) fn rule_in_title(text: &str) -> Option<Rule> {
    let title = Title::new(text);
    let has_gomoku = title.has_any(&GOMOKU);
    let is_about_rule = title.has_any(&RULE_WORDS)
        || (title.words.len() == 2 && title.has_any(&["gomoku"]))
        || ["standard", "caro", "freestyle"].contains(&&*title.letters);
    let weak = WEAK_NAMES.iter().filter(|_| is_about_rule);
    let named = NAMES.iter().chain(weak).filter(|(_, names)| title.has_any(names));
    let mut named: Vec<_> = named.map(|&(rule, _)| rule).collect();
    named.extend(title.letters.contains("freestyle").then_some(Rule::Freestyle));
    let rule = unless_denied(text, named.iter().copied())?;
    let is_other = |&other: &Rule| other != rule && unless_denied(text, [other]) == Some(other);
    let is_mixed =
        named.iter().any(is_other) || (rule == Rule::Renju && has_gomoku && !is_about_rule);
    (!is_mixed).then_some(rule)
}

/// Whether a heading says something of the rule or the game, even if it settles nothing.
pub(crate) fn speaks_of_rule(text: &str) -> bool {
    let title = Title::new(text);
    title.has_any(&GOMOKU)
        || title.has_any(&RULE_WORDS)
        || title.has_any(&["variant", "ruleset"])
        || NAMES.iter().any(|(_, names)| title.has_any(names))
        || rule_in_title(text).is_some()
}

/// The first of the `named` rules that the text does not deny. Having no fouls is freestyle.
fn unless_denied(text: &str, named: impl IntoIterator<Item = Rule>) -> Option<Rule> {
    let denials = Denials::of(text);
    let names_renju = |clause: &String| {
        let mut names = NAMES.iter().chain(&WEAK_NAMES).filter(|(rule, _)| *rule == Rule::Renju);
        names.any(|(_, names)| mentions(&plain(clause), names))
    };
    let is_denied = || {
        denials.has_no_fouls
            || denials.clauses.iter().any(names_renju)
            || mentions(&plain(text), &NOT_RENJU)
    };
    let found = named.into_iter().find(|&rule| rule != Rule::Renju || !is_denied());
    found.or(denials.has_no_fouls.then_some(Rule::Freestyle))
}

fn mentions(letters: &str, words: &[&str]) -> bool {
    words.iter().any(|word| letters.contains(word))
}

/// The opening rule with exactly this name, such as `Soosõrv-8` or `Gomoku - Long Pro`.
pub(crate) fn opening_called(name: &str) -> Option<Opening> {
    let name = plain(name).replace("gomoku", "").replace("renju", "");
    let name = if CLASSIC.contains(&&*name) { CLASSIC[0] } else { &name };
    Opening::ALL.iter().copied().find(|opening| plain(opening.name()) == name)
}

/// The rule's name as files spell it: `Renju`.
pub(crate) fn rule_title(rule: Rule) -> String {
    let (first, rest) = rule.name().split_at(1);
    first.to_ascii_uppercase() + rest
}

/// The letters and digits in lower case, with one spelling of Soosõrv.
fn plain(name: &str) -> String {
    let name = half_width(name).to_lowercase();
    let letters: String = name.chars().filter(|c| c.is_alphanumeric()).collect();
    letters.replace(['õ', 'ö', 'ō', 'ő'], "o").replace("soosyrv", "soosorv")
}
