//! Seeded random games under every mix of holes, start and rules, saved and loaded at every move.

use std::convert::Infallible;

use boardroom_games::othello::{
    Board, Choice, Ending, Event, Flip, FrontEnd, Game, Rules, Start, corners,
};
use boardroom_games::{Cell, Color, Point};
use fastrand::Rng;

/// Its choice depends only on the seed and the position, so a loaded game must go on as the
/// original did.
struct RandomPlayers {
    seed: u64,
    may_concede: bool,
    saving: bool,
    /// Each save, with the number of events before it.
    saves: Vec<(usize, String)>,
    events: Vec<Event>,
    before: Board,
}

impl RandomPlayers {
    fn play(mut game: Game, seed: u64, saving: bool) -> (Self, Ending, String) {
        let before = game.board().clone();
        let may_concede = seed.is_multiple_of(5);
        let mut players = Self {
            seed,
            may_concede,
            saving,
            saves: Vec::new(),
            events: Vec::new(),
            before,
        };
        let Ok(ending) = game.play(&mut players);
        assert_eq!(game.board().ending(), Some(ending));
        (players, ending, game.save())
    }

    fn check_move(&self, after: &Board, color: Color, point: Point, flipped: usize) {
        assert_eq!(after.count(color), self.before.count(color) + flipped + 1);
        assert_eq!(
            after.count(color.opponent()) + flipped,
            self.before.count(color.opponent())
        );
        for ((square, old), (_, new)) in self.before.grid().iter().zip(after.grid().iter()) {
            let changed_from = if square == point {
                Cell::Empty
            } else {
                color.opponent().into()
            };
            assert!((old == new && square != point) || (old, new) == (changed_from, color.into()));
        }
        assert!(flipped > 0);
    }
}

impl FrontEnd for RandomPlayers {
    type Error = Infallible;

    fn choose(&mut self, game: &Game) -> Result<Choice, Infallible> {
        if self.saving
            && self
                .saves
                .last()
                .is_none_or(|&(events, _)| events < self.events.len())
        {
            return Ok(Choice::Save);
        }
        let board = game.board();
        let color = game.turn().unwrap();
        let moves = board.valid_moves(color);
        let accepted = board
            .grid()
            .size()
            .points()
            .filter(|&point| board.converted_by(point, color).is_ok());
        assert_eq!(accepted.collect::<Vec<_>>(), moves);
        let disc_counts = board.count(color) << 8 | board.count(color.opponent());
        let mut rng = Rng::with_seed(self.seed << 16 | disc_counts as u64);
        if self.may_concede && rng.u8(..20) == 0 {
            return Ok(Choice::Concede);
        }
        Ok(Choice::Move(rng.choice(moves).unwrap()))
    }

    fn report(&mut self, game: &Game, event: Event) -> Result<(), Infallible> {
        let board = game.board();
        match event {
            // A loaded game repeats its last move first.
            Event::Moved(color, point, flipped) if !self.events.is_empty() => {
                self.check_move(board, color, point, flipped)
            }
            Event::Passed(color) => {
                assert!(!board.has_valid_move(color) && board.has_valid_move(color.opponent()))
            }
            Event::Refused(point, reason) => panic!("{point}: {reason}"),
            Event::Ended(ending) => {
                assert_eq!(ending.discs(Color::White), board.count(Color::White))
            }
            _ => {}
        }
        self.before = board.clone();
        self.events.push(event);
        Ok(())
    }

    fn store(&mut self, saved: &str) -> Result<(), Infallible> {
        self.saves.push((self.events.len(), saved.to_owned()));
        Ok(())
    }
}

fn every_mix() -> Vec<Board> {
    let mut rng = Rng::with_seed(1);
    let mut boards = Vec::new();
    for size in [4, 6, 8] {
        for start in [Start::STANDARD]
            .into_iter()
            .chain((1..).map_while(Start::offset))
        {
            for flip in [Flip::Standard, Flip::Straight, Flip::Cascade] {
                let scattered: Vec<_> = (0..size)
                    .map(|_| Point::new(rng.u8(..size), rng.u8(..size)))
                    .collect();
                for holes in [&[][..], &corners(size), &scattered] {
                    boards.extend(Board::new(size, holes, start, Rules::new(flip, rng.bool())));
                }
            }
        }
    }
    boards
}

#[test]
fn every_game_ends_and_goes_on_identically_from_each_of_its_saves() {
    let mut passes = 0;
    let mut forfeits = 0;
    let boards = every_mix();
    assert!(boards.len() > 90);
    for (seed, board) in (0..).zip(boards) {
        let (original, ending, last_save) =
            RandomPlayers::play(Game::new(board, "Ann [\\]", "Bø:b"), seed, true);
        for (events, saved) in &original.saves {
            let (resumed, _, saved_again) =
                RandomPlayers::play(Game::load(saved.as_bytes()).unwrap(), seed, false);
            // The last move, and any pass after it, are told again.
            let last_move = original.events[..*events]
                .iter()
                .rposition(|event| matches!(event, Event::Moved(..)));
            assert!(original.events.ends_with(&resumed.events));
            assert!(
                resumed.events.len() >= original.events.len() - last_move.unwrap_or(events - 1)
            );
            assert_eq!(saved_again, last_save);
        }
        let finished = Game::load(last_save.as_bytes()).unwrap();
        assert_eq!(finished.board().ending(), Some(ending));
        assert_eq!(
            [Color::Black, Color::White].map(|color| finished.player(color).name().unwrap()),
            ["Ann [\\]", "Bø:b"]
        );
        passes += original
            .events
            .iter()
            .filter(|event| matches!(event, Event::Passed(_)))
            .count();
        forfeits += usize::from(ending.is_forfeit());
    }
    assert!(
        passes > 20 && forfeits > 5,
        "{passes} passes, {forfeits} forfeits"
    );
}

#[test]
fn games_on_every_size_survive_each_format_that_accepts_them() {
    let large = [10, 12, 14, 16]
        .map(|size| Board::new(size, &[], Start::STANDARD, Rules::default()).unwrap());
    let mut written = 0;
    for (seed, board) in (1..).zip(large.into_iter().chain(every_mix())) {
        let record =
            crate::game(RandomPlayers::play(Game::new(board, "Ann", "Bob"), seed, false).2);
        for text in [Ok(record.to_sgf()), record.to_ggf(), record.to_transcript()]
            .into_iter()
            .flatten()
        {
            let again = crate::game(&text);
            assert_eq!(crate::moves(&again), crate::moves(&record));
            assert_eq!(again.othello_rules(), record.othello_rules());
            assert_eq!(
                again.position(again.last_node()),
                record.position(record.last_node()),
                "{text}"
            );
            written += usize::from(!text.contains("GM[2]"));
        }
    }
    assert!(written > 25);
}
