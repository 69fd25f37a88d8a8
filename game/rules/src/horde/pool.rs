//! An array with a fixed capacity, so that a step never allocates.

use serde::{Deserialize, Serialize};
use std::ops::{Deref, DerefMut};

#[derive(Debug, Serialize, Deserialize)]

pub struct Pool<T> {
    items: Vec<T>,
    room: usize,
}

impl<T> Pool<T> {
    pub fn new(room: usize) -> Self {
        Self { items: Vec::with_capacity(room), room }
    }

    /// Returns false, and drops the item, if the pool is full.
    pub fn add(&mut self, item: T) -> bool {
        let has_room = self.items.len() < self.room;
        self.items.extend(has_room.then_some(item));
        has_room
    }

    /// Removes the items for which `keeps` is false, filling each gap with the last item.
    pub fn retain(&mut self, mut keeps: impl FnMut(&mut T) -> bool) {
        let mut index = 0;
        while let Some(item) = self.items.get_mut(index) {
            match keeps(item) {
                true => index += 1,
                false => drop(self.items.swap_remove(index)),
            }
        }
    }

    pub fn pop(&mut self) -> Option<T> {
        self.items.pop()
    }

    pub fn clear(&mut self) {
        self.items.clear();
    }
}

impl<T> Deref for Pool<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

impl<T> DerefMut for Pool<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items
    }
}
