//! A game that another program recorded.

use std::sync::Arc;

use boardroom_games::mines::replay::{ClickKind, Replay};
use boardroom_games::mines::{Layout, Outcome};

use super::board::Clicked;
use super::{Board, Mines, new_game};
use crate::log::{Click, Entry, Finish, MinesEvent, Recording, Runs};

/// What a recording has beyond its clicks.
#[derive(Clone)]
pub(crate) struct Recorded {
    pub player: String,
    pub pointer: Arc<Vec<(u32, i32, i32)>>,
}

/// The events of a room that shows a replay, with its review.
pub(crate) fn replay_on(layout: &Layout, replay: &Replay) -> Vec<MinesEvent> {
    let mut clicks = Vec::new();
    for click in &replay.clicks {
        let kind = match click.kind {
            ClickKind::Reveal => Click::Reveal,
            ClickKind::Chord => Click::Chord,
            ClickKind::Flag => Click::Flag,
            ClickKind::Unflag => Click::Unflag,
            ClickKind::Idle => Click::Idle,
        };
        clicks.push((click.time, kind, click.point, Runs::new(&click.opened)));
    }
    let places = replay.pointer.iter();
    let recording = Recording {
        player: replay.player.clone(),
        clicks,
        pointer: places.map(|place| (place.time, place.x, place.y)).collect(),
        time: replay.time,
        finish: match replay.outcome {
            Some(Outcome::Won) => Finish::Cleared,
            Some(Outcome::Lost) => Finish::Exploded,
            None => Finish::Stopped,
        },
    };
    let mut events = new_game::game_on(layout, None);
    events.push(MinesEvent::Replayed(Box::new(recording)));
    events.push(MinesEvent::Ended);
    events.push(MinesEvent::ReviewAsked);
    events
}

impl Mines {
    /// The game's timer is taken to have started with its entry.
    pub(super) fn take_recording(&mut self, entry: &Entry, recording: &Recording) {
        // No other program ends a game for its flags.
        self.fresh = self.fresh.clone().without_win_by_flags();
        let mut board = Board::new(None, &self.fresh);
        for &(time, kind, point, ref opened) in &recording.clicks {
            board.take(Clicked {
                by: entry.by,
                at: entry.at.saturating_add(time),
                point,
                kind,
                opened: opened.clone(),
            });
        }
        board.finish = Some((recording.finish, entry.at.saturating_add(recording.time)));
        self.boards = vec![board];
        self.since = Some(entry.at);
        self.recorded = Some(Recorded {
            player: recording.player.clone(),
            pointer: Arc::new(recording.pointer.clone()),
        });
    }
}
