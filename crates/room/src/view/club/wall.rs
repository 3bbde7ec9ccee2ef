//! Every board of a club as it stands now, and how its race goes.

use crate::base::COLORS;
use crate::club::{Board, ClockReport, Club, GameReport, Progress};
use crate::message;
use crate::message::mines_review;
use crate::view::{Reports, Viewer, contest};
use crate::wire::Surface;
use crate::wire::club::{Picture, Racer, WallBoard};

pub(super) fn boards(club: &Club, reports: &Reports, viewer: &Viewer) -> Vec<WallBoard> {
    let mut wall = Vec::new();
    for board in club.wall() {
        let report = board
            .watch_id
            .as_ref()
            .and_then(|id| reports.by_room.get(id));
        let picture = match report.map(|report| &report.progress) {
            Some(Progress::Game(game)) => Some(picture(board, game, viewer)),
            _ => None,
        };
        wall.push(WallBoard {
            board: board.number,
            picture,
        });
    }
    wall
}

fn picture(board: &Board, game: &GameReport, viewer: &Viewer) -> Picture {
    let clock = |clock: &ClockReport| contest::clock(&clock.spans, clock.since, viewer);
    Picture {
        rows: game.rows.clone(),
        surface: if board.terms.is_othello() {
            Surface::Baize
        } else {
            Surface::Wood
        },
        last: game.last,
        moves: game.moves,
        stage: contest::stage_on_wire(game.stage),
        turn: game.turn,
        clocks: game
            .clocks
            .as_ref()
            .map(|clocks| COLORS.map(|color| clock(&clocks[color]))),
    }
}

/// Once the race is over the places are the club's, which an organiser may have corrected.
pub(super) fn racers(club: &Club, reports: &Reports, viewer: &Viewer) -> Vec<Racer> {
    let Some(race) = club.latest_race() else {
        return Vec::new();
    };
    let report = reports.by_room.get(&race.watch_id);
    let Some(Progress::Race { racers, .. }) = report.map(|report| &report.progress) else {
        return Vec::new();
    };
    let mut shown = Vec::new();
    for racer in racers {
        let standing = match racer.time {
            Some(time) => mines_review::seconds(time),
            None if racer.is_done => message!("racer-stopped", percent = racer.percent),
            None => message!("racer-going", percent = racer.percent),
        };
        let mut places = race.places.iter().flatten();
        let place = places.find(|(member, _)| *member == racer.member);
        shown.push(Racer {
            member: racer.member,
            place: place.map(|&(_, place)| place),
            progress: racer.percent,
            standing: viewer.text(&standing),
        });
    }
    shown.sort_by_key(|racer| racer.place);
    shown
}
