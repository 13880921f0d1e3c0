//! Learning styles, and storing them.

use std::path::PathBuf;
use std::sync::Arc;

use serde_json::{Value, json};
use shotcaller::director::{Lookahead, Studio};
use shotcaller::learn::{Figures, Measure, Options, Recording, follow_speaker, learn};
use shotcaller::script;
use shotcaller::style::{Library, Role, State, Style};
use shotcaller::wire::Framing;

fn built_in(name: &str) -> Style {
    Library::default().get(name).unwrap().style.clone()
}

fn learned(prior: &Style, corpus: &[Recording]) -> Style {
    learn(prior, corpus, Options::default(), &|_, _| {})
}

/// Two people talk in turn, and an operator calls a shot for each line, given its speaker and its listener.
fn switched(seeds: std::ops::Range<u64>, take: impl Fn(&str, &str) -> Option<Value>) -> Vec<Recording> {
    let mut events = Vec::new();
    for seed in seeds {
        let (mut random, mut at, scene) = (fastrand::Rng::with_seed(seed), 0.0, format!("s{seed}"));
        events.push(json!({"scene": scene, "at": 0, "open": {"cast": [{"id": "a", "importance": 1}, {"id": "b"}]}}));
        for [speaker, listener] in [["a", "b"], ["b", "a"]].repeat(10) {
            let duration = 1.5 + 3.0 * random.f64();
            events.push(json!({"scene": scene, "at": at, "line": {"speaker": speaker, "duration": duration}}));
            events.extend(take(speaker, listener).map(|take| json!({"scene": scene, "at": at, "take": take})));
            at += duration + 0.3;
        }
    }
    let events = events.into_iter().map(|event| serde_json::from_value(event).unwrap());
    Recording::all(&Studio::default(), events.collect()).unwrap()
}

fn always(framing: &'static str) -> impl Fn(&str, &str) -> Option<Value> {
    move |speaker, listener| Some(json!({"framing": framing, "subject": speaker, "other": listener}))
}

/// A style's edit, and following the speaker, against the real one.
fn judged(style: Style, lookahead: f64, corpus: &[Recording]) -> [Figures; 2] {
    let mut studio = Studio::default();
    studio.styles.insert(Library::DEFAULT, style);
    studio.defaults.lookahead = Some(Lookahead::Seconds(lookahead));
    let (studio, mut measures) = (Arc::new(studio), [Measure::default(), Measure::default()]);
    for scene in corpus {
        measures[0].add(scene, &scene.direct(&studio).unwrap());
        measures[1].add(scene, &follow_speaker(scene));
    }
    measures.map(|measure| measure.figures())
}

#[test]
fn learning_one_corpus_after_another_equals_learning_both() {
    let halves = || [switched(0..3, always("close")), switched(3..6, always("medium_over_shoulder"))];
    let stored = |style: Style| style.to_toml().parse::<Style>().unwrap();
    let in_turn = halves().iter().fold(built_in("textbook"), |style, corpus| stored(learned(&style, corpus)));
    let at_once = learned(&built_in("textbook"), &Vec::from_iter(halves().into_iter().flatten()));
    assert_eq!(in_turn.to_toml(), at_once.to_toml());
}

#[test]
fn an_operators_switching_teaches_their_framing_and_timing() {
    let style = learned(&built_in("textbook"), &switched(0..10, always("full")));
    let [figures, _] = judged(style, 2.0, &switched(20..25, always("full")));
    assert!(figures.mix_tv < 0.15 && figures.subject > 0.9 && figures.cut_f1 > 0.85, "{figures:?}");
}

