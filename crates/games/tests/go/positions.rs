//! The finished games under `BOARDROOM_CORPUS`, for the tests and the benchmark.

use std::fs;
use std::path::Path;

use boardroom_games::Point;
use boardroom_games::record::{self, Record};

/// A row of `scoring.tsv`.
pub(crate) struct Scored {
    pub(crate) record: Record,
    pub(crate) dead: Vec<Point>,
    pub(crate) columns: Vec<String>,
}

pub(crate) fn scored_games(corpus: &Path) -> Vec<Scored> {
    let folder = corpus.join("go/records");
    let table = fs::read_to_string(folder.join("scoring.tsv")).unwrap();
    let mut games = Vec::new();
    for row in table.lines().skip(1) {
        let columns: Vec<_> = row.split('\t').map(str::to_owned).collect();
        let record = record::read(&fs::read(folder.join(&columns[0])).unwrap())
            .unwrap()
            .into_records()
            .remove(0);
        // The dead stones are spelt as in SGF, with a letter for the column and one for the row.
        let mut dead = Vec::new();
        for name in columns[6].split(' ') {
            if let [column, row] = name.as_bytes() {
                dead.push(Point::new(column - b'a', row - b'a'));
            }
        }
        games.push(Scored {
            record,
            dead,
            columns,
        });
    }
    games
}
