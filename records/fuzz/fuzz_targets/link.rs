//! The link reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| gomoku_records_fuzz::check(
    b"https://gomocalc.com/",
    data
));
