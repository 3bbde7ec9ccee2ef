//! What is true of a game after every operation. Debug builds check it.

use super::Game;
use crate::mines::geometry::neighbours;
use crate::mines::{Layout, Tile};

impl Game {
    pub(super) fn check_contracts(&self) {
        if !cfg!(debug_assertions) {
            return;
        }
        let mines = self.setup.mines();
        assert_eq!(
            self.tiles.size(),
            self.setup.size(),
            "the board keeps its size"
        );
        assert_eq!(
            self.flags_left + self.flags().count() as u32,
            mines,
            "flags left and placed add up to the mines"
        );

        // A tile has one state, so this is how a flag over an open cell would show: as an open cell
        // missing.
        let open = self
            .tiles
            .iter()
            .filter(|(_, tile)| matches!(tile, Tile::Open(_)))
            .count() as u32;
        assert_eq!(
            open + self.safe_left,
            self.setup.safe_cells(),
            "no cell is both revealed and flagged"
        );
        assert!(
            !self.won || self.exploded.is_empty(),
            "a game is never both won and lost"
        );

        match &self.layout {
            Some(layout) => self.check_against(layout),
            None => assert!(
                open == 0 && self.outcome().is_none(),
                "nothing opens or ends before the mines are laid"
            ),
        }
    }

    pub(super) fn check_starting_state(&self) {
        debug_assert!(
            self.tiles.iter().all(|(_, tile)| tile == Tile::Hidden),
            "a reset hides every cell"
        );
        debug_assert!(self.layout.is_none(), "a reset takes the mines away");
        self.check_contracts();
    }

    fn check_against(&self, layout: &Layout) {
        assert_eq!(layout.setup(), self.setup, "the layout fits the board");
        assert_eq!(
            layout.mines().count() as u32,
            self.setup.mines(),
            "the mine count holds"
        );
        for (point, tile) in self.tiles.iter() {
            let Tile::Open(number) = tile else { continue };
            let around = neighbours(self.tiles.size(), point)
                .filter(|&next| layout.is_mine(next))
                .count();
            assert_eq!(
                usize::from(number),
                around,
                "a number equals its neighbouring mines"
            );
            assert!(!layout.is_mine(point), "no mine shows a number");
        }
        let flagged = self.flags().filter(|&flag| layout.is_mine(flag)).count() as u32;
        assert_eq!(
            self.mines_flagged, flagged,
            "the count of flagged mines holds"
        );
        assert!(
            self.exploded.iter().all(|&mine| layout.is_mine(mine)),
            "only mines explode"
        );
        assert!(
            self.safe_left > 0 || self.solved_bbbv == layout.bbbv(),
            "a cleared board has all its 3BV solved"
        );
    }
}
