//! What each person sees of a table with stones.

use boardroom_games::{Color, Point};

use super::cache::Scene;
use super::{TablePart, ViewCache, Viewer, actions, analysis, contest, position};
use crate::base::NodeId;
use crate::contest::Stage;
use crate::room::BoardTable;
use crate::rules::Surface;
use crate::stones::{Stones, facts};
use crate::wire::{self, Layout, Position, RecordInfo, StonesTable, TableView};

pub(super) fn view(table: &BoardTable, viewer: &Viewer, cache: &mut ViewCache) -> TablePart {
    let stones = &table.stones;
    let node = stones.node_seen(viewer.audience.member, viewer.audience.cursor.at);
    let scene = cache.scene.get((viewer.room.seq(), node), || {
        position::scene(stones, node, viewer)
    });
    let game = table.game_number();
    let header = (game, stones.header_revision);
    let review = (game, table.analysis.review_revision);
    let is_to_move = stones
        .turn()
        .is_some_and(|turn| may_move(table, viewer, node, turn.color));
    let view = StonesTable {
        position: Position {
            legal: legal_moves(table, viewer, &scene),
            ..scene.position.clone()
        },
        notes: scene.notes.clone(),
        record: cache.record.get(header, || record_info(stones, viewer)),
        captures: stones.has_captures,
        contest: table
            .contest
            .as_ref()
            .map(|contest| Box::new(contest::view(contest, table, viewer))),
        counsel: analysis::counsel(table, node, viewer),
        review: cache
            .review
            .get(review, || analysis::review(&table.analysis, viewer)),
    };
    TablePart {
        rows: scene.rows.clone(),
        layout: cache.layout.get(header, || layout(stones, viewer)),
        table: TableView::Stones(Box::new(view)),
        actions: actions::at_board(table, viewer, &scene, is_to_move),
        may_edit: viewer.editor.is_some() && table.running_contest().is_none(),
    }
}

/// Whether the viewer could play for a side at a node.
fn may_move(table: &BoardTable, viewer: &Viewer, node: NodeId, color: Color) -> bool {
    let Some(contest) = table.running_contest() else {
        return viewer.editor.is_some();
    };
    let Some(member) = viewer.player else {
        return false;
    };
    node == table.stones.tree.shared()
        && contest.stage(&table.stones) == Stage::Playing
        && contest.may_move(table.context(member, &viewer.room.roster), color)
}

fn legal_moves(table: &BoardTable, viewer: &Viewer, scene: &Scene) -> Vec<Point> {
    let stones = &table.stones;
    let Position { node, next, .. } = scene.position;
    let Some(referee) = stones.referee() else {
        return Vec::new();
    };
    if !scene.has_turn || stones.dead_at(node).is_some() || !may_move(table, viewer, node, next) {
        return Vec::new();
    }
    referee.legal_moves(&stones.line_to(node, &stones.tree.board_at(node)), next)
}

fn layout(stones: &Stones, viewer: &Viewer) -> Layout {
    let appearance = stones.appearance();
    let size = stones.tree.size();
    Layout {
        surface: match appearance.surface {
            Surface::Wood => wire::Surface::Wood,
            Surface::Baize => wire::Surface::Baize,
        },
        columns: (0..size.width())
            .map(|column| appearance.coordinates.column_name(column))
            .collect(),
        rows: (0..size.height())
            .map(|row| appearance.coordinates.row_name(size, row))
            .collect(),
        stars: appearance.stars(size),
        rules: appearance
            .rules
            .iter()
            .map(|rule| viewer.text(rule))
            .collect(),
    }
}

fn record_info(stones: &Stones, viewer: &Viewer) -> RecordInfo {
    let mut facts = Vec::new();
    for field in &facts::FIELDS {
        if stones.variant.has_fact(field.fact) {
            let label = viewer.text(&(field.label)());
            facts.push(wire::Fact {
                name: field.name.into(),
                label,
                text: field.fact.read(&stones.tree),
            });
        }
    }
    let warnings = stones.source.iter().flat_map(|source| &source.warnings);
    RecordInfo {
        game: stones.variant.name().into(),
        variant: stones.settings.referee().request_options(),
        imported: stones.source.is_some(),
        warnings: warnings.map(|warning| viewer.text(warning)).collect(),
        facts,
    }
}
