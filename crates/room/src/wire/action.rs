//! What a view offers to do.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use smol_str::SmolStr;

use crate::room::Command;
use crate::stones::StonesCommand;

/// Something that the viewer can do now, by sending `command` as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Action {
    /// The same in every language, and different for each action of a view.
    // A server that is older than its client sends none.
    #[serde(default)]
    pub id: SmolStr,
    pub label: SmolStr,
    #[cfg_attr(test, ts(as = "Command"))]
    command: Offered,
    /// It is probably what the viewer wants to do next.
    pub suggested: bool,
    /// Its consequence, if the viewer should confirm it first.
    pub confirm: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum Offered {
    /// As the server makes it for every view, where building JSON would be a large part of a move's
    /// cost.
    #[serde(skip_deserializing)]
    Made(Command),
    /// As a client reads it, so that it can offer a command that is newer than itself.
    Read(Value),
}

impl Action {
    pub(crate) fn new(id: SmolStr, label: SmolStr, command: Command) -> Self {
        Self {
            id,
            label,
            command: Offered::Made(command),
            suggested: false,
            confirm: None,
        }
    }

    pub fn command(&self) -> Value {
        json!(self.command)
    }
}

impl PartialEq for Offered {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Made(one), Self::Made(other)) => one == other,
            _ => json!(self) == json!(other),
        }
    }
}

impl From<StonesCommand> for Value {
    fn from(command: StonesCommand) -> Self {
        json!(command)
    }
}
