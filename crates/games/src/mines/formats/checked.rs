//! Makes the parts of a board, with the rules' errors as the reasons that a reader gives. Their
//! English is the rules' own.

use crate::mines::{Layout, LayoutError, Setup, SetupError};
use crate::phrase::{Phrase, phrase};
use crate::record::problem::unexpected;
use crate::{Point, Size};

pub(super) fn size(width: u32, height: u32) -> Result<Size, Phrase> {
    Size::new(width, height).map_err(|error| {
        phrase!(
            "file-mines-board-size",
            "{error}",
            width = width,
            height = height
        )
    })
}

pub(super) fn setup(size: Size, mines: u32) -> Result<Setup, Phrase> {
    Setup::new(size, mines).map_err(setup_reason)
}

pub(super) fn layout(size: Size, mines: impl IntoIterator<Item = Point>) -> Result<Layout, Phrase> {
    Layout::new(size, mines).map_err(layout_reason)
}

fn setup_reason(error: SetupError) -> Phrase {
    match error {
        SetupError::NoMines => phrase!("file-mines-none", "{error}"),
        SetupError::TooManyMines { size, mines } => {
            phrase!(
                "file-mines-too-many",
                "{error}",
                mines = mines,
                size = size.to_string(),
                most = size.area() - 1
            )
        }
    }
}

fn layout_reason(error: LayoutError) -> Phrase {
    match error {
        LayoutError::OffBoard(cell, size) => {
            phrase!(
                "file-mines-off-board",
                "{error}",
                cell = cell.to_string(),
                size = size.to_string()
            )
        }
        LayoutError::Repeated(cell) => {
            phrase!("file-mines-repeated", "{error}", cell = cell.to_string())
        }
        LayoutError::Setup(error) => setup_reason(error),
        // No reader makes a layout from rows.
        LayoutError::Rows(error) => unexpected(error),
    }
}
