//! The reader of zips.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(b"PK\x03\x04", data));
