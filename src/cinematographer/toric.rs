//! Two people on screen where the framing wants them: the toric space of Lino and Christie (2012), solved for size.
//!
//! Two screen positions and a lens fix the angle that the two people span at the camera, and the viewpoints with that
//! angle form a torus around the line between them. Naming the subject's size as well fixes the depth `d`, which
//! picks out one circle of the torus. Seen from above, with the camera turned `t` off a line of length `L`, and the
//! subject `s` metres to one side of its axis, the partner is `s + L sin t` across at depth `d - L cos t`. To put the
//! partner on the ray of slope `k`:
//!
//! ```text
//! s + L sin t = k (d - L cos t)    so    sin(t + atan k) = (k d - s) / (L sqrt(1 + k^2))
//! ```

use glam::DVec2;

/// The camera's place relative to the subject: along the line towards the partner, then out from it.
///
/// `columns` are their screen positions, counted towards the partner's side; `half_width` is in metres at the subject.
/// If the two are too close together for those, the camera goes no further round than `furthest`, as (cosine, sine).
pub fn viewpoint(span: f64, depth: f64, half_width: f64, (subject_x, partner_x): (f64, f64), furthest: DVec2) -> DVec2 {
    let (across, slope) = (subject_x * half_width, partner_x * half_width / depth);
    let ray = DVec2::new(1.0, slope);
    let sine = (slope * depth - across) / (span * ray.length());
    let turn = DVec2::new((1.0 - sine * sine).max(0.0).sqrt(), sine).rotate(DVec2::new(1.0, -slope) / ray.length());
    if sine >= 1.0 || turn.x < furthest.x {
        return furthest.rotate(DVec2::new(depth, -span * furthest.y / 2.0));
    }
    turn.rotate(DVec2::new(depth, across))
}

#[cfg(test)]
mod tests {
    use glam::DVec3;

    use super::*;
    use crate::geometry::{View, raise};

    #[test]
    fn both_people_land_where_they_were_asked_to() {
        for (span, depth, half_width) in [(1.5, 2.6, 0.48), (1.5, 3.0, 0.85), (3.0, 7.0, 1.4)] {
            let position = raise(viewpoint(span, depth, half_width, (-0.3, 0.6), DVec2::Y), 0.0);
            let view = View::compose(position, DVec3::ZERO, DVec2::new(-0.3, 0.0), half_width / 2.0, 2.0);
            assert!((view.project(DVec3::X * span).screen.x - 0.6).abs() < 1e-9);
            assert!((view.project(DVec3::ZERO).depth - depth).abs() < 1e-9);
        }
    }
}
