//! A view as JSON: whole, or as the difference from an earlier one. A difference is never taken
//! between two states, so it cannot leak what its audience may not see.
//!
//! Clients read the result as a [`View`] or a [`Patch`](crate::wire::Patch). Each pattern here is
//! spelled out, so that a new field cannot be forgotten.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Serialize;

use super::text::{Encoder, Writer};
use crate::wire::{
    ClubTable, MinesTable, People, PeopleChange, ProblemsTable, StonesTable, TableView, View,
};

/// Writes the field `view`.
pub(crate) fn write_whole(out: &mut Writer, encoder: &mut Encoder, view: &View) {
    out.name("view");
    out.punctuation("{");
    let mut fields = Fields { out, encoder };
    fields.shared("people", None, &view.people);
    fields.shared("chat", None, &view.chat);
    fields.view(None, view);
    out.punctuation("}");
}

/// Whether a patch can lead from one view to the other. It can add to a list, and cannot shorten one.
pub(crate) fn can_lead(old: &View, new: &View) -> bool {
    match (&old.table, &new.table) {
        (TableView::Problems(old_table), TableView::Problems(new_table)) => {
            old.rows.len() <= new.rows.len() && old_table.pupils.len() <= new_table.pupils.len()
        }
        (TableView::Club(old), TableView::Club(new)) => {
            old.members.len() <= new.members.len()
                && old.boards.len() <= new.boards.len()
                && old.wall.len() <= new.wall.len()
        }
        _ => true,
    }
}

/// Writes the fields of a patch.
pub(crate) fn write_changes(
    out: &mut Writer,
    encoder: &mut Encoder,
    (old, new): (&View, &View),
    wants_people_changes: bool,
) {
    if wants_people_changes {
        let people = (&old.people, &new.people);
        encoder.change(out, "people_change", people, people_change);
    } else {
        encoder.part(out, "people", Some(&old.people), &new.people);
    }
    encoder.change(out, "chat", (&old.chat, &new.chat), |old, new| {
        let last_heard = old.last().map(|line| line.seq);
        let unheard = &new[new.partition_point(|line| Some(line.seq) <= last_heard)..];
        (!unheard.is_empty()).then(|| unheard.to_vec())
    });
    Fields { out, encoder }.view(Some(old), new);
}

/// Writes the fields that differ from the old ones, or with no old ones all of them.
struct Fields<'a> {
    out: &'a mut Writer,
    encoder: &'a mut Encoder,
}

