//! Numbered diagrams of the free board, whatever has been done on it.

mod reader;

use std::collections::{BTreeMap, BTreeSet};

use boardroom_games::Cell;
use boardroom_games::record::equipment::move_of;
use boardroom_games::record::{self, Diagram, DiagramOptions, GameKind, Record};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use serde_json::{Value, json};

use self::reader::{Board, Reading, Spot, captured_by, without_liberties};
use super::support::{HOST, Table, any_command, mark, plain, seeded, set, set_up};

fn text(record: &Record, from: usize) -> String {
    Diagram::new(
        record,
        DiagramOptions::default().numbered(from..=usize::MAX),
    )
    .to_text()
}

/// The shared position's line, numbered from a move on.
fn figure(table: &Table, from: usize) -> String {
    text(&table.hub.room().line(None).unwrap(), from)
}

/// The lines of a figure from its range on, without the coordinates.
fn bare(table: &Table) -> Vec<String> {
    let options = DiagramOptions::default()
        .numbered(1..=99)
        .coordinates(false);
    let text = Diagram::new(&table.hub.room().line(None).unwrap(), options).to_text();
    let lines = text.lines().skip(1).filter(|line| !line.is_empty());
    lines
        .map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

fn real_board(table: &Table) -> Board {
    let mut board = Board::new();
    for (y, row) in table.view(HOST).rows.iter().enumerate() {
        board.extend(
            row.char_indices()
                .filter(|&(_, cell)| cell != '.')
                .map(|(x, cell)| ((x, y), cell)),
        );
    }
    board
}

fn played(width: u32, height: u32, commands: impl IntoIterator<Item = Value>) -> Table {
    let mut table = Table::new(width, height);
    for command in commands {
        table.act("ann", command);
    }
    table
}

fn drag(from: Spot, to: Spot) -> Value {
    json!({ "type": "drag", "from": from, "to": to })
}

#[test]
fn a_problem_keeps_its_stones_its_marks_and_its_stars_when_the_solution_captures() {
    let problem = [
        set_up(0, 0, "white"),
        set_up(1, 0, "black"),
        mark(0, 0, Some("triangle")),
    ];
    let solution = [set(0, 1, "black"), set(0, 0, "empty")];
    let text = figure(&played(19, 19, problem.into_iter().chain(solution)), 1);
    assert!(
        text.contains("19  O  X  .") && text.contains("18 X1  ."),
        "{text}"
    );
    assert!(
        text.ends_with("\n\nIn the lids: 0 black, 1 white\nTriangle at A19\n"),
        "{text}"
    );
    assert_eq!(text.matches('+').count(), 9);
}

#[test]
fn a_move_that_is_undone_later_leaves_the_picture_and_gives_its_captives_back() {
    let captures = json!({ "type": "captures", "on": true });
    let mut table = played(5, 1, [captures, set(0, 0, "white"), set(1, 0, "black")]);
    table.act("bob", set(3, 0, "white"));
    table.act("ann", plain("undo"));
    assert_eq!(
        bare(&table),
        [
            "Moves 1-3",
            "O1 . . O3 .",
            "Played and taken off again: 2 (B1)"
        ]
    );
}

#[test]
fn numbers_start_after_a_clear_unless_it_is_undone() {
    let mut table = played(
        5,
        1,
        [set(0, 0, "black"), set(2, 0, "white"), plain("clear")],
    );
    // Once something has followed it, undoing the clear takes a step of its own.
    table.act("bob", plain("pass"));
    table.act("ann", plain("undo"));
    assert_eq!(bare(&table), ["Moves 1-3", "X1 . O2 . .", "3 pass"]);
    table.act("ann", plain("clear"));
    table.act("ann", set(0, 0, "white"));
    assert_eq!(bare(&table), ["Move 4", "O4 . . . ."]);
}

#[test]
fn a_suicide_keeps_its_number_in_a_game_that_has_none() {
    let mut table = Table::create(json!({ "game": "board", "preset": "gomoku" })).unwrap();
    table.act(HOST, json!({ "type": "captures", "on": true }));
    for (x, y, cell) in [
        (1, 0, "white"),
        (0, 1, "white"),
        (0, 0, "black"),
        (2, 0, "white"),
    ] {
        table.act("ann", set(x, y, cell));
    }
    let text = figure(&table.reopened(), 1);
    assert!(
        text.contains(" . O1 O4") && text.contains("3 pass"),
        "{text}"
    );
}

/// What a teacher does, with the model's own record of which stone is which move.
#[derive(Default)]
struct Lesson {
    board: Board,
    numbers: BTreeMap<Spot, usize>,
    colors: Vec<char>,
    lifted: BTreeSet<usize>,
    /// The stones that a move has captured, which a book would keep in the picture.
    captured: BTreeSet<usize>,
}

const SIZE: (usize, usize) = (4, 4);

fn put(spot: Spot, color: char, kind: &str) -> Value {
    let cell = match color {
        'B' => "black",
        'W' => "white",
        _ => "empty",
    };
    json!({ "type": kind, "point": spot, "cell": cell })
}

impl Lesson {
    /// Plays a move if it is legal. Unless the board captures, the captives are lifted one by one.
    fn play(&mut self, table: &mut Table, spot: Spot, color: char, has_captures: bool) {
        let mut after = self.board.clone();
        if after.insert(spot, color).is_some() {
            return;
        }
        let captives = captured_by(&after, spot, SIZE);
        after.retain(|stone, _| !captives.contains(stone));
        if !without_liberties(&after, spot, SIZE).is_empty() {
            return;
        }
        table.act("ann", put(spot, color, "set"));
        self.board = after;
        self.colors.push(color);
        self.numbers.insert(spot, self.colors.len());
        for captive in captives {
            self.captured.extend(self.numbers.remove(&captive));
            if !has_captures {
                table.act("ann", put(captive, '.', "set"));
            }
        }
    }

    /// Drags a move's stone to an empty spot, or lifts it if the spot is taken.
    fn disturb(&mut self, table: &mut Table, from: Spot, to: Spot) {
        let Some(number) = self.numbers.remove(&from) else {
            return;
        };
        let is_taken = self.board.contains_key(&to);
        let color = self.board.remove(&from).unwrap();
        if is_taken {
            table.act("ann", put(from, '.', "set"));
            self.lifted.insert(number);
        } else {
            table.act("ann", drag(from, to));
            self.board.insert(to, color);
            self.numbers.insert(to, number);
        }
    }
}

fn any_spot() -> impl Strategy<Value = Spot> {
    (0..SIZE.0, 0..SIZE.1)
}

fn any_color() -> impl Strategy<Value = char> {
    select(&['B', 'W'][..])
}

fn any_board() -> impl Strategy<Value = Value> {
    let presets = crate::presets(crate::Catalogue::english());
    let mut requests = vec![json!({ "game": "board", "width": 4, "height": 3 }); 2 * presets.len()];
    requests.extend(
        presets
            .iter()
            .map(|preset| json!({ "game": "board", "preset": preset.name })),
    );
    select(requests)
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn a_reader_reaches_the_real_position_after_any_history(
        request in any_board(),
        has_captures: bool,
        squares: bool,
        commands in vec((any::<bool>(), any_command(), 1..6_usize), 0..70),
    ) {
        let mut table = Table::create(request).unwrap();
        table.act(HOST, json!({ "type": "captures", "on": has_captures }));
        table.act(HOST, json!({ "type": "equip", "squares": squares }));
        for (is_ann, command, from) in commands {
            if table.attempt(if is_ann { "ann" } else { "bob" }, command).is_err() {
                continue;
            }
            let line = table.hub.room().line(None).unwrap();
            let moves: Vec<_> = line.main_line().filter_map(|node| move_of(&line, node)).collect();
            prop_assert_eq!(moves.len(), table.stones(HOST).position.moves as usize);
            let text = text(&line, from);
            let mut reading = Reading::of(&text);
            // A reader of gomoku need not be told that nothing is captured.
            reading.has_captures &= line.kind() != GameKind::Gomoku;
            let read = reading.played_out(|number| Cell::from(moves[number - 1].color()).symbol());
            prop_assert_eq!(read, real_board(&table), "{}\n{}", text, line.to_sgf());

            // From the first number on, every move is accounted for.
            let told: BTreeSet<usize> = reading.moves.keys().chain(&reading.taken_off).copied().collect();
            if let Some(&first) = told.first() {
                prop_assert_eq!(told, (first..=moves.len()).collect::<BTreeSet<_>>(), "{}", text);
            }
        }

        // The download, read back, gives the same figure as the room.
        table.act(HOST, plain("promote"));
        let mut end = 0;
        let saved = table.hub.room().record().unwrap().to_sgf();
        let saved = &record::read(saved.as_bytes()).unwrap().into_records()[0];
        for _ in 1..table.hub.room().line(None).unwrap().node_count() {
            end = saved.children(end).next().unwrap();
        }
        let options = DiagramOptions::default().line_to(end).numbered(1..=usize::MAX);
        prop_assert_eq!(Diagram::new(saved, options).to_text(), figure(&table, 1));
    }

    #[test]
    fn each_stone_of_a_lesson_is_printed_once_and_where_it_belongs(
        has_captures: bool,
        is_tidy: bool,
        problem in vec((any_spot(), any_color()), 0..6),
        steps in vec((0..5, any_spot(), any_spot(), any_color()), 1..50),
    ) {
        let mut table = played(4, 4, [json!({ "type": "captures", "on": has_captures })]);
        let mut lesson = Lesson::default();
        for (spot, color) in problem {
            table.act("ann", put(spot, color, "set_up"));
            lesson.board.insert(spot, color);
        }
        let start = lesson.board.clone();
        for (kind, spot, other, color) in steps {
            if kind == 0 && !is_tidy {
                lesson.disturb(&mut table, spot, other);
            } else {
                lesson.play(&mut table, spot, color, has_captures);
            }
        }

        let text = figure(&table, 1);
        let reading = Reading::of(&text);
        prop_assert_eq!(&reading.start, &start, "{}", text);
        prop_assert_eq!(&reading.taken_off, &lesson.lifted, "{}", text);
        for (&spot, number) in &lesson.numbers {
            prop_assert_eq!(reading.moves.get(number), Some(&Some(spot)), "{}", text);
        }
        prop_assert!(lesson.captured.iter().all(|number| reading.moves.contains_key(number)), "{}", text);
        prop_assert_eq!(reading.played_out(|number| lesson.colors[number - 1]), lesson.board, "{}", text);
        // Captures by hand need no more words than those that the board makes.
        if is_tidy {
            prop_assert!(reading.endings.is_empty() && !text.contains("Surrounded"), "{}", text);
        }
    }
}
