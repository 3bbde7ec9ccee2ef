//! What the panel says of a set of problems.

use boardroom_room::message;
use boardroom_room::wire::{ProblemsTable, Showing};

use super::writer::Writer;
use crate::tui::app::App;
use crate::tui::draw::text::{BOLD, DIM, HIGHLIGHT, PLAIN};

pub(super) fn write(panel: &mut Writer, table: &ProblemsTable, app: &App) {
    let problem = &table.problem;
    let heading = message!(
        "terminal-problem",
        number = problem.number,
        progress = table.progress.status.as_str()
    );
    panel.add_state(&panel.text(heading), DIM);
    panel.add_state(&problem.status, BOLD);

    let line = app.line_shown(table);
    let steps = line.map_or(&[][..], |line| &line.steps);
    let step = app.line_place(table).step.min(steps.len());
    if let Some(line) = line
        && (problem.showing != Showing::Attempt || step < steps.len())
    {
        let place = message!(
            "terminal-line-step",
            line = line.label.as_str(),
            step = step,
            steps = steps.len()
        );
        panel.add_note(&panel.text(place), HIGHLIGHT);
    }
    for remark in &problem.remarks {
        panel.add_note(remark, HIGHLIGHT);
    }
    // A reply comes at once, so what the author says of the move before it must stay in sight.
    let own_move = steps[..step]
        .iter()
        .rposition(|step| step.color == Some(problem.next));
    let since = match own_move {
        Some(index) if problem.showing == Showing::Attempt => index,
        _ => step.saturating_sub(1),
    };
    let comments: Vec<&str> = steps[since..step]
        .iter()
        .map(|step| &*step.notes.comment)
        .collect();
    let comment = comments.join("\n");
    if comment.trim().is_empty() {
        panel.add_note(&problem.start.notes.comment, PLAIN);
    } else {
        panel.add_note(comment.trim(), PLAIN);
    }

    for pupil in table.pupils.iter() {
        let line = message!(
            "terminal-pupil",
            name = pupil.person.name.as_str(),
            progress = pupil.progress.status.as_str()
        );
        panel.add_note(&panel.text(line), DIM);
    }
    // Once is enough to say this.
    if !table.doubts.is_empty() && problem.attempt == 1 {
        panel.add_note(&panel.text(message!("terminal-set-has-doubts")), DIM);
    }
}
