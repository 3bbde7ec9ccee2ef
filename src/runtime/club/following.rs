//! A club's task keeping up with its rooms.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Weak};
use std::time::Duration;

use boardroom_room::{Brief, Code, Effort, Hub, Refusal, Report, Room};
use futures_util::future::join_all;
use smol_str::SmolStr;
use tokio::sync::mpsc::{self, UnboundedReceiver};
use tokio::time::{Instant, sleep_until, timeout_at};

use crate::runtime::neighbours::Neighbours;
use crate::runtime::new_ids::NewIds;
use crate::runtime::pacer::Pacer;
use crate::runtime::room_handle::{Follower, Guard, Request, RoomHandle};
use crate::sys::time::now;

/// Moves reach the wall at most so often, all together. A hundred boards would otherwise make a
/// hundred messages a second for everyone who looks at it.
const WALL_INTERVAL: Duration = Duration::from_millis(50);

/// How long a club that has just been loaded waits to hear from its rooms before it shows itself.
const PATIENCE: Duration = Duration::from_secs(2);

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// A kill may have come before a room was deleted, so the last so many are looked for after a load.
const DISCARDS_CHECKED: usize = 8;

pub(crate) struct Following {
    rooms: Weak<dyn Neighbours>,
    club_id: String,
    /// By their ids for watching.
    followed: HashMap<SmolStr, Followed>,
    /// Rooms that have asked to be heard once, though the club would not follow them.
    wanted: Vec<SmolStr>,
    sender: Follower,
    reports: UnboundedReceiver<(SmolStr, Report)>,
    /// One that has been received, and not passed on yet.
    received: Option<(SmolStr, Report)>,
    quiet_until: Instant,
    guards: Vec<Guard>,
    /// The entry that the rooms were last matched to.
    matched_seq: Option<u64>,
    /// Present while a room could not be made or found.
    retry_at: Option<Instant>,
    /// How many of the club's discarded rooms have been seen to.
    discards_done: usize,
}

struct Followed {
    /// It keeps the room in memory, where it hears from other nodes too.
    handle: RoomHandle,
    brief: Option<Brief>,
}

impl Following {
    /// Nothing, unless the room is a club.
    pub(crate) fn new(rooms: Weak<dyn Neighbours>, club_id: &str, room: &Room) -> Option<Self> {
        if !room.is_club() {
            return None;
        }
        let (sender, reports) = mpsc::unbounded_channel();
        Some(Self {
            rooms,
            club_id: club_id.to_owned(),
            followed: HashMap::new(),
            wanted: Vec::new(),
            sender,
            reports,
            received: None,
            quiet_until: Instant::now(),
            guards: Vec::new(),
            matched_seq: None,
            retry_at: None,
            discards_done: room
                .discarded_rooms()
                .len()
                .saturating_sub(DISCARDS_CHECKED),
        })
    }

    /// Follows its rooms, and waits for their first reports. So the first who looks at the club sees
    /// the results that came while it was away.
    pub(crate) async fn begin(&mut self, hub: &mut Hub, pacer: &mut Pacer) {
        self.match_to(hub, pacer).await;
        let deadline = Instant::now() + PATIENCE;
        let mut silent: HashSet<SmolStr> = self.followed.keys().cloned().collect();
        silent.retain(|watch_id| hub.room().reports_to_club(watch_id));
        while !silent.is_empty()
            && let Ok(Some((watch_id, report))) = timeout_at(deadline, self.reports.recv()).await
        {
            silent.remove(&watch_id);
            hub.hear_report(watch_id, report);
        }
    }

    /// Waits until there is something to do. Nothing is lost if the future is dropped.
    pub(crate) async fn wait(&mut self) {
        let retry_at = self.retry_at;
        let report = async {
            sleep_until(self.quiet_until).await;
            self.received = self.reports.recv().await;
        };
        match retry_at {
            Some(deadline) => timeout_at(deadline, report).await.unwrap_or(()),
            None => report.await,
        }
    }

    /// Passes on the reports that have come, and returns whether there were any.
    pub(crate) fn pass_on_reports(&mut self, hub: &mut Hub) -> bool {
        let mut has_any = false;
        while let Some((watch_id, report)) = self
            .received
            .take()
            .or_else(|| self.reports.try_recv().ok())
        {
            hub.hear_report(watch_id, report);
            has_any = true;
        }
        if has_any {
            self.quiet_until = Instant::now() + WALL_INTERVAL;
        }
        has_any
    }

    pub(crate) fn add_guard(&mut self, guard: Guard, club: &Room) {
        self.guards.push(guard);
        self.guards.retain(|guard| guard.holds(club));
    }

