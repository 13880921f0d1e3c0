use glam::{DQuat, DVec3};
use serde_json::{Value, json};
use shotcaller::config::Config;
use shotcaller::geometry::Level;
use shotcaller::wire::Framing::{Full, Medium, Overall, Symbolic};

use crate::support::*;

#[derive(Clone, Copy)]
struct Block {
    centre: DVec3,
    half: DVec3,
    turn: DQuat,
}

impl Block {
    fn pillar(at: DVec3) -> Self {
        Self { centre: at.with_y(1.5), half: DVec3::new(0.25, 1.5, 0.25), turn: DQuat::IDENTITY }
    }

    fn json(&self) -> Value {
        let [x, y, z, w] = self.turn.to_array();
        let rotation = json!({"x": x, "y": y, "z": z, "w": w});
        json!({"min": xyz(self.centre - self.half), "max": xyz(self.centre + self.half), "rotation": rotation})
    }

    fn hides(&self, picture: &Picture, target: DVec3) -> bool {
        picture
            .sight_line(target)
            .any(|point| (self.turn.inverse() * (point - self.centre)).abs().cmplt(self.half).all())
    }
}

fn feet(name: &str) -> DVec3 {
    if name == "ben" { BEN } else { ADA }
}

#[test]
fn no_turned_box_or_bystander_ever_hides_the_subject() {
    for seed in 0..40 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut around = |least| BEN / 2.0 + polar(between(random, least, 3.5), between(random, 0.0, 7.0));
        let crowd = ["c", "d", "e", "f"].map(|name| (name, around(1.5)));
        let slabs = [0.5, 1.1, 2.0, 2.6].map(|angle| Block {
            half: DVec3::new(0.9, 1.5, 0.1),
            turn: DQuat::from_rotation_y(angle),
            ..Block::pillar(around(2.0))
        });
        let script = Script::new(&[&[("ada", ADA), ("ben", BEN)], &crowd[..]].concat());
        let script = script.with("obstacles", slabs.map(|slab| slab.json()).to_vec());
        let edit = script.talk(&["ada", "ben"], 30.0, seed).run(30.0);
        let shots: Vec<_> = edit.shots().into_iter().filter(|(_, shot, _)| shot.framing() != Overall).collect();
        assert!(shots.len() > 3, "seed {seed}");
        for (at, shot, picture) in shots {
            let face = eyes(feet(&shot.subject));
            let in_body =
                |point: DVec3| crowd.iter().any(|c| point.y < HEIGHT && point.with_y(0.0).distance(c.1) < 0.1);
            assert!(shot.relaxed.is_empty() && picture.sees(face), "seed {seed} at {at}");
            assert!(!slabs.iter().any(|slab| slab.hides(&picture, face)), "seed {seed} at {at}");
            assert!(!picture.sight_line(face).any(in_body), "seed {seed} at {at}");
        }
    }
}

/// Four walls and a ceiling, these distances from the origin.
fn room(half: DVec3) -> Vec<Value> {
    let wall = |axis: DVec3| Block {
        centre: axis * (half + 0.1),
        half: (half + 0.2) * (1.0 - axis.abs()) + axis.abs() * 0.1,
        turn: DQuat::IDENTITY,
    };
    [DVec3::X, DVec3::NEG_X, DVec3::Y, DVec3::Z, DVec3::NEG_Z].map(|axis| wall(axis).json()).to_vec()
}

#[test]
fn a_wide_shot_in_a_small_room_backs_up_against_a_wall() {
    let names = ["a", "b", "c", "d", "e", "f", "g"];
    let table = Vec::from_iter((0..7).map(|seat| (names[seat], polar(2.2, 0.9 * seat as f64))));
    let group = Script::new(&table).with("aspect", 0.5625).take(1.0, Overall, "");
    let key = DVec3::new(0.0, 1.0, 0.0);
    let prop =
        Script::new(&[("ada", DVec3::X * 0.7)]).with("props", json!([{"id": "key", "position": xyz(key), "size": 1}]));
    for (script, half, points) in [
        (group, DVec3::new(3.4, 2.7, 3.6), table.iter().map(|&(_, feet)| eyes(feet)).collect()),
        (prop.take(1.0, Symbolic, "key"), DVec3::new(1.1, 2.2, 1.1), vec![key]),
    ] {
        let edit = script.with("obstacles", room(half)).run(2.0);
        let (shot, picture) = edit.on_air(1.0);
        assert!(shot.relaxed.is_empty() && picture.position.abs().cmplt(half - 0.1).all(), "{shot:?}");
        assert!(points.into_iter().all(|point| picture.sees(point)), "{shot:?}");
    }
}

#[test]
fn a_box_that_is_put_in_the_way_is_stepped_round() {
    let script = Script::pair().take(0.5, Medium, "ada");
    let (_, before) = script.clone().run(1.0).on_air(0.5);
    let pillar = Block::pillar(before.position * 0.6);
    let edit = script.at(2.0, json!({"update": {"obstacles": [pillar.json()]}})).run(5.0);
    let (_, after) = edit.on_air(2.6);
    assert!(pillar.hides(&before, eyes(ADA)) && !pillar.hides(&after, eyes(ADA)) && after.sees(eyes(ADA)));
}

