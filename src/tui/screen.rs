//! The terminal itself: taking it over, giving it back, and what it can show.

use std::env;
use std::io::{self, IsTerminal};
use std::pin::Pin;

use anyhow::{Context, Result, ensure};
use crossterm::cursor::Show;
use crossterm::event::{DisableMouseCapture, EnableMouseCapture, Event, EventStream};
use crossterm::execute;
use futures_util::{FutureExt, StreamExt};
use ratatui::buffer::Cell;
use ratatui::style::Color;
use ratatui::{DefaultTerminal, Frame};

use crate::sys::signals;
use crate::sys::terminal::is_obeyed;

#[derive(Clone, Copy)]
pub(super) struct Palette {
    pub has_color: bool,
    pub has_unicode: bool,
}

/// Dropping it restores the terminal, and so does a panic.
pub(crate) struct Screen {
    terminal: DefaultTerminal,
    events: EventStream,
    stop: Pin<Box<dyn Future<Output = ()>>>,
    palette: Palette,
}

pub(crate) fn check_is_terminal() -> Result<()> {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb,
        "this command needs a terminal. For scripts and pipes, see: boardroom console --help"
    );
    Ok(())
}

impl Screen {
    pub(crate) fn open() -> Result<Self> {
        let asked = signals::stop()?;
        let stop = Box::pin(
            async {
                tokio::select! { () = asked => {}, () = signals::hangup() => {} }
            }
            .fuse(),
        );
        let terminal = ratatui::try_init().context("cannot take over the terminal")?;
        let screen = Self { terminal, events: EventStream::new(), stop, palette: Palette::detect() };
        execute!(io::stdout(), EnableMouseCapture)?;
        Ok(screen)
    }

    pub(super) fn draw(&mut self, draw: impl FnOnce(&mut Frame, Palette)) -> io::Result<()> {
        let palette = self.palette;
        let drawn = self.terminal.draw(|frame| {
            draw(frame, palette);
            frame.buffer_mut().content.iter_mut().for_each(|cell| palette.make_safe(cell));
        });
        drawn.map(drop)
    }

    /// Nothing, once the terminal is gone or a signal asks the program to stop.
    pub(super) async fn event(&mut self) -> Option<Event> {
        tokio::select! {
            event = self.events.next() => event?.ok(),
            () = &mut self.stop => None,
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture, Show);
        let _ = ratatui::try_restore();
    }
}

impl Palette {
    fn detect() -> Self {
        let setting = |name| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(setting).unwrap_or_default().to_lowercase();
        Self {
            has_color: setting("NO_COLOR").is_none(),
            has_unicode: cfg!(windows) || locale.replace('-', "").contains("utf8"),
        }
    }

    /// Every cell passes through here, so no text from elsewhere can reach the terminal as a command.
    fn make_safe(self, cell: &mut Cell) {
        if cell.symbol().contains(is_obeyed) {
            cell.set_symbol(
                &Some(cell.symbol().replace(is_obeyed, "")).filter(|it| !it.is_empty()).unwrap_or(" ".into()),
            );
        }
        if !self.has_unicode && !cell.symbol().is_ascii() {
            cell.set_symbol(match cell.symbol() {
                "×" => "x",
                "·" | "─" | "–" => "-",
                "…" => ".",
                "▸" => ">",
                "\u{A0}" => " ",
                "█" | "▀" | "▄" => "#",
                _ => "?",
            });
        }
        if !self.has_color {
            (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
        }
    }
}
