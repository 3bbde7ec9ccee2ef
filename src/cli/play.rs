//! `boardroom play` and `boardroom join`.

mod options;
mod recent;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use boardroom_games::othello::Level;
use boardroom_room::Code;
use boardroom_room::wire::Refusal;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::engine_options::EngineOptions;
use super::values::create_key;
use crate::client::{Host, Link};
use crate::http::{self, InMemory, Settings};
use crate::store::{Sqlite, Store};
use crate::sys::terminal::printable;
use crate::sys::{folders, record_file};
use crate::tui::{self, Choice, Screen, Session};
use options::{GAMES, Options};
use recent::Recent;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  \
    boardroom play                      A menu, with your earlier games\n  \
    boardroom play go --size 9 --against 'GNU Go'\n  \
    boardroom play othello --holes a1,h1,a8,h8 --level 3 --clock 5+3\n  \
    boardroom play mines --difficulty expert --no-guess\n  \
    boardroom play game.sgf\n  \
    boardroom play gomoku --server http://192.168.1.20:1919")]
pub(super) struct Play {
    /// board, go, gomoku, othello or mines, or a record or a Minesweeper board to open
    #[arg(value_name = "GAME|FILE")]
    what: Option<PathBuf>,
    /// Make the room on this server, so that others can join it
    #[arg(long, value_name = "URL")]
    server: Option<Host>,
    /// The key to make a room, if that server asks for one
    #[arg(long, env = "BOARDROOM_CREATE_KEY", value_name = "KEY", hide_env_values = true, value_parser = create_key)]
    create_key: Option<String>,
    /// Which game of a file that holds several, from 1
    #[arg(long, value_name = "N", requires = "what")]
    game: Option<NonZeroUsize>,
    /// The folder for local games [default: your data folder]
    #[arg(long, env = "BOARDROOM_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
    #[command(flatten)]
    engines: EngineOptions,
    #[command(flatten)]
    options: Options,
}

enum Start {
    Request(Value),
    File(PathBuf),
    Earlier(recent::Room),
}

#[tokio::main]
pub(super) async fn join(link: Link) -> Result<()> {
    tui::check_is_terminal()?;
    let folder = std::env::var_os("BOARDROOM_DATA").map(PathBuf::from).or_else(|| folders::data().ok());
    sit(link, None, &Recent::in_folder(folder)).await
}

impl Play {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<()> {
        let name = self.what.as_deref().and_then(Path::to_str).filter(|name| GAMES.contains(name));
        let request = self.options.request(name, self.server.is_none());
        tui::check_is_terminal()?;
        let folder = self.data.clone().map_or_else(folders::data, Ok)?;
        let recent = Recent::in_folder(Some(folder.clone()));
        let (start, screen) = match &self.what {
            Some(_) if name.is_some() => (Start::Request(request), None),
            Some(path) => (Start::File(path.clone()), None),
            None => {
                let mut screen = Screen::open()?;
                let Some(start) = self.menu(&mut screen, &recent).await? else { return Ok(()) };
                (start, Some(screen))
            }
        };
        match (&start, &self.server) {
            (Start::Earlier(recent::Room { link: Some(link), .. }), _) => sit(link.parse()?, screen, &recent).await,
            (Start::Earlier(_), _) | (_, None) => self.play_locally(start, screen, &recent, &folder).await,
            (_, Some(host)) => sit(self.make_room(host, start).await?, screen, &recent).await,
        }
    }

    /// Local games have a database of their own, so that a running server does not let their flags fall.
    async fn play_locally(&self, start: Start, screen: Option<Screen>, recent: &Recent, folder: &Path) -> Result<()> {
        let store = Store::Sqlite(Sqlite::open(&Sqlite::file_in(&folder.join("local")))?);
        let (listener, connector) = InMemory::new();
        let (host, (stop, stopped)) = (Host::local(connector), oneshot::channel::<()>());
        let settings = Settings::private(self.engines.engines());
        let serving = tokio::spawn(http::run(listener, store.clone(), settings, async { drop(stopped.await) }));
        let played = async { sit(self.make_room(&host, start).await?, screen, recent).await }.await;
        drop(stop);
        serving.await??;
        store.close().await;
        played
    }

