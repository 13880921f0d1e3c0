//! Guesses whom a line is for.

use glam::DVec3;

use super::calls::called;
use super::{ActorId, Story};
use crate::time::Time;

/// Metres beyond which only the person whom the talk points to is a candidate.
const EARSHOT: f64 = 15.0;
/// Metres between two people in conversation, assumed when one has no position.
const USUAL_DISTANCE: f64 = 2.0;

/// Whether a name in `to` means the whole room.
pub fn is_everyone(name: &str) -> bool {
    ["all", "everyone", "everybody"].iter().any(|word| name.eq_ignore_ascii_case(word))
}

/// Whom the line singles out: its one `stated` addressee, or whom its text calls by name.
#[inline]
pub fn named(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId], text: &str) -> Option<ActorId> {
    match stated {
        [_] => candidates(story, at, speaker, stated).next(),
        _ if text.is_empty() => None,
        _ => called(&story.stage.cast, candidates(story, at, speaker, stated), text),
    }
}

/// The other side of the exchange, when nobody is [`named`]. It is one of the `stated` addressees, if there are any.
#[inline]
pub fn guess(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId], text: &str) -> Option<ActorId> {
    let (cast, talk) = (&story.stage.cast, &story.talk);
    let eligible =
        |&id: &ActorId| id != speaker && cast[id].present_at(at) && (stated.is_empty() || stated.contains(&id));
    let recent = if text.is_empty() { None } else { talk.remarks.likeliest(speaker, at, eligible) };
    let expected = recent.or_else(|| talk.floor.into_iter().flatten().chain(stated.iter().copied()).find(eligible));
    if cast[speaker].last_known.0.is_none() {
        return expected;
    }
    best_placed(story, speaker, candidates(story, at, speaker, stated), expected).or(expected)
}

/// Those on stage among the `stated` addressees or, if there are none, among the whole cast.
fn candidates(story: &Story, at: Time, speaker: ActorId, stated: &[ActorId]) -> impl Iterator<Item = ActorId> {
    let cast = &story.stage.cast;
    let anyone = cast.iter().map(|(id, _)| id).take(if stated.is_empty() { usize::MAX } else { 0 });
    stated.iter().copied().chain(anyone).filter(move |&id| id != speaker && cast[id].present_at(at))
}

/// Whoever is best by facing and distance, with a head start for the `expected` one.
fn best_placed(
    story: &Story,
    speaker: ActorId,
    candidates: impl Iterator<Item = ActorId>,
    expected: Option<ActorId>,
) -> Option<ActorId> {
    let cast = &story.stage.cast;
    let (position, facing) = cast[speaker].last_known;
    let (position, facing) = (position?, facing.unwrap_or(DVec3::ZERO));
    // Up to 2 for being near, halved at 4 m; up to 2 for being faced, halved at 33 degrees; 1 for being expected.
    let score = |distance: f64, cosine: f64| 2.0 / (1.0 + distance / 4.0) + 2.0 * cosine.max(0.0).powi(4);
    let scored = candidates.filter_map(|id| {
        let is_expected = Some(id) == expected;
        let Some(other) = cast[id].last_known.0 else {
            return is_expected.then(|| (score(USUAL_DISTANCE, 0.0) + 1.0, id));
        };
        let offset = other - position;
        (is_expected || offset.length_squared() <= EARSHOT * EARSHOT).then(|| {
            let distance = offset.length().max(1e-6);
            (score(distance, offset.dot(facing) / distance) + f64::from(is_expected), id)
        })
    });
    scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|(_, id)| id)
}
