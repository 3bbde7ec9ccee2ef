//! A club's boards, and pairing people outside a tournament.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use boardroom_games::Color;
use smol_str::SmolStr;

use super::pairing::{Field, Player};
use super::{Club, RoomKind, Stamp, Terms};
use crate::base::{MemberId, RandomFn, Rank, Sides, Timestamp};
use crate::log::{ClubEvent, CorruptLog, GameResult, Pairing, Reason};
use crate::message;
use crate::message::{Code, Refusal};

const MOST_IN_PLAY: usize = 250;
const MOST_BOARDS_EVER: usize = 50_000;

/// In milliseconds. Boards that were paired within so long of the latest are one meeting's.
const MEETING: Timestamp = 12 * 3600 * 1000;

#[derive(Clone)]
pub(crate) struct Board {
    pub number: u32,
    /// Its tournament's number and its round, if it is in one.
    pub round: Option<(usize, u32)>,
    /// What people call it: its number among the boards that were in play with it.
    pub table: u32,
    /// By the colours that they have now.
    pub players: Sides<MemberId>,
    pub watch_id: Option<SmolStr>,
    pub handicap: u32,
    pub komi: Option<f64>,
    pub terms: Arc<Terms>,
    pub paired: Stamp,
    pub has_begun: bool,
    pub is_over: bool,
    /// A board that is over without one was called off.
    pub result: Option<GameResult>,
    pub is_unpaired: bool,
    is_exchanged: bool,
    /// The entry of an organiser's ruling, until the room has taken it in.
    pub(super) ruled_at: Option<u64>,
    /// The entry that last called one of its players away to a round, or 0.
    pub(super) interrupted_at: u64,
    /// The entry of its room that the result was last taken from.
    pub(super) reported_at: u64,
}

impl Board {
    pub(crate) fn has(&self, member: MemberId) -> bool {
        self.color_of(member).is_some()
    }

    pub(crate) fn color_of(&self, member: MemberId) -> Option<Color> {
        [Color::Black, Color::White]
            .into_iter()
            .find(|&color| self.players[color] == member)
    }

    /// `member` must be one of its players.
    pub(crate) fn opponent_of(&self, member: MemberId) -> MemberId {
        let color = self.color_of(member).unwrap_or(Color::Black);
        self.players[color.opponent()]
    }

    /// By the colours that they were paired with.
    pub(crate) fn players_at_start(&self) -> Sides<MemberId> {
        let mut players = self.players;
        if self.is_exchanged {
            players.exchange();
        }
        players
    }

    pub(super) fn forfeit_by(&self, loser: MemberId) -> GameResult {
        GameResult {
            winner: Some(self.opponent_of(loser)),
            reason: Reason::Forfeit,
            margin: None,
        }
    }

    pub(super) fn exchange(&mut self) {
        self.players.exchange();
        self.is_exchanged = !self.is_exchanged;
    }
}

impl Club {
    /// `number` must be that of a board.
    pub(crate) fn board(&self, number: u32) -> &Board {
        &self.boards[number as usize - 1]
    }

    /// The board that a command names.
    pub(super) fn board_named(&self, number: u32) -> Result<&Board, Refusal> {
        let place = (number as usize).wrapping_sub(1);
        match self.boards.get(place) {
            Some(board) if !board.is_unpaired => Ok(board),
            _ => Err(Code::Conflict.because(message!("no-such-board"))),
        }
    }

    pub(super) fn board_mut(&mut self, number: u32) -> Result<&mut Board, CorruptLog> {
        let place = (number as usize).wrapping_sub(1);
        match self.boards.get_mut(place) {
            Some(board) => Ok(Arc::make_mut(board)),
            None => Err(CorruptLog::new("an event names a board that there is not")),
        }
    }

    /// Oldest first.
    pub(crate) fn boards_in_play(&self) -> impl DoubleEndedIterator<Item = &Board> {
        self.in_play.iter().map(|&number| self.board(number))
    }

    pub(crate) fn is_playing(&self, member: MemberId) -> bool {
        self.boards_in_play().any(|board| board.has(member))
    }

    /// The boards of the latest meeting, newest first.
    pub(crate) fn latest_boards(&self) -> impl Iterator<Item = &Board> {
        let latest = self.boards.last().map_or(0, |board| board.paired.at);
        let newest_first = self.boards.iter().rev().map(|board| &**board);
        newest_first
            .take_while(move |board| board.paired.at + MEETING > latest)
            .filter(|board| !board.is_unpaired)
    }

    /// When its latest meeting counts as over. Nothing, while a game or a tournament goes on.
    pub(crate) fn meeting_ends(&self) -> Option<Timestamp> {
        if !self.in_play.is_empty() || self.running_tournament().is_some() {
            return None;
        }
        let board = self.boards.last().map(|board| board.paired.at);
        let race = self.latest_race().map(|race| race.began.at);
        Some(board.max(race)? + MEETING)
    }

