use glam::DVec3;
use serde_json::json;
use shotcaller::wire::Framing::{Close, ExtremeClose, Full, Medium, MediumOverShoulder, MediumTwo, Symbolic};

use crate::support::*;

/// Stands for 2 s, walks along Z for 4 s, and stands again.
fn stroll(at: f64) -> DVec3 {
    DVec3::Z * 1.3 * (at.clamp(2.0, 6.0) - 2.0)
}

fn followed(rate: u32) -> Script {
    Script::new(&[("ada", ADA)]).take(0.5, Medium, "ada").walk("ada", rate, 10, stroll)
}

/// Where a renderer that interpolates between moves has the camera.
fn position_at(moves: &[(f64, Picture)], at: f64) -> DVec3 {
    let next = moves.partition_point(|&(time, _)| time < at).clamp(1, moves.len() - 1);
    let ((t0, from), (t1, to)) = (moves[next - 1], moves[next]);
    from.position.lerp(to.position, ((at - t0) / (t1 - t0)).clamp(0.0, 1.0))
}

#[test]
fn the_path_is_the_same_at_any_tick_rate_and_moves_are_capped() {
    let usual = followed(30).run(10.0).moves();
    for rate in [10, 20, 50, 60, 120, 240] {
        let moves = followed(rate).run(10.0).moves();
        for at in (22..80).map(|tenths| f64::from(tenths) / 10.0) {
            let apart = position_at(&moves, at).distance(position_at(&usual, at));
            assert!(apart < 0.06, "{rate} Hz is {apart} m off at {at}");
        }
        assert!(moves.array_windows().all(|[a, b]| b.0 - a.0 > 0.0299), "{rate} Hz");
    }
}

#[test]
fn a_steady_walk_is_held_where_it_was_framed_and_the_camera_then_rests() {
    for rate in [5, 30, 120] {
        let edit = followed(rate).run(10.0);
        let framed = edit.on_air(1.0).1.screen(eyes(ADA));
        for (at, picture) in edit.moves() {
            let strayed = picture.screen(eyes(stroll(at))).distance(framed);
            assert!(strayed < if (4.0..6.0).contains(&at) { 0.02 } else { 0.6 }, "{rate} Hz: {strayed} at {at}");
            assert!((2.0..8.5).contains(&at), "{rate} Hz moves at {at}");
        }
        assert!(edit.on_air(10.0).1.screen(eyes(stroll(10.0))).distance(framed) < 0.05);
    }
}

#[test]
fn lookahead_starts_the_camera_early_and_takes_out_its_overshoot() {
    let [live, ahead] = [0, 2].map(|lookahead| followed(30).with("lookahead", lookahead).run(10.0).moves());
    assert!(ahead[0].0 < 2.0 && live[0].0 > 2.0);
    let overshoot = |moves: &[(f64, Picture)]| {
        moves.iter().map(|(_, picture)| picture.position.z).fold(f64::MIN, f64::max) - position_at(moves, 10.0).z
    };
    assert!(overshoot(&ahead) < 0.02 && overshoot(&live) > overshoot(&ahead), "{}", overshoot(&ahead));
}

#[test]
fn lookahead_shows_that_a_walker_has_stopped_when_the_poses_do() {
    let script = Script::new(&[("ada", ADA)]).with("lookahead", 2).take(0.5, Medium, "ada");
    let moves = script.walk("ada", 30, 6, stroll).run(10.0).moves();
    assert!(moves.iter().all(|(_, picture)| picture.position.z < position_at(&moves, 10.0).z + 0.02));
}

#[test]
fn a_shot_of_two_ends_when_they_part() {
    let script = Script::pair().with("minShot", 1).with("maxShot", 30).take(0.0, MediumTwo, "ada");
    let script = script.at(0.5, json!({"release": {}})).walk("ben", 30, 6, |at| BEN + DVec3::X * 3.0 * at);
    let edit = script.run(6.0);
    let mut later = edit.shots();
    later.retain(|(at, ..)| *at > 0.0);
    assert!(later[0].0 < 1.5 && later.iter().all(|(_, shot, _)| !shot.framing().is_two()));
}

#[test]
fn tracking_noise_moves_nothing() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut jitter = || polar(random.f64() * 0.012, random.f64() * 7.0);
    for (rate, lookahead) in [(10, 0), (120, 0), (60, 2)] {
        let script = Script::pair().with("lookahead", lookahead).talk(&["ada", "ben"], 20.0, 1);
        let edit = script.walk("ada", rate, 20, |_| jitter()).walk("ben", rate, 20, |_| BEN + jitter()).run(20.0);
        assert!(edit.shots().len() > 2 && edit.moves().is_empty(), "{rate} Hz");
    }
}

