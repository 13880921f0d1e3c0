//! Cameras for the ten framings of people.

use glam::{DVec2, DVec3};

use super::aim::{Aim, proportions};
use super::clearance::Clearance;
use super::continuity::{CutRules, SHORTEST_LINE};
use super::search::{self, Effort};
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
/// At how many moments of the next two seconds the view is checked, if anything moves.
const MOMENTS: u8 = 10;
/// From this many metres a second, someone with no stated facing is taken to look where they are going.
const BRISK: f64 = 0.7;
/// Two who move this many metres from their places beside each other are no longer in one shot.
const PARTED: f64 = 2.5;

/// Whether an operator could keep someone in so tight a frame, at the speed that they are going.
pub fn can_keep_up(set: &Set, setup: Setup) -> bool {
    setup.actor().is_none_or(|id| {
        let actor = &set.stage.cast[id];
        let speed_squared = actor.walk(set.now).length_squared().max(set.pace(id, secs(1.0)).length_squared());
        speed_squared < (4.0 * proportions(setup.framing).0 * actor.body.height * set.aspect.min(1.5)).powi(2)
    })
}

/// Whether lookahead shows that the two people of a shot are about to be far from where it would have them.
pub fn will_part(set: &Set, setup: Setup) -> bool {
    let Some((a, b)) = setup.actor().zip(setup.other).filter(|_| setup.framing.needs_other()) else { return false };
    let way = |id| match (set.ahead)(id, set.now + set.lookahead.min(secs(2.0))) {
        Some((_, later)) => later.feet - set.stage.cast[id].body.feet,
        None => DVec3::ZERO,
    };
    way(a).distance_squared(way(b)) > PARTED * PARTED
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
    let gaze_of = |id| {
        let going = || Some(set.pace(id, secs(1.0))).filter(|&pace| plan(pace).length_squared() > BRISK * BRISK);
        plan(set.stage.cast[id].facing.or_else(going)?).try_normalize()
    };
    let (gaze, partner_gaze) = (gaze_of(subject), setup.other.and_then(gaze_of));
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
    let cramped = rules.sees_subject;
    best.map(|((view, screen), cost)| Placement { view, aim: Aim { screen, ..shot.aim }, people, cost, cramped })
}

/// A shot of a person, while its camera is being found.
pub struct Shot<'a> {
    /// The scene.
    pub set: &'a Set<'a>,
    /// What the shots so far ask of it.
    pub rules: &'a CutRules,
    /// What could get in the way.
    pub clearance: Clearance<'a>,
    /// The same at each coming moment, if anything moves.
    pub future: Vec<Clearance<'a>>,
    /// The subject.
    pub actor: &'a Actor,
    /// What the framing asks.
    pub aim: Aim,
    /// Where the style's lens gives the right size.
    distance: f64,
    /// A unit vector from the subject towards the partner; failing that, the way the subject faces.
    pub line: DVec2,
    /// How far off the partner is, or 0 if there is no line between them.
    pub span: f64,
    /// The way that the subject looks, seen from above, if that is known.
    pub gaze: Option<DVec2>,
    /// The same for the partner.
    pub partner_gaze: Option<DVec2>,
}

impl Shot<'_> {
    /// How hard a view is worth looking for. Marks are laid out so that any two people can be shot.
    fn effort(&self) -> Effort {
        match !self.rules.insists && self.clearance.is_open(if self.actor.positioned { 2 } else { usize::MAX }) {
            true if self.gaze.is_none() => Effort::GLANCE,
            true => Effort::LIGHT,
            false => Effort::FULL,
        }
    }

    fn search(&mut self, side: f64, limit: f64) -> Option<((View, DVec2), f64)> {
        let (effort, mut ideals) = (self.effort(), [None; search::REACHES.len()]);
        search::best(Effort { limit: effort.limit.min(limit), ..effort }, |nudge| {
            let ideal = *ideals[nudge.rung].get_or_insert_with(|| self.ideal(side, nudge.reach));
            let position = self.position(side, nudge.turn.rotate(ideal), nudge.rise)?;
            // Only a two-shot's size depends on where it is taken from, so the others can be ruled out unaimed.
            if !self.aim.framing.is_two() && self.rules.jumps(position, 2.0 * self.aim.half_height, self.aim.target) {
                return None;
            }
            let view = self.frame(position);
            self.is_proper(&view).then(|| ((view, self.aim.screen), self.flaws(&view)))
        })
    }

    /// The subject's partner, in frame or not.
    pub fn partner(&self) -> Option<&Body> {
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

    /// The best place at some share of the usual distance: along the line from the subject, then out from it.
    fn ideal(&self, side: f64, reach: f64) -> DVec2 {
        let framing = self.aim.framing;
        match self.partner().filter(|_| framing.needs_other()) {
            Some(partner) => {
                // Far enough back that the nearer person does not fill the frame.
                let behind = if framing.is_two() { self.span } else { (0.6 * partner.height).max(0.8 * self.span) };
                let depth = self.distance.max(self.span + behind) * reach;
                let half_width = self.aim.half_height * self.set.aspect;
                // The larger a head in the foreground, the further it goes to the edge.
                let head = partner.head_radius() * depth / (half_width * (depth - self.span).max(0.1));
                let (partner_x, furthest) =
                    if framing.is_two() { (0.72, SIDE_ON) } else { ((0.4 + head).min(1.2), PAST_THE_EAR) };
                toric::viewpoint(self.span, depth, half_width, (self.column(), partner_x), furthest)
            }
            None => self.single_angle(side) * self.distance * reach,
        }
    }

    /// That place in the world, unless it is over the line or could not have both people in frame.
    fn position(&self, side: f64, offset: DVec2, rise: f64) -> Option<DVec3> {
        let (framing, subject) = (self.aim.framing, &self.actor.body);
        // How far apart the two would look, at the subject's distance, is the first of these over the second.
        let apart = (self.span * offset.y * offset.length(), offset.length_squared() - self.span * offset.x);
        let widest = proportions(framing).1 * subject.height * self.set.aspect;
        if (self.span > 0.0 && offset.y < 0.08) || (framing.needs_other() && apart.0 > widest * apart.1) {
            return None;
        }

        // The camera leans towards the partner's eye level, so that a child looks up and a giant looks down.
        let climb = self.partner().map_or(0.0, |partner| (partner.eyes().y - subject.eyes().y) / self.span.max(0.5));
        let lean = if framing.needs_other() { climb * offset.x } else { (climb * 0.3).clamp(-0.3, 0.3) * offset.x };
        // From waist height, a partner who is nearer than the subject keeps both head and feet.
        let drop = match framing {
            Framing::Full => 0.4 * subject.height,
            Framing::FullTwo => 0.28 * subject.height,
            _ => 0.0,
        };
        let height = if self.span > 0.0 { lean } else { 0.0 } - drop + rise * offset.length();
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
}
