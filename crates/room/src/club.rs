//! A club: its members, their boards, and its tournaments.
//!
//! Each game is a room of its own. The club knows what that room should be like, and hears how its
//! game goes, as `rooms.rs` describes.

mod archive;
mod boards;
mod challenges;
mod command;
mod doubles;
mod egd;
mod lessons;
mod member_list;
mod members;
mod membership;
mod pairing;
mod pairing_changes;
mod results;
mod rooms;
mod round_robin;
mod rounds;
mod sheets;
mod standings;
mod terms;
mod tournament;

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use smol_str::SmolStr;

use crate::base::{MemberId, Timestamp};
use crate::log::{ClubEvent, ClubOptions, CorruptLog, Entry};
pub use archive::{Archive, Contents};
pub(crate) use boards::Board;
pub(crate) use challenges::Challenge;
pub use command::{ClubCommand, MemberFields, NewTournament};
pub(crate) use lessons::Lesson;
pub(crate) use members::{Member, Members};
pub use rooms::{Brief, Report};
pub(crate) use rooms::{ClockReport, GameReport, Progress, Racer, RoomKind, Ruling};
pub use sheets::Sheet;
pub(crate) use standings::{Figure, Standing};
pub(crate) use terms::Terms;
pub use terms::TermsRequest;
pub(crate) use tournament::Tournament;

#[derive(Clone)]
pub(crate) struct Club {
    pub options: ClubOptions,
    pub members: Members,
    /// Every board that there has been. Board 1 comes first.
    pub boards: Vec<Arc<Board>>,
    /// Oldest first. Only the last can go on.
    pub tournaments: Vec<Tournament>,
    pub challenges: Vec<Challenge>,
    /// Its rooms that are neither a board nor a race, oldest first.
    pub lessons: Vec<Lesson>,
    /// The room that everyone has been called to.
    pub gathering: Option<SmolStr>,
    /// The entry that last called everyone, or let them go.
    gathering_seq: u64,
    /// The numbers of the boards that are not over.
    in_play: BTreeSet<u32>,
    /// Those of the boards whose rooms have yet to take in a ruling.
    ruled: BTreeSet<u32>,
    /// By their ids for watching.
    rooms: HashMap<SmolStr, RoomKind>,
    /// The rooms that it no longer wants, oldest first.
    pub discarded: Vec<SmolStr>,
}

/// Who sends a command, or is shown the club.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    /// The hash of their secret.
    pub device: MemberId,
    /// Absent until they have joined. The host need not.
    pub member: Option<MemberId>,
    /// Whether they are the host or a helper.
    pub is_organiser: bool,
    /// The host's device.
    pub host: MemberId,
}

/// When something happened: the time, and the number of its entry.
#[derive(Clone, Copy)]
pub(crate) struct Stamp {
    pub at: Timestamp,
    pub seq: u64,
}

impl Stamp {
    /// A number that nobody knew beforehand.
    const fn as_seed(self) -> u64 {
        self.at ^ (self.seq << 44)
    }
}

impl Caller {
    pub(crate) fn is_host(self) -> bool {
        self.device == self.host
    }
}

impl Club {
    pub(crate) fn first(event: &ClubEvent) -> Result<Self, CorruptLog> {
        if *event != ClubEvent::Founded {
            return Err(CorruptLog::new("no club was founded"));
        }
        Ok(Self {
            options: ClubOptions {
                is_open: true,
                has_challenges: false,
            },
            members: Members::default(),
            boards: Vec::new(),
            tournaments: Vec::new(),
            challenges: Vec::new(),
            lessons: Vec::new(),
            gathering: None,
            gathering_seq: 0,
            in_play: BTreeSet::new(),
            ruled: BTreeSet::new(),
            rooms: HashMap::new(),
            discarded: Vec::new(),
        })
    }

    pub(crate) fn caller(&self, device: MemberId, host: MemberId) -> Caller {
        let member = self.members.with_device(device);
        Caller {
            device,
            member: member.map(|member| member.id),
            is_organiser: device == host || member.is_some_and(|member| member.is_helper),
            host,
        }
    }

    pub(crate) fn apply(
        &mut self,
        entry: &Entry,
        seq: u64,
        event: &ClubEvent,
    ) -> Result<(), CorruptLog> {
        use ClubEvent as E;
        let stamp = Stamp { at: entry.at, seq };
        match event {
            E::Founded => return Err(CorruptLog::new("the club is founded twice")),
            E::Options(options) => {
                self.options = *options;
                if !options.has_challenges {
                    self.challenges.clear();
                }
            }

            E::MemberAdded(id, details) => self.members.add(*id, details.clone()),
            E::MemberEdited(id, details) => {
                self.members.edit(*id, details.clone(), entry.by)?;
                self.follow_rank(*id, details.rank);
            }
            E::MemberRemoved(id) => {
                self.members.remove(*id)?;
                self.drop_challenges_of(*id);
            }
            E::DeviceGiven { member, device } => self.members.give_device(*member, *device)?,
            E::MayBe(id, namesake) => self.members.get_mut(*id)?.may_be = *namesake,
            E::KeyGiven { member, key } => self.members.get_mut(*member)?.key = Some(*key),
            E::Helper(id, is_helper) => self.members.get_mut(*id)?.is_helper = *is_helper,

            E::Challenged {
                by,
                opponent,
                terms,
            } => self.add_challenge(*by, *opponent, Terms::of(terms)?),
            E::ChallengeEnded(by) => self.challenges.retain(|challenge| challenge.by != *by),
            E::Paired(terms, pairings) => {
                self.add_boards(pairings, &Terms::of(terms)?, None, stamp)?;
            }

            E::TournamentBegan(plan) => {
                let number = self.tournaments.len() + 1;
                self.tournaments.push(Tournament::new(number, plan)?);
            }
            E::Attendance(id, attendance) => {
                let rank = self.members.get_mut(*id)?.details.rank;
                self.latest_mut()?.set_attendance(*id, rank, *attendance);
            }
            E::RoundsSet(rounds) => self.latest_mut()?.plan.rounds = Some(*rounds),
            E::RoundBegan => self.latest_mut()?.begin_round(stamp),
            E::PairedInRound { pairings, byes } => self.add_to_round(pairings, byes, stamp)?,
            E::RaceBegan {
                watch_id,
                racers,
                rows,
            } => self.add_race(watch_id, racers, rows, stamp)?,
            E::RaceStopped(watch_id) => self.race_mut(watch_id)?.is_stopped = true,
            E::RacePlaced(watch_id, places) => {
                self.race_mut(watch_id)?.places = Some(places.clone());
            }

            E::Unpaired(board) => self.unpair(*board, seq)?,
            E::GameBegan(board) => self.board_mut(*board)?.has_begun = true,
            E::Exchanged(board) => self.board_mut(*board)?.exchange(),
            E::ResultSet(board, result) => self.rule(*board, *result, result.is_some(), seq)?,
            E::CalledOff(board) => self.rule(*board, None, true, seq)?,
            E::ResultReported { board, result, seq } => self.take_result(*board, *result, *seq)?,

            E::RoomAdded {
                watch_id,
                title,
                is_set,
            } => self.add_lesson(watch_id, title, *is_set),
            E::RoomRemoved(watch_id) => {
                self.lessons.retain(|lesson| lesson.watch_id != *watch_id);
                self.discard(watch_id, seq);
            }
            E::Gathered(watch_id) => self.set_gathering(Some(watch_id.clone()), seq),
            E::Released => self.set_gathering(None, seq),
        }
        Ok(())
    }
}
