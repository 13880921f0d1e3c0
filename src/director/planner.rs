//! Chooses the window, decodes it, and decides what gives way when its constraints conflict.
//!
//! The order: at-least quotas, the latest deadline first; forbidden cuts; the maximum length; and, only if the shot
//! on air cannot go on, at-most quotas and then a proper view.

use std::cell::RefCell;
use std::collections::VecDeque;

use smallvec::SmallVec;

use super::changes::Change;
use super::quotas::Filter;
use super::scene::Scene;
use super::window::{Scored, Span, Window};
use crate::cinematographer::Setup;
use crate::story::{Pair, Stage, Subject};
use crate::style::{Rules, State};
use crate::time::{Time, secs};
use crate::viterbi::{Counter, Decoder, Goal, Held, Problem, Segment, Simd, layers};

/// A window runs this far past what is known, on the lines that are under way.
const TAIL: Time = secs(2.4);
/// The least and the most of a known future that one window takes in.
const REACH: (Time, Time) = (secs(60.0), secs(1800.0));
/// The end of a window that the reach cut short is planned again with the next.
const OVERLAP: Time = secs(20.0);
/// A shot that is owed with no deadline in sight is due within this.
const GOOD_CHANCE: Time = secs(8.0);
/// How soon to try again when no cut could be made.
const RETRY: Time = secs(1.0);
/// Lines are kept this long, to know who is in the conversation.
pub const MEMORY: Time = secs(15.0);
/// Quotas may multiply a window's beats up to this many cells, by a factor within `LAYERS`.
const CELLS: usize = 200_000;
const LAYERS: (usize, usize) = (4, 256);
/// At-least quotas beyond this many wait their turn, since each can add a beat beside every other.
const MOST_NEEDS: usize = 5;

/// A cut that is planned, or has been made.
#[derive(Clone, Copy)]
pub struct Cut {
    pub at: Time,
    pub pair: Pair,
    pub state: State,
}

impl Cut {
    pub fn setup(&self) -> Setup {
        setup_of(self.state, &self.pair)
    }
}

pub fn setup_of(state: State, pair: &Pair) -> Setup {
    let other = state.role().and_then(|role| role.other().of(pair));
    Setup { framing: state.framing(), subject: state.subject(pair), other }
}

/// The cuts that will be made if no event comes.
pub struct Plan {
    pub cuts: VecDeque<Cut>,
    /// When it must be made again.
    pub expires: Time,
    /// The end of its window: later events cannot change it.
    pub reaches: Time,
    made: Time,
    /// How many plans in a row have been made for the same time.
    attempts: u8,
    /// Whether a shot that counts towards a quota calls for a new plan.
    pub provisional: bool,
    /// Whether its first cut goes on air however it looks.
    pub last_resort: bool,
}

impl Plan {
    pub fn due(at: Time) -> Self {
        let (reaches, made) = (Time::NEVER, Time::LONG_AGO);
        Self { cuts: VecDeque::new(), expires: at, reaches, made, attempts: 0, provisional: false, last_resort: false }
    }
}

/// Shots that a window must hold.
#[derive(Clone, Copy)]
pub struct Need {
    filter: Filter,
    count: usize,
    pub by: Time,
    /// From when its subject is offered a shot even while outside the exchange.
    offered: Time,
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

type Needs = SmallVec<[Need; 2]>;

/// Working memory, shared by the scenes of one thread so that it stays in cache and costs them nothing.
#[derive(Default)]
struct Desk {
    simd: Simd,
    window: Window,
    decoder: Decoder,
    path: Vec<Segment>,
    /// Whether an at-most quota had to be left out of the last decode.
    uncounted: bool,
    /// Beats times layers, over this thread's life.
    cells: u64,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// How many beats this thread has decoded, counting one again for each layer of quotas. For benchmarks.
#[doc(hidden)]
pub fn beats_decoded() -> u64 {
    DESK.with_borrow(|desk| desk.cells)
}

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
        DESK.with_borrow_mut(|desk| {
            let before = desk.cells;
            self.decide(desk, now, held);
            // A beat costs more for each pair whose shots are still running.
            self.slice.spend((desk.cells - before) * (1 + desk.decoder.runs_per_beat()));
        });
        self.plan.made = now;
    }

