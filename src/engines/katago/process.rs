//! KataGo's process. It takes many queries at once, and its replies come in any order.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Stdio;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempPath;
use tokio::io::{AsyncBufRead, AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep_until, timeout};

use super::error::{Cause, KataGoError};
use super::installation::Installation;
use super::query::Reply;
use crate::sys::process::start_watchdog;
use crate::sys::sync::lock;

/// A reply about a whole board has some tens of kilobytes.
const MAX_LINE_BYTES: u64 = 4 << 20;

/// A failure is repeated for so long, so that stepping through a game does not start a broken
/// program for each move.
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

/// How long a program that has closed its output gets to say why.
const TIME_FOR_LAST_WORDS: Duration = Duration::from_secs(1);

/// The id of the first query, whose answer shows that the network is loaded.
const GREETING: &str = "ready";

#[derive(Clone, Copy)]
pub(super) struct Threads {
    /// How many positions are searched at once.
    pub searches: usize,
    pub in_each_search: usize,
}

/// Dropping it ends the program.
pub(super) struct Process {
    shared: Arc<Shared>,
    input: mpsc::UnboundedSender<Value>,
    last_id: AtomicU64,
    task: JoinHandle<()>,
}

struct Shared {
    state: watch::Sender<State>,
    /// Where the replies go, by the id of their query.
    open_queries: Mutex<HashMap<String, mpsc::UnboundedSender<Reply>>>,
    /// When it last showed that it is at work, or else was first given something to do.
    last_sign_of_life: Mutex<Instant>,
    /// Its last line on standard error.
    last_words: Mutex<String>,
}

#[derive(Clone)]
enum State {
    Starting,
    Ready,
    Failed(KataGoError, Instant),
}

/// The replies to one query. Dropping it cancels the search.
pub(super) struct Replies<'a> {
    process: &'a Process,
    id: String,
    receiver: mpsc::UnboundedReceiver<Reply>,
}

/// What must last as long as the program does.
struct Running {
    child: Child,
    installation: Installation,
    /// Held for what happens when it is dropped: see [`start_watchdog`].
    _watchdog: Option<Child>,
}

impl Process {
    /// It is stopped if it owes an answer and is silent for `patience`.
    pub(super) fn start(
        installation: &Installation,
        threads: Threads,
        patience: Duration,
    ) -> Result<Self, KataGoError> {
        let (running, config) = spawn(installation, threads).map_err(|error| {
            tracing::warn!(program = ?installation.program, "cannot start KataGo: {error}");
            KataGoError::CannotStart(Cause::new(&error.to_string()))
        })?;
        let shared = Arc::new(Shared {
            state: watch::Sender::new(State::Starting),
            open_queries: Mutex::default(),
            last_sign_of_life: Mutex::new(Instant::now()),
            last_words: Mutex::default(),
        });
        let (input, lines) = mpsc::unbounded_channel();
        let _ = input.send(json!({ "id": GREETING, "action": "query_version" }));
        let task = tokio::spawn(Arc::clone(&shared).serve(running, config, lines, patience));
        Ok(Self {
            shared,
            input,
            last_id: AtomicU64::new(0),
            task,
        })
    }

    pub(super) fn is_ready(&self) -> bool {
        matches!(*self.shared.state.borrow(), State::Ready)
    }

    pub(super) fn may_be_replaced(&self) -> bool {
        match *self.shared.state.borrow() {
            State::Failed(_, when) => when.elapsed() >= PAUSE_AFTER_FAILURE,
            State::Starting | State::Ready => false,
        }
    }

    /// Waits until it has loaded its network.
    pub(super) async fn ready(&self) -> Result<(), KataGoError> {
        let mut states = self.shared.state.subscribe();
        let _ = states
            .wait_for(|state| !matches!(state, State::Starting))
            .await;
        self.shared.failure().map_or(Ok(()), Err)
    }

