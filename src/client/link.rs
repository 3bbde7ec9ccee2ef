//! A room's link.

use std::str::FromStr;

use anyhow::{Error, Result, bail};
use url::form_urlencoded;

use super::host::Host;

/// As people send it: `http[s]://HOST[/PREFIX]/r/ID`, or for a club with `/c/`. Either page leads to
/// the other, so only the room can say which it is.
#[derive(Clone)]
pub(crate) struct Link {
    pub host: Host,
    pub id: String,
}

impl Link {
    /// The link to another room on the same server.
    pub(crate) fn with_id(&self, id: &str) -> Self {
        Self {
            host: self.host.clone(),
            id: id.to_owned(),
        }
    }

    /// For sending to others. A local game has none.
    pub(crate) fn public_url(&self) -> Option<String> {
        if self.host.is_local() {
            return None;
        }
        Some(format!("{}r/{}", self.host.root(), self.id))
    }

    /// The same, if the room is a club.
    pub(crate) fn club_url(&self) -> String {
        format!("{}c/{}", self.host.root(), self.id)
    }

    pub(super) fn socket_url(&self) -> String {
        // `http` becomes `ws`, and `https` becomes `wss`.
        self.host
            .api_url(&format!("rooms/{}/socket", self.id))
            .replacen("http", "ws", 1)
    }

    fn read(text: &str) -> Option<Self> {
        // Reading all of it as a server's address adds a missing scheme, and drops a query.
        let whole: Host = text.parse().ok()?;
        let (page, id) = whole
            .root()
            .as_str()
            .trim_end_matches('/')
            .rsplit_once('/')?;
        let root = page.strip_suffix("/r").or(page.strip_suffix("/c"))?;
        Some(Self {
            host: root.parse().ok()?,
            id: id.to_owned(),
        })
    }
}

/// The key in a private link, which ends in `#KIND=KEY`.
pub(crate) fn private_key(link: &str, kind: &str) -> Option<String> {
    let (_, fragment) = link.trim().split_once('#')?;
    let (_, key) = form_urlencoded::parse(fragment.as_bytes()).find(|(name, _)| name == kind)?;
    Some(key.into_owned())
}

/// An id goes into addresses and onto the terminal, so it may hold nothing else.
pub(super) fn is_room_id(id: &str) -> bool {
    id.chars().all(|c| c.is_ascii_alphanumeric())
}

impl FromStr for Link {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let Some(link) = Self::read(text.trim()) else {
            bail!(
                "{text:?} is not a room's link. \
                 Copy one from the page's Invite button: http://HOST:PORT/r/ROOM"
            );
        };
        Ok(link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_are_taken_as_they_were_sent() {
        for (link, socket) in [
            (
                "http://192.168.1.20:1919/r/abc",
                "ws://192.168.1.20:1919/api/v1/rooms/abc/socket",
            ),
            (
                " https://club.example/go/r/abc/?from=chat#top\n",
                "wss://club.example/go/api/v1/rooms/abc/socket",
            ),
            (
                "http://localhost/r/c/abc",
                "ws://localhost/r/api/v1/rooms/abc/socket",
            ),
            (
                "localhost:1919/r/abc",
                "ws://localhost:1919/api/v1/rooms/abc/socket",
            ),
            (
                "http://[::1]:1919/r/abc",
                "ws://[::1]:1919/api/v1/rooms/abc/socket",
            ),
        ] {
            assert_eq!(link.parse::<Link>().unwrap().socket_url(), socket);
        }
    }

    #[test]
    fn other_text_is_not_a_link() {
        for text in [
            "",
            "abc",
            "http://localhost:1919/",
            "http://localhost/r/",
            "ftp://host/r/abc",
            "http://h/r/a/b",
        ] {
            assert!(text.parse::<Link>().is_err(), "{text}");
        }
    }
}
