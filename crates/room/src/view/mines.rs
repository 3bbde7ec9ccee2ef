//! What each person sees of a Minesweeper game. Nothing here may tell of a hidden mine.

mod advice;
mod position;
mod recap;
mod records;
mod status;

use std::sync::Arc;

use super::cache::{Minefield, MinefieldKey};
use super::{TablePart, ViewCache, Viewer, actions};
use crate::log::Finish;
use crate::message;
use crate::mines::{Board, Mines, Stage, covered_rows};
use crate::tree::At;
use crate::wire::{
    self, Field, Layout, MinesTable, Playback, Replay, Summary, Surface, Sweeper, TableView,
};

pub(super) fn view(mines: &Mines, viewer: &Viewer, cache: &mut ViewCache) -> TablePart {
    if let Some(posed) = &mines.posed {
        return position::view(mines, posed, viewer, cache);
    }
    let board = board_seen(mines, viewer);
    let mut replay = None;
    if mines.stage == Stage::Over {
        replay = board.map(|board| place_in_replay(board, viewer.audience.cursor.at));
    }
    let earlier_step = replay
        .as_ref()
        .filter(|place| place.step < place.steps)
        .map(|place| place.step);
    let shown = minefield_seen(mines, board, earlier_step, cache);
    let stopped_at = match earlier_step {
        Some(_) => Some(shown.last_click_at.unwrap_or(0)),
        None => board.and_then(|board| board.finish).map(|(_, at)| at),
    };
    let seq = viewer.room.seq();
    let players = if mines.is_race() {
        cache.sweepers.get((seq, None), || racers(mines, viewer))
    } else {
        let key = (seq, earlier_step);
        cache.sweepers.get(key, || helpers(mines, &shown, viewer))
    };
    let settings = &mines.settings;
    let may_click = viewer
        .editor
        .is_some_and(|member| mines.board_to_click(member).is_ok());
    let field = Field {
        number: mines.number,
        mines: settings.mines,
        mode: settings.mode,
        opening: settings.opening,
        no_guess: settings.no_guess,
        stage: match mines.stage {
            Stage::Ready => wire::Stage::Ready,
            Stage::Countdown => wire::Stage::Countdown,
            Stage::Playing => wire::Stage::Playing,
            Stage::Over => wire::Stage::Over,
        },
        status: viewer.text(&status::of_game(mines, viewer)),
        may_click,
        flags_left: shown.flags_left,
        since: mines.since,
        time: stopped_at.map(|at| mines.time_at(at)),
        exploded: shown.exploded.clone(),
        players,
        summary: board.and_then(|board| summary(mines, board, viewer)),
        replay,
        is_position: false,
    };
    let mut table = MinesTable {
        field: cache.share(field),
        openers: Arc::clone(&shown.openers),
        solution: Arc::clone(&mines.solution),
        advice: Arc::default(),
        best_times: records::best_times(mines, viewer),
        results: records::results(mines, viewer),
        playback: Arc::default(),
        recap: Arc::default(),
    };
    if let Some(board) = board {
        add_advice(&mut table, mines, board, earlier_step, viewer, cache);
        add_look_back(&mut table, mines, board, viewer, cache);
    }
    TablePart {
        rows: Arc::clone(&shown.rows),
        layout: cache
            .layout
            .get((mines.number, 0), || layout(mines, viewer)),
        table: TableView::Mines(Box::new(table)),
        actions: actions::at_minefield(mines, viewer, cache),
        may_edit: may_click,
    }
}

/// It is about a board's last position, or about a step that its review speaks of.
fn add_advice(
    table: &mut MinesTable,
    mines: &Mines,
    board: &Board,
    earlier_step: Option<usize>,
    viewer: &Viewer,
    cache: &mut ViewCache,
) {
    let key = (viewer.room.seq(), board.racer, earlier_step);
    match (earlier_step, mines.review(board)) {
        (None, _) => {
            if let Some(solved) = mines.advice(board) {
                table.advice = cache
                    .advice
                    .get(key, || advice::view(solved, board, viewer));
            }
        }
        (Some(step), Some(review)) => {
            let explain = || recap::explanation(mines, board, review, step, viewer);
            table.advice = cache.advice.get(key, explain);
        }
        (Some(_), None) => {}
    }
}

fn add_look_back(
    table: &mut MinesTable,
    mines: &Mines,
    board: &Board,
    viewer: &Viewer,
    cache: &mut ViewCache,
) {
    if mines.stage != Stage::Over {
        return;
    }
    let key = (mines.number, board.racer);
    table.playback = cache.playbacks.get(key, || Playback {
        times: board
            .clicks
            .iter()
            .map(|click| mines.time_at(click.at))
            .collect(),
        pointer: mines
            .recorded
            .as_ref()
            .map(|recorded| Arc::clone(&recorded.pointer))
            .unwrap_or_default(),
    });
    if let Some(review) = mines.review(board) {
        // It names people, whose names can change.
        let key = (viewer.room.seq(), board.racer);
        table.recap = cache
            .recaps
            .get(key, || recap::view(mines, board, review, viewer));
    }
}

/// While a race is on, a racer sees their own board, and anyone else none.
fn board_seen<'a>(mines: &'a Mines, viewer: &Viewer) -> Option<&'a Board> {
    if !mines.is_race() {
        return mines.boards.first();
    }
    let own = viewer.player.and_then(|member| mines.board_of(member));
    if mines.stage != Stage::Over {
        return own;
    }
    let chosen = viewer
        .audience
        .cursor
        .whose
        .and_then(|racer| mines.board_of(racer));
    let winners = || mines.ranking().first().map(|&(_, board)| board);
    chosen.or(own).or_else(winners)
}

