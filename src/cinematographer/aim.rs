//! What a framing asks of the picture, wherever the camera stands.

use glam::{DVec2, DVec3};
use smallvec::SmallVec;

use super::{People, Set, Setup};
use crate::geometry::{Body, View};
use crate::story::Subject;
use crate::wire::Framing;

/// A point at a place on screen and at a size, and other points that must stay in frame.
#[derive(Clone, Debug)]
pub struct Aim {
    pub framing: Framing,
    /// The subject's eyes, or the middle of a prop or a group.
    pub target: DVec3,
    pub screen: DVec2,
    /// Metres from the centre of the frame to its top, at the target.
    pub half_height: f64,
    /// The subject and then the partner, or a group.
    pub bodies: SmallVec<[Body; 2]>,
}

/// The frame's height in subject heights, the most that may grow to and keep its name, and the height of the eyes
/// on screen, which leaves headroom.
pub const fn proportions(framing: Framing) -> (f64, f64, f64) {
    match framing {
        Framing::ExtremeClose => (0.12, 0.15, 0.2),
        Framing::Close => (0.26, 0.36, 0.33),
        Framing::CloseOverShoulder => (0.31, 0.46, 0.33),
        Framing::CloseTwo => (0.55, 0.68, 0.3),
        Framing::Medium => (0.58, 0.8, 0.45),
        Framing::MediumOverShoulder => (0.62, 0.92, 0.4),
        Framing::MediumTwo => (0.92, 1.12, 0.5),
        Framing::Full => (1.3, 2.0, 0.62),
        Framing::FullOverShoulder => (1.5, 2.3, 0.4),
        Framing::FullTwo => (1.45, 3.2, 0.55),
        Framing::Symbolic | Framing::Overall | Framing::Unspecified => (2.4, 6.0, 0.0),
    }
}

impl Aim {
    /// Eyes that must be seen stay within this share of the way to the frame's edge.
    pub const SAFE: f64 = 0.8;

    pub fn new(set: &Set, setup: Setup, people: &People) -> Self {
        let bodies: SmallVec<_> = people.iter().map(|&actor| set.stage.cast[actor].body).collect();
        let (size, _, eye_line) = proportions(setup.framing);
        let (framing, screen) = (setup.framing, DVec2::new(0.0, eye_line));
        let mut aim = Self { framing, target: DVec3::Y, screen, half_height: 2.0, bodies };
        aim.retarget(set, setup);
        aim.half_height = match setup.subject {
            Some(Subject::Actor(_)) => size * aim.bodies[0].height / 2.0,
            Some(Subject::Prop(prop)) => size * set.stage.props[prop].size / 2.0 / set.aspect.min(1.0),
            None => aim.bodies.iter().map(|body| body.height * 1.15).reduce(f64::max).unwrap_or(2.0),
        };
        aim
    }

    /// Works out the target from the bodies.
    pub fn retarget(&mut self, set: &Set, setup: Setup) {
        self.target = match (setup.subject, &self.bodies[..]) {
            (Some(Subject::Prop(prop)), _) => set.stage.props[prop].position,
            (_, []) => self.target,
            (Some(Subject::Actor(_)), [subject, ..]) => subject.eyes(),
            (None, group) => {
                let low = group.iter().fold(DVec3::MAX, |low, body| low.min(body.at(0.1)));
                low.midpoint(group.iter().fold(DVec3::MIN, |high, body| high.max(body.at(1.0))))
            }
        };
    }

    /// How far away the style's lens gives the right size.
    pub fn distance(&self, set: &Set) -> f64 {
        self.half_height / View::tan_of_lens(set.scorer.lens(self.framing).millimetres, set.aspect)
    }

    /// The bodies whose eyes must be in frame, beside the target.
    pub fn others_held(&self) -> &[Body] {
        match self.framing {
            Framing::Overall => &self.bodies,
            framing if framing.is_two() => self.bodies.get(1..).unwrap_or_default(),
            _ => &[],
        }
    }

    /// The camera at a position, zoomed out if that is what it takes to hold everyone.
    pub fn view(&self, position: DVec3, aspect: f64) -> View {
        let mut view = View::compose(position, self.target, self.screen, self.half_height, aspect);
        let reach = |point: DVec3| view.project(point).screen.abs().max_element();
        let whole = matches!(self.framing, Framing::Overall | Framing::FullTwo);
        let zoom = self.others_held().iter().fold(1.0f64, |zoom, body| {
            let ends = if whole { reach(body.feet).max(reach(body.at(1.0))) / 0.9 } else { 0.0 };
            zoom.max(reach(body.eyes()) / Self::SAFE).max(ends)
        });
        view.tan = (view.tan * zoom).min(View::MAX_TAN);
        view
    }
}
