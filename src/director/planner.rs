//! Chooses the window, decodes it, and decides what gives way when its constraints conflict.
//!
//! The order: at-least quotas, the latest deadline first; forbidden cuts; the maximum length; and, only if the shot
//! on air cannot go on, at-most quotas and then a proper view.

use super::desk::Desk;
use super::plan::{Cut, REACH, Span};
use super::scene::Scene;
use crate::style::{Rules, State};
use crate::time::{Time, secs};
use crate::viterbi::{Held, Segment};

/// A window runs this far past what is known, on the lines that are under way.
const TAIL: Time = secs(0.8);
/// No window that the scene leaves room for is shorter. With no lookahead, its plan stands as long.
const SHORTEST: Time = secs(2.0);
/// A line sways the beats that are up to this long before it.
const SWAY: Time = secs(2.4);
/// The end of a window that the reach cut short is planned again with the next.
const OVERLAP: Time = secs(20.0);
/// How soon to try again when no cut could be made.
const RETRY: Time = secs(1.0);
/// Lines are kept this long, to know who is in the conversation.
const MEMORY: Time = secs(15.0);

impl Scene {
    pub fn replan(&mut self, now: Time) {
        self.plan.cuts.clear();
        (self.plan.reaches, self.plan.last_resort) = (Time::NEVER, false);
        self.story.talk.forget(now - MEMORY);
        let held = self.held(now);
        if let Some(shot) = self.on_air.as_ref().filter(|shot| shot.taken) {
            self.plan.expires = Time::NEVER;
            self.plan.cuts.extend(shot.abandoned.map(|_| Cut { at: now, ..shot.cut }));
            return;
        }
        if let Some(held) = held.filter(|held| held.earliest > now) {
            // Nothing can be decided yet, and more may be known by then.
            self.plan.expires = held.earliest;
            return;
        }
        self.doubts.expire(now);
        self.plan.attempts = if self.plan.made == now { self.plan.attempts.saturating_add(1) } else { 0 };
        let work = Desk::lend(|desk| self.decide(desk, now, held));
        self.slice.spend(work);
        self.plan.made = now;
    }

    fn held(&self, now: Time) -> Option<Held> {
        let (shot, cast) = (self.on_air.as_ref()?, &self.story.stage.cast);
        let setup = shot.cut.setup();
        let needed = [setup.actor(), setup.other].into_iter().flatten().filter(|&actor| setup.needs(actor));
        let exit = needed.map(|actor| cast[actor].leaves_after(now)).min().unwrap_or(Time::NEVER);
        let latest = (shot.since + self.settings.longest()).min(shot.ends_by).min(exit).max(now);
        let earliest = (shot.cut.at + self.settings.min).max(shot.since).min(latest);
        // A lowered maximum or a spoiled view does not excuse a flash.
        let settled = if shot.abandoned.is_none() { exit.min(shot.cut.at + self.settings.min) } else { earliest };
        let (earliest, latest) = (earliest.max(settled), latest.max(settled));
        Some(Held {
            family: 0,
            state: shot.cut.state.0,
            since: shot.since.min(earliest - self.settings.min),
            earliest,
            latest,
        })
    }

    fn decide(&mut self, desk: &mut Desk, now: Time, held: Option<Held>) {
        let (mut span, wall) = self.span(now, held);
        let mut expires = self.expiry(span, wall);
        let (needs, provisional) = self.needs(&mut span, wall, &mut expires);

        // Enough attempts have failed that every shot has been ruled out, or soon would be.
        let hopeful = self.plan.attempts < 80;
        let mut found = hopeful && {
            desk.fill(self, span, &needs, true);
            desk.solve(self, span, &needs, Rules::Strict) || (!needs.is_empty() && desk.solve_some(self, span, &needs))
        };
        if !found {
            // Look no further than the next cut, lest trouble later on relax a rule now.
            span.end = span.end.min(held.map_or(now, |held| held.latest) + Time::TICK);
            expires = expires.min(span.end);
            desk.fill(self, span, &[], true);
            found = hopeful && [Rules::Strict, Rules::Lenient].iter().any(|&rules| desk.solve(self, span, &[], rules));
        }
        let must_cut = self.on_air.as_ref().is_none_or(|shot| shot.abandoned.is_some());
        if !found && must_cut {
            desk.fill(self, span, &[], false);
            found = hopeful && desk.solve(self, span, &[], Rules::Lenient);
        }

        if found {
            let cut = |&Segment { beat, state }| Cut {
                at: desk.window.edges[beat],
                pair: desk.window.pair(beat),
                state: State(state),
            };
            self.plan.cuts.extend(desk.path.iter().map(cut).take_while(|cut| cut.at < expires));
        } else if must_cut {
            self.plan.cuts.push_back(Cut { at: now, pair: desk.window.pair(0), state: State::OVERALL });
            self.plan.last_resort = true;
        } else {
            expires = wall.min(now + RETRY);
        }
        (self.plan.expires, self.plan.provisional) = (expires, provisional || desk.uncounted);
        self.plan.reaches = if self.clock.is_paced() { span.end + SWAY } else { Time::NEVER };
    }

    /// The window to decode, and the time past which none can see.
    fn span(&self, from: Time, held: Option<Held>) -> (Span, Time) {
        let horizon = match from + self.settings.lookahead {
            _ if self.closes_at < Time::NEVER => Time::NEVER,
            horizon if self.clock.is_paced() => horizon.max(self.clock.latest),
            horizon => horizon,
        };
        // A plan that fell early is followed by a short one, so that a scene full of surprises stays linear.
        let reach = ((from - self.plan.made).min(REACH.1) * 4).clamp(REACH.0, REACH.1);
        let end = (horizon + TAIL).max(from + SHORTEST).min(from + reach);
        let waiting = self.changes.through(from + REACH.1).find(|(_, change)| change.ends_window());
        let wall = waiting.map_or(Time::NEVER, |&(at, _)| at).min(self.closes_at).max(from + Time::TICK);
        (Span { from, end: end.min(wall), horizon, held }, wall)
    }

    /// A plan lasts while it knows nearly as much as a new one would.
    fn expiry(&self, Span { from, end, horizon, .. }: Span, wall: Time) -> Time {
        let known = horizon - from;
        let expires = match known {
            _ if end == wall && horizon >= wall => wall,
            _ if end < horizon => end - OVERLAP,
            Time::ZERO => from + SHORTEST,
            _ => from + (known / 2 - secs(1.0)).max(secs(0.8)),
        };
        let doubted = self.story.talk.before(end).map(|line| line.believed).filter(|&believed| believed > horizon);
        doubted.map(|believed| believed - known).fold(expires.min(wall), Time::min)
    }
}
