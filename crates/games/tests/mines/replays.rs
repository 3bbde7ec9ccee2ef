//! Replays: each format, the mouse's buttons, and files that break off.

use boardroom_games::mines::replay::{ClickKind, Replay};
use boardroom_games::mines::{self, Layout, Outcome};

use crate::replay_files::{avf, events, evf, old_mvf, rawvf, rmv};
use crate::{at, invariants, layout};

const WON: &str = "
    0 lc lr 7,7
    400 mv 3,3
    1250 rc rr 1,1
    1500 rc rr 2,1
    1800 lc lr 1,0
    2000 rc rr 0,1
    2300 lc rc lr rr 1,0";

/// A beginner's board. Its first click leaves five safe cells at the top left.
fn board() -> Layout {
    layout("...***** ***..... ........ ........ ........ ........ ........ **......")
}

fn corner() -> Layout {
    layout("..*.. **... .....")
}

fn replay(file: &[u8]) -> Replay {
    let reading = invariants::check(file).unwrap();
    assert_eq!(reading.warnings(), [""; 0]);
    reading.replay().unwrap().clone()
}

fn in_every_format() -> Vec<(&'static str, Vec<u8>)> {
    let (board, events) = (board(), events(WON));
    let mut files = vec![
        ("RAWVF", rawvf("", &board, &events)),
        ("AVF", avf(&board, &events)),
        ("MVF", old_mvf(&board, &events)),
    ];
    files.extend((0..=4).map(|version| ("EVF", evf(version, &board, &events))));
    files.extend((1..=2).map(|version| ("RMV", rmv(version, &board, &events))));
    files
}

#[test]
fn one_game_is_the_same_in_every_format() {
    use ClickKind::{Chord, Flag, Reveal};
    for (format, file) in in_every_format() {
        let reading = mines::read(&file).unwrap();
        assert_eq!(reading.layout(), Some(&board()), "{format}");
        assert_eq!(reading.start(), Some(at(7, 7)));
        let replay = replay(&file);
        assert_eq!((replay.format, &*replay.player), (format, "Ann"));
        let clicks = replay.clicks.iter();
        let clicks: Vec<_> = clicks
            .map(|click| (click.time, click.kind, click.point))
            .collect();
        assert_eq!(
            clicks,
            [
                (0, Reveal, at(7, 7)),
                (1250, Flag, at(1, 1)),
                (1500, Flag, at(2, 1)),
                (1800, Reveal, at(1, 0)),
                (2000, Flag, at(0, 1)),
                (2300, Chord, at(1, 0)),
            ],
            "{format}"
        );
        let place = replay.pointer[1];
        assert_eq!((place.time, place.x, place.y), (400, 56, 56), "{format}");
        assert_eq!(replay.time, 2300, "{format}");
    }
}

#[test]
fn a_file_that_is_cut_anywhere_is_read_so_far_or_refused_as_minesweeper() {
    for (format, file) in in_every_format() {
        let whole = replay(&file);
        let name = format!("game.{format}");
        let mut lengths_played = 0;
        for cut in (1..file.len()).map(|length| &file[..length]) {
            assert!(
                mines::is_meant_as_board(&name, cut),
                "{format} at {}",
                cut.len()
            );
            if let Some(reading) = invariants::check(cut)
                && let Some(part) = reading.replay()
            {
                let sure = part.clicks.len() - 1;
                assert_eq!(part.clicks[..sure], whole.clicks[..sure], "{format}");
                lengths_played += 1;
            }
        }
        assert!(lengths_played > 50, "{format}");
    }
}

#[test]
fn a_binary_file_that_breaks_off_during_the_game_says_so() {
    let file = avf(&board(), &events(WON));
    let reading = mines::read(&file[..file.len() - 80]).unwrap();
    assert_eq!(reading.replay().unwrap().outcome, None);
    assert!(reading.warnings()[0].contains("AVF replay is cut short"));
}

#[test]
fn no_damaged_byte_breaks_an_invariant() {
    let mut random = fastrand::Rng::with_seed(22);
    for (_, file) in in_every_format() {
        for _ in 0..300 {
            let mut damaged = file.clone();
            damaged[random.usize(..file.len())] = random.u8(..);
            invariants::check(&damaged);
        }
    }
}

/// The kinds of the clicks after the one that opens the right of [`corner`].
fn kinds(header: &str, script: &'static str) -> Vec<ClickKind> {
    let mut all = events("0 lc lr 4,2");
    all.extend(events(script));
    let clicks = replay(&rawvf(header, &corner(), &all)).clicks;
    clicks[1..].iter().map(|click| click.kind).collect()
}

#[test]
fn the_buttons_work_as_in_the_classic_program() {
    use ClickKind::{Chord, Flag, Idle, Reveal, Unflag};
    for (header, script, expected) in [
        ("", "1 lc rc lr rr 3,1", &[Chord][..]),
        ("", "1 lc rc rr lr 3,1", &[Chord]),
        ("", "1 rc lc lr rr 3,1", &[Chord]),
        ("", "1 mc mr 3,1", &[Chord]),
        ("", "1 sc lr 3,1", &[Chord]),
        // The "1.5 click", which flags and chords with one press of the right button.
        ("", "1 rc 2,0\n2 lc lr rr 3,1", &[Flag, Chord]),
        ("", "1 rc rr 3,1", &[Idle]),
        ("", "1 lc lr 3,1", &[Reveal]),
        ("SuperClick: On", "1 lc lr 3,1", &[Chord]),
        ("", "1 lc 0,0\n2 lr 9,9", &[]),
        ("", "1 rc rr rc rr rc rr 0,0", &[Flag, Unflag, Flag]),
        (
            "Marks: On",
            "1 rc rr rc rr rc rr 0,0",
            &[Flag, Unflag, Idle],
        ),
    ] {
        assert_eq!(kinds(header, script), expected, "{header} {script}");
    }
}

#[test]
fn the_time_runs_from_the_first_opening_to_the_click_that_ends_the_game() {
    let script = "100 rc rr 2,0\n900 lc lr 4,2\n1400 lc lr 1,1\n5000 lc lr 0,0";
    let replay = replay(&rawvf("", &corner(), &events(script)));
    let times: Vec<_> = replay.clicks.iter().map(|click| click.time).collect();
    assert_eq!(times, [0, 0, 500]);
    assert_eq!((replay.time, replay.outcome), (500, Some(Outcome::Lost)));
}

#[test]
fn flags_alone_do_not_end_a_replay() {
    let script = "0 lc lr 4,2\n1 rc rr 2,0\n2 rc rr 0,1\n3 rc rr 1,1\n4 lc lr 0,0";
    let replay = replay(&rawvf("", &corner(), &events(script)));
    assert_eq!((replay.clicks.len(), replay.outcome), (5, None));
}

#[test]
fn a_replay_of_too_many_clicks_is_refused() {
    let mut all = events("0 lc lr 4,2");
    all.extend((0..200_000).flat_map(|_| events("0 lr lc 4,2")));
    all.extend(events("0 lr 4,2"));
    let error = mines::read(&evf(3, &corner(), &all)).unwrap_err();
    assert!(error.to_string().contains("which is the limit"), "{error}");
}
