//! An array whose copies share their memory until one of them is changed.

use std::{
    ops::{Index, IndexMut},
    sync::Arc,
};

/// A copy costs a pointer for each page, and a change at most one page.
const PAGE: usize = 2048;

#[derive(Clone, Debug)]
pub(crate) struct Pages<T> {
    full: Vec<Arc<[T]>>,
    last: Vec<T>,
}

impl<T: Clone> Pages<T> {
    pub(crate) fn new(first: T) -> Self {
        Self { full: Vec::new(), last: vec![first] }
    }

    pub(crate) fn len(&self) -> usize {
        self.full.len() * PAGE + self.last.len()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.full.iter_mut().flat_map(Arc::make_mut).chain(&mut self.last)
    }

    /// Adds an item, and returns its index.
    pub(crate) fn push(&mut self, item: T) -> usize {
        if self.last.len() == PAGE {
            self.full.push(self.last.drain(..).collect());
        }
        self.last.push(item);
        self.len() - 1
    }
}

impl<T> Index<usize> for Pages<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        match self.full.get(index / PAGE) {
            Some(page) => &page[index % PAGE],
            None => &self.last[index - self.full.len() * PAGE],
        }
    }
}

impl<T: Clone> IndexMut<usize> for Pages<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let paged = self.full.len() * PAGE;
        match self.full.get_mut(index / PAGE) {
            Some(page) => &mut Arc::make_mut(page)[index % PAGE],
            None => &mut self.last[index - paged],
        }
    }
}
