//! Decodes a window under its quotas, within a bound on the work.

use std::cell::RefCell;

use smallvec::SmallVec;

use super::needs::{Need, Needs};
use super::plan::Span;
use super::quotas::Filter;
use super::scene::Scene;
use super::window::{Scored, Window};
use crate::style::Rules;
use crate::viterbi::{Counter, Decoder, Goal, Problem, Segment, Simd, layers};

/// One decode may fill this many rows. That sets how many layers its quotas may take, within `LAYERS`.
const CELLS: usize = 200_000;
const LAYERS: (usize, usize) = (4, 256);

/// Working memory, shared by the scenes of one thread so that it stays in cache and costs them nothing.
#[derive(Default)]
pub struct Desk {
    simd: Simd,
    pub window: Window,
    decoder: Decoder,
    pub path: Vec<Segment>,
    /// Whether an at-most quota had to be left out of the last decode.
    pub uncounted: bool,
    /// Beats times layers, over this thread's life.
    cells: u64,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// How many beats this thread has decoded, counting one again for each layer of quotas. For benchmarks.
#[doc(hidden)]
pub fn beats_decoded() -> u64 {
    DESK.with_borrow(|desk| desk.cells)
}

impl Desk {
    /// Lends this thread's desk, and returns the work done at it, in decoded beats.
    pub fn lend(work: impl FnOnce(&mut Self)) -> u64 {
        DESK.with_borrow_mut(|desk| {
            let before = desk.cells;
            work(desk);
            // A beat costs more for each pair whose shots are still running.
            (desk.cells - before) * (1 + desk.decoder.runs_per_beat())
        })
    }

    pub fn fill(&mut self, scene: &Scene, span: Span, needs: &[Need], capped: bool) {
        self.simd.run(
            #[inline(always)]
            || self.window.fill(scene, span, needs, capped),
        );
        self.uncounted = !capped;
    }

    fn fits(&self, counters: &[Counter]) -> bool {
        layers(counters) <= (CELLS / self.window.cells()).clamp(LAYERS.0, LAYERS.1)
    }

    /// Meets as many needs as it can, in order, and of one that cannot be met whole, a part.
    pub fn solve_some(&mut self, scene: &Scene, span: Span, needs: &[Need]) -> bool {
        if !self.solve(scene, span, &[], Rules::Strict) {
            return false;
        }
        let (mut kept, enough) = (Needs::new(), self.cells + CELLS as u64 / 8);
        for &need in needs {
            if self.cells > enough {
                break;
            }
            for count in [need.count, 1].into_iter().take(need.count) {
                kept.push(Need { count, ..need });
                if self.solve(scene, span, &kept, Rules::Strict) {
                    break;
                }
                kept.pop();
            }
        }
        let solved = self.solve(scene, span, &kept, Rules::Strict);
        self.uncounted = true;
        solved
    }

    /// Decodes. An at-most quota enters the state only once a best path has broken it, which is exact and most often
    /// free. One that does not fit is left to the check that is made at each cut.
    pub fn solve(&mut self, scene: &Scene, span: Span, needs: &[Need], rules: Rules) -> bool {
        let settings = &scene.settings;
        let mut filters: SmallVec<[Filter; 4]> = needs.iter().map(|need| need.filter).collect();
        let mut counters: SmallVec<[Counter; 4]> =
            needs.iter().map(|need| Counter { goal: Goal::AtLeastBy(need.by), count: need.count }).collect();
        if !needs.is_empty() && !self.fits(&counters) {
            return false;
        }
        loop {
            let scored = Scored {
                window: &self.window,
                scorer: &settings.scorer,
                links: settings.links(),
                rules,
                seed: scene.seed(),
                min: settings.min,
                closed: span.end == scene.closes_at,
                held: span.held,
                filters: &filters,
            };
            let problem = Problem { min: settings.min, max: settings.longest(), held: span.held, counters: &counters };
            self.cells += (layers(&counters) * (self.window.edges.len() - 1)) as u64;
            if self.decoder.decode(&scored, &problem, &mut self.path).is_none() {
                return false;
            }
            let Some((filter, count)) = self.broken_cap(scene) else { return true };
            filters.push(filter);
            counters.push(Counter { goal: Goal::AtMost, count });
            if !self.fits(&counters) {
                self.uncounted = true;
                return true;
            }
        }
    }

    fn broken_cap(&self, scene: &Scene) -> Option<(Filter, usize)> {
        scene.quotas.0.iter().find_map(|quota| {
            let allowed = quota.allowed.filter(|&allowed| allowed > 0)? as usize;
            let filter = quota.filter(&scene.story.stage)?;
            let used = self.path.iter().filter(|cut| filter.states(&self.window.pair(cut.beat)) >> cut.state & 1 == 1);
            (used.count() > allowed).then_some((filter, allowed))
        })
    }
}