#[test]
fn a_tick_gives_the_same_commands_as_its_poses_one_by_one() {
    let script = Script::pair().talk(&["ada", "ben"], 10.0, 2);
    let singly = script.clone().walk("ada", 20, 10, stroll).walk("ben", 20, 10, |at| BEN + stroll(at));
    let batched = (1..=200).map(|tick| f64::from(tick) / 20.0).fold(script, |script, at| {
        let pose = |actor, from| json!({"actor": actor, "position": xyz(from + stroll(at))});
        script.at(at, json!({"tick": {"poses": [pose("ada", ADA), pose("ben", BEN)]}}))
    });
    let (singly, batched) = (singly.run(10.0), batched.run(10.0));
    assert!(singly.moves().len() > 50);
    assert_eq!(singly.commands, batched.commands);
}

#[test]
fn two_who_teleport_together_make_one_cut_and_no_flight() {
    for lookahead in [0, 2] {
        let away = |at: f64| DVec3::Z * if at < 0.5 { 0.0 } else { 500.0 };
        let script = Script::pair().with("lookahead", lookahead).talk(&["ada", "ben"], 5.0, 3);
        let edit = script.walk("ada", 20, 5, away).walk("ben", 20, 5, |at| BEN + away(at)).run(5.0);
        let times: Vec<_> = edit.shots().iter().map(|shot| shot.0).take_while(|&at| at < 2.0).collect();
        assert_eq!(times, [0.0, 0.5]);
        let (shot, picture) = edit.on_air(0.5);
        assert!(picture.sees(eyes(away(1.0) + if shot.subject == "ben" { BEN } else { ADA })));
        assert!(edit.moves().is_empty());
    }
}

#[test]
fn a_hop_is_a_cut_once_the_minimum_length_allows() {
    for (hops_at, cut_at) in [(0.5, 1.5), (1.75, 1.75)] {
        let hop = |at| DVec3::X * if at < hops_at { 0.0 } else { 8.0 };
        let edit = Script::new(&[("ada", ADA)]).walk("ada", 20, 5, hop).run(5.0);
        assert_eq!(edit.shots()[1].0, cut_at);
        assert!(edit.on_air(hops_at).1.sees(eyes(hop(5.0))));
    }
}

#[test]
fn the_quaternion_never_changes_sign_while_the_camera_goes_right_round() {
    let edit = Script::pair().take(0.5, Medium, "ada").walk("ben", 30, 30, |at| polar(1.5, at / 2.0)).run(30.0);
    let moves = Vec::from_iter(edit.moves().into_iter().filter(|&(at, _)| at > 0.5));
    assert!(moves.array_windows().all(|[a, b]| a.1.rotation.dot(b.1.rotation) > 0.99));
    assert!(moves.iter().any(|(_, picture)| picture.rotation.dot(moves[0].1.rotation) < -0.9));
    assert!(moves.iter().all(|(_, picture)| picture.is_sound() && picture.sees(eyes(ADA))));
}

#[test]
fn the_camera_goes_down_with_someone_who_sits() {
    let edit =
        Script::pair().take(0.5, Close, "ada").at(1.0, json!({"pose": {"actor": "ada", "height": 1.2}})).run(5.0);
    let seated = DVec3::Y * 0.93 * 1.2;
    assert!(edit.moves().iter().all(|(_, picture)| picture.sees(seated)));
    assert!((0.2..0.45).contains(&edit.on_air(5.0).1.screen(seated).y));
}

#[test]
fn someone_who_stands_up_stays_in_the_tightest_frame_at_any_tick_rate() {
    for (rate, lookahead) in [5, 7, 10, 30, 50, 120].into_iter().flat_map(|rate| [(rate, 0), (rate, 2)]) {
        let rise = (1..=rate).map(|tick| f64::from(tick) / f64::from(rate)).map(|t| (2.0 + t, 1.0 + 0.75 * t));
        let mut script = Script::pair().with("lookahead", lookahead).take(0.5, ExtremeClose, "ada");
        script.open["cast"][0]["height"] = json!(1.0);
        let pose = |height| json!({"pose": {"actor": "ada", "position": xyz(ADA), "height": height}});
        let edit = rise.clone().fold(script, |script, (at, height)| script.at(at, pose(height))).run(5.0);
        for (at, height) in rise {
            assert!(edit.on_air(at).1.sees(DVec3::Y * 0.93 * height), "{rate} Hz, lookahead {lookahead}, at {at}");
        }
    }
}

#[test]
fn moves_are_capped_even_for_someone_who_keeps_leaving_the_frame() {
    let darting = |at: f64| DVec3::Z * 0.3 * (at * 40.0).sin();
    let moves = Script::pair().take(0.0, ExtremeClose, "ada").walk("ada", 240, 3, darting).run(3.0).moves();
    assert!(moves.len() > 100 && moves.array_windows().all(|[a, b]| b.0 - a.0 > 0.0149));
}

#[test]
fn rounding_never_puts_a_cut_just_before_a_tick() {
    for seed in 0..20 {
        let script = Script::pair().with("style", "brisk").with("minShot", 1).with("lookahead", 2);
        for (at, ..) in script.talk(&["ada", "ben"], 120.0, seed).run(120.0).shots() {
            assert!(!(1e-7..5e-6).contains(&((at * 5.0).ceil() / 5.0 - at)), "seed {seed} cuts at {at}");
        }
    }
}

