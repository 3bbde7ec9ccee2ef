//! Minesweeper rooms: what their tests share.

mod games;
mod help;
mod positions;
mod races;
mod results;
mod reviews;
mod secrecy;

use serde_json::{Value, json};

use super::support::{HOST, Table, plain};
use crate::wire::{Field, MinesTable, TableView};

/// The left half opens from its corner. The right half is behind a wall of mines, with one more in
/// it.
const WALLED: [&str; 3] = ["..*...", "..*...", "..*..*"];

fn click(kind: &str, column: u8, row: u8) -> Value {
    json!({ "type": kind, "point": [column, row] })
}

fn flag(column: u8, row: u8, on: bool) -> Value {
    json!({ "type": "flag", "point": [column, row], "on": on })
}

/// A room whose log says that this layout was dealt.
fn dealt(mode: &str, layout: &[&str]) -> Table {
    let mines = layout.concat().matches('*').count();
    let request = json!({
        "game": "mines", "mode": mode, "width": layout[0].len(), "height": layout.len(), "mines": mines, "no_guess": false
    });
    let mut first: Value = serde_json::from_str(&Table::create(request).unwrap().log[0]).unwrap();
    let start = (mode == "race").then_some([0, 0]);
    first["events"]
        .as_array_mut()
        .unwrap()
        .push(json!({ "mines": { "dealt": [layout, start] } }));
    Table::from_log(vec![first.to_string()])
}

fn race(layout: &[&str]) -> Table {
    let mut table = dealt("race", layout);
    for (id, person) in (0..).zip([HOST, "ann", "bob", "watcher"]) {
        table.connect(id, person);
    }
    table.act("ann", plain("start_race"));
    table.wait(3000);
    table
}

impl Table {
    pub(crate) fn mines(&self, person: &str) -> MinesTable {
        let TableView::Mines(table) = self.view(person).table else {
            panic!("the room has no mines")
        };
        *table
    }

    fn field(&self, person: &str) -> Field {
        Field::clone(&self.mines(person).field)
    }

    fn standings(&self) -> Vec<(Option<usize>, String)> {
        self.field("watcher")
            .players
            .iter()
            .cloned()
            .map(|player| (player.rank, player.standing))
            .collect()
    }
}
