//! Mines as a string of digits: a bit a cell, row by row, with the first cell in the highest bit.

use super::checked;
use crate::Size;
use crate::mines::Layout;
use crate::phrase::{Phrase, phrase};

/// The values of as many digits as this board needs, at `bits` cells a digit.
pub(super) fn digits(text: &str, bits: usize, size: Size) -> Result<Vec<u8>, Phrase> {
    let radix: u32 = 1 << bits;
    let mut digits = Vec::new();
    for character in text.chars() {
        let Some(digit) = character.to_digit(radix) else {
            return Err(phrase!(
                "file-mines-bad-digit",
                "character {place} of the mines is {text}, which is no digit in base {base}",
                place = digits.len() + 1,
                text = format!("{character:?}"),
                base = radix,
            ));
        };
        digits.push(digit as u8);
    }
    let needed = size.area().div_ceil(bits);
    if digits.len() != needed {
        return Err(phrase!(
            "file-mines-digit-count",
            "the mines of a {size} board take {needed} digits, but there are {count}",
            size = size.to_string(),
            needed = needed,
            count = digits.len(),
        ));
    }
    Ok(digits)
}

/// The layout in digits of `bits` cells each. Bits past the last cell are padding.
pub(super) fn layout(digits: &[u8], bits: usize, size: Size) -> Result<Layout, Phrase> {
    let cells = digits
        .iter()
        .flat_map(|digit| (0..bits).rev().map(move |bit| digit >> bit & 1 == 1));
    let mut mines = Vec::new();
    for (point, is_mine) in size.points().zip(cells) {
        if is_mine {
            mines.push(point);
        }
    }
    checked::layout(size, mines)
}
