//! What clients and the server say to each other, as `docs/api.md` describes it. Add to these types; rename nothing.

mod action;
mod command;
mod contest;
mod message;
mod mines;
mod new_room;
mod patch;
mod refusal;
#[cfg(test)]
mod typescript;
mod view;

pub use action::Action;
pub use command::{At, Command, CounselCommand, Order, StonesCommand};
pub use contest::{Clock, Contest, ContestCommand, ContestStage, Seat, SeatChoice, Span, Wish};
pub use message::{Down, HEARTBEAT, Hello, PROTOCOL, SILENCE, Up};
pub use mines::{
    Advice, Difficulty, Field, MinesCommand, MinesOptions, MinesTable, Mode, NextGame, Replay, Stage, Summary, Sweeper,
};
pub use new_room::{Game, NewRoom, TimeControl};
pub use patch::Patch;
pub use refusal::Refusal;
pub use view::{
    About, ChatLine, Counsel, Count, Fact, Judgement, Layout, Mark, Notes, OutlineNode, People, Person, Position,
    RecordInfo, Role, RoomLink, Shape, StonesTable, Sum, Surface, TableView, View, You,
};

pub use crate::stones::NodeId;
