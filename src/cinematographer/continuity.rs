//! The 180- and 30-degree rules.

use glam::DVec3;
use smallvec::SmallVec;

use super::clearance::CLUMP;
use super::{Rig, Set, Setup};
use crate::geometry::{View, plan};
use crate::story::ActorId;
use crate::wire::Framing;

/// Two people closer than this, seen from above, have no line between them.
pub const SHORTEST_LINE: f64 = 0.3;
/// The cosine of 31 degrees.
const LEAST_TURN: f64 = 0.857;
const LEAST_RESIZE: f64 = 1.5;
const PAIRS_REMEMBERED: usize = 16;

/// How far a point is to one side of the line from `a` to `b`, in metres, if there is such a line.
fn side_of(a: DVec3, b: DVec3, point: DVec3) -> Option<f64> {
    let line = plan(b - a);
    let span = line.length();
    (span >= SHORTEST_LINE).then(|| line.perp_dot(plan(point - a)) / span)
}

/// What the shots so far ask of the next.
#[derive(Default)]
pub struct CutRules {
    /// The camera on air.
    pub previous: Option<View>,
    /// Whether the new subject is in its picture.
    pub sees_subject: bool,
    /// The sign of [`side_of`] from subject to partner that the camera should have.
    pub side: Option<f64>,
    /// Whether it must.
    pub binding: bool,
    /// Whether this shot goes on air whatever is found.
    pub insists: bool,
}

impl CutRules {
    /// Whether the cut would turn too little and change size too little to look meant.
    pub fn jumps(&self, position: DVec3, frame_height: f64, target: DVec3) -> bool {
        self.previous.is_some_and(|previous| {
            let (from, to) = (previous.position - target, position - target);
            (self.sees_subject || from.distance_squared(to) < 0.01)
                && (frame_height / LEAST_RESIZE..frame_height * LEAST_RESIZE).contains(&previous.frame_height(target))
                && from.dot(to) > LEAST_TURN * (from.length_squared() * to.length_squared()).sqrt()
        })
    }
}

/// The side of the line that each recent pair was shot from, the lower id first.
#[derive(Default)]
pub struct Continuity(SmallVec<[(ActorId, ActorId, bool); 4]>);

impl Continuity {
    /// What a cut to this setup must respect.
    pub fn rules(&self, set: &Set, setup: Setup, on_air: Option<&Rig>) -> CutRules {
        let Some(rig) = on_air else { return CutRules::default() };
        let (previous, before) = (Some(rig.view), rig.setup);
        let feet = |actor: ActorId| set.stage.cast[actor].body.feet;
        let sees_subject = match setup.actor() {
            Some(actor) => {
                before.actor().is_some_and(|shown| feet(shown).distance_squared(feet(actor)) < CLUMP * CLUMP)
                    || (before.framing.is_two() && before.other == Some(actor))
            }
            None => setup.framing == Framing::Overall && before.framing.is_full(),
        };
        let mut rules = CutRules { previous, sees_subject, ..CutRules::default() };
        let Some(subject) = setup.actor() else { return rules };
        // With two on stage the line is theirs, whoever the shots name.
        let only_other = || {
            let mut others = set.stage.cast.present_at(set.now).filter(|&(id, _)| id != subject);
            others.next().filter(|_| others.next().is_none()).map(|(id, _)| id)
        };
        let Some(other) = setup.other.or_else(only_other) else { return rules };

        let standing = side_of(feet(subject), feet(other), rig.view.position).filter(|side| side.abs() > 0.03);
        let same_two = |actor| before.actor() == Some(actor) || before.other == Some(actor);
        rules.binding = before.actor().is_some()
            && standing.is_some()
            && ((same_two(subject) && same_two(other)) || only_other().is_some());
        let remembered = self.0.iter().find(|&&(a, b, _)| (a, b) == (subject.min(other), subject.max(other)));
        let remembered = remembered.map(|&(a, _, left)| if left == (a == subject) { 1.0 } else { -1.0 });
        rules.side = remembered.filter(|_| !rules.binding).or(standing.map(f64::signum));
        rules
    }

    /// Records a cut. An overall shot shows the room afresh, so it frees every line.
    pub fn note(&mut self, set: &Set, setup: Setup, camera: DVec3) {
        if setup.framing == Framing::Overall {
            self.0.clear();
        }
        let Some((a, b)) = setup.actor().zip(setup.other).map(|(a, b)| (a.min(b), a.max(b))) else { return };
        self.0.retain(|pair| (pair.0, pair.1) != (a, b));
        if self.0.len() == PAIRS_REMEMBERED {
            self.0.remove(0);
        }
        let side = side_of(set.stage.cast[a].body.feet, set.stage.cast[b].body.feet, camera);
        self.0.extend(side.map(|side| (a, b, side > 0.0)));
    }
}
