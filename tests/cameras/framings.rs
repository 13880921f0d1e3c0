use std::f64::consts::{FRAC_PI_2, TAU};

use glam::DVec3;
use serde_json::json;
use shotcaller::wire::Framing::{self, *};
use shotcaller::wire::Rule;

use crate::support::*;

/// The frame's height in subject heights.
const SIZES: [(Framing, f64, f64); 10] = [
    (ExtremeClose, 0.08, 0.16),
    (Close, 0.2, 0.37),
    (Medium, 0.5, 0.8),
    (Full, 1.15, 2.0),
    (CloseTwo, 0.45, 0.7),
    (MediumTwo, 0.8, 1.15),
    (FullTwo, 1.2, 3.3),
    (CloseOverShoulder, 0.25, 0.47),
    (MediumOverShoulder, 0.5, 0.95),
    (FullOverShoulder, 1.2, 2.4),
];

#[test]
fn every_framing_of_people_is_true_to_its_name_on_random_stages() {
    for seed in 0..150 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let scale = 10f64.powf(between(random, -0.3, 0.7));
        let ada = DVec3::new(random.f64(), random.f64(), -random.f64()) * 10f64.powf(between(random, 0.0, 7.0));
        // Right angles are where formulas for rotations break down.
        let angle = if random.bool() { between(random, 0.0, TAU) } else { f64::from(random.u8(0..4)) * FRAC_PI_2 };
        let ben = ada + polar(between(random, 1.0, 2.0) * scale, angle);
        let aspect = random.choice([1.0, 4.0 / 3.0, WIDE, 2.39]).unwrap();
        let mut script = Script::new(&[("ada", ada), ("ben", ben)]).with("aspect", aspect);
        (0..2).for_each(|actor| script.open["cast"][actor]["height"] = json!(HEIGHT * scale));
        let [face, other] = [ada, ben].map(|feet| feet + eyes(DVec3::ZERO) * scale);

        for (framing, least, most) in SIZES {
            let edit = script.clone().take(1.0, framing, "ada").run(2.0);
            let ((shot, picture), case) = (edit.on_air(1.0), format!("seed {seed}, {framing}"));
            let (size, on_screen) = (picture.frame(face) / (HEIGHT * scale), picture.screen(face));
            assert!(shot.framing() == framing && shot.relaxed.is_empty() && picture.is_sound(), "{case}: {shot:?}");
            assert!((least..most).contains(&size), "{case}: size {size}");
            assert!(picture.sees(face) && (0.1..0.7).contains(&on_screen.y), "{case}: eyes at {on_screen}");
            assert!(framing == ExtremeClose || picture.sees(ada + DVec3::Y * HEIGHT * scale), "{case}: no headroom");
            assert!(!framing.is_full() || picture.sees(ada), "{case}: no feet");
            let towards_ben = (picture.rotation * DVec3::X).dot(ben - ada);
            assert!(on_screen.x * towards_ben < 0.0, "{case}: no look room");
            assert!(!framing.is_two() || picture.sees(other), "{case}: no partner");
            let shoulder = picture.depth(other) < picture.depth(face) && picture.screen(other).x.abs() < 1.3;
            assert!(!framing.is_over_shoulder() || shoulder, "{case}: no shoulder");
            assert!((picture.camera.focus_distance - picture.depth(face)).abs() < 1e-4, "{case}: out of focus");
        }
    }
}

#[test]
fn a_two_shot_shows_both_faces_and_a_shoulder_shot_stays_near_the_line() {
    for (framing, ..) in SIZES.into_iter().filter(|(framing, ..)| framing.needs_other()) {
        let camera = Script::pair().take(1.0, framing, "ada").run(2.0).on_air(1.0).1.position;
        let off_the_line = camera.z.abs().atan2(camera.x - BEN.x / 2.0).to_degrees();
        let wanted = if framing.is_two() { 50.0..90.0 } else { 5.0..35.0 };
        assert!(wanted.contains(&off_the_line), "{framing}: {off_the_line} degrees");
    }
}

