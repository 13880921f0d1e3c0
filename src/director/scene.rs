//! The state of one opening of a scene.

use std::collections::VecDeque;

use compact_str::CompactString;

use super::clock::SceneClock;
use super::doubts::Doubts;
use super::plan::{Cut, Plan};
use super::quotas::Quotas;
use super::reason::Why;
use super::settings::Settings;
use super::slice::Slice;
use super::waiting::{Change, Posed, Queue};
use crate::cinematographer::Cinematographer;
use crate::story::{ActorId, Story};
use crate::time::{Time, secs};
use crate::wire::{Command, command};

/// A late event can reopen decisions this far back, if no command has been sent since.
const REWIND: Time = secs(4.0);

/// The shot on air.
pub struct OnAir {
    pub cut: Cut,
    /// Whether the operator is holding it.
    pub taken: bool,
    /// When the director took charge of it; the maximum length counts from here.
    pub since: Time,
    /// It should end by then, if there is anything to cut to.
    pub ends_by: Time,
    /// Why it must end at once, minimum or not.
    pub abandoned: Option<Why>,
    /// When its camera last followed.
    pub followed: Time,
}

pub struct Scene {
    pub name: CompactString,
    /// The last number used.
    pub seq: u32,
    pub settings: Settings,
    pub clock: SceneClock,
    pub story: Story,
    pub changes: Queue<Change>,
    pub poses: Queue<Posed>,
    pub quotas: Quotas,
    pub doubts: Doubts,
    pub crew: Cinematographer,
    pub on_air: Option<OnAir>,
    pub plan: Plan,
    /// Actors whose marks the next shot will announce.
    pub newly_staged: VecDeque<ActorId>,
    /// When the camera next follows its people.
    pub follow_at: Time,
    /// The time of the last command, or of the opening.
    pub sent: Time,
    /// Every decision up to here has been made.
    pub decided: Time,
    pub closes_at: Time,
    /// Whether it is ending with no `close`, so that any event may start it again.
    pub lapsed: bool,
    pub over: bool,
    pub slice: Slice,
}

impl Scene {
    /// The earliest time that an event can still affect.
    pub fn floor(&self) -> Time {
        self.sent.max(self.decided - REWIND)
    }

    /// What its chance choices are drawn from.
    #[inline]
    pub fn seed(&self) -> u64 {
        self.settings.seed ^ self.story.talk.fingerprint
    }

    pub fn close(&mut self, at: Time) {
        self.closes_at = at;
        self.rethink_for(at);
    }

    /// Voids the plan from the first decision that could have seen an event at this time.
    pub fn rethink_for(&mut self, at: Time) {
        if at <= self.plan.reaches {
            self.rethink_from(at.min(self.clock.reached(None)) - self.settings.lookahead);
        }
    }

    /// Voids the plan from a time on.
    pub fn rethink_from(&mut self, time: Time) {
        self.plan.expires = self.plan.expires.min(time.max(self.floor()));
    }

    pub fn send(&mut self, at: Time, kind: command::Kind, out: &mut Vec<Command>) {
        let numbered = !matches!(kind, command::Kind::Move(_));
        self.seq += u32::from(numbered);
        self.sent = at;
        let seq = if numbered { self.seq } else { 0 };
        out.push(Command { scene: self.name.as_str().to_owned(), seq, at: Some(at.secs()), kind: Some(kind) });
    }
}
