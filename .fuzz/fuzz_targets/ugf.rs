//! Bytes that are sure to reach the UGF reader.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    boardroom_fuzz::check(&[b"[Header]\nVer=\n", bytes].concat());
});
