//! The outside engines that `serve` and `play` may run.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use crate::engines::{Engines, gtp};

#[derive(clap::Args)]
pub(super) struct EngineOptions {
    /// A Go engine that speaks GTP, such as "KataGo=katago gtp"; may be repeated. GNU Go is found
    /// by itself
    #[arg(long, env = "BOARDROOM_ENGINE", value_name = "NAME=COMMAND")]
    engine: Vec<gtp::Command>,

    /// How long an engine may take over a move before it is stopped
    #[arg(
        long,
        env = "BOARDROOM_ENGINE_TIMEOUT",
        value_name = "SECONDS",
        default_value = "60"
    )]
    engine_timeout: NonZeroU32,
}

impl EngineOptions {
    pub(super) fn engines(&self) -> Arc<Engines> {
        Engines::new(
            self.engine.clone(),
            Duration::from_secs(self.engine_timeout.get().into()),
        )
    }
}
