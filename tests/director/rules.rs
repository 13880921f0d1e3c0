//! The hard constraints, and the order in which they give way.

use serde_json::json;
use shotcaller::wire::{Framing, Rule, command::Kind};

use crate::support::*;

#[test]
fn lengths_hold_across_changes_of_pair() {
    let names = ["a", "b", "c", "d", "e", "f"];
    let talk = (0..200).map(|turn| line(f64::from(turn) * 0.45, names[(turn * turn / 3 + turn) as usize % 6], 0.7));
    for (min, max) in [(2.0, 5.0), (3.0, 3.0), (0.3, 0.5), (12.0, 13.0)] {
        let open = json!({"at": 0, "open": {"minShot": min, "maxShot": max}});
        let events: Vec<_> = [open].into_iter().chain(talk.clone()).collect();
        every_studio().iter().for_each(|(label, studio)| assert_lengths(&edit(studio, &events), min, max, label));
    }
}

#[test]
fn quotas_that_only_just_fit_are_met_when_shots_last_minutes() {
    let quotas = ["close", "medium", "full"].map(|framing| json!({"framing": framing, "atLeast": 2, "by": 700}));
    let open = json!({"minShot": 120, "maxShot": 240, "quotas": quotas, "cast": [{"id": "ada"}, {"id": "ben"}]});
    let events = [json!({"at": 0, "open": open}), json!({"at": 900, "close": {}})];
    let shots = edit(&studio("film", LOOKAHEADS[0]), &events);
    for framing in [Framing::Close, Framing::Medium, Framing::Full] {
        assert_eq!(shots.iter().filter(|shot| shot.framing == framing && shot.start <= 700.0).count(), 2, "{shots:#?}");
    }
}

#[test]
fn quotas_are_met_together_by_their_deadlines() {
    let quotas = json!([
        {"framing": "extreme_close", "subject": "ben", "atLeast": 2, "atMost": 2, "by": 25},
        {"framing": "symbolic", "subject": "key", "atLeast": 1, "by": 12},
        {"framing": "close", "atMost": 1},
        {"framing": "overall", "atMost": 0},
    ]);
    let open =
        json!({"minShot": 1.5, "maxShot": 7, "quotas": quotas, "props": [{"id": "key", "position": {"y": 1, "z": 1}}]});
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(open.clone(), 120, &[]));
        let of = |framing, subject: &str| {
            let matching = shots.iter().filter(|shot| shot.framing == framing && shot.subject.starts_with(subject));
            matching.map(|shot| shot.start).collect::<Vec<_>>()
        };
        assert!(matches!(of(Framing::ExtremeClose, "ben")[..], [_, second] if second <= 25.0), "{label}");
        assert!(of(Framing::Symbolic, "key")[0] <= 12.0, "{label}");
        assert!(of(Framing::Close, "").len() <= 1 && of(Framing::Overall, "").is_empty(), "{label}");
        assert!(shots.iter().all(|shot| shot.relaxed.is_empty()), "{label}");
        assert_lengths(&shots, 1.5, 7.0, &label);
    }
}

#[test]
fn a_quota_with_no_deadline_is_met_early_even_for_someone_silent() {
    let open =
        json!({"cast": [{"id": "ada"}, {"id": "ben"}, {"id": "cy"}], "quotas": [{"subject": "cy", "atLeast": 1}]});
    for (label, studio) in every_studio().into_iter().filter(|(label, _)| !label.ends_with("Scene")) {
        let shots = edit(&studio, &dialogue(open.clone(), 120, &[]));
        assert!(shots.iter().any(|shot| shot.subject == "cy" && shot.start < 15.0), "{label}");
    }
}

#[test]
fn forbidden_cuts_are_not_made() {
    let open = json!({"forbiddenCuts": [{"from": "close", "to": "close"}, {"to": "medium"}]});
    for (label, studio) in every_studio() {
        for [from, to] in edit(&studio, &dialogue(open.clone(), 400, &[])).array_windows() {
            assert!(
                to.framing != Framing::Medium && (from.framing, to.framing) != (Framing::Close, Framing::Close),
                "{label}"
            );
        }
    }
}

#[test]
fn a_take_is_held_past_the_maximum_until_its_release() {
    let more = [json!({"at": 6.1, "take": {"framing": "full", "subject": "ben"}}), json!({"at": 30, "release": {}})];
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(json!({"maxShot": 5}), 60, &more));
        let taken = on_air(&shots, 6.1);
        assert_eq!((taken.framing, &*taken.subject), (Framing::Full, "ben"), "{label}");
        assert!((30.0..=35.0).contains(&taken.end), "{label}: {taken:?}");
        assert!(shots.iter().all(|shot| shot.relaxed.is_empty()), "{label}");
    }
}

#[test]
fn an_impossible_quota_gives_way_before_the_minimum_length_and_says_so() {
    let open = json!({"minShot": 3, "quotas": [{"framing": "full", "atLeast": 5, "by": 7}]});
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(open.clone(), 80, &[]));
        assert_lengths(&shots, 3.0, 60.0, &label);
        let relaxed: Vec<_> = shots.iter().filter(|shot| !shot.relaxed.is_empty()).collect();
        assert!(
            matches!(relaxed[..], [shot] if shot.relaxed == [Rule::AtLeast] && shot.reason.contains("relaxed")),
            "{label}"
        );
    }
}

#[test]
fn a_forbidden_cut_gives_way_before_the_maximum_length() {
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(json!({"maxShot": 5, "forbiddenCuts": [{}]}), 40, &[]));
        assert_lengths(&shots, 0.5, 5.0, &label);
        assert!(shots[1..].iter().all(|shot| shot.relaxed == [Rule::ForbiddenCut]), "{label}");
    }
}

#[test]
fn the_maximum_length_gives_way_before_an_at_most_quota() {
    for (label, studio) in every_studio() {
        let commands = commands(&studio, &dialogue(json!({"maxShot": 5, "quotas": [{"atMost": 2}]}), 40, &[]));
        assert_eq!(shots(&commands).len(), 2, "{label}");
        let Some(Kind::End(end)) = &commands.last().unwrap().kind else { panic!("{label}: no end") };
        assert_eq!(Vec::from_iter(end.relaxed()), [Rule::MaxShot], "{label}");
    }
}

#[test]
fn there_is_a_shot_even_when_none_is_allowed() {
    for (label, studio) in every_studio() {
        let shots = edit(&studio, &dialogue(json!({"quotas": [{"atMost": 0}]}), 20, &[]));
        assert_eq!((shots.len(), shots[0].start, &shots[0].relaxed[..]), (1, 0.0, &[Rule::AtMost][..]), "{label}");
    }
}
