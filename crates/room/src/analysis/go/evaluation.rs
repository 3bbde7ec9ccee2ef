//! What KataGo thinks of one position.

use boardroom_games::{Color, Grid, Point};

#[derive(Clone, Debug, PartialEq)]
pub struct Evaluation {
    /// By how many points Black should win.
    pub for_black: f64,
    /// Black's chance of winning, from 0 to 1.
    pub black_wins: f64,
    /// How many positions the search has looked at.
    pub visits: u32,
    /// Best first.
    pub candidates: Vec<Candidate>,
    /// From 1 for a point that is surely Black's, to -1 for White's. Only if it was asked for.
    pub ownership: Option<Grid<f32>>,
}

/// A move that the search has considered.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// Absent for a pass.
    pub point: Option<Point>,
    pub for_black: f64,
    pub black_wins: f64,
    pub visits: u32,
    /// How play should go, from this move up to any pass. The colours alternate.
    pub line: Vec<Point>,
}

impl Evaluation {
    /// By how many points this side should win.
    pub fn lead_of(&self, color: Color) -> f64 {
        lead_of(color, self.for_black)
    }

    pub fn win_rate_of(&self, color: Color) -> f64 {
        match color {
            Color::Black => self.black_wins,
            Color::White => 1.0 - self.black_wins,
        }
    }

    /// How many points a candidate gives away against the best. One that was hardly searched may
    /// seem better than the best, and is called equal.
    pub fn loss_of(&self, candidate: &Candidate, mover: Color) -> f64 {
        let Some(best) = self.candidates.first() else {
            return 0.0;
        };
        lead_of(mover, best.for_black - candidate.for_black).max(0.0)
    }
}

pub(in crate::analysis) fn lead_of(color: Color, for_black: f64) -> f64 {
    match color {
        Color::Black => for_black,
        Color::White => -for_black,
    }
}
