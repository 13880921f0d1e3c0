//! The messages of `proto/`: the one vocabulary of events and commands, in memory, in protobuf and in JSON.

mod framing;
mod number;
mod words;

use glam::{DQuat, DVec3};

#[allow(missing_docs, clippy::all)]
mod generated {
    include!(concat!(env!("OUT_DIR"), "/shotcaller.v1.rs"));
    include!(concat!(env!("OUT_DIR"), "/shotcaller.v1.serde.rs"));
}

pub use generated::*;
pub(crate) use number::Number;
pub use words::UnknownWord;

/// The schema as a `FileDescriptorSet`, for gRPC reflection.
pub const SCHEMA: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/schema.bin"));

impl Event {
    /// An event at a stated time, with no id.
    pub fn new(scene: &str, at: f64, kind: event::Kind) -> Self {
        Self { scene: scene.to_owned(), at: Some(at), id: String::new(), kind: Some(kind) }
    }

    /// Whether this is an operator's event rather than a game's.
    pub fn is_control(&self) -> bool {
        matches!(self.kind, Some(event::Kind::Take(_) | event::Kind::Release(_)))
    }
}

impl Command {
    /// The shot, if this is a cut.
    pub fn shot(&self) -> Option<&Shot> {
        match &self.kind {
            Some(command::Kind::Shot(shot)) => Some(shot),
            _ => None,
        }
    }

    /// The camera of a shot or a move.
    pub fn camera(&self) -> Option<&Camera> {
        match self.kind.as_ref()? {
            command::Kind::Shot(Shot { camera, .. }) | command::Kind::Move(Move { camera, .. }) => camera.as_ref(),
            command::Kind::End(_) => None,
        }
    }

    /// Whether this is a move, which the next one makes worthless.
    pub fn is_move(&self) -> bool {
        matches!(self.kind, Some(command::Kind::Move(_)))
    }

    /// Whether this ends its scene.
    pub fn is_end(&self) -> bool {
        matches!(self.kind, Some(command::Kind::End(_)))
    }
}

impl From<Vec3> for DVec3 {
    fn from(v: Vec3) -> Self {
        Self::new(v.x, v.y, v.z)
    }
}

impl From<DVec3> for Vec3 {
    fn from(v: DVec3) -> Self {
        Self { x: v.x, y: v.y, z: v.z }
    }
}

impl From<Quat> for DQuat {
    fn from(q: Quat) -> Self {
        Self::from_xyzw(q.x, q.y, q.z, q.w)
    }
}

impl From<DQuat> for Quat {
    fn from(q: DQuat) -> Self {
        Self { x: q.x, y: q.y, z: q.z, w: q.w }
    }
}
