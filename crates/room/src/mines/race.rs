//! A race: the same layout and opening for all, after a countdown.

use boardroom_games::Point;

use super::{Board, Mines, Stage, new_game};
use crate::base::{Env, MemberId, RandomFn, Timestamp};
use crate::log::{Finish, MinesEvent, MinesSettings, Runs};
use crate::message;
use crate::message::{Code, Refusal};

/// In milliseconds.
const COUNTDOWN: u64 = 3000;

/// A club's racers must first be brought to the room.
const CLUBS_COUNTDOWN: u64 = 8000;

/// How well a racer has done. The less, the better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    ClearedAt(Timestamp),
    CellsLeft(u32),
}

impl Mines {
    pub(super) fn start_race(
        &self,
        starter: MemberId,
        env: Env,
    ) -> Result<Vec<MinesEvent>, Refusal> {
        if !self.is_race() {
            return Err(Code::Conflict.because(message!("not-a-race")));
        }
        match self.stage {
            Stage::Ready => countdown(&self.settings, self.is_dealt(), starter, env),
            Stage::Countdown => Ok(Vec::new()),
            Stage::Playing | Stage::Over => {
                Err(Code::Conflict.because(message!("race-already-started")))
            }
        }
    }

    /// When the countdown ends, if there is one.
    pub(crate) fn alarm(&self) -> Option<Timestamp> {
        if self.stage == Stage::Countdown {
            self.since
        } else {
            None
        }
    }

    /// The countdown is over. Whoever arrived during it races too, unless a club chose the racers.
    pub(crate) fn on_timer(&self, env: Env) -> Vec<MinesEvent> {
        let mut events = Vec::new();
        let mut racers: Vec<MemberId> =
            self.boards.iter().filter_map(|board| board.racer).collect();
        for member in (env.present)() {
            if !racers.contains(&member) && !self.is_reserved {
                racers.push(member);
                events.push(MinesEvent::Entered(member));
            }
        }
        let mut game = self.fresh.clone();
        let opening = self
            .start
            .and_then(|start| game.would_reveal(start).ok())
            .unwrap_or_default();
        events.push(MinesEvent::Opened(Runs::new(&opening)));
        events.push(MinesEvent::Started);
        // With very few mines, the opening is the whole board.
        game.open(&opening);
        if game.outcome().is_some() {
            events.extend(
                racers
                    .into_iter()
                    .map(|racer| MinesEvent::Finished(racer, Finish::Cleared)),
            );
            events.push(MinesEvent::Ended);
        }
        events
    }

    pub(super) fn give_up(&self, member: MemberId) -> Result<Vec<MinesEvent>, Refusal> {
        self.check_is_racing()?;
        self.board_to_click(member)?;
        Ok(self.finish(member, Finish::Stopped))
    }

    pub(super) fn end_race(
        &self,
        member: MemberId,
        host: MemberId,
        env: Env,
    ) -> Result<Vec<MinesEvent>, Refusal> {
        self.check_is_racing()?;
        if !self.may_end_race(member, host, &(env.present)()) {
            return Err(Code::Forbidden.because(message!("only-host-ends-race")));
        }
        Ok(self.stop_racers())
    }

    /// Ends the race, with everyone ranked as they stand.
    pub(crate) fn stop_racers(&self) -> Vec<MinesEvent> {
        let mut events = Vec::new();
        for board in &self.boards {
            if let (Some(racer), None) = (board.racer, board.finish) {
                events.push(MinesEvent::Finished(racer, Finish::Stopped));
            }
        }
        events.push(MinesEvent::Ended);
        events
    }

    /// Someone must be able to, or a racer who walked away would hold up the rest for ever. So
    /// while the host is away, anyone who is here can.
    pub(crate) fn may_end_race(
        &self,
        member: MemberId,
        host: MemberId,
        present: &[MemberId],
    ) -> bool {
        if self.is_reserved {
            return member == host;
        }
        if present.contains(&member) && !present.contains(&host) {
            return true;
        }
        let has_cleared = |board: &Board| matches!(board.finish, Some((Finish::Cleared, _)));
        member == host || member == self.owner || self.board_of(member).is_some_and(has_cleared)
    }

    /// The boards with their ranks, best first. Boards that did equally well share a rank.
    pub(crate) fn ranking(&self) -> Vec<(usize, &Board)> {
        let mut boards: Vec<&Board> = self.boards.iter().collect();
        boards.sort_by_key(|board| merit(board));
        let rank = |board| 1 + boards.partition_point(|other| merit(other) < merit(board));
        boards.iter().map(|&board| (rank(board), board)).collect()
    }

    fn check_is_racing(&self) -> Result<(), Refusal> {
        if !self.is_race() || self.stage != Stage::Playing {
            return Err(Code::Conflict.because(message!("no-race-going-on")));
        }
        Ok(())
    }
}

fn merit(board: &Board) -> Merit {
    match board.finish {
        Some((Finish::Cleared, at)) => Merit::ClearedAt(at),
        _ => Merit::CellsLeft(board.game.safe_left()),
    }
}

/// Enters everyone who is present, the starter first.
pub(super) fn countdown(
    settings: &MinesSettings,
    is_dealt: bool,
    starter: MemberId,
    env: Env,
) -> Result<Vec<MinesEvent>, Refusal> {
    let mut events = Vec::new();
    if !is_dealt {
        let rows = deal_race(settings, env.random)?;
        events.push(MinesEvent::Dealt(rows, Some(middle(settings))));
    }
    events.push(MinesEvent::Entered(starter));
    for member in (env.present)() {
        if member != starter {
            events.push(MinesEvent::Entered(member));
        }
    }
    events.push(MinesEvent::Countdown(env.now + COUNTDOWN));
    Ok(events)
}

/// The rows of a layout that opens from its middle.
pub(crate) fn deal_race(
    settings: &MinesSettings,
    random: RandomFn,
) -> Result<Vec<String>, Refusal> {
    Ok(new_game::deal(settings, middle(settings), random)?.rows())
}

/// The first events of a room in which a club's members race on what [`deal_race`] gave.
pub(crate) fn club_race(
    settings: MinesSettings,
    rows: &[String],
    racers: &[MemberId],
    now: Timestamp,
) -> Vec<MinesEvent> {
    let mut events = vec![
        MinesEvent::Began(settings),
        MinesEvent::Reserved,
        MinesEvent::Dealt(rows.to_vec(), Some(middle(&settings))),
    ];
    events.extend(racers.iter().copied().map(MinesEvent::Entered));
    events.push(MinesEvent::Countdown(now + CLUBS_COUNTDOWN));
    events
}

fn middle(settings: &MinesSettings) -> Point {
    Point::new(settings.size.width() / 2, settings.size.height() / 2)
}
