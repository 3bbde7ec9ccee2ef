//! Bytes behind the start of a list of moves, and behind the start of a PSQ file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    boardroom_fuzz::check(&[b"h8", bytes].concat());
    boardroom_fuzz::check(&[b"Piskvorky ", bytes].concat());
});
