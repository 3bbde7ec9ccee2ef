//! The glyphs of a table of stones: the stones, the count, the marks and the selection.

use boardroom_games::Point;
use boardroom_room::wire::{Count, Mark, ProblemsTable, Shape, StonesTable, Sum, Surface};
use ratatui::style::{Color, Style};

use super::glyph::{BLACK, BLUE, Glyph, Glyphs, RED, WHITE, YELLOW};
use crate::tui::app::App;
use crate::tui::palette::Palette;

const HOLE: Style = Style::new().fg(Color::Indexed(238)).bg(BLACK);

/// The background of a selected stone.
const SELECTED: Color = Color::Indexed(72);

/// How one side's territory looks.
struct Territory {
    /// For a terminal that cannot tell the sides apart by a coloured dot.
    letter: &'static str,
    dot: Color,
    background: Color,
}

const BLACK_TERRITORY: Territory = Territory {
    letter: "b",
    dot: BLACK,
    background: Color::Indexed(137),
};
const WHITE_TERRITORY: Territory = Territory {
    letter: "w",
    dot: WHITE,
    background: Color::Indexed(223),
};

pub(super) fn glyphs(table: &StonesTable, app: &App, palette: Palette) -> Glyphs {
    let session = &*app.session;
    let position = &table.position;
    let mut glyphs = pieces(&session.forecast().symbols, palette);
    if let Some(count) = &position.count {
        add_count(&mut glyphs, count, palette);
    }
    for forbidden in &position.forbidden {
        glyphs.mark(forbidden.point, palette.glyph("×", "%"), RED);
    }
    for mark in &table.notes.marks {
        glyphs.mark(mark.point, mark_text(mark, palette), RED);
    }
    for (letter, child) in session.outline.variations(position.node) {
        if let Some(point) = child.point
            && !table.notes.marks.iter().any(|mark| mark.point == point)
        {
            glyphs.mark(point, &letter.to_string(), BLUE);
        }
    }
    // In Othello a number on a square would be taken for its value.
    let is_numbered = table.evaluation.basis.is_none();
    for (number, candidate) in (1..).zip(&table.evaluation.candidates) {
        if is_numbered && let Some(point) = candidate.point {
            glyphs.mark(point, &format!("{number}"), BLUE);
        }
    }
    let better = table.counsel.better.map(|better| better.point);
    if let Some(point) = table.counsel.best.or(better) {
        glyphs.mark(point, "!", BLUE);
    }
    for &point in &position.winning_line {
        glyphs.mark(point, "*", RED);
    }
    // In the other games nearly every empty point is legal.
    if session.view.layout.surface == Surface::Baize {
        add_legal_moves(&mut glyphs, &position.legal);
    }
    for point in session.queued_points() {
        glyphs.mark(point, "?", BLUE);
    }
    add_selection(&mut glyphs, app, palette);
    glyphs
}

pub(super) fn glyphs_of_problem(table: &ProblemsTable, app: &App, palette: Palette) -> Glyphs {
    let step = app.step_shown(table);
    let symbols: Vec<Vec<char>> = step.rows.iter().map(|row| row.chars().collect()).collect();
    let mut glyphs = pieces(&symbols, palette);
    for mark in &step.notes.marks {
        glyphs.mark(mark.point, mark_text(mark, palette), RED);
    }
    // These are about the position that the attempt has reached.
    if step.rows == *app.session.view.rows {
        for &point in &table.problem.hint {
            glyphs.mark(point, "?", BLUE);
        }
        add_legal_moves(&mut glyphs, &table.problem.legal);
    }
    glyphs
}

fn pieces(symbols: &[Vec<char>], palette: Palette) -> Glyphs {
    Glyphs::from_symbols(symbols, |_, symbol| match symbol {
        'B' => stone("X", BLACK, palette),
        'W' => stone("O", WHITE, palette),
        '#' => Glyph::new("#", HOLE),
        _ => Glyph::default(),
    })
}

/// The selected stones, and the empty points that they would land on if Enter were pressed.
fn add_selection(glyphs: &mut Glyphs, app: &App, palette: Palette) {
    let selection = &app.hand.selection;
    let Some(last) = selection.last() else {
        return;
    };
    for point in selection.points() {
        let Some(glyph) = glyphs.get_mut(point) else {
            continue;
        };
        glyph.style = if palette.has_color {
            glyph.style.bg(SELECTED)
        } else {
            glyph.style.reversed()
        };
    }
    if !app.is_destination(app.cursor) {
        return;
    }
    let moves = selection.moves(last, app.cursor, &app.session.view.layout);
    for landing in moves.into_iter().filter_map(|(_, landing)| landing) {
        if let Some(glyph) = glyphs.get_mut(landing)
            && glyph.is_bare()
        {
            *glyph = Glyph::new(palette.glyph("•", ":"), Style::new().fg(BLUE));
        }
    }
}

/// Without colour a stone is a letter: a filled and a hollow circle would swap their meanings with
/// the terminal's background.
fn stone(letter: &str, color: Color, palette: Palette) -> Glyph {
    let text = if palette.has_color_and_unicode() {
        "●"
    } else {
        letter
    };
    Glyph::new(text, Style::new().fg(color).bold())
}

fn add_count(glyphs: &mut Glyphs, count: &Count, palette: Palette) {
    for &point in &count.dead {
        if let Some(glyph) = glyphs.get_mut(point) {
            glyph.text = if palette.has_color_and_unicode() {
                "×".to_owned()
            } else {
                glyph.text.to_lowercase()
            };
        }
    }
    let [black, white] = &count.sums;
    add_territory(glyphs, black, &BLACK_TERRITORY, &count.dead, palette);
    add_territory(glyphs, white, &WHITE_TERRITORY, &count.dead, palette);
}

fn add_territory(
    glyphs: &mut Glyphs,
    sum: &Sum,
    look: &Territory,
    dead: &[Point],
    palette: Palette,
) {
    let text = if palette.has_color_and_unicode() {
        "·"
    } else {
        look.letter
    };
    for &point in &sum.territory {
        if !dead.contains(&point) {
            glyphs.mark(point, text, look.dot);
        }
        if let Some(glyph) = glyphs.get_mut(point) {
            glyph.style = glyph.style.bg(look.background);
        }
    }
}

fn mark_text(mark: &Mark, palette: Palette) -> &str {
    match mark.shape {
        Shape::Triangle => palette.glyph("△", "^"),
        Shape::Square => palette.glyph("□", "#"),
        Shape::Circle => palette.glyph("○", "@"),
        Shape::Cross => palette.glyph("✕", "%"),
        Shape::Label => mark.label.as_deref().unwrap_or_default(),
    }
}

/// Any other mark on a legal move matters more, and stays.
fn add_legal_moves(glyphs: &mut Glyphs, legal: &[Point]) {
    for &point in legal {
        if let Some(glyph) = glyphs.get_mut(point)
            && glyph.is_bare()
        {
            *glyph = Glyph::new("+", Style::new().fg(YELLOW));
        }
    }
}
