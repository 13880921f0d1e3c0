//! What a viewer would notice: whom it shows, and how.

use serde_json::{Value, json};
use shotcaller::director::Lookahead;
use shotcaller::wire::Framing;

use crate::support::*;

#[test]
fn the_textbook_style_opens_by_establishing_the_scene() {
    for (lookahead, seed) in LOOKAHEADS.into_iter().flat_map(|lookahead| (0..20).map(move |seed| (lookahead, seed))) {
        let shots = edit(&studio("textbook", lookahead), &dialogue(json!({"seed": seed}), 20, &[]));
        assert_eq!((shots[0].start, shots[0].framing), (0.0, Framing::Overall), "{lookahead:?} seed {seed}");
    }
}

#[test]
fn it_follows_the_talk_and_gives_reasons() {
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(json!({}), 400, &[]));
        let shown = (0..100).filter(|&turn| {
            let shot = on_air(&shots, f64::from(turn) * 4.0 + 2.0);
            !shot.framing.without_shoulder().is_single() || shot.subject == ["ada", "ben"][turn as usize % 2]
        });
        assert!(shown.count() >= 65, "{label}");
        assert!(shots.iter().all(|shot| !shot.reason.is_empty() && shot.relaxed.is_empty()), "{label}");
    }
}

#[test]
fn no_steady_exchange_is_cut_to_the_listener_throughout() {
    let lengths = [1.2, 1.7, 2.0, 2.3, 2.6, 3.0, 3.5, 4.25, 5.0, 6.5, 8.0];
    for (length, gap) in lengths.into_iter().flat_map(|length| [0.0, 0.2, 0.5].map(|gap| (length, gap))) {
        let turn = |turn: u32| (f64::from(turn) * (length + gap), ["ada", "ben"][turn as usize % 2]);
        let events: Vec<_> = (0..60).map(turn).map(|(at, speaker)| line(at, speaker, length)).collect();
        for (label, studio) in every_studio() {
            let shots = edit(&studio, &events);
            let moments =
                (0..60).map(turn).flat_map(|(at, who)| [0.1, 0.3, 0.5, 0.7, 0.9].map(|part| (at + part * length, who)));
            let unseen = moments.filter(|&(at, speaker)| {
                let shot = on_air(&shots, at);
                shot.framing.without_shoulder().is_single() && shot.subject != speaker
            });
            let share = unseen.count() as f64 / 300.0;
            assert!(share < 0.55, "{label}, lines of {length} s and gaps of {gap} s: {share}");
        }
    }
}

#[test]
fn a_monologue_stays_mostly_on_its_speaker_whoever_listens() {
    for (speaker, length) in [("ada", 120.0), ("ben", 120.0), ("ben", 2.0), ("ben", 1.0)] {
        let mut events = vec![json!({"at": 0, "open": {"cast": [{"id": "ada", "importance": 9}, {"id": "ben"}]}})];
        events.extend((0..(120.0 / length) as u32).map(|part| line(f64::from(part) * length, speaker, length - 0.1)));
        for (label, studio) in every_studio() {
            let seen = share(&edit(&studio, &events), |shot| {
                shot.subject == speaker || !shot.framing.without_shoulder().is_single()
            });
            assert!(seen > 0.55, "{label}: {speaker} is seen for {seen} of lines of {length} s");
        }
    }
}

#[test]
fn with_lookahead_a_long_speech_opens_with_its_speaker_in_shot() {
    for (label, studio) in every_studio().into_iter().filter(|(label, _)| !label.ends_with("(0.0)")) {
        for seed in 0..10 {
            let open = json!({"seed": seed, "cast": [{"id": "ada", "importance": 9}, {"id": "ben"}]});
            let shots = edit(&studio, &[json!({"at": 0, "open": open}), line(0.0, "ben", 60.0)]);
            let shot = on_air(&shots, 3.5);
            assert!(shot.subject == "ben" || !shot.framing.is_single(), "{label}, seed {seed}: {shot:?}");
        }
    }
}

#[test]
fn a_speech_to_everyone_gets_overall_shots() {
    let mut events = dialogue(json!({"cast": [{"id": "ada"}, {"id": "ben"}, {"id": "cy"}, {"id": "dee"}]}), 400, &[]);
    events.iter_mut().filter_map(|event| event.get_mut("line")).for_each(|line| line["to"] = json!(["all"]));
    for (label, studio) in every_studio() {
        let overall = share(&edit(&studio, &events), |shot| shot.framing == Framing::Overall);
        assert!((0.05..0.6).contains(&overall), "{label}: {overall}");
    }
}

