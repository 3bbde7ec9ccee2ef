//! A problem as it is handed over for printing.

use boardroom_games::Color;
use boardroom_games::record::crop::Crop;
use boardroom_games::record::{Diagram, DiagramOptions, Framing, GameKind, Record};

use super::document::say;
use crate::message;
use crate::message::{Catalogue, Message};

#[derive(Clone, Debug)]
pub struct Exercise {
    pub number: usize,
    pub to_play: Color,
    /// The author's prompt, which may be empty or long.
    pub task: String,
    pub crop: Crop,
    /// Its root has the stones and the problem's marks.
    pub question: Record,
    /// One for each right first move: the same root, then a right line as the main line, with the
    /// author's comment on its last node. A worksheet never reads them.
    pub solutions: Vec<Record>,
    /// More to say with the answer, such as an Othello score. A worksheet never reads it.
    pub remark: Option<Message>,
}

impl Exercise {
    pub(super) fn question_diagram(&self) -> Diagram {
        Diagram::new(&self.question, self.options(self.crop).line_to(0))
    }

    /// The problem's crop grows, if it must, to take in the solution's moves and marks.
    pub(super) fn solution_diagram(&self, solution: &Record) -> Diagram {
        let mut points = vec![self.crop.top_left, self.crop.bottom_right];
        for node in solution.main_line() {
            points.extend(solution.play(node).and_then(|play| play.point()));
        }
        let marks = solution.properties(solution.last_node()).marks();
        points.extend(marks.map(|(point, _)| point));
        points.retain(|&point| solution.size().contains(point));
        let crop = Crop::bounding(points).unwrap_or(self.crop);
        Diagram::new(solution, self.options(crop).numbered(1..=usize::MAX))
    }

    pub(super) fn who_plays(&self) -> Message {
        message!("print-to-play", side = self.to_play)
    }

    pub(super) fn heading(&self, words: &Message, catalogue: &Catalogue) -> String {
        format!(
            "<h2><b>{}</b> {}</h2>\n",
            self.number,
            say(catalogue, words)
        )
    }

    /// A pupil draws a Go move on the board, but names an Othello move by its square.
    fn options(&self, crop: Crop) -> DiagramOptions {
        DiagramOptions::default()
            .framing(Framing::Rectangle(crop))
            .coordinates(self.question.kind() == GameKind::Othello)
    }
}
