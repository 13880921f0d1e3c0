//! Cameras for the ten framings of people.

use glam::{DVec2, DVec3};

use super::aim::{Aim, proportions};
use super::clearance::Clearance;
use super::continuity::{CutRules, SHORTEST_LINE, side_of};
use super::search::{self, Nudge};
use super::{People, Placement, Set, Setup, toric};
use crate::geometry::{Body, View, plan, raise};
use crate::story::Actor;
use crate::time::secs;
use crate::wire::Framing;

/// What it costs to shoot a pair from the other side of their line, where that is allowed at all.
const CROSSING: f64 = 0.6;
const INTRUDER: f64 = 0.3;
/// What it costs to stand where the subject's known path will soon put a wall in the way.
const DOOMED: f64 = 0.5;

/// The best camera for a shot of a person.
pub fn place(set: &Set, setup: Setup, rules: &CutRules) -> Option<Placement> {
    let subject = setup.actor()?;
    let people: People = [subject].into_iter().chain(setup.other).collect();
    let aim = Aim::new(set, setup, &people);
    let actor = &set.stage.cast[subject];
    let soon = (set.ahead)(subject, secs(1.0)).map_or(DVec3::ZERO, |feet| feet - actor.body.feet);
    // No operator could keep a runner in a tight frame.
    if actor.speed(set.now).max(soon.length().min(10.0)) > 8.0 * aim.half_height * set.aspect.min(1.5) {
        return None;
    }

    let to_partner = aim.bodies.get(1).map(|partner| plan(partner.feet - actor.body.feet));
    let to_partner = to_partner.filter(|line| line.length() >= SHORTEST_LINE);
    if setup.framing.needs_other() && to_partner.is_none() {
        return None;
    }
    let gaze = actor.facing.and_then(|facing| plan(facing).try_normalize());
    let line = to_partner.map(DVec2::normalize).or(gaze).unwrap_or(DVec2::Y);
    let span = to_partner.map_or(0.0, DVec2::length);
    let clearance = Clearance::new(set, setup, aim.target, 2.0 * aim.distance(set) + 5.0 * span);
    let shot = Shot { set, rules, clearance, actor, aim, line, span, gaze, soon };

    // Faces decide the side when the shots so far do not.
    let faced = gaze.map(|gaze| line.perp_dot(gaze)).filter(|side| side.abs() > 0.2).map(f64::signum);
    let side = rules.side.or(faced).unwrap_or(if line.x + line.y * 1e-3 < 0.0 { -1.0 } else { 1.0 });
    let mut best = shot.from_side(side);
    if !rules.binding && best.is_none_or(|(_, cost)| cost > CROSSING) {
        let crossed = shot.from_side(-side).map(|(found, cost)| (found, cost + CROSSING / 2.0));
        best = best.into_iter().chain(crossed).min_by(|a, b| a.1.total_cmp(&b.1));
    }
    best.map(|((view, screen), cost)| Placement { view, aim: Aim { screen, ..shot.aim }, people, cost })
}

struct Shot<'a> {
    set: &'a Set<'a>,
    rules: &'a CutRules,
    clearance: Clearance<'a>,
    actor: &'a Actor,
    aim: Aim,
    /// A unit vector from the subject towards the partner; failing that, the way the subject faces.
    line: DVec2,
    /// How far off the partner is, or 0 if there is no line between them.
    span: f64,
    gaze: Option<DVec2>,
    /// How far the subject is known to move in the next second.
    soon: DVec3,
}

