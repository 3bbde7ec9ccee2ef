//! Lines that are sure to reach the reader of Sensei's Library diagrams.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let lines = text.replace("$$", "").replace('\n', "\n$$");
    boardroom_fuzz::check(format!("$${lines}").as_bytes());
});
