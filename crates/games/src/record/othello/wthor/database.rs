//! Many WTHOR files as one database, in which any position can be looked up.
//!
//! Games stay as the files have them. The index is two bytes for each position: a fingerprint, in a
//! list for each number of moves. A look-up scans one list, and replays the games that match, so a
//! false match costs only time.

use rustc_hash::FxHashSet;

use super::stored_game::{MOST_MOVES, Position, StoredGame};
use super::{
    BLACK_AT, HEADER_BYTES, MOVES_AT, PLAYER_BYTES, TOURNAMENT_AT, TOURNAMENT_BYTES, WHITE_AT,
    YEAR_AT, decode_name, games, name_entries, read_u16,
};
use crate::othello::fast::bits::{Discs, bit, count, squares};
use crate::othello::fast::symmetry::Symmetry;
use crate::othello::{Bitboards, Rules};
use crate::phrase::phrase;
use crate::record::{ReadError, Record, read_wthor};
use crate::{Cell, Color, Grid, Point};

/// All of WTHOR is about 140,000.
const MOST_GAMES: usize = 2_000_000;

/// Games from WTHOR files, with the names that they refer to.
pub struct Database {
    games: Vec<StoredGame>,
    /// For each number of moves, each game's fingerprint after so many. A game that is shorter has
    /// the fingerprint of its end.
    fingerprints: [Vec<u16>; MOST_MOVES + 1],
    players: Vec<String>,
    tournaments: Vec<String>,
}

/// What was played from a position.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Exploration {
    /// How many games reached it.
    pub total: usize,
    /// The most played first.
    pub moves: Vec<PlayedMove>,
    /// The latest of the games, latest first.
    pub games: Vec<FoundGame>,
}

/// A move, and how the games with it ended for the side that made it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the names say it")]
pub struct PlayedMove {
    pub point: Point,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

/// A game that reached a position.
#[derive(Clone, Debug, PartialEq)]
pub struct FoundGame {
    /// For [`Database::record`]. It also says how to turn the game so that it shows that position.
    pub id: usize,
    /// It is blank if the list of players lacks it, as are the other names.
    pub black: String,
    /// White's name.
    pub white: String,
    /// The tournament's name.
    pub tournament: String,
    /// It is 0 if it is not known.
    pub year: u16,
    /// Black's final discs, with the empty squares going to the winner.
    pub black_score: u8,
    /// How many moves lead to the position.
    pub moves_before: usize,
    /// The move that was played there, unless the game ended.
    pub next: Option<Point>,
}

/// A game that has the position, once it is turned.
struct Match {
    game: usize,
    /// A place in [`Symmetry::ALL`].
    turn: usize,
    next: Option<u8>,
}

/// With no games.
impl Default for Database {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            fingerprints: std::array::from_fn(|_| Vec::new()),
            players: Vec::new(),
            tournaments: Vec::new(),
        }
    }
}

impl Database {
    /// How many games it has.
    pub fn game_count(&self) -> usize {
        self.games.len()
    }

    /// Adds the games of a `.wtb` file, except those that an earlier file had. Returns how many were
    /// left out for an illegal move or an impossible score.
    pub fn add_games(&mut self, file: &[u8]) -> Result<usize, ReadError> {
        let (stored_games, _) = games(file).map_err(ReadError::of_file)?.as_chunks();
        if self.games.len() + stored_games.len() > MOST_GAMES {
            return Err(ReadError::of_file(phrase!(
                "file-wthor-too-many",
                "the database would have more than {most} games, which is the limit",
                most = MOST_GAMES,
            )));
        }
        let year = read_u16(file, YEAR_AT) as u16;
        // The file of the current year grows, and people keep each download of it.
        let of_that_year = self.games.iter().filter(|game| game.year == year);
        let known: FxHashSet<_> = of_that_year.map(StoredGame::identity).collect();
        let mut left_out = 0;
        for &bytes in stored_games {
            let game = StoredGame { year, bytes };
            if known.contains(&game.identity()) {
                continue;
            }
            match game.fingerprints() {
                Some(fingerprints) if game.black_score() <= 64 => {
                    for (list, fingerprint) in self.fingerprints.iter_mut().zip(fingerprints) {
                        list.push(fingerprint);
                    }
                    self.games.push(game);
                }
                _ => left_out += 1,
            }
        }
        Ok(left_out)
    }

    /// Takes the names from a `.jou` file. The lists only grow, so of two the longer is kept.
    pub fn add_players(&mut self, file: &[u8]) -> Result<(), ReadError> {
        keep_longer(&mut self.players, file, PLAYER_BYTES, "players")
    }

    /// As [`add_players`](Self::add_players), for a `.trn` file.
    pub fn add_tournaments(&mut self, file: &[u8]) -> Result<(), ReadError> {
        keep_longer(&mut self.tournaments, file, TOURNAMENT_BYTES, "tournaments")
    }

    /// Whether it has the names of any players.
    pub fn has_players(&self) -> bool {
        !self.players.is_empty()
    }

    /// Whether games on this board and under these rules could be in it.
    pub fn suits(grid: &Grid<Cell>, rules: Rules) -> bool {
        rules == Rules::default() && Bitboards::of_plain_board(grid, Color::Black).is_some()
    }

