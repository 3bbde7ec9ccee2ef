//! A problem's positions, as they are drawn in one person's frame.

use boardroom_games::record::GameKind;
use boardroom_games::record::crop::Crop;
use boardroom_games::{Cell, Color, Grid, Point, go};

use crate::log::{Disguise, Play};
use crate::problems::{Frame, Problem, with_colors_swapped};
use crate::tree::marks::{self, Shape};
use crate::view::position::{MOST_STROKES, mark};
use crate::wire::{Layout, LineStep, Notes, Surface};

pub(super) struct Board<'a> {
    problem: &'a Problem,
    frame: Frame,
}

impl<'a> Board<'a> {
    /// `moves` are all that are to be in sight.
    pub(super) fn new(problem: &'a Problem, disguise: Disguise, moves: &[Play]) -> Self {
        let frame = Frame::new(problem, disguise, moves);
        Self { problem, frame }
    }

    pub(super) fn layout(&self) -> Layout {
        let size = self.frame.whole_size();
        let Crop {
            top_left,
            bottom_right,
        } = self.frame.crop;
        let names = self.problem.coordinates();
        let columns = top_left.column()..=bottom_right.column();
        let rows = top_left.row()..=bottom_right.row();
        let cut = [
            top_left.row() > 0,
            bottom_right.column() + 1 < size.width(),
            bottom_right.row() + 1 < size.height(),
            top_left.column() > 0,
        ];
        let mut layout = Layout {
            surface: Surface::Baize,
            squares: true,
            columns: columns.map(|column| names.column_name(column)).collect(),
            rows: rows.map(|row| names.row_name(size, row)).collect(),
            stars: Vec::new(),
            rules: Vec::new(),
            cut: cut.contains(&true).then_some(cut),
        };
        if self.problem.kind != GameKind::Othello {
            layout.surface = Surface::Wood;
            layout.squares = false;
            layout.stars = self.points(go::star_points(self.problem.size));
        }
        layout
    }

    /// Those that are in sight, in an order that says nothing of the one given.
    pub(super) fn points(&self, points: impl IntoIterator<Item = Point>) -> Vec<Point> {
        let in_sight = points
            .into_iter()
            .filter_map(|point| self.frame.show(point));
        let mut shown: Vec<Point> = in_sight.collect();
        shown.sort();
        shown
    }

    /// In Go nearly every point is legal, so only Othello has any to mark.
    pub(super) fn legal_moves(&self, moves: &[Play], color: Color) -> Vec<Point> {
        match self.problem.othello_board(&self.problem.board_after(moves)) {
            Some(board) => self.points(board.valid_moves(color)),
            None => Vec::new(),
        }
    }

    pub(super) fn start(&self) -> LineStep {
        LineStep {
            rows: self.frame.rows(&self.problem.start()),
            color: None,
            point: None,
            notes: self.notes(0),
        }
    }

    pub(super) fn steps(&self, moves: &[Play]) -> Vec<LineStep> {
        let problem = self.problem;
        let mut board = problem.start();
        let mut node = Some(0);
        // A question may speak of "the marked stones", so those keep their marks while they stand.
        let mut lasting = self.notes(0).marks;
        lasting.retain(|mark| mark.shape != Shape::Label && self.has_stone(&board, mark.point));
        let mut steps = Vec::new();
        for &play in moves {
            problem.play(&mut board, play);
            node = node.and_then(|node| problem.child(node, play));
            lasting.retain(|mark| self.has_stone(&board, mark.point));
            let mut notes = node.map(|node| self.notes(node)).unwrap_or_default();
            if notes.marks.is_empty() {
                notes.marks = lasting.clone();
            }
            let Play(color, point) = play;
            steps.push(LineStep {
                rows: self.frame.rows(&board),
                color: Some(self.frame.disguise.color(color)),
                point: point.and_then(|point| self.frame.show(point)),
                notes,
            });
        }
        steps
    }

    fn has_stone(&self, board: &Grid<Cell>, shown: Point) -> bool {
        let cell = self
            .frame
            .original(shown)
            .and_then(|point| board.get(point));
        cell.and_then(Cell::color).is_some()
    }

    fn notes(&self, node: usize) -> Notes {
        let properties = self.problem.notes(node);
        let mut notes = Notes {
            comment: self.problem.comment(node),
            ..Notes::default()
        };
        if self.frame.disguise.swaps_colors {
            notes.comment = with_colors_swapped(&notes.comment);
        }
        for (point, marked) in properties.marks() {
            if let (Some(point), Some(marking)) =
                (self.frame.show(point), marks::from_record(marked))
            {
                notes.marks.push(mark(point, marking));
            }
        }
        let in_sight = |(from, to)| Some((self.frame.show(from)?, self.frame.show(to)?));
        notes
            .arrows
            .extend(properties.arrows().filter_map(in_sight).take(MOST_STROKES));
        notes
            .lines
            .extend(properties.lines().filter_map(in_sight).take(MOST_STROKES));
        notes
    }
}
