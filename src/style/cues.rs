//! The situations in which a style counts who is shown and where cuts fall. Each maps a moment to a cell of a table.
//!
//! Stored styles hold counts by these cells, so changing one changes the style format.

use crate::story::Moment;
use crate::time::{Time, secs};

/// Cells of [`speech`].
pub const SPEECH: usize = 64;
/// Cells of [`attention`].
pub const ATTENTION: usize = 2 * SPEECH;
/// Cells of [`company`].
pub const COMPANY: usize = 16 * COMPANIES;
/// How many cells of [`company`] in a row are for the same person and the same speech of their own.
pub const COMPANIES: usize = 16;
/// Cells of [`pause`].
pub const PAUSE: usize = 81;
/// Cells of [`nearness`].
pub const NEARNESS: usize = 13;
/// Cells of [`handover`].
pub const HANDOVER: usize = 25;

/// How far ahead the lines are known, for each of a style's three sets of tables.
pub const FORESIGHTS: [Time; 3] = [Time::ZERO, secs(1.0), secs(2.0)];

/// The set of tables for knowing this far ahead.
#[inline(always)]
pub fn foresight(known: Time) -> usize {
    usize::from(known >= secs(0.5)) + usize::from(known >= secs(1.5))
}

/// How many of `steps` the speech in these bits reaches.
#[inline(always)]
fn level<const STEPS: usize>(speech: u32, first: u32, bits: u32, steps: [u32; STEPS]) -> usize {
    let spoken = (speech >> first & ((1 << bits) - 1)).count_ones();
    // Two bits for each count, which the compiler works out.
    let levels: u32 = steps.iter().map(|&step| 0x5555_5555 << (2 * step)).sum();
    (levels >> (2 * spoken) & 3) as usize
}

/// How much one person speaks just before, around and just after the moment: four levels each.
#[inline(always)]
pub fn speech(speech: u32) -> usize {
    level(speech, 0, 12, [1, 5, 10]) * 16 + level(speech, 12, 8, [1, 4, 7]) * 4 + level(speech, 20, 12, [1, 5, 10])
}

/// A cell of [`speech`], told apart for the star.
#[inline(always)]
pub fn attention(speech: usize, star: bool) -> usize {
    usize::from(star) * SPEECH + speech
}

/// Whether one person speaks at all in the three stretches of [`speech`], and whether anyone else does. It is told
/// apart for the star, and for an exchange that is plainly between two, where a silent face must be the listener's.
#[inline(always)]
pub fn company(own: u32, others: u32, star: bool, duet: bool) -> usize {
    let outline = |speech| level(speech, 0, 12, [1]) * 4 + level(speech, 12, 8, [1]) * 2 + level(speech, 20, 12, [1]);
    (usize::from(star) * 8 + outline(own)) * COMPANIES + outline(others) * 2 + usize::from(duet)
}

/// How much anyone speaks in four stretches across the moment: three levels each.
#[inline(always)]
pub fn pause(moment: &Moment) -> usize {
    let speech = moment.anyone;
    level(speech, 0, 12, [1, 8]) * 27
        + level(speech, 12, 4, [1, 4]) * 9
        + level(speech, 16, 4, [1, 4]) * 3
        + level(speech, 20, 12, [1, 8])
}

/// How long ago something was, in quarter seconds from 1.5 s ahead to 1.5 s back. The last cell is for further off.
#[inline(always)]
pub fn nearness(since: Option<Time>) -> usize {
    let from_first = since.map_or(-1, |since| (since + secs(1.5) - Time::TICK).0);
    (from_first as u64 / 250_000).min(NEARNESS as u64 - 1) as usize
}

/// How sharply one voice falls away across the moment, and how sharply one rises: five levels each.
#[inline(always)]
pub fn handover(moment: &Moment) -> usize {
    let (mut fall, mut rise) = (0, 0);
    for voice in &moment.voices {
        let change = (voice.speech >> 16).count_ones() as i32 - (voice.speech & 0xffff).count_ones() as i32;
        (fall, rise) = (fall.max(-change), rise.max(change));
    }
    let level = |change: i32| usize::from(change > 0) + (change as usize / 4).min(3);
    level(fall) * 5 + level(rise)
}
