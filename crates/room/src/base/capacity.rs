//! How much one room takes.

/// Past these, a room refuses to grow. It can still be read, downloaded and deleted.
#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    pub connections: usize,
    /// How many people may have a command applied.
    pub members: usize,
    /// A refusal that the log records counts as an entry.
    pub entries: u64,
    /// The length of the log's text.
    pub bytes: usize,
}

impl Capacity {
    pub const USUAL: Self = Self {
        connections: 300,
        members: 1000,
        entries: 500_000,
        bytes: 256 << 20,
    };

    /// A club has more people than a game, and each may have two connections to it.
    pub(crate) fn for_club(self) -> Self {
        Self {
            connections: 4 * self.connections,
            members: 4 * self.members,
            ..self
        }
    }
}
