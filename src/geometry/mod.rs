//! Space: cameras and projection, what blocks a view, and each engine's axes.
//!
//! Inside the crate everything is in glTF's axes: right-handed, Y up, metres, a camera looking down its own -Z.

mod axes;
mod body;
mod level;
mod level_file;
mod solids;
mod track;
mod view;

pub use body::Body;
pub use level::{Level, LevelError};
pub use solids::Solids;
pub use track::Track;
pub use view::{Projected, View};

use glam::{DVec2, DVec3};

/// A vector as seen from above.
pub fn plan(v: DVec3) -> DVec2 {
    DVec2::new(v.x, v.z)
}

/// A vector seen from above, given a height.
pub fn raise(v: DVec2, y: f64) -> DVec3 {
    DVec3::new(v.x, y, v.y)
}
