//! A level pinhole camera, and how to aim one.

use glam::{DQuat, DVec2, DVec3};

use super::{plan, raise};

/// The longer side of the sensor that focal lengths refer to, in millimetres.
const SENSOR: f64 = 36.0;

/// A camera with no roll. Angles are kept as (cosine, sine), so aiming and projecting need no trigonometry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// Where it is.
    pub position: DVec3,
    /// The way it faces, seen from above.
    heading: DVec2,
    pitch: DVec2,
    /// The tangent of half the vertical field of view.
    pub tan: f64,
    /// Width over height.
    pub aspect: f64,
}

/// Where a point falls in the picture.
#[derive(Clone, Copy, Debug)]
pub struct Projected {
    /// From -1 to 1 inside the frame, rightwards and upwards.
    pub screen: DVec2,
    /// Distance along the camera's axis; negative behind it.
    pub depth: f64,
}

impl Projected {
    /// Whether it is in front of the camera and within this share of the way to the frame's edges.
    pub fn within(&self, margin: f64) -> bool {
        self.depth > 0.12 && self.screen.abs().max_element() <= margin
    }
}

impl View {
    /// The narrowest lens: 5.2 degrees.
    pub const MIN_TAN: f64 = 0.0455;
    /// The widest lens: 100 degrees.
    pub const MAX_TAN: f64 = 1.19;

    /// The `tan` of a focal length in millimetres.
    pub fn tan_of_lens(millimetres: f64, aspect: f64) -> f64 {
        SENSOR / 2.0 / (millimetres * aspect.max(1.0))
    }

    /// Its focal length.
    pub fn millimetres(&self) -> f64 {
        SENSOR / 2.0 / (self.tan * self.aspect.max(1.0))
    }

    /// The camera at `position` that puts `target` at `screen`, in a frame that is `half_height` metres from centre
    /// to top there. The lens is kept within its limits, and any input gives a finite camera.
    pub fn compose(position: DVec3, target: DVec3, screen: DVec2, half_height: f64, aspect: f64) -> Self {
        let sight = Some(target - position).filter(|sight| sight.length_squared() > 1e-18).unwrap_or(DVec3::NEG_Z);
        let offset = DVec2::new(screen.x * aspect, screen.y);
        let mut depth = (sight.length_squared() - (offset * half_height).length_squared()).max(1e-24).sqrt();
        let (mut tan, mut across) = (half_height / depth, offset * half_height);
        if !(Self::MIN_TAN..=Self::MAX_TAN).contains(&tan) {
            tan = tan.clamp(Self::MIN_TAN, Self::MAX_TAN);
            depth = (sight.length_squared() / (1.0 + (offset * tan).length_squared())).sqrt();
            across = offset * tan * depth;
        }

        // That is the sight line in the camera's own frame. Pitch must bring it to the right height; then the heading
        // is whatever turns it onto the real one.
        let ahead = (plan(sight).length_squared() - across.x * across.x).max(0.0).sqrt();
        let pitch = DVec2::new(ahead, sight.y).rotate(DVec2::new(depth, -across.y)).normalize();
        let pitch = if pitch.x < 0.02 { DVec2::new(0.02, pitch.y.signum()).normalize() } else { pitch };
        let heading = plan(sight).rotate(DVec2::new(ahead, -across.x));
        let heading = if heading.length_squared() > 1e-200 { heading.normalize() } else { DVec2::NEG_Y };
        Self { position, heading, pitch, tan, aspect }
    }

    /// The same with a frame some times wider, as far as a lens goes.
    #[inline]
    pub fn zoomed(self, times: f64) -> Self {
        Self { tan: (self.tan * times).min(Self::MAX_TAN), ..self }
    }

    /// The same, turned a share of the way to face in a direction.
    pub fn turned_towards(self, direction: DVec3, share: f64) -> Self {
        let axis = raise(self.heading * self.pitch.x, self.pitch.y).lerp(direction.normalize_or_zero(), share);
        Self { tan: self.tan, ..Self::compose(self.position, self.position + axis, DVec2::ZERO, 1.0, self.aspect) }
    }

