//! The names that programs and tournaments give to rules and to opening rules.

use gomoku_rules::{Opening, Rule, half_width};

/// Words that tell a rule, spelled as by [`plain`]. The first match counts.
const RULE_WORDS: [(Rule, &str); 4] = [
    (Rule::Freestyle, "freestyle fastgame 无禁 無禁"),
    (
        Rule::Renju,
        "renju soosorv taraguchi yamaguchi tarannikov sakata jonsson 连珠 連珠 有禁 禁手 山口 \
         索索夫 塔拉 五手两打 五手兩打 五手二打 五手n打 рэндзю рендзю 렌주",
    ),
    (Rule::Caro, "caro"),
    (Rule::Standard, "standard exactfive exactlyfive exact5 exactly5"),
];

/// What Renju's classic opening rule is called. These are common words, so they must stand alone.
const CLASSIC: [&str; 2] = ["rif", "classic"];

pub(crate) fn rule_called(name: &str) -> Option<Rule> {
    let letters = plain(name);
    let known = RULE_WORDS.iter().find(|(_, words)| words.split(' ').any(|w| letters.contains(w)));
    let mut words = name.split(|c: char| !c.is_alphabetic()).map(plain);
    let is_classic = !letters.contains("gomoku") && words.any(|word| CLASSIC.contains(&&*word));
    known.map(|&(rule, _)| rule).or(is_classic.then_some(Rule::Renju))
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
