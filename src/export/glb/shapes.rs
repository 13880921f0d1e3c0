//! The stand-ins' geometry: one unit high, and facing +Z.

use std::f32::consts::{PI, TAU};

use glam::Vec3;

/// Triangles, anticlockwise from outside.
#[derive(Default)]
pub struct Shape {
    pub positions: Vec<Vec3>,
    pub normals: Vec<Vec3>,
    pub indices: Vec<u32>,
}

impl Shape {
    /// Within the space that the cinematographer keeps clear for a body.
    pub fn figure() -> Self {
        let mut shape = Self::default();
        shape.ellipsoid([0.0, 0.925, 0.0], [0.055, 0.075, 0.06]);
        shape.ellipsoid([0.0, 0.912, 0.058], [0.008, 0.014, 0.012]);
        shape.ellipsoid([0.0, 0.85, 0.0], [0.028, 0.05, 0.028]);
        shape.ellipsoid([0.0, 0.785, 0.0], [0.11, 0.05, 0.055]);
        shape.ellipsoid([0.0, 0.64, 0.0], [0.085, 0.21, 0.062]);
        for side in [-1.0, 1.0] {
            shape.ellipsoid([side * 0.092, 0.63, 0.0], [0.024, 0.18, 0.027]);
            shape.ellipsoid([side * 0.042, 0.28, 0.0], [0.04, 0.28, 0.043]);
        }
        shape
    }

    pub fn eyes() -> Self {
        let mut shape = Self::default();
        [-0.021, 0.021].into_iter().for_each(|x| shape.ellipsoid([x, 0.93, 0.052], [0.008; 3]));
        shape
    }

    /// Centred on the origin.
    pub fn cube() -> Self {
        let mut shape = Self::default();
        for normal in Vec3::AXES.into_iter().flat_map(|axis| [axis, -axis]) {
            let across = Vec3::new(normal.z, normal.x, normal.y);
            shape.grid(1, 1, |u, v| (normal / 2.0 + across * (u - 0.5) + normal.cross(across) * (v - 0.5), normal));
        }
        shape
    }

    fn ellipsoid(&mut self, centre: [f32; 3], radii: [f32; 3]) {
        let (centre, radii) = (Vec3::from(centre), Vec3::from(radii));
        self.grid(20, 12, |u, v| {
            let ((sin, cos), (up, out)) = ((u * TAU).sin_cos(), ((v - 0.5) * PI).sin_cos());
            let direction = Vec3::new(sin * out, up, cos * out);
            (centre + direction * radii, (direction / radii).normalize())
        });
    }

    /// Adds a surface, given its point and normal over the unit square.
    fn grid(&mut self, columns: u32, rows: u32, at: impl Fn(f32, f32) -> (Vec3, Vec3)) {
        for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
            let (here, (position, normal)) =
                (self.positions.len() as u32, at(column as f32 / columns as f32, row as f32 / rows as f32));
            self.positions.push(position);
            self.normals.push(normal);
            if row < rows && column < columns {
                let above = here + columns + 1;
                self.indices.extend([here, here + 1, above + 1, here, above + 1, above]);
            }
        }
    }
}
