//! The reader of puzzle books.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(br#"{"puzzles":[{"#, data));
