//! The commands for a board with stones, outside a game between two sides.

use boardroom_games::record::equipment::Coordinates;
use boardroom_games::{Cell, Color, Point};
use serde::{Deserialize, Serialize};

use super::{
    Guess, Stones, authoring, counting, equipment, facts, free_board, refereed, scratch, selection,
    unseen,
};
use crate::base::{Alternation, MemberId, NodeId};
use crate::log::{Amendment, Choice, StonesEvent};
use crate::message;
use crate::message::{Code, Refusal};
use crate::rules::line_marks::LineMark;
use crate::tree::marks::{SeenMark, Shape};
use crate::tree::{Act, At, Reach, amendments, branches};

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
    /// What an opening rule asks for in place of a move. The other fields are as in `play`.
    Choose {
        choice: Choice,
        after: NodeId,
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
    /// Moves several stones at once, each from the first point of a pair to the second. With no
    /// second, it goes over the edge and into its lid.
    MoveStones {
        moves: Vec<(Point, Option<Point>)>,
        /// The rows that the sender saw. With them, no other stone is touched.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Vec<String>>,
    },
    /// Puts these stones in the lids.
    TakeOff {
        points: Vec<Point>,
        /// As in `move_stones`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Vec<String>>,
    },
    /// Gives these stones the other colour.
    TurnOver {
        points: Vec<Point>,
        /// As in `move_stones`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Vec<String>>,
    },
    /// Puts a stone of this colour from its lid on an empty point.
    PutBack {
        point: Point,
        color: Color,
    },
    /// Lays the first position out again.
    StartAgain {
        /// As in `move_stones`.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        was: Option<Vec<String>>,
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
    /// Sets these points up in this position itself, and keeps the lines that follow it.
    Mend {
        stones: Vec<(Point, Cell)>,
    },
    /// Marks the line that leads here as a problem's right or wrong one, or as neither.
    MarkLine {
        mark: Option<LineMark>,
    },
    Captures {
        on: bool,
    },
    /// Changes how the free board is laid out. What is not given stays as it is.
    Equip {
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        squares: Option<bool>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        coordinates: Option<Coordinates>,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        alternate: Option<Alternation>,
    },
    /// Draws the sender's colour for a game on the free board.
    Nigiri {
        guess: Guess,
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
    pub const EDITS: [&str; 16] = [
        "play",
        "choose",
        "set",
        "set_up",
        "drag",
        "move_stones",
        "take_off",
        "turn_over",
        "put_back",
        "start_again",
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
            Self::Play { game, .. } | Self::Choose { game, .. } | Self::Dead { game, .. } => game,
            _ => None,
        }
    }

    /// What it does for the side whose turn it is, and the node that it answers.
    pub(crate) fn act(&self) -> Option<(Act, NodeId)> {
        match *self {
            Self::Play { point, after, .. } => Some((Act::Move(point), after)),
            Self::Choose { choice, after, .. } => Some((Act::Choose(choice), after)),
            _ => None,
        }
    }

    /// Whether it changes the position in a way that no referee would allow.
    pub(super) fn is_free_edit(&self) -> bool {
        matches!(
            self,
            Self::Set { .. }
                | Self::Drag { .. }
                | Self::MoveStones { .. }
                | Self::TakeOff { .. }
                | Self::TurnOver { .. }
                | Self::PutBack { .. }
                | Self::StartAgain { .. }
                | Self::Pass { .. }
                | Self::Clear { .. }
        )
    }

    pub(crate) fn check_fits(&self, stones: &Stones) -> Result<(), Refusal> {
        let is_for_free_board = self.is_free_edit()
            || matches!(
                self,
                Self::Captures { .. } | Self::Equip { .. } | Self::Nigiri { .. }
            );
        if is_for_free_board && stones.referee().is_some() {
            return Err(Code::Conflict.because(message!("has-a-referee")));
        }
        Ok(())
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
    command.check_fits(stones)?;
    unseen::check(stones, site, command)?;
    match *command {
        StonesCommand::Play { point, after, .. } => {
            refereed::act_in_study(stones, site, Act::Move(point), after)
        }
        StonesCommand::Choose { choice, after, .. } => {
            refereed::act_in_study(stones, site, Act::Choose(choice), after)
        }
        StonesCommand::Set { point, cell, .. } => {
            free_board::set(site, point, cell, stones.has_captures)
        }
        StonesCommand::SetUp { point, cell, .. } => free_board::set_up(site, point, cell),
        StonesCommand::Mend { stones: ref wanted } => authoring::mend(stones, site, wanted),
        StonesCommand::MarkLine { mark } => authoring::mark_line(site, mark),
        StonesCommand::Drag { from, to, .. } => selection::move_stones(site, &[(from, Some(to))]),
        StonesCommand::MoveStones { ref moves, .. } => selection::move_stones(site, moves),
        StonesCommand::TakeOff { ref points, .. } => selection::take_off(site, points),
        StonesCommand::TurnOver { ref points, .. } => selection::turn_over(site, points),
        StonesCommand::PutBack { point, color } => free_board::put_back(site, point, color),
        StonesCommand::StartAgain { .. } => free_board::start_again(site),
        StonesCommand::Pass { color } => {
            let color = color.unwrap_or_else(|| stones.line_to(site.node, &site.board).due);
            free_board::pass(site, color)
        }
        StonesCommand::Clear { .. } => free_board::clear(site),
        StonesCommand::Undo { .. } => {
            let reach = if is_refereed {
                Reach::LastMove
            } else if stones.equipment.preset.is_some() {
                Reach::WholeEdits
            } else {
                Reach::Cells
            };
            let events = stones.undo_lists.of(member).undo(site, reach, since)?;
            authoring::mend_if_needed(stones, site, events)
        }
        StonesCommand::Redo { .. } if is_refereed => {
            let judge = |act| refereed::judge(stones, site, act).ok();
            stones.undo_lists.of(member).redo(site, Some(&judge), since)
        }
        StonesCommand::Redo { .. } => {
            let events = stones.undo_lists.of(member).redo(site, None, since)?;
            authoring::mend_if_needed(stones, site, events)
        }
        StonesCommand::Show => Ok(vec![StonesEvent::Shown(site.node)]),
        StonesCommand::ShareLine { ref commands } => scratch::share(stones, site, commands),
        StonesCommand::Promote => Ok(vec![StonesEvent::Promoted(site.node)]),
        StonesCommand::RemoveBranch => branches::remove(tree, site.node),
        StonesCommand::RestoreBranch { node } => branches::restore(site, node),
        StonesCommand::Captures { on } => Ok(vec![StonesEvent::Captures(on)]),
        StonesCommand::Equip {
            squares,
            coordinates,
            alternate,
        } => Ok(equipment::change(stones, squares, coordinates, alternate)),
        // The table draws, since that takes a name and chance. A scratch line has neither.
        StonesCommand::Nigiri { .. } => Err(scratch::not_for_scratch()),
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
        StonesCommand::Fact { ref name, ref text } => facts::set(stones, name, text),
        StonesCommand::Count { on } => counting::set_counted(stones, site.node, on),
        StonesCommand::Dead { point, dead, .. } => {
            counting::set_dead(stones, site.node, point, dead)
        }
    }
}
