//! What each person sees of a set of problems.
//!
//! Whose lines reach a view is decided in one place, [`scene`].

mod board;
mod class;
mod status;

use std::collections::HashMap;
use std::sync::Arc;

use smol_str::SmolStr;

use super::cache::{Cached, is_held};
use super::{Cursor, TablePart, ViewCache, Viewer, actions};
use crate::base::MemberId;
use crate::log::{Disguise, Play, Verdict};
use crate::message;
use crate::message::Message;
use crate::problems::{Attempt, Problems, Pupil, Slot};
use crate::tree::At;
use crate::wire::{self, Action, Layout, ProblemsTable, SetInfo, Showing, ShownProblem, TableView};
use board::Board;

/// How many right lines, or how many of a pupil's latest attempts at one problem, a view holds.
const MOST_LINES: usize = 12;

/// A pupil's move changes one pupil's view, so all the others are kept.
#[derive(Default)]
pub(super) struct SetCache {
    scenes: HashMap<Option<MemberId>, Vec<(SceneKey, Arc<Scene>)>>,
    /// By the set's revision.
    info: Cached<u64, SetInfo>,
    /// By the set's revision.
    doubts: Cached<u64, Vec<wire::Doubt>>,
    class: class::Rows,
    no_pupils: Arc<Vec<Arc<wire::Pupil>>>,
    no_doubts: Arc<Vec<wire::Doubt>>,
}

/// All that a person's scene depends on.
#[derive(PartialEq)]
struct SceneKey {
    cursor: Cursor,
    is_host: bool,
    may_act: bool,
    /// Those of the set, the solver, the names, the viewer and the pupil that they look at.
    revisions: [u64; 5],
}

/// The part of a view that is one person's own.
struct Scene {
    rows: Arc<Vec<SmolStr>>,
    layout: Arc<Layout>,
    problem: Arc<ShownProblem>,
    lines: Arc<Vec<wire::Line>>,
    progress: Arc<wire::Progress>,
    actions: Arc<Vec<Action>>,
}

/// A line, before it is drawn.
struct Shown {
    label: Message,
    moves: Vec<Play>,
    attempt: Option<Attempt>,
}

impl SetCache {
    pub(super) fn shrink(&mut self) {
        self.scenes.retain(|_, scenes| {
            scenes.retain(|(_, scene)| is_held(&scene.problem));
            !scenes.is_empty()
        });
    }
}

pub(super) fn view(set: &Problems, viewer: &Viewer, cache: &mut ViewCache) -> TablePart {
    let cache = cache.set.get_or_insert_default();
    let roster = &viewer.room.roster;
    let is_host = viewer.player == Some(roster.host);
    let cursor = viewer.audience.cursor;
    let revision_of =
        |member: Option<MemberId>| member.map_or(0, |member| set.pupil(member).revision);
    let key = SceneKey {
        cursor,
        is_host,
        may_act: viewer.editor.is_some(),
        revisions: [
            set.revision,
            set.solver_revision,
            roster.revision,
            revision_of(viewer.player),
            revision_of(cursor.whose),
        ],
    };
    let known = cache.scenes.entry(viewer.player).or_default();
    let scene = match known.iter().find(|(other, _)| *other == key) {
        Some((_, scene)) => Arc::clone(scene),
        None => {
            let scene = Arc::new(scene(set, viewer, is_host));
            known.push((key, Arc::clone(&scene)));
            scene
        }
    };

    let mut table = ProblemsTable {
        problem: Arc::clone(&scene.problem),
        lines: Arc::clone(&scene.lines),
        set: cache.info.get(set.revision, || class::set_info(set)),
        progress: Arc::clone(&scene.progress),
        pupils: Arc::clone(&cache.no_pupils),
        doubts: Arc::clone(&cache.no_doubts),
    };
    if is_host {
        table.pupils = cache.class.update(set, viewer);
        table.doubts = cache
            .doubts
            .get(set.revision, || class::doubts(set, viewer));
    }
    TablePart {
        rows: Arc::clone(&scene.rows),
        layout: Arc::clone(&scene.layout),
        table: TableView::Problems(Box::new(table)),
        actions: Arc::clone(&scene.actions),
        may_edit: false,
    }
}

/// A pupil sees their own attempt, wherever they ask to look. A watcher sees positions, and no move.
/// Only the host can look at answers, and at other people's attempts.
fn scene(set: &Problems, viewer: &Viewer, is_host: bool) -> Scene {
    let Cursor { at, whose } = viewer.audience.cursor;
    let looked_at = match at {
        Some(At::Node(number)) => set.place_of(number.index()).ok(),
        _ => None,
    };
    let Some(member) = viewer.player else {
        let place = looked_at.filter(|&place| set.offers(place));
        let place = place.unwrap_or(set.first_problem());
        return for_watcher(set, place, viewer);
    };
    match (looked_at, whose) {
        (Some(place), Some(whose)) if is_host => attempts_of(set, place, whose, viewer),
        (Some(place), None) if is_host => for_author(set, place, viewer),
        _ => own_attempt(set, &set.pupil(member), viewer),
    }
}