    /// The boards in play, and the latest meeting's finished ones until a player has another or a
    /// round begins.
    pub(crate) fn wall(&self) -> Vec<&Board> {
        let mut wall: Vec<&Board> = self.boards_in_play().collect();
        let mut moved_on = HashSet::new();
        let latest_round = self.tournaments.last().and_then(|it| it.rounds.last());
        let since = latest_round.map_or(0, |round| round.began.seq);
        let boards = self.latest_boards().take(2 * MOST_IN_PLAY);
        for board in boards.take_while(|board| board.paired.seq >= since) {
            let is_their_latest = board
                .players
                .iter()
                .all(|player| !moved_on.contains(player));
            let is_of_earlier_tournament = board
                .round
                .is_some_and(|(it, _)| it < self.tournaments.len());
            if board.result.is_some() && is_their_latest && !is_of_earlier_tournament {
                wall.push(board);
            }
            moved_on.extend(board.players.iter().copied());
        }
        wall.sort_by_key(|board| (Reverse(board.round), board.table, board.number));
        wall
    }

    /// The games outside a tournament that these members are playing on their screens.
    pub(crate) fn side_games_of(&self, members: &[MemberId]) -> Vec<u32> {
        let on_screens = self.boards_in_play().filter(|it| it.watch_id.is_some());
        on_screens
            .filter(|board| board.round.is_none() && members.iter().any(|&it| board.has(it)))
            .map(|board| board.number)
            .collect()
    }

    /// Their clocks would run while they play in a round.
    pub(super) fn interrupt_side_games(
        &mut self,
        members: &[MemberId],
        seq: u64,
    ) -> Result<(), CorruptLog> {
        for number in self.side_games_of(members) {
            self.board_mut(number)?.interrupted_at = seq;
        }
        Ok(())
    }

    pub(super) fn pair_two(
        &self,
        players: [MemberId; 2],
        terms: &Terms,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        if players[0] == players[1] {
            return Err(Code::Invalid.because(message!("board-needs-two")));
        }
        let rank_of = |member| self.rank_of(member);
        let pairings = self.pairings(&[players], terms, rank_of, random)?;
        Ok(vec![ClubEvent::Paired(terms.stored.clone(), pairings)])
    }

    /// Near ranks meet, but not twice at one meeting. Of an odd number, each takes a turn to wait.
    pub(super) fn pair_all(
        &self,
        chosen: Option<&[MemberId]>,
        terms: &Terms,
        random: RandomFn,
    ) -> Result<Vec<ClubEvent>, Refusal> {
        let mut members = match chosen {
            Some(chosen) => self.distinct_members(chosen)?,
            None => self.members.current().map(|member| member.id).collect(),
        };
        if chosen.is_none() {
            members.retain(|&member| !self.is_playing(member));
        }
        if members.len() < 2 {
            return Err(Code::Conflict.because(message!("board-needs-two")));
        }
        let rank_of = |member| self.rank_of(member);
        let levels = members.iter().filter_map(|&member| rank_of(member));
        let weakest = levels.map(Rank::level).min().unwrap_or(0);
        let level = |member| rank_of(member).map_or(weakest, Rank::level);
        fastrand::Rng::with_seed(random()).shuffle(&mut members);
        members.sort_by_key(|&member| Reverse(level(member)));

        let mut games: HashMap<MemberId, u32> = HashMap::new();
        for player in self.latest_boards().flat_map(|board| board.players.iter()) {
            *games.entry(*player).or_default() += 1;
        }
        let games_of = |member| games.get(&member).copied().unwrap_or(0);
        let most_games = members.iter().map(|&member| games_of(member)).max();
        let player = |&member: &MemberId| {
            let rests = most_games.unwrap_or(0) - games_of(member);
            Player::new(member, level(member), rests)
        };
        let mut boards: Vec<&Board> = self.latest_boards().collect();
        boards.reverse();
        let draw = Field::new(members.iter().map(player).collect(), boards).draw(0, random);
        let pairings = self.pairings(&draw.pairs, terms, rank_of, random)?;
        Ok(vec![ClubEvent::Paired(terms.stored.clone(), pairings)])
    }

    /// The current members that a command lists, each once.
    pub(super) fn distinct_members(&self, listed: &[MemberId]) -> Result<Vec<MemberId>, Refusal> {
        let mut seen = HashSet::new();
        let mut members = Vec::new();
        for &id in listed {
            if seen.insert(self.members.named(id)?.id) {
                members.push(id);
            }
        }
        Ok(members)
    }