    /// What `mover` has played in this position, in any orientation and however it was reached. At
    /// most `most_games` are listed.
    pub fn explore(&self, grid: &Grid<Cell>, mover: Color, most_games: usize) -> Exploration {
        let Some(discs) = Bitboards::of_plain_board(grid, mover) else {
            return Exploration::default();
        };
        let Ok(moves_before) = usize::try_from(count(discs.mover | discs.other) - 4) else {
            return Exploration::default();
        };
        let mut matches = self.matches(Position { discs, mover }, moves_before);
        let mut exploration = Exploration {
            total: matches.len(),
            moves: self.played_moves(&matches, Position { discs, mover }),
            games: Vec::new(),
        };
        let latest_first =
            |found: &Match| std::cmp::Reverse((self.games[found.game].year, found.game));
        if matches.len() > most_games {
            matches.select_nth_unstable_by_key(most_games, latest_first);
            matches.truncate(most_games);
        }
        matches.sort_unstable_by_key(latest_first);
        for found in matches {
            exploration.games.push(self.describe(&found, moves_before));
        }
        exploration
    }

    fn matches(&self, wanted: Position, moves_before: usize) -> Vec<Match> {
        // What a game must have, so that each symmetry turns it into the wanted position.
        let images = Symmetry::ALL.map(|symmetry| Position {
            discs: symmetry.inverse().discs(wanted.discs),
            ..wanted
        });
        let fingerprints = images.map(Position::fingerprint);
        let mut matches = Vec::new();
        for (index, fingerprint) in self.fingerprints[moves_before].iter().enumerate() {
            if !fingerprints.contains(fingerprint) {
                continue;
            }
            let game = &self.games[index];
            let reached = game.position_after(moves_before);
            if let Some(turn) = images.iter().position(|&image| Some(image) == reached) {
                let next = game.square(moves_before);
                matches.push(Match {
                    game: index,
                    turn,
                    next: next.map(|square| Symmetry::ALL[turn].square(square)),
                });
            }
        }
        matches
    }

    fn played_moves(&self, matches: &[Match], position: Position) -> Vec<PlayedMove> {
        let Position { discs, mover } = position;
        // In a symmetrical position, such as the start, several moves are one and the same.
        let mut symmetries = Symmetry::ALL.to_vec();
        symmetries.retain(|symmetry| symmetry.discs(discs) == discs);
        let mut moves: Vec<_> = (0..64).map(PlayedMove::never).collect();
        for found in matches {
            let Some(square) = found.next else { continue };
            let black_score = self.games[found.game].black_score();
            let score = match mover {
                Color::Black => black_score,
                Color::White => 64 - black_score,
            };
            let mut alike = 0;
            for symmetry in &symmetries {
                alike |= bit(symmetry.square(square));
            }
            for square in squares(alike) {
                let played = &mut moves[usize::from(square)];
                match score {
                    33.. => played.wins += 1,
                    32 => played.draws += 1,
                    _ => played.losses += 1,
                }
            }
        }
        moves.retain(|played| played.games() > 0);
        moves.sort_by_key(|played| std::cmp::Reverse(played.games()));
        moves
    }

    fn describe(&self, found: &Match, moves_before: usize) -> FoundGame {
        let game = &self.games[found.game];
        let name = |names: &[String], at| {
            let name = names.get(read_u16(&game.bytes, at));
            name.cloned().unwrap_or_default()
        };
        FoundGame {
            id: found.game * Symmetry::ALL.len() + found.turn,
            black: name(&self.players, BLACK_AT),
            white: name(&self.players, WHITE_AT),
            tournament: name(&self.tournaments, TOURNAMENT_AT),
            year: game.year,
            black_score: game.black_score(),
            moves_before,
            next: found.next.map(point_of),
        }
    }

    /// The game with this id, if there is one. It is turned as the id says, unless that would
    /// mirror the first four discs.
    pub fn record(&self, id: usize) -> Option<Record> {
        let index = id / Symmetry::ALL.len();
        let game = self.games.get(index)?;
        let mut symmetry = Symmetry::ALL[id % Symmetry::ALL.len()];
        if symmetry.discs(Discs::START) != Discs::START {
            symmetry = Symmetry::IDENTITY;
        }

        // A file of this one game, so that it is read as any other is.
        let mut file = vec![0; HEADER_BYTES];
        file[..5].copy_from_slice(&[20, 0, 1, 1, 1]);
        file[YEAR_AT..][..2].copy_from_slice(&game.year.to_le_bytes());
        file.extend(&game.bytes[..MOVES_AT]);
        for number in 0..MOST_MOVES {
            let turned = game.square(number).map(|square| symmetry.square(square));
            file.push(turned.map_or(0, |square| square / 8 * 10 + square % 8 + 11));
        }
        let mut record = read_wthor(&file, None, None).ok()?.into_records().pop()?;

        let unturned = Match {
            game: index,
            turn: 0,
            next: None,
        };
        let names = self.describe(&unturned, 0);
        record.set_players(&names.black, &names.white);
        record.properties_mut(0).put_text("EV", &names.tournament);
        Some(record)
    }
}

impl PlayedMove {
    const fn never(square: u8) -> Self {
        Self {
            point: point_of(square),
            wins: 0,
            draws: 0,
            losses: 0,
        }
    }

    /// In how many games it was played.
    pub const fn games(&self) -> usize {
        self.wins + self.draws + self.losses
    }
}

fn keep_longer(
    names: &mut Vec<String>,
    file: &[u8],
    width: usize,
    list: &'static str,
) -> Result<(), ReadError> {
    let entries = name_entries(file, width, list).map_err(ReadError::of_file)?;
    if entries.len() / width > names.len() {
        let name = |entry| decode_name(entry).trim().to_owned();
        *names = entries.chunks_exact(width).map(name).collect();
    }
    Ok(())
}

const fn point_of(square: u8) -> Point {
    Point::new(square % 8, square / 8)
}
