//! What changed in a view, and how a client takes that in.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{
    About, Action, Advice, BestTime, ChatLine, Contest, Counsel, Doubt, Evaluation, Explorer,
    Field, GameResult, Judgement, Layout, Line, Notes, People, PeopleChange, Playback, Position,
    Progress, Pupil, Recap, RecordInfo, Scratch, SetInfo, ShownProblem, TableView, View, WinRate,
    You, club,
};
use crate::room::LINES_SHOWN;

/// The difference between two views, never two states, so it cannot leak what its audience may not
/// see.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Patch {
    /// The rows that changed, each with its index.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rows: Option<Vec<(usize, SmolStr)>>,
    /// Only in a set of problems can its width or its surface change.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layout: Option<Arc<Layout>>,
    /// Lines to append.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chat: Option<Vec<ChatLine>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub about: Option<About>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub you: Option<You>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people: Option<Arc<People>>,
    /// In place of `people`, if the client's `hello` asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub people_change: Option<PeopleChange>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<Arc<Position>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub notes: Option<Arc<Notes>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub record: Option<Arc<RecordInfo>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub contest: Option<Box<Contest>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub counsel: Option<Counsel>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub review: Option<Arc<Vec<Judgement>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub evaluation: Option<Arc<Evaluation>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win_rates: Option<Arc<Vec<WinRate>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explorer: Option<Arc<Explorer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scratch: Option<Scratch>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub actions: Option<Arc<Vec<Action>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub captures: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<Arc<Field>>,
    /// Like `rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub openers: Option<Vec<(usize, String)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<Arc<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub advice: Option<Arc<Advice>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub best_times: Option<Vec<BestTime>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub results: Option<Vec<GameResult>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub playback: Option<Arc<Playback>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recap: Option<Arc<Recap>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Arc<ShownProblem>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lines: Option<Arc<Vec<Line>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set: Option<Arc<SetInfo>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub progress: Option<Arc<Progress>>,
    /// Like `rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pupils: Option<Vec<(usize, Arc<Pupil>)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubts: Option<Arc<Vec<Doubt>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub club: Option<Arc<club::ClubInfo>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub me: Option<Arc<club::Me>>,
    /// Like `rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub members: Option<Vec<(usize, club::Member)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub former_members: Option<Arc<Vec<club::Member>>>,
    /// Like `rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boards: Option<Vec<(usize, club::Board)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standings: Option<Arc<Vec<club::Standing>>>,
    /// Like `rows`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wall: Option<Vec<(usize, club::WallBoard)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub racers: Option<Arc<Vec<club::Racer>>>,
}

impl Patch {
    pub fn apply(self, view: &mut View) {
        replace_rows(&mut view.rows, self.rows);
        if let Some(new_lines) = self.chat {
            let lines = Arc::make_mut(&mut view.chat);
            lines.extend(new_lines);
            lines.drain(..lines.len().saturating_sub(LINES_SHOWN));
        }
        replace(&mut view.layout, self.layout);
        replace(&mut view.about, self.about);
        replace(&mut view.you, self.you);
        replace(&mut view.people, self.people);
        if let Some(change) = self.people_change {
            change.apply(Arc::make_mut(&mut view.people));
        }
        replace(&mut view.actions, self.actions);
        match &mut view.table {
            TableView::Stones(table) => {
                replace(&mut table.position, self.position);
                replace(&mut table.notes, self.notes);
                replace(&mut table.record, self.record);
                replace(&mut table.captures, self.captures);
                replace(&mut table.contest, self.contest.map(Some));
                replace(&mut table.counsel, self.counsel);
                replace(&mut table.review, self.review);
                replace(&mut table.evaluation, self.evaluation);
                replace(&mut table.win_rates, self.win_rates);
                replace(&mut table.explorer, self.explorer);
                replace(&mut table.scratch, self.scratch);
            }
            TableView::Mines(table) => {
                replace(&mut table.field, self.field);
                replace_rows(&mut table.openers, self.openers);
                replace(&mut table.solution, self.solution);
                replace(&mut table.advice, self.advice);
                replace(&mut table.best_times, self.best_times);
                replace(&mut table.results, self.results);
                replace(&mut table.playback, self.playback);
                replace(&mut table.recap, self.recap);
            }
            TableView::Problems(table) => {
                replace(&mut table.problem, self.problem);
                replace(&mut table.lines, self.lines);
                replace(&mut table.set, self.set);
                replace(&mut table.progress, self.progress);
                replace_rows(&mut table.pupils, self.pupils);
                replace(&mut table.doubts, self.doubts);
            }
            TableView::Club(table) => {
                replace(&mut table.club, self.club);
                replace(&mut table.me, self.me);
                replace_rows(&mut table.members, self.members);
                replace(&mut table.former_members, self.former_members);
                replace_rows(&mut table.boards, self.boards);
                replace(&mut table.standings, self.standings);
                replace_rows(&mut table.wall, self.wall);
                replace(&mut table.racers, self.racers);
            }
        }
    }
}

/// Rows past the end are new ones.
fn replace_rows<T: Clone>(rows: &mut Arc<Vec<T>>, changes: Option<Vec<(usize, T)>>) {
    for (index, row) in changes.into_iter().flatten() {
        let rows = Arc::make_mut(rows);
        match rows.get_mut(index) {
            Some(old) => *old = row,
            None => rows.push(row),
        }
    }
}

fn replace<T>(field: &mut T, new: Option<T>) {
    if let Some(new) = new {
        *field = new;
    }
}
