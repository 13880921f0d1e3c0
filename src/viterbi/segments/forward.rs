//! The forward pass.

use super::{Decoder, Run, SHARED};
use crate::viterbi::counters::Tally;
use crate::viterbi::simd::{Adder, Lanes};
use crate::viterbi::{Lattice, NO, Problem, STATES, Scores};

/// Scores are pulled back to zero this often, before they outgrow an `f32`'s precision.
const RECENTRE_EVERY: usize = 64;
/// Starts that cannot win are dropped this often. The search costs about as much as a beat.
const PRUNE_EVERY: usize = 28;

impl Decoder {
    /// Returns what it took off every path to keep scores small.
    #[inline(always)]
    pub(super) fn fill(
        &mut self,
        adder: Adder<impl Lanes>,
        lattice: &impl Lattice,
        problem: &Problem,
        layers: usize,
    ) -> f64 {
        let (beats, lanes, mut recentred) = (lattice.edges().len() - 1, adder.lanes, 0.0);
        self.reset(beats, layers);
        for beat in 0..beats {
            if beat % PRUNE_EVERY == PRUNE_EVERY - 1 {
                self.prune(adder, lattice, problem, beat);
            }
            self.relink(lattice, beat);
            self.start(adder, lattice, problem, layers, beat);
            let mut shift = 0.0;
            if beat % RECENTRE_EVERY == RECENTRE_EVERY - 1 {
                let mut peak = NO;
                for layer in 0..layers {
                    peak = peak.max(self.started[layer * beats + beat].peak(lanes));
                }
                shift = if peak > NO { -peak } else { 0.0 };
                recentred -= f64::from(shift);
            }
            self.emit(lanes, lattice, problem, layers, beat, shift);
        }
        for index in (0..self.live.len()).rev() {
            for layer in 0..layers {
                self.end::<true>(adder, lattice, problem, index, layer, beats);
            }
            self.runs.push(self.live[index]);
        }
        self.runs_at.push(self.runs.len());
        recentred
    }

    #[inline(always)]
    fn reset(&mut self, beats: usize, layers: usize) {
        (self.beats, self.layers) = (beats, layers);
        // Every row is written before it is read, so those of earlier windows can stay.
        if self.started.len() < beats * layers {
            self.started.resize(beats * layers, Scores::NO);
        }
        self.own.clear();
        self.live.clear();
        self.runs.clear();
        self.ended.clear();
        self.held.clear();
        self.held.push(0.0);
        self.runs_at.clear();
        self.runs_at.push(0);
        self.crests.clear();
        (self.known_ceilings, self.visits) = (0, 0);
    }

    #[inline(always)]
    fn start(
        &mut self,
        adder: Adder<impl Lanes>,
        lattice: &impl Lattice,
        problem: &Problem,
        layers: usize,
        beat: usize,
    ) {
        let (lanes, edges) = (adder.lanes, lattice.edges());
        for layer in 0..layers {
            let mut best = Scores::NO;
            best.raise(adder, &self.first_move, self.held_ending(lattice, problem, beat, layer));
            self.started[layer * self.beats + beat] = best;
        }
        // The latest runs are the likeliest, and so rule the others out soonest.
        for index in (0..self.live.len()).rev() {
            if edges[beat] - edges[self.live[index].first] < problem.min {
                continue;
            }
            let mut contends = false;
            for layer in 0..layers {
                if self.is_outrun(adder, lattice, problem, index, layer, beat) {
                    self.ended.push(Scores::NO);
                    continue;
                }
                let moves = lattice.moves(self.live[index].link);
                let reached = self.end::<false>(adder, lattice, problem, index, layer, beat).best_through(adder, moves);
                let best = &mut self.started[layer * self.beats + beat];
                (*best, contends) = (best.max(lanes, &reached), true);
            }
            match contends {
                true => self.runs.push(self.live[index]),
                false => self.ended.truncate(self.ended.len() - layers),
            }
        }
        self.runs_at.push(self.runs.len());
        let entry = lattice.entry(beat);
        for layer in 0..layers {
            let best = &mut self.started[layer * self.beats + beat];
            *best = best.plus(lanes, &entry);
        }
        if !problem.counters.is_empty() {
            self.count(&Tally::at(lattice, problem.counters, beat), beat);
        }
    }