fn own_attempt(set: &Problems, pupil: &Pupil, viewer: &Viewer) -> Scene {
    let attempt = set.attempt_of(pupil);
    let slot = &set.slots[attempt.problem];
    let (showing, lines) = if attempt.shows_answer {
        (Showing::Answer, answers(slot))
    } else {
        let line = Shown {
            label: message!("line-your-try"),
            moves: attempt.moves.clone(),
            attempt: Some(attempt.clone()),
        };
        (Showing::Attempt, vec![line])
    };
    let mut scene = draw(
        set,
        attempt.problem,
        attempt.disguise,
        showing,
        lines,
        viewer,
    );
    let board = Board::new(&slot.problem, attempt.disguise, &attempt.moves);

    let shown = Arc::make_mut(&mut scene.problem);
    shown.attempt = attempt.number;
    shown.verdict = attempt.verdict;
    let remarks = status::remarks(set, pupil, &attempt);
    shown.remarks = remarks.iter().map(|remark| viewer.text(remark)).collect();
    if showing == Showing::Attempt {
        let mut next = slot.problem.to_play;
        if !slot.is_judged() {
            next = slot.problem.due_after(&attempt.moves);
        }
        shown.next = attempt.disguise.color(next);
        shown.status = viewer.text(&status::of_attempt(slot, &attempt, shown.next));
        shown.may_move =
            viewer.editor.is_some() && attempt.verdict.is_none() && !attempt.is_waiting;
        shown.hint = board.points(attempt.hint.iter().flatten().copied());
        if shown.may_move {
            shown.legal = board.legal_moves(&attempt.moves, next);
        }
        if let Some(last) = scene.lines[0].steps.last() {
            scene.rows = Arc::new(last.rows.iter().map(SmolStr::from).collect());
        }
    }
    if viewer.editor.is_some() {
        scene.actions = Arc::new(actions::in_attempt(set, pupil, &attempt, viewer));
    }
    scene
}

fn for_watcher(set: &Problems, place: usize, viewer: &Viewer) -> Scene {
    let mut scene = draw(
        set,
        place,
        Disguise::default(),
        Showing::Question,
        Vec::new(),
        viewer,
    );
    Arc::make_mut(&mut scene.problem).remarks = vec![viewer.text(&message!("remark-watching"))];
    scene
}

fn for_author(set: &Problems, place: usize, viewer: &Viewer) -> Scene {
    let slot = &set.slots[place];
    let mut scene = draw(
        set,
        place,
        Disguise::default(),
        Showing::Answer,
        answers(slot),
        viewer,
    );
    let doubts = class::doubts_of(slot);
    Arc::make_mut(&mut scene.problem).remarks =
        doubts.iter().map(|doubt| viewer.text(doubt)).collect();
    scene
}

/// They are shown as the author has the problem, so that they can be compared.
fn attempts_of(set: &Problems, place: usize, whose: MemberId, viewer: &Viewer) -> Scene {
    let pupil = set.pupil(whose);
    let attempts = pupil.attempts_at(place);
    let too_old = attempts.len().saturating_sub(MOST_LINES);
    let mut lines = Vec::new();
    for (number, attempt) in (1..).zip(&attempts).skip(too_old) {
        lines.push(Shown {
            label: status::label_of_attempt(attempt, number),
            moves: attempt.moves.clone(),
            attempt: Some(Attempt::clone(attempt)),
        });
    }
    let mut scene = draw(
        set,
        place,
        Disguise::default(),
        Showing::Attempts,
        lines,
        viewer,
    );
    let shown = Arc::make_mut(&mut scene.problem);
    let status = message!(
        "problem-attempts-of",
        name = viewer.name(whose),
        count = attempts.len()
    );
    shown.status = viewer.text(&status);
    shown.whose = Some(viewer.person(whose));
    scene
}

fn answers(slot: &Slot) -> Vec<Shown> {
    let lines = (1..).zip(slot.answer_lines(MOST_LINES));
    let shown = |(number, moves): (usize, Vec<Play>)| Shown {
        label: message!("line-answer", number = number),
        moves,
        attempt: None,
    };
    lines.map(shown).collect()
}

/// A problem at its start, with these lines and nothing to do.
fn draw(
    set: &Problems,
    place: usize,
    disguise: Disguise,
    showing: Showing,
    lines: Vec<Shown>,
    viewer: &Viewer,
) -> Scene {
    let slot = &set.slots[place];
    let all_moves: Vec<Play> = lines
        .iter()
        .flat_map(|line| line.moves.iter().copied())
        .collect();
    let board = Board::new(&slot.problem, disguise, &all_moves);
    let next = disguise.color(slot.problem.to_play);
    let status = match showing {
        Showing::Answer => status::of_answer(slot, next),
        _ => status::task(slot, next),
    };
    let problem = ShownProblem {
        number: place + 1,
        name: slot.problem.name.clone(),
        showing,
        start: board.start(),
        next,
        status: viewer.text(&status),
        remarks: Vec::new(),
        verdict: None,
        may_move: false,
        legal: Vec::new(),
        hint: Vec::new(),
        attempt: 0,
        whose: None,
    };
    let line = |shown: Shown| wire::Line {
        label: viewer.text(&shown.label),
        verdict: shown
            .attempt
            .as_ref()
            .map_or(Some(Verdict::Right), |attempt| attempt.verdict),
        at: shown
            .attempt
            .filter(Attempt::is_touched)
            .map(|attempt| attempt.at),
        steps: board.steps(&shown.moves),
    };
    let pupil = set.pupil(viewer.player.unwrap_or(MemberId::ROOM));
    Scene {
        rows: Arc::new(problem.start.rows.iter().map(SmolStr::from).collect()),
        layout: Arc::new(board.layout()),
        problem: Arc::new(problem),
        lines: Arc::new(lines.into_iter().map(line).collect()),
        progress: Arc::new(class::progress(set, &pupil, viewer)),
        actions: Arc::default(),
    }
}
