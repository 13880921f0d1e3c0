//! What game servers know: who is making noise, and what just happened.

use serde_json::{Value, json};
use shotcaller::director::{Accepted, Director, Lookahead};
use shotcaller::time::Time;

use crate::support::*;

fn voice(speaker: &str, from: f64, to: f64) -> [Value; 2] {
    [json!({"at": from, "line": {"speaker": speaker}}), json!({"at": to, "silence": {"speaker": speaker}})]
}

fn trio() -> Value {
    json!({"cast": [{"id": "ada"}, {"id": "ben"}, {"id": "cy"}]})
}

#[test]
fn coughs_cause_no_cut_to_whoever_coughed() {
    let coughs: Vec<_> =
        (0..20).flat_map(|i| voice("cy", f64::from(i) * 5.3 + 1.0, f64::from(i) * 5.3 + 1.4)).collect();
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(trio(), 120, &coughs));
        assert!(shots.iter().all(|shot| shot.subject != "cy"), "{label}: {shots:#?}");
    }
}

#[test]
fn voice_activity_is_followed_and_a_lost_silence_times_out() {
    let mut events = vec![json!({"at": 0, "open": trio()}), json!({"at": 0, "line": {"speaker": "cy"}})];
    events.extend((10..60).flat_map(|i| voice(["ada", "ben"][i % 2], i as f64 * 4.0, i as f64 * 4.0 + 3.7)));
    for (label, studio) in every_studio() {
        let (early, late): (Vec<_>, Vec<_>) = edit(&studio, &events).into_iter().partition(|shot| shot.start < 45.0);
        assert!(
            early.iter().any(|shot| shot.subject == "cy") && share(&late, |shot| shot.subject == "cy") < 0.05,
            "{label}"
        );
    }
}

#[test]
fn with_lookahead_the_camera_is_there_before_a_kill() {
    let kill = json!({"at": 21.5, "action": {"kind": "kill", "actor": "cy", "target": "ben"}});
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(trio(), 40, std::slice::from_ref(&kill)));
        let time = if label.ends_with("(0.0)") { 23.2 } else { 21.3 };
        assert_eq!(on_air(&shots, time).subject, "cy", "{label}: {shots:#?}");
    }
}

#[test]
fn a_pickup_shows_the_prop() {
    let open = json!({"props": [{"id": "key", "position": {"y": 1, "z": 1}}]});
    let pickup = json!({"at": 14, "action": {"kind": "pickup", "actor": "ada", "target": "key"}});
    let shots = edit(&studio("film", Lookahead::Seconds(2.0)), &dialogue(open, 32, &[pickup]));
    assert_eq!(on_air(&shots, 14.2).subject, "key", "{shots:#?}");
}

#[test]
fn an_unknown_action_is_taken_and_reported() {
    let mut director = Director::new("s", Default::default()).unwrap();
    let action = event(json!({"action": {"kind": "juggle", "actor": "ada"}}));
    assert_eq!(director.push(action, Time::ZERO, &mut Vec::new()).unwrap(), Accepted::UnknownAction);
}
