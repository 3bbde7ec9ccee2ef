//! Solving a set of problems: the user's moves, and the step of a line that is on the screen.

use boardroom_room::message;
use boardroom_room::wire::{Line, LineStep, ProblemsCommand, ProblemsTable, Showing};

use super::App;

/// Where the user has stepped to, among the view's lines.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::tui) struct LinePlace {
    /// What those lines were: the attempt, what is shown of it, and how many moves its first has.
    of: (u32, Showing, usize),
    line: usize,
    /// How many of its moves are on the board.
    pub step: usize,
}

impl App<'_> {
    /// An attempt is seen at its end, and an answer from its start, until the user steps.
    pub(in crate::tui) fn line_place(&self, table: &ProblemsTable) -> LinePlace {
        let problem = &table.problem;
        let moves = table.lines.first().map_or(0, |line| line.steps.len());
        let of = (problem.attempt, problem.showing, moves);
        if let Some(place) = self.line_place.filter(|place| place.of == of) {
            return place;
        }
        let step = if problem.showing == Showing::Attempt {
            moves
        } else {
            0
        };
        LinePlace { of, line: 0, step }
    }

    pub(in crate::tui) fn line_shown<'t>(&self, table: &'t ProblemsTable) -> Option<&'t Line> {
        table.lines.get(self.line_place(table).line)
    }

    pub(in crate::tui) fn step_shown<'t>(&self, table: &'t ProblemsTable) -> &'t LineStep {
        let steps = self.line_shown(table).map_or(&[][..], |line| &line.steps);
        let mut played = steps.iter().take(self.line_place(table).step);
        played.next_back().unwrap_or(&table.problem.start)
    }

    pub(super) fn step_in_line(&mut self, steps: isize) {
        if let Some(table) = self.session.problems() {
            let place = self.line_place(table);
            let last = self.line_shown(table).map_or(0, |line| line.steps.len());
            let step = place.step.saturating_add_signed(steps).min(last);
            self.line_place = Some(LinePlace { step, ..place });
        }
    }

    pub(super) fn switch_line(&mut self, offset: isize) {
        if let Some(table) = self.session.problems() {
            let place = self.line_place(table);
            let count = table.lines.len().max(1) as isize;
            let line = (place.line as isize + offset).rem_euclid(count) as usize;
            self.line_place = Some(LinePlace {
                line,
                step: 0,
                ..place
            });
        }
    }

    /// A move at the cursor, in the position that the attempt has reached.
    pub(super) fn solve_at_cursor(&mut self) {
        let Some(table) = self.session.problems() else {
            return;
        };
        let moves = table.lines.first().map_or(0, |line| line.steps.len());
        if table.problem.may_move && self.line_place(table).step != moves {
            self.line_place = None;
            self.notify(message!("terminal-back-at-attempt"));
            return;
        }
        self.session.send(ProblemsCommand::Solve {
            point: Some(self.cursor),
            attempt: Some(table.problem.attempt),
            after: Some(moves),
        });
    }

    pub(in crate::tui) fn has_control_starting(&self, letters: &str) -> bool {
        self.controls()
            .iter()
            .any(|control| control.label.to_lowercase().starts_with(letters))
    }

    pub(in crate::tui) fn has_no_move_in_problem(&self) -> bool {
        self.session
            .problems()
            .is_some_and(|table| !table.problem.may_move)
    }

    /// Goes on through the answer, or else to what is suggested.
    pub(in crate::tui) fn go_on_from_problem(&mut self) {
        let Some(table) = self.session.problems() else {
            return;
        };
        let moves = self.line_shown(table).map_or(0, |line| line.steps.len());
        if self.line_place(table).step < moves {
            self.step_in_line(1);
        } else if let Some(control) = self
            .controls()
            .into_iter()
            .find(|control| control.is_suggested)
        {
            self.use_control(control);
        }
    }
}
