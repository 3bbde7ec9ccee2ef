use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};

use boardroom_games::othello::{
    Board, Deepening, Engine, Flip, Level, Rules, Start, Variation, corners,
};
use boardroom_games::{Cell, Color, Point, record};
use fastrand::Rng;

fn empties(board: &Board) -> i32 {
    board
        .grid()
        .iter()
        .filter(|&(_, cell)| cell == Cell::Empty)
        .count() as i32
}

fn after(board: &Board, point: Point, color: Color) -> Board {
    let mut board = board.clone();
    board.make_move(point, color).unwrap();
    board
}

/// Over the rules model, with no pruning.
fn minimax(board: &Board, color: Color) -> i32 {
    if board.ending().is_some() {
        let lead = board.count(color) as i32 - board.count(color.opponent()) as i32;
        return (lead + lead.signum() * empties(board))
            * if board.rules().fewest_wins() { -1 } else { 1 };
    }
    let scores = board
        .valid_moves(color)
        .into_iter()
        .map(|point| -minimax(&after(board, point, color), color.opponent()));
    scores
        .max()
        .unwrap_or_else(|| -minimax(board, color.opponent()))
}

/// A random game with random holes, cut off when so many squares are left. The side may have to
/// pass.
fn endgame(seed: u64, side: u8, rules: Rules, left: i32) -> Option<(Board, Color)> {
    let mut random = Rng::with_seed(seed);
    let holes = match seed % 3 {
        0 => Vec::new(),
        1 => corners(side).to_vec(),
        _ => (0..random.usize(1..9))
            .map(|_| Point::new(random.u8(..side), random.u8(..side)))
            .collect(),
    };
    let mut board = Board::new(side, &holes, Start::STANDARD, rules).ok()?;
    let mut color = Color::Black;
    while empties(&board) > left
        && let Some(mover) = board.next_to_move(color)
    {
        let point = random.choice(board.valid_moves(mover))?;
        board.make_move(point, mover).unwrap();
        color = mover.opponent();
    }
    Some((board, color))
}

#[test]
fn the_solver_agrees_with_minimax_with_and_without_holes_and_under_other_rules() {
    let others = [
        Rules::new(Flip::Straight, false),
        Rules::new(Flip::Cascade, true),
        Rules::new(Flip::Standard, true),
    ];
    let fast = (0..300).filter_map(|seed| endgame(seed, 8, Rules::default(), 1 + seed as i32 % 8));
    let plain = (0..60).filter_map(|seed| endgame(seed, 6, others[seed as usize / 20], 6));
    let small = (0..160).filter_map(|seed| {
        let side = if seed % 2 == 0 { 4 } else { 6 };
        endgame(seed, side, Rules::default(), 1 + seed as i32 / 2 % 9)
    });
    let mut engine = Engine::default();
    for (board, color) in fast.chain(plain).chain(small) {
        let rows = board.grid().rows();
        let best = engine.solve(&board, color, &|| false).unwrap();
        assert_eq!(best.discs(), f64::from(minimax(&board, color)), "{rows:#?}");
        assert_eq!(
            best.point().is_some(),
            board.has_valid_move(color),
            "{rows:#?}"
        );

        let mut values = engine.values(&board, color, 8, &|| false);
        if best.point().is_some() {
            values.push(best);
        }
        for value in values {
            let reply = minimax(
                &after(&board, value.point().unwrap(), color),
                color.opponent(),
            );
            assert_eq!(value.discs(), f64::from(-reply), "{rows:#?}");
            assert!(value.is_exact());
        }
    }
}

#[test]
fn perfect_play_on_4x4_agrees_with_minimax_from_the_first_move_to_the_last() {
    let mut board = Board::new(4, &[], Start::STANDARD, Rules::default()).unwrap();
    let mut engine = Engine::default();
    let mut due = Color::Black;
    while let Some(color) = board.next_to_move(due) {
        let best = engine.solve(&board, color, &|| false).unwrap();
        assert_eq!(best.discs(), f64::from(minimax(&board, color)));
        board = after(&board, best.point().unwrap(), color);
        due = color.opponent();
    }
    assert_eq!(minimax(&board, Color::Black), -10);
}

