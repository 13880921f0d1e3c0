//! Marks for actors who were given no position.

use glam::{DVec2, DVec3};

use crate::geometry::raise;
use crate::story::{ActorId, Stage};

/// The first few stand in a horseshoe that is open towards +Z, so that any two can be shot.
const HORSESHOE: [(f64, f64); 6] = [(-0.75, 0.0), (0.75, 0.0), (0.0, -1.3), (-1.9, 1.0), (1.9, 1.0), (1.7, -1.5)];
const GOLDEN_ANGLE: f64 = 2.399_963_229_728_653;
/// No mark is nearer than this to someone else, in metres.
const PERSONAL_SPACE: f64 = 1.0;

/// A free spot for an actor, near the first one who has a real position. A mark never changes once it is given.
pub fn mark(stage: &Stage, actor: ActorId) -> DVec3 {
    let positioned = stage.cast.iter().filter_map(|(_, actor)| actor.last_known.0);
    let centre = positioned.clone().next().map_or(DVec3::ZERO, |feet| feet + DVec3::X * 0.75);
    let spot = |place: usize| {
        let spiral = || DVec2::from_angle(place as f64 * GOLDEN_ANGLE) * 1.25 * (place as f64 + 2.0).sqrt();
        centre + raise(HORSESHOE.get(place).map_or_else(spiral, |&spot| spot.into()), 0.0)
    };
    let others = stage.cast.iter().filter(|&(id, _)| id != actor);
    let others = others.map(|(_, other)| other.last_known.0.unwrap_or(other.body.feet));
    let free = |feet: &DVec3| {
        !stage.solids.near(*feet + DVec3::Y, 0.4)
            && others.clone().all(|other| other.distance_squared(*feet) >= PERSONAL_SPACE.powi(2))
    };
    let first = usize::from(actor.0).saturating_sub(positioned.count());
    (first..first + 64).map(spot).find(free).unwrap_or_else(|| spot(first))
}
