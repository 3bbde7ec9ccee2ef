//! A game as another program recorded it. This module is outside the stability promise.

mod mouse;

pub(super) use mouse::{Action, MouseEvent, MouseSettings};

use self::mouse::Mouse;
use super::{Game, Layout, Outcome};
use crate::Point;

/// The pointer's places are in these parts of a cell's side.
pub const UNITS_PER_CELL: i32 = 16;

/// In milliseconds. A screen shows no more than one place of the pointer in this time.
const SHORTEST_INTERVAL: u32 = 16;

/// In a long game the intervals grow, so that there are about this many places at most.
const MOST_PLACES: u32 = 50_000;

/// What a click was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClickKind {
    /// To open its cell.
    Reveal,
    /// To open the cells around a number.
    Chord,
    /// It put a flag on.
    Flag,
    /// It took a flag off.
    Unflag,
    /// It was for a flag, and changed none.
    Idle,
}

/// One click of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Click {
    /// In milliseconds since the timer started.
    pub time: u64,
    /// What it was for.
    pub kind: ClickKind,
    /// Its cell.
    pub point: Point,
    /// All that it opened, any mines included.
    pub opened: Vec<Point>,
}

/// Where the pointer was at a moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// In milliseconds since the timer started.
    pub time: u32,
    /// From the board's left edge, in [`UNITS_PER_CELL`].
    pub x: i32,
    /// From its top edge.
    pub y: i32,
}

/// The clicks of a recorded game, and the way of its pointer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The name of the file's format, such as `AVF`.
    pub format: &'static str,
    /// It is empty if the file names nobody.
    pub player: String,
    /// Up to the one that ended the game.
    pub clicks: Vec<Click>,
    /// In the order of time.
    pub pointer: Vec<Place>,
    /// In milliseconds, from the first cell that was opened to the end.
    pub time: u64,
    /// `None` if the recording stops before the game does.
    pub outcome: Option<Outcome>,
}

impl Replay {
    /// The game after so many of its clicks. `layout` is the one that it was played on.
    pub fn game_after(&self, layout: &Layout, clicks: usize) -> Game {
        let mut game = new_game(layout);
        for click in self.clicks.iter().take(clicks) {
            match click.kind {
                ClickKind::Reveal | ClickKind::Chord => game.open(&click.opened),
                ClickKind::Flag => game.mark(click.point, true),
                ClickKind::Unflag => game.mark(click.point, false),
                ClickKind::Idle => {}
            }
        }
        game
    }

    /// Plays the mouse's events on a layout. `None` if they open no cell.
    pub(super) fn of_events(
        format: &'static str,
        player: String,
        layout: &Layout,
        events: &[MouseEvent],
        settings: MouseSettings,
    ) -> Option<Self> {
        let mut game = new_game(layout);
        let mut mouse = Mouse::new(settings);
        let mut clicks = Vec::new();
        // When the first cell was opened, by the file's clock.
        let mut start = None;
        let mut time = 0;
        let mut places = Vec::new();
        for event in events {
            // A file's clock may jump back, and ours must not.
            time = time.max(start.map_or(0, |start| event.time.saturating_sub(start)));
            let click = mouse.take(event, &mut game, start.is_some());
            let is_click = click.is_some();
            if let Some(mut click) = click {
                if !click.opened.is_empty() {
                    start.get_or_insert(event.time);
                }
                click.time = time as u64;
                clicks.push(click);
            }
            if start.is_some() {
                let place = settings.place(event, layout.setup().size(), time as u32);
                places.extend(place.map(|place| (place, is_click)));
            }
            if game.outcome().is_some() {
                break;
            }
        }
        start?;
        Some(Self {
            format,
            player,
            clicks,
            pointer: thinned(places, time as u32),
            time: time as u64,
            outcome: game.outcome(),
        })
    }
}

/// No other program ends a game for its flags.
fn new_game(layout: &Layout) -> Game {
    let mut game = Game::new(layout.setup()).without_win_by_flags();
    game.lay(layout.clone());
    game
}

/// The places that are worth keeping. Each comes with whether a click was made there.
fn thinned(places: Vec<(Place, bool)>, duration: u32) -> Vec<Place> {
    let interval = SHORTEST_INTERVAL.max(duration / MOST_PLACES);
    let mut kept: Vec<Place> = Vec::new();
    for (place, is_click) in places {
        let is_news = kept.last().is_none_or(|last| {
            let has_moved = (last.x, last.y) != (place.x, place.y);
            has_moved && (is_click || place.time - last.time >= interval)
        });
        if is_news {
            kept.push(place);
        }
    }
    kept
}
