//! Judges a camera on a person: whether it is the shot that it claims to be, and what is second best about it.

use glam::DVec2;

use super::aim::{Aim, proportions};
use super::people::Shot;
use crate::geometry::{Body, View, plan};
use crate::wire::Framing;

/// What it costs to stand where something will be in the way for all of the foreseen future.
const DOOMED: f64 = 2.0;

impl Shot<'_> {
    /// Checks a camera by what it would really show.
    pub fn is_proper(&self, view: &View) -> bool {
        let (framing, body, eyes) = (self.aim.framing, &self.actor.body, self.aim.target);
        let ((usual, largest, _), frame_height) = (proportions(framing), view.frame_height(eyes));
        let to_camera = view.position - eyes;
        view.project(eyes).within(Aim::SAFE)
            && (0.9 * usual * body.height..=largest * body.height).contains(&frame_height)
            && self.actor.facing.is_none_or(|facing| facing.dot(to_camera) > -0.22 * to_camera.length())
            && (!framing.is_full() || view.project(body.feet).within(0.97))
            && !self.rules.jumps(view.position, frame_height, eyes)
            && self.partner().is_none_or(|partner| self.suits_partner(view, partner))
            && self.clearance.is_clear(view.position, eyes, 0.02)
    }

    fn suits_partner(&self, view: &View, partner: &Body) -> bool {
        let (framing, body) = (self.aim.framing, &self.actor.body);
        let depth = |body: &Body| view.depth(body.eyes());
        if framing.is_two() {
            view.project(partner.eyes()).within(0.85)
                && depth(partner) > 0.42 * depth(body)
                && self.clearance.uncrowded(view.position, partner.eyes(), Some(partner), 0.0)
                && self.clearance.unwalled(view.position, partner.eyes())
        } else if framing.is_over_shoulder() {
            Aim::shows_shoulder(view, partner, 0.0)
                && (0.2 * partner.height..depth(body) - 0.3 * self.span).contains(&depth(partner))
        } else {
            view.local(partner.eyes() - body.eyes()).x * self.aim.screen.x <= 0.0 || self.span == 0.0
        }
    }

    /// The cost of what is second best about a proper view.
    pub fn flaws(&self, view: &View) -> f64 {
        let (position, eyes) = (view.position, self.aim.target);
        let doomed = self.future.iter().filter(|later| !later.is_clear(position, eyes, 0.05)).count();
        let overlap = self.partner().filter(|_| self.span > 0.0).map_or(0.0, |partner| {
            let covers = |near: &Body, far: &Body| {
                let face = near.blocks(position, far.eyes(), 0.5 * far.head_radius());
                0.5 * f64::from(face) + 0.3 * f64::from(near.blocks(position, far.at(0.78), 0.0))
            };
            let subject = &self.actor.body;
            let cropped = || {
                let [feet, crown] = [0.0, 1.0].map(|share| view.project(partner.at(share)));
                crown.depth > 0.0 && crown.screen.x.abs() < 1.15 && !(feet.within(1.0) && crown.within(0.95))
            };
            covers(partner, subject)
                + match self.aim.framing {
                    framing if framing.is_two() => covers(subject, partner),
                    Framing::Full => 0.3 * f64::from(cropped()),
                    // A head that takes up most of the frame's width.
                    framing if framing.is_over_shoulder() => {
                        let half_width = view.frame_height(partner.eyes()) / 2.0 * view.aspect;
                        (partner.head_radius() / half_width - 0.6).max(0.0)
                    }
                    _ => 0.0,
                }
        });
        // Two who are closing or parting fast will not stay where a shot of both wants them.
        let room = self.span.min(2.0 * self.aim.half_height);
        let unsteady = if self.aim.framing.needs_other() { self.clearance.parting.length() / room } else { 0.0 };
        1.5 * unsteady
            + self.face_cost(plan(position - eyes).normalize_or_zero())
            + overlap
            + self.aim.lens_cost(self.set, view)
            + self.clearance.clutter(view, eyes)
            + doomed as f64 / self.future.len().max(1) as f64 * DOOMED
    }

    /// What it costs to see faces from a direction. Someone whose gaze is unknown is taken to face their partner.
    fn face_cost(&self, from: DVec2) -> f64 {
        let two = self.aim.framing.is_two();
        let (face, enough) = match self.gaze {
            Some(gaze) => (gaze.dot(from), if two { 0.0 } else { 0.55 }),
            None if self.span > 0.0 => (self.line.dot(from), if two { -0.15 } else { 0.15 }),
            None => return 0.0,
        };
        // Two who look the same way are best seen from the front.
        let shared = self.gaze.zip(self.partner_gaze).filter(|_| two).map_or(DVec2::ZERO, |(a, b)| a + b);
        let partner_face = if two { self.partner_gaze.unwrap_or(-self.line).dot(from) } else { 0.0 };
        1.5 * (enough - face).max(0.0)
            + 1.8 * (-0.6 - partner_face).max(0.0)
            + 0.3 * (shared.length() - shared.dot(from))
    }
}
