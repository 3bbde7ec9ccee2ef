//! Problems without their answers, in a grid that fills each page exactly.

use boardroom_games::record::Diagram;

use super::document::{
    LARGEST_SPACING, PAGE_WIDTH, document, escape, lines_taken, paragraph, say, spacing_within,
};
use super::{Exercise, SheetOptions};
use crate::message;
use crate::message::Catalogue;

/// The page's header and footer together.
const PAGE_FURNITURE: f64 = 24.0;
const COLUMN_GAP: f64 = 8.0;
/// A problem's heading, and the space under the problem.
const PROBLEM_FURNITURE: f64 = 10.0;
const TASK_EM: f64 = 3.0;
const TASK_LINE: f64 = 3.6;
/// The style sheet cuts a task off after this many lines, so no more than could fill them is sent.
const MOST_TASK_LINES: f64 = 4.0;
const MOST_TASK_CHARACTERS: usize = 500;
/// One problem in so many may have smaller stones than the rest, so that a few large ones do not
/// shrink them all.
const ONE_IN: usize = 8;

/// A problem, ready to be placed.
struct Question<'a> {
    exercise: &'a Exercise,
    diagram: Diagram,
    task: String,
}

#[derive(Clone, Copy)]
struct Layout {
    columns: usize,
    rows: usize,
    page_height: f64,
}

/// The sheets that pupils write on.
pub fn worksheet(
    title: &str,
    exercises: &[Exercise],
    options: SheetOptions,
    catalogue: &Catalogue,
) -> String {
    let questions: Vec<Question> = exercises.iter().map(Question::new).collect();
    let layout = Layout::best_for(&questions, options);
    let common_spacing = layout.common_spacing(&questions);

    let header = format!(
        "<header><h1 dir=\"auto\">{}</h1><p class=\"name\">{}</p></header>",
        escape(title),
        say(catalogue, &message!("print-name"))
    );
    let pages = questions.chunks(options.per_page.0);
    let count = pages.len();
    let mut body = String::new();
    for (number, page) in (1_usize..).zip(pages) {
        body += &format!(
            "<section class=\"worksheet\">\n{header}\n<div class=\"problems columns-{} rows-{}\">\n",
            layout.columns, layout.rows
        );
        for question in page {
            let spacing = common_spacing.min(layout.spacing_for(question));
            body += &question.markup(spacing, catalogue);
        }
        let footer = message!("print-page-number", page = number, pages = count);
        body += &format!(
            "</div>\n<footer>{}</footer>\n</section>\n",
            say(catalogue, &footer)
        );
    }
    document(title, &body, options.paper, catalogue)
}

/// The width of each of so many columns.
pub(super) fn column_width(columns: usize) -> f64 {
    (PAGE_WIDTH + COLUMN_GAP) / columns as f64 - COLUMN_GAP
}

impl<'a> Question<'a> {
    fn new(exercise: &'a Exercise) -> Self {
        let words: Vec<&str> = exercise.task.split_whitespace().collect();
        let task = words.join(" ");
        Self {
            exercise,
            diagram: exercise.question_diagram(),
            task: task.chars().take(MOST_TASK_CHARACTERS).collect(),
        }
    }

    fn markup(&self, spacing: f64, catalogue: &Catalogue) -> String {
        format!(
            "<article>\n{}{}{}</article>\n",
            self.exercise.heading(&self.exercise.who_plays(), catalogue),
            self.diagram.board_svg(spacing),
            paragraph("task", &self.task),
        )
    }
}

impl Layout {
    /// Two columns or three, whichever covers more of the page with these problems.
    fn best_for(questions: &[Question], options: SheetOptions) -> Self {
        let [two, three] = [2, 3].map(|columns| Self {
            columns,
            rows: options.per_page.0.div_ceil(columns),
            page_height: options.paper.height(),
        });
        let merit = |layout: Self| {
            layout.common_spacing(questions).powi(2) / (layout.columns * layout.rows) as f64
        };
        if merit(three) > merit(two) {
            three
        } else {
            two
        }
    }

    /// The distance between lines that all the problems have, but for the largest few.
    fn common_spacing(self, questions: &[Question]) -> f64 {
        let mut spacings: Vec<f64> = questions
            .iter()
            .map(|question| self.spacing_for(question))
            .collect();
        spacings.sort_by(f64::total_cmp);
        spacings
            .get(spacings.len() / ONE_IN)
            .copied()
            .unwrap_or(LARGEST_SPACING)
    }

    /// The largest distance between lines at which a problem fits its place.
    fn spacing_for(self, question: &Question) -> f64 {
        let width = column_width(self.columns);
        let row_height = (self.page_height - PAGE_FURNITURE) / self.rows as f64;
        let task_lines = lines_taken(&question.task, width / TASK_EM).min(MOST_TASK_LINES);
        let height = row_height - PROBLEM_FURNITURE - TASK_LINE * task_lines;
        spacing_within(&question.diagram, width, height)
    }
}