    pub(super) fn ask(&self, mut query: Value) -> Replies<'_> {
        let id = (self.last_id.fetch_add(1, Ordering::Relaxed) + 1).to_string();
        query["id"] = json!(id);
        let (sender, receiver) = mpsc::unbounded_channel();
        let mut open_queries = lock(&self.shared.open_queries);
        // After a failure the sender is dropped here, which ends the replies at once.
        if self.shared.failure().is_none() {
            if open_queries.is_empty() {
                self.shared.note_sign_of_life();
            }
            open_queries.insert(id.clone(), sender);
            let _ = self.input.send(query);
        }
        Replies {
            process: self,
            id,
            receiver,
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Replies<'_> {
    pub(super) async fn next(&mut self) -> Result<Reply, KataGoError> {
        match self.receiver.recv().await {
            Some(reply) => Ok(reply),
            None => Err(self
                .process
                .shared
                .failure()
                .unwrap_or(KataGoError::Nonsense)),
        }
    }
}

impl Drop for Replies<'_> {
    fn drop(&mut self) {
        let was_open = lock(&self.process.shared.open_queries).remove(&self.id);
        if was_open.is_some() {
            let cancel = json!({ "id": "cancel", "action": "terminate", "terminateId": self.id });
            let _ = self.process.input.send(cancel);
        }
    }
}

/// KataGo takes its settings only from a file, which is removed when the path is dropped.
fn spawn(installation: &Installation, threads: Threads) -> io::Result<(Running, TempPath)> {
    let config = tempfile::Builder::new()
        .prefix("boardroom-katago-")
        .suffix(".cfg")
        .tempfile()?
        .into_temp_path();
    std::fs::write(&config, configuration(threads))?;

    let mut command = Command::new(&installation.program);
    command.arg("analysis").arg("-config").arg(&config);
    command.arg("-model").arg(&installation.network);
    if let Some(human_network) = &installation.human_network {
        command.arg("-human-model").arg(human_network);
    }
    command
        .arg("-quit-without-waiting")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .kill_on_drop(true);
    let watchdog = start_watchdog(&mut command);
    let running = Running {
        child: command.spawn()?,
        installation: installation.clone(),
        _watchdog: watchdog,
    };
    Ok((running, config))
}

/// A search that is repeated finds its positions in the cache, and so goes on where the last one
/// ended. A full cache of this size takes about 400 MB, and up to twice that with ownership.
fn configuration(threads: Threads) -> String {
    let Threads {
        searches,
        in_each_search,
    } = threads;
    let batch = searches * in_each_search;
    format!(
        "reportAnalysisWinratesAs = BLACK\n\
         numAnalysisThreads = {searches}\n\
         numSearchThreadsPerAnalysisThread = {in_each_search}\n\
         nnMaxBatchSize = {batch}\n\
         nnCacheSizePowerOfTwo = 18\n\
         nnMutexPoolSizePowerOfTwo = 14\n"
    )
}

impl Shared {
    /// Runs until the program fails, and then tells all who wait for it.
    async fn serve(
        self: Arc<Self>,
        mut running: Running,
        config: TempPath,
        lines: mpsc::UnboundedReceiver<Value>,
        patience: Duration,
    ) {
        let error = self.converse(&mut running, config, lines, patience).await;
        tracing::warn!(stderr = ?*lock(&self.last_words), "{}", boardroom_room::Message::from(&error));
        self.state
            .send_replace(State::Failed(error, Instant::now()));
        lock(&self.open_queries).clear();
    }

