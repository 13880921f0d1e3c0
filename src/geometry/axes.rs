//! To and from each engine's axes and unit.

use glam::{DMat3, DQuat, DVec3};

use crate::wire::{Actor, Axes, Camera, Command, Move, Obstacle, Pose, Prop, Vec3, command, event};

impl Axes {
    /// Whether these are the axes used inside the crate.
    pub fn is_gltf(self) -> bool {
        matches!(self, Self::Unspecified | Self::Gltf | Self::Godot)
    }

    /// Takes glTF's right, up and backward to the engine's. It mirrors for the left-handed ones.
    fn basis(self) -> DMat3 {
        match self {
            Self::Unspecified | Self::Gltf | Self::Godot => DMat3::IDENTITY,
            Self::Unity => DMat3::from_cols(DVec3::X, DVec3::Y, DVec3::NEG_Z),
            Self::Unreal => DMat3::from_cols(DVec3::Y, DVec3::Z, DVec3::NEG_X),
            Self::Blender => DMat3::from_cols(DVec3::X, DVec3::Z, DVec3::NEG_Y),
        }
    }

    fn units_per_metre(self) -> f64 {
        if self == Self::Unreal { 100.0 } else { 1.0 }
    }

    /// Rewrites a command's positions from glTF's axes into these.
    pub fn export(self, command: &mut Command) {
        match &mut command.kind {
            _ if self.is_gltf() => {}
            Some(command::Kind::Shot(shot)) => {
                shot.camera = shot.camera.map(|camera| self.export_camera(camera));
                shot.staged.iter_mut().for_each(|mark| mark.position = mark.position.map(|p| self.export_point(p)));
            }
            Some(command::Kind::Move(Move { camera, .. })) => *camera = camera.map(|camera| self.export_camera(camera)),
            _ => {}
        }
    }

    /// A camera in glTF's axes, in these.
    pub fn export_camera(self, camera: Camera) -> Camera {
        let rotation = camera.rotation.map(|rotation| match self {
            // Blender turns the world but not the camera, which still looks down its own -Z with Y up.
            Self::Blender => DQuat::from_mat3(&self.basis()) * DQuat::from(rotation),
            _ => rebase(self.basis(), rotation.into()),
        });
        Camera {
            position: camera.position.map(|position| self.export_point(position)),
            rotation: rotation.map(Into::into),
            focus_distance: camera.focus_distance * self.units_per_metre(),
            ..camera
        }
    }

    fn export_point(self, point: Vec3) -> Vec3 {
        (self.basis() * DVec3::from(point) * self.units_per_metre()).into()
    }

    /// Rewrites an event's positions from these axes into glTF's.
    pub fn import(self, kind: &mut event::Kind) {
        let figure = |position: &mut Option<Vec3>, facing: &mut Option<Vec3>, height: &mut Option<f64>| {
            self.import_points([position, facing]);
            *height = height.map(|height| height / self.units_per_metre());
        };
        let actor = |actor: &mut Actor| figure(&mut actor.position, &mut actor.facing, &mut actor.height);
        let pose = |pose: &mut Pose| figure(&mut pose.position, &mut pose.facing, &mut pose.height);
        let set = |props: &mut [Prop], obstacles: &mut [Obstacle]| {
            props.iter_mut().for_each(|prop| figure(&mut prop.position, &mut None, &mut prop.size));
            for Obstacle { min, max, rotation } in obstacles {
                self.import_points([min, max]);
                *rotation = rotation.map(|rotation| rebase(self.basis().transpose(), rotation.into()).into());
            }
        };
        match kind {
            _ if self.is_gltf() => {}
            event::Kind::Open(open) => {
                open.cast.iter_mut().for_each(actor);
                set(&mut open.props, &mut open.obstacles);
            }
            event::Kind::Update(update) => set(&mut update.props, &mut update.obstacles),
            event::Kind::Enter(entering) => actor(entering),
            event::Kind::Pose(moved) => pose(moved),
            event::Kind::Tick(tick) => tick.poses.iter_mut().for_each(pose),
            _ => {}
        }
    }

    fn import_points(self, points: [&mut Option<Vec3>; 2]) {
        for point in points.into_iter().flatten() {
            *point = (self.basis().transpose() * DVec3::from(*point) / self.units_per_metre()).into();
        }
    }
}

/// The same turn in another basis. A rotation's axis flips in a mirror. This is linear, so a smooth run of
/// quaternions stays smooth.
fn rebase(basis: DMat3, rotation: DQuat) -> DQuat {
    DQuat::from_vec4((basis * rotation.xyz() * basis.determinant()).extend(rotation.w))
}