    /// An organiser has changed the result in the room of an old game.
    pub(crate) fn want(&mut self, watch_id: SmolStr) {
        self.wanted.push(watch_id);
        self.matched_seq = None;
    }

    /// Brings its rooms into line with the club, which must be as it is stored. Call it before the club
    /// is published, so that nobody is sent to a room that is not there yet.
    pub(crate) async fn match_to(&mut self, hub: &mut Hub, pacer: &mut Pacer) {
        let seq = hub.room().seq();
        let is_retry_due = self.retry_at.is_some_and(|at| at <= Instant::now());
        if self.matched_seq == Some(seq) && !is_retry_due {
            return;
        }
        let Some(rooms) = self.rooms.upgrade() else {
            return;
        };
        self.matched_seq = Some(seq);
        self.retry_at = None;
        self.guards.retain(|guard| guard.holds(hub.room()));
        self.discard(&rooms, hub.room());
        if hub.room().is_deleted() {
            return;
        }

        let mut wanted = hub.room().rooms_to_follow();
        wanted.append(&mut self.wanted);
        self.followed.retain(|watch_id, _| {
            let is_wanted = wanted.contains(watch_id);
            if !is_wanted {
                hub.forget_report(watch_id);
            }
            is_wanted
        });
        wanted.retain(|watch_id| !self.followed.contains_key(watch_id));
        if !wanted.is_empty() {
            self.follow(&*rooms, hub.room(), wanted, pacer).await;
        }
        for (watch_id, followed) in &mut self.followed {
            let Some(brief) = hub.room().brief_for(watch_id) else {
                continue;
            };
            if !followed
                .brief
                .as_ref()
                .is_some_and(|sent| brief.says_same_as(sent))
            {
                followed.brief = Some(brief.clone());
                followed.handle.send_soon(Request::Brief(Box::new(brief)));
            }
        }
    }

    async fn follow(
        &mut self,
        rooms: &dyn Neighbours,
        club: &Room,
        wanted: Vec<SmolStr>,
        pacer: &mut Pacer,
    ) {
        let first_entry =
            |watch_id: &SmolStr| Some(club.first_entry_of(watch_id, now())?.to_json());
        let make_all = || wanted.iter().map(first_entry).collect::<Vec<_>>();
        let first_entries = pacer.run(Effort::Heavy, make_all).await;
        // All at once, so that they share a commit.
        let open = |(watch_id, first_entry): (&SmolStr, _)| {
            open_or_make(rooms, NewIds::in_club(&self.club_id, watch_id), first_entry)
        };
        let opened = join_all(wanted.iter().zip(first_entries).map(open)).await;
        for (watch_id, handle) in wanted.into_iter().zip(opened) {
            match handle {
                Ok(handle) => {
                    handle.send_soon(Request::Follow(self.sender.clone()));
                    self.followed.insert(
                        watch_id,
                        Followed {
                            handle,
                            brief: None,
                        },
                    );
                }
                Err(refusal) if refusal.code == Code::NotFound => {}
                Err(_) => self.retry_at = Some(Instant::now() + RETRY_AFTER),
            }
        }
    }

    /// A club that is deleted takes all its rooms along.
    fn discard(&mut self, rooms: &Arc<dyn Neighbours>, club: &Room) {
        let discarded = club.discarded_rooms();
        let mut unwanted = discarded[self.discards_done.min(discarded.len())..].to_vec();
        self.discards_done = discarded.len();
        if club.is_deleted() {
            unwanted.extend(club.own_rooms());
        }
        if unwanted.is_empty() {
            return;
        }
        let (rooms, club_id) = (Arc::clone(rooms), self.club_id.clone());
        tokio::spawn(async move {
            for watch_id in unwanted {
                rooms
                    .discard(&NewIds::in_club(&club_id, &watch_id).id)
                    .await;
            }
        });
    }
}

/// The store refuses a second room with the same id. So each game is made once, however often this is
/// tried, and by however many nodes.
async fn open_or_make(
    rooms: &dyn Neighbours,
    ids: NewIds,
    first_entry: Option<String>,
) -> Result<RoomHandle, Refusal> {
    match (rooms.reach(&ids.id).await, first_entry) {
        (Err(refusal), Some(first_entry)) if refusal.code == Code::NotFound => {
            let made = rooms.make(&ids, first_entry).await;
            let reached = rooms.reach(&ids.id).await;
            reached.map_err(|refusal| made.err().unwrap_or(refusal))
        }
        (reached, _) => reached,
    }
}
