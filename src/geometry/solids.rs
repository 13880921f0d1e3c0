//! Everything fixed that a camera can neither stand in nor see through.

use std::sync::Arc;

use glam::{DQuat, DVec3};
use parry3d_f64::math::Pose;
use parry3d_f64::query::{PointQuery, Ray, RayCast};
use parry3d_f64::shape::{Compound, SharedShape};

use super::Level;
use crate::wire::Obstacle;

/// A scene's own boxes, and the level that it shares with other scenes.
#[derive(Clone, Default)]
pub struct Solids {
    boxes: Option<Arc<Compound>>,
    /// The level's mesh.
    pub level: Option<Arc<Level>>,
}

impl Solids {
    /// Replaces the boxes.
    pub fn set_boxes(&mut self, obstacles: &[Obstacle]) {
        let cuboid = |obstacle: &Obstacle| {
            let [a, b] = [obstacle.min, obstacle.max].map(|corner| DVec3::from(corner.unwrap_or_default()));
            let half = ((b - a).abs() / 2.0).max(DVec3::splat(1e-4));
            let rotation = obstacle.rotation.map_or(DQuat::IDENTITY, |rotation| DQuat::from(rotation).normalize());
            (Pose::from_parts((a + b) / 2.0, rotation), SharedShape::cuboid(half.x, half.y, half.z))
        };
        self.boxes = (!obstacles.is_empty()).then(|| Arc::new(Compound::new(obstacles.iter().map(cuboid).collect())));
    }

    /// Whether the space is open.
    pub fn is_empty(&self) -> bool {
        self.boxes.is_none() && self.level.is_none()
    }

    /// How far from `a` towards `b` the first solid is, as a share of the way, if there is one between them.
    pub fn hit(&self, a: DVec3, b: DVec3) -> Option<f64> {
        let ray = Ray::new(a, b - a);
        let in_boxes = self.boxes.as_ref().and_then(|boxes| boxes.cast_local_ray(&ray, 1.0, true));
        let limit = in_boxes.unwrap_or(1.0);
        self.level.as_ref().and_then(|level| level.mesh().cast_local_ray(&ray, limit, true)).or(in_boxes)
    }

    /// Whether any solid is within `distance` of a point.
    pub fn near(&self, point: DVec3, distance: f64) -> bool {
        let near = |shape: &dyn PointQuery| shape.project_local_point_with_max_dist(point, true, distance).is_some();
        self.boxes.as_deref().is_some_and(|boxes| near(boxes))
            || self.level.as_ref().is_some_and(|level| near(level.mesh()))
    }
}