impl Shot<'_> {
    fn from_side(&self, side: f64) -> Option<((View, DVec2), f64)> {
        let mut aim = self.aim.clone();
        search::best(|nudge| {
            let position = self.position(side, nudge)?;
            let view = self.frame(&mut aim, position);
            let cost = self.judge(&view)?;
            Some(((view, aim.screen), cost))
        })
    }

    fn partner(&self) -> Option<&Body> {
        self.aim.bodies.get(1)
    }

    /// Where the subject and the partner belong on screen, counted towards the partner's side.
    fn columns(&self) -> (f64, f64) {
        match self.aim.framing {
            Framing::CloseTwo => (-0.42, 0.52),
            framing if framing.is_two() => (-0.38, 0.4),
            framing if framing.is_over_shoulder() => (-0.28, if self.set.aspect < 1.0 { 1.0 } else { 0.66 }),
            _ => (-0.25 * (self.set.aspect / 1.6).min(1.0), 0.0),
        }
    }

    fn position(&self, side: f64, nudge: &Nudge) -> Option<DVec3> {
        let (framing, subject) = (self.aim.framing, &self.actor.body);
        let mut depth = self.aim.distance(self.set);
        let offset = match self.partner().filter(|_| framing.needs_other()) {
            Some(partner) => {
                // Far enough back that the nearer person does not fill the frame.
                let behind = if framing.is_two() { self.span } else { 0.55 * partner.height };
                depth = depth.max(self.span + behind) * nudge.reach;
                let (subject_x, partner_x) = self.columns();
                toric::viewpoint(self.span, depth, self.aim.half_height * self.set.aspect, subject_x, partner_x)
            }
            None => self.single_angle(side) * depth * nudge.reach,
        };
        let offset = nudge.turn.rotate(offset);
        if self.span > 0.0 && offset.y < 0.08 {
            return None;
        }

        // The camera leans towards the partner's eye level, so that a child looks up and a giant looks down.
        let climb = self.partner().map_or(0.0, |partner| (partner.eyes().y - subject.eyes().y) / self.span.max(0.5));
        let lean = if framing.needs_other() { climb * offset.x } else { (climb * 0.3).clamp(-0.3, 0.3) * offset.x };
        let drop = if framing.is_full() && !framing.is_over_shoulder() { 0.18 * subject.height } else { 0.0 };
        let height = if self.span > 0.0 { lean } else { 0.0 } - drop + nudge.rise * offset.length();
        Some(self.aim.target + raise(self.line.rotate(offset * DVec2::new(1.0, side)), height))
    }

    /// The turn off the line: more for a wider shot, to get past the partner, and more again to meet a turned face.
    fn single_angle(&self, side: f64) -> DVec2 {
        let sine: f64 = match self.aim.framing {
            Framing::ExtremeClose => 0.31,
            Framing::Close => 0.42,
            Framing::Medium => 0.6,
            _ => 0.74,
        };
        let usual = DVec2::new((1.0 - sine * sine).sqrt(), sine);
        let gaze = self.gaze.map(|gaze| DVec2::new(self.line.dot(gaze), side * self.line.perp_dot(gaze)));
        match gaze.filter(|gaze| gaze.x < 0.3 && gaze.y > -0.3) {
            Some(gaze) => (gaze + usual * 0.6).max(DVec2::new(-2.0, 0.3)).normalize(),
            None => usual,
        }
    }

    /// Aims from a position: look room in front of the face, and two people balanced about the centre.
    fn frame(&self, aim: &mut Aim, position: DVec3) -> View {
        let looking = if self.span > 0.0 || self.gaze.is_some() { self.line } else { DVec2::ZERO };
        let rightwards = plan(aim.target - position).normalize_or_zero().perp_dot(looking);
        let towards = if rightwards.abs() < 0.02 { 0.0 } else { rightwards.signum() };
        aim.screen = DVec2::new(self.columns().0 * towards, self.aim.screen.y);
        if let Some(partner) = self.partner().filter(|_| aim.framing.is_two()) {
            let view = View::compose(position, aim.target, aim.screen, aim.half_height, self.set.aspect);
            let apart = view.project(partner.eyes()).screen - aim.screen;
            let centred = DVec2::new(-apart.x / 2.0, aim.screen.y - apart.y.max(0.0));
            aim.screen = centred.clamp(DVec2::new(-0.75, -0.5), DVec2::splat(0.75));
        }
        aim.view(position, self.set.aspect)
    }

    /// Checks a camera by what it would really show, and gives the cost of its flaws.
    fn judge(&self, view: &View) -> Option<f64> {
        let (framing, body, eyes) = (self.aim.framing, &self.actor.body, self.aim.target);
        let (usual, largest, _) = proportions(framing);
        let (seen, size) = (view.project(eyes), view.frame_height(eyes) / body.height);
        let face = self.actor.facing.map_or(1.0, |facing| facing.dot((view.position - eyes).normalize_or_zero()));
        let proper = seen.within(Aim::SAFE)
            && (0.9 * usual..=largest).contains(&size)
            && face > -0.22
            && (!framing.is_full() || view.project(body.feet).within(0.97))
            && self.partner().is_none_or(|partner| self.suits_partner(view, partner))
            && !self.rules.jumps(view, eyes)
            && self.clearance.is_clear(view.position, eyes, 0.02);
        proper.then(|| {
            let doomed =
                self.soon != DVec3::ZERO && !self.clearance.unwalled(view.position + self.soon, eyes + self.soon);
            let intruder = self.clearance.has_intruder(view, eyes);
            (0.1 - face).max(0.0) + f64::from(intruder) * INTRUDER + f64::from(doomed) * DOOMED
        })
    }

    fn suits_partner(&self, view: &View, partner: &Body) -> bool {
        let (framing, body) = (self.aim.framing, &self.actor.body);
        let (subject, other) = (view.project(body.eyes()), view.project(partner.eyes()));
        let side = side_of(body.feet, partner.feet, view.position).zip(self.rules.side.filter(|_| self.rules.binding));
        let keeps_side = side.is_none_or(|(side, wanted)| side * wanted > 0.0);
        keeps_side
            && if framing.is_two() {
                other.within(0.85)
                    && other.depth > 0.42 * subject.depth
                    && self.clearance.uncrowded(view.position, partner.eyes(), Some(partner), 0.0)
                    && self.clearance.unwalled(view.position, partner.eyes())
            } else if framing.is_over_shoulder() {
                other.within(1.3) && other.depth < subject.depth - 0.3 * self.span && other.depth > 0.2 * partner.height
            } else {
                view.local(partner.eyes() - body.eyes()).x * subject.screen.x <= 0.0 || self.span == 0.0
            }
    }
}