/// A board as it stands, or at an earlier step of its replay. With no board, all is covered.
fn minefield_seen(
    mines: &Mines,
    board: Option<&Board>,
    earlier_step: Option<usize>,
    cache: &mut ViewCache,
) -> Arc<Minefield> {
    let key = MinefieldKey {
        game_number: mines.number,
        racer: board.and_then(|board| board.racer),
        clicks: earlier_step.unwrap_or(board.map_or(0, |board| board.clicks.len())),
        safe_left: board.map(|board| board.game.safe_left()),
    };
    cache.minefields.get(key, || match (board, earlier_step) {
        (Some(board), Some(step)) => minefield(mines, Some(&mines.rewound(board, step))),
        _ => minefield(mines, board),
    })
}

fn minefield(mines: &Mines, board: Option<&Board>) -> Minefield {
    let shared = |rows: Vec<String>| Arc::new(rows.into_iter().map(Into::into).collect());
    let Some(board) = board else {
        return Minefield {
            rows: shared(covered_rows(mines.settings.size)),
            openers: Arc::default(),
            flags_left: mines.settings.mines,
            exploded: Vec::new(),
            cells_opened: Vec::new(),
            last_click_at: None,
        };
    };
    Minefield {
        rows: shared(board.game.rows()),
        openers: Arc::new(openers(board)),
        flags_left: board.game.flags_left(),
        exploded: board.game.exploded().to_vec(),
        cells_opened: board.players.clone(),
        last_click_at: board.clicks.last().map(|click| click.at),
    }
}

fn layout(mines: &Mines, viewer: &Viewer) -> Layout {
    let settings = &mines.settings;
    let numbers = |count: u8| (1..=count).map(|number| number.to_string()).collect();
    let mut rules = Vec::new();
    if settings.no_guess {
        rules.push(viewer.text(&message!("board-needs-no-guess")));
    }
    if let Some(recorded) = &mines.recorded {
        let player = recorded.player.as_str();
        if !player.is_empty() {
            rules.push(viewer.text(&message!("replay-played-by", player = player)));
        }
    } else if settings.is_known {
        rules.push(viewer.text(&message!("board-may-be-known")));
    }
    Layout {
        squares: true,
        surface: Surface::Tiles,
        columns: numbers(settings.size.width()),
        rows: numbers(settings.size.height()),
        stars: Vec::new(),
        rules,
        cut: None,
    }
}

/// Those who have clicked on a shared board.
fn helpers(mines: &Mines, shown: &Minefield, viewer: &Viewer) -> Vec<Sweeper> {
    let mut sweepers = Vec::new();
    for &(member, cells) in &shown.cells_opened {
        sweepers.push(Sweeper {
            person: viewer.person(member),
            progress: 100 * cells / mines.safe_cells(),
            standing: viewer.text(&message!("cells-opened", count = cells)),
            rank: None,
        });
    }
    sweepers
}

fn racers(mines: &Mines, viewer: &Viewer) -> Vec<Sweeper> {
    let safe = mines.safe_cells();
    let mut sweepers = Vec::new();
    for (rank, board) in mines.ranking() {
        let Some(racer) = board.racer else { continue };
        let progress = 100 * (safe - board.game.safe_left()) / safe;
        sweepers.push(Sweeper {
            person: viewer.person(racer),
            progress,
            standing: viewer.text(&status::of_racer(mines, board, progress)),
            rank: if mines.stage == Stage::Over {
                Some(rank)
            } else {
                None
            },
        });
    }
    sweepers
}

/// 3BV tells of the layout, so it waits for the end of the whole game.
fn summary(mines: &Mines, board: &Board, viewer: &Viewer) -> Option<Summary> {
    let (finish, at) = board.finish?;
    let bbbv = mines.disclosed_layout().ok()?.bbbv();
    let solved_bbbv = board.game.solved_bbbv();
    let time = mines.time_at(at);
    let clicks = board.clicks.len();
    let solved_per = |amount: f64| {
        if amount > 0.0 {
            Some(f64::from(solved_bbbv) / amount)
        } else {
            None
        }
    };
    Some(Summary {
        won: finish == Finish::Cleared,
        time,
        bbbv,
        solved_bbbv,
        clicks,
        bbbv_per_second: solved_per(time as f64 / 1000.0),
        efficiency: solved_per(clicks as f64 / 100.0),
        counts_as_best: mines
            .fair_win(board)
            .is_some_and(|win| Some(win.player) == viewer.player),
    })
}

/// In a replay, `at` is a number of clicks.
fn place_in_replay(board: &Board, at: Option<At>) -> Replay {
    let steps = board.clicks.len();
    let step = match at {
        Some(At::Node(step)) => step.index().min(steps),
        _ => steps,
    };
    let last = board.clicks[..step].last();
    let next_in = board
        .clicks
        .get(step)
        .map(|next| last.map_or(0, |last| next.at.saturating_sub(last.at)));
    Replay {
        whose: board.racer,
        step,
        steps,
        clicked: last.map(|click| click.point),
        next_in,
    }
}

/// Nothing, unless several people have clicked.
fn openers(board: &Board) -> Vec<String> {
    if board.players.len() < 2 {
        return Vec::new();
    }
    let symbol = |&place: &Option<u16>| {
        place
            .and_then(|place| char::from_u32(u32::from('0') + u32::from(place)))
            .unwrap_or('.')
    };
    let rows = board
        .openers
        .values()
        .chunks(board.openers.size().width().into());
    rows.map(|row| row.iter().map(symbol).collect()).collect()
}
