//! The people in a view.

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use crate::base::MemberId;

/// Who is connected.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct People {
    pub players: Vec<Person>,
    /// Only counted, so that the link for watching can be made public.
    pub watchers: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Person {
    pub id: MemberId,
    pub name: SmolStr,
    pub host: bool,
}
