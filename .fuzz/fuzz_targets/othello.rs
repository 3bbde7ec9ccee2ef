//! Bytes grown from Othello files. Chance seldom makes a WTHOR header that fits, so they are also
//! read behind one.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    boardroom_fuzz::check(bytes);
    let mut wthor = [&[20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0], bytes].concat();
    wthor.resize(16 + 68, 0);
    boardroom_fuzz::check(&wthor);
});
