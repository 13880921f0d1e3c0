//! The space that an actor takes up.

use glam::DVec3;

use super::plan;

/// Eye level, as a share of height.
const EYES: f64 = 0.93;
/// Upright cylinders as (bottom, top, radius), in shares of height: the trunk, then the head.
const PARTS: [(f64, f64, f64); 2] = [(-0.01, 0.85, 0.11), (0.85, 1.0, 0.065)];

/// A standing figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    /// Where it stands.
    pub feet: DVec3,
    /// From the feet to the top of the head.
    pub height: f64,
}

impl Body {
    /// The point at a share of its height.
    #[inline]
    pub fn at(&self, share: f64) -> DVec3 {
        self.feet.with_y(self.feet.y + share * self.height)
    }

    /// Between the eyes.
    #[inline]
    pub fn eyes(&self) -> DVec3 {
        self.at(EYES)
    }

    /// Half its width at the shoulders.
    pub fn radius(&self) -> f64 {
        PARTS[0].2 * self.height
    }

    /// Half the width of its head.
    pub fn head_radius(&self) -> f64 {
        PARTS[1].2 * self.height
    }

    /// Whether a point is within `margin` metres of it.
    #[inline]
    pub fn holds(&self, point: DVec3, margin: f64) -> bool {
        plan(point - self.feet).length_squared() < (self.radius() + margin).powi(2) && self.cuts(point, point, margin)
    }

    /// Whether the segment from `a` to `b` passes within `margin` metres of it.
    #[inline]
    pub fn blocks(&self, a: DVec3, b: DVec3, margin: f64) -> bool {
        // Most lines pass well to one side.
        let (along, to_axis) = (plan(b - a), plan(self.feet - a));
        along.perp_dot(to_axis).powi(2) <= (self.radius() + margin).powi(2) * along.length_squared()
            && self.cuts(a, b, margin)
    }

    /// The same, part by part.
    fn cuts(&self, a: DVec3, b: DVec3, margin: f64) -> bool {
        let (along, to_axis) = (plan(b - a), plan(self.feet - a));
        let length_squared = along.length_squared().max(1e-12);
        let nearest = to_axis.dot(along) / length_squared;
        let miss_squared = (to_axis - along * nearest).length_squared();
        PARTS.iter().any(|&(bottom, top, radius)| {
            let inside_squared = (radius * self.height + margin).powi(2) - miss_squared;
            if inside_squared <= 0.0 {
                return false;
            }
            let half_chord = (inside_squared / length_squared).sqrt();
            let (enters, leaves) = ((nearest - half_chord).max(0.0), (nearest + half_chord).min(1.0));
            let (y0, y1) = (a.y + (b.y - a.y) * enters, a.y + (b.y - a.y) * leaves);
            enters <= leaves && y0.min(y1) < self.at(top).y + margin && y0.max(y1) > self.at(bottom).y
        })
    }
}
