//! The scores that the decoder asks of a window.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use super::family::{Family, WITHOUT};
use super::{Beat, Window};
use crate::director::plan::Span;
use crate::director::quotas::Filter;
use crate::director::scene::Scene;
use crate::director::settings::Settings;
use crate::story::Pair;
use crate::style::{Heard, Link, Links, Role, Rules, SHOTS, Scorer, State};
use crate::time::Time;
use crate::viterbi::{Counter, Decoder, Goal, Held, Lattice, Problem, Scores, Segment};

/// What one decode of a window is held to, beside the scene's settings.
#[derive(Clone)]
pub struct Terms {
    rules: Rules,
    seed: u64,
    /// Whether the scene ends where the window does.
    closed: bool,
    held: Option<Held>,
    pub counters: SmallVec<[Counter; 4]>,
    /// What each counter counts.
    filters: SmallVec<[Filter; 4]>,
}

impl Terms {
    pub fn new(scene: &Scene, span: Span, rules: Rules) -> Self {
        let (counters, filters) = Default::default();
        Self { rules, seed: scene.seed(), closed: span.end == scene.closes_at, held: span.held, counters, filters }
    }

    /// Bounds how many shots of a kind may start.
    pub fn count(&mut self, filter: Filter, goal: Goal, count: usize) {
        self.filters.push(filter);
        self.counters.push(Counter { goal, count });
    }
}

impl Window {
    /// Puts the best edit's cuts in `path`, and returns whether there is one.
    pub fn decode(&self, settings: &Settings, terms: &Terms, decoder: &mut Decoder, path: &mut Vec<Segment>) -> bool {
        let (min, max) = (settings.min, settings.longest());
        let scored = Scored { window: self, scorer: &settings.scorer, links: settings.links(), min, terms };
        decoder.decode(&scored, &Problem { min, max, held: terms.held, counters: &terms.counters }, path).is_some()
    }
}

/// A window as the decoder sees it.
struct Scored<'a> {
    window: &'a Window,
    scorer: &'a Scorer,
    links: &'a Links,
    min: Time,
    terms: &'a Terms,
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
        let (mut lead, mut support) = (0, 0);
        for voice in self.window.voices_of(beat) {
            lead = select_unpredictable(family.pair.lead == Some(voice.actor), voice.speech, lead);
            support = select_unpredictable(family.pair.support == Some(voice.actor), voice.speech, support);
        }
        let whim = self.scorer.whim(self.terms.seed, self.window.edges[index]);
        family.entry + *whim + self.scorer.arrival(beat.foresight, [lead, support]) + beat.timing
    }

    #[inline(always)]
    fn emission(&self, index: usize, family: usize) -> Scores {
        let (beat, Family { pair, until, star, .. }) = (&self.window.beats[index], &self.window.families[family]);
        let (mut lead, mut support) = (beat.quiet[usize::from(star[0])], beat.quiet[usize::from(star[1])]);
        let mut heard = Heard::Nobody;
        for voice in self.window.voices_of(beat) {
            lead = if pair.lead == Some(voice.actor) { voice.attention } else { lead };
            support = if pair.support == Some(voice.actor) { voice.attention } else { support };
            if let Some((value, audience)) = voice.saying {
                heard = heard.and(Role::played_by(voice.actor, pair), value, audience);
            }
        }
        let scores = self.scorer.emission(heard, beat.reaction, [lead, support]);
        let gone = until.map(|until| self.window.edges[index + 1] > until);
        if beat.spotlight.is_some() || gone[0] || gone[1] {
            return eventful(&scores, beat, pair, gone);
        }
        scores * beat.seconds
    }

    #[inline(always)]
    fn link(&self, from: usize, to: usize) -> usize {
        let families = &self.window.families;
        if from == to { Link::SAME.0 } else { Link::between(&families[from].pair, &families[to].pair).0 }
    }

    #[inline(always)]
    fn moves(&self, link: usize) -> &[Scores] {
        self.links.table(self.terms.rules, Link(link))
    }

    #[inline(always)]
    fn first_move(&self, to: usize) -> Scores {
        match self.terms.held {
            Some(held) => self.moves(self.link(held.family, to))[held.state] + self.window.families[to].from_held,
            None => self.scorer.opening,
        }
    }

    #[inline(always)]
    fn length(&self, span: Time) -> f32 {
        self.scorer.length(span)
    }

    #[inline(always)]
    fn last_length(&self, span: Time) -> f32 {
        self.scorer.last_length(span, self.min, self.terms.closed)
    }

    #[inline(always)]
    fn length_gain(&self, span: Time) -> f32 {
        self.scorer.length_gain(span)
    }

    #[inline(always)]
    fn ending(&self, _: usize) -> Scores {
        if self.terms.closed { self.scorer.ending } else { Scores::ZERO }
    }

    fn counted(&self, counter: usize, family: usize) -> u32 {
        self.terms.filters[counter].states(&self.window.families[family].pair)
    }
}

/// The emission of a beat with a spotlight, or by the end of which someone is `gone`, from its scores per second.
#[cold]
#[inline(never)]
fn eventful(scores: &Scores, beat: &Beat, pair: &Pair, gone: [bool; 2]) -> Scores {
    let mut scores = *scores;
    if let Some((lit, score)) = beat.spotlight {
        scores += Scores::from_fn(|lane| f32::from(lane < SHOTS && State(lane).subject(pair) == Some(lit))) * score;
    }
    (0..2).filter(|&role| gone[role]).fold(scores * beat.seconds, |scores, role| scores + WITHOUT[role])
}
