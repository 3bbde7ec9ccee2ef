use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use boardroom_games::Color::{Black, White};
use boardroom_games::go::engine::{self, Decision, Game, Level, Position};
use boardroom_games::go::{self, Line, Rules};
use boardroom_games::record::Move;
use boardroom_games::{Cell, Color, Grid, Point, Size};
use fastrand::Rng;

use crate::{drawn, empty, move_at_random};

const FIRST_CAPTURE: Game = Game::Capture {
    black_needs: 1,
    white_needs: 1,
};

fn even_game(rules: Rules, komi: f64) -> Game {
    Game::Go {
        rules,
        komi,
        handicap: 0,
    }
}

fn level(number: u8) -> Level {
    number.to_string().parse().unwrap()
}

/// A decision after at most so many playouts, on two threads where the level uses them.
fn decide_within(position: &Position, level: Level, seed: u64, playouts: u32) -> Decision {
    let asked = AtomicU32::new(0);
    let stop = || asked.fetch_add(1, Ordering::Relaxed) >= playouts;
    engine::choose(position, level, 2, seed, &stop)
}

fn decide(game: Game, picture: &str, moves: &[Move], to_move: Color, level: Level) -> Decision {
    let position = Position {
        game,
        start: &drawn(picture).0,
        moves,
        to_move,
    };
    decide_within(&position, level, 1, 3000)
}

fn play(column: u8, row: u8) -> Decision {
    Decision::Play(Point::new(column, row))
}

/// Plays Black's level against White's under a referee, and returns the game and who resigned.
fn play_game(
    rules: Rules,
    start: &Grid<Cell>,
    levels: [Level; 2],
    seed: u64,
) -> (Line, Option<Color>) {
    let mut line = Line::new(rules, start.clone(), Black);
    let mut moves = Vec::new();
    while !line.is_stopped() {
        assert!(
            moves.len() < 6 * start.size().area() + 60,
            "endless on {}",
            start.size()
        );
        let to_move = line.turn();
        let position = Position {
            game: even_game(rules, 0.5),
            start,
            moves: &moves,
            to_move,
        };
        match decide_within(&position, levels[to_move as usize], seed, 600) {
            Decision::Play(point) => {
                line.play(to_move, point).unwrap();
                moves.push(Move::new(to_move, Some(point)));
            }
            Decision::Pass => {
                line.pass(to_move);
                moves.push(Move::new(to_move, None));
            }
            Decision::Resign => return (line, Some(to_move)),
        }
    }
    (line, None)
}

#[test]
fn games_on_odd_boards_are_legal_and_come_to_an_end() {
    let mut with_holes = empty(5, 5);
    with_holes.set(Point::new(2, 2), Cell::Hole);
    with_holes.set(Point::new(0, 1), Cell::Hole);
    let boards = [
        empty(1, 1),
        empty(2, 1),
        empty(1, 7),
        empty(2, 2),
        empty(6, 2),
        empty(3, 3),
        with_holes,
    ];
    let mut rng = Rng::with_seed(1);
    for board in &boards {
        for &rules in Rules::ALL {
            let levels = [level(rng.u8(1..=6)), level(rng.u8(1..=3))];
            play_game(rules, board, levels, rng.u64(..));
        }
    }
}

#[test]
fn moves_are_legal_after_random_games_full_of_kos_and_suicides() {
    let mut rng = Rng::with_seed(2);
    for &rules in Rules::ALL {
        let start = empty(3, 2);
        let mut line = Line::new(rules, start.clone(), Black);
        let mut moves = Vec::new();
        for seed in 0..40 {
            let (color, point) = move_at_random(&mut line, &mut rng);
            moves.push(Move::new(color, point));
            let to_move = if rng.u8(..5) > 0 { line.turn() } else { color };
            let position = Position {
                game: even_game(rules, 0.5),
                start: &start,
                moves: &moves,
                to_move,
            };
            if let Decision::Play(point) = decide_within(&position, level(rng.u8(1..=6)), seed, 50)
            {
                assert_eq!(line.judge(to_move, point).err(), None, "{rules} {moves:?}");
            }
        }
    }
}

#[test]
fn the_lowest_levels_play_to_the_count_and_close_their_borders() {
    for seed in 0..3 {
        let (line, resigned) = play_game(Rules::Japanese, &empty(9, 9), [level(1), level(2)], seed);
        assert_eq!(resigned, None);
        let dead = go::estimate_dead(line.board());
        assert!(
            !go::is_unfinished(line.board(), &dead),
            "{:#?}",
            line.board().rows()
        );
    }
}

#[test]
fn a_search_beats_a_novice_who_moves_first() {
    let (line, resigned) = play_game(Rules::Chinese, &empty(7, 7), [level(1), level(4)], 1);
    let count = line.count(&go::estimate_dead(line.board()), 0.5, 0);
    assert_eq!((resigned, count.winner()), (None, Some(White)));
}

const FINISHED: &str = "
    o..XO...
    ...XO...
    .XXXOOO.
    ...XO..x
    ...XOO..
    ...XXO..";

