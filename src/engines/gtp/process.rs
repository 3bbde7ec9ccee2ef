//! An engine's process: one request and one reply at a time, in bounded memory, and nothing left when it is dropped.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::process::Stdio;

use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command};

use super::error::{EngineError, Quote};

const MAX_REPLY_BYTES: u64 = 64 << 10;
/// For each request. Engines write their thoughts to standard error, some kilobytes a move.
const MAX_LOG_BYTES: usize = 8 << 20;
const KEPT_LOG_BYTES: usize = 500;

/// The text after `=`, or after `?` if the engine refuses.
pub(super) type Reply = Result<String, Quote>;

pub(super) struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    log: Log,
    _watchdog: Option<Child>,
}

/// Standard error is read only during a request, so an engine that floods it in between just blocks.
struct Log {
    pipe: ChildStderr,
    tail: Vec<u8>,
}

impl Process {
    pub(super) fn start(program: &Path, arguments: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).kill_on_drop(true);
        let watchdog = watch(&mut command);
        let mut child = command.spawn()?;
        let (Some(input), Some(output), Some(pipe)) = (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(ErrorKind::BrokenPipe.into());
        };
        let log = Log { pipe, tail: Vec::new() };
        Ok(Self { child, input, output: BufReader::new(output), log, _watchdog: watchdog })
    }

    pub(super) fn is_running(&mut self) -> bool {
        matches!(self.child.try_wait(), Ok(None))
    }

    /// The end of what the engine wrote to standard error. It may name the operator's files.
    pub(super) fn last_words(&self) -> String {
        String::from_utf8_lossy(&self.log.tail).trim().to_owned()
    }

    /// After an error, or if the future is dropped, the process is out of step and must not be asked again.
    pub(super) async fn request(&mut self, request: &str) -> Result<Reply, EngineError> {
        let exchange = async {
            // If the engine has gone, what it wrote before says more than the failure to write.
            let _ = self.input.write_all(format!("{request}\n").as_bytes()).await;
            read_reply(&mut self.output).await
        };
        tokio::select! {
            biased;
            () = self.log.overflow() => Err(EngineError::Flooded),
            reply = exchange => reply,
        }
    }
}

impl Log {
    async fn overflow(&mut self) {
        let (mut chunk, mut total) = (vec![0; 8 << 10], 0);
        while total < MAX_LOG_BYTES {
            let Ok(length @ 1..) = self.pipe.read(&mut chunk).await else { return std::future::pending().await };
            total += length;
            self.tail.extend(&chunk[..length]);
            self.tail.drain(..self.tail.len().saturating_sub(KEPT_LOG_BYTES));
        }
    }
}

/// A reply starts with `=` or `?` and ends with an empty line.
async fn read_reply(output: &mut BufReader<ChildStdout>) -> Result<Reply, EngineError> {
    let mut output = output.take(MAX_REPLY_BYTES);
    let mut reply = String::new();
    loop {
        let mut line = Vec::new();
        if output.read_until(b'\n', &mut line).await.is_err() || !line.ends_with(b"\n") {
            return Err(if output.limit() == 0 { EngineError::Flooded } else { EngineError::Died });
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim();
        if !reply.is_empty() && line.is_empty() {
            let text = reply[1..].trim();
            return Ok(if reply.starts_with('=') { Ok(text.to_owned()) } else { Err(Quote::new(text)) });
        } else if !reply.is_empty() || line.starts_with(['=', '?']) {
            reply.extend([line, "\n"]);
        } else if !line.is_empty() && !line.starts_with('#') {
            return Err(EngineError::Nonsense(Quote::new(line)));
        }
    }
}

/// Puts the engine in a new process group, whose leader kills the whole group when its own input closes. That happens
/// when the watchdog is dropped, and also when this program dies, however it dies.
#[cfg(unix)]
fn watch(engine: &mut Command) -> Option<Child> {
    let mut watchdog = Command::new("/bin/sh");
    watchdog.args(["-c", "trap '' HUP INT TERM; read -r _; kill -s KILL -- -$$"]).process_group(0);
    let watchdog = watchdog.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().ok()?;
    engine.process_group(watchdog.id()?.try_into().ok()?);
    Some(watchdog)
}

#[cfg(not(unix))]
fn watch(_: &mut Command) -> Option<Child> {
    None
}
