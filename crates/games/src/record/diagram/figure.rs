//! Numbering moves as books do: a stone stays in the picture once it is there, even if it is
//! captured, and a later move on its point becomes a note. A move that was undone or lifted by
//! hand is left out of the picture, and a stone that was dragged is drawn where it came to rest.

use super::corrections::Corrections;
use super::history::{History, Origin};
use crate::record::crop::Crop;
use crate::record::{Move, Record};
use crate::{Cell, Color, Grid, Point};

/// More notes than a page can hold are only counted.
const MAX_NOTES: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stone {
    pub(super) color: Color,
    pub(super) name: Option<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// The moves that were taken off by hand, each with its number.
    pub(super) lifted: Vec<(usize, Point)>,
    pub(super) corrections: Corrections,
    /// How many moves are in the notes or among the lifted.
    listed: usize,
    /// How many more should have been.
    pub(super) unlisted: usize,
}

impl Figure {
    pub(super) fn new(record: &Record, history: &History) -> Self {
        let mut figure = Self {
            stones: Grid::new(record.size(), None),
            notes: Vec::new(),
            lifted: Vec::new(),
            corrections: Corrections::default(),
            listed: 0,
            unlisted: 0,
        };
        let mut moves = Vec::new();
        for piece in &history.pieces {
            match (piece.origin, piece.point) {
                (Origin::Move(number), Some(point)) if piece.is_lifted => {
                    figure.add_lifted(number, point);
                }
                (Origin::Move(number), point) => {
                    let play = Move::new(piece.color, point);
                    figure.add_move(play, number);
                    moves.push(play);
                }
                (Origin::SetUp, _) if piece.is_lifted => {}
                // The first position stays whole, or the figure would pose another problem.
                (_, Some(point)) if figure.stone(point).is_none() => {
                    let stone = Stone {
                        color: piece.color,
                        name: None,
                    };
                    figure.stones.set(point, Some(stone));
                }
                _ => {}
            }
        }
        if history.is_edited {
            let start = figure.before_the_moves(&history.board);
            figure.corrections = Corrections::new(record, &start, &moves, &history.board);
        }
        figure
    }

    /// Every point that has a stone in the picture.
    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.stones
            .iter()
            .filter_map(|(point, stone)| stone.and(Some(point)))
    }

    /// Takes the stones outside a crop out of the picture. The moves among them become notes.
    pub(super) fn crop(&mut self, crop: Crop) {
        for point in self.stones.size().points() {
            if !crop.contains(point)
                && let Some(stone) = self.stones.set(point, None).flatten()
                && stone.name.is_some()
            {
                self.note_at(Some(point)).moves.insert(0, stone);
            }
        }
        self.notes.sort_by_key(|note| note.moves[0].name);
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

    /// The position that a reader sets up: the unnumbered stones, and the holes of the real board.
    fn before_the_moves(&self, real: &Grid<Cell>) -> Grid<Cell> {
        let mut board = Grid::new(real.size(), Cell::Empty);
        for (point, cell) in real.iter() {
            match self.stone(point) {
                Some(Stone { color, name: None }) => board.set(point, color.into()),
                None if cell == Cell::Hole => board.set(point, cell),
                _ => continue,
            };
        }
        board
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
        if self.take_place_in_list() {
            self.note_at(play.point()).moves.push(stone);
        }
    }

    fn add_lifted(&mut self, number: usize, point: Point) {
        if self.take_place_in_list() {
            self.lifted.push((number, point));
        }
    }

    /// Counts a move that is not in the picture, and says whether it can still be listed.
    fn take_place_in_list(&mut self) -> bool {
        if self.listed == MAX_NOTES {
            self.unlisted += 1;
            return false;
        }
        self.listed += 1;
        true
    }

    /// The note for a point, which is begun if there is none.
    fn note_at(&mut self, point: Option<Point>) -> &mut Note {
        let found = self.notes.iter().position(|note| note.point == point);
        let index = found.unwrap_or(self.notes.len());
        if found.is_none() {
            self.notes.push(Note {
                moves: Vec::new(),
                point,
            });
        }
        &mut self.notes[index]
    }
}
