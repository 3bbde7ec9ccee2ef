//! Transcripts, board strings and OBF, which share a file freely: a board string may stand alone or
//! before moves.

use super::move_list::{MoveList, is_verdict, mentions_square};
use super::referee::Sequence;
use super::{board_string, printed, result};
use crate::othello::Rules;
use crate::phrase::phrase;
use crate::record::ReadError;
use crate::record::lines::{Line, lines};
use crate::record::problem::quote;
use crate::record::reading::Reading;
use crate::record::tags::Tags;

/// How far into a file its first moves or board may be.
const LINES_SEARCHED: usize = 40;

/// No word is spelled with so many of a board's symbols.
const LEAST_BOARD_SYMBOLS: usize = 16;

pub(in crate::record) fn is_in(text: &str) -> bool {
    let has_moves = first_lines(text).any(|line| {
        let list = MoveList::of_line(line.raw);
        // One square before other words may be chance.
        let least_squares = if list.stray.is_some() { 2 } else { 1 };
        list.squares() >= least_squares
    });
    has_moves || has_board(text)
}

pub(in crate::record) fn has_board(text: &str) -> bool {
    first_lines(text)
        .any(|line| board_text(text, line).is_some() || printed::find(text, line).is_some())
}

fn first_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text)
        .filter(|line| !line.text.is_empty())
        .take(LINES_SEARCHED)
}

pub(in crate::record) fn read(reading: &mut Reading<'_>) -> Result<(), ReadError> {
    let mut reader = Reader::default();
    // The end of the last board string, which can take several lines.
    let mut read_to = 0;
    for line in lines(reading.text()) {
        if line.at < read_to {
            continue;
        }
        if let Some(board) = printed::find(reading.text(), line) {
            read_to = board.end;
            reader.printed_board(line.at, &board, reading)?;
        } else if let Some(text) = board_text(reading.text(), line) {
            read_to = line.at + text.len();
            reader.board(line.at, text, reading)?;
        } else if reader.tags.take(line.text) {
            reader.end_game(reading)?;
        } else if line.text.is_empty() {
            reader.after_gap = true;
        } else {
            reader.line(line, reading)?;
        }
    }
    reader.end_game(reading)
}

/// The board string that starts on this line, to the end of its last line. It may have a line for
/// each row.
fn board_text<'a>(text: &'a str, line: Line<'a>) -> Option<&'a str> {
    if let Some(rows) = board_in_rows(&text[line.at..], line) {
        return Some(rows);
    }
    if let Some(board) = board_after_size(&text[line.at..], line) {
        return Some(board);
    }
    let symbols = board_string::leading_symbols(line.raw);
    let first = symbols.first()?;
    let has_disc = symbols.iter().any(|symbol| symbol.cell.color().is_some());
    let has_right_length = board_string::side_of(symbols.len() - 1).is_some();
    // A row of one symbol only underlines a title.
    let is_varied = symbols.iter().any(|symbol| symbol.cell != first.cell);
    let looks_like_board = symbols.len() >= LEAST_BOARD_SYMBOLS && is_varied;
    if has_disc && (has_right_length || looks_like_board) {
        Some(line.raw)
    } else {
        None
    }
}

/// The board string that starts this text with its size, to the end of its last line. `first` is
/// the text's first line.
fn board_after_size<'a>(text: &'a str, first: Line<'_>) -> Option<&'a str> {
    // The size may have a line of its own.
    let with_ending = text.get(..=first.raw.len()).unwrap_or(first.raw);
    let prefix = board_string::size_prefix_length(with_ending);
    if prefix == 0 {
        return None;
    }
    let symbols = board_string::leading_symbols(&text[prefix..]);
    let has_disc = symbols.iter().any(|symbol| symbol.cell.color().is_some());
    if symbols.len() < LEAST_BOARD_SYMBOLS || !has_disc {
        return None;
    }
    let end = prefix + symbols.last()?.end;
    let rest_of_line = lines(&text[end..]).next().unwrap_or_default();
    Some(&text[..end + rest_of_line.raw.len()])
}

/// The board string with a line for each row that starts this text. `first` is the text's first
/// line.
fn board_in_rows<'a>(text: &'a str, first: Line<'_>) -> Option<&'a str> {
    let side = row_length(first)?;
    let height = board_string::side_of(side * side)?;
    let mut rows = lines(text);
    for _ in 0..height - 1 {
        if row_length(rows.next()?) != Some(side) {
            return None;
        }
    }
    let mut last = rows.next()?;
    // The side to move ends the last row, or has a line of its own.
    if row_length(last) == Some(side) {
        last = rows.next().unwrap_or(last);
    }
    Some(&text[..last.at + last.raw.len()])
}

/// The number of squares on a line that has nothing else.
fn row_length(line: Line<'_>) -> Option<usize> {
    let symbols = board_string::leading_symbols(line.text);
    if symbols.last()?.end == line.text.len() {
        Some(symbols.len())
    } else {
        None
    }
}

#[derive(Default)]
struct Reader<'a> {
    game: Option<Sequence>,
    /// How many lines the game's moves have taken.
    move_lines: usize,
    /// Whether the moves of the game before this one were all on one line.
    last_took_one_line: bool,
    /// Whether an empty line, or one that was left out, has come since the last moves.
    after_gap: bool,
    tags: Tags<'a>,
    /// The result that is stated after the game's last move so far.
    result: Option<String>,
}