#[test]
fn after_a_hop_both_are_in_a_two_shot_and_neither_hides_the_other() {
    let held = Script::pair().take(0.5, MediumTwo, "ada");
    let camera = held.clone().run(1.0).on_air(1.0).1.position.with_y(0.0);
    let beyond_ben = BEN + (BEN - camera).normalize() * 3.0;
    for ada in [beyond_ben, DVec3::X * -7.0, DVec3::X * 8.0, DVec3::Z * -6.0 * camera.z.signum()] {
        let edit = held.clone().at(1.0, json!({"pose": {"actor": "ada", "position": xyz(ada)}})).run(4.0);
        for (at, picture) in edit.moves() {
            assert!(picture.sees(eyes(ada)) && picture.sees(eyes(BEN)), "{ada} at {at}");
            assert!(picture.sight_line(eyes(ada)).all(|point| point.distance(eyes(BEN)) > 0.1), "{ada} at {at}");
        }
        assert_eq!(edit.moves()[0].0, 1.0);
    }
}

#[test]
fn a_sudden_step_never_puts_the_subject_behind_the_shoulder() {
    let held = Script::new(&[("ada", ADA), ("ben", DVec3::X * 7.0)]).take(0.5, MediumOverShoulder, "ada");
    for ada in (-20..=20).map(|tenths| DVec3::Z * f64::from(tenths) / 10.0) {
        let edit = held.clone().at(1.0, json!({"pose": {"actor": "ada", "position": xyz(ada)}})).run(4.0);
        for (at, picture) in edit.moves() {
            let hidden = picture.sight_line(eyes(ada)).any(|point| point.distance(eyes(DVec3::X * 7.0)) < 0.09);
            assert!(picture.sees(eyes(ada)) && !hidden, "{ada} at {at}");
        }
    }
}

#[test]
fn a_hop_just_after_another_does_not_wait_for_its_move() {
    let hop = |actor, to| json!({"pose": {"actor": actor, "position": xyz(to)}});
    let script = Script::pair().take(0.5, Close, "ada").at(1.0, hop("ben", BEN + DVec3::Z));
    let edit = script.at(1.01, hop("ada", DVec3::NEG_Z * 2.0)).run(2.0);
    assert!(edit.on_air(1.01).1.sees(eyes(DVec3::NEG_Z * 2.0)));
}

#[test]
fn with_lookahead_no_shot_of_two_begins_just_before_they_part() {
    let of_two_just_before = |lookahead| {
        let begins = |seed| {
            let script = Script::pair().with("lookahead", lookahead).talk(&["ada", "ben"], 20.0, seed);
            let edit = script.at(10.0, json!({"pose": {"actor": "ben", "position": {"x": 6}}})).run(20.0);
            edit.shots().iter().any(|(at, shot, _)| (8.5..10.0).contains(at) && shot.framing().needs_other())
        };
        (0..60).filter(|&seed| begins(seed)).count()
    };
    assert!(of_two_just_before(0) > 0);
    assert_eq!(of_two_just_before(2), 0);
}

#[test]
fn the_camera_follows_a_prop_that_is_moved_and_leaves_one_that_is_removed() {
    let key = |x| json!([{"id": "key", "position": xyz(DVec3::new(x, 1.0, 1.0))}]);
    let script = Script::pair().with("props", key(0.5)).take(0.5, Symbolic, "key");
    let script = script.at(1.0, json!({"update": {"props": key(0.9)}}));
    let edit = script.at(4.0, json!({"update": {"removeProps": ["key"]}})).run(6.0);
    assert!(edit.moves().len() > 10 && edit.on_air(3.9).1.screen(DVec3::new(0.9, 1.0, 1.0)).length() < 0.05);
    assert!(edit.on_air(3.9).0.framing() == Symbolic && edit.on_air(4.0).0.framing() != Symbolic);
}

#[test]
fn a_push_in_closes_at_the_styles_rate_and_stops_while_the_framing_holds() {
    let pushed = |framing| Script::pair().styled("[moves]\npush_in = 0.03").take(1.0, framing, "ada").run(40.0);
    let edit = pushed(Medium);
    let distance = |at| edit.on_air(at).1.position.distance(eyes(ADA));
    assert!((distance(5.0) / distance(1.0) - (-0.12f64).exp()).abs() < 0.005);
    assert!(edit.on_air(40.0).1.frame(eyes(ADA)) > 0.4 * HEIGHT && edit.moves().last().unwrap().0 < 20.0);
    assert!(pushed(Full).on_air(40.0).1.sees(ADA));
}

#[test]
fn a_drift_arcs_away_from_the_line_and_stops_side_on() {
    let edit = Script::pair().styled("[moves]\ndrift = 2").take(1.0, Medium, "ada").run(60.0);
    let angle = |at| edit.on_air(at).1.position.with_y(0.0).angle_between(BEN).to_degrees();
    assert!((angle(6.0) - angle(1.0) - 10.0).abs() < 0.2);
    assert!((angle(60.0) - 90.0).abs() < 0.2);
}
