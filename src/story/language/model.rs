//! A linear model from a sentence's features to its value.
//!
//! Each feature adds a weight to question, moral and order. Narration scores zero, and the highest score wins.
//! The weights are whole numbers, so that every machine agrees.

use std::sync::LazyLock;

use foldhash::HashMap;
use smallvec::SmallVec;

use super::Words;
use super::sentences::{Sentence, sentences};
use crate::story::Value;

/// Weights by the hash of a feature's name.
pub struct Model(HashMap<u64, [i16; 3]>);

/// Why a text is not a model.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadModel {
    /// It does not begin with [`Model::FORMAT`].
    #[error("expected {:?} after the comments", Model::FORMAT)]
    Format,
    /// This line, counted from 1, does not hold three weights.
    #[error("line {0}: expected three whole numbers after the tab")]
    Weights(usize),
}

impl Model {
    /// The line that opens a model's file, after any comments.
    pub const FORMAT: &str = "format 1";

    /// The model in `config/language/values.txt`, read at first use.
    pub fn built_in() -> &'static Self {
        static MODEL: LazyLock<Model> = LazyLock::new(|| {
            include_str!("../../../config/language/values.txt").parse().expect("the built-in model is valid")
        });
        &MODEL
    }

    /// What [`values`](super::values) gives, by this model.
    pub fn values(&self, text: &str) -> SmallVec<[(f64, Value); 4]> {
        let (mut stretches, mut elapsed) = (SmallVec::<[(f64, Value); 4]>::new(), 0.0);
        for sentence in sentences(text) {
            let value = self.value(&sentence);
            elapsed += sentence.seconds();
            match stretches.last_mut() {
                Some((end, last)) if *last == value => *end = elapsed,
                _ => stretches.push((elapsed, value)),
            }
        }
        for (end, _) in &mut stretches {
            *end /= elapsed;
        }
        stretches
    }

    fn value(&self, sentence: &Sentence) -> Value {
        if sentence.asks {
            return Value::Question;
        }
        let words = Words::new(sentence.text);
        if words.is_empty() || words.is_greeting() || !words.is_english(|word| self.0.contains_key(&key(&[word]))) {
            return Value::Neutral;
        }
        let mut scores = [0i64; 3];
        words.features(|feature| {
            for (score, &weight) in scores.iter_mut().zip(self.0.get(&key(feature)).into_iter().flatten()) {
                *score += i64::from(weight);
            }
        });
        let [question, moral, order] = scores;
        match question.max(moral).max(order) {
            ..=0 => Value::Narration,
            best if best == order => Value::MoralOrder,
            best if best == question => Value::Question,
            _ if words.is_personal() => Value::MoralPersonal,
            _ => Value::MoralGeneral,
        }
    }
}

impl std::str::FromStr for Model {
    type Err = BadModel;

    fn from_str(text: &str) -> Result<Self, BadModel> {
        let mut lines = (1..).zip(text.lines()).skip_while(|(_, line)| line.starts_with('#'));
        if lines.next().is_none_or(|(_, line)| line != Self::FORMAT) {
            return Err(BadModel::Format);
        }
        let entries = lines.map(|(number, line)| {
            let (name, weights) = line.split_once('\t').unwrap_or((line, "0 0 0"));
            let mut weights = weights.split(' ').map(str::parse);
            match std::array::from_fn(|_| weights.next()) {
                [Some(Ok(question)), Some(Ok(moral)), Some(Ok(order)), None] => {
                    Ok((key(&[name]), [question, moral, order]))
                }
                _ => Err(BadModel::Weights(number)),
            }
        });
        entries.collect::<Result<_, _>>().map(Self)
    }
}

/// FNV-1a of the parts with a space after each, so that a name hashes the same whole or in parts.
fn key(parts: &[&str]) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    parts.iter().fold(0xcbf2_9ce4_8422_2325, |hash, part| mix(part.bytes().fold(hash, mix), b' '))
}
