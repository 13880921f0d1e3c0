//! Cameras for the ten framings of people.

use glam::{DVec2, DVec3};

use super::aim::{Aim, proportions};
use super::clearance::Clearance;
use super::continuity::{CutRules, SHORTEST_LINE};
use super::search::{self, Nudge};
use super::{People, Placement, Set, Setup, toric};
use crate::geometry::{Body, View, plan, raise};
use crate::story::Actor;
use crate::time::secs;
use crate::wire::Framing;

/// What it costs to shoot a pair from the other side of their line, where that is allowed at all.
const CROSSING: f64 = 0.6;
/// The furthest round that a two-shot goes, just short of side-on so that the subject is favoured: 78 degrees.
const SIDE_ON: DVec2 = DVec2::new(0.207_912, 0.978_148);
/// The furthest round that a shot is still over the shoulder: 24 degrees.
const PAST_THE_EAR: DVec2 = DVec2::new(0.913_545, 0.406_737);
/// What it costs to stand where something will be in the way for all of the next two seconds.
const DOOMED: f64 = 2.0;
/// The moments at which that is checked.
const MOMENTS: u8 = 10;
/// From this many metres a second, someone with no stated facing is taken to look where they are going.
const BRISK: f64 = 0.7;

/// Whether an operator could keep someone in so tight a frame, at the speed that they are going.
pub fn can_keep_up(set: &Set, setup: Setup) -> bool {
    setup.actor().is_none_or(|id| {
        let actor = &set.stage.cast[id];
        let speed_squared = actor.walk(set.now).length_squared().max(set.pace(id, secs(1.0)).length_squared());
        speed_squared < (4.0 * proportions(setup.framing).0 * actor.body.height * set.aspect.min(1.5)).powi(2)
    })
}

/// The best camera for a shot of a person.
pub fn place(set: &Set, setup: Setup, rules: &CutRules) -> Option<Placement> {
    let subject = setup.actor()?;
    let mut people = People::new();
    [Some(subject), setup.other].into_iter().flatten().for_each(|actor| people.push(actor));
    let aim = Aim::new(set, setup, &people);
    let actor = &set.stage.cast[subject];

    let to_partner = aim.bodies.get(1).map_or(DVec2::ZERO, |partner| plan(partner.feet - actor.body.feet));
    let span = Some(to_partner.length()).filter(|&span| span >= SHORTEST_LINE).unwrap_or(0.0);
    if setup.framing.needs_other() && span == 0.0 {
        return None;
    }
    let gaze_of = |actor: &Actor| {
        let going = || Some(actor.walk(set.now)).filter(|walk| walk.length_squared() > BRISK * BRISK);
        plan(actor.facing.or_else(going)?).try_normalize()
    };
    let (gaze, partner_gaze) = (gaze_of(actor), setup.other.and_then(|other| gaze_of(&set.stage.cast[other])));
    let line = if span > 0.0 { to_partner / span } else { gaze.unwrap_or(DVec2::Y) };
    let distance = aim.distance(set);
    let clearance = Clearance::new(set, setup, aim.target, 2.0 * distance + 5.0 * span, set.pace(subject, secs(2.0)));
    let future = match clearance.is_changing() {
        true => (1..=MOMENTS).map(|moment| clearance.after(2.0 * f64::from(moment) / f64::from(MOMENTS))).collect(),
        false => Vec::new(),
    };
    let mut shot = Shot { set, rules, clearance, future, actor, aim, distance, line, span, gaze, partner_gaze };

    // Faces decide the side when the shots so far do not.
    let faced = gaze.map(|gaze| line.perp_dot(gaze)).filter(|side| side.abs() > 0.2).map(f64::signum);
    let side = rules.side.or(faced).unwrap_or(if line.x + line.y * 1e-3 < 0.0 { -1.0 } else { 1.0 });
    let mut best = shot.search(side, f64::MAX);
    let to_beat = best.map_or(f64::MAX, |(_, cost)| cost - CROSSING / 2.0);
    if !rules.binding && to_beat > CROSSING / 2.0 {
        let crossed = shot.search(-side, to_beat).filter(|&(_, cost)| cost < to_beat);
        best = crossed.map(|(found, cost)| (found, cost + CROSSING / 2.0)).or(best);
    }
    best.map(|((view, screen), cost)| Placement { view, aim: Aim { screen, ..shot.aim }, people, cost })
}

struct Shot<'a> {
    set: &'a Set<'a>,
    rules: &'a CutRules,
    clearance: Clearance<'a>,
    /// The same at each coming moment, if anything moves.
    future: Vec<Clearance<'a>>,
    actor: &'a Actor,
    aim: Aim,
    /// Where the style's lens gives the right size.
    distance: f64,
    /// A unit vector from the subject towards the partner; failing that, the way the subject faces.
    line: DVec2,
    /// How far off the partner is, or 0 if there is no line between them.
    span: f64,
    gaze: Option<DVec2>,
    partner_gaze: Option<DVec2>,
}

