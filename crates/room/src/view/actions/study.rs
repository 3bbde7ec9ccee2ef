//! What is offered on the free board, in study, and of engines' advice.

use boardroom_games::Color;

use super::{Offers, with_color};
use crate::analysis::{self, AnalysisCommand, Engine};
use crate::base::{MemberId, NodeId};
use crate::contest::PlayedLine;
use crate::log::Choice;
use crate::message;
use crate::room::BoardTable;
use crate::stones::{Stones, StonesCommand, counting};
use crate::tree::branches;
use crate::view::board::Seen;
use crate::view::cache::Scene;

/// What one viewer may do. It is worked out for each of them after every move, and seldom changes,
/// so it holds only what is quick to make and to compare.
#[derive(Default, PartialEq)]
pub(in crate::view) struct Study {
    may_undo: bool,
    may_redo: bool,
    may_pass_freely: bool,
    /// Whether the count can be turned on, or off.
    count: Option<bool>,
    may_clear: bool,
    may_start_again: bool,
    may_promote: bool,
    may_remove_branch: bool,
    branch_to_restore: Option<NodeId>,
    /// The node that a refereed pass is to name.
    pass_after: Option<NodeId>,
    /// What an opening rule lets a side choose, and the node that the choice is to name.
    choices: Option<(Color, &'static [Choice], NodeId)>,
    may_review: bool,
    /// Whether the values can be turned on, or off.
    values: Option<bool>,
    /// The same for KataGo's evaluation.
    evaluation: Option<bool>,
    /// The places among the room's engines of those that can be asked.
    advisers: Vec<usize>,
}

impl Study {
    pub(super) fn allow_edits(&mut self, stones: &Stones, member: MemberId, scene: &Scene) {
        let tree = &stones.tree;
        let node = scene.position.node;
        let undo_list = stones.undo_lists.of(member);
        self.may_undo = undo_list.may_undo(tree, member, node, stones.referee().is_some());
        self.may_redo = undo_list.may_redo();
        self.allow_position_edits(stones, scene, node);
        self.may_start_again = stones.referee().is_none() && scene.has_left_start;
        self.may_promote = tree[node].is_in_variation;
        self.may_remove_branch = node != NodeId::ROOT;
        self.branch_to_restore = branches::last_removed(tree);
    }

    /// Takes away the edits that would change it.
    pub(super) fn keep_played_line(
        &mut self,
        played: PlayedLine,
        stones: &Stones,
        member: MemberId,
        node: NodeId,
    ) {
        if played.has(node) {
            let undo_list = stones.undo_lists.of(member);
            self.may_undo &= !undo_list.would_retract(&stones.tree, member, node);
            self.may_remove_branch = false;
        }
        self.may_promote &= !played.is_left_by(node);
    }

    /// Each of these commands is to be added to the scratch line that starts at `start`.
    pub(super) fn allow_scratch_edits(&mut self, seen: &Seen, start: NodeId, may_count: bool) {
        self.allow_position_edits(seen.stones, &seen.scene, start);
        if !may_count && self.count == Some(true) {
            self.count = None;
        }
    }

    /// `after` is how a command is to name the scene's node.
    fn allow_position_edits(&mut self, stones: &Stones, scene: &Scene, after: NodeId) {
        let node = scene.position.node;
        let is_free_board = stones.referee().is_none();
        self.may_pass_freely = is_free_board;
        self.may_clear = is_free_board && (scene.has_stones || scene.position.lids != [0, 0]);
        if stones.dead_at(node).is_some() {
            self.count = Some(false);
        } else if scene.has_stones && counting::is_counted(stones) {
            self.count = Some(true);
        }
        self.pass_after = may_pass(stones, node).then_some(after);
        if let Some(turn) = scene.turn
            && !turn.choices.is_empty()
        {
            self.choices = Some((turn.color, turn.choices, after));
        }
    }

    pub(super) fn allow_values_and_review(&mut self, table: &BoardTable, engines: &[Engine]) {
        let BoardTable {
            stones, analysis, ..
        } = table;
        if !analysis::is_evaluated(stones, engines) {
            return;
        }
        self.may_review = table.running_contest().is_none()
            && analysis.reviewing.is_none()
            && analysis.lacks_review(stones);
        if analysis::has_katago(stones, engines) {
            self.evaluation = Some(analysis.valuing.is_none());
            return;
        }
        self.values = Some(analysis.valuing.is_none());
    }

