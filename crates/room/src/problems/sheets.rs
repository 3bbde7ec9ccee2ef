//! Problems as they are handed over for printing.

use std::ops::RangeInclusive;

use boardroom_games::othello;
use boardroom_games::record::{Properties, Record};

use super::export::add_move;
use super::{Problem, Problems, Slot};
use crate::log::Play;
use crate::message;
use crate::message::{Code, Refusal};
use crate::print::Exercise;

impl Problems {
    /// The problems with these numbers that pupils are given, with no answers.
    pub(crate) fn questions(
        &self,
        numbers: RangeInclusive<usize>,
    ) -> Result<Vec<Exercise>, Refusal> {
        let chosen = self.chosen(numbers)?.into_iter();
        Ok(chosen
            .map(|(number, slot)| slot.problem.question(number))
            .collect())
    }

    pub(crate) fn answers(&self, numbers: RangeInclusive<usize>) -> Result<Vec<Exercise>, Refusal> {
        let chosen = self.chosen(numbers)?;
        let is_unsolved = |(number, _): &&(usize, &Slot)| self.unsolved.contains(&(number - 1));
        let unsolved = chosen.iter().filter(is_unsolved).count();
        if unsolved > 0 {
            return Err(
                Code::Conflict.because(message!("answers-not-yet-solved", count = unsolved))
            );
        }
        let answer = |(number, slot): (usize, &Slot)| match slot.solutions.lead_after(&[]) {
            Some(lead) => {
                slot.problem
                    .answer_of_ending(number, &slot.solutions.perfect_line(), lead)
            }
            None => slot.problem.authors_answer(number),
        };
        Ok(chosen.into_iter().map(answer).collect())
    }

    /// The last number may be past the end, as on the last sheet of a series.
    fn chosen(&self, numbers: RangeInclusive<usize>) -> Result<Vec<(usize, &Slot)>, Refusal> {
        self.place_of(*numbers.start())?;
        let mut chosen = Vec::new();
        for (number, slot) in (1..).zip(self.slots.iter()) {
            if numbers.contains(&number) && !slot.is_left_out {
                chosen.push((number, slot));
            }
        }
        if chosen.is_empty() {
            return Err(Code::Invalid.because(message!("no-problem-in-range")));
        }
        Ok(chosen)
    }
}

impl Problem {
    /// For a worksheet. It holds no more than a pupil sees before their first move.
    pub fn question(&self, number: usize) -> Exercise {
        Exercise {
            number,
            to_play: self.to_play,
            task: without_links(&self.comment(0)),
            crop: self.crop,
            question: self.position(),
            solutions: Vec::new(),
            remark: None,
        }
    }

    /// For an answer sheet. An ending is solved for this, which may take minutes.
    pub fn answer(&self, number: usize, engine: &mut othello::Engine) -> Exercise {
        if self.is_ending
            && let Some(job) = self.ending_job(&[])
            && let Some(play) = job.solve(engine, &|| false)
        {
            return self.answer_of_ending(number, &play.line, self.lead_in(&play));
        }
        self.authors_answer(number)
    }

    fn authors_answer(&self, number: usize) -> Exercise {
        let mut exercise = self.question(number);
        for end in self.main_answers() {
            let mut notes = self.notes(end).clone();
            let comment = self.comment(end);
            // Under an answer, the bare word says nothing.
            let is_bare = comment
                .trim_end_matches(['.', '!'])
                .eq_ignore_ascii_case("correct");
            notes.set_comment(if is_bare { "" } else { &comment });
            let solution = self.solution(&self.moves_to(end), notes);
            exercise.solutions.push(solution);
        }
        exercise
    }

    fn answer_of_ending(&self, number: usize, line: &[Play], lead: i32) -> Exercise {
        let first = self.move_name(line.first().and_then(|play| play.1));
        Exercise {
            solutions: vec![self.solution(line, Properties::default())],
            remark: Some(message!(
                "print-ending-result",
                first = first,
                result = signed(lead)
            )),
            ..self.question(number)
        }
    }

    /// The position, and then these moves, the last of which has the notes.
    fn solution(&self, moves: &[Play], notes: Properties) -> Record {
        let mut record = self.position();
        let mut node = 0;
        for &play in moves {
            node = add_move(&mut record, node, Some(play), Properties::default());
        }
        if node > 0 {
            *record.properties_mut(node) = notes;
        }
        record
    }

    fn position(&self) -> Record {
        let mut root = self.notes(0).clone();
        root.set_comment("");
        self.record_with(root)
    }
}

/// A lead as players write it.
fn signed(lead: i32) -> String {
    if lead > 0 {
        format!("+{lead}")
    } else {
        lead.to_string()
    }
}

/// Some collections have their address under every task, which is of no use on paper.
fn without_links(task: &str) -> String {
    let is_link =
        |line: &str| line.starts_with("http") && line.contains("://") && !line.contains(' ');
    let lines: Vec<&str> = task.lines().filter(|line| !is_link(line.trim())).collect();
    lines.join("\n")
}
