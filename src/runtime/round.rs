//! What has come for a room since it last published, sorted by when in the round it is dealt with.

use boardroom_room::{
    ConnectionId, Effort, Hub, Incoming, JobKey, JobResult, JobUpdate, Refusal, Timestamp, Timing,
};

use super::cluster::ClusterEvent;
use super::pacer::Pacer;
use super::room_handle::{Arrival, Content, Input, Query, Request};
use crate::sys::time::now;

/// A round ends once its entries have so many bytes, since other rooms' moves share its commit.
const MOST_BYTES: usize = 256 << 10;

/// The fields are in the order in which they are dealt with.
#[derive(Default)]
pub(super) struct Round {
    pub is_overdue: bool,
    pub cluster_events: Vec<ClusterEvent>,
    pub arrivals: Vec<Arrival>,
    /// What has come from its club, or from its rooms if it is one.
    pub club_requests: Vec<Request>,
    pub job_update: Option<Box<(JobKey, JobUpdate)>>,
    /// In order of arrival.
    inputs: Vec<Input>,
    /// Those that are left for the next round.
    postponed: Vec<Input>,
    /// Every input that arrived before this is in this round or an earlier one.
    pub complete_until: Timestamp,
    /// One for each submission, held back until the round is on disk.
    answers: Vec<Result<u64, Refusal>>,
    pub departures: Vec<ConnectionId>,
    queries: Vec<Query>,
    peeks: Vec<Query>,
}

impl Round {
    pub(super) fn add(&mut self, request: Request) {
        match request {
            Request::Overdue => self.is_overdue = true,
            Request::Cluster(event) => self.cluster_events.push(event),
            Request::Follow(_) | Request::Brief(_) | Request::Guard(_) | Request::Wanted(_) => {
                self.club_requests.push(request);
            }
            Request::Connect(arrival) => self.arrivals.push(*arrival),
            Request::Input(input) => self.inputs.push(*input),
            Request::Disconnect(id) => self.departures.push(id),
            Request::Query(query) => self.queries.push(query),
            Request::Peek(query) => self.peeks.push(query),
        }
    }

    /// When its first input arrived.
    pub(super) fn began(&self) -> Timestamp {
        self.inputs
            .first()
            .map_or(self.complete_until, |input| input.arrived)
    }

    pub(super) fn last_arrival(&self) -> Option<Timestamp> {
        self.inputs.last().map(|input| input.arrived)
    }

    /// Whether anyone is to be shown the room, so that it must be up to date with its log. A
    /// pointer's movement, for one, does not need that.
    pub(super) fn has_readers(&self) -> bool {
        !self.arrivals.is_empty() || !self.queries.is_empty() || !self.peeks.is_empty()
    }

    pub(super) fn has_commands(&self) -> bool {
        self.inputs.iter().any(|input| match &input.content {
            Content::Message(_, message) => matches!(message, Ok(Incoming::Do { .. })),
            Content::Submission(_) => true,
        })
    }

    /// Whether someone shows the key of a host's link.
    pub(super) fn claims_host(&self) -> bool {
        self.inputs.iter().any(|input| match &input.content {
            Content::Message(
                _,
                Ok(Incoming::Do {
                    order: Ok(order), ..
                }),
            ) => order.claims_host(),
            Content::Message(..) => false,
            Content::Submission(submission) => submission.order.claims_host(),
        })
    }

    /// Whether the round shows that people use the room.
    pub(super) fn has_activity(&self) -> bool {
        self.has_commands()
            || !self.arrivals.is_empty()
            || !self.queries.is_empty()
            || !self.departures.is_empty()
    }

    /// Applies the round to the room in memory. It loses nothing, so that it can be done again
    /// if another node proves to have written first.
    pub(super) async fn decide(&mut self, hub: &mut Hub, pacer: &mut Pacer) {
        let timing = |arrived| Timing {
            arrived,
            now: now(),
        };
        if let Some((key, update)) = self.job_update.as_deref() {
            // A pass may be the second in a row, and bring on the estimate of dead stones.
            let is_pass = *update == JobUpdate::Final(JobResult::Move(None));
            let effort = Effort::heavy_if(is_pass || hub.room().is_large());
            let began = self.began();
            pacer
                .run(effort, || hub.report(key, update.clone(), timing(began)))
                .await;
        }
        self.answers.clear();
        for (index, Input { arrived, content }) in self.inputs.iter().enumerate() {
            if index > 0 && hub.unsaved_bytes() > MOST_BYTES {
                self.complete_until = self.complete_until.min(*arrived);
                self.postponed.splice(..0, self.inputs.split_off(index));
                return;
            }
            match content {
                Content::Message(id, message) => {
                    let effort = hub.effort_of(message);
                    pacer
                        .run(effort, || hub.receive(*id, message, timing(*arrived)))
                        .await;
                }
                Content::Submission(sent) => {
                    let effort = hub.room().effort_of(&sent.order);
                    let submit = || hub.submit(&sent.sender, sent.n, &sent.order, timing(*arrived));
                    self.answers.push(pacer.run(effort, submit).await);
                }
            }
        }
    }

    /// Gives up the round's commands, which could not be stored. Returns the connections that sent
    /// any.
    pub(super) fn fail(&mut self, reason: &Refusal) -> Vec<ConnectionId> {
        self.answers.fill(Err(reason.clone()));
        let mut senders = Vec::new();
        for input in &self.inputs {
            if let Content::Message(id, Ok(Incoming::Do { .. })) = input.content {
                senders.push(id);
            }
        }
        senders
    }

    /// Takes out what belongs to the next round. Someone who has left may have commands there.
    pub(super) fn take_postponed(&mut self) -> Self {
        let mut next = Self::default();
        if !self.postponed.is_empty() {
            next.inputs = std::mem::take(&mut self.postponed);
            next.departures = std::mem::take(&mut self.departures);
        }
        next
    }

    /// Answers the submissions, and returns the queries. Call it only once the round is on disk.
    pub(super) fn answer(self) -> impl Iterator<Item = Query> {
        let mut answers = self.answers.into_iter();
        for input in self.inputs {
            if let Content::Submission(submission) = input.content
                && let Some(answer) = answers.next()
            {
                let _ = submission.reply.send(answer);
            }
        }
        self.queries.into_iter().chain(self.peeks)
    }
}
