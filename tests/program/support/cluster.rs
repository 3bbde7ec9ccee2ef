//! A PostgreSQL server that belongs to one test, which may crash or reconfigure it.

use std::os::unix::fs::{MetadataExt, chown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

use super::free_port;

/// PostgreSQL refuses to run as root, so root runs it as this user and group.
const NOBODY: u32 = 65534;

pub(crate) struct Cluster {
    folder: TempDir,
    pub port: u16,
}

impl Cluster {
    pub(super) fn start() -> Self {
        let cluster = Self::empty();
        cluster.run(
            "initdb",
            &[
                "--no-sync",
                "--auth=trust",
                "--username=club",
                "--encoding=UTF8",
                "--no-locale",
            ],
        );
        cluster.resume();
        cluster
    }

    pub(super) fn start_standby_of(primary: &Self) -> Self {
        let cluster = Self::empty();
        let source = format!("--dbname=postgres://club@127.0.0.1:{}", primary.port);
        let options = [
            "--pgdata=data",
            "--write-recovery-conf",
            "--checkpoint=fast",
            "--no-sync",
            &source,
        ];
        cluster.run("pg_basebackup", &options);
        cluster.resume();
        cluster
    }

    fn empty() -> Self {
        let folder = TempDir::new().unwrap();
        let is_root = folder.path().metadata().unwrap().uid() == 0;
        if is_root {
            chown(&folder, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        Self {
            folder,
            port: free_port(),
        }
    }

    /// The server's files are in `data` inside this folder.
    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Stops it as if its power were cut: it recovers from its log when it resumes.
    pub(crate) fn crash(&self) {
        self.run("pg_ctl", &["stop", "--mode=immediate"]);
    }

    pub(crate) fn resume(&self) {
        let options = format!("-p {} -h 127.0.0.1 -k '' -c shared_buffers=16MB", self.port);
        self.run(
            "pg_ctl",
            &["start", "--wait", "--log=log", "--options", &options],
        );
    }

    /// Runs a program in the cluster's folder, as the cluster's user.
    pub(crate) fn run(&self, program: &str, arguments: &[&str]) {
        succeed(self.command(program).args(arguments));
    }

    fn command(&self, program: &str) -> Command {
        let owner = self.folder().metadata().unwrap();
        let mut command = Command::new(find_program(program));
        command
            .current_dir(self.folder())
            .env("PGDATA", "data")
            .uid(owner.uid())
            .gid(owner.gid());
        command
    }
}

impl Drop for Cluster {
    fn drop(&mut self) {
        // It may have been crashed already.
        let _ = self
            .command("pg_ctl")
            .args(["stop", "--mode=immediate"])
            .output();
    }
}

/// Debian keeps PostgreSQL's programs off the path, in a folder for each version.
pub(super) fn find_program(name: &str) -> PathBuf {
    let Ok(versions) = std::fs::read_dir("/usr/lib/postgresql") else {
        return PathBuf::from(name);
    };
    let candidates = versions.map(|version| version.unwrap().path().join("bin").join(name));
    let newest = candidates.filter(|path| path.exists()).max();
    newest.unwrap_or(PathBuf::from(name))
}

/// Runs a command, and fails the test with its complaint if it fails.
pub(super) fn succeed(command: &mut Command) -> Output {
    let output = command
        .output()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    output
}
