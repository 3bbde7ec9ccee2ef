//! What has come for a room since it last published, sorted by when in the round it is dealt with.

use boardroom_room::wire::Up;
use boardroom_room::{ConnectionId, ErrandId, Finding, Hub, Refusal};

use super::cluster::Notice;
use super::room_handle::{Arrival, Question, Request, Submission};
use crate::sys::time::now;
use crate::sys::workers::Workers;

#[derive(Default)]
pub(crate) struct Round {
    pub notices: Vec<Option<Box<Notice>>>,
    pub arrivals: Vec<Arrival>,
    pub finding: Option<(ErrandId, Finding)>,
    messages: Vec<(ConnectionId, Result<Up, Refusal>)>,
    submissions: Vec<Submission>,
    /// To the submissions.
    answers: Vec<Result<u64, Refusal>>,
    pub departures: Vec<ConnectionId>,
    questions: Vec<Question>,
}

impl Round {
    pub(crate) fn add(&mut self, request: Request) {
        match request {
            Request::Notice(notice) => self.notices.push(notice),
            Request::Connect(arrival) => self.arrivals.push(*arrival),
            Request::Receive(id, message) => self.messages.push((id, *message)),
            Request::Submit(submission) => self.submissions.push(*submission),
            Request::Disconnect(id) => self.departures.push(id),
            Request::Ask(question) => self.questions.push(question),
        }
    }

    /// Whether anyone is waiting for an answer, which must then be up to date.
    pub(crate) fn wants_answers(&self) -> bool {
        let has_commands = self.messages.iter().any(|(_, message)| matches!(message, Ok(Up::Do { .. })));
        has_commands || self.arrivals.len() + self.submissions.len() + self.questions.len() > 0
    }

    /// It can be done again, if another node proves to have been first.
    pub(crate) async fn decide(&mut self, hub: &mut Hub, searches: &Workers) {
        hub.wake(now());
        if let Some((id, finding)) = &self.finding {
            // A pass may be the second, and bring on the estimate of dead stones.
            searches.run_if(*finding == Finding::Move(None), || hub.report(id, finding.clone(), now())).await;
        }
        for (id, message) in &self.messages {
            searches.run_if(hub.is_slow(message), || hub.receive(*id, message, now())).await;
        }
        self.answers.clear();
        for Submission { sender, n, order, .. } in &self.submissions {
            self.answers
                .push(searches.run_if(hub.room().is_slow(order), || hub.submit(sender, *n, order, now())).await);
        }
    }

    /// Only once the round is on disk.
    pub(crate) fn answer(self, hub: &Hub) {
        self.submissions
            .into_iter()
            .zip(self.answers)
            .for_each(|(submission, answer)| drop(submission.reply.send(answer)));
        self.questions.into_iter().for_each(|question| question(hub));
    }
}
