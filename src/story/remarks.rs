//! The last few things said, to tell who will be answered.

use std::collections::VecDeque;

use smallvec::SmallVec;

use super::{ActorId, language};
use crate::time::Time;

/// What is remembered of a line.
#[derive(Clone, Copy)]
pub struct Remark {
    speaker: ActorId,
    named: Option<ActorId>,
    end: Time,
    /// How strongly it draws a reply: about one for each word.
    pull: f32,
    /// Whether it was only such as "yeah".
    pub backchannel: bool,
}

impl Remark {
    /// Words beyond this many draw no more.
    const FULL: f32 = 8.0;
    const BACKCHANNEL_PULL: f32 = 0.7;

    /// Sums up a line. Its `duration` stands in for its words if it has no text.
    #[inline]
    pub fn new(speaker: ActorId, named: Option<ActorId>, text: &str, end: Time, duration: Time) -> Self {
        let backchannel = !text.is_empty() && language::is_backchannel(text);
        // Five bytes are about a word, in scripts without spaces too.
        let words = if text.is_empty() { duration.secs() as f32 * 3.0 } else { text.len() as f32 / 5.0 };
        let asks = text.ends_with(['?', '？', '؟']);
        let pull = words.clamp(1.0, Self::FULL) * if asks { 2.0 } else { 1.0 };
        Self { speaker, named, end, pull: if backchannel { Self::BACKCHANNEL_PULL } else { pull }, backchannel }
    }
}

/// The latest remarks, oldest first.
#[derive(Default)]
pub struct Remarks(VecDeque<Remark>);

impl Remarks {
    const KEPT: usize = 16;
    /// How much more a remark draws a reply from the person whom it named.
    const NAMED_PULL: f32 = 8.0;

    /// Remembers one more.
    #[inline]
    pub fn add(&mut self, remark: Remark) {
        if self.0.len() == Self::KEPT {
            self.0.pop_front();
        }
        self.0.push_back(remark);
    }

    /// Notes that someone stopped sooner than expected.
    pub fn cut_short(&mut self, speaker: ActorId, at: Time) {
        if let Some(remark) = self.0.iter_mut().rfind(|remark| remark.speaker == speaker) {
            remark.end = remark.end.min(at);
        }
    }

    /// Whether someone else is still saying something of substance.
    pub fn talked_over(&self, speaker: ActorId, at: Time) -> bool {
        self.0.iter().any(|remark| remark.speaker != speaker && !remark.backchannel && remark.end > at)
    }

    /// Whom the speaker named, if they have held the floor since; otherwise who has said most, most lately.
    pub fn likeliest(&self, speaker: ActorId, at: Time, eligible: impl Fn(&ActorId) -> bool) -> Option<ActorId> {
        let own = self.0.iter().rev().take_while(|remark| remark.speaker == speaker || remark.backchannel);
        let kept = own.filter(|remark| remark.speaker == speaker).find_map(|remark| remark.named);
        kept.filter(&eligible).or_else(|| {
            let mut totals = SmallVec::<[(ActorId, f32); Self::KEPT]>::new();
            for remark in self.0.iter().filter(|remark| eligible(&remark.speaker)) {
                let fading = 1.0 + (at - remark.end).secs().max(0.0) as f32;
                let boost = if remark.named == Some(speaker) { Self::NAMED_PULL } else { 1.0 };
                let pull = remark.pull * boost / (fading * fading);
                match totals.iter_mut().find(|(id, _)| *id == remark.speaker) {
                    Some((_, total)) => *total += pull,
                    None => totals.push((remark.speaker, pull)),
                }
            }
            totals.into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
        })
    }
}
