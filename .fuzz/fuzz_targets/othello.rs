//! Bytes grown from Othello files. Chance seldom makes a WTHOR header that fits, so they are also
//! read behind one.

#![no_main]

use boardroom_games::Color;
use boardroom_games::othello::{Board, Rules, Start};
use boardroom_games::record::{Database, read_starts};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    boardroom_fuzz::check(bytes);
    let mut wthor = [&[20, 24, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0], bytes].concat();
    wthor.resize(16 + 68, 0);
    boardroom_fuzz::check(&wthor);

    // A game that the explorer lists must open.
    let mut database = Database::default();
    if database.add_games(&wthor) == Ok(0) {
        assert!(database.record(0).is_some());
    }
    let start = Board::new(8, &[], Start::STANDARD, Rules::default()).unwrap();
    let _ = read_starts(&String::from_utf8_lossy(bytes), &start, Color::Black);
});