impl Reader<'_> {
    fn board(&mut self, at: usize, text: &str, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        self.end_game(reading)?;
        reading.begin_game(at)?;
        let prefix = board_string::size_prefix_length(text);
        let board =
            board_string::parse(&text[prefix..]).map_err(|cause| reading.error(at, cause))?;
        let mut game = Sequence::new(
            Some(at),
            &board.grid,
            board.to_move,
            Rules::default(),
            reading,
        )?;
        let mut moves = &text[prefix + board.end..];
        if prefix > 0 {
            moves = moves.trim_start().strip_prefix(']').unwrap_or(moves);
        }
        let moves_at = at + text.len() - moves.len();
        // In OBF, the scores of the moves follow a semicolon. In a transcript, more moves may.
        if let Some((before, scores)) = moves.split_once(';')
            && (scores.contains(':') || MoveList::parse(scores).stray.is_some())
        {
            game.record.properties_mut(0).set_comment(scores.trim());
            moves = before;
        }
        self.start(game);
        self.play(moves_at, moves, &MoveList::parse(moves), reading)
    }

    fn printed_board(
        &mut self,
        at: usize,
        board: &printed::Board,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        self.end_game(reading)?;
        reading.begin_game(at)?;
        let to_move = board.to_move().map_err(|cause| reading.error(at, cause))?;
        let game = Sequence::new(Some(at), &board.grid, to_move, Rules::default(), reading)?;
        self.start(game);
        Ok(())
    }

    fn line(&mut self, line: Line<'_>, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        let list = MoveList::of_line(line.raw);
        let is_only_result =
            list.moves.is_empty() && (list.stray.is_none() || is_verdict(line.text));
        if is_only_result
            && self.move_lines > 0
            && !self.after_gap
            && let Some(result) = result::from_ending(line.text)
        {
            self.result = Some(result);
            return Ok(());
        }
        let is_divider = list.squares() == 0 && line.text.starts_with("---");
        // Leaving out a line of moves with a slip in it would give another game.
        let has_moves = || list.squares() > 0 || mentions_square(line.text);
        if is_divider || (list.stray.is_some() && !has_moves()) {
            reading.warn(line.at, || {
                phrase!(
                    "file-transcript-unknown-line",
                    "{text} is neither moves nor a board, and was left out",
                    text = quote(line.text),
                )
            });
            self.after_gap = true;
            return Ok(());
        }
        if list.moves.is_empty() && list.stray.is_none() {
            return Ok(());
        }
        if self.starts_game(line.at, &list, reading)? {
            self.end_game(reading)?;
            reading.begin_game(line.at)?;
            self.start(Sequence::standard(Some(line.at), reading)?);
        }
        self.play(line.at, line.raw, &list, reading)
    }

    /// A file may have a game on each line, or one game over many. The numbers tell, or else what
    /// is legal.
    fn starts_game(
        &self,
        at: usize,
        list: &MoveList,
        reading: &mut Reading<'_>,
    ) -> Result<bool, ReadError> {
        let Some(game) = &self.game else {
            return Ok(true);
        };
        let is_over = game.referee.board.ending().is_some();
        if list.first_number == Some(1) && game.referee.moves > 0 {
            return Ok(true);
        }
        if self.move_lines > 1 && !is_over && !self.after_gap {
            return Ok(false);
        }
        // How many of the moves are legal in each reading.
        let as_sequel = game.referee.clone().count_legal(list);
        let as_opening = Sequence::standard(Some(at), reading)?
            .referee
            .count_legal(list);
        if as_sequel != as_opening || as_sequel < list.moves.len() {
            return Ok(as_opening > as_sequel || (is_over && as_sequel == 0));
        }
        // Both readings are wholly legal, so only the layout of the file can tell.
        if list.first_number.is_some() || list.squares() == 0 || self.move_lines != 1 {
            return Ok(false);
        }
        let is_new = self.after_gap || self.last_took_one_line;
        reading.warn(at, || {
            if is_new {
                phrase!(
                    "file-transcript-new-game",
                    "these moves could continue the game or start another, and were read as a new \
                     game"
                )
            } else {
                phrase!(
                    "file-transcript-same-game",
                    "these moves could continue the game or start another, and were read as the \
                     same game"
                )
            }
        });
        Ok(is_new)
    }

    fn start(&mut self, mut game: Sequence) {
        self.tags.put_into(game.record.properties_mut(0));
        self.last_took_one_line = self.move_lines == 1;
        self.game = Some(game);
        self.move_lines = 0;
    }

    /// `list` was read from `text`, which starts at `at`.
    fn play(
        &mut self,
        at: usize,
        text: &str,
        list: &MoveList,
        reading: &mut Reading<'_>,
    ) -> Result<(), ReadError> {
        let Some(game) = &mut self.game else {
            return Ok(());
        };
        for &(offset, point) in &list.moves {
            game.play(Some(at + offset), None, point, reading)?;
        }
        if let Some(offset) = list.stray {
            let word = reading.text()[at + offset..]
                .split_whitespace()
                .next()
                .unwrap_or_default();
            return Err(reading.illegal_move(at + offset, game.referee.unreadable_move(word)));
        }
        if !list.moves.is_empty() {
            self.move_lines += 1;
            self.result = result::from_ending(&text[list.end..]);
        }
        self.after_gap = false;
        Ok(())
    }

    fn end_game(&mut self, reading: &mut Reading<'_>) -> Result<(), ReadError> {
        let Some(mut game) = self.game.take() else {
            return Ok(());
        };
        // A tag, or a board that is played out, tells the result more surely than a bare score.
        if let Some(result) = self.result.take()
            && !game.record.is_finished()
        {
            game.record.properties_mut(0).put_text("RE", &result);
        }
        reading.end_game(game.record)
    }
}
