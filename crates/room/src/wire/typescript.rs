//! Keeps `web/protocol.d.ts` true to the Rust types.

use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::Flip;
use boardroom_games::{Cell, Color, Point};
use ts_rs::{Config, TS};

use super::command::Mine;
use super::*;
use crate::{ClientId, Code, MemberId};

const VIEWS: &str = "export type StonesView = Extract<View, StonesTable>;
export type MinesView = Extract<View, MinesTable>;";

macro_rules! declarations {
    ($($type:ty),* $(,)?) => {{
        let config = Config::new().with_large_int("number");
        [$(format!("export {}\n", <$type>::decl(&config))),*].join("\n")
    }};
}

#[test]
fn the_browsers_types_are_up_to_date() {
    #[rustfmt::skip]
    let declarations = declarations![
        Point, Color, Cell, NodeId, MemberId, ClientId, Code, Refusal,
        NewRoom, Game, Order, At, Mine, Command, StonesCommand,
        Up, Hello, Down, Patch,
        View, Layout, About, You, Role, People, Person, Position, Action, ChatLine, OutlineNode,
        RoomLink, Notes, Mark, Shape, RecordInfo, Fact,
        Surface, Contest, Seat, ContestCommand, SeatChoice, Wish, Flip, TableView, StonesTable,
        ContestStage, Clock, Span, TimeControl, Rules, Goal, Count, Sum, Counsel, CounselCommand, Judgement,
        MinesCommand, NextGame, MinesOptions, Difficulty, Mode, MinesTable, Field, Stage, Sweeper, Summary, Replay, Advice,
    ];
    let command = "UPDATE_PROTOCOL=1 cargo test -p boardroom-room";
    let expected = format!("// Generated from crates/room/src/wire by `{command}`.\n\n{declarations}\n{VIEWS}");
    let expected: String = expected.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../web/protocol.d.ts");
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(path, &expected).unwrap();
    }
    assert!(std::fs::read_to_string(path).unwrap() == expected, "web/protocol.d.ts is stale: run `{command}`");
}
