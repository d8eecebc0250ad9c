//! The `.rec` reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(b"a\nb\n9,9,0\n", data));