#[test]
fn baum_welch_works_out_whom_an_unnamed_take_shows() {
    let unnamed = |speaker: &str, _: &str| Some(json!({"framing": if speaker == "a" { "full" } else { "close" }}));
    let style = learn(&built_in("textbook"), &switched(0..10, unnamed), Options { plain: true }, &|_, _| {});
    // Such a take is of someone silent, so the full shots were of the support.
    let cuts = |from, to| {
        let either = |framing, role| {
            State::all().filter(move |s| s.framing().without_shoulder() == framing && s.role() == Some(role))
        };
        let pairs = either(Framing::Full, from).flat_map(|from| either(Framing::Close, to).map(move |to| (from, to)));
        pairs.map(|(from, to)| style.cuts[from.0][to.0]).sum::<f64>()
    };
    assert!(cuts(Role::Support, Role::Lead) > 99.0 && cuts(Role::Lead, Role::Support) < 5.0);
}

#[test]
fn scenes_with_no_takes_add_their_expected_counts() {
    let (prior, cuts) = (built_in("textbook"), |style: &Style| style.cuts.cells().iter().sum::<f64>());
    let style = learned(&prior, &switched(0..5, |_, _| None));
    // Each scene has an opening, 19 moves between lines and an ending.
    assert!((cuts(&style) - cuts(&prior) - 5.0 * 21.0).abs() < 0.01, "{}", cuts(&style) - cuts(&prior));
}

#[test]
#[ignore = "needs ../shared"]
fn the_film_style_beats_following_the_speaker_on_the_films() {
    let files = script::expand(&[PathBuf::from("../shared/data/films/train")]).unwrap();
    let events = |file: &PathBuf| script::read(file).unwrap().into_iter().map(|read| read.event).collect();
    let corpus: Vec<_> =
        files.iter().flat_map(|file| Recording::all(&Studio::default(), events(file)).unwrap()).collect();
    let [ahead, follow] = judged(built_in("film"), 2.0, &corpus);
    assert!(ahead.subject > follow.subject + 0.02 && ahead.cut_f1 > 1.5 * follow.cut_f1, "{ahead:?} {follow:?}");
    assert!(ahead.length_ks < 0.08 && (0.14..0.3).contains(&ahead.listener) && ahead.mix_tv < 0.2, "{ahead:?}");
    let [live, _] = judged(built_in("film"), 0.0, &corpus);
    assert!(live.subject >= follow.subject && live.cut_f1 >= follow.cut_f1, "{live:?} {follow:?}");
}

#[test]
fn styles_are_stored_whole() {
    for name in Library::default().names() {
        let text = built_in(name).to_toml();
        assert_eq!(text.parse::<Style>().unwrap().to_toml(), text, "{name}");
    }
}

#[test]
fn a_bad_style_is_refused_with_its_line_and_cause() {
    let good = include_str!("../config/styles/textbook.toml");
    for (right, wrong, cause) in [
        ("opening = { overall = 10 }", "opening = { overal = 10 }", "overal"),
        ("opening = { overall = 10 }", "opening = { overall = -1 }", "-1"),
        ("typical = 3.8", "typical = nan", "NaN"),
        ("typical = 3.8", "typicl = 3.8", "typicl"),
    ] {
        let line = good.lines().position(|line| line == right).unwrap() + 1;
        let error = good.replace(right, wrong).parse::<Style>().unwrap_err().to_string();
        assert!(error.contains(&format!("line {line}")) && error.contains(cause), "{error}");
    }
    let later = good.replace("format = 1", "format = 2\nnovelty = 1").parse::<Style>().unwrap_err();
    assert!(later.to_string().contains("format 2"), "{later}");
}

#[test]
fn a_blend_lies_between_its_parts_by_weight() {
    let (fast, slow) = (built_in("brisk"), built_in("stately"));
    let medians = [0.0, 1.0, 3.0, 4.0]
        .map(|slowness| Style::blend(&[(4.0 - slowness, &fast), (slowness, &slow)]).lengths.quantile(0.5));
    assert!(medians.is_sorted_by(|a, b| a < b) && medians[3] > 1.3 * medians[0], "{medians:?}");
}

#[test]
fn a_style_stored_in_format_1_opens_whole() {
    let stored = include_str!("styles/format-1.toml");
    assert_eq!(stored.parse::<Style>().unwrap().to_toml(), stored);
}