    pub(super) fn allow_suggestions(&mut self, stones: &Stones, engines: &[Engine]) {
        // Beside KataGo's evaluation, our own engine has nothing to add.
        let has_katago = analysis::has_katago(stones, engines);
        for (place, engine) in engines.iter().enumerate() {
            let is_outdone = has_katago && engine.is_built_in();
            if engine.gives_advice() && engine.can_play(stones) && !is_outdone {
                self.advisers.push(place);
            }
        }
    }

    /// Adds an action for all that is allowed.
    pub(super) fn add_to(&self, offers: &mut Offers, engines: &[Engine]) {
        self.add_edits(offers);
        self.add_branch_edits(offers);
        if let Some(after) = self.pass_after {
            add_refereed_pass(offers, after);
        }
        if let Some((side, choices, after)) = self.choices {
            add_choices(offers, side, choices, after);
        }
        self.add_analysis(offers, engines);
    }

    fn add_edits(&self, offers: &mut Offers) {
        if self.may_undo {
            let undo = StonesCommand::Undo { of: None };
            offers.add("undo", message!("action-undo"), undo);
        }
        if self.may_redo {
            let redo = StonesCommand::Redo { of: None };
            offers.add("redo", message!("action-redo"), redo);
        }
        if self.may_pass_freely {
            let pass = StonesCommand::Pass { color: None };
            offers.add("pass", message!("action-pass"), pass);
        }
        if let Some(on) = self.count {
            let (id, label) = if on {
                ("count", message!("action-count"))
            } else {
                ("stop_counting", message!("action-stop-counting"))
            };
            offers.add(id, label, StonesCommand::Count { on });
        }
        if self.may_clear {
            let clear = StonesCommand::Clear { was: None };
            offers.add("clear", message!("action-clear"), clear);
        }
        if self.may_start_again {
            let start_again = StonesCommand::StartAgain { was: None };
            offers.add("start_again", message!("action-start-again"), start_again);
        }
    }

    fn add_branch_edits(&self, offers: &mut Offers) {
        if self.may_promote {
            let promote = StonesCommand::Promote;
            offers.add("promote", message!("action-promote"), promote);
        }
        if self.may_remove_branch {
            let remove = StonesCommand::RemoveBranch;
            offers.add("remove_branch", message!("action-remove-branch"), remove);
        }
        if let Some(node) = self.branch_to_restore {
            let restore = StonesCommand::RestoreBranch { node };
            offers.add("restore_branch", message!("action-restore-branch"), restore);
        }
    }

    fn add_analysis(&self, offers: &mut Offers, engines: &[Engine]) {
        if self.may_review {
            offers.add("review", message!("action-review"), AnalysisCommand::Review);
        }
        if let Some(on) = self.values {
            let (id, label) = if on {
                ("show_values", message!("action-show-values"))
            } else {
                ("hide_values", message!("action-hide-values"))
            };
            offers.add(id, label, AnalysisCommand::Values { on });
        }
        if let Some(on) = self.evaluation {
            let (id, label) = if on {
                ("show_values", message!("action-show-evaluation"))
            } else {
                ("hide_values", message!("action-hide-evaluation"))
            };
            offers.add(id, label, AnalysisCommand::Values { on });
        }
        for engine in self.advisers.iter().map(|&place| &engines[place]) {
            let label = if engine.is_built_in() {
                message!("action-suggest")
            } else {
                message!("action-ask-engine", engine = engine.name())
            };
            offers.add(
                format!("suggest:{}", engine.id),
                label,
                AnalysisCommand::Suggest {
                    engine: engine.id.clone(),
                },
            );
        }
    }
}

/// Whether a referee would take a pass at this node.
pub(super) fn may_pass(stones: &Stones, node: NodeId) -> bool {
    stones
        .referee()
        .is_some_and(|referee| referee.may_pass(&stones.line_to(node, &stones.tree.board_at(node))))
}

pub(super) fn add_refereed_pass(offers: &mut Offers, after: NodeId) {
    let pass = StonesCommand::Play {
        point: None,
        after,
        game: None,
    };
    offers.add("pass", message!("action-pass"), pass);
}

/// Staying and swapping are offered as the colours that they give.
pub(super) fn add_choices(offers: &mut Offers, side: Color, choices: &[Choice], after: NodeId) {
    let take = |color| {
        (
            with_color("take", color),
            message!("action-take-color", color = color),
        )
    };
    for &choice in choices {
        let (id, label) = match choice {
            Choice::Stay => take(side),
            Choice::Swap => take(side.opponent()),
            Choice::TwoMore => ("two_more".into(), message!("action-two-more")),
        };
        let game = None;
        offers
            .add(
                id,
                label,
                StonesCommand::Choose {
                    choice,
                    after,
                    game,
                },
            )
            .suggested();
    }
}