    /// Each pair has Black first, unless the other is owed a handicap.
    pub(super) fn pairings(
        &self,
        pairs: &[[MemberId; 2]],
        terms: &Terms,
        rank_of: impl Fn(MemberId) -> Option<Rank>,
        random: RandomFn,
    ) -> Result<Vec<Pairing>, Refusal> {
        if self.in_play.len() + pairs.len() > MOST_IN_PLAY {
            return Err(Code::TooLarge.because(message!("too-many-boards", most = MOST_IN_PLAY)));
        }
        if self.boards.len() + pairs.len() > MOST_BOARDS_EVER {
            return Err(Code::TooLarge.because(message!("club-history-full")));
        }
        let mut pairings = Vec::new();
        for (index, &[black, white]) in pairs.iter().enumerate() {
            let mut players = Sides::from([black, white]);
            let stones = terms.stones_between(rank_of(black), rank_of(white));
            if stones > 0 && rank_of(black).map(Rank::level) > rank_of(white).map(Rank::level) {
                players.exchange();
            }
            let mut has_room = !terms.stored.on_real_boards;
            for player in [black, white] {
                has_room &= self.members.named(player)?.device.is_some();
            }
            let (handicap, komi) = terms.handicap_and_komi(stones);
            pairings.push(Pairing {
                players,
                watch_id: has_room.then(|| self.new_watch_id(index, random)),
                handicap,
                komi,
            });
        }
        Ok(pairings)
    }

    pub(super) fn rank_of(&self, member: MemberId) -> Option<Rank> {
        self.members.get(member)?.details.rank
    }

    /// Returns their numbers.
    pub(super) fn add_boards(
        &mut self,
        pairings: &[Pairing],
        terms: &Arc<Terms>,
        round: Option<(usize, u32)>,
        stamp: Stamp,
    ) -> Result<Vec<u32>, CorruptLog> {
        let taken = self.tables_taken(pairings, round);
        let free_tables = (1..).filter(|table| !taken.contains(table));
        let mut numbers = Vec::new();
        for (pairing, table) in pairings.iter().zip(free_tables) {
            for &player in pairing.players.iter() {
                self.members.get_mut(player)?;
                self.drop_challenges_of(player);
            }
            let number = self.boards.len() as u32 + 1;
            if let Some(watch_id) = &pairing.watch_id {
                self.rooms.insert(watch_id.clone(), RoomKind::Board(number));
            }
            self.in_play.insert(number);
            self.boards.push(Arc::new(Board {
                number,
                round,
                table,
                players: pairing.players,
                watch_id: pairing.watch_id.clone(),
                handicap: pairing.handicap,
                komi: pairing.komi,
                terms: Arc::clone(terms),
                paired: stamp,
                has_begun: false,
                is_over: false,
                result: None,
                is_unpaired: false,
                is_exchanged: false,
                ruled_at: None,
                interrupted_at: 0,
                reported_at: 0,
            }));
            numbers.push(number);
        }
        Ok(numbers)
    }

    /// A round numbers its own boards from 1. Any other board gets a number that the wall will not have.
    fn tables_taken(&self, pairings: &[Pairing], round: Option<(usize, u32)>) -> HashSet<u32> {
        if let Some((tournament, round)) = round {
            let boards = &self.tournaments[tournament - 1].rounds[round as usize - 1].boards;
            return boards.iter().map(|&it| self.board(it).table).collect();
        }
        let players: HashSet<MemberId> = players_of(pairings).collect();
        let mut wall = self.wall();
        wall.retain(|board| !board.is_over || !board.players.iter().any(|it| players.contains(it)));
        wall.iter().map(|board| board.table).collect()
    }

    pub(super) fn unpair(&mut self, number: u32, seq: u64) -> Result<(), CorruptLog> {
        let board = self.board_mut(number)?;
        board.is_unpaired = true;
        let watch_id = board.watch_id.take();
        if let Some((tournament, round)) = board.round {
            let round = &mut self.tournaments[tournament - 1].rounds[round as usize - 1];
            round.boards.retain(|&other| other != number);
        }
        self.in_play.remove(&number);
        self.ruled.remove(&number);
        if let Some(watch_id) = watch_id {
            self.discard(&watch_id, seq);
        }
        Ok(())
    }
}

pub(super) fn players_of(pairings: &[Pairing]) -> impl Iterator<Item = MemberId> {
    pairings.iter().flat_map(|it| it.players.into_array())
}

impl Club {
    /// What draws a board's first moves, if its game has them drawn. All the boards of a round get
    /// the same, and nobody can know them before it is paired.
    pub(crate) fn start_seed(&self, board: &Board) -> u64 {
        let Some(round) = board.round else {
            return board.paired.as_seed() ^ u64::from(board.number);
        };
        let first = self.boards.iter().find(|other| other.round == Some(round));
        first.map_or(board.paired, |first| first.paired).as_seed()
    }
}
