//! Format and encoding detection, and move lists.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(b"", data));
