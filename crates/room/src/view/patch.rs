//! The difference between two views. It is never taken between two states, so it cannot leak what
//! its audience may not see.

use crate::wire::{MinesTable, Patch, StonesTable, TableView, View};

pub(crate) fn between(old: &View, new: &View) -> Patch {
    // Each pattern is spelled out, so that a new field cannot be forgotten here.
    let View {
        rows,
        layout,
        about,
        you,
        people,
        actions,
        chat,
        table,
    } = new;
    let mut patch = Patch {
        rows: changed_rows(&old.rows, rows),
        layout: changed(&old.layout, layout),
        about: changed(&old.about, about),
        you: changed(&old.you, you),
        people: changed(&old.people, people),
        actions: changed(&old.actions, actions),
        ..Patch::default()
    };
    let last_heard = old.chat.last().map(|line| line.seq);
    let unheard = &chat[chat.partition_point(|line| Some(line.seq) <= last_heard)..];
    if !unheard.is_empty() {
        patch.chat = Some(unheard.to_vec());
    }
    match (&old.table, table) {
        (TableView::Stones(old), TableView::Stones(new)) => {
            let StonesTable {
                position,
                notes,
                record,
                captures,
                contest,
                counsel,
                review,
                scratch,
            } = &**new;
            patch.position = changed(&old.position, position);
            patch.notes = changed(&old.notes, notes);
            patch.record = changed(&old.record, record);
            patch.captures = changed(&old.captures, captures);
            patch.contest = changed(&old.contest, contest).flatten();
            patch.counsel = changed(&old.counsel, counsel);
            patch.review = changed(&old.review, review);
            patch.scratch = changed(&old.scratch, scratch);
        }
        (TableView::Mines(old), TableView::Mines(new)) => {
            let MinesTable {
                field,
                openers,
                solution,
                advice,
                best_times,
            } = &**new;
            patch.field = changed(&old.field, field);
            patch.openers = changed_rows(&old.openers, openers);
            patch.solution = changed(&old.solution, solution);
            patch.advice = changed(&old.advice, advice);
            patch.best_times = changed(&old.best_times, best_times);
        }
        // A room never changes its kind of table.
        _ => {}
    }
    patch
}

fn changed<T: Clone + PartialEq>(old: &T, new: &T) -> Option<T> {
    if old == new { None } else { Some(new.clone()) }
}

fn changed_rows<T: Clone + PartialEq>(old: &[T], new: &[T]) -> Option<Vec<(usize, T)>> {
    let mut changes = Vec::new();
    for (index, row) in new.iter().enumerate() {
        if old.get(index) != Some(row) {
            changes.push((index, row.clone()));
        }
    }
    if changes.is_empty() {
        None
    } else {
        Some(changes)
    }
}
