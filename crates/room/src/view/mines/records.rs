//! What a room has on record for one player: their best times and their results.

use crate::mines::Mines;
use crate::view::Viewer;
use crate::wire::{BestTime, GameResult};

pub(super) fn best_times(mines: &Mines, viewer: &Viewer) -> Vec<BestTime> {
    let mut times = Vec::new();
    for win in &mines.best_times {
        if Some(win.player) == viewer.player {
            times.push(BestTime {
                width: win.settings.size.width(),
                height: win.settings.size.height(),
                mines: win.settings.mines,
                no_guess: win.settings.no_guess,
                time: win.time,
                bbbv: win.bbbv,
                at: win.at,
            });
        }
    }
    times
}

pub(super) fn results(mines: &Mines, viewer: &Viewer) -> Vec<GameResult> {
    let mut results = Vec::new();
    for result in &mines.results {
        if Some(result.player) == viewer.player {
            results.push(GameResult {
                number: result.number,
                width: result.settings.size.width(),
                height: result.settings.size.height(),
                mines: result.settings.mines,
                no_guess: result.settings.no_guess,
                won: result.is_won,
                time: result.time,
            });
        }
    }
    results
}
