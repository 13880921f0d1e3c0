//! One opening of a scene, and the loop that makes its decisions in order of time.

use std::collections::VecDeque;

use compact_str::CompactString;

use super::changes::{Change, Posed, Queue};
use super::clock::SceneClock;
use super::cutting::OnAir;
use super::doubts::Doubts;
use super::planner::Plan;
use super::quotas::Quotas;
use super::settings::Settings;
use super::slice::Slice;
use crate::cinematographer::Cinematographer;
use crate::story::{ActorId, Story};
use crate::time::{Time, secs};
use crate::wire::{Command, End, command};

/// A late event can reopen decisions this far back, if no command has been sent since.
const REWIND: Time = secs(4.0);

/// The work of placing a camera, in decoded beats.
const PLACING: u64 = 50;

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

    fn next_decision(&self) -> Time {
        let cut = self.plan.cuts.front().map_or(Time::NEVER, |cut| cut.at);
        let soonest = cut.min(self.plan.expires).min(self.follow_at).min(self.closes_at);
        soonest.min(self.changes.next_time()).min(self.poses.next_time())
    }

    pub fn deadline(&self) -> Option<Time> {
        let next = self.next_decision();
        let due = self.clock.wall_time_of(next + self.settings.lookahead);
        self.slice.deadline().or(due.filter(|_| next < Time::NEVER && !self.settings.is_whole_scene()))
    }

    /// Makes the decisions that are due, by the events so far or at a tick of the wall clock.
    pub fn catch_up(&mut self, tick: Option<Time>, out: &mut Vec<Command>) {
        let waits = self.clock.is_paced() && !self.settings.is_whole_scene();
        let through = match self.closes_at {
            closes_at if closes_at < Time::NEVER && !waits => closes_at,
            _ => self.clock.reached(tick) - self.settings.lookahead,
        };
        // A deadline waits no longer for the rest of a tick's poses.
        let through = through.max(self.decided);
        self.decide_through(
            if tick.is_some() && self.awaits_poses(through) { through + Time::TICK } else { through },
            out,
        );
    }

    pub fn finish(&mut self, wall: Time, out: &mut Vec<Command>) {
        if self.closes_at == Time::NEVER {
            let talked = self.story.talk.end().unwrap_or(self.sent);
            self.close(talked.max(self.clock.latest).max(self.clock.now(wall)).max(self.floor()));
        }
        self.slice.begin(Time::ZERO);
        self.decide_through(self.closes_at, out);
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

    /// At any one time: the world changes, then the plan, then the shot, then the camera.
    pub fn decide_through(&mut self, through: Time, out: &mut Vec<Command>) {
        let through = self.slice.goal(through);
        while !self.over {
            let now = self.next_decision();
            if now > through {
                break;
            }
            if self.slice.is_spent(through) {
                self.decided = self.decided.max(now - Time::TICK);
                return;
            }
            self.slice.spend(1);
            if let Some(posed) = self.poses.pop_due(now) {
                self.pose(now, posed);
            } else if let Some(change) = self.changes.pop_due(now) {
                self.change(now, change, out);
            } else if now == through && self.awaits_poses(now) {
                break;
            } else if now == self.closes_at && self.on_air.is_some() {
                self.end(now, out);
            } else if now == self.plan.expires {
                self.replan(now);
            } else if let Some(cut) = self.plan.cuts.pop_front_if(|cut| cut.at == now) {
                self.slice.spend(PLACING);
                self.attempt(cut, out);
            } else {
                self.follow(now, out);
            }
        }
        self.decided = self.decided.max(through);
    }

    fn end(&mut self, at: Time, out: &mut Vec<Command>) {
        let relaxed = self.overdue_rules(at, Time::NEVER).map(Into::into).collect();
        self.send(at, command::Kind::End(End { relaxed }), out);
        self.over = true;
    }

    pub fn send(&mut self, at: Time, kind: command::Kind, out: &mut Vec<Command>) {
        let numbered = !matches!(kind, command::Kind::Move(_));
        self.seq += u32::from(numbered);
        self.sent = at;
        let seq = if numbered { self.seq } else { 0 };
        out.push(Command { scene: self.name.to_string(), seq, at: Some(at.secs()), kind: Some(kind) });
    }
}
