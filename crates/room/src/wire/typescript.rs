//! Keeps the page's generated files true to the Rust types.

use boardroom_games::go::Rules;
use boardroom_games::gomoku::Goal;
use boardroom_games::othello::Flip;
use boardroom_games::record::equipment::Coordinates;
use boardroom_games::{Cell, Color, Point};
use ts_rs::{Config, TS};

use super::*;
use crate::base::{ClientId, MemberId};
use crate::message::Code;

const UPDATE: &str = "UPDATE_PROTOCOL=1 cargo test -p boardroom-room";

const VIEWS: &str = "export type StonesView = Extract<View, StonesTable>;
export type MinesView = Extract<View, MinesTable>;
export type ProblemsView = Extract<View, ProblemsTable>;
export type ClubView = Extract<View, ClubTable>;";

macro_rules! declarations {
    ($($type:ty),* $(,)?) => {{
        let config = Config::new().with_large_int("number");
        [$(format!("export {}\n", <$type>::decl(&config))),*].join("\n")
    }};
}

#[test]
fn the_pages_types_are_up_to_date() {
    #[rustfmt::skip]
    let declarations = declarations![
        Point, Color, Cell, NodeId, MemberId, ClientId, Code, Refusal,
        NewRoom, Rules, Goal, Flip, ClockOptions, Coordinates, Alternation, Tool, PresetInfo,
        Order, At, Mine, Command, RoomCommand, StonesCommand, Shape, SeenMark, Choice, Guess,
        AnalysisCommand,
        ContestCommand, SeatChoice, Wish,
        MinesCommand, NextGame, MinesOptions, Difficulty, Mode,
        Up, Hello, ScratchLine, Down, Patch, OutlineNode,
        View, TableView, Layout, Surface, About, RoomLink, You, Role, People, Person, Action,
        PeopleChange, ChatLine, Listed, Glance, Transfer,
        StonesTable, Position, Count, Sum, Notes, Mark, RecordInfo, Fact, Counsel, Judgement,
        BetterMove, Scratch, Forbidden, Evaluation, EvaluationState, Candidate, WinRate,
        Basis, Explorer, ExplorerState, ExploredMove, ExploredGame,
        Contest, ContestStage, Seat, Team, Clock, Span, Outcome, Reason,
        MinesTable, Field, Stage, Sweeper, Summary, Replay, Advice, BestTime,
        GameResult, Playback, Recap, ClickShare, RecapItem, RecapKind,
        ProblemsCommand, ProblemsTable, ShownProblem, Showing, Line, LineStep, SetInfo, SetOptions,
        Vary, Verdict, Progress, Pupil, Doubt, LineMark,
        ClubCommand, MemberFields, NewTournament, TermsRequest, HandicapRule, System, Attendance, Rank,
        ClubTable, club::ClubInfo, club::Lesson, club::Tournament, club::Me, club::Call,
        club::Challenge, club::Member, club::Board, club::Standing, club::WallBoard, club::Picture,
        club::Racer,
    ];
    let games: Vec<String> = Game::names()
        .iter()
        .map(|name| format!("{name:?}"))
        .collect();
    let games = games.join(" | ");
    check_file(
        "protocol.d.ts",
        &format!("{declarations}\nexport type Game = {games};\n\n{VIEWS}"),
    );
}

#[test]
fn the_pages_list_of_edits_is_up_to_date() {
    let comment = "/** The types of the commands that can lead to another position. */";
    let list = format!("export const EDITS = new Set({:?});", StonesCommand::EDITS);
    check_file("js/net/edits.js", &format!("{comment}\n{list}"));
}

fn check_file(name: &str, body: &str) {
    let mut expected = format!("// Generated from crates/room by `{UPDATE}`.\n\n");
    for line in body.lines() {
        expected.push_str(line.trim_end());
        expected.push('\n');
    }
    let path = format!("{}/../../web/{name}", env!("CARGO_MANIFEST_DIR"));
    if std::env::var_os("UPDATE_PROTOCOL").is_some() {
        std::fs::write(&path, &expected).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap() == expected,
        "web/{name} is stale: run `{UPDATE}`"
    );
}
