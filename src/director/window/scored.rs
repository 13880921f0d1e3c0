//! The scores that the decoder asks of a window.

use super::Window;
use super::family::{Family, WITHOUT};
use crate::director::quotas::Filter;
use crate::story::{Pair, Subject};
use crate::style::{Heard, Link, Links, Role, Rules, SHOTS, Scorer, State};
use crate::time::Time;
use crate::viterbi::{Held, Lattice, Scores};

/// A window as the decoder sees it.
pub struct Scored<'a> {
    pub window: &'a Window,
    pub scorer: &'a Scorer,
    pub links: &'a Links,
    pub rules: Rules,
    pub seed: u64,
    pub min: Time,
    /// Whether the scene ends where the window does.
    pub closed: bool,
    pub held: Option<Held>,
    /// What each of the problem's counters counts.
    pub filters: &'a [Filter],
}

impl Lattice for Scored<'_> {
    #[inline(always)]
    fn edges(&self) -> &[Time] {
        &self.window.edges
    }

    #[inline(always)]
    fn family(&self, beat: usize) -> usize {
        self.window.beats[beat].family as usize
    }

    #[inline(always)]
    fn entry(&self, index: usize) -> Scores {
        let (beat, family) = (&self.window.beats[index], &self.window.families[self.family(index)]);
        let mut speech = [0; 2];
        for voice in self.window.voices_of(beat) {
            Role::played_by(voice.actor, &family.pair).inspect(|&role| speech[role as usize] = voice.speech);
        }
        let whim = self.scorer.whim(self.seed, self.window.edges[index]);
        family.entry + *whim + self.scorer.arrival(beat.foresight, speech) + beat.timing
    }

    #[inline(always)]
    fn emission(&self, index: usize, family: usize) -> Scores {
        let (beat, Family { pair, until, star, .. }) = (&self.window.beats[index], &self.window.families[family]);
        let (mut heard, mut attention) = (Heard::Nobody, star.map(|star| beat.quiet[usize::from(star)]));
        for voice in self.window.voices_of(beat) {
            let role = Role::played_by(voice.actor, pair);
            role.inspect(|&role| attention[role as usize] = voice.attention);
            voice.saying.inspect(|&(value, audience)| heard = heard.and(role, value, audience));
        }
        let mut scores = self.scorer.emission(heard, beat.reaction, attention);
        if let Some((lit, score)) = beat.spotlight {
            scores += spotlit(lit, pair) * score;
        }
        scores = scores * beat.seconds;
        for role in 0..2 {
            if self.window.edges[index + 1] > until[role] {
                scores += WITHOUT[role];
            }
        }
        scores
    }

    #[inline(always)]
    fn moves(&self, from: usize, to: usize) -> &[Scores] {
        let families = &self.window.families;
        let link = if from == to { Link::SAME } else { Link::between(&families[from].pair, &families[to].pair) };
        self.links.table(self.rules, link)
    }

    #[inline(always)]
    fn first_move(&self, to: usize) -> Scores {
        match self.held {
            Some(held) => self.moves(held.family, to)[held.state] + self.window.families[to].from_held,
            None => self.scorer.opening,
        }
    }

    #[inline(always)]
    fn length(&self, span: Time) -> f32 {
        self.scorer.length(span)
    }

    #[inline(always)]
    fn last_length(&self, span: Time) -> f32 {
        self.scorer.last_length(span, self.min, self.closed)
    }

    #[inline(always)]
    fn ending(&self, _: usize) -> Scores {
        if self.closed { self.scorer.ending } else { Scores::ZERO }
    }

    fn counted(&self, counter: usize, family: usize) -> u32 {
        self.filters[counter].states(&self.window.families[family].pair)
    }
}

/// 1 for each of a pair's shots that features this subject.
#[cold]
fn spotlit(subject: Subject, pair: &Pair) -> Scores {
    Scores::from_fn(|lane| f32::from(lane < SHOTS && State(lane).subject(pair) == Some(subject)))
}
