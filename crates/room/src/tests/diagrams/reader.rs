//! Someone who has only a diagram's text, and plays it out on a board. It shares no code with the
//! diagrams or with the rules.

use std::collections::{BTreeMap, BTreeSet};

/// A column and a row, from the top left.
pub(super) type Spot = (usize, usize);
/// `B` or `W` for each stone.
pub(super) type Board = BTreeMap<Spot, char>;

#[derive(Default)]
pub(super) struct Reading {
    size: (usize, usize),
    /// The stones without a number.
    pub start: Board,
    /// Where each move is played. A pass has no spot.
    pub moves: BTreeMap<usize, Option<Spot>>,
    /// The moves that are said to have been taken off again.
    pub taken_off: BTreeSet<usize>,
    /// The colours of the moves that are in the picture.
    colors: BTreeMap<usize, char>,
    pub has_captures: bool,
    /// What the last remarks say is on a spot at the end.
    pub endings: Vec<(Spot, char)>,
}

impl Reading {
    /// Fails if any number is printed twice.
    pub(super) fn of(text: &str) -> Self {
        let parts: Vec<&str> = text.split("\n\n").collect();
        let lines: Vec<Vec<&str>> = parts[1]
            .lines()
            .map(|line| line.split_whitespace().collect())
            .collect();
        let columns = &lines[0];
        let rows = &lines[1..lines.len() - 1];
        let mut reading = Self {
            size: (columns.len(), rows.len()),
            has_captures: true,
            ..Self::default()
        };
        // By their coordinates, and by the number or the letter on their stone.
        let mut spots = BTreeMap::new();
        for (y, row) in rows.iter().enumerate() {
            for (x, column) in columns.iter().enumerate() {
                spots.insert(format!("{column}{}", row[0]), (x, y));
                let (color, name) = match row[x + 1].split_at(1) {
                    ("X", name) => ('B', name),
                    ("O", name) => ('W', name),
                    _ => continue,
                };
                spots.insert(name.to_owned(), (x, y));
                if let Ok(number) = name.parse() {
                    reading.add_moves(name, Some((x, y)));
                    reading.colors.insert(number, color);
                } else {
                    reading.start.insert((x, y), color);
                }
            }
        }
        for line in parts.get(2).unwrap_or(&"").lines() {
            reading.read_note(line, &spots);
        }
        assert!(
            reading
                .taken_off
                .iter()
                .all(|number| !reading.moves.contains_key(number))
        );
        reading
    }

    fn read_note(&mut self, line: &str, spots: &BTreeMap<String, Spot>) {
        if line == "Surrounded stones stay on the board" {
            self.has_captures = false;
        } else if let Some(list) = line.strip_prefix("Played and taken off again: ") {
            for item in list.split(", ") {
                let (number, _) = item.split_once(' ').unwrap();
                assert!(self.taken_off.insert(number.parse().unwrap()));
            }
        } else if let Some((what, list)) = line.split_once(" at the end: ") {
            let letter = what.chars().next().unwrap();
            self.endings
                .extend(list.split(", ").map(|name| (spots[name], letter)));
        } else if let Some(numbers) = line.strip_suffix(" pass") {
            self.add_moves(numbers, None);
        } else if line.starts_with(|c: char| c.is_ascii_digit()) {
            let (numbers, place) = line.split_once(" at ").unwrap();
            self.add_moves(numbers, Some(spots[place]));
        }
    }

    fn add_moves(&mut self, numbers: &str, spot: Option<Spot>) {
        for number in numbers.split(", ") {
            assert_eq!(self.moves.insert(number.parse().unwrap(), spot), None);
        }
    }

    /// Text gives no colour for a move in a note, so `color_of` is asked for that.
    pub(super) fn played_out(&self, color_of: impl Fn(usize) -> char) -> Board {
        let mut board = self.start.clone();
        for (number, spot) in &self.moves {
            let Some(spot) = *spot else { continue };
            let color = self.colors.get(number).copied();
            board.insert(spot, color.unwrap_or_else(|| color_of(*number)));
            if self.has_captures {
                for captured in captured_by(&board, spot, self.size) {
                    board.remove(&captured);
                }
                for lost in without_liberties(&board, spot, self.size) {
                    board.remove(&lost);
                }
            }
        }
        for &(spot, letter) in &self.endings {
            match letter {
                'E' => board.remove(&spot),
                color => board.insert(spot, color),
            };
        }
        board
    }
}

/// The other side's stones that the one on a spot leaves with no liberty.
pub(super) fn captured_by(board: &Board, spot: Spot, size: (usize, usize)) -> BTreeSet<Spot> {
    let mut captured = BTreeSet::new();
    for next in neighbours(spot, size) {
        if board.get(&next).is_some_and(|&color| color != board[&spot]) {
            captured.extend(without_liberties(board, next, size));
        }
    }
    captured
}

/// The chain on a spot if it has no liberty, and otherwise nothing.
pub(super) fn without_liberties(board: &Board, spot: Spot, size: (usize, usize)) -> BTreeSet<Spot> {
    let mut chain = BTreeSet::from([spot]);
    let mut waiting = vec![spot];
    while let Some(stone) = waiting.pop() {
        for next in neighbours(stone, size) {
            match board.get(&next) {
                None => return BTreeSet::new(),
                Some(&color) if color == board[&spot] && chain.insert(next) => waiting.push(next),
                Some(_) => {}
            }
        }
    }
    chain
}

fn neighbours((x, y): Spot, (width, height): (usize, usize)) -> Vec<Spot> {
    let mut spots = vec![
        (x.wrapping_sub(1), y),
        (x + 1, y),
        (x, y.wrapping_sub(1)),
        (x, y + 1),
    ];
    spots.retain(|&(x, y)| x < width && y < height);
    spots
}
