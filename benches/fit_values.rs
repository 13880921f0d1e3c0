//! Rebuilds `config/language/values.txt`: `cargo test --no-default-features --bench fit_values -- ACTS.csv`.
//!
//! Softmax regression by AdaGrad, fitted twice: once to find the features that matter, and again on those alone.

mod meetings;

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;

use meetings::{Act, CLASSES, HELD_OUT};
use shotcaller::story::language::{Model, Words};

/// Left out of a trial fit, whose score is the one to go by when changing features or settings.
const TUNING: [&str; 7] = ["ES2003", "ES2007", "ES2015", "IS1002", "IS1006", "TS3004", "TS3009"];
/// Macro F1 counts each class alike, so the rare ones weigh more.
const CLASS_WEIGHTS: [f64; 4] = [1.0, 1.0, 1.5, 1.9];
/// A dramatic line is seen this many times a pass, as meetings hold few like it.
const DRAMA_COPIES: usize = 8;
/// A feature or word must occur this often to be kept.
const RAREST: u32 = 3;
const MOST_FEATURES: usize = 6000;
const PASSES: usize = 8;
const STEP: f64 = 0.06;
/// Pulls a weight towards zero once a pass, however common its feature.
const RIDGE: f64 = 8.0;
/// Weights are stored in this many steps to one unit of log odds.
const SCALE: f64 = 40.0;

const HEADER: &str = "\
# Weights for the communicative value of an English sentence. Written by benches/fit_values.rs; do not edit.
# Derived from the dialogue acts of the AMI Meeting Corpus, labelled by the AMI consortium: Carletta et al., \"The AMI
# Meeting Corpus: A Pre-announcement\", MLMI 2005. Licence: CC BY 4.0, https://creativecommons.org/licenses/by/4.0/
# Also fitted on the model-labelled lines of benches/dramatic_lines.txt.
# A line holds a feature, a tab, and its weights for question, moral and order. A word alone is only known as English.
";

/// A class and a text.
type Sample<'a> = (usize, &'a str);

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args().skip(1).find(|arg| arg != "--bench").ok_or("give the path of dialogue_acts.csv")?;
    let mut acts: Vec<Act> = meetings::read(Path::new(&path))?;
    acts.retain(|act| !act.is_in(&HELD_OUT));
    let drama = dramatic_lines()?;

    let fifth = |left_out: bool| drama.iter().enumerate().filter(move |(index, _)| (index % 5 == 0) == left_out);
    let trial = fit(acts.iter().filter(|act| !act.is_in(&TUNING)), fifth(false).map(|(_, &line)| line));
    let trial: Model = trial.parse()?;
    let guess = |text: &str| meetings::class_of(trial.values(text));
    meetings::macro_f1("tuning meetings", acts.iter().filter(|act| act.is_in(&TUNING)), guess);
    let missed: Vec<_> =
        fifth(true).filter(|(_, line)| guess(line.1) != Some(line.0)).map(|(_, line)| line.1).collect();
    println!("missed {} of {} dramatic lines left out: {missed:?}", missed.len(), fifth(true).count());

    let text = fit(acts.iter(), drama.iter().copied());
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("config/language/values.txt");
    std::fs::write(&file, &text)?;
    println!("wrote {} bytes to {}", text.len(), file.display());
    Ok(())
}

fn dramatic_lines() -> Result<Vec<Sample<'static>>, String> {
    let mut samples = Vec::new();
    for row in include_str!("dramatic_lines.txt").lines().filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let labelled = row.split_once(": ");
        let known = labelled.and_then(|(label, lines)| Some((CLASSES.iter().position(|&c| c == label)?, lines)));
        let (class, lines) = known.ok_or_else(|| format!("no class in {row:?}"))?;
        samples.extend(lines.split(" | ").map(|line| (class, line)));
    }
    Ok(samples)
}

/// The text of a model's file.
fn fit<'a>(acts: impl Iterator<Item = &'a Act>, drama: impl Iterator<Item = Sample<'a>>) -> String {
    let acts = acts.filter_map(|act| Some((act.class()?, act.text.as_str())));
    let samples = acts.chain(drama.flat_map(|line| std::iter::repeat_n(line, DRAMA_COPIES)));
    let (mut ids, mut counts, mut rows) = (BTreeMap::<String, usize>::new(), Vec::new(), Vec::new());
    for (class, words) in samples.map(|(class, text)| (class, Words::new(text))).filter(|(_, w)| !w.is_empty()) {
        let mut features = Vec::new();
        words.features(|parts| {
            let id = *ids.entry(parts.join(" ")).or_insert(counts.len());
            counts.resize(ids.len(), 0);
            counts[id] += 1;
            features.push(id);
        });
        rows.push((class, features));
    }

    let mut kept: Vec<bool> = counts.iter().map(|&count| count >= RAREST).collect();
    let first = regress(&mut rows, &counts, &kept);
    let worth = |id: usize| first[id].iter().map(|weight| weight * weight).sum::<f64>() * f64::from(counts[id]).sqrt();
    let mut ranked: Vec<usize> = (0..counts.len()).collect();
    ranked.sort_by(|&a, &b| worth(b).total_cmp(&worth(a)));
    ranked.iter().skip(MOST_FEATURES).for_each(|&id| kept[id] = false);
    let weights = regress(&mut rows, &counts, &kept);

    let mut text = format!("{HEADER}{}\n", Model::FORMAT);
    for (name, &id) in &ids {
        let [question, moral, order] =
            [1, 2, 3].map(|class| ((weights[id][class] - weights[id][0]) * SCALE).round() as i16);
        if kept[id] {
            text += &format!("{name}\t{question} {moral} {order}\n");
        } else if counts[id] >= RAREST && name.bytes().all(|byte| byte.is_ascii_lowercase()) {
            text += &format!("{name}\n");
        }
    }
    text
}

/// A weight for each feature and class. Features that are not kept are dropped from the rows.
fn regress(rows: &mut [(usize, Vec<usize>)], counts: &[u32], kept: &[bool]) -> Vec<[f64; 4]> {
    let (mut weights, mut squares) = (vec![[0.0; 4]; counts.len()], vec![[0.1; 4]; counts.len()]);
    let mut random = fastrand::Rng::with_seed(1);
    rows.iter_mut().for_each(|(_, features)| features.retain(|&id| kept[id]));
    for _ in 0..PASSES {
        random.shuffle(rows);
        for (label, features) in rows.iter() {
            let scores = [0, 1, 2, 3].map(|class| features.iter().map(|&id| weights[id][class]).sum::<f64>());
            let top = scores.into_iter().fold(f64::MIN, f64::max);
            let odds = scores.map(|score| (score - top).exp());
            let total: f64 = odds.iter().sum();
            for (class, odds) in odds.into_iter().enumerate() {
                let error = CLASS_WEIGHTS[*label] * (odds / total - f64::from(class == *label));
                for &id in features {
                    let slope = error + RIDGE * weights[id][class] / f64::from(counts[id]);
                    squares[id][class] += slope * slope;
                    weights[id][class] -= STEP * slope / f64::sqrt(squares[id][class]);
                }
            }
        }
    }
    weights
}
