//! A bad event is refused with its cause, and leaves no trace.

use serde_json::json;
use shotcaller::director::{Director, Lookahead};
use shotcaller::time::Time;

use crate::support::*;

#[test]
fn bad_events_name_their_cause_and_do_not_change_the_edit() {
    let crowd: Vec<_> = (0..5000).map(|index| json!({"actor": format!("p{index}"), "position": {}})).collect();
    let bad = [
        (json!({"at": "NaN", "line": {"speaker": "cy"}}), "at"),
        (json!({"at": 1e300, "line": {"speaker": "cy"}}), "at"),
        (json!({"at": 5e6, "line": {"speaker": "cy"}}), "ahead"),
        (json!({"line": {"speaker": "cy", "duration": -1}}), "duration"),
        (json!({"line": {"speaker": ""}}), "speaker"),
        (json!({"line": {"speaker": "cy", "value": "sarcasm"}}), "sarcasm"),
        (json!({"pose": {"actor": "ada", "position": {"x": "Infinity"}}}), "position"),
        (json!({"pose": {"actor": "ada", "height": 0}}), "height"),
        (json!({"tick": {"poses": crowd}}), "limit"),
        (json!({"take": {"framing": "close", "subject": "nobody"}}), "nobody"),
        (json!({"update": {"style": "noir", "maxShot": 2}}), "noir"),
        (json!({"update": {"minShot": 5, "maxShot": 2}}), "minShot"),
        (json!({"open": {}}), "already open"),
        (json!({}), "kind"),
    ];
    let (studio, good) = (studio("film", Lookahead::Seconds(1.0)), dialogue(json!({}), 40, &[]));
    let (mut director, mut sent) = (Director::new("s", studio.clone()).unwrap(), Vec::new());
    for json in &good {
        director.push(event(json.clone()), Time::ZERO, &mut sent).unwrap();
        for (json, word) in bad.iter().filter(|_| json.get("close").is_none()) {
            let refused = director.push(event(json.clone()), Time::ZERO, &mut sent).unwrap_err();
            assert!(refused.message.contains(word), "{word} is not in: {refused}");
        }
    }
    assert_eq!(sent, commands(&studio, &good));
}

#[test]
fn bad_scene_ids_are_refused() {
    for id in ["", "a.b", "a b", "*", "é", &"x".repeat(129)] {
        assert!(Director::new(id, Default::default()).is_err(), "{id}");
    }
}
