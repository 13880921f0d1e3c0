//! Events that wait for their time.

use std::collections::VecDeque;
use std::sync::Arc;

use compact_str::CompactString;
use glam::DVec3;

use crate::story::{ActorId, Subject};
use crate::style::Scorer;
use crate::time::Time;
use crate::wire::{self, Framing, Vec3};

/// Things in order of time, and of arrival within one time.
pub struct Queue<T>(VecDeque<(Time, T)>);

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self(VecDeque::new())
    }
}

impl<T> Queue<T> {
    pub fn push(&mut self, at: Time, item: T) {
        match self.0.back() {
            Some(&(last, _)) if last > at => self.0.insert(self.0.partition_point(|&(time, _)| time <= at), (at, item)),
            _ => self.0.push_back((at, item)),
        }
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn next_time(&self) -> Time {
        self.0.front().map_or(Time::NEVER, |&(at, _)| at)
    }

    pub fn pop_due(&mut self, now: Time) -> Option<T> {
        self.0.pop_front_if(|(at, _)| *at <= now).map(|(_, item)| item)
    }

    /// What is due no later than a time.
    #[inline]
    pub fn through(&self, time: Time) -> impl DoubleEndedIterator<Item = &(Time, T)> {
        self.0.range(..if self.0.is_empty() { 0 } else { self.0.partition_point(|&(at, _)| at <= time) })
    }

    pub fn drop_after(&mut self, time: Time, unwanted: impl Fn(&T) -> bool) {
        let later = self.0.split_off(self.0.partition_point(|&(at, _)| at <= time));
        self.0.extend(later.into_iter().filter(|(_, item)| !unwanted(item)));
    }
}

impl Queue<Posed> {
    /// Where the poses that are waiting put someone by a time.
    pub fn position_at(&self, actor: ActorId, time: Time) -> Option<DVec3> {
        self.last_placing(actor, time)?.1.position.map(Into::into)
    }

    /// The pose that does so, with its time.
    #[inline]
    pub fn last_placing(&self, actor: ActorId, time: Time) -> Option<&(Time, Posed)> {
        if self.next_time() > time {
            return None;
        }
        self.through(time).rev().take(2048).find(|(_, posed)| posed.actor == actor && posed.position.is_some())
    }
}

pub struct Posed {
    pub actor: ActorId,
    pub position: Option<Vec3>,
    pub facing: Option<Vec3>,
    pub height: Option<f64>,
}

/// An operator's shot, with whatever they left unsaid still open.
#[derive(Clone, Copy)]
pub struct Take {
    pub framing: Framing,
    pub subject: Option<Subject>,
    pub other: Option<ActorId>,
}

pub enum Change {
    Enter(ActorId),
    Leave(ActorId),
    Take(Take),
    Release,
    Blocked(u32),
    Update(Box<wire::Update>),
    /// Go this share of the way to a style.
    Style {
        name: CompactString,
        to: Arc<Scorer>,
        share: f64,
    },
}

impl Change {
    /// Whether no plan can see past it.
    pub fn ends_window(&self) -> bool {
        matches!(self, Self::Take(_) | Self::Update(_) | Self::Style { .. })
    }
}