#[test]
fn every_level_passes_in_a_finished_game_ahead_or_behind() {
    for rules in [Rules::Japanese, Rules::Chinese] {
        for level in Level::all() {
            for color in [Black, White] {
                let game = even_game(rules, 0.5);
                let pass = [Move::new(color.opponent(), None)];
                assert_eq!(decide(game, FINISHED, &pass, color, level), Decision::Pass);
            }
        }
    }
    let walls = "..XXOO.. XXXXOOOO ..XXOO.. XXXXOOOO ..XXOO..";
    for level in Level::all() {
        let decision = decide(even_game(Rules::Japanese, 0.5), walls, &[], Black, level);
        assert_eq!(decision, Decision::Pass, "level {level}");
    }
}

#[test]
fn a_pass_is_not_answered_while_a_border_is_open() {
    let open = "...XO.... ...XO.... ...XO.... ...XO.... ......... .........";
    for level in Level::all() {
        let pass = [Move::new(White, None)];
        let decision = decide(even_game(Rules::Japanese, -5.5), open, &pass, Black, level);
        assert!(matches!(decision, Decision::Play(_)), "level {level}");
    }
}

#[test]
fn the_last_neutral_point_is_taken_only_where_it_counts() {
    let picture = "...XO... ...XOO.. ...X.O.. ...XOO.. ...XO...";
    let pass = [Move::new(White, None)];
    let under = |rules, komi| decide(even_game(rules, komi), picture, &pass, Black, level(5));
    assert_eq!(under(Rules::Chinese, 1.5), play(4, 2));
    assert_eq!(under(Rules::Japanese, 3.5), Decision::Pass);
}

#[test]
fn a_lost_game_is_resigned_but_not_by_a_novice_or_early_with_a_handicap() {
    let lost = ".X.X.XO.O XXXXXXOOO .X.X.XO.O XXXXX.OOO .X.XX.... XXX.XXXXX .X.X.X.X.";
    let game = even_game(Rules::Chinese, 0.5);
    assert_eq!(decide(game, lost, &[], White, level(5)), Decision::Resign);
    assert_ne!(decide(game, lost, &[], White, level(2)), Decision::Resign);

    let mut start = empty(9, 9);
    for stone in engine::place_handicap(start.size(), 9, 1) {
        start.set(stone, Cell::Black);
    }
    let position = Position {
        game: Game::Go {
            rules: Rules::Chinese,
            komi: 0.5,
            handicap: 9,
        },
        start: &start,
        moves: &[],
        to_move: White,
    };
    assert!(matches!(
        decide_within(&position, level(5), 1, 1000),
        Decision::Play(_)
    ));
}

#[test]
fn a_search_finds_the_vital_point_for_either_side() {
    let picture = "...XO.... XXXXO.... OOOOO.... ......... OOOOOOOOO XXXXXXXXX ......... .........";
    for color in [Black, White] {
        let decision = decide(
            even_game(Rules::Chinese, -5.5),
            picture,
            &[],
            color,
            level(5),
        );
        assert_eq!(decision, play(1, 0), "{color:?}");
    }
}

#[test]
fn in_capture_go_a_search_captures_escapes_and_never_passes() {
    let atari = "....... ...X... ..XO... ...X... ....... .......";
    for level in Level::all().skip(2) {
        assert_eq!(decide(FIRST_CAPTURE, atari, &[], Black, level), play(4, 2));
    }
    let with_a_way_out = "....... ...X... ..XO.O. ...X... ....... .......";
    assert_eq!(
        decide(FIRST_CAPTURE, with_a_way_out, &[], White, level(5)),
        play(4, 2)
    );

    let only_eyes = ".X.X XXXX";
    for level in Level::all() {
        assert!(matches!(
            decide(FIRST_CAPTURE, only_eyes, &[], Black, level),
            Decision::Play(_)
        ));
        assert_eq!(
            decide(FIRST_CAPTURE, only_eyes, &[], White, level),
            Decision::Resign
        );
    }
}

#[test]
fn the_largest_board_gets_a_move_when_stopped_at_once() {
    let start = empty(255, 255);
    for game in [even_game(Rules::Japanese, 6.5), FIRST_CAPTURE] {
        let position = Position {
            game,
            start: &start,
            moves: &[Move::new(Black, Some(Point::new(254, 254)))],
            to_move: White,
        };
        let decision = decide_within(&position, Level::STRONGEST, 1, 0);
        assert!(matches!(decision, Decision::Play(_)));
    }
}

#[test]
fn a_seed_repeats_a_lower_level_s_game() {
    let board_after = |seed| {
        let (line, _) = play_game(Rules::Aga, &empty(6, 6), [level(2), level(3)], seed);
        line.board().clone()
    };
    assert_eq!(board_after(1), board_after(1));
    assert_ne!(board_after(1), board_after(2));
}

#[test]
fn a_free_handicap_is_spread_out_and_leaves_a_liberty() {
    assert_eq!(
        Ok(engine::place_handicap(Size::GO, 5, 1)),
        go::fixed_handicap(Size::GO, 5)
    );
    for (width, height, asked, given) in
        [(19, 19, 17, 17), (6, 13, 4, 4), (1, 1, 2, 0), (2, 2, 9, 3)]
    {
        let size = Size::new(width, height).unwrap();
        let stones = engine::place_handicap(size, asked, 1);
        assert_eq!(stones.iter().collect::<BTreeSet<_>>().len(), given);
        if width <= 2 {
            continue;
        }
        for stone in stones {
            assert!((2..size.width() - 2).contains(&stone.column()), "{stone}");
            assert!((2..size.height() - 2).contains(&stone.row()), "{stone}");
        }
    }
}
