//! The processes under test.

use std::env;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::{Context, Result, bail};
use serde_json::Value;
use tempfile::TempDir;

use crate::players::secret;
use crate::usage;

pub(crate) const BASELINE: &str = "SQLite, the baseline";

/// A server to be measured.
pub(crate) struct Subject {
    pub name: &'static str,
    pub binary: PathBuf,
    pub kind: Kind,
}

pub(crate) enum Kind {
    Relay,
    Sqlite,
    Postgres { url: String, nodes: usize },
}

/// A subject's running nodes.
pub(crate) struct Servers<'a> {
    subject: &'a Subject,
    nodes: Vec<Node>,
    agent: ureq::Agent,
    folder: TempDir,
    /// Counting costs a little, so only the part that needs metrics has them.
    has_metrics: bool,
}

struct Node {
    process: Child,
    port: u16,
    metrics_port: u16,
}

impl<'a> Servers<'a> {
    pub(crate) fn start(subject: &'a Subject) -> Result<Self> {
        Self::start_with(subject, false)
    }

    pub(crate) fn start_with(subject: &'a Subject, has_metrics: bool) -> Result<Self> {
        // The data goes beside this program, since the system's temporary folder may be in memory.
        let folder = TempDir::new_in(env::current_exe()?.parent().context("no folder")?)?;
        let agent = ureq::Agent::config_builder()
            .proxy(None)
            .build()
            .new_agent();
        let mut servers = Self {
            subject,
            nodes: Vec::new(),
            agent,
            folder,
            has_metrics,
        };
        servers.restart()?;
        Ok(servers)
    }

    /// Kills the nodes that run, and starts new ones on the same data.
    pub(crate) fn restart(&mut self) -> Result<()> {
        self.nodes.clear();
        let mut command = Command::new(&self.subject.binary);
        command
            .args(["serve", "--listen", "0", "--no-rate-limit", "--data"])
            .arg(self.folder.path());
        let mut count = 1;
        if let Kind::Postgres { url, nodes } = &self.subject.kind {
            command.args(["--database", url]);
            count = *nodes;
        }
        for _ in 0..count {
            let mut metrics_port = 0;
            if self.has_metrics {
                metrics_port = TcpListener::bind("127.0.0.1:0")?.local_addr()?.port();
                command.env("BOARDROOM_METRICS", metrics_port.to_string());
            }
            let mut node = Node::start(&mut command)
                .with_context(|| format!("cannot start {}", self.subject.name))?;
            node.metrics_port = metrics_port;
            self.nodes.push(node);
        }
        Ok(())
    }

    /// Where SQLite's database is.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// A port for each of a room's two players. They differ if there are two nodes.
    pub(crate) fn ports(&self) -> [u16; 2] {
        [self.nodes[0].port, self.nodes[self.nodes.len() - 1].port]
    }

    /// The port of a node, counting round and round.
    pub(crate) fn port(&self, node: usize) -> u16 {
        self.nodes[node % self.nodes.len()].port
    }

    /// The sum of a counter over all nodes.
    pub(crate) fn counted(&self, name: &str) -> Result<f64> {
        let mut sum = 0.0;
        for node in &self.nodes {
            let url = format!("http://127.0.0.1:{}/metrics", node.metrics_port);
            let text = self.agent.get(url).call()?.into_body().read_to_string()?;
            if let Some(value) = text.lines().find_map(|line| line.strip_prefix(name)) {
                sum += value.trim().parse::<f64>()?;
            }
        }
        Ok(sum)
    }

    pub(crate) fn peak_megabytes(&self) -> Result<f64> {
        Ok(usage::peak_kilobytes(self.nodes[0].process.id())? / 1024.0)
    }

    /// Returns the new room's id.
    pub(crate) fn new_room(&self) -> Result<String> {
        // The relay has a room for any id.
        if matches!(self.subject.kind, Kind::Relay) {
            return Ok(fastrand::u64(..).to_string());
        }
        let answer = self
            .agent
            .post(format!(
                "http://127.0.0.1:{}/api/v1/rooms",
                self.nodes[0].port
            ))
            .header("Authorization", format!("Bearer {}", secret("black")))
            .send(r#"{"game":"board"}"#)?;
        let room: Value = serde_json::from_reader(answer.into_body().into_reader())?;
        Ok(room["id"].as_str().context("no id")?.to_owned())
    }

    pub(crate) fn processor_seconds(&self) -> Result<f64> {
        self.nodes
            .iter()
            .map(|node| usage::processor_seconds(node.process.id()))
            .sum()
    }

    pub(crate) fn resident_kilobytes(&self) -> Result<f64> {
        self.nodes
            .iter()
            .map(|node| usage::resident_kilobytes(node.process.id()))
            .sum()
    }
}

impl Node {
    /// Starts a server, and reads its port from its banner.
    fn start(command: &mut Command) -> Result<Self> {
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()?;
        let banner = BufReader::new(process.stdout.take().context("no output")?);
        // From here on, an error drops the node and so ends the process.
        let mut node = Self {
            process,
            port: 0,
            metrics_port: 0,
        };
        for line in banner.lines() {
            if let Some((_, port)) = line?.split_once("http://127.0.0.1:") {
                node.port = port.parse()?;
                return Ok(node);
            }
        }
        bail!("it ended without printing its address")
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
