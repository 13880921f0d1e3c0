//! When a listener may be shown in place of the speaker.
//!
//! A style's bonus for listeners is spent as the turn passes, where editors spend theirs and it costs least. Left
//! at that, a monologue could tip over to its listener, and a quick exchange to whoever has just stopped talking.

use super::draw;
use crate::story::{Line, Moment, Turn};
use crate::time::{Time, secs};

/// A speech is in slots of 2^22 microseconds, about four seconds. One in this many is drawn for a look away. It is
/// never the first, so two such slots never meet.
const SLOTS: u64 = 5;
const SLOT_SHIFT: u32 = 22;
/// A speech has gone on long enough to want a look at its listener.
const LONG: Time = secs(20.0);
/// How far a cut may come ahead of a change of speaker, and behind it, beside a line that is not a quick one.
const LAP: (Time, Time) = (secs(0.6), secs(1.4));
/// After this many quick turns in a row, the edit keeps up with the speaker.
const RALLY: u32 = 6;
/// How a listener stands to the speaker: losing, winning only with a well-timed cut, and winning outright.
const BEHIND: f32 = 0.85;
const LEVEL: f32 = 1.05;
const AHEAD: f32 = 1.25;

/// What a second of showing no speaker earns.
#[derive(Clone, Copy, Debug)]
pub struct Reaction {
    bonus: f32,
    /// The most that a listener can earn, with the bonus.
    ceiling: f32,
    /// Whether this slot was drawn for a look away.
    pub(super) drawn: bool,
}

impl Reaction {
    /// For when nobody is speaking.
    pub const NONE: Self = Self { bonus: 0.0, ceiling: f32::MAX, drawn: false };

    /// For a moment in a line, given the style's bonus and the attention due to the speaker.
    #[inline(always)]
    pub fn to(line: &Line, moment: &Moment, seed: u64, bonus: f32, speaker: f32) -> Self {
        let Turn { began, rally, .. } = line.turn;
        let held = (moment.time - began).max(Time::ZERO);
        let slot = ((began.0 >> SLOT_SHIFT) + (held.0 >> SLOT_SHIFT)) as u64;
        let drawn = slot % SLOTS == 1 + draw(seed ^ (slot / SLOTS)) as u64 % (SLOTS - 1);
        let near = |(ahead, behind)| {
            held < behind || moment.since_turn.is_some_and(|since| since < behind && since + ahead > Time::ZERO)
        };
        let (bonus, ceiling) = match () {
            () if bonus <= 0.0 => (bonus, f32::MAX),
            () if held < Turn::QUICK && rally >= RALLY => (bonus, BEHIND * speaker),
            () if drawn && held > LONG => (f32::MAX, AHEAD * speaker),
            () if drawn || line.end - line.start < Turn::QUICK && near((Turn::QUICK, Turn::QUICK)) => (bonus, f32::MAX),
            () if near(LAP) => (bonus, LEVEL * speaker),
            () => (bonus, BEHIND * speaker),
        };
        Self { bonus, ceiling, drawn }
    }

    /// What it adds to the attention due to a listener.
    #[inline(always)]
    pub(super) fn lift(self, listener: f32) -> f32 {
        (self.ceiling - listener).min(self.bonus)
    }
}
