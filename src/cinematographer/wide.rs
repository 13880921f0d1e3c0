//! Cameras for the overall shot and for props.

use glam::{DVec2, DVec3};

use super::aim::{Aim, proportions};
use super::clearance::Clearance;
use super::continuity::CutRules;
use super::search::{self, Effort};
use super::{People, Placement, Set, Setup};
use crate::geometry::{Body, View, plan, raise};

/// What it costs to stand against a wall, nearer than the lens would like.
const BACKED_UP: f64 = 0.15;

/// The best camera for a shot that features no one person.
pub fn place(set: &Set, setup: Setup, group: &People, rules: &CutRules) -> Option<Placement> {
    let people = if setup.subject.is_some() { People::new() } else { group.clone() };
    let aim = Aim::new(set, setup, &people);
    let radius = aim.bodies.iter().map(|body| plan(body.feet - aim.target).length()).fold(0.0, f64::max);
    let fitted = aim.distance(set) * (1.25 * radius / set.aspect / aim.half_height).max(1.0);
    let distance = fitted + if aim.bodies.len() > 2 { radius / 2.0 } else { 0.0 };
    // Look down into a ring of people, and onto a thing.
    let rise = if setup.subject.is_some() || aim.bodies.len() > 2 { 0.35 } else { 0.12 };
    let front = front(set, group, rules, &aim);
    let clearance = Clearance::new(set, setup, aim.target, 2.5 * distance, DVec3::ZERO);

    let judge = |position| {
        let view = aim.view(position);
        let cost = match setup.subject {
            _ if rules.jumps(position, view.frame_height(aim.target), aim.target) => None,
            Some(_) => judge_prop(&clearance, &aim, &view),
            None => judge_group(&clearance, &aim, &view, radius),
        };
        cost.map(|cost| (view, cost + 0.3 * aim.lens_cost(set, &view)))
    };
    let found = search::best(Effort::FULL, |nudge| {
        let position = aim.target + raise(nudge.turn.rotate(front), rise + nudge.rise) * distance * nudge.reach;
        // In a small room, the only place that is far enough back may be right against a wall.
        let backed_up = || clearance.short_of_wall(position, aim.target).and_then(judge);
        judge(position).or_else(|| (nudge.rung == 0).then(backed_up)?.map(|(view, cost)| (view, cost + BACKED_UP)))
    });
    found.map(|(view, cost)| Placement { view, aim, people, cost, cramped: rules.sees_subject })
}

/// Square on to the line of action: from the side that faces are turned to, or else where the camera already is.
fn front(set: &Set, group: &People, rules: &CutRules, aim: &Aim) -> DVec2 {
    let cast = &set.stage.cast;
    let gaze: DVec2 = group.iter().filter_map(|&actor| cast[actor].facing).map(plan).sum();
    let previous = rules.previous.map(|view| plan(view.position - aim.target));
    let wanted = if gaze.length() > 0.5 { gaze } else { previous.unwrap_or(DVec2::new(1e-3, 1.0)) };
    let square = match group[..] {
        [a, b, ..] => plan(cast[b].body.feet - cast[a].body.feet).perp().try_normalize(),
        _ => None,
    };
    let square = square.map(|square| square * square.dot(wanted).signum());
    square.or(wanted.try_normalize()).unwrap_or(DVec2::Y)
}

fn judge_prop(clearance: &Clearance, aim: &Aim, view: &View) -> Option<f64> {
    let (usual, largest, _) = proportions(aim.framing);
    let proper = view.project(aim.target).within(Aim::SAFE)
        && view.frame_height(aim.target) < 2.0 * aim.half_height * largest / usual
        && clearance.is_clear(view.position, aim.target, 0.02);
    proper.then(|| clearance.clutter(view, aim.target))
}

fn judge_group(clearance: &Clearance, aim: &Aim, view: &View, radius: f64) -> Option<f64> {
    let held = aim.bodies.iter().all(|body| view.project(body.eyes()).within(0.9));
    // Even the best-seen person must not be a speck.
    let best_size = aim.bodies.iter().map(|body| view.frame_height(body.eyes()) / body.height).reduce(f64::min);
    if !held || best_size > Some(3.8 + radius / view.aspect.min(1.0)) || !clearance.has_room(view.position, 0.02) {
        return None;
    }
    // A crowd is judged by its first few, who include the two that are talking.
    let judged = &aim.bodies[..aim.bodies.len().min(12)];
    let walled = judged.iter().filter(|body| !clearance.unwalled(view.position, body.eyes())).count();
    let seen = |body: &Body| clearance.uncrowded(view.position, body.eyes(), Some(body), body.head_radius());
    let hidden = judged.iter().filter(|body| !seen(body)).count();
    (walled < judged.len().max(1)).then(|| (2.0 * walled as f64 + 0.9 * hidden as f64) / judged.len().max(1) as f64)
}
