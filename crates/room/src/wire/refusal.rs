use serde::{Deserialize, Serialize};

use crate::message::{self, Catalogue, Code};

/// Why something was not done: a code for programs and a sentence for people.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[error("{message}")]
pub struct Refusal {
    pub code: Code,
    pub message: String,
}

impl Refusal {
    pub fn new(refusal: &message::Refusal, catalogue: &Catalogue) -> Self {
        Self {
            code: refusal.code,
            message: catalogue.text(&refusal.message).into(),
        }
    }
}
