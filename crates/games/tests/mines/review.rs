//! The review of a game, beside the solver's own odds for each position.

use boardroom_games::Point;
use boardroom_games::mines::replay::{Click, ClickKind};
use boardroom_games::mines::review::{Choice, Guess, Pause, Review, Share};
use boardroom_games::mines::{Game, Layout, Tile};

use crate::{at, game_on, layout, setup};

struct Player {
    start: Game,
    game: Game,
    clicks: Vec<Click>,
}

impl Player {
    fn on(layout: Layout) -> Self {
        let start = game_on(layout).without_win_by_flags();
        Self {
            game: start.clone(),
            start,
            clicks: Vec::new(),
        }
    }

    fn click(&mut self, time: u64, kind: ClickKind, point: Point) {
        let opened = match kind {
            ClickKind::Reveal => self.game.reveal(point).unwrap(),
            ClickKind::Chord => self.game.chord(point).unwrap(),
            _ => {
                self.game.mark(point, kind == ClickKind::Flag);
                Vec::new()
            }
        };
        self.clicks.push(Click {
            time,
            kind,
            point,
            opened,
        });
    }

    fn review(&self) -> Review {
        Review::new(&self.start, &self.clicks)
    }
}

#[test]
fn a_click_is_a_guess_exactly_if_its_cell_could_be_a_mine() {
    let mut random = fastrand::Rng::with_seed(22);
    let mut kinds_seen = [0; 3];
    for _ in 0..60 {
        let size = setup(7, 6, 8).size();
        let mines = random.choose_multiple(size.points(), 8);
        let board = Layout::new(size, mines).unwrap();
        let mut player = Player::on(board.clone());
        let mut expected = Vec::new();
        while player.game.outcome().is_none() {
            let is_covered = |&cell: &Point| player.game.tile(cell) == Some(Tile::Hidden);
            let covered: Vec<_> = size.points().filter(is_covered).collect();
            // This player is luckier than most, so that the games last.
            let may_explode = random.u8(..8) == 0;
            let choices = covered
                .iter()
                .filter(|&&cell| may_explode || !board.is_mine(cell));
            let cell = *random.choice(choices.collect::<Vec<_>>()).unwrap();
            let odds = player.game.position().odds().unwrap();
            let percents: Vec<_> = covered
                .iter()
                .map(|&cell| odds.percent(cell).unwrap())
                .collect();
            let percent = odds.percent(cell).unwrap();
            if percent > 0 && (!player.clicks.is_empty() || board.is_mine(cell)) {
                let safe_cells = percents.iter().filter(|&&percent| percent == 0).count();
                let lowest = *percents.iter().min().unwrap();
                expected.push((player.clicks.len(), cell, percent, safe_cells, lowest));
            }
            player.click(0, ClickKind::Reveal, cell);
        }

        let mut found = Vec::new();
        for guess in player.review().guesses {
            let (kind, safe_cells, lowest) = match guess.choice {
                Choice::SafeCells(count) => (0, count, 0),
                Choice::Safer(_, percent) => (1, 0, percent),
                Choice::NoBetter => (2, 0, guess.percent),
            };
            kinds_seen[kind] += 1;
            assert_eq!(guess.is_fatal, board.is_mine(guess.cell));
            found.push((guess.click, guess.cell, guess.percent, safe_cells, lowest));
        }
        assert_eq!(found, expected, "{:?}", board.rows());
    }
    assert!(kinds_seen.iter().all(|&count| count > 5), "{kinds_seen:?}");
}

#[test]
fn a_chord_around_a_wrong_flag_is_the_guess_that_lost() {
    let mut player = Player::on(layout("*... ...."));
    player.click(0, ClickKind::Reveal, at(3, 0));
    player.click(100, ClickKind::Flag, at(0, 1));
    player.click(200, ClickKind::Chord, at(1, 0));
    let review = player.review();
    let guess = Guess {
        click: 2,
        cell: at(0, 0),
        percent: 50,
        is_chord: true,
        is_fatal: true,
        choice: Choice::NoBetter,
    };
    assert_eq!((review.guesses, review.survival), (vec![guess], 50));
}

#[test]
fn each_click_takes_the_time_that_passed_before_it() {
    let mut player = Player::on(layout(".*.*. ..... ....."));
    player.click(0, ClickKind::Reveal, at(2, 2));
    player.click(100, ClickKind::Chord, at(0, 1));
    player.click(4100, ClickKind::Flag, at(1, 0));
    player.click(4300, ClickKind::Chord, at(1, 1));
    player.click(4600, ClickKind::Flag, at(3, 0));
    player.click(4800, ClickKind::Reveal, at(4, 0));
    let review = player.review();
    let share = |clicks, time| Share { clicks, time };
    assert_eq!(
        [
            review.safe_clicks,
            review.safe_chords,
            review.flagging,
            review.wasted,
            review.guessing
        ],
        [
            share(2, 200),
            share(1, 200),
            share(2, 4300),
            share(1, 100),
            share(0, 0)
        ]
    );
    assert_eq!(
        review.pauses,
        [Pause {
            click: 2,
            time: 4000
        }]
    );
    assert_eq!((review.unused_flags, review.survival), (1, 100));
}

#[test]
fn clicks_after_very_many_guesses_are_not_called_safe() {
    // Each click finds a 1 that is too far from the others to prove anything.
    let size = setup(48, 48, 1).size();
    let is_centre = |cell: &Point| cell.column() % 3 == 1 && cell.row() % 3 == 1;
    let centres: Vec<Point> = size.points().filter(is_centre).collect();
    let mines = centres.iter().map(|cell| at(cell.column() - 1, cell.row()));
    let mut player = Player::on(Layout::new(size, mines).unwrap());
    for &cell in &centres {
        player.click(0, ClickKind::Reveal, cell);
    }
    let review = player.review();
    assert_eq!(review.judged_until, Some(201));
    assert_eq!(
        [review.safe_clicks, review.guessing, review.unjudged].map(|share| share.clicks),
        [1, 200, 55]
    );
}
