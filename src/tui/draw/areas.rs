//! Dividing the screen between the board and the panel.

use ratatui::layout::{Rect, Size};

use crate::tui::placement::board_size;
use crate::tui::session::Session;

const MIN_PANEL_WIDTH: u16 = 32;
const MAX_PANEL_WIDTH: u16 = 64;
const MIN_PANEL_HEIGHT: u16 = 4;

/// Between the board and a panel beside it.
const GAP: u16 = 2;

const LARGE_STONES: Size = Size::new(4, 2);
const LARGE_TILES: Size = Size::new(3, 1);
const COMPACT: Size = Size::new(2, 1);

pub(super) struct Areas {
    /// How far apart the board's points are.
    pub pitch: Size,
    pub board: Rect,
    pub panel: Rect,
}

pub(super) fn divide(session: &Session, body: Rect) -> Areas {
    let pitch = choose_pitch(session, body);
    let board = board_size(&session.view.layout, pitch);
    if has_space_beside(board, body) {
        panel_beside(body, pitch, board.width)
    } else if board.height + MIN_PANEL_HEIGHT <= body.height {
        panel_below(body, pitch, board.height)
    } else if body.width >= 2 * MIN_PANEL_WIDTH {
        // The board will scroll, in what the smallest panel leaves.
        panel_beside(body, pitch, body.width - GAP - MIN_PANEL_WIDTH)
    } else {
        panel_below(
            body,
            pitch,
            body.height.saturating_sub(MIN_PANEL_HEIGHT).max(2),
        )
    }
}

/// The large pitch if the whole board then fits with the panel beside it, and else the compact one.
fn choose_pitch(session: &Session, body: Rect) -> Size {
    let large = match session.mines() {
        // Odds have two digits, which need the large tiles.
        Some(table) if table.advice.odds_elsewhere.is_some() => return LARGE_TILES,
        Some(_) => LARGE_TILES,
        None => LARGE_STONES,
    };
    let board = board_size(&session.view.layout, large);
    if has_space_beside(board, body) && board.height <= body.height {
        large
    } else {
        COMPACT
    }
}

fn has_space_beside(board: Size, body: Rect) -> bool {
    board.width + GAP + MIN_PANEL_WIDTH <= body.width
}

fn panel_beside(body: Rect, pitch: Size, board_width: u16) -> Areas {
    let x = board_width + GAP;
    let width = body.width.saturating_sub(x).min(MAX_PANEL_WIDTH);
    Areas {
        pitch,
        board: Rect {
            width: board_width,
            ..body
        },
        panel: Rect::new(x, body.y, width, body.height),
    }
}

fn panel_below(body: Rect, pitch: Size, board_height: u16) -> Areas {
    Areas {
        pitch,
        board: Rect {
            height: board_height,
            ..body
        },
        panel: Rect::new(
            0,
            body.y + board_height,
            body.width,
            body.height - board_height,
        ),
    }
}
