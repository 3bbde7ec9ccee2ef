//! A PostgreSQL database that belongs to one test.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use tempfile::NamedTempFile;

use super::Running;
use super::cluster::{Cluster, find_program, succeed};

/// `scripts/test` starts one cluster for its whole run, and puts the port in this variable.
const SHARED_PORT: &str = "BOARDROOM_TEST_POSTGRES_PORT";

/// The database that every cluster starts with.
const DEFAULT_DATABASE: &str = "postgres";

pub(crate) struct Postgres {
    port: u16,
    database: String,
    /// `None` if the database is in the shared cluster.
    own_cluster: Option<Cluster>,
}

impl Postgres {
    /// A new database in the shared cluster. Under plain `cargo test` there is no such cluster,
    /// so the test gets its own.
    pub(crate) fn new_database() -> Self {
        let Ok(port) = std::env::var(SHARED_PORT) else {
            return Self::start();
        };
        let port = port.parse().unwrap();
        let database = format!("test_{:016x}", fastrand::u64(..));
        succeed(psql(port, DEFAULT_DATABASE).args(["-c", &format!("CREATE DATABASE {database}")]));
        Self {
            port,
            database,
            own_cluster: None,
        }
    }

    /// A database in a new cluster, for a test that crashes or reconfigures the server.
    pub(crate) fn start() -> Self {
        let cluster = Cluster::start();
        Self {
            port: cluster.port,
            database: DEFAULT_DATABASE.to_owned(),
            own_cluster: Some(cluster),
        }
    }

    /// A hot standby of this test's own cluster.
    pub(crate) fn start_standby(&self) -> Self {
        let cluster = Cluster::start_standby_of(self.cluster());
        Self {
            port: cluster.port,
            database: self.database.clone(),
            own_cluster: Some(cluster),
        }
    }

    pub(crate) fn cluster(&self) -> &Cluster {
        self.own_cluster
            .as_ref()
            .expect("other tests share this cluster: use Postgres::start")
    }

    pub(crate) fn url(&self) -> String {
        url(self.port, &self.database)
    }

    /// The URL of another database in the same cluster.
    pub(crate) fn url_of(&self, database: &str) -> String {
        url(self.port, database)
    }

    /// A session that reads its standard input.
    pub(crate) fn psql(&self) -> Command {
        psql(self.port, &self.database)
    }

    /// psql with nothing but this URL.
    pub(crate) fn psql_at(url: &str) -> Command {
        let mut command = Command::new(find_program("psql"));
        command.args([url, "--no-psqlrc"]);
        command
    }

    /// Returns a session that keeps a table from being written, until it is dropped.
    pub(crate) fn lock(&self, table: &str) -> Running {
        self.begin(&format!("LOCK {table} IN SHARE MODE"))
    }

    /// Runs a statement, then `work`, and only then commits.
    pub(crate) fn commit_after(&self, statement: &str, work: impl FnOnce()) {
        let mut session = self.begin(statement);
        work();
        writeln!(session.0.stdin.take().unwrap(), "COMMIT;").unwrap();
        assert!(session.0.wait().unwrap().success());
    }

    fn begin(&self, statement: &str) -> Running {
        let mut psql = self.psql();
        psql.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut session = Running(psql.spawn().unwrap());
        let input = session.0.stdin.as_mut().unwrap();
        writeln!(input, "BEGIN; {statement}; SELECT 'held';").unwrap();
        let mut answer = String::new();
        let mut output = BufReader::new(session.0.stdout.as_mut().unwrap());
        output.read_line(&mut answer).unwrap();
        assert_eq!(answer, "held\n");
        session
    }

    /// Runs statements, and returns the rows that they select, one on each line.
    pub(crate) fn sql(&self, statements: &str) -> String {
        let output = succeed(self.psql().args(["-c", statements]));
        String::from_utf8(output.stdout).unwrap().trim().to_owned()
    }

    pub(crate) fn run_script(&self, script: &[u8]) {
        let file = NamedTempFile::new().unwrap();
        std::fs::write(&file, script).unwrap();
        succeed(self.psql().arg("-f").arg(file.path()));
    }

    /// How many of this database's sessions are waiting for a lock.
    pub(crate) fn blocked_sessions(&self) -> usize {
        let query = "SELECT count(*) FROM pg_stat_activity \
                     WHERE wait_event_type = 'Lock' AND datname = current_database()";
        self.sql(query).parse().unwrap()
    }
}

impl Drop for Postgres {
    fn drop(&mut self) {
        if self.own_cluster.is_none() {
            // This only saves disk, so a failure is no matter: the whole cluster goes at the end.
            let statement = format!("DROP DATABASE {} WITH (FORCE)", self.database);
            let _ = psql(self.port, DEFAULT_DATABASE)
                .args(["-c", &statement])
                .output();
        }
    }
}

/// The cluster asks for no password. The URL has one so that tests can check that it is not shown.
fn url(port: u16, database: &str) -> String {
    format!("postgres://club:hunter2@127.0.0.1:{port}/{database}")
}

fn psql(port: u16, database: &str) -> Command {
    let mut command = Command::new(find_program("psql"));
    command.arg(url(port, database));
    command.args([
        "--no-psqlrc",
        "--no-align",
        "--tuples-only",
        "--quiet",
        "--set=ON_ERROR_STOP=1",
    ]);
    command.env("PGOPTIONS", "-c search_path=boardroom");
    command
}
