//! The terminal client. Like the page, it holds no rules: it draws views, and offers the actions
//! that they list.

mod app;
mod clock;
mod draw;
mod event_loop;
mod input;
mod menu;
mod my_games;
mod outline;
mod palette;
mod placement;
mod private_links;
mod recent;
mod save;
mod screen;
mod session;
mod start_menu;

use std::path::PathBuf;

use anyhow::Result;
use boardroom_room::{Catalogue, message};

use crate::client::{DeviceLink, Host, Link};
use crate::sys::terminal::{end_quietly, print};
use my_games::MyGame;
pub(crate) use private_links::Claim;
use recent::Recent;
use screen::Screen;
pub(crate) use screen::check_is_terminal;
use session::Session;
pub(crate) use start_menu::{MenuChoice, MenuOptions};

/// One run of the terminal client: perhaps the menu, and then a room.
pub(crate) struct Ui {
    catalogue: &'static Catalogue,
    recent: Recent,
    /// Present if the menu has taken over the terminal.
    screen: Option<Screen>,
}

impl Ui {
    /// The list of earlier games is kept in `data_folder`, if there is one.
    pub(crate) fn new(data_folder: Option<PathBuf>) -> Self {
        // The language of the whole client is chosen here.
        let catalogue = Catalogue::english();
        Self {
            catalogue,
            recent: Recent::in_folder(data_folder),
            screen: None,
        }
    }

    pub(crate) fn has_local_games(&self) -> bool {
        self.recent.rooms().iter().any(|room| room.link.is_none())
    }

    /// Offers the user's games and new ones. Returns `None` if the user left. `local` is the server
    /// of local games.
    pub(crate) async fn menu(
        &mut self,
        options: &MenuOptions,
        local: Option<&Host>,
    ) -> Result<Option<MenuChoice>> {
        let games = my_games::fetch(self.recent.rooms(), local).await;
        let described: Vec<_> = games.iter().filter_map(MyGame::first_description).collect();
        self.recent.put_first(&described);
        let screen = self.screen.insert(Screen::open()?);
        start_menu::show(screen, self.catalogue, options, games).await
    }

    /// Asks, and then becomes the person who made the link. Returns whether the user agreed.
    pub(crate) async fn accept_device(&self, link: &DeviceLink) -> Result<bool> {
        private_links::accept_device(link, &self.recent, self.catalogue).await
    }

    /// Sits in a room, and in any that the user goes on to from it, until they leave.
    pub(crate) async fn join(self, link: Link, claim: Option<Claim>) -> Result<()> {
        let Self {
            catalogue,
            recent,
            screen,
        } = self;
        let mut session = Session::open(link).await?;
        if let Some(claim) = claim {
            claim.make(&mut session, catalogue);
        }
        // The terminal is taken over only once the room is in sight, so that a failure to reach it
        // is one plain line.
        let mut screen = match screen {
            Some(screen) => screen,
            None => Screen::open()?,
        };
        loop {
            recent.remember(&session, catalogue);
            session.restore_scratch(recent.folder());
            let Some(next_room) = event_loop::run(&mut session, &mut screen, catalogue).await?
            else {
                break;
            };
            session.wait_for_answers(catalogue).await?;
            session = Session::open(next_room).await?;
        }
        drop(screen);

        // The way back is printed even if the last changes were not confirmed.
        let answered = session.wait_for_answers(catalogue).await;
        recent.remember(&session, catalogue);
        let printed = print_way_back(&session.link, catalogue);
        answered?;
        printed
    }
}

fn print_way_back(link: &Link, catalogue: &Catalogue) -> Result<()> {
    let command = match link.public_url() {
        Some(url) => format!("boardroom join {url}"),
        None => "boardroom play".to_owned(),
    };
    let text = catalogue.text(&message!("terminal-way-back", command = command));
    end_quietly(print(&format!("{text}\n")))
}
