//! What it costs to infer a line's value and addressee: `cargo bench --bench inference`.

use std::hint::black_box;
use std::time::Instant;

use glam::DVec3;
use shotcaller::story::{Story, language};
use shotcaller::time::{Time, secs};
use shotcaller::wire;

#[derive(serde::Deserialize)]
struct Act {
    text: String,
}

/// Microseconds a call, at best of several rounds, so that a busy machine matters less.
fn micros(calls: usize, mut call: impl FnMut(usize)) -> f64 {
    let round = |_| {
        let began = Instant::now();
        (0..calls).for_each(&mut call);
        began.elapsed().as_secs_f64() * 1e6 / calls as f64
    };
    (0..9).map(round).fold(f64::MAX, f64::min)
}

fn main() {
    let rows = csv::Reader::from_path("../shared/data/meetings/dialogue_acts.csv").unwrap().into_deserialize();
    let acts: Vec<Act> = rows.take(2000).map(Result::unwrap).collect();
    let file = include_str!("../config/language/values.txt");
    println!("loading: {:.0} us", micros(1, |_| drop(black_box(file.parse::<language::Model>()))));
    let per_line = micros(acts.len(), |index| drop(black_box(language::values(&acts[index].text))));
    println!("values: {per_line:.2} us a line");

    let cases = [("no text", "", false), ("positions", "", true), ("a name", "Get down, player 3!", false)];
    for ((title, text, placed), size) in cases.into_iter().flat_map(|case| [(case, 4), (case, 1000)]) {
        let mut story = Story::default();
        let join =
            |index| story.stage.cast.join(&format!("player_{index}"), Time::ZERO, true, u16::MAX, Time::LONG_AGO);
        let ids: Vec<_> = (0..size).map(join).map(|(id, _)| id).collect();
        for &id in ids.iter().filter(|_| placed) {
            let feet = DVec3::new((id.0 % 32).into(), 0.0, (id.0 / 32).into());
            story.stage.cast[id].last_known = (Some(feet), Some(DVec3::X));
        }
        let (line, mut at) = (wire::Line { text: text.into(), duration: Some(1.0), ..Default::default() }, Time::ZERO);
        let per_line = micros(200, |index| {
            at = at + secs(1.0);
            story.talk.forget(at);
            story.hear(at, at, ids[index % 3], &line);
        });
        println!("hearing a line with {title}, cast of {size}: {per_line:.3} us");
    }
}
