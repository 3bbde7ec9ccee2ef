//! From presses and releases to clicks, as in the classic program that all others follow. The left
//! button opens when it is let go, the right one flags when it is pressed, and letting go of either
//! while both are down is a chord.

use std::collections::BTreeSet;

use super::{Click, ClickKind, Place, UNITS_PER_CELL};
use crate::mines::{Game, Tile};
use crate::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::mines) enum Action {
    Move,
    LeftDown,
    /// With Shift, which makes it a chord.
    ShiftLeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// Whichever of the left and the right button is up goes down.
    BothDown,
    /// A flag that was there before the recording began.
    EarlierFlag,
    /// The player turns question marks on or off.
    ToggleMarks,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::mines) struct MouseEvent {
    /// In milliseconds, from any moment.
    pub time: i32,
    pub action: Action,
    /// In pixels from the board's top left corner.
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::mines) struct MouseSettings {
    /// The side of a cell. It is at least 1.
    pub cell_pixels: i32,
    /// A second right click turns a flag into a question mark, and only a third clears the cell.
    pub has_question_marks: bool,
    /// A left click on a number is a chord.
    pub chords_with_left: bool,
}

impl Default for MouseSettings {
    fn default() -> Self {
        Self {
            cell_pixels: 16,
            has_question_marks: false,
            chords_with_left: false,
        }
    }
}

impl MouseSettings {
    pub(in crate::mines) fn cell(self, event: &MouseEvent, size: Size) -> Option<Point> {
        let line = |pixels: i32| u8::try_from(pixels.div_euclid(self.cell_pixels)).ok();
        let point = Point::new(line(event.x)?, line(event.y)?);
        size.contains(point).then_some(point)
    }

    /// Only on the board, since some programs do not say where else the pointer is.
    pub(super) fn place(self, event: &MouseEvent, size: Size, time: u32) -> Option<Place> {
        self.cell(event, size)?;
        let in_units =
            |pixels| i64::from(pixels) * i64::from(UNITS_PER_CELL) / i64::from(self.cell_pixels);
        Some(Place {
            time,
            x: in_units(event.x) as i32,
            y: in_units(event.y) as i32,
        })
    }
}

/// What letting go of the left button alone will do.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Left {
    /// Nothing, since it is not down.
    Up,
    Opens,
    Chords,
    /// Nothing, since it is only still down from a chord.
    Spent,
}

pub(super) struct Mouse {
    settings: MouseSettings,
    left: Left,
    is_right_down: bool,
    /// The right button went down on an open cell, which is a wasted click unless a chord follows.
    is_right_idle: bool,
    question_marks: BTreeSet<Point>,
}

impl Mouse {
    pub(super) const fn new(settings: MouseSettings) -> Self {
        Self {
            settings,
            left: Left::Up,
            is_right_down: false,
            is_right_idle: false,
            question_marks: BTreeSet::new(),
        }
    }

    /// Makes the click that an event comes to, if any. The click has no time yet.
    pub(super) fn take(
        &mut self,
        event: &MouseEvent,
        game: &mut Game,
        has_begun: bool,
    ) -> Option<Click> {
        let point = self.settings.cell(event, game.setup().size());
        let is_open = matches!(
            point.and_then(|point| game.tile(point)),
            Some(Tile::Open(_))
        );
        let mut kind = self.follow(event.action, is_open, has_begun)?;
        let point = point?;
        let mut opened = Vec::new();
        match kind {
            ClickKind::Reveal => opened = game.reveal(point).ok()?,
            ClickKind::Chord => opened = game.chord(point).ok()?,
            ClickKind::Flag | ClickKind::Unflag => kind = self.mark(point, game),
            ClickKind::Idle => {}
        }
        // Before the timer starts, a click that does nothing is not counted.
        let does_nothing =
            opened.is_empty() && !matches!(kind, ClickKind::Flag | ClickKind::Unflag);
        if does_nothing && !has_begun {
            return None;
        }
        Some(Click {
            time: 0,
            kind,
            point,
            opened,
        })
    }

    /// Notes how the buttons now are, and says what the player is trying to do.
    fn follow(
        &mut self,
        action: Action,
        is_on_open_cell: bool,
        has_begun: bool,
    ) -> Option<ClickKind> {
        match action {
            Action::Move | Action::MiddleDown => {}
            Action::LeftDown => self.left = Left::Opens,
            Action::ShiftLeftDown => self.left = Left::Chords,
            Action::BothDown => {
                self.left = Left::Opens;
                self.is_right_down = true;
            }
            Action::ToggleMarks => self.settings.has_question_marks ^= true,
            Action::EarlierFlag => return Some(ClickKind::Flag),
            Action::MiddleUp => return Some(ClickKind::Chord),
            Action::LeftUp => return self.release_left(is_on_open_cell, has_begun),
            Action::RightDown => return self.press_right(is_on_open_cell),
            Action::RightUp => return self.release_right(),
        }
        None
    }

    fn release_left(&mut self, is_on_open_cell: bool, has_begun: bool) -> Option<ClickKind> {
        let left = std::mem::replace(&mut self.left, Left::Up);
        match left {
            // Some programs start to record only with the release that starts the timer.
            Left::Up => (!has_begun).then_some(ClickKind::Reveal),
            _ if self.is_right_down => {
                self.is_right_idle = false;
                Some(ClickKind::Chord)
            }
            Left::Spent => None,
            Left::Chords => Some(ClickKind::Chord),
            Left::Opens if is_on_open_cell && self.settings.chords_with_left => {
                Some(ClickKind::Chord)
            }
            Left::Opens => Some(ClickKind::Reveal),
        }
    }

    fn press_right(&mut self, is_on_open_cell: bool) -> Option<ClickKind> {
        let was_down = std::mem::replace(&mut self.is_right_down, true);
        if was_down || self.left != Left::Up {
            return None;
        }
        self.is_right_idle = is_on_open_cell;
        (!is_on_open_cell).then_some(ClickKind::Flag)
    }

    fn release_right(&mut self) -> Option<ClickKind> {
        let was_down = std::mem::take(&mut self.is_right_down);
        let was_idle = std::mem::take(&mut self.is_right_idle);
        if was_down && self.left != Left::Up {
            self.left = Left::Spent;
            return Some(ClickKind::Chord);
        }
        was_idle.then_some(ClickKind::Idle)
    }

    /// A right click on a covered cell. Returns what it did to the flags.
    fn mark(&mut self, point: Point, game: &mut Game) -> ClickKind {
        if self.question_marks.remove(&point) {
            return ClickKind::Idle;
        }
        if game.set_flag(point, false) == Ok(true) {
            if self.settings.has_question_marks {
                self.question_marks.insert(point);
            }
            return ClickKind::Unflag;
        }
        match game.set_flag(point, true) {
            Ok(true) => ClickKind::Flag,
            _ => ClickKind::Idle,
        }
    }
}
