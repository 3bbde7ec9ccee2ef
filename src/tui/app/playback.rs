//! Playing a finished game of Minesweeper back in its own time, with the cursor as its pointer.

use std::time::{Duration, Instant};

use boardroom_games::Point;
use boardroom_games::mines::replay::UNITS_PER_CELL;

use super::App;

const FRAME: Duration = Duration::from_millis(40);

#[derive(Clone, Copy)]
pub(in crate::tui) struct Playing {
    since: Instant,
    /// What the game's timer showed then, in milliseconds.
    from: u64,
}

impl App<'_> {
    /// From the step that is shown, or from the start if that is the last.
    pub(in crate::tui) fn start_playback(&mut self) {
        let Some(table) = self.session.mines() else {
            return;
        };
        let Some(replay) = &table.field.replay else {
            return;
        };
        let from = match replay.step.checked_sub(1) {
            Some(last_click) if replay.step < replay.steps => table.playback.times.get(last_click),
            _ => None,
        };
        self.playing = Some(Playing {
            since: Instant::now(),
            from: from.copied().unwrap_or(0),
        });
    }

    pub(in crate::tui) fn next_frame(&self) -> Option<Duration> {
        self.playing.map(|_| FRAME)
    }

    /// On a slow link the board leaves steps out, and never queues them.
    pub(in crate::tui) fn follow_playback(&mut self) {
        let (Some(playing), Some(table)) = (self.playing, self.session.mines()) else {
            return;
        };
        let Some(replay) = &table.field.replay else {
            self.playing = None;
            return;
        };
        let time = playing.from + playing.since.elapsed().as_millis() as u64;
        let pointer = &table.playback.pointer;
        let passed = pointer.partition_point(|&(moment, ..)| u64::from(moment) <= time);
        if let Some(&(_, x, y)) = pointer[..passed].last() {
            self.cursor = Point::new((x / UNITS_PER_CELL) as u8, (y / UNITS_PER_CELL) as u8);
        }
        if self.session.expects_new_view() {
            return;
        }
        let step = table.playback.times.partition_point(|&click| click <= time);
        if step == replay.steps {
            self.playing = None;
        }
        self.session.step(step as isize - replay.step as isize);
    }
}
