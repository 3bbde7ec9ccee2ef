//! What holds of any bytes read as a board. The fuzz targets check it too.

use boardroom_games::mines::replay::{ClickKind, Replay};
use boardroom_games::mines::review::Review;
use boardroom_games::mines::{self, Game, Layout, Reading};

/// On a larger board, a review of random clicks is too slow for a fuzzer.
const MOST_CELLS_REVIEWED: usize = 100;

pub(crate) fn check(bytes: &[u8]) -> Option<Reading> {
    let recognised = mines::looks_like_board(bytes);
    let reading = match mines::read(bytes) {
        Ok(reading) => reading,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            return None;
        }
    };
    if let Some(layout) = reading.layout() {
        assert!(recognised || !reading.warnings().is_empty() || bytes.len() > 1 << 14);
        assert_eq!(layout.setup(), reading.setup());
        assert!(reading.start().is_none_or(|start| !layout.is_mine(start)));
        for copy in [layout.to_mbf(), layout.to_mine().into_bytes()] {
            let copy = mines::read(&copy).unwrap();
            assert_eq!((copy.layout(), copy.warnings()), (Some(layout), &[][..]));
        }
    }
    if let Some(position) = reading.position() {
        let copy = mines::read(position.to_mine(reading.flags()).as_bytes()).unwrap();
        assert_eq!(
            (copy.position(), copy.flags()),
            (Some(position), reading.flags())
        );
    }
    if let Some(replay) = reading.replay() {
        check_replay(reading.layout().unwrap(), replay);
    }
    Some(reading)
}

/// Its clicks come to its outcome, in the order of time, and a review accounts for them all.
fn check_replay(layout: &Layout, replay: &Replay) {
    let mut start = Game::new(layout.setup()).without_win_by_flags();
    start.lay(layout.clone());
    let mut game = start.clone();
    for click in &replay.clicks {
        assert_eq!(game.outcome(), None);
        match click.kind {
            ClickKind::Flag => game.mark(click.point, true),
            ClickKind::Unflag => game.mark(click.point, false),
            _ => game.open(&click.opened),
        }
    }
    assert_eq!(game.outcome(), replay.outcome);
    assert!(replay.clicks.is_sorted_by_key(|click| click.time));
    assert!(replay.clicks.last().unwrap().time <= replay.time);
    assert!(!replay.pointer.is_empty());
    assert!(replay.pointer.is_sorted_by_key(|place| place.time));
    assert!(!replay.player.contains(char::is_control));

    if layout.setup().size().area() <= MOST_CELLS_REVIEWED {
        let review = Review::new(&start, &replay.clicks);
        let shares = [
            review.safe_clicks,
            review.safe_chords,
            review.guessing,
            review.flagging,
            review.wasted,
            review.unjudged,
        ];
        let counted: usize = shares.iter().map(|share| share.clicks).sum();
        assert_eq!(counted, replay.clicks.len());
    }
}
