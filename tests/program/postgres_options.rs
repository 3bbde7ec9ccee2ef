//! Reaching PostgreSQL as its administrators set it up, beside psql on the same URL.

use std::process::Command;
use std::sync::Arc;

use crate::support::{Data, Postgres, Server, boardroom, eventually, say};

/// What the server says as it refuses to start, which must not give the password away.
fn complaint(url: &str) -> String {
    let output = boardroom()
        .args(["serve", "--listen", "0", "--database", url])
        .output()
        .unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && !complaint.contains("hunter2"),
        "{complaint}"
    );
    complaint
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_database_that_cannot_be_used_is_explained_and_left_alone() {
    let postgres = Postgres::start();
    postgres.sql("CREATE SCHEMA boardroom");
    postgres.sql("CREATE TABLE format (version integer); INSERT INTO format VALUES (99)");
    assert!(complaint(&postgres.url()).contains("Install a newer Boardroom"));
    assert_eq!(
        postgres.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'boardroom'"),
        "format"
    );
    postgres.sql("CREATE DATABASE old ENCODING 'LATIN1' TEMPLATE template0");
    assert!(complaint(&postgres.url_of("old")).contains("createdb -E UTF8"));
    assert!(complaint(&format!("{}?sslmode=require", postgres.url())).contains("sslmode=disable"));
    assert!(complaint(&postgres.url().replace("postgres:", "mysql:")).contains("--data"));
    postgres.cluster().crash();
    assert!(
        complaint(&postgres.url()).contains("cannot use PostgreSQL database postgres on 127.0.0.1")
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn tls_is_used_only_with_a_trusted_certificate_and_commits_are_synchronous() {
    let postgres = Arc::new(Postgres::start());
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes \
        -subj /CN=db -days 1 \
        -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE \
        -keyout data/server.key -out data/server.crt";
    let arguments: Vec<&str> = request.split(' ').collect();
    postgres.cluster().run("openssl", &arguments);
    postgres.sql("ALTER SYSTEM SET ssl = on");
    postgres.sql("ALTER SYSTEM SET synchronous_commit = off");
    postgres.cluster().crash();
    postgres.cluster().resume();
    assert!(complaint(&format!("{}?sslmode=require", postgres.url())).contains("sslrootcert"));

    let certificate = postgres.cluster().folder().join("data/server.crt");
    let url = format!("{}?sslrootcert={}", postgres.url(), certificate.display());
    let server = Server::start_on(Data::on(Arc::clone(&postgres)), &["--database", &url]);
    postgres.sql("ALTER TABLE entries ADD CHECK (current_setting('synchronous_commit') = 'on')");
    server.new_room(2, 2);
    let ours =
        "FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE application_name = 'boardroom'";
    assert_eq!(postgres.sql(&format!("SELECT DISTINCT ssl {ours}")), "t");
    assert!(!(server.log() + &server.banner).contains("hunter2"));
}

/// Whether psql, and then Boardroom, can use a URL with these variables.
fn can_connect(url: &str, variables: &[(&str, &str)]) -> [bool; 2] {
    let home = tempfile::tempdir().unwrap();
    let mut psql = Postgres::psql_at(url);
    psql.args(["--no-password", "-c", "SELECT"]);
    let mut ours = boardroom();
    ours.args(["rooms", "--database", url]);
    [psql, ours].map(|mut command: Command| {
        command
            .env("HOME", home.path())
            .envs(variables.iter().copied());
        let output = command.output().unwrap();
        eprintln!("{url}: {}", String::from_utf8_lossy(&output.stderr));
        output.status.success()
    })
}

/// A cluster with Boardroom's tables, which then takes only those whom this rule of `pg_hba.conf`
/// lets in.
fn guarded_by(rule: &str, set_up: impl FnOnce(&Postgres)) -> Arc<Postgres> {
    let postgres = Arc::new(Postgres::start());
    drop(Server::start_on(Data::on(Arc::clone(&postgres)), &[]));
    set_up(&postgres);
    std::fs::write(postgres.cluster().folder().join("data/pg_hba.conf"), rule).unwrap();
    postgres.cluster().crash();
    postgres.cluster().resume();
    postgres
}

fn openssl(postgres: &Postgres, arguments: &str) {
    let arguments: Vec<&str> = arguments.split_whitespace().collect();
    postgres.cluster().run("openssl", &arguments);
}

/// As PostgreSQL's manual makes one: it is an authority, and has only a common name.
fn make_self_signed(postgres: &Postgres, file: &str, name: &str) {
    openssl(
        postgres,
        &format!(
            "req -new -x509 -days 1 -nodes -out {file}.crt -keyout {file}.key -subj /CN={name}"
        ),
    );
}

/// With no `options`, OpenSSL before 3.2 makes one of X.509's first version.
fn make_signed(postgres: &Postgres, file: &str, name: &str, options: &str) {
    openssl(
        postgres,
        &format!("req -new -nodes -out request -keyout {file}.key -subj /CN={name}"),
    );
    openssl(
        postgres,
        &format!(
            "x509 -req -in request -days 1 -CA root.crt -CAkey root.key -out {file}.crt {options}"
        ),
    );
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_password_may_come_from_the_environment() {
    let postgres = guarded_by("host all all 127.0.0.1/32 scram-sha-256", |postgres| {
        postgres.sql("ALTER ROLE club PASSWORD 'hunter2'");
    });
    let bare = postgres.url().replace(":hunter2", "");
    assert_eq!(can_connect(&bare, &[("PGPASSWORD", "hunter2")]), [true; 2]);
    assert_eq!(can_connect(&bare, &[("PGPASSWORD", "wrong")]), [false; 2]);
    assert_eq!(
        can_connect(&postgres.url(), &[("PGPASSWORD", "wrong")]),
        [true; 2]
    );
    assert!(complaint(&bare).contains("PGPASSWORD"));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_self_signed_certificate_is_trusted_if_it_is_the_one_that_is_named() {
    let postgres = guarded_by("hostssl all all 127.0.0.1/32 trust", |postgres| {
        make_self_signed(postgres, "data/server", "localhost");
        make_self_signed(postgres, "impostor", "localhost");
        postgres.sql("ALTER SYSTEM SET ssl = on");
    });
    let folder = postgres.cluster().folder().display();
    for (host, file, mode, is_trusted) in [
        ("127.0.0.1", "data/server", "", true),
        ("127.0.0.1", "data/server", "&sslmode=verify-ca", true),
        ("127.0.0.1", "data/server", "&sslmode=verify-full", false),
        ("localhost", "data/server", "&sslmode=verify-full", true),
        ("localhost", "impostor", "&sslmode=verify-ca", false),
    ] {
        let url = format!(
            "{}?sslrootcert={folder}/{file}.crt{mode}",
            postgres.url().replace("127.0.0.1", host)
        );
        assert_eq!(can_connect(&url, &[]), [is_trusted; 2], "{url}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn an_authority_vouches_for_the_server_and_for_the_client() {
    for server_options in ["", "-extfile extensions"] {
        let postgres = guarded_by("hostssl all all 127.0.0.1/32 cert", |postgres| {
            let extensions = postgres.cluster().folder().join("extensions");
            std::fs::write(extensions, "subjectAltName=DNS:localhost").unwrap();
            make_self_signed(postgres, "root", "Authority");
            // It has the same name, and another key.
            make_self_signed(postgres, "impostor", "Authority");
            make_signed(postgres, "data/server", "localhost", server_options);
            make_signed(postgres, "client", "club", "");
            postgres.sql("ALTER SYSTEM SET ssl = on");
            postgres.sql("ALTER SYSTEM SET ssl_ca_file = '../root.crt'");
        });
        let folder = postgres.cluster().folder().display();
        let [certificate, key] = ["crt", "key"].map(|kind| format!("{folder}/client.{kind}"));
        let identity = format!("&sslcert={certificate}&sslkey={key}");
        for (host, root, mode, identity, is_trusted) in [
            ("127.0.0.1", "root", "verify-ca", &*identity, true),
            ("127.0.0.1", "root", "verify-full", &identity, false),
            ("localhost", "root", "verify-full", &identity, true),
            ("localhost", "impostor", "verify-ca", &identity, false),
            ("localhost", "root", "verify-full", "", false),
        ] {
            let url = postgres.url().replace("127.0.0.1", host);
            let url = format!("{url}?sslmode={mode}&sslrootcert={folder}/{root}.crt{identity}");
            assert_eq!(can_connect(&url, &[]), [is_trusted; 2], "{url}");
        }
        let root = format!("{folder}/root.crt");
        let variables = [
            ("PGSSLMODE", "verify-ca"),
            ("PGSSLROOTCERT", &root),
            ("PGSSLCERT", &certificate),
            ("PGSSLKEY", &key),
        ];
        assert_eq!(can_connect(&postgres.url(), &variables), [true; 2]);
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_role_that_owns_a_ready_made_schema_needs_no_other_right() {
    let postgres = Arc::new(Postgres::start());
    postgres.sql("CREATE ROLE tenant LOGIN; CREATE SCHEMA boardroom AUTHORIZATION tenant");
    let url = postgres.url().replace("club:", "tenant:");
    let start = || Server::start_on(Data::on(Arc::clone(&postgres)), &["--database", &url]);
    let [first, second] = [start(), start()];
    let room = first.new_room(2, 2);
    let mut bob = second.join("bob", &room);
    first.command("ann", &room, 1, say("Hello"));
    bob.catch_up(1);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn of_several_hosts_the_one_that_takes_writes_is_used_and_followed_when_that_changes() {
    let primary = Arc::new(Postgres::start());
    let room = Server::start_on(Data::on(Arc::clone(&primary)), &[]).new_room(2, 2);
    let standby = primary.start_standby();
    let ports = [&standby, &*primary].map(|postgres| postgres.cluster().port);
    assert!(complaint(&standby.url()).contains("standby"));
    let url = format!(
        "postgres://club@127.0.0.1:{},127.0.0.1:{}/postgres",
        ports[0], ports[1]
    );
    let server = Server::start_on(Data::on(Arc::clone(&primary)), &["--database", &url]);
    assert_eq!(server.command("ann", &room, 1, say("Before")).status, 200);
    eventually(|| standby.sql("SELECT max(seq) FROM entries") == "1");

    // The standby still answers, and can be read.
    primary.cluster().crash();
    for _ in 0..3 {
        assert_eq!(server.get("/healthz").status, 503);
    }
    standby.cluster().run("pg_ctl", &["promote", "--wait"]);
    eventually(|| server.get("/healthz").status == 200);
    assert_eq!(
        server.command("ann", &room, 2, say("After")).json()["seq"],
        2
    );

    // Connections that are open stay so when a database is made read-only.
    standby.sql("ALTER SYSTEM SET default_transaction_read_only = on");
    standby.sql("SELECT pg_reload_conf()");
    eventually(|| server.get("/healthz").status == 503);
}
