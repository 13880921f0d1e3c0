//! The talk around one instant, boiled down to a few bits per voice.

use arrayvec::ArrayVec;

use super::{ActorId, Line, Talk};
use crate::time::{Time, secs};

/// One bit of [`Voice::speech`] lasts 2^17 microseconds, about an eighth of a second.
const BIT_SHIFT: u32 = 17;
/// How far a moment reaches each way: sixteen bits.
const REACH: Time = Time(16 << BIT_SHIFT);
/// How long before an action a shot should be on it.
const ANTICIPATION: Time = secs(0.8);
/// A prop that is spoken of gets a look of this length, and the rest of the line is its speaker's.
const INSERT: Time = secs(2.0);
/// In a crowd, only this many lines are followed at once: those that go on longest.
const MOST_LINES: usize = 24;

/// When one person speaks, around an instant.
#[derive(Clone, Copy, Debug)]
pub struct Voice<'a> {
    /// A bit for each eighth of a second; bit 16 begins at the instant.
    pub speech: u32,
    /// Their line at the instant, or else their nearest.
    pub line: &'a Line,
}

impl Voice<'_> {
    /// Whose it is.
    #[inline(always)]
    pub fn actor(&self) -> ActorId {
        self.line.speaker
    }
}

/// The two seconds either side of an instant.
#[derive(Debug, Default)]
pub struct Moment<'a> {
    /// The instant.
    pub time: Time,
    /// Everyone who speaks within reach.
    pub voices: ArrayVec<Voice<'a>, MOST_LINES>,
    /// When any of them does, as [`Voice::speech`].
    pub anyone: u32,
    /// When more than one does.
    overlap: u32,
    /// How long ago the nearest change of speaker was; negative if it is still to come.
    pub since_turn: Option<Time>,
    /// How long ago the nearest end of a line was; negative if it is still to come.
    pub since_end: Option<Time>,
    /// The line or action that calls loudest for a shot.
    pub spotlight: Option<&'a Line>,
}

/// Reads the talk at a rising series of times.
pub struct Sweep<'a> {
    talk: &'a Talk,
    next: usize,
    near: ArrayVec<&'a Line, { MOST_LINES + 1 }>,
    /// When a line next comes into reach or goes out of it.
    changes: Time,
    moment: Moment<'a>,
}

impl<'a> Sweep<'a> {
    /// A sweep from the start of what is remembered.
    pub fn new(talk: &'a Talk) -> Self {
        Self { talk, next: 0, near: ArrayVec::new(), changes: Time::LONG_AGO, moment: Moment::default() }
    }

    /// The moment at `time`, to someone who knows the scene as far as `horizon`.
    #[inline(always)]
    pub fn at(&mut self, time: Time, horizon: Time) -> &Moment<'a> {
        if time >= self.changes {
            self.gather(time);
        }
        let moment = &mut self.moment;
        moment.voices.clear();
        (moment.anyone, moment.overlap) = (0, 0);
        (moment.time, moment.since_turn, moment.since_end, moment.spotlight) = (time, None, None, None);
        let bit = |edge: Time| (((edge - time + REACH).0 + (1 << (BIT_SHIFT - 1))) >> BIT_SHIFT).clamp(0, 32);
        for &line in self.near.iter().filter(|line| line.believed <= horizon) {
            if let Some((_, weight)) = line.spotlight.filter(|&(_, weight)| weight > 0.0 || !line.spoken) {
                let from = if line.spoken { line.start } else { line.start - ANTICIPATION };
                let until = if line.spoken { line.end.min(line.start + INSERT) } else { line.end };
                let louder =
                    moment.spotlight.and_then(|other| other.spotlight).is_none_or(|(_, other)| weight >= other);
                if from <= time && time < until && louder {
                    moment.spotlight = Some(line);
                }
            }
            if !line.spoken {
                continue;
            }
            if line.takes_turn {
                keep_nearest(&mut moment.since_turn, time - line.start);
            }
            keep_nearest(&mut moment.since_end, time - line.end);
            let speech = ((1u64 << bit(line.end)) - (1u64 << bit(line.start))) as u32;
            match moment.voices.iter_mut().find(|voice| voice.actor() == line.speaker) {
                Some(voice) => {
                    voice.speech |= speech;
                    if voice.line.end <= time {
                        voice.line = line;
                    }
                }
                None => moment.voices.push(Voice { speech, line }),
            }
        }
        for voice in &moment.voices {
            moment.overlap |= moment.anyone & voice.speech;
            moment.anyone |= voice.speech;
        }
        moment
    }

    #[inline(always)]
    fn gather(&mut self, time: Time) {
        self.near.retain(|line| line.end > time - REACH);
        while let Some(line) = self.talk.lines.get(self.next).filter(|line| line.start < time + REACH) {
            self.next += 1;
            if line.end > time - REACH {
                self.near.push(line);
            }
            if self.near.len() > MOST_LINES {
                let soonest_over = (0..self.near.len()).min_by_key(|&index| self.near[index].end);
                self.near.remove(soonest_over.unwrap_or(0));
            }
        }
        let comes = self.talk.lines.get(self.next).map_or(Time::NEVER, |line| line.start - REACH);
        self.changes = self.near.iter().fold(comes, |soonest, line| soonest.min(line.end + REACH));
    }
}

#[inline(always)]
fn keep_nearest(nearest: &mut Option<Time>, since: Time) {
    if nearest.is_none_or(|other| since.0.abs() < other.0.abs()) {
        *nearest = Some(since);
    }
}

impl<'a> Moment<'a> {
    /// When someone speaks other than the person whose [`Voice::speech`] this is.
    #[inline(always)]
    pub fn others(&self, own: u32) -> u32 {
        self.overlap | self.anyone & !own
    }

    /// The lines being spoken at the instant.
    #[inline(always)]
    pub fn speaking(&self) -> impl Iterator<Item = &'a Line> {
        self.voices.iter().map(|voice| voice.line).filter(|line| line.start <= self.time && self.time < line.end)
    }
}
