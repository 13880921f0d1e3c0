//! What can be told from a line's words.

mod model;
mod sentences;
mod words;

pub use model::{BadModel, Model};
pub(super) use sentences::clauses;
pub use sentences::speaking_time;
pub use words::{Words, is_backchannel};
pub(super) use words::{is_form_of_address, may_follow_name, may_precede_name};

use super::Value;

/// Each stretch of one value, with the share of the speaking time that has passed when it ends.
/// There is at least one, and the last share is exactly 1.
///
/// ```
/// use shotcaller::story::{Value, language};
///
/// let values = language::values("Where is she? Tell me!").into_iter().map(|(_, value)| value);
/// assert!(values.eq([Value::Question, Value::MoralOrder]));
/// ```
pub fn values(text: &str) -> impl IntoIterator<Item = (f64, Value)> + use<> {
    Model::built_in().values(text)
}
