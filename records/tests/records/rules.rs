use gomoku_records::{Format, Problem, Reader};
use gomoku_rules::Rule;

use crate::record;

const DOUBLE_THREE: &[u8] = b"h8 a1 i8 a3 j9 a5 j10 a7 j8";

#[test]
fn a_rule_is_known_by_its_other_names() {
    let renju = "RIF|Classic|rif rule|Renju (RIF)|Soosõrv-8|SOOSORV 8|Soosyrv|Taraguchi-10|Yamaguchi|\
                 Tarannikov|Sakata|连珠|連珠|有禁手|山口规则|ＲＩＦ|Рэндзю";
    for (names, rule) in [
        (renju, Some(Rule::Renju)),
        ("无禁手|無禁手|Free-style|free style gomoku", Some(Rule::Freestyle)),
        ("Standard Gomoku|exactly five", Some(Rule::Standard)),
        ("Japanese|Gomoku|Classic Gomoku|verified", None),
    ] {
        for name in names.split('|') {
            assert_eq!(record(format!("(;RU[{name}];B[hh])")).named_rule(), rule, "{name}");
        }
    }
}

#[test]
fn a_record_says_which_rule_was_assumed() {
    let assumed = |content: &[u8], rule| {
        Reader::new().assuming(rule).read(content).unwrap().records[0].assumed_rule()
    };
    assert_eq!(record("h8 i9").assumed_rule(), Some(Rule::Freestyle));
    assert_eq!(assumed(b"h8 i9", Rule::Renju), Some(Rule::Renju));
    assert_eq!(assumed(DOUBLE_THREE, Rule::Renju), Some(Rule::Freestyle));
    assert_eq!(assumed(b"\x02\x70\x71", Rule::Caro), Some(Rule::Renju));
    assert_eq!(assumed(b"(;RU[Caro];B[hh])", Rule::Renju), None);
}

#[test]
fn a_given_rule_holds_whatever_the_file_says_and_judges_its_moves() {
    let mut freestyle = record(DOUBLE_THREE);
    freestyle.set_rule(Rule::Freestyle);
    for content in [DOUBLE_THREE, freestyle.to_sgf().as_bytes()] {
        let reading = Reader::new().with_rule(Rule::Renju).read(content).unwrap();
        assert_eq!(reading.records[0].named_rule(), Some(Rule::Renju));
        assert!(matches!(reading.warnings[0].problem, Problem::AgainstRule { number: 9, .. }));
    }
    assert_eq!(freestyle.moves_against_rule(), []);
}

#[test]
fn a_name_stands_for_a_format() {
    for (name, format) in [
        ("club.LIB", Some(Format::RenLib)),
        ("games/a.b.sgf", Some(Format::Sgf)),
        ("all.rif.gz", Some(Format::Rif)),
        ("photo.png", None),
        ("lib", None),
    ] {
        assert_eq!(Format::of_name(name), format, "{name}");
    }
}
