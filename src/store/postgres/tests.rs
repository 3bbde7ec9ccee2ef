//! The migration runner on a real PostgreSQL, with migrations that do more than ours do so far.

#[allow(dead_code, reason = "the program's tests use the rest")]
#[path = "../../../tests/program/support/cluster.rs"]
mod cluster;

use std::net::TcpListener;

use tokio_postgres::{Client, NoTls};

use super::schema;
use crate::store::format::Migration;
use cluster::Cluster;

const ADD_CLUBS: Migration =
    postgres("CREATE TABLE clubs (name text); INSERT INTO clubs VALUES ('first')");
const ADD_A_CLUB: Migration = postgres("INSERT INTO clubs VALUES ('second')");
const FAIL_HALF_WAY: Migration =
    postgres("DROP TABLE pulses; INSERT INTO nowhere VALUES (1); DROP TABLE entries");

const fn postgres(statements: &'static str) -> Migration {
    Migration {
        sqlite: "",
        postgres: statements,
    }
}

/// The cluster asks its parent module for a port.
fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap()
        .port()
}

async fn text(client: &Client, query: &str) -> String {
    client.query_one(query, &[]).await.unwrap().get(0)
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn migrations_run_once_and_in_order_and_one_that_fails_half_way_undoes_them_all() {
    let cluster = Cluster::start();
    let url = format!("postgres://club@127.0.0.1:{}/postgres", cluster.port);
    let (mut client, connection) = tokio_postgres::connect(&url, NoTls).await.unwrap();
    tokio::spawn(connection);
    client.batch_execute(schema::SETTINGS).await.unwrap();
    let version = "SELECT version::text FROM format";
    let tables = "SELECT string_agg(tablename, ',' ORDER BY tablename) FROM pg_tables \
                  WHERE schemaname = 'boardroom'";
    schema::prepare_for_writing(&mut client, &[]).await.unwrap();

    let error = schema::prepare_for_writing(&mut client, &[ADD_CLUBS, FAIL_HALF_WAY])
        .await
        .unwrap_err();
    assert!(format!("{error:#}").contains("nowhere"), "{error:#}");
    assert_eq!(text(&client, version).await, "1");
    assert_eq!(text(&client, tables).await, "entries,format,pulses,rooms");

    schema::prepare_for_writing(&mut client, &[ADD_CLUBS])
        .await
        .unwrap();
    schema::prepare_for_writing(&mut client, &[ADD_CLUBS, ADD_A_CLUB])
        .await
        .unwrap();
    schema::prepare_for_writing(&mut client, &[ADD_CLUBS, ADD_A_CLUB])
        .await
        .unwrap();
    assert_eq!(text(&client, version).await, "3");
    let clubs = "SELECT string_agg(name, ',' ORDER BY name) FROM clubs";
    assert_eq!(text(&client, clubs).await, "first,second");
}