impl Shot<'_> {
    fn search(&mut self, side: f64, limit: f64) -> Option<((View, DVec2), f64)> {
        search::best(limit, |nudge| {
            let position = self.position(side, nudge)?;
            // Only a two-shot's size depends on where it is taken from, so the others can be ruled out unaimed.
            if !self.aim.framing.is_two() && self.rules.jumps(position, 2.0 * self.aim.half_height, self.aim.target) {
                return None;
            }
            let view = self.frame(position);
            self.is_proper(&view).then(|| ((view, self.aim.screen), self.flaws(&view)))
        })
    }

    fn partner(&self) -> Option<&Body> {
        self.aim.bodies.get(1)
    }

    /// Where the subject belongs on screen, counted towards the partner's side.
    fn column(&self) -> f64 {
        match self.aim.framing {
            framing if framing.is_two() => -0.62,
            Framing::FullOverShoulder => -0.15,
            framing if framing.is_over_shoulder() => -0.3,
            _ => -0.27 * (self.set.aspect / 1.6).min(1.0).powi(2),
        }
    }

    fn position(&self, side: f64, nudge: &Nudge) -> Option<DVec3> {
        let (framing, subject) = (self.aim.framing, &self.actor.body);
        let offset = match self.partner().filter(|_| framing.needs_other()) {
            Some(partner) => {
                // Far enough back that the nearer person does not fill the frame.
                let behind = if framing.is_two() { self.span } else { (0.6 * partner.height).max(0.8 * self.span) };
                let depth = self.distance.max(self.span + behind) * nudge.reach;
                let half_width = self.aim.half_height * self.set.aspect;
                // The larger a head in the foreground, the further it goes to the edge.
                let head = partner.head_radius() * depth / (half_width * (depth - self.span).max(0.1));
                let (partner_x, furthest) =
                    if framing.is_two() { (0.72, SIDE_ON) } else { ((0.4 + head).min(1.2), PAST_THE_EAR) };
                toric::viewpoint(self.span, depth, half_width, (self.column(), partner_x), furthest)
            }
            None => self.single_angle(side) * self.distance * nudge.reach,
        };
        let offset = nudge.turn.rotate(offset);
        if self.span > 0.0 && offset.y < 0.08 {
            return None;
        }

        // The camera leans towards the partner's eye level, so that a child looks up and a giant looks down.
        let climb = self.partner().map_or(0.0, |partner| (partner.eyes().y - subject.eyes().y) / self.span.max(0.5));
        let lean = if framing.needs_other() { climb * offset.x } else { (climb * 0.3).clamp(-0.3, 0.3) * offset.x };
        let drop = if framing.is_full() && !framing.is_over_shoulder() { 0.28 * subject.height } else { 0.0 };
        let height = if self.span > 0.0 { lean } else { 0.0 } - drop + nudge.rise * offset.length();
        Some(self.aim.target + raise(self.line.rotate(offset * DVec2::new(1.0, side)), height))
    }

    /// The turn off the line: more for a wider shot, to get past the partner, and more again to meet a turned face.
    fn single_angle(&self, side: f64) -> DVec2 {
        let sine: f64 = match self.aim.framing {
            Framing::ExtremeClose => 0.31,
            Framing::Close => 0.42,
            Framing::Medium => 0.6,
            // A partner who is bound to be in frame is best kept at the subject's size.
            _ if (0.1..1.5 * self.aim.half_height * self.set.aspect).contains(&self.span) => 0.88,
            _ => 0.66,
        };
        let usual = DVec2::new((1.0 - sine * sine).sqrt(), sine);
        let gaze = self.gaze.map(|gaze| DVec2::new(self.line.dot(gaze), side * self.line.perp_dot(gaze)));
        match gaze.filter(|gaze| gaze.x < 0.3 && gaze.y > -0.3) {
            Some(gaze) => (gaze + usual * 0.6).max(DVec2::new(-2.0, 0.3)).normalize(),
            None => usual,
        }
    }

    /// Aims from a position: look room in front of the face, and two people balanced about the centre.
    fn frame(&mut self, position: DVec3) -> View {
        let (sight, framing) = (plan(self.aim.target - position), self.aim.framing);
        let way = |direction: DVec2| {
            let rightwards = sight.perp_dot(direction);
            if rightwards * rightwards < 4e-4 * sight.length_squared() { 0.0 } else { rightwards.signum() }
        };
        let towards = match (self.gaze.filter(|_| framing.is_single()).map(way), self.span > 0.0) {
            // Looking one way with the partner the other, the subject belongs in the middle.
            (Some(looking), true) => f64::from(looking == way(self.line)) * looking,
            (None, true) => way(self.line),
            (looking, false) => looking.unwrap_or(0.0),
        };
        let screen = DVec2::new(self.column() * towards, proportions(framing).2);
        self.aim.screen = match self.partner().filter(|_| framing.is_two()) {
            Some(partner) => {
                let view = View::compose(position, self.aim.target, screen, self.aim.half_height, self.set.aspect);
                let apart = view.project(partner.eyes()).screen - screen;
                let centred = DVec2::new(-apart.x / 2.0, screen.y - apart.y.max(0.0));
                centred.clamp(DVec2::new(-0.75, -0.5), DVec2::splat(0.75))
            }
            None => screen,
        };
        self.aim.view(position)
    }

    /// Checks a camera by what it would really show.
    fn is_proper(&self, view: &View) -> bool {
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
        let depth = |body: &Body| view.local(body.eyes() - view.position).z;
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
    fn flaws(&self, view: &View) -> f64 {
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
                    _ => 0.0,
                }
        });
        self.face_cost(plan(position - eyes).normalize_or_zero())
            + overlap
            + self.aim.lens_cost(self.set, view)
            + self.clearance.clutter(view, eyes)
            + doomed as f64 / f64::from(MOMENTS) * DOOMED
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
