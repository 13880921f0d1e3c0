//! Guesses whom a line is for.

use super::{ActorId, Story};
use crate::time::Time;

/// Whether a name in `to` means the whole room.
pub fn is_everyone(name: &str) -> bool {
    ["all", "everyone", "everybody"].iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// The other side of the exchange. It is one of the `stated` addressees, if there are any.
pub fn guess(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId], _text: &str) -> Option<ActorId> {
    let eligible = |&id: &ActorId| {
        id != speaker && story.stage.cast[id].present_at(at) && (stated.is_empty() || stated.contains(&id))
    };
    story.talk.floor.into_iter().flatten().chain(stated.iter().copied()).find(eligible)
}
