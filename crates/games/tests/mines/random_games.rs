//! Random operations. The model checks its own contracts after each, and these tests check what it
//! shows.

use boardroom_games::Point;
use boardroom_games::mines::{self, FirstClick, Game, Layout, MoveError, Outcome, Setup, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{at, game_on, setup, touches};

#[derive(Clone, Copy, Debug)]
enum Move {
    Reveal,
    Chord,
    Flag(bool),
}

fn setups() -> impl Strategy<Value = Setup> {
    (2..8_u32, 1..8_u32, 0.0..1.0_f64).prop_map(|(width, height, share)| {
        setup(
            width,
            height,
            1 + (share.powi(3) * f64::from(width * height - 1)) as u32,
        )
    })
}

/// Some are off the board.
fn points() -> impl Strategy<Value = Point> {
    (0..7_u8, 0..7_u8).prop_map(|(column, row)| at(column, row))
}

fn moves() -> impl Strategy<Value = Vec<(Move, Point)>> {
    let kind = prop_oneof![
        Just(Move::Reveal),
        Just(Move::Chord),
        any::<bool>().prop_map(Move::Flag)
    ];
    prop::collection::vec((kind, points()), 0..80)
}

fn check_what_shows(game: &Game) {
    let setup = game.setup();
    let rows = game.rows().concat();
    assert_eq!(
        game.flags_left() + rows.matches('F').count() as u32,
        setup.mines()
    );
    assert_eq!(
        game.safe_left() + rows.matches(char::is_numeric).count() as u32,
        setup.safe_cells()
    );
    let Some(layout) = game.layout() else {
        assert_eq!(game.outcome(), None);
        return;
    };
    for point in setup.size().points() {
        if let Some(Tile::Open(number)) = game.tile(point) {
            assert_eq!(
                usize::from(number),
                layout.mines().filter(|&mine| touches(mine, point)).count()
            );
        }
    }
    let is_won = game.safe_left() == 0
        || layout
            .mines()
            .all(|mine| game.tile(mine) == Some(Tile::Flagged));
    assert_eq!(
        game.outcome() == Some(Outcome::Won),
        is_won && game.exploded().is_empty()
    );
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn judged_moves_keep_the_contracts_and_replay_as_facts(
        setup in setups(), seed: u64, moves in moves()
    ) {
        let mut game = Game::new(setup);
        let mut replay = Game::new(setup);
        for (kind, point) in moves {
            if matches!(kind, Move::Reveal) && game.would_reveal(point) == Err(MoveError::NotLaid) {
                let random = &mut mines::seeded(seed);
                let layout = Layout::deal(setup, point, FirstClick::Opening, random);
                assert!(!layout.is_mine(point));
                replay.lay(layout.clone());
                game.lay(layout);
            }
            match kind {
                Move::Reveal | Move::Chord => {
                    let is_chord = matches!(kind, Move::Chord);
                    let cells = if is_chord { game.chord(point) } else { game.reveal(point) };
                    let cells = cells.unwrap_or_default();
                    assert!(cells.iter().all(|&cell| replay.tile(cell) == Some(Tile::Hidden)));
                    replay.open(&cells);
                }
                Move::Flag(on) => {
                    if game.set_flag(point, on) == Ok(true) {
                        replay.mark(point, on);
                    }
                }
            }
            assert_eq!(game, replay);
            check_what_shows(&game);
        }
        game.reset();
        assert_eq!(game, Game::new(setup));
    }

    #[test]
    fn unjudged_facts_keep_the_contracts(
        setup in setups(), seed: u64, facts in moves(), extra in points()
    ) {
        let layout = Layout::deal(setup, extra, FirstClick::Safe, &mut mines::seeded(seed));
        let mut game = game_on(layout);
        for (kind, point) in facts {
            match kind {
                Move::Flag(on) => game.mark(point, on),
                _ => game.open(&[point, extra, point]),
            }
            check_what_shows(&game);
        }
    }

    #[test]
    fn clearing_a_board_with_no_wasted_click_takes_its_3bv(setup in setups(), seed: u64) {
        let layout = Layout::deal(setup, at(0, 0), FirstClick::Safe, &mut mines::seeded(seed));
        let mut safe: Vec<_> = setup.size().points().collect();
        safe.retain(|&point| !layout.is_mine(point));
        // Blanks come first, so that no number is clicked that an opening would have uncovered.
        safe.sort_by_key(|&point| layout.number(point));
        let mut game = game_on(layout.clone());
        let mut clicks = 0;
        for point in safe {
            if game.reveal(point).is_ok_and(|cells| !cells.is_empty()) {
                clicks += 1;
            }
            assert_eq!(game.solved_bbbv(), clicks);
        }
        assert_eq!(clicks, layout.bbbv());
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
}
