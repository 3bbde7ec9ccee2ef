use std::collections::HashMap;

use boardroom_games::Size;
use boardroom_games::mines::{
    self, Difficulty, FirstClick, Game, Layout, MoveError, Outcome, Setup, SetupError, Tile,
};

use crate::{at, game_on, layout, setup};

#[test]
fn a_flood_over_the_largest_board_needs_no_deep_stack() {
    let flood = || {
        let mut game = game_on(Layout::new(Size::new(255, 255).unwrap(), [at(254, 254)]).unwrap());
        (game.reveal(at(0, 0)).unwrap().len(), game.outcome())
    };
    let thread = std::thread::Builder::new()
        .stack_size(128 << 10)
        .spawn(flood)
        .unwrap();
    assert_eq!(thread.join().unwrap(), (255 * 255 - 1, Some(Outcome::Won)));
}

#[test]
fn dealing_ends_when_the_mines_leave_no_room_for_an_opening() {
    for (mines, first, opens) in [
        (72, at(4, 4), true),
        (73, at(4, 4), false),
        (77, at(0, 0), true),
        (80, at(0, 0), false),
    ] {
        let layout = Layout::deal(setup(9, 9, mines), first, FirstClick::Opening, &mut || 0);
        assert_eq!(layout.mines().count(), mines as usize);
        assert!(!layout.is_mine(first));
        assert_eq!(layout.number(first) == 0, opens);
    }
}

#[test]
fn a_flood_leaves_a_flagged_cell_and_the_game_can_still_be_won() {
    let mut game = game_on(layout("....* ....."));
    game.set_flag(at(1, 0), true).unwrap();
    game.reveal(at(0, 0)).unwrap();
    assert_eq!(game.rows(), ["0F01?", "0001?"]);
    assert_eq!(game.reveal(at(1, 0)), Ok(vec![]));
    game.reveal(at(4, 1)).unwrap();
    assert_eq!(game.outcome(), None);
    game.set_flag(at(1, 0), false).unwrap();
    game.reveal(at(1, 0)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn a_chord_on_a_blank_beside_early_flags_opens_what_is_no_longer_flagged() {
    let mut game = Game::new(setup(5, 2, 2));
    game.set_flag(at(1, 0), true).unwrap();
    game.set_flag(at(1, 1), true).unwrap();
    game.lay(layout("....* ....*"));
    game.reveal(at(0, 0)).unwrap();
    game.set_flag(at(1, 1), false).unwrap();
    game.chord(at(0, 0)).unwrap();
    assert_eq!(game.rows(), ["0F02?", "0002?"]);
}

#[test]
fn flags_win_nothing_before_the_mines_are_laid() {
    let mut game = Game::new(setup(3, 1, 1));
    game.set_flag(at(0, 0), true).unwrap();
    assert_eq!((game.flags_left(), game.outcome()), (0, None));
    assert_eq!(game.set_flag(at(1, 0), true), Err(MoveError::NoFlagsLeft));
    assert_eq!(game.would_reveal(at(0, 0)), Ok(vec![]));
    assert_eq!(game.would_reveal(at(1, 0)), Err(MoveError::NotLaid));
    game.lay(layout("*.."));
    assert_eq!(game.outcome(), None);
    game.reveal(at(1, 0)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

#[test]
fn flagging_every_mine_wins_unless_that_is_turned_off() {
    let game = game_on(layout("*.."));
    for (mut game, outcome) in [
        (game.clone(), Some(Outcome::Won)),
        (game.without_win_by_flags(), None),
    ] {
        game.set_flag(at(0, 0), true).unwrap();
        assert_eq!(game.outcome(), outcome);
    }
}

#[test]
fn a_chord_needs_its_flags_and_loses_on_a_wrong_one() {
    let mut game = game_on(layout("*.* ... ..."));
    game.reveal(at(1, 1)).unwrap();
    game.set_flag(at(1, 0), true).unwrap();
    assert_eq!(game.chord(at(1, 1)), Ok(vec![]));
    game.set_flag(at(0, 1), true).unwrap();
    game.chord(at(1, 1)).unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Lost));
    assert_eq!(game.exploded(), [at(0, 0), at(2, 0)]);
    assert_eq!(game.tile(at(0, 0)), Some(Tile::Hidden));
    assert_eq!(game.reveal(at(0, 0)), Err(MoveError::Over));
}

#[test]
fn a_setup_needs_a_mine_and_a_safe_cell() {
    let size = Size::new(3, 3).unwrap();
    assert_eq!(Setup::new(size, 0), Err(SetupError::NoMines));
    let error = Setup::new(size, 9).unwrap_err();
    assert_eq!(
        error.to_string(),
        "9 is too many mines for a 3x3 board: at most 8 leave a safe cell"
    );
    let levels = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];
    assert_eq!(
        levels.map(|level| Setup::square(11, level)),
        [5, 11, 16].map(|mines| setup(11, 11, mines))
    );
    assert_eq!(Setup::square(0, Difficulty::Easy), setup(3, 3, 1));
}

#[test]
fn every_layout_is_dealt_about_as_often() {
    let mut random = mines::seeded(1);
    let mut counts = HashMap::new();
    for _ in 0..10_000 {
        *counts
            .entry(Layout::deal(setup(3, 2, 2), at(1, 0), FirstClick::Safe, &mut random).rows())
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 10);
    assert!(
        counts.values().all(|count| (900..1100).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_race_starts_in_the_largest_opening_or_on_a_safe_cell() {
    assert_eq!(layout("..*....*..").start(), Some(at(4, 0)));
    assert_eq!(layout("*.*.").start(), Some(at(3, 0)));
}

#[test]
fn debug_output_gives_no_layout_away() {
    assert_eq!(
        format!("{:?}", layout("*...")),
        format!("{:?}", layout(".*.."))
    );
}
