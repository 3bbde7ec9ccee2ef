//! The ids of members, their clients and the nodes of a tree.

use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use smol_str::SmolStr;

/// A person in one room, by the hash of their secret, or an engine there. In a club's rooms it is the
/// id that the club gave them, which stays when they change devices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct MemberId(u128);

impl MemberId {
    /// The author of what happens with nobody's command.
    pub(crate) const ROOM: Self = Self(0);

    /// The host of every room that a club has. Its host and its helpers all come as this member.
    pub const ORGANISER: Self = Self(u128::MAX);

    /// The first 128 bits of the SHA-256 of the salt, a zero byte and the text.
    pub(crate) fn hash(salt: &str, text: &str) -> Self {
        let hash = Sha256::new()
            .chain_update(salt)
            .chain_update([0])
            .chain_update(text)
            .finalize();
        Self(u128::from_be_bytes(
            *hash.first_chunk().expect("SHA-256 has 32 bytes"),
        ))
    }

    /// The member that an engine is in every room. It starts with 96 zero bits, which no secret can
    /// be found to give, and its last bit is set so that it is never [`Self::ROOM`].
    pub(crate) fn of_engine(engine_id: &str) -> Self {
        Self(Self::hash("engine", engine_id).0 >> 96 | 1)
    }

    pub(crate) fn is_engine(self) -> bool {
        self != Self::ROOM && self.0 >> 32 == 0
    }

    pub(crate) fn to_bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }
}

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl From<MemberId> for String {
    fn from(id: MemberId) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for MemberId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        u128::from_str_radix(&text, 16)
            .map(Self)
            .map_err(|_| "a member's id is 32 hexadecimal digits")
    }
}

/// One tab, program or script of a member. Each numbers its own commands.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct ClientId(SmolStr);

impl TryFrom<String> for ClientId {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        match text.chars().count() {
            1..=128 => Ok(Self(text.into())),
            _ => Err("`client` is 1 to 128 characters"),
        }
    }
}

/// A node's number, in order of creation. It is never reused, and a child's is above its parent's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NodeId(u32);

impl NodeId {
    pub const ROOT: Self = Self(0);

    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}
