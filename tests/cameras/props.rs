use glam::DVec3;
use serde_json::json;
use shotcaller::wire::Framing::Symbolic;

use crate::support::*;

/// Ada and Ben take turns of 4 s for a minute, and these turns are about the key.
fn talk_of_the_key(style: &str, lookahead: u32, about: impl Fn(u32) -> bool) -> Script {
    let key = json!([{"id": "key", "position": xyz(DVec3::new(0.75, 1.0, 0.6))}]);
    let script = Script::pair().with("props", key).with("style", style).with("lookahead", lookahead);
    (0..15).fold(script, |script, turn| {
        let [speaker, to] = [turn % 2, 1 - turn % 2].map(|who| ["ada", "ben"][who as usize]);
        let line =
            json!({"speaker": speaker, "to": [to], "duration": 3.8, "about": if about(turn) { "key" } else { "" }});
        script.at(f64::from(4 * turn), json!({"line": line}))
    })
}

fn seconds_on_the_key(script: Script) -> f64 {
    let edit = script.run(60.0);
    (0..600).filter(|&tenth| edit.on_air(f64::from(tenth) / 10.0).0.framing() == Symbolic).count() as f64 / 10.0
}

fn every_setting() -> impl Iterator<Item = (&'static str, u32)> {
    ["textbook", "film", "brisk", "stately"].into_iter().flat_map(|style| [0, 2, 60].map(|ahead| (style, ahead)))
}

#[test]
fn a_prop_that_everyone_talks_about_gets_one_look_and_the_speakers_the_rest() {
    for (style, lookahead) in every_setting() {
        let seconds = seconds_on_the_key(talk_of_the_key(style, lookahead, |turn| turn >= 3));
        assert!((1.5..=7.0).contains(&seconds), "{style} at {lookahead}: {seconds} s");
    }
}

#[test]
fn a_prop_that_a_quota_asks_for_is_not_used_as_a_reaction_shot() {
    for (style, lookahead) in every_setting() {
        let quota = json!([{"framing": "symbolic", "atLeast": 1, "by": 20}]);
        let seconds = seconds_on_the_key(talk_of_the_key(style, lookahead, |_| false).with("quotas", quota));
        assert!((1.5..=7.0).contains(&seconds), "{style} at {lookahead}: {seconds} s");
    }
}