    /// Lifts the counted states into their new layers. Counts only rise, so going downwards works in place.
    fn count(&mut self, tally: &Tally, beat: usize) {
        let (started, counted) = (&mut self.started[beat..], tally.states());
        for state in (0..STATES).filter(|state| counted >> state & 1 == 1) {
            for layer in (0..self.layers).rev() {
                let score = std::mem::replace(&mut started[layer * self.beats][state], NO);
                if score > NO
                    && let Some(next) = tally.after(layer, state)
                {
                    let lifted = &mut started[next * self.beats][state];
                    *lifted = lifted.max(score);
                }
            }
        }
    }

    /// The score of the held segment, or of the empty path, giving way to a new segment on this beat.
    #[inline(always)]
    pub(super) fn held_ending(&self, lattice: &impl Lattice, problem: &Problem, beat: usize, layer: usize) -> f32 {
        let (edges, time) = (lattice.edges(), lattice.edges()[beat]);
        match problem.held {
            _ if layer > 0 => NO,
            Some(held) if held.earliest <= time && time <= held.latest => {
                self.held[beat] + lattice.length(time - held.since)
            }
            None if time == edges[0] => self.held[beat],
            _ => NO,
        }
    }

    #[inline(always)]
    fn emit(
        &mut self,
        lanes: impl Lanes,
        lattice: &impl Lattice,
        problem: &Problem,
        layers: usize,
        beat: usize,
        shift: f32,
    ) {
        let (family, until) = (lattice.family(beat), lattice.edges()[beat + 1]);
        let own = lattice.emission(beat, family);
        self.own.push(own + shift);
        let held = match problem.held {
            Some(held) if until > held.latest => NO,
            Some(held) if held.family == family => own[held.state],
            Some(held) => lattice.emission(beat, held.family)[held.state],
            None => 0.0,
        };
        self.held.push(self.held[beat] + held + shift);

        match self.live.last_mut() {
            Some(run) if run.family == family && run.after == beat => run.after += 1,
            _ => {
                let (link, crest) = (lattice.link(family, family), self.add_crest(layers));
                self.live.push(Run { family, link, crest, first: beat, after: beat + 1, tail: Scores::ZERO });
            }
        }
        self.raise_crest(lanes, layers, beat);
        while let Some(oldest) = self.live.first_mut()
            && until - lattice.edges()[oldest.first] > problem.max
        {
            oldest.first += 1;
            if oldest.first == oldest.after {
                self.live.remove(0);
            }
        }
        if self.live.first().is_none_or(|oldest| oldest.after > beat) {
            return;
        }
        // A family that keeps coming back has several runs, and one emission for them all.
        let mut known = [usize::MAX; SHARED];
        (known[family % SHARED], self.emissions[family % SHARED]) = (family, own + shift);
        for run in &mut self.live {
            if run.after <= beat {
                let place = run.family % SHARED;
                if known[place] != run.family {
                    (known[place], self.emissions[place]) = (run.family, lattice.emission(beat, run.family) + shift);
                }
                run.tail = run.tail.plus(lanes, &self.emissions[place]);
            }
        }
    }

    #[inline(always)]
    fn relink(&mut self, lattice: &impl Lattice, beat: usize) {
        let family = lattice.family(beat);
        if beat == 0 || family != lattice.family(beat - 1) {
            self.first_move = lattice.first_move(family);
            for run in &mut self.live {
                run.link = lattice.link(run.family, family);
            }
        }
    }

    /// Notes the best scores of a live run's ending at an edge.
    #[inline(always)]
    fn end<const LAST: bool>(
        &mut self,
        adder: Adder<impl Lanes>,
        lattice: &impl Lattice,
        problem: &Problem,
        index: usize,
        layer: usize,
        edge: usize,
    ) -> &Scores {
        let (run, now, lanes) = (&self.live[index], lattice.edges()[edge], adder.lanes);
        let (times, own) = (&lattice.edges()[run.first..run.after], &self.own[run.first..run.after]);
        let started = &self.started[layer * self.beats + run.first..][..own.len()];
        let (mut best, mut emitted) = (Scores::NO, run.tail);
        for start in (0..own.len()).rev() {
            emitted = emitted.plus(lanes, &own[start]);
            let span = now - times[start];
            if LAST || span >= problem.min {
                let length = if LAST { lattice.last_length(span) } else { lattice.length(span) };
                best.raise(adder, &emitted.plus(lanes, &started[start]), length);
            }
        }
        self.visits += own.len();
        self.ended.push_mut(best)
    }
}
