//! The ShowRenju reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(b",=[,,,88,,,]\n", data));
