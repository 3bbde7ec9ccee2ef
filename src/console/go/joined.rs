//! `boardroom console go --join`: the electronic Go board as a seat at a shared board.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail};
use boardroom_games::{Cell, Point};
use boardroom_room::wire::{StonesCommand, TableView};
use serde_json::json;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};

use super::notation::{self, Command};
use crate::client::{Client, ClientEvent, Link};
use crate::sys::terminal::{self, printable};

/// How long a command waits for its answer before the board is printed with it anyway.
const ANSWER_WAIT: Duration = Duration::from_secs(2);

/// How long the end of input waits for the answers still owed.
const LAST_WAIT: Duration = Duration::from_secs(30);

struct Console {
    client: Client,
    /// The board as the server last showed it.
    rows: Vec<String>,
    /// The commands that have no answer yet, by their numbers.
    unanswered: BTreeMap<u64, (Point, Cell)>,
    last_printed: String,
    is_offline: bool,
    /// How the last print went. A failure ends the game, but not before its commands are delivered.
    output: io::Result<()>,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(link: &Link) -> Result<()> {
    let mut console = Console {
        client: Client::start(link),
        rows: Vec::new(),
        unanswered: BTreeMap::new(),
        last_printed: String::new(),
        is_offline: false,
        output: Ok(()),
    };
    while console.rows.is_empty() {
        console.receive().await?;
    }
    console.play().await?;
    console.wait_for_answers().await?;
    terminal::end_quietly(console.output)
}

impl Console {
    async fn play(&mut self) -> Result<()> {
        let mut lines = spawn_line_reader();
        self.print();
        while self.output.is_ok() {
            tokio::select! {
                line = lines.recv() => {
                    let Some(line) = line else { break };
                    match notation::parse(&line?) {
                        Command::Set(point, cell) => self.set(point, cell).await?,
                        Command::Quit => break,
                        Command::Unknown => {}
                    }
                    self.print();
                }
                received = self.receive() => {
                    received?;
                    if self.board() != self.last_printed {
                        self.print();
                    }
                }
            }
        }
        Ok(())
    }

    /// Waits for the answer while the connection is well, so that a printed stone is a saved one.
    async fn set(&mut self, point: Point, cell: Cell) -> Result<()> {
        if !self.is_on_board(point) {
            return Ok(());
        }
        // An earlier answer is overdue, so waiting for each later one would only slow the input.
        let is_server_slow = !self.unanswered.is_empty();
        let number = self.client.send(json!(StonesCommand::Set {
            point,
            cell,
            was: None
        }));
        self.unanswered.insert(number, (point, cell));
        if is_server_slow {
            return Ok(());
        }
        let deadline = Instant::now() + ANSWER_WAIT;
        while !self.is_offline && self.unanswered.contains_key(&number) {
            let Ok(received) = timeout_at(deadline, self.receive()).await else {
                break;
            };
            received?;
        }
        Ok(())
    }

    fn is_on_board(&self, point: Point) -> bool {
        let row = self.rows.get(usize::from(point.row()));
        row.is_some_and(|row| usize::from(point.column()) < row.len())
    }

    async fn wait_for_answers(&mut self) -> Result<()> {
        if !self.unanswered.is_empty() {
            warn("Waiting for the server to save your last commands.");
        }
        let all_answered = async {
            while !self.unanswered.is_empty() {
                self.receive().await?;
            }
            Ok(())
        };
        if let Ok(outcome) = timeout(LAST_WAIT, all_answered).await {
            return outcome;
        }
        let commands: Vec<String> = self
            .unanswered
            .values()
            .map(|&(point, cell)| notation::format_set(point, cell))
            .collect();
        bail!(
            "the server did not confirm these commands:\n{}",
            commands.join("\n")
        )
    }

    /// Takes in the client's next event.
    async fn receive(&mut self) -> Result<()> {
        match self.client.next_event().await {
            ClientEvent::Connected => {
                if self.is_offline {
                    warn("Connected again.");
                }
                self.is_offline = false;
            }
            ClientEvent::Pointer(..) => {}
            ClientEvent::View(update) => {
                if !matches!(update.view.table, TableView::Stones(_)) {
                    bail!("that room has no shared Go board. Open it with: boardroom join LINK");
                }
                self.rows = update.view.rows.iter().map(|row| printable(row)).collect();
            }
            ClientEvent::Answered(number, answer) => {
                self.unanswered.remove(&number);
                if let Err(reason) = answer {
                    warn(&reason);
                }
            }
            ClientEvent::Lost(reason) => {
                self.is_offline = true;
                warn(&format!("{reason} Reconnecting; your commands are kept."));
            }
            ClientEvent::Ended(reason) => bail!(printable(&reason)),
        }
        Ok(())
    }

    /// The server's board, with this console's unanswered commands on top.
    fn board(&self) -> String {
        let mut rows: Vec<Vec<char>> = self.rows.iter().map(|row| row.chars().collect()).collect();
        for (point, cell) in self.unanswered.values() {
            if let Some(row) = rows.get_mut(usize::from(point.row()))
                && let Some(symbol) = row.get_mut(usize::from(point.column()))
            {
                *symbol = cell.symbol();
            }
        }
        let rows: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
        notation::draw(&rows)
    }

    fn print(&mut self) {
        self.last_printed = self.board();
        self.output = terminal::print(&self.last_printed);
    }
}

/// It is a plain thread, because a read of standard input cannot be cancelled and must not hold up
/// the exit.
fn spawn_line_reader() -> mpsc::Receiver<io::Result<String>> {
    let (sender, receiver) = mpsc::channel(1);
    std::thread::spawn(move || {
        for line in terminal::lines() {
            if sender.blocking_send(line).is_err() {
                break;
            }
        }
    });
    receiver
}

/// If standard error is closed, there is nobody left to tell.
fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
