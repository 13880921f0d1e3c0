//! What the cinematographer has found out about shots that were planned: which cannot be made, and which only badly.
//!
//! Placing all 22 shots before every decode would cost far more than the decode. So each is assumed ideal until it
//! is chosen. That assumption is optimistic, so planning again with each finding ends at the same next shot.

use crate::cinematographer::Setup;
use crate::time::{Time, secs};
use crate::viterbi::NO;

const MOST: usize = 96;
/// A finding outlives a movement on stage by this long, so that a moving scene is not searched afresh for every cut.
const SHELF_LIFE: Time = secs(2.0);

pub struct Doubt {
    pub setup: Setup,
    pub score: f32,
    /// Whether it applies only to cutting from the shot on air.
    pub from_this_shot: bool,
    expires: Time,
    /// Whether a renderer reported it, so that no change on stage can lift it.
    reported: bool,
}

#[derive(Default)]
pub struct Doubts {
    found: Vec<Doubt>,
    /// Whether any finding still assumes that nothing has moved.
    lasting: bool,
}

impl Doubts {
    pub fn iter(&self) -> impl Iterator<Item = &Doubt> {
        self.found.iter()
    }

    pub fn has(&self, setup: Setup) -> bool {
        self.found.iter().any(|doubt| doubt.setup == setup)
    }

    /// Records a finding that holds until something moves.
    pub fn add(&mut self, setup: Setup, score: f32, from_this_shot: bool) {
        self.push(Doubt { setup, score, from_this_shot, expires: Time::NEVER, reported: false });
        self.lasting = true;
    }

    /// Rules a shot out until a time.
    pub fn ban(&mut self, setup: Setup, expires: Time) {
        self.push(Doubt { setup, score: NO, from_this_shot: false, expires, reported: true });
    }

    fn push(&mut self, doubt: Doubt) {
        if self.found.len() == MOST {
            self.found.remove(0);
        }
        self.found.push(doubt);
    }

    pub fn stage_moved(&mut self, now: Time) {
        if std::mem::take(&mut self.lasting) {
            let lasting = self.found.iter_mut().filter(|doubt| doubt.expires == Time::NEVER);
            lasting.for_each(|doubt| doubt.expires = now + SHELF_LIFE);
        }
    }

    /// Whether a plan may be avoiding a shot for a reason that has lapsed.
    pub fn any_expired(&self, now: Time) -> bool {
        self.found.iter().any(|doubt| doubt.expires <= now)
    }

    pub fn expire(&mut self, now: Time) {
        self.found.retain(|doubt| doubt.expires > now);
    }

    pub fn after_cut(&mut self) {
        self.found.retain(|doubt| !doubt.from_this_shot);
    }

    pub fn clear(&mut self) {
        self.found.retain(|doubt| doubt.reported);
    }
}
