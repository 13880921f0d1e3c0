//! The loop that makes a scene's decisions in order of time.

use super::scene::Scene;
use crate::time::Time;
use crate::wire::{Command, End, command};

/// The work of placing a camera in an empty room, as the decoder counts it. Each actor adds to it.
const PLACING: u64 = 50;

impl Scene {
    fn next_decision(&self) -> Time {
        let cut = self.plan.cuts.front().map_or(Time::NEVER, |cut| cut.at);
        let soonest = cut.min(self.plan.expires).min(self.follow_at).min(self.closes_at);
        soonest.min(self.changes.next_time()).min(self.poses.next_time())
    }

    pub fn deadline(&self) -> Option<Time> {
        let next = self.next_decision();
        // An instant that may get more poses is not decided until it is past.
        let ripe = if self.awaits_poses(next) { next + Time::TICK } else { next };
        let due = self.clock.wall_time_of(ripe + self.settings.lookahead);
        self.slice.deadline().or(due.filter(|_| next < Time::NEVER && !self.settings.is_whole_scene()))
    }

    /// Makes the decisions that are due, by the events so far or at a tick of the wall clock.
    pub fn catch_up(&mut self, tick: Option<Time>, out: &mut Vec<Command>) {
        let waits = self.clock.is_paced() && !self.settings.is_whole_scene();
        let through = match self.closes_at {
            closes_at if closes_at < Time::NEVER && !waits => closes_at,
            _ => self.clock.reached(tick) - self.settings.lookahead,
        };
        self.decide_through(through.max(self.decided), out);
    }

    /// Ends the scene once its last line is over, however far off that is by its clock.
    pub fn lapse(&mut self, wall: Time, out: &mut Vec<Command>) {
        if self.closes_at == Time::NEVER {
            let talked = self.story.talk.end().unwrap_or(self.sent);
            self.close(talked.max(self.clock.latest).max(self.clock.now(wall)).max(self.floor()));
        }
        self.lapsed = true;
        self.decide_through(self.closes_at, out);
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
                self.slice.spend(PLACING + self.story.stage.cast.iter().count() as u64);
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
}