    async fn converse(
        &self,
        running: &mut Running,
        config: TempPath,
        lines: mpsc::UnboundedReceiver<Value>,
        patience: Duration,
    ) -> KataGoError {
        let child = &mut running.child;
        let (Some(input), Some(output), Some(errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            let error = io::Error::from(ErrorKind::BrokenPipe);
            return KataGoError::CannotStart(Cause::new(&error.to_string()));
        };
        let talk = async {
            tokio::select! {
                () = write_lines(input, lines) => Ok(()),
                ended = self.read_replies(output, config) => ended,
                () = self.wait_for_silence(patience) => Err(KataGoError::Silent),
            }
        };
        let mut talk = Box::pin(talk);
        let mut listen = Box::pin(self.read_errors(errors));
        let ended = tokio::select! {
            () = &mut listen => talk.await,
            ended = &mut talk => {
                if ended.is_ok() {
                    let _ = timeout(TIME_FOR_LAST_WORDS, listen).await;
                }
                ended
            }
        };
        match ended {
            Ok(()) => self.reason_for_end(running).await,
            Err(error) => error,
        }
    }

    /// While it starts, its last line says what is wrong. Later that may be an old line of its log.
    async fn reason_for_end(&self, running: &mut Running) -> KataGoError {
        let mut words = lock(&self.last_words).clone();
        if words.is_empty()
            && let Ok(Ok(status)) = timeout(TIME_FOR_LAST_WORDS, running.child.wait()).await
        {
            words = status.to_string();
        }
        // A folder's name may have spaces, by which alone the rest of it would be taken for words.
        let Installation {
            program,
            network,
            human_network,
        } = &running.installation;
        for file in [program, network].into_iter().chain(human_network) {
            words = without_folder_of(file, &words);
        }
        // This is how C++ reports an exception that nothing caught.
        let cause = Cause::new(words.trim_start_matches("what():"));
        match *self.state.borrow() {
            State::Starting => KataGoError::CannotStart(cause),
            _ => KataGoError::Stopped(cause),
        }
    }

    /// Ends with the program's output.
    async fn read_replies(&self, output: ChildStdout, config: TempPath) -> Result<(), KataGoError> {
        let mut output = BufReader::new(output);
        let mut config = Some(config);
        while let Some(line) = read_line(&mut output).await {
            // Graphics drivers print there too.
            if !line.starts_with('{') {
                continue;
            }
            let reply: Reply = serde_json::from_str(&line).map_err(|_| KataGoError::Nonsense)?;
            if reply.id == GREETING {
                drop(config.take());
                self.state.send_replace(State::Ready);
            } else if reply.warning.is_none() {
                self.deliver(reply);
            }
        }
        Ok(())
    }

    fn deliver(&self, reply: Reply) {
        let mut open_queries = lock(&self.open_queries);
        let sender = if reply.is_during_search {
            open_queries.get(&reply.id).cloned()
        } else {
            open_queries.remove(&reply.id)
        };
        if let Some(sender) = sender {
            self.note_sign_of_life();
            lock(&self.last_words).clear();
            let _ = sender.send(reply);
        }
    }

    async fn read_errors(&self, errors: ChildStderr) {
        let mut errors = BufReader::new(errors);
        while let Some(line) = read_line(&mut errors).await {
            // With a new graphics card it tunes itself for minutes, and tells of each step.
            if matches!(*self.state.borrow(), State::Starting) {
                self.note_sign_of_life();
            }
            if !line.is_empty() {
                *lock(&self.last_words) = line;
            }
        }
    }

    async fn wait_for_silence(&self, patience: Duration) {
        loop {
            let is_starting = matches!(*self.state.borrow(), State::Starting);
            if !is_starting && lock(&self.open_queries).is_empty() {
                self.note_sign_of_life();
            }
            let deadline = *lock(&self.last_sign_of_life) + patience;
            if deadline <= Instant::now() {
                return;
            }
            sleep_until(deadline).await;
        }
    }

    fn note_sign_of_life(&self) {
        *lock(&self.last_sign_of_life) = Instant::now();
    }

    fn failure(&self) -> Option<KataGoError> {
        match &*self.state.borrow() {
            State::Failed(error, _) => Some(error.clone()),
            State::Starting | State::Ready => None,
        }
    }
}

/// It never ends. If the program has gone, the end of its output says so.
async fn write_lines(mut input: ChildStdin, mut lines: mpsc::UnboundedReceiver<Value>) {
    while let Some(line) = lines.recv().await {
        let _ = input.write_all(format!("{line}\n").as_bytes()).await;
    }
    std::future::pending().await
}

/// One line, trimmed. A line that is too long comes in parts.
async fn read_line(reader: &mut (impl AsyncBufRead + Unpin)) -> Option<String> {
    let mut line = Vec::new();
    let length = reader
        .take(MAX_LINE_BYTES)
        .read_until(b'\n', &mut line)
        .await
        .ok()?;
    (length > 0).then(|| String::from_utf8_lossy(&line).trim().to_owned())
}

fn without_folder_of(file: &Path, text: &str) -> String {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    text.replace(&*file.to_string_lossy(), &name)
}
