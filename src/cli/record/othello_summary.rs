//! What `record show` adds for an Othello game.

use boardroom_games::Color;
use boardroom_games::othello::{Ending, Flip, square_name};
use boardroom_games::record::Record;
use serde::Serialize;

use crate::cli::output::FactTable;

/// The state of play at the move shown. Scripts rely on the names of these fields.
#[derive(Serialize)]
pub(super) struct OthelloSummary {
    flip: Flip,
    fewest_wins: bool,
    /// Black's and White's, as is the score.
    discs: (usize, usize),
    to_move: Option<Color>,
    legal_moves: Vec<String>,
    outcome: Option<String>,
    tournament_score: Option<(usize, usize)>,
    /// The last opening with a name on the way there.
    opening: Option<&'static str>,
}

impl OthelloSummary {
    /// `None` for any other game.
    pub(super) fn at(record: &Record, node: usize) -> Option<Self> {
        let board = record.othello_board(node)?;
        let to_move = record.othello_turn(node);
        let legal_moves = match to_move {
            Some(color) => board.valid_moves(color),
            None => Vec::new(),
        };
        Some(Self {
            flip: board.rules().flip(),
            fewest_wins: board.rules().fewest_wins(),
            discs: (board.count(Color::Black), board.count(Color::White)),
            to_move,
            legal_moves: legal_moves.into_iter().map(square_name).collect(),
            outcome: board.ending().map(|ending| ending.to_string()),
            tournament_score: board.ending().and_then(Ending::tournament_score),
            opening: record.othello_opening(node),
        })
    }

    pub(super) fn add_facts(&self, facts: &mut FactTable) {
        if self.flip != Flip::Standard {
            facts.add("Flipping", self.flip);
        }
        if self.fewest_wins {
            facts.add("Goal", "fewest discs");
        }
        facts.add_if_known("Opening", self.opening);
        let (black, white) = self.discs;
        facts.add("Discs", format!("Black {black}, White {white}"));
        if let Some(color) = self.to_move {
            facts.add(
                "To move",
                format!("{} ({})", color.name(), self.legal_moves.join(" ")),
            );
        }
        facts.add_if_known("Outcome", self.outcome.as_ref());
    }
}