#[test]
fn values_deepen_until_they_are_exact_and_each_line_keeps_its_value() {
    for (seed, side) in [(3, 8), (4, 8), (5, 8), (6, 6), (7, 6)] {
        let (board, due) = endgame(seed, side, Rules::default(), 14).unwrap();
        let color = board.next_to_move(due).unwrap();
        let mut search = Deepening::new(Engine::default(), &board, color);
        let mut depths = Vec::new();
        while search.deepen(&|| false) {
            depths.push(search.variations()[0].value.depth());
        }
        assert!(depths.len() > 5 && depths.is_sorted(), "{depths:?}");
        assert_eq!(search.variations().len(), board.valid_moves(color).len());
        for Variation { value, line } in search.variations() {
            assert!(value.is_exact() && line[0].point() == value.point());
            let mut end = board.clone();
            for play in line {
                end = after(&end, play.point().unwrap(), play.color());
            }
            assert!(line.len() == 10 || end.ending().is_some());
            let last = line.last().unwrap().color();
            let for_last = -minimax(&end, last.opponent());
            let for_mover = if last == color { for_last } else { -for_last };
            assert_eq!(value.discs(), f64::from(for_mover));
        }
    }
}

/// Minimax is too slow where the table, the pruning and the threads come in. There each score must
/// follow from those of its moves, which are found by searches of their own.
#[test]
fn deeper_scores_are_consistent_and_the_same_on_several_threads() {
    let mut threaded = Engine::new(NonZeroUsize::new(3).unwrap());
    let position = |seed: u64| {
        let side = if seed < 40 { 8 } else { 6 };
        endgame(seed, side, Rules::default(), 9 + seed as i32 % 10)
    };
    for (board, color) in (0..60).filter_map(position) {
        let reply = |point| {
            Engine::default()
                .solve(&after(&board, point, color), color.opponent(), &|| false)
                .unwrap()
        };
        let best = threaded.solve(&board, color, &|| false).unwrap();
        let Some(best_point) = best.point() else {
            continue;
        };
        let scores = board
            .valid_moves(color)
            .into_iter()
            .map(|point| -reply(point).discs());
        assert_eq!(scores.max_by(f64::total_cmp), Some(best.discs()));
        assert_eq!(-reply(best_point).discs(), best.discs());
    }
}

#[test]
fn a_search_that_is_stopped_still_has_a_legal_move_and_claims_nothing_exact() {
    for (side, polls_allowed) in [(8, 0), (8, 50), (16, 20)] {
        let (board, color) = endgame(3, side, Rules::default(), 40).unwrap();
        let asked = AtomicUsize::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) >= polls_allowed;
        let choice = Engine::default()
            .choose(&board, color, Level::STRONGEST, 0, &stop)
            .unwrap();
        assert!(board.valid_moves(color).contains(&choice.point().unwrap()) && !choice.is_exact());
        assert_eq!(Engine::default().solve(&board, color, &stop), None);
    }
}

#[test]
fn openings_vary_even_at_full_strength() {
    let opening = |seed: u64| {
        let mut board = Board::new(8, &[], Start::STANDARD, Rules::default()).unwrap();
        for (turn, color) in (0..6).zip([Color::Black, Color::White].into_iter().cycle()) {
            let choice =
                Engine::default()
                    .choose(&board, color, Level::STRONGEST, 6 * seed + turn, &|| false);
            board = after(&board, choice.unwrap().point().unwrap(), color);
        }
        board.grid().rows()
    };
    let openings: BTreeSet<_> = (0..10).map(opening).collect();
    assert!(openings.len() >= 8);
}

#[test]
fn a_review_finds_the_losing_move_and_annotating_keeps_what_was_there() {
    let mut game = record::read(b"f5 d6 c5 f4 e7 f6 g5 e6 e3")
        .unwrap()
        .into_records()
        .remove(0);
    game.properties_mut(8).set_comment("Oops");
    let mut judged = 0;
    let review = Engine::default()
        .review(&game, 6, &mut || judged += 1, &|| false)
        .unwrap();
    let fatal = &review.moves()[7];
    assert_eq!(judged, 9);
    assert_eq!(fatal.for_black(), 64.0);
    assert!(fatal.is_mistake());
    assert_eq!(fatal.better_line().len(), 6);
    review.annotate(&mut game);
    let once = game.to_sgf();
    review.annotate(&mut game);
    assert_eq!(game.to_sgf(), once);
    assert!(
        once.contains("C[Oops\n\ne6 (") && once.contains("BM[1]"),
        "{once}"
    );
    assert_eq!(record::read(once.as_bytes()).unwrap().warnings(), []);
    assert_eq!(
        Engine::default().review(&game, 6, &mut || (), &|| true),
        None
    );
}
