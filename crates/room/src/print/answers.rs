//! The answers to a worksheet. They flow from page to page, so that no comment is cut short.

use boardroom_games::record::Diagram;

use super::document::{document, escape, lines_taken, notes, paragraph, say, spacing_within, tidy};
use super::worksheet::column_width;
use super::{Exercise, SheetOptions};
use crate::message;
use crate::message::Catalogue;

const COLUMNS: usize = 3;
/// The distance between lines, at which a number of two digits is easily read.
const SPACING: f64 = 4.8;
/// A board that would have to shrink below this to fit a column takes two.
const LEAST_SPACING: f64 = 3.9;
const COMMENT_EM: f64 = 3.0;
/// A longer comment gets a row to itself, and runs around its board.
const MOST_LINES_IN_A_COLUMN: f64 = 12.0;

struct Answer {
    markup: String,
    /// How many of a row's columns it takes.
    columns: usize,
}

/// Every solution with its moves numbered, and the author's comment.
pub fn answer_sheet(
    title: &str,
    exercises: &[Exercise],
    options: SheetOptions,
    catalogue: &Catalogue,
) -> String {
    let title = catalogue.text(&message!("print-answers-title", title = title));
    let mut body = format!(
        "<header><h1 dir=\"auto\">{}</h1></header>\n<div class=\"answers\">\n",
        escape(&title)
    );
    let mut filled = 0;
    for answer in exercises
        .iter()
        .flat_map(|exercise| answers(exercise, catalogue))
    {
        if filled + answer.columns > COLUMNS {
            body += "</div>\n<div class=\"answers\">\n";
            filled = 0;
        }
        body += &format!(
            "<article class=\"span-{}\">\n{}</article>\n",
            answer.columns, answer.markup
        );
        filled += answer.columns;
    }
    body += "</div>\n";
    document(&title, &body, options.paper, catalogue)
}

fn answers(exercise: &Exercise, catalogue: &Catalogue) -> Vec<Answer> {
    let mut heading = exercise.heading(&exercise.who_plays(), catalogue);
    let mut remark = match &exercise.remark {
        Some(remark) => format!("<p class=\"comment\">{}</p>\n", say(catalogue, remark)),
        None => String::new(),
    };
    if exercise.solutions.is_empty() {
        let comment = catalogue.text(&message!("print-no-answer"));
        return vec![Answer::new(
            &heading,
            &exercise.question_diagram(),
            &remark,
            &comment,
        )];
    }
    let mut answers = Vec::new();
    for solution in &exercise.solutions {
        let diagram = exercise.solution_diagram(solution);
        let comment = solution.properties(solution.last_node()).comment();
        let below = notes(&diagram, catalogue) + &remark;
        answers.push(Answer::new(
            &heading,
            &diagram,
            &below,
            &tidy(&comment.unwrap_or_default()),
        ));
        heading = exercise.heading(&message!("print-another-answer"), catalogue);
        remark.clear();
    }
    answers
}

impl Answer {
    /// `heading` and `below` are markup, and `comment` is text.
    fn new(heading: &str, diagram: &Diagram, below: &str, comment: &str) -> Self {
        let narrow = column_width(COLUMNS);
        // Two columns and the gap between them are a little wider than this.
        let wide = 2.0 * narrow;
        let mut columns = 1;
        let mut spacing = spacing_within(diagram, narrow, wide);
        if spacing < LEAST_SPACING {
            columns = 2;
            spacing = spacing_within(diagram, wide, wide);
        }
        if lines_taken(comment, columns as f64 * narrow / COMMENT_EM) > MOST_LINES_IN_A_COLUMN {
            columns = COLUMNS;
        }
        let board = diagram.board_svg(spacing.min(SPACING));
        Self {
            markup: format!("{heading}{board}{below}{}", paragraph("comment", comment)),
            columns,
        }
    }
}
