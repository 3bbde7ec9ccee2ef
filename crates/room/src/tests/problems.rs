//! Sets of problems.

mod authoring;
mod endings;
mod reading;
mod secrecy;
mod sheets;
mod solving;
mod teaching;
mod zips;

use boardroom_games::{Point, Size};
use serde_json::{Value, json};

use super::support::{HOST, Table, sender};
use crate::Room;
use crate::problems::Reading;
use crate::wire::{ProblemsTable, TableView};

/// White has three points of eye space in the corner, from A1 to C1. The middle one kills.
const CORNER: &str = "SZ[19]AW[ar][br][cr][dr][ds]AB[aq][bq][cq][dq][eq][er][es]";

/// Othello with four empty squares, and Black to play.
const ENDING: &str = "--XXXXXXOOOOOOXXOOXOOXOXOXOXOXXXOOXOXOXXOXOXXXOXOOOOOOO-XXXXXXO- X;";

fn in_corner(rest: &str) -> String {
    format!("(;{CORNER}{rest})")
}

fn three_in_a_row() -> String {
    in_corner(
        "C[Black to play. Kill White.]\
         (;B[bs](;W[as];B[cs]C[Correct. Black takes them all.])(;W[cs];B[as]C[Correct]))\
         (;B[as];W[bs]C[White has two eyes.])",
    )
}

/// So many problems, each solved by B1 alone.
fn drill(count: usize) -> Table {
    Table::with_problems(&[&in_corner(";B[bs]C[RIGHT]").repeat(count)])
}

fn read(files: &[&str]) -> Reading {
    let mut reading = Reading::default();
    for (number, file) in (1..).zip(files) {
        reading
            .add_file(&format!("{number}.sgf"), file.as_bytes())
            .unwrap();
    }
    reading
}

fn options(name: &str, value: impl serde::Serialize) -> Value {
    json!({ "type": "set_options", name: value })
}

impl Table {
    pub(crate) fn with_problems(files: &[&str]) -> Self {
        Self::with_reading(read(files))
    }

    fn with_reading(reading: Reading) -> Self {
        let first = Room::open_problems(sender(HOST).member, reading, "Week 3", 0).unwrap();
        Self::from_log(vec![first.to_json()])
    }

    fn problems(&self, person: &str) -> ProblemsTable {
        let TableView::Problems(table) = self.view(person).table else {
            panic!("the room is no set")
        };
        *table
    }

    fn problem_status(&self, person: &str) -> String {
        self.problems(person).problem.status.clone()
    }

    fn progress(&self, person: &str) -> String {
        self.problems(person).progress.standings.clone()
    }

    /// A point of the board as this person sees it.
    fn shown_point(&self, person: &str, name: &str) -> Point {
        let layout = self.view(person).layout;
        let size = Size::new(layout.columns.len() as u32, layout.rows.len() as u32).unwrap();
        size.points()
            .find(|&point| layout.name_of(point) == name)
            .unwrap()
    }

    /// Moves separated by spaces.
    #[track_caller]
    pub(crate) fn solve(&mut self, person: &str, names: &str) {
        for name in names.split(' ') {
            let point = self.shown_point(person, name);
            self.act(person, json!({ "type": "solve", "point": point }));
        }
    }

    /// The moves of each line that a person is shown.
    fn shown_lines(&self, person: &str) -> Vec<String> {
        let layout = self.view(person).layout;
        let mut lines = Vec::new();
        for line in self.problems(person).lines.iter() {
            let points = line.steps.iter().filter_map(|step| step.point);
            let names: Vec<String> = points.map(|point| layout.name_of(point)).collect();
            lines.push(names.join(" "));
        }
        lines
    }
}