    async fn make_room(&self, host: &Host, start: Start) -> Result<Link> {
        let (path, body) = match start {
            Start::Earlier(room) => return Ok(Link { host: host.clone(), id: room.id }),
            Start::Request(request) => ("rooms".into(), request.to_string().into_bytes()),
            Start::File(path) => {
                let (mut query, name) = (url::form_urlencoded::Serializer::new(String::new()), path.file_name());
                query.append_pair("name", &name.unwrap_or_default().to_string_lossy());
                query.append_pair("game", &self.game.map_or(1, NonZeroUsize::get).to_string());
                let bytes = record_file::read_bytes(&path).with_context(|| {
                    let name = printable(&path.to_string_lossy());
                    format!("{name} is none of {}, and cannot be read as a file", GAMES.join(", "))
                })?;
                (format!("records/open?{}", query.finish()), bytes)
            }
        };
        let answer = host.create(&path, body, self.create_key.as_deref()).await.map_err(|error| {
            let wants_key = error.downcast_ref().is_some_and(|it: &Refusal| it.code == Code::KeyNeeded);
            anyhow!(printable(&format!("{error:#}{}", if wants_key { " Give it with --create-key." } else { "" })))
        })?;
        let id = serde_json::from_slice::<Value>(&answer).ok().and_then(|room| Some(room["id"].as_str()?.to_owned()));
        let id =
            id.filter(|id| id.chars().all(|c| c.is_ascii_alphanumeric())).context("that server is not a Boardroom")?;
        Ok(Link { host: host.clone(), id })
    }

    async fn menu(&self, screen: &mut Screen, recent: &Recent) -> Result<Option<Start>> {
        let seat = if self.server.is_none() { "both" } else { "draw" };
        let computer = options::computer(Level::default());
        let holes = [[0, 0], [7, 0], [0, 7], [7, 7]];
        let mut games = vec![
            ("Free board".to_owned(), "19x19, stones and no rules", json!({ "game": "board" })),
            ("Go".into(), "19x19, Japanese rules", json!({ "game": "go", "seat": seat })),
            ("Gomoku".into(), "15x15, five or more in a row", json!({ "game": "gomoku", "seat": seat })),
            ("Othello".into(), "Classic", json!({ "game": "othello", "seat": seat })),
            ("Othello against the computer".into(), "Classic", json!({ "game": "othello", "engine": computer })),
            ("Othello with holes".into(), "No corners", json!({ "game": "othello", "seat": seat, "holes": holes })),
        ];
        for engine in
            self.engines.engines().offered().iter().filter(|it| self.server.is_none() && it.game() == "go").take(1)
        {
            games.insert(
                2,
                (
                    format!("Go against {}", engine.name),
                    "9x9",
                    json!({ "game": "go", "width": 9, "engine": engine.name }),
                ),
            );
        }
        for (difficulty, board) in
            [("beginner", "9x9, 10 mines"), ("intermediate", "16x16, 40 mines"), ("expert", "30x16, 99 mines")]
        {
            games.push((
                format!("Minesweeper, {difficulty}"),
                board,
                json!({ "game": "mines", "difficulty": difficulty }),
            ));
        }
        let new = games.into_iter().map(|(label, detail, request)| {
            (Choice { group: "New game", label, detail: detail.into() }, Start::Request(request))
        });
        let earlier = recent.rooms().into_iter().map(|room| {
            (
                Choice { group: "Earlier games", label: room.title.clone(), detail: room.describe() },
                Start::Earlier(room),
            )
        });
        let (choices, mut starts): (Vec<_>, Vec<_>) = new.chain(earlier).unzip();
        Ok(tui::choose(screen, &choices).await?.map(|place| starts.swap_remove(place)))
    }
}

/// The terminal is taken over only once the room is in sight, so that a failure is one plain line.
async fn sit(link: Link, screen: Option<Screen>, recent: &Recent) -> Result<()> {
    let mut session = Session::open(link).await?;
    let mut screen = screen.map_or_else(Screen::open, Ok)?;
    let played = loop {
        recent.note(&session);
        match tui::run(&mut session, &mut screen).await {
            Ok(Some(link)) => {
                tui::leave(&mut session).await?;
                session = Session::open(link).await?;
            }
            end => break end,
        }
    };
    drop(screen);
    played?;
    let left = tui::leave(&mut session).await;
    recent.note(&session);
    let way_back = session.link.to_send().map_or("boardroom play".into(), |link| format!("boardroom join {link}"));
    left.and(crate::sys::terminal::end_quietly(crate::sys::terminal::print(&format!(
        "To return to this game: {way_back}\n"
    ))))
}
