//! The commands for a board with stones, outside a game between two sides.

use boardroom_games::{Cell, Color, Point};
use serde::{Deserialize, Serialize};

use super::{Stones, counting, facts, free_board, refereed, scratch, unseen};
use crate::base::{MemberId, NodeId};
use crate::log::{Amendment, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::tree::marks::{SeenMark, Shape};
use crate::tree::{At, amendments, branches};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(tag = "type", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum StonesCommand {
    /// A refereed move, or with no point a pass. It names the node that it answers, so a stale one
    /// is refused.
    Play {
        #[serde(deserialize_with = "Option::deserialize")]
        point: Option<Point>,
        after: NodeId,
        /// The number of the game that it is meant for, so that a late one is not taken for study.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        game: Option<usize>,
    },
    /// Makes a point hold this, whatever was there.
    Set {
        point: Point,
        cell: Cell,
        /// What the sender saw there. With it, no other stone is replaced.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Cell>,
    },
    Drag {
        from: Point,
        to: Point,
        /// What the sender saw on the two points. With it, no other stone is moved or replaced.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<[Cell; 2]>,
    },
    Clear {
        /// The rows that the sender saw. With them, no other stone is cleared.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Vec<String>>,
    },
    Undo {
        /// The number of this client's command that it is for. Nothing older is then undone.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        of: Option<u64>,
    },
    Redo {
        /// The number of this client's undo that it is for.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        of: Option<u64>,
    },
    /// Moves the shared position to `at`.
    Show,
    /// Adds a scratch line at `at`, and takes everyone to its end.
    ShareLine {
        commands: Vec<StonesCommand>,
    },
    Pass {
        /// Without it, whoever is next.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        color: Option<Color>,
    },
    /// Like `set`, but never a move, and a run of them shares one node.
    SetUp {
        point: Point,
        cell: Cell,
        /// As in `set`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Cell>,
    },
    Captures {
        on: bool,
    },
    Comment {
        text: String,
        /// The comment that the sender edited. If it has changed since, the two are merged.
        #[cfg_attr(test, ts(optional))]
        was: Option<String>,
    },
    Mark {
        point: Point,
        shape: Option<Shape>,
        #[cfg_attr(test, ts(optional))]
        label: Option<String>,
        /// With it, no other mark is replaced.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<SeenMark>,
    },
    Arrow {
        from: Point,
        to: Point,
        present: bool,
    },
    ToPlay {
        color: Option<Color>,
    },
    /// Sets one of the view's `facts`.
    Fact {
        name: String,
        text: String,
    },
    Promote,
    RemoveBranch,
    /// Brings back the removed branch that starts at `node`.
    RestoreBranch {
        node: NodeId,
    },
    /// Counts a position of Go, or stops.
    Count {
        on: bool,
    },
    /// Makes the group on a point dead or alive, in the count.
    Dead {
        point: Point,
        dead: bool,
        /// As in `play`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        game: Option<usize>,
    },
}

impl StonesCommand {
    /// The types of the commands that can lead to another position. The page's copy is generated.
    pub const EDITS: [&str; 10] = [
        "play",
        "set",
        "set_up",
        "drag",
        "pass",
        "clear",
        "undo",
        "redo",
        "restore_branch",
        "share_line",
    ];

    pub fn is_edit(&self) -> bool {
        Self::EDITS.contains(&self.into())
    }

    /// The game that it is meant for, if it names one.
    pub(crate) fn game(&self) -> Option<usize> {
        match *self {
            Self::Play { game, .. } | Self::Dead { game, .. } => game,
            _ => None,
        }
    }

    fn is_for_free_board_only(&self) -> bool {
        matches!(
            self,
            Self::Set { .. }
                | Self::Drag { .. }
                | Self::Pass { .. }
                | Self::Clear { .. }
                | Self::Captures { .. }
        )
    }
}

/// An undo or a redo reaches nothing from before the entry `since`.
pub(crate) fn decide(
    stones: &Stones,
    member: MemberId,
    command: &StonesCommand,
    at: Option<At>,
    since: u64,
) -> Result<Vec<StonesEvent>, Refusal> {
    let site = &stones.site(member, at)?;
    let tree = &stones.tree;
    let is_refereed = stones.referee().is_some();
    if is_refereed && command.is_for_free_board_only() {
        return Err(Code::Conflict.because(message!("has-a-referee")));
    }
    unseen::check(stones, site, command)?;
    match *command {
        StonesCommand::Play { point, after, .. } => {
            refereed::play_in_study(stones, site, point, after)
        }
        StonesCommand::Set { point, cell, .. } => {
            free_board::set(site, point, cell, stones.has_captures)
        }
        StonesCommand::SetUp { point, cell, .. } => free_board::set_up(site, point, cell),
        StonesCommand::Drag { from, to, .. } => free_board::drag(site, from, to),
        StonesCommand::Pass { color } => {
            let color = color.unwrap_or_else(|| stones.line_to(site.node, &site.board).due);
            free_board::pass(site, color)
        }
        StonesCommand::Clear { .. } => free_board::clear(site),
        StonesCommand::Undo { .. } => stones.undo_lists.of(member).undo(site, is_refereed, since),
        StonesCommand::Redo { .. } if is_refereed => {
            let judge = |point| refereed::judge(stones, site, point).ok();
            stones.undo_lists.of(member).redo(site, Some(&judge), since)
        }
        StonesCommand::Redo { .. } => stones.undo_lists.of(member).redo(site, None, since),
        StonesCommand::Show => Ok(vec![StonesEvent::Shown(site.node)]),
        StonesCommand::ShareLine { ref commands } => scratch::share(stones, site, commands),
        StonesCommand::Promote => Ok(vec![StonesEvent::Promoted(site.node)]),
        StonesCommand::RemoveBranch => branches::remove(tree, site.node),
        StonesCommand::RestoreBranch { node } => branches::restore(site, node),
        StonesCommand::Captures { on } => Ok(vec![StonesEvent::Captures(on)]),
        StonesCommand::Comment { ref text, ref was } => {
            amendments::comment(site, text, was.as_deref())
        }
        StonesCommand::Mark {
            point,
            shape,
            ref label,
            ..
        } => amendments::mark(site, point, shape, label.as_deref()),
        StonesCommand::Arrow { from, to, present } => amendments::arrow(site, from, to, present),
        StonesCommand::ToPlay { .. } if is_refereed && !tree[site.node].is_end() => {
            Err(Code::Conflict.because(message!("turn-is-fixed")))
        }
        StonesCommand::ToPlay { color } => {
            Ok(amendments::amend(tree, site.node, Amendment::ToPlay(color)))
        }
        StonesCommand::Fact { ref name, ref text } => facts::set(tree, name, text),
        StonesCommand::Count { on } => counting::set_counted(stones, site.node, on),
        StonesCommand::Dead { point, dead, .. } => {
            counting::set_dead(stones, site.node, point, dead)
        }
    }
}
