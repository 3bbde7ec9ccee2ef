//! What everyone sees of a position that is being entered.

use std::sync::Arc;

use boardroom_games::mines::{SolveError, Tile};

use super::advice::{add_marks, add_odds};
use super::layout;
use crate::message;
use crate::message::Message;
use crate::mines::{Mines, PosedPosition, in_percent};
use crate::view::{TablePart, ViewCache, Viewer, actions};
use crate::wire::{Advice, Field, MinesTable, Stage, TableView};

pub(super) fn view(
    mines: &Mines,
    posed: &PosedPosition,
    viewer: &Viewer,
    cache: &mut ViewCache,
) -> TablePart {
    let settings = &mines.settings;
    let field = Field {
        number: mines.number,
        mines: settings.mines,
        mode: settings.mode,
        opening: settings.opening,
        no_guess: settings.no_guess,
        stage: Stage::Ready,
        status: viewer.text(&status(mines, posed)),
        may_click: false,
        flags_left: settings.mines.saturating_sub(posed.flags().len() as u32),
        since: None,
        time: None,
        exploded: Vec::new(),
        players: Arc::default(),
        summary: None,
        replay: None,
        is_position: true,
    };
    let key = (viewer.room.seq(), None, None);
    let table = MinesTable {
        field: cache.share(field),
        openers: Arc::default(),
        solution: Arc::default(),
        advice: cache.advice.get(key, || advice(mines, posed, viewer)),
        best_times: Vec::new(),
        results: Vec::new(),
        playback: Arc::default(),
        recap: Arc::default(),
    };
    TablePart {
        rows: Arc::new(posed.rows().into_iter().map(Into::into).collect()),
        layout: cache
            .layout
            .get((mines.number, 0), || layout(mines, viewer)),
        table: TableView::Mines(Box::new(table)),
        actions: actions::at_minefield(mines, viewer, cache),
        may_edit: viewer.editor.is_some(),
    }
}

fn status(mines: &Mines, posed: &PosedPosition) -> Message {
    let cells = || mines.settings.size.points();
    if !cells().any(|cell| matches!(posed.tile(cell), Some(Tile::Open(_)))) {
        return message!("position-empty");
    }
    match posed.odds() {
        Ok(odds) => {
            let safe = cells().filter(|&cell| odds.percent(cell) == Some(0));
            message!("position-safe-cells", count = safe.count())
        }
        Err(SolveError::Impossible) => message!("position-impossible"),
        Err(_) => message!("position-too-hard"),
    }
}

fn advice(mines: &Mines, posed: &PosedPosition, viewer: &Viewer) -> Advice {
    let mut advice = Advice::default();
    match posed.odds() {
        Ok(odds) if mines.help.wants_odds => {
            add_odds(&mut advice, &in_percent(odds, mines.settings.size));
        }
        Err(SolveError::Impossible) => {
            advice.clues = posed.contradiction().to_vec();
            advice.text = viewer.text(&if advice.clues.is_empty() {
                message!("position-check-numbers", mines = mines.settings.mines)
            } else {
                message!("position-numbers-clash", count = advice.clues.len())
            });
            return advice;
        }
        _ => {}
    }
    match posed.hint() {
        Some(Ok(hint)) => {
            add_marks(&mut advice, hint);
            advice.text = viewer.text(&Message::from(hint));
        }
        Some(Err(error)) => advice.text = viewer.text(&Message::from(error)),
        None => {}
    }
    advice
}
