//! Bytes grown from a zip.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    boardroom_fuzz::check(&[b"PK\x03\x04", bytes.get(4..).unwrap_or_default()].concat());
});
