//! `boardroom console go --join`: the same console at a shared board.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::{Result, bail};
use boardroom_games::{Cell, Point};
use boardroom_room::wire::{StonesCommand, TableView};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};

use super::go::{self, Line};
use crate::client::{Client, Link, News};
use crate::sys::terminal::{self, printable};

/// How long a command waits for its answer before the board is printed with it anyway.
const PATIENCE: Duration = Duration::from_secs(2);

/// How long the end of input waits for the answers still owed.
const LAST_WAIT: Duration = Duration::from_secs(30);

struct Console {
    client: Client,
    /// As the server last showed them.
    rows: Vec<String>,
    unanswered: BTreeMap<u64, (Point, Cell)>,
    printed: String,
    is_offline: bool,
    /// How the last print went.
    output: io::Result<()>,
}

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(link: &Link) -> Result<()> {
    let mut console = Console {
        client: Client::start(link, false),
        rows: Vec::new(),
        unanswered: BTreeMap::new(),
        printed: String::new(),
        is_offline: false,
        output: Ok(()),
    };
    while console.rows.is_empty() {
        console.hear().await?;
    }
    console.play().await?;
    console.deliver_the_rest().await?;
    terminal::end_quietly(console.output)
}

impl Console {
    async fn play(&mut self) -> Result<()> {
        let mut lines = read_lines_aside();
        self.print();
        while self.output.is_ok() {
            tokio::select! {
                line = lines.recv() => {
                    match line.transpose()?.map_or(Line::Quit, |line| go::parse(&line)) {
                        Line::Set(point, cell) => self.set(point, cell).await?,
                        Line::Quit => break,
                        Line::Other => {}
                    }
                    self.print();
                }
                heard = self.hear() => {
                    heard?;
                    if self.board() != self.printed {
                        self.print();
                    }
                }
            }
        }
        Ok(())
    }

    /// Waits for the answer while the link is well, so that a printed stone is a saved one.
    async fn set(&mut self, point: Point, cell: Cell) -> Result<()> {
        if self.rows.get(usize::from(point.row())).is_none_or(|row| usize::from(point.column()) >= row.len()) {
            return Ok(());
        }
        let is_behind = !self.unanswered.is_empty();
        let n = self.client.send(StonesCommand::Set { point, cell });
        self.unanswered.insert(n, (point, cell));
        let deadline = Instant::now() + PATIENCE;
        while !is_behind && !self.is_offline && self.unanswered.contains_key(&n) {
            let Ok(heard) = timeout_at(deadline, self.hear()).await else { break };
            heard?;
        }
        Ok(())
    }

    async fn deliver_the_rest(&mut self) -> Result<()> {
        if !self.unanswered.is_empty() {
            warn("Waiting for the server to save your last commands.");
        }
        let answers = async {
            while !self.unanswered.is_empty() {
                self.hear().await?;
            }
            Ok(())
        };
        timeout(LAST_WAIT, answers).await.unwrap_or_else(|_| {
            let commands = self.unanswered.values().map(|&(point, cell)| format!("\n{}", go::spell(point, cell)));
            bail!("the server did not confirm these commands:{}", commands.collect::<String>())
        })
    }

    async fn hear(&mut self) -> Result<()> {
        match self.client.news().await {
            News::Connected if std::mem::take(&mut self.is_offline) => warn("Connected again."),
            News::Connected | News::Pointer(..) => {}
            News::View(update) if !matches!(update.view.table, TableView::Stones(_)) => {
                bail!("that room is for Minesweeper. Open it with: boardroom join LINK")
            }
            News::View(update) => self.rows = update.view.rows.iter().map(|row| printable(row)).collect(),
            News::Answered(n, answer) => {
                self.unanswered.remove(&n);
                answer.unwrap_or_else(|refusal| warn(&refusal.message));
            }
            News::Lost(reason) => {
                self.is_offline = true;
                warn(&format!("{reason} Reconnecting; your commands are kept."));
            }
            News::Ended(reason) => bail!(printable(&reason)),
        }
        Ok(())
    }

    /// The server's board, with this console's unanswered commands on top.
    fn board(&self) -> String {
        let mut rows = self.rows.clone();
        for (point, cell) in self.unanswered.values() {
            if let Some(row) = rows.get_mut(usize::from(point.row())) {
                let symbol = |(column, old)| if column == usize::from(point.column()) { cell.symbol() } else { old };
                *row = row.chars().enumerate().map(symbol).collect();
            }
        }
        go::draw(&rows)
    }

    fn print(&mut self) {
        self.printed = self.board();
        self.output = terminal::print(&self.printed);
    }
}

/// A plain thread, because a read of standard input cannot be cancelled and must not hold up the exit.
fn read_lines_aside() -> mpsc::Receiver<io::Result<String>> {
    let (sender, lines) = mpsc::channel(1);
    std::thread::spawn(move || terminal::lines().try_for_each(|line| sender.blocking_send(line)));
    lines
}

fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}
