//! MBF: the width, the height, a big-endian count of mines, then a column and a row for each.

use super::{Reading, checked};
use crate::Point;
use crate::mines::Layout;
use crate::phrase::{Phrase, phrase};

/// Whether the bytes could be the start of a board: all their mines are on it.
pub(super) fn starts(bytes: &[u8]) -> bool {
    let Some((&[width, height, high, low], mines)) = bytes.split_first_chunk() else {
        return false;
    };
    let count = usize::from(u16::from_be_bytes([high, low]));
    let (pairs, _) = mines.as_chunks();
    (1..usize::from(width) * usize::from(height)).contains(&count)
        && pairs.len() <= count
        && pairs
            .iter()
            .all(|&[column, row]| column < width && row < height)
}

pub(super) fn read(bytes: &[u8]) -> Result<Reading, Phrase> {
    match read_layout(bytes) {
        Ok(layout) => Ok(Reading::of_layout(layout)),
        Err(cause) => Err(phrase!(
            "file-mbf-unsound",
            "this is not a sound MBF board: {cause}",
            cause = cause
        )),
    }
}

fn read_layout(bytes: &[u8]) -> Result<Layout, Phrase> {
    let Some((&[width, height, high, low], mines)) = bytes.split_first_chunk() else {
        return Err(phrase!(
            "file-mbf-short-header",
            "it ends within its header of 4 bytes"
        ));
    };
    let size = checked::size(width.into(), height.into())?;
    let count = usize::from(u16::from_be_bytes([high, low]));
    if mines.len() != 2 * count {
        return Err(phrase!(
            "file-mbf-length",
            "its mine count of {count} needs {needed} bytes, not {length}",
            count = count,
            needed = 4 + 2 * count,
            length = bytes.len(),
        ));
    }
    let (pairs, _) = mines.as_chunks();
    let mines = pairs.iter().map(|&[column, row]| Point::new(column, row));
    checked::layout(size, mines)
}

impl Layout {
    /// The layout as an MBF file.
    pub fn to_mbf(&self) -> Vec<u8> {
        let size = self.setup().size();
        // The largest board has 65,025 cells, so the count fits.
        let [_, _, high, low] = self.setup().mines().to_be_bytes();
        let mut bytes = vec![size.width(), size.height(), high, low];
        for mine in self.mines() {
            bytes.extend([mine.column(), mine.row()]);
        }
        bytes
    }
}
