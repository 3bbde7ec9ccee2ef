//! A long list that is cheap to clone, because clones share all that neither has changed.

use std::ops::{Index, IndexMut};
use std::sync::Arc;

const CHUNK: usize = 256;

#[derive(Clone)]
pub(crate) struct Chunked<T> {
    full: Vec<Arc<[T]>>,
    /// What follows the full chunks. Most lists have nothing else.
    rest: Vec<T>,
}

impl<T> Default for Chunked<T> {
    fn default() -> Self {
        Self {
            full: Vec::new(),
            rest: Vec::new(),
        }
    }
}

impl<T> Chunked<T> {
    pub(crate) fn len(&self) -> usize {
        self.full.len() * CHUNK + self.rest.len()
    }

    pub(crate) fn last(&self) -> Option<&T> {
        self.rest.last()
    }

    pub(crate) fn push(&mut self, item: T) {
        if self.rest.len() == CHUNK {
            self.full.push(std::mem::take(&mut self.rest).into());
        }
        self.rest.push(item);
    }

    /// The item with this key, in a list that is sorted by it.
    pub(crate) fn find_sorted<K: Ord>(&self, wanted: &K, key: impl Fn(&T) -> K) -> Option<&T> {
        let chunk = self
            .full
            .partition_point(|chunk| key(&chunk[CHUNK - 1]) < *wanted);
        let items = self.full.get(chunk).map_or(&self.rest[..], |chunk| chunk);
        let place = items.binary_search_by_key(wanted, key).ok()?;
        Some(&items[place])
    }
}

impl<T> Index<usize> for Chunked<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        match self.full.get(index / CHUNK) {
            Some(chunk) => &chunk[index % CHUNK],
            None => &self.rest[index - self.full.len() * CHUNK],
        }
    }
}

impl<T: Clone> IndexMut<usize> for Chunked<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let in_full_chunks = self.full.len() * CHUNK;
        if index < in_full_chunks {
            &mut Arc::make_mut(&mut self.full[index / CHUNK])[index % CHUNK]
        } else {
            &mut self.rest[index - in_full_chunks]
        }
    }
}

#[test]
fn a_clone_keeps_its_items_whatever_becomes_of_the_original() {
    let mut list = Chunked::default();
    for number in 0..1000 {
        list.push(2 * number);
    }
    let clone = list.clone();
    for index in 0..1000 {
        list[index] += 1;
    }
    list.push(5000);
    assert_eq!((list.len(), clone.len()), (1001, 1000));
    for index in 0..1000 {
        assert_eq!((clone[index], list[index]), (2 * index, 2 * index + 1));
        let find = |wanted| clone.find_sorted(&wanted, |&item| item).copied();
        assert_eq!(
            (find(2 * index), find(2 * index + 1)),
            (Some(2 * index), None)
        );
    }
}
