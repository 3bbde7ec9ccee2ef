//! How long a step of a round may take, so that the server can keep it out of other rooms' way.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// About a millisecond at most.
    Slight,
    /// Long enough to hold up a thread.
    Heavy,
    /// A search that may well use its whole budget, which is about a second.
    Search,
}

impl Effort {
    pub fn heavy_if(is_heavy: bool) -> Self {
        if is_heavy { Self::Heavy } else { Self::Slight }
    }
}