    /// A direction in the camera's frame: rightwards, upwards, and depth.
    #[inline]
    pub fn local(&self, direction: DVec3) -> DVec3 {
        let ahead = self.heading.dot(plan(direction));
        DVec3::new(
            self.heading.perp_dot(plan(direction)),
            direction.y * self.pitch.x - ahead * self.pitch.y,
            direction.y * self.pitch.y + ahead * self.pitch.x,
        )
    }

    /// Where a point falls in the picture.
    #[inline]
    pub fn project(&self, point: DVec3) -> Projected {
        let local = self.local(point - self.position);
        let half_height = local.z.max(1e-9) * self.tan;
        Projected { screen: local.truncate() / DVec2::new(half_height * self.aspect, half_height), depth: local.z }
    }

    /// How far a point is along the camera's axis.
    #[inline]
    pub fn depth(&self, point: DVec3) -> f64 {
        self.local(point - self.position).z
    }

    /// The height of the frame at a point, in metres.
    pub fn frame_height(&self, point: DVec3) -> f64 {
        2.0 * self.depth(point) * self.tan
    }

    /// Its rotation from looking down -Z.
    #[inline]
    pub fn rotation(&self) -> DQuat {
        // Each form of the half angle loses all its digits where the other is exact.
        let halve = |a: DVec2| if a.x < 0.0 { DVec2::new(a.y, 1.0 - a.x) } else { a.with_x(a.x + 1.0) };
        let (yaw, pitch) = (halve(DVec2::new(-self.heading.y, -self.heading.x)), halve(self.pitch));
        DQuat::from_xyzw(yaw.x * pitch.y, yaw.y * pitch.x, -yaw.y * pitch.y, yaw.x * pitch.x).normalize()
    }

    /// Its horizontal and vertical fields of view, in degrees.
    pub fn field_of_view(&self) -> DVec2 {
        DVec2::new(self.tan * self.aspect, self.tan).map(|tan| 2.0 * tan.atan().to_degrees())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_50_mm_lens_has_its_textbook_angles() {
        let mut view = View::compose(DVec3::ZERO, DVec3::X, DVec2::ZERO, 1.0, 16.0 / 9.0);
        view.tan = View::tan_of_lens(50.0, view.aspect);
        assert!(view.field_of_view().abs_diff_eq(DVec2::new(39.598, 22.895), 1e-3));
        assert!((view.millimetres() - 50.0).abs() < 1e-9);
    }

    #[test]
    fn the_target_lands_where_it_was_asked_to() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut any = |range: f64| (random.f64() * 2.0 - 1.0) * range;
        for _ in 0..2000 {
            let position = DVec3::new(any(9.0), any(9.0), any(9.0));
            let target = position + raise(DVec2::from_angle(any(3.2)) * 4.0, any(3.0));
            let (screen, half) = (DVec2::new(any(0.8), any(0.8)), 0.8 + any(0.4));
            let view = View::compose(position, target, screen, half, 1.5);
            assert!(view.project(target).screen.distance(screen) < 1e-9);
            assert!((view.frame_height(target) - 2.0 * half).abs() < 1e-9);
            let by_quaternion = view.rotation().inverse() * (target - position) * DVec3::new(1.0, 1.0, -1.0);
            assert!(by_quaternion.distance(view.local(target - position)) < 1e-6);
        }
    }

    #[test]
    fn degenerate_aims_stay_finite_and_level() {
        for target in [DVec3::ZERO, DVec3::Y, DVec3::NEG_Y, DVec3::Z, DVec3::splat(1e-300)] {
            for screen in [DVec2::ZERO, DVec2::new(0.3, 0.6), DVec2::new(0.0, -0.6)] {
                let rotation = View::compose(DVec3::ZERO, target, screen, 0.5, 1.0).rotation();
                assert!(rotation.is_normalized());
                assert!((rotation * DVec3::X).y.abs() < 1e-9 && (rotation * DVec3::Y).y > 0.0);
            }
        }
    }
}
