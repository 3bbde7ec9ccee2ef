//! `boardroom problems solve`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use super::files::Files;
use crate::cli::input::Input;
use crate::cli::play::{Venue, explain};
use crate::client::{self, Host, LocalServer};
use crate::engines::Engines;
use crate::tui::{self, Ui};

#[derive(Args)]
pub(in crate::cli) struct Solve {
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    venue: Venue,
}

impl Solve {
    #[tokio::main]
    pub(super) async fn run(self) -> Result<ExitCode> {
        tui::check_is_terminal()?;
        let data_folder = self.venue.data_folder()?;
        let ui = Ui::new(Some(data_folder.clone()));
        if let Some(host) = &self.venue.server {
            self.solve_on(host, ui).await?;
        } else {
            // Endings need only the built-in solver, so nothing outside is waited for.
            let engines = Engines::new(Vec::new(), None, Duration::ZERO);
            let server = LocalServer::start(&data_folder, engines)?;
            let solved = self.solve_on(&server.host, ui).await;
            server.stop().await?;
            solved?;
        }
        Ok(ExitCode::SUCCESS)
    }

    async fn solve_on(&self, host: &Host, ui: Ui) -> Result<()> {
        let mut files = Vec::new();
        for path in self.files.paths()? {
            let Input { name, bytes, .. } = Input::read(&path)?;
            files.push((name, bytes));
        }
        let title = self.files.title().unwrap_or_default();
        let key = self.venue.create_key.as_deref();
        let link = client::create_set(host, &title, files, key).await;
        ui.join(link.map_err(explain)?, None).await
    }
}
