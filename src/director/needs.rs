//! What at-least quotas ask of one window.

use smallvec::SmallVec;

use super::plan::{REACH, Span};
use super::quotas::Filter;
use super::scene::Scene;
use super::waiting::Change;
use crate::story::{Pair, Stage, Subject};
use crate::time::{Time, secs};

/// A shot that is owed with no deadline in sight is due within this.
const GOOD_CHANCE: Time = secs(8.0);
/// At-least quotas beyond this many wait their turn, since each can add a beat beside every other.
const MOST_NEEDS: usize = 5;

/// Shots that a window must hold.
#[derive(Clone, Copy)]
pub struct Need {
    pub filter: Filter,
    pub count: usize,
    pub by: Time,
    /// From when its subject is offered a shot even while outside the exchange.
    pub offered: Time,
}

impl Need {
    /// The pair that can give this shot, if `pair` cannot.
    #[inline]
    pub fn guest(&self, stage: &Stage, pair: Pair, time: Time) -> Option<Pair> {
        let near = || pair.lead.map_or(glam::DVec3::ZERO, |lead| stage.cast[lead].body.feet);
        let any_prop = || stage.props.nearest(near()).filter(|_| self.filter.wants_any_prop()).map(Subject::Prop);
        match self.filter.subject.or_else(any_prop).filter(|_| (self.offered..=self.by).contains(&time))? {
            Subject::Prop(prop) => (pair.prop != Some(prop)).then_some(Pair { prop: Some(prop), ..pair }),
            Subject::Actor(actor) if pair.has(actor) || !stage.cast[actor].present_at(time) => None,
            Subject::Actor(actor) => Some(Pair::of(&stage.cast, Some(actor), pair.lead)),
        }
    }
}

pub type Needs = SmallVec<[Need; 2]>;

impl Scene {
    /// What the quotas ask of this window, earliest deadline first. Stretches the window to reach the deadlines.
    pub fn needs(&self, span: &mut Span, wall: Time, expires: &mut Time) -> (Needs, bool) {
        let (mut needs, mut provisional) = (Needs::new(), false);
        if self.quotas.0.is_empty() {
            return (needs, provisional);
        }
        let (from, min) = (span.from, self.settings.min);
        let owed = self.quotas.0.iter().filter(|quota| quota.owed > 0);
        let room = |shots: i64| (min.max(secs(1.0)) * 2 * shots + GOOD_CHANCE).min(REACH.1);
        let all_owed = owed.clone().map(|quota| i64::from(quota.owed.min(1000))).sum();
        for (quota, filter) in owed.filter_map(|quota| Some((quota, quota.filter(&self.story.stage)?))) {
            let by = self.last_chance(if quota.by < from { Time::NEVER } else { quota.by }).max(from);
            let in_sight = by < wall && (by < span.end || by - from <= room(all_owed));
            let (count, by) = if in_sight && quota.owed < 64 {
                (quota.owed as usize, by)
            } else {
                let wait = (GOOD_CHANCE.max(min * 3)).min((by - from) / i64::from(quota.owed));
                let soon = Some(quota.waiting_since + wait).filter(|&soon| soon >= from).unwrap_or(from + wait);
                provisional = true;
                (1, soon.min(by))
            };
            if by < wall {
                *expires = (*expires).min(if in_sight { Time::NEVER } else { by + Time::TICK });
                needs.push(Need { filter, count, by, offered: by - (room(all_owed) * 2).min(REACH.0.max(min * 8)) });
            }
        }
        needs.sort_by_key(|need| need.by);
        provisional |= needs.len() > MOST_NEEDS;
        needs.truncate(MOST_NEEDS);
        span.end = needs.last().map_or(span.end, |need| span.end.max(need.by + min).min(wall));
        (needs, provisional)
    }

    /// A deadline, brought forward to before the scene's end or a take that would hold through it.
    fn last_chance(&self, by: Time) -> Time {
        let by = by.min(self.closes_at - Time::TICK);
        let mut taken = None;
        for (at, change) in self.changes.through(by).filter(|_| by < Time::NEVER - Time::TICK) {
            match change {
                Change::Take(_) => taken = taken.or(Some(*at)),
                Change::Release if *at + self.settings.min < by => taken = None,
                _ => {}
            }
        }
        taken.map_or(by, |at| at - self.settings.min)
    }
}
