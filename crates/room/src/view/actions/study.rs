//! What is offered on the free board, in study, and of engines' advice.

use smol_str::SmolStr;

use super::Offers;
use crate::analysis::{self, AnalysisCommand, Engine};
use crate::base::{MemberId, NodeId};
use crate::message;
use crate::room::BoardTable;
use crate::stones::{Stones, StonesCommand};
use crate::tree::branches;
use crate::view::board::Seen;
use crate::view::cache::Scene;

pub(super) fn add_edits(offers: &mut Offers, stones: &Stones, member: MemberId, scene: &Scene) {
    let tree = &stones.tree;
    let node = scene.position.node;
    let is_free_board = stones.referee().is_none();
    let undo_list = stones.undo_lists.of(member);
    if undo_list.may_undo(tree, member, node, !is_free_board) {
        offers.add(
            "undo",
            message!("action-undo"),
            StonesCommand::Undo { of: None },
        );
    }
    if undo_list.may_redo() {
        offers.add(
            "redo",
            message!("action-redo"),
            StonesCommand::Redo { of: None },
        );
    }
    add_position_edits(offers, stones, scene);
    if tree[node].is_in_variation {
        offers.add(
            "promote",
            message!("action-promote"),
            StonesCommand::Promote,
        );
    }
    if node != NodeId::ROOT {
        offers.add(
            "remove_branch",
            message!("action-remove-branch"),
            StonesCommand::RemoveBranch,
        );
    }
    if let Some(removed) = branches::last_removed(tree) {
        offers.add(
            "restore_branch",
            message!("action-restore-branch"),
            StonesCommand::RestoreBranch { node: removed },
        );
    }
    add_refereed_pass(offers, stones, node, node);
}

/// Each of these commands is to be added to the scratch line that starts at `start`.
pub(super) fn add_for_scratch(offers: &mut Offers, seen: &Seen, start: NodeId) {
    add_position_edits(offers, seen.stones, &seen.scene);
    add_refereed_pass(offers, seen.stones, seen.scene.position.node, start);
}

fn add_position_edits(offers: &mut Offers, stones: &Stones, scene: &Scene) {
    let is_free_board = stones.referee().is_none();
    if is_free_board {
        offers.add(
            "pass",
            message!("action-pass"),
            StonesCommand::Pass { color: None },
        );
    }
    if stones.dead_at(scene.position.node).is_some() {
        offers.add(
            "stop_counting",
            message!("action-stop-counting"),
            StonesCommand::Count { on: false },
        );
    } else if scene.has_stones && stones.settings.referee().counter().is_some() {
        offers.add(
            "count",
            message!("action-count"),
            StonesCommand::Count { on: true },
        );
    }
    if is_free_board && scene.has_stones {
        offers.add(
            "clear",
            message!("action-clear"),
            StonesCommand::Clear { was: None },
        );
    }
}

/// `after` is how the command is to name `node`.
pub(super) fn add_refereed_pass(offers: &mut Offers, stones: &Stones, node: NodeId, after: NodeId) {
    if let Some(referee) = stones.referee()
        && referee.may_pass(&stones.line_to(node, &stones.tree.board_at(node)))
    {
        offers.add(
            "pass",
            message!("action-pass"),
            StonesCommand::Play {
                point: None,
                after,
                game: None,
            },
        );
    }
}

pub(super) fn add_values_and_review(offers: &mut Offers, table: &BoardTable, seen: NodeId) {
    let BoardTable {
        stones, analysis, ..
    } = table;
    if !analysis::is_evaluated(stones) {
        return;
    }
    let last_reviewed = analysis.review.last().map(|judgement| judgement.node);
    if table.running_contest().is_none()
        && analysis.reviewing.is_none()
        && analysis::end_of_review(stones).is_some_and(|end| Some(end) != last_reviewed)
    {
        offers.add("review", message!("action-review"), AnalysisCommand::Review);
    }
    let are_shown_or_coming = analysis.valuing.is_some_and(|asked| {
        seen == asked || seen == stones.tree.shared() || analysis.values.contains_key(&seen)
    });
    if are_shown_or_coming {
        offers.add(
            "hide_values",
            message!("action-hide-values"),
            AnalysisCommand::Values { on: false },
        );
    } else {
        offers.add(
            "show_values",
            message!("action-show-values"),
            AnalysisCommand::Values { on: true },
        );
    }
}

/// A ladder of levels has values in place of a button for each.
pub(super) fn add_suggestions(offers: &mut Offers, stones: &Stones, engines: &[Engine]) {
    for engine in engines {
        if !engine.is_level() && engine.can_play(stones) {
            let label = message!("action-ask-engine", engine = engine.name());
            offers.add(
                ["suggest:", &engine.id].into_iter().collect::<SmolStr>(),
                label,
                AnalysisCommand::Suggest {
                    engine: engine.id.clone(),
                },
            );
        }
    }
}
