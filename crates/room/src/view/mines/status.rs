//! How a Minesweeper game stands, in a few words.

use crate::base::MemberId;
use crate::log::{Finish, Mode};
use crate::message;
use crate::message::Message;
use crate::message::mines_review::seconds;
use crate::mines::{Board, Mines, Stage};
use crate::view::Viewer;

pub(super) fn of_game(mines: &Mines, viewer: &Viewer) -> Message {
    match mines.boards.first() {
        Some(board) if !mines.is_race() => of_shared_board(mines, board, viewer),
        _ => of_race(mines, viewer),
    }
}

pub(super) fn of_racer(mines: &Mines, board: &Board, percent: u32) -> Message {
    match board.finish {
        None => message!("racer-going", percent = percent),
        Some((Finish::Cleared, at)) => seconds(mines.time_at(at)),
        Some((Finish::Exploded, _)) => message!("racer-out", percent = percent),
        Some((Finish::Stopped, _)) => message!("racer-stopped", percent = percent),
    }
}

fn of_shared_board(mines: &Mines, board: &Board, viewer: &Viewer) -> Message {
    if mines.recorded.is_some() {
        return of_replay(mines, board);
    }
    let last_to_click = board.clicks.last().map_or(mines.owner, |click| click.by);
    match board.finish {
        Some((Finish::Cleared, at)) => {
            return message!("mines-cleared", time = seconds(mines.time_at(at)));
        }
        Some(_) if Some(last_to_click) == viewer.player => return message!("mines-you-lost"),
        Some(_) => return message!("mines-someone-lost", name = viewer.name(last_to_click)),
        None => {}
    }
    if mines.settings.mode == Mode::Solo && viewer.player != Some(mines.owner) {
        message!("mines-solo-game", name = viewer.name(mines.owner))
    } else if mines.stage == Stage::Playing || mines.start.is_some() {
        cells_to_go(board)
    } else if viewer.player.is_none() {
        message!("mines-waiting")
    } else if mines.is_dealt() {
        message!("mines-already-laid")
    } else {
        message!("mines-first-click")
    }
}

fn of_replay(mines: &Mines, board: &Board) -> Message {
    let (finish, at) = board.finish.unwrap_or((Finish::Stopped, 0));
    let time = seconds(mines.time_at(at));
    match finish {
        Finish::Cleared => message!("mines-cleared", time = time),
        Finish::Exploded => message!("replay-lost", time = time),
        Finish::Stopped => message!("replay-stopped", time = time),
    }
}

fn of_race(mines: &Mines, viewer: &Viewer) -> Message {
    match mines.stage {
        Stage::Ready => message!("race-ready"),
        Stage::Countdown => message!("race-countdown"),
        Stage::Playing => match viewer.player {
            Some(member) => of_own_race(mines.board_of(member)),
            None => message!("race-on"),
        },
        Stage::Over => of_finished_race(mines, viewer),
    }
}

fn of_own_race(own: Option<&Board>) -> Message {
    let Some(board) = own else {
        return message!("race-on-without-you");
    };
    match board.finish {
        None => cells_to_go(board),
        Some((Finish::Cleared, _)) => message!("race-you-cleared"),
        Some(_) => message!("race-you-are-out"),
    }
}

fn of_finished_race(mines: &Mines, viewer: &Viewer) -> Message {
    let ranking = mines.ranking();
    let winners: Vec<MemberId> = ranking
        .iter()
        .filter(|(rank, _)| *rank == 1)
        .filter_map(|(_, board)| board.racer)
        .collect();
    match *winners {
        [_] if ranking.len() == 1 => message!("race-over"),
        [winner] if Some(winner) == viewer.player => message!("race-you-win"),
        [winner] => message!("race-someone-wins", name = viewer.name(winner)),
        _ => message!("race-tied"),
    }
}

fn cells_to_go(board: &Board) -> Message {
    message!("cells-to-go", count = board.game.safe_left())
}
