use glam::{DQuat, DVec3};
use serde_json::json;
use shotcaller::wire::Axes::{self, Blender, Gltf, Godot, Unity, Unreal};
use shotcaller::wire::{Camera, Framing};

use crate::support::*;

const ENGINES: [Axes; 5] = [Gltf, Godot, Unity, Unreal, Blender];

/// A point in glTF's axes as each engine's manual would write it.
fn written(axes: Axes, DVec3 { x, y, z }: DVec3) -> DVec3 {
    match axes {
        Unity => DVec3::new(x, y, -z),
        Unreal => DVec3::new(-z, x, y) * 100.0,
        Blender => DVec3::new(x, -z, y),
        _ => DVec3::new(x, y, z),
    }
}

/// An unturned camera's right, up and forward.
fn camera_frame(axes: Axes) -> [DVec3; 3] {
    match axes {
        Unity => [DVec3::X, DVec3::Y, DVec3::Z],
        Unreal => [DVec3::Y, DVec3::Z, DVec3::X],
        _ => [DVec3::X, DVec3::Y, DVec3::NEG_Z],
    }
}

#[test]
fn a_camera_turned_to_the_left_has_each_engines_known_values() {
    let (position, rotation) = (DVec3::new(1.0, 2.0, 3.0), DQuat::from_rotation_y(90f64.to_radians()));
    let (position, rotation) = (Some(position.into()), Some(rotation.into()));
    let camera = Camera { position, rotation, focus_distance: 2.0, ..Default::default() };
    let h = 0.5f64.sqrt();
    for (axes, position, rotation, focus) in [
        (Gltf, [1.0, 2.0, 3.0], [0.0, h, 0.0, h], 2.0),
        (Godot, [1.0, 2.0, 3.0], [0.0, h, 0.0, h], 2.0),
        (Unity, [1.0, 2.0, -3.0], [0.0, -h, 0.0, h], 2.0),
        (Unreal, [-300.0, 100.0, 200.0], [0.0, 0.0, -h, h], 200.0),
        (Blender, [1.0, -3.0, 2.0], [0.5, 0.5, 0.5, 0.5], 2.0),
    ] {
        let exported = Picture::new(axes.export_camera(camera), WIDE);
        assert_eq!((exported.position, exported.camera.focus_distance), (position.into(), focus), "{axes}");
        assert!(exported.rotation.abs_diff_eq(DQuat::from_array(rotation), 1e-9), "{axes}: {}", exported.rotation);
    }
}

/// Nothing in it is symmetric, so a missed flip shows.
fn scene(axes: Axes) -> Edit {
    let (at, unit) = (|x, y, z| written(axes, DVec3::new(x, y, z)), written(axes, DVec3::X).length());
    // A turn to the left about the vertical, which a left-handed engine writes as a negative one.
    let angle = if matches!(axes, Unity | Unreal) { -0.9 } else { 0.9 };
    let [x, y, z, w] = DQuat::from_axis_angle(at(0.0, 1.0, 0.0).normalize(), angle).to_array();
    let wall = json!({"min": xyz(at(-1.0, 0.0, 2.2)), "max": xyz(at(4.0, 3.0, 2.4)), "rotation": {"x": x, "y": y, "z": z, "w": w}});
    let mut script = Script::new(&[("ada", at(0.0, 0.2, 0.0)), ("ben", at(1.2, 0.0, -0.7))])
        .with("axes", json!(axes))
        .with("obstacles", vec![wall])
        .with("props", json!([{"id": "key", "position": xyz(at(0.3, 1.0, -1.0)), "size": 0.2 * unit}]));
    script.open["cast"][1]["height"] = json!(1.5 * unit);
    script.open["cast"][1]["facing"] = xyz(at(-1.0, 0.0, 0.2));
    let script = script.talk(&["ada", "ben"], 20.0, 1).take(18.0, Framing::Symbolic, "key");
    script.walk("ada", 10, 3, |time| at(-0.4 * time, 0.2, 0.0)).run(20.0)
}

#[test]
fn a_scene_sent_in_any_engines_axes_gets_the_same_cameras() {
    let usual = scene(Gltf).commands;
    for axes in ENGINES {
        let commands = scene(axes).commands;
        assert_eq!(commands.len(), usual.len(), "{axes}");
        for (a, b) in commands.iter().zip(&usual).filter_map(|(a, b)| a.camera().zip(b.camera())) {
            let [a, b] = [a, b].map(|&camera| Picture::new(camera, WIDE));
            assert!(a.position.distance(b.position) < 1e-5 && a.rotation.abs_diff_eq(b.rotation, 1e-5), "{axes}");
        }
    }
}

#[test]
fn each_engine_sees_the_same_picture_through_its_own_camera() {
    let point = DVec3::new(0.4, 1.3, -0.2);
    for command in scene(Gltf).commands.iter().filter(|command| !command.is_end()) {
        let usual = Picture::new(*command.camera().unwrap(), WIDE);
        for axes in ENGINES {
            let mut command = command.clone();
            axes.export(&mut command);
            let own = Picture::new(*command.camera().unwrap(), WIDE);
            let [right, up, depth] =
                camera_frame(axes).map(|axis| (own.rotation * axis).dot(written(axes, point) - own.position));
            let half = |degrees: f64| depth * (degrees.to_radians() / 2.0).tan();
            let screen = (right / half(own.camera.horizontal_fov_degrees), up / half(own.camera.vertical_fov_degrees));
            assert!(usual.screen(point).distance(screen.into()) < 1e-6 && depth * usual.depth(point) > 0.0, "{axes}");
        }
    }
}
