//! What a framing asks of the picture, wherever the camera stands.

use glam::{DVec2, DVec3};
use smallvec::SmallVec;

use super::{People, Set, Setup};
use crate::geometry::{Body, View, plan};
use crate::story::Subject;
use crate::wire::Framing;

/// A point at a place on screen and at a size, and other points that must stay in frame.
#[derive(Clone, Debug)]
pub struct Aim {
    /// The framing that it is for.
    pub framing: Framing,
    /// The subject's eyes, or the middle of a prop or a group.
    pub target: DVec3,
    /// Where the target belongs in the picture.
    pub screen: DVec2,
    /// Metres from the centre of the frame to its top, at the target.
    pub half_height: f64,
    /// Width over height.
    pub aspect: f64,
    /// The subject and then the partner, or a group.
    pub bodies: SmallVec<[Body; 2]>,
}

/// The frame's height in subject heights, the most that may grow to and keep its name, and the height of the eyes
/// on screen, which leaves headroom.
pub const fn proportions(framing: Framing) -> (f64, f64, f64) {
    match framing {
        Framing::ExtremeClose => (0.12, 0.165, 0.2),
        Framing::Close => (0.26, 0.36, 0.33),
        Framing::CloseOverShoulder => (0.31, 0.46, 0.33),
        Framing::CloseTwo => (0.55, 0.68, 0.3),
        Framing::Medium => (0.58, 0.8, 0.45),
        Framing::MediumOverShoulder => (0.62, 0.92, 0.4),
        Framing::MediumTwo => (0.92, 1.12, 0.5),
        Framing::Full => (1.25, 2.0, 0.65),
        Framing::FullOverShoulder => (1.5, 2.3, 0.4),
        Framing::FullTwo => (1.78, 3.2, 0.45),
        Framing::Symbolic | Framing::Overall | Framing::Unspecified => (1.9, 6.0, 0.0),
    }
}

impl Aim {
    /// Eyes that must be seen stay within this share of the way to the frame's edge.
    pub const SAFE: f64 = 0.8;
    /// A two-shot keeps its composition while it is no more than this many times wider than it should be.
    const STRETCHED: f64 = 1.5;

    /// The aim for a setup, with the target in the middle from side to side.
    #[inline]
    pub fn new(set: &Set, setup: Setup, people: &People) -> Self {
        let (size, largest, eye_line) = proportions(setup.framing);
        let (framing, screen) = (setup.framing, DVec2::new(0.0, eye_line));
        let mut aim =
            Self { framing, target: DVec3::Y, screen, half_height: 2.0, aspect: set.aspect, bodies: SmallVec::new() };
        people.iter().for_each(|&actor| aim.bodies.push(set.stage.cast[actor].body));
        aim.retarget();
        let heights = aim.bodies.iter().map(|body| body.height);
        match (setup.subject, heights.clone().reduce(f64::min)) {
            (Some(Subject::Prop(prop)), _) => {
                aim.target = set.stage.props[prop].position;
                aim.half_height = size * set.stage.props[prop].size / 2.0 / set.aspect.min(1.0);
            }
            (Some(_), _) if framing.is_two() && aim.bodies.len() > 1 => {
                // Wider, if that is what it takes to show both faces.
                let (span, height) = (plan(aim.bodies[1].feet - aim.target).length(), aim.bodies[0].height);
                let widest = (0.97 * largest).min(1.5 * size);
                aim.half_height = (0.78 * span / set.aspect).clamp(size * height / 2.0, widest * height / 2.0);
            }
            // A narrow frame is made taller, to hold the width of a head.
            (Some(_), _) if set.aspect < 1.0 && !framing.is_full() => {
                aim.half_height = (size / set.aspect.sqrt()).min(0.97 * largest) * aim.bodies[0].height / 2.0;
            }
            (Some(_), _) => aim.half_height = size * aim.bodies[0].height / 2.0,
            (None, Some(shortest)) => aim.half_height = heights.fold(1.38 * shortest, |half, h| half.max(0.65 * h)),
            (None, None) => {}
        }
        aim
    }

    /// Works out the target from the bodies.
    #[inline]
    pub fn retarget(&mut self) {
        self.target = match &self.bodies[..] {
            [] => self.target,
            group if self.framing == Framing::Overall => {
                let low = group.iter().fold(DVec3::MAX, |low, body| low.min(body.at(0.1)));
                low.midpoint(group.iter().fold(DVec3::MIN, |high, body| high.max(body.at(1.0))))
            }
            [subject, ..] => subject.eyes(),
        };
    }

