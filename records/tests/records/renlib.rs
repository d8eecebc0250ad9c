use gomoku_records::{ReadError, read};
use gomoku_rules::Rule;

use crate::{main_lines, record, tree, warnings};

pub(crate) fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xFFRenLib\xFF\x03\x04", &[0xFF; 10][..], nodes].concat()
}

#[test]
fn flags_give_the_shape_of_the_tree() {
    let record = record(library(b"\0\0\x78\x80\x69\x80\0\x40\x01\x40\xEF\x40"));
    assert_eq!(tree(&record), "(;B[hh](;W[ig];B[])(;W[aa]))(;B[oo]))");
    assert_eq!(record.settings().rule, Rule::Renju);
}

#[test]
fn comments_labels_and_marks_are_kept() {
    let nodes = b"\x78\x08Hi\x08all\0?\x69\x19\0\x01odd\0\xCC\xEC\xD4\xAA\0\0\x01\x43\0\x01A\0";
    assert_eq!(
        record(library(nodes)).to_sgf().split_once('\n').unwrap().1,
        ";B[hh]C[Hi\nall];W[ig]C[odd]N[天元]HO[1];LB[aa:A])\n"
    );
}

#[test]
fn a_library_may_end_without_closing_its_lines() {
    for nodes in [&b"\x78\0\x69\0"[..], b"\x78\x80\x69\xC0", b"\x78\0\x69\x40\n"] {
        assert_eq!(main_lines(library(nodes)), ["h8 i9"]);
        assert_eq!(warnings(library(nodes)), [""; 0]);
    }
}

#[test]
fn damage_is_reported() {
    assert!(matches!(read(b"\xFFRenLib\xFF\x03"), Err(ReadError::Truncated)));
    assert!(warnings(library(b"\x78\x08cut"))[0].contains("cut off"));
    assert!(warnings(library(b"\x78\0\x69"))[0].contains("cut off"));
    assert!(warnings(library(b"\x78\0\xF1\x40"))[0].contains("move 2 (byte 0xf1) is off"));
}
