//! What can be told from a line's words.

use super::Value;

/// Seconds that it takes to say this.
pub fn speaking_time(text: &str) -> f64 {
    0.4 + text.chars().count() as f64 / 15.0
}

/// Each stretch of one value, with the share of the speaking time that has passed when it ends.
pub fn values(_text: &str) -> Vec<(f64, Value)> {
    vec![(1.0, Value::Neutral)]
}
