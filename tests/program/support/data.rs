//! Where a test's server keeps its rooms.

use std::path::Path;
use std::process::Command;
use std::sync::Arc;

use rusqlite::Connection;
use rusqlite::types::Value;
use tempfile::TempDir;

use super::{Postgres, boardroom};

/// A clone stands for the same store, which goes with the last of them.
#[derive(Clone)]
pub(crate) struct Data {
    folder: Arc<TempDir>,
    /// `None` if the store is SQLite, in the folder.
    pub postgres: Option<Arc<Postgres>>,
}

impl Data {
    /// SQLite, or PostgreSQL if `BOARDROOM_TEST_STORE` is `postgres`.
    pub(crate) fn new() -> Self {
        if std::env::var("BOARDROOM_TEST_STORE").is_ok_and(|store| store == "postgres") {
            Self::postgres()
        } else {
            Self::sqlite()
        }
    }

    pub(crate) fn sqlite() -> Self {
        Self {
            folder: Arc::new(TempDir::new().unwrap()),
            postgres: None,
        }
    }

    pub(crate) fn postgres() -> Self {
        Self::on(Arc::new(Postgres::new_database()))
    }

    pub(crate) fn on(postgres: Arc<Postgres>) -> Self {
        Self {
            folder: Arc::new(TempDir::new().unwrap()),
            postgres: Some(postgres),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// `boardroom` with these arguments, on this data.
    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = boardroom();
        command.args(arguments).arg("--data").arg(self.folder());
        if let Some(postgres) = &self.postgres {
            command.env("BOARDROOM_DATABASE", postgres.url());
        }
        command
    }

    pub(crate) fn execute(&self, statements: &str) {
        self.execute_either(statements, statements);
    }

    pub(crate) fn execute_either(&self, for_sqlite: &str, for_postgres: &str) {
        if let Some(postgres) = &self.postgres {
            postgres.sql(for_postgres);
        } else {
            self.open_sqlite().execute_batch(for_sqlite).unwrap();
        }
    }

    /// Selects one column, and returns a line for each row.
    pub(crate) fn query(&self, query: &str) -> String {
        if let Some(postgres) = &self.postgres {
            return postgres.sql(query);
        }
        let database = self.open_sqlite();
        let mut statement = database.prepare(query).unwrap();
        let mut rows = statement.query([]).unwrap();
        let mut lines = Vec::new();
        while let Some(row) = rows.next().unwrap() {
            match row.get(0).unwrap() {
                Value::Integer(number) => lines.push(number.to_string()),
                Value::Text(text) => lines.push(text),
                other => panic!("neither a number nor text: {other:?}"),
            }
        }
        lines.join("\n")
    }

    /// Holds a lock while `work` runs, so that no entry can be committed.
    pub(crate) fn holding_up_writes(&self, work: impl FnOnce()) {
        if let Some(postgres) = &self.postgres {
            let _session = postgres.lock("entries");
            work();
        } else {
            let database = self.open_sqlite();
            database.execute_batch("BEGIN IMMEDIATE").unwrap();
            work();
        }
    }

    pub(crate) fn open_sqlite(&self) -> Connection {
        Connection::open(self.folder().join("boardroom.db")).unwrap()
    }
}