#[test]
fn it_cuts_inside_a_long_line_and_a_long_silence() {
    let events = [json!({"at": 0, "open": {"maxShot": 6}}), line(0.0, "ada", 40.0), json!({"at": 80, "close": {}})];
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &events);
        assert_lengths(&shots, 0.5, 6.0, &label);
        assert_eq!(shots.last().unwrap().end, 80.0);
    }
}

#[test]
fn an_empty_stage_still_has_a_shot() {
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &[json!({"at": 0, "open": {}}), json!({"at": 30, "close": {}})]);
        assert_eq!((shots.len(), shots[0].framing), (1, Framing::Overall), "{label}");
    }
}

#[test]
fn nobody_is_shown_before_they_enter_or_after_they_leave() {
    let more =
        [json!({"at": 9, "enter": {"id": "cy"}}), line(9.5, "cy", 12.0), json!({"at": 17.3, "leave": {"actor": "cy"}})];
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(json!({}), 32, &more[..]));
        let of_cy =
            shots.iter().filter(|shot| shot.subject == "cy" || (shot.other == "cy" && shot.framing.needs_other()));
        of_cy.for_each(|shot| assert!(shot.start >= 9.0 && shot.end <= 17.3, "{label}: {shot:?}"));
    }
}

fn all_of_one_value(value: &str) -> Vec<Value> {
    let mut events = dialogue(json!({}), 1200, &[]);
    events.iter_mut().filter_map(|event| event.get_mut("line")).for_each(|line| line["value"] = value.into());
    events
}

#[test]
fn personal_lines_get_closer_shots_than_narration() {
    let close = |shot: &Shot| matches!(shot.framing.without_shoulder(), Framing::Close | Framing::ExtremeClose);
    for (label, studio) in every_studio() {
        let [personal, narration] =
            ["moral_personal", "narration"].map(|value| share(&edit(&studio, &all_of_one_value(value)), close));
        assert!(personal > narration + 0.15, "{label}: {personal} against {narration}");
    }
}

#[test]
fn the_default_style_uses_over_the_shoulder_shots() {
    let shots = edit(&Default::default(), &dialogue(json!({}), 1200, &[]));
    assert!(share(&shots, |shot| shot.framing.is_over_shoulder()) > 0.1);
}

#[test]
fn a_symbolic_line_shows_its_prop() {
    let open = json!({"props": [{"id": "key", "position": {"y": 1, "z": 1}}]});
    let mut events = dialogue(open, 32, &[]);
    events[4]["line"]["about"] = "key".into();
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &events);
        let of_key: Vec<_> = shots.iter().filter(|shot| shot.subject == "key").collect();
        assert!(matches!(of_key[..], [shot] if shot.start < 15.0 && shot.end > 13.0), "{label}: {shots:#?}");
    }
}

#[test]
fn importance_changes_the_edit_in_favour_of_the_lead() {
    for style in ["textbook", "film"] {
        let close_on_ben = |importance: i32| {
            let cast = json!([{"id": "ada", "importance": 1}, {"id": "ben", "importance": importance}]);
            let (mut random, mut at) = (fastrand::Rng::with_seed(1), 0.0);
            let mut events = vec![json!({"at": 0, "open": {"cast": cast}})];
            for speaker in ["ada", "ben"].into_iter().cycle().take(1200) {
                let length = 0.5 + 4.0 * random.f64();
                events.push(line(at, speaker, length));
                at += length + 1.5 * random.f64();
            }
            let shots = edit(&studio(style, Lookahead::Scene), &events);
            share(&shots, |shot| shot.subject == "ben" && (style == "film" || shot.framing == Framing::Close))
        };
        assert!(close_on_ben(2) > close_on_ben(0) + 0.01, "{style}: {} {}", close_on_ben(2), close_on_ben(0));
    }
}

#[test]
fn a_seed_picks_the_edit() {
    let with = |seed: u32| edit(&studio("film", Lookahead::Seconds(2.0)), &dialogue(json!({"seed": seed}), 120, &[]));
    assert_eq!(with(1), with(1));
    assert_ne!(with(1), with(2));
}

#[test]
fn a_live_scene_changes_style_at_once_or_over_time() {
    for over in [0, 60] {
        let change = json!({"at": 200, "update": {"style": "brisk", "over": over}});
        let events = [line(0.0, "ada", 460.0), change];
        let shots = edit(&studio("stately", Lookahead::Seconds(2.0)), &events);
        let cuts = |from: f64| shots.iter().filter(|shot| (from..from + 200.0).contains(&shot.start)).count() as f64;
        assert!(cuts(260.0) > 1.2 * cuts(0.0), "over {over}: {} then {}", cuts(0.0), cuts(260.0));
    }
}
