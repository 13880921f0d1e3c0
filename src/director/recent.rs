//! The ids of recent events, in bounded memory.

use std::hash::BuildHasher;

use foldhash::HashSet;
use foldhash::quality::FixedState;

/// At least this many ids are remembered, and at most twice as many.
const GENERATION: usize = 1024;

/// Two generations of 64-bit hashes.
#[derive(Default)]
pub struct RecentIds(Option<Box<[HashSet<u64>; 2]>>);

impl RecentIds {
    pub fn has(&self, id: &str) -> bool {
        !id.is_empty() && self.0.iter().flat_map(|sets| sets.iter()).any(|set| set.contains(&hash(id)))
    }

    pub fn add(&mut self, id: &str) {
        if id.is_empty() {
            return;
        }
        let [new, old] = &mut **self.0.get_or_insert_default();
        if new.len() == GENERATION {
            std::mem::swap(new, old);
            new.clear();
        }
        new.insert(hash(id));
    }
}

fn hash(id: &str) -> u64 {
    FixedState::default().hash_one(id)
}
