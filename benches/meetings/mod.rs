//! The AMI meetings' dialogue acts, and how values are scored on them.

use std::path::Path;

use serde::Deserialize;
use shotcaller::story::Value;

/// Groups of meetings that take no part in fitting or tuning the values.
pub const HELD_OUT: [&str; 8] = ["ES2005", "ES2009", "ES2013", "IS1000", "IS1004", "IS1009", "TS3007", "TS3011"];

/// The classes, in the order of their numbers.
pub const CLASSES: [&str; 4] = ["narration", "question", "moral", "order"];

/// The columns of a row that bear on its value.
#[derive(Deserialize)]
pub struct Act {
    meeting: String,
    act: String,
    pub text: String,
}

impl Act {
    pub fn is_in(&self, groups: &[&str]) -> bool {
        groups.iter().any(|group| self.meeting.starts_with(group))
    }

    pub fn class(&self) -> Option<usize> {
        match self.act.as_str() {
            "inf" => Some(0),
            "el.inf" | "el.ass" | "el.sug" | "el.und" => Some(1),
            "ass" => Some(2),
            "sug" => Some(3),
            _ => None,
        }
    }
}

pub fn read<Row: for<'a> Deserialize<'a>>(path: &Path) -> Result<Vec<Row>, String> {
    let rows = csv::Reader::from_path(path).and_then(|reader| reader.into_deserialize().collect());
    rows.map_err(|error| format!("{}: {error}", path.display()))
}

/// The class of the longest stretch. Neutral has none, so it is always a miss.
pub fn class_of(stretches: impl IntoIterator<Item = (f64, Value)>) -> Option<usize> {
    let mut start = 0.0;
    let lengths = stretches.into_iter().map(|(end, value)| (end - std::mem::replace(&mut start, end), value));
    match lengths.max_by(|a, b| a.0.total_cmp(&b.0))?.1 {
        Value::Narration => Some(0),
        Value::Question => Some(1),
        Value::MoralGeneral | Value::MoralPersonal => Some(2),
        Value::MoralOrder => Some(3),
        Value::Symbolic | Value::Neutral => None,
    }
}

/// Prints the F1 of each class over the acts that have one, and returns their mean.
pub fn macro_f1<'a>(title: &str, acts: impl Iterator<Item = &'a Act>, guess: impl Fn(&str) -> Option<usize>) -> f64 {
    let (mut right, mut labelled, mut guessed) = ([0u32; 4], [0u32; 4], [0u32; 4]);
    for (class, act) in acts.filter_map(|act| Some((act.class()?, act))) {
        labelled[class] += 1;
        if let Some(guess) = guess(&act.text) {
            guessed[guess] += 1;
            right[guess] += u32::from(guess == class);
        }
    }
    let f1 = [0, 1, 2, 3].map(|class| f64::from(2 * right[class]) / f64::from(labelled[class] + guessed[class]));
    let mean = f1.iter().sum::<f64>() / 4.0;
    println!("{title}: macro F1 {mean:.3} on {} acts; {CLASSES:?} {f1:.3?}", labelled.iter().sum::<u32>());
    mean
}