impl Fields<'_> {
    fn view(&mut self, old: Option<&View>, new: &View) {
        let View {
            rows,
            layout,
            about,
            you,
            people: _,
            actions,
            chat: _,
            table,
        } = new;
        self.rows("rows", old.map(|old| &old.rows), rows);
        self.shared("layout", old.map(|old| &old.layout), layout);
        self.own("about", old.map(|old| &old.about), about);
        self.own("you", old.map(|old| &old.you), you);
        self.shared("actions", old.map(|old| &old.actions), actions);
        // A room never changes its kind of table.
        match (old.map(|old| &old.table), table) {
            (Some(TableView::Stones(old)), TableView::Stones(new)) => self.stones(Some(old), new),
            (Some(TableView::Mines(old)), TableView::Mines(new)) => self.mines(Some(old), new),
            (Some(TableView::Problems(old)), TableView::Problems(new)) => {
                self.problems(Some(old), new)
            }
            (Some(TableView::Club(old)), TableView::Club(new)) => self.club(Some(old), new),
            (_, TableView::Club(new)) => self.club(None, new),
            (_, TableView::Problems(new)) => self.problems(None, new),
            (_, TableView::Stones(new)) => self.stones(None, new),
            (_, TableView::Mines(new)) => self.mines(None, new),
        }
    }

    fn stones(&mut self, old: Option<&StonesTable>, new: &StonesTable) {
        let StonesTable {
            position,
            notes,
            record,
            captures,
            contest,
            counsel,
            review,
            evaluation,
            win_rates,
            explorer,
            scratch,
        } = new;
        self.shared("position", old.map(|old| &old.position), position);
        self.shared("notes", old.map(|old| &old.notes), notes);
        self.shared("record", old.map(|old| &old.record), record);
        self.own("captures", old.map(|old| &old.captures), captures);
        self.own("contest", old.map(|old| &old.contest), contest);
        self.own("counsel", old.map(|old| &old.counsel), counsel);
        self.shared("review", old.map(|old| &old.review), review);
        self.shared("evaluation", old.map(|old| &old.evaluation), evaluation);
        self.shared("win_rates", old.map(|old| &old.win_rates), win_rates);
        self.shared("explorer", old.map(|old| &old.explorer), explorer);
        self.own("scratch", old.map(|old| &old.scratch), scratch);
    }

    fn mines(&mut self, old: Option<&MinesTable>, new: &MinesTable) {
        let MinesTable {
            field,
            openers,
            solution,
            advice,
            best_times,
            results,
            playback,
            recap,
        } = new;
        self.shared("field", old.map(|old| &old.field), field);
        self.rows("openers", old.map(|old| &old.openers), openers);
        self.shared("solution", old.map(|old| &old.solution), solution);
        self.shared("advice", old.map(|old| &old.advice), advice);
        self.own("best_times", old.map(|old| &old.best_times), best_times);
        self.own("results", old.map(|old| &old.results), results);
        self.shared("playback", old.map(|old| &old.playback), playback);
        self.shared("recap", old.map(|old| &old.recap), recap);
    }

    fn problems(&mut self, old: Option<&ProblemsTable>, new: &ProblemsTable) {
        let ProblemsTable {
            problem,
            lines,
            set,
            progress,
            pupils,
            doubts,
        } = new;
        self.shared("problem", old.map(|old| &old.problem), problem);
        self.shared("lines", old.map(|old| &old.lines), lines);
        self.shared("set", old.map(|old| &old.set), set);
        self.shared("progress", old.map(|old| &old.progress), progress);
        self.rows("pupils", old.map(|old| &old.pupils), pupils);
        self.shared("doubts", old.map(|old| &old.doubts), doubts);
    }

    fn club(&mut self, old: Option<&ClubTable>, new: &ClubTable) {
        let ClubTable {
            club,
            me,
            members,
            former_members,
            boards,
            standings,
            wall,
            racers,
        } = new;
        self.shared("club", old.map(|old| &old.club), club);
        self.own("me", old.map(|old| &old.me), me);
        self.rows("members", old.map(|old| &old.members), members);
        let old_former_members = old.map(|old| &old.former_members);
        self.shared("former_members", old_former_members, former_members);
        self.rows("boards", old.map(|old| &old.boards), boards);
        self.shared("standings", old.map(|old| &old.standings), standings);
        self.rows("wall", old.map(|old| &old.wall), wall);
        self.shared("racers", old.map(|old| &old.racers), racers);
    }

    /// For a small part that is made for each viewer.
    fn own<T: Serialize + PartialEq>(&mut self, name: &str, old: Option<&T>, new: &T) {
        if old != Some(new) {
            self.out.field(name, new);
        }
    }

    fn shared<T>(&mut self, name: &str, old: Option<&Arc<T>>, new: &Arc<T>)
    where
        T: Serialize + PartialEq + Send + Sync + 'static,
    {
        self.encoder.part(self.out, name, old, new);
    }

    fn rows<T>(&mut self, name: &str, old: Option<&Arc<Vec<T>>>, new: &Arc<Vec<T>>)
    where
        T: Serialize + Clone + PartialEq + Send + Sync + 'static,
    {
        match old {
            Some(old) => self.encoder.change(self.out, name, (old, new), |old, new| {
                changed_rows(old, new)
            }),
            None => self.shared(name, None, new),
        }
    }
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

/// Whoever has another name, or has moved in the list, is removed and added again.
fn people_change(old: &People, new: &People) -> Option<PeopleChange> {
    if old == new {
        return None;
    }
    let ids = old.players.iter().map(|person| person.id);
    let old_places: HashMap<_, usize> = ids.zip(0..).collect();
    let mut change = PeopleChange {
        removed: Vec::new(),
        added: Vec::new(),
        watchers: new.watchers,
    };
    // The old players before this place have been kept or removed.
    let mut next = 0;
    for (index, person) in new.players.iter().enumerate() {
        match old_places.get(&person.id) {
            Some(&place) if place >= next && old.players[place] == *person => {
                let passed = &old.players[next..place];
                change.removed.extend(passed.iter().map(|person| person.id));
                next = place + 1;
            }
            _ => change.added.push((index, person.clone())),
        }
    }
    let rest = &old.players[next..];
    change.removed.extend(rest.iter().map(|person| person.id));
    Some(change)
}
