//! The glyphs of a minefield: tiles and numbers, the odds, a hint, and at the end the mines.

use std::collections::HashMap;

use boardroom_games::Point;
use boardroom_room::wire::{Advice, MinesTable};
use ratatui::style::{Color, Style};

use super::glyph::{BLACK, Glyph, Glyphs, RED, WHITE, YELLOW};
use crate::tui::palette::Palette;

const COVERED: Style = Style::new().fg(Color::Indexed(242)).bg(Color::Indexed(249));
const FLAG: Style = COVERED.fg(RED).bold();
const GUESS: Style = Style::new().fg(BLACK).bg(YELLOW).bold();
const EXPLODED: Style = Style::new().fg(WHITE).bg(RED).bold();

/// The colours of the numbers from 1 to 8.
const NUMBER_COLORS: [u8; 8] = [20, 28, 160, 54, 88, 30, 16, 240];

pub(super) fn glyphs(table: &MinesTable, symbols: &[Vec<char>], palette: Palette) -> Glyphs {
    let odds: HashMap<Point, u8> = table.advice.odds.iter().copied().collect();
    let is_won = table
        .field
        .summary
        .as_ref()
        .is_some_and(|summary| summary.won);
    let flag = Glyph::new(palette.glyph("⚑", "F"), FLAG);
    let covered = Glyph::new(palette.glyph("■", "#"), COVERED);

    let mut glyphs = Glyphs::from_symbols(symbols, |point, symbol| {
        let solution = solution_at(table, point);
        match symbol {
            '0' => Glyph::new(" ", Style::new()),
            '1'..='8' => number(symbol),
            'F' if solution == Some(b'.') => Glyph::new("x", FLAG),
            'F' => flag.clone(),
            '?' if solution == Some(b'*') && is_won => flag.clone(),
            '?' if solution == Some(b'*') => Glyph::new(palette.glyph("✱", "*"), COVERED.fg(BLACK)),
            '?' => match odds.get(&point).copied().or(table.advice.odds_elsewhere) {
                Some(percent) => chance_of_mine(percent),
                None => covered.clone(),
            },
            _ => covered.clone(),
        }
    });
    add_hint(&mut glyphs, &table.advice, palette);
    for &point in &table.field.exploded {
        glyphs.set(point, Glyph::new(palette.glyph("✹", "@"), EXPLODED));
    }
    for &clue in &table.advice.clues {
        if let Some(glyph) = glyphs.get_mut(clue) {
            glyph.style = glyph.style.bg(YELLOW).underlined();
        }
    }
    glyphs
}

/// `*` for a mine and `.` for a safe cell. It is shown only at the last step of a finished game.
fn solution_at(table: &MinesTable, point: Point) -> Option<u8> {
    let replay = table.field.replay.as_ref()?;
    if replay.step != replay.steps {
        return None;
    }
    let row = table.solution.get(usize::from(point.row()))?;
    row.as_bytes().get(usize::from(point.column())).copied()
}

/// `digit` is from 1 to 8.
fn number(digit: char) -> Glyph {
    let color = NUMBER_COLORS[digit as usize - '1' as usize];
    Glyph::new(digit, Style::new().fg(Color::Indexed(color)).bold())
}

/// A tile has space for two digits, so certainty is `!!`.
fn chance_of_mine(percent: u8) -> Glyph {
    let text = if percent == 100 {
        "!!".to_owned()
    } else {
        format!("{percent:02}")
    };
    Glyph::new(text, heat(percent))
}

/// From green for a safe cell, through grey, to red for a mine.
fn heat(percent: u8) -> Style {
    let background = match percent {
        0 => 120,
        1..=10 => 194,
        11..=20 => 252,
        21..=35 => 223,
        36..=50 => 216,
        51..=99 => 209,
        100.. => 203,
    };
    Style::new().fg(BLACK).bg(Color::Indexed(background))
}

fn add_hint(glyphs: &mut Glyphs, advice: &Advice, palette: Palette) {
    for &point in &advice.mines {
        glyphs.set(point, Glyph::new("!", heat(100).bold()));
    }
    for &point in &advice.safe {
        glyphs.set(point, Glyph::new(palette.glyph("✓", "s"), heat(0).bold()));
    }
    if let Some(point) = advice.guess {
        glyphs.set(point, Glyph::new("?", GUESS));
    }
}
