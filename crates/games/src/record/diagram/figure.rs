//! Numbering moves as books do: a stone stays in the picture once it is there, even if it is
//! captured, and a later move on its point becomes a note.

use crate::record::{Move, Record};
use crate::{Cell, Color, Grid, Point};

/// More notes than a page can hold are only counted.
const MAX_NOTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stone {
    pub(super) color: Color,
    pub(super) name: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Name {
    Number(usize),
    /// Given to a stone from before the range so that a note can refer to it.
    Letter(char),
}

impl Stone {
    pub(super) fn text(self) -> Option<String> {
        self.name.map(|name| match name {
            Name::Number(number) => number.to_string(),
            Name::Letter(letter) => letter.to_string(),
        })
    }
}

/// Moves that have no place of their own on the board: those at one point, or with no point the
/// passes.
#[derive(Clone, Debug)]
pub(super) struct Note {
    pub(super) moves: Vec<Stone>,
    pub(super) point: Option<Point>,
}

#[derive(Clone, Debug)]
pub(super) struct Figure {
    pub(super) stones: Grid<Option<Stone>>,
    pub(super) notes: Vec<Note>,
    /// The moves that needed a note, listed or not.
    noted: usize,
    /// Whether set-up changed a point whose stone has to stay in the picture.
    hides_setup: bool,
}

impl Figure {
    pub(super) fn of(board: &Grid<Cell>) -> Self {
        let mut stones = Grid::new(board.size(), None);
        for (point, cell) in board.iter() {
            stones.set(point, unnamed_stone(cell));
        }
        Self {
            stones,
            notes: Vec::new(),
            noted: 0,
            hides_setup: false,
        }
    }

    /// Adds the nodes of a line, whose first move has the number `first`.
    pub(super) fn number(&mut self, record: &Record, line: &[usize], first: usize) {
        let mut number = first;
        for &node in line {
            for (point, cell) in record.properties(node).setup() {
                if self.stone(point).is_some_and(|stone| stone.name.is_some())
                    || self.note_at(Some(point)).is_some()
                {
                    self.hides_setup = true;
                } else {
                    self.stones.set(point, unnamed_stone(cell));
                }
            }
            if let Some(play) = record.play(node) {
                self.add_move(play, number);
                number += 1;
            }
        }
    }

    /// Letters the unnumbered stones that notes refer to, as long as there are letters.
    pub(super) fn letter(&mut self, mut letters: impl Iterator<Item = char>) {
        for point in self.notes.iter().filter_map(|note| note.point) {
            if let Some(stone) = self.stone(point)
                && stone.name.is_none()
            {
                self.stones.set(
                    point,
                    Some(Stone {
                        name: letters.next().map(Name::Letter),
                        ..stone
                    }),
                );
            }
        }
    }

    pub(super) fn stone(&self, point: Point) -> Option<Stone> {
        self.stones.get(point).flatten()
    }

    /// A sentence for each kind of thing that the figure leaves out.
    pub(super) fn omissions(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if self.noted > MAX_NOTES {
            sentences.push(format!(
                "Further moves not listed: {}",
                self.noted - MAX_NOTES
            ));
        }
        if self.hides_setup {
            sentences.push("Set-up on numbered points is not shown".to_owned());
        }
        sentences
    }

    fn add_move(&mut self, play: Move, number: usize) {
        let stone = Stone {
            color: play.color(),
            name: Some(Name::Number(number)),
        };
        if let Some(point) = play.point()
            && self.stone(point).is_none()
        {
            self.stones.set(point, Some(stone));
            return;
        }
        self.noted += 1;
        if self.noted <= MAX_NOTES {
            match self.note_at(play.point()) {
                Some(index) => self.notes[index].moves.push(stone),
                None => self.notes.push(Note {
                    moves: vec![stone],
                    point: play.point(),
                }),
            }
        }
    }

    fn note_at(&self, point: Option<Point>) -> Option<usize> {
        self.notes.iter().position(|note| note.point == point)
    }
}

fn unnamed_stone(cell: Cell) -> Option<Stone> {
    cell.color().map(|color| Stone { color, name: None })
}
