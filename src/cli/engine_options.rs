//! The outside engines that `serve` and `play` may run, and the games that they may explore.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;

use super::katago_options::OptionalKataGo;
use super::wthor;
use crate::engines::{Engines, gtp};

#[derive(clap::Args)]
pub(super) struct EngineOptions {
    /// A Go engine that speaks GTP, such as "Kata=katago gtp -model net.bin.gz -config gtp.cfg";
    /// may be repeated. GNU Go and KataGo are found by themselves
    #[arg(long, env = "BOARDROOM_ENGINE", value_name = "NAME=COMMAND")]
    engine: Vec<gtp::Command>,

    /// How long an engine may take to start, or over a move, before it is stopped
    #[arg(
        long,
        env = "BOARDROOM_ENGINE_TIMEOUT",
        value_name = "SECONDS",
        default_value = "60"
    )]
    engine_timeout: NonZeroU32,

    #[command(flatten)]
    katago: OptionalKataGo,

    /// KataGo's network that imitates people, for its weaker levels
    #[arg(long, env = "BOARDROOM_KATAGO_HUMAN_MODEL", value_name = "FILE")]
    katago_human_model: Option<PathBuf>,

    /// A folder or a zip of WTHOR files, for the Othello explorer; may be repeated [default: the
    /// folder wthor in the data folder]
    #[arg(long, env = "BOARDROOM_WTHOR", value_name = "PATH")]
    wthor: Vec<PathBuf>,
}

impl EngineOptions {
    pub(super) fn engines(&self, data_folder: Option<&Path>) -> Result<Arc<Engines>> {
        let katago = self.katago.for_server(self.katago_human_model.as_deref())?;
        let timeout = Duration::from_secs(self.engine_timeout.get().into());
        let database = wthor::load(&self.wthor, data_folder)?;
        Ok(Engines::new(self.engine.clone(), katago, database, timeout))
    }
}
