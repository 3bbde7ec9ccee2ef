//! Reading ladders, which playouts get wrong.

use crate::Color;
use crate::go::playout::{Board, SmallSet, Vertex, add_captures_around};

/// The most ataris that are tried for one question. It is enough to cross a board of 19 by 19.
const MAX_ATARIS: u32 = 60;

/// Whether the chain on `stone`, which has two liberties, is caught after an atari on `liberty`.
pub(super) fn atari_catches(board: &Board, stone: Vertex, liberty: Vertex, prey: Color) -> bool {
    let mut reader = Reader::new(stone, prey);
    reader.atari_catches(board, liberty)
}

/// Whether the chain on `stone`, which is in atari, is caught if it runs.
pub(super) fn running_fails(board: &Board, stone: Vertex, prey: Color) -> bool {
    Reader::new(stone, prey).running_fails(board.clone())
}

struct Reader {
    stone: Vertex,
    prey: Color,
    ataris_left: u32,
}

impl Reader {
    fn new(stone: Vertex, prey: Color) -> Self {
        Self {
            stone,
            prey,
            ataris_left: MAX_ATARIS,
        }
    }

    fn atari_catches(&mut self, board: &Board, liberty: Vertex) -> bool {
        let hunter = self.prey.opponent();
        if self.ataris_left == 0 || !board.is_legal(liberty, hunter) {
            return false;
        }
        self.ataris_left -= 1;
        let mut board = board.clone();
        board.play(liberty, hunter);
        let mut captures = SmallSet::<1>::new();
        add_captures_around(&board, self.stone, self.prey, &mut captures);
        captures.is_empty() && self.running_fails(board)
    }

    fn running_fails(&mut self, mut board: Board) -> bool {
        let Some(way_out) = board.last_liberty(self.stone) else {
            return false;
        };
        match board.liberties_after::<3>(way_out, self.prey) {
            0 | 1 => return true,
            2 => {}
            _ => return false,
        }
        board.play(way_out, self.prey);
        let Some([one, other]) = board.two_liberties(self.stone) else {
            return false;
        };
        self.atari_catches(&board, one) || self.atari_catches(&board, other)
    }
}
