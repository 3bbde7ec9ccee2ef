//! The loop of a room on the screen: draw, then wait for news, a key or the clock.

use std::time::Duration;

use anyhow::Result;
use boardroom_room::{Catalogue, message};
use futures_util::future::OptionFuture;
use tokio::time::{Instant, sleep, sleep_until};

use super::app::{App, Page, Request};
use super::club::{Club, News};
use super::exit::Exit;
use super::screen::Screen;
use super::session::Session;
use super::{draw, input, save};
use crate::client;

/// The longest that keys wait for the answer to a move. What a key means depends on the position,
/// and typing can be quicker than the server.
const INPUT_HOLD: Duration = Duration::from_secs(1);

/// Runs until the user leaves the room, or their club calls them elsewhere.
pub(super) async fn run(
    session: &mut Session,
    mut club: Option<&mut Club>,
    screen: &mut Screen,
    catalogue: &'static Catalogue,
) -> Result<Exit> {
    let mut app = App::new(session, catalogue);
    let mut held_until = Instant::now();
    let mut was_my_turn = app.session.is_my_turn();
    loop {
        let is_my_turn = app.session.is_my_turn();
        // A view comes before the answers that it includes. So if the user's own command brought
        // the turn, as a take-back can, that command is still pending here.
        if is_my_turn && !was_my_turn && app.session.unanswered() == 0 {
            screen.ring_bell()?;
        }
        was_my_turn = is_my_turn;
        app.drop_stale_selection();
        app.follow_playback();
        screen.set_title(&window_title(&app))?;
        screen.draw(|frame, palette| draw::room(&mut app, frame, palette))?;
        let is_input_held = app.session.expects_new_view() && Instant::now() < held_until;
        let clock_tick =
            OptionFuture::from(app.next_frame().or(app.session.next_tick()).map(sleep));
        let news = OptionFuture::from(club.as_deref_mut().map(Club::next_news));
        tokio::select! {
            Some(news) = news => match news {
                News::Call(Some(link)) if link.id == app.session.link.id => {}
                News::Call(Some(link)) => return Ok(Exit::ToRoom(link)),
                News::Call(None) => return Ok(Exit::ToClub),
                News::Challenge(challenge) => {
                    app.notify(message!("terminal-club-challenge", challenge = challenge));
                }
            },
            refusal = app.session.receive() => {
                if let Some(refusal) = refusal? {
                    app.notify(refusal);
                }
            }
            event = screen.next_event(), if !is_input_held => {
                let Some(event) = event else { return Ok(Exit::Stopped) };
                match input::handle(&mut app, event) {
                    Some(Request::Quit) => return Ok(Exit::Left),
                    Some(Request::Follow(link)) => return Ok(Exit::ToRoom(link)),
                    Some(Request::OpenGame(game)) => {
                        match client::open_explored_game(&app.session.link.host, &game).await {
                            Ok(link) => return Ok(Exit::ToRoom(link)),
                            Err(error) => app.notify(message!(
                                "terminal-explored-game-not-opened",
                                reason = error.message()
                            )),
                        }
                    }
                    Some(Request::Save(name)) => save::record(&mut app, name).await,
                    Some(Request::Invite) => {
                        app.session.find_link_for_others().await;
                        app.open_page(Page::Invitation);
                    }
                    None => {}
                }
                held_until = Instant::now() + INPUT_HOLD;
            }
            () = sleep_until(held_until), if is_input_held => {}
            Some(()) = clock_tick => {}
        }
    }
}

fn window_title(app: &App) -> String {
    let title = app.session.view.about.title.as_str();
    if app.session.is_my_turn() {
        app.text(message!("terminal-window-title-your-move", title = title))
    } else {
        app.text(message!("terminal-window-title", title = title))
    }
}