#[test]
fn full_and_full_two_and_overall_are_three_distinct_sizes() {
    for span in [1.0, 1.6, 2.4] {
        let script = Script::new(&[("ada", ADA), ("ben", DVec3::X * span)]);
        let size = |framing| script.clone().take(1.0, framing, "ada").run(2.0).on_air(1.0).1.frame(eyes(ADA)) / HEIGHT;
        let [one, two, all] = [Full, FullTwo, Overall].map(size);
        assert!(one < 1.3 && two > 1.4 * one && all > 1.5 * two, "{span} m apart: {one}, {two}, {all}");
    }
}

#[test]
fn a_prop_of_any_size_fills_about_half_the_frame() {
    for (size, aspect) in [(0.02, WIDE), (0.3, WIDE), (0.3, 0.5625), (4.0, 2.39)] {
        let key = DVec3::new(0.75, 1.0 + size, 1.0 + size);
        let script = Script::pair().with("props", json!([{"id": "key", "position": xyz(key), "size": size}]));
        let (_, picture) = script.with("aspect", aspect).take(1.0, Symbolic, "key").run(2.0).on_air(1.0);
        assert!(picture.is_sound() && picture.screen(key).length() < 1e-6);
        assert!((0.4..0.6).contains(&(size / picture.frame(key) / f64::min(aspect, 1.0))), "{size} m");
    }
}

#[test]
fn cuts_keep_to_one_side_of_the_line_and_never_jump() {
    let mut on_one_subject = 0;
    for seed in 0..40 {
        let ben = polar(0.9 + seed as f64 / 20.0, seed as f64);
        let script = Script::new(&[("ada", ADA), ("ben", ben)]).with("aspect", [WIDE, 0.5625][seed as usize % 2]);
        let edit = script.with("seed", seed).talk(&["ada", "ben"], 60.0, seed).run(60.0);
        for [(_, before, old), (at, after, new)] in edit.shots().array_windows() {
            if before.framing() == Overall || after.framing() == Overall {
                continue;
            }
            let sides = [old, new].map(|picture| ben.cross(picture.position).y);
            assert!(sides[0] * sides[1] > 0.0, "seed {seed} crosses the line at {at}");
            if before.subject == after.subject {
                let face = eyes(if after.subject == "ada" { ADA } else { ben });
                let turn = (old.position - face).angle_between(new.position - face).to_degrees();
                let resize = (old.frame(face) / new.frame(face)).ln().abs().exp();
                assert!(turn >= 30.0 || resize >= 1.499, "seed {seed} jumps at {at}");
                on_one_subject += 1;
            }
        }
    }
    assert!(on_one_subject > 20);
}

#[test]
fn round_a_table_the_overall_shot_holds_everyone_and_each_pair_keeps_its_side() {
    let names = ["a", "b", "c", "d", "e", "f", "g", "h"];
    for count in 3..=names.len() {
        let seat = |place: usize| polar(0.3 * count as f64, TAU * place as f64 / count as f64);
        let cast: Vec<_> = (0..count).map(|place| (names[place], seat(place))).collect();
        let feet = |name: &str| cast.iter().find(|(id, _)| *id == name).unwrap().1;
        let edit = Script::new(&cast).talk(&names[..count], 120.0, count as u64).run(120.0);
        let shots = edit.shots();
        assert_eq!(shots[0].1.framing(), Overall);
        for (at, _, picture) in shots.iter().filter(|(_, shot, _)| shot.framing() == Overall) {
            assert!(cast.iter().all(|&(_, feet)| picture.sees(eyes(feet)) && picture.sees(feet)), "{count} at {at}");
        }
        for [(_, before, old), (at, after, new)] in shots.array_windows() {
            if before.subject == after.other && before.other == after.subject {
                let (a, b) = (feet(&after.subject), feet(&after.other));
                let sides = [old, new].map(|picture| (b - a).cross(picture.position - a).y);
                assert!(sides[0] * sides[1] > 0.0, "a table of {count} crosses the line at {at}");
            }
        }
    }
}