#[test]
fn clearing_the_obstacles_gives_the_ideal_view_back() {
    let camera = |script: Script| script.take(3.0, Medium, "ada").run(4.0).on_air(3.0).1.position;
    let held = Script::pair().take(0.0, Overall, "");
    let ideal = camera(held.clone());
    let blocked = held.with("obstacles", vec![Block::pillar(ideal).json()]);
    assert!(camera(blocked.clone()).distance(ideal) > 0.3);
    assert!(camera(blocked.at(2.0, json!({"update": {"clearObstacles": true}}))).distance(ideal) < 1e-9);
}

#[test]
fn a_travelling_camera_eases_out_of_the_way_of_a_wall_before_it_gets_there() {
    let path = |at: f64| DVec3::X * 1.2 * at;
    let script = Script::new(&[("ada", ADA)]).take(0.0, Medium, "ada").walk("ada", 30, 12, path);
    let side = script.clone().run(1.0).on_air(1.0).1.position.z;
    let wall = Block { half: DVec3::new(10.0, 1.5, 0.2), ..Block::pillar(DVec3::new(19.0, 0.0, side)) };
    let moves = script.with("obstacles", vec![wall.json()]).run(12.0).moves();
    assert!(moves.iter().all(|(at, picture)| picture.sees(eyes(path(*at))) && !wall.hides(picture, eyes(path(*at)))));
    assert!(moves.array_windows().all(|[a, b]| a.1.position.distance(b.1.position) < 4.0 * (b.0 - a.0)));
}

#[test]
fn a_blocked_shot_is_replaced_at_once_and_left_alone_for_a_while() {
    let script = Script::pair().talk(&["ada", "ben"], 30.0, 5);
    let usual = script.clone().run(30.0);
    let (began, lost, _) = usual.shots()[2];
    let report = |seq| script.clone().at(began + 0.2, json!({"blocked": {"shotSeq": seq}})).run(30.0);
    let edit = report(3);
    assert!((edit.shots()[3].0 - began - 0.2).abs() < 1e-5);
    for (at, shot, _) in edit.shots().into_iter().skip(3).filter(|shot| shot.0 < began + 10.0) {
        assert_ne!((shot.framing, &shot.subject), (lost.framing, &lost.subject), "at {at}");
    }
    assert!(report(2).shots()[3].0 >= began + 1.5, "a report on an earlier shot is ignored");
}

/// One square, which two nodes scale and move into the walls of a corridor 1.4 m wide.
fn write_corridor(folder: &std::path::Path) {
    let corners = [[-1f32, 0.0, 0.0], [1.0, 0.0, 0.0], [-1.0, 1.0, 0.0], [1.0, 1.0, 0.0]];
    std::fs::write(
        folder.join("wall.bin"),
        corners.as_flattened().iter().flat_map(|x| x.to_le_bytes()).collect::<Vec<_>>(),
    )
    .unwrap();
    let gltf = json!({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": [
            {"scale": [50, 20, 1], "children": [1, 2]},
            {"mesh": 0, "translation": [0, 0, 0.7]},
            {"mesh": 0, "translation": [0, 0, -0.7]},
        ],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "mode": 5}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [-1, 0, 0], "max": [1, 1, 0]},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 48}],
        "buffers": [{"uri": "wall.bin", "byteLength": 48}],
    });
    std::fs::write(folder.join("corridor.gltf"), gltf.to_string()).unwrap();
}

#[test]
fn a_level_named_in_the_config_keeps_cameras_between_its_walls() {
    let folder = tempfile::tempdir().unwrap();
    write_corridor(folder.path());
    let config = folder.path().join("shotcaller.toml");
    std::fs::write(&config, "[levels]\ncorridor = \"corridor.gltf\"").unwrap();
    let mut script = Script::pair().talk(&["ada", "ben"], 60.0, 6);
    script.studio = Config::read(&config).unwrap().studio().unwrap();
    let widest =
        |script: Script| script.run(60.0).shots().iter().map(|shot| shot.2.position.z.abs()).fold(0.0, f64::max);
    assert!(widest(script.clone()) > 2.0);
    assert!(widest(script.with("level", "corridor")) < 0.6);
}

#[test]
fn a_broken_level_is_refused_with_its_cause() {
    let refusal = |vertices: &[DVec3], triangles: &[[u32; 3]]| {
        Level::new(vertices.to_vec(), triangles.to_vec()).err().unwrap().to_string()
    };
    assert!(refusal(&[DVec3::X, DVec3::Y], &[[0, 1, 2]]).contains("does not exist"));
    assert!(refusal(&[DVec3::X, DVec3::Y, DVec3::NAN], &[[0, 1, 2]]).contains("not finite"));
    assert!(refusal(&[], &[]).contains("no triangles"));

    let folder = tempfile::tempdir().unwrap();
    write_corridor(folder.path());
    std::fs::write(folder.path().join("wall.bin"), [0; 8]).unwrap();
    assert!(Level::load(&folder.path().join("corridor.gltf")).is_err());
}

#[test]
fn a_full_shot_is_not_taken_past_a_headless_bystander() {
    for seed in 0..200 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let cy = polar(between(random, 1.2, 3.0), between(random, 0.5, 5.8));
        let edit = Script::new(&[("ada", ADA), ("ben", BEN), ("cy", cy)]).take(0.0, Full, "ada").run(2.0);
        let picture = edit.on_air(1.0).1;
        let (head, in_front) =
            (picture.screen(eyes(cy)), (0.0..picture.depth(eyes(ADA))).contains(&picture.depth(eyes(cy))));
        assert!(!(in_front && head.x.abs() < 1.0 && head.y > 1.0), "seed {seed}");
    }
}
