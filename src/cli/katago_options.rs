//! Where KataGo is, for each command that can use it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use clap::builder::BoolishValueParser;

use crate::engines::katago::{Installation, KataGo, Named};

/// At the command line someone is watching, and can end a KataGo that hangs.
const PATIENCE_OF_A_COMMAND: Duration = Duration::from_secs(24 * 60 * 60);

#[derive(clap::Args)]
pub(super) struct KataGoOptions {
    /// KataGo's program [default: the one that is installed]
    #[arg(long, env = "BOARDROOM_KATAGO", value_name = "PATH")]
    katago: Option<PathBuf>,

    /// Its network [default: the smallest that is installed with it]
    #[arg(long, env = "BOARDROOM_KATAGO_MODEL", value_name = "FILE")]
    katago_model: Option<PathBuf>,
}

/// The same, for a command that can do without it.
#[derive(clap::Args)]
pub(super) struct OptionalKataGo {
    #[command(flatten)]
    options: KataGoOptions,

    /// Do not use KataGo, even if it is installed
    #[arg(long, env = "BOARDROOM_NO_KATAGO", value_parser = BoolishValueParser::new())]
    no_katago: bool,
}

impl KataGoOptions {
    /// Nothing, if it is neither named nor installed. It starts when it is first asked something.
    pub(super) fn for_command(&self) -> Result<Option<KataGo>> {
        let Some(mut installation) = self.find(None)? else {
            return Ok(None);
        };
        // Only an opponent needs it, and it takes long to load.
        installation.human_network = None;
        Ok(Some(KataGo::new(installation, PATIENCE_OF_A_COMMAND)))
    }

    fn find(&self, human_network: Option<&Path>) -> Result<Option<Installation>> {
        Installation::find(&Named {
            program: self.katago.as_deref(),
            network: self.katago_model.as_deref(),
            human_network,
        })
    }
}

impl OptionalKataGo {
    /// Nothing, if it is not to be used.
    pub(super) fn options(&self) -> Option<&KataGoOptions> {
        (!self.no_katago).then_some(&self.options)
    }

    pub(super) fn for_server(&self, human_network: Option<&Path>) -> Result<Option<Installation>> {
        match self.options() {
            Some(options) => options.find(human_network),
            None => Ok(None),
        }
    }
}
