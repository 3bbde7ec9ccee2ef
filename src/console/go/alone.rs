//! `boardroom console go`: the board on its own.

use std::io;

use anyhow::Result;
use boardroom_games::{Cell, Grid, Size};

use super::notation::{self, Command};
use crate::sys::terminal::{end_quietly, lines, print};

pub(crate) fn run() -> Result<()> {
    end_quietly(play())
}

fn play() -> io::Result<()> {
    let mut board = Grid::new(Size::GO, Cell::Empty);
    print(&notation::draw(&board.rows()))?;
    for line in lines() {
        match notation::parse(&line?) {
            Command::Set(point, cell) => {
                // The grid ignores a point that is off the board.
                board.set(point, cell);
            }
            Command::Quit => break,
            Command::Unknown => {}
        }
        print(&notation::draw(&board.rows()))?;
    }
    Ok(())
}
