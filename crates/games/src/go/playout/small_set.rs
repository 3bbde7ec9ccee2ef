//! A set of a few points that needs no allocation.

use std::ops::Deref;

use super::board::Vertex;

/// Up to `N` different points, in the order in which they were added. Any more are dropped, so it
/// also serves to count "up to `N`".
pub(in crate::go) struct SmallSet<const N: usize> {
    vertices: [Vertex; N],
    len: usize,
}

impl<const N: usize> SmallSet<N> {
    pub(in crate::go) const fn new() -> Self {
        Self {
            vertices: [0; N],
            len: 0,
        }
    }

    pub(in crate::go) const fn len(&self) -> usize {
        self.len
    }

    pub(in crate::go) const fn is_full(&self) -> bool {
        self.len >= N
    }

    pub(in crate::go) fn add(&mut self, vertex: Vertex) {
        if !self.is_full() && !self.contains(&vertex) {
            self.vertices[self.len] = vertex;
            self.len += 1;
        }
    }
}

impl<const N: usize> Deref for SmallSet<N> {
    type Target = [Vertex];

    fn deref(&self) -> &[Vertex] {
        &self.vertices[..self.len]
    }
}