    /// The direction from the subject to the partner, while they are far enough apart for it to be steady.
    pub fn line(&self) -> Option<DVec2> {
        let [subject, partner] = self.bodies[..] else { return None };
        let line = plan(partner.feet - subject.feet);
        (self.framing.is_of_actor() && line.length_squared() > 0.25).then(|| line.normalize())
    }

    /// How far the partner is from the subject, in a shot of both.
    pub fn span(&self) -> Option<f64> {
        let [subject, partner] = self.bodies[..] else { return None };
        self.framing.needs_other().then(|| subject.feet.distance(partner.feet))
    }

    /// How far away the style's lens gives the right size.
    pub fn distance(&self, set: &Set) -> f64 {
        self.half_height / View::tan_of_lens(set.scorer.lens(self.framing).millimetres, self.aspect)
    }

    /// What it costs to use a lens that bends faces or flattens the room, unless the style asked for it.
    pub fn lens_cost(&self, set: &Set, view: &View) -> f64 {
        let (used, asked) = (view.millimetres(), set.scorer.lens(self.framing).millimetres);
        let (widest, longest) = (asked.min(24.0), asked.max(135.0));
        if used < widest { 0.7 * (widest / used - 1.0) } else { 0.6 * (used / longest - 1.0).max(0.0) }
    }

    /// The bodies whose eyes must be in frame, beside the target.
    pub fn others_held(&self) -> &[Body] {
        match self.framing {
            Framing::Overall => &self.bodies,
            framing if framing.is_two() => self.bodies.get(1..).unwrap_or_default(),
            _ => &[],
        }
    }

    /// Whether a view has everyone in it whom the framing promises, beside the target.
    pub fn is_held_by(&self, view: &View) -> bool {
        match self.bodies.get(1).filter(|_| self.framing.is_over_shoulder()) {
            Some(partner) => Self::shows_shoulder(view, partner, 0.2),
            None => self.others_held().iter().all(|body| view.project(body.eyes()).within(0.95)),
        }
    }

    /// Whether enough of the partner's head is in frame to be looked past, give or take a share of the half frame.
    pub fn shows_shoulder(view: &View, partner: &Body, leeway: f64) -> bool {
        let eyes = view.project(partner.eyes());
        let radius = partner.head_radius() / (eyes.depth * view.tan) / DVec2::new(view.aspect, 1.0);
        eyes.within(1.3 + leeway) && (eyes.screen.abs() - radius).max_element() < 0.75 + leeway
    }

    /// Whether a view could be tighter and lose nothing that the framing promises.
    pub fn has_margin(&self, view: &View) -> bool {
        let feet = self.bodies.first().filter(|_| self.framing.is_full());
        view.frame_height(self.target) < 2.002 * self.half_height
            && feet.is_none_or(|body| view.project(body.feet).within(0.95))
    }

    /// The camera at a position, zoomed out if that is what it takes to hold everyone.
    #[inline]
    pub fn view(&self, position: DVec3) -> View {
        let view = View::compose(position, self.target, self.screen, self.half_height, self.aspect);
        view.zoomed(self.zoom(&view, self.others_held()))
    }

    /// The same for a shot on air. The more that the people of a two-shot part, the more it turns to face between them.
    #[inline]
    pub fn following(&self, position: DVec3) -> View {
        let view = View::compose(position, self.target, self.screen, self.half_height, self.aspect);
        let zoom = self.zoom(&view, self.others_held());
        if zoom <= Self::STRETCHED || !self.framing.is_two() {
            return view.zoomed(zoom);
        }
        let between: DVec3 = self.bodies.iter().map(|body| (body.eyes() - position).normalize_or_zero()).sum();
        let turned = view.turned_towards(between, (zoom - Self::STRETCHED).min(1.0));
        let turned = turned.zoomed(self.zoom(&turned, &self.bodies).max(Self::STRETCHED));
        // If no lens holds both, the subject comes first.
        if turned.project(self.target).within(0.98) { turned } else { view.zoomed(zoom) }
    }

    /// How many times wider a view must be to hold these people.
    #[inline]
    fn zoom(&self, view: &View, bodies: &[Body]) -> f64 {
        let reach = |point: DVec3| view.project(point).screen.abs().max_element();
        let whole = matches!(self.framing, Framing::Overall | Framing::FullTwo);
        bodies.iter().fold(1.0, |zoom, body| {
            let ends = if whole { reach(body.feet).max(reach(body.at(1.0))) / 0.9 } else { 0.0 };
            zoom.max(reach(body.eyes()) / Self::SAFE).max(ends)
        })
    }
}
