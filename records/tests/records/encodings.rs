use encoding_rs::{BIG5, EUC_KR, Encoding, GB18030, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use crate::{main_lines, record, warnings};

fn comment_read(encoding: &'static Encoding, declared: &str, comment: &str) -> String {
    let record = record(encoding.encode(&format!("(;{declared}C[{comment}];B[hh])")).0);
    assert_eq!(record.moves().count(), 1);
    record.comment(record.root())
}

#[test]
fn undeclared_and_wrongly_declared_encodings_are_found() {
    for (encoding, comment) in [
        (GB18030, "黑棋在这里冲四，白棋只能防守，随后四三取胜。𠀀"),
        (SHIFT_JIS, "黒の勝ち"),
        // The second byte of each of these is a backslash.
        (SHIFT_JIS, "この表は可能"),
        (BIG5, "黑棋在這裡衝四，白棋只能防守，隨後四三取勝。"),
        (EUC_KR, "흑이 여기에 두면 백은 막을 수밖에 없습니다"),
        (WINDOWS_1251, "Чёрные выигрывают"),
        (WINDOWS_1252, "Jürgen Müller"),
    ] {
        for declared in ["", "CA[UTF-8]"] {
            assert_eq!(comment_read(encoding, declared, comment), comment);
        }
    }
}

#[test]
fn utf8_comes_before_the_declaration_and_that_before_a_guess() {
    assert_eq!(comment_read(encoding_rs::UTF_8, "CA[gb2312]", "天元"), "天元");
    assert_eq!(comment_read(BIG5, "CA[Big5]", "黑勝"), "黑勝");
}

#[test]
fn utf16_is_read_by_its_mark() {
    for text in ["\u{feff}h8 i9\r\n", "\u{feff}(;C[连珠];B[hh];W[ig])"] {
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            assert_eq!(main_lines(&bytes), ["h8 i9"], "{text}");
            assert_eq!(gomoku_records::decode_text(&bytes), text[3..]);
        }
    }
}

#[test]
fn a_damaged_character_spoils_only_itself() {
    let sgf = ["\u{feff}(;C[黑棋必胜".as_bytes(), b"\xE5]", b";B[hh])"].concat();
    assert_eq!(record(&sgf).comment(record(&sgf).root()), "黑棋必胜\u{fffd}");
    assert_eq!(warnings(&sgf), ["some characters could not be decoded, and were replaced"]);
}
