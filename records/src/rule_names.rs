//! The names that programs and tournaments give to rules and to opening rules.

use gomoku_rules::{Opening, Rule, half_width};

use crate::results::is_east_asian;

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

/// The ways to say that no move is forbidden.
#[rustfmt::skip]
const NO_FOULS: [&str; 24] = [
    "无禁", "無禁", "没有禁", "沒有禁", "不带禁", "不帶禁", "不设禁", "不設禁", "禁手无", "禁手否",
    "禁手なし", "禁手無", "禁手ナシ", "禁じ手なし", "禁じ手無", "禁手のない", "禁じ手のない", "금수없",
    "noforbidden", "withoutforbidden", "nofoul", "withoutfoul", "norestriction", "безфол",
];

/// These mention Renju without naming it as the rule. 五子连珠 is any game of five in a row.
#[rustfmt::skip]
const NOT_RENJU: [&str; 10] = [
    "notrenju", "nonrenju", "norenju", "withoutrenju", "非连珠", "非連珠", "不是连珠", "連珠ではな",
    "五子连珠", "五子連珠",
];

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
        "8" | "9" => return Some(Rule::Caro),
        _ => {}
    }
    let letters = plain(name);
    let mut words = name.split(|c: char| !c.is_alphabetic()).map(plain);
    let is_classic = !letters.contains("gomoku") && words.any(|word| CLASSIC.contains(&&*word));
    let named = NAMES.iter().chain(&WEAK_NAMES).filter(|(_, names)| mentions(&letters, names));
    unless_negated(&letters, named.map(|&(rule, _)| rule)).or(is_classic.then_some(Rule::Renju))
}

/// The rule that a title or a line of notes names, if it names just one.
pub(crate) fn rule_in_title(title: &str) -> Option<Rule> {
    let (title, letters) = (half_width(title).to_lowercase(), plain(title));
    // An address such as renju.net is one word, and no name of a rule.
    let words = title.split(|c: char| !c.is_alphabetic() && c != '.' || is_east_asian(c));
    let words: Vec<_> = words.map(plain).filter(|word| !word.is_empty()).collect();
    let has = |name: &&str| {
        words.iter().any(|word| word == name) || (!name.is_ascii() && letters.contains(name))
    };
    let is_about_rule = ["rule", "rules", "规则", "規則", "ルール", "禁手"].iter().any(has)
        || (words.len() == 2 && has(&"gomoku"))
        || ["standard", "caro", "freestyle"].contains(&&*letters);
    let weak = WEAK_NAMES.iter().filter(|_| is_about_rule);
    let named = NAMES.iter().chain(weak).filter(|(_, names)| names.iter().any(has));
    let mut named: Vec<_> = named.map(|&(rule, _)| rule).collect();
    named.extend(letters.contains("freestyle").then_some(Rule::Freestyle));
    let rule = unless_negated(&letters, named.iter().copied())?;
    let is_mixed = named.iter().any(|&other| other != rule && other != Rule::Renju)
        || (named.contains(&Rule::Renju) && !mentions(&letters, &NO_FOULS) && rule != Rule::Renju)
        || (rule == Rule::Renju && has(&"gomoku") && !is_about_rule);
    (!is_mixed).then_some(rule)
}

/// The first of the `named` rules that the text does not deny. Having no fouls is freestyle.
fn unless_negated(letters: &str, mut named: impl Iterator<Item = Rule>) -> Option<Rule> {
    let has_no_fouls = mentions(letters, &NO_FOULS);
    let is_denied = has_no_fouls || mentions(letters, &NOT_RENJU);
    named
        .find(|&rule| rule != Rule::Renju || !is_denied)
        .or(has_no_fouls.then_some(Rule::Freestyle))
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
