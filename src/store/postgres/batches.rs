//! Many rooms' requests in one statement. Whatever arrives while one is under way shares the next.

use anyhow::{Result, anyhow};
use tokio::sync::{mpsc, oneshot};

type Waiting<Request, Answer> = (Request, oneshot::Sender<Result<Answer>>);

/// Unbounded, since each caller waits for its answer before it sends again.
pub(super) struct Batches<Request, Answer>(mpsc::UnboundedSender<Waiting<Request, Answer>>);

impl<Request: Send + 'static, Answer: Send + 'static> Batches<Request, Answer> {
    /// `run` is given at most `most` requests, and answers each, in order.
    pub(super) fn start<Running>(
        most: usize,
        run: impl Fn(Vec<Request>) -> Running + Send + 'static,
    ) -> Self
    where
        Running: Future<Output = Vec<Result<Answer>>> + Send,
    {
        let (sender, mut queue) = mpsc::unbounded_channel::<Waiting<Request, Answer>>();
        tokio::spawn(async move {
            let mut waiting = Vec::new();
            while queue.recv_many(&mut waiting, most).await > 0 {
                let (requests, replies): (Vec<_>, Vec<_>) = waiting.drain(..).unzip();
                let answers = run(requests).await;
                for (reply, answer) in replies.into_iter().zip(answers) {
                    let _ = reply.send(answer);
                }
            }
        });
        Self(sender)
    }

    pub(super) async fn ask(&self, request: Request) -> Result<Answer> {
        let (reply, answer) = oneshot::channel();
        let _ = self.0.send((request, reply));
        answer
            .await
            .unwrap_or_else(|_| Err(anyhow!("the database is closed")))
    }
}

impl<Request, Answer> Clone for Batches<Request, Answer> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// The same failure, for each request of a batch.
pub(super) fn fail_all<Answer>(count: usize, error: &anyhow::Error) -> Vec<Result<Answer>> {
    (0..count).map(|_| Err(anyhow!("{error:#}"))).collect()
}
