//! What clients and the server say to each other, as `docs/api.md` describes it. Add to these
//! types; rename nothing.
//!
//! A command is defined beside the code that decides it, and only gathered here.

mod action;
mod analysis;
pub mod club;
mod contest;
mod explorer;
mod glance;
mod mines;
mod patch;
mod people;
mod preset;
mod problems;
mod refusal;
mod socket;
mod stones;
mod transfer;
#[cfg(test)]
mod typescript;
mod view;

pub use action::Action;
pub use analysis::{Basis, Candidate, Evaluation, EvaluationState, WinRate};
pub use club::ClubTable;
pub use contest::{Clock, Contest, ContestStage, Outcome, Seat, Span, Team};
pub use explorer::{ExploredGame, ExploredMove, Explorer, ExplorerState};
pub use glance::{Glance, Listed};
pub use mines::{
    Advice, BestTime, ClickShare, Field, GameResult, MinesTable, Playback, Recap, RecapItem,
    RecapKind, Replay, Stage, Summary, Sweeper,
};
pub use patch::Patch;
pub use people::{People, PeopleChange, Person};
pub use preset::PresetInfo;
pub use problems::{
    Doubt, Line, LineStep, ProblemsTable, Progress, Pupil, SetInfo, Showing, ShownProblem,
};
pub use refusal::Refusal;
pub use socket::{Down, HEARTBEAT, Hello, PROTOCOL, SILENCE, ScratchLine, Up};
pub use stones::{
    BetterMove, Counsel, Count, Fact, Forbidden, Judgement, Mark, Notes, OutlineNode, Position,
    RecordInfo, Scratch, StonesTable, Sum,
};
pub use transfer::Transfer;
pub use view::{About, ChatLine, Layout, Role, RoomLink, Surface, TableView, View, You};

pub use crate::analysis::AnalysisCommand;
pub use crate::base::{Alternation, NodeId, Rank, Tool};
pub use crate::club::{ClubCommand, MemberFields, NewTournament, TermsRequest};
pub use crate::contest::{ClockOptions, ContestCommand, SeatChoice};
pub use crate::log::{
    Attendance, Choice, HandicapRule, Mode, Reason, SetOptions, System, Vary, Verdict, Wish,
};
pub use crate::mines::{Difficulty, MinesCommand, MinesOptions, NextGame};
pub use crate::problems::ProblemsCommand;
pub use crate::request::{Game, NewRoom};
pub use crate::room::{Command, Order, RoomCommand};
pub use crate::rules::GameOptions;
pub use crate::rules::line_marks::LineMark;
pub use crate::stones::{Guess, StonesCommand};
pub use crate::tree::marks::{SeenMark, Shape};
pub use crate::tree::{At, Mine};
