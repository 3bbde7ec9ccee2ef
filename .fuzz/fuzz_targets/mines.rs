//! Bytes grown from Minesweeper's boards, positions and replays.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| boardroom_fuzz::check_mines(bytes));
