//! A level's triangles, stored once however many scenes are played in it.

use glam::DVec3;

use super::document::Document;
use super::track::{Clock, Motion};
use crate::geometry::Level;

/// The levels in a document, each with its mesh and the point that its vertices are measured from.
#[derive(Default)]
pub struct Levels<'a>(Vec<(&'a Level, usize, DVec3)>);

impl<'a> Levels<'a> {
    /// The level's mesh, and a motion that puts it in place from the scene's first frame.
    pub fn place(&mut self, document: &mut Document, level: &'a Level, clock: Clock, origin: DVec3) -> (usize, Motion) {
        let known = self.0.iter().find(|(known, ..)| std::ptr::eq(*known, level)).copied();
        let (_, mesh, anchor) = known.unwrap_or_else(|| {
            let (vertices, triangles) = (level.mesh().vertices(), level.mesh().indices());
            // No corner is shared, so that no reader smooths over the edges.
            let corners =
                triangles.iter().flatten().map(|&corner| (vertices[corner as usize] - origin).as_vec3().into());
            let added = (level, document.bare_mesh(corners), origin);
            self.0.push(added);
            added
        });
        let mut motion = Motion::default();
        motion.translation.jump(clock, 0, anchor - origin);
        motion.scale.jump(clock, 0, DVec3::ZERO);
        motion.scale.jump(clock, clock.record.0, DVec3::ONE);
        (mesh, motion)
    }
}