    fn held(&self, now: Time) -> Option<Held> {
        let (shot, cast) = (self.on_air.as_ref()?, &self.story.stage.cast);
        let setup = shot.cut.setup();
        let needed = [setup.actor(), setup.other].into_iter().flatten().filter(|&actor| setup.needs(actor));
        let exit = needed.map(|actor| cast[actor].leaves_after(now)).min().unwrap_or(Time::NEVER);
        let latest = (shot.since + self.longest()).min(shot.ends_by).min(exit).max(now);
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

    /// No style wants a shot of minutes, and a decode's cost grows with the longest that it must consider.
    fn longest(&self) -> Time {
        self.settings.max.min((self.settings.min * 2).max(secs(60.0)))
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
        self.plan.reaches = if self.clock.is_paced() { span.end + TAIL } else { Time::NEVER };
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
        let end = (horizon + TAIL).min(from + reach);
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
            Time::ZERO => from + secs(2.0),
            _ => from + (known / 2 - secs(1.0)).max(secs(0.8)),
        };
        let doubted = self.story.talk.before(end).map(|line| line.believed).filter(|&believed| believed > horizon);
        doubted.map(|believed| believed - known).fold(expires.min(wall), Time::min)
    }

    /// What the quotas ask of this window, earliest deadline first. Stretches the window to reach the deadlines.
    fn needs(&self, span: &mut Span, wall: Time, expires: &mut Time) -> (Needs, bool) {
        let (mut needs, mut provisional) = (Needs::new(), false);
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

impl Desk {
    fn fill(&mut self, scene: &Scene, span: Span, needs: &[Need], capped: bool) {
        self.simd.run(
            #[inline(always)]
            || self.window.fill(scene, span, needs, capped),
        );
        self.uncounted = !capped;
    }

    fn fits(&self, counters: &[Counter]) -> bool {
        layers(counters) <= (CELLS / self.window.cells()).clamp(LAYERS.0, LAYERS.1)
    }

    /// Meets as many needs as it can, in order, and of one that cannot be met whole, a part.
    fn solve_some(&mut self, scene: &Scene, span: Span, needs: &[Need]) -> bool {
        if !self.solve(scene, span, &[], Rules::Strict) {
            return false;
        }
        let (mut kept, enough) = (Needs::new(), self.cells + CELLS as u64 / 8);
        for &need in needs {
            if self.cells > enough {
                break;
            }
            for count in [need.count, 1].into_iter().take(need.count) {
                kept.push(Need { count, ..need });
                if self.solve(scene, span, &kept, Rules::Strict) {
                    break;
                }
                kept.pop();
            }
        }
        let solved = self.solve(scene, span, &kept, Rules::Strict);
        self.uncounted = true;
        solved
    }

    /// Decodes. An at-most quota enters the state only once a best path has broken it, which is exact and most often
    /// free. One that does not fit is left to the check that is made at each cut.
    fn solve(&mut self, scene: &Scene, span: Span, needs: &[Need], rules: Rules) -> bool {
        let settings = &scene.settings;
        let mut filters: SmallVec<[Filter; 4]> = needs.iter().map(|need| need.filter).collect();
        let mut counters: SmallVec<[Counter; 4]> =
            needs.iter().map(|need| Counter { goal: Goal::AtLeastBy(need.by), count: need.count }).collect();
        if !needs.is_empty() && !self.fits(&counters) {
            return false;
        }
        loop {
            let scored = Scored {
                window: &self.window,
                scorer: &settings.scorer,
                links: settings.links(),
                rules,

                seed: scene.seed(),
                min: settings.min,
                closed: span.end == scene.closes_at,
                held: span.held,
                filters: &filters,
            };
            let problem = Problem { min: settings.min, max: scene.longest(), held: span.held, counters: &counters };
            self.cells += (layers(&counters) * (self.window.edges.len() - 1)) as u64;
            if self.decoder.decode(&scored, &problem, &mut self.path).is_none() {
                return false;
            }
            let Some((filter, count)) = self.broken_cap(scene) else { return true };
            filters.push(filter);
            counters.push(Counter { goal: Goal::AtMost, count });
            if !self.fits(&counters) {
                self.uncounted = true;
                return true;
            }
        }
    }

    fn broken_cap(&self, scene: &Scene) -> Option<(Filter, usize)> {
        scene.quotas.0.iter().find_map(|quota| {
            let allowed = quota.allowed.filter(|&allowed| allowed > 0)? as usize;
            let filter = quota.filter(&scene.story.stage)?;
            let used = self.path.iter().filter(|cut| filter.states(&self.window.pair(cut.beat)) >> cut.state & 1 == 1);
            (used.count() > allowed).then_some((filter, allowed))
        })
    }
}