#[test]
fn faces_are_seen_whichever_way_they_turn() {
    for step in 0..12 {
        let facing = polar(1.0, f64::from(step) * TAU / 12.0);
        let mut script = Script::pair();
        script.open["cast"][0]["facing"] = xyz(facing);
        let (_, picture) = script.take(1.0, Close, "ada").run(2.0).on_air(1.0);
        assert!((picture.position - eyes(ADA)).normalize().dot(facing) > 0.3, "facing {facing}");
    }
}

#[test]
fn a_style_chooses_the_lens_and_the_aperture() {
    let camera = |script: Script| script.take(1.0, Medium, "ada").run(2.0).on_air(1.0).1;
    let usual = camera(Script::pair());
    let long = camera(Script::pair().styled("[lenses]\nmedium = { millimetres = 100, f_stop = 1.4 }"));
    for (picture, millimetres, f_stop) in [(usual, 50.0, 4.0), (long, 100.0, 1.4)] {
        assert!((picture.camera.focal_length_mm / millimetres - 1.0).abs() < 0.03, "{picture:?}");
        let across = 2.0 * (18.0 / picture.camera.focal_length_mm).atan().to_degrees();
        assert!((picture.camera.horizontal_fov_degrees - across).abs() < 1e-9);
        assert_eq!(picture.camera.f_stop, f_stop);
    }
    assert!((long.frame(eyes(ADA)) - usual.frame(eyes(ADA))).abs() < 1e-6, "the size is the framing's");
}

#[test]
fn degenerate_stages_give_finite_level_cameras() {
    let spots = [DVec3::ZERO, DVec3::Y * 3.0, DVec3::NEG_Y * 1e-9, DVec3::X * 1e-300, DVec3::splat(1e9)];
    let buried = json!([{"min": xyz(DVec3::splat(-50.0)), "max": xyz(DVec3::splat(50.0))}]);
    for seed in 0..60 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut script = Script::new(&[("ada", ADA), ("ben", random.choice(spots).unwrap())])
            .with("aspect", random.choice([0.1, WIDE, 10.0]))
            .with("props", json!([{"id": "key", "position": xyz(eyes(ADA)), "size": random.choice([0.01, 1000.0])}]))
            .with("obstacles", if seed % 6 == 0 { buried.clone() } else { json!([]) });
        script.open["cast"][0]["facing"] = xyz(random.choice([DVec3::ZERO, DVec3::Y, DVec3::NEG_Y]).unwrap());
        script.open["cast"][0]["height"] = json!(random.choice([0.01, HEIGHT, 1000.0]));
        for (at, framing) in (6..).zip(Framing::ALL) {
            let pose = json!({"pose": {"actor": "ben", "position": xyz(random.choice(spots).unwrap())}});
            script = script.take(at.into(), framing, if framing == Symbolic { "key" } else { "ada" });
            script = script.at(f64::from(at) + 0.5, pose);
        }
        let edit = script.talk(&["ada", "ben"], 6.0, seed).run(19.0);
        assert!(edit.shots().len() >= 12);
        for &camera in edit.commands.iter().filter_map(|command| command.camera()) {
            assert!(Picture::new(camera, WIDE).is_sound(), "seed {seed}: {camera:?}");
        }
    }
}

#[test]
fn a_take_that_cannot_be_made_says_so_and_still_shows_its_subject() {
    let edit = Script::new(&[("ada", ADA), ("ben", ADA)]).take(1.0, CloseOverShoulder, "ada").run(2.0);
    let (shot, picture) = edit.on_air(1.0);
    assert_eq!(shot.relaxed().collect::<Vec<_>>(), [Rule::ClearView]);
    assert!(picture.sees(eyes(ADA)) && picture.frame(eyes(ADA)) < 0.4 * HEIGHT);
}
